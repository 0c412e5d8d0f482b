//! The prefix audit.

use super::listing::{Line, Listing};
use anyhow::{Context, Result};
use rustc_hash::FxHashSet;

/// Holds a forward's text against a step's, and returns the first fault, if there is one:
///
/// 1. the forward's arguments must be the step's first, with the same names and types;
/// 2. the forward's body must be a byte prefix of the step's, and so must its decompositions;
/// 3. the step's first result, the loss, must read the forward through its returned values alone.
///
/// Fails if either text is not a module.
pub fn check_prefix(forward: &str, step: &str) -> Result<Option<String>> {
    let forward = Listing::read(forward).context("the forward")?;
    let step = Listing::read(step).context("the step")?;
    Ok(first_difference("operand", &forward.arguments, &step.arguments, Line::declaration)
        .or_else(|| first_difference("op", &forward.body, &step.body, |line| line.text))
        .or_else(|| first_difference("op", &forward.decompositions, &step.decompositions, |line| line.text))
        .or_else(|| stray_loss_input(&forward, &step)))
}

fn first_difference<'a>(
    kind: &str,
    forward: &[Line<'a>],
    step: &[Line<'a>],
    compared: fn(Line<'a>) -> &'a str,
) -> Option<String> {
    forward.iter().enumerate().find_map(|(position, &expected)| {
        let found = match step.get(position) {
            Some(&line) if compared(line) == compared(expected) => return None,
            Some(line) => format!("line {}: {}", line.number, line.text.trim()),
            None => format!("has no more {kind}s"),
        };
        Some(format!("an {kind} differs\n  forward line {}: {}\n  step {found}", expected.number, expected.text.trim()))
    })
}

fn stray_loss_input(forward: &Listing, step: &Listing) -> Option<String> {
    let (logits, loss) = (forward.returned.join(", "), step.returned[0]);
    let of_forward: FxHashSet<&str> = forward.values().collect();
    if of_forward.contains(loss) {
        return Some(format!("the step has no loss: its first result, {loss}, is a value of the forward"));
    }
    let mut needed = FxHashSet::from_iter([loss]);
    for line in step.body[forward.body.len()..].iter().rev() {
        let mut values = line.values();
        if !values.next().is_some_and(|defined| needed.contains(defined)) {
            continue;
        }
        for value in values {
            if !forward.returned.contains(&value) && of_forward.contains(value) {
                return Some(format!(
                    "the forward returns {logits}, but the loss reads {value}\n  step line {}: {}",
                    line.number,
                    line.text.trim()
                ));
            }
            needed.insert(value);
        }
    }
    (!forward.returned.iter().any(|value| needed.contains(value)))
        .then(|| format!("the forward returns {logits}, which the loss {loss} does not read"))
}
