//! Functions that bring their own gradient.

use super::{Function, Op, Shape, Tensor};
use anyhow::{Result, ensure};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// A function from a primitive's inputs and its result's cotangent to each input's cotangent.
#[derive(Clone)]
pub struct Gradient(pub(super) Arc<Function>);

impl Gradient {
    /// Appends the cotangent of input `position`.
    pub(crate) fn share<'g>(&self, position: usize, inputs: &[Tensor<'g>], cotangent: Tensor<'g>) -> Tensor<'g> {
        inputs[position].unless_failed(self.0.inline(position, &[inputs, &[cotangent]].concat()))
    }
}

impl PartialEq for Gradient {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Gradient {}

impl Hash for Gradient {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

impl fmt::Debug for Gradient {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Gradient")
    }
}

impl Tensor<'_> {
    /// This value, differentiated by `gradient`: from `inputs` and the cotangent to the cotangent of each input.
    pub(crate) fn with_gradient(
        self,
        inputs: &[Self],
        gradient: impl for<'b> FnOnce(&[Tensor<'b>], Tensor<'b>) -> Result<Vec<Tensor<'b>>>,
    ) -> Result<Self> {
        let types = inputs.iter().chain([&self]).map(|x| (*x.ty()).clone());
        let function = Function::trace(types, |inner| gradient(&inner[..inputs.len()], inner[inputs.len()]))?;
        for (input, &share) in inputs.iter().zip(function.results()) {
            let found = &function.node(share).ty;
            ensure!(*found == input.ty(), "the gradient of an operand {} must have its type, not {found}", input.ty());
        }
        Ok(self.with_custom_gradient(Gradient(function.into()), inputs))
    }

    pub(super) fn with_custom_gradient(self, gradient: Gradient, inputs: &[Self]) -> Self {
        self.graph().push(Op::CustomGradient(gradient), &[&[self], inputs].concat())
    }

    fn of_shape(self, declared: Shape) -> Result<Self> {
        self.graph().check()?;
        ensure!(self.shape() == declared, "a primitive gives {:?}, but its shape function {declared:?}", self.shape());
        Ok(self)
    }
}

/// A primitive of one operand. `gradient` takes the operand and the result's cotangent. `shape` gives the
/// result's shape, which `value` is held to, or refuses the operand.
///
/// ```
/// use shlo_render::ir::{Unary, ext1, prim1};
///
/// let straight_through = prim1(|x| x.unary(Unary::Sign), |_, cotangent| cotangent, |shape| Ok(shape.into()));
/// let binarize = ext1(0, straight_through);
/// ```
pub fn prim1(
    value: impl Fn(Tensor<'_>) -> Tensor<'_>,
    gradient: impl for<'g> Fn(Tensor<'g>, Tensor<'g>) -> Tensor<'g>,
    shape: impl Fn(&[usize]) -> Result<Shape>,
) -> impl Fn(Tensor<'_>) -> Tensor<'_> {
    move |x| {
        let result = shape(&x.shape()).and_then(|shape| value(x).of_shape(shape));
        x.unless_failed(result.and_then(|y| y.with_gradient(&[x], |x, cotangent| Ok(vec![gradient(x[0], cotangent)]))))
    }
}

/// As [`prim1`], for two operands. `gradient` returns the cotangents of both.
pub fn prim2(
    value: impl for<'g> Fn(Tensor<'g>, Tensor<'g>) -> Tensor<'g>,
    gradient: impl for<'g> Fn(Tensor<'g>, Tensor<'g>, Tensor<'g>) -> [Tensor<'g>; 2],
    shape: impl Fn(&[usize], &[usize]) -> Result<Shape>,
) -> impl for<'g> Fn(Tensor<'g>, Tensor<'g>) -> Tensor<'g> {
    move |x, y| {
        let result = shape(&x.shape(), &y.shape()).and_then(|shape| value(x, y).of_shape(shape));
        x.unless_failed(
            result.and_then(|z| z.with_gradient(&[x, y], |x, cotangent| Ok(gradient(x[0], x[1], cotangent).into()))),
        )
    }
}
