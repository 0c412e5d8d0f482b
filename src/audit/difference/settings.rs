//! The causes that only the ops show: the loss, activations, norms and the style of the text.

use super::module::Module;
use super::op::Op;
use super::owner::{LOSS, Part};
use super::paths::Paths;
use super::piece::{Piece, Pieces};
use super::report::Report;

/// Says each setting that changed.
pub fn describe(report: &mut Report, modules: [&Module; 2], pieces: [&Pieces; 2]) {
    let losses = modules.map(loss);
    report.change("loss", losses.map(|loss| loss.map(|(kind, _)| kind)));
    report.change("label smoothing", losses.map(|loss| loss.map(|(_, smoothing)| smoothing.to_string())));
    describe_by_layer(report, "activation", pieces, |piece| piece.activation.map(str::to_owned));
    describe_by_layer(report, "eps", pieces, |piece| piece.eps.map(|eps| eps.replace(".0e", "e")));
    describe_by_layer(report, "statistics", pieces, |piece| piece.statistics.map(str::to_owned));
    report.change("syntax", modules.map(|module| Some(if module.is_generic { "generic" } else { "default" })));
    report.presence("locations", modules.map(|module| module.has_locations));
    describe_decompositions(report, modules);
}

/// The loss's type and smoothing.
pub fn loss(module: &Module) -> Option<(&'static str, f64)> {
    let start = module.first_readers[module.labels()?]?;
    let ops = module.values.iter().zip(&module.owners).skip(start);
    let ops: Vec<&Op> =
        ops.filter(|(_, owner)| owner.0 == Part::Forward && owner.1 == LOSS).map(|(op, _)| op).collect();
    let kind = ops.iter().find_map(|op| match op.kind {
        "log_plus_one" => Some("binary_cross_entropy"),
        "log" | "log_softmax" => Some("cross_entropy"),
        "multiply" if op.operands.first() == op.operands.get(1) => Some("mean_squared_error"),
        _ => None,
    });
    // Smoothing scales the targets by one minus itself, and then adds a constant.
    let scale = ops.iter().filter(|op| op.kind == "add").find_map(|add| {
        let scaled = module.operand(add, 1)?.literal().and(module.operand(add, 0))?;
        module.operand(scaled, 1)?.number().filter(|_| scaled.kind == "multiply")
    });
    // The scale is an f32, so later digits are rounding.
    Some((kind?, ((1.0 - scale.unwrap_or(1.0)) * 1e7).round() / 1e7))
}

/// The forward of each layer that both sides have.
fn common_layers<'a>([old, new]: [&'a Pieces; 2]) -> impl Iterator<Item = (&'a str, [&'a Piece<'a>; 2])> {
    let forward = new.iter().filter(|((part, _), _)| *part == Part::Forward);
    forward.filter_map(move |(key, piece)| Some((key.1, [old.get(key)?, piece])))
}

fn describe_by_layer(report: &mut Report, what: &str, pieces: [&Pieces; 2], read: impl Fn(&Piece) -> Option<String>) {
    let changes = common_layers(pieces).filter_map(|(layer, [old, new])| {
        let (old, new) = (read(old)?, read(new)?);
        (old != new).then(|| (format!("{what}: {old} to {new}"), layer))
    });
    let having = Paths::new(pieces[1].iter().filter(|(_, piece)| read(piece).is_some()).map(|(key, _)| key.1));
    report.grouped(&format!("changes of {what}"), changes, |change, layers| {
        format!("{change} in {}", having.place(layers))
    });
}

/// One that comes or goes follows from a change in the layers that use it.
fn describe_decompositions(report: &mut Report, modules: [&Module; 2]) {
    if modules[0].is_generic != modules[1].is_generic {
        return;
    }
    let [old, new] = modules.map(|module| &module.decompositions);
    let changed = new.iter().filter(|(name, lines)| old.get(*name).is_some_and(|before| before != *lines));
    let changed: Vec<String> = changed.map(|(name, _)| name.to_string()).collect();
    report.names("decomposition ", &changed, " changed");
}
