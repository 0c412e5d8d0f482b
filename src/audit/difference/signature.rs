//! What a module and its manifest both say about a model, so that both reports use the same words.

use super::paths::Paths;
use crate::signature::Role;
use indexmap::{IndexMap, IndexSet};

/// One argument.
pub struct Operand {
    /// What it is for.
    pub role: Role,
    /// As the model file spells it.
    pub name: String,
    /// Such as `1000x768`.
    pub shape: String,
    /// Such as `f32`.
    pub dtype: String,
}

/// The arguments, and the settings of the whole module.
pub struct Signature {
    /// The value of `--emit`, as far as it is known.
    pub emit: String,
    /// `None` if nothing shows it.
    pub precision: Option<String>,
    /// The value of `--devices`.
    pub devices: String,
    /// Whether weights are split over the devices; `None` if nothing shows it.
    pub shards_state: Option<bool>,
    /// In `@main`'s order.
    pub operands: Vec<Operand>,
    /// The parameters that are not frozen; `None` if nothing shows it.
    pub trained: Option<IndexSet<String>>,
    /// The layers that are known other than by their parameters.
    pub layers: IndexSet<String>,
}

impl Signature {
    /// The operands that have this role.
    pub fn of(&self, role: Role) -> impl Iterator<Item = &Operand> {
        self.operands.iter().filter(move |operand| operand.role == role)
    }

    /// Whether there is such an operand.
    pub fn has(&self, role: Role, name: &str) -> bool {
        self.of(role).any(|operand| operand.name == name)
    }

    /// The shape of each parameter and buffer.
    pub fn weights(&self) -> IndexMap<&str, &str> {
        let weights = self.of(Role::Param).chain(self.of(Role::Buffer));
        weights.map(|operand| (operand.name.as_str(), operand.shape.as_str())).collect()
    }

    /// The batch size and the shape of one example.
    pub fn input(&self) -> Option<(&str, &str)> {
        self.of(Role::Input).next()?.shape.split_once('x')
    }

    /// The optimizer, by the names of its state. Only SGD can do without any.
    pub fn optimizer(&self) -> Option<String> {
        let states = self.of(Role::State).filter_map(|state| state.name.split_once('.'));
        let own: Vec<_> = states.filter(|(owner, _)| !["ema", "accumulator"].contains(owner)).collect();
        let name = own.first().map_or("sgd", |(owner, _)| owner);
        // Muon has momentum by default, and for kernels only.
        let has_momentum = name != "muon" && own.iter().any(|(_, rest)| rest.starts_with("momentum."));
        self.has(Role::State, "step").then(|| format!("{name}{}", if has_momentum { " with momentum" } else { "" }))
    }

    /// The layers and weights. With `weights_only`, not the layers that have none.
    pub fn paths(&self, weights_only: bool) -> Paths<'_> {
        let dropouts = self.of(Role::Dropout).map(|mask| mask.name.as_str());
        let layers = self.layers.iter().map(String::as_str).chain(dropouts).filter(|_| !weights_only);
        Paths::new(layers.chain(self.weights().into_keys()))
    }
}
