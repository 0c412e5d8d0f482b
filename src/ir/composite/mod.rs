//! Ops that stand for several others, and stay one node until a back end takes them apart.
//!
//! Each has a file with its type rule, its decomposition and its gradient.

mod activation;
mod attention;
mod normalize;
mod response_norm;
mod softmax;

pub use activation::Activation;
pub use attention::AttentionOptions;
pub use normalize::Moments;

pub(crate) use attention::Attention;
pub(crate) use normalize::{Normalize, NormalizeWith};
pub(crate) use response_norm::ResponseNorm;
pub(crate) use softmax::{LogSoftmax, Softmax};

use super::{Axes, DType, Function, Op, Tensor, Tensors, Type};
use anyhow::{Context, Result, ensure};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Composite {
    Activation(Activation),
    Softmax(Softmax),
    LogSoftmax(LogSoftmax),
    Normalize(Normalize),
    NormalizeWith(NormalizeWith),
    ResponseNorm(ResponseNorm),
    Attention(Attention),
}

/// Which function of a composite's operands a node is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Value,
    /// A value that it saves on the way, such as a norm's mean. The operands are followed by the composite's value.
    Saved(usize),
    /// The cotangent of one operand. The operands are followed by the composite's value and its cotangent.
    Gradient(usize),
}

pub(crate) trait Definition {
    fn name(&self) -> &'static str;

    fn operand_names(&self) -> Vec<&'static str> {
        vec!["input"]
    }

    fn attributes(&self) -> Vec<(&'static str, Attribute)> {
        Vec::new()
    }

    /// The type of the value, then those of any saved values that others may ask for.
    fn types(&self, operands: &[&Type]) -> Result<Vec<Type>>;

    fn decompose<'g>(&self, operands: &[Tensor<'g>]) -> Decomposition<'g>;

    /// The cotangent of the operand at `position`, in closed form.
    fn gradient<'g>(&self, position: usize, site: &Site<'_, 'g>) -> Tensor<'g>;
}

/// A setting of a composite, for printing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Attribute {
    Number(f64),
    Flag(bool),
    Axes(Axes),
}

pub(crate) struct Decomposition<'g> {
    pub value: Tensor<'g>,
    /// What the gradient reads besides the operands and the value.
    pub saved: Tensors<'g>,
}

impl<'g> From<Tensor<'g>> for Decomposition<'g> {
    fn from(value: Tensor<'g>) -> Self {
        Self { value, saved: Tensors::new() }
    }
}

/// What a gradient rule sees of the op that it differentiates.
pub(crate) struct Site<'a, 'g> {
    pub operands: &'a [Tensor<'g>],
    pub result: Tensor<'g>,
    pub saved: &'a [Tensor<'g>],
    pub cotangent: Tensor<'g>,
}

impl Part {
    /// Splits a node's operands into the composite's own and those that follow them.
    pub fn split<T>(self, operands: &[T]) -> (&[T], &[T]) {
        let added = match self {
            Self::Value => 0,
            Self::Saved(_) => 1,
            Self::Gradient(_) => 2,
        };
        operands.split_at(operands.len().saturating_sub(added))
    }
}

impl Composite {
    pub fn definition(&self) -> &dyn Definition {
        match self {
            Self::Activation(definition) => definition,
            Self::Softmax(definition) => definition,
            Self::LogSoftmax(definition) => definition,
            Self::Normalize(definition) => definition,
            Self::NormalizeWith(definition) => definition,
            Self::ResponseNorm(definition) => definition,
            Self::Attention(definition) => definition,
        }
    }

    /// Such as `layer_norm` or `layer_norm.scale_gradient`.
    pub fn name_of(&self, part: Part) -> String {
        let (name, operands) = (self.definition().name(), self.definition().operand_names());
        match part {
            Part::Value => name.to_owned(),
            Part::Saved(index) => format!("{name}.saved_{index}"),
            Part::Gradient(position) => format!("{name}.{}_gradient", operands.get(position).unwrap_or(&"no")),
        }
    }

    /// Appends a node for one part.
    pub fn apply<'g>(&self, part: Part, operands: &[Tensor<'g>]) -> Tensor<'g> {
        operands[0].graph().push(Op::Composite(Box::new(self.clone()), part), operands)
    }

    pub(super) fn infer(&self, part: Part, operands: &[&Type]) -> Result<Type> {
        let (name, (own, added)) = (self.definition().name(), part.split(operands));
        let types = self.definition().types(own).with_context(|| format!("the operands do not fit {name}"))?;
        ensure!(added.iter().all(|&ty| *ty == types[0]), "{name} gives {}, and its cotangent must too", types[0]);
        let ty = match part {
            Part::Value => types.first(),
            Part::Saved(index) => types.get(index + 1),
            Part::Gradient(position) => own.get(position).copied().filter(|ty| ty.dtype.is_float()),
        };
        ty.cloned().with_context(|| format!("{name} has no {part:?}"))
    }

    /// One part in simpler ops, given the composite's decomposition.
    pub fn expand<'g>(&self, part: Part, operands: &[Tensor<'g>], whole: &Decomposition<'g>) -> Tensor<'g> {
        let (operands, added) = part.split(operands);
        match part {
            Part::Value => whole.value,
            Part::Saved(index) => whole.saved[index],
            Part::Gradient(position) => {
                let site = Site { operands, result: added[0], saved: &whole.saved, cotangent: added[1] };
                self.definition().gradient(position, &site)
            }
        }
    }

    /// One part as a function of its node's operands alone, which works out any saved values for itself.
    pub fn body<'t>(&self, part: Part, types: impl IntoIterator<Item = &'t Type>) -> Result<Function> {
        Function::trace(types.into_iter().cloned(), |operands| {
            let whole = self.definition().decompose(part.split(operands).0);
            Ok(vec![self.expand(part, operands, &whole)])
        })
    }
}

/// The operands of a composite that takes `N` of f32.
fn f32_operands<'t, const N: usize>(operands: &[&'t Type]) -> Result<[&'t Type; N]> {
    ensure!(operands.iter().all(|ty| ty.dtype == DType::F32), "they must be f32");
    operands.try_into().with_context(|| format!("there must be {N}"))
}
