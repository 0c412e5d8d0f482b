//! The host: training, evaluation and prediction on a PJRT plugin.

mod checkpoint;
mod feed;
mod fingerprint;
mod infer;
mod job;
mod log;
mod plot;
mod reporter;
mod run_folder;
mod stepper;
mod stored_run;
mod trainer;

pub use infer::{Classifier, Prediction, Score};
pub use job::Job;
pub use run_folder::RunFolder;
pub use stored_run::{Progress, StoredRun};
pub use trainer::{Outcome, Trainer};
