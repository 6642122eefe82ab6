use std::path::PathBuf;

use samesight::registration::RegistrationOptions;

use crate::sequence::is_distortion;

/// What the views are placed against.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Reference {
    /// Each other.
    #[default]
    None,
    /// Each other, and then as a whole against this earlier visit.
    Visit(PathBuf),
    /// One by one, in this earlier visit.
    Observation(PathBuf),
}

/// How [`register_views`](crate::register_views) works.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RegisterOptions {
    /// Nothing by default.
    pub reference: Reference,
    /// A `cameras.txt` with the earlier visit's poses. By default they come from its own files, or it is registered.
    pub reference_poses: Option<PathBuf>,
    /// A TUM trajectory to start from. By default a `room.xml`'s own poses are used.
    pub odometry: Option<PathBuf>,
    /// `fx fy cx cy`. By default they come from the input.
    pub intrinsics: Option<[f64; 4]>,
    /// OpenCV's 4, 5 or 8 coefficients, or none.
    pub distortion: Vec<f64>,
    /// The steps of a depth image in a metre. By default 5,000 in a TUM sequence, and else 1,000.
    pub depth_scale: Option<f64>,
    /// Depths beyond this many metres are ignored. Default 8.
    pub max_depth: f64,
    /// The cloud has a point for each cube of this side in metres. Default 0.02.
    pub voxel: f64,
    /// The library's own options.
    pub registration: RegistrationOptions,
}

impl Default for RegisterOptions {
    fn default() -> Self {
        Self {
            reference: Reference::None,
            reference_poses: None,
            odometry: None,
            intrinsics: None,
            distortion: Vec::new(),
            depth_scale: None,
            max_depth: 8.0,
            voxel: 0.02,
            registration: RegistrationOptions::default(),
        }
    }
}

impl RegisterOptions {
    /// Refuses an option that is out of range.
    pub fn check(&self) -> samesight::Result<()> {
        let scale = self.depth_scale.unwrap_or(1.0);
        let intrinsics = self.intrinsics.unwrap_or([1.0; 4]);
        let is_finite = |values: &[f64]| values.iter().all(|value| value.is_finite());
        let is_lens = is_distortion(&self.distortion);
        let rules = [
            (
                is_finite(&intrinsics) && intrinsics[0].min(intrinsics[1]) >= 10.0
                    || self.intrinsics.is_none(),
                "intrinsics",
                format!("{intrinsics:?}"),
                "in pixels, with focal lengths of at least 10",
            ),
            (is_lens, "distortion", format!("{:?}", self.distortion), "4, 5 or 8 finite numbers"),
            (
                scale.is_finite() && scale > 0.0,
                "depth_scale",
                scale.to_string(),
                "the positive number of steps in a metre",
            ),
            (
                self.max_depth > 0.25 && self.max_depth <= 100.0,
                "max_depth",
                self.max_depth.to_string(),
                "above 0.25 and at most 100 metres",
            ),
            (
                (0.001..=10.0).contains(&self.voxel),
                "voxel",
                self.voxel.to_string(),
                "from 0.001 to 10 metres",
            ),
        ];
        match rules.into_iter().find(|rule| !rule.0) {
            Some((_, name, value, allowed)) => {
                Err(samesight::Error::InvalidOption { name, value, allowed: allowed.into() })
            }
            None => self.registration.check(),
        }
    }
}
