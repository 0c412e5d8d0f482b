//! The host: training, evaluation and prediction on a PJRT plugin.

mod checkpoint;
mod feed;
mod infer;
mod job;
mod log;
mod plot;
mod schedule;
mod trainer;

pub use checkpoint::RunFolder;
pub use infer::{Classifier, Prediction, Score};
pub use job::Job;
pub(crate) use schedule::Schedule;
pub use trainer::{Outcome, Trainer};
