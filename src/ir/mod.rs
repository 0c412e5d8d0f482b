//! A typed, append-only tensor graph and the builder that fills it.

mod activation;
mod contract;
mod extend;
mod function;
mod graph;
mod infer;
mod mapping;
mod normalize;
mod op;
mod primitive;
mod reduce;
mod tensor;
mod types;
mod window;

pub use activation::Activation;
pub(crate) use extend::extend;
pub use extend::{ext1, ext2};
pub(crate) use function::Copies;
pub use function::Function;
pub use graph::{Graph, Node, Phase, Scope, Value};
pub use normalize::Moments;
pub use op::{Binary, Comparison, Convolution, Dot, Einsum, Literal, Op, Padding, Reduction, Rule, Span, Unary};
pub use primitive::{Gradient, prim1, prim2};
pub use tensor::Tensor;
pub use types::{Axes, DType, MAX_ELEMENTS, Shape, Type};
pub(crate) use types::{inverse_permutation, other_axes, pick};
pub use window::{Conv, Window};
