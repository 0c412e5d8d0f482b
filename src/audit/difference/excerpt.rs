//! Shows where two texts first differ.

use super::report::{ELLIPSIS, WIDTH, columns, ending, fitting};

/// The columns that the sign before an excerpt leaves.
const ROOM: usize = WIDTH - "- ".len();
/// How much is shown before the first differing column, if the line does not fit whole.
const LEAD: usize = 40;

/// The number of the first differing line, and both sides of it around the first differing column.
pub fn first_difference(golden: &str, rendered: &str) -> String {
    let same_lines = golden.lines().zip(rendered.lines()).take_while(|(old, new)| old == new).count();
    let lines = [golden, rendered].map(|text| text.lines().nth(same_lines));
    let [old, new] = lines.map(Option::unwrap_or_default);
    let same_bytes: usize = old.chars().zip(new.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum();
    let common = old[..same_bytes].trim_start_matches(' ');
    let longest_rest = columns(&old[same_bytes..]).max(columns(&new[same_bytes..]));
    let lead = lead(common, ROOM.saturating_sub(longest_rest).clamp(LEAD, ROOM - ELLIPSIS.len()));
    let [old, new] = lines.map(|line| match line {
        Some(line) => format!("{lead}{}", rest(&line[same_bytes..], ROOM - columns(&lead))),
        None => "(end of file)".to_owned(),
    });
    format!("first difference, line {}:\n- {old}\n+ {new}\n", same_lines + 1)
}

fn lead(text: &str, width: usize) -> String {
    match ending(text, width) {
        whole if whole.len() == text.chars().count() => whole.concat(),
        _ => ELLIPSIS.to_owned() + &ending(text, width - ELLIPSIS.len()).concat(),
    }
}

fn rest(text: &str, width: usize) -> String {
    match fitting(text.chars(), width) {
        whole if whole.len() == text.chars().count() => whole.concat(),
        _ => fitting(text.chars(), width.saturating_sub(ELLIPSIS.len())).concat() + ELLIPSIS,
    }
}
