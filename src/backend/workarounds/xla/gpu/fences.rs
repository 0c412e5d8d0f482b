//! Gives each kernel its own copy of the elementwise ops that it needs.
//!
//! XLA would compute a value such as `silu(norm(x))` once, and store it in f32 for the kernels that follow. Here an
//! op that has to wait for a later product or sum reads a copy of that formula, whose inputs wait behind a barrier.
//! So only 16-bit inputs are stored, and the backward keeps no activation function's or norm's result.

use super::storage::{self, Place, Storage, is_free};
use crate::backend::readers::Readers;
use crate::ir::{Copies, Function, Node, Op, Phase, Tensor, Tensors, Value};
use anyhow::Result;
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

pub fn fence(function: &Function) -> Result<Function> {
    let mut pass = Pass {
        function,
        storage: storage::plan(function),
        readers: Readers::of(function),
        copies: FxHashMap::default(),
        first_product: None,
    };
    function.rewrite(|copies, value, node| pass.emit(copies, value, node))
}

struct Pass<'f> {
    function: &'f Function,
    storage: Vec<Storage>,
    readers: Readers,
    /// For a value and what its readers wait for, their copy of it.
    copies: FxHashMap<(Value, Value), Value>,
    /// The first backward product of the latest layer to have one.
    first_product: Option<Value>,
}

impl Pass<'_> {
    fn emit<'g>(&mut self, copies: &Copies<'g>, value: Value, node: &Node) -> Tensor<'g> {
        let ready_at = node.operands.iter().filter_map(|operand| self.storage[operand.index()].ready_at).max();
        // A weight's gradient waits for the input's, so that one kernel repeats the activation and takes its gradient.
        let is_backward_product = node.phase == Phase::Backward && node.op.is_product();
        let sibling =
            self.first_product.filter(|&first| is_backward_product && self.function.node(first).scope == node.scope);
        if is_backward_product && sibling.is_none() {
            self.first_product = Some(value);
        }
        let place = self.storage[value.index()].place;
        let is_kernel = node.phase != Phase::Update && (place != Place::Small || matches!(*node.op, Op::Reduce(..)));
        let Some(anchor) = sibling.or(ready_at).filter(|_| is_kernel) else {
            return copies.unchanged(node);
        };
        let operand = |&old: &Value| {
            let is_in_memory = node.op.is_product() && self.is_in_memory(old, node.phase);
            if is_in_memory || self.storage[old.index()].ready_at == ready_at {
                copies.of(old)
            } else {
                self.copy_of(copies, old, anchor)
            }
        };
        let operands: Tensors = node.operands.iter().map(operand).collect();
        let copy = copies.graph.copy(node, &operands);
        if place == Place::StoredAlone { copy.after(copy) } else { copy }
    }

    /// Whether a product can read `value` as it is: it is of the same phase, or was never a formula.
    fn is_in_memory(&self, mut value: Value, phase: Phase) -> bool {
        let is_fused = |value: Value| self.storage[value.index()].place == Place::Fused;
        while is_fused(value) && is_free(self.function, self.function.node(value)) {
            value = self.function.node(value).operands[0];
        }
        !is_fused(value) || self.function.node(value).phase == phase || self.storage[value.index()].is_kept
    }

    /// To wait for a product in f32 would keep it from being written in 16 bits.
    fn as_stored<'g>(&self, copies: &Copies<'g>, value: Value) -> Tensor<'g> {
        let is_product = self.function.node(value).op.is_product();
        if is_product { copies.of(value).convert(self.readers.dtype(value)) } else { copies.of(value) }
    }

    /// `wanted`, computed from tensors in memory once `anchor` is known.
    fn copy_of<'g>(&mut self, copies: &Copies<'g>, wanted: Value, anchor: Value) -> Tensor<'g> {
        let (graph, mut missing, mut pending) = (copies.graph, BTreeSet::new(), vec![wanted]);
        while let Some(value) = pending.pop() {
            let Storage { place, ready_at, .. } = self.storage[value.index()];
            let is_new = !self.copies.contains_key(&(value, anchor)) && missing.insert(value);
            if is_new && place == Place::Fused && ready_at != Some(anchor) {
                pending.extend(&self.function.node(value).operands);
            }
        }
        for value in missing {
            let (node, Storage { place, ready_at, .. }) = (self.function.node(value), &self.storage[value.index()]);
            let copy = match place {
                _ if *ready_at == Some(anchor) => copies.of(value),
                Place::Small => copies.of(value),
                Place::Fused => {
                    let operands = node.operands.iter().map(|&old| graph.tensor(self.copies[&(old, anchor)]));
                    graph.copy(node, &operands.collect::<Tensors>())
                }
                Place::Source | Place::Stored | Place::StoredAlone => {
                    copies.of(value).after(self.as_stored(copies, anchor))
                }
            };
            self.copies.insert((value, anchor), copy.value());
        }
        graph.tensor(self.copies[&(wanted, anchor)])
    }
}
