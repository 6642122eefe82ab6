//! The matches that COLMAP's `matches_importer` takes: two names on a line, then two keypoint indices to a line.

use std::path::Path;

use crate::pair_list::{self, pair_in};
use crate::table::{self, List};
use crate::{Names, Result};

const LIST: List = List {
    max_size: 8 << 30,
    not_an_entry: "neither the names of two known photos nor two indices",
    ..pair_list::LIST
};

/// One pair of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListedMatches<'a> {
    /// The two photos.
    pub names: [&'a str; 2],
    /// A keypoint of each, counted from 0.
    pub matches: Vec<[u32; 2]>,
}

fn indices(line: &str) -> Option<[u32; 2]> {
    let mut fields = table::words(table::without_comment(line)).map(str::parse);
    let ends = [fields.next()?.ok()?, fields.next()?.ok()?];
    fields.next().is_none().then_some(ends)
}

/// Reads the pairs in the file's order. All names must be known.
pub fn read_match_list<'a>(path: impl AsRef<Path>, names: &Names<'a>) -> Result<Vec<ListedMatches<'a>>> {
    let mut pairs = Vec::<ListedMatches>::new();
    table::each_entry(path.as_ref(), LIST, |line| {
        if let Some(ends) = indices(line) {
            pairs.last_mut().ok_or("a match comes before the names of its photos")?.matches.push(ends);
        } else if let Some(names) = pair_in(line, names)? {
            pairs.push(ListedMatches { names, matches: Vec::new() });
        } else {
            return Ok(false);
        }
        Ok(true)
    })?;
    Ok(pairs)
}
