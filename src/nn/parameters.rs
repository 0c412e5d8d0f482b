//! Declaring and sharing parameters and buffers.

use super::net::Context;
use super::network::{Buffer, Parameter};
use super::{Net, WeightInit};
use crate::ir::{Tensor, Type, join};
use crate::signature::{Init, ParameterKind, Role};
use anyhow::{Result, bail, ensure};

impl<'g, S> Net<'g, S> {
    /// Builds with the parameters and buffers of the earlier layer at `owner`.
    pub(crate) fn sharing<T>(&mut self, owner: &str, build: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.with(Context { shared: Some(owner.to_owned()), ..self.context.clone() }, build)
    }

    /// Builds with kernels and biases drawn as `init` says.
    pub(crate) fn initialized<T>(&mut self, init: WeightInit, build: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.with(Context { init, ..self.context.clone() }, build)
    }

    /// The full name of the current layer's parameter or buffer `name`.
    pub(super) fn tensor_name(&self, name: &str) -> String {
        self.context.shared.as_ref().map_or_else(|| self.path_of(name), |owner| join(owner, name))
    }

    fn argument(&self, position: usize) -> Tensor<'g> {
        self.graph.tensor(self.signature.inputs[position].1)
    }

    /// The earlier argument that a sharing layer uses, or `None` where a new one is due.
    fn reused(&self, name: &str, earlier: Option<usize>, shape: &[usize]) -> Result<Option<Tensor<'g>>> {
        match (earlier.map(|position| self.argument(position)), self.context.shared.is_some()) {
            (None, false) => Ok(None),
            (Some(_), false) => bail!("two layers declare {name:?}; give one of them another name"),
            (None, true) => bail!("no earlier layer has {name:?} to share"),
            (Some(tensor), true) => {
                let found = tensor.shape();
                ensure!(found[..] == *shape, "the shared {name:?} is {found:?}, but this layer needs {shape:?}");
                Ok(Some(tensor))
            }
        }
    }

    /// Declares an f32 parameter of the current layer.
    pub fn parameter(&mut self, name: &str, kind: ParameterKind, shape: &[usize], init: Init) -> Result<Tensor<'g>> {
        let full = self.tensor_name(name);
        if let Some(tensor) = self.reused(&full, self.parameters.get(&full).map(|earlier| earlier.argument), shape)? {
            return Ok(tensor);
        }
        let (argument, layer) = (self.signature.inputs.len(), self.path_of(""));
        let tensor = self.signature.input(self.graph, Role::Param, &full, Type::f32(shape), |slot| {
            (slot.init, slot.parameter) = (Some(init), Some((kind, layer)));
        });
        let (scope, is_kernel) = (self.graph.add_scope(self.scope(), name), kind == ParameterKind::Kernel);
        self.parameters.insert(full, Parameter { argument, scope, is_kernel, depth: self.depth });
        self.graph.check().map(|()| tensor)
    }

    /// Declares a buffer. Returns its value before this batch, and the place for its value after it.
    pub(super) fn buffer(
        &mut self,
        name: &str,
        shape: &[usize],
        fill: f64,
    ) -> Result<(Tensor<'g>, &mut Option<Tensor<'g>>)> {
        let full = self.tensor_name(name);
        if self.reused(&full, self.buffers.get(&full).map(|(earlier, _)| earlier.argument), shape)?.is_none() {
            let (argument, scope) = (self.signature.inputs.len(), self.graph.add_scope(self.scope(), name));
            self.signature.input(self.graph, Role::Buffer, &full, Type::f32(shape), |slot| slot.fill = Some(fill));
            self.buffers.insert(full.clone(), (Buffer { argument, scope, next: None }, None));
        }
        Ok((self.argument(self.buffers[&full].0.argument), &mut self.buffers[&full].1))
    }
}
