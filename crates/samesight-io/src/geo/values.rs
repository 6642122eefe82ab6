//! The numbers in the fields of a table of positions.

use crate::table::decimal;

/// Degrees, with a sign or with the letter of one of the two `hemispheres`, the positive one first.
pub(super) fn degrees(field: &str, hemispheres: [char; 2]) -> Result<f64, String> {
    let upper = field.to_uppercase();
    let bare = upper.trim_matches(hemispheres).trim().trim_end_matches('°');
    match decimal(bare) {
        Ok(value) if !upper.contains(hemispheres[1]) => Ok(value),
        Ok(value) if value >= 0.0 => Ok(-value),
        _ => Err(format!("`{field}` is not decimal degrees, such as -33.86 or 33.86{}", hemispheres[1])),
    }
}

/// Metres. `decimal_commas` tells whether the line's other numbers have them.
pub(super) fn metres(field: &str, decimal_commas: bool) -> Result<f64, String> {
    let bare = field.trim_end_matches(['m', 'M']).trim();
    // The mark that is not the line's decimal mark may part thousands.
    let other_mark = if decimal_commas { '.' } else { ',' };
    if bare.matches(['.', ',']).count() > 1
        || bare.split(other_mark).nth(1).is_some_and(|rest| rest.len() == 3)
    {
        return Err(format!("`{field}` may have a mark between its thousands; write it without"));
    }
    decimal(bare)
}
