//! Extended functions against a naive recursion, and primitives with their own gradients.

use crate::gradients::check;
use crate::support::*;
use fastrand::Rng;
use shlo_render::autodiff::gradients;
use shlo_render::interpret::Array;
use shlo_render::ir::{Activation, Graph, Padding, Reduction, Tensor, Type, Unary, Window, ext1, ext2, prim1, prim2};
use std::cell::RefCell;
use std::collections::BTreeSet;

type Binary = for<'g> fn(Tensor<'g>, Tensor<'g>) -> Tensor<'g>;

fn row(array: &Array, index: usize) -> Array {
    Array::new(&array.shape[1..], array.data.chunks(array.data.len() / array.shape[0]).nth(index).unwrap().to_vec())
}

fn stacked(rows: Vec<Array>) -> Array {
    Array::new(&[&[rows.len()], &rows[0].shape[..]].concat(), rows.iter().flat_map(|row| row.data.clone()).collect())
}

/// The binary rule, one slice at a time. Notes each branch that it takes.
fn naive(f: Binary, ranks: [usize; 2], x: &Array, y: &Array, taken: &mut BTreeSet<&str>) -> Option<Array> {
    let (rule, maps) = match (x.shape.len(), y.shape.len()) {
        (m, n) if [m, n] == ranks => return compute(&[x.clone(), y.clone()], |x| vec![f(x[0], x[1])]).pop(),
        (m, _) if m == ranks[0] => ("left at base", [false, true]),
        (_, n) if n == ranks[1] => ("right at base", [true, false]),
        _ if x.shape[0] == y.shape[0] => ("in step", [true, true]),
        (m, n) if m > n => ("left higher", [true, false]),
        (m, n) if m < n => ("right higher", [false, true]),
        _ => ("no rule", [false, false]),
    };
    taken.insert(rule);
    let length = [x, y][maps.iter().position(|&mapped| mapped)?].shape[0];
    let part = |array: &Array, mapped, index| if mapped { row(array, index) } else { array.clone() };
    let rows = (0..length).map(|i| naive(f, ranks, &part(x, maps[0], i), &part(y, maps[1], i), taken));
    rows.collect::<Option<_>>().map(stacked)
}

fn fault(shapes: [&[usize]; 2], f: impl for<'g> Fn(Tensor<'g>, Tensor<'g>) -> Tensor<'g>) -> Option<String> {
    let graph = Graph::new();
    let [x, y] = shapes.map(|shape| graph.operand("x", Type::f32(shape)));
    f(x, y);
    graph.check().err().map(|error| error.to_string())
}

const BASES: [([&[usize]; 2], Binary); 8] = [
    ([&[], &[]], |x, y| x * y.activate(Activation::Gelu) + 1.0),
    ([&[3], &[3]], |x, y| x.dot(y, &[0])),
    ([&[3], &[2, 3]], |x, y| x.linear(y).softmax()),
    ([&[2, 3], &[3]], |x, y| x.normalize(&[1], 0.1, [y, y]).0.transpose(&[1, 0])),
    ([&[3], &[2]], |x, y| {
        let padded = y.reverse(&[0]).pad(&[(0, Padding::edges(1, 0))], 0.5);
        x.graph().concatenate(&[x.narrow(0, 1, 2), padded], 0)
    }),
    ([&[2, 3, 3, 2], &[4, 1, 2, 2]], |x, y| x.conv(y, Window::new([2, 2], [1, 1]), 2)),
    ([&[1, 3, 3, 2], &[]], |x, y| x.pool(Reduction::Max, Window::new([2, 2], [1, 1])) * y),
    ([&[2], &[3]], |x, _| x.max(&[0])),
];

fn with_frame(rng: &mut Rng, base: &[usize]) -> Vec<usize> {
    (0..rng.usize(0..3)).map(|_| rng.usize(1..4)).chain(base.iter().copied()).collect()
}

#[test]
fn binary_extension_is_the_naive_recursion() {
    let taken = RefCell::new(BTreeSet::new());
    for_seeds(40, |rng| {
        for (bases, f) in BASES {
            let (ranks, shapes) = (bases.map(<[usize]>::len), bases.map(|base| with_frame(rng, base)));
            let (arrays, extended) = (shapes.each_ref().map(|shape| random(rng, shape)), ext2(ranks, f));
            let Some(expected) = naive(f, ranks, &arrays[0], &arrays[1], &mut taken.borrow_mut()) else {
                let message = fault([&shapes[0], &shapes[1]], &extended).unwrap();
                assert!(shapes.iter().all(|shape| message.contains(&format!("{shape:?}"))), "{message}");
                assert!(message.contains("different leading lengths"), "{message}");
                continue;
            };
            let found = compute(&arrays, |x| vec![extended(x[0], x[1])]).remove(0);
            assert_eq!(found.shape, expected.shape);
            assert_close(&found.data, &expected.data, 1e-12);
            check(rng, &[&shapes[0], &shapes[1]], |x| extended(x[0], x[1]));
        }
    });
    assert_eq!(taken.borrow().len(), 6, "{taken:?}");
}

#[test]
fn unary_extension_maps_leading_axes_with_the_same_ops_at_any_length() {
    let centred: Binary = |x, _| x - x.mean(&[0]);
    let extended = ext1(1, move |x| centred(x, x));
    for_seeds(20, |rng| {
        let shape = random_shape(rng, 1..=4);
        let x = [random(rng, &shape)];
        let expected = naive(centred, [1, 0], &x[0], &Array::filled(&[], 0.0), &mut BTreeSet::new()).unwrap();
        assert_eq!(compute(&x, |x| vec![extended(x[0])]), [expected]);
    });
    let ops = |rows| function(&[Array::filled(&[rows, 3], 0.0)], |x| vec![extended(x[0])]).op_count();
    assert_eq!(ops(2), ops(200));
    assert!(fault([&[], &[]], |x, _| extended(x)).unwrap().contains("below its base rank"));
}

#[test]
fn a_primitive_uses_its_own_gradient_when_extended() {
    let sign = ext1(0, prim1(|x| x.unary(Unary::Sign), |x, cotangent| cotangent * x, |shape| Ok(shape.into())));
    let found = compute(&[vector(&[-2.0, 3.0])], |x| vec![sign(x[0]), gradients(sign(x[0]) * 5.0, x)[0]]);
    assert_eq!(found, [vector(&[-1.0, 1.0]), vector(&[-10.0, 15.0])]);

    // The value hides its own slope, so only the given gradient can pass the check.
    let dot = prim2(
        |x, y| x.dot(y, &[0]).stop_gradient(),
        |x, y, cotangent| [y * cotangent, x * cotangent],
        |_, _| Ok([][..].into()),
    );
    let twice = ext2([2, 1], ext2([1, 1], dot));
    for shapes in [[&[2, 4, 3][..], &[3]], [&[4, 3], &[5, 3]], [&[2, 5, 4, 3], &[2, 3]]] {
        check(&mut Rng::with_seed(0), &shapes, |x| twice(x[0], x[1]));
    }
}

#[test]
fn a_primitive_is_held_to_its_shapes() {
    let wrong_value = prim2(|x, _| x, |x, y, _| [x, y], |_, y| Ok(y.into()));
    assert!(fault([&[2], &[3]], wrong_value).unwrap().contains("gives [2], but its shape function [3]"));
    let wrong_gradient = prim2(|x, _| x, |x, _, _| [x, x], |x, _| Ok(x.into()));
    assert!(fault([&[2], &[3]], wrong_gradient).unwrap().contains("f32[3] must have its type, not f32[2]"));
}
