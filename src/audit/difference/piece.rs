//! Sums up the ops of one layer in one part of the step, so that two versions compare without their text.

use super::activation::activations;
use super::module::Module;
use super::op::Op;
use super::outline::{Outline, eps, fingerprint, geometry, is_running_total, outlines};
use super::owner::{Part, parent};
use super::signature::Signature;
use crate::signature::Role;
use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

/// The ops that have one owner.
#[derive(Default)]
pub struct Piece<'a> {
    /// The fingerprints of the ops as written, apart from the names of values.
    pub lowering: BTreeSet<u64>,
    /// The outlines of the ops, without those of the activation.
    pub arithmetic: BTreeSet<u64>,
    /// The forward's strides, padding and windows.
    pub geometry: BTreeSet<u64>,
    /// The shapes of the values that it reads from outside.
    pub input_shapes: BTreeSet<&'a str>,
    /// The same for one example, and without masks.
    pub example_inputs: BTreeSet<&'a str>,
    /// The last op's shape for one example.
    pub example_output: &'a str,
    /// The layers and weights that it reads.
    pub sources: IndexSet<&'a str>,
    /// The masks that it reads.
    pub masks: BTreeSet<&'a str>,
    /// For each value that it reads from outside, whether a gradient flows back to it.
    pub gradient_flow: Vec<bool>,
    /// Whether it has the layer's `.out`. A mask takes over a last product from the layer before it.
    pub has_output: bool,
    /// The activation that ends the layer.
    pub activation: Option<&'static str>,
    /// What a norm adds to the variance.
    pub eps: Option<&'a str>,
    /// Whether a BatchNorm uses `batch` or `running` statistics.
    pub statistics: Option<&'static str>,
}

/// Every piece of a module, by part and path.
pub type Pieces<'a> = IndexMap<(Part, &'a str), Piece<'a>>;

/// Splits a module into its pieces.
pub fn pieces<'a>(module: &'a Module, signature: &'a Signature) -> Pieces<'a> {
    let (outlines, activations) = (outlines(module, signature), activations(module));
    let is_trained = depends_on_trained(module, signature);
    let lowerings = lowerings(module, &outlines);
    let mut pieces = Pieces::new();
    let mut reads = FxHashSet::default();
    // Layers share constants, so a constant counts only where it is read.
    let counts = |op: &Op| !op.is_argument() && op.literal().is_none() && !is_running_total(op);
    for (position, op) in module.values.iter().enumerate().filter(|(_, op)| counts(op)) {
        let (part, path) = &module.owners[position];
        let entry = pieces.entry((*part, path));
        let (index, piece) = (entry.index(), entry.or_default());
        for &operand in op.operands.iter().filter(|&&operand| is_from_outside(module, operand, position)) {
            if reads.insert((index, operand)) {
                let role = signature.operands.get(operand).map(|operand| operand.role);
                piece.read(module, operand, role, is_trained[operand]);
            }
        }
        piece.lowering.extend(lowerings[position]);
        match (activations.get(&position), outlines[position]) {
            (Some(name), _) => piece.activation = Some(name),
            (None, Outline::Computed(outline)) => piece.arithmetic.extend([outline]),
            _ => {}
        }
        if *part == Part::Forward {
            piece.geometry.extend(geometry(op));
            piece.eps = eps(module, position).or(piece.eps);
            piece.example_output = op.example_shape();
            piece.has_output |= op.name.ends_with(".out");
        }
    }
    note_statistics(&mut pieces, signature);
    pieces
}

fn is_from_outside(module: &Module, operand: usize, reader: usize) -> bool {
    let source = &module.values[operand];
    source.is_argument() || (source.literal().is_none() && module.owners[operand] != module.owners[reader])
}

/// A fingerprint of each op as written and of all that it reads within its piece. Guards have none, and change none.
fn lowerings(module: &Module, outlines: &[Outline]) -> Vec<Option<u64>> {
    let mut lowerings: Vec<Option<u64>> = Vec::with_capacity(outlines.len());
    for (position, op) in module.values.iter().enumerate() {
        let of = |&operand: &usize| lowerings[operand].filter(|_| !is_from_outside(module, operand, position));
        lowerings.push(match op.operands[..] {
            _ if outlines[position] == Outline::Guard => None,
            [guard, value, _] | [value, guard] if outlines[guard] == Outline::Guard => of(&value),
            _ => Some(fingerprint((op.lowering().collect::<Vec<_>>(), op.operands.iter().map(of).collect::<Vec<_>>()))),
        });
    }
    lowerings
}

/// A BatchNorm's forward reads its buffers only if it does not use the batch's statistics.
fn note_statistics<'a>(pieces: &mut Pieces<'a>, signature: &'a Signature) {
    for buffer in signature.of(Role::Buffer) {
        if let Some(norm) = pieces.get_mut(&(Part::Forward, parent(&buffer.name))) {
            norm.statistics = Some(if norm.sources.contains(buffer.name.as_str()) { "running" } else { "batch" });
        }
    }
}

impl<'a> Piece<'a> {
    /// Notes a value from outside. Only an argument has a `role`.
    fn read(&mut self, module: &'a Module, position: usize, role: Option<Role>, is_trained: bool) {
        let (value, path) = (&module.values[position], module.owners[position].1.as_str());
        let shape = value.shape_and_dtype().0;
        self.input_shapes.insert(shape);
        if matches!(role, Some(Role::DropPath | Role::Dropout)) {
            self.masks.insert(path);
            return;
        }
        let is_weight = matches!(role, Some(Role::Param | Role::Buffer));
        self.example_inputs.insert(if is_weight { shape } else { value.example_shape() });
        self.sources.insert(path);
        self.gradient_flow.push(is_trained);
    }
}

fn depends_on_trained(module: &Module, signature: &Signature) -> Vec<bool> {
    let is_trained = |name| signature.trained.as_ref().is_none_or(|trained| trained.contains(name));
    let mut depends: Vec<bool> =
        signature.operands.iter().map(|operand| operand.role == Role::Param && is_trained(&operand.name)).collect();
    for op in &module.values[depends.len()..] {
        depends.push(op.operands.iter().any(|&operand| depends[operand]));
    }
    depends
}
