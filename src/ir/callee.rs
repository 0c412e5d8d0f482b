//! What a `stablehlo.composite` calls.

use super::{Attribute, Function, Op, Type};
use std::fmt;
use std::hash::{Hash, Hasher};

pub(crate) struct Callee {
    /// The op that it stands for.
    pub source: Op,
    pub name: String,
    pub attributes: Vec<(&'static str, Attribute)>,
    /// Lowered, with one result.
    pub body: Function,
}

impl Callee {
    pub fn argument_types(&self) -> impl Iterator<Item = &Type> {
        self.body.arguments().iter().map(|&argument| &*self.body.node(argument).ty)
    }

    pub fn result_type(&self) -> &Type {
        &self.body.node(self.body.results()[0]).ty
    }
}

/// The op and the types decide the body.
impl PartialEq for Callee {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source && self.argument_types().eq(other.argument_types())
    }
}

impl Eq for Callee {}

impl Hash for Callee {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.source.hash(state);
        self.argument_types().for_each(|ty| ty.hash(state));
    }
}

impl fmt::Debug for Callee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
