//! What the job reports. Serialised, it is `report.json`.

use samesight::dense::{Lost, Tracked};
use serde::{Deserialize, Serialize};

/// What [`track_frames`](crate::track_frames) found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TrackResult {
    /// The number of frames that have a pose.
    pub tracked: usize,
    /// The names of the keyframes.
    pub keyframes: Vec<String>,
    /// The number of points in the cloud.
    pub points: usize,
    /// Each frame that could be read.
    pub frames: Vec<TrackedFrame>,
}

/// What became of one frame.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TrackedFrame {
    /// The image's name.
    pub name: String,
    /// Its pose, unless it was lost.
    #[serde(flatten)]
    pub pose: Option<FramePose>,
    /// Why it has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lost: Option<String>,
}

/// A frame's pose, and how well it fits its keyframe.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FramePose {
    /// The rows of `[R | t]`.
    pub world_from_camera: [[f64; 4]; 3],
    /// As [`Tracked::overlap`].
    pub overlap: f64,
    /// As [`Tracked::correlation`].
    pub correlation: f64,
    /// As [`Tracked::misfit`].
    pub misfit: f64,
    /// As [`Tracked::gain`].
    pub gain: f64,
}

impl TrackedFrame {
    pub(super) fn new(name: &str, outcome: &Result<Tracked, Lost>) -> Self {
        let pose =
            outcome.ok().map(|Tracked { camera_from_world, overlap, correlation, misfit, gain, .. }| {
                FramePose {
                    world_from_camera: camera_from_world.inverse().rows(),
                    overlap,
                    correlation,
                    misfit,
                    gain,
                }
            });
        Self { name: name.into(), pose, lost: outcome.err().map(|reason| reason.to_string()) }
    }
}
