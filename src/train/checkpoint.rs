//! The checkpoint file.

use super::fingerprint::Fingerprint;
use crate::cache;
use crate::data::Unreadable;
use crate::optim::LossScale;
use crate::signature::Role;
use crate::tensors::{TensorFile, Tensors, to_bytes};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use sha2::{Digest, Sha256};
use std::path::Path;

/// The newest version of the format. Version 1 has no digest, and no key of `Note` that has a default.
const FORMAT: u64 = 2;

/// What a checkpoint says of its run.
#[derive(Serialize, Deserialize)]
pub struct Note {
    pub fingerprint: Fingerprint,
    /// In order of index.
    #[serde(default)]
    pub unreadable: Vec<Unreadable>,
    #[serde(default)]
    pub is_multi_label: bool,
    /// Without this, `"bf16"` in the run's model file means [`Precision::Bf16Products`](crate::Precision).
    #[serde(default)]
    pub has_bf16_activations: bool,
}

#[derive(Serialize)]
struct Header<'a> {
    format: u64,
    digest: String,
    #[serde(flatten)]
    note: &'a Note,
}

/// `state` has the parameters, buffers and optimizer state, under `role/name` keys.
pub fn encode(note: &Note, state: &Tensors) -> Result<Vec<u8>> {
    to_bytes(state, Some(&Header { format: FORMAT, digest: digest(state), note }))
}

pub fn read(path: &Path) -> Result<(Note, Tensors)> {
    let file = TensorFile::read(path)?;
    let decode = || {
        let header: Json = file.note()?.context("it is not a checkpoint")?;
        let format = header["format"].as_u64().filter(|&format| format <= FORMAT);
        let format =
            format.with_context(|| format!("this release reads formats 1 to {FORMAT}, not {}", header["format"]))?;
        let state = file.tensors()?;
        ensure!(
            format == 1 || header["digest"] == digest(&state),
            "it is damaged: its tensors do not match their digest; restore it from a copy, or start a new run with \
             --weights on this one's folder"
        );
        step_of(&state)?;
        Ok((serde_json::from_value(header)?, state))
    };
    decode().with_context(|| path.display().to_string())
}

fn counter(state: &Tensors, name: &str) -> Option<u64> {
    Some(state.get(&Role::State.key(name))?.numbers().next()? as u64)
}

/// How many steps have changed the weights.
pub fn updates_of(state: &Tensors) -> Result<u64> {
    counter(state, "step").context("it has no step counter")
}

/// How many steps were taken, with those that f16 skipped.
pub fn step_of(state: &Tensors) -> Result<u64> {
    Ok(updates_of(state)?.saturating_add(counter(state, LossScale::SKIPPED).unwrap_or(0)))
}

/// SHA-256 of each tensor's key, a zero byte and its data, in order of key.
fn digest(state: &Tensors) -> String {
    let mut tensors: Vec<_> = state.iter().collect();
    tensors.sort_by_key(|&(key, _)| key);
    cache::hex(tensors.into_iter().fold(Sha256::new(), |digest, (key, array)| {
        digest.chain_update(key).chain_update([0]).chain_update(bytemuck::cast_slice(array.words()))
    }))
}
