//! Where a survey's photos were taken and how they were aimed, as CSV and as GeoJSON.

use std::io::Write;
use std::path::Path;

use samesight_geometry::Pose;
use samesight_geometry::linear::{add, cross, dot, times};
use serde_json::json;

use crate::georeference::{MapPoint, MapProjection};
use crate::{Result, atomic};

const HEADER: &str =
    "name,latitude,longitude,height,easting,northing,x,y,z,yaw,pitch,roll,fix_distance,fix_ignored";

/// One registered view, in a world whose axes point east, north and up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Station<'a> {
    /// Its photo's.
    pub name: &'a str,
    /// Its pose.
    pub camera_from_world: Pose,
    /// The direction in the stored image that is up when the photo is viewed.
    pub up: [f64; 2],
    /// In metres, if it has a fix.
    pub fix_distance: Option<f64>,
    /// Whether that fix is wrong, and took no part in the fit.
    pub is_fix_ignored: bool,
}

impl Station<'_> {
    /// Yaw, pitch and roll in degrees. From level and facing north, the camera is turned clockwise by its yaw, lowered on
    /// its right by its roll, and then raised by its pitch. In this order, looking straight down is no special case.
    pub fn angles(&self) -> [f64; 3] {
        let [x_axis, y_axis, forward] = self.camera_from_world.rotation;
        let right = add(times(x_axis, -self.up[1]), times(y_axis, self.up[0]));
        let yaw = libm::atan2(-right[1], right[0]);
        let roll = libm::atan2(-right[2], libm::hypot(right[0], right[1]));
        let ahead = [libm::sin(yaw), libm::cos(yaw), 0.0];
        let pitch = libm::atan2(dot(forward, cross(right, ahead)), dot(forward, ahead));
        let [yaw, pitch, roll] = [yaw, pitch, roll].map(|angle| rounded(angle.to_degrees(), 1e3));
        [rounded((yaw + 360.0) % 360.0, 1e3), pitch, roll]
    }
}

/// To the nearest of so many `parts` of one, and never a negative zero.
fn rounded(value: f64, parts: f64) -> f64 {
    (value * parts).round() / parts + 0.0
}

/// Writes a header and a line for each. Without a `projection`, the columns of the map are empty.
pub fn write_csv(
    path: impl AsRef<Path>,
    stations: &[Station],
    projection: Option<&MapProjection>,
) -> Result<()> {
    atomic::write(path, |file| {
        writeln!(file, "{HEADER}")?;
        for station in stations {
            let centre @ [x, y, z] = station.camera_from_world.centre();
            write!(file, "{},", text_field(station.name))?;
            match projection.map(|projection| projection.apply(centre)) {
                Some(MapPoint { latitude, longitude, grid: [easting, northing, height] }) => {
                    write!(file, "{latitude:.9},{longitude:.9},{height:.3},{easting:.3},{northing:.3},")?
                }
                None => write!(file, ",,,,,")?,
            }
            let [yaw, pitch, roll] = station.angles();
            write!(file, "{x:.3},{y:.3},{z:.3},{yaw:.3},{pitch:.3},{roll:.3},")?;
            match station.fix_distance {
                Some(distance) => writeln!(file, "{distance:.3},{}", station.is_fix_ignored)?,
                None => writeln!(file, ",")?,
            }
        }
        Ok(())
    })
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn text_field(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    format!("\"{}{}\"", if is_formula { "'" } else { "" }, text.replace('"', "\"\""))
}

/// Writes a collection with a point for each, one to a line.
pub fn write_geojson(path: impl AsRef<Path>, stations: &[Station], projection: &MapProjection) -> Result<()> {
    atomic::write(path, |file| {
        write!(file, r#"{{"type":"FeatureCollection","features":["#)?;
        for (index, station) in stations.iter().enumerate() {
            let MapPoint { latitude, longitude, grid: [.., height] } =
                projection.apply(station.camera_from_world.centre());
            let [yaw, pitch, roll] = station.angles();
            let coordinates = [rounded(longitude, 1e9), rounded(latitude, 1e9), rounded(height, 1e3)];
            let feature = json!({
                "type": "Feature",
                "geometry": { "type": "Point", "coordinates": coordinates },
                "properties": {
                    "name": station.name,
                    "yaw": yaw,
                    "pitch": pitch,
                    "roll": roll,
                    "fix_distance": station.fix_distance.map(|distance| rounded(distance, 1e3)),
                    "fix_ignored": station.fix_distance.map(|_| station.is_fix_ignored),
                },
            });
            write!(file, "{}\n{feature}", if index == 0 { "" } else { "," })?;
        }
        writeln!(file, "\n]}}")
    })
}
