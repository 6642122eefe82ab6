//! The matches that COLMAP's `matches_importer` takes: two names on a line, then two keypoint indices to a line.

use std::path::Path;

use crate::names::{Names, each_line, is_comment, is_separator, may_be_header};
use crate::pair_list::pair_in;
use crate::{Error, Result, table};

const LARGEST_FILE: u64 = 8 << 30;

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
    let mut fields = table::fields(line.split(" # ").next()?).map(str::parse);
    let ends = [fields.next()?.ok()?, fields.next()?.ok()?];
    fields.next().is_none().then_some(ends)
}

/// Reads the pairs in the file's order. All names must be known.
pub fn read_match_list<'a>(path: impl AsRef<Path>, names: &Names<'a>) -> Result<Vec<ListedMatches<'a>>> {
    let path = path.as_ref();
    let mut pairs = Vec::<ListedMatches>::new();
    each_line(path, LARGEST_FILE, |line| {
        let line = line.trim_matches(is_separator);
        if let Some(ends) = indices(line) {
            pairs.last_mut().ok_or("a match comes before the names of its photos")?.matches.push(ends);
        } else if let Some(names) = pair_in(line, names)? {
            pairs.push(ListedMatches { names, matches: Vec::new() });
        } else if !(is_comment(line) || pairs.is_empty() && may_be_header(line)) {
            return Err(format!("`{line}` is neither the names of two known photos nor two indices"));
        }
        Ok(())
    })?;
    if pairs.is_empty() {
        return Err(Error::unreadable(path, "it lists no pair of photo names, such as `a.jpg b.jpg`"));
    }
    Ok(pairs)
}
