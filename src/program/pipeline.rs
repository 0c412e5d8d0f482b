//! The passes, in order.

use super::Recipe;
use crate::backend::{self, HeavyOp, Lowering, Plan, ShardedState, Target};
use crate::ir::{Function, Precision, Scope};
use crate::passes;
use crate::text::{self, Annotations};
use anyhow::{Context, Result};
use std::collections::BTreeMap;

/// All that steers the passes.
#[derive(Clone)]
pub(super) struct Settings {
    pub plan: Plan,
    pub precision: Precision,
    pub recomputed_layers: Vec<Scope>,
    pub sharded: ShardedState,
}

type Pass = (&'static str, fn(&Function, &Settings) -> Result<Function>);

/// `plain` goes without these.
const SIMPLIFYING: &[Pass] =
    &[("prune", |function, _| passes::prune(function)), ("flatten", |function, _| passes::flatten(function))];

/// Like those above, these run on the network, so that the backward is derived from what they make.
const ON_THE_FORWARD: &[Pass] = &[
    ("narrow", |function, settings| passes::narrow(function, settings.precision.activation_type())),
    ("fold_norms", |function, settings| backend::fold_norms(function, settings.plan.target)),
];

/// These run on the whole step. They leave heavy ops whole, and the plan is made of what they leave.
const ON_THE_STEP: &[Pass] = &[
    ("recompute", |function, settings| passes::recompute_layers(function, &settings.recomputed_layers)),
    ("precision", |function, settings| passes::set_precision(function, settings.precision)),
    ("decompose", |function, settings| backend::decompose(function, settings.plan.target)),
    ("rematerialize", |function, settings| backend::rematerialize(function, settings.plan.target)),
];

const TO_STABLEHLO: &[Pass] = &[
    ("lower", |function, settings| backend::lower(function, &settings.plan)),
    ("gather_parameters", |function, settings| backend::gather_parameters(function, &settings.sharded)),
    ("dynamic_shapes", |function, settings| backend::dynamic_shapes(function, settings.plan.target)),
];

/// A function as it stands after one pass.
#[derive(Clone)]
pub struct Stage {
    /// The name of the pass.
    pub name: &'static str,
    /// What it made. `Display` lists it.
    pub function: Function,
}

impl Stage {
    /// In a debug build, and so in the tests, every stage is verified.
    pub(super) fn new(name: &'static str, function: Function) -> Result<Self> {
        let stage = Self { name, function };
        if cfg!(debug_assertions) { stage.verify().map(|()| stage) } else { Ok(stage) }
    }

    /// Fails, naming the pass, if the function is ill formed.
    pub fn verify(&self) -> Result<()> {
        self.function.verify().with_context(|| format!("the pass {} left an ill-formed function", self.name))
    }
}

impl Settings {
    pub fn of(plan: &Plan) -> Self {
        Self {
            plan: plan.clone(),
            precision: Precision::Default,
            recomputed_layers: Vec::new(),
            sharded: ShardedState::default(),
        }
    }

    pub fn following(recipe: &Recipe, target: Target) -> Self {
        Self { precision: recipe.precision, recomputed_layers: recipe.recompute.clone(), ..Self::of(&Plan::of(target)) }
    }

    fn run(&self, passes: &[Pass], function: &Function, observe: &mut dyn FnMut(&Stage)) -> Result<Function> {
        passes.iter().try_fold(function.clone(), |function, &(name, pass)| {
            let stage = Stage::new(name, pass(&function, self)?)?;
            observe(&stage);
            Ok(stage.function)
        })
    }

    pub fn optimize(&self, forward: &Function, observe: &mut dyn FnMut(&Stage)) -> Result<Function> {
        let simplifying = if self.plan.target == Target::Plain { &[] } else { SIMPLIFYING };
        self.run(ON_THE_FORWARD, &self.run(simplifying, forward, observe)?, observe)
    }

    pub fn lower(&self, step: &Function, observe: &mut dyn FnMut(&Stage)) -> Result<Function> {
        self.run(TO_STABLEHLO, &self.run(ON_THE_STEP, step, observe)?, observe)
    }

    /// What `describe` says of each heavy op that lowering meets, by its key in a plan.
    fn of_heavy_ops<T>(
        &self,
        step: &Function,
        describe: impl Fn(&HeavyOp) -> Result<T>,
    ) -> Result<BTreeMap<String, T>> {
        let function = self.run(ON_THE_STEP, step, &mut |_| {})?;
        let heavy = function.ops().filter_map(|(_, node)| HeavyOp::of(&function, node));
        heavy.map(|op| Ok((op.to_string(), describe(&op)?))).collect()
    }

    pub fn whole_plan(&self, step: &Function) -> Result<Plan> {
        Ok(Plan { ops: self.of_heavy_ops(step, |op| self.plan.lowering_of(op))?, ..self.plan })
    }

    pub fn legal_lowerings(&self, step: &Function) -> Result<BTreeMap<String, Vec<Lowering>>> {
        self.of_heavy_ops(step, |op| Ok(op.legal_lowerings().collect()))
    }
}

/// For a function that was built with [`ir`](crate::ir) alone. [`Program`](crate::Program) has the same for a network.
impl Plan {
    /// The function in StableHLO ops.
    pub fn lower(&self, function: &Function) -> Result<Function> {
        Settings::of(self).lower(function, &mut |_| {})
    }

    /// A module with the function as its `@main`.
    pub fn render(&self, function: &Function) -> Result<String> {
        text::print(&self.lower(function)?, &Annotations::default())
    }

    /// The lowerings that a plan may pick for each of the function's heavy ops.
    pub fn legal_lowerings(&self, function: &Function) -> Result<BTreeMap<String, Vec<Lowering>>> {
        Settings::of(self).legal_lowerings(function)
    }
}
