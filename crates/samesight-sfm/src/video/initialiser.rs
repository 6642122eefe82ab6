//! Starts a map from features: the first frames' poses, once the camera has moved enough.

use std::collections::VecDeque;

use samesight_base::Result;
use samesight_geometry::linear::{quantile, times};
use samesight_geometry::{Camera, Pose};
use samesight_vision::image::Image;

use super::features::{FrameFeatures, FrameMatcher};
use super::hypothesis::{Hypothesis, MatchedFrame};
use super::two_views::{MIN_MATCHES, TwoViews};

/// Older frames are dropped, so that a camera at rest fills no memory.
const MAX_PENDING: usize = 128;
/// In degrees: what a start waits for, and what it accepts when its frames would otherwise be dropped.
const MIN_PARALLAX: f64 = 4.0;
const MIN_WEAK_PARALLAX: f64 = 1.0;
/// Of two hypotheses, the worse must cost this many times the better.
const MIN_COST_RATIO: f64 = 1.2;
/// The frames that are adjusted with the first.
const MAX_ADJUSTED: usize = 10;

/// A frame that waits for the map to start.
#[derive(Debug)]
pub struct PendingFrame {
    /// Its number in the video.
    pub number: usize,
    /// Kept, so that the frame can be tracked once there is a map.
    pub image: Image<[u8; 3]>,
    /// From a [`FrameMatcher`].
    pub features: FrameFeatures,
    /// A [`Start`] gives one to the first frame and to some of the others.
    pub camera_from_world: Option<Pose>,
}

/// The start of a map. The world is the first frame's camera, and the median depth of the points is one.
#[derive(Debug)]
pub struct Start {
    /// All that were pending.
    pub frames: Vec<PendingFrame>,
    /// In the world.
    pub points: Vec<[f64; 3]>,
    /// Whether it had to accept little parallax, or a plane that its frames could show in two ways.
    pub is_weak: bool,
}

/// Collects a video's first frames until they determine a map.
#[derive(Debug)]
pub struct Initialiser {
    /// That of all frames.
    pub camera: Camera,
    /// The frames so far, which are all of its state.
    pub pending: VecDeque<PendingFrame>,
}

impl Initialiser {
    /// Takes the next frame. A blank one is ignored, since it says nothing about the others.
    pub fn push(&mut self, matcher: &mut FrameMatcher, next: PendingFrame) -> Result<Option<Start>> {
        if next.features.keypoints().len() < MIN_MATCHES {
            return Ok(None);
        }
        if self.must_drop_first(matcher, &next)? {
            if let Some(mut start) = self.start(matcher, true)? {
                start.frames.push(next);
                return Ok(Some(start));
            }
            while self.must_drop_first(matcher, &next)? {
                self.pending.pop_front();
            }
        }
        self.pending.push_back(next);
        self.start(matcher, false)
    }

    fn must_drop_first(&self, matcher: &mut FrameMatcher, next: &PendingFrame) -> Result<bool> {
        let Some(first) = self.pending.front() else { return Ok(false) };
        Ok(self.pending.len() >= MAX_PENDING
            || matcher.matches(&first.features, &next.features)?.len() < MIN_MATCHES)
    }

    /// A start, if the first and the last frame leave no doubt. One that may be weak is the best of any frames.
    pub fn start(&mut self, matcher: &mut FrameMatcher, is_weak: bool) -> Result<Option<Start>> {
        let Some(best) = self.best_hypothesis(matcher, is_weak)? else { return Ok(None) };
        let points = best.inlier_points();
        let depth = quantile(points.iter().map(|point| point[2]), 0.5);
        let Some(depth) = depth.filter(|_| points.len() >= MIN_MATCHES / 2) else { return Ok(None) };
        let adjusted = best.frames;
        let mut frames: Vec<_> = self.pending.drain(..).collect();
        frames[0].camera_from_world = Some(Pose::IDENTITY);
        for MatchedFrame { index, from_first, .. } in adjusted {
            let translation = times(from_first.translation, 1.0 / depth);
            frames[index].camera_from_world = Some(Pose { translation, ..from_first });
        }
        let points = points.into_iter().map(|point| times(point, 1.0 / depth)).collect();
        Ok(Some(Start { frames, points, is_weak }))
    }

    fn best_hypothesis(&self, matcher: &mut FrameMatcher, is_weak: bool) -> Result<Option<Hypothesis<'_>>> {
        let count = self.pending.len();
        let mut matches_of =
            |index: usize| matcher.matches(&self.pending[0].features, &self.pending[index].features);
        let min_parallax = if is_weak { MIN_WEAK_PARALLAX } else { MIN_PARALLAX };
        // The last frame may have turned away, and have little left in common with the first.
        let candidates = (1..count).rev().step_by(count.div_ceil(6).max(1)).take(if is_weak { 6 } else { 1 });
        let mut latest = None;
        let mut best_score = 0.0;
        for index in candidates {
            if let Some(pair) = TwoViews::new(&self.camera, &matches_of(index)?, min_parallax)
                && pair.score >= best_score
            {
                best_score = pair.score;
                latest =
                    Some(MatchedFrame { index, from_first: pair.second_from_first, matches: pair.inliers });
            }
        }
        let Some(latest) = latest else { return Ok(None) };
        let mut between = Vec::new();
        for index in (1..latest.index).rev().step_by(latest.index.div_ceil(MAX_ADJUSTED)) {
            between.push(MatchedFrame { index, from_first: Pose::IDENTITY, matches: matches_of(index)? });
        }
        let Some(own) = Hypothesis::new(&self.camera, latest, &between) else { return Ok(None) };
        let Some(twin) = own.planar_twin() else { return Ok(Some(own)) };
        // The worst fifth is left out, since a few wrong matches would outweigh the rest.
        let counted = own.observation_count() * 4 / 5;
        let ratio = twin.cost(counted) / own.cost(counted);
        let is_clear = ratio.max(1.0 / ratio) >= MIN_COST_RATIO;
        Ok((is_clear || is_weak).then_some(if ratio < 1.0 { twin } else { own }))
    }
}
