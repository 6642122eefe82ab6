//! Lists of photos to match, two names to a line, as COLMAP's `matches_importer` takes them.

use std::path::Path;

use crate::Result;
use crate::names::{Found, Names, ambiguous};
use crate::photo::is_photo_name;
use crate::table::{self, List, is_separator};

pub(crate) const LIST: List = List {
    max_size: 4 << 30,
    not_an_entry: "not the names of two photos in the folder",
    no_entry: "no pair of photo names, such as `a.jpg b.jpg`",
};

/// Names may hold separators themselves, so a line is cut wherever both halves are known.
fn readings<'a>(line: &str, names: &Names<'a>) -> Result<Vec<[&'a str; 2]>, String> {
    let mut readings = Vec::new();
    for (cut, _) in line.match_indices(is_separator).filter(|&(cut, _)| !line[..cut].ends_with(is_separator))
    {
        let halves = [&line[..cut], line[cut..].trim_start_matches(is_separator)];
        match halves.map(|half| names.find(half)) {
            [Found::One(a), Found::One(b)] => readings.push([a, b]),
            [Found::Nothing, _] | [_, Found::Nothing] => {}
            [Found::Several, _] => return Err(ambiguous(halves[0])),
            _ => return Err(ambiguous(halves[1])),
        }
    }
    readings.dedup();
    Ok(readings)
}

/// Up to the last name, less a comment or further columns such as a score.
fn without_remarks(line: &str) -> &str {
    let line = table::without_comment(line);
    let mut ends = [line.len()].into_iter().chain(line.rmatch_indices(is_separator).map(|(end, _)| end));
    &line[..ends.find(|&end| is_photo_name(line[..end].trim_end_matches('"'))).unwrap_or(line.len())]
}

/// The pair that a line names, if it does.
pub(crate) fn pair_in<'a>(line: &str, names: &Names<'a>) -> Result<Option<[&'a str; 2]>, String> {
    let mut found = readings(line, names)?;
    if found.is_empty() {
        found = readings(without_remarks(line), names)?;
    }
    match found[..] {
        [] | [_] => Ok(found.pop()),
        _ => Err(format!("`{line}` has several readings; put each name in double quotes")),
    }
}

/// Reads pairs of names, all of which must be known.
///
/// Spaces, tabs, commas, semicolons or bars part the names. Blank lines and comments are passed over, and so
/// are lines above the first pair that hold no file name, such as a header.
pub fn read_pairs<'a>(path: impl AsRef<Path>, names: &Names<'a>) -> Result<Vec<[&'a str; 2]>> {
    let mut pairs = Vec::new();
    table::each_entry(path.as_ref(), LIST, |line| {
        let pair = pair_in(line, names)?;
        pairs.extend(pair);
        Ok(pair.is_some())
    })?;
    Ok(pairs)
}
