//! Errors that know which key of the model file they are about.

use super::json::members;
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use std::fmt;

/// One step of a key path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Key(String),
    Index(usize),
}

impl From<&str> for Step {
    fn from(key: &str) -> Self {
        Self::Key(key.to_owned())
    }
}

impl From<usize> for Step {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

/// What is wrong with a model file, and where.
#[derive(Clone, Debug)]
pub struct ModelError {
    /// Innermost first, as the error collects them on its way out.
    steps: Vec<Step>,
    /// The path leads to a definition, and so does not go on through the layers that use it.
    is_complete: bool,
    /// The cause.
    pub message: String,
    /// The line and column, from 1, of the value at the path.
    pub position: Option<(usize, usize)>,
}

impl ModelError {
    pub(super) fn new(message: impl fmt::Display) -> Self {
        Self { steps: Vec::new(), is_complete: false, message: message.to_string(), position: None }
    }

    pub(super) fn at(mut self, step: impl Into<Step>) -> Self {
        if !self.is_complete {
            self.steps.push(step.into());
        }
        self
    }

    /// The key's path, such as `layers[2].groups`.
    pub fn path(&self) -> String {
        let spell = |step: &Step| match step {
            Step::Key(key) => format!(".{}", key.escape_debug()),
            Step::Index(index) => format!("[{index}]"),
        };
        let path: String = self.steps.iter().rev().map(spell).collect();
        path.strip_prefix('.').unwrap_or(&path).to_owned()
    }

    /// Adds the position of the deepest value on the path that `source` holds.
    pub(crate) fn located(mut self, source: &str) -> Self {
        let Ok(mut value) = serde_json::from_str::<&RawValue>(source) else { return self };
        for step in self.steps.iter().rev() {
            let child = match step {
                Step::Key(key) => members(value)
                    .ok()
                    .and_then(|all| all.into_iter().rfind(|(name, _)| name == key))
                    .map(|member| member.1),
                Step::Index(index) => {
                    serde_json::from_str::<Vec<&RawValue>>(value.get()).ok().and_then(|all| all.get(*index).copied())
                }
            };
            let Some(child) = child else { break };
            value = child;
        }
        let before = &source[..value.get().as_ptr().addr() - source.as_ptr().addr()];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        self.position = Some((before.matches('\n').count() + 1, before[line_start..].chars().count() + 1));
        self
    }
}

impl From<anyhow::Error> for ModelError {
    fn from(error: anyhow::Error) -> Self {
        error.downcast().unwrap_or_else(|error: anyhow::Error| Self::new(format!("{error:#}")))
    }
}

impl fmt::Display for ModelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.position {
            write!(f, "line {line}, column {column}: ")?;
        }
        if !self.steps.is_empty() {
            write!(f, "{}: ", self.path())?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for ModelError {}

/// Puts an error under a key or an index.
pub(crate) trait At<T> {
    fn at(self, step: impl Into<Step>) -> anyhow::Result<T>;

    /// Puts an error under a section and a name at the top of the file, as met in the layer at `user`.
    fn in_definition(self, place: [&str; 2], user: &str) -> anyhow::Result<T>;
}

impl<T> At<T> for anyhow::Result<T> {
    fn at(self, step: impl Into<Step>) -> anyhow::Result<T> {
        self.map_err(|error| ModelError::from(error).at(step).into())
    }

    fn in_definition(self, [section, name]: [&str; 2], user: &str) -> anyhow::Result<T> {
        self.map_err(|error| {
            let mut error = ModelError::from(error).at(name).at(section);
            if !std::mem::replace(&mut error.is_complete, true) {
                error.message += &format!(" (in the layer {user:?})");
            }
            error.into()
        })
    }
}

/// `ensure!` for the value of one key.
macro_rules! ensure_key {
    ($key:expr, $condition:expr, $($message:tt)+) => {
        if !$condition {
            return $crate::config::At::at(Err(anyhow::anyhow!($($message)+)), $key);
        }
    };
}
pub(crate) use ensure_key;

/// The entry of `known` that is most like `name`.
pub(crate) fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let name = name.to_lowercase();
    known.iter().copied().rev().max_by_key(|candidate| (strsim::jaro_winkler(&name, candidate) * 1e6) as u32)
}

/// Says that `name` is unknown, and which of `known` is nearest.
pub(crate) fn unknown(kind: &str, name: &str, known: &[&str]) -> String {
    let shown: String = name.chars().take(80).collect();
    match nearest(&shown, known) {
        Some(nearest) => format!("unknown {kind} {shown:?}; did you mean {nearest:?}? Known: {}", known.join(", ")),
        None => format!("unknown {kind} {shown:?}; none is taken here"),
    }
}

/// The entry called `name`, which is a `kind`.
pub(crate) fn look_up<'a, T>(kind: &str, entries: &'a BTreeMap<String, T>, name: &str) -> anyhow::Result<&'a T> {
    let known = || entries.keys().map(String::as_str).collect::<Vec<_>>();
    entries.get(name).ok_or_else(|| anyhow::anyhow!(unknown(kind, name, &known())))
}
