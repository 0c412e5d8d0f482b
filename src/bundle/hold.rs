//! Holds a PJRT plugin, or the results of any other runtime, against a bundle.

use super::stored::Stored;
use super::{Expectation, npy};
use crate::audit::with_results;
use crate::manifest::Manifest;
use crate::runtime::Runtime;
use crate::signature::{Role, Slot};
use crate::tensors::HostArray;
use crate::text::tensor_type;
use anyhow::{Result, ensure};
use std::path::Path;

/// Runs the bundle's module. If an output is wrong, runs it again with every probe as a result,
/// and reports the first of those that is.
pub fn hold(folder: &Path, runtime: &Runtime) -> Result<Option<String>> {
    let bundle = Stored::open(folder)?;
    let inputs = bundle.inputs()?;
    let report = wrong_outputs(&bundle, &run(runtime, &bundle.module, bundle.manifest.clone(), &inputs)?);
    Ok(report.map(|report| {
        if bundle.index.probes.is_empty() {
            return report;
        }
        // The outputs are wrong, whatever becomes of the search for the place.
        match first_wrong_probe(&bundle, runtime, &inputs) {
            Ok(Some(first)) => format!("{report}\nthe first wrong activation or gradient is {first}"),
            Ok(None) => format!(
                "{report}\nevery activation and gradient is right when returned, so the fault is in the update or in a fusion"
            ),
            Err(error) => format!("{report}\nthe probes could not be run: {error:#}"),
        }
    }))
}

/// Compares the bundle's outputs with `results`, a file of `.npy` arrays one after another in the manifest's order.
pub fn compare(folder: &Path, results: &Path) -> Result<Option<String>> {
    let (bundle, found) = (Stored::open(folder)?, npy::read_all(results)?);
    let (place, count) = (results.display(), bundle.outputs.len());
    ensure!(found.len() == count, "{place} holds {} arrays, but the bundle has {count} outputs", found.len());
    Ok(wrong_outputs(&bundle, &found))
}

fn run(runtime: &Runtime, text: &str, manifest: Manifest, inputs: &[HostArray]) -> Result<Vec<HostArray>> {
    let (module, mut store) = (runtime.compile(text, manifest)?, runtime.store(1));
    module.manifest.inputs.iter().zip(inputs).try_for_each(|(slot, array)| store.put(slot, array))?;
    module.run(&mut store)?;
    module.manifest.outputs.iter().map(|slot| store.get(slot.role, &slot.name)).collect()
}

fn wrong_outputs(bundle: &Stored, found: &[HostArray]) -> Option<String> {
    let wrong = faults(&bundle.index.outputs, &bundle.outputs, found);
    Some(format!("{} of {} outputs are wrong; the first is {}", wrong.len(), found.len(), wrong.first()?))
}

fn first_wrong_probe(bundle: &Stored, runtime: &Runtime, inputs: &[HostArray]) -> Result<Option<String>> {
    let expected = bundle.probes()?;
    let probes = || bundle.index.probes.iter().zip(&expected);
    let results: Vec<_> = probes().map(|(probe, array)| (probe.name.as_str(), tensor_type(array.ty()))).collect();
    let outputs = probes().map(|(probe, array)| Slot::new(Role::Metric, &probe.name, array.ty())).collect();
    let manifest = Manifest { outputs, ..bundle.manifest.clone() };
    let found = run(runtime, &with_results(&bundle.module, &results)?, manifest, inputs)?;
    Ok(faults(&bundle.index.probes, &expected, &found).into_iter().next())
}

fn faults(expectations: &[Expectation], expected: &[HostArray], found: &[HostArray]) -> Vec<String> {
    expectations.iter().zip(expected).zip(found).filter_map(|((each, wanted), got)| fault(each, wanted, got)).collect()
}

fn fault(Expectation { name, tolerance }: &Expectation, expected: &HostArray, found: &HostArray) -> Option<String> {
    if found.ty() != expected.ty() {
        return Some(format!("{name}: it is {}, not {}", found.ty(), expected.ty()));
    }
    let is_wrong = |(_, (wanted, got)): &(usize, (f64, f64))| got.is_nan() || (wanted - got).abs() > *tolerance;
    let (position, (wanted, got)) = expected.numbers().zip(found.numbers()).enumerate().find(is_wrong)?;
    Some(format!("{name}: element {position} is {}, not {} within {tolerance:.1e}", got as f32, wanted as f32))
}
