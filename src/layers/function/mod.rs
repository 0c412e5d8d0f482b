//! Functions that a model file defines, and the layer that calls one.

mod names;
mod operation;
mod reduction;

pub use operation::Transpose;
pub use reduction::Reduce;

use super::{Forward, MAX_NAME_BYTES, MOST_OPERANDS, Net, finish_open_layer};
use crate::config::{At, NonNegative, Real, ensure_key, look_up};
use crate::ir::{Shape, Tensor, extend};
use crate::signature::{Init, ParameterKind};
use anyhow::{Context, Result, ensure};
use names::{Length, Names, Term};
use operation::Operation;
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;

const MOST_PARAMS: usize = 64;
/// What a gradient's steps call the cotangent of the result.
const COTANGENT: &str = "cotangent";

/// A function of one or two operands, written for their base ranks and extended to higher ones.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Function {
    inputs: Vec<Operand>,
    /// Named numbers that a call may replace.
    #[serde(default)]
    args: BTreeMap<String, Real>,
    /// Each call has its own.
    #[serde(default)]
    params: Vec<Param>,
    /// The last one is the result.
    steps: Vec<Step>,
    /// Replaces the gradient that follows from the steps.
    gradient: Option<OwnGradient>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
struct Operand {
    name: String,
    /// A name or a fixed length for each axis of the base rank.
    axes: Vec<Term>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
struct Param {
    name: String,
    shape: Vec<Length>,
    init: Start,
    /// Makes it a kernel, as a dense layer's weight is, which takes weight decay.
    #[serde(default)]
    decay: bool,
}

/// The distribution that a parameter starts from.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Start {
    Zeros,
    Ones,
    /// Uniform within `1 / sqrt(n)`, where `n` is the product of all axes but the first.
    FanIn,
    Constant {
        value: Real,
    },
    Normal {
        std: NonNegative,
    },
    Uniform {
        bound: NonNegative,
    },
}

impl Start {
    fn of(self, shape: &[usize]) -> Init {
        match self {
            Self::Zeros => Init::Constant(0.0),
            Self::Ones => Init::Constant(1.0),
            Self::FanIn => Init::Uniform(shape.iter().skip(1).map(|&n| n as f64).product::<f64>().sqrt().recip()),
            Self::Constant { value } => Init::Constant(value.0),
            Self::Normal { std } => Init::Normal(std.0),
            Self::Uniform { bound } => Init::Uniform(bound.0),
        }
    }
}

/// One named value.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
struct Step {
    name: String,
    /// The operands: numbers, or the names of inputs, axes, args, params and earlier steps.
    of: Vec<Term>,
    #[serde(rename = "*")]
    operation: Operation,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
struct OwnGradient {
    /// These can also read the function's steps and `cotangent`.
    #[serde(default)]
    steps: Vec<Step>,
    /// The cotangent of each input and parameter, by its name.
    returns: BTreeMap<String, Term>,
}

/// Appends the steps and returns the last.
fn run<'g>(steps: &[Step], names: &mut Names<'g>) -> Result<Option<Tensor<'g>>> {
    let mut last = None;
    for (index, step) in steps.iter().enumerate() {
        last = Some(step.append(names).at(index).at("steps")?);
    }
    Ok(last)
}

impl Step {
    fn append<'g>(&self, names: &mut Names<'g>) -> Result<Tensor<'g>> {
        ensure_key!("of", self.of.len() <= MOST_OPERANDS, "there may be at most {MOST_OPERANDS} operands");
        let operands = self.of.iter().enumerate().map(|(index, term)| names.tensor(term).at(index));
        let value = self.operation.apply(&operands.collect::<Result<Vec<_>>>().at("of")?, names)?;
        names.define(&self.name, value).at("name")?;
        Ok(value)
    }
}

impl Function {
    /// The work of one call, which counts against the model's limit.
    fn cost(&self) -> usize {
        let steps = self.steps.iter().chain(self.gradient.iter().flat_map(|gradient| &gradient.steps));
        let traces = self.gradient.as_ref().map_or(1, |gradient| 1 + gradient.returns.len());
        traces * (self.args.len() + self.params.len() + steps.map(|step| 1 + step.of.len()).sum::<usize>())
    }

    fn apply<'g>(&self, net: &mut Net<'g>, args: &BTreeMap<String, Real>, x: &[Tensor<'g>]) -> Result<Tensor<'g>> {
        ensure_key!("params", self.params.len() <= MOST_PARAMS, "there may be at most {MOST_PARAMS}");
        let mut sizes = Names::new(net.graph);
        for (name, default) in &self.args {
            let value = args.get(name).unwrap_or(default).0;
            sizes.define_number(name, net.constant(name, value)).at(name.as_str()).at("args")?;
        }
        for (index, (input, &x)) in self.inputs.iter().zip(x).enumerate() {
            sizes.bind_axes(&input.axes, &x.shape()).at("axes").at(index).at("inputs")?;
        }
        let params = self.params.iter().enumerate().map(|(index, param)| param.declare(net, &sizes).at(index));
        let params = params.collect::<Result<Vec<_>>>().at("params")?;
        let operands: Vec<_> = self.inputs.iter().zip(x).map(|(input, x)| (x.rounded(), input.axes.len())).collect();
        extend(&operands, &params, |arguments| {
            let (_, value) = self.trace(&sizes, arguments)?;
            let Some(gradient) = &self.gradient else { return Ok(value) };
            value.with_gradient(arguments, |arguments, cotangent| {
                let (names, _) = self.trace(&sizes, arguments)?;
                gradient.shares(names, self.argument_names().zip(arguments), cotangent).at("gradient")
            })
        })
    }

    fn argument_names(&self) -> impl Iterator<Item = &str> {
        self.inputs.iter().map(|input| &*input.name).chain(self.params.iter().map(|param| &*param.name))
    }

    /// Runs the steps on the inputs and parameters at base rank.
    fn trace<'b>(&self, sizes: &Names, arguments: &[Tensor<'b>]) -> Result<(Names<'b>, Tensor<'b>)> {
        let mut names = sizes.numbers_in(arguments[0].graph());
        for (name, &argument) in self.argument_names().zip(arguments) {
            names.define(name, argument)?;
        }
        let value = run(&self.steps, &mut names)?.context("the list is empty").at("steps")?;
        Ok((names, value))
    }
}

impl Param {
    fn declare<'g>(&self, net: &mut Net<'g>, sizes: &Names) -> Result<Tensor<'g>> {
        let shape: Shape = sizes.shape(&self.shape).at("shape")?;
        ensure_key!("shape", !shape.contains(&0), "{shape:?} is empty");
        ensure_key!("name", (1..=MAX_NAME_BYTES).contains(&self.name.len()), "must have 1 to {MAX_NAME_BYTES} bytes");
        ensure_key!("decay", !self.decay || shape.len() > 1, "only a kernel of two or more axes decays, not {shape:?}");
        let kind = if self.decay { ParameterKind::Kernel } else { ParameterKind::Other };
        net.parameter(&self.name, kind, &shape, self.init.of(&shape))
    }
}

impl OwnGradient {
    fn shares<'a, 'b: 'a>(
        &self,
        mut names: Names<'b>,
        arguments: impl Iterator<Item = (&'a str, &'a Tensor<'b>)>,
        cotangent: Tensor<'b>,
    ) -> Result<Vec<Tensor<'b>>> {
        names.define(COTANGENT, cotangent)?;
        run(&self.steps, &mut names)?;
        let arguments: Vec<_> = arguments.collect();
        let known: BTreeMap<String, ()> = arguments.iter().map(|(name, _)| ((*name).to_owned(), ())).collect();
        for name in self.returns.keys() {
            look_up("input or parameter", &known, name).at(name.as_str()).at("returns")?;
        }
        let share = |&(name, argument): &(&str, &Tensor<'b>)| {
            let term = self.returns.get(name).with_context(|| format!("the key {name:?} is required"))?;
            let (share, shape) = (names.tensor(term).at(name)?, argument.shape());
            ensure_key!(name, share.rank() == 0 || share.shape() == shape, "is {:?}, not {shape:?}", share.shape());
            Ok(share.broadcast(&shape, &share.all_axes()))
        };
        arguments.iter().map(share).collect::<Result<_>>().at("returns")
    }
}

/// Applies one of the file's `functions`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Call {
    function: String,
    /// Replaces some of the function's `args`.
    #[serde(default)]
    args: BTreeMap<String, Real>,
}

impl Call {
    pub fn apply<'g>(&self, net: &mut Net<'g>, operands: &[Tensor<'g>]) -> Result<Tensor<'g>> {
        let name = &self.function;
        let function = look_up("function", net.front_end.functions, name).at("function")?;
        net.spend_steps(function.cost())?;
        for arg in self.args.keys() {
            look_up("arg", &function.args, arg).at(arg.as_str()).at("args")?;
        }
        let (wanted, given) = (function.inputs.len(), operands.len());
        ensure_key!("function", wanted == given, "{name:?} has {wanted} inputs, but is given {given}");
        for (input, x) in function.inputs.iter().zip(operands) {
            ensure!(
                input.axes.len() < x.rank(),
                "{:?} of {name:?} has base rank {}, but an example of {:?} has only rank {}",
                input.name,
                input.axes.len(),
                x.shape(),
                x.rank() - 1
            );
        }
        let result = function.apply(net, &self.args, operands);
        finish_open_layer(result.in_definition(["functions", name], &net.path_of(""))?)
    }
}

impl Forward for Call {
    fn forward<'g>(&self, net: &mut Net<'g>, x: Tensor<'g>) -> Result<Tensor<'g>> {
        self.apply(net, &[x])
    }
}
