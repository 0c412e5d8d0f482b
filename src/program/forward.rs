//! Builds and seals a model's forward.

use crate::config::{At, ensure_key};
use crate::ir::{Graph, Tensor, Type};
use crate::layers::forward_all;
use crate::manifest::Role;
use crate::model::{ModelFile, Preprocessing};
use crate::nn::{Mode, Net};
use anyhow::Result;
use rustc_hash::FxHashSet;

/// A finished forward. A step can read it and append to its graph, but not change it.
pub struct Forward<'g> {
    net: Net<'g>,
    logits: Tensor<'g>,
}

impl<'g> Forward<'g> {
    pub fn build(graph: &'g Graph, file: &'g ModelFile, training: bool, batch: Option<usize>) -> Result<Self> {
        let mut net = Net::new(graph, Mode { training, drop_path: file.drop_path.rate.0 > 0.0 }, file);
        let shape = file.input.batch_shape(batch).at("input")?;
        Preprocessing::check(&file.input).at("input")?;
        let images = net.signature.input(graph, Role::Input, "images", Type::f32(&shape), |_| {});
        graph.check().at("shape").at("input")?;
        let logits = forward_all(&file.layers, &mut net, images)?;
        graph.seal();

        let mut names = FxHashSet::default();
        for (slot, _) in &mut net.signature.inputs {
            slot.keep = slot.block.map(|block| file.drop_path.keep(block, net.blocks)).or(slot.keep);
            ensure_key!(
                "layers",
                names.insert((slot.role, slot.name.clone())),
                "two layers declare the {} {:?}",
                slot.role,
                slot.name
            );
        }
        check_recipe(&net, file).at("train")?;
        Ok(Self { net, logits })
    }

    /// A lone value is its own mean, so the norm's output is its bias and nothing before it can learn.
    pub fn check_statistics(&self) -> Result<()> {
        let norm = self.net.norm_of_one_value.as_deref();
        ensure_key!(
            "input",
            norm.is_none(),
            "the BatchNorm {:?} would train on one value per channel; use a batch of 2 or more, or --emit eval for inference",
            norm.unwrap_or_default()
        );
        Ok(())
    }

    pub fn logits(&self) -> Tensor<'g> {
        self.logits
    }

    pub fn layers(&self) -> &[String] {
        &self.net.layers
    }

    pub fn into_net(self) -> Net<'g> {
        self.net
    }
}

impl<'g> Net<'g> {
    /// The training forward of one example, for reports.
    pub fn of_one_example(graph: &'g Graph, file: &'g ModelFile) -> Result<Self> {
        Forward::build(graph, file, true, Some(1)).map(Forward::into_net)
    }
}

/// A faulty recipe is refused whichever function is rendered.
fn check_recipe(net: &Net, file: &ModelFile) -> Result<()> {
    let recipe = &file.train;
    recipe.optimizer.check().at("optimizer")?;
    recipe.schedule.check().at("schedule")?;
    recipe.augment.check(file.input.shape.len(), recipe.loss.has_dense_targets()).at("augment")?;
    recipe.freeze.check("parameter", &net.parameters.keys().map(String::as_str).collect::<Vec<_>>()).at("freeze")?;
    recipe.recompute.check("layer", &net.layers.iter().map(String::as_str).collect::<Vec<_>>()).at("recompute")?;
    let norms = || net.buffers.keys().filter_map(|name| name.strip_suffix("running_mean"));
    let is_fixed = |norm: &str| recipe.fixes_statistics_of(&["weight", "bias"].map(|name| [norm, name].concat()));
    ensure_key!(
        "freeze_statistics",
        !recipe.freeze_statistics || norms().any(is_fixed),
        "no BatchNorm has both its weight and its bias frozen"
    );
    ensure_key!(
        "per_tile_statistics",
        !recipe.per_tile_statistics || !norms().all(is_fixed),
        "no BatchNorm in this model uses batch statistics"
    );
    Ok(())
}
