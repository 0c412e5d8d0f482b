//! The model file's `train.augment` section.

use crate::config::{Fraction, NonNegative, ensure_key};
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

/// What `train` does to each example. The default is nothing.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Augment {
    /// Takes a random resized crop that covers between these shares of the image's area.
    pub crop_scale: Option<[Fraction; 2]>,
    /// Mirrors half of the images.
    pub flip: bool,
    /// Mixup's alpha; 0 for none.
    pub mixup: NonNegative,
    /// CutMix's alpha; 0 for none. With mixup too, each step uses one of the two.
    pub cutmix: NonNegative,
}

impl Augment {
    pub fn check(&self, example_rank: usize, has_dense_targets: bool) -> Result<()> {
        for (key, alpha) in [("mixup", self.mixup), ("cutmix", self.cutmix)] {
            ensure_key!(
                key,
                alpha.0 == 0.0 || has_dense_targets,
                "mixes labels, so train.loss.targets must be \"dense\""
            );
        }
        for (key, is_used) in
            [("crop_scale", self.crop_scale.is_some()), ("flip", self.flip), ("cutmix", self.cutmix.0 > 0.0)]
        {
            ensure_key!(key, !is_used || example_rank == 3, "needs an input.shape of [height, width, channels]");
        }
        ensure_key!(
            "crop_scale",
            self.crop_scale.is_none_or(|[low, high]| 0.0 < low.0 && low.0 <= high.0),
            "must be above 0 and in order"
        );
        Ok(())
    }
}
