//! Holds a PJRT plugin against a bundle.

use super::{Expectation, INDEX, Index, MANIFEST, MODULE, file_name, npy};
use crate::audit::with_results;
use crate::runtime::Runtime;
use crate::text::tensor_type;
use crate::weights::HostArray;
use crate::{Manifest, Role, Slot};
use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use std::path::Path;

/// Runs the bundle's module. If an output is wrong, runs it again with every probe as a result,
/// and reports the first of those that is.
pub fn hold(folder: &Path, runtime: &Runtime) -> Result<Option<String>> {
    let (text, manifest, index): (_, Manifest, Index) =
        (read(folder, MODULE)?, parse(folder, MANIFEST)?, parse(folder, INDEX)?);
    let arrays = |name: &str, count: usize| {
        (0..count).map(|position| npy::read(&folder.join(file_name(name, position)))).collect::<Result<Vec<_>>>()
    };
    let inputs = arrays("inputs", manifest.inputs.len())?;
    let faults = |text: &str, manifest: Manifest, expectations: &[Expectation], expected: &[HostArray]| {
        let (module, mut store) = (runtime.compile(text, manifest)?, runtime.store(1));
        module.manifest.inputs.iter().zip(&inputs).try_for_each(|(slot, array)| store.put(slot, array))?;
        module.run(&mut store)?;
        let judged = module.manifest.outputs.iter().zip(expectations).zip(expected);
        let faults = judged.map(|((slot, expectation), expected)| {
            Ok(fault(expectation, expected, &store.get(slot.role, &slot.name)?))
        });
        faults.filter_map(Result::transpose).collect::<Result<Vec<String>>>()
    };

    let wrong = faults(&text, manifest.clone(), &index.outputs, &arrays("outputs", manifest.outputs.len())?)?;
    let Some(first_output) = wrong.first() else { return Ok(None) };
    let mut report =
        format!("{} of {} outputs are wrong; the first is {first_output}", wrong.len(), manifest.outputs.len());
    if index.probes.is_empty() {
        return Ok(Some(report));
    }
    let expected = arrays("probes", index.probes.len())?;
    let probes = || index.probes.iter().zip(&expected);
    let results: Vec<_> = probes().map(|(probe, array)| (probe.name.as_str(), tensor_type(array.ty()))).collect();
    let outputs = probes().map(|(probe, array)| Slot::new(Role::Metric, &probe.name, array.ty())).collect();
    report +=
        &match faults(&with_results(&text, &results)?, Manifest { outputs, ..manifest }, &index.probes, &expected)?
            .first()
        {
            Some(first) => format!("\nthe first wrong activation or gradient is {first}"),
            None => {
                "\nevery activation and gradient is right when returned, so the fault is in the update or in a fusion"
                    .to_owned()
            }
        };
    Ok(Some(report))
}

fn read(folder: &Path, name: &str) -> Result<String> {
    let path = folder.join(name);
    std::fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
}

fn parse<T: DeserializeOwned>(folder: &Path, name: &str) -> Result<T> {
    serde_json::from_str(&read(folder, name)?).with_context(|| folder.join(name).display().to_string())
}

fn fault(Expectation { name, tolerance }: &Expectation, expected: &HostArray, found: &HostArray) -> Option<String> {
    let is_wrong = |(_, (wanted, got)): &(usize, (f64, f64))| got.is_nan() || (wanted - got).abs() > *tolerance;
    let (position, (wanted, got)) = expected.numbers().zip(found.numbers()).enumerate().find(is_wrong)?;
    Some(format!("{name}: element {position} is {}, not {} within {tolerance:.1e}", got as f32, wanted as f32))
}
