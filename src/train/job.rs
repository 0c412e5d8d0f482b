//! Everything that decides a run's result.

use super::fingerprint::Fingerprint;
use crate::config::{At, ensure_key};
use crate::data::{Conventions, Dataset, Pipeline};
use crate::manifest::{Emit, Manifest};
use crate::memory::ensure_room;
use crate::model::{Model, Preprocessing};
use crate::program::{Options, Program};
use crate::signature::Role;
use crate::weights::{Card, Pretrained};
use anyhow::{Context, Result, ensure};

/// A batch is held as examples, as one array, and as the device's copy of that.
const COPIES_OF_A_BATCH: u64 = 3;
/// In a run of format 1, LAMB applies its trust ratio at a weight decay of 0 too. This decay
/// turns the ratio on, and is too small to change a bit of any update.
const NEGLIGIBLE_DECAY: f64 = 1e-25;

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
            let options = Options { emit, batch, ..Options::default() };
            program(&model, data.conventions, options).map(|program| program.manifest)
        };
        if tiles > 1 {
            build(Emit::Accumulate)?;
        }
        let manifest = build(Emit::Train)?;
        let inherited = pretrained.as_ref().and_then(|pretrained| pretrained.card.preprocessing.as_ref());
        let pipeline = pipeline_for(&model, inherited, data.conventions)?;
        let per_example = manifest.inputs.iter().filter(|slot| slot.role.is_per_example());
        let batch_bytes: u64 = per_example.map(|slot| size_of::<f32>() as u64 * slot.elements() as u64).sum();
        ensure_room(batch_bytes.saturating_mul(COPIES_OF_A_BATCH), "loading a batch")?;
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
        let outputs = job.check(&job.data)?;
        if job.data.conventions != Conventions::Format1 {
            job.check_purpose(outputs)?;
        }
        Ok(job)
    }

    /// Fails unless `data` suits the model. Returns how many outputs that has for each example.
    pub(super) fn check(&self, data: &Dataset) -> Result<usize> {
        check_data(&self.model, &self.pipeline, data)
    }

    /// Refuses a job that would run, and learn something other than what was meant.
    fn check_purpose(&self, outputs: usize) -> Result<()> {
        let check_recipe = || {
            ensure_key!(
                "example_weights",
                !self.model.file.train.example_weights,
                "is for a host of your own; this command has no weights to give, so remove it"
            );
            Ok(())
        };
        check_recipe().at("train").map_err(|error| self.model.locate(error))?;
        let (Some(classes), path) = (&self.data.classes, self.data.path.display()) else { return Ok(()) };
        ensure!(
            classes.len() > 1,
            "{path} has one class, {:?}; pass the folder that has a subfolder for each class",
            classes[0]
        );
        ensure!(
            classes.len() == outputs,
            "{path} has {0} classes, but the model has {outputs} outputs; give its last layer {0} (num_classes or out)",
            classes.len()
        );
        Ok(())
    }

    /// The value of a hyperparameter at a step, if the host sets it.
    pub(super) fn hyper(&self, name: &str, step: u64) -> Option<f64> {
        let keeps_trust_ratio =
            self.data.conventions == Conventions::Format1 && self.model.file.train.optimizer.is_lamb_without_decay();
        match name {
            "lr" => Some(self.learning_rate(step)),
            "weight_decay" if keeps_trust_ratio => Some(NEGLIGIBLE_DECAY),
            _ => None,
        }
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
            conventions: self.data.conventions,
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

pub(super) fn program(model: &Model, conventions: Conventions, options: Options) -> Result<Program> {
    match conventions {
        Conventions::Format1 => Program::build_as_stored(model, options),
        Conventions::Timm => Program::build(model, options),
    }
}

pub(super) fn pipeline_for(
    model: &Model,
    inherited: Option<&Preprocessing>,
    conventions: Conventions,
) -> Result<Pipeline> {
    let input = &model.file.input;
    let preprocessing = Preprocessing::resolve(input, inherited).at("input").map_err(|error| model.locate(error))?;
    Ok(Pipeline { shape: input.shape.iter().map(|size| size.0).collect(), preprocessing, conventions })
}

/// Returns how many outputs the model has for each example.
pub(super) fn check_data(model: &Model, pipeline: &Pipeline, data: &Dataset) -> Result<usize> {
    let eval = Program::build(model, Options { emit: Emit::Eval, batch: Some(1), ..Options::default() })?;
    let logits =
        eval.manifest.outputs.iter().find(|slot| slot.role == Role::Logits).context("the model has no output")?;
    data.check_labels(logits.elements(), model.file.train.loss.has_dense_targets())?;
    pipeline.prepare(data.picture(0)?, None).map(|_| logits.elements()).with_context(|| data.path.display().to_string())
}
