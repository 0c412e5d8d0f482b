//! Names, by layer and part, the changes that no stated cause explains.

use super::causes::Changes;
use super::consequences::Consequences;
use super::module::Module;
use super::owner::{LOSS, Part};
use super::paths::Paths;
use super::piece::Pieces;
use super::report::Report;
use indexmap::{IndexMap, IndexSet};

type Key<'a> = (Part, &'a str);

/// Lists the unexplained pieces. If that leaves the report empty, it says which lines differ.
pub fn describe(report: &mut Report, modules: [&Module; 2], pieces: [&Pieces; 2], changes: &Changes) {
    let keys: IndexSet<Key> = pieces[1].keys().chain(pieces[0].keys()).copied().collect();
    let consequences = Consequences::new(modules, pieces, changes);
    list(report, &keys, |key| !consequences.explain(key));
    if report.is_empty() {
        // Pieces do not hold the names of values, or constants that nothing reads.
        let [old, new] = modules.map(lines_by_owner);
        list(report, &keys, |key| old.get(&key) != new.get(&key));
    }
    if report.is_empty() {
        let is_same_frame = modules[0].frame == modules[1].frame;
        report.say(if is_same_frame { "the order or layout of lines changed" } else { "signature changed" });
    }
}

fn lines_by_owner<'a>(module: &'a Module) -> IndexMap<Key<'a>, Vec<[&'a str; 2]>> {
    let mut lines: IndexMap<Key, Vec<_>> = IndexMap::new();
    for (op, (part, path)) in module.values.iter().zip(&module.owners).filter(|(op, _)| !op.is_argument()) {
        lines.entry((*part, path)).or_default().push([op.name, op.text]);
    }
    lines
}

fn list<'a>(report: &mut Report, keys: &IndexSet<Key<'a>>, is_changed: impl Fn(Key<'a>) -> bool) {
    let changed: IndexSet<Key> = keys.iter().copied().filter(|&key| is_changed(key)).collect();
    let heading = |(part, path): Key| match [Part::Forward, Part::Backward].map(|part| changed.contains(&(part, path)))
    {
        [true, true] if part != Part::Update => "forward and backward".to_owned(),
        _ => part.to_string(),
    };
    let mut groups: IndexMap<String, (Part, IndexSet<&str>)> = IndexMap::new();
    for &(part, path) in &changed {
        groups.entry(heading((part, path))).or_insert((part, IndexSet::new())).1.insert(path);
    }
    for (heading, (part, chosen)) in groups {
        let all = || keys.iter().filter(|key| key.0 == part).map(|key| key.1);
        let mut names = Paths::new(all()).summarize(&chosen.iter().copied().collect::<Vec<_>>());
        // The top level and the loss have an update, but no parameter.
        let is_expected = |path: &&str| part != Part::Update || !["", LOSS].contains(path);
        if names.len() > 2 && all().filter(is_expected).all(|path| chosen.contains(path)) {
            names = vec![if part == Part::Update { "every parameter" } else { "every layer" }.to_owned()];
        }
        report.names(&format!("{heading} changed: "), &names, "");
    }
}
