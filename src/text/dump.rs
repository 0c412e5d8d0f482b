//! A listing of a function at any stage, with values named as in the module.

use super::Names;
use crate::ir::{Function, Value};
use std::fmt::{self, Display, Formatter};

impl Display for Function {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let names = Names::assign(self);
        let listed = |values: &[Value]| values.iter().map(|&value| names.get(value)).collect::<Vec<_>>().join(", ");
        writeln!(f, "arguments:")?;
        for &argument in self.arguments() {
            writeln!(f, "  {} : {}", names.get(argument), self.node(argument).ty)?;
        }
        for (title, values) in ["forward", "rest"].iter().zip(self.schedule()).filter(|(_, values)| !values.is_empty())
        {
            writeln!(f, "{title}:")?;
            for &value in values {
                let node = self.node(value);
                writeln!(f, "  {} = {} ({}) : {}", names.get(value), node.op, listed(&node.operands), node.ty)?;
            }
        }
        writeln!(f, "results:")?;
        self.results().iter().try_for_each(|&result| writeln!(f, "  {}", names.get(result)))
    }
}
