//! Keeps sharded state from spreading to the activations, which stay split along the batch.

use crate::ir::{Function, Op, Phase, Tensor, Tensors, Value};
use anyhow::Result;
use rustc_hash::{FxHashMap, FxHashSet};

/// The positions of the arguments and results that are divided over the devices, and not along the batch.
#[derive(Clone, Default)]
pub struct ShardedState {
    pub arguments: Vec<usize>,
    pub results: Vec<usize>,
}

/// The forward and the backward read whole parameters and give whole gradients. Only the update works on shards.
pub fn gather_parameters(function: &Function, sharded: &ShardedState) -> Result<Function> {
    if sharded.arguments.is_empty() {
        return Ok(function.clone());
    }
    let parameters: FxHashSet<Value> =
        sharded.arguments.iter().map(|&position| function.arguments()[position]).collect();
    let read_by_update =
        function.ops().filter(|(_, node)| node.phase == Phase::Update).flat_map(|(_, node)| &node.operands);
    let returned = sharded.results.iter().map(|&position| &function.results()[position]);
    let is_gradient =
        |value: &&Value| function.node(**value).phase == Phase::Backward && function.node(**value).ty.rank() > 0;
    let gradients: FxHashSet<&Value> = read_by_update.chain(returned).filter(is_gradient).collect();
    let mut gathered: FxHashMap<Value, Value> = FxHashMap::default();
    function.rewrite(|copies, value, node| {
        let operand = |old: &Value| -> Tensor {
            let copy = copies.of(*old);
            if node.phase == Phase::Update || !parameters.contains(old) {
                return copy;
            }
            copies.graph.tensor(*gathered.entry(*old).or_insert_with(|| copy.apply(Op::Replicated).value()))
        };
        let copy = copies.graph.copy(node, &node.operands.iter().map(operand).collect::<Tensors>());
        if gradients.contains(&value) { copy.apply(Op::Replicated) } else { copy }
    })
}
