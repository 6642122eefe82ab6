//! Starts a map from features: the first frames' poses, once the camera has moved enough.

use std::collections::VecDeque;

use nalgebra::{Matrix3, Vector3};

use super::bundle::{Sight, adjust};
use crate::depth_map::quantile;
use crate::sparse::{Describer, Ray, Sparse, Triangulated};
use crate::stereo::selection::source_view::Point;
use samesight_base::Result;
use samesight_geometry::{Camera, Correspondence, Pose, RansacOptions, estimate_essential};
use samesight_vision::image::Image;

/// Older frames are given up, so that a camera at rest fills no memory.
const MOST_WAITING: usize = 128;
const LEAST_MATCHES: usize = 40;
/// In degrees: what a start waits for, and what it makes do with when its frames would otherwise be given up.
const PARALLAXES: [f64; 2] = [4.0, 1.0];
/// Of two explanations, the worse must cost this many times the better.
const CLEAR_LEAD: f64 = 1.2;
/// The frames that are adjusted with the first.
const MOST_SIGHTS: usize = 10;
/// Of a feature, in pixels.
pub(crate) const NOISE: f64 = 1.0;

pub(crate) struct Waiting {
    pub frame: usize,
    pub image: Image<[u8; 3]>,
    features: Sparse,
}

/// The first waiting frame is the world, and its middle point is at a depth of one.
pub(crate) struct Start {
    pub points: Vec<Point>,
    /// Some of the waiting frames, by their place in the queue.
    pub poses: Vec<(usize, Pose)>,
}

#[derive(Default)]
pub(crate) struct Starter {
    pub waiting: VecDeque<Waiting>,
}

/// One explanation of the waiting frames.
struct Guess {
    /// The frames by their place in the queue, the latest first.
    places: Vec<usize>,
    sights: Vec<Sight>,
    points: Vec<Point>,
}

impl Waiting {
    /// There is none for a blank frame, which says nothing about the others.
    pub fn new(
        describer: &mut Describer,
        camera: &Camera,
        frame: usize,
        image: Image<[u8; 3]>,
    ) -> Result<Option<Self>> {
        let features = describer.describe(image.view(), camera)?;
        Ok((features.rays.len() >= LEAST_MATCHES).then_some(Self { frame, image, features }))
    }
}

impl Starter {
    /// Whether the first frame has to go before `next` can join.
    pub fn is_spent(&self, describer: &mut Describer, next: &Waiting) -> Result<bool> {
        let Some(first) = self.waiting.front() else { return Ok(false) };
        Ok(self.waiting.len() == MOST_WAITING
            || describer.matches(&first.features, &next.features)?.len() < LEAST_MATCHES)
    }

    /// A start, if the first and the last frame leave no doubt; or the best start of any, if this is their `last_chance`.
    pub fn attempt(
        &self,
        describer: &mut Describer,
        camera: &Camera,
        last_chance: bool,
    ) -> Result<Option<Start>> {
        let count = self.waiting.len();
        let noise = NOISE / camera.intrinsics()[0];
        if count < 2 {
            return Ok(None);
        }
        let first = &self.waiting[0].features;
        let parallax = PARALLAXES[usize::from(last_chance)];
        // The last frame may have turned away, and have little left in common with the first.
        let mut best: Option<(usize, TwoViews)> = None;
        for place in (1..count).rev().step_by(count.div_ceil(6)).take(if last_chance { 6 } else { 1 }) {
            let found =
                two_views(camera, first, &describer.matches(first, &self.waiting[place].features)?, parallax);
            best = best
                .into_iter()
                .chain(found.map(|found| (place, found)))
                .max_by(|a, b| a.1.evidence.total_cmp(&b.1.evidence));
        }
        let Some((end, TwoViews { from_first, mut points, seen, .. })) = best else { return Ok(None) };
        let mut last = [Sight { from_first, seen }];
        let mut is_known = vec![false; points.len()];
        adjust(&mut last, &mut points, noise);
        last[0].seen.iter().for_each(|&(point, _)| is_known[point] = true);
        let mut guess = Guess { places: vec![end], sights: last.into(), points };
        for place in (1..end).rev().step_by(end.div_ceil(MOST_SIGHTS)) {
            let seen = describer
                .matches(first, &self.waiting[place].features)?
                .into_iter()
                .filter(|&(point, _)| is_known[point])
                .collect();
            let mut sight = Sight { from_first: guess.sights[guess.sights.len() - 1].from_first, seen };
            sight.resect(&guess.points, noise);
            if sight.errors(&guess.points).filter(|&error| error < 3.0 * noise).count() >= LEAST_MATCHES / 2 {
                guess.places.push(place);
                guess.sights.push(sight);
            }
        }
        adjust(&mut guess.sights, &mut guess.points, noise);
        if let Some(twin) = guess.twin(noise) {
            let [own, other] = [&guess, &twin].map(Guess::cost);
            if own.max(other) < CLEAR_LEAD * own.min(other) && !last_chance {
                return Ok(None);
            }
            guess = if other < own { twin } else { guess };
        }
        Ok(guess.into_start(noise))
    }
}

impl Guess {
    /// Of the better four fifths of the sightings, since a few wrong matches would outweigh the rest.
    fn cost(&self) -> f64 {
        let mut errors: Vec<_> = self.sights.iter().flat_map(|sight| sight.errors(&self.points)).collect();
        errors.sort_by(f64::total_cmp);
        errors[..errors.len() * 4 / 5].iter().map(|error| error * error).sum()
    }

    /// Two views of a plane have a second explanation, which only the frames between them can tell from the first.
    fn twin(&self, noise: f64) -> Option<Self> {
        let last = &self.sights[0];
        let ray = |[x, y, _]: Point| Vector3::new(x, y, 1.0);
        let known = || last.seen.iter().map(|&(point, _)| self.points[point]);
        let normal =
            known().map(|point| ray(point) * ray(point).transpose()).sum::<Matrix3<f64>>().cholesky()?;
        let plane = normal.solve(&known().map(|point| ray(point) * point[2]).sum::<Vector3<f64>>());
        // The homography is R (1 + u n'), and its square holds n and u + n |u|^2 / 2 alike, so the two can change places.
        let rotation = Matrix3::from(last.from_first.rotation).transpose();
        let shift = rotation.transpose() * Vector3::from(last.from_first.translation);
        let other = shift + plane * (shift.norm_squared() / 2.0);
        let factor =
            (plane.norm() / other.norm()).copysign(known().map(|point| other.dot(&ray(point))).sum());
        let twin_plane = other * factor;
        let twin_shift = plane / factor - other * (factor * shift.norm_squared() / 2.0);
        let lift = |shift: Vector3<f64>, plane: Vector3<f64>| Matrix3::identity() + shift * plane.transpose();
        let turn = rotation * lift(shift, plane) * lift(twin_shift, twin_plane).try_inverse()?;
        let mut pose = Pose::from_rows(std::array::from_fn(|row| {
            [turn[(row, 0)], turn[(row, 1)], turn[(row, 2)], (turn * twin_shift)[row]]
        }))
        .ok()?;

        let mut points: Vec<_> =
            self.points.iter().map(|&point| [point[0], point[1], twin_plane.dot(&ray(point))]).collect();
        let mut sights = Vec::new();
        for sight in &self.sights {
            let mut sight = Sight { from_first: pose, seen: sight.seen.clone() };
            sight.resect(&points, noise);
            pose = sight.from_first;
            sights.push(sight);
        }
        adjust(&mut sights, &mut points, noise);
        let behind = last.seen.iter().filter(|&&(point, _)| points[point][2] < 0.0).count();
        let differs = (sights[0].from_first * last.from_first.inverse()).angle() > 5.0 * noise;
        (differs && 20 * behind < last.seen.len()).then(|| Self {
            places: self.places.clone(),
            sights,
            points,
        })
    }

    fn into_start(self, noise: f64) -> Option<Start> {
        let Self { places, sights, points } = self;
        let fitting =
            sights[0].seen.iter().zip(sights[0].errors(&points)).filter(|(_, error)| *error < 2.0 * noise);
        let points: Vec<_> =
            fitting.map(|(&(point, _), _)| points[point]).filter(|point| point[2] > 0.0).collect();
        let scale = quantile(&mut points.iter().map(|point| point[2]).collect::<Vec<_>>(), 0.5)
            .filter(|_| points.len() >= LEAST_MATCHES / 2)?;
        let scaled = |sight: &Sight| Pose {
            translation: sight.from_first.translation.map(|part| part * scale),
            ..sight.from_first
        };
        Some(Start {
            points: points.into_iter().map(|[x, y, inverse]| [x, y, inverse / scale]).collect(),
            poses: places.into_iter().zip(sights.iter().map(scaled)).collect(),
        })
    }
}

struct TwoViews {
    from_first: Pose,
    /// One for each feature of the first view.
    points: Vec<Point>,
    /// The matches that gave theirs a depth.
    seen: Vec<(usize, Ray)>,
    /// It grows with their number, and with how ill a turn explains them.
    evidence: f64,
}

fn two_views(camera: &Camera, first: &Sparse, matches: &[(usize, Ray)], parallax: f64) -> Option<TwoViews> {
    let pair = |&(feature, ray): &(usize, Ray)| Correspondence {
        first: camera.project(first.rays[feature]),
        second: camera.project(ray),
    };
    let mut options = RansacOptions::default();
    options.max_error = 1.5 * NOISE;
    options.min_trials = 200;
    options.max_trials = 1000;
    options.min_inliers = LEAST_MATCHES * 3 / 4;

    let estimate =
        estimate_essential(&matches.iter().map(pair).collect::<Vec<_>>(), camera, camera, &options).ok()?;
    let inliers: Vec<_> = estimate.inliers.iter().map(|&index| matches[index as usize]).collect();
    // An essential matrix fits a mere turn too, with any translation and a parallax to make up for it.
    let left = left_by_turning(first, &inliers)?;
    if left * camera.intrinsics()[0] < parallax * NOISE {
        return None;
    }
    let in_front = |pose: Pose| {
        let found = inliers.iter().filter_map(|&(feature, ray)| {
            Some((feature, ray, Triangulated::new(&pose, first.rays[feature], ray)?))
        });
        (pose, found.filter(|found| found.2.inverse_depth > 0.0).collect::<Vec<_>>())
    };
    let (pose, found) =
        poses_of(&estimate.matrix)?.into_iter().map(in_front).max_by_key(|(_, found)| found.len())?;
    let typical = quantile(&mut found.iter().map(|found| found.2.parallax()).collect::<Vec<_>>(), 0.5)?;
    let mut points: Vec<_> = first.rays.iter().map(|&[x, y]| [x, y, 0.0]).collect();
    found.iter().for_each(|(feature, _, found)| points[*feature][2] = found.inverse_depth);
    let seen: Vec<_> = found.iter().map(|&(feature, ray, _)| (feature, ray)).collect();
    (typical.to_degrees() >= parallax).then_some(TwoViews {
        from_first: pose,
        points,
        evidence: left * seen.len() as f64,
        seen,
    })
}

/// The angle that the best rotation leaves between a quarter of the matched rays.
fn left_by_turning(first: &Sparse, matches: &[(usize, Ray)]) -> Option<f64> {
    let unit = |[x, y]: Ray| Vector3::new(x, y, 1.0).normalize();
    let rays = || matches.iter().map(|&(feature, ray)| (unit(first.rays[feature]), unit(ray)));
    let factors =
        rays().map(|(a, b)| b * a.transpose()).sum::<Matrix3<f64>>().try_svd(true, true, 1e-14, 200)?;
    let rotation = factors.u? * factors.v_t?;
    quantile(&mut rays().map(|(a, b)| (rotation * a - b).norm()).collect::<Vec<_>>(), 0.75)
}

/// The four poses with a translation of length one that have this essential matrix.
fn poses_of(essential: &[[f64; 3]; 3]) -> Option<[Pose; 4]> {
    let factors = Matrix3::from(*essential).transpose().try_svd(true, true, 1e-14, 200)?;
    let left = factors.u?;
    let right = factors.v_t?;
    let quarter = Matrix3::new(0.0, -1.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0);
    Some([(quarter, 1.0), (quarter, -1.0), (quarter.transpose(), 1.0), (quarter.transpose(), -1.0)].map(
        |(turn, sign)| {
            let rotation = left * turn * right;
            Pose {
                rotation: (rotation * rotation.determinant().signum()).transpose().into(),
                translation: (left.column(2) * sign).into(),
            }
        },
    ))
}
