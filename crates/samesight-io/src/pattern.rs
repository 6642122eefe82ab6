//! The sampling patterns of ORB and LATCH, as tables of numbers.

use std::path::Path;

use samesight_vision::features::{BinaryKind, Pattern};

use crate::{Error, Result, table};

const MAX_FILE_SIZE: u64 = 1 << 20;

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;|\"[]{}()=".contains(character)
}

/// A line without its comments. A `/* */` comment may be `open` before it, and after.
fn without_comments(mut line: &str, open: &mut bool) -> String {
    let mut code = String::new();
    loop {
        let marks: &[&str] = if *open { &["*/"] } else { &["/*", "//", "#", "%"] };
        let (end, mark) =
            marks.iter().filter_map(|&mark| Some((line.find(mark)?, mark))).min().unwrap_or((line.len(), ""));
        code += if *open { " " } else { &line[..end] };
        if !mark.contains('*') {
            return code;
        }
        line = &line[end + 2..];
        *open = !*open;
    }
}

fn lone_number_in_parentheses(code: &str) -> Option<&str> {
    let insides = code.split('(').skip(1).filter_map(|rest| Some(rest.split_once(')')?.0.trim()));
    // A header may hold one too, as in `tests (256)`.
    insides
        .filter(|_| !code.contains(char::is_alphabetic))
        .find(|word| word.parse::<f32>().is_ok_and(|value| value > 0.0))
}

/// Reads a pattern's tests, one or more to a line.
///
/// Any usual separators and brackets part the numbers, so an array from source code can be pasted. Comments are
/// passed over, and so are lines of text above the first test.
pub fn read_pattern<K: BinaryKind>(path: impl AsRef<Path>) -> Result<Pattern<K>> {
    let path = path.as_ref();
    let mut coordinates = Vec::new();
    let per_test = K::COORDINATES;
    let reach = f32::from(K::REACH);
    let mut in_comment = false;
    table::each_row(path, MAX_FILE_SIZE, usize::MAX, |row| {
        let code = without_comments(row.text, &mut in_comment).replace('\u{2212}', "-");
        if let Some(word) = lone_number_in_parentheses(&code) {
            return Err(format!("`({word})` may be a spreadsheet's negative number; write it with a sign"));
        }
        let mut words: Vec<_> = code.split(is_separator).filter(|word| !word.is_empty()).collect();
        if let Some(text) =
            words.iter().rposition(|word| word.parse::<f32>().is_err()).filter(|_| coordinates.is_empty())
        {
            // A header, or a declaration that the first tests may follow.
            words.drain(..if words.len() - text > per_test { text + 1 } else { words.len() });
        }
        for word in &words {
            match word.parse::<f32>() {
                Ok(value) if value.fract() == 0.0 && value.abs() <= reach => coordinates.push(value as i8),
                _ => return Err(format!("`{word}` is not a whole number within ±{reach}")),
            }
        }
        if words.len() % per_test != 0 && words.len() != 1 {
            return Err(format!("it has {} numbers, but a test has {per_test}", words.len()));
        }
        Ok(())
    })?;
    if in_comment {
        return Err(Error::unreadable(path, "a `/*` comment is never closed"));
    }
    Pattern::new(&coordinates).map_err(|cause| Error::unreadable(path, cause))
}
