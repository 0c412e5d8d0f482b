//! `stablehlo.composite` ops, and the private functions that are their decompositions.

use super::{Style, body, literal::literal, writer::Writer};
use crate::ir::{Attribute, Callee, DType, Function, Op, Value};
use anyhow::Result;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// A composite's name must start with that of a dialect.
const NAMESPACE: &str = "shlo_render.";

/// The name of each decomposition, in the order of first use. So the forward's stand first in a step too.
#[derive(Default)]
pub struct Symbols<'f> {
    names: IndexMap<&'f Callee, String, FxBuildHasher>,
    uses_of_name: FxHashMap<String, usize>,
}

impl<'f> Symbols<'f> {
    pub fn of(function: &'f Function) -> Self {
        let mut symbols = Self::default();
        symbols.collect(function);
        symbols
    }

    /// Names say what and in which shape, so that editing one layer seldom renames another's.
    fn collect(&mut self, function: &'f Function) {
        for (_, node) in function.ops() {
            let Op::Call(callee) = &*node.op else { continue };
            if self.names.contains_key(&**callee) {
                continue;
            }
            let lengths = callee.argument_types().take(1).flat_map(|ty| &ty.shape).map(usize::to_string);
            let name = format!("{}_{}", callee.name.replace('.', "_"), lengths.collect::<Vec<_>>().join("x"));
            let uses = self.uses_of_name.entry(name.clone()).and_modify(|uses| *uses += 1).or_insert(1);
            self.names.insert(callee, if *uses == 1 { name } else { format!("{name}_{uses}") });
            self.collect(&callee.body);
        }
    }

    pub fn name_of(&self, callee: &Callee) -> &str {
        &self.names[callee]
    }

    pub fn definitions(&self, style: Style) -> Result<String> {
        let define = |(callee, name): (&&Callee, &String)| {
            let mut out = Writer::new(&callee.body, self);
            definition(&mut out, &callee.body, name, Style { locations: false, ..style }).map(|()| out.finish())
        };
        self.names.iter().map(define).collect()
    }
}

fn definition(out: &mut Writer, function: &Function, name: &str, style: Style) -> Result<()> {
    let (arguments, result) = (function.arguments(), function.results()[0]);
    let declare = |out: &mut Writer, &argument: &Value| {
        out.name(argument).text(": ").type_of(argument);
    };
    if style.generic {
        out.text("\n  \"func.func\"() <{function_type = ").signature(arguments, result);
        out.text(", sym_name = ").quoted(name).text(", sym_visibility = \"private\"}> ({\n  ^bb0(");
        out.separated(arguments, ", ", declare).text("):\n");
        body(out, function, style, false)?;
        out.text("    \"func.return\"(").name(result).text(") : (").type_of(result).text(") -> ()\n  }) : () -> ()\n");
    } else {
        out.text("\n  func.func private @").text(name).text("(");
        out.separated(arguments, ", ", declare).text(") -> ").type_of(result).text(" {\n");
        body(out, function, style, false)?;
        out.text("    return ").name(result).text(" : ").type_of(result).text("\n  }\n");
    }
    Ok(())
}

pub fn name<'w, 'a>(out: &'w mut Writer<'a>, callee: &Callee) -> &'w mut Writer<'a> {
    out.quoted(&[NAMESPACE, &callee.name].concat())
}

/// The attributes but for the name, without braces.
pub fn attributes<'w, 'a>(out: &'w mut Writer<'a>, callee: &Callee) -> &'w mut Writer<'a> {
    if !callee.attributes.is_empty() {
        out.text("composite_attributes = {").separated(&callee.attributes, ", ", |out, (name, value)| {
            out.text(name).text(" = ");
            match value {
                Attribute::Number(number) => out.text(&literal(*number, DType::F32)).text(" : f32"),
                Attribute::Flag(flag) => out.text(&flag.to_string()),
                Attribute::Axes(axes) => out.list(axes.iter().copied()),
            };
        });
        out.text("}, ");
    }
    let symbol = out.symbols.name_of(callee);
    out.text("decomposition = @").text(symbol)
}
