//! The conventions of the reduction family, and ties.

use crate::support::*;
use fastrand::Rng;
use shlo_render::autodiff::{gradients, pullback};
use shlo_render::interpret::Array;
use shlo_render::ir::{Graph, Reduction, Tensor, Type, Window};

#[test]
fn known_values() {
    let x = Array::new(&[2, 3], vec![1.0, 4.0, 4.0, -5.0, 0.0, 2.0]);
    let found = compute(&[x], |x| {
        let (x, row) = (x[0], [1]);
        let pairs = [x.dot(x + 1.0, &row), x.mean_squared_error(x * 2.0, &row)];
        [&[(x + 1e9).variance(&row), x.argmax(&row), x.all(&row), x.largest_magnitude(&row)][..], &pairs].concat()
    });
    let expected = [[2.0, 26.0 / 3.0], [1.0, 2.0], [1.0, 0.0], [4.0, 5.0], [42.0, 26.0], [11.0, 29.0 / 3.0]];
    found.iter().zip(expected).for_each(|(found, expected)| assert_close(&found.data, &expected, 1e-12));
    assert!(compute(&[vector(&[1.0, f64::NAN, 9.0])], |x| vec![x[0].largest_magnitude(&[0])])[0].data[0].is_nan());
}

#[test]
fn empty_and_missing_axes() {
    let found = compute(&[vector(&[])], |x| vec![x[0].sum(&[0]), x[0].mean(&[0]), x[0].variance(&[0]), x[0].all(&[0])]);
    assert!(found.iter().map(|array| array.data[0]).eq([0.0, 0.0, 0.0, 1.0]));
    for kind in 0..3 {
        for (axis, words) in [(1, "empty axis"), (2, "out of range")] {
            let graph = Graph::new();
            [Tensor::max, Tensor::min, Tensor::argmax][kind](graph.operand("x", Type::f32(&[2, 0])), &[axis]);
            assert!(graph.check().unwrap_err().to_string().contains(words));
        }
    }
}

/// Each result is the extreme of its `members`, and must move by the mean of the tied members' moves.
fn assert_adjoint(
    rng: &mut Rng,
    shape: &[usize],
    build: impl Fn(Tensor<'_>) -> Tensor<'_>,
    is_member: impl Fn(&[usize], &[usize]) -> bool,
) {
    let (x, v) = ([Array::from_fn(shape, |_| f64::from(rng.i8(-1..2)))], random(rng, shape));
    let y = compute(&x, |x| vec![build(x[0])]).remove(0);
    let moved = Array::from_fn(&y.shape, |out| {
        let tied = Array::from_fn(shape, |at| f64::from(is_member(out, at) && x[0].get(at) == y.get(out)));
        tied.data.iter().zip(&v.data).map(|(tied, v)| tied * v).sum::<f64>() / tied.data.iter().sum::<f64>()
    });
    let u = random(rng, &y.shape);
    let found = compute(&[x[0].clone(), v, u, moved], |x| {
        let (pulled, weights) = (pullback(build(x[0]), x[2], &x[..1])[0], gradients(build(x[0]), &x[..1])[0]);
        vec![(x[3] * x[2]).total(), (x[1] * pulled).total(), weights.total()]
    });
    assert_close(&found[1].data, &found[0].data, 1e-12);
    assert_close(&found[2].data, &[y.data.len() as f64], 1e-12);
}

#[test]
fn tie_weights_sum_to_one_and_the_adjoint_identity_holds() {
    for_seeds(60, |rng| {
        let kind = [Reduction::Max, Reduction::Min][rng.usize(0..2)];
        let shape = random_shape(rng, 1..=4);
        let axes = random_axes(rng, shape.len());
        let in_slice = |out: &[usize], at: &[usize]| {
            (0..at.len()).filter(|axis| !axes.contains(axis)).map(|axis| &at[axis]).eq(out)
        };
        assert_adjoint(rng, &shape, |x| x.reduce(kind, &axes), in_slice);

        let [kernel, stride] = [0, 1].map(|_| [rng.usize(1..4), rng.usize(1..4)]);
        let window = Window::new(kernel, stride).same([5, 4]);
        let in_window = |out: &[usize], at: &[usize]| {
            let covers = |axis: usize| {
                let start = out[axis + 1] * stride[axis];
                (start..start + kernel[axis]).contains(&(at[axis + 1] + window.padding[axis][0]))
            };
            (out[0], out[3]) == (at[0], at[3]) && covers(0) && covers(1)
        };
        assert_adjoint(rng, &[2, 5, 4, 3], |x| x.pool(kind, window), in_window);
    });
}
