//! One layer of a model, cut out as a program of its own.

use super::{Emit, Options, Program, Regions};
use crate::autodiff::pullback;
use crate::ir::{Graph, Tensor, Value};
use crate::signature::Signature;
use crate::{Model, Role};
use anyhow::{Context, Result};
use rustc_hash::FxHashMap;

impl Program {
    /// The layer at `path`, forward and backward. It takes the layer's input, its parameters and
    /// masks, and a `cotangent` for its output; it returns the output and each gradient.
    pub fn of_block(model: &Model, path: &str, options: Options) -> Result<Self> {
        let whole = Self::build(model, Options { emit: Emit::Forward, ..options })?;
        let (nodes, region) = (whole.function.graph.nodes(), Regions([path.to_owned()].into_iter().collect()));
        let [mut inside, _] = whole.function.schedule();
        inside.retain(|value| region.around(&nodes[value.index()]).is_some());
        let last = *inside.last().with_context(|| format!("no layer with ops of its own has the path {path:?}"))?;

        let slots: FxHashMap<&Value, _> = whole.function.arguments.iter().zip(&whole.manifest.inputs).collect();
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
