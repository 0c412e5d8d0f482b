//! A text buffer that knows the graph's names and types.

use super::composites::Symbols;
use super::names::Names;
use crate::ir::{Function, Node, Type, Value, is_symbolic};
use rustc_hash::FxHashMap;
use std::fmt::Write;
use std::sync::Arc;

/// A little over what an op's line takes on average, so that the buffer seldom moves.
const BYTES_PER_LINE: usize = 220;

pub struct Writer<'a> {
    text: String,
    nodes: &'a [Node],
    names: Names,
    pub symbols: &'a Symbols<'a>,
    /// Most nodes of one type share it, so its address is a quick key.
    types: FxHashMap<*const Type, String>,
}

impl<'a> Writer<'a> {
    pub fn new(function: &'a Function, symbols: &'a Symbols<'a>) -> Self {
        let nodes = function.nodes();
        let text = String::with_capacity(nodes.len() * BYTES_PER_LINE);
        Self { text, nodes, names: Names::assign(function), symbols, types: FxHashMap::default() }
    }

    pub fn finish(self) -> String {
        self.text
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.text.push_str(text);
        self
    }

    pub fn number(&mut self, number: impl itoa::Integer) -> &mut Self {
        self.text(itoa::Buffer::new().format(number))
    }

    pub fn name(&mut self, value: Value) -> &mut Self {
        self.text.push_str(self.names.get(value));
        self
    }

    pub fn ty(&self, value: Value) -> &'a Type {
        &self.nodes[value.index()].ty
    }

    pub fn type_of(&mut self, value: Value) -> &mut Self {
        let ty = &self.nodes[value.index()].ty;
        let spelled = self.types.entry(Arc::as_ptr(ty)).or_insert_with(|| tensor_type(ty));
        self.text.push_str(spelled);
        self
    }

    pub fn separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        separator: &str,
        mut write: impl FnMut(&mut Self, T),
    ) -> &mut Self {
        for (position, item) in items.into_iter().enumerate() {
            if position > 0 {
                self.text(separator);
            }
            write(self, item);
        }
        self
    }

    pub fn names(&mut self, values: &[Value]) -> &mut Self {
        self.separated(values, ", ", |out, &value| {
            out.name(value);
        })
    }

    pub fn types(&mut self, values: &[Value]) -> &mut Self {
        self.separated(values, ", ", |out, &value| {
            out.type_of(value);
        })
    }

    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = impl itoa::Integer>) -> &mut Self {
        self.separated(numbers, ", ", |out, number| {
            out.number(number);
        })
    }

    /// `[1, 2, 3]`
    pub fn list(&mut self, numbers: impl IntoIterator<Item = impl itoa::Integer>) -> &mut Self {
        self.text("[").numbers(numbers).text("]")
    }

    pub fn quoted(&mut self, text: &str) -> &mut Self {
        self.text(&quoted(text))
    }

    /// ` : (operand types) -> result type`
    pub fn function_type(&mut self, operands: &[Value], result: Value) -> &mut Self {
        self.text(" : ").signature(operands, result)
    }

    /// `(operand types) -> result type`
    pub fn signature(&mut self, operands: &[Value], result: Value) -> &mut Self {
        self.text("(").types(operands).text(") -> ").type_of(result)
    }
}

pub fn tensor_type(ty: &Type) -> String {
    let lengths: String = ty
        .shape
        .iter()
        .map(|&length| if is_symbolic(&[length]) { "?x".to_owned() } else { format!("{length}x") })
        .collect();
    format!("tensor<{lengths}{}>", ty.dtype)
}

/// A string literal. Anything but plain ASCII is escaped, and so stays text.
pub fn quoted(text: &str) -> String {
    let mut literal = String::from('"');
    for byte in text.bytes() {
        if byte.is_ascii_alphanumeric() || b" ._-/".contains(&byte) {
            literal.push(char::from(byte));
        } else {
            let _ = write!(literal, "\\{byte:02X}");
        }
    }
    literal + "\""
}
