//! The flags that several commands share.

use super::files;
use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use shlo_render::{Emit, Model, Options, Target};
use std::fmt::Display;
use std::num::ParseIntError;
use std::path::Path;
use std::str::FromStr;
use strum::{EnumMessage, IntoEnumIterator, ParseError};

/// Takes the name of one of an enum's variants, and lists them with their docs in the help.
pub fn choice<T>() -> impl TypedValueParser<Value = T>
where
    T: IntoEnumIterator + EnumMessage + Display + FromStr<Err = ParseError> + Clone + Send + Sync + 'static,
{
    let described = |variant: T| PossibleValue::new(variant.to_string()).help(variant.get_documentation());
    PossibleValuesParser::new(T::iter().map(described)).try_map(|name| name.parse::<T>())
}

#[derive(Clone, Copy, clap::Args)]
pub struct Devices {
    /// Split the batch over this many devices
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    devices: u16,
    /// Split parameters and optimizer state over the devices too
    #[arg(long)]
    pub shard_state: bool,
}

impl Devices {
    pub fn count(self) -> usize {
        self.devices.into()
    }
}

fn batch_length(text: &str) -> Result<usize, ParseIntError> {
    if text == "dynamic" { Ok(shlo_render::ir::BATCH) } else { text.parse() }
}

/// Which program to make of a model.
#[derive(Clone, Copy, clap::Args)]
pub struct Selection {
    /// Which function to render
    #[arg(long, value_name = "KIND", value_parser = choice::<Emit>(), default_value_t)]
    emit: Emit,
    /// The back end to lower it for [default: portable, or the one that suits a plugin]
    #[arg(long, value_parser = choice::<Target>())]
    pub target: Option<Target>,
    /// Replace the model file's batch size; `dynamic` leaves that of eval open
    #[arg(long, value_name = "N", value_parser = batch_length)]
    batch: Option<usize>,
    #[command(flatten)]
    devices: Devices,
}

impl Selection {
    pub fn options(self) -> Options {
        let Self { emit, target, batch, devices } = self;
        Options {
            emit,
            target: target.unwrap_or_default(),
            batch,
            devices: devices.count(),
            shard_state: devices.shard_state,
        }
    }
}

/// Reads a model file and uses it. Errors name the file.
pub fn with_model<T>(path: &Path, use_it: impl FnOnce(&Model) -> Result<T>) -> Result<T> {
    use_it(&files::read_model(path)?).with_context(|| files::shown(path))
}
