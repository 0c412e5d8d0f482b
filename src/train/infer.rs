//! Evaluation and prediction.

use super::feed::{Example, batch_operands, dense_width};
use super::job::{check_data, pipeline_for};
use super::log::nan_if_null;
use crate::data::{ClassOrder, Dataset, Pipeline, decode};
use crate::manifest::Emit;
use crate::model::Model;
use crate::program::{Options, Program};
use crate::runtime::{Module, Priority, Runtime, Store};
use crate::signature::Role;
use crate::weights::Pretrained;
use anyhow::{Result, ensure};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::path::PathBuf;

/// WordNet's words for the ImageNet-1k classes, in timm's order.
const IMAGENET_CLASSES: &str = include_str!("imagenet_classes.txt");
/// A model file's batch may be far larger than prediction has any use for.
const LARGEST_PREDICTION_BATCH: usize = 16;

/// Means over every example of a set.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Score {
    /// How many examples there are.
    pub examples: usize,
    /// The recipe's loss, with its smoothing.
    #[serde(deserialize_with = "nan_if_null")]
    pub loss: f64,
    /// From 0 to 1. Data with several labels to an example has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<f64>,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(accuracy) = self.accuracy {
            write!(f, "accuracy {:.2}%, ", 100.0 * accuracy)?;
        }
        write!(f, "loss {:.4} on {} examples", self.loss, self.examples)
    }
}

/// Runs a module from `Program::scoring` over `data`, with the weights that `store` holds.
pub(super) fn score(module: &Module, store: &mut Store, pipeline: &Pipeline, data: &Dataset) -> Result<Score> {
    let manifest = &module.manifest;
    let (rows, width) = (manifest.inputs[0].shape[0], dense_width(manifest));
    let (mut loss, mut correct) = (0.0, (!data.is_multi_label()).then_some(0.0));
    for start in (0..data.len()).step_by(rows) {
        let example = |index| {
            Ok(Example { image: pipeline.prepare(data.picture(index)?, None)?, label: data.label(index, width) })
        };
        let examples: Vec<Example> =
            (start..data.len().min(start + rows)).into_par_iter().map(example).collect::<Result<_>>()?;
        store.put_all(manifest, &batch_operands(manifest, Some(pipeline), &examples, rows, 1.0)?)?;
        module.run(store)?;
        loss += store.metric("loss")?;
        correct = correct.zip(store.metric("correct").ok()).map(|(sum, more)| sum + more);
    }
    let examples = data.len();
    Ok(Score { examples, loss: loss / examples as f64, accuracy: correct.map(|correct| correct / examples as f64) })
}

/// One class that an image may be of.
#[derive(Clone, Debug, Serialize)]
pub struct Prediction {
    /// The class's number.
    pub index: usize,
    /// Its name, or else its number as text.
    pub class: String,
    /// From 0 to 1.
    pub probability: f64,
}

/// A model with trained weights.
pub struct Classifier {
    /// The network.
    pub model: Model,
    /// What it has learnt.
    pub weights: Pretrained,
    /// Where it runs.
    pub runtime: Runtime,
}

impl Classifier {
    fn load(&self, program: &Program, priority: Priority) -> Result<(Module, Store)> {
        self.weights.ensure_architecture(&self.model)?;
        let fitted = self.weights.fit(&program.manifest, None)?;
        let mut store = self.runtime.store(1);
        program.manifest.weights().try_for_each(|slot| store.put(slot, &fitted[&slot.name]))?;
        Ok((self.runtime.load(program, priority)?, store))
    }

    /// The weights' own preprocessing, unless the model file says otherwise.
    fn pipeline(&self, of_pixels: bool) -> Result<Pipeline> {
        let (card, input) = (&self.weights.card, &self.model.file.input);
        ensure!(
            !of_pixels || card.preprocessing.is_some() || (input.mean.is_some() && input.std.is_some()),
            "the weights do not say how their images were normalized; give input.mean and input.std in the model file"
        );
        pipeline_for(&self.model, card.preprocessing.as_ref(), card.conventions)
    }

    /// Scores every example. `batch` replaces the model file's.
    pub fn evaluate(&self, mut data: Dataset, batch: Option<usize>) -> Result<Score> {
        self.model.ensure_head_for_loss()?;
        let (pipeline, card) = (self.pipeline(data.holds_pixels())?, &self.weights.card);
        if let Some(classes) = &card.classes {
            data.align_classes(classes)?;
        }
        let outputs = check_data(&self.model, &pipeline, &data)?;
        if let (None, Some(folders)) = (&card.classes, &data.classes) {
            let count = folders.len();
            ensure!(
                count == outputs,
                "the weights do not name their {outputs} classes, so {count} class folders cannot be matched to them"
            );
            data.align_classes(&ClassOrder::unnamed_classes(self.weights.class_order, folders)?)?;
        }
        let options = Options { target: self.runtime.target(), batch, ..Options::default() };
        let (module, mut store) = self.load(&Program::scoring(&self.model, options)?, Priority::Throughput)?;
        score(&module, &mut store, &pipeline, &data)
    }

    /// The `top` likeliest classes of each image file.
    pub fn predict(&self, files: &[PathBuf], top: usize) -> Result<Vec<Vec<Prediction>>> {
        self.model.ensure_head()?;
        let (pipeline, rows) = (self.pipeline(true)?, files.len().clamp(1, LARGEST_PREDICTION_BATCH));
        let options =
            Options { emit: Emit::Eval, target: self.runtime.target(), batch: Some(rows), ..Options::default() };
        let priority = if files.len() == rows { Priority::QuickStart } else { Priority::Throughput };
        let (module, mut store) = self.load(&Program::build(&self.model, options)?, priority)?;
        let mut predictions = Vec::new();
        for files in files.chunks(rows) {
            let example =
                |file: &PathBuf| Ok(Example { image: pipeline.prepare(decode(file)?, None)?, label: Vec::new() });
            let examples: Vec<Example> = files.par_iter().map(example).collect::<Result<_>>()?;
            store
                .put_all(&module.manifest, &batch_operands(&module.manifest, Some(&pipeline), &examples, rows, 1.0)?)?;
            module.run(&mut store)?;
            let logits: Vec<f64> = store.get(Role::Logits, "logits")?.numbers().collect();
            predictions.extend(logits.chunks(logits.len() / rows).take(files.len()).map(|row| self.ranked(row, top)));
        }
        Ok(predictions)
    }

    fn ranked(&self, logits: &[f64], top: usize) -> Vec<Prediction> {
        let mut order: Vec<usize> = (0..logits.len()).collect();
        order.sort_by(|&a, &b| logits[b].total_cmp(&logits[a]));
        let weight = |index: usize| (logits[index] - logits[order[0]]).exp();
        let total: f64 = order.iter().map(|&index| weight(index)).sum();
        let are_independent = self.model.file.train.loss.is_binary();
        let probability =
            |index: usize| if are_independent { 1.0 / (1.0 + (-logits[index]).exp()) } else { weight(index) / total };
        let prediction = |&index: &usize| Prediction {
            index,
            class: self.class_name(index, logits.len()),
            probability: probability(index),
        };
        order.iter().take(top).map(prediction).collect()
    }

    /// As timm does, this takes published weights with 1000 unnamed classes for ImageNet's.
    fn class_name(&self, index: usize, count: usize) -> String {
        let card = &self.weights.card;
        let is_imagenet =
            card.model.is_none() && self.weights.timm_config.is_some() && count == IMAGENET_CLASSES.lines().count();
        let name = match &card.classes {
            Some(names) => names.get(index).map(String::as_str),
            None => IMAGENET_CLASSES.lines().nth(index).filter(|_| is_imagenet),
        };
        name.map_or_else(|| index.to_string(), str::to_owned)
    }
}
