//! What a table's columns are, from the lines above its first position.

use super::values::{degrees, metres};
use crate::Position;
use crate::table::{Row, is_absent};

#[derive(Clone, Copy, PartialEq)]
enum System {
    Geographic,
    Cartesian,
    /// Only called x and y.
    Unnamed,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Name,
    Latitude,
    Longitude,
    Easting,
    Northing,
    X,
    Y,
    Height,
}

/// In the order in which they decide a heading such as `X/Longitude`.
const HEADINGS: [(Role, &str); 8] = [
    (Role::Latitude, "lat latitude"),
    (Role::Longitude, "lon long lng longitude"),
    (Role::Easting, "east easting"),
    (Role::Northing, "north northing"),
    (Role::Height, "alt altitude absolutealtitude ele elev elevation height h z"),
    (Role::X, "x"),
    (Role::Y, "y"),
    (Role::Name, "name label image img photo file filename imagename sourcefile path"),
];
/// These make a heading about something else, as in `Altitude accuracy`.
const QUALIFIERS: &str = "ref acc accuracy err error std sigma relative";

fn role_of(heading: &str) -> Option<Role> {
    let heading = heading.to_lowercase();
    let words = || {
        heading.split(|character: char| !character.is_alphabetic()).map(|word| word.trim_start_matches("gps"))
    };
    let has_one_of = |known: &str| words().any(|word| known.split(' ').any(|known| known == word));
    HEADINGS.into_iter().find(|(_, known)| has_one_of(known) && !has_one_of(QUALIFIERS)).map(|(role, _)| role)
}

pub(super) struct Columns {
    pub name: usize,
    /// Of latitude and longitude, or of x and y.
    coordinates: [usize; 2],
    height: Option<usize>,
    system: System,
    x_is_longitude: bool,
}

impl Default for Columns {
    fn default() -> Self {
        Self {
            name: 0,
            coordinates: [1, 2],
            height: Some(3),
            system: System::Geographic,
            x_is_longitude: false,
        }
    }
}

impl Columns {
    pub fn may_be_degrees(&self) -> bool {
        self.system == System::Unnamed
    }

    /// Takes what a projection or a header says. Any other text is passed over.
    pub fn learn(&mut self, mut row: Row) -> Result<(), String> {
        row.text = row.text.trim_start_matches(['#', '%', '/', ' ']);
        let lower = row.text.trim_start_matches('"').to_lowercase();
        if ["epsg:", "+proj=", "wgs84 utm"].iter().any(|start| lower.starts_with(start)) {
            // OpenDroneMap's x, which comes first, is the longitude.
            let is_geographic =
                ["epsg:4326", "epsg:4979", "=longlat", "=latlong"].iter().any(|mark| lower.contains(mark));
            self.coordinates = if is_geographic { [2, 1] } else { [1, 2] };
            self.system = if is_geographic { System::Geographic } else { System::Unnamed };
            self.x_is_longitude = is_geographic;
            return Ok(());
        }
        let is_unit = |heading: &&str| heading.starts_with(['(', '[']) && role_of(heading).is_none();
        let mut roles: Vec<_> =
            row.fields(false).into_iter().filter(|heading| !is_unit(heading)).map(role_of).collect();
        if !row.text.contains([',', ';', '|', '\t']) {
            // As in `image name`.
            roles.dedup_by(|a, b| a == b && *a == Some(Role::Name));
        }
        let column = |role| roles.iter().position(|&found| found == Some(role));
        let both = |first, second| Some([column(first)?, column(second)?]);
        (self.coordinates, self.system) = match [
            both(Role::Latitude, Role::Longitude),
            both(Role::Easting, Role::Northing),
            both(Role::X, Role::Y),
        ] {
            [Some(coordinates), ..] => (coordinates, System::Geographic),
            [_, Some(coordinates), _] => (coordinates, System::Cartesian),
            [.., Some([x, y])] if self.x_is_longitude => ([y, x], System::Geographic),
            [.., Some(coordinates)] => (coordinates, System::Unnamed),
            _ => return Ok(()),
        };
        self.name = column(Role::Name).unwrap_or(0);
        self.height = column(Role::Height);
        if self.coordinates.contains(&self.name) {
            return Err("the header has no column called name, image, file or label".into());
        }
        Ok(())
    }

    /// `None` if the line says that there is no fix.
    pub fn position(&self, fields: &[&str]) -> Result<Option<Position>, String> {
        let [Some(first), Some(second)] = self.coordinates.map(|column| fields.get(column)) else {
            return Err("it does not have a name and two coordinates".into());
        };
        match [first, second].map(|field| is_absent(field)) {
            [true, true] => return Ok(None),
            [false, false] => {}
            _ => return Err("it has only one of its two coordinates".into()),
        }
        let is_geographic = self.system == System::Geographic;
        let is_decimal =
            |field: &&&str| field.split(',').nth(1).is_some_and(|rest| is_geographic || rest.len() != 3);
        let decimal_commas = [first, second].iter().any(is_decimal);
        let height = self.height.and_then(|column| fields.get(column)).filter(|field| !is_absent(field));
        let height = height.map_or(Ok(0.0), |field| metres(field, decimal_commas));
        if !is_geographic {
            return Ok(Some(Position::Cartesian([
                metres(first, decimal_commas)?,
                metres(second, decimal_commas)?,
                height?,
            ])));
        }
        // No survey is in whole degrees: these are the halves of a number with a decimal comma.
        if fields.len() > 4
            && [first, second].iter().all(|field| field.parse::<i64>().is_ok_and(|value| value != 0))
        {
            return Err(
                "commas seem to part both its fields and its decimals; write decimals with a point".into()
            );
        }
        Position::fix([degrees(first, ['N', 'S'])?, degrees(second, ['E', 'W'])?, height?]).map_err(|cause| {
            format!("{cause}; a header such as `name,lon,lat,alt` or `name,x,y,z` says what the columns are")
        })
    }
}
