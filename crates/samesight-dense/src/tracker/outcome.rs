//! A frame's pose and fit, or why it has none.

use samesight_geometry::Pose;

/// A frame's pose, and how well the keyframe fits it there.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tracked {
    /// The pose.
    pub camera_from_world: Pose,
    /// The fraction of the keyframe's points that the frame sees.
    pub overlap: f64,
    /// Of the two images' grey there, outliers included.
    pub correlation: f64,
    /// The differences in grey, as the shift in pixels that would cause them.
    pub misfit: f64,
    /// The frame's contrast over the keyframe's.
    pub gain: f64,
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
}
