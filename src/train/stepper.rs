//! One step of a run on the devices.

use super::Job;
use super::log::Record;
use crate::manifest::Emit;
use crate::program::Options;
use crate::runtime::{Module, Priority, Runtime, Store};
use crate::signature::{Role, Slot, StateKind};
use crate::tensors::{HostArray, Tensors};
use anyhow::{Context, Result};
use std::sync::mpsc::Receiver;

/// The compiled modules and the values that they work on.
pub struct Stepper {
    /// The whole step, or with `apply` one tile of it.
    pub tile: Module,
    apply: Option<Module>,
    pub store: Store,
    /// The operands that a checkpoint holds.
    kept: Vec<Slot>,
    counts_hits: bool,
}

impl Stepper {
    pub fn compile(job: &Job, runtime: &Runtime, options: Options) -> Result<Self> {
        let load = |emit| runtime.load(&job.program(Options { emit, ..options })?, Priority::Throughput);
        let tile = load(if job.tiles > 1 { Emit::Accumulate } else { Emit::Train })?;
        let has_hits = tile.manifest.outputs.iter().any(|slot| slot.role == Role::Metric && slot.name == "correct");
        Ok(Self {
            tile,
            apply: (job.tiles > 1).then(|| load(Emit::Apply)).transpose()?,
            store: runtime.store(options.devices),
            kept: Vec::new(),
            counts_hits: has_hits && !job.data.is_multi_label(),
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

    /// The inner error is a fault in the data. A snapshot after it is that of the last whole step.
    pub fn step(&mut self, job: &Job, step: u64, tiles: &Receiver<Result<Tensors>>) -> Result<Result<Record>> {
        // Of what a checkpoint holds, tiles change only the running statistics before `apply`.
        let statistics = self.download(|slot| job.tiles > 1 && slot.role == Role::Buffer)?;
        let (mut loss, mut correct) = (0.0, 0.0);
        for tile in 0..job.tiles {
            let operands = match tiles.recv()? {
                Ok(operands) => operands,
                Err(bad_data) => return self.store.put_all(&self.tile.manifest, &statistics).map(|()| Err(bad_data)),
            };
            self.store.put_all(&self.tile.manifest, &operands)?;
            self.tile.run(&mut self.store)?;
            loss += self.store.metric("loss")?;
            correct += if self.counts_hits { self.store.metric("correct")? } else { 0.0 };
            if let Some(apply) = self.apply.as_ref().filter(|_| tile + 1 == job.tiles) {
                self.store.put_all(&apply.manifest, &operands)?;
                apply.run(&mut self.store)?;
            }
        }
        Ok(Ok(Record {
            step,
            loss,
            accuracy: self.counts_hits.then(|| correct / job.examples_per_step() as f64),
            lr: job.learning_rate(step - 1),
            grad_norm: self.store.metric("grad_norm")?,
            seconds: 0.0,
            validation: None,
        }))
    }
}
