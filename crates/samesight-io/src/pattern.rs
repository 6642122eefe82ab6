//! The sampling patterns of ORB and LATCH, as tables of numbers.

use std::path::Path;

use samesight::features::{BinaryKind, Pattern};

use crate::{Error, Result, whole};

const LARGEST_FILE: u64 = 1 << 20;

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;|\"[]{}()".contains(character)
}

/// Blanks `/* */` comments, and keeps their lines.
fn without_block_comments(text: &str) -> String {
    let mut pieces = text.split("/*");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |kept, piece| {
        let (comment, rest) = piece.split_once("*/").unwrap_or((piece, ""));
        kept + " " + &"\n".repeat(comment.matches('\n').count()) + rest
    })
}

/// Reads a pattern's tests, one or more to a line.
///
/// Any usual separators and brackets part the numbers, so an array from source code can be pasted. Comments are
/// passed over, and so are lines of text above the first test.
pub fn read_pattern<K: BinaryKind>(path: impl AsRef<Path>) -> Result<Pattern<K>> {
    let (path, mut coordinates) = (path.as_ref(), Vec::new());
    let (each, reach) = (K::COORDINATES, f32::from(K::REACH));
    for (index, line) in without_block_comments(&whole::text(path, LARGEST_FILE)?).lines().enumerate() {
        let refuse = |cause: String| Err(Error::Line { path: path.into(), line: index + 1, cause });
        let code = line.split(['#', '%']).next().and_then(|code| code.split("//").next()).unwrap_or_default();
        let values = code.rsplit('=').next().unwrap_or_default().replace('\u{2212}', "-");
        let words: Vec<_> = values.split(is_separator).filter(|word| !word.is_empty()).collect();
        if coordinates.is_empty() && words.first().is_some_and(|word| word.parse::<f32>().is_err()) {
            continue;
        }
        for word in &words {
            match word.parse::<f32>() {
                Ok(value) if value.fract() == 0.0 && value.abs() <= reach => coordinates.push(value as i8),
                _ => return refuse(format!("`{word}` is not a whole number within ±{reach}")),
            }
        }
        if words.len() % each != 0 && words.len() != 1 {
            return refuse(format!("it has {} numbers, but a test has {each}", words.len()));
        }
    }
    Pattern::new(&coordinates)
        .map_err(|cause| Error::Read { path: path.into(), cause: std::io::Error::other(cause) })
}
