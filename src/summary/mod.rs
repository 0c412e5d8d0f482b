//! A model's layers with their shapes, sizes and conventions.

mod conventions;
mod diagram;
mod table;

use crate::ir::{Function, Node, Op, Part, Scope};
use crate::model::Model;
use crate::nn::{Layer, Network};
use crate::signature::Role;
use anyhow::Result;
use diagram::Diagram;
use indexmap::IndexSet;
use rustc_hash::FxHashMap;
use serde::Serialize;

/// What a model is made of. Shapes and FLOPs are those of one example.
#[derive(Serialize)]
pub struct Summary {
    /// The model file's `name`.
    pub name: Option<String>,
    /// The shape of the input.
    pub input: Vec<usize>,
    /// How many numbers the parameters hold.
    pub parameters: u128,
    /// Two for each multiply-add of the forward's matrix products and convolutions.
    pub flops: u128,
    /// Parents first.
    pub layers: Vec<LayerSummary>,
    #[serde(skip)]
    diagram: Diagram,
}

/// Counts include the layers inside this one. Keeps and conventions are given at the innermost layer shown.
#[derive(Serialize)]
pub struct LayerSummary {
    /// The names from the outermost layer down.
    pub path: String,
    /// How many layers are around this one.
    pub level: usize,
    /// Its `type` in a model file, where it has one.
    #[serde(rename = "type")]
    pub kind: Option<&'static str>,
    /// The shape of its result.
    pub output: Vec<usize>,
    /// How many numbers its parameters hold.
    pub parameters: u128,
    /// As [`Summary::flops`].
    pub flops: u128,
    /// The keep probability of each drop-path and dropout site.
    pub keep: Vec<f64>,
    /// Choices that change its values and not its shapes, such as an `eps`.
    pub conventions: IndexSet<String>,
}

fn flops(function: &Function, node: &Node) -> u128 {
    let right = || &function.node(node.operands[1]).ty;
    let terms = match &*node.op {
        Op::Composite(composite, Part::Value) => {
            let body = composite.body(Part::Value, function.operand_types(node));
            return body.map_or(0, |body| body.ops().map(|(_, inner)| flops(&body, inner)).sum());
        }
        Op::Conv(_) => right().shape[1..].iter().map(|&length| length as u128).product(),
        Op::Einsum(spec) => spec.as_dot().0.contracting[1].iter().map(|&axis| right().shape[axis] as u128).product(),
        _ => 0,
    };
    2 * terms * node.ty.elements() as u128
}

impl Summary {
    /// Shows layers that have fewer than `depth` layers around them.
    pub fn of(model: &Model, depth: usize) -> Result<Self> {
        let (network, _) = model.network(true, Some(1))?;
        let (function, nodes) = (&network.function, network.function.nodes());
        let shown: Vec<&Layer> = network.layers.iter().filter(|layer| layer.level < depth.max(1)).collect();
        let mut layers: Vec<_> = shown.iter().map(|layer| LayerSummary::empty(&network, layer)).collect();
        let rows: FxHashMap<Scope, usize> = shown.iter().map(|layer| layer.scope).zip(0..).collect();
        let rows_around = |scope| function.scopes().ancestors(scope).filter_map(|outer| rows.get(&outer).copied());
        let owner = |scope| rows_around(scope).next().unwrap_or_default();
        for (slot, &value) in network.arguments.iter().zip(function.arguments()) {
            let scope = function.node(value).scope;
            layers[owner(scope)].keep.extend(slot.keep);
            let count = if slot.role == Role::Param { slot.elements() as u128 } else { 0 };
            rows_around(scope).for_each(|row| layers[row].parameters += count);
        }
        for layer in &network.layers {
            let settings = layer.settings.iter().map(|(name, value)| format!("{name} {value:?}"));
            layers[owner(layer.scope)].conventions.extend(settings);
        }
        for node in nodes {
            layers[owner(node.scope)].conventions.extend(conventions::of_op(&node.op));
            let count = flops(function, node);
            rows_around(node.scope).for_each(|row| layers[row].flops += count);
        }
        let owners: Vec<usize> = nodes.iter().map(|node| owner(node.scope)).collect();
        let outermost = || layers.iter().filter(|layer| layer.level == 0);
        Ok(Self {
            name: model.name().map(str::to_owned),
            input: network.arguments[0].shape[1..].to_vec(),
            parameters: outermost().map(|layer| layer.parameters).sum(),
            flops: outermost().map(|layer| layer.flops).sum(),
            diagram: Diagram::new(nodes, &owners, function.arguments()[0]),
            layers,
        })
    }
}

impl LayerSummary {
    fn empty(network: &Network, layer: &Layer) -> Self {
        Self {
            path: network.path(layer.scope).to_owned(),
            level: layer.level,
            kind: layer.kind,
            output: layer.output.map_or(Vec::new(), |output| network.function.node(output).ty.shape[1..].to_vec()),
            parameters: 0,
            flops: 0,
            keep: Vec::new(),
            conventions: IndexSet::new(),
        }
    }

    fn title(&self) -> &str {
        if self.path.is_empty() { "(network)" } else { &self.path }
    }
}
