//! Recognizes the activation that ends a layer by its values at a few points, however the target lowers it.

use super::module::Module;
use super::op::Op;
use super::owner::Part;
use rustc_hash::FxHashMap;
use std::f64::consts::{FRAC_1_SQRT_2, FRAC_2_PI};

/// On both sides of every kink, and far enough out to show a clamp.
const POINTS: [f64; 9] = [-40.0, -4.0, -2.5, -0.7, 0.3, 1.4, 2.7, 5.0, 40.0];
/// Above the error of the polynomial for `erf`, and below the gap between the two GELUs.
const TOLERANCE: f64 = 5e-5;

type Formula = fn(f64) -> f64;
type Samples = [f64; POINTS.len()];

const ACTIVATIONS: [(&str, Formula); 9] = [
    ("relu", |x| x.max(0.0)),
    ("relu6", |x| x.clamp(0.0, 6.0)),
    ("gelu", |x| x * 0.5 * (1.0 + libm::erf(x * FRAC_1_SQRT_2))),
    ("gelu_tanh", |x| x * 0.5 * (1.0 + (FRAC_2_PI.sqrt() * (x + 0.044715 * x.powi(3))).tanh())),
    ("silu", |x| x * sigmoid(x)),
    ("sigmoid", sigmoid),
    ("tanh", f64::tanh),
    ("hard_sigmoid", |x| (x / 6.0 + 0.5).clamp(0.0, 1.0)),
    ("hard_swish", |x| x * (x / 6.0 + 0.5).clamp(0.0, 1.0)),
];

fn sigmoid(x: f64) -> f64 {
    1.0 / (1.0 + (-x).exp())
}

/// A value as a function of one earlier value, its root. A constant has no root.
#[derive(Clone, Copy)]
struct Curve {
    root: Option<usize>,
    samples: Samples,
}

/// For each op that belongs to the activation at the end of a layer, that activation's name.
pub fn activations(module: &Module) -> FxHashMap<usize, &'static str> {
    let mut curves: FxHashMap<usize, Curve> = FxHashMap::default();
    let mut endings = FxHashMap::default();
    for (position, op) in module.values.iter().enumerate() {
        let owner = &module.owners[position];
        if owner.0 != Part::Forward {
            continue;
        }
        let of_operand = |&operand: &usize| match (module.values[operand].number(), curves.get(&operand)) {
            (Some(number), _) => Curve { root: None, samples: POINTS.map(|_| number) },
            (_, Some(curve)) if curve.root.is_none() || module.owners[operand] == *owner => *curve,
            _ => Curve { root: Some(operand), samples: POINTS },
        };
        let Some(curve) = applied(op, &op.operands.iter().map(of_operand).collect::<Vec<_>>()) else { continue };
        curves.insert(position, curve);
        if let Some(name) = recognized(&curve.samples).filter(|_| op.name.ends_with(".out")) {
            endings.insert((owner, curve.root), name);
        }
    }
    let name = |position: usize, curve: Curve| endings.get(&(&module.owners[position], curve.root)).copied();
    curves.into_iter().filter_map(|(position, curve)| Some((position, name(position, curve)?))).collect()
}

fn recognized(samples: &Samples) -> Option<&'static str> {
    let fits = |formula: Formula| POINTS.iter().zip(samples).all(|(&x, y)| (formula(x) - y).abs() < TOLERANCE);
    ACTIVATIONS.iter().find(|(_, formula)| fits(*formula)).map(|(name, _)| *name)
}

/// `None` unless the op works element by element, on operands that have one root between them.
fn applied(op: &Op, operands: &[Curve]) -> Option<Curve> {
    let root = operands.iter().find_map(|operand| operand.root);
    if operands.iter().any(|operand| operand.root.is_some() && operand.root != root) {
        return None;
    }
    let mut samples = POINTS;
    for (point, sample) in samples.iter_mut().enumerate() {
        *sample = evaluate(op, &operands.iter().map(|operand| operand.samples[point]).collect::<Vec<_>>())?;
    }
    Some(Curve { root, samples })
}

fn evaluate(op: &Op, operands: &[f64]) -> Option<f64> {
    Some(match (op.kind, operands) {
        ("add", [a, b]) => a + b,
        ("subtract", [a, b]) => a - b,
        ("multiply", [a, b]) => a * b,
        ("divide", [a, b]) => a / b,
        ("maximum", [a, b]) => a.max(*b),
        ("minimum", [a, b]) => a.min(*b),
        ("convert", [a]) => *a,
        ("negate", [a]) => -a,
        ("abs", [a]) => a.abs(),
        ("exponential", [a]) => a.exp(),
        ("logistic", [a]) => sigmoid(*a),
        ("erf", [a]) => libm::erf(*a),
        ("select", [condition, a, b]) => *if *condition == 0.0 { b } else { a },
        ("compare", [a, b]) => f64::from(match op.variant() {
            "LT" => a < b,
            "LE" => a <= b,
            "GT" => a > b,
            "GE" => a >= b,
            direction => (a == b) == (direction == "EQ"),
        }),
        // `tanh`, and a composite that is named after its activation.
        (kind, [a]) => ACTIVATIONS.iter().find(|(name, _)| *name == kind)?.1(*a),
        _ => return None,
    })
}
