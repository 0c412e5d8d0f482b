//! Lets XLA update a kernel in its donated buffer. It copies the kernel first unless the update
//! depends on the product that reads it for the input's gradient.

use crate::ir::{Binary, Function, Node, Op, Phase, Value};
use rustc_hash::FxHashMap;

/// For each kernel, a zero that is computed after its last reader.
#[derive(Default)]
pub struct Releases(FxHashMap<Value, Value>);

impl Releases {
    pub fn of(function: &Function) -> Self {
        let nodes = function.nodes();
        let (mut releases, mut being_read) = (FxHashMap::default(), Vec::new());
        // For each value, the latest of those products that it depends on.
        let mut latest_reader: Vec<Option<Value>> = vec![None; nodes.len()];
        let [_, step] = function.schedule();
        for &value in step {
            let node = &nodes[value.index()];
            let mut latest = node.operands.iter().filter_map(|operand| latest_reader[operand.index()]).max();
            if let Some(kernel) = kernel_read_by(nodes, node) {
                being_read.push((value, kernel));
                latest = Some(value);
            } else if *node.op == Op::Ready {
                let done = being_read.partition_point(|&(reader, _)| Some(reader) <= latest);
                releases.extend(being_read.drain(..done).map(|(_, kernel)| (kernel, value)));
            }
            latest_reader[value.index()] = latest;
        }
        Self(releases)
    }

    /// The zero to wait for, if `node` is a kernel's next value.
    pub fn awaited_by(&self, node: &Node) -> Option<Value> {
        let is_step = node.phase == Phase::Update && *node.op == Op::Binary(Binary::Subtract);
        is_step.then(|| self.0.get(&node.operands[0]).copied())?
    }
}

fn kernel_read_by(nodes: &[Node], node: &Node) -> Option<Value> {
    let is_product = node.phase == Phase::Backward && matches!(*node.op, Op::Einsum(_) | Op::ConvInputGradient(_));
    let read = is_product.then(|| node.operands[1])?;
    let kernel = if matches!(*nodes[read.index()].op, Op::Reshape(_)) { nodes[read.index()].operands[0] } else { read };
    matches!(*nodes[kernel.index()].op, Op::Operand(..)).then_some(kernel)
}
