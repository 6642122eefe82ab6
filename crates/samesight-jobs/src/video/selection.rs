//! Which frames of a video are kept.
//!
//! Each frame is matched with the last one that was kept. Those that have moved far enough from it are candidates, until
//! one has moved too far. The sharpest candidate is then kept. Only a few frames are held at any time.

use std::sync::Arc;

use samesight::Device;
use samesight::geometry::{Camera, CameraModel, Correspondence};
use samesight::matching::{MatchOptions, Matcher};
use samesight::sfm::video::Motion;

use super::sample::Sample;
use crate::error::Result;

/// Raised whenever the same pixels give other frames.
pub(super) const REVISION: u32 = 1;
/// A short clip is filled up to about this many frames.
const MIN_KEPT: usize = 12;

/// Two frames with fewer share nothing, and a frame with fewer features is blank.
const MIN_MATCHES: usize = 20;
/// Stricter than usual, since no geometry checks the matches.
const MAX_RATIO: f64 = 0.7;
/// In longer sides. The lens is not known, so parallax is what a turn cannot explain with any of these.
const FOCAL_LENGTHS: [f64; 8] = [0.4, 0.5, 0.63, 0.8, 1.0, 1.25, 1.6, 2.5];
/// A frame is too far at this many times the parallax or the flow that makes it a candidate.
const WINDOW: f64 = 2.0;
/// In shorter sides. This much flow makes a candidate even without parallax, so that kept frames overlap.
const CANDIDATE_FLOW: f64 = 0.12;
/// In shorter sides. With less flow the camera stands still, and matches are lost only to noise.
const STILL_FLOW: f64 = 0.02;
/// A frame with less than this part of the matches that the first ones had is too far.
const MIN_SHARED: f64 = 0.25;
/// A frame with less than this part of the kept one's sharpness has lost its matches to blur.
const BLURRED: f64 = 0.5;

/// How a frame lies to the last one that was kept.
#[derive(Clone, Copy, PartialEq)]
enum Distance {
    Still,
    Near,
    Candidate,
    Far,
    /// It shares few features.
    Weak,
    Unmatched,
}

pub(super) struct Selector<F> {
    matcher: Matcher,
    /// What makes a candidate, in longer sides.
    min_parallax: f64,
    /// The last frame that was kept, or the first of a shot.
    reference: Option<Arc<Sample<F>>>,
    /// Whether no frame of this shot has been kept yet. The sharpest near its start will be.
    is_opening: bool,
    /// The most matches that a frame has had with the reference.
    most_matches: usize,
    sharpest: Option<Arc<Sample<F>>>,
    /// The latest frame that has moved from the reference and still overlaps it.
    latest: Option<Arc<Sample<F>>>,
    /// The last frame, if it matched nothing. The next tells whether it starts a shot.
    unmatched: Option<Arc<Sample<F>>>,
}

impl<F> Sample<F> {
    pub fn is_blank(&self) -> bool {
        self.features.keypoints().len() < MIN_MATCHES
    }
}

impl<F> Selector<F> {
    /// `parallax` is in percent of the longer side.
    pub fn new(device: &Device, parallax: f64) -> Result<Self> {
        let mut options = MatchOptions::default();
        options.max_ratio = Some(MAX_RATIO);
        Ok(Self {
            matcher: Matcher::new(device, options)?,
            min_parallax: parallax / 100.0,
            reference: None,
            is_opening: false,
            most_matches: 0,
            sharpest: None,
            latest: None,
            unmatched: None,
        })
    }

    /// Takes the next frame, and gives those that are now known to be kept.
    pub fn push(&mut self, sample: Sample<F>) -> Result<Vec<Arc<Sample<F>>>> {
        let sample = Arc::new(sample);
        let mut kept = Vec::new();
        while !sample.is_blank() {
            let distance = self.distance(&sample)?;
            let is_within = matches!(distance, Distance::Still | Distance::Near)
                || distance == Distance::Candidate && !self.is_opening;
            if is_within {
                self.note(sample, distance);
                break;
            }
            let loses_overlap = matches!(distance, Distance::Weak | Distance::Unmatched);
            if let Some(earlier) = self.sharpest.take().or_else(|| self.latest.take_if(|_| loses_overlap)) {
                // The frame is then measured again, from this one.
                kept.push(self.refer_to(earlier));
            } else if distance != Distance::Unmatched {
                self.latest = None;
                kept.push(self.refer_to(sample));
                break;
            } else if let Some(first) = self.start_of_shot(&sample)? {
                self.sharpest = Some(self.refer_to(first));
                self.is_opening = true;
            } else {
                // At full size it may still match, and then it is the only link between its neighbours.
                kept.extend(self.unmatched.replace(sample).filter(|earlier| earlier.has_contrast));
                break;
            }
        }
        Ok(kept)
    }

    /// The frames that are kept because the video has ended.
    pub fn finish(&mut self) -> Vec<Arc<Sample<F>>> {
        let unmatched = self.unmatched.take().filter(|sample| sample.has_contrast);
        self.sharpest.take().into_iter().chain(unmatched).collect()
    }

    fn note(&mut self, sample: Arc<Sample<F>>, distance: Distance) {
        self.unmatched = None;
        let is_sharper = self.sharpest.as_ref().is_none_or(|best| sample.sharpness > best.sharpness);
        if is_sharper && (self.is_opening || distance == Distance::Candidate) {
            self.sharpest = Some(sample.clone());
        }
        if distance != Distance::Still {
            self.latest = Some(sample);
        } else if is_sharper && self.is_opening {
            self.latest = None;
        }
    }

    fn refer_to(&mut self, sample: Arc<Sample<F>>) -> Arc<Sample<F>> {
        self.latest.take_if(|latest| Arc::ptr_eq(latest, &sample));
        self.reference = Some(sample.clone());
        self.is_opening = false;
        self.most_matches = 0;
        self.unmatched = None;
        sample
    }

    /// The frame before `sample`, if the two match each other but nothing earlier.
    fn start_of_shot(&mut self, sample: &Sample<F>) -> Result<Option<Arc<Sample<F>>>> {
        let Some(first) = self.unmatched.clone() else { return Ok(None) };
        Ok((self.matches(&first, sample)?.len() >= MIN_MATCHES).then_some(first))
    }

    fn distance(&mut self, sample: &Sample<F>) -> Result<Distance> {
        let Some(reference) = self.reference.clone() else { return Ok(Distance::Unmatched) };
        let matches = self.matches(&reference, sample)?;
        let motion = least_parallax(sample.size, &matches).filter(|_| matches.len() >= MIN_MATCHES);
        let Some(Motion { flow, parallax, .. }) = motion else { return Ok(Distance::Unmatched) };
        self.most_matches = self.most_matches.max(matches.len());

        let [width, height] = sample.size;
        let flow = flow / width.min(height) as f64;
        let parallax = parallax / width.max(height) as f64;
        let has_moved = |times: f64| parallax >= times * self.min_parallax || flow >= times * CANDIDATE_FLOW;
        let has_lost = |least: f64| (matches.len() as f64) < least * self.most_matches as f64;
        let is_blurred = (sample.sharpness as f64) < BLURRED * reference.sharpness as f64;
        let is_still = flow < STILL_FLOW;
        Ok(if has_lost(MIN_SHARED) && (has_moved(WINDOW) || !is_blurred && !is_still) {
            Distance::Weak
        } else if has_moved(WINDOW) {
            Distance::Far
        } else if has_moved(1.0) {
            Distance::Candidate
        } else if is_still {
            Distance::Still
        } else {
            Distance::Near
        })
    }

    fn matches(&mut self, first: &Sample<F>, second: &Sample<F>) -> Result<Vec<Correspondence>> {
        let pixel = |sample: &Sample<F>, feature: u32| {
            let keypoint = sample.features.keypoints()[feature as usize];
            [keypoint.x, keypoint.y].map(f64::from)
        };
        let matches = self.matcher.find(first.features.descriptors(), second.features.descriptors())?;
        let pixels = matches.iter().map(|found| Correspondence {
            first: pixel(first, found.query),
            second: pixel(second, found.train),
        });
        Ok(pixels.collect())
    }
}

fn least_parallax([width, height]: [usize; 2], matches: &[Correspondence]) -> Option<Motion> {
    let with_lens = |focal: f64| {
        let camera =
            Camera::centred(CameraModel::Pinhole, width, height, Some(focal * width.max(height) as f64));
        Motion::between(&camera, matches)
    };
    FOCAL_LENGTHS.into_iter().filter_map(with_lens).min_by(|a, b| a.parallax.total_cmp(&b.parallax))
}

/// The further frames that a clip needs if too few are `kept`: the sharpest of each stretch that has none.
///
/// `sharpness` is that of every frame, and none for a blank one.
pub(super) fn further_frames(sharpness: &[Option<u64>], kept: &[usize]) -> Vec<usize> {
    if kept.len() >= MIN_KEPT {
        return Vec::new();
    }
    let usable: Vec<_> = (0..sharpness.len()).filter(|&frame| sharpness[frame].is_some()).collect();
    let stretch =
        |index: usize| &usable[index * usable.len() / MIN_KEPT..(index + 1) * usable.len() / MIN_KEPT];
    let without_kept =
        (0..MIN_KEPT).map(stretch).filter(|frames| !frames.iter().any(|frame| kept.contains(frame)));
    // Backwards, so that the earliest wins a tie.
    without_kept
        .filter_map(|frames| frames.iter().rev().copied().max_by_key(|&frame| sharpness[frame]))
        .collect()
}
