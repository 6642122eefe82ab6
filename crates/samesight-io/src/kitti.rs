//! The times and cameras of KITTI's odometry benchmark and of its raw recordings.

use std::path::Path;

use chrono::NaiveDateTime;
use samesight_geometry::{Camera, CameraModel};

use crate::{Error, Result, Timestamp, table};

const MAX_CALIBRATION_SIZE: u64 = 1 << 20;

/// Reads the odometry's `times.txt`, which has the seconds of each frame.
pub fn read_times(path: impl AsRef<Path>) -> Result<Vec<Timestamp>> {
    table::read(path.as_ref(), |row| row.text.replacen(',', ".", 1).parse())
}

/// Reads a recording's `timestamps.txt`, which has the date and time of each frame. They count from 1970 as if in UTC.
pub fn read_dates(path: impl AsRef<Path>) -> Result<Vec<Timestamp>> {
    let mut dates = Vec::new();
    table::each_row(path.as_ref(), table::MAX_FILE_SIZE, usize::MAX, |row| {
        let text = table::without_comment(row.text).trim_matches(table::is_separator_or_quote);
        let is_header = dates.is_empty() && !text.starts_with(|first: char| first.is_ascii_digit());
        if is_header || table::is_comment(text) {
            return Ok(());
        }
        let date = NaiveDateTime::parse_from_str(&text.replace('T', " "), "%Y-%m-%d %H:%M:%S%.f").ok();
        let nanoseconds = date.and_then(|date| date.and_utc().timestamp_nanos_opt());
        let nanoseconds = nanoseconds
            .ok_or_else(|| format!("`{text:.40}` is not a time like 2011-09-26 13:02:25.964389445"))?;
        dates.push(Timestamp::from_nanoseconds(nanoseconds));
        Ok(())
    })?;
    Ok(dates)
}

/// Reads one of the four cameras of the odometry's `calib.txt`. The file gives no image size, so that is 0 by 0.
pub fn read_odometry_camera(path: impl AsRef<Path>, camera: usize) -> Result<Camera> {
    let path = path.as_ref();
    let projection = read_entry(path, &format!("P{camera}"))?;
    rectified_camera(projection, [0, 0]).map_err(|cause| Error::unreadable(path, cause))
}

/// Reads one of the four cameras of `calib_cam_to_cam.txt`: the rectified one, unless `image_size` is the sensor's.
pub fn read_raw_camera(path: impl AsRef<Path>, camera: usize, image_size: [usize; 2]) -> Result<Camera> {
    let path = path.as_ref();
    let key = |name: &str| format!("{name}_{camera:02}");
    let size = |name| read_entry::<2>(path, &key(name)).map(|sides| sides.map(|side| side as usize));
    let rectified_size = size("S_rect")?;
    let camera = if image_size != rectified_size && image_size == size("S")? {
        let [fx, _, cx, _, fy, cy, _, _, _] = read_entry(path, &key("K"))?;
        let [k1, k2, p1, p2, k3] = read_entry(path, &key("D"))?;
        let parameters = [fx, fy, cx, cy, k1, k2, p1, p2, k3, 0.0, 0.0, 0.0];
        Camera::new(CameraModel::FullOpenCv, image_size[0], image_size[1], &parameters)
    } else {
        rectified_camera(read_entry(path, &key("P_rect"))?, rectified_size)
    };
    camera.map_err(|cause| Error::unreadable(path, cause))
}

/// The last column of the 3x4 `projection` only places the camera in the rig.
fn rectified_camera(projection: [f64; 12], [width, height]: [usize; 2]) -> samesight_base::Result<Camera> {
    let [fx, _, cx, _, _, fy, cy, ..] = projection;
    Camera::new(CameraModel::Pinhole, width, height, &[fx, fy, cx, cy])
}

/// The numbers of the line `key: ...`.
fn read_entry<const N: usize>(path: &Path, key: &str) -> Result<[f64; N]> {
    let mut found = None;
    table::each_record(path, MAX_CALIBRATION_SIZE, |row| {
        let is_meant = |name: &str| name.trim_matches(table::is_separator_or_quote).eq_ignore_ascii_case(key);
        if row.text.split_once(':').is_some_and(|(name, _)| is_meant(name)) {
            let fields = format!("`{key}:` and {N} numbers");
            let (numbers, before) = row.last_numbers(&fields)?;
            if !before.ends_with(':') {
                return Err(format!("it has more fields than {fields}"));
            }
            if found.replace(numbers).is_some_and(|earlier| earlier != numbers) {
                return Err(format!("an earlier line has other numbers for {key}"));
            }
        }
        Ok(())
    })?;
    found.ok_or_else(|| Error::unreadable(path, format_args!("it has no line `{key}: ...`")))
}
