//! Works out which layer and which part of the step each value belongs to.

use super::module::Module;
use super::op::Op;
use rustc_hash::FxHashSet;

/// The layer that the loss's values are named after.
pub const LOSS: &str = "loss";

/// A stretch of the step.
#[derive(Clone, Copy, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    Forward,
    Backward,
    Update,
}

/// A part, and the path of a layer or, in the update, of a parameter. The path is empty at the top level.
pub type Owner = (Part, String);

/// The owner of each value. An argument's path is its own name.
pub fn owners(module: &Module) -> Vec<Owner> {
    let is_forward = forward_values(module);
    let arguments: FxHashSet<String> = module.arguments().iter().map(|argument| path(argument.name)).collect();
    let mut owners: Vec<Owner> = Vec::with_capacity(module.values.len());
    for (op, is_forward) in module.values.iter().zip(is_forward) {
        let owner = match path(op.name) {
            name if op.is_argument() || name == LOSS => (Part::Forward, name),
            name if is_forward => (Part::Forward, parent(&name).to_owned()),
            name if name.ends_with(".grad") => gradient_owner(module, op, &owners),
            name => later_owner(&name, &arguments),
        };
        owners.push(owner);
    }
    owners
}

/// The forward is what the first result depends on. Names cannot tell, as a layer may be called `backward`.
fn forward_values(module: &Module) -> Vec<bool> {
    let mut is_forward = vec![false; module.values.len()];
    is_forward[module.results[0]] = !module.is_apply();
    for (position, op) in module.values.iter().enumerate().rev() {
        if is_forward[position] {
            op.operands.iter().for_each(|&operand| is_forward[operand] = true);
        }
    }
    is_forward
}

/// A gradient is named after a value, but computed by the backward of a layer that reads the value.
fn gradient_owner(module: &Module, op: &Op, earlier: &[Owner]) -> Owner {
    // The sum of several readers' shares follows the last of them.
    let last_share = op.operands.iter().max().filter(|&&last| op.kind == "add" && earlier[last].0 == Part::Backward);
    if let Some(&share) = last_share {
        return earlier[share].clone();
    }
    let value = parent(op.name);
    let position = module.positions.get(value).or_else(|| module.positions.get(format!("{value}_").as_str()));
    let reader = position.and_then(|&position| module.first_readers[position]);
    (Part::Backward, path(parent(reader.map_or(value, |reader| module.values[reader].name))))
}

fn later_owner(name: &str, arguments: &FxHashSet<String>) -> Owner {
    let scope = parent(name);
    match (last_segment(scope), last_segment(name)) {
        (_, "next") => (Part::Update, parameter_of(scope, arguments).to_owned()),
        (_, "squares_so_far" | "largest_so_far") => (Part::Update, scope.to_owned()),
        ("backward", _) => (Part::Backward, parent(scope).to_owned()),
        ("update", _) => (Part::Update, parent(scope).to_owned()),
        ("", "correct") => (Part::Update, LOSS.to_owned()),
        // Running statistics and metrics, which the loss does not depend on.
        _ => (Part::Update, scope.to_owned()),
    }
}

/// The parameter that `name` is, or is state of, as `adamw.m.head.bias` and `ema.head.bias` are of `head.bias`.
fn parameter_of<'a>(name: &'a str, arguments: &FxHashSet<String>) -> &'a str {
    let rest = match name.split_once('.') {
        None if name == "step" => return "",
        Some(("ema" | "accumulator", rest)) => Some(rest),
        Some((_, rest)) => {
            rest.split_once('.').filter(|(slot, _)| ["m", "v", "momentum"].contains(slot)).map(|(_, rest)| rest)
        }
        None => None,
    };
    rest.filter(|rest| arguments.contains(*rest)).unwrap_or(name)
}

/// The path without its last segment.
pub fn parent(path: &str) -> &str {
    path.rsplit_once('.').map_or("", |(parent, _)| parent)
}

/// What follows the last dot, or the whole path.
pub fn last_segment(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or(path)
}

/// The name that the model file gave, without the underscores and `$` escapes that made it an identifier.
pub fn path(identifier: &str) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    let bare = identifier.strip_prefix('_').filter(|bare| bare.starts_with(is_digit)).unwrap_or(identifier);
    let is_like_count = |bare: &&str| bare.ends_with(is_digit) && bare.trim_end_matches(is_digit).ends_with('_');
    let mut pieces = bare.strip_suffix('_').filter(is_like_count).unwrap_or(bare).split('$');
    let mut bytes = pieces.next().unwrap_or_default().as_bytes().to_vec();
    for piece in pieces {
        let escape = piece.split_at_checked(2).and_then(|(hex, rest)| Some((u8::from_str_radix(hex, 16).ok()?, rest)));
        let (byte, rest) = escape.unwrap_or((b'$', piece));
        bytes.push(byte);
        bytes.extend(rest.bytes());
    }
    String::from_utf8(bytes).unwrap_or_else(|_| identifier.to_owned())
}
