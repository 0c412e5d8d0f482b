//! A JSON object that keeps the order of its keys and the spelling of its values.

use anyhow::{Context, Result};
use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use serde_json::value::RawValue;

#[derive(Default, Deserialize)]
pub struct Object(IndexMap<String, Box<RawValue>>);

impl Object {
    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Result<T> {
        Ok(serde_json::from_str(self.0.get(key).with_context(|| format!("no key {key:?}"))?.get())?)
    }

    pub fn set(&mut self, key: &str, value: impl Serialize) -> Result<()> {
        self.set_text(key, serde_json::to_string(&value)?)
    }

    pub fn set_text(&mut self, key: &str, json: String) -> Result<()> {
        self.0.insert(key.to_owned(), RawValue::from_string(json)?);
        Ok(())
    }

    pub fn extend(&mut self, other: &Self) {
        self.0.extend(other.0.clone());
    }

    pub fn move_before(&mut self, key: &str, other: &str) {
        if let Some((from, to)) = self.0.get_index_of(key).zip(self.0.get_index_of(other)) {
            self.0.move_index(from, to);
        }
    }

    fn members(&self) -> Vec<String> {
        self.0.iter().map(|(key, value)| format!("{}: {value}", Json::from(key.as_str()))).collect()
    }

    pub fn on_one_line(&self) -> String {
        format!("{{ {} }}", self.members().join(", "))
    }

    pub fn on_many_lines(&self) -> String {
        format!("{{\n  {}\n}}\n", self.members().join(",\n  "))
    }
}
