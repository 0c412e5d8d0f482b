//! Drop-path and dropout sites, and the blocks that make up the ramp of rates.

use super::net::Context;
use super::{Mode, Net};
use crate::ir::{Tensor, Type};
use crate::signature::Role;
use anyhow::{Result, ensure};

impl<'g, S> Net<'g, S> {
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
    pub(crate) fn undivided_block<T>(&mut self, build: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.block(|net| net.with(Context { is_undivided: true, ..net.context.clone() }, build))
    }

    /// Builds layers that, for layer-wise decay, count as part of the block before them.
    pub(crate) fn with_last_block<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> T {
        let depth = std::mem::replace(&mut self.depth, self.blocks);
        let built = build(self);
        self.depth = depth;
        built
    }

    /// The parameters that follow count, for layer-wise decay, as part of the block after them.
    pub(crate) fn before_next_block(&mut self) {
        self.depth = self.blocks + 1;
    }

    /// Gives each drop-path site its place on the ramp, whose length is known only at the end.
    pub(super) fn set_keeps(&mut self) {
        let Mode { drop_path_rate, is_ramp_exclusive, .. } = self.mode;
        let steps = self.blocks.saturating_sub(usize::from(!is_ramp_exclusive)).max(1) as f64;
        for (slot, _) in &mut self.signature.inputs {
            slot.keep = slot.block.map(|block| 1.0 - drop_path_rate * block as f64 / steps).or(slot.keep);
        }
    }

    /// `skip + branch`, with a drop-path site called `site` on the branch.
    pub fn residual(&mut self, site: &str, skip: Tensor<'g>, branch: Tensor<'g>) -> Result<Tensor<'g>> {
        ensure!(
            skip.shape() == branch.shape(),
            "the branch gives {:?}, which cannot be added to its input {:?}",
            branch.shape(),
            skip.shape()
        );
        if !(self.mode.training && self.mode.drop_path_rate > 0.0) {
            return Ok(skip.plus_branch(branch));
        }
        let (name, block) = (self.path_of(site), self.context.block);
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
            self.signature.input(self.graph, Role::Dropout, &self.path_of(""), ty, |slot| slot.keep = Some(1.0 - rate)),
        )
    }
}
