//! A model's layers with their shapes, sizes and conventions.

mod conventions;
mod diagram;
mod table;

use crate::ir::{Graph, Node, Op};
use crate::manifest::Role;
use crate::model::Model;
use crate::nn::Net;
use anyhow::Result;
use diagram::Diagram;
use indexmap::IndexSet;
use serde::Serialize;

/// What a model is made of. Shapes and FLOPs are those of one example.
#[derive(Serialize)]
pub struct Summary {
    pub name: Option<String>,
    pub input: Vec<usize>,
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
    pub path: String,
    /// How many layers are around this one.
    pub level: usize,
    #[serde(rename = "type")]
    pub kind: Option<&'static str>,
    pub output: Vec<usize>,
    pub parameters: u128,
    pub flops: u128,
    /// The keep probability of each drop-path and dropout site.
    pub keep: Vec<f64>,
    pub conventions: IndexSet<String>,
}

fn flops(node: &Node, nodes: &[Node]) -> u128 {
    let right = || &nodes[node.operands[1].index()].ty;
    let terms = match &*node.op {
        Op::Conv(_) => right().shape[1..].iter().map(|&length| length as u128).product(),
        Op::Einsum(spec) => spec.as_dot().0.contracting[1].iter().map(|&axis| right().shape[axis] as u128).product(),
        _ => 0,
    };
    2 * terms * node.ty.elements() as u128
}

impl Summary {
    /// Shows layers that have fewer than `depth` layers around them.
    pub fn of(model: &Model, depth: usize) -> Result<Self> {
        let graph = Graph::new();
        let net = Net::of_one_example(&graph, &model.file).map_err(|error| model.locate(error))?;
        Ok(Self::of_net(&net, depth))
    }

    fn of_net(net: &Net, depth: usize) -> Self {
        let (nodes, inputs, constants) = (net.graph.nodes(), &net.signature.inputs, &net.signature.constants);
        let shown: Vec<_> = net.outline.iter().filter(|layer| layer.level < depth.max(1)).collect();
        let (mut node_owners, mut constant_owners) = (vec![0; nodes.len()], vec![0; constants.len()]);
        let mut layers = Vec::new();
        for (index, layer) in shown.iter().enumerate() {
            node_owners[layer.nodes.clone()].fill(index);
            constant_owners[layer.constants.clone()].fill(index);
            let parameters = inputs[layer.inputs.clone()].iter().filter(|(slot, _)| slot.role == Role::Param);
            layers.push(LayerSummary {
                path: layer.path.clone(),
                level: layer.level,
                kind: layer.kind,
                output: layer.output.map_or(Vec::new(), |output| nodes[output.index()].ty.shape[1..].to_vec()),
                parameters: parameters.map(|(slot, _)| slot.elements() as u128).sum(),
                flops: nodes[layer.nodes.clone()].iter().map(|node| flops(node, &nodes)).sum(),
                keep: Vec::new(),
                conventions: IndexSet::new(),
            });
        }
        for (slot, value) in inputs {
            layers[node_owners[value.index()]].keep.extend(slot.keep);
        }
        for ((name, &value), owner) in constants.iter().zip(constant_owners) {
            layers[owner].conventions.insert(conventions::of_setting(name, value));
        }
        for (node, &owner) in nodes.iter().zip(&node_owners) {
            layers[owner].conventions.extend(conventions::of_op(&node.op));
        }
        let outermost = || layers.iter().filter(|layer| layer.level == 0);
        Self {
            name: net.file.name.clone(),
            input: net.file.input.shape.iter().map(|size| size.0).collect(),
            parameters: outermost().map(|layer| layer.parameters).sum(),
            flops: outermost().map(|layer| layer.flops).sum(),
            diagram: Diagram::new(&nodes, &node_owners, inputs[0].1),
            layers,
        }
    }
}

impl LayerSummary {
    fn title(&self) -> &str {
        if self.path.is_empty() { "(network)" } else { &self.path }
    }
}
