//! `georeference.json`: where on Earth a model's world is.

use std::io::Write;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::geodesy::{Geodetic, LocalFrame, Utm};
use crate::{Error, Result, atomic, whole};

/// Its name in a model's folder.
pub const FILE_NAME: &str = "georeference.json";
const VERSION: u64 = 1;
const MAX_FILE_SIZE: u64 = 1 << 20;

/// A world of surveyed metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Georeference {
    /// What the model was fitted to.
    pub fixed_by: FixedBy,
    /// If not, heights are counted from the model's median point.
    pub has_heights: bool,
    /// The axes point east, north and up from here. With none, they are those of Cartesian positions.
    pub origin: Option<Geodetic>,
    /// The zone of UTM that its eastings and northings are given in, if it has an origin.
    pub epsg: Option<u32>,
}

/// What a model was fitted to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FixedBy {
    /// The photos' positions alone.
    Positions,
    /// Control points, with any positions.
    ControlPoints,
}

/// Takes a model's points to the map.
#[derive(Clone, Copy, Debug)]
pub struct MapProjection {
    frame: LocalFrame,
    /// What heights are counted from.
    datum: f64,
    /// That of the eastings and northings.
    pub utm: Utm,
}

/// A point on the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapPoint {
    /// In degrees north.
    pub latitude: f64,
    /// In degrees east.
    pub longitude: f64,
    /// Easting, northing and height.
    pub grid: [f64; 3],
}

impl MapProjection {
    /// UTM is no similarity of the model's world: its north and its scale vary from place to place.
    pub fn apply(&self, point: [f64; 3]) -> MapPoint {
        let place @ Geodetic { latitude, longitude, height } = self.frame.to_geodetic(point);
        let [easting, northing] = self.utm.project(place);
        MapPoint { latitude, longitude, grid: [easting, northing, height.unwrap_or(0.0) - self.datum] }
    }
}

#[derive(Serialize)]
struct Versioned<'a> {
    version: u64,
    #[serde(flatten)]
    georeference: &'a Georeference,
}

impl Georeference {
    /// There is none without an origin.
    pub fn projection(&self) -> Option<MapProjection> {
        let origin = self.origin?;
        Some(MapProjection {
            frame: LocalFrame::new(origin),
            datum: origin.height.filter(|_| !self.has_heights).unwrap_or(0.0),
            utm: self.epsg.and_then(Utm::from_epsg).unwrap_or_else(|| Utm::around(origin)),
        })
    }

    /// Reads a file of this release or an earlier one.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let stored: serde_json::Value = whole::json(path, MAX_FILE_SIZE, "a georeference")?;
        if let Some(found) = stored["version"].as_u64().filter(|&found| found > VERSION) {
            let cause = format_args!(
                "it has format {found}, but this release reads up to {VERSION}: update samesight"
            );
            return Err(Error::unreadable(path, cause));
        }
        let read: Self = serde_json::from_value(stored)
            .map_err(|cause| Error::unreadable(path, format_args!("it is not a georeference ({cause})")))?;
        if read.origin.is_some_and(|origin| !origin.is_on_earth()) {
            return Err(Error::unreadable(path, "its origin is not on Earth"));
        }
        Ok(read)
    }

    /// Writes it with its format's version.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<()> {
        atomic::write(path, |file| {
            serde_json::to_writer_pretty(&mut *file, &Versioned { version: VERSION, georeference: self })?;
            writeln!(file)
        })
    }
}
