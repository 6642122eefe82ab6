//! Tables that say where photos were taken, and those positions in metres.

mod columns;
mod local;
mod values;

use std::collections::HashMap;
use std::path::Path;

use crate::names::{Found, Names, ambiguous};
use crate::table::{MAX_FILE_SIZE, MAX_LINE_WITH_NAMES, each_row, is_comment, mentions_a_photo};
use crate::{Error, Position, Result};
use columns::Columns;
pub use local::LocalPositions;

/// What a table of positions holds.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PositionTable {
    /// By the photo's name in the folder. All are of one kind.
    pub positions: HashMap<String, Position>,
    /// The names in the table that no photo has.
    pub unknown: Vec<String>,
}

/// Reads lines of a name, latitude, longitude and perhaps altitude. A header may give another order or Cartesian
/// coordinates, and so may the projection that opens OpenDroneMap's `geo.txt`.
pub fn read_positions(path: impl AsRef<Path>, names: &Names) -> Result<PositionTable> {
    let path = path.as_ref();
    let mut table = PositionTable::default();
    let mut columns = Columns::default();
    let mut has_begun = false;
    each_row(path, MAX_FILE_SIZE, MAX_LINE_WITH_NAMES, |row| {
        let fields = row.fields(columns.name == 0);
        let name = fields.get(columns.name).copied().unwrap_or_default();
        let found = names.find_shortened(name);
        let position = columns.position(&fields);
        let is_text = is_comment(row.text.trim_start_matches('"'))
            || !has_begun && !matches!(position, Ok(Some(_))) && !mentions_a_photo(row.text);
        match found {
            Found::Nothing if is_text && has_begun => return Ok(()),
            Found::Nothing if is_text => return columns.learn(row),
            Found::Nothing => table.unknown.extend(position?.map(|_| name.to_owned())),
            Found::Several => return Err(ambiguous(name)),
            Found::One(name) => {
                if let Some(position) = position?
                    && table.positions.insert(name.into(), position).is_some_and(|other| other != position)
                {
                    return Err(format!("an earlier line gives {name} another position"));
                }
            }
        }
        has_begun = true;
        Ok(())
    })?;
    if table.positions.is_empty() {
        return Err(Error::unreadable(
            path,
            "it gives no position to any photo of the folder, as `a.jpg 46.55 7.98 2061` would",
        ));
    }
    if columns.may_be_degrees() && could_be_one_site_in_degrees(&table) {
        return Err(Error::unreadable(
            path,
            "its x and y may be degrees; name the columns longitude and latitude, or easting and northing",
        ));
    }
    Ok(table)
}

fn could_be_one_site_in_degrees(table: &PositionTable) -> bool {
    (0..2).all(|axis| {
        let values = || table.positions.values().map(|position| position.coordinates()[axis]);
        let min = values().fold(f64::MAX, f64::min);
        let max = values().fold(f64::MIN, f64::max);
        min >= -180.0 && max <= 180.0 && max - min < 1.0
    })
}
