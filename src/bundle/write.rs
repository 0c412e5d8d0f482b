//! Makes a bundle.

use super::inputs::seeded;
use super::tolerance::evaluate_with_tolerances;
use super::{Expectation, FORMAT, INDEX, Index, MANIFEST, MODULE, file_name, iree, npy};
use crate::interpret::Array;
use crate::ir::{Function, LabelKind, Node, Type, Value};
use crate::program::Program;
use crate::signature::Slot;
use crate::tensors::HostArray;
use crate::text::Names;
use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashMap;
use std::fs;
use std::path::Path;

/// The interpreter holds a few times this many bytes.
const MOST_ELEMENTS: usize = 1 << 30;

/// Writes a bundle into `folder`, which must be new or empty.
pub fn write(program: &Program, seed: u64, folder: &Path) -> Result<()> {
    let manifest = &program.manifest;
    manifest.ensure_static()?;
    ensure!(manifest.devices == 1, "a bundle is for one device");
    ensure!(
        fs::read_dir(folder).map_or(!folder.exists(), |mut entries| entries.next().is_none()),
        "{} exists and is not empty",
        folder.display()
    );
    let reference = program.reference()?;
    let probes = probes(&program.lowered()?, &reference);
    let results = reference.results().iter().copied().chain(probes.iter().map(|(_, value)| *value));
    let reference = reference.returning(results.collect());
    // `.npy` has no bf16.
    let widened = |ty: &Type| if ty.dtype.is_half() { Type::f32(&ty.shape) } else { ty.clone() };
    let types: Vec<Type> = reference.results().iter().map(|&value| widened(&reference.node(value).ty)).collect();
    let elements = types
        .iter()
        .map(Type::elements)
        .chain(manifest.inputs.iter().map(Slot::elements))
        .fold(0, usize::saturating_add);
    ensure!(
        elements <= MOST_ELEMENTS,
        "the bundle would hold {elements} numbers, over the limit of 2^30; use a smaller --batch or one --block"
    );

    let logits = program.function.forward().first().map(|&logits| &program.function.node(logits).ty);
    let classes = logits.and_then(|logits| logits.shape.last().copied()).unwrap_or(1);
    let inputs = manifest.inputs.iter().map(|slot| seeded(slot, seed, classes)).collect::<Result<Vec<_>>>()?;
    let arguments: Vec<Array> =
        inputs.iter().map(|array| Array::new(&array.ty().shape, array.numbers().collect())).collect();
    let results = evaluate_with_tolerances(&reference, manifest, &arguments)?;
    let names = manifest.outputs.iter().map(Slot::key).chain(probes.into_iter().map(|(name, _)| name));
    let (mut expectations, mut expected) = (Vec::new(), Vec::new());
    for ((name, (array, tolerance)), ty) in names.zip(results).zip(types) {
        let array = HostArray::from_numbers(ty, array.data)?;
        ensure!(array.numbers().chain([tolerance]).all(f64::is_finite), "{name} is not finite on the seeded inputs");
        expectations.push(Expectation { name, tolerance });
        expected.push(array);
    }
    let (outputs, probes) = expected.split_at(manifest.outputs.len());
    let index = Index { format: FORMAT, probes: expectations.split_off(outputs.len()), outputs: expectations };

    let parent = std::path::absolute(folder)?.parent().context("the folder has no parent")?.to_owned();
    let staging = tempfile::tempdir_in(&parent).with_context(|| format!("cannot write in {}", parent.display()))?;
    let root = staging.path().join("bundle");
    for (name, arrays) in [("inputs", &inputs[..]), ("outputs", outputs), ("probes", probes)] {
        fs::create_dir_all(root.join(name))?;
        for (position, array) in arrays.iter().enumerate() {
            npy::write(&root.join(file_name(name, position)), array)?;
        }
    }
    let texts =
        [(MODULE, program.text()?), (MANIFEST, manifest.to_json()), (INDEX, serde_json::to_string_pretty(&index)?)];
    for (name, text) in texts.into_iter().chain(iree::flag_files(manifest, &index.outputs, outputs)) {
        fs::write(root.join(name), text)?;
    }
    fs::rename(&root, folder).with_context(|| format!("cannot write {}", folder.display()))
}

/// The activations and gradients that both lowerings label: each one's name in `printed`, and its value in `reference`.
fn probes(printed: &Function, reference: &Function) -> Vec<(String, Value)> {
    let by_label: FxHashMap<_, _> =
        reference.ops().filter_map(|(value, node)| Some((node.label.as_ref()?, value))).collect();
    let names = Names::assign(printed);
    let probe = |(value, node): (Value, &Node)| {
        let label = node.label.as_ref().filter(|label| label.kind != LabelKind::Other)?;
        Some((names.get(value).to_owned(), *by_label.get(label)?))
    };
    printed.ops().filter_map(probe).collect()
}
