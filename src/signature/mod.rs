//! Declares a function's arguments and results while it is being built.

mod slot;

pub use slot::{Init, ParameterKind, Role, Slot, StateKind};

use crate::ir::{Graph, Tensor, Type, Value};
use indexmap::IndexMap;

#[derive(Default)]
pub(crate) struct Signature {
    pub inputs: Vec<(Slot, Value)>,
    pub outputs: Vec<(Slot, Value)>,
    pub constants: IndexMap<String, f64>,
    /// A boolean without which the next values that are declared from now on are the current ones.
    pub changes_only_if: Option<Value>,
}

impl Signature {
    /// Declares an argument; `describe` fills in the slot's optional parts.
    pub fn input<'g>(
        &mut self,
        graph: &'g Graph,
        role: Role,
        name: &str,
        ty: Type,
        describe: impl FnOnce(&mut Slot),
    ) -> Tensor<'g> {
        let mut slot = Slot::new(role, name, &ty);
        describe(&mut slot);
        let tensor = graph.operand(name, ty);
        self.inputs.push((slot, tensor.value()));
        tensor
    }

    pub fn hyper<'g>(&mut self, graph: &'g Graph, name: &str, fill: f64) -> Tensor<'g> {
        self.input(graph, Role::Hyper, name, Type::f32(&[]), |slot| slot.fill = Some(fill))
    }

    /// Declares a piece of state, which starts at `fill`, and returns the next value that `update` makes of it.
    pub fn state<'g>(
        &mut self,
        name: &str,
        kind: StateKind,
        like: Tensor<'g>,
        fill: f64,
        update: impl FnOnce(Tensor<'g>) -> Tensor<'g>,
    ) -> Tensor<'g> {
        let current = self.input(like.graph(), Role::State, name, (*like.ty()).clone(), |slot| {
            (slot.fill, slot.state) = (Some(fill), Some(kind))
        });
        self.next(Role::State, name, current, update(current))
    }

    pub fn output(&mut self, role: Role, name: &str, tensor: Tensor) {
        self.outputs.push((Slot::new(role, name, &tensor.ty()), tensor.value()));
    }

    pub fn metric(&mut self, name: &str, tensor: Tensor) {
        self.output(Role::Metric, name, tensor.labelled(name));
    }

    /// Returns `next` as the next value of the argument with this role and name.
    pub fn next<'g>(&mut self, role: Role, name: &str, current: Tensor<'g>, next: Tensor<'g>) -> Tensor<'g> {
        let kept = self.changes_only_if.map_or(next, |condition| next.when(next.graph().tensor(condition), current));
        self.output(role, name, kept.labelled(&format!("{name}.next")));
        kept
    }

    /// Records a setting that goes into the text as a literal, and returns it.
    pub fn constant(&mut self, name: &str, value: f64) -> f64 {
        if !self.constants.contains_key(name) {
            self.constants.insert(name.to_owned(), value);
        }
        value
    }
}
