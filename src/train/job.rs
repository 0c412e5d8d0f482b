//! Everything that decides a run's result.

use super::checkpoint::Fingerprint;
use crate::data::{Dataset, Pipeline, Preprocessing};
use crate::model::At;
use crate::weights::{Card, Pretrained};
use crate::{Emit, Manifest, Model, Options, Program, Role};
use anyhow::{Context, Result, ensure};

/// A model, its data and a seed. The same job gives the same bits, however often it is stopped.
pub struct Job {
    pub(super) model: Model,
    pub(super) data: Dataset,
    pub(super) pretrained: Option<Pretrained>,
    pub(super) steps: u64,
    pub(super) seed: u64,
    /// The examples in one call of the module; a step takes `tiles` calls.
    pub(super) batch: usize,
    pub(super) tiles: usize,
    pub(super) pipeline: Pipeline,
    /// The train step's signature, which names everything that a checkpoint holds.
    pub(super) manifest: Manifest,
}

impl Job {
    /// `batch` replaces the model file's.
    pub fn new(
        model: Model,
        data: Dataset,
        pretrained: Option<Pretrained>,
        steps: u64,
        seed: u64,
        batch: Option<usize>,
    ) -> Result<Self> {
        ensure!((1..=i32::MAX as u64).contains(&steps), "the steps must be from 1 to {}", i32::MAX);
        let tiles = model.file.train.tiles.map_or(1, |tiles| tiles.0);
        let build = |emit| {
            Program::build(&model, Options { emit, batch, ..Options::default() }).map(|program| program.manifest)
        };
        if tiles > 1 {
            build(Emit::Accumulate)?;
        }
        let manifest = build(Emit::Train)?;
        let inherited = pretrained.as_ref().and_then(|pretrained| pretrained.card.preprocessing.as_ref());
        let pipeline = pipeline_for(&model, inherited)?;
        let job = Self {
            batch: manifest.inputs[0].shape[0],
            tiles,
            model,
            data,
            pretrained,
            steps,
            seed,
            pipeline,
            manifest,
        };
        job.check(&job.data)?;
        Ok(job)
    }

    /// Fails unless `data` suits the model.
    pub(super) fn check(&self, data: &Dataset) -> Result<()> {
        check_data(&self.model, &self.pipeline, data).map(drop)
    }

    pub(super) fn examples_per_step(&self) -> usize {
        self.batch * self.tiles
    }

    pub(super) fn steps_per_epoch(&self) -> f64 {
        self.data.len() as f64 / self.examples_per_step() as f64
    }

    pub(super) fn learning_rate(&self, step: u64) -> f64 {
        let recipe = &self.model.file.train;
        recipe.schedule.learning_rate(recipe.optimizer.lr(), step, self.steps, self.steps_per_epoch())
    }

    pub(super) fn card(&self) -> Card {
        Card {
            model: Some(self.model.to_value()),
            preprocessing: self.data.holds_pixels().then(|| self.pipeline.preprocessing.clone()),
            classes: self.data.classes.clone(),
        }
    }

    pub(super) fn fingerprint(&self) -> Result<Fingerprint> {
        Ok(Fingerprint {
            steps: self.steps,
            seed: self.seed,
            batch: self.batch,
            data: self.data.fingerprint()?,
            weights: self.pretrained.as_ref().map(|pretrained| pretrained.digest.clone()),
            card: self.card(),
        })
    }
}

pub(super) fn pipeline_for(model: &Model, inherited: Option<&Preprocessing>) -> Result<Pipeline> {
    let input = &model.file.input;
    let preprocessing = Preprocessing::resolve(input, inherited).at("input").map_err(|error| model.locate(error))?;
    Ok(Pipeline { shape: input.shape.iter().map(|size| size.0).collect(), preprocessing })
}

/// Returns how many outputs the model has for each example.
pub(super) fn check_data(model: &Model, pipeline: &Pipeline, data: &Dataset) -> Result<usize> {
    let eval = Program::build(model, Options { emit: Emit::Eval, batch: Some(1), ..Options::default() })?;
    let logits =
        eval.manifest.outputs.iter().find(|slot| slot.role == Role::Logits).context("the model has no output")?;
    data.check_labels(logits.elements(), model.file.train.loss.has_dense_targets())?;
    pipeline.prepare(data.picture(0)?, None).map(|_| logits.elements()).with_context(|| data.path.display().to_string())
}
