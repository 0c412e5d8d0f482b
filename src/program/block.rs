//! One layer of a network, cut out as a program of its own.

use super::{Options, Program, Recipe, Settings};
use crate::autodiff::pullback;
use crate::ir::{Function, Graph, Tensor, Value, schedule};
use crate::manifest::Emit;
use crate::nn::{Layer, Network};
use crate::signature::{Role, Signature, Slot};
use anyhow::{Context, Result, ensure};
use rustc_hash::{FxHashMap, FxHashSet};

impl Program {
    /// The layer at `path`, forward and backward.
    pub(crate) fn of_layer(network: &Network, recipe: &Recipe, path: &str, options: Options) -> Result<Self> {
        let (slots, forward) = cut(network, path)?;
        let settings = Settings { recomputed_layers: Vec::new(), ..Settings::following(recipe, options.target) };
        Self::extending(&forward, settings, Options { emit: Emit::Grad, ..options }, |graph, forward| {
            Ok(append_pullback(graph, forward, slots))
        })
    }
}

fn append_pullback(graph: &Graph, forward: &Function, slots: Vec<Slot>) -> Signature {
    let inputs = slots.into_iter().zip(forward.arguments().iter().copied()).collect();
    let mut signature = Signature { inputs, ..Signature::default() };
    let output = graph.tensor(forward.results()[0]);
    let differentiated = signature.inputs.iter().filter(|(slot, _)| matches!(slot.role, Role::Input | Role::Param));
    let (names, inputs): (Vec<String>, Vec<Tensor>) =
        differentiated.map(|(slot, value)| (slot.name.clone(), graph.tensor(*value))).unzip();
    let cotangent = signature.input(graph, Role::Input, "cotangent", (*output.ty()).clone(), |_| {});
    signature.output(Role::Logits, "output", output);
    for (name, gradient) in names.iter().zip(pullback(output, cotangent, &inputs)) {
        signature.output(Role::Grad, name, gradient);
    }
    signature
}

/// The layer's forward, with a slot for each value that it reads from outside.
fn cut(network: &Network, path: &str) -> Result<(Vec<Slot>, Function)> {
    let (whole, inside) = (&network.function, ops_at(network, path)?);
    let last = *inside.last().with_context(|| format!("no layer with ops of its own has the path {path:?}"))?;
    let known: FxHashMap<&Value, &Slot> = whole.arguments().iter().zip(&network.arguments).collect();
    let (graph, mut slots, mut arguments) = (Graph::like(whole), Vec::new(), Vec::new());
    let mut copies: FxHashMap<Value, Tensor> = FxHashMap::default();
    for value in inside {
        let node = whole.node(value);
        graph.enter(node.scope, node.phase);
        let operand = |source: &Value| {
            *copies.entry(*source).or_insert_with(|| {
                let outer = whole.node(*source);
                let name = outer.label.as_ref().map_or(format!("input{}", slots.len()), |label| label.name.to_string());
                let slot = known.get(source).map_or(Slot::new(Role::Input, &name, &outer.ty), |&slot| slot.clone());
                let argument = graph.operand(&slot.name, slot.ty());
                slots.push(slot);
                arguments.push(argument.value());
                argument
            })
        };
        let copy = graph.copy(node, &node.operands.iter().map(operand).collect::<Vec<_>>());
        node.label.iter().for_each(|label| graph.label(copy.value(), label.clone()));
        copies.insert(value, copy);
    }
    let output = vec![copies[&last].value()];
    Ok((slots, Function::with_signature(graph, arguments, output.clone(), output)?))
}

/// The outermost layers that a user means by `path`: the one that has it, or else a chain such as `stem.0` and `stem.1`.
fn layers_at<'n>(network: &'n Network, path: &str) -> Result<Vec<&'n Layer>> {
    let is_layer = network.layers.iter().any(|layer| network.path(layer.scope) == path);
    let is_meant = |own: &str| {
        if is_layer { own == path } else { own.strip_prefix(path).is_some_and(|rest| rest.starts_with('.')) }
    };
    let mut layers: Vec<_> = network.layers.iter().filter(|layer| is_meant(network.path(layer.scope))).collect();
    let scopes = network.function.scopes();
    layers.dedup_by(|inner, outer| scopes.ancestors(inner.scope).any(|scope| scope == outer.scope));
    ensure!(!is_layer || layers.len() == 1, "{} layers have the path {path:?}; rename all but one", layers.len());
    Ok(layers)
}

/// The ops of the layers at `path`, in order.
fn ops_at(network: &Network, path: &str) -> Result<Vec<Value>> {
    let (function, layers) = (&network.function, layers_at(network, path)?);
    let chosen: FxHashSet<_> = layers.iter().map(|layer| layer.scope).collect();
    let is_outside = |scope| !function.scopes().ancestors(scope).any(|outer| chosen.contains(&outer));
    // The walk back from the output stops at operands, and at whatever the layers did not build.
    let mut is_done: Vec<bool> = function.nodes().iter().map(|node| is_outside(node.scope)).collect();
    function.arguments().iter().for_each(|argument| is_done[argument.index()] = true);
    let output = layers.last().and_then(|layer| layer.output);
    let ops = schedule(function.nodes(), output.as_slice(), &mut is_done);
    for layer in &layers {
        ensure!(
            layer.output.is_none_or(|output| is_done[output.index()]),
            "no layer has the path {path:?}, and those under it are not one chain; name one, such as {:?}",
            network.path(layer.scope)
        );
    }
    Ok(ops)
}
