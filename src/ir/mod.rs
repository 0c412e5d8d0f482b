//! The intermediate representation: an immutable [`Function`] of typed tensor ops, and the [`Graph`] that builds one.

mod activation;
mod contract;
mod extend;
mod function;
mod graph;
mod infer;
mod mapping;
mod node;
mod normalize;
mod op;
mod primitive;
mod reduce;
mod rewrite;
mod scope;
mod tensor;
mod types;
mod verify;
mod window;

pub use activation::Activation;
pub use extend::{ext1, ext2};
pub use function::Function;
pub use graph::Graph;
pub use node::Value;
pub use normalize::Moments;
pub use op::{Binary, Comparison, Padding, Reduction, Span, Unary};
pub use primitive::{prim1, prim2};
pub use tensor::Tensor;
pub use types::{Axes, DType, Shape, Type};
pub use window::Window;

pub(crate) use extend::extend;
pub(crate) use node::{Label, LabelKind, Node, schedule};
pub(crate) use op::{Convolution, Dot, Einsum, Literal, Op, Rule};
pub(crate) use primitive::Gradient;
pub(crate) use rewrite::{Copies, Tensors};
pub(crate) use scope::{Phase, Scope, ScopeTree, join};
pub(crate) use types::{MAX_ELEMENTS, inverse_permutation, other_axes, pick};
pub(crate) use window::Conv;
