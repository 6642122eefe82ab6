//! A frame's pose and fit, or why it has none.

use samesight_geometry::Pose;
use samesight_sfm::video::{Fit, Located, Placement, Unlocated};

/// A frame's pose, and how well the keyframe fits it there.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tracked {
    /// The pose.
    pub camera_from_world: Pose,
    /// The fraction of the keyframe's points that the frame sees.
    pub overlap: f64,
    /// Of the two images' grey: at the inliers, or without any at all pixels in view.
    pub correlation: f64,
    /// In pixels: the inliers' mean residual, or without any the shift that would cause the differences in grey.
    pub misfit: f64,
    /// The frame's contrast over the keyframe's.
    pub gain: f64,
    /// The features that support the pose. There are none if dense alignment has found it. In a finished result, a frame
    /// that is no keyframe has only those that were kept of it, about 150.
    pub inliers: usize,
    /// The map whose world the pose is in. After being lost, [`Dtam::push`](crate::Dtam::push) may start another map, which
    /// goes on from the last pose until it is merged. In a finished result it is always 0.
    pub map: usize,
}

/// Why a frame has no pose.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Lost {
    /// Too little of the keyframe is in view.
    #[error("it sees only {:.0}% of the keyframe", 100.0 * overlap)]
    OutOfView {
        /// As in [`Tracked`].
        overlap: f64,
    },
    /// At the best pose found, the frame shows something else, or nothing.
    #[error(
        "it does not look like the keyframe: their correlation is {correlation:.2}, and their misfit {misfit:.1} pixels"
    )]
    Unlike {
        /// As in [`Tracked`].
        correlation: f64,
        /// As in [`Tracked`].
        misfit: f64,
    },
    /// There is no keyframe yet.
    #[error("there is no map yet: the camera must move sideways, past a scene with texture")]
    NoMap,
    /// It is too dark, plain or blurred, even for dense alignment.
    #[error("it is too dark, plain or blurred")]
    Featureless,
    /// Too few of its features show points of a map.
    #[error("too few of its features show points of the map")]
    Unmatched,
    /// A pose was found, but its edges do not bear it out, or it did not pass a video's final audit.
    #[error("the points that it shows do not determine its pose")]
    Unsupported,
    /// It has a pose, but only in a map that never met the first.
    #[error("it is in map {map}, which has too little in common with the first to share its world")]
    OtherMap {
        /// From 1, in the order of [`other_models`](crate::DtamResult::other_models).
        map: usize,
    },
}

/// What the sparse tracker has found, in the same terms.
pub fn outcome(frame: Result<Located, Unlocated>) -> Result<Tracked, Lost> {
    let Located { placement: Placement { map, camera_from_world }, fit } =
        frame.map_err(|reason| match reason {
            Unlocated::NoMap => Lost::NoMap,
            Unlocated::Featureless => Lost::Featureless,
            Unlocated::Unmatched => Lost::Unmatched,
            Unlocated::Unsupported => Lost::Unsupported,
        })?;
    let Fit { inliers, overlap, correlation, misfit, gain } = fit;
    Ok(Tracked { camera_from_world, overlap, correlation, misfit, gain, inliers, map })
}
