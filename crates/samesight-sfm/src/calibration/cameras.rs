//! The cameras of a group while they are being estimated.

use std::collections::BTreeMap;

use samesight_geometry::{Camera, Projection};

use crate::Intrinsic;
use crate::group::Group;

/// A given focal length is doubted if the pairs prefer one that differs by more than this factor.
pub const DOUBTFUL_RATIO: f64 = 1.2;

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
                .map(|&given| CameraEstimate::new(group.input.cameras[given].camera.clone(), given))
                .collect(),
            of_view: group
                .views
                .iter()
                .map(|view| used.partition_point(|&other| other < view.camera))
                .collect(),
            is_zoom: false,
        }
    }

    /// With the cameras that the start has for its views. A new view gets that of a known one that was to share its own.
    pub fn known(group: &Group) -> Self {
        let mut calibration = Self::given(group);
        let input = group.input;
        let mut index_of = BTreeMap::new();
        let mut of_given = BTreeMap::new();
        for (index, view) in group.views.iter().enumerate() {
            let Some(known) = view.known else { continue };
            calibration.of_view[index] =
                *index_of.entry((known.model, known.camera_id)).or_insert_with(|| {
                    let given = input.cameras[view.camera].camera;
                    let is_borne_out = given.model() == known.camera.model()
                        && !differ_by(DOUBTFUL_RATIO, given.focal_length(), known.camera.focal_length());
                    // An earlier estimate is where the adjustment begins, but it is no evidence.
                    let start = match input.holds_poses || input.options.fixed_intrinsics {
                        true => known.camera.clone(),
                        false if is_borne_out => given.clone(),
                        false => known.camera.clone().into_uncalibrated(),
                    };
                    let camera = known.camera.clone();
                    calibration
                        .cameras
                        .push(CameraEstimate { camera, ..CameraEstimate::new(start, view.camera) });
                    calibration.cameras.len() - 1
                });
            of_given.entry(view.camera).or_insert(calibration.of_view[index]);
        }
        for (camera, view) in
            calibration.of_view.iter_mut().zip(&group.views).filter(|(_, view)| view.known.is_none())
        {
            *camera = of_given.get(&view.camera).copied().unwrap_or(*camera);
        }
        calibration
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

/// Whether the longer of two focal lengths exceeds the shorter by more than the factor `ratio`.
pub fn differ_by(ratio: f64, a: f64, b: f64) -> bool {
    a.max(b) > ratio * a.min(b)
}

/// The same camera with its focal lengths scaled to a mean of `focal`.
pub fn with_focal_length(camera: &Camera, focal: f64) -> Camera {
    camera
        .with_parameters(&camera.zoomed_parameters(focal / camera.focal_length()))
        .unwrap_or_else(|_| camera.clone())
}

/// The projection into the image's corner, or as near to it as the lens reaches.
pub fn corner_projection(camera: &Camera) -> Option<Projection> {
    let [_, _, cx, cy] = camera.intrinsics();
    let ray =
        [0.0, 0.1, 0.2, 0.35, 0.5].into_iter().find_map(|inward| camera.ray([inward * cx, inward * cy]))?;
    camera.project_with_jacobians(ray)
}
