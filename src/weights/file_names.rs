//! The files in a run's folder. timm gives a checkpoint's weights the same name.

pub const MODEL: &str = "model.safetensors";
pub const EMA: &str = "ema.safetensors";
pub const CHECKPOINT: &str = "checkpoint.safetensors";
pub const LOG: &str = "log.jsonl";
pub const PLOT: &str = "plot.svg";
