//! The motion between the two views of a pair.

use rayon::prelude::*;
use samesight_geometry::graph::UnionFind;
use samesight_geometry::lens::Lens;
use samesight_geometry::linear::{
    Vector3, ZERO, add_scaled, apply, dot, median, nearest_rotation, outer, squared_distance,
};
use samesight_geometry::{
    Correspondence, Matrix3, Pose, RansacOptions, estimate_essential, estimate_homography,
    poses_from_essential, poses_from_homography,
};

use crate::calibration::Calibration;
use crate::group::Group;
use crate::triangulation::EpipolarTest;

/// Each view takes part in so many of its strongest pairs, and as many others.
const STRONG_PAIRS: usize = 15;

const MATCHES: usize = 150;
const MIN_INLIERS: usize = 12;
/// In pixels.
const MAX_ERROR: f64 = 2.0;
/// A rotation alone, or a plane, explains a pair if it has this fraction of the matches.
const EXPLAINED_FRACTION: f64 = 0.8;
/// A second pose is a candidate if it has this fraction of the best one's inliers,
const SECOND_POSE_FRACTION: f64 = 0.9;
/// and turns away from it by this many degrees.
const DISTINCT_ANGLE: f64 = 2.0;

/// What a pair's matches say of its views.
#[derive(Clone, Debug)]
pub struct RelativePose {
    /// An index into the group's pairs.
    pub pair: usize,
    pub views: [usize; 2],
    /// `second_from_first`, the best first. A plane leaves two. The translation is zero if the camera only turned.
    pub candidates: Vec<Pose>,
    /// About how many of the pair's inliers agree with the best.
    pub inliers: f64,
    /// The median angle between matched rays, in degrees.
    pub parallax: f64,
}

/// In the order of the group's pairs. A pair that fits no motion is left out.
pub fn relative_poses(group: &Group, calibration: &Calibration) -> Vec<RelativePose> {
    let chosen = group.representative_pairs(STRONG_PAIRS, |_| true);
    chosen.into_par_iter().with_max_len(8).filter_map(|pair| estimate(group, calibration, pair)).collect()
}

/// Each view's few strongest pairs, and a spanning tree.
pub fn strongest(view_count: usize, relative: &[RelativePose]) -> Vec<RelativePose> {
    const PER_VIEW: usize = 3;
    let mut linked = UnionFind::new(view_count);
    let mut counts = vec![0; view_count];
    let is_strong = |pose: &&RelativePose| {
        let [first, second] = pose.views;
        counts[first] += 1;
        counts[second] += 1;
        linked.join(first, second) | (counts[first].min(counts[second]) <= PER_VIEW)
    };
    relative.iter().filter(is_strong).cloned().collect()
}

fn estimate(group: &Group, calibration: &Calibration, index: usize) -> Option<RelativePose> {
    let pair = &group.pairs[index];
    let cameras = pair.views.map(|view| calibration.camera_of(view));
    let [first, second] = cameras.map(Lens::new);
    let sample = group.sample(pair, MATCHES);
    let rays: Vec<[Vector3; 2]> =
        sample.iter().filter_map(|pair| Some([first.ray(pair.first)?, second.ray(pair.second)?])).collect();
    let max_error = MAX_ERROR * group.pixel_scale;
    let max_angle = max_error / cameras[0].focal_length().min(cameras[1].focal_length());
    let found = |candidates: Vec<Pose>, inliers: usize| {
        let angle = |[first, second]: &[Vector3; 2]| {
            libm::acos(dot(apply(&candidates[0].rotation, *first), *second).min(1.0))
        };
        let parallax = median(rays.iter().map(angle))?.to_degrees();
        let fraction = inliers as f64 / sample.len() as f64;
        let inliers_of_all = fraction * pair.matches.inliers.len() as f64;
        (inliers >= MIN_INLIERS).then_some(RelativePose {
            pair: index,
            views: pair.views,
            candidates,
            inliers: inliers_of_all,
            parallax,
        })
    };

    let (rotation, turned) = fit_rotation(&rays, max_angle);
    if turned as f64 >= EXPLAINED_FRACTION * rays.len() as f64 && turned >= MIN_INLIERS {
        return found(vec![Pose { rotation, translation: [0.0; 3] }], turned);
    }

    let mut options = RansacOptions::default();
    options.max_error = max_error;
    options.min_inliers = MIN_INLIERS;
    options.min_trials = 10;
    options.max_trials = 200;
    let essential = estimate_essential(&sample, cameras[0], cameras[1], &options).ok();
    let mut poses: Vec<Pose> =
        essential.and_then(|found| poses_from_essential(&found.matrix).ok()).into_iter().flatten().collect();
    poses.extend(plane_poses(&rays, 1.5 * max_angle));
    let mut scored: Vec<(usize, Pose)> =
        poses.into_iter().map(|pose| (count_inliers(&rays, &pose, max_angle), pose)).collect();
    scored.sort_by_key(|&(inliers, _)| std::cmp::Reverse(inliers));
    let &(inliers, best) = scored.first()?;
    let is_second = |&&(count, pose): &&(usize, Pose)| {
        count as f64 >= SECOND_POSE_FRACTION * inliers as f64
            && (pose * best.inverse()).angle() > DISTINCT_ANGLE.to_radians()
    };
    let second_pose = scored.iter().find(is_second).map(|&(_, pose)| pose);
    found([best].into_iter().chain(second_pose).collect(), inliers)
}

/// The rotation that best aligns the rays, by reweighting, and how many it brings within the threshold.
fn fit_rotation(rays: &[[Vector3; 2]], max_angle: f64) -> (Matrix3, usize) {
    // The distance between two rays has the noise of both, in two directions.
    let limit = 2.0 * max_angle * max_angle;
    let squared_miss = |rotation: &Matrix3, [first, second]: &[Vector3; 2]| {
        squared_distance(apply(rotation, *first), *second)
    };
    let mut rotation = ZERO;
    for _ in 0..4 {
        let add = |sum, pair: &[Vector3; 2]| {
            add_scaled(&sum, 1.0 / (limit + squared_miss(&rotation, pair)), &outer(pair[1], pair[0]))
        };
        rotation = nearest_rotation(&rays.iter().fold(ZERO, add));
    }
    (rotation, rays.iter().filter(|pair| squared_miss(&rotation, pair) < limit).count())
}

/// The poses of a plane that holds most of the points, if there is one. An essential matrix finds only one of the two.
fn plane_poses(rays: &[[Vector3; 2]], max_angle: f64) -> Vec<Pose> {
    let normalised = |[x, y, z]: Vector3| [x / z, y / z];
    let in_front = rays.iter().filter(|[first, second]| first[2].min(second[2]) > 0.1);
    let matches: Vec<_> = in_front
        .map(|&[first, second]| Correspondence { first: normalised(first), second: normalised(second) })
        .collect();
    let mut options = RansacOptions::default();
    options.max_error = max_angle;
    options.min_inliers =
        MIN_INLIERS.max((EXPLAINED_FRACTION * EXPLAINED_FRACTION * rays.len() as f64) as usize);
    options.min_trials = 10;
    let poses =
        estimate_homography(&matches, &options).and_then(|found| poses_from_homography(&found.matrix));
    poses.unwrap_or_default().into_iter().map(|plane| plane.second_from_first).collect()
}

fn count_inliers(rays: &[[Vector3; 2]], second_from_first: &Pose, max_angle: f64) -> usize {
    // In the second view's frame, the first stands at the translation.
    let test = EpipolarTest::new(second_from_first.translation.map(|part| -part), max_angle);
    rays.iter()
        .filter(|[first, second]| test.passes(apply(&second_from_first.rotation, *first), *second))
        .count()
}
