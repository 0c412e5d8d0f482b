//! Every autodiff rule against central differences.

use crate::support::*;
use fastrand::Rng;
use shlo_render::autodiff::pullback;
use shlo_render::interpret::{Array, evaluate};
use shlo_render::ir::{Activation, Binary, Comparison, Padding, Reduction, Span, Tensor, Unary, Window};
use strum::IntoEnumIterator;

fn inner(a: &Array, b: &Array) -> f64 {
    a.data.iter().zip(&b.data).map(|(x, y)| x * y).sum()
}

/// For each input, the slope along a random direction by autodiff and by central differences.
fn slopes(rng: &mut Rng, inputs: &[Array], build: impl for<'g> Fn(&[Tensor<'g>]) -> Tensor<'g>) -> [Vec<f64>; 2] {
    const STEP: f64 = 1e-6;
    let forward = function(inputs, |x| vec![build(x)]);
    let cotangent = random(rng, &evaluate(&forward, inputs).unwrap()[0].shape);
    let count = inputs.len();
    let gradients = compute(&[inputs, std::slice::from_ref(&cotangent)].concat(), |x| {
        pullback(build(&x[..count]), x[count], &x[..count])
    });
    let (mut derived, mut measured) = (Vec::new(), Vec::new());
    for (position, gradient) in gradients.iter().enumerate() {
        assert_eq!(gradient.shape, inputs[position].shape);
        let direction = random(rng, &gradient.shape);
        let [ahead, behind] = [STEP, -STEP].map(|step| {
            let mut moved = inputs.to_vec();
            moved[position].data.iter_mut().zip(&direction.data).for_each(|(x, d)| *x += step * d);
            inner(&evaluate(&forward, &moved).unwrap()[0], &cotangent)
        });
        derived.push(inner(gradient, &direction));
        measured.push((ahead - behind) / (2.0 * STEP));
    }
    [derived, measured]
}

#[track_caller]
pub fn check(rng: &mut Rng, shapes: &[&[usize]], build: impl for<'g> Fn(&[Tensor<'g>]) -> Tensor<'g>) {
    let inputs: Vec<Array> = shapes.iter().map(|shape| random(rng, shape)).collect();
    let [derived, measured] = slopes(rng, &inputs, build);
    assert_close(&derived, &measured, 2e-6);
}

#[test]
#[should_panic(expected = "element 0 is")]
fn the_check_catches_a_missing_term() {
    check(&mut Rng::with_seed(0), &[&[5]], |x| x[0] * x[0].stop_gradient());
}

#[test]
fn unary_ops() {
    for_seeds(10, |rng| {
        for kind in Unary::iter() {
            let offset =
                if matches!(kind, Unary::Log | Unary::LogPlusOne | Unary::Sqrt | Unary::Rsqrt) { 1.2 } else { 0.0 };
            let shape = random_shape(rng, 0..=3);
            check(rng, &[&shape], |x| (x[0] + offset).unary(kind));
        }
    });
}

#[test]
fn binary_ops_masks_and_selection() {
    for_seeds(10, |rng| {
        let shape = random_shape(rng, 0..=3);
        for kind in Binary::iter() {
            check(rng, &[&shape, &shape], |x| {
                x[0].binary(kind, if kind == Binary::Divide { x[1] + 2.0 } else { x[1] })
            });
        }
        check(rng, &[&shape, &[]], |x| x[1] * x[0] / (x[1] + 2.0));
        check(rng, &[&shape, &shape], |x| x[0].plus_branch(x[0].masked(x[1])));
        check(rng, &[&shape, &shape], |x| (x[0] * 2.0).when(x[0].compare(Comparison::Lt, x[1]), x[1]));
    });
}

#[test]
fn activations() {
    for_seeds(10, |rng| Activation::iter().for_each(|kind| check(rng, &[&[3, 7]], |x| (x[0] * 8.0).activate(kind))));
}

#[test]
fn broadcasts_that_add_stretch_and_reorder_axes() {
    for_seeds(60, |rng| {
        let shape = random_shape(rng, 1..=4);
        let mut axes = random_axes(rng, shape.len());
        rng.shuffle(&mut axes);
        let source: Vec<usize> = axes.iter().map(|&axis| if rng.usize(0..3) == 0 { 1 } else { shape[axis] }).collect();
        check(rng, &[&source], |x| x[0].broadcast(&shape, &axes));
    });
}

#[test]
fn data_movement() {
    for_seeds(60, |rng| {
        let shape = random_shape(rng, 1..=4);
        let (axis, axes) = (rng.usize(0..shape.len()), random_axes(rng, shape.len()));
        let mut order: Vec<usize> = (0..shape.len()).collect();
        rng.shuffle(&mut order);
        check(rng, &[&shape], |x| x[0].transpose(&order).reshape(&[shape.iter().product()]));
        check(rng, &[&shape], |x| x[0].reverse(&axes));
        let start = rng.usize(0..shape[axis]);
        let span = Span { start, limit: rng.usize(start..=shape[axis]), stride: rng.usize(1..4) };
        check(rng, &[&shape], |x| x[0].slice(&[(axis, span)]));
        let padding = Padding { low: rng.i64(-1..3), high: rng.i64(0..3), interior: rng.usize(0..3) };
        check(rng, &[&shape], |x| x[0].pad(&[(axis, padding)], 0.5));
        let mut longer = shape.clone();
        longer[axis] += 2;
        check(rng, &[&shape, &longer], |x| x[0].graph().concatenate(&[x[0], x[1], x[0]], axis));
    });
}

#[test]
fn reductions() {
    for_seeds(40, |rng| {
        let shape = random_shape(rng, 1..=4);
        let axes = random_axes(rng, shape.len());
        for kind in Reduction::iter() {
            check(rng, &[&shape], |x| x[0].reduce(kind, &axes));
        }
        check(rng, &[&shape], |x| x[0].moments(&axes).variance + x[0].norm(&axes) + x[0].largest_magnitude(&axes));
    });
}

#[test]
fn pooling() {
    for_seeds(60, |rng| {
        let ConvCase { image, window, .. } = random_conv(rng);
        let window = Window::new(window.kernel, window.stride).same([image[1], image[2]]);
        for kind in Reduction::iter() {
            check(rng, &[&image], |x| x[0].pool(kind, window));
        }
    });
}

#[test]
fn contractions() {
    for_seeds(10, |rng| {
        check(rng, &[&[2, 3, 5], &[4, 5]], |x| x[0].linear(x[1]));
        check(rng, &[&[2, 3, 4, 5], &[2, 6, 4, 5]], |x| x[0].einsum("bqhd,bkhd->bhqk", x[1]));
        check(rng, &[&[2, 4, 3, 6], &[2, 6, 4, 5]], |x| x[0].einsum("bhqk,bkhd->bqhd", x[1]));
        check(rng, &[&[3], &[4]], |x| x[0].einsum("i,j->ji", x[1]));
    });
}

#[test]
fn convolutions() {
    for_seeds(150, |rng| {
        let case = random_conv(rng);
        check(rng, &[&case.image, &case.kernel], |x| x[0].conv(x[1], case.window, case.groups));
    });
}

#[test]
fn norms_and_softmax() {
    for_seeds(30, |rng| {
        let shape = random_shape(rng, 2..=4);
        let (last, leading): (usize, Vec<usize>) = (shape.len() - 1, (0..shape.len() - 1).collect());
        for axes in [vec![last], leading, random_axes(rng, shape.len())] {
            check(rng, &[&shape, &shape[last..], &shape[last..]], |x| x[0].normalize(&axes, 1e-2, [x[1], x[2]]).0);
        }
        check(rng, &[&shape], |x| (x[0] * 3.0).softmax());
        check(rng, &[&shape], |x| (x[0] * 3.0).log_softmax());
    });
}
