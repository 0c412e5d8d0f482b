//! The builder: an append-only list of nodes that becomes a [`Function`].

use super::infer::infer;
use super::node::Operands;
use super::{DType, Function, Label, Literal, MAX_ELEMENTS, Node, Op, Phase, Scope, ScopeTree, Tensor, Type, Value};
use anyhow::{Result, anyhow};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;
use std::cell::{Ref, RefCell};
use std::fmt::Display;
use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

/// The most nodes that one graph may hold.
const MAX_NODES: usize = 4_000_000;

/// Builds a [`Function`]. Arithmetic on its [`Tensor`]s appends ops.
///
/// Building never fails on the spot, so that formulas read as formulas: the first ill-typed op is
/// remembered and [`Graph::check`] reports it.
#[derive(Clone)]
pub struct Graph(RefCell<State>);

#[derive(Clone)]
struct State {
    nodes: Vec<Node>,
    scopes: Arc<ScopeTree>,
    ops: Interner<Op>,
    types: Interner<Type>,
    position: (Scope, Phase),
    /// Nodes are shared within one stay in a scope only, so that editing a layer changes no other.
    shared: FxHashMap<u64, Value>,
    sealed: usize,
    error: Option<String>,
}

type Interner<T> = IndexSet<Arc<T>, FxBuildHasher>;

/// Where the one copy of `item` stands in `set`.
fn intern<T: Eq + Hash>(set: &mut Interner<T>, item: T) -> usize {
    set.get_index_of(&item).unwrap_or_else(|| set.insert_full(Arc::new(item)).0)
}

impl State {
    fn fail(&mut self, error: impl Display) {
        self.error.get_or_insert_with(|| format!("{error:#}"));
    }

    /// The earlier node of this stay with the same op and operands. If there is none, the next node is that one.
    fn twin(&mut self, op: usize, operands: &Operands) -> Option<Value> {
        let next = Value::at(self.nodes.len());
        // A hash is a quicker key than a copy of the operands. Where two clash, the later takes the next key.
        let mut key = FxBuildHasher.hash_one((op, operands));
        loop {
            let found = *self.shared.entry(key).or_insert(next);
            let node = self.nodes.get(found.index())?;
            if node.operands == *operands && node.op == self.ops[op] {
                return Some(found);
            }
            key = key.wrapping_add(1);
        }
    }

    fn type_of(&mut self, op: usize, operands: &[Value]) -> Arc<Type> {
        let types: SmallVec<[&Type; 4]> = operands.iter().map(|operand| &*self.nodes[operand.index()].ty).collect();
        let inferred = infer(&self.ops[op], &types);
        drop(types);
        let ty = inferred.unwrap_or_else(|error| {
            self.fail(error);
            operands.first().map_or_else(|| Type::f32(&[]), |first| (*self.nodes[first.index()].ty).clone())
        });
        if ty.elements() > MAX_ELEMENTS {
            self.fail(format!("{ty} is over the limit of 2^40 elements in one tensor"));
        }
        // Most ops keep their first operand's type, which is quicker to compare than to look up.
        if let Some(same) = operands.first().map(|first| &self.nodes[first.index()].ty).filter(|same| ***same == ty) {
            return same.clone();
        }
        let index = intern(&mut self.types, ty);
        self.types[index].clone()
    }

    fn append(&mut self, op: Arc<Op>, operands: Operands, ty: Arc<Type>) -> Value {
        if self.nodes.len() == MAX_NODES {
            self.fail(format!("the program is over the limit of {MAX_NODES} ops"));
        }
        let (scope, phase) = self.position;
        self.nodes.push(Node { op, operands, ty, scope, phase, label: None });
        Value::at(self.nodes.len() - 1)
    }
}

impl Default for Graph {
    fn default() -> Self {
        Self::with_nodes(Vec::new(), Arc::default())
    }
}

impl Graph {
    /// An empty graph.
    pub fn new() -> Self {
        Self::default()
    }

    fn with_nodes(nodes: Vec<Node>, scopes: Arc<ScopeTree>) -> Self {
        Self(RefCell::new(State {
            sealed: nodes.len(),
            nodes,
            scopes,
            ops: IndexSet::default(),
            types: IndexSet::default(),
            position: (Scope::ROOT, Phase::Forward),
            shared: FxHashMap::default(),
            error: None,
        }))
    }

    /// An empty graph with the scopes of `function`, for copies of its nodes.
    pub(crate) fn like(function: &Function) -> Self {
        Self::with_nodes(Vec::with_capacity(2 * function.nodes().len()), function.scopes.clone())
    }

    /// A graph that holds the values of `function`, sealed.
    pub(crate) fn extending(function: &Function) -> Self {
        Self::with_nodes(function.nodes().to_vec(), function.scopes.clone())
    }

    pub(super) fn into_parts(self) -> Result<(Vec<Node>, Arc<ScopeTree>)> {
        self.check()?;
        let state = self.0.into_inner();
        Ok((state.nodes, state.scopes))
    }

    fn values_of(&self, tensors: &[Tensor<'_>]) -> Operands {
        let is_own = |tensor: &&Tensor| std::ptr::eq(tensor.graph(), self);
        let values: Operands = tensors.iter().filter(is_own).map(|tensor| tensor.value()).collect();
        if values.len() < tensors.len() {
            self.fail("an operand is a tensor of another graph");
        }
        values
    }

    /// Appends an op and infers its type, unless this stay in the scope has that node already.
    pub(crate) fn push(&self, op: Op, operands: &[Tensor<'_>]) -> Tensor<'_> {
        let operands = self.values_of(operands);
        let state = &mut *self.0.borrow_mut();
        let op = intern(&mut state.ops, op);
        self.tensor(state.twin(op, &operands).unwrap_or_else(|| {
            let ty = state.type_of(op, &operands);
            state.append(state.ops[op].clone(), operands, ty)
        }))
    }

    /// As `push`, and quicker, for operands of the types that `node` has. The verifier holds a pass to that.
    pub(crate) fn copy(&self, node: &Node, operands: &[Tensor<'_>]) -> Tensor<'_> {
        let operands = self.values_of(operands);
        let state = &mut *self.0.borrow_mut();
        let op = state.ops.get_index_of(&node.op).unwrap_or_else(|| state.ops.insert_full(node.op.clone()).0);
        self.tensor(
            state.twin(op, &operands).unwrap_or_else(|| state.append(node.op.clone(), operands, node.ty.clone())),
        )
    }

    /// As `copy`, and quicker still, as it does not look for an earlier node to share.
    pub(super) fn copy_unshared(&self, node: &Node, operands: Operands) -> Tensor<'_> {
        self.tensor(self.0.borrow_mut().append(node.op.clone(), operands, node.ty.clone()))
    }

    /// Fails if any op so far was ill-typed or over a limit.
    pub fn check(&self) -> Result<()> {
        self.0.borrow().error.as_ref().map_or(Ok(()), |error| Err(anyhow!("{error}")))
    }

    /// Records a fault for [`Graph::check`].
    pub(crate) fn fail(&self, error: impl Display) {
        self.0.borrow_mut().fail(error);
    }

    /// Declares the function's next argument.
    pub fn operand(&self, name: &str, ty: Type) -> Tensor<'_> {
        let declare = |state: &mut State| {
            let op = intern(&mut state.ops, Op::Operand(ty));
            let ty = state.type_of(op, &[]);
            state.append(state.ops[op].clone(), Operands::new(), ty)
        };
        let value = declare(&mut self.0.borrow_mut());
        self.tensor(value).labelled(name)
    }

    /// A tensor whose every element is `value`.
    pub fn constant(&self, value: f64, ty: Type) -> Tensor<'_> {
        self.push(Op::Constant(Literal::new(value), ty), &[])
    }

    /// A constant with these elements, row-major, each rounded to the type.
    pub fn dense(&self, values: &[f64], ty: Type) -> Tensor<'_> {
        self.push(Op::Dense(values.iter().map(|&value| Literal::new(ty.dtype.round(value))).collect(), ty), &[])
    }

    /// Each element's index along `axis`, as i32.
    pub fn iota(&self, axis: usize, shape: &[usize]) -> Tensor<'_> {
        self.push(Op::Iota(axis, Type::new(DType::I32, shape)), &[])
    }

    /// Joins tensors that differ only in the length of `axis`.
    pub fn concatenate<'g>(&'g self, parts: &[Tensor<'g>], axis: usize) -> Tensor<'g> {
        match parts {
            [only] => *only,
            _ => self.push(Op::Concatenate(axis), parts),
        }
    }

    pub(crate) fn tensor(&self, value: Value) -> Tensor<'_> {
        Tensor::new(self, value)
    }

    /// A view of the nodes, which must be dropped before anything more is built.
    pub(crate) fn nodes(&self) -> Ref<'_, [Node]> {
        Ref::map(self.0.borrow(), |state| &state.nodes[..])
    }

    /// A view of the scopes, which must be dropped before anything more is built.
    pub(crate) fn scopes(&self) -> Ref<'_, ScopeTree> {
        Ref::map(self.0.borrow(), |state| &*state.scopes)
    }

    pub(crate) fn add_scope(&self, parent: Scope, name: &str) -> Scope {
        Arc::make_mut(&mut self.0.borrow_mut().scopes).add(parent, name)
    }

    /// Where the next node goes.
    pub(crate) fn position(&self) -> (Scope, Phase) {
        self.0.borrow().position
    }

    /// Whether `node` stands where the next one goes.
    pub(crate) fn is_beside(&self, node: &Node) -> bool {
        self.position() == (node.scope, node.phase)
    }

    /// Puts the nodes that follow in `scope` and `phase`.
    pub(crate) fn enter(&self, scope: Scope, phase: Phase) {
        let state = &mut *self.0.borrow_mut();
        if std::mem::replace(&mut state.position, (scope, phase)) != (scope, phase) {
            state.shared.clear();
        }
    }

    /// Builds in `scope` and `phase`, and comes back.
    pub(crate) fn within<T>(&self, scope: Scope, phase: Phase, build: impl FnOnce() -> T) -> T {
        let outer = self.position();
        self.enter(scope, phase);
        let built = build();
        self.enter(outer.0, outer.1);
        built
    }

    /// Fixes the names of all nodes so far: what follows can only append.
    pub(crate) fn seal(&self) {
        let state = &mut *self.0.borrow_mut();
        state.sealed = state.nodes.len();
        state.shared.clear();
    }

    /// Gives `value` a fixed name, unless it has one or is sealed.
    pub(crate) fn label(&self, value: Value, label: Label) {
        let state = &mut *self.0.borrow_mut();
        if value.index() >= state.sealed {
            state.nodes[value.index()].label.get_or_insert(label);
        }
    }
}
