//! What layers build with: scopes, parameters, buffers and mask sites.

mod modules;
mod outline;

pub use modules::{BatchNormSettings, WeightInit};

use crate::config::{Width, ensure_key};
use crate::ir::{Graph, Phase, Scope, Tensor, Type};
use crate::manifest::{Init, Role};
use crate::model::ModelFile;
use crate::signature::Signature;
use anyhow::{Result, bail, ensure};
use indexmap::IndexMap;
use outline::Outline;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// The most layers, counted at every level, that a model may expand into.
const MAX_LAYERS: usize = 50_000;
/// The most layers and named blocks that may be around a layer.
const MAX_NESTING: usize = 110;
/// The most work that a model's uses of its own functions and blocks may take, in steps and their operands.
const MAX_STEPS: usize = 1_000_000;

pub struct Parameter<'g> {
    pub tensor: Tensor<'g>,
    /// The kernel of a dense layer or convolution: the only kind that decays.
    pub is_kernel: bool,
    /// 0 before the first block, `i + 1` in block `i`, and one more after the last.
    pub depth: usize,
}

pub struct Buffer<'g> {
    pub tensor: Tensor<'g>,
    /// The value after this batch, if the forward updates it.
    pub next: Option<Tensor<'g>>,
}

#[derive(Clone, Copy)]
pub struct Mode {
    /// Batch statistics and mask sites, as opposed to inference.
    pub training: bool,
    pub drop_path: bool,
}

/// A network as it is being built.
pub struct Net<'g> {
    pub graph: &'g Graph,
    pub signature: Signature,
    pub parameters: IndexMap<String, Parameter<'g>, FxBuildHasher>,
    pub buffers: IndexMap<String, Buffer<'g>, FxBuildHasher>,
    /// The path of every layer, parents first.
    pub layers: Vec<String>,
    /// Where each path first stands in `layers`.
    positions: FxHashMap<String, usize>,
    pub outline: Vec<Outline>,
    /// How many blocks have begun.
    pub blocks: usize,
    /// The `depth` of the parameters declared next.
    pub depth: usize,
    /// The path of the first BatchNorm that takes its statistics from one value per channel.
    pub norm_of_one_value: Option<String>,
    mode: Mode,
    pub file: &'g ModelFile,
    /// The named blocks that are being built, outermost first, each with its input's channels.
    named_blocks: Vec<(String, usize)>,
    steps: usize,
    context: Context,
}

/// What a layer inherits from those around it.
#[derive(Clone, Default)]
struct Context {
    path: String,
    /// The path of the layer whose parameters this one uses, if they are not its own.
    shared: Option<String>,
    block: usize,
    /// Blocks inside this one take no place of their own on the ramp.
    is_undivided: bool,
    outline: Option<usize>,
    init: WeightInit,
}

fn join(path: &str, name: &str) -> String {
    if path.is_empty() { name.to_owned() } else { [path, ".", name].concat() }
}

impl<'g> Net<'g> {
    pub fn new(graph: &'g Graph, mode: Mode, file: &'g ModelFile) -> Self {
        Self {
            graph,
            signature: Signature::default(),
            parameters: IndexMap::default(),
            buffers: IndexMap::default(),
            layers: Vec::new(),
            positions: FxHashMap::default(),
            outline: Vec::new(),
            blocks: 0,
            depth: 0,
            norm_of_one_value: None,
            mode,
            file,
            named_blocks: Vec::new(),
            steps: 0,
            context: Context::default(),
        }
    }

    fn with<T>(&mut self, context: Context, build: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outer = std::mem::replace(&mut self.context, context);
        let scope = self.graph.scope();
        self.graph.enter(Scope::new(&self.context.path, Phase::Forward));
        let built = build(self);
        self.context = outer;
        self.graph.enter(scope);
        self.graph.check().and(built)
    }

    /// Builds a layer called `name` inside the current one, and gives its output a fixed name.
    pub fn scoped(&mut self, name: &str, build: impl FnOnce(&mut Self) -> Result<Tensor<'g>>) -> Result<Tensor<'g>> {
        ensure!(self.layers.len() < MAX_LAYERS, "the model is over the limit of {MAX_LAYERS} layers");
        let path = join(&self.context.path, name);
        let label = join(&path, "out");
        self.check_nesting()?;
        self.positions.entry(path.clone()).or_insert(self.layers.len());
        self.layers.push(path.clone());
        let shared = self.context.shared.as_ref().map(|owner| join(owner, name));
        Ok(self.with(Context { path, shared, ..self.context }, |net| net.outlined(build))?.labelled(&label))
    }

    fn check_nesting(&self) -> Result<()> {
        let nesting = self.context.outline.map_or(0, |index| self.outline[index].level) + self.named_blocks.len();
        ensure!(nesting < MAX_NESTING, "layers and blocks are nested more than {MAX_NESTING} deep");
        Ok(())
    }

    pub fn path(&self) -> &str {
        &self.context.path
    }

    /// Whether a layer before the current one has this path.
    pub fn has_earlier_layer(&self, path: &str) -> bool {
        self.positions.get(path).is_some_and(|position| position + 1 < self.layers.len())
    }

    pub fn spend_steps(&mut self, steps: usize) -> Result<()> {
        self.steps += steps;
        ensure!(self.steps <= MAX_STEPS, "the model's functions and blocks are over the limit of {MAX_STEPS} steps");
        Ok(())
    }

    /// Builds the file's block `name`, whose input has `channels`.
    pub fn inside_named_block<T>(
        &mut self,
        name: &str,
        channels: usize,
        build: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        ensure_key!("block", self.named_blocks.iter().all(|(outer, _)| outer != name), "{name:?} contains itself");
        self.check_nesting()?;
        self.named_blocks.push((name.to_owned(), channels));
        let built = build(self);
        self.named_blocks.pop();
        built
    }

    /// The channels that `width` stands for in a layer whose input is `x`.
    pub fn width(&self, width: Width, x: Tensor) -> usize {
        match width {
            Width::Fixed(size) => size.0,
            Width::Relative { times } => times.of(self.named_blocks.last().map_or(x.channels(), |block| block.1)),
        }
    }

    /// Builds with the parameters and buffers of the earlier layer at `owner`.
    pub fn sharing<T>(&mut self, owner: &str, build: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.with(Context { shared: Some(owner.to_owned()), ..self.context.clone() }, build)
    }

    /// Builds with kernels and biases drawn as `init` says.
    pub fn initialized<T>(&mut self, init: WeightInit, build: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.with(Context { init, ..self.context.clone() }, build)
    }

    /// Builds the next block of the drop-path ramp.
    pub fn block<T>(&mut self, build: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.context.is_undivided {
            return build(self);
        }
        let block = self.blocks;
        self.blocks += 1;
        self.depth = self.blocks;
        let built = self.with(Context { block, ..self.context.clone() }, build);
        self.depth = self.blocks + 1;
        built
    }

    /// Builds one block of the ramp, whose keep all the blocks inside it share.
    pub fn undivided_block<T>(&mut self, build: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.block(|net| net.with(Context { is_undivided: true, ..net.context.clone() }, build))
    }

    /// Builds layers that, for layer-wise decay, count as part of the block before them.
    pub fn with_last_block<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> T {
        let depth = std::mem::replace(&mut self.depth, self.blocks);
        let built = build(self);
        self.depth = depth;
        built
    }

    /// Records a setting of the current layer that goes into the text, and returns it.
    pub fn constant(&mut self, name: &str, value: f64) -> f64 {
        self.signature.constant(&join(&self.context.path, name), value)
    }

    /// The full name of the current layer's parameter or buffer `name`.
    fn tensor_name(&self, name: &str) -> String {
        join(self.context.shared.as_ref().unwrap_or(&self.context.path), name)
    }

    /// The earlier tensor that a sharing layer uses, or `None` where a new one is due.
    fn reused(&self, name: &str, earlier: Option<Tensor<'g>>, shape: &[usize]) -> Result<Option<Tensor<'g>>> {
        match (earlier, self.context.shared.is_some()) {
            (None, false) => Ok(None),
            (Some(_), false) => bail!("two layers declare {name:?}; give one of them another name"),
            (None, true) => bail!("no earlier layer has {name:?} to share"),
            (Some(tensor), true) => {
                ensure!(
                    tensor.shape()[..] == *shape,
                    "the shared {name:?} is {:?}, but this layer needs {shape:?}",
                    tensor.shape()
                );
                Ok(Some(tensor))
            }
        }
    }

    /// Declares a parameter. Only kernels take weight decay.
    pub fn declare(&mut self, name: &str, shape: &[usize], init: Init, is_kernel: bool) -> Result<Tensor<'g>> {
        let name = self.tensor_name(name);
        if let Some(tensor) = self.reused(&name, self.parameters.get(&name).map(|earlier| earlier.tensor), shape)? {
            return Ok(tensor);
        }
        let tensor =
            self.signature.input(self.graph, Role::Param, &name, Type::f32(shape), |slot| slot.init = Some(init));
        self.parameters.insert(name, Parameter { tensor, is_kernel, depth: self.depth });
        self.graph.check().map(|()| tensor)
    }

    /// A parameter that is exempt from weight decay.
    pub fn parameter(&mut self, name: &str, shape: &[usize], init: Init) -> Result<Tensor<'g>> {
        self.declare(name, shape, init, false)
    }

    fn buffer(&mut self, name: &str, shape: &[usize], fill: f64) -> Result<&mut Buffer<'g>> {
        let name = self.tensor_name(name);
        if self.reused(&name, self.buffers.get(&name).map(|earlier| earlier.tensor), shape)?.is_none() {
            let tensor =
                self.signature.input(self.graph, Role::Buffer, &name, Type::f32(shape), |slot| slot.fill = Some(fill));
            self.buffers.insert(name.clone(), Buffer { tensor, next: None });
        }
        Ok(&mut self.buffers[&name])
    }

    /// `skip + branch`, with a drop-path site called `site` on the branch.
    pub fn residual(&mut self, site: &str, skip: Tensor<'g>, branch: Tensor<'g>) -> Result<Tensor<'g>> {
        ensure!(
            skip.shape() == branch.shape(),
            "the branch gives {:?}, which cannot be added to its input {:?}",
            branch.shape(),
            skip.shape()
        );
        if !(self.mode.training && self.mode.drop_path) {
            return Ok(skip.plus_branch(branch));
        }
        let (name, block) = (join(&self.context.path, site), self.context.block);
        let ty = Type::f32(&[branch.length(0)]);
        let mask = self.signature.input(self.graph, Role::DropPath, &name, ty, |slot| slot.block = Some(block));
        Ok(skip.plus_branch(branch.masked(mask.broadcast(&branch.shape(), &[0]))))
    }

    /// A dropout site named as the current layer.
    pub fn dropout(&mut self, x: Tensor<'g>, rate: f64) -> Tensor<'g> {
        self.describe("dropout");
        if !self.mode.training || rate == 0.0 {
            return x;
        }
        let ty = Type::f32(&x.shape());
        x.masked(
            self.signature
                .input(self.graph, Role::Dropout, &self.context.path, ty, |slot| slot.keep = Some(1.0 - rate)),
        )
    }
}
