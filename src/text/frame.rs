//! What stands around the ops: the module, the signature and the return.

use super::{Annotations, Marks, generic, writer::Writer, writer::quoted};
use crate::ir::{Function, Value};

const NEXT_LINE: &str = ",\n      ";

pub struct Frame<'a> {
    pub function: &'a Function,
    pub annotations: &'a Annotations,
}

impl Frame<'_> {
    fn is_sharded(&self) -> bool {
        self.annotations.devices > 1
    }

    fn module_attributes(&self) -> String {
        format!("{{mhlo.num_partitions = {} : i32, mhlo.num_replicas = 1 : i32}}", self.annotations.devices)
    }

    fn mesh(&self) -> String {
        format!("<[\"data\"={}]>", self.annotations.devices)
    }

    /// The entries of an argument's or result's attribute dictionary.
    fn attributes(&self, value: Value, marks: Option<&Marks>) -> String {
        let Marks { is_donated, split, name } = marks.cloned().unwrap_or_default();
        // Unlike `tf.aliasing_output`, this names no position, so a new parameter moves no other line.
        let donation = is_donated.then(|| "jax.buffer_donor = true".to_owned());
        let name = name.map(|name| format!("jax.result_info = {}", quoted(&name)));
        let rank = self.function.node(value).ty.rank();
        let sharding =
            self.is_sharded().then(|| format!("sdy.sharding = #sdy.sharding{}", generic::sharding(rank, split)));
        donation.into_iter().chain(name).chain(sharding).collect::<Vec<_>>().join(", ")
    }

    /// One line for each value, written by `write` from the value and its attributes.
    fn lines(&self, out: &mut Writer, values: &[Value], marks: &[Marks], write: impl Fn(&mut Writer, Value, &str)) {
        out.separated(values.iter().enumerate(), ",", |out, (position, &value)| {
            write(out.text("\n    "), value, &self.attributes(value, marks.get(position)));
        });
        out.text("\n  ");
    }

    pub fn open(&self, out: &mut Writer) {
        if self.annotations.style.generic {
            return self.open_generic(out);
        }
        if self.is_sharded() {
            out.text("module attributes ")
                .text(&self.module_attributes())
                .text(" {\n  sdy.mesh @mesh = ")
                .text(&self.mesh());
        } else {
            out.text("module {");
        }
        let typed = |out: &mut Writer, value, attributes: &str| {
            out.type_of(value);
            if !attributes.is_empty() {
                out.text(" {").text(attributes).text("}");
            }
        };
        out.text("\n  func.func public @main(");
        self.lines(out, self.function.arguments(), &self.annotations.arguments, |out, value, attributes| {
            typed(out.name(value).text(": "), value, attributes)
        });
        self.lines(out.text(") -> ("), self.function.results(), &self.annotations.results, typed);
        out.text(") {\n");
    }

    fn open_generic(&self, out: &mut Writer) {
        let (arguments, results, annotations) = (self.function.arguments(), self.function.results(), self.annotations);
        out.text("\"builtin.module\"() ({\n");
        if self.is_sharded() {
            out.text("  \"sdy.mesh\"() <{mesh = #sdy.mesh")
                .text(&self.mesh())
                .text(", sym_name = \"mesh\"}> : () -> ()\n");
        }
        let dictionary = |out: &mut Writer, _, attributes: &str| {
            out.text("{").text(attributes).text("}");
        };
        let type_only = |out: &mut Writer, value, _: &str| {
            out.type_of(value);
        };
        self.lines(out.text("  \"func.func\"() <{arg_attrs = ["), arguments, &annotations.arguments, dictionary);
        self.lines(out.text("], res_attrs = ["), results, &annotations.results, dictionary);
        self.lines(out.text("], function_type = ("), arguments, &[], type_only);
        self.lines(out.text(") -> ("), results, &[], type_only);
        out.text("), sym_name = \"main\", sym_visibility = \"public\"}> ({\n  ^bb0(");
        self.lines(out, arguments, &[], |out, value, _| type_only(out.name(value).text(": "), value, ""));
        out.text("):\n");
    }

    pub fn close_main(&self, out: &mut Writer) {
        let (results, is_generic) = (self.function.results(), self.annotations.style.generic);
        out.text(if is_generic { "    \"func.return\"(" } else { "    return " });
        out.separated(results, NEXT_LINE, |out, &result| {
            out.name(result);
        });
        out.text(match results.len() {
            _ if is_generic => "\n    ) : (",
            1 => " : ",
            _ => "\n    : ",
        });
        out.separated(results, NEXT_LINE, |out, &result| {
            out.type_of(result);
        });
        out.text(if is_generic { ") -> ()\n  }) : () -> ()\n" } else { "\n  }\n" });
    }

    pub fn close_module(&self, out: &mut Writer) {
        if !self.annotations.style.generic {
            out.text("}\n");
            return;
        }
        out.text("}) ");
        if self.is_sharded() {
            out.text(&self.module_attributes()).text(" ");
        }
        out.text(": () -> ()\n");
    }
}
