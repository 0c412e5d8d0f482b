//! Checks what every pass may assume of a function. It trusts nothing that the builder did.

use super::infer::infer;
use super::{Function, Level, Node, Op, Phase, Value};
use anyhow::{Context, Result, bail, ensure};
use rustc_hash::FxHashSet;

impl Function {
    /// Fails, naming the op, unless every op is well typed and follows its operands, every operand
    /// that is read is an argument, the forward needs nothing of the backward or the update, and lowering is not half done.
    pub fn verify(&self) -> Result<()> {
        for (index, node) in self.nodes().iter().enumerate() {
            ensure!(node.scope.index() < self.scopes().all().len(), "value {index} has a scope of another function");
            self.verify_node(index, node).with_context(|| self.place_of(Value::at(index)))?;
        }
        let mut declared = FxHashSet::default();
        for &argument in self.arguments() {
            let is_operand = matches!(*self.node(argument).op, Op::Operand(_));
            ensure!(is_operand, "{}: an argument must be an operand", self.place_of(argument));
            ensure!(declared.insert(argument), "{}: it is an argument twice", self.place_of(argument));
        }
        for (value, node) in self.ops() {
            ensure!(!matches!(*node.op, Op::Operand(_)), "{}: it is read, but is no argument", self.place_of(value));
        }
        for &value in &self.schedule()[0] {
            ensure!(self.node(value).phase == Phase::Forward, "{}: the forward needs it", self.place_of(value));
        }
        let first =
            |level| self.ops().find(|(_, node)| node.op.level() == level).map(|(value, _)| self.place_of(value));
        if let (Some(lowered), Some(semantic)) = (first(Level::Lowered), first(Level::Semantic)) {
            bail!("{semantic}: it is not lowered, unlike {lowered}");
        }
        Ok(())
    }

    fn verify_node(&self, index: usize, node: &Node) -> Result<()> {
        ensure!(node.operands.iter().all(|operand| operand.index() < index), "it is ahead of one of its operands");
        if let Op::Call(callee) = &*node.op {
            callee.body.verify()?;
        }
        let inferred = infer(&node.op, &self.operand_types(node).collect::<Vec<_>>())?;
        ensure!(inferred == *node.ty, "its type is {}, but its operands give {inferred}", node.ty);
        Ok(())
    }

    fn place_of(&self, value: Value) -> String {
        let node = self.node(value);
        let (phase, path): (&str, _) = (node.phase.into(), self.scopes().path(node.scope));
        format!("value {}, {} in the {phase} of {path:?}", value.index(), node.op)
    }
}

#[cfg(test)]
mod tests {
    use crate::ir::{Function, Graph, Op, Phase, Scope, Type, Value};
    use std::sync::Arc;

    /// `exp(x) + y`, whose values are x, y, the exponential and the sum.
    fn sound() -> Function {
        let graph = Graph::new();
        let [x, y] = ["x", "y"].map(|name| graph.operand(name, Type::f32(&[3])));
        let (arguments, sum) = (vec![x.value(), y.value()], (x.exp() + y).value());
        Function::with_signature(graph, arguments, vec![sum], vec![sum]).unwrap()
    }

    #[test]
    fn each_planted_fault_is_named() {
        type Plant = fn(&mut Function);
        fn node(function: &mut Function, index: usize) -> &mut crate::ir::Node {
            &mut Arc::make_mut(&mut function.nodes)[index]
        }
        let faults: [(Plant, &str); 9] = [
            (|f| node(f, 2).operands[0] = Value::at(3), "ahead of one of its operands"),
            (|f| node(f, 2).ty = Type::f32(&[4]).into(), "its type is f32[4], but its operands give f32[3]"),
            (|f| node(f, 3).op = Op::Select.into(), "does not take 2 operands"),
            (|f| node(f, 2).phase = Phase::Backward, "the forward needs it"),
            (|f| node(f, 2).scope = Graph::new().add_scope(Scope::ROOT, "other"), "a scope of another function"),
            (|f| f.arguments.push(Value::at(0)), "an argument twice"),
            (|f| f.arguments.push(Value::at(2)), "must be an operand"),
            (|f| (node(f, 2).op, node(f, 3).op) = (Op::Barrier.into(), Op::Masked.into()), "is not lowered"),
            (|f| f.arguments.truncate(1), "is no argument"),
        ];
        sound().verify().unwrap();
        for (plant, words) in faults {
            let mut function = sound();
            plant(&mut function);
            let error = function.returning(function.results.clone()).verify().unwrap_err();
            assert!(format!("{error:#}").contains(words), "{error:#}");
        }
    }
}
