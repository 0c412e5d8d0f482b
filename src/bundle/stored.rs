//! Reads a bundle, and refuses one whose parts disagree, against which a wrong module could pass.

use super::{Expectation, FORMAT, INDEX, Index, MANIFEST, MODULE, file_name, npy};
use crate::audit::Listing;
use crate::ir::Type;
use crate::manifest::Manifest;
use crate::signature::Slot;
use crate::tensors::HostArray;
use crate::text::tensor_type;
use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use std::path::Path;

pub struct Stored<'a> {
    folder: &'a Path,
    pub module: String,
    pub manifest: Manifest,
    pub index: Index,
    pub outputs: Vec<HostArray>,
}

impl<'a> Stored<'a> {
    pub fn open(folder: &'a Path) -> Result<Self> {
        let (module, manifest, index) = (read(folder, MODULE)?, parse(folder, MANIFEST)?, parse(folder, INDEX)?);
        let place = |name: &str| folder.join(name).display().to_string();
        let listing = Listing::read(&module).with_context(|| place(MODULE))?;
        check_manifest(&manifest, &listing).with_context(|| place(MANIFEST))?;
        check_index(&index, &manifest).with_context(|| place(INDEX))?;
        let outputs = arrays(folder, "outputs", manifest.outputs.iter().map(|slot| Some(slot.ty())))?;
        Ok(Self { folder, module, manifest, index, outputs })
    }

    pub fn inputs(&self) -> Result<Vec<HostArray>> {
        arrays(self.folder, "inputs", self.manifest.inputs.iter().map(|slot| Some(slot.ty())))
    }

    /// Their types are checked when the module that returns them is compiled.
    pub fn probes(&self) -> Result<Vec<HostArray>> {
        arrays(self.folder, "probes", self.index.probes.iter().map(|_| None))
    }
}

fn read(folder: &Path, name: &str) -> Result<String> {
    let path = folder.join(name);
    std::fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
}

fn parse<T: DeserializeOwned>(folder: &Path, name: &str) -> Result<T> {
    serde_json::from_str(&read(folder, name)?).with_context(|| folder.join(name).display().to_string())
}

fn arrays(folder: &Path, name: &str, types: impl Iterator<Item = Option<Type>>) -> Result<Vec<HostArray>> {
    let array = |(position, ty): (usize, Option<Type>)| {
        let path = folder.join(file_name(name, position));
        let array = npy::read(&path)?;
        if let Some(ty) = ty {
            ensure!(*array.ty() == ty, "{} is {}, but the manifest says {ty}", path.display(), array.ty());
        }
        ensure!(array.numbers().all(f64::is_finite), "{} holds a number that is not finite", path.display());
        Ok(array)
    };
    types.enumerate().map(array).collect()
}

fn check_manifest(manifest: &Manifest, module: &Listing) -> Result<()> {
    let is_split = manifest.inputs.iter().chain(&manifest.outputs).any(|slot| slot.split.is_some());
    ensure!(manifest.devices == 1 && !is_split, "a bundle is for one device");
    for (side, slots, lines) in
        [("inputs", &manifest.inputs, &module.arguments), ("outputs", &manifest.outputs, &module.results)]
    {
        ensure!(slots.len() == lines.len(), "it has {} {side}, but {MODULE} has {}", slots.len(), lines.len());
        for (slot, line) in slots.iter().zip(lines) {
            ensure!(
                line.declaration().ends_with(&tensor_type(&slot.ty())),
                "{} is {}, but line {} of {MODULE} has {}",
                slot.key(),
                slot.ty(),
                line.number,
                line.declaration()
            );
        }
    }
    Ok(())
}

fn check_index(index: &Index, manifest: &Manifest) -> Result<()> {
    ensure!(index.format == FORMAT, "it has format {}, and this release reads format {FORMAT}", index.format);
    let (listed, count) = (index.outputs.len(), manifest.outputs.len());
    ensure!(listed == count && count > 0, "it lists {listed} outputs, but the manifest has {count}");
    for (Expectation { name, .. }, key) in index.outputs.iter().zip(manifest.outputs.iter().map(Slot::key)) {
        ensure!(*name == key, "it lists {name:?} where the manifest has {key:?}");
    }
    for Expectation { name, tolerance } in index.outputs.iter().chain(&index.probes) {
        ensure!(*tolerance >= 0.0, "the tolerance of {name:?} is negative");
    }
    Ok(())
}
