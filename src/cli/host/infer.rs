//! `predict` and `evaluate`.

use super::flags::{Classes, Hardware};
use crate::cli::files::{self, print, print_json, printable};
use anyhow::{Context, Result};
use shlo_render::data::{Dataset, Split};
use shlo_render::train::{Classifier, Progress, StoredRun};
use shlo_render::weights::Pretrained;
use std::path::PathBuf;

#[derive(clap::Args)]
struct Trained {
    /// A run's folder, a safetensors file, or a Hugging Face name such as timm/convnext_tiny.fb_in1k
    weights: PathBuf,
    /// The model file [default: the one that the weights came with]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    hardware: Hardware,
}

impl Trained {
    fn classifier(&self) -> Result<(Classifier, Option<Progress>)> {
        let weights = Pretrained::open(&self.weights)?;
        let unfinished = StoredRun::unfinished(&weights)?;
        let source = self.weights.display();
        let model = match &self.model {
            Some(path) => files::read_model(path)?,
            None => weights.model()?.with_context(|| format!("{source} comes with no model; pass --model"))?,
        };
        Ok((Classifier { model, weights, runtime: self.hardware.open(1)? }, unfinished))
    }
}

/// A result as JSON, which says so if the weights are not a run's last.
#[derive(serde::Serialize)]
struct Report<T> {
    #[serde(flatten)]
    result: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    unfinished: Option<Progress>,
}

fn caveat(unfinished: Option<Progress>) -> String {
    unfinished.map_or(String::new(), |progress| format!("{progress}\n"))
}

#[derive(clap::Args)]
pub struct Predict {
    #[command(flatten)]
    trained: Trained,
    /// Image files
    #[arg(required = true)]
    images: Vec<PathBuf>,
    /// How many classes to name for each image
    #[arg(long, value_name = "K", default_value_t = 5)]
    top: usize,
}

impl Predict {
    pub fn run(self) -> Result<()> {
        let (classifier, unfinished) = self.trained.classifier()?;
        let predictions = classifier.predict(&self.images, self.top)?;
        if !self.trained.json {
            print(caveat(unfinished).as_bytes())?;
        }
        for (image, classes) in self.images.iter().zip(predictions) {
            if self.trained.json {
                let result = serde_json::json!({ "image": image.to_string_lossy(), "classes": classes });
                print_json(&Report { result, unfinished })?;
            } else {
                let lines: String = classes
                    .iter()
                    .map(|each| format!("  {:6.2}%  {}\n", 100.0 * each.probability, printable(&each.class)))
                    .collect();
                print(format!("{}\n{lines}", printable(&image.to_string_lossy())).as_bytes())?;
            }
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Evaluate {
    #[command(flatten)]
    trained: Trained,
    /// As for train; of a training and a held-out set, the held-out one is taken
    #[arg(long, value_name = "PATH")]
    data: PathBuf,
    /// Replace the model file's batch size
    #[arg(long, value_name = "N")]
    batch: Option<usize>,
    #[command(flatten)]
    classes: Classes,
}

impl Evaluate {
    pub fn run(self) -> Result<()> {
        let data = Dataset::open(&self.data, Split::HeldOut)?;
        let (mut classifier, unfinished) = self.trained.classifier()?;
        classifier.weights.class_order = self.classes.class_order;
        let result = classifier.evaluate(data, self.batch)?;
        if self.trained.json {
            print_json(&Report { result, unfinished })
        } else {
            print(format!("{}{result}\n", caveat(unfinished)).as_bytes())
        }
    }
}
