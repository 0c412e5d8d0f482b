//! What must be the same for a run to go on.

use crate::weights::Card;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

#[derive(Serialize, Deserialize)]
pub struct Fingerprint {
    pub steps: u64,
    pub seed: u64,
    pub batch: usize,
    pub data: String,
    pub weights: Option<String>,
    #[serde(flatten)]
    pub card: Card,
}

impl Fingerprint {
    /// The first way in which `new` differs, apart from its data, in words.
    pub fn difference_in_settings(&self, new: &Self) -> Result<Option<String>> {
        let (old, mut new) = (serde_json::to_value(self)?, serde_json::to_value(new)?);
        new["data"] = old["data"].clone();
        Ok(difference("", &old, &new))
    }
}

/// The first place at which two JSON values differ, in words.
fn difference(path: &str, old: &Json, new: &Json) -> Option<String> {
    let shown = |value: &Json| {
        if value.is_null() { "not given".to_owned() } else { value.to_string().chars().take(100).collect() }
    };
    match (old, new) {
        (Json::Object(old_keys), Json::Object(new_keys)) => old_keys
            .keys()
            .chain(new_keys.keys())
            .find_map(|key| difference(&format!("{path}.{key}"), &old[key], &new[key])),
        (Json::Array(old), Json::Array(new)) if old.len() == new.len() => old
            .iter()
            .zip(new)
            .enumerate()
            .find_map(|(index, (old, new))| difference(&format!("{path}[{index}]"), old, new)),
        _ if old == new || (old.is_f64() != new.is_f64() && old.as_f64() == new.as_f64()) => None,
        _ => Some(format!("{} was {} and is now {}", &path[1..], shown(old), shown(new))),
    }
}
