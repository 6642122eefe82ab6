//! First intrinsics, from the pairs alone.

mod cameras;
mod distortion;
mod epipolar;
mod focal_length;
pub mod lens_fit;
mod panorama;

use std::collections::BTreeMap;

use samesight_geometry::lens::Lens;
use samesight_geometry::{Camera, CameraModel};

use crate::group::Group;
use crate::input::Input;
use cameras::DOUBTFUL_RATIO;
pub use cameras::{Calibration, CameraEstimate, corner_projection, differ_by, with_focal_length};
use focal_length::FocalEstimator;
use lens_fit::fit_camera;
pub use panorama::{Motion, classify_motion};

/// What the strongest pairs say of a group's cameras, as calibrations to start from.
pub struct Calibrator<'a> {
    input: &'a Input<'a>,
    /// The cameras with an unknown distortion are division cameras here. That model straightens lines whatever the focal
    /// length, so the two can be sought in turn.
    straightened: Calibration,
    estimator: FocalEstimator,
    /// One for each camera, or none if the cameras are fixed.
    focal_lengths: Vec<f64>,
}

impl<'a> Calibrator<'a> {
    pub fn new(group: &Group<'a>) -> Self {
        let given = Calibration::given(group);
        let input = group.input;
        if input.options.fixed_intrinsics {
            let straightened = Calibration::known(group);
            return Self {
                input,
                straightened,
                estimator: FocalEstimator::default(),
                focal_lengths: Vec::new(),
            };
        }
        let mut straightened = given.clone();
        // Cameras that start out equal are likely one lens, and a camera of one view has no pair of its own.
        let mut equal: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (index, estimate) in
            given.cameras.iter().enumerate().filter(|(_, estimate)| is_blank(&estimate.camera))
        {
            let camera = &estimate.camera;
            let parameters: Vec<u64> = camera.parameters().iter().map(|value| value.to_bits()).collect();
            equal.entry((camera.width(), camera.height(), parameters)).or_default().push(index);
        }
        for members in equal.into_values() {
            let camera = distortion::estimate(group, &given, &members);
            for index in members {
                straightened.cameras[index].camera = camera.clone();
            }
        }
        let estimator = FocalEstimator::new(group, &straightened);
        let mut focal_lengths = estimator.focal_lengths(&straightened);
        estimator.confirm(&straightened, &mut focal_lengths, group.pixel_scale);
        Self { input, straightened, estimator, focal_lengths }
    }

    /// With the pairs' focal lengths in place of the guessed ones, and of the given ones that they contradict.
    pub fn likeliest(&self) -> Calibration {
        self.finished(self.straightened.clone(), &self.focal_lengths, DOUBTFUL_RATIO)
    }

    /// With every given focal length as it is.
    pub fn trusting(&self) -> Calibration {
        self.finished(self.straightened.clone(), &self.focal_lengths, f64::INFINITY)
    }

    /// With a focal length for every view, for a zoom or for several cameras of one size. There is none if no camera is
    /// shared, or all must stay so.
    pub fn per_view(&self) -> Option<Calibration> {
        let unshared = self.straightened.unshared();
        let may_split =
            !self.input.options.keep_cameras && self.straightened.cameras.len() < unshared.cameras.len();
        let focal_lengths = may_split.then(|| self.estimator.focal_lengths(&unshared))?;
        Some(self.finished(unshared, &focal_lengths, DOUBTFUL_RATIO))
    }

    /// A given focal length stays if it is within the factor `tolerance` of the pairs'.
    fn finished(&self, mut calibration: Calibration, focal_lengths: &[f64], tolerance: f64) -> Calibration {
        for (estimate, &focal) in calibration.cameras.iter_mut().zip(focal_lengths) {
            let given = estimate.start.focal_length();
            let keeps_given = estimate.start.is_calibrated() && !differ_by(tolerance, focal, given);
            let camera =
                in_given_model(estimate, (!keeps_given).then_some(focal), self.input.may_change_lens_model);
            *estimate = CameraEstimate::new(camera, estimate.given);
        }
        calibration
    }
}

/// Whether nothing is known of a camera's distortion, and its model can have some.
fn is_blank(camera: &Camera) -> bool {
    let model = camera.model();
    let plain = Camera::centred(model, camera.width(), camera.height(), None);
    let is_perspective = Lens::new(&plain).is_pinhole();
    if is_perspective {
        !model.distortion_indices().is_empty()
            && camera.parameters()[model.distortion_indices()]
                == plain.parameters()[model.distortion_indices()]
    } else {
        // A fisheye's focal length is what bends its lines.
        !camera.is_calibrated() && !model.focal_indices().is_empty()
    }
}

/// The straightened camera of `estimate` in the model of its start, with a new focal length if there is one.
fn in_given_model(estimate: &CameraEstimate, focal: Option<f64>, may_change_model: bool) -> Camera {
    let CameraEstimate { camera, start, .. } = estimate;
    let start =
        focal.map_or_else(|| start.clone(), |focal| with_focal_length(start, focal).into_uncalibrated());
    if camera.model() != CameraModel::SimpleDivision || !is_blank(&estimate.start) {
        return start;
    }
    let target = distortion::with_focal_length(camera, start.focal_length());
    fit_camera(&target, &start, may_change_model)
}
