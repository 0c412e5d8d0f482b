//! The builder's handle on a value, and elementwise ops.

use super::{Binary, Comparison, DType, Graph, Label, LabelKind, Node, Op, Shape, Type, Unary, Value};
use anyhow::Result;
use std::ops::{Add, Div, Mul, Neg, Sub};
use std::sync::Arc;

/// A value in a graph. Arithmetic on it appends ops; only scalars broadcast by themselves.
#[derive(Clone, Copy)]
pub struct Tensor<'g> {
    graph: &'g Graph,
    value: Value,
}

/// The right side of an elementwise op: a tensor or a number.
pub trait Elementwise<'g> {
    fn beside(self, other: Tensor<'g>) -> Tensor<'g>;
}

impl<'g> Elementwise<'g> for f64 {
    fn beside(self, other: Tensor<'g>) -> Tensor<'g> {
        other.filled(self)
    }
}

impl<'g> Elementwise<'g> for Tensor<'g> {
    fn beside(self, other: Tensor<'g>) -> Tensor<'g> {
        if self.rank() == 0 { self.broadcast(&other.shape(), &[]) } else { self }
    }
}

impl<'g> Tensor<'g> {
    pub(super) fn new(graph: &'g Graph, value: Value) -> Self {
        Self { graph, value }
    }

    /// The graph that it is in.
    pub fn graph(self) -> &'g Graph {
        self.graph
    }

    /// What names it among the results of a [`Function`](super::Function).
    pub fn value(self) -> Value {
        self.value
    }

    /// The node that defines it.
    pub(crate) fn node(self) -> Node {
        self.graph.nodes()[self.value.index()].clone()
    }

    fn of_type<T>(self, read: impl FnOnce(&Arc<Type>) -> T) -> T {
        read(&self.graph.nodes()[self.value.index()].ty)
    }

    /// Its shape and element type.
    pub fn ty(self) -> Arc<Type> {
        self.of_type(Arc::clone)
    }

    /// The length of each axis.
    pub fn shape(self) -> Shape {
        self.of_type(|ty| Shape::from_slice(&ty.shape))
    }

    /// How many axes it has.
    pub fn rank(self) -> usize {
        self.of_type(|ty| ty.rank())
    }

    /// The type of its elements.
    pub fn dtype(self) -> DType {
        self.of_type(|ty| ty.dtype)
    }

    /// The length of `axis`; 1 past the rank.
    pub fn length(self, axis: usize) -> usize {
        self.of_type(|ty| ty.shape.get(axis).copied().unwrap_or(1))
    }

    pub(super) fn has_shape(self, shape: &[usize]) -> bool {
        self.of_type(|ty| ty.shape[..] == *shape)
    }

    /// The number of the last axis; 0 for a scalar.
    pub fn last_axis(self) -> usize {
        self.rank().saturating_sub(1)
    }

    /// The length of the last axis.
    pub fn channels(self) -> usize {
        self.length(self.last_axis())
    }

    /// The height and width of a channels-last image.
    pub fn spatial(self) -> [usize; 2] {
        [self.length(1), self.length(2)]
    }

    /// Gives the value a fixed name in the text, unless it has one.
    pub fn labelled(self, name: &str) -> Self {
        self.labelled_as(LabelKind::Other, name)
    }

    pub(crate) fn labelled_as(self, kind: LabelKind, name: &str) -> Self {
        self.graph.label(self.value, Label { name: name.into(), kind });
        self
    }

    pub(crate) fn apply(self, op: Op) -> Self {
        self.graph.push(op, &[self])
    }

    /// A constant of this tensor's type.
    pub fn filled(self, value: f64) -> Self {
        self.graph.constant(value, self.of_type(|ty| Type::clone(ty)))
    }

    pub(crate) fn scalar(self, value: f64) -> Self {
        self.graph.constant(value, Type::new(self.dtype(), &[]))
    }

    /// Applies a function to each element.
    pub fn unary(self, kind: Unary) -> Self {
        self.apply(Op::Unary(kind))
    }

    fn pair(self, op: Op, other: impl Elementwise<'g>) -> Self {
        let other = other.beside(self);
        self.graph.push(op, &[self.beside(other), other])
    }

    /// Combines each element with that of `other`.
    pub fn binary(self, kind: Binary, other: impl Elementwise<'g>) -> Self {
        self.pair(Op::Binary(kind), other)
    }

    /// Compares each element with that of `other`, giving booleans.
    pub fn compare(self, comparison: Comparison, other: impl Elementwise<'g>) -> Self {
        self.pair(Op::Compare(comparison), other)
    }

    /// This tensor where `condition` holds and `otherwise` elsewhere.
    pub fn when(self, condition: Self, otherwise: impl Elementwise<'g>) -> Self {
        self.graph.push(Op::Select, &[condition.beside(self), self, otherwise.beside(self)])
    }

    /// The same numbers in another type.
    pub fn convert(self, dtype: DType) -> Self {
        if self.dtype() == dtype { self } else { self.apply(Op::Convert(dtype)) }
    }

    /// A 16-bit float as f32, in which sums and composites are computed. Any other tensor as it is.
    pub(crate) fn widened(self) -> Self {
        if self.dtype().is_float() { self.convert(DType::F32) } else { self }
    }

    /// The 16-bit tensor that this one is the widening of, if it is one.
    pub(crate) fn before_widening(self) -> Option<Self> {
        let node = self.node();
        let source = (*node.op == Op::Convert(DType::F32)).then(|| self.graph.tensor(node.operands[0]));
        source.filter(|source| source.dtype().is_half())
    }

    /// As `convert`, but it undoes a widening.
    pub(crate) fn narrowed(self, dtype: DType) -> Self {
        self.before_widening().filter(|source| source.dtype() == dtype).unwrap_or_else(|| self.convert(dtype))
    }

    /// One where the comparison holds, zero elsewhere.
    pub fn indicator(self, comparison: Comparison, other: impl Elementwise<'g>) -> Self {
        self.compare(comparison, other).convert(DType::F32)
    }

    /// The absolute value.
    pub fn abs(self) -> Self {
        self.unary(Unary::Abs)
    }

    /// The exponential.
    pub fn exp(self) -> Self {
        self.unary(Unary::Exponential)
    }

    /// The natural logarithm.
    pub fn log(self) -> Self {
        self.unary(Unary::Log)
    }

    /// The square root.
    pub fn sqrt(self) -> Self {
        self.unary(Unary::Sqrt)
    }

    /// The reciprocal of the square root.
    pub fn rsqrt(self) -> Self {
        self.unary(Unary::Rsqrt)
    }

    /// The larger of each element and that of `other`.
    pub fn maximum(self, other: impl Elementwise<'g>) -> Self {
        self.binary(Binary::Maximum, other)
    }

    /// The smaller of each element and that of `other`.
    pub fn minimum(self, other: impl Elementwise<'g>) -> Self {
        self.binary(Binary::Minimum, other)
    }

    /// The product with a drop-path or dropout mask of the same shape.
    pub fn masked(self, mask: Self) -> Self {
        self.graph.push(Op::Masked, &[self, mask])
    }

    /// The sum of a skip connection and a branch, with the same bits whether or not the branch has
    /// been masked with ones.
    pub fn plus_branch(self, branch: Self) -> Self {
        self.rounded() + branch
    }

    /// See [`Op::Rounded`].
    pub(crate) fn rounded(self) -> Self {
        self.apply(Op::Rounded)
    }

    /// See [`Op::Opaque`].
    pub(crate) fn opaque(self) -> Self {
        self.apply(Op::Opaque)
    }

    /// What was built, or else this tensor, with the fault recorded for [`Graph::check`].
    pub(crate) fn unless_failed(self, built: Result<Self>) -> Self {
        built.unwrap_or_else(|error| {
            self.graph.fail(error);
            self
        })
    }

    /// The same value, through which no gradient flows.
    pub fn stop_gradient(self) -> Self {
        self.apply(Op::StopGradient)
    }

    /// This value, not to be read until `signal` is known. See [`Op::Ready`].
    pub(crate) fn after(self, signal: Self) -> Self {
        self.graph.push(Op::After, &[self, signal])
    }
}

macro_rules! arithmetic {
    ($($name:ident $method:ident $kind:ident),*) => {$(
        impl<'g, Other: Elementwise<'g>> $name<Other> for Tensor<'g> {
            type Output = Self;
            fn $method(self, other: Other) -> Self {
                self.binary(Binary::$kind, other)
            }
        }

        impl<'g> $name<Tensor<'g>> for f64 {
            type Output = Tensor<'g>;
            fn $method(self, other: Tensor<'g>) -> Tensor<'g> {
                other.filled(self).binary(Binary::$kind, other)
            }
        }
    )*};
}

arithmetic!(Add add Add, Sub sub Subtract, Mul mul Multiply, Div div Divide);

impl Neg for Tensor<'_> {
    type Output = Self;
    fn neg(self) -> Self {
        self.unary(Unary::Negate)
    }
}
