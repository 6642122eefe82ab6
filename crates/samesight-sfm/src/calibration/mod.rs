//! First intrinsics, from the pairs alone.

mod distortion;
mod epipolar;
mod focal_length;
mod panorama;

use std::collections::BTreeMap;

use samesight_geometry::{Camera, CameraModel};

use crate::input::Group;
use crate::intrinsics::fit_camera;
use crate::{Intrinsic, MapOptions};
use focal_length::FocalVote;
pub use panorama::{Motion, classify_motion};

/// A given focal length is doubted if the pairs prefer one that differs by more than this factor.
const DOUBTFUL_RATIO: f64 = 1.2;

/// A camera while it is being estimated.
#[derive(Clone, Debug, PartialEq)]
pub struct CameraEstimate {
    pub camera: Camera,
    /// What is assumed where the data say little. It is calibrated if its focal length is given and not in doubt.
    pub start: Camera,
    /// An index into the given cameras: the one that it is, or was split from.
    pub given: usize,
    /// What the last adjustments may change.
    pub free: Vec<Intrinsic>,
}

impl CameraEstimate {
    pub fn new(camera: Camera, given: usize) -> Self {
        Self { start: camera.clone(), camera, given, free: Vec::new() }
    }
}

/// The cameras of a group, and which view has which.
#[derive(Clone, Debug, PartialEq)]
pub struct Calibration {
    pub cameras: Vec<CameraEstimate>,
    pub of_view: Vec<usize>,
    /// Whether views that were to share a camera have proved to need many.
    pub is_zoom: bool,
}

impl Calibration {
    pub fn given(group: &Group) -> Self {
        let mut used: Vec<usize> = group.views.iter().map(|view| view.camera).collect();
        used.sort_unstable();
        used.dedup();
        Self {
            cameras: used
                .iter()
                .map(|&given| CameraEstimate::new(group.given[given].camera.clone(), given))
                .collect(),
            of_view: group
                .views
                .iter()
                .map(|view| used.partition_point(|&other| other < view.camera))
                .collect(),
            is_zoom: false,
        }
    }

    #[inline]
    pub fn camera_of(&self, view: usize) -> &Camera {
        &self.cameras[self.of_view[view]].camera
    }

    /// With a camera for every view.
    pub fn unshared(&self) -> Self {
        Self {
            cameras: self.of_view.iter().map(|&camera| self.cameras[camera].clone()).collect(),
            of_view: (0..self.of_view.len()).collect(),
            is_zoom: self.is_zoom,
        }
    }

    /// With every guessed focal length multiplied by `factor`.
    pub fn with_other_guess(&self, factor: f64) -> Self {
        let mut changed = self.clone();
        for estimate in changed.cameras.iter_mut().filter(|estimate| !estimate.start.is_calibrated()) {
            let camera = with_focal_length(&estimate.camera, factor * estimate.camera.focal_length());
            *estimate = CameraEstimate::new(camera, estimate.given);
        }
        changed
    }
}

/// What the strongest pairs say of a group's cameras, as calibrations to start from.
pub struct Calibrator<'a> {
    options: &'a MapOptions,
    /// The cameras with an unknown distortion are division cameras here. That model straightens lines whatever the focal
    /// length, so the two can be sought in turn.
    straightened: Calibration,
    vote: FocalVote,
    focal_lengths: Vec<f64>,
}

impl<'a> Calibrator<'a> {
    pub fn new(group: &Group, options: &'a MapOptions) -> Self {
        let given = Calibration::given(group);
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
        let vote = FocalVote::new(group, &straightened);
        let mut focal_lengths = vote.focal_lengths(&straightened);
        vote.confirm(&straightened, &mut focal_lengths, group.pixel_scale);
        Self { options, straightened, vote, focal_lengths }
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
            !self.options.keep_cameras && self.straightened.cameras.len() < unshared.cameras.len();
        let focal_lengths = may_split.then(|| self.vote.focal_lengths(&unshared))?;
        Some(self.finished(unshared, &focal_lengths, DOUBTFUL_RATIO))
    }

    /// A given focal length stays if it is within the factor `tolerance` of the pairs'.
    fn finished(&self, mut calibration: Calibration, focal_lengths: &[f64], tolerance: f64) -> Calibration {
        for (estimate, &focal) in calibration.cameras.iter_mut().zip(focal_lengths) {
            let given = estimate.start.focal_length();
            let keeps_given =
                estimate.start.is_calibrated() && focal.max(given) <= tolerance * focal.min(given);
            let camera = in_given_model(estimate, (!keeps_given).then_some(focal), self.options);
            *estimate = CameraEstimate::new(camera, estimate.given);
        }
        calibration
    }
}

/// Whether nothing is known of a camera's distortion, and its model can have some.
fn is_blank(camera: &Camera) -> bool {
    let model = camera.model();
    let plain = Camera::centred(model, camera.width(), camera.height(), None);
    let is_perspective = samesight_geometry::lens::Lens::new(&plain).is_pinhole();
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
fn in_given_model(estimate: &CameraEstimate, focal: Option<f64>, options: &MapOptions) -> Camera {
    let CameraEstimate { camera, start, .. } = estimate;
    let start =
        focal.map_or_else(|| start.clone(), |focal| with_focal_length(start, focal).into_uncalibrated());
    if camera.model() != CameraModel::SimpleDivision || !is_blank(&estimate.start) {
        return start;
    }
    let target = distortion::with_focal_length(camera, start.focal_length());
    fit_camera(&target, &start, options)
}

/// The same camera with its focal lengths scaled to a mean of `focal`.
pub fn with_focal_length(camera: &Camera, focal: f64) -> Camera {
    let mut parameters = camera.parameters().to_vec();
    for value in &mut parameters[camera.model().focal_indices()] {
        *value *= focal / camera.focal_length();
    }
    camera.with_parameters(&parameters).unwrap_or_else(|_| camera.clone())
}
