//! The network builder, and how it nests layers.

use super::WeightInit;
use super::network::{BatchNorm, Buffer, Layer, Network, Parameter};
use crate::ir::{Function, Graph, LabelKind, Phase, Scope, Tensor, Type, join};
use crate::signature::{Role, Signature};
use anyhow::{Result, ensure};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

/// The most layers, counted at every level, that a model may expand into.
const MAX_LAYERS: usize = 50_000;

/// Which forward of a network to build.
#[derive(Clone, Copy, Debug)]
pub struct Mode {
    /// Batch statistics and mask sites, as opposed to inference.
    pub training: bool,
    /// The probability of dropping the last block's branch. At 0 there are no drop-path sites.
    pub drop_path_rate: f64,
    /// The ramp of rates stops one block short of `drop_path_rate`.
    pub is_ramp_exclusive: bool,
}

impl Mode {
    /// Training, with no drop-path.
    pub const TRAINING: Self = Self { training: true, drop_path_rate: 0.0, is_ramp_exclusive: false };
    /// Inference.
    pub const EVAL: Self = Self { training: false, ..Self::TRAINING };
}

/// A network as it is being built. A front end may keep state of its own in it, of type `S`.
pub struct Net<'g, S = ()> {
    pub(crate) graph: &'g Graph,
    pub(crate) front_end: S,
    /// Whether a BatchNorm runs on its running statistics while training, asked of each of its parameters' names.
    pub(crate) fixes_statistics: &'g dyn Fn(&str) -> bool,
    pub(super) mode: Mode,
    pub(super) signature: Signature,
    pub(super) parameters: IndexMap<String, Parameter, FxBuildHasher>,
    /// Each with its value after this batch, if the forward updates it.
    pub(super) buffers: IndexMap<String, (Buffer, Option<Tensor<'g>>), FxBuildHasher>,
    pub(super) batch_norms: Vec<BatchNorm>,
    /// How many blocks have begun.
    pub(super) blocks: usize,
    /// The depth of the parameters declared next.
    pub(super) depth: usize,
    pub(super) context: Context,
    layers: Vec<Layer>,
    /// Where each path first stands in `layers`.
    positions: FxHashMap<String, usize>,
}

/// What a layer inherits from those around it.
#[derive(Clone, Default)]
pub(super) struct Context {
    /// The current layer's position, unless this is the top level.
    pub layer: Option<usize>,
    /// The path of the layer whose parameters this one uses, if they are not its own.
    pub shared: Option<String>,
    pub block: usize,
    /// Blocks inside this one take no place of their own on the ramp.
    pub is_undivided: bool,
    pub init: WeightInit,
}

impl<'g> Net<'g> {
    /// An empty network that builds in `graph`.
    pub fn new(graph: &'g Graph, mode: Mode) -> Self {
        Self::for_front_end(graph, mode, ())
    }
}

impl<'g, S> Net<'g, S> {
    pub(crate) fn for_front_end(graph: &'g Graph, mode: Mode, front_end: S) -> Self {
        Self {
            graph,
            front_end,
            fixes_statistics: &|_| false,
            mode,
            signature: Signature::default(),
            parameters: IndexMap::default(),
            buffers: IndexMap::default(),
            batch_norms: Vec::new(),
            blocks: 0,
            depth: 0,
            context: Context::default(),
            layers: Vec::new(),
            positions: FxHashMap::default(),
        }
    }

    /// Declares an input, whose first axis is the batch.
    pub fn input(&mut self, name: &str, ty: Type) -> Result<Tensor<'g>> {
        ensure!(ty.rank() > 0, "the input {name:?} has no batch axis");
        let input = self.signature.input(self.graph, Role::Input, name, ty, |_| {});
        self.graph.check().map(|()| input)
    }

    pub(super) fn scope(&self) -> Scope {
        self.context.layer.map_or(Scope::ROOT, |layer| self.layers[layer].scope)
    }

    /// The full path of `name` within the current layer; of that layer itself, for an empty name.
    pub(crate) fn path_of(&self, name: &str) -> String {
        join(self.graph.scopes().path(self.scope()), name)
    }

    /// How many layers are around the current one.
    pub(crate) fn level(&self) -> usize {
        self.context.layer.map_or(0, |layer| self.layers[layer].level)
    }

    pub(super) fn with<T>(&mut self, context: Context, build: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let (graph, outer) = (self.graph, std::mem::replace(&mut self.context, context));
        let built = graph.within(self.scope(), Phase::Forward, || build(self));
        self.context = outer;
        built.and_then(|built| graph.check().map(|()| built))
    }

    /// Builds a layer called `name` inside the current one. With an empty name it adds nothing to any path.
    pub fn scoped(&mut self, name: &str, build: impl FnOnce(&mut Self) -> Result<Tensor<'g>>) -> Result<Tensor<'g>> {
        ensure!(self.layers.len() < MAX_LAYERS, "the model is over the limit of {MAX_LAYERS} layers");
        let (position, is_named, path) = (self.layers.len(), !name.is_empty(), self.path_of(name));
        self.layers.push(Layer {
            scope: self.graph.add_scope(self.scope(), name),
            level: self.context.layer.map_or(0, |_| self.level() + 1),
            is_named,
            kind: None,
            output: None,
            settings: Vec::new(),
        });
        let label = join(&path, "out");
        if is_named {
            self.positions.entry(path).or_insert(position);
        }
        let shared = self.context.shared.as_ref().map(|owner| join(owner, name));
        let output = self.with(Context { layer: Some(position), shared, ..self.context }, build)?;
        self.layers[position].output = Some(output.value());
        Ok(if is_named { output.labelled_as(LabelKind::Activation, &label) } else { output })
    }

    /// Whether a layer before the current one has this path.
    pub(crate) fn has_earlier_layer(&self, path: &str) -> bool {
        self.positions.get(path).is_some_and(|&position| Some(position) < self.context.layer)
    }

    /// Says what kind of layer the current one is, unless that is known.
    pub(crate) fn describe(&mut self, kind: &'static str) {
        if let Some(layer) = self.context.layer {
            self.layers[layer].kind.get_or_insert(kind);
        }
    }

    /// Records a setting of the current layer that goes into the text, and returns it.
    pub(crate) fn constant(&mut self, name: &str, value: f64) -> f64 {
        if let Some(layer) = self.context.layer {
            self.layers[layer].settings.push((name.to_owned(), value));
        }
        self.signature.constant(&self.path_of(name), value)
    }

    /// The network with these named outputs. A recipe's loss scores the first.
    pub fn finish(mut self, outputs: &[(&str, Tensor<'g>)]) -> Result<Network> {
        self.set_keeps();
        ensure!(!outputs.is_empty(), "a network needs an output");
        for &(name, tensor) in outputs {
            ensure!(std::ptr::eq(tensor.graph(), self.graph), "the output {name:?} is a tensor of another graph");
            ensure!(tensor.rank() > 0, "the output {name:?} has no batch axis");
            self.signature.output(Role::Logits, name, tensor);
        }
        let mut names = FxHashSet::default();
        for (slot, _) in self.signature.inputs.iter().chain(&self.signature.outputs) {
            ensure!(names.insert((slot.role, &slot.name)), "two layers declare the {} {:?}", slot.role, slot.name);
        }
        let (slots, arguments) = self.signature.inputs.into_iter().unzip();
        let (outputs, forward): (_, Vec<_>) =
            self.signature.outputs.into_iter().map(|(slot, value)| (slot.name, value)).unzip();
        let mut results = forward.clone();
        let with_next = |(buffer, next): (Buffer, Option<Tensor>)| {
            results.extend(next.map(Tensor::value));
            Buffer { next: next.map(|_| results.len() - 1), ..buffer }
        };
        Ok(Network {
            buffers: self.buffers.into_values().map(with_next).collect(),
            function: Function::with_signature(self.graph.clone(), arguments, results, forward)?,
            arguments: slots,
            outputs,
            parameters: self.parameters.into_values().collect(),
            constants: self.signature.constants,
            layers: self.layers,
            batch_norms: self.batch_norms,
            blocks: self.blocks,
        })
    }
}
