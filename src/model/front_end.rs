//! The model file as a front end: from its layers to a [`Network`], and from there to a [`Program`].

use super::{Model, Preprocessing, Ramp};
use crate::config::{At, MAX_SIZE};
use crate::ir::{BATCH, Graph, Type};
use crate::layers::{Definitions, Net, forward_all};
use crate::manifest::Emit;
use crate::nn::{Mode, Network};
use crate::program::{Options, Program, Recipe, Refusal};
use anyhow::{Error, Result, ensure};

impl Model {
    /// The network for training or for inference, with its recipe. `batch` replaces the file's batch size.
    pub fn network(&self, training: bool, batch: Option<usize>) -> Result<(Network, Recipe)> {
        if batch == Some(BATCH) {
            ensure!(!training, "a dynamic batch is for --emit eval on one device");
            // A fault in the model is easier to read with lengths that are numbers.
            self.network(training, Some(1))?;
        } else {
            ensure!(
                batch.is_none_or(|batch| (1..=MAX_SIZE).contains(&batch)),
                "the batch must be from 1 to {MAX_SIZE}"
            );
        }
        let build = || {
            let network = self.layers_as_network(training, batch)?;
            let recipe = self.file.train.resolve(&network).at("train")?;
            Ok((network, recipe))
        };
        build().map_err(|error| self.locate(error))
    }

    fn layers_as_network(&self, training: bool, batch: Option<usize>) -> Result<Network> {
        let (file, graph) = (&self.file, Graph::new());
        let shape = file.input.batch_shape(batch).at("input")?;
        Preprocessing::check(&file.input).at("input")?;
        let is_ramp_exclusive = matches!(file.drop_path.ramp, Ramp::Exclusive);
        let mode = Mode { training, drop_path_rate: file.drop_path.rate.0, is_ramp_exclusive };
        let fixes_statistics = |name: &str| file.train.freeze_statistics && file.train.freeze.matches(name);
        let mut net = Net::for_front_end(&graph, mode, Definitions::new(&file.functions, &file.blocks));
        net.fixes_statistics = &fixes_statistics;
        let images = net.input("images", Type::f32(&shape)).at("shape").at("input")?;
        let logits = forward_all(&file.layers, &mut net, images)?;
        net.finish(&[("logits", logits)]).at("layers")
    }

    /// The program that `make` makes of the network that `options` call for.
    fn program(&self, options: Options, make: impl FnOnce(&Network, Recipe) -> Result<Program>) -> Result<Program> {
        let (network, recipe) = self.network(options.emit != Emit::Eval, options.batch)?;
        let mut program = make(&network, recipe).or_else(under_its_key).map_err(|error| self.locate(error))?;
        program.manifest.name.clone_from(&self.file.name);
        Ok(program)
    }
}

/// Puts a refusal under the key that the user would change.
fn under_its_key(error: Error) -> Result<Program> {
    let keys: &[&str] = match error.downcast_ref() {
        Some(Refusal::NoParameters) => &["layers"],
        Some(Refusal::AllFrozen) => &["train", "freeze"],
        Some(Refusal::CoupledExamples(_)) => &["train", "per_tile_statistics"],
        Some(Refusal::LoneValue(_)) => &["input"],
        Some(Refusal::NoLogits(_)) => &["train", "loss"],
        None => &[],
    };
    let mut result = Err(error);
    for &key in keys.iter().rev() {
        result = result.at(key);
    }
    result
}

impl Program {
    /// The function of `model` that `options` name.
    pub fn build(model: &Model, options: Options) -> Result<Self> {
        model.program(options, |network, recipe| Self::of_network(network, &recipe, options))
    }

    /// The layer at `path`, forward and backward. It takes the layer's input, its parameters and
    /// masks, and a `cotangent` for its output; it returns the output and each gradient.
    pub fn of_block(model: &Model, path: &str, options: Options) -> Result<Self> {
        let options = Options { emit: Emit::Forward, ..options };
        model.program(options, |network, recipe| {
            // What is refused for the whole network is refused for a part of it.
            Self::of_network(network, &recipe, options)?;
            Self::of_layer(network, &recipe, path, options)
        })
    }

    /// As `build`, for a stored run that may have begun with a BatchNorm on one value.
    pub(crate) fn build_as_stored(model: &Model, options: Options) -> Result<Self> {
        model.program(options, |network, recipe| {
            Self::of_network(network, &Recipe { allows_lone_values: true, ..recipe }, options)
        })
    }

    /// `eval` followed by the weighted loss.
    pub(crate) fn scoring(model: &Model, options: Options) -> Result<Self> {
        let options = Options { emit: Emit::Eval, ..options };
        model.program(options, |network, recipe| Self::scoring_network(network, &recipe, options))
    }
}
