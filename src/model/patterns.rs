//! Patterns over the names of parameters and layers.

use crate::config::{ensure_key, nearest};
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

/// Glob patterns, in which `*` also matches dots.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct Patterns(Vec<Pattern>);

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
struct Pattern(#[schemars(with = "String")] glob::Pattern);

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if text.len() > Patterns::LONGEST {
            return Err(format!("a pattern may have at most {} bytes", Patterns::LONGEST));
        }
        glob::Pattern::new(&text).map(Self).map_err(|error| error.to_string())
    }
}

impl Patterns {
    const LONGEST: usize = 256;

    pub fn matches(&self, name: &str) -> bool {
        self.0.iter().any(|pattern| pattern.0.matches(name))
    }

    /// Fails for a pattern that matches none of `names`, each of which is a `kind`.
    pub fn check(&self, kind: &str, names: &[&str]) -> Result<()> {
        for (index, Pattern(pattern)) in self.0.iter().enumerate() {
            let text = pattern.as_str();
            ensure_key!(
                index,
                names.iter().any(|name| pattern.matches(name)),
                "{text:?} matches no {kind}{}",
                nearest(text, names).map_or(String::new(), |name| format!("; the nearest is {name:?}"))
            );
        }
        Ok(())
    }
}
