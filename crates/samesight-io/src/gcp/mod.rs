//! Ground control points, as OpenDroneMap's `gcp_list.txt` has them.

mod line;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

use crate::geodesy::{CoordinateSystem, Geodetic};
use crate::names::{Found, Names, ambiguous};
use crate::table::{self, MAX_LINE_WITH_NAMES, Row};
use crate::{Error, Result};
use line::Line;

const MAX_FILE_SIZE: u64 = 16 << 20;
const MAX_POINTS: usize = 10_000;
/// In metres. It refuses the numbers that GIS programs write for no data, but for -9999, which the sea can reach.
const MAX_HEIGHT: f64 = 12_000.0;
const CHECK_PREFIX: &str = "CHK-";

/// What a list of control points holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ControlList {
    /// That of its coordinates.
    pub system: CoordinateSystem,
    /// In the order of their first lines.
    pub points: Vec<ListedPoint>,
    /// The names in the list that no photo has.
    pub unknown: BTreeSet<String>,
    /// Whether all heights were exactly 0, as from a map without any. The points then have none.
    pub had_zero_heights: bool,
}

/// The lines that have the same coordinates.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ListedPoint {
    /// The first that they give, or else as in `line 7`.
    pub name: String,
    /// The number of the first.
    pub line: usize,
    /// Its x and y as they are listed.
    pub listed: [f64; 2],
    /// Where that is.
    pub place: Geodetic,
    /// Whether its name starts with `CHK-`, which keeps it out of the fit.
    pub is_check_point: bool,
    /// Its pixel in each photo, by the photo's name in the folder. The first pixel's centre is (0, 0), as in the list.
    pub marks: BTreeMap<String, [f64; 2]>,
}

/// Reads a coordinate system, and then lines of `x y z pixel_x pixel_y photo [name]`.
///
/// `size_of` gives a photo's stored width and height, if they are known. A pixel outside them is an error.
pub fn read_control_points(
    path: impl AsRef<Path>,
    names: &Names,
    size_of: impl Fn(&str) -> Option<[usize; 2]>,
) -> Result<ControlList> {
    let path = path.as_ref();
    let mut list = None;
    let mut indices = HashMap::new();
    table::each_row(path, MAX_FILE_SIZE, MAX_LINE_WITH_NAMES, |row @ Row { number, .. }| {
        let text = table::without_comment(row.text);
        if table::is_comment(text.trim_start_matches('"')) {
            return Ok(());
        }
        let Some(list) = &mut list else {
            let system = system_of(text)?;
            list = Some(ControlList {
                system,
                points: Vec::new(),
                unknown: BTreeSet::new(),
                had_zero_heights: false,
            });
            return Ok(());
        };
        let is_header = || !table::words(text).any(|word| table::number(word).is_ok());
        if list.points.is_empty() && is_header() && !table::mentions_a_photo(text) {
            return Ok(());
        }
        let line = Line::parse(text)?;
        // Adding 0 takes the sign off a zero.
        let bits = |value: f64| (value + 0.0).to_bits();
        let key = (line.horizontal.map(bits), line.height.map(bits));
        let index = *indices.entry(key).or_insert(list.points.len());
        if index == MAX_POINTS {
            return Err(format!("the limit is {MAX_POINTS} control points"));
        }
        if index == list.points.len() {
            list.points.push(ListedPoint::new(&line, number, list.system)?);
        }
        let point = &mut list.points[index];
        point.take_name(line.name);
        match names.find_shortened(line.photo) {
            Found::One(photo) => point.add_mark(photo, line.pixel, size_of(photo))?,
            Found::Several => return Err(ambiguous(line.photo)),
            Found::Nothing => _ = list.unknown.insert(line.photo.into()),
        }
        Ok(())
    })?;
    let mut list = list
        .filter(|list| !list.points.is_empty())
        .ok_or_else(|| Error::unreadable(path, "it lists no control point"))?;
    if let Some(first) =
        list.unknown.first().filter(|_| list.points.iter().all(|point| point.marks.is_empty()))
    {
        return Err(Error::unreadable(
            path,
            format_args!("none of its photos, such as {first}, is in the folder"),
        ));
    }
    for point in list.points.iter_mut().filter(|point| point.name.is_empty()) {
        point.name = format!("line {}", point.line);
    }
    let mut heights = list.points.iter().filter_map(|point| point.place.height).peekable();
    list.had_zero_heights = heights.peek().is_some() && heights.all(|height| height == 0.0);
    if list.had_zero_heights {
        list.points.iter_mut().for_each(|point| point.place.height = None);
    }
    Ok(list)
}

fn system_of(text: &str) -> Result<CoordinateSystem, String> {
    if table::mentions_a_photo(text) {
        return Err("the first line must name the coordinate system, such as `EPSG:32632` or `WGS84`".into());
    }
    text.trim_matches(table::is_separator_or_quote).parse()
}

impl ListedPoint {
    fn new(line: &Line, number: usize, system: CoordinateSystem) -> Result<Self, String> {
        let listed @ [x, y] = line.horizontal;
        let place = system.place(listed, line.height).ok_or_else(|| match system {
            CoordinateSystem::Geographic(_) => format!("{x} and {y} are not a longitude and then a latitude"),
            CoordinateSystem::Utm(utm) => {
                format!("{x} and {y} are not an easting and then a northing of {utm}")
            }
        })?;
        if let Some(height) = line.height.filter(|height| height.abs() > MAX_HEIGHT) {
            return Err(format!("{height} is not a height in metres; write NaN if it is not known"));
        }
        Ok(Self {
            name: String::new(),
            line: number,
            listed,
            place,
            is_check_point: false,
            marks: BTreeMap::new(),
        })
    }

    fn take_name(&mut self, name: &str) {
        let is_check =
            name.get(..CHECK_PREFIX.len()).is_some_and(|start| start.eq_ignore_ascii_case(CHECK_PREFIX));
        if self.name.is_empty() || is_check && !self.is_check_point {
            self.name = name.into();
            self.is_check_point = is_check;
        }
    }

    fn add_mark(&mut self, photo: &str, pixel: [f64; 2], size: Option<[usize; 2]>) -> Result<(), String> {
        let [x, y] = pixel;
        // Some editors count from the first pixel's corner, and so reach the full width.
        let is_inside = |coordinate: f64, side: usize| (-0.5..=side as f64).contains(&coordinate);
        if let Some([width, height]) =
            size.filter(|&[width, height]| !(is_inside(x, width) && is_inside(y, height)))
        {
            return Err(format!(
                "the pixel ({x}, {y}) is outside {photo}, which is {width}x{height} as it is stored; \
                 mark the points in these very files, and without their EXIF orientation"
            ));
        }
        if self.marks.insert(photo.into(), pixel).is_some_and(|other| other != pixel) {
            return Err(format!("an earlier line has the same point at another pixel of {photo}"));
        }
        Ok(())
    }
}
