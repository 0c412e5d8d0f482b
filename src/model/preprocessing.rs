//! The settings by which an image becomes a model's input.

use super::Input;
use crate::config::{Real, ensure_key};
use anyhow::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const IMAGENET_MEAN: [f64; 3] = [0.485, 0.456, 0.406];
const IMAGENET_STD: [f64; 3] = [0.229, 0.224, 0.225];

/// The filter that images are resized with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Interpolation {
    /// Cubic, antialiased.
    #[default]
    Bicubic,
    /// Linear, antialiased.
    Bilinear,
}

/// How an image is fitted to the model's shape before the centre crop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum CropMode {
    /// Keeps its proportions and cuts the longer side.
    #[default]
    Center,
    /// Stretches it.
    Squash,
    /// Keeps its proportions and pads the shorter side with the mean colour.
    Border,
}

impl CropMode {
    fn is_center(&self) -> bool {
        *self == Self::Center
    }
}

/// How pixels become a model's input. The keys are those of timm's `pretrained_cfg`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preprocessing {
    /// Subtracted from each channel of pixels in [0, 1].
    pub mean: Vec<f64>,
    /// Divides each channel after `mean`.
    pub std: Vec<f64>,
    /// The share of each side that the centre crop keeps.
    #[serde(default = "whole")]
    pub crop_pct: f64,
    /// The filter for resizing.
    #[serde(default)]
    pub interpolation: Interpolation,
    /// How an image of other proportions is fitted.
    #[serde(default, skip_serializing_if = "CropMode::is_center")]
    pub crop_mode: CropMode,
}

fn whole() -> f64 {
    1.0
}

impl Preprocessing {
    /// Fails if the model file's own settings are faulty.
    pub(crate) fn check(input: &Input) -> Result<()> {
        let has_settings = input.mean.is_some() || input.std.is_some() || input.crop_pct.is_some();
        if has_settings { Self::resolve(input, None).map(drop) } else { Ok(()) }
    }

    /// Each setting from the model file if it is there, else from `inherited`, else the default.
    pub(crate) fn resolve(input: &Input, inherited: Option<&Self>) -> Result<Self> {
        let channels = input.shape.last().map_or(1, |size| size.0);
        let default = |imagenet: [f64; 3]| if channels == 3 { imagenet.to_vec() } else { vec![0.5; channels] };
        let base = inherited.cloned().unwrap_or_else(|| Self {
            mean: default(IMAGENET_MEAN),
            std: default(IMAGENET_STD),
            crop_pct: 1.0,
            interpolation: Interpolation::default(),
            crop_mode: CropMode::default(),
        });
        let numbers = |given: &Option<Vec<Real>>, base| {
            given.as_ref().map_or(base, |list| list.iter().map(|number| number.0).collect())
        };
        let resolved = Self {
            mean: numbers(&input.mean, base.mean),
            std: numbers(&input.std, base.std),
            crop_pct: input.crop_pct.map_or(base.crop_pct, |share| share.0),
            interpolation: input.interpolation.unwrap_or(base.interpolation),
            crop_mode: input.crop_mode.unwrap_or(base.crop_mode),
        };
        for (key, list) in [("mean", &resolved.mean), ("std", &resolved.std)] {
            ensure_key!(
                key,
                list.len() == channels,
                "has {} entries, but the input has {channels} channels",
                list.len()
            );
        }
        ensure_key!("std", resolved.std.iter().all(|&deviation| deviation > 0.0), "must be above 0");
        ensure_key!("crop_pct", (0.1..=1.0).contains(&resolved.crop_pct), "must be from 0.1 to 1");
        Ok(resolved)
    }
}
