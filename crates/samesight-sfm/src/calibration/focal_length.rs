//! The focal lengths under which fundamental matrices come nearest to being essential.

use std::collections::BTreeSet;

use rayon::prelude::*;
use samesight_geometry::lens::Lens;
use samesight_geometry::linear::{inner, product, pull_back, transpose};
use samesight_geometry::{
    Camera, CameraModel, Correspondence, Matrix3, RansacOptions, estimate_fundamental, estimate_homography,
};

use super::cameras::{Calibration, DOUBTFUL_RATIO, differ_by};
use super::epipolar::{Epipolar, epipolar_cost};
use crate::group::{Group, Pair, evenly, longer_side};

const PAIRS_PER_VIEW: usize = 6;
/// Of a view's strongest pairs, from which those are taken.
const STRONG_PAIRS: usize = 12;
const MATCHES: usize = 200;
const MIN_MATCHES: usize = 30;
/// In pixels.
const MAX_ERROR: f64 = 1.5;
/// A pair says nothing of the focal length if a homography has this fraction of its inliers.
const PLANAR_FRACTION: f64 = 0.85;
/// The candidates, in longer sides of the image: from 147 degrees of view to 2.
const SHORTEST: f64 = 0.15;
const CANDIDATE_STEP: f64 = 1.03;
const CANDIDATES: usize = 180;
/// The relative gap between an essential matrix's singular values that noise explains.
const TYPICAL_GAP: f64 = 0.01;
/// What it costs to be a factor of e from the start, in the units of one pair's cost.
const PRIOR_WEIGHT: f64 = 1.0;
const SWEEPS: usize = 8;
const CONFIRMING_PAIRS: usize = 16;
/// The winner must lower their cost to this fraction.
const CLEAR_GAIN: f64 = 0.9;

/// A pair's matches and fundamental matrix, in undistorted pixels about the principal points.
struct FittedPair {
    views: [usize; 2],
    sample: Vec<Correspondence>,
    fundamental: Matrix3,
    weight: f64,
}

impl FittedPair {
    fn new(group: &Group, lenses: &[Lens], calibration: &Calibration, pair: &Pair) -> Option<Self> {
        let centred = |side: usize, pixel: [f64; 2]| {
            let view = pair.views[side];
            let [_, _, cx, cy] = calibration.camera_of(view).intrinsics();
            lenses[view].undistort(pixel).map(|([x, y], _)| [x - cx, y - cy])
        };
        let both = |pair: Correspondence| {
            Some(Correspondence { first: centred(0, pair.first)?, second: centred(1, pair.second)? })
        };
        let sample: Vec<Correspondence> = group.sample(pair, MATCHES).into_iter().filter_map(both).collect();
        let mut options = RansacOptions::default();
        options.max_error = MAX_ERROR * group.pixel_scale;
        options.max_trials = 200;
        options.min_inliers = MIN_MATCHES;
        let found = estimate_fundamental(&sample, &options).ok()?;
        options.max_error *= 2.0;
        options.min_inliers = (PLANAR_FRACTION * found.inliers.len() as f64) as usize;
        let weight = found.inliers.len() as f64 / MATCHES as f64;
        estimate_homography(&sample, &options).is_err().then_some(Self {
            views: pair.views,
            sample,
            fundamental: found.matrix,
            weight,
        })
    }

    fn cameras(&self, calibration: &Calibration) -> [usize; 2] {
        self.views.map(|view| calibration.of_view[view])
    }

    /// Cauchy's loss of `(s1² - s2²) / (s1² + s2²)`, which is zero for an essential matrix.
    fn cost(&self, focal_lengths: [f64; 2]) -> f64 {
        let scales = focal_lengths.map(|focal| [[focal, 0.0, 0.0], [0.0, focal, 0.0], [0.0, 0.0, 1.0]]);
        let essential = pull_back(&self.fundamental, &scales);
        let gram = product(&essential, &transpose(&essential));
        let trace = inner(&essential, &essential);
        let squared_gap = (2.0 * inner(&gram, &gram) / (trace * trace) - 1.0).max(0.0);
        self.weight * libm::log1p(squared_gap / (TYPICAL_GAP * TYPICAL_GAP))
    }
}

/// The pairs that can tell a focal length.
#[derive(Default)]
pub struct FocalEstimator {
    pairs: Vec<FittedPair>,
}

impl FocalEstimator {
    pub fn new(group: &Group, calibration: &Calibration) -> Self {
        let mut chosen: BTreeSet<usize> = BTreeSet::new();
        for pairs in group.pairs_by_view() {
            chosen.extend(evenly(&pairs[..pairs.len().min(STRONG_PAIRS)], PAIRS_PER_VIEW));
        }

        let lenses: Vec<Lens> =
            (0..group.views.len()).map(|view| Lens::new(calibration.camera_of(view))).collect();
        let fit = |&index: &usize| FittedPair::new(group, &lenses, calibration, &group.pairs[index]);
        Self { pairs: chosen.par_iter().filter_map(fit).collect() }
    }

    /// One for each camera. First all guessed ones move together, and then each camera alone, in turn.
    pub fn focal_lengths(&self, calibration: &Calibration) -> Vec<f64> {
        let cameras = &calibration.cameras;
        let mut focal_lengths: Vec<f64> =
            cameras.iter().map(|estimate| estimate.start.focal_length()).collect();
        let guessed: Vec<usize> =
            (0..cameras.len()).filter(|&camera| !cameras[camera].start.is_calibrated()).collect();
        if guessed.len() > 1 {
            choose(calibration, &guessed, &self.pairs.iter().collect::<Vec<_>>(), &mut focal_lengths);
        }
        let pairs_by_camera = self.pairs_by_camera(calibration);
        for _ in 0..SWEEPS {
            let before = focal_lengths.clone();
            for (camera, pairs) in pairs_by_camera.iter().enumerate() {
                choose(calibration, &[camera], pairs, &mut focal_lengths);
            }
            if focal_lengths == before || cameras.len() == 1 {
                break;
            }
        }
        focal_lengths
    }

    /// Puts a focal length back to its start unless its matches fit clearly better with it.
    ///
    /// Where the motion determines none, as on a turntable, noise alone favours the shortest candidates.
    pub fn confirm(&self, calibration: &Calibration, focal_lengths: &mut [f64], pixel_scale: f64) {
        for (camera, pairs) in self.pairs_by_camera(calibration).iter().enumerate() {
            let cost_of = |focal: f64| -> f64 {
                let cost = |pair: &&&FittedPair| {
                    let [first, second] = pair.cameras(calibration).map(|other| {
                        let focal = if other == camera { focal } else { focal_lengths[other] };
                        let given = &calibration.cameras[other].camera;
                        Camera::new(
                            CameraModel::SimplePinhole,
                            given.width(),
                            given.height(),
                            &[focal, 0.0, 0.0],
                        )
                    });
                    let (Ok(first), Ok(second)) = (first, second) else { return 0.0 };
                    epipolar_cost(&pair.sample, [&first, &second], Epipolar::Essential, pixel_scale)
                };
                let costs: Vec<f64> =
                    evenly(pairs, CONFIRMING_PAIRS).collect::<Vec<_>>().par_iter().map(cost).collect();
                costs.iter().sum()
            };
            let start = calibration.cameras[camera].start.focal_length();
            let is_far = differ_by(DOUBTFUL_RATIO, focal_lengths[camera], start);
            if is_far && cost_of(focal_lengths[camera]) >= CLEAR_GAIN * cost_of(start) {
                focal_lengths[camera] = start;
            }
        }
    }

    fn pairs_by_camera(&self, calibration: &Calibration) -> Vec<Vec<&FittedPair>> {
        let mut lists = vec![Vec::new(); calibration.cameras.len()];
        for pair in &self.pairs {
            let [first, second] = pair.cameras(calibration);
            lists[first].push(pair);
            if second != first {
                lists[second].push(pair);
            }
        }
        lists
    }
}

/// Gives the cameras that are `moving`, which ascend, the candidate that suits `pairs` best.
fn choose(calibration: &Calibration, moving: &[usize], pairs: &[&FittedPair], focal_lengths: &mut [f64]) {
    if pairs.is_empty() {
        return;
    }
    let start = |camera: usize| &calibration.cameras[camera].start;
    let cost = |&candidate: &f64| {
        let focal = |camera: usize| match moving.binary_search(&camera) {
            Ok(_) => candidate * longer_side(start(camera)),
            Err(_) => focal_lengths[camera],
        };
        let departure = libm::log(focal(moving[0]) / start(moving[0]).focal_length());
        let gaps: f64 = pairs.iter().map(|pair| pair.cost(pair.cameras(calibration).map(focal))).sum();
        gaps + PRIOR_WEIGHT * departure * departure
    };
    let candidates: Vec<f64> =
        std::iter::successors(Some(SHORTEST), |last| Some(last * CANDIDATE_STEP)).take(CANDIDATES).collect();
    let costs: Vec<f64> = candidates.par_iter().with_min_len(1000 / pairs.len()).map(cost).collect();
    let best = (0..CANDIDATES).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap_or(0);
    for &camera in moving {
        focal_lengths[camera] = candidates[best] * longer_side(start(camera));
    }
}
