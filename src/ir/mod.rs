//! A typed, append-only tensor graph and the builder that fills it.

mod activation;
mod contract;
mod function;
mod graph;
mod infer;
mod normalize;
mod op;
mod reduce;
mod tensor;
mod types;
mod window;

pub use activation::Activation;
pub(crate) use function::Copies;
pub use function::Function;
pub use graph::{Graph, Node, Phase, Scope, Value};
pub use normalize::Moments;
pub use op::{Binary, Comparison, Convolution, Dot, Einsum, Literal, Op, Padding, Reduction, Rule, Span, Unary};
pub use tensor::Tensor;
pub use types::{Axes, DType, MAX_ELEMENTS, Shape, Type};
pub(crate) use types::{inverse_permutation, other_axes, pick};
pub use window::{Conv, Window};
