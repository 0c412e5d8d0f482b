//! Reads a module's text into values that know their operands.

use super::op::{Op, between};
use super::owner::{self, Owner};
use crate::audit::listing::Line;
use indexmap::IndexMap;
use rustc_hash::FxHashMap;

/// `@main`, and what stands around it.
#[derive(Default)]
pub struct Module<'a> {
    /// The arguments, then the ops.
    pub values: Vec<Op<'a>>,
    /// One for each value.
    pub owners: Vec<Owner>,
    /// For each value, the first op that reads it.
    pub first_readers: Vec<Option<usize>>,
    /// Each value's position, by its name.
    pub positions: FxHashMap<&'a str, usize>,
    /// The returned values.
    pub results: Vec<usize>,
    /// The lines of `@main` and before it that are no op, comment or blank.
    pub frame: Vec<&'a str>,
    /// The lines of each private function, by its name.
    pub decompositions: IndexMap<&'a str, Vec<&'a str>>,
    /// Whether the text is in MLIR's generic form.
    pub is_generic: bool,
    /// Whether the ops have source locations.
    pub has_locations: bool,
    /// How many devices the batch is split over.
    pub devices: &'a str,
}

impl<'a> Module<'a> {
    /// Fails with the fault in words, since causes that are read from a damaged text could be false.
    pub fn read(text: &'a str) -> Result<Self, String> {
        let is_generic = text.contains("\"func.func\"");
        if !is_generic && !text.contains("func.func public @main(") {
            return Err("it has no @main".to_owned());
        }
        let devices = between(text, "mhlo.num_partitions = ", ' ').unwrap_or("1");
        let mut module = Self { is_generic, devices, ..Self::default() };
        let lines = Line::all(text).map(|line| Line { text: line.text.trim(), ..line });
        let mut lines = lines.filter(|line| !line.text.is_empty() && !line.text.starts_with("//"));
        for line in lines.by_ref() {
            let is_end = !module.results.is_empty() && line.text.starts_with('}');
            if is_end {
                module.read_decompositions(lines.map(|line| line.text));
                module.owners = owner::owners(&module);
                return Ok(module);
            }
            module.read_line(line).map_err(|value| format!("line {} reads the undefined {value}", line.number))?;
        }
        Err("@main does not end".to_owned())
    }

    fn read_line(&mut self, line: Line<'a>) -> Result<(), &'a str> {
        let is_return = ["return ", "\"func.return\"("].iter().any(|start| line.text.starts_with(start));
        if is_return || !self.results.is_empty() {
            for value in line.values() {
                self.results.push(*self.positions.get(&value[1..]).ok_or(value)?);
            }
        } else if let Some(value) = line.values().next().filter(|value| line.text.starts_with(value)) {
            let (name, rest) = (&value[1..], &line.text[value.len()..]);
            // A barrier may name further results before the sign.
            if let Some((_, rest)) = rest.split_once(" = ").filter(|_| !rest.starts_with(':')) {
                let (text, location) = rest.split_once(" loc(").unwrap_or((rest, ""));
                self.has_locations |= !location.is_empty();
                self.define(Op::read(name, text, &self.positions)?);
                return Ok(());
            }
            // Arguments come first, so a later line like one is damage.
            if self.values.last().is_none_or(Op::is_argument) {
                self.define(Op { name, text: rest, ..Op::default() });
            }
        }
        self.frame.push(line.text);
        Ok(())
    }

    fn define(&mut self, op: Op<'a>) {
        let position = self.values.len();
        for &operand in &op.operands {
            self.first_readers[operand].get_or_insert(position);
        }
        self.positions.insert(op.name, position);
        self.first_readers.push(None);
        self.values.push(op);
    }

    fn read_decompositions(&mut self, lines: impl Iterator<Item = &'a str>) {
        let mut current = None;
        for line in lines.filter(|line| !line.starts_with('}')) {
            current = between(line, "func.func private @", '(').or(current);
            if let Some(name) = current {
                self.decompositions.entry(name).or_default().push(line.split(" loc(").next().unwrap_or(line));
            }
        }
    }

    /// The arguments, which are the first values.
    pub fn arguments(&self) -> &[Op<'a>] {
        &self.values[..self.values.iter().take_while(|op| op.is_argument()).count()]
    }

    /// The position of the last argument that was declared as `name`. If a layer took the name first, it has gained a `_`.
    pub fn argument(&self, name: &str) -> Option<usize> {
        self.arguments().iter().rposition(|argument| argument.name.trim_end_matches('_') == name)
    }

    /// The position of the labels, if the module has a loss.
    pub fn labels(&self) -> Option<usize> {
        self.argument("labels").filter(|_| self.values[self.results[0]].name.trim_end_matches('_') == "loss")
    }

    /// Whether the module is `--emit apply`, which has no forward.
    pub fn is_apply(&self) -> bool {
        self.values[self.results[0]].name.trim_end_matches('_') == "grad_norm"
    }

    /// The op's operand at `index`.
    pub fn operand(&self, op: &Op, index: usize) -> Option<&Op<'a>> {
        op.operands.get(index).map(|&position| &self.values[position])
    }
}
