//! One step of a run on the devices.

use super::Job;
use super::feed::Batch;
use super::job::program;
use super::log::Record;
use crate::manifest::Emit;
use crate::model::Model;
use crate::optim::LossScale;
use crate::program::{Options, Program};
use crate::runtime::{Metrics, Module, Priority, Running, Runtime, Store};
use crate::signature::{Role, Slot, StateKind};
use crate::tensors::{HostArray, Tensors};
use anyhow::{Context, Result};
use std::sync::mpsc::Receiver;

/// The compiled modules and the values that they work on.
pub struct Stepper {
    /// Makes images of pixels, if the data has those.
    normalize: Option<Module>,
    /// The whole step, or with `apply` one tile of it.
    pub tile: Module,
    apply: Option<Module>,
    pub store: Store,
    /// The operands that a checkpoint holds.
    kept: Vec<Slot>,
    counts_hits: bool,
}

/// A step that the devices may still be working on.
pub struct Launched {
    step: u64,
    counts_hits: bool,
    calls: Vec<Running>,
    metrics: Vec<Metrics>,
}

impl Launched {
    fn wait(&mut self) -> Result<()> {
        self.calls.drain(..).try_for_each(|mut call| call.wait())
    }

    /// Waits for the step.
    pub fn record(mut self, job: &Job) -> Result<Record> {
        self.wait()?;
        let total = |name: &str| -> Result<Option<f64>> {
            let each = self.metrics.iter().filter_map(|metrics| metrics.get(name).transpose());
            Ok(each.collect::<Result<Vec<f64>>>()?.into_iter().reduce(|sum, more| sum + more))
        };
        let correct = if self.counts_hits { total("correct")? } else { None };
        Ok(Record {
            step: self.step,
            loss: total("loss")?.context("the step has no loss")?,
            accuracy: correct.map(|correct| correct / job.examples_per_step() as f64),
            lr: job.learning_rate(self.step - 1),
            grad_norm: total("grad_norm")?.context("the step has no gradient norm")?,
            loss_scale: total(LossScale::NAME)?,
            seconds: 0.0,
            validation: None,
        })
    }
}

impl Stepper {
    pub fn compile(job: &Job, model: &Model, runtime: &Runtime, options: Options) -> Result<Self> {
        let load = |emit| {
            runtime.load(&program(model, job.data.conventions, Options { emit, ..options })?, Priority::Throughput)
        };
        let tile = load(if job.tiles > 1 { Emit::Accumulate } else { Emit::Train })?;
        let load_normalize = || {
            let program = Program::normalizing(&tile.manifest.inputs[0], &job.pipeline.affine(), options)?;
            runtime.load(&program, Priority::QuickStart)
        };
        Ok(Self {
            normalize: job.data.holds_pixels().then(load_normalize).transpose()?,
            apply: (job.tiles > 1).then(|| load(Emit::Apply)).transpose()?,
            tile,
            store: runtime.store(options.devices),
            kept: Vec::new(),
            counts_hits: !job.data.is_multi_label(),
        })
    }

    /// Puts a checkpoint on the devices.
    pub fn restore(&mut self, mut state: Tensors) -> Result<()> {
        let mut placed = rustc_hash::FxHashSet::default();
        let slots =
            [Some(&self.tile), self.apply.as_ref()].into_iter().flatten().flat_map(|module| &module.manifest.inputs);
        for slot in slots.filter(|slot| !slot.role.is_per_example() && placed.insert(slot.key())) {
            let is_kept = slot.role != Role::Hyper && slot.state != Some(StateKind::Accumulator);
            let array = match slot.fill {
                Some(fill) if !is_kept => HostArray::filled(slot, fill)?,
                _ => state.swap_remove(&slot.key()).with_context(|| format!("{} is missing", slot.key()))?,
            };
            self.store.put(slot, &array)?;
            self.kept.extend(is_kept.then(|| slot.clone()));
        }
        Ok(())
    }

    fn download(&self, is_wanted: impl Fn(&Slot) -> bool) -> Result<Tensors> {
        let wanted = self.kept.iter().filter(|slot| is_wanted(slot));
        wanted.map(|slot| Ok((slot.key(), self.store.get(slot.role, &slot.name)?))).collect()
    }

    pub fn snapshot(&self) -> Result<Tensors> {
        self.download(|_| true)
    }

    /// Queues a step. The inner error is a fault in the data. A snapshot after it is that of the last whole step.
    pub fn launch(&mut self, job: &Job, step: u64, tiles: &Receiver<Result<Batch>>) -> Result<Result<Launched>> {
        // Of what a checkpoint holds, tiles change only the running statistics before `apply`.
        let tracks = job.tiles > 1 && self.tile.manifest.outputs.iter().any(|slot| slot.role == Role::Buffer);
        let statistics = self.download(|slot| tracks && slot.role == Role::Buffer)?;
        let mut launched = Launched { step, counts_hits: self.counts_hits, calls: Vec::new(), metrics: Vec::new() };
        for tile in 0..job.tiles {
            let batch = match tiles.recv()? {
                Ok(batch) => batch,
                Err(bad_data) => return self.store.put_all(&self.tile.manifest, &statistics).map(|()| Err(bad_data)),
            };
            let mut calls = Vec::new();
            if let Some((normalize, pixels)) = self.normalize.as_ref().zip(batch.pixels) {
                self.store.put_bytes(&normalize.manifest.inputs[0], &pixels)?;
                calls.push(normalize.launch(&mut self.store)?);
            }
            for module in [&self.tile].into_iter().chain(self.apply.as_ref().filter(|_| tile + 1 == job.tiles)) {
                self.store.put_all(&module.manifest, &batch.operands)?;
                calls.push(module.launch(&mut self.store)?);
                launched.metrics.push(self.store.take_metrics());
            }
            // One tile in the queue keeps the devices busy, and more would only take their memory.
            launched.wait()?;
            launched.calls = calls;
        }
        Ok(Ok(launched))
    }
}
