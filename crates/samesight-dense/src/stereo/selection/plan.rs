//! What view selection decides for a view, or why it cannot.

use super::sizing::VolumeSizer;
use crate::depth_map::DepthMap;
use crate::stereo::options::VolumeOptions;

/// A larger fraction of the pixels at a limit of the range gets a warning.
const MAX_AT_LIMIT: f64 = 0.05;
/// In pixels. With less, depth is not good to a twentieth, and PatchMatch does not give it.
pub const MIN_GOOD_PARALLAX: f64 = 6.0;

/// How to estimate one view's depth.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plan {
    /// The views to add to its volume, the most useful first.
    pub neighbours: Vec<usize>,
    /// Its volume.
    pub volume: VolumeOptions,
    /// The pixels by which a typical point moves for its depth, in the neighbour where it moves farthest.
    pub parallax: f64,
    /// What would have stopped the plan, had its range not been given.
    pub doubt: Option<NoPlan>,
    pub(super) has_given_layers: bool,
    /// A range that was given has none, and is never widened.
    pub(super) sizer: Option<VolumeSizer>,
}

impl Plan {
    pub(crate) fn has_given_range(&self) -> bool {
        self.sizer.is_none()
    }

    pub(crate) fn has_given_layers(&self) -> bool {
        self.has_given_layers
    }

    /// Has `make` turn the plan's volume into a map. If the range came from features and depths pile up at a limit, it widens
    /// the plan's range and asks again, at most twice.
    pub fn carry_out<E>(
        &mut self,
        mut make: impl FnMut(&VolumeOptions) -> Result<DepthMap, E>,
    ) -> Result<DepthMap, E> {
        match self.sizer {
            Some(sizer) => sizer.widen_until_it_fits(&mut self.volume, make),
            None => make(&self.volume),
        }
    }

    /// Reasons, in words, to distrust the `map` that the plan led to.
    pub fn doubts(&self, map: &DepthMap) -> Vec<String> {
        self.doubts_of_range(map.at_limits()).into_iter().chain(map.doubt()).collect()
    }

    /// Those that are known once these fractions of the pixels lie at the near and the far limit.
    pub(crate) fn doubts_of_range(&self, at_limits: [f64; 2]) -> Vec<String> {
        let mut reasons = Vec::new();
        // A view with few features may still have its depth.
        if let Some(cause) = self.doubt.filter(|cause| *cause != NoPlan::NoMatches) {
            reasons.push(cause.to_string());
        }
        if self.parallax < MIN_GOOD_PARALLAX {
            reasons.push(format!(
                "it has almost no baseline: its points move {:.1} pixels for their depth",
                self.parallax
            ));
        }
        let limits = [("near", self.volume.range.near()), ("far", self.volume.range.far())];
        for ((side, limit), fraction) in limits.into_iter().zip(at_limits) {
            if fraction > MAX_AT_LIMIT && limit.is_finite() {
                let percent = 100.0 * fraction;
                reasons.push(format!("{percent:.0}% of its depths pile up at the {side} limit of {limit:.3}; give a wider depth range"));
            }
        }
        reasons
    }
}

/// Why a view's depth cannot be estimated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoPlan {
    /// The camera only turned, or the scene is too far.
    #[error("it has no baseline: no other view sees its scene from another place")]
    NoBaseline,
    /// Its features match, but not where the poses say.
    #[error(
        "only {fitting} of its {matches} matches fit the poses; check that these lead from the world to the camera"
    )]
    WrongPoses {
        /// With the views that were tried.
        matches: usize,
        /// Those on their epipolar lines, and in front.
        fitting: usize,
    },
    /// It has too few features in common with the others.
    #[error("it has too few features in common with other views to tell its depth range")]
    NoMatches,
    /// Its own image was not given.
    #[error("its image cannot be read")]
    NoImage,
}
