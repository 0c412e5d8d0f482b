//! The model file's own functions and blocks, and the limits on their use.

use super::{Block, Function};
use crate::config::{Width, ensure_key};
use crate::ir::Tensor;
use crate::nn;
use anyhow::{Result, ensure};
use std::collections::BTreeMap;

/// The most layers and named blocks that may be around a layer.
const MAX_NESTING: usize = 110;
/// The most work that a model's uses of its own functions and blocks may take, in steps and their operands.
const MAX_STEPS: usize = 1_000_000;

/// The network builder as layers see it.
pub type Net<'g> = nn::Net<'g, Definitions<'g>>;

pub struct Definitions<'f> {
    pub(super) functions: &'f BTreeMap<String, Function>,
    pub(super) blocks: &'f BTreeMap<String, Block>,
    /// The named blocks that are being built, outermost first, each with its input's channels.
    named_blocks: Vec<(String, usize)>,
    steps: usize,
}

impl<'f> Definitions<'f> {
    pub fn new(functions: &'f BTreeMap<String, Function>, blocks: &'f BTreeMap<String, Block>) -> Self {
        Self { functions, blocks, named_blocks: Vec::new(), steps: 0 }
    }
}

impl Net<'_> {
    pub(super) fn check_nesting(&self) -> Result<()> {
        let nesting = self.level() + self.front_end.named_blocks.len();
        ensure!(nesting < MAX_NESTING, "layers and blocks are nested more than {MAX_NESTING} deep");
        Ok(())
    }

    pub(super) fn spend_steps(&mut self, steps: usize) -> Result<()> {
        self.front_end.steps += steps;
        ensure!(
            self.front_end.steps <= MAX_STEPS,
            "the model's functions and blocks are over the limit of {MAX_STEPS} steps"
        );
        Ok(())
    }

    /// Builds the file's block `name`, whose input has `channels`.
    pub(super) fn inside_named_block<T>(
        &mut self,
        name: &str,
        channels: usize,
        build: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        ensure_key!(
            "block",
            self.front_end.named_blocks.iter().all(|(outer, _)| outer != name),
            "{name:?} contains itself"
        );
        self.check_nesting()?;
        self.front_end.named_blocks.push((name.to_owned(), channels));
        let built = build(self);
        self.front_end.named_blocks.pop();
        built
    }

    /// The channels that `width` stands for in a layer whose input is `x`.
    pub(super) fn width(&self, width: Width, x: Tensor) -> usize {
        match width {
            Width::Fixed(size) => size.0,
            Width::Relative { times } => {
                times.of(self.front_end.named_blocks.last().map_or(x.channels(), |block| block.1))
            }
        }
    }
}
