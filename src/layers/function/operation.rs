//! What one step of a function can do.

use super::names::{Length, Names};
use super::reduction::Reduce;
use crate::config::{At, Axis, Count, Real, ensure_key};
use crate::ir::{Activation, Axes, Binary, Comparison, Padding, Shape, Tensor, Unary};
use crate::layers::MAX_RANK;
use anyhow::{Context, Result, anyhow, ensure};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Operation {
    Negate,
    Abs,
    Sign,
    Floor,
    /// Halves go to the even neighbour.
    Round,
    Exp,
    Expm1,
    Log,
    Log1p,
    Sqrt,
    Rsqrt,
    Erf,
    Activation {
        kind: Activation,
    },
    /// Over the last axis.
    Softmax,
    /// Over the last axis.
    LogSoftmax,
    StopGradient,
    Add,
    Subtract,
    Multiply,
    Divide,
    Maximum,
    Minimum,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    /// The second operand where the first is not 0, and the third elsewhere.
    Select,
    Reduce(Reduce),
    /// Of an input, an `[out, in]` weight and perhaps a bias.
    Linear,
    /// A contraction of two operands, such as "ij,jk->ik".
    Einsum {
        formula: String,
    },
    Transpose(Transpose),
    Reshape {
        shape: Vec<Length>,
    },
    Broadcast {
        shape: Vec<Length>,
    },
    Reverse {
        axes: Vec<Axis>,
    },
    Slice {
        axis: Axis,
        start: Length,
        length: Length,
    },
    Pad {
        axis: Axis,
        #[serde(default)]
        before: Count,
        #[serde(default)]
        after: Count,
        #[serde(default)]
        value: Real,
    },
    Concatenate {
        axis: Axis,
    },
}

/// Reorders the axes of each example.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Transpose {
    /// For each axis of the result, the axis that it comes from.
    axes: Vec<Axis>,
}

impl Transpose {
    pub fn apply<'g>(&self, x: Tensor<'g>) -> Result<Tensor<'g>> {
        let permutation = Axis::all_of(&self.axes, &x.shape()).at("axes")?;
        ensure_key!("axes", permutation.len() == x.rank(), "must name every axis of {:?}", x.shape());
        Ok(x.transpose(&permutation))
    }
}

pub fn exactly<'g, const N: usize>(operands: &[Tensor<'g>]) -> Result<[Tensor<'g>; N]> {
    operands.try_into().map_err(|_| anyhow!("this takes {N} operands, not {}", operands.len()))
}

fn stretched<'g>(x: Tensor<'g>, shape: &[usize]) -> Tensor<'g> {
    x.broadcast(shape, &(shape.len().saturating_sub(x.rank())..shape.len()).collect::<Axes>())
}

/// The operands in one shape, by NumPy's rule.
pub fn aligned<'g, const N: usize>(operands: &[Tensor<'g>]) -> Result<[Tensor<'g>; N]> {
    let operands: [Tensor; N] = exactly(operands)?;
    let mut common = Shape::from_elem(1, operands.iter().map(|x| x.rank()).max().unwrap_or(0));
    for (position, x) in operands.iter().enumerate() {
        for (shared, &length) in common.iter_mut().rev().zip(x.shape().iter().rev()) {
            ensure!(
                length == *shared || length == 1 || *shared == 1,
                "{:?} do not broadcast: counted from the last axis, lengths must be equal or 1",
                operands[..=position].iter().map(|x| x.shape()).collect::<Vec<_>>()
            );
            *shared = if length == 1 { *shared } else { length };
        }
    }
    Ok(operands.map(|x| stretched(x, &common)))
}

fn linear<'g>(operands: &[Tensor<'g>]) -> Result<Tensor<'g>> {
    ensure_key!("of", matches!(operands.len(), 2 | 3), "this takes an input, a weight and perhaps a bias");
    let (x, weight) = (operands[0], operands[1]);
    ensure!(
        x.rank() > 0 && weight.rank() == 2 && weight.channels() == x.channels(),
        "the weight {:?} must be [out, in], where in is the last axis of the input {:?}",
        weight.shape(),
        x.shape()
    );
    let y = x.linear(weight);
    operands.get(2).map_or(Ok(y), |&bias| aligned(&[y, bias]).map(|[y, bias]| y + bias))
}

impl Operation {
    pub fn apply<'g>(&self, operands: &[Tensor<'g>], names: &Names) -> Result<Tensor<'g>> {
        let value = self.build(operands, names)?;
        value.graph().check()?;
        ensure!(value.rank() <= MAX_RANK, "the result {:?} has more than {MAX_RANK} axes", value.shape());
        Ok(value)
    }

    fn build<'g>(&self, operands: &[Tensor<'g>], names: &Names) -> Result<Tensor<'g>> {
        let x = *operands.first().context("the list is empty").at("of")?;
        let only = || exactly(operands).map(|[x]| x).at("of");
        let unary = |kind| only().map(|x| x.unary(kind));
        let binary = |kind| aligned(operands).map(|[x, y]| x.binary(kind, y)).at("of");
        let compare = |kind| aligned(operands).map(|[x, y]| x.indicator(kind, y)).at("of");
        let axis_of = |axis: &Axis| axis.of(&x.shape()).at("axis");
        match self {
            Self::Negate => unary(Unary::Negate),
            Self::Abs => unary(Unary::Abs),
            Self::Sign => unary(Unary::Sign),
            Self::Floor => unary(Unary::Floor),
            Self::Round => unary(Unary::RoundNearestEven),
            Self::Exp => unary(Unary::Exponential),
            Self::Expm1 => unary(Unary::ExponentialMinusOne),
            Self::Log => unary(Unary::Log),
            Self::Log1p => unary(Unary::LogPlusOne),
            Self::Sqrt => unary(Unary::Sqrt),
            Self::Rsqrt => unary(Unary::Rsqrt),
            Self::Erf => unary(Unary::Erf),
            Self::Activation { kind } => Ok(only()?.activate(*kind)),
            Self::Softmax => Ok(only()?.softmax()),
            Self::LogSoftmax => Ok(only()?.log_softmax()),
            Self::StopGradient => Ok(only()?.stop_gradient()),
            Self::Add => binary(Binary::Add),
            Self::Subtract => binary(Binary::Subtract),
            Self::Multiply => binary(Binary::Multiply),
            Self::Divide => binary(Binary::Divide),
            Self::Maximum => binary(Binary::Maximum),
            Self::Minimum => binary(Binary::Minimum),
            Self::Equal => compare(Comparison::Eq),
            Self::NotEqual => compare(Comparison::Ne),
            Self::Less => compare(Comparison::Lt),
            Self::LessEqual => compare(Comparison::Le),
            Self::Greater => compare(Comparison::Gt),
            Self::GreaterEqual => compare(Comparison::Ge),
            Self::Select => {
                let [condition, chosen, otherwise] = aligned(operands).at("of")?;
                Ok(chosen.when(condition.compare(Comparison::Ne, 0.0), otherwise))
            }
            Self::Reduce(reduce) => reduce.apply(operands),
            Self::Linear => linear(operands),
            Self::Einsum { formula } => {
                let [x, y] = exactly(operands).at("of")?;
                Ok(x.contract(formula.parse().at("formula")?, y))
            }
            Self::Transpose(transpose) => transpose.apply(only()?),
            Self::Reshape { shape } => Ok(only()?.reshape(&names.shape(shape).at("shape")?)),
            Self::Broadcast { shape } => Ok(stretched(only()?, &names.shape(shape).at("shape")?)),
            Self::Reverse { axes } => Ok(only()?.reverse(&Axis::all_of(axes, &x.shape()).at("axes")?)),
            Self::Slice { axis, start, length } => {
                let (axis, start) = (axis_of(axis)?, names.length(start).at("start")?);
                let count = names.length(length).at("length")?;
                let (end, shape) = (start + count, x.shape());
                ensure_key!("length", end <= shape[axis], "{start} to {end} does not fit axis {axis} of {shape:?}");
                Ok(only()?.narrow(axis, start, count))
            }
            Self::Pad { axis, before, after, value } => {
                Ok(only()?.pad(&[(axis_of(axis)?, Padding::edges(before.0, after.0))], value.0))
            }
            Self::Concatenate { axis } => Ok(x.graph().concatenate(operands, axis_of(axis)?)),
        }
    }
}
