//! Says how two manifests differ, by setting.

use super::difference::MOST_LISTED;
use crate::{Manifest, Slot};
use indexmap::IndexMap;
use serde_json::{Value as Json, json};

/// Each slot's keys, each constant and each other key, under the name that a report gives it.
fn settings(manifest: &Manifest) -> IndexMap<String, Json> {
    let keys = |object: Json| object.as_object().cloned().unwrap_or_default().into_iter();
    let of_slot = |side: &str, slot: &Slot| {
        let place = format!("{side} {}", slot.key());
        let described = keys(json!(slot)).filter(|(key, _)| key != "role" && key != "name");
        described.map(move |(key, value)| (format!("{place}, {key}"), value))
    };
    let general = keys(json!(manifest)).filter(|(_, value)| !value.is_array() && !value.is_object());
    general
        .chain(manifest.inputs.iter().flat_map(|slot| of_slot("input", slot)))
        .chain(manifest.outputs.iter().flat_map(|slot| of_slot("output", slot)))
        .chain(manifest.constants.iter().map(|(name, value)| (format!("constant {name}"), json!(value))))
        .collect()
}

/// A report on how `rendered` differs from the JSON in `golden`, or `None` if only the layout does.
pub fn manifest_difference(golden: &str, rendered: &Manifest) -> Option<String> {
    let golden: Manifest = match serde_json::from_str(golden) {
        Ok(manifest) => manifest,
        Err(error) => return Some(format!("it is not a manifest: {error}\n")),
    };
    if json!(golden) == json!(rendered) {
        return None;
    }
    let (old, new) = (settings(&golden), settings(rendered));
    let shown = |value: Option<&Json>| value.map_or("none".to_owned(), Json::to_string);
    let names = new.keys().chain(old.keys().filter(|name| !new.contains_key(*name)));
    let changed: Vec<&String> = names.filter(|name| old.get(*name) != new.get(*name)).collect();
    let line = |name: &&String| format!("{name}: {} -> {}\n", shown(old.get(*name)), shown(new.get(*name)));
    let listed: String = changed.iter().take(MOST_LISTED).map(line).collect();
    Some(match changed.len() {
        0 => "the order of the inputs or outputs changed\n".to_owned(),
        1..=MOST_LISTED => listed,
        count => format!("{listed}and {} more\n", count - MOST_LISTED),
    })
}
