//! Lists of photos, one name to a line, as COLMAP's `--image_list_path` takes them.

use std::path::Path;

use crate::Result;
use crate::names::{Found, Names, ambiguous};
use crate::table::{self, List};

const LIST: List = List {
    max_size: table::MAX_FILE_SIZE,
    not_an_entry: "not the name of one photo in the folder",
    no_entry: "no photo of the folder",
};

/// Reads names, all of which must be known. A name may lack its subfolder or extension if only one photo fits.
///
/// Blank lines and comments are passed over, and so are lines above the first name that hold no file name.
pub fn read_names<'a>(path: impl AsRef<Path>, names: &Names<'a>) -> Result<Vec<&'a str>> {
    let mut listed = Vec::new();
    table::each_entry(path.as_ref(), LIST, |line| {
        let before_comment = table::without_comment(line);
        match [line, before_comment].map(|text| names.find_shortened(text)) {
            [Found::One(name), _] | [Found::Nothing, Found::One(name)] => listed.push(name),
            [Found::Nothing, Found::Nothing] => return Ok(false),
            _ => return Err(ambiguous(before_comment)),
        }
        Ok(true)
    })?;
    Ok(listed)
}
