//! Reads a module back, as far as its line structure: one argument, op or result to a line.

use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// Without its line ending.
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn all(text: &'a str) -> impl Iterator<Item = Self> {
        text.lines().enumerate().map(|(index, text)| Self { number: index + 1, text })
    }

    fn code(self) -> &'a str {
        self.text.split(" loc(").next().unwrap_or_default()
    }

    /// For an op, the type of its result.
    fn last_type(self) -> Option<&'a str> {
        let rest = &self.code()[self.code().rfind("tensor<")?..];
        Some(&rest[..=rest.find('>')?])
    }

    /// The values that the line names, each with its `%`. An op's or argument's own name comes first.
    pub fn values(self) -> impl Iterator<Item = &'a str> {
        let code = self.code();
        code.match_indices('%').map(move |(start, _)| {
            let is_name = |c: char| c.is_ascii_alphanumeric() || "_.$-".contains(c);
            let length = code[start + 1..].find(|c| !is_name(c)).unwrap_or(code.len() - start - 1);
            &code[start..=start + length]
        })
    }

    /// An argument's name and type, or a result's type, without attributes.
    pub fn declaration(self) -> &'a str {
        let text = self.text.trim();
        text.find('>').map_or(text, |end| &text[..=end])
    }
}

pub struct Listing<'a> {
    pub arguments: Vec<Line<'a>>,
    /// The results' types.
    pub results: Vec<Line<'a>>,
    pub body: Vec<Line<'a>>,
    pub returned: Vec<&'a str>,
    /// The private functions after `@main`.
    pub decompositions: Vec<Line<'a>>,
}

impl<'a> Listing<'a> {
    pub fn read(text: &'a str) -> Result<Self> {
        let mut lines = Line::all(text);
        let mut until = |what: &str, is_end: fn(&str) -> bool| {
            let mut before = Vec::new();
            let end = lines.find(|line| {
                let found = is_end(line.text.trim());
                before.extend((!found).then_some(*line));
                found
            });
            end.map(|end| (before, end))
                .with_context(|| format!("not a module as shlo-render prints it: {what} is missing"))
        };
        until("`func.func public @main(`", |line| line == "func.func public @main(")?;
        let (arguments, _) = until("the end of the arguments", |line| line == ") -> (")?;
        let (results, _) = until("the end of the signature", |line| line.starts_with(") ") && line.ends_with('{'))?;
        let (body, first) = until("`return`", |line| line.starts_with("return "))?;
        let (rest, _) = until("the end of the function", |line| line == "}")?;
        let returned: Vec<&str> = [first].into_iter().chain(rest).flat_map(Line::values).collect();
        ensure!(!returned.is_empty(), "line {}: nothing is returned", first.number);
        let mut decompositions: Vec<Line> = lines.filter(|line| !line.text.trim().is_empty()).collect();
        // The last line closes the module.
        decompositions.pop();
        Ok(Self { arguments, results, body, returned, decompositions })
    }

    /// The values that the arguments and the ops define.
    pub fn values(&self) -> impl Iterator<Item = &'a str> {
        self.arguments.iter().chain(&self.body).filter_map(|line| line.values().next())
    }
}

/// The module with `results`, each a value's name and the type to convert it to, in place of its own.
pub fn with_results(text: &str, results: &[(&str, String)]) -> Result<String> {
    let listing = Listing::read(text)?;
    let lines = listing.arguments.iter().chain(&listing.body);
    let defined: FxHashMap<_, _> = lines.filter_map(|line| Some((line.values().next()?, line.last_type()?))).collect();
    let mut conversions = String::new();
    for (index, (name, ty)) in results.iter().enumerate() {
        let own = defined.get(name).with_context(|| format!("the module has no value {name:?}"))?;
        conversions += &format!("%{index} = stablehlo.convert {name} : ({own}) -> {ty}\n");
    }
    let join = |lines: &[Line]| lines.iter().map(|line| line.text).collect::<Vec<_>>().join("\n");
    let (names, types): (Vec<String>, Vec<&str>) =
        results.iter().enumerate().map(|(index, (_, ty))| (format!("%{index}"), ty.as_str())).unzip();
    let (names, types) = (names.join(", "), types.join(", "));
    Ok(format!(
        "func.func public @main(\n{}\n) -> ({types}) {{\n{}\n{conversions}return {names} : {types}\n}}\n{}\n",
        join(&listing.arguments),
        join(&listing.body),
        join(&listing.decompositions)
    ))
}
