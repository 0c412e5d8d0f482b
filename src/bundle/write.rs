//! Makes a bundle.

use super::{Expectation, INDEX, IREE_FLAGS, Index, MANIFEST, MODULE, file_name, npy};
use crate::interpret::{Array, evaluate};
use crate::ir::{DType, Function, Type, Value};
use crate::lower::lower;
use crate::text::Names;
use crate::weights::{HostArray, generator};
use crate::{Precision, Program, Role, Slot, Target};
use anyhow::{Context, Result, ensure};
use rand::RngExt;
use rustc_hash::FxHashMap;
use std::fs;
use std::path::Path;
use std::rc::Rc;

/// Of a tensor's largest magnitude.
const TOLERANCE: f64 = 1e-3;
const BF16_TOLERANCE: f64 = 5e-2;
/// Some gradients are zero but for rounding, so no tensor is judged on less than this share of the largest of its kind.
const SMALLEST_SCALE: f64 = 1e-2;
/// The interpreter holds a few times this many bytes.
const MOST_ELEMENTS: usize = 1 << 30;

/// Writes a bundle into `folder`, which must be new or empty.
pub fn write(program: &Program, seed: u64, folder: &Path) -> Result<()> {
    let manifest = &program.manifest;
    ensure!(manifest.devices == 1, "a bundle is for one device");
    ensure!(
        fs::read_dir(folder).map_or(!folder.exists(), |mut entries| entries.next().is_none()),
        "{} exists and is not empty",
        folder.display()
    );
    let mut reference = lower(&program.function, &Target::Portable.strategies(), manifest.precision)?;
    let probes = probes(&program.lowered()?, &reference);
    reference.results.extend(probes.iter().map(|(_, value)| *value));
    let types: Vec<Rc<Type>> = reference.results.iter().map(|&value| reference.graph.tensor(value).ty()).collect();
    let elements = types
        .iter()
        .map(|ty| ty.elements())
        .chain(manifest.inputs.iter().map(Slot::elements))
        .fold(0, usize::saturating_add);
    ensure!(
        elements <= MOST_ELEMENTS,
        "the bundle would hold {elements} numbers, over the limit of 2^30; use a smaller --batch or one --block"
    );

    let classes = program.function.forward.map_or(1, |logits| program.function.graph.tensor(logits).channels());
    let inputs = manifest.inputs.iter().map(|slot| seeded(slot, seed, classes)).collect::<Result<Vec<_>>>()?;
    let arguments: Vec<Array> =
        inputs.iter().map(|array| Array::new(&array.ty().shape, array.numbers().collect())).collect();
    let results = evaluate(&reference, &arguments)?;
    let names: Vec<String> =
        manifest.outputs.iter().map(Slot::key).chain(probes.into_iter().map(|(name, _)| name)).collect();
    let share = if manifest.precision == Precision::Bf16 { BF16_TOLERANCE } else { TOLERANCE };
    let mut outputs = expectations(names, &results, &types, share)?;

    let parent = std::path::absolute(folder)?.parent().context("the folder has no parent")?.to_owned();
    let staging = tempfile::tempdir_in(&parent).with_context(|| format!("cannot write in {}", parent.display()))?;
    let root = staging.path().join("bundle");
    ["inputs", "outputs", "probes"].iter().try_for_each(|name| fs::create_dir_all(root.join(name)))?;
    let mut flags = format!("--function={}\n", manifest.entry);
    for (position, array) in inputs.iter().enumerate() {
        npy::write(&root.join(file_name("inputs", position)), array)?;
        flags += &format!("--input=@{}\n", file_name("inputs", position));
    }
    let count = manifest.outputs.len();
    for (position, (array, ty)) in results.into_iter().zip(types).enumerate() {
        let name =
            if position < count { file_name("outputs", position) } else { file_name("probes", position - count) };
        npy::write(&root.join(&name), &HostArray::from_numbers((*ty).clone(), array.data)?)?;
        if position < count {
            flags += &format!("--expected_output=@{name}\n");
        }
    }
    let index = Index { format: 1, probes: outputs.split_off(count), outputs };
    // IREE takes one threshold for all outputs. The metrics are sums, which may be far larger than the rest.
    let judged = index.outputs.iter().zip(&manifest.outputs).filter(|(_, slot)| slot.role != Role::Metric);
    flags +=
        &format!("--expected_f32_threshold={:e}\n", judged.map(|(each, _)| each.tolerance).fold(0.0, f64::max) as f32);
    for (name, text) in [
        (MODULE, program.text()?),
        (MANIFEST, manifest.to_json()),
        (INDEX, serde_json::to_string_pretty(&index)?),
        (IREE_FLAGS, flags),
    ] {
        fs::write(root.join(name), text)?;
    }
    fs::rename(&root, folder).with_context(|| format!("cannot write {}", folder.display()))
}

/// The activations and gradients that both spellings label: each one's name in `printed`, and its value in `reference`.
fn probes(printed: &Function, reference: &Function) -> Vec<(String, Value)> {
    let label_in = |function: &Function, value: Value| function.graph.nodes()[value.index()].label.clone();
    let by_label: FxHashMap<_, _> = reference
        .schedule()
        .concat()
        .into_iter()
        .filter_map(|value| Some((label_in(reference, value)?, value)))
        .collect();
    let order = printed.schedule().concat();
    let names = Names::assign(&printed.graph.nodes(), printed.arguments.iter().chain(&order).copied());
    let probe = |value: Value| {
        let label = label_in(printed, value)
            .filter(|label| label.ends_with(".out") || label.ends_with(".grad") || &**label == "loss")?;
        Some((names.get(value).to_owned(), *by_label.get(&label)?))
    };
    order.into_iter().filter_map(probe).collect()
}

fn expectations(names: Vec<String>, results: &[Array], types: &[Rc<Type>], share: f64) -> Result<Vec<Expectation>> {
    let is_gradient = |name: &str| name.starts_with("grad/") || name.ends_with(".grad");
    let sizes: Vec<f64> =
        results.iter().map(|array| array.data.iter().fold(0.0, |size, x| x.abs().max(size))).collect();
    let largest_gradient = names
        .iter()
        .zip(&sizes)
        .filter(|(name, _)| is_gradient(name))
        .fold(0.0, |largest, (_, size)| size.max(largest));
    let expect = |(position, name): (usize, String)| {
        ensure!(
            results[position].data.iter().all(|&x| (x as f32).is_finite()),
            "{name} is not finite on the seeded inputs"
        );
        let floor = if is_gradient(&name) { SMALLEST_SCALE * largest_gradient } else { 0.0 };
        Ok(Expectation {
            name,
            tolerance: if types[position].dtype == DType::I32 { 0.0 } else { share * sizes[position].max(floor) },
        })
    };
    names.into_iter().enumerate().map(expect).collect()
}

/// Values that hide no fault: weights sized as after training, masks with zeros and unequal
/// factors, and state under way, where Adam's update is more than the gradient's sign.
fn seeded(slot: &Slot, seed: u64, classes: usize) -> Result<HostArray> {
    let mut rng = generator(seed, &slot.key(), 0);
    let fan_in: usize = slot.shape.iter().skip(1).product();
    let first_zero = rng.random_range(0..slot.elements().min(4));
    let element = |position: usize| match slot.role {
        Role::Hyper => slot.fill.unwrap_or_default(),
        Role::Label if slot.dtype == DType::I32 => rng.random_range(0..classes) as f64,
        Role::State if slot.dtype == DType::I32 => 10.0,
        Role::Label => rng.random_range(0.0..2.0) / classes as f64,
        Role::DropPath | Role::Dropout if slot.elements() > 1 && position % 4 == first_zero => 0.0,
        Role::DropPath | Role::Dropout | Role::Buffer => rng.random_range(0.5..1.75),
        Role::ExampleWeight => rng.random_range(0.5..1.5) / slot.elements() as f64,
        Role::State => rng.random_range(0.005..0.015),
        Role::Param if slot.shape.len() == 1 && !slot.name.ends_with("bias") => rng.random_range(0.5..1.2),
        Role::Param if slot.shape.len() == 1 => rng.random_range(-0.3..0.3),
        Role::Param => rng.random_range(-1.0..1.0) * (3.0 / fan_in as f64).sqrt(),
        _ => rng.random_range(-1.75..1.75),
    };
    HostArray::from_numbers(slot.ty(), (0..).map(element))
}
