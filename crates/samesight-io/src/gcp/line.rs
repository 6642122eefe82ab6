//! The fields of one line of a list of control points.

use crate::photo::is_photo_name;
use crate::table::{decimal, is_absent, is_separator, is_separator_or_quote};

const FIELDS: &str =
    "a line has x, y, z (or NaN), the pixel's x and y, the photo and perhaps the point's name";
/// Unlike spaces and tabs, two of these in a row have an empty field between them.
const MARKS: [char; 3] = [';', '|', ','];

pub(super) struct Line<'a> {
    pub horizontal: [f64; 2],
    pub height: Option<f64>,
    pub pixel: [f64; 2],
    pub photo: &'a str,
    /// It may be empty.
    pub name: &'a str,
}

impl<'a> Line<'a> {
    pub fn parse(text: &'a str) -> Result<Self, String> {
        // Commas are decimal marks if the line makes sense so. Else the likelier reading explains the fault.
        let has_other_marks = text.contains([';', '|']);
        // Two tabs may only line the columns up. If the line makes no sense so, they have an empty z between them.
        let by_tabs = |cause| Self::parted_by(text, &['\t']).map_err(|_| cause);
        match Self::parted_by(text, &MARKS[..2]).or_else(by_tabs) {
            Err(_) if !has_other_marks => Self::parted_by(text, &MARKS),
            parsed => parsed,
        }
        .map_err(|cause| format!("{cause}; {FIELDS}"))
    }

    fn parted_by(mut text: &'a str, marks: &[char]) -> Result<Self, String> {
        let [x, y, z, column, row] = std::array::from_fn(|_| next_field(&mut text, marks));
        let text = text.trim_matches(is_separator_or_quote);
        if text.is_empty() {
            return Err("it has too few fields".into());
        }
        // A photo's name may hold separators, so its extension tells where it ends.
        let mut ends = text.match_indices(is_separator_or_quote).map(|(end, _)| end).chain([text.len()]);
        let first_end = ends.clone().next().unwrap_or_default();
        let (photo, rest) = text.split_at(ends.find(|&end| is_photo_name(&text[..end])).unwrap_or(first_end));
        Ok(Self {
            horizontal: [decimal(x)?, decimal(y)?],
            height: (!is_absent(z)).then(|| decimal(z)).transpose()?,
            pixel: [decimal(column)?, decimal(row)?],
            photo,
            name: point_name(rest.trim_start_matches('"')),
        })
    }
}

fn next_field<'a>(text: &mut &'a str, marks: &[char]) -> &'a str {
    let is_padding = |character: char| character.is_whitespace() && !marks.contains(&character);
    let bare = text.trim_start_matches(is_padding);
    let (field, rest) = match bare.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
        None => {
            let end = bare.find(|character: char| character.is_whitespace() || marks.contains(&character));
            bare.split_at(end.unwrap_or(bare.len()))
        }
    };
    *text = rest.trim_start_matches(is_padding).strip_prefix(marks).unwrap_or(rest);
    field
}

/// The first field of `rest`, which starts with the separator after the photo. Further fields are other programs'.
fn point_name(rest: &str) -> &str {
    let separator = rest.chars().next().unwrap_or(' ');
    let rest = rest.trim_start_matches(is_separator);
    let name = match rest.strip_prefix('"') {
        Some(quoted) => quoted.split('"').next(),
        None => rest.split([separator, '\t']).next(),
    };
    name.unwrap_or_default().trim()
}
