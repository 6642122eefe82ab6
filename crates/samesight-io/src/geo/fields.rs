//! The fields of a line, and the numbers in them.

use crate::names::is_separator;
use crate::photo::is_photo_name;

/// Parts a line at the first of these that it has outside quotes, or else at its spaces.
const DELIMITERS: [char; 4] = [';', '|', '\t', ','];

/// If `name_leads`, a photo's name is one field whatever it holds.
pub(super) fn split(line: &str, name_leads: bool) -> Vec<&str> {
    let mut ends = line.match_indices(is_separator).map(|(end, _)| end).filter(|_| name_leads);
    let (name, rest) = line.split_at(
        ends.find(|&end| is_photo_name(&line[..end])).filter(|_| !line.starts_with('"')).unwrap_or(0),
    );
    let rest = rest.split(" # ").next().unwrap_or_default();
    let unquoted =
        |delimiter: &char| rest.split('"').step_by(2).any(|part| part.trim_end().contains(*delimiter));
    let delimiter =
        DELIMITERS.into_iter().find(unquoted).filter(|&delimiter| delimiter != '\t' || !is_aligned(rest));
    let mut is_quoted = false;
    let parts = rest.split(|character: char| {
        is_quoted ^= character == '"';
        !is_quoted && delimiter.map_or(character.is_whitespace(), |delimiter| character == delimiter)
    });
    let mut fields: Vec<_> = parts
        .filter(|part| delimiter.is_some() || !part.is_empty())
        .map(|part| part.trim().trim_matches('"').trim())
        .collect();
    if !name.is_empty() {
        // The delimiter after the name has left an empty field.
        fields.splice(..usize::from(fields.first() == Some(&"")), [name]);
    }
    fields
}

/// Whether tabs only line up fields that spaces part too.
fn is_aligned(text: &str) -> bool {
    text.split('\t')
        .any(|part| part.split_whitespace().filter(|word| crate::table::number(word).is_ok()).count() > 1)
}

/// How exporters write a value that they do not have.
pub(super) fn is_absent(field: &str) -> bool {
    ["", "-", "nan", "na", "n/a", "null", "none"].iter().any(|word| field.eq_ignore_ascii_case(word))
}

/// Degrees, with a sign or with the letter of one of the two `hemispheres`, the positive one first.
pub(super) fn degrees(field: &str, hemispheres: [char; 2]) -> Result<f64, String> {
    let upper = field.to_uppercase();
    let bare = upper.trim_matches(hemispheres).trim().trim_end_matches('°');
    match crate::table::number(&bare.replace(',', ".")) {
        Ok(value) if !upper.contains(hemispheres[1]) => Ok(value),
        Ok(value) if value >= 0.0 => Ok(-value),
        _ => Err(format!("`{field}` is not decimal degrees, such as -33.86 or 33.86{}", hemispheres[1])),
    }
}

/// Metres. `decimal_commas` tells whether the line's other numbers have them.
pub(super) fn metres(field: &str, decimal_commas: bool) -> Result<f64, String> {
    let bare = field.trim_end_matches(['m', 'M']).trim();
    // The mark that is not the line's decimal mark may part thousands.
    let doubtful = if decimal_commas { '.' } else { ',' };
    if bare.matches(['.', ',']).count() > 1 || bare.split(doubtful).nth(1).is_some_and(|rest| rest.len() == 3)
    {
        return Err(format!("`{field}` may have a mark between its thousands; write it without"));
    }
    crate::table::number(&bare.replace(',', "."))
}
