//! Says how two modules differ: first the causes in words, then what they leave unexplained, then the first line.

mod activation;
pub(super) mod causes;
mod consequences;
mod excerpt;
mod leftover;
mod module;
mod op;
mod operands;
mod outline;
pub(super) mod owner;
pub(super) mod paths;
mod piece;
mod reach;
pub(super) mod report;
mod settings;
pub(super) mod signature;

use module::Module;
use report::Report;

/// A report on how `rendered` differs from `golden`, or `None` if only line endings do.
pub fn difference(golden: &str, rendered: &str) -> Option<String> {
    if golden.lines().eq(rendered.lines()) {
        return None;
    }
    let mut report = Report::default();
    match [golden, rendered].map(Module::read) {
        [Ok(old), Ok(new)] => explain(&mut report, [&old, &new]),
        [Err(fault), _] => report.say(format!("the golden is not a module as shlo-render prints it: {fault}")),
        [_, Err(fault)] => report.say(format!("the new text is not a module as shlo-render prints it: {fault}")),
    }
    Some(report.finish() + &excerpt::first_difference(golden, rendered))
}

/// Here and in the modules below, a pair is the golden's side and then the rendered side.
fn explain(report: &mut Report, modules: [&Module; 2]) {
    let signatures = modules.map(operands::signature);
    let pieces = [0, 1].map(|side| piece::pieces(modules[side], &signatures[side]));
    let changes = causes::Changes::between(signatures.each_ref());
    changes.describe(report);
    settings::describe(report, modules, pieces.each_ref());
    leftover::describe(report, modules, pieces.each_ref(), &changes);
}
