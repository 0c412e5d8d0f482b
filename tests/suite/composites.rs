//! Attention against plain loops, and the gradients that only a library user reaches.

use crate::gradients::check;
use crate::support::*;
use fastrand::Rng;
use shlo_render::autodiff::gradients;
use shlo_render::interpret::{Array, evaluate};
use shlo_render::ir::{Activation, AttentionOptions, Comparison, Graph, Moments, Tensor, Type, ext1};
use shlo_render::{Plan, Target};
use strum::IntoEnumIterator;

const QUERIES: usize = 4;
const KEYS: usize = 5;
/// Queries, keys, values, a bias for each head, and for each example what is positive where a key may be seen.
const SHAPES: [&[usize]; 5] =
    [&[2, QUERIES, 3, 6], &[2, KEYS, 3, 6], &[2, KEYS, 3, 2], &[1, 3, QUERIES, KEYS], &[2, 1, QUERIES, KEYS]];

#[derive(Clone, Copy, Debug)]
struct Case {
    has_bias: bool,
    has_mask: bool,
    is_causal: bool,
}

fn cases() -> impl Iterator<Item = Case> {
    (0..8).map(|bits| Case { has_bias: bits & 1 > 0, has_mask: bits & 2 > 0, is_causal: bits & 4 > 0 })
}

fn attend<'g>(case: Case, x: &[Tensor<'g>]) -> Tensor<'g> {
    let (bias, mask) = (case.has_bias.then_some(x[3]), case.has_mask.then(|| x[4].compare(Comparison::Gt, 0.0)));
    x[0].attention(x[1], x[2], AttentionOptions { bias, mask, is_causal: case.is_causal, scale: None })
}

fn by_loops(case: Case, x: &[Array]) -> Array {
    Array::from_fn(&[2, QUERIES, 3, 2], |index| {
        let &[b, q, h, d] = index else { unreachable!() };
        let is_seen = |&k: &usize| (!case.is_causal || k <= q) && (!case.has_mask || x[4].get(&[b, 0, q, k]) > 0.0);
        let weight = |k: usize| {
            let product: f64 = (0..6).map(|i| x[0].get(&[b, q, h, i]) * x[1].get(&[b, k, h, i])).sum();
            (product / 6f64.sqrt() + if case.has_bias { x[3].get(&[0, h, q, k]) } else { 0.0 }).exp()
        };
        let total: f64 = (0..KEYS).filter(is_seen).map(weight).sum();
        (0..KEYS).filter(is_seen).map(|k| weight(k) / total * x[2].get(&[b, k, h, d])).sum()
    })
}

#[test]
fn attention_with_each_option_on_each_target() {
    let rng = &mut Rng::with_seed(0);
    let mut inputs = SHAPES.map(|shape| random(rng, shape));
    // The first query sees nothing.
    inputs[4].data[..KEYS].fill(-1.0);
    for case in cases() {
        let whole = function(&inputs, |x| [vec![attend(case, x)], gradients(attend(case, x).exp(), x)].concat());
        let expected = evaluate(&whole, &inputs).unwrap();
        assert_close(&expected[0].data, &by_loops(case, &inputs).data, 1e-12);
        for target in Target::iter() {
            let lowered = Plan::of(target).lower(&whole).unwrap();
            for (found, wanted) in evaluate(&lowered, &inputs).unwrap().iter().zip(&expected) {
                assert_close(&found.data, &wanted.data, 1e-12);
            }
        }
        for_seeds(3, |rng| check(rng, &SHAPES, |x| attend(case, x)));
    }
}

#[test]
fn attention_names_operands_that_do_not_fit() {
    for (key, mask, words) in
        [([2, 5, 3, 4], [2, 1, 4, 5], "disagree"), ([2, 5, 3, 6], [2, 1, 4, 5], "a mask a boolean")]
    {
        let graph = Graph::new();
        let [query, key, mask] = [[2, 4, 3, 6], key, mask].map(|shape| graph.operand("x", Type::f32(&shape)));
        query.attention(key, key, AttentionOptions { mask: Some(mask), ..AttentionOptions::default() });
        assert!(graph.check().unwrap_err().to_string().contains(words));
    }
}

#[test]
fn attention_extends_over_leading_axes() {
    let attend = ext1(4, |x| x.attention(x, x, AttentionOptions { is_causal: true, ..AttentionOptions::default() }));
    let x = [random(&mut Rng::with_seed(0), &[3, 2, 4, 2, 3])];
    let merged = compute(&x, |x| vec![attend(x[0].reshape(&[6, 4, 2, 3]))]);
    assert_close(&compute(&x, |x| vec![attend(x[0])])[0].data, &merged[0].data, 1e-12);
}

#[test]
fn gradients_of_given_moments_of_own_moments_and_of_gradients() {
    for_seeds(5, |rng| {
        check(rng, &[&[4, 3], &[3], &[3], &[3], &[3]], |x| {
            x[0].normalize_with(Moments { mean: x[1], variance: x[2] + 1.5 }, &[0], 0.1, [x[3], x[4]])
        });
        check(rng, &[&[4, 3], &[3]], |x| {
            let (y, moments) = x[0].normalize(&[0], 0.1, [x[1], x[1]]);
            y.sum(&[0]) * moments.mean + moments.variance
        });
        check(rng, &[&[4, 3], &[3]], |x| {
            let y = x[0].normalize(&[1], 0.1, [x[1], x[1]]).0.activate(Activation::Gelu).softmax();
            gradients(y * x[0], x)[0]
        });
    });
}

#[test]
fn global_response_norm_has_a_gradient_where_a_channel_is_silent() {
    let shapes: [&[usize]; 3] = [&[2, 3, 2, 4], &[4], &[4]];
    for_seeds(5, |rng| check(rng, &shapes, |x| x[0].global_response_norm(0.1, [x[1], x[2]])));
    let mut inputs = shapes.map(|shape| random(&mut Rng::with_seed(0), shape));
    inputs[0].data.iter_mut().step_by(4).for_each(|x| *x = 0.0);
    let found = compute(&inputs, |x| gradients(x[0].global_response_norm(0.1, [x[1], x[2]]), x));
    // Its gain is 1, and nothing else depends on it to first order but through its norm.
    assert!(found[0].data.iter().step_by(4).all(|&slope| slope == 1.0));
}
