//! The append-only list of nodes, with the scopes and labels that name them.

use super::{DType, Literal, MAX_ELEMENTS, Op, Tensor, Type, infer::infer};
use anyhow::{Error, Result, anyhow};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;
use std::cell::{Ref, RefCell};
use std::rc::Rc;

/// The most nodes that one graph may hold.
const MAX_NODES: usize = 4_000_000;

/// A node's result. Operands always precede their users.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Value(u32);

impl Value {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The part of a step that a node belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Forward,
    Backward,
    Update,
}

/// A layer or parameter path and a phase: the stem of a node's name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scope {
    pub path: Rc<str>,
    pub phase: Phase,
}

impl Scope {
    pub fn new(path: &str, phase: Phase) -> Self {
        Self { path: path.into(), phase }
    }

    pub fn in_phase(&self, phase: Phase) -> Self {
        Self { path: self.path.clone(), phase }
    }
}

type Operands = SmallVec<[Value; 4]>;

#[derive(Clone, Debug)]
pub struct Node {
    pub op: Rc<Op>,
    pub operands: Operands,
    pub ty: Rc<Type>,
    pub scope: Scope,
    /// A fixed name, for the values that other layers refer to.
    pub label: Option<Rc<str>>,
}

impl Node {
    /// The operands that the value needs, without those that only its gradient rule reads.
    pub fn computed_from(&self) -> &[Value] {
        if matches!(*self.op, Op::Fused(_)) { &self.operands[..1] } else { &self.operands }
    }
}

/// A graph under construction.
///
/// Building never fails on the spot, so that formulas read as formulas: the first ill-typed op is
/// remembered and [`Graph::check`] reports it.
pub struct Graph(RefCell<State>);

struct State {
    nodes: Vec<Node>,
    ops: IndexSet<Rc<Op>, FxBuildHasher>,
    types: IndexSet<Rc<Type>, FxBuildHasher>,
    operand_count: usize,
    scope: Scope,
    /// Nodes are shared within one stay in a scope only, so that editing a layer changes no other.
    shared: FxHashMap<(usize, Operands), Value>,
    sealed: usize,
    error: Option<Error>,
}

impl Default for Graph {
    fn default() -> Self {
        Self(RefCell::new(State {
            nodes: Vec::new(),
            ops: IndexSet::default(),
            types: IndexSet::default(),
            operand_count: 0,
            scope: Scope::new("", Phase::Forward),
            shared: FxHashMap::default(),
            sealed: 0,
            error: None,
        }))
    }
}

/// The one copy of `item` in `set`, with its position.
fn intern<T: Eq + std::hash::Hash>(set: &mut IndexSet<Rc<T>, FxBuildHasher>, item: T) -> (usize, Rc<T>) {
    let position = set.get_index_of(&item).unwrap_or_else(|| set.insert_full(Rc::new(item)).0);
    (position, set[position].clone())
}

impl Graph {
    pub fn new() -> Self {
        Self::default()
    }

    /// The one insertion point: infers the type and shares a node that this scope already has.
    pub fn push(&self, op: Op, operands: &[Tensor<'_>]) -> Tensor<'_> {
        let state = &mut *self.0.borrow_mut();
        let operands: Operands = operands.iter().map(|tensor| tensor.value()).collect();
        let (op_index, op) = intern(&mut state.ops, op);
        let value = Value(state.nodes.len() as u32);
        let shared = *state.shared.entry((op_index, operands.clone())).or_insert(value);
        if shared != value {
            return self.tensor(shared);
        }
        let types: SmallVec<[&Type; 4]> = operands.iter().map(|operand| &*state.nodes[operand.index()].ty).collect();
        let ty = infer(&op, &types).unwrap_or_else(|error| {
            state.error.get_or_insert(error);
            types.first().map_or_else(|| Type::f32(&[]), |&ty| ty.clone())
        });
        drop(types);
        if ty.elements() > MAX_ELEMENTS {
            state.error.get_or_insert_with(|| anyhow!("{ty} is over the limit of 2^40 elements in one tensor"));
        }
        if state.nodes.len() == MAX_NODES {
            state.error.get_or_insert_with(|| anyhow!("the program is over the limit of {MAX_NODES} ops"));
        }
        let ty = intern(&mut state.types, ty).1;
        state.nodes.push(Node { op, operands, ty, scope: state.scope.clone(), label: None });
        self.tensor(value)
    }

    /// Fails if any op built since the last check was ill-typed or over a limit.
    pub fn check(&self) -> Result<()> {
        self.0.borrow_mut().error.take().map_or(Ok(()), Err)
    }

    /// Records a fault for [`Graph::check`].
    pub(crate) fn fail(&self, error: Error) {
        self.0.borrow_mut().error.get_or_insert(error);
    }

    /// Declares the function's next argument.
    pub fn operand(&self, name: &str, ty: Type) -> Tensor<'_> {
        let number = self.0.borrow().operand_count;
        self.0.borrow_mut().operand_count += 1;
        self.push(Op::Operand(number, ty), &[]).labelled(name)
    }

    pub fn constant(&self, value: f64, ty: Type) -> Tensor<'_> {
        self.push(Op::Constant(Literal::new(value), ty), &[])
    }

    /// Each element's index along `axis`.
    pub fn iota(&self, axis: usize, shape: &[usize]) -> Tensor<'_> {
        self.push(Op::Iota(axis, Type::new(DType::I32, shape)), &[])
    }

    pub fn concatenate<'g>(&'g self, parts: &[Tensor<'g>], axis: usize) -> Tensor<'g> {
        match parts {
            [only] => *only,
            _ => self.push(Op::Concatenate(axis), parts),
        }
    }

    pub fn tensor(&self, value: Value) -> Tensor<'_> {
        Tensor::new(self, value)
    }

    /// A view of the nodes, which must be dropped before anything more is built.
    pub fn nodes(&self) -> Ref<'_, [Node]> {
        Ref::map(self.0.borrow(), |state| &state.nodes[..])
    }

    pub fn node(&self, value: Value) -> Node {
        self.nodes()[value.index()].clone()
    }

    /// Every value built so far, in order.
    pub fn values(&self) -> impl DoubleEndedIterator<Item = Value> + use<> {
        (0..self.nodes().len() as u32).map(Value)
    }

    pub fn scope(&self) -> Scope {
        self.0.borrow().scope.clone()
    }

    /// Puts the nodes that follow in `scope`.
    pub fn enter(&self, scope: Scope) {
        let state = &mut *self.0.borrow_mut();
        if state.scope != scope {
            state.scope = scope;
            state.shared.clear();
        }
    }

    pub(crate) fn enter_update(&self, path: &str) {
        self.enter(Scope::new(path, Phase::Update));
    }

    /// Fixes the names of all nodes so far: what follows can only append.
    pub fn seal(&self) {
        let state = &mut *self.0.borrow_mut();
        state.sealed = state.nodes.len();
        state.shared.clear();
    }

    /// Gives `value` a fixed name, unless it has one or is sealed.
    pub(crate) fn label(&self, value: Value, label: impl Into<Rc<str>>) {
        let state = &mut *self.0.borrow_mut();
        if value.index() >= state.sealed {
            state.nodes[value.index()].label.get_or_insert_with(|| label.into());
        }
    }

    /// The values that `roots` need, in order, less those already marked in `done`, which it extends.
    pub(crate) fn schedule(&self, roots: &[Value], done: &mut Vec<bool>) -> Vec<Value> {
        let nodes = self.nodes();
        done.resize(nodes.len(), false);
        let mut needed = vec![false; nodes.len()];
        for root in roots {
            needed[root.index()] = true;
        }
        let mut order = Vec::new();
        for (index, node) in nodes.iter().enumerate().rev() {
            if needed[index] && !done[index] {
                done[index] = true;
                order.push(Value(index as u32));
                for operand in &node.operands {
                    needed[operand.index()] = true;
                }
            }
        }
        order.reverse();
        order
    }
}
