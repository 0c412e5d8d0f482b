//! Names many layers in few words: by a common parent, or by a pattern such as `blocks.*.norm1`.

use super::report::list;
use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};

/// Deeper parents are not looked for, which keeps the time linear whatever the names are.
const MOST_PARENTS: usize = 32;
/// With more places than this, a setting's layers are counted or named by their parents.
const MOST_PLACES: usize = 3;

/// The parents of a path from the outermost, then the path itself.
pub fn prefixes(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('.').take(MOST_PARENTS).map(|(end, _)| &path[..end]).chain([path])
}

/// The paths of a model, with all their parents.
pub struct Paths<'a> {
    members: IndexSet<&'a str>,
    with_parents: FxHashSet<&'a str>,
}

impl<'a> Paths<'a> {
    /// Leaves out the top level, whose path is empty.
    pub fn new(paths: impl Iterator<Item = &'a str>) -> Self {
        let members: IndexSet<&str> = paths.filter(|path| !path.is_empty()).collect();
        Self { with_parents: members.iter().flat_map(|path| prefixes(path)).collect(), members }
    }

    /// Whether the path is a member or a member's parent.
    pub fn contains(&self, path: &str) -> bool {
        path.is_empty() || self.with_parents.contains(path)
    }

    /// The shortest paths that cover what `other` lacks.
    pub fn beyond(&self, other: &Paths) -> IndexSet<&'a str> {
        self.members.iter().filter_map(|path| prefixes(path).find(|prefix| !other.contains(prefix))).collect()
    }

    /// Names for `chosen` that cover no other member. A parent stands for its members if it has several, or a weight.
    pub fn summarize(&self, chosen: &[&'a str]) -> Vec<String> {
        let chosen: IndexSet<&str> = chosen.iter().copied().collect();
        let others = Paths::new(self.members.iter().copied().filter(|path| !chosen.contains(path)));
        let counts = count(chosen.iter().flat_map(|path| prefixes(path)));
        let name = |&path: &&'a str| {
            let has_several = |prefix| counts[prefix] > 1 || path.strip_suffix(".weight") == Some(prefix);
            prefixes(path).find(|prefix| !others.contains(prefix) && has_several(prefix)).unwrap_or(path)
        };
        self.with_patterns(&chosen.iter().map(name).collect())
    }

    /// Where a setting changed, if the members are the layers that have the setting.
    pub fn place(&self, chosen: &[&'a str]) -> String {
        match self.with_patterns(&chosen.iter().copied().collect()) {
            names if names.len() <= MOST_PLACES => list(&names),
            _ if chosen.len() == self.members.len() => format!("all {} layers that have it", chosen.len()),
            _ => list(&self.summarize(chosen)),
        }
    }

    /// Writes `*` for the indices of several paths, where that matches no other path.
    pub fn with_patterns(&self, chosen: &IndexSet<&str>) -> Vec<String> {
        let known = count(self.with_parents.iter().map(|path| pattern(path)));
        let counts = count(chosen.iter().map(|path| pattern(path)));
        let name = |path: &&str| match pattern(path) {
            _ if path.is_empty() => "(top level)".to_owned(),
            pattern if pattern != "*" && counts[&pattern] > 1 && counts.get(&pattern) == known.get(&pattern) => pattern,
            _ if is_index(path) => format!("layer {path}"),
            _ => (*path).to_owned(),
        };
        chosen.iter().map(name).collect::<IndexSet<_>>().into_iter().collect()
    }
}

fn is_index(segment: &str) -> bool {
    !segment.is_empty() && segment.bytes().all(|byte| byte.is_ascii_digit())
}

fn pattern(path: &str) -> String {
    path.split('.').map(|segment| if is_index(segment) { "*" } else { segment }).collect::<Vec<_>>().join(".")
}

fn count<T: std::hash::Hash + Eq>(items: impl Iterator<Item = T>) -> FxHashMap<T, usize> {
    let mut counts = FxHashMap::default();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}
