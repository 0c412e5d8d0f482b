//! MLIR syntax: everything that turns a lowered function into text.

mod literal;
mod names;
mod ops;
mod writer;

use crate::ir::Function;
use anyhow::Result;
use writer::Writer;

/// What the text says beyond the function itself.
#[derive(Clone, Debug, Default)]
pub struct Annotations {
    /// For each argument, whether its buffer may be reused for a result. Missing entries are false.
    pub donated: Vec<bool>,
    /// Asks for full f32 precision in matrix products and convolutions.
    pub highest_precision: bool,
}

/// Prints a lowered function as a module's `@main`, one argument, op or result to a line.
pub fn print(function: &Function, annotations: &Annotations) -> Result<String> {
    let order = function.schedule().concat();
    let nodes = function.graph.nodes();
    let mut out = Writer::new(&nodes, function.arguments.iter().chain(&order).copied());

    out.text("module {\n  func.func public @main(");
    out.separated(function.arguments.iter().enumerate(), ",", |out, (position, &argument)| {
        out.text("\n    ").name(argument).text(": ").type_of(argument);
        // Unlike `tf.aliasing_output`, this names no position, so a new parameter moves no other line.
        if annotations.donated.get(position) == Some(&true) {
            out.text(" {jax.buffer_donor = true}");
        }
    });
    out.text("\n  ) -> (");
    out.separated(&function.results, ",", |out, &result| {
        out.text("\n    ").type_of(result);
    });
    out.text("\n  ) {\n");
    for value in order {
        out.text("    ").name(value).text(" = ");
        ops::write(&mut out, value, &nodes[value.index()], annotations)?;
        out.text("\n");
    }
    out.text("    return ");
    out.separated(&function.results, ",\n      ", |out, &result| {
        out.name(result);
    });
    out.text(if function.results.len() > 1 { "\n    : " } else { " : " });
    out.separated(&function.results, ",\n      ", |out, &result| {
        out.type_of(result);
    });
    out.text("\n  }\n}\n");
    Ok(out.finish())
}
