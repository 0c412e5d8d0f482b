//! Random values as pure functions of a seed, a name and a number, so that a restart draws the same.

use super::HostArray;
use crate::signature::{Init, Slot};
use anyhow::{Context, Result};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rand_distr::StandardNormal;
use sha2::{Digest, Sha256};
use std::iter::repeat_with;

/// An independent stream for each seed, purpose and index.
pub fn generator(seed: u64, purpose: &str, index: u64) -> ChaCha8Rng {
    let key = Sha256::new().chain_update(seed.to_le_bytes()).chain_update(index.to_le_bytes()).chain_update(purpose);
    ChaCha8Rng::from_seed(key.finalize().into())
}

/// An operand's starting value: a parameter as timm draws it, and anything else at its `fill`.
pub fn initial_value(slot: &Slot, seed: u64) -> Result<HostArray> {
    let init = slot.init.or(slot.fill.map(Init::Constant));
    let mut rng = generator(seed, &format!("init {}", slot.name), 0);
    match init.with_context(|| format!("the {} {:?} has no starting value", slot.role, slot.name))? {
        Init::Constant(value) => HostArray::filled(slot, value),
        Init::Normal(deviation) => {
            HostArray::from_numbers(slot.ty(), repeat_with(|| deviation * rng.sample::<f64, _>(StandardNormal)))
        }
        Init::Uniform(bound) => HostArray::from_numbers(slot.ty(), repeat_with(|| bound * rng.random_range(-1.0..1.0))),
    }
}

/// `bernoulli(keep) / keep` for a drop-path or dropout site at a step, counted from 0.
///
/// The rows are those of the step's examples from `first_example` on, so tiles and devices that
/// take parts of a batch get parts of the same mask.
pub fn mask(slot: &Slot, seed: u64, step: u64, first_example: usize) -> Result<HostArray> {
    let keep = slot.keep.with_context(|| format!("the {} {:?} is not a mask", slot.role, slot.name))?;
    let mut rng = generator(seed, &format!("{} {}", slot.role, slot.name), step);
    // Each draw takes one word of the stream.
    rng.set_word_pos(first_example as u128 * (slot.elements() / slot.shape[0]) as u128);
    let threshold = keep * 2f64.powi(32);
    HostArray::from_numbers(
        slot.ty(),
        repeat_with(|| if f64::from(rng.random::<u32>()) < threshold { 1.0 / keep } else { 0.0 }),
    )
}
