//! Text files with one record to a line.

use std::path::Path;

use crate::{Error, Result, whole};

/// Hours of poses at 100 Hz.
const LARGEST_FILE: u64 = 256 << 20;

pub(crate) fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;|\"".contains(character)
}

/// Parses every line but blank ones, comments, and headers, which come first and hold no number.
pub(crate) fn read<T>(path: &Path, parse: impl Fn(&str) -> Result<T, String>) -> Result<Vec<T>> {
    let mut records = Vec::new();
    each_record(path, LARGEST_FILE, |line| parse(line).map(|record| records.push(record)))?;
    Ok(records)
}

/// The same for a reader that keeps its own state, and files of up to `limit` bytes.
pub(crate) fn each_record(
    path: &Path,
    limit: u64,
    mut take: impl FnMut(&str) -> Result<(), String>,
) -> Result<()> {
    let mut has_begun = false;
    for (index, line) in whole::text(path, limit)?.lines().enumerate() {
        let is_comment = ["#", "%", "//"].iter().any(|mark| line.trim_start().starts_with(mark));
        let line = line.split(" # ").next().unwrap_or_default().trim_matches(is_separator);
        let is_header = || {
            !has_begun && !line.split(is_separator).any(|word| word.parse::<f64>().is_ok_and(f64::is_finite))
        };
        if !(line.is_empty() || is_comment || is_header()) {
            take(line).map_err(|cause| Error::Line { path: path.into(), line: index + 1, cause })?;
            has_begun = true;
        }
    }
    Ok(())
}

pub(crate) fn number(word: &str) -> Result<f64, String> {
    let parsed = word
        .parse()
        .or_else(|_| word.replace('\u{2212}', "-").parse())
        .ok()
        .filter(|value: &f64| value.is_finite());
    parsed.ok_or_else(|| format!("`{}` is not a finite number", word.chars().take(40).collect::<String>()))
}

pub(crate) fn index(word: &str) -> Result<u32, String> {
    word.parse()
        .map_err(|_| format!("`{}` is not a whole number from 0", word.chars().take(40).collect::<String>()))
}

pub(crate) fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|field| !field.is_empty())
}

/// The first `N` fields, which are `what`, and the text after them.
pub(crate) fn first_numbers<'a, const N: usize>(
    mut line: &'a str,
    what: &str,
) -> Result<([f64; N], &'a str), String> {
    let mut numbers = [0.0; N];
    for slot in &mut numbers {
        let (word, rest) = line.split_once(is_separator).unwrap_or((line, ""));
        *slot = number(word).map_err(|cause| format!("{cause}; a line has {what}"))?;
        line = rest.trim_start_matches(is_separator);
    }
    Ok((numbers, line))
}

/// The last `N` fields, which are `what`, and the text before them.
pub(crate) fn last_numbers<'a, const N: usize>(
    mut line: &'a str,
    what: &str,
) -> Result<(&'a str, [f64; N]), String> {
    let mut numbers = [0.0; N];
    for (found, slot) in numbers.iter_mut().rev().enumerate() {
        if line.is_empty() {
            return Err(format!("it has {found} number(s), not {what}"));
        }
        let (rest, word) = line.rsplit_once(is_separator).unwrap_or(("", line));
        *slot = number(word).map_err(|cause| format!("{cause}; a line has {what}"))?;
        line = rest.trim_end_matches(is_separator);
    }
    Ok((line, numbers))
}
