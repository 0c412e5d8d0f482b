//! The one namer. A value's name depends only on it and on the values printed before it.

use super::ops::mnemonic;
use crate::ir::{Function, Phase, Scope, Value};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use std::borrow::Cow;
use std::fmt::Write;
use std::ops::Range;

pub struct Names {
    text: String,
    ranges: Vec<Range<usize>>,
}

impl Names {
    /// Labelled values keep their label; the others are `<scope>.<op>_<count within the scope>`.
    pub fn assign(function: &Function) -> Self {
        let nodes = function.nodes();
        let mut names = Self { text: String::with_capacity(nodes.len() * 48), ranges: vec![0..0; nodes.len()] };
        let mut labels = FxHashSet::with_capacity_and_hasher(2 * function.arguments().len(), FxBuildHasher);
        let mut counts: FxHashMap<String, usize> = FxHashMap::default();
        let mut current: Option<((Scope, Phase), String)> = None;
        for &value in function.arguments().iter().chain(function.schedule().iter().flatten()) {
            let node = &nodes[value.index()];
            let start = names.text.len();
            names.text.push('%');
            if let Some(label) = &node.label {
                let mut name = identifier(&label.name);
                while looks_counted(&name) || labels.contains(&name) {
                    name.to_mut().push('_');
                }
                names.text.push_str(&name);
                labels.insert(name);
            } else {
                let kept = current.take().filter(|(place, _)| *place == (node.scope, node.phase));
                let (_, stem) = current.insert(kept.unwrap_or_else(|| {
                    let stem = stem(function.scopes().path(node.scope), node.phase);
                    counts.entry(stem.clone()).or_default();
                    ((node.scope, node.phase), stem)
                }));
                let count = counts.get_mut(stem).expect("entered with the stem");
                names.text.extend([stem, mnemonic(&node.op), "_", itoa::Buffer::new().format(*count)]);
                *count += 1;
            }
            names.ranges[value.index()] = start..names.text.len();
        }
        names
    }

    pub fn get(&self, value: Value) -> &str {
        &self.text[self.ranges[value.index()].clone()]
    }
}

fn stem(path: &str, phase: Phase) -> String {
    let phase = match phase {
        Phase::Forward => "",
        Phase::Backward => "backward.",
        Phase::Update => "update.",
    };
    if path.is_empty() { phase.to_owned() } else { [&identifier(path), ".", phase].concat() }
}

fn looks_counted(name: &str) -> bool {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    stem.len() < name.len() && stem.ends_with('_')
}

/// Any text as an MLIR identifier.
fn identifier(text: &str) -> Cow<'_, str> {
    let is_no_start = text.bytes().next().is_none_or(|first| first.is_ascii_digit());
    if is_no_start { format!("_{}", escaped(text)).into() } else { escaped(text) }
}

/// Other bytes than letters, digits, `_` and `.` become `$` and hex.
pub fn escaped(text: &str) -> Cow<'_, str> {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.');
    if text.bytes().all(is_plain) {
        return text.into();
    }
    let mut identifier = String::with_capacity(text.len() + 1);
    for byte in text.bytes() {
        if is_plain(byte) {
            identifier.push(char::from(byte));
        } else {
            let _ = write!(identifier, "${byte:02x}");
        }
    }
    identifier.into()
}
