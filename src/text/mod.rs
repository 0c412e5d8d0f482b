//! Everything that turns a function into text: MLIR for a lowered one, and a listing for any stage.

mod composites;
mod dump;
mod frame;
mod generic;
mod literal;
mod names;
mod ops;
mod writer;

use crate::ir::{Function, Phase};
use anyhow::Result;
use composites::Symbols;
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
#[derive(Clone, Debug, Default)]
pub struct Marks {
    /// The argument's buffer may be reused for a result.
    pub is_donated: bool,
    /// The axis that is divided over the devices.
    pub split: Option<usize>,
    /// A name for a result, which has none in MLIR.
    pub name: Option<String>,
}

/// What the text says beyond the function itself.
#[derive(Clone, Debug, Default)]
pub struct Annotations {
    /// Missing entries have no marks.
    pub arguments: Vec<Marks>,
    pub results: Vec<Marks>,
    /// Above 1, the module is annotated for XLA's partitioner.
    pub devices: usize,
    /// Each layer's ops are set off by a comment.
    pub has_comments: bool,
    pub style: Style,
}

/// Prints a lowered function as a module's `@main`, one argument, op or result to a line.
pub fn print(function: &Function, annotations: &Annotations) -> Result<String> {
    let symbols = Symbols::of(function);
    let mut out = Writer::new(function, &symbols);
    let frame = Frame { function, annotations };
    frame.open(&mut out);
    body(&mut out, function, annotations.style, annotations.has_comments)?;
    frame.close_main(&mut out);
    out.text(&symbols.definitions(annotations.style)?);
    frame.close_module(&mut out);
    Ok(out.finish())
}

fn body(out: &mut Writer, function: &Function, style: Style, has_comments: bool) -> Result<()> {
    let mut place = None;
    for (value, node) in function.ops() {
        let (path, phase): (_, &str) = (function.scopes().path(node.scope), node.phase.into());
        if has_comments && place.replace((path, phase)) != Some((path, phase)) {
            // Escaped, a layer's name cannot end the comment.
            out.text("\n    // ").text(&if path.is_empty() { "top level".into() } else { names::escaped(path) });
            if node.phase != Phase::Forward {
                out.text(": ").text(phase);
            }
            out.text("\n");
        }
        out.text("    ");
        ops::write(out, value, node, style)?;
        if style.locations {
            out.text(" loc(").quoted(format!("{path}/{phase}").trim_start_matches('/')).text(")");
        }
        out.text("\n");
    }
    Ok(())
}
