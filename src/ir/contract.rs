//! Contractions: einsum, dense layers and convolution.

use super::{Axes, Conv, DType, Dot, Einsum, Op, Precision, Tensor, Window, other_axes};
use anyhow::{Context, Error, Result, ensure};
use std::fmt;
use std::str::FromStr;

const MOST_LETTERS: usize = 52;

impl FromStr for Einsum {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let malformed = || format!("{text:?} is not of the form \"ij,jk->ik\"");
        let (operands, result) = text.split_once("->").with_context(malformed)?;
        let (left, right) = operands.split_once(',').with_context(malformed)?;
        let terms = [left, right, result].map(|term| term.trim().as_bytes());
        ensure!(terms.iter().copied().flatten().all(u8::is_ascii_alphabetic), malformed());
        ensure!(terms.iter().all(|term| term.len() <= MOST_LETTERS), "a term has over {MOST_LETTERS} letters");
        Ok(Self {
            operands: [terms[0].into(), terms[1].into()],
            result: terms[2].into(),
            precision: Precision::Default,
        })
    }
}

impl fmt::Display for Einsum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, right] = &self.operands;
        write!(f, "{},{}->{}", left.escape_ascii(), right.escape_ascii(), self.result.escape_ascii())
    }
}

impl Einsum {
    pub(crate) fn swapped(&self) -> Self {
        let [left, right] = self.operands.clone();
        Self { operands: [right, left], ..self.clone() }
    }

    /// The equal `dot_general` and the transpose that puts its result in order.
    pub(crate) fn as_dot(&self) -> (Dot, Axes) {
        let [left, right] = &self.operands;
        let positions = |term: &[u8], letters: &[u8]| -> Axes {
            letters.iter().filter_map(|letter| term.iter().position(|other| other == letter)).collect()
        };
        let shared = left.iter().filter(|letter| right.contains(letter));
        let (batch, contracting): (Vec<u8>, Vec<u8>) = shared.partition(|letter| self.result.contains(letter));
        let mut produced = batch.clone();
        produced.extend(left.iter().filter(|letter| !right.contains(letter)));
        produced.extend(right.iter().filter(|letter| !left.contains(letter)));
        let dot = Dot {
            batch: [positions(left, &batch), positions(right, &batch)],
            contracting: [positions(left, &contracting), positions(right, &contracting)],
            precision: self.precision,
            result: DType::F32,
        };
        (dot, positions(&produced, &self.result))
    }
}

impl Dot {
    /// The axes of one operand that are neither batched nor contracted.
    pub(crate) fn free(&self, side: usize, rank: usize) -> Axes {
        other_axes(rank, &[&self.batch[side][..], &self.contracting[side]].concat())
    }
}

impl Tensor<'_> {
    /// A contraction such as `"bqd,bkd->bqk"`.
    pub fn einsum(self, formula: &str, other: Self) -> Self {
        self.einsum_at(Precision::Default, formula, other)
    }

    pub(crate) fn einsum_at(self, precision: Precision, formula: &str, other: Self) -> Self {
        self.unless_failed(formula.parse().map(|spec| self.contract(Einsum { precision, ..spec }, other)))
    }

    pub(crate) fn contract(self, spec: Einsum, other: Self) -> Self {
        self.product(Op::Einsum(Box::new(spec)), other)
    }

    /// Products are summed in f32. That of two tensors of one 16-bit type is then rounded to it.
    fn product(self, op: Op, other: Self) -> Self {
        let wide = self.graph().push(op, &[self.widened(), other.widened()]);
        if self.dtype() == other.dtype() { wide.convert(self.dtype()) } else { wide }
    }

    /// The tensor as a matrix with one column per channel.
    pub(crate) fn rows(self) -> Self {
        self.reshape(&[self.count(&self.all_axes()[..self.last_axis()]), self.channels()])
    }

    /// Maps the last axis through an `[out, in]` weight.
    pub fn linear(self, weight: Self) -> Self {
        let leading: String = ('a'..='z').chain('A'..='H').take(self.last_axis()).collect();
        self.einsum(&format!("{leading}I,OI->{leading}O"), weight)
    }

    /// Convolves a channels-last image with an `[out, in / groups, height, width]` kernel.
    pub fn conv(self, kernel: Self, window: Window, groups: usize) -> Self {
        let spec = Conv { window, groups, input: self.spatial(), precision: Precision::Default };
        self.product(Op::Conv(Box::new(spec)), kernel)
    }
}
