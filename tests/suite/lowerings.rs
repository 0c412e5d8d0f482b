//! Every legal lowering, on every target, against the interpreter's definition of the unlowered op.

use crate::support::*;
use crate::verification::random_model;
use fastrand::Rng;
use serde_json::json;
use shlo_render::autodiff::pullback;
use shlo_render::interpret::{Array, evaluate};
use shlo_render::ir::{Activation, Reduction, Tensor, Unary, Window};
use shlo_render::{Emit, Lowering, Plan, Target};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use strum::IntoEnumIterator;

/// The target's own plan, and for each lowering the plan that takes it wherever it is legal.
pub fn plans(target: Target, legal: &BTreeMap<String, Vec<Lowering>>) -> Vec<Plan> {
    let taking = |lowering: Lowering| {
        let ops = legal.iter().filter(|(_, legal)| legal.contains(&lowering)).map(|(op, _)| (op.clone(), lowering));
        Some(Plan { target, ops: ops.collect() }).filter(|plan| !plan.ops.is_empty())
    };
    Lowering::iter().filter_map(taking).chain([Plan::of(target)]).collect()
}

/// Compares the value and every gradient under each plan. Returns the lowerings that were tried.
#[track_caller]
fn check(
    rng: &mut Rng,
    shapes: &[&[usize]],
    tolerance: f64,
    build: impl for<'g> Fn(&[Tensor<'g>]) -> Tensor<'g>,
) -> BTreeSet<Lowering> {
    let mut inputs: Vec<Array> = shapes.iter().map(|shape| random(rng, shape)).collect();
    let count = inputs.len();
    inputs.push(random(rng, &compute(&inputs, |x| vec![build(x)])[0].shape));
    let original = function(&inputs, |x| {
        let value = build(&x[..count]);
        [vec![value], pullback(value, x[count], &x[..count])].concat()
    });
    let expected = evaluate(&original, &inputs).unwrap();
    let (legal, mut texts) = (Plan::default().legal_lowerings(&original).unwrap(), BTreeSet::new());
    for plan in Target::iter().flat_map(|target| plans(target, &legal)) {
        // Many plans give the same module.
        if !texts.insert(plan.render(&original).unwrap()) {
            continue;
        }
        for (found, wanted) in evaluate(&plan.lower(&original).unwrap(), &inputs).unwrap().iter().zip(&expected) {
            assert_eq!(found.shape, wanted.shape, "{plan:?}");
            assert_close(&found.data, &wanted.data, tolerance);
        }
    }
    legal.into_values().flatten().collect()
}

#[test]
fn convolutions() {
    let tried = RefCell::new(BTreeSet::from([Lowering::Slices, Lowering::ReduceWindow]));
    for_seeds(400, |rng| {
        let case = random_conv(rng);
        let shapes: [&[usize]; 2] = [&case.image, &case.kernel];
        tried.borrow_mut().extend(check(rng, &shapes, 1e-12, |x| x[0].conv(x[1], case.window, case.groups)));
    });
    assert!(tried.borrow().iter().copied().eq(Lowering::iter()), "only {tried:?} are tried");
}

#[test]
fn depthwise_convolutions_larger_than_a_tile_and_than_a_stack() {
    let check_same = |rng: &mut Rng, window: Window, input: [usize; 2]| {
        let shapes: [&[usize]; 2] = [&[2, input[0], input[1], 2], &[2, 1, window.kernel[0], window.kernel[1]]];
        check(rng, &shapes, 1e-12, |x| x[0].conv(x[1], window.same(input), 2));
    };
    for_seeds(40, |rng| {
        let mut window = Window::new([rng.usize(1..4), rng.usize(5..12)], [rng.usize(1..3), rng.usize(1..3)]);
        window.dilation[1] = rng.usize(1..4);
        let input = [rng.usize(3..6), rng.usize(17..70)];
        check_same(rng, window, input);
    });
    for_seeds(80, |rng| {
        let mut pair = |limit: usize| [rng.usize(1..=limit), rng.usize(1..=limit)];
        let (window, input) = (Window { dilation: pair(3), ..Window::new(pair(9), pair(2)) }, pair(32));
        check_same(rng, window, input);
    });
    let window = Window::new([2, 2], [2, 1]).same([61, 60]);
    check(&mut Rng::with_seed(0), &[&[3, 61, 60, 48], &[48, 1, 2, 2]], 1e-10, |x| x[0].conv(x[1], window, 48));
}

#[test]
fn products_of_prime_lengths_and_of_great_depth() {
    let rng = &mut Rng::with_seed(0);
    check(rng, &[&[2, 19, 37], &[2, 41, 37]], 1e-12, |x| x[0].einsum("bqd,bkd->bqk", x[1]));
    for rows in [67, 4099, 5000, 8209, 9000] {
        check(rng, &[&[rows, 3], &[5, 3]], 1e-10, |x| x[0].linear(x[1]));
    }
}

#[test]
fn products_in_panels_and_in_long_batches() {
    let rng = &mut Rng::with_seed(0);
    check(rng, &[&[131, 417], &[448, 417]], 1e-10, |x| x[0].linear(x[1]));
    check(rng, &[&[9, 130, 131], &[9, 131, 113]], 1e-10, |x| x[0].einsum("bqk,bkd->bqd", x[1]));
}

#[test]
fn costly_factors_of_each_channel() {
    check(&mut Rng::with_seed(0), &[&[2, 500, 5], &[2, 5]], 1e-12, |x| {
        x[0] * x[1].activate(Activation::Sigmoid).restored(x[0], &[1])
    });
}

#[test]
fn contractions_with_axes_in_any_order() {
    for_seeds(200, |rng| {
        let mut terms = [Vec::new(), Vec::new(), Vec::new()];
        for letter in 'a'..='f' {
            let (length, absent) = (rng.usize(1..4), rng.usize(0..5));
            terms
                .iter_mut()
                .enumerate()
                .filter(|(term, _)| absent < 4 && *term != absent)
                .for_each(|(_, term)| term.push((letter, length)));
        }
        terms.iter_mut().for_each(|term| rng.shuffle(term));
        let [(left, x), (right, y), (result, _)] =
            terms.map(|term| term.into_iter().unzip::<_, _, String, Vec<usize>>());
        check(rng, &[&x, &y], 1e-12, |x| x[0].einsum(&format!("{left},{right}->{result}"), x[1]));
    });
}

#[test]
fn pooling() {
    for_seeds(40, |rng| {
        let mut pair = |limit: usize| [rng.usize(1..=limit), rng.usize(1..=limit)];
        let (window, [height, width]) = (Window::new(pair(4), pair(3)), pair(9));
        for kind in Reduction::iter() {
            check(rng, &[&[2, height, width, 3]], 1e-12, |x| x[0].pool(kind, window.same([height, width])));
        }
    });
}

#[test]
fn erf_near_zero_and_far_out() {
    for scale in [1e-3, 1.0, 5.0, 1e30] {
        check(&mut Rng::with_seed(0), &[&[2000]], 5e-8, |x| (x[0] * scale).unary(Unary::Erf));
    }
}

#[test]
fn sign_keeps_zeros_and_nan() {
    let inputs = [vector(&[-3.0, -1e-30, -0.0, 0.0, 0.5, f64::INFINITY, f64::NAN])];
    let original = function(&inputs, |x| vec![x[0].unary(Unary::Sign)]);
    for target in Target::iter() {
        let signs = evaluate(&Plan::of(target).lower(&original).unwrap(), &inputs).unwrap();
        assert_eq!(format!("{:?}", signs[0].data), "[-1.0, -1.0, -0.0, 0.0, 1.0, 1.0, NaN]", "{target}");
    }
}

#[test]
fn masks_on_products_and_on_other_values() {
    for_seeds(5, |rng| {
        for kind in Activation::iter() {
            check(rng, &[&[3, 4], &[4, 3]], 1e-7, |x| {
                let branch = x[0].activate(kind).reshape(&[4, 3]);
                branch.plus_branch(branch.masked(x[1]))
            });
        }
    });
}

#[test]
fn random_models_with_recomputation() {
    let recomputing = Cell::new(0);
    for_seeds(60, |rng| {
        let mut model = random_model(rng);
        model["train"]["precision"] = "default".into();
        model["train"]["recompute"] = json!([]);
        let plain = program(&model, Emit::Grad);
        let values = Values::random(rng, &plain);
        let arguments: Vec<Array> =
            plain.manifest.inputs.iter().map(|slot| values.0[&(slot.role, slot.name.clone())].clone()).collect();
        let expected = evaluate(&plain.function, &arguments).unwrap();
        model["train"]["recompute"] = json!(["*"]);
        for target in Target::iter() {
            let lean = try_program(&model, Emit::Grad, target).unwrap();
            for (found, wanted) in evaluate(&lean.lowered().unwrap(), &arguments).unwrap().iter().zip(&expected) {
                assert_close(&found.data, &wanted.data, 1e-5);
            }
            recomputing.set(recomputing.get() + usize::from(lean.text().unwrap().contains(".backward.ready")));
        }
    });
    assert!(recomputing.get() > 225, "only {} of 300 steps recompute", recomputing.get());
}

#[test]
fn whole_networks_on_every_target() {
    for path in files("models", "_micro.json") {
        let mut model = shipped(stem(&path));
        model["input"]["batch"] = 2.into();
        let portable = program(&model, Emit::Grad);
        let values = Values::random(&mut Rng::with_seed(1), &portable);
        let expected = values.run(&portable);
        for target in Target::iter().skip(1) {
            let tuned = try_program(&model, Emit::Grad, target).unwrap();
            assert_eq!(
                (&tuned.manifest.inputs, &tuned.manifest.outputs),
                (&portable.manifest.inputs, &portable.manifest.outputs)
            );
            values.run(&tuned).assert_holds(&expected, 1e-5);
        }
    }
}
