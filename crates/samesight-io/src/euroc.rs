//! The EuRoC MAV dataset's lists of frames and its cameras, and Kalibr's cameras, which TUM-VI has in the same layout.

use std::path::Path;

use samesight_geometry::{Camera, CameraModel};
use yaml_rust2::Yaml;

use crate::photo::is_photo_name;
use crate::{Error, Result, Timestamp, table, yaml};

/// Reads a camera's `data.csv`: times in nanoseconds and the names of files, in the order of time.
pub fn read_listing(path: impl AsRef<Path>) -> Result<Vec<(Timestamp, String)>> {
    let path = path.as_ref();
    let mut listing = table::read(path, |row| {
        if let [time, name, ..] = row.fields(false)[..]
            && let Ok(nanoseconds) = time.parse::<i64>()
            && is_photo_name(name)
        {
            return Ok((Timestamp::from_nanoseconds(nanoseconds), name.replace('\\', "/")));
        }
        Err(format!(
            "`{:.60}` is not a time in whole nanoseconds and an image's name; a spreadsheet may have changed it",
            row.text
        ))
    })?;
    if listing.is_empty() {
        return Err(Error::unreadable(path, "it lists no frame"));
    }
    listing.sort();
    listing.dedup();
    Ok(listing)
}

/// Reads a camera's `sensor.yaml`.
pub fn read_sensor(path: impl AsRef<Path>) -> Result<Camera> {
    let path = path.as_ref();
    camera(&yaml::read(path)?, "distortion_coefficients").map_err(|cause| Error::unreadable(path, cause))
}

/// Reads one camera, such as `cam0`, of Kalibr's `camchain.yaml`.
pub fn read_camchain(path: impl AsRef<Path>, name: &str) -> Result<Camera> {
    let path = path.as_ref();
    let calibration = &yaml::read(path)?[name];
    if calibration.is_badvalue() {
        return Err(Error::unreadable(path, format_args!("it has no camera {name}")));
    }
    camera(calibration, "distortion_coeffs").map_err(|cause| Error::unreadable(path, cause))
}

fn camera(calibration: &Yaml, coefficients_key: &str) -> Result<Camera, String> {
    let projection = yaml::word(calibration, "camera_model")?;
    let mut intrinsics = yaml::numbers(calibration, "intrinsics")?;
    let distortion = yaml::word(calibration, "distortion_model")?;
    let coefficients = yaml::numbers(calibration, coefficients_key)?;
    let model = match (&*projection, intrinsics.len(), &*distortion, coefficients.len()) {
        ("pinhole", 4, "none", _) => CameraModel::Pinhole,
        ("pinhole", 4, "radial-tangential" | "radtan" | "plumb_bob", 4) => CameraModel::OpenCv,
        ("pinhole", 4, "radial-tangential" | "radtan" | "plumb_bob", 5 | 8) => CameraModel::FullOpenCv,
        ("pinhole", 4, "equidistant" | "equi", 4) => CameraModel::OpenCvFisheye,
        ("pinhole", 4, "fov", 1) => CameraModel::Fov,
        ("eucm", 6, "none", _) => {
            // Kalibr has alpha and beta first.
            intrinsics.rotate_left(2);
            CameraModel::Eucm
        }
        (_, intrinsics, _, coefficients) => {
            return Err(format!(
                "its camera is `{projection:.40}` with {intrinsics} intrinsics, and its distortion `{distortion:.40}` \
                 with {coefficients} coefficients. Supported are pinhole (4) with radial-tangential (4, 5 or 8), \
                 equidistant (4), fov (1) or none, and eucm (6) with none"
            ));
        }
    };
    let [width @ (1.0..), height @ (1.0..)] = yaml::numbers(calibration, "resolution")?[..] else {
        return Err("its resolution is not a width and a height".into());
    };
    let mut parameters = [intrinsics, coefficients].concat();
    parameters.resize(model.parameter_count(), 0.0);
    Camera::new(model, width as usize, height as usize, &parameters).map_err(|cause| cause.to_string())
}
