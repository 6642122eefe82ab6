//! Ends a video: the final poses, and only then the final depth maps.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use samesight_base::{Error, Result};
use samesight_geometry::Reconstruction;
use samesight_sfm::video::{Finished, Located, TrackWarning, Unlocated};

use super::keyframe::{DepthMaker, Keyframe, is_covered};
use super::pipeline::Dtam;
use crate::tracker::{Lost, Tracked, outcome};

const SOURCES: usize = 8;

/// All that a video gave. The world is the first keyframe's camera, and the unit of length is the median distance of its points.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DtamResult {
    /// The frames' camera, their poses and the sparse points. Frame `n` is the view `n + 1`, which is registered if the
    /// frame has a pose. The [`pose_keyframes`](Self::pose_keyframes) have keypoints.
    pub model: Reconstruction,
    /// The same for each map that never met the first, in a world of its own and with only its own frames.
    pub other_models: Vec<Reconstruction>,
    /// For each frame, how it was tracked or why it was lost.
    pub poses: Vec<Result<Tracked, Lost>>,
    /// Those with a depth map, in the order of their frames. Their camera is a pinhole: see
    /// [`working_camera`](crate::working_camera).
    pub keyframes: Vec<Keyframe>,
    /// The frames that were adjusted with the points, ascending.
    pub pose_keyframes: Vec<usize>,
    /// The two frames of each loop that was closed, and of each merger of two maps.
    pub loops: Vec<[usize; 2]>,
    /// Whether the camera hardly left its place, so that all depths come from little parallax.
    pub had_weak_start: bool,
    /// What makes the path less certain than it looks.
    pub warnings: Vec<TrackWarning>,
}

/// How far [`Dtam::finish_until`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FinishProgress {
    /// The keyframes are being adjusted and audited.
    Adjusting {
        /// The work done.
        done: usize,
        /// The work in all.
        total: usize,
    },
    /// The depth maps are being made.
    Depth {
        /// The maps done.
        done: usize,
        /// The maps in all.
        total: usize,
    },
}

impl Dtam {
    /// Ends the video. It adjusts and audits all keyframes, finds every frame's pose again, and makes the depth maps.
    pub fn finish(self) -> Result<DtamResult> {
        self.finish_until(&AtomicBool::new(false), |_| {})
    }

    /// The same, but once `stop` is set it returns [`Error::Stopped`] after the step under way.
    pub fn finish_until(
        mut self,
        stop: &AtomicBool,
        mut on_progress: impl FnMut(FinishProgress),
    ) -> Result<DtamResult> {
        self.skip_live_maps();
        let Self { device, options, tracker, mut images, .. } = self;
        let finished: Finished = tracker.finish(stop, |step| {
            on_progress(FinishProgress::Adjusting { done: step.done, total: step.total })
        })?;
        let map = &finished.map;
        let mut chosen = Vec::new();
        for keyframe in finished.keyframes_of(0).filter(|_| !options.poses_only) {
            if !is_covered(map, &images.pinhole(map.camera(0))?, keyframe, &chosen, options.min_coverage) {
                chosen.push(keyframe);
            }
        }
        let mut maker = DepthMaker {
            device: &device,
            images: &mut images,
            options: &options,
            sources: SOURCES,
            may_widen: true,
        };
        let mut keyframes = Vec::new();
        for (done, &keyframe) in chosen.iter().enumerate() {
            on_progress(FinishProgress::Depth { done, total: chosen.len() });
            if stop.load(Relaxed) {
                return Err(Error::Stopped);
            }
            keyframes.extend(maker.make(map, keyframe)?);
        }

        let in_first_world = |frame: &Result<Located, Unlocated>| match outcome(*frame)? {
            tracked @ Tracked { map: 0, .. } => Ok(tracked),
            Tracked { map, .. } => Err(Lost::OtherMap { map }),
        };
        let mut other_models = finished.models()?;
        Ok(DtamResult {
            model: other_models.remove(0),
            other_models,
            poses: finished.frames.iter().map(in_first_world).collect(),
            keyframes,
            pose_keyframes: finished.keyframes_of(0).map(|keyframe| map.frame_of(keyframe)).collect(),
            had_weak_start: finished.has_little_parallax(),
            loops: finished.loops,
            warnings: finished.warnings,
        })
    }
}
