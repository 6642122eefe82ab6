//! Cameras, poses and two-view geometry.

use std::collections::BTreeMap;
use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;
use std::sync::Mutex;

use samesight::geometry::{Camera, CameraModel, Correspondence, PairKind, Pose, RansacOptions, verify};
use samesight_ffi::{Failure, Result, camera_from_model_name, lock, unknown_camera};

use crate::mirror::mirror;
use crate::pointers::{array, required, text, write_inliers};
use crate::status::{SamesightStatus, c_text, guarded};

#[repr(C)]
pub struct SamesightCamera {
    /// One of COLMAP's 18 models, such as "PINHOLE" or "OPENCV_FISHEYE".
    pub model: *const c_char,
    pub width: usize,
    pub height: usize,
    /// In COLMAP's order, but with the first pixel's centre at (0, 0).
    pub parameters: [f64; 16],
    pub parameter_count: usize,
    /// False if the focal length is a guess.
    pub is_calibrated: bool,
}

/// A calibrated camera without distortion.
#[unsafe(no_mangle)]
pub extern "C" fn samesight_pinhole(
    width: usize,
    height: usize,
    fx: f64,
    fy: f64,
    cx: f64,
    cy: f64,
) -> SamesightCamera {
    let mut parameters = [0.0; 16];
    parameters[..4].copy_from_slice(&[fx, fy, cx, cy]);
    SamesightCamera {
        model: c"PINHOLE".as_ptr(),
        width,
        height,
        parameters,
        parameter_count: 4,
        is_calibrated: true,
    }
}

/// A guess at a camera of which only the size is known, for samesight_dtam_new to refine.
#[unsafe(no_mangle)]
pub extern "C" fn samesight_unknown_camera(width: usize, height: usize) -> SamesightCamera {
    (&unknown_camera([width, height])).into()
}

/// A string that lasts as long as the library, so that a copy of a result's camera may outlive the result.
fn model_name(model: CameraModel) -> *const c_char {
    static NAMES: Mutex<BTreeMap<&str, CString>> = Mutex::new(BTreeMap::new());
    lock(&NAMES).entry(model.name()).or_insert_with(|| c_text(model.name())).as_ptr()
}

impl From<&Camera> for SamesightCamera {
    fn from(camera: &Camera) -> Self {
        let mut converted = Self {
            model: model_name(camera.model()),
            width: camera.width(),
            height: camera.height(),
            parameters: [0.0; 16],
            parameter_count: camera.parameters().len(),
            is_calibrated: false,
        };
        converted.set(camera);
        converted
    }
}

impl SamesightCamera {
    /// # Safety
    /// Its model is null or a string.
    pub unsafe fn get(&self) -> Result<Camera> {
        // SAFETY: the caller vouches for the string.
        let model = unsafe { text("the camera's model", self.model) }?;
        let parameters = self.parameters.get(..self.parameter_count);
        let parameters = parameters.ok_or_else(|| Failure::invalid("parameter_count is more than 16"))?;
        camera_from_model_name(model, [self.width, self.height], parameters, self.is_calibrated)
    }

    /// Takes the parameters of a camera that came from this one.
    pub fn set(&mut self, camera: &Camera) {
        self.parameters[..camera.parameters().len()].copy_from_slice(camera.parameters());
        self.is_calibrated = camera.is_calibrated();
    }
}

/// # Safety
/// Its model is null or a string.
pub unsafe fn read_camera(name: &str, camera: Option<&SamesightCamera>) -> Result<Camera> {
    let camera = required(name, camera)?;
    // SAFETY: the caller vouches for the string.
    unsafe { camera.get() }.map_err(|failure| failure.in_argument(name))
}

/// A rotation and then a translation, as the top three rows of their matrix. Its name tells its direction.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct SamesightPose {
    pub rows: [[f64; 4]; 3],
}

impl SamesightPose {
    pub fn get(&self) -> Result<Pose> {
        Ok(Pose::from_rows(self.rows)?)
    }
}

impl From<Pose> for SamesightPose {
    fn from(pose: Pose) -> Self {
        Self { rows: pose.rows() }
    }
}

/// One point's pixels in two views.
#[repr(C)]
pub struct SamesightCorrespondence {
    pub first: [f64; 2],
    pub second: [f64; 2],
}

/// # Safety
/// Unless `first` is null, it leads to `count` correspondences.
pub unsafe fn read_correspondences(
    first: *const SamesightCorrespondence,
    count: usize,
) -> Result<Vec<Correspondence>> {
    // SAFETY: the caller vouches for the count.
    let pairs = unsafe { array("correspondences", first, count) }?;
    Ok(pairs.iter().map(|pair| Correspondence { first: pair.first, second: pair.second }).collect())
}

#[repr(C)]
pub struct SamesightRansacOptions {
    /// An inlier's largest error in pixels (4).
    pub max_error: f64,
    /// The search ends at this probability of having drawn a sample of inliers (0.999).
    pub confidence: f64,
    /// The minimum number of samples for each model (30).
    pub min_trials: usize,
    /// The maximum (10,000).
    pub max_trials: usize,
    /// The weakest model that the search is sized for (0.25).
    pub min_inlier_ratio: f64,
    /// The minimum number of inliers of a model (15).
    pub min_inliers: usize,
    /// Fixes the samples (0).
    pub seed: u64,
    pub reserved: [u64; 8],
}

#[unsafe(no_mangle)]
pub extern "C" fn samesight_ransac_options_default() -> SamesightRansacOptions {
    Default::default()
}

mirror!(SamesightRansacOptions => RansacOptions {
    max_error, confidence, min_trials, max_trials, min_inlier_ratio, min_inliers, seed
});

/// What explains a pair's matches, with COLMAP's numbers.
#[repr(C)]
pub enum SamesightPair {
    /// An essential matrix.
    Calibrated = 2,
    /// A fundamental matrix.
    Uncalibrated = 3,
    /// A homography: the scene is flat, or the camera only turned.
    PlanarOrPanoramic = 6,
    /// A shift along the borders, such as a date stamp.
    Watermark = 7,
}

/// The models are for undistorted points. One that was not found is all zero.
#[repr(C)]
pub struct SamesightTwoViewGeometry {
    pub kind: SamesightPair,
    pub inlier_count: usize,
    /// second' F first = 0, in pixels.
    pub fundamental: [[f64; 3]; 3],
    /// second' E first = 0, in normalised coordinates.
    pub essential: [[f64; 3]; 3],
    /// second ~ H first, in pixels.
    pub homography: [[f64; 3]; 3],
}

/// Fits all three models, which is fastest with the best matches first. `inliers` is null, or has room for
/// `count` indices, and gets those of the inliers in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_verify(
    correspondences: *const SamesightCorrespondence,
    count: usize,
    first_camera: Option<&SamesightCamera>,
    second_camera: Option<&SamesightCamera>,
    options: Option<&SamesightRansacOptions>,
    geometry: Option<&mut MaybeUninit<SamesightTwoViewGeometry>>,
    inliers: *mut MaybeUninit<u32>,
) -> SamesightStatus {
    guarded(|| {
        let slot = required("geometry", geometry)?;
        // SAFETY: the header's rule on pointers.
        let found = unsafe {
            verify(
                &read_correspondences(correspondences, count)?,
                &read_camera("first_camera", first_camera)?,
                &read_camera("second_camera", second_camera)?,
                &SamesightRansacOptions::read(options)?,
            )
        }?;
        let kind = match found.kind {
            PairKind::Calibrated => SamesightPair::Calibrated,
            PairKind::Uncalibrated => SamesightPair::Uncalibrated,
            PairKind::PlanarOrPanoramic => SamesightPair::PlanarOrPanoramic,
            PairKind::Watermark => SamesightPair::Watermark,
            other => return Err(Failure::no_result(format!("{other:?} has no name in C"))),
        };
        slot.write(SamesightTwoViewGeometry {
            kind,
            // SAFETY: as above.
            inlier_count: unsafe { write_inliers(inliers, count, &found.inliers) }?,
            fundamental: found.fundamental.unwrap_or_default(),
            essential: found.essential.unwrap_or_default(),
            homography: found.homography.unwrap_or_default(),
        });
        Ok(())
    })
}
