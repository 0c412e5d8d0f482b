//! A dense f32 or i32 array in host memory.

use crate::ir::{DType, Type};
use crate::signature::Slot;
use anyhow::{Result, ensure};
use std::ops::Range;

/// Row-major, with as many elements as its type says.
#[derive(Clone, Debug, PartialEq)]
pub struct HostArray {
    ty: Type,
    words: Vec<u32>,
}

impl HostArray {
    pub(crate) fn from_words(ty: Type, words: Vec<u32>) -> Result<Self> {
        ensure!(
            matches!(ty.dtype, DType::F32 | DType::I32) && words.len() == ty.elements(),
            "{} values do not make a {ty}",
            words.len()
        );
        Ok(Self { ty, words })
    }

    /// Fails unless there are as many values as `shape` calls for.
    pub fn from_f32(shape: &[usize], values: Vec<f32>) -> Result<Self> {
        Self::from_words(Type::f32(shape), bytemuck::cast_vec(values))
    }

    /// Rounds each number to the type's elements. Fails if the memory cannot be had.
    pub fn from_numbers(ty: Type, numbers: impl IntoIterator<Item = f64>) -> Result<Self> {
        let mut words = Vec::new();
        ensure!(words.try_reserve_exact(ty.elements()).is_ok(), "there is not enough memory for a {ty}");
        let word = |number: f64| {
            if ty.dtype == DType::I32 { (number as i32).cast_unsigned() } else { (number as f32).to_bits() }
        };
        words.extend(numbers.into_iter().take(ty.elements()).map(word));
        Self::from_words(ty, words)
    }

    /// An operand whose every element is `value`.
    pub fn filled(slot: &Slot, value: f64) -> Result<Self> {
        Self::from_numbers(slot.ty(), std::iter::repeat(value))
    }

    /// Its shape and element type.
    pub fn ty(&self) -> &Type {
        &self.ty
    }

    pub(crate) fn words(&self) -> &[u32] {
        &self.words
    }

    /// Its elements, row-major.
    pub fn numbers(&self) -> impl Iterator<Item = f64> {
        self.words.iter().map(|&word| {
            if self.ty.dtype == DType::I32 { word.cast_signed().into() } else { f32::from_bits(word).into() }
        })
    }

    /// How many elements lie at each position of the axes before `axis`.
    fn run(&self, axis: usize) -> usize {
        self.ty.shape[axis..].iter().product()
    }

    pub(crate) fn narrow(&self, axis: usize, kept: Range<usize>) -> Self {
        let (mut ty, inner) = (self.ty.clone(), self.run(axis + 1));
        ty.shape[axis] = kept.len();
        let words = self.words.chunks(self.run(axis)).flat_map(|run| &run[kept.start * inner..kept.end * inner]);
        Self { ty, words: words.copied().collect() }
    }

    /// Joins parts of one type.
    pub(crate) fn concatenate(parts: &[Self], axis: usize) -> Self {
        let (mut ty, run) = (parts[0].ty.clone(), parts[0].run(axis));
        ty.shape[axis] *= parts.len();
        let starts = (0..parts[0].words.len()).step_by(run);
        Self {
            ty,
            words: starts
                .flat_map(|start| parts.iter().flat_map(move |part| &part.words[start..start + run]))
                .copied()
                .collect(),
        }
    }
}
