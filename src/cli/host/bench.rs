//! `bench`: the bare executable's compile time, step time and memory.

use super::flags::{Hardware, program};
use crate::cli::files::print_json;
use crate::cli::flags::Selection;
use anyhow::Result;
use shlo_render::weights::{HostArray, initial_value, mask};
use shlo_render::{Init, Options, Role, Slot};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

#[derive(clap::Args)]
pub struct Bench {
    /// The model file
    model: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// How many steps to time, after one that is not
    #[arg(long, value_name = "N", default_value = "10")]
    steps: NonZeroUsize,
    #[command(flatten)]
    hardware: Hardware,
}

fn synthetic(slot: &Slot) -> Result<HostArray> {
    match slot.role {
        Role::Input => initial_value(&Slot { init: Some(Init::Normal(1.0)), ..slot.clone() }, 0),
        Role::Label => HostArray::filled(slot, 0.0),
        Role::ExampleWeight => HostArray::filled(slot, 1.0 / slot.elements() as f64),
        Role::DropPath | Role::Dropout => mask(slot, 0, 0, 0),
        _ => initial_value(slot, 0),
    }
}

impl Bench {
    pub fn run(self) -> Result<()> {
        let options = self.selection.options();
        let runtime = self.hardware.open(options.devices)?;
        let target = self.selection.target.unwrap_or(runtime.target());
        let program = program(&self.model, Options { target, ..options })?;
        let (text, began) = (program.text()?, Instant::now());
        let module = runtime.compile(&text, program.manifest)?;
        let compile_seconds = began.elapsed().as_secs_f64();

        let mut store = runtime.store(options.devices);
        module.manifest.inputs.iter().try_for_each(|slot| store.put(slot, &synthetic(slot)?))?;
        let timed = |_| {
            let began = Instant::now();
            module.run(&mut store).map(|()| began.elapsed().as_secs_f64())
        };
        let mut seconds = (0..=self.steps.get()).map(timed).collect::<Result<Vec<_>>>()?.split_off(1);
        seconds.sort_by(f64::total_cmp);
        print_json(&serde_json::json!({
            "platform": runtime.platform(),
            "target": target,
            "compile_seconds": compile_seconds,
            "step_seconds": { "median": seconds[seconds.len() / 2], "min": seconds[0], "max": seconds[seconds.len() - 1] },
            "memory": module.memory().ok(),
        }))
    }
}
