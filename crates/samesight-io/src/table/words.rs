//! The words of a line, whichever separators part them.

/// Spaces, tabs, commas, semicolons and bars.
pub(crate) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '|')
}

pub(crate) fn is_separator_or_quote(character: char) -> bool {
    is_separator(character) || character == '"'
}

pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator_or_quote).filter(|word| !word.is_empty())
}

pub(crate) fn is_comment(line: &str) -> bool {
    ["#", "%", "//"].iter().any(|mark| line.trim_start().starts_with(mark))
}

/// Less a comment at its end. The mark needs a space on each side, since a name may hold one.
pub(crate) fn without_comment(line: &str) -> &str {
    line.split_once(" # ").map_or(line, |(before, _)| before)
}

/// How exporters write a value that they do not have.
pub(crate) fn is_absent(field: &str) -> bool {
    ["", "-", "nan", "na", "n/a", "null", "none"].iter().any(|word| field.eq_ignore_ascii_case(word))
}

pub(crate) fn number(word: &str) -> Result<f64, String> {
    // Word processors write a minus sign in place of the hyphen.
    let value = word.parse::<f64>().or_else(|_| word.replace('\u{2212}', "-").parse());
    value.ok().filter(|value| value.is_finite()).ok_or_else(|| format!("`{word:.40}` is not a finite number"))
}

pub(crate) fn index(word: &str) -> Result<u32, String> {
    word.parse().map_err(|_| format!("`{word:.40}` is not a whole number from 0"))
}
