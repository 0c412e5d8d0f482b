//! One layer of a model, cut out as a program of its own.

use super::{Emit, Forward, Options, Program};
use crate::autodiff::pullback;
use crate::ir::{Graph, Tensor, Value};
use crate::manifest::Role;
use crate::model::Model;
use crate::nn::Net;
use crate::signature::Signature;
use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashMap;

impl Program {
    /// The layer at `path`, forward and backward. It takes the layer's input, its parameters and
    /// masks, and a `cotangent` for its output; it returns the output and each gradient.
    pub fn of_block(model: &Model, path: &str, options: Options) -> Result<Self> {
        // This refuses bad options, and says where the model is faulty.
        Self::build(model, Options { emit: Emit::Forward, ..options })?;
        let whole = Graph::new();
        let net = Forward::build(&whole, &model.file, true, options.batch)?.into_net();
        let inside = ops_at(&net, path)?;
        let last = *inside.last().with_context(|| format!("no layer with ops of its own has the path {path:?}"))?;

        let nodes = whole.nodes();
        let slots: FxHashMap<&Value, _> = net.signature.inputs.iter().map(|(slot, value)| (value, slot)).collect();
        let (graph, mut signature) = (Graph::new(), Signature::default());
        let mut copies: FxHashMap<Value, Tensor> = FxHashMap::default();
        for value in inside {
            let node = &nodes[value.index()];
            graph.enter(node.scope.clone());
            let mut operand = |source: &Value| {
                *copies.entry(*source).or_insert_with(|| {
                    let ty = (*nodes[source.index()].ty).clone();
                    match slots.get(source) {
                        Some(&slot) => signature.input(&graph, slot.role, &slot.name, ty, |copy| *copy = slot.clone()),
                        None => {
                            let name = nodes[source.index()]
                                .label
                                .as_deref()
                                .map_or_else(|| format!("input{}", signature.inputs.len()), str::to_owned);
                            signature.input(&graph, Role::Input, &name, ty, |_| {})
                        }
                    }
                })
            };
            let copy = graph.push((*node.op).clone(), &node.operands.iter().map(&mut operand).collect::<Vec<_>>());
            copies.insert(value, node.label.as_ref().map_or(copy, |label| copy.labelled(label)));
        }

        let output = copies[&last];
        let differentiated = signature.inputs.iter().filter(|(slot, _)| matches!(slot.role, Role::Input | Role::Param));
        let (names, inputs): (Vec<String>, Vec<Tensor>) =
            differentiated.map(|(slot, value)| (slot.name.clone(), graph.tensor(*value))).unzip();
        let cotangent = signature.input(&graph, Role::Input, "cotangent", (*output.ty()).clone(), |_| {});
        signature.output(Role::Logits, "output", output);
        for (name, gradient) in names.iter().zip(pullback(output, cotangent, &inputs)) {
            signature.output(Role::Grad, name, gradient);
        }
        let forward = Some(output.value());
        Self::finish(graph, signature, forward, model, Options { emit: Emit::Grad, ..options })
    }
}

/// The ops of the layer at `path`, in order. Where there is none, those of a chain such as `stem.0` and `stem.1`.
///
/// A name may hold dots, so only the outline tells a layer inside `a` from a sibling called `a.b`.
fn ops_at(net: &Net, path: &str) -> Result<Vec<Value>> {
    let is_layer = net.outline.iter().any(|layer| layer.path == path);
    let is_named = |own: &str| {
        if is_layer { own == path } else { own.strip_prefix(path).is_some_and(|rest| rest.starts_with('.')) }
    };
    let mut layers: Vec<_> = net.outline.iter().filter(|layer| is_named(&layer.path)).collect();
    layers.dedup_by(|inner, outer| inner.level > outer.level && inner.nodes.end <= outer.nodes.end);
    ensure!(!is_layer || layers.len() == 1, "{} layers have the path {path:?}; rename all but one", layers.len());

    // The walk back from the output stops at operands, and at whatever the layers did not build.
    let mut is_done = vec![true; net.graph.nodes().len()];
    layers.iter().for_each(|layer| is_done[layer.nodes.clone()].fill(false));
    net.signature.inputs.iter().for_each(|(_, value)| is_done[value.index()] = true);
    let output = layers.last().and_then(|layer| layer.output);
    let ops = net.graph.schedule(output.as_slice(), &mut is_done);
    for layer in &layers {
        ensure!(
            layer.output.is_none_or(|output| is_done[output.index()]),
            "no layer has the path {path:?}, and those under it are not one chain; name one, such as {:?}",
            layer.path
        );
    }
    Ok(ops)
}
