//! The causes that two signatures show.

use super::operands::may_be_same_emit;
use super::owner::{last_segment, parent};
use super::paths::{Paths, prefixes};
use super::report::{Report, list};
use super::signature::Signature;
use crate::signature::Role;
use indexmap::{IndexMap, IndexSet};

/// The operands that are there only while a feature is on, each with the feature's name.
const FEATURES: [(&str, &str); 2] = [("clip_norm", "gradient clipping"), ("ema_decay", "EMA")];

/// How two signatures differ.
pub struct Changes<'a> {
    /// The golden's, then the rendered one.
    pub signatures: [&'a Signature; 2],
    /// The paths of each side.
    pub paths: [Paths<'a>; 2],
    /// The shortest paths that cover what only that side has: the removed, then the added.
    pub unmatched: [IndexSet<&'a str>; 2],
    /// The weights whose shape changed, with both shapes.
    pub reshaped: IndexMap<&'a str, [&'a str; 2]>,
}

impl<'a> Changes<'a> {
    /// Compares the golden's signature with the rendered one.
    pub fn between(signatures: [&'a Signature; 2]) -> Self {
        // Without a forward, a layer shows only by its weights.
        let weights_only = signatures.iter().any(|signature| signature.input().is_none());
        let paths = signatures.map(|signature| signature.paths(weights_only));
        let unmatched = [paths[0].beyond(&paths[1]), paths[1].beyond(&paths[0])];
        let [old, new] = signatures.map(Signature::weights);
        let shapes = new.iter().filter_map(|(&name, &shape)| Some((name, [*old.get(name)?, shape])));
        Self { signatures, paths, unmatched, reshaped: shapes.filter(|(_, [old, new])| old != new).collect() }
    }

    /// Whether `read` gives two different answers for the two sides.
    pub fn differ_in<T: PartialEq>(&self, read: impl Fn(&'a Signature) -> T) -> bool {
        read(self.signatures[0]) != read(self.signatures[1])
    }

    /// Whether the path was added or removed, by itself or with a parent.
    pub fn is_unmatched(&self, path: &str) -> bool {
        prefixes(path).any(|prefix| self.unmatched.iter().any(|side| side.contains(prefix)))
    }

    /// Says every cause, those of the whole module first.
    pub fn describe(&self, report: &mut Report) {
        self.describe_flags(report);
        self.describe_recipe(report);
        self.describe_layers(report);
        self.describe_shapes(report);
        self.describe_drop_path(report);
        self.describe_freezing(report);
    }

    fn describe_flags(&self, report: &mut Report) {
        let (both, emits) = (self.signatures, self.signatures.map(|signature| signature.emit.as_str()));
        if !may_be_same_emit(emits) {
            report.change("emit", emits.map(Some));
        }
        report.change("batch", both.map(|signature| signature.input().map(|(batch, _)| batch)));
        report.change("input", both.map(|signature| signature.input().map(|(_, example)| example)));
        report.change("precision", both.map(|signature| signature.precision.as_ref()));
        report.change("devices", both.map(|signature| Some(&signature.devices)));
        if let [Some(old), Some(new)] = both.map(|signature| signature.shards_state) {
            report.presence("state sharding", [old, new]);
        }
    }

    fn describe_recipe(&self, report: &mut Report) {
        let both = self.signatures;
        report.change("optimizer", both.map(Signature::optimizer));
        if both.iter().all(|signature| signature.has(Role::State, "step")) {
            for (operand, feature) in FEATURES {
                report.presence(feature, both.map(|signature| signature.has(Role::Hyper, operand)));
            }
        }
        let labels = both.map(|signature| signature.of(Role::Label).next());
        let kind = |dtype: &str| if dtype == "i32" { "class indices" } else { "dense targets" };
        report.change("labels", labels.map(|labels| labels.map(|labels| kind(&labels.dtype))));
        // `accumulate` always has example weights.
        if both.iter().all(|signature| ["train", "grad"].contains(&signature.emit.as_str())) {
            report.presence("example weights", both.map(|side| side.has(Role::ExampleWeight, "example_weights")));
        }
    }

    fn describe_layers(&self, report: &mut Report) {
        // Where layers show only by their operands, one that gains its first may have been there before.
        let endings = if self.signatures.iter().all(|signature| !signature.layers.is_empty()) {
            [" removed", " added"]
        } else {
            [" removed from the signature", " added to the signature"]
        };
        for side in [1, 0] {
            report.names("", &self.paths[side].with_patterns(&self.unmatched[side]), endings[side]);
        }
    }

    fn describe_shapes(&self, report: &mut Report) {
        let telling = || self.reshaped.iter().filter(|(name, shapes)| !self.follows_weight(name, shapes));
        let shown = |shape: &'a str| if shape.is_empty() { "scalar" } else { shape };
        let changes = telling().map(|(&name, [old, new])| (format!("{} to {}", shown(old), shown(new)), name));
        report.grouped("weights reshaped", changes, |change, names| {
            format!("{}: {change}", list(&self.paths[1].with_patterns(&names.iter().copied().collect())))
        });
    }

    /// Whether this is a bias or statistic whose length only follows the outputs of its layer's weight.
    fn follows_weight(&self, name: &str, shapes: &[&str; 2]) -> bool {
        let weight = self.reshaped.get(format!("{}.weight", parent(name)).as_str());
        let outputs = weight.map(|weight| weight.map(|shape| shape.split('x').next().unwrap_or_default()));
        last_segment(name) != "weight" && outputs == Some(*shapes)
    }

    /// The sites of an added or removed block are no news.
    fn describe_drop_path(&self, report: &mut Report) {
        if self.signatures.iter().any(|signature| signature.input().is_none()) {
            return;
        }
        let sites = self.signatures.map(|signature| {
            let names = signature.of(Role::DropPath).map(|site| site.name.as_str());
            names.filter(|site| !self.is_unmatched(parent(site))).collect::<IndexSet<_>>()
        });
        for (side, verb) in [(1, "added"), (0, "removed")] {
            let blocks: Vec<&str> = sites[side].difference(&sites[1 - side]).map(|site| parent(site)).collect();
            if !blocks.is_empty() && self.signatures[1 - side].of(Role::DropPath).next().is_none() {
                report.say(format!("drop-path {verb}"));
            } else {
                let blocks = self.paths[side].with_patterns(&blocks.into_iter().collect());
                report.names(&format!("drop-path {verb} in "), &blocks, "");
            }
        }
    }

    fn describe_freezing(&self, report: &mut Report) {
        let [Some(old), Some(new)] = self.signatures.map(|signature| signature.trained.as_ref()) else { return };
        let parameters = Paths::new(self.signatures[1].of(Role::Param).map(|parameter| parameter.name.as_str()));
        let kept = |name: &&str| !self.is_unmatched(name);
        for (from, to, verb) in [(old, new, " frozen"), (new, old, " unfrozen")] {
            let names: Vec<&str> = from.difference(to).map(String::as_str).filter(kept).collect();
            report.names("", &parameters.summarize(&names), verb);
        }
    }
}
