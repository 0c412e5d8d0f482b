//! The intermediate representation: an immutable [`Function`] of typed tensor ops, and the [`Graph`] that builds one.

mod batch;
mod callee;
mod composite;
mod contract;
mod display;
mod dtype;
mod extend;
mod function;
mod gather;
mod graph;
mod infer;
mod mapping;
mod node;
mod op;
mod primitive;
mod reduce;
mod rewrite;
mod scope;
mod tensor;
mod types;
mod verify;
mod window;

pub use batch::BATCH;
pub use composite::{Activation, AttentionOptions, Moments};
pub use dtype::DType;
pub use extend::{ext1, ext2};
pub use function::Function;
pub use graph::Graph;
pub use node::Value;
pub use op::{Binary, Comparison, Padding, Reduction, Span, Unary};
pub use primitive::{prim1, prim2};
pub use tensor::Tensor;
pub use types::{Axes, Precision, Shape, Type};
pub use window::Window;

pub(crate) use batch::{is_symbolic, per_example};
pub(crate) use callee::Callee;
pub(crate) use composite::{Attribute, Composite, Decomposition, Part, Site};
pub(crate) use extend::extend;
pub(crate) use node::{Label, LabelKind, Node, schedule};
pub(crate) use op::{Convolution, Dot, Einsum, Level, Literal, Op};
pub(crate) use primitive::Gradient;
pub(crate) use rewrite::{Copies, Tensors};
pub(crate) use scope::{Phase, Scope, ScopeTree, join};
pub(crate) use types::{MAX_ELEMENTS, elements, inverse_permutation, other_axes, pick};
pub(crate) use window::Conv;
