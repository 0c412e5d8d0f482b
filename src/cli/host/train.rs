//! `train`, and the two commands through which another host shares its runs.

use super::flags::{Classes, Hardware};
use crate::cli::files::{self, print};
use crate::cli::flags::Devices;
use anyhow::{Context, Result, ensure};
use shlo_render::ModelError;
use shlo_render::data::{Conventions, Dataset, Split};
use shlo_render::train::{Job, RunFolder, StoredRun, Trainer};
use shlo_render::weights::Pretrained;
use std::io::{Read, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

/// What a shell reports for a process that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;

/// The flags that decide a run's result.
#[derive(clap::Args)]
struct JobFlags {
    /// The model file
    model: PathBuf,
    /// A folder with a subfolder of images per class, a folder of IDX files, or a safetensors file
    #[arg(long, value_name = "PATH")]
    data: PathBuf,
    /// The length of the whole run
    #[arg(long, value_name = "N")]
    steps: u64,
    /// Start from a safetensors file, a run's folder or a Hugging Face name [default: the model file's weights]
    #[arg(long, value_name = "SOURCE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    classes: Classes,
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Replace the model file's batch size
    #[arg(long, value_name = "N")]
    batch: Option<usize>,
}

impl JobFlags {
    /// With a `stored` run, the data is read as that run reads it.
    fn job(&self, stored: Option<&StoredRun>) -> Result<Job> {
        let model = files::read_model(&self.model)?;
        let data = stored.map_or_else(|| Dataset::open(&self.data, Split::Train), |run| run.open_data(&self.data))?;
        let mut pretrained = Pretrained::for_model(&model, self.weights.as_deref())?;
        match (&mut pretrained, stored) {
            (Some(weights), Some(run)) => run.impose_preprocessing(weights),
            (Some(weights), None) => weights.class_order = self.classes.class_order,
            (None, _) => {}
        }
        let job = Job::new(model, data, pretrained, self.steps, self.seed, self.batch);
        job.map_err(|error| if error.is::<ModelError>() { error.context(files::shown(&self.model)) } else { error })
    }
}

#[derive(clap::Args)]
pub struct Train {
    #[command(flatten)]
    job: JobFlags,
    /// The run's folder. An unfinished run there goes on from its last checkpoint
    #[arg(long, value_name = "RUN_DIR")]
    out: PathBuf,
    /// Checkpoint and exit once K of the run's steps are done
    #[arg(long, value_name = "K")]
    stop_after: Option<u64>,
    /// Steps between checkpoints [default: five minutes' worth]
    #[arg(long, value_name = "N")]
    checkpoint_every: Option<NonZeroU64>,
    /// Held-out data [default: the val or test set within --data, if it has one]
    #[arg(long, value_name = "PATH")]
    validation: Option<PathBuf>,
    /// Steps between validations [default: an epoch, but at most 20 times]
    #[arg(long, value_name = "N")]
    validate_every: Option<NonZeroU64>,
    /// Go on with a run whose examples have been changed, added or removed
    #[arg(long)]
    accept_changed_data: bool,
    #[command(flatten)]
    devices: Devices,
    #[command(flatten)]
    hardware: Hardware,
}

impl Train {
    pub fn run(self) -> Result<ExitCode> {
        static INTERRUPT: AtomicBool = AtomicBool::new(false);
        let stored = StoredRun::read(&self.out)?;
        let job = self.job.job(stored.as_ref())?;
        let conventions = stored.map(|run| run.conventions()).unwrap_or_default();
        let validation = match &self.validation {
            Some(path) => Some(conventions.open(path, Split::HeldOut)?),
            None => conventions.open_split(&self.job.data, Split::HeldOut)?,
        };
        ctrlc::set_handler(|| {
            if INTERRUPT.swap(true, Ordering::Relaxed) {
                std::process::exit(INTERRUPTED.into());
            }
            let _ = writeln!(std::io::stderr(), "stopping at the next checkpoint; interrupt again to stop now");
        })?;
        let trainer = Trainer {
            gpu: self.hardware.gpu(),
            plugin: self.hardware.plugin.plugin,
            devices: self.devices.count(),
            shard_state: self.devices.shard_state,
            stop_after: self.stop_after,
            checkpoint_every: self.checkpoint_every,
            validation,
            validate_every: self.validate_every,
            accept_changed_data: self.accept_changed_data,
            interrupt: &INTERRUPT,
        };
        let outcome = trainer.run(&job, &self.out)?;
        let state = match (outcome.step == self.job.steps, outcome.steps_taken) {
            (true, 0) => "was already finished",
            (true, _) => "is finished",
            (false, _) => "goes on from here with the same command",
        };
        let score = outcome.validation.map_or(String::new(), |score| format!("; last validation: {score}"));
        print(
            format!("step {} of {}: the run in {} {state}{score}\n", outcome.step, self.job.steps, self.out.display())
                .as_bytes(),
        )?;
        let was_cut_short = INTERRUPT.load(Ordering::Relaxed) && outcome.step < self.job.steps;
        Ok(if was_cut_short { INTERRUPTED.into() } else { ExitCode::SUCCESS })
    }
}

#[derive(clap::Args)]
pub struct Feed {
    #[command(flatten)]
    job: JobFlags,
    /// The folder of the run to feed, which says how it reads its data
    #[arg(long, value_name = "RUN_DIR")]
    run: Option<PathBuf>,
    /// How many steps are already done
    #[arg(long, value_name = "K", default_value_t = 0)]
    from: u64,
    /// Which share of each batch to give, from 0
    #[arg(long, value_name = "I", default_value_t = 0)]
    shard: usize,
    /// How many equal shares a batch has
    #[arg(long, value_name = "N", default_value_t = 1)]
    shards: usize,
}

impl Feed {
    fn stored_run(&self) -> Result<Option<StoredRun>> {
        if let Some(folder) = &self.run {
            return StoredRun::read(folder)?.with_context(|| format!("{} holds no run", folder.display())).map(Some);
        }
        let classes = |conventions: Conventions| conventions.open(&self.job.data, Split::Train).ok()?.classes;
        ensure!(
            self.from == 0 || !self.job.data.is_dir() || classes(Conventions::Format1) == classes(Conventions::Timm),
            "how the classes of {} are numbered depends on the run that is going on; pass its folder with --run",
            self.job.data.display()
        );
        Ok(None)
    }

    pub fn run(self) -> Result<()> {
        for frame in self.job.job(self.stored_run()?.as_ref())?.shard_stream(self.from, self.shard, self.shards)? {
            let frame = frame?;
            if !files::offer(&[&(frame.len() as u64).to_le_bytes()[..], &frame].concat())? {
                break;
            }
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Checkpoint {
    /// The run's folder
    run: PathBuf,
}

impl Checkpoint {
    pub fn run(self) -> Result<()> {
        let mut bytes = Vec::new();
        std::io::stdin().read_to_end(&mut bytes).context("cannot read standard input")?;
        RunFolder::open(&self.run)?.receive(bytes)
    }
}
