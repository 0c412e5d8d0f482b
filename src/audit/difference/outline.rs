//! Fingerprints what each op computes, leaving out whatever follows from sizes or from a feature that is named apart.

use super::module::Module;
use super::op::{Op, between};
use super::owner::{LOSS, Part};
use super::signature::Signature;
use crate::signature::Role;
use std::hash::{DefaultHasher, Hash, Hasher};

/// What a value is to the ops that read it.
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Outline<'a> {
    /// An argument, or a value of another layer or part.
    Input,
    /// A constant, whichever layer wrote it first.
    Literal(&'a str),
    /// A mask, or a value that only clipping or EMA needs.
    Optional,
    /// A condition or a zero that only steers what a compiler fuses, or when it computes it.
    Guard,
    /// The fingerprint of an op and of its operands' outlines.
    Computed(u64),
}

/// A hash that stands for `value` in comparisons.
pub fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// The outline of each value.
pub fn outlines<'a>(module: &Module<'a>, signature: &Signature) -> Vec<Outline<'a>> {
    let of_argument = |role, name: &str| match (role, name) {
        (Role::DropPath | Role::Dropout, _) | (Role::Hyper, "clip_norm" | "ema_decay") => Outline::Optional,
        _ => Outline::Input,
    };
    let mut outlines: Vec<_> = signature.operands.iter().map(|item| of_argument(item.role, &item.name)).collect();
    for (position, op) in module.values.iter().enumerate().skip(outlines.len()) {
        let as_read = |&operand: &usize| match outlines[operand] {
            Outline::Computed(_) if module.owners[operand] != module.owners[position] => Outline::Input,
            outline => outline,
        };
        let operands: Vec<Outline> = op.operands.iter().map(as_read).collect();
        outlines.push(outline(module, position, &operands));
    }
    outlines
}

fn outline<'a>(module: &Module<'a>, position: usize, operands: &[Outline<'a>]) -> Outline<'a> {
    use Outline::{Computed, Guard, Literal, Optional};
    let (op, (part, layer)) = (&module.values[position], &module.owners[position]);
    if let Some(literal) = op.literal() {
        return Literal(literal);
    }
    let number = |literal: &str| literal.parse().unwrap_or(f64::NAN);
    match (op.kind, operands) {
        _ if op.name == "is_first_step" => Optional,
        _ if *part == Part::Backward && op.name.trim_end_matches('_').ends_with(".backward.ready") => Guard,
        _ if is_running_total(op) => Outline::Input,
        (_, &[value, ..]) if op.is_move() => value,
        ("multiply", &[value, Optional] | &[Optional, value]) => value,
        ("select", &[Guard, value, _]) | ("add", &[value, Guard]) => value,
        _ if operands.contains(&Optional) => Optional,
        ("compare", _) if op.operands.first() == op.operands.get(1) => Guard,
        // A one behind a guard, which has the value stored.
        ("divide", &[value, Literal(_)]) if module.operand(op, 1).is_some_and(|one| one.kind == "select") => value,
        // The count of a mean.
        ("divide", &[value, Literal(count)]) if number(count).fract() == 0.0 => Computed(fingerprint(("mean", value))),
        // The unbiased variance's n / (n - 1), and Muon's factor for a kernel's shape.
        ("multiply", &[value, Literal(factor)]) if *part == Part::Update && number(factor) >= 1.0 => value,
        // Label smoothing's share for each class.
        ("add", &[value, Literal(_)]) if layer == LOSS => value,
        ("add", &[value, Literal(_)]) if eps(module, position).is_some() => value,
        _ => Computed(fingerprint((op.kind, op.variant(), operands))),
    }
}

/// Whether the op adds a parameter to the gradient's norm. It changes with the parameter before it.
pub fn is_running_total(op: &Op) -> bool {
    op.name.ends_with(".squares_so_far") || op.name.ends_with(".largest_so_far")
}

/// The constant that this op adds to a variance, before the inverse square root.
pub fn eps<'a>(module: &Module<'a>, position: usize) -> Option<&'a str> {
    let (op, reader) = (&module.values[position], &module.values[module.first_readers[position]?]);
    module.operand(op, 1)?.literal().filter(|_| op.kind == "add" && reader.kind == "rsqrt")
}

/// The strides, padding, windows and axes that a forward op shows, which do not follow from sizes.
pub fn geometry(op: &Op) -> Option<u64> {
    let numbers = |opening| between(op.text, opening, ']');
    match op.kind {
        "slice" => {
            let steps = numbers("[")?.split(", ").filter_map(|range| range.split(':').nth(2));
            Some(steps.collect::<Vec<_>>()).filter(|steps| !steps.is_empty()).map(fingerprint)
        }
        "pad" => numbers("low = [").filter(|low| low.contains(|c| ('1'..='9').contains(&c))).map(fingerprint),
        "transpose" if op.name.ends_with(".out") => numbers("dims = [").map(fingerprint),
        "convolution" => between(op.text, "window = {", '}').map(fingerprint),
        "reduce_window" => between(op.text, "<{", '}').map(fingerprint),
        _ => None,
    }
}
