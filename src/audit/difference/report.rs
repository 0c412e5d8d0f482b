//! Lays a report out in lines that fit a terminal and are safe to print.

use indexmap::IndexMap;

/// The columns of a terminal.
pub const WIDTH: usize = 80;
/// Marks where text was left out.
pub const ELLIPSIS: &str = "...";
const INDENT: &str = "  ";
const MOST_LINES_OF_ENTRY: usize = 3;
const MOST_ENTRIES_OF_KIND: usize = 4;
const WIDEST_WORD: usize = 60;
/// A list ends with a count once its names fill this many columns.
const WIDEST_LIST: usize = 100;

/// One entry for each cause. An entry that is too long for a line goes on in indented ones.
#[derive(Default)]
pub struct Report(Vec<String>);

impl Report {
    /// Adds an entry.
    pub fn say(&mut self, entry: impl AsRef<str>) {
        let mut lines = vec![String::new()];
        for word in entry.as_ref().split(' ').map(shortened) {
            match lines.last_mut() {
                Some(line) if line.is_empty() => *line = word,
                Some(line) if columns(line) + 1 + columns(&word) <= WIDTH => *line += &format!(" {word}"),
                _ => lines.push(format!("{INDENT}{word}")),
            }
        }
        if lines.len() > MOST_LINES_OF_ENTRY {
            // The end of an entry may be its verb.
            lines.splice(MOST_LINES_OF_ENTRY - 1..lines.len() - 1, [format!("{INDENT}{ELLIPSIS}")]);
        }
        self.0.extend(lines);
    }

    /// Says "`what`: `old` to `new`", if both are known and differ.
    pub fn change(&mut self, what: &str, values: [Option<impl AsRef<str>>; 2]) {
        if let [Some(old), Some(new)] = values.each_ref().map(|value| value.as_ref().map(AsRef::as_ref))
            && old != new
        {
            self.say(format!("{what}: {old} to {new}"));
        }
    }

    /// Says that `what` was added or removed, if only one side has it.
    pub fn presence(&mut self, what: &str, [old, new]: [bool; 2]) {
        if old != new {
            self.say(format!("{what} {}", if new { "added" } else { "removed" }));
        }
    }

    /// Lists `names`, if there are any, between two texts.
    pub fn names(&mut self, before: &str, names: &[String], after: &str) {
        if !names.is_empty() {
            self.say(format!("{before}{}{after}", list(names)));
        }
    }

    /// Gives one entry to the paths that changed alike. After the first few entries, it counts the other `things`.
    pub fn grouped<'a>(
        &mut self,
        things: &str,
        changes: impl Iterator<Item = (String, &'a str)>,
        entry: impl Fn(&str, &[&'a str]) -> String,
    ) {
        let mut groups: IndexMap<String, Vec<&str>> = IndexMap::new();
        changes.for_each(|(change, path)| groups.entry(change).or_default().push(path));
        let shown = MOST_ENTRIES_OF_KIND - usize::from(groups.len() > MOST_ENTRIES_OF_KIND);
        groups.iter().take(shown).for_each(|(change, paths)| self.say(entry(change, paths)));
        match groups.values().skip(shown).map(Vec::len).sum() {
            0 => {}
            others => self.say(format!("and {others} more {things}")),
        }
    }

    /// Whether nothing has been said.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The text, with a line ending after each line.
    pub fn finish(self) -> String {
        self.0.into_iter().map(|line| line + "\n").collect()
    }
}

/// The first few names, and a count of the others.
pub fn list(names: &[String]) -> String {
    let mut used = 0;
    let fits = |name: &&String| {
        used += columns(name).min(WIDEST_WORD) + ", ".len();
        used <= WIDEST_LIST
    };
    let shown = names.iter().take_while(fits).count();
    let more = if shown < names.len() { format!(" and {} more", names.len() - shown) } else { String::new() };
    names[..shown].join(", ") + &more
}

/// An upper bound: outside ASCII, a character may be two columns wide.
pub fn columns(text: &str) -> usize {
    text.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum()
}

/// As many of `characters` as fit `width`, each escaped if a terminal would not simply show it.
pub fn fitting(characters: impl Iterator<Item = char>, width: usize) -> Vec<String> {
    let printable = |c: char| if matches!(c, ' '..='~') { c.to_string() } else { c.escape_debug().to_string() };
    let mut used = 0;
    let fits = |piece: &String| {
        used += columns(piece);
        used <= width
    };
    characters.map(printable).take_while(fits).collect()
}

/// The last characters of `text` that fit `width`, escaped.
pub fn ending(text: &str, width: usize) -> Vec<String> {
    fitting(text.chars().rev(), width).into_iter().rev().collect()
}

/// A long word loses its middle, since paths differ at both ends.
fn shortened(word: &str) -> String {
    let whole = fitting(word.chars(), WIDEST_WORD);
    if whole.len() == word.chars().count() {
        return whole.concat();
    }
    let half = (WIDEST_WORD - ELLIPSIS.len()) / 2;
    fitting(word.chars(), half).concat() + ELLIPSIS + &ending(word, half).concat()
}
