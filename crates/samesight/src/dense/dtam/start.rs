//! Starts a map from features: the first frames' poses, once the camera has moved enough.

use std::collections::VecDeque;

use nalgebra::{Matrix3, Vector3};

use super::super::map::quantile;
use super::super::neighbours::Point;
use super::super::sparse::{Describer, Ray, Sparse, Triangulated};
use super::bundle::{Sight, adjust};
use crate::Result;
use crate::geometry::{Camera, Correspondence, RansacOptions, Rigid, estimate_essential};
use crate::image::Image;

/// Older frames are given up, so that a camera at rest fills no memory.
const MOST_WAITING: usize = 128;
const LEAST_MATCHES: usize = 40;
/// The frames that are adjusted with the first.
const MOST_SIGHTS: usize = 10;
/// Of a feature, in pixels.
pub(super) const NOISE: f64 = 1.0;

pub(super) struct Waiting {
    pub frame: usize,
    pub image: Image<[u8; 3]>,
    features: Sparse,
}

/// The first waiting frame is the world, and its middle point is at a depth of one.
pub(super) struct Start {
    pub points: Vec<Point>,
    /// Some of the waiting frames, by their place in the queue.
    pub poses: Vec<(usize, Rigid)>,
}

#[derive(Default)]
pub(super) struct Starter {
    pub waiting: VecDeque<Waiting>,
}

impl Starter {
    pub fn push(
        &mut self,
        describer: &mut Describer,
        camera: &Camera,
        frame: usize,
        image: Image<[u8; 3]>,
    ) -> Result<()> {
        let features = describer.describe(image.view(), camera)?;
        // A blank frame says nothing about the others.
        if features.rays.len() < LEAST_MATCHES {
            return Ok(());
        }
        while let Some(first) = self.waiting.front()
            && (self.waiting.len() == MOST_WAITING
                || describer.matches(&first.features, &features)?.len() < LEAST_MATCHES)
        {
            self.waiting.pop_front();
        }
        self.waiting.push_back(Waiting { frame, image, features });
        Ok(())
    }

    /// A start, if the first and the last frame see their points at least this many degrees apart.
    pub fn attempt(
        &self,
        describer: &mut Describer,
        camera: &Camera,
        parallax: f64,
    ) -> Result<Option<Start>> {
        let (count, focal) = (self.waiting.len(), camera.intrinsics()[0]);
        if count < 2 {
            return Ok(None);
        }
        let (first, noise) = (&self.waiting[0].features, NOISE / focal);
        let matches = describer.matches(first, &self.waiting[count - 1].features)?;
        let Some((from_first, mut points, seen)) = two_views(camera, first, &matches, parallax) else {
            return Ok(None);
        };
        let (mut places, mut sights) = (vec![count - 1], vec![Sight { from_first, seen }]);
        adjust(&mut sights, &mut points, noise);

        let mut is_known = vec![false; points.len()];
        sights[0].seen.iter().for_each(|&(point, _)| is_known[point] = true);
        for place in (1..count - 1).rev().step_by(count.div_ceil(MOST_SIGHTS)) {
            let matches = describer.matches(first, &self.waiting[place].features)?;
            let seen = matches.into_iter().filter(|&(point, _)| is_known[point]).collect();
            let mut sight = Sight { from_first: sights[sights.len() - 1].from_first, seen };
            sight.resect(&points, noise);
            if sight.errors(&points).filter(|&error| error < 3.0 * noise).count() >= LEAST_MATCHES / 2 {
                places.push(place);
                sights.push(sight);
            }
        }
        adjust(&mut sights, &mut points, noise);

        let fitting =
            sights[0].seen.iter().zip(sights[0].errors(&points)).filter(|(_, error)| *error < 2.0 * noise);
        let points: Vec<_> =
            fitting.map(|(&(point, _), _)| points[point]).filter(|point| point[2] > 0.0).collect();
        let middle = quantile(&mut points.iter().map(|point| point[2]).collect::<Vec<_>>(), 0.5);
        let Some(scale) = middle.filter(|_| points.len() >= LEAST_MATCHES / 2) else { return Ok(None) };
        let scaled = |sight: &Sight| Rigid {
            translation: sight.from_first.translation.map(|part| part * scale),
            ..sight.from_first
        };
        Ok(Some(Start {
            points: points.into_iter().map(|[x, y, inverse]| [x, y, inverse / scale]).collect(),
            poses: places.into_iter().zip(sights.iter().map(scaled)).collect(),
        }))
    }
}

/// The second view's pose; a point for each feature of the first; and the matches that gave theirs a depth.
fn two_views(
    camera: &Camera,
    first: &Sparse,
    matches: &[(usize, Ray)],
    parallax: f64,
) -> Option<(Rigid, Vec<Point>, Vec<(usize, Ray)>)> {
    let pair = |&(feature, ray): &(usize, Ray)| Correspondence {
        first: camera.project(first.rays[feature]),
        second: camera.project(ray),
    };
    let options = RansacOptions {
        max_error: 1.5 * NOISE,
        min_trials: 200,
        max_trials: 1000,
        min_inliers: LEAST_MATCHES * 3 / 4,
        ..Default::default()
    };
    let estimate =
        estimate_essential(&matches.iter().map(pair).collect::<Vec<_>>(), camera, camera, &options).ok()?;
    let inliers: Vec<_> = estimate.inliers.iter().map(|&index| matches[index as usize]).collect();
    // An essential matrix fits a mere turn too, with any translation and a parallax to make up for it.
    if left_by_turning(first, &inliers)? * camera.intrinsics()[0] < parallax * NOISE {
        return None;
    }
    let in_front = |pose: Rigid| {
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
    (typical.to_degrees() >= parallax)
        .then(|| (pose, points, found.iter().map(|&(feature, ray, _)| (feature, ray)).collect()))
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
fn poses_of(essential: &[[f64; 3]; 3]) -> Option<[Rigid; 4]> {
    let factors = Matrix3::from(*essential).transpose().try_svd(true, true, 1e-14, 200)?;
    let (left, right, quarter) =
        (factors.u?, factors.v_t?, Matrix3::new(0.0, -1.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0));
    Some([(quarter, 1.0), (quarter, -1.0), (quarter.transpose(), 1.0), (quarter.transpose(), -1.0)].map(
        |(turn, sign)| {
            let rotation = left * turn * right;
            Rigid {
                rotation: (rotation * rotation.determinant().signum()).transpose().into(),
                translation: (left.column(2) * sign).into(),
            }
        },
    ))
}
