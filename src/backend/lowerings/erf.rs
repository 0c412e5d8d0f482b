//! The error function in StableHLO ops.

use crate::ir::{Comparison, Tensor};

/// Beyond this, `erf` rounds to ±1 in f32.
const SATURATION: f64 = 3.92;
/// A minimax fit of `erf(x) / x` in `x²`, highest power first. Its relative error is under 2e-8.
const NUMERATOR: [f64; 6] =
    [2.050059503e-6, 2.848835359e-4, 3.765694788e-3, 5.274895826e-2, 1.904084032e-1, 1.128379146];
const DENOMINATOR: [f64; 6] = [3.809147111e-5, 1.162552682e-3, 1.496937251e-2, 1.141098933e-1, 5.020777944e-1, 1.0];

pub fn rational(x: Tensor<'_>) -> Tensor<'_> {
    let square = x * x;
    let polynomial = |coefficients: [f64; 6]| {
        coefficients[1..].iter().fold(x.filled(coefficients[0]), |sum, &coefficient| sum * square + coefficient)
    };
    let inside = x * polynomial(NUMERATOR) / polynomial(DENOMINATOR);
    let limit = x.filled(-1.0).when(x.compare(Comparison::Lt, 0.0), 1.0);
    limit.when(square.compare(Comparison::Ge, SATURATION * SATURATION), inside)
}
