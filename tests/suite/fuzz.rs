//! Mutated models and modules give a result or an error, never a panic. `FUZZ_SEEDS` sets how many.

use crate::support::*;
use crate::verification::random_model;
use fastrand::Rng;
use serde_json::{Value as Json, json};
use shlo_render::audit::{check_prefix, difference};
use shlo_render::{Emit, Model, Options, Program, Target};
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

fn seeds() -> u64 {
    std::env::var("FUZZ_SEEDS").map_or(1500, |count| count.parse().unwrap())
}

fn pointers(value: &Json, path: String, found: &mut Vec<String>) {
    match value {
        Json::Object(members) => {
            members.iter().for_each(|(key, child)| pointers(child, format!("{path}/{key}"), found))
        }
        Json::Array(items) => {
            items.iter().enumerate().for_each(|(index, child)| pointers(child, format!("{path}/{index}"), found))
        }
        _ => {}
    }
    found.push(path);
}

fn random_part<'a>(rng: &mut Rng, value: &'a mut Json) -> &'a mut Json {
    let mut found = Vec::new();
    pointers(value, String::new(), &mut found);
    value.pointer_mut(&rng.choice(found).unwrap()).unwrap()
}

/// Changes a number to an extreme, grafts a part of another model, or moves a key in from one.
fn mutate_model(rng: &mut Rng, model: &mut Json, corpus: &[Json]) {
    let extremes = json!([0, 1, 2, 3, 7, -1, 0.5, 1e-9, 1e38, 4097, 1 << 24, u64::MAX]);
    let mut donor = corpus[rng.usize(0..corpus.len())].clone();
    let graft = random_part(rng, &mut donor).take();
    match (random_part(rng, model), graft) {
        (part @ Json::Number(_), _) => *part = extremes[rng.usize(0..12)].clone(),
        (Json::Object(members), Json::Object(others)) if rng.bool() => members.extend(rng.choice(others)),
        (Json::Array(items), graft) if rng.bool() => items.insert(rng.usize(0..=items.len()), graft),
        (part, graft) => *part = graft,
    }
}

fn mutate_text(rng: &mut Rng, text: &str) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    let start = rng.usize(0..characters.len());
    let end = characters.len().min(start + rng.choice([0, 1, 30, 3000]).unwrap());
    let inserted =
        rng.choice(["", "%", "\n", "é", "\"", "[", "}", "\\u", "return ", ">", " = ", "1e999", "\u{feff}"]).unwrap();
    characters.splice(start..end, inserted.chars());
    characters.into_iter().collect()
}

#[test]
fn the_model_reader() {
    let stored = ["models", "templates"]
        .iter()
        .flat_map(|folder| walkdir::WalkDir::new(project(folder)).sort_by_file_name())
        .flatten();
    let texts = stored
        .filter(|entry| entry.path().extension().is_some_and(|extension| extension == "json"))
        .map(|entry| std::fs::read(entry.path()).unwrap());
    let mut corpus: Vec<Json> = texts.map(|text| serde_json::from_slice(&text).unwrap()).collect();
    corpus.extend((0..40).map(|seed| random_model(&mut Rng::with_seed(seed))));
    let rendered = Cell::new(0);
    for_seeds(seeds(), |rng| {
        let mut model = corpus[rng.usize(0..corpus.len())].clone();
        (0..rng.usize(1..3)).for_each(|_| mutate_model(rng, &mut model, &corpus));
        let text = if rng.usize(0..8) == 0 { mutate_text(rng, &format!("{model:#}")) } else { model.to_string() };
        let (emit, target) = (
            rng.choice(Emit::iter().collect::<Vec<_>>()).unwrap(),
            rng.choice(Target::iter().collect::<Vec<_>>()).unwrap(),
        );
        let module = Model::from_json(&text)
            .and_then(|model| Program::build(&model, Options { emit, target, ..Options::default() })?.text());
        rendered.set(rendered.get() + u64::from(module.is_ok()));
    });
    assert!((seeds() / 20..seeds()).contains(&rendered.get()), "{} of the mutants rendered", rendered.get());
}

fn forward_and_step() -> [String; 2] {
    let model = json!({ "input": { "shape": [2] }, "layers": [{ "type": "linear", "out": 2 }] });
    [Emit::Forward, Emit::Grad].map(|emit| text(&model, emit, Target::Portable))
}

#[test]
fn the_module_reader() {
    let [forward, step] = forward_and_step();
    let outcomes = RefCell::new(BTreeSet::new());
    for_seeds(seeds(), |rng| {
        let [other_forward, other_step] = [&forward, &step].map(|module| mutate_text(rng, module));
        difference(&step, &other_step);
        for (forward, step) in [(&forward, &other_step), (&other_forward, &step), (&other_forward, &other_step)] {
            outcomes.borrow_mut().insert(check_prefix(forward, step).ok().map(|fault| fault.is_some()));
        }
    });
    assert_eq!(outcomes.into_inner().len(), 3, "some mutants pass, some fail the audit, and some are no module");
}

#[test]
fn a_changed_op_is_found_on_its_line() {
    let [forward, step] = forward_and_step();
    let lines: Vec<&str> = step.lines().collect();
    let ops: Vec<usize> = (0..lines.len()).filter(|&index| lines[index].contains(" = stablehlo.")).collect();
    assert_eq!(difference(&step, &lines.join("\r\n")), None);
    for_seeds(seeds(), |rng| {
        let index = *rng.choice(&ops).unwrap();
        let (mut line, mut changed) = (lines[index].to_owned(), lines.clone());
        // Anywhere in the op's last type, so that the names still say what reads what.
        line.insert(rng.usize(line.rfind('<').unwrap()..=line.len()), rng.choice(['7', ' ', 'é', '>']).unwrap());
        changed[index] = &line;
        let (changed, place) = (changed.join("\n"), format!("line {}:", index + 1));
        assert!(difference(&step, &changed).unwrap().contains(&place));
        let names_the_line =
            check_prefix(&forward, &changed).unwrap().map(|fault| fault.contains(&format!("step {place}")));
        assert_eq!(names_the_line, forward.contains(lines[index]).then_some(true));
    });
}
