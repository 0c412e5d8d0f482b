//! Says how two manifests differ: the signature's causes in the module's words, then the values that only they hold.

use super::difference::causes::Changes;
use super::difference::owner::{last_segment, parent};
use super::difference::paths::Paths;
use super::difference::report::Report;
use super::difference::signature::{Operand, Signature};
use crate::manifest::Manifest;
use crate::signature::{Role, Slot};
use indexmap::{IndexMap, IndexSet};
use serde_json::{Value as Json, json};

/// Stands for the optimizer's name in its constants, so that two optimizers' settings compare.
const OPTIMIZER: &str = "optimizer";

/// A report on how `rendered` differs from the JSON in `golden`, or `None` if only the layout does.
pub fn manifest_difference(golden: &str, rendered: &Manifest) -> Option<String> {
    let mut report = Report::default();
    match serde_json::from_str::<Manifest>(golden) {
        Ok(golden) if json!(golden) == json!(rendered) => return None,
        Ok(golden) => explain(&mut report, [&golden, rendered]),
        Err(error) => report.say(format!("it is not a manifest: {error}")),
    }
    Some(report.finish())
}

fn explain(report: &mut Report, manifests: [&Manifest; 2]) {
    let signatures = manifests.map(signature);
    let changes = Changes::between(signatures.each_ref());
    changes.describe(report);
    if report.is_empty() {
        describe_slots(report, manifests);
    }
    report.change("target", manifests.map(|manifest| Some(word(json!(manifest.target)))));
    report.change("name", manifests.map(|manifest| Some(word(json!(manifest.name)))));
    report.change("format", manifests.map(|manifest| Some(manifest.format.to_string())));
    report.change("entry", manifests.map(|manifest| Some(&manifest.entry)));
    let hypers = common_inputs(manifests, Role::Hyper).filter(|[old, new]| old.fill != new.fill);
    let hypers = hypers.map(|[old, new]| (format!("{}: {}", new.name, old_to_new([old.fill, new.fill])), ""));
    report.grouped("settings", hypers, |change, _| change.to_owned());
    describe_keeps(report, manifests, Role::DropPath, "drop-path");
    describe_keeps(report, manifests, Role::Dropout, "dropout");
    describe_constants(report, manifests, &changes);
    if report.is_empty() {
        report.say("the order of the inputs or outputs changed");
    }
}

/// A value as the model file would spell it.
fn word(value: Json) -> String {
    match value {
        Json::Null => "none".to_owned(),
        Json::String(text) => text,
        other => other.to_string(),
    }
}

fn old_to_new(values: [Option<f64>; 2]) -> String {
    let number = |value: f64| format!("{value:?}").trim_end_matches(".0").to_owned();
    values.map(|value| value.map_or("none".to_owned(), number)).join(" to ")
}

fn signature(manifest: &Manifest) -> Signature {
    let operand = |slot: &Slot| Operand {
        role: slot.role,
        name: slot.name.clone(),
        shape: slot.shape.iter().map(usize::to_string).collect::<Vec<_>>().join("x"),
        dtype: word(json!(slot.dtype)),
    };
    let trained = manifest.outputs.iter().filter_map(|slot| match slot.role {
        Role::Param | Role::Grad => Some(slot.name.as_str()),
        Role::State => slot.name.strip_prefix("accumulator."),
        _ => None,
    });
    Signature {
        emit: word(json!(manifest.emit)),
        precision: Some(word(json!(manifest.precision))),
        devices: manifest.devices.to_string(),
        shards_state: Some(manifest.inputs_of(Role::Param).any(|slot| slot.split.is_some())),
        operands: manifest.inputs.iter().map(operand).collect(),
        trained: Some(trained.map(str::to_owned).collect::<IndexSet<_>>()).filter(|names| !names.is_empty()),
        layers: IndexSet::new(),
    }
}

/// Both sides of each input that has this role.
fn common_inputs([old, new]: [&Manifest; 2], role: Role) -> impl Iterator<Item = [&Slot; 2]> {
    let old: IndexMap<&String, &Slot> = old.inputs_of(role).map(|slot| (&slot.name, slot)).collect();
    new.inputs_of(role).filter_map(move |slot| Some([*old.get(&slot.name)?, slot]))
}

/// One entry for all sites, with the one that changed most. On the drop-path ramp that is the last.
fn describe_keeps(report: &mut Report, manifests: [&Manifest; 2], role: Role, what: &str) {
    let changed: Vec<_> = common_inputs(manifests, role).filter(|[old, new]| old.keep != new.keep).collect();
    let gap = |[old, new]: &[&Slot; 2]| (old.keep.unwrap_or(1.0) - new.keep.unwrap_or(1.0)).abs();
    let Some([old, new]) = changed.iter().max_by(|a, b| gap(a).total_cmp(&gap(b))) else { return };
    let keeps = [old.keep, new.keep];
    let rounded = keeps.map(|keep| keep.map(|keep| (keep * 1e4).round() / 1e4));
    let change = old_to_new(if rounded[0] == rounded[1] { keeps } else { rounded });
    let others = if changed.len() > 1 { format!(" ({} sites changed)", changed.len()) } else { String::new() };
    report.say(format!("{what} keep: {change} in {}{others}", new.name));
}

fn constants(manifest: &Manifest, signature: &Signature) -> IndexMap<String, f64> {
    let optimizer = signature.optimizer().unwrap_or_default();
    let renamed = |name: &String| match name.split_once('.') {
        Some((owner, setting)) if optimizer.split(' ').next() == Some(owner) => format!("{OPTIMIZER}.{setting}"),
        _ => name.clone(),
    };
    manifest.constants.iter().map(|(name, value)| (renamed(name), *value)).collect()
}

fn describe_constants(report: &mut Report, manifests: [&Manifest; 2], changes: &Changes) {
    let [old, new] = [0, 1].map(|side| constants(manifests[side], changes.signatures[side]));
    let names: IndexSet<&str> = new.keys().chain(old.keys()).map(String::as_str).collect();
    let is_same_optimizer = !changes.differ_in(Signature::optimizer);
    let is_same_ema = !changes.differ_in(|signature| signature.has(Role::Hyper, "ema_decay"));
    // A constant comes and goes with whatever it is a setting of.
    let has_same_owner = |name: &str| match parent(name) {
        _ if manifests[0].emit != manifests[1].emit => false,
        OPTIMIZER => is_same_optimizer || last_segment(name) == "layer_decay",
        "ema" => is_same_ema,
        _ => !changes.is_unmatched(name),
    };
    let changed = names.iter().filter_map(|&name| {
        let values = [&old, &new].map(|side| side.get(name).copied());
        let is_news = values[0] != values[1] && (!values.contains(&None) || has_same_owner(name));
        is_news.then(|| (format!("{}: {}", last_segment(name), old_to_new(values)), name))
    });
    report.grouped("constants", changed, |change, chosen| {
        let setting = last_segment(chosen[0]);
        let having = names.iter().filter(|name| last_segment(name) == setting).map(|name| parent(name));
        match chosen.iter().map(|name| parent(name)).collect::<Vec<_>>()[..] {
            ["loss"] if setting == "smoothing" => format!("label {change}"),
            [owner @ (OPTIMIZER | "ema")] => format!("{owner} {change}"),
            ref layers => format!("{change} in {}", Paths::new(having.filter(|&l| l != OPTIMIZER)).place(layers)),
        }
    });
}

/// Names the slots that differ in what no other entry covers.
fn describe_slots(report: &mut Report, manifests: [&Manifest; 2]) {
    let described = |slot: &Slot| {
        let fill = slot.fill.filter(|_| slot.role != Role::Hyper);
        // As JSON, which leaves out what a stored manifest cannot have.
        (slot.key(), serde_json::json!(Slot { keep: None, fill, ..slot.clone() }))
    };
    for (side, slots) in [("inputs", manifests.map(|m| &m.inputs)), ("outputs", manifests.map(|m| &m.outputs))] {
        let [old, new] = slots.map(|slots| slots.iter().map(described).collect::<IndexMap<_, _>>());
        let keys: IndexSet<&String> = new.keys().chain(old.keys()).collect();
        let changed: Vec<String> = keys.into_iter().filter(|key| old.get(*key) != new.get(*key)).cloned().collect();
        report.names(&format!("{side} changed: "), &changed, "");
    }
}
