//! Which ops, operands and settings each layer added, for reports.

use super::Net;
use crate::ir::{Tensor, Value};
use anyhow::Result;
use std::ops::Range;

/// One layer. Its ranges include those of the layers inside it.
pub struct Outline {
    pub path: String,
    /// How many layers are around it.
    pub level: usize,
    pub kind: Option<&'static str>,
    pub output: Option<Value>,
    pub nodes: Range<usize>,
    /// Positions in the signature's inputs.
    pub inputs: Range<usize>,
    /// Positions in the signature's constants.
    pub constants: Range<usize>,
}

impl<'g> Net<'g> {
    /// Records what `build` adds as one layer at the current path.
    pub fn outlined(&mut self, build: impl FnOnce(&mut Self) -> Result<Tensor<'g>>) -> Result<Tensor<'g>> {
        let ends = |net: &Self| [net.graph.nodes().len(), net.signature.inputs.len(), net.signature.constants.len()];
        let (index, [nodes, inputs, constants]) = (self.outline.len(), ends(self).map(|end| end..end));
        let outer = self.context.outline.replace(index);
        let (path, level) = (self.context.path.clone(), outer.map_or(0, |outer| self.outline[outer].level + 1));
        self.outline.push(Outline { path, level, kind: None, output: None, nodes, inputs, constants });
        let built = build(self);
        self.context.outline = outer;
        let (ends, layer) = (ends(self), &mut self.outline[index]);
        [layer.nodes.end, layer.inputs.end, layer.constants.end] = ends;
        layer.output = built.as_ref().ok().map(|output| output.value());
        built
    }

    /// Says what kind of layer the current one is, unless that is known.
    pub fn describe(&mut self, kind: &'static str) {
        if let Some(index) = self.context.outline {
            self.outline[index].kind.get_or_insert(kind);
        }
    }
}
