//! Every target's spelling against the interpreter's definition of the unlowered op.

use crate::support::*;
use fastrand::Rng;
use shlo_render::autodiff::pullback;
use shlo_render::interpret::{Array, evaluate};
use shlo_render::ir::{Activation, Tensor, Unary};
use shlo_render::lower::{Strategies, lower};
use shlo_render::{Emit, Precision, Target};
use strum::IntoEnumIterator;

/// Compares the value and every gradient, for the plain spelling and for each target's.
#[track_caller]
fn check(rng: &mut Rng, shapes: &[&[usize]], tolerance: f64, build: impl for<'g> Fn(&[Tensor<'g>]) -> Tensor<'g>) {
    let mut inputs: Vec<Array> = shapes.iter().map(|shape| random(rng, shape)).collect();
    let count = inputs.len();
    inputs.push(random(rng, &compute(&inputs, |x| vec![build(x)])[0].shape));
    let original = function(&inputs, |x| {
        let value = build(&x[..count]);
        [vec![value], pullback(value, x[count], &x[..count])].concat()
    });
    let expected = evaluate(&original, &inputs).unwrap();
    for strategies in Target::iter().map(Target::strategies).chain([Strategies::default()]) {
        let lowered = lower(&original, &strategies, Precision::Default).unwrap();
        shlo_render::text::print(&lowered, &Default::default()).expect("only StableHLO ops remain");
        for (found, wanted) in evaluate(&lowered, &inputs).unwrap().iter().zip(&expected) {
            assert_eq!(found.shape, wanted.shape, "{strategies:?}");
            assert_close(&found.data, &wanted.data, tolerance);
        }
    }
}

#[test]
fn convolutions() {
    for_seeds(400, |rng| {
        let case = random_conv(rng);
        check(rng, &[&case.image, &case.kernel], 1e-12, |x| x[0].conv(x[1], case.window, case.groups));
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
fn erf_near_zero_and_far_out() {
    for scale in [1e-3, 1.0, 5.0, 1e30] {
        check(&mut Rng::with_seed(0), &[&[2000]], 5e-8, |x| (x[0] * scale).unary(Unary::Erf));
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
