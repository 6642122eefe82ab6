//! What is kept of each frame, so that it can be located again once the keyframes have their final poses.

use serde::{Deserialize, Serialize};

use super::features::FrameFeatures;
use super::locate::{MIN_INLIERS, Support, assess};
use super::map::{KeypointId, SparseMap, is_in_view};
use super::outcome::{Fit, Located, Unlocated};
use super::pose_fit::PoseFit;
use super::search::PointMatch;
use crate::group::evenly;

/// The matches that are kept: of a frame's inliers, and of a frame without a pose, of which many will show no point.
const KEPT_INLIERS: usize = 150;
const KEPT_MATCHES: usize = 300;
/// Of those, so many must agree in the end. A frame that had a pose has already passed on more.
const MIN_FINAL_INLIERS: usize = MIN_INLIERS * 2 / 3;

/// A pixel of a frame that shows the same as a keyframe's keypoint.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Match {
    known: KeypointId,
    pixel: [f32; 2],
    grey: u8,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct FrameRecord {
    /// The keyframe that it was nearest to.
    keyframe: Option<usize>,
    matches: Vec<Match>,
    /// How dense alignment fitted, if that found its pose.
    dense_fit: Option<Fit>,
    /// Why it has no pose, should it get none.
    reason: Unlocated,
}

impl FrameRecord {
    pub fn featureless() -> Self {
        Self { keyframe: None, matches: Vec::new(), dense_fit: None, reason: Unlocated::Featureless }
    }

    pub fn located(keyframe: usize, features: &FrameFeatures, inliers: &[PointMatch]) -> Self {
        let matches = evenly(inliers, KEPT_INLIERS)
            .map(|found| Match::new(found.known, features, found.keypoint))
            .collect();
        Self { keyframe: Some(keyframe), matches, dense_fit: None, reason: Unlocated::Unsupported }
    }

    /// With its `matches` with a keyframe, the best first.
    pub fn unlocated(keyframe: Option<usize>, features: &FrameFeatures, matches: &[[u32; 2]]) -> Self {
        let keep =
            |&[known, own]: &[u32; 2]| Some(Match::new(KeypointId::new(keyframe?, known), features, own));
        let matches = matches.iter().take(KEPT_MATCHES).filter_map(keep).collect();
        Self { keyframe, matches, dense_fit: None, reason: Unlocated::Unmatched }
    }

    /// It has no matches, so it keeps where its pose puts the keyframe's points. It then follows their scale too.
    pub fn aligned(map: &SparseMap, keyframe: usize, Located { placement, fit }: Located) -> Self {
        let lens = map.lens(placement);
        let project = |(known, point): (KeypointId, usize)| {
            let position =
                Some(map.points[point].position).filter(|&at| is_in_view(&lens, &map.given_camera, at))?;
            Some(Match { known, pixel: lens.project(position)?.map(|at| at as f32), grey: 0 })
        };
        let projected: Vec<Match> = map.observations(keyframe).filter_map(project).collect();
        let matches = evenly(&projected, KEPT_INLIERS).copied().collect();
        Self { keyframe: Some(keyframe), matches, dense_fit: Some(fit), reason: Unlocated::Unsupported }
    }

    pub fn reason(&self) -> Unlocated {
        self.reason
    }

    /// Its pose among the points as they are now, in the map that has the most of its matches.
    pub fn locate(&self, map: &SparseMap) -> Option<Located> {
        let with_point = |found: &Match| {
            let placement = map.placement(found.known.keyframe as usize)?;
            Some((placement.map, *found, map.point_of(found.known)?))
        };
        let mut shown: Vec<(usize, Match, usize)> = self.matches.iter().filter_map(with_point).collect();
        shown.sort_by_key(|&(index, ..)| index);
        let shown = shown.chunk_by(|a, b| a.0 == b.0).max_by_key(|own| own.len())?;
        let (index, first, _) = shown[0];

        let min_inliers = if self.reason == Unlocated::Unmatched { MIN_INLIERS } else { MIN_FINAL_INLIERS };
        let fit = PoseFit::new(
            map,
            index,
            shown.iter().map(|&(_, found, point)| (found.pixel.map(f64::from), point)),
        );
        let (placement, errors) = fit.refine(fit.search(min_inliers)?, min_inliers)?;
        let supports = shown.iter().zip(errors).filter_map(|(&(_, Match { known, grey, .. }, _), error)| {
            Some(Support { known, grey, error: error? })
        });
        let is_in_map = |&keyframe: &usize| map.placement(keyframe).is_some_and(|own| own.map == index);
        let keyframe = self.keyframe.filter(is_in_map).unwrap_or(first.known.keyframe as usize);
        Some(Located {
            placement,
            fit: self.dense_fit.unwrap_or_else(|| assess(map, keyframe, placement, supports)),
        })
    }
}

impl Match {
    fn new(known: KeypointId, features: &FrameFeatures, keypoint: u32) -> Self {
        Self { known, pixel: features.pixels[keypoint as usize], grey: features.greys[keypoint as usize] }
    }
}
