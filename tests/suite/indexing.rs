//! Gather and scatter-add, against NumPy's answers and each other.

use crate::gradients::check;
use crate::support::*;
use shlo_render::interpret::Array;
use shlo_render::ir::{DType, Graph, Tensor, Type, ext2};

fn indices<'g>(like: Tensor<'g>, values: &[f64], shape: &[usize]) -> Tensor<'g> {
    like.graph().dense(values, Type::new(DType::I32, shape))
}

/// 0 to 11 as `[2, 3, 2]`.
fn counting() -> [Array; 1] {
    [Array::new(&[2, 3, 2], (0..12).map(f64::from).collect())]
}

#[test]
fn known_answers() {
    let found = compute(&counting(), |x| {
        let (table, pair) = (x[0], indices(x[0], &[2.0, 0.0], &[2]));
        let own = indices(table, &[2.0, 2.0, 0.0, 1.0], &[2, 2]);
        vec![
            table.gather(1, pair, 0),
            table.gather(1, own, 1),
            table.gather(2, indices(table, &[-5.0, 9.0], &[2]), 1),
            table.scatter_add(1, own, table.gather(1, own, 1).filled(100.0), 1),
        ]
    });
    // `take(t, [2, 0], axis=1)`, `take_along_axis`, `take` with `mode="clip"` for each example, and `add.at`.
    let expected: [(&[usize], &[i32]); 4] = [
        (&[2, 2, 2], &[4, 5, 0, 1, 10, 11, 6, 7]),
        (&[2, 2, 2], &[4, 5, 4, 5, 6, 7, 8, 9]),
        (&[2, 3], &[0, 2, 4, 7, 9, 11]),
        (&[2, 3, 2], &[0, 1, 2, 3, 204, 205, 106, 107, 108, 109, 10, 11]),
    ];
    assert_eq!(found, expected.map(|(shape, values)| Array::new(shape, values.iter().map(|&x| x.into()).collect())));
}

#[test]
fn any_axis_and_batch_against_loops_and_differences() {
    for_seeds(100, |rng| {
        let shape = random_shape(rng, 1..=4);
        let axis = rng.usize(0..shape.len());
        let batch_axes = rng.usize(0..=axis);
        let own = [&shape[..batch_axes], &random_shape(rng, 0..=2)].concat();
        let (table, at) = (random(rng, &shape), Array::from_fn(&own, |_| rng.i32(-1..6).into()));
        let found = compute(std::slice::from_ref(&table), |x| {
            vec![x[0].gather(axis, indices(x[0], &at.data, &own), batch_axes)]
        });
        let end = axis + own.len() - batch_axes;
        let expected = Array::from_fn(&[&shape[..axis], &own[batch_axes..], &shape[axis + 1..]].concat(), |index| {
            let row = at.get(&[&index[..batch_axes], &index[axis..end]].concat()).clamp(0.0, (shape[axis] - 1) as f64);
            table.get(&[&index[..axis], &[row as usize], &index[end..]].concat())
        });
        assert_eq!(found[0], expected);
        check(rng, &[&shape], |x| x[0].gather(axis, indices(x[0], &at.data, &own), batch_axes));
        check(rng, &[&shape, &expected.shape], |x| {
            x[0].scatter_add(axis, indices(x[0], &at.data, &own), x[1], batch_axes)
        });
    });
}

#[test]
fn extended_over_the_table_or_the_indices() {
    let rows = ext2([2, 1], |table, at| table.scatter_add(0, at, table.gather(0, at, 0), 0).gather(0, at, 0));
    let found = compute(&counting(), |x| {
        let own = indices(x[0], &[2.0, 1.0], &[2, 1]);
        vec![rows(x[0], own), rows(x[0].at(0, 1), own), rows(x[0], own.at(0, 0))]
    });
    let data: Vec<_> = found.into_iter().map(|array| array.data).collect();
    assert_eq!(data, [[8.0, 10.0, 16.0, 18.0], [20.0, 22.0, 16.0, 18.0], [8.0, 10.0, 20.0, 22.0]]);
}

#[test]
fn operands_that_do_not_fit_are_named() {
    let ints = |shape: &[usize]| Type::new(DType::I32, shape);
    for (table, axis, at, batch_axes, words) in [
        (&[3, 2][..], 0, Type::f32(&[2]), 0, "must be integers"),
        (&[3, 2], 2, ints(&[2]), 0, "cannot index axis 2"),
        (&[3, 2], 1, ints(&[2]), 1, "with 1 batch axes"),
        (&[3, 2], 0, ints(&[3]), 1, "cannot index axis 0"),
        (&[0, 2], 0, ints(&[3]), 0, "has no rows"),
    ] {
        let graph = Graph::new();
        graph.operand("table", Type::f32(table)).gather(axis, graph.operand("at", at), batch_axes);
        assert!(graph.check().unwrap_err().to_string().contains(words), "{words}");
    }
}
