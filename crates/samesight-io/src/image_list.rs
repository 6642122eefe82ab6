//! Lists of photos, one name to a line, as COLMAP's `--image_list_path` takes them.

use std::path::Path;

use crate::names::{Found, Names, ambiguous, each_line, is_comment, is_separator, may_be_header};
use crate::{Error, Result};

const LARGEST_FILE: u64 = 256 << 20;

/// Reads names, all of which must be known. A name may lack its subfolder or extension if only one photo fits.
///
/// Blank lines and comments are passed over, and so are lines above the first name that hold no file name.
pub fn read_names<'a>(path: impl AsRef<Path>, names: &Names<'a>) -> Result<Vec<&'a str>> {
    let path = path.as_ref();
    let mut listed = Vec::new();
    each_line(path, LARGEST_FILE, |line| {
        let line = line.trim_matches(is_separator);
        let before_comment = line.split(" # ").next().unwrap_or_default();
        match [line, before_comment].map(|text| names.find_shortened(text)) {
            [Found::One(name), _] | [Found::Nothing, Found::One(name)] => listed.push(name),
            [Found::Nothing, Found::Nothing]
                if is_comment(line) || listed.is_empty() && may_be_header(line) => {}
            [Found::Nothing, Found::Nothing] => {
                return Err(format!("`{line}` is not the name of one photo in the folder"));
            }
            _ => return Err(ambiguous(before_comment)),
        }
        Ok(())
    })?;
    if listed.is_empty() {
        return Err(Error::unreadable(path, "it lists no photo of the folder"));
    }
    Ok(listed)
}
