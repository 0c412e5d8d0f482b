//! Finds the layers that a change reaches beyond those that it names.

use super::causes::Changes;
use super::outline::fingerprint;
use super::owner::{Part, parent};
use super::piece::Pieces;
use rustc_hash::FxHashSet;

/// Whether any op of the forward is written differently.
pub fn is_forward_relowered([old, new]: [&Pieces; 2]) -> bool {
    let forward = |side: &Pieces| {
        let pieces = side.iter().filter(|(key, _)| key.0 == Part::Forward);
        fingerprint(pieces.map(|(_, piece)| &piece.lowering).collect::<Vec<_>>())
    };
    forward(old) != forward(new)
}

/// The layers that gained or lost a mask or a product under one, and those whose last product the mask takes over.
pub fn masked_layers<'a>(pieces: [&'a Pieces<'a>; 2]) -> FxHashSet<&'a str> {
    let mut layers = FxHashSet::default();
    for (with, without) in [(pieces[0], pieces[1]), (pieces[1], pieces[0])] {
        for (key, piece) in with.iter().filter(|(key, piece)| key.0 == Part::Forward && !piece.masks.is_empty()) {
            let is_new_product = |source: &&str| {
                let key = (Part::Forward, *source);
                with.get(&key).is_some_and(|source| !source.has_output) && !without.contains_key(&key)
            };
            if without.get(key).is_none_or(|other| other.masks != piece.masks)
                || piece.sources.iter().any(is_new_product)
            {
                let lost_output = |layer: &&str| {
                    let has_output = |side: &Pieces| side.get(&(Part::Forward, *layer)).is_some_and(|p| p.has_output);
                    has_output(without) && !has_output(with)
                };
                let neighbours = piece.sources.iter().flat_map(|source| [*source, parent(source)]);
                layers.extend(neighbours.filter(lost_output).chain([key.1]));
            }
        }
    }
    layers
}

/// A ViT's last block computes one token only, so the block before an added or removed one changes with it.
pub fn last_blocks(pieces: [&Pieces; 2], changes: &Changes) -> FxHashSet<String> {
    let previous = |block: &&str| {
        let (parent, index) = block.rsplit_once('.')?;
        Some(format!("{parent}.{}", index.parse::<usize>().ok()?.checked_sub(1)?))
    };
    let has_one_token = |side: &Pieces, block: &str| {
        side.get(&(Part::Forward, block)).map(|piece| piece.example_output.starts_with("1x"))
    };
    let is_or_was_last =
        |block: &String| matches!(pieces.map(|side| has_one_token(side, block)), [Some(old), Some(new)] if old != new);
    changes.unmatched.iter().flatten().filter_map(previous).filter(is_or_was_last).collect()
}
