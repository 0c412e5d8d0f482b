//! Decides whether a piece changed only as a consequence of something that the report says anyway.

use super::causes::Changes;
use super::module::Module;
use super::owner::{LOSS, Part};
use super::paths::prefixes;
use super::piece::{Piece, Pieces};
use super::reach::{is_forward_relowered, last_blocks, masked_layers};
use super::settings::loss;
use super::signature::Signature;
use crate::signature::Role;
use rustc_hash::FxHashSet;

/// What the stated causes are expected to change.
pub struct Consequences<'a> {
    pieces: [&'a Pieces<'a>; 2],
    changes: &'a Changes<'a>,
    /// The parts that only one `--emit` has, or that a new optimizer rewrites.
    skipped: Vec<Part>,
    is_same_syntax: bool,
    is_same_loss: bool,
    is_same_ema: bool,
    is_same_trained: bool,
    /// Whether clipping or EMA came or went, which adds ops to every update.
    is_update_relowered: bool,
    /// Whether the forward or what is trained changed, from which targets plan the whole backward anew.
    is_backward_relowered: bool,
    /// The layers whose arithmetic moved when a mask came or went.
    masked: FxHashSet<&'a str>,
    /// The blocks that became, or ceased to be, a ViT's last.
    last_blocks: FxHashSet<String>,
}

impl<'a> Consequences<'a> {
    /// Works out the expectations that do not depend on the piece.
    pub fn new(modules: [&Module; 2], pieces: [&'a Pieces<'a>; 2], changes: &'a Changes<'a>) -> Self {
        let has_part = |part| pieces.iter().all(|side| side.keys().any(|key| key.0 == part));
        let mut skipped: Vec<Part> = [Part::Forward, Part::Backward].into_iter().filter(|&p| !has_part(p)).collect();
        let is_same_emit = !changes.differ_in(|signature| &signature.emit);
        if !is_same_emit || changes.differ_in(Signature::optimizer) {
            skipped.push(Part::Update);
        }
        let is_same_trained = !changes.differ_in(|signature| &signature.trained);
        let labels = |side: &'a Signature| side.of(Role::Label).next().map(|labels| &labels.dtype);
        let differs = |role, name| changes.differ_in(|signature| signature.has(role, name));
        Self {
            pieces,
            changes,
            skipped,
            is_same_syntax: modules[0].is_generic == modules[1].is_generic,
            is_same_loss: loss(modules[0]) == loss(modules[1])
                && !changes.differ_in(labels)
                && !differs(Role::ExampleWeight, "example_weights"),
            is_same_trained,
            is_same_ema: !differs(Role::Hyper, "ema_decay"),
            is_update_relowered: differs(Role::Hyper, "ema_decay") || differs(Role::Hyper, "clip_norm"),
            is_backward_relowered: is_forward_relowered(pieces)
                || changes.differ_in(|signature| &signature.precision)
                || !is_same_trained,
            masked: masked_layers(pieces),
            last_blocks: last_blocks(pieces, changes),
        }
    }

    /// Whether the piece is unchanged, or changed only as expected.
    pub fn explain(&self, (part, path): (Part, &str)) -> bool {
        let is_named = if path == LOSS { !self.is_same_loss } else { self.changes.is_unmatched(path) };
        if is_named || self.skipped.contains(&part) {
            return true;
        }
        let absent = Piece::default();
        let both = |part| self.pieces.map(|side| side.get(&(part, path)).unwrap_or(&absent));
        match part {
            Part::Forward => self.explain_forward(path, both(part)),
            Part::Backward => self.explain_backward(path, both(part), both(Part::Forward)),
            Part::Update => self.explain_update(path, both(part), both(Part::Forward)),
        }
    }

    fn explain_forward(&self, layer: &str, both @ [old, new]: [&Piece; 2]) -> bool {
        if self.has_new_window(new) || self.masked.contains(layer) {
            return true;
        }
        let is_last_block = self.is_in_last_block(layer);
        let is_resized = old.example_inputs == new.example_inputs && old.example_output != new.example_output;
        if (is_resized && !is_last_block) || (self.is_same_syntax && old.geometry != new.geometry) {
            return false;
        }
        if self.has_other_weights(both) {
            return true;
        }
        let is_same_work = old.arithmetic == new.arithmetic && old.activation.is_some() == new.activation.is_some();
        // A dropout may hold the last op of the layer before it, and so that layer's sizes.
        let has_reason =
            is_last_block || new.masks.contains(layer) || old.activation != new.activation || old.eps != new.eps;
        is_same_work && !self.is_rewired(both) && (has_reason || self.may_be_relowered(both))
    }

    fn explain_backward(&self, layer: &str, [old, new]: [&Piece; 2], forward: [&Piece; 2]) -> bool {
        let [before, after] = forward;
        let is_rewritten = self.has_new_window(after)
            || self.has_other_weights(forward)
            || self.masked.contains(layer)
            || self.is_in_last_block(layer)
            // A backward may repeat the activation that its layer reads.
            || after.sources.iter().chain([&layer]).any(|layer| self.has_other_activation(layer))
            || (!self.is_same_trained && before.gradient_flow != after.gradient_flow);
        let may_be_relowered = old.lowering == new.lowering || self.is_backward_relowered;
        is_rewritten || (old.arithmetic == new.arithmetic && may_be_relowered)
    }

    fn explain_update(&self, path: &str, both @ [old, new]: [&Piece; 2], [before, after]: [&Piece; 2]) -> bool {
        let is_trained = |side: &Signature| side.trained.as_ref().is_some_and(|trained| trained.contains(path));
        let is_rewritten = self.changes.differ_in(is_trained)
            || before.statistics != after.statistics
            || self.is_in_last_block(path)
            || (path.is_empty() && !self.is_same_ema);
        let has_reason = self.is_update_relowered || self.is_backward_relowered;
        is_rewritten || (old.arithmetic == new.arithmetic && (has_reason || self.may_be_relowered(both)))
    }

    /// Whether the piece is lowered as before, or has a reason not to be that is not its own.
    fn may_be_relowered(&self, [old, new]: [&Piece; 2]) -> bool {
        old.lowering == new.lowering
            || old.input_shapes != new.input_shapes
            || !self.is_same_syntax
            || self.changes.differ_in(|signature| &signature.precision)
    }

    fn has_other_activation(&self, layer: &str) -> bool {
        let activations = self.pieces.map(|side| side.get(&(Part::Forward, layer))?.activation);
        matches!(activations, [Some(old), Some(new)] if old != new)
    }

    /// Whether a convolution's kernel has another height or width, which changes its padding and its taps.
    fn has_new_window(&self, piece: &Piece) -> bool {
        let mut shapes = piece.sources.iter().filter_map(|source| self.changes.reshaped.get(source));
        shapes.any(|[old, new]| old.split('x').count() == 4 && old.split('x').skip(2).ne(new.split('x').skip(2)))
    }

    /// Whether the layer gained or lost a weight, or went from the batch's statistics to its buffers or back.
    fn has_other_weights(&self, [old, new]: [&Piece; 2]) -> bool {
        let mut sources = old.sources.symmetric_difference(&new.sources).filter(|source| !self.is_layer(source));
        old.statistics != new.statistics || sources.any(|weight| self.changes.is_unmatched(weight))
    }

    fn is_layer(&self, path: &str) -> bool {
        self.changes.signatures.iter().any(|signature| signature.layers.contains(path))
    }

    /// Whether the layer reads other layers or weights than before, though none of them came or went.
    fn is_rewired(&self, [old, new]: [&Piece; 2]) -> bool {
        let is_expected = |source: &&str| self.changes.is_unmatched(source) || self.is_in_last_block(source);
        old.sources != new.sources && !old.sources.symmetric_difference(&new.sources).any(is_expected)
    }

    fn is_in_last_block(&self, layer: &str) -> bool {
        prefixes(layer).any(|prefix| self.last_blocks.contains(prefix))
    }
}
