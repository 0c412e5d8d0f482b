//! Which lowering each heavy op gets.

use super::{HeavyOp, Target};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One way to write a product, a convolution or a pool in StableHLO. The more special ones stand first.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display, strum::EnumIter,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Lowering {
    /// A `dot_general` of matrices, the left one contracted along its rows.
    RowMajor,
    /// `dot_general`s of padded blocks that fit the cache.
    Blocked,
    /// One `dot_general` of the operands as they lie. Like the two above, it also serves a convolution whose windows tile the image.
    DotGeneral,
    /// A strided 1x1 convolution as a `dot_general` of the pixels that it reads.
    Subsampled,
    /// A depthwise convolution as a sum of shifted slices.
    Taps,
    /// Depthwise `convolution`s only, over the batch stacked into one image for the kernel's gradient.
    Stacked,
    /// A `convolution` that reads each row of pixels as one long channel.
    MergedChannels,
    /// A `convolution` with the kernel as it is stored, `[out, in, height, width]`.
    Convolution,
    /// A `convolution` with the kernel transposed to `[height, width, in, out]`.
    TransposedKernel,
    /// A pool as elementwise ops on shifted slices.
    Slices,
    /// A pool as one `reduce_window`.
    ReduceWindow,
}

/// How to lower a function. It can be stored with serde.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    /// Decides the workarounds, and the lowering of any op that `ops` leaves out.
    pub target: Target,
    /// The lowering of each heavy op, by its description with its types.
    pub ops: BTreeMap<String, Lowering>,
}

impl Plan {
    /// The plan that leaves every choice to the target's rule.
    pub fn of(target: Target) -> Self {
        Self { target, ops: BTreeMap::new() }
    }

    pub(crate) fn lowering_of(&self, op: &HeavyOp) -> Result<Lowering> {
        let listed = if self.ops.is_empty() { None } else { self.ops.get(&op.to_string()) };
        let Some(&lowering) = listed else {
            let preferred = op.legal_lowerings().find(|&lowering| self.target.prefers(lowering, op));
            return preferred.with_context(|| format!("{} has no lowering of {op}", self.target));
        };
        ensure!(
            op.allows(lowering),
            "the plan has {lowering} for {op}, which takes only {}",
            op.legal_lowerings().map(|legal| legal.to_string()).collect::<Vec<_>>().join(", ")
        );
        Ok(lowering)
    }
}
