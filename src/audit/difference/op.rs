//! Reads one op's line, in its own syntax or in MLIR's generic form.

use crate::audit::listing::Line;
use rustc_hash::FxHashMap;

/// Ops that move or round elements and compute nothing. Which of them a layer needs depends on its sizes.
const MOVES: [&str; 14] = [
    "reshape",
    "dynamic_reshape",
    "broadcast_in_dim",
    "dynamic_broadcast_in_dim",
    "transpose",
    "slice",
    "real_dynamic_slice",
    "pad",
    "dynamic_pad",
    "concatenate",
    "reverse",
    "convert",
    "reduce_precision",
    "optimization_barrier",
];

/// An argument or an op.
#[derive(Default)]
pub struct Op<'a> {
    /// Without the `%`.
    pub name: &'a str,
    /// Such as `add`, or a composite's quoted name. Empty for an argument.
    pub kind: &'a str,
    /// Positions among the module's values.
    pub operands: Vec<usize>,
    /// What follows the name, without the location.
    pub text: &'a str,
}

impl<'a> Op<'a> {
    /// Reads the `text` after `%name = `. Fails with the first operand that is not in `defined`.
    pub fn read(name: &'a str, text: &'a str, defined: &FxHashMap<&str, usize>) -> Result<Self, &'a str> {
        let head = text.split([' ', '(']).next().unwrap_or_default().trim_matches('"');
        let kind = match head.split_once('.').map_or(head, |(_, kind)| kind) {
            "composite" => between(text, "\"shlo_render.", '"').filter(|name| !name.is_empty()).unwrap_or("composite"),
            "" => "unknown",
            kind => kind,
        };
        // A region's values are its own.
        let outside = Line { number: 0, text: text.split("({").next().unwrap_or_default() };
        let operands = outside.values().map(|value| defined.get(&value[1..]).copied().ok_or(value));
        Ok(Self { name, kind, operands: operands.collect::<Result<_, _>>()?, text })
    }

    /// Whether this is an argument of `@main`.
    pub fn is_argument(&self) -> bool {
        self.kind.is_empty()
    }

    /// Whether the op only moves or rounds elements.
    pub fn is_move(&self) -> bool {
        MOVES.contains(&self.kind)
    }

    /// The result's lengths, such as `8x10`, and its element type.
    pub fn shape_and_dtype(&self) -> (&'a str, &'a str) {
        let start = self.text.rfind("tensor<").unwrap_or(0);
        let ty = between(&self.text[start..], "tensor<", '>').unwrap_or_default();
        ty.rsplit_once('x').unwrap_or(("", ty))
    }

    /// The result's lengths without the first, which is usually the batch.
    pub fn example_shape(&self) -> &'a str {
        self.shape_and_dtype().0.split_once('x').map_or("", |(_, rest)| rest)
    }

    /// The number that fills a constant.
    pub fn literal(&self) -> Option<&'a str> {
        (self.kind == "constant").then(|| between(self.text, "dense<", '>')).flatten()
    }

    /// A constant's value, if it is finite.
    pub fn number(&self) -> Option<f64> {
        self.literal()?.parse().ok()
    }

    /// What completes the kind: a comparison's direction, or the op that a reduction applies.
    pub fn variant(&self) -> &'a str {
        let words = |text: &'a str| text.split([' ', ',', '>', '"']);
        let found = match self.kind {
            "compare" => words(self.text).find(|word| ["EQ", "NE", "LT", "LE", "GT", "GE"].contains(word)),
            "reduce" | "reduce_window" => words(self.text).filter(|word| word.starts_with("stablehlo.")).nth(1),
            _ => None,
        };
        found.unwrap_or_default()
    }

    /// The text without the names of values, which change with the layers around this op.
    pub fn lowering(&self) -> impl Iterator<Item = &'a str> {
        let is_name = |c: char| c.is_ascii_alphanumeric() || "_.$-".contains(c);
        let pieces = self.text.split('%').enumerate();
        pieces.map(move |(index, piece)| if index == 0 { piece } else { piece.trim_start_matches(is_name) })
    }
}

/// What stands in `text` between the first `opening` and the next `closing`.
pub fn between<'a>(text: &'a str, opening: &str, closing: char) -> Option<&'a str> {
    Some(text.split_once(opening)?.1.split_once(closing)?.0)
}
