//! The one reader of text files that have a record to a line.
//!
//! [`each_row`] decodes a file, picks its separator and decimal mark, and puts the line's number to any error. On top of
//! it, [`each_record`] reads tables of numbers, and [`each_entry`] lists of names.

mod row;
mod words;

use std::path::Path;

use row::Dialect;
pub(crate) use row::{Row, decimal};
pub(crate) use words::{
    index, is_absent, is_comment, is_separator, is_separator_or_quote, number, without_comment, words,
};

use crate::photo::is_photo_name;
use crate::{Error, Result, whole};

/// Hours of poses at 100 Hz, or millions of names.
pub(crate) const MAX_FILE_SIZE: u64 = 256 << 20;
/// For lines in which names are looked for, which takes quadratic time. It is twice the longest path of most systems.
pub(crate) const MAX_LINE_WITH_NAMES: usize = 8192;

/// Hands `take` each line that is not blank, less the spaces around it. The limits are in bytes.
pub(crate) fn each_row(
    path: &Path,
    max_size: u64,
    max_line: usize,
    mut take: impl FnMut(Row) -> Result<(), String>,
) -> Result<()> {
    let content = whole::text(path, max_size)?;
    let dialect = Dialect::detect(&content);
    for (index, line) in content.lines().enumerate() {
        let failed = |cause| Error::Line { path: path.into(), line: index + 1, cause };
        if line.len() > max_line {
            return Err(failed(format!("it is longer than {max_line} bytes")));
        }
        // Files that were joined have a byte order mark in the middle.
        let text = line.trim_matches([' ', '\u{feff}']);
        if !text.chars().all(is_separator_or_quote) {
            take(Row { text, number: index + 1, dialect }).map_err(failed)?;
        }
    }
    Ok(())
}

/// Hands `take` each row but comments and headers, which come first and hold no number or photo's name.
pub(crate) fn each_record(
    path: &Path,
    max_size: u64,
    mut take: impl FnMut(Row) -> Result<(), String>,
) -> Result<()> {
    let mut has_begun = false;
    each_row(path, max_size, usize::MAX, |row| {
        let text = without_comment(row.text).trim_matches(is_separator_or_quote);
        if text.is_empty() || is_comment(row.text) {
            return Ok(());
        }
        has_begun = has_begun || words(text).any(|word| number(word).is_ok() || is_photo_name(word));
        if has_begun { take(Row { text, ..row }) } else { Ok(()) }
    })
}

/// What `parse` makes of [`each_record`].
pub(crate) fn read<T>(path: &Path, parse: impl Fn(Row) -> Result<T, String>) -> Result<Vec<T>> {
    let mut records = Vec::new();
    each_record(path, MAX_FILE_SIZE, |row| parse(row).map(|record| records.push(record)))?;
    Ok(records)
}

/// A kind of list, with the ends of its two errors.
pub(crate) struct List {
    pub max_size: u64,
    /// "The line is ..."
    pub not_an_entry: &'static str,
    /// "It lists ..."
    pub no_entry: &'static str,
}

/// Hands `take` each line of a list. It says whether the line was an entry.
///
/// A name may look like a comment or a header, so only a line that `take` declines can be passed over as one.
pub(crate) fn each_entry(
    path: &Path,
    list: List,
    mut take: impl FnMut(&str) -> Result<bool, String>,
) -> Result<()> {
    let mut has_begun = false;
    each_row(path, list.max_size, MAX_LINE_WITH_NAMES, |row| {
        let line = row.text.trim_matches(is_separator);
        if take(line)? {
            has_begun = true;
        } else if !(is_comment(line.trim_start_matches('"')) || !has_begun && may_be_header(line)) {
            return Err(format!("`{line}` is {}", list.not_an_entry));
        }
        Ok(())
    })?;
    if has_begun { Ok(()) } else { Err(Error::unreadable(path, format_args!("it lists {}", list.no_entry))) }
}

/// Whether a word of the line looks like a photo's name, so that the line is no header.
pub(crate) fn mentions_a_photo(line: &str) -> bool {
    words(line).any(is_photo_name)
}

/// Whether an unknown line above a list's entries is a header, and not a misspelt entry such as `IMG_001` or `a.jgp`.
fn may_be_header(line: &str) -> bool {
    let has_extension =
        |word| Path::new(word).extension().is_some_and(|ending| (3..=4).contains(&ending.len()));
    let is_numbered_name =
        words(line).count() == 1 && line.contains(|character: char| character.is_ascii_digit());
    !(mentions_a_photo(line) || is_numbered_name || words(line).all(has_extension))
}
