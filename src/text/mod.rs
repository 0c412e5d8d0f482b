//! Everything that turns a function into text: MLIR for a lowered one, and a listing for any stage.

mod dump;
mod frame;
mod generic;
mod literal;
mod names;
mod ops;
mod writer;

use crate::ir::Function;
use anyhow::Result;
use frame::Frame;
pub(crate) use names::Names;
use writer::Writer;
pub(crate) use writer::tensor_type;

/// Choices that change the text and not the function.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    /// MLIR's generic form in place of each op's own syntax.
    pub generic: bool,
    /// Gives each op a source location that names its layer.
    pub locations: bool,
}

/// The attributes of an argument or result.
#[derive(Clone, Copy, Debug, Default)]
pub struct Marks {
    /// The argument's buffer may be reused for a result.
    pub is_donated: bool,
    /// The axis that is divided over the devices.
    pub split: Option<usize>,
}

/// What the text says beyond the function itself.
#[derive(Clone, Debug, Default)]
pub struct Annotations {
    /// Missing entries have no marks.
    pub arguments: Vec<Marks>,
    pub results: Vec<Marks>,
    /// Above 1, the module is annotated for XLA's partitioner.
    pub devices: usize,
    pub style: Style,
}

/// Prints a lowered function as a module's `@main`, one argument, op or result to a line.
pub fn print(function: &Function, annotations: &Annotations) -> Result<String> {
    let mut out = Writer::new(function);
    let frame = Frame { function, annotations };
    frame.open(&mut out);
    for (value, node) in function.ops() {
        out.text("    ").name(value).text(" = ");
        ops::write(&mut out, value, node, annotations.style)?;
        if annotations.style.locations {
            let (path, phase): (_, &str) = (function.scopes().path(node.scope), node.phase.into());
            out.text(" loc(").quoted(format!("{path}/{phase}").trim_start_matches('/')).text(")");
        }
        out.text("\n");
    }
    frame.close(&mut out);
    Ok(out.finish())
}
