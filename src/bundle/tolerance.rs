//! Evaluates a bundle's function, and decides how far each result may be off.

use super::update::{Update, distance};
use crate::interpret::{Array, evaluate};
use crate::ir::{DType, Function, Node, Phase, Precision, Value};
use crate::manifest::Manifest;
use crate::signature::Role;
use crate::weights::generator;
use anyhow::Result;
use rand::RngExt;

const F32_SHARE: f64 = 1e-3;
const BF16_SHARE: f64 = 5e-2;
const F16_SHARE: f64 = 1e-2;
/// Some gradients are zero but for rounding, so none is judged on less than this share of the largest.
const SMALLEST_SCALE: f64 = 1e-2;
/// What the few f32 ops that add a change to a value may lose, as a share of that value.
const ROUNDING: f64 = 4.0 * f32::EPSILON as f64;

/// The error allowed in an activation or gradient, as a share of its largest magnitude.
pub fn share(precision: Precision) -> f64 {
    match precision.factor_type() {
        DType::BF16 => BF16_SHARE,
        DType::F16 => F16_SHARE,
        _ => F32_SHARE,
    }
}

fn size(array: &Array) -> f64 {
    array.data.iter().fold(0.0, |size, x| x.abs().max(size))
}

/// Each result of `function` with its tolerance. The manifest describes the first of them, and the rest are probes.
pub fn evaluate_with_tolerances(
    function: &Function,
    manifest: &Manifest,
    arguments: &[Array],
) -> Result<Vec<(Array, f64)>> {
    let (update, count) = (Update::of(function)?, function.results().len());
    let logits = function.forward().first();
    let function =
        function.returning(function.results().iter().chain(&update.sources).chain(logits).copied().collect());
    let mut results = evaluate(&function, arguments)?;
    let noise = rounding_noise(&function, manifest, arguments, &results)?;
    let (nodes, share, carried) = (function.nodes(), share(manifest.precision), manifest.carried());

    let is_gradient = |position: usize| {
        nodes[function.results()[position].index()].phase == Phase::Backward
            || manifest.outputs.get(position).is_some_and(|slot| slot.role == Role::Grad)
    };
    let sizes: Vec<f64> = results.iter().map(size).collect();
    let largest_gradient = (0..sizes.len()).filter(|&at| is_gradient(at)).map(|at| sizes[at]).fold(0.0, f64::max);
    let within = |scale: f64, position: usize| (share * scale).max(noise[position]);
    let error = |position: usize| match &nodes[function.results()[position].index()] {
        Node { ty, .. } if !ty.dtype.is_float() => 0.0,
        _ if is_gradient(position) => within(sizes[position].max(SMALLEST_SCALE * largest_gradient), position),
        _ => within(sizes[position], position),
    };

    let is_exact = |value: &Value| nodes[value.index()].operands.is_empty();
    let errors: Vec<f64> =
        update.sources.iter().zip(count..).map(|(value, at)| if is_exact(value) { 0.0 } else { error(at) }).collect();
    let drift = update.drift(&results[count..count + errors.len()], &errors, &results)?;

    let tolerance = |position: usize| match (manifest.outputs.get(position), carried.get(position)) {
        (Some(slot), _) if slot.dtype == DType::I32 && slot.role == Role::Metric => {
            let logits = results.len() - 1;
            near_ties(&results[logits], 2.0 * error(logits)) as f64
        }
        // A step changes a value by little, so a share of the value would pass a step that does nothing.
        (Some(slot), Some(&Some(input))) if slot.dtype.is_float() => {
            let change = distance(&results[position], &arguments[input]);
            let own = drift.get(&position).map_or(within(change, position), |drift| drift + F32_SHARE * change);
            own + ROUNDING * sizes[position]
        }
        _ => error(position),
    };
    let tolerances: Vec<f64> = (0..count).map(tolerance).collect();
    results.truncate(count);
    Ok(results.into_iter().zip(tolerances).collect())
}

/// How far each result may move in 16 bits only because a back end rounds other numbers up or down. A deep network
/// can magnify that past any fixed share, so it is measured, on weights and images moved by about one rounding.
fn rounding_noise(function: &Function, manifest: &Manifest, arguments: &[Array], exact: &[Array]) -> Result<Vec<f64>> {
    /// A few draws must stand for all.
    const MARGIN: f64 = 3.0;
    const DRAWS: u64 = 3;
    let mut noise = vec![0.0f64; exact.len()];
    if !manifest.precision.factor_type().is_half() {
        return Ok(noise);
    }
    // Where every activation is rounded, a back end may also skip a rounding, so this is a whole one.
    let jitter = if manifest.precision == Precision::Bf16 { 1.0 / 256.0 } else { 1.0 / 1024.0 };
    for draw in 0..DRAWS {
        let (mut moved, mut rng) = (arguments.to_vec(), generator(0, "jitter", draw));
        for (array, slot) in moved.iter_mut().zip(&manifest.inputs) {
            if matches!(slot.role, Role::Input | Role::Param) {
                array.data.iter_mut().for_each(|x| *x *= 1.0 + rng.random_range(-jitter..jitter));
            }
        }
        for ((largest, one), other) in noise.iter_mut().zip(evaluate(function, &moved)?).zip(exact) {
            *largest = largest.max(MARGIN * distance(&one, other));
        }
    }
    Ok(noise)
}

/// How many examples have a second logit within `margin` of the largest, and so may count as right or as wrong.
fn near_ties(logits: &Array, margin: f64) -> usize {
    let is_tied = |row: &&[f64]| {
        let largest = row.iter().copied().fold(f64::MIN, f64::max);
        row.iter().filter(|&&logit| largest - logit < margin).count() > 1
    };
    logits.data.chunks(logits.data.len() / logits.shape[0]).filter(is_tied).count()
}
