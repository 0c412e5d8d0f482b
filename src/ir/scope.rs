//! Where a node comes from: a tree of layers, and the part of the step.

/// A layer or a parameter, as a place in a [`ScopeTree`]. Passes keep the tree, so a scope holds for all stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Scope(u32);

impl Scope {
    pub const ROOT: Self = Self(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The part of a step that a node belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Phase {
    Forward,
    Backward,
    Update,
}

#[derive(Clone, Debug)]
struct Entry {
    parent: Option<Scope>,
    path: Box<str>,
}

/// Every scope of a function, parents first.
#[derive(Clone, Debug)]
pub(crate) struct ScopeTree(Vec<Entry>);

impl Default for ScopeTree {
    fn default() -> Self {
        Self(vec![Entry { parent: None, path: "".into() }])
    }
}

impl ScopeTree {
    pub fn add(&mut self, parent: Scope, name: &str) -> Scope {
        self.0.push(Entry { parent: Some(parent), path: join(self.path(parent), name).into() });
        Scope(self.0.len() as u32 - 1)
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = Scope> + use<> {
        (0..self.0.len() as u32).map(Scope)
    }

    /// The names from the root down, for printing. A name may hold dots, so only the tree tells what is inside what.
    pub fn path(&self, scope: Scope) -> &str {
        &self.0[scope.index()].path
    }

    /// `scope` and the scopes around it, innermost first.
    pub fn ancestors(&self, scope: Scope) -> impl Iterator<Item = Scope> {
        std::iter::successors(Some(scope), |inner| self.0[inner.index()].parent)
    }
}

/// `path.name`, or whichever of the two is not empty.
pub(crate) fn join(path: &str, name: &str) -> String {
    [path, if path.is_empty() || name.is_empty() { "" } else { "." }, name].concat()
}
