//! A step's update as a function of its own, to learn what an error in the gradients does to it.

use crate::interpret::{Array, evaluate};
use crate::ir::{Function, Graph, Phase, Tensor, Value};
use crate::weights::generator;
use anyhow::Result;
use rand::RngExt;
use rustc_hash::FxHashMap;

pub struct Update {
    function: Function,
    /// What it reads of the step: gradients, next running statistics and operands.
    pub sources: Vec<Value>,
    /// The positions of its results among the step's.
    results: Vec<usize>,
}

impl Update {
    pub fn of(step: &Function) -> Result<Self> {
        let (nodes, graph) = (step.nodes(), Graph::new());
        let (mut copies, mut sources) = (FxHashMap::<Value, Tensor>::default(), Vec::new());
        let is_update = |value: &Value| nodes[value.index()].phase == Phase::Update;
        for value in step.schedule().concat().into_iter().filter(is_update) {
            let node = &nodes[value.index()];
            let operand = |source: &Value| {
                *copies.entry(*source).or_insert_with(|| {
                    sources.push(*source);
                    graph.operand("", (*nodes[source.index()].ty).clone())
                })
            };
            let copy = graph.copy(node, &node.operands.iter().map(operand).collect::<Vec<_>>());
            copies.insert(value, copy);
        }
        let own = |(position, value): (usize, &Value)| {
            Some((position, copies.get(value).filter(|_| is_update(value))?.value()))
        };
        let (results, values) = step.results().iter().enumerate().filter_map(own).unzip();
        Ok(Self { function: Function::new(graph, values)?, sources, results })
    }

    /// How far each result of the update, by its position in the step, strays from `exact` when each
    /// element of each source is off by that source's error.
    pub fn drift(&self, sources: &[Array], errors: &[f64], exact: &[Array]) -> Result<FxHashMap<usize, f64>> {
        let mut drift = FxHashMap::default();
        // Both directions, so that an element near a jump, such as that of Lion's sign, crosses it.
        for direction in [1.0, -1.0] {
            let mut rng = generator(0, "errors", 0);
            let mut shifted = sources.to_vec();
            for (array, error) in shifted.iter_mut().zip(errors) {
                array.data.iter_mut().for_each(|x| *x += error * if rng.random() { direction } else { -direction });
            }
            for (&position, array) in self.results.iter().zip(evaluate(&self.function, &shifted)?) {
                let largest: &mut f64 = drift.entry(position).or_default();
                *largest = largest.max(distance(&array, &exact[position]));
            }
        }
        Ok(drift)
    }
}

/// The largest difference in any element.
pub fn distance(one: &Array, other: &Array) -> f64 {
    one.data.iter().zip(&other.data).fold(0.0, |largest, (x, y)| (x - y).abs().max(largest))
}
