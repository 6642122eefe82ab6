//! Coloured point clouds as LAS 1.2, in UTM.

use std::io::Write;
use std::path::Path;

use bytemuck::{bytes_of, cast_slice};

use crate::geodesy::Utm;
use crate::{Error, Result, atomic};

const HEADER_BYTES: u16 = 227;
const RECORD_HEADER_BYTES: usize = 54;
/// The format with colours and no times.
const POINT_FORMAT: u8 = 2;
const POINT_BYTES: usize = 26;
/// The first return of one.
const ONLY_RETURN: u8 = 0b001_001;
/// In metres.
const FINEST_STEP: f64 = 0.001;
/// Fewer and larger writes than the file's own buffer makes.
const POINTS_PER_WRITE: usize = 1 << 14;

const GEO_KEY_DIRECTORY: u16 = 34735;
const MODEL_TYPE_KEY: u16 = 1024;
const PROJECTED: u16 = 1;
const PROJECTED_SYSTEM_KEY: u16 = 3072;
const LINEAR_UNITS_KEY: u16 = 3076;
const VERTICAL_UNITS_KEY: u16 = 4099;
const METRE: u16 = 9001;

/// Writes points as easting, northing and height in `system`, to the millimetre, and their colours.
///
/// The file has no date, so the same points give the same bytes.
pub fn write_cloud(path: impl AsRef<Path>, points: &[([f64; 3], [u8; 3])], system: Utm) -> Result<()> {
    let path = path.as_ref();
    let count = u32::try_from(points.len())
        .map_err(|_| Error::unwritable(path, format_args!("LAS 1.2 holds at most {} points", u32::MAX)))?;
    if !points.iter().all(|(position, _)| position.iter().all(|part| part.is_finite())) {
        return Err(Error::unwritable(path, "a point is not finite"));
    }
    let axes = [0, 1, 2].map(|axis| Axis::new(points.iter().map(|(position, _)| position[axis])));
    let keys = geo_keys(system);
    atomic::write(path, |file| {
        file.write_all(&header(count, &axes, keys.len()))?;
        file.write_all(&keys)?;
        let mut records = Vec::new();
        for chunk in points.chunks(POINTS_PER_WRITE) {
            records.clear();
            records.extend(chunk.iter().map(|&(position, colour)| record(&axes, position, colour)));
            file.write_all(records.as_flattened())?;
        }
        Ok(())
    })
}

/// How one coordinate becomes an integer.
struct Axis {
    offset: f64,
    step: f64,
    /// The least and the greatest.
    range: [f64; 2],
}

impl Axis {
    fn new(values: impl Iterator<Item = f64> + Clone) -> Self {
        let least = values.clone().reduce(f64::min).unwrap_or(0.0);
        let greatest = values.reduce(f64::max).unwrap_or(0.0);
        let offset = (least / 2.0 + greatest / 2.0).round();
        let mut step = FINEST_STEP;
        while (greatest - offset).max(offset - least) / step >= f64::from(i32::MAX) {
            step *= 10.0;
        }
        Self { offset, step, range: [least, greatest] }
    }

    fn steps(&self, value: f64) -> i32 {
        ((value - self.offset) / self.step).round() as i32
    }

    /// The value that a reader gets.
    fn stored(&self, value: f64) -> f64 {
        f64::from(self.steps(value)) * self.step + self.offset
    }
}

fn padded<const N: usize>(text: &str) -> [u8; N] {
    std::array::from_fn(|index| text.as_bytes().get(index).copied().unwrap_or(0))
}

fn header(count: u32, axes: &[Axis; 3], record_bytes: usize) -> Vec<u8> {
    let source_encoding_and_project = [0; 20];
    let version = [1, 2];
    let day_and_year = [0; 4];
    let start_of_points = u32::from(HEADER_BYTES) + record_bytes as u32;
    let record_count = 1u32;
    let counts_by_return = [count, 0, 0, 0, 0];
    let bounds = axes.each_ref().map(|axis| [axis.stored(axis.range[1]), axis.stored(axis.range[0])]);
    [
        &b"LASF"[..],
        &source_encoding_and_project,
        &version,
        &padded::<32>("OTHER"),
        &padded::<32>("samesight"),
        &day_and_year,
        bytes_of(&HEADER_BYTES),
        bytes_of(&start_of_points),
        bytes_of(&record_count),
        &[POINT_FORMAT],
        bytes_of(&(POINT_BYTES as u16)),
        bytes_of(&count),
        bytes_of(&counts_by_return),
        bytes_of(&axes.each_ref().map(|axis| axis.step)),
        bytes_of(&axes.each_ref().map(|axis| axis.offset)),
        bytes_of(&bounds),
    ]
    .concat()
}

/// The record that names the coordinate system, with its header.
fn geo_keys(system: Utm) -> Vec<u8> {
    let keys = [
        (MODEL_TYPE_KEY, PROJECTED),
        (PROJECTED_SYSTEM_KEY, system.epsg() as u16),
        (LINEAR_UNITS_KEY, METRE),
        (VERTICAL_UNITS_KEY, METRE),
    ];
    // GeoTIFF's version and the number of keys. Then each key says that its one value follows in place.
    let mut directory = vec![[1, 1, 0, keys.len() as u16]];
    directory.extend(keys.map(|(key, value)| [key, 0, 1, value]));
    let content: &[u8] = cast_slice(&directory);
    let reserved = [0; 2];
    let record = [
        &reserved[..],
        &padded::<16>("LASF_Projection"),
        bytes_of(&GEO_KEY_DIRECTORY),
        bytes_of(&(content.len() as u16)),
        &padded::<32>("GeoTIFF keys"),
        content,
    ]
    .concat();
    debug_assert_eq!(record.len(), RECORD_HEADER_BYTES + content.len());
    record
}

/// Intensity, class, scan angle and source stay 0.
fn record(axes: &[Axis; 3], position: [f64; 3], colour: [u8; 3]) -> [u8; POINT_BYTES] {
    let mut record = [0; POINT_BYTES];
    record[..12].copy_from_slice(bytes_of(&[0, 1, 2].map(|axis| axes[axis].steps(position[axis]))));
    record[14] = ONLY_RETURN;
    record[20..].copy_from_slice(bytes_of(&colour.map(|level| 257 * u16::from(level))));
    record
}
