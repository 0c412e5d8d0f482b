//! Whether two model files make the same use of a set of weights.
//!
//! What is compared is the graph of inference, not the keys. So a default that is spelled out is no change, nor is
//! anything that acts only in training or on starting values, and a new layer's keys need no entry here.

use crate::ir::Op;
use crate::model::Model;
use anyhow::Result;
use serde_json::{Value as Json, json};
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Each difference that is tried builds a graph.
const MOST_TRIED: usize = 64;
const MOST_NAMED: usize = 6;

/// The settings by which `given` computes something else than `trained`, in words. None if it computes the same.
pub fn changes(trained: &Model, given: &Model) -> Result<Vec<String>> {
    let [mut trained, given] = [trained, given].map(network_keys);
    let wanted = Computation::of(&given)?;
    // The two are compared on one size of image, which a `reshape` layer has to follow.
    if trained["input"] != given["input"] {
        let mut all = differences(&trained, &given, &[]);
        all.retain(|each| each.path.iter().any(|step| step == "shape"));
        trained = all.iter().fold(trained, |model, each| each.applied_to(model));
    }
    let original = Computation::of(&trained).ok();
    let is_kept = |other: &Computation| original.as_ref().is_some_and(|original| original.is_kept_by(other));
    if is_kept(&wanted) {
        return Ok(Vec::new());
    }
    let matters =
        |each: &&Difference| !Computation::of(&each.applied_to(trained.clone())).is_ok_and(|one| is_kept(&one));
    let all = differences(&trained, &given, &[]);
    let mut named: Vec<&Difference> = all.iter().take(MOST_TRIED).filter(matters).collect();
    if named.is_empty() {
        // Some settings matter only together.
        named.extend(&all);
    }
    Ok(named.iter().take(MOST_NAMED).map(|each| each.in_words()).collect())
}

/// A model file without its recipe and preprocessing.
fn network_keys(model: &Model) -> Json {
    let file = model.to_value();
    let section = |key: &str| file.get(key).cloned().unwrap_or_else(|| json!({}));
    json!({
        "input": { "shape": file["input"]["shape"] },
        "functions": section("functions"),
        "blocks": section("blocks"),
        "layers": file["layers"],
    })
}

/// A hash of each value of a model's inference, over its op and the hashes of its operands.
struct Computation {
    values: Vec<u64>,
    output: u64,
    /// The hash of the last parameter.
    head: Option<u64>,
}

impl Computation {
    fn of(file: &Json) -> Result<Self> {
        let (network, _) = Model::from_json(&file.to_string())?.network(false, Some(1))?;
        let function = &network.function;
        let nodes = function.nodes();
        let mut values = vec![0; nodes.len()];
        for (slot, argument) in network.arguments.iter().zip(function.arguments()) {
            values[argument.index()] = hash(&slot.name);
        }
        for (index, node) in nodes.iter().enumerate() {
            let operands: Vec<u64> = node.computed_from().iter().map(|value| values[value.index()]).collect();
            // Lengths that may be the number of classes are left out. A wrong one shows in a tensor's shape.
            values[index] = match &*node.op {
                Op::Operand(..) => continue,
                op if op.is_annotation() => operands[0],
                Op::Reshape(shape) => hash((&shape[..shape.len().saturating_sub(1)], operands)),
                Op::Constant(value, _) => hash(value),
                Op::Broadcast { axes, .. } => hash((axes, operands)),
                op => hash((op, operands)),
            };
        }
        let head = network.parameter_names().last().map(hash);
        Ok(Self { output: values[function.results()[0].index()], head, values })
    }

    /// Whether `other` has this one's output, or puts a head of its own on it.
    fn is_kept_by(&self, other: &Self) -> bool {
        let adds_head = other.head.is_some_and(|head| !self.values.contains(&head));
        other.output == self.output || (adds_head && other.values.contains(&self.output))
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A place at which two model files differ. A side that leaves the key out has `None`.
struct Difference {
    /// Keys and indices.
    path: Vec<Json>,
    trained: Option<Json>,
    given: Option<Json>,
}

fn differences(trained: &Json, given: &Json, path: &[Json]) -> Vec<Difference> {
    let whole = |path, trained: Option<&Json>, given: Option<&Json>| {
        vec![Difference { path, trained: trained.cloned(), given: given.cloned() }]
    };
    let inside = |step: Json, trained, given| {
        let path = [path, &[step]].concat();
        match (trained, given) {
            (Some(trained), Some(given)) => differences(trained, given, &path),
            _ => whole(path, trained, given),
        }
    };
    match (trained, given) {
        _ if trained == given => Vec::new(),
        (Json::Object(old), Json::Object(new)) if old.get("type") == new.get("type") => {
            let keys: BTreeSet<&String> = old.keys().chain(new.keys()).collect();
            keys.into_iter().flat_map(|key| inside(key.as_str().into(), old.get(key), new.get(key))).collect()
        }
        (Json::Array(old), Json::Array(new)) if old.len() == new.len() => {
            (0..old.len()).flat_map(|index| inside(index.into(), old.get(index), new.get(index))).collect()
        }
        _ => whole(path.to_vec(), Some(trained), Some(given)),
    }
}

impl Difference {
    /// `file` with the given value in this one place.
    fn applied_to(&self, mut file: Json) -> Json {
        fn child<'a>(parent: &'a mut Json, step: &Json) -> &'a mut Json {
            match step.as_str() {
                Some(key) => &mut parent[key],
                None => &mut parent[step.as_u64().unwrap_or_default() as usize],
            }
        }
        let Some((last, parents)) = self.path.split_last() else { return file };
        match (parents.iter().fold(&mut file, child), &self.given) {
            (parent, Some(value)) => *child(parent, last) = value.clone(),
            (Json::Object(members), None) => members.retain(|key, _| last != key),
            _ => {}
        }
        file
    }

    fn in_words(&self) -> String {
        let step =
            |step: &Json| step.as_str().map_or_else(|| format!("[{step}]"), |key| format!(".{}", key.escape_debug()));
        let path: String = self.path.iter().map(step).collect();
        let [given, trained] =
            [&self.given, &self.trained].map(|side| side.as_ref().map_or("the default".to_owned(), brief));
        format!("{} is {given} and was {trained}", &path[1..])
    }
}

/// A value, with each layer in it cut down to its type.
fn brief(value: &Json) -> String {
    match value {
        Json::Array(items) => format!("[{}]", items.iter().map(brief).collect::<Vec<_>>().join(", ")),
        _ => value.get("type").unwrap_or(value).to_string(),
    }
}
