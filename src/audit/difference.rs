//! Says how two modules differ, by layer.

use super::listing::Line;
use indexmap::IndexMap;
use std::fmt::Write;

/// How many names of one kind of change are listed.
pub(super) const MOST_LISTED: usize = 12;
const WIDEST_LINE: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum Part {
    Signature,
    Forward,
    Backward,
    Update,
}

const PARTS: [Part; 4] = [Part::Signature, Part::Forward, Part::Backward, Part::Update];

/// The endings of labelled values that belong to a parameter's or layer's step.
const LABELS: [(&str, Part); 6] = [
    (".out.grad", Part::Backward),
    (".grad", Part::Backward),
    (".next", Part::Update),
    (".squares_so_far", Part::Update),
    (".largest_so_far", Part::Update),
    (".out", Part::Forward),
];

/// The part and the layer or operand that a line belongs to, read from the name that it defines.
fn owner(line: Line<'_>) -> (Part, &str) {
    let text = line.text.trim_start();
    let Some(name) = line.values().next().filter(|_| text.starts_with('%')) else {
        return (Part::Signature, "results");
    };
    let (rest, name) = (&text[name.len()..], &name[1..]);
    // A leading underscore is there to make an index a valid name.
    let name = name.strip_prefix('_').filter(|bare| bare.starts_with(|c: char| c.is_ascii_digit())).unwrap_or(name);
    if rest.starts_with(':') {
        return (Part::Signature, name);
    }
    if !rest.starts_with(" = ") {
        return (Part::Signature, "results");
    }
    if let Some(found) = LABELS.iter().find_map(|&(ending, part)| Some((part, name.strip_suffix(ending)?))) {
        return found;
    }
    let scope = name.rsplit_once('.').map_or("", |(scope, _)| scope);
    let (part, layer) = match scope.rsplit_once('.').unwrap_or(("", scope)) {
        (layer, "backward") => (Part::Backward, layer),
        (layer, "update") => (Part::Update, layer),
        _ => (Part::Forward, scope),
    };
    (part, if layer.is_empty() { "(top level)" } else { layer })
}

type Groups<'a> = IndexMap<(Part, &'a str), Vec<&'a str>>;

fn grouped(text: &str) -> Groups<'_> {
    let mut groups = Groups::new();
    for line in Line::all(text) {
        groups.entry(owner(line)).or_default().push(line.text.trim_end_matches(','));
    }
    groups
}

/// A report on how `rendered` differs from `golden`, or `None` if only line endings do.
pub fn difference(golden: &str, rendered: &str) -> Option<String> {
    if golden.lines().eq(rendered.lines()) {
        return None;
    }
    let (old, new) = (grouped(golden), grouped(rendered));
    let mut report = String::new();
    for part in PARTS {
        let changes = [
            ("changed", names(part, &new, |key, lines| old.get(key).is_some_and(|before| before != lines))),
            ("added", names(part, &new, |key, _| !old.contains_key(key))),
            ("removed", names(part, &old, |key, _| !new.contains_key(key))),
        ];
        for (verb, names) in changes.iter().filter(|(_, names)| !names.is_empty()) {
            let more = names
                .len()
                .checked_sub(MOST_LISTED)
                .filter(|&more| more > 0)
                .map_or(String::new(), |more| format!(" and {more} more"));
            let _ = writeln!(report, "{part} {verb}: {}{more}", names[..names.len().min(MOST_LISTED)].join(", "));
        }
    }
    let same = golden.lines().zip(rendered.lines()).take_while(|(old, new)| old == new).count();
    let shown = |text: &str| {
        text.lines()
            .nth(same)
            .map_or("(end of file)".to_owned(), |line| line.trim().chars().take(WIDEST_LINE).collect())
    };
    let _ = writeln!(report, "first difference, line {}:\n- {}\n+ {}", same + 1, shown(golden), shown(rendered));
    Some(report)
}

fn names<'a>(
    part: Part,
    groups: &Groups<'a>,
    is_listed: impl Fn(&(Part, &'a str), &Vec<&'a str>) -> bool,
) -> Vec<&'a str> {
    groups.iter().filter(|(key, lines)| key.0 == part && is_listed(key, lines)).map(|(key, _)| key.1).collect()
}
