//! Lists of photos to match, two names to a line, as COLMAP's `matches_importer` takes them.

use std::path::Path;

use crate::{Error, Result, whole};

const LONGEST_LINE: usize = 8192;
const LARGEST_FILE: u64 = 4 << 30;

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '|')
}

fn known_name(text: &str, is_known: &impl Fn(&str) -> bool) -> Option<String> {
    let bare = text.trim_matches(is_separator).trim_matches('"').trim();
    let name = bare.replace('\\', "/");
    [bare, name.trim_start_matches("./")].into_iter().find(|name| is_known(name)).map(Into::into)
}

/// Names may hold separators themselves, so a line is cut wherever both halves are known.
fn readings(line: &str, is_known: &impl Fn(&str) -> bool) -> Vec<[String; 2]> {
    let halves = line.match_indices(is_separator).map(|(cut, _)| line.split_at(cut));
    let mut readings: Vec<_> =
        halves.filter_map(|(a, b)| Some([known_name(a, is_known)?, known_name(b, is_known)?])).collect();
    readings.dedup();
    readings
}

/// Reads pairs of names, all of which must be known.
///
/// Spaces, tabs, commas, semicolons or bars part the names. Blank lines and `#` comments are passed over, and so
/// are lines above the first pair that hold no file name, such as a header.
pub fn read_pairs(path: impl AsRef<Path>, is_known: impl Fn(&str) -> bool) -> Result<Vec<[String; 2]>> {
    let path = path.as_ref();
    let mut pairs = Vec::new();
    for (index, line) in whole::text(path, LARGEST_FILE)?.lines().enumerate() {
        let refuse = |cause: String| Error::Line { path: path.into(), line: index + 1, cause };
        if line.len() > LONGEST_LINE {
            return Err(refuse(format!("it is longer than {LONGEST_LINE} bytes")));
        }
        let line = line.trim_matches(is_separator);
        let names_a_photo = || line.split(|c| is_separator(c) || c == '"').any(crate::photo::is_photo_name);
        match &readings(line, &is_known)[..] {
            [pair] => pairs.push(pair.clone()),
            [] if line.is_empty() || line.starts_with('#') || pairs.is_empty() && !names_a_photo() => {}
            [] => return Err(refuse(format!("`{line}` is not the names of two photos in the folder"))),
            _ => {
                return Err(refuse(format!("`{line}` has several readings; put each name in double quotes")));
            }
        }
    }
    if pairs.is_empty() {
        let cause = std::io::Error::other("it lists no pair of photo names, such as `a.jpg b.jpg`");
        return Err(Error::Read { path: path.into(), cause });
    }
    Ok(pairs)
}
