//! Splits MLIR in any layout into tokens, so that a comment or a layer's name is never taken for code.

/// Words, the contents of strings, and single marks of punctuation.
pub fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    let is_word = |c: char| c.is_ascii_alphanumeric() || "_.$-".contains(c);
    std::iter::from_fn(move || {
        text = text.trim_start();
        while text.starts_with("//") {
            text = text.split_once('\n')?.1.trim_start();
        }
        let first = text.chars().next()?;
        let (token, rest) = if let Some(string) = text.strip_prefix('"') {
            let mut is_escaped = false;
            string.split_once(|c| {
                let is_end = c == '"' && !is_escaped;
                is_escaped = c == '\\' && !is_escaped;
                is_end
            })?
        } else if is_word(first) {
            text.split_at(text.find(|c| !is_word(c)).unwrap_or(text.len()))
        } else {
            text.split_at(first.len_utf8())
        };
        text = rest;
        Some(token)
    })
}
