//! The motion between two views, from their essential matrix or homography and the matches that it came from.

use crate::correspondence::{check_count, check_finite, check_spread};
use crate::lens::Lens;
use crate::linear::{
    Vector3, ZERO, add_scaled, aligning_rotation, apply, cross, dot, inverse, median, outer, product, skew,
    sub, times, transpose, with_largest_entry_one,
};
use crate::{
    Camera, Correspondence, Matrix3, NoModel, PlanePose, Pose, RansacOptions, poses_from_essential,
    poses_from_homography,
};

/// A match has parallax if a rotation alone misses it by this many thresholds. Less may be noise.
const MIN_PARALLAX: f64 = 2.0;
/// The fraction of the matches, and the number, that must have parallax. Fewer may be false matches.
const MIN_PARALLAX_FRACTION: f64 = 0.05;
const MIN_PARALLAX_COUNT: usize = 3;
/// The fraction of the matches that a motion must put in front of both cameras.
const MIN_IN_FRONT: f64 = 0.7;
/// A plane's second motion is valid too if it has this fraction of the best one's matches in front.
const ALSO_VALID: f64 = 0.98;

/// The motion between two views.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RelativePose {
    /// Its translation has a length of one.
    pub second_from_first: Pose,
    /// The indices of the matches that agree with it and are not behind a camera, ascending.
    pub inliers: Vec<u32>,
}

/// What a homography says about the motion between two views.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlaneMotion {
    /// One motion has the points in front of both cameras.
    Unique(PlanePose),
    /// Two have. Only a third view, a point off the plane or knowledge of its normal can tell them apart.
    Ambiguous([PlanePose; 2]),
    /// There is no parallax: the camera only turned, or the scene is far away. The translation is zero.
    Rotation(Pose),
}

impl PlaneMotion {
    /// Its one or two poses. A rotation's has a normal of zero.
    pub fn poses(&self) -> Vec<PlanePose> {
        match *self {
            Self::Unique(pose) => vec![pose],
            Self::Ambiguous(poses) => poses.to_vec(),
            Self::Rotation(second_from_first) => vec![PlanePose { second_from_first, normal: [0.0; 3] }],
        }
    }
}

/// The motion between two views of a plane.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct HomographyPose {
    /// The motion, or the two that are possible.
    pub motion: PlaneMotion,
    /// The indices of the matches that agree with the homography, ascending.
    pub inliers: Vec<u32>,
}

/// The motion of `essential` that puts the matches in front of both cameras, like OpenCV's `recoverPose`.
///
/// Correspondences are in pixels, and may include outliers: those whose Sampson distance exceeds `max_error` pixels are
/// ignored. If a rotation alone explains the others, there is no model, since the translation could be any.
pub fn pose_from_essential(
    essential: &Matrix3,
    correspondences: &[Correspondence],
    first: &Camera,
    second: &Camera,
    max_error: f64,
) -> Result<RelativePose, NoModel> {
    let poses = poses_from_essential(essential)?;
    let views = Views { lenses: [first, second].map(Lens::new), max_error };
    let essential = product(&skew(poses[0].translation), &poses[0].rotation);
    let matches = views.inliers(correspondences, 5, |pair| views.sampson_distance(&essential, pair))?;
    if views.rotation_alone(&matches, correspondences.len()).is_some() {
        return Err(NoModel::NoParallax);
    }

    // The side of a very distant point is a matter of noise, so it neither votes nor is dropped.
    let in_front = |pose: &Pose| matches.iter().filter(|pair| is_in_front(pose, pair.rays)).count();
    let is_distant = |pose: &Pose, pair: &RayPair| !views.has_parallax(&pose.rotation, pair);
    let votes = |pose: &Pose| {
        matches.iter().filter(|pair| is_in_front(pose, pair.rays) && !is_distant(pose, pair)).count()
    };
    let twins = if in_front(&poses[0]) + in_front(&poses[1]) >= in_front(&poses[2]) + in_front(&poses[3]) {
        [poses[0], poses[1]]
    } else {
        [poses[2], poses[3]]
    };
    let pose = if votes(&twins[0]) >= votes(&twins[1]) { twins[0] } else { twins[1] };
    let near = matches.iter().filter(|pair| !is_distant(&pose, pair)).count();
    if (votes(&pose) as f64) < MIN_IN_FRONT * near as f64 {
        return Err(NoModel::BehindCamera);
    }
    let inliers = matches.iter().filter(|pair| is_in_front(&pose, pair.rays) || is_distant(&pose, pair));
    Ok(RelativePose { second_from_first: pose, inliers: inliers.map(|pair| pair.index).collect() })
}

/// The motions of `homography` that put the matches in front of both cameras.
///
/// The homography takes undistorted pixels of the first view to those of the second, as [`verify`](crate::verify)'s
/// does. Correspondences are in pixels as the cameras show them, and may include outliers: those that it misses by
/// more than `max_error` pixels are ignored.
pub fn pose_from_homography(
    homography: &Matrix3,
    correspondences: &[Correspondence],
    first: &Camera,
    second: &Camera,
    max_error: f64,
) -> Result<HomographyPose, NoModel> {
    let views = Views { lenses: [first, second].map(Lens::new), max_error };
    let [from_first, from_second] = views.lenses.each_ref().map(Lens::ray_from_pixel);
    let homography = with_largest_entry_one(homography).unwrap_or(*homography);
    let normalised = product(&from_second, &product(&homography, &inverse(&from_first).unwrap_or(ZERO)));
    let mut poses = poses_from_homography(&normalised)?;

    // Unlike the given matrix, this one has the sign that keeps a ray in front.
    let PlanePose { second_from_first: Pose { rotation, translation }, normal } = poses[0];
    let signed = add_scaled(&rotation, 1.0, &outer(translation, normal));
    let matches =
        views.inliers(correspondences, 4, |pair| views.distance(1, apply(&signed, pair.rays[0]), pair))?;
    let inliers = matches.iter().map(|pair| pair.index).collect();
    if let Some(rotation) = views.rotation_alone(&matches, matches.len()) {
        return Ok(HomographyPose {
            motion: PlaneMotion::Rotation(Pose { rotation, translation: [0.0; 3] }),
            inliers,
        });
    }

    let in_front =
        |pose: &PlanePose| matches.iter().filter(|pair| dot(pose.normal, pair.rays[0]) > 0.0).count();
    poses.sort_by_cached_key(|pose| std::cmp::Reverse(in_front(pose)));
    let best = in_front(&poses[0]) as f64;
    let motion = match poses[..] {
        _ if best < MIN_IN_FRONT * matches.len() as f64 => return Err(NoModel::BehindCamera),
        [one, other, ..] if in_front(&other) as f64 >= ALSO_VALID * best => {
            PlaneMotion::Ambiguous([one, other])
        }
        _ => PlaneMotion::Unique(poses[0]),
    };
    Ok(HomographyPose { motion, inliers })
}

/// A correspondence, with its pixels' rays.
struct RayPair {
    index: u32,
    pixels: [[f64; 2]; 2],
    rays: [Vector3; 2],
}

struct Views {
    lenses: [Lens; 2],
    max_error: f64,
}

impl Views {
    /// The correspondences whose `error` is under the threshold. `needed` of them must be distinct.
    fn inliers(
        &self,
        correspondences: &[Correspondence],
        needed: usize,
        error: impl Fn(&RayPair) -> f64,
    ) -> Result<Vec<RayPair>, NoModel> {
        RansacOptions { max_error: self.max_error, ..RansacOptions::default() }.check()?;
        check_finite(correspondences.iter().map(Correspondence::is_finite))?;
        let mut pairs = Vec::new();
        for (index, pair) in (0..u32::MAX).zip(correspondences) {
            if let (Some(first), Some(second)) =
                (self.lenses[0].ray(pair.first), self.lenses[1].ray(pair.second))
            {
                pairs.push(RayPair { index, pixels: [pair.first, pair.second], rays: [first, second] });
            }
        }
        check_count(pairs.len(), needed)?;
        pairs.retain(|pair| error(pair) < self.max_error);
        if pairs.len() < needed {
            return Err(NoModel::NoConsensus { inliers: pairs.len(), needed });
        }
        for view in 0..2 {
            check_spread(pairs.iter().map(|pair| pair.pixels[view]), needed, self.max_error)?;
        }
        Ok(pairs)
    }

    /// How far from the pair's pixel a view shows `direction`.
    fn distance(&self, view: usize, direction: Vector3, pair: &RayPair) -> f64 {
        self.lenses[view].squared_error(direction, pair.pixels[view]).sqrt()
    }

    /// From each pixel's distance to its epipolar curve.
    fn sampson_distance(&self, essential: &Matrix3, pair: &RayPair) -> f64 {
        let normals = [apply(&transpose(essential), pair.rays[1]), apply(essential, pair.rays[0])];
        let [first, second] = [0, 1].map(|view| {
            let normal = normals[view];
            let ray = pair.rays[view];
            self.distance(view, sub(ray, times(normal, dot(normal, ray) / dot(normal, normal))), pair)
        });
        1.0 / (1.0 / (first * first) + 1.0 / (second * second)).sqrt()
    }

    fn has_parallax(&self, rotation: &Matrix3, pair: &RayPair) -> bool {
        self.distance(1, apply(rotation, pair.rays[0]), pair) > MIN_PARALLAX * self.max_error
    }

    /// The rotation that explains nearly all the matches, if there is one. They are the inliers among `given`.
    fn rotation_alone(&self, matches: &[RayPair], given: usize) -> Option<Matrix3> {
        let mut rotation = aligning_rotation(matches.iter().map(|pair| pair.rays));
        // The few false matches that lie on their epipolar lines would tilt the fit.
        for _ in 0..3 {
            let errors: Vec<f64> =
                matches.iter().map(|pair| self.distance(1, apply(&rotation, pair.rays[0]), pair)).collect();
            let limit = (2.0 * median(&errors)?).max(self.max_error);
            let near = matches.iter().zip(errors).filter(|&(_, error)| error <= limit);
            rotation = aligning_rotation(near.map(|(pair, _)| pair.rays));
        }
        let moved = matches.iter().filter(|pair| self.has_parallax(&rotation, pair)).count();
        let needed =
            MIN_PARALLAX_COUNT.min(matches.len() / 3).max((MIN_PARALLAX_FRACTION * given as f64) as usize);
        (moved < needed).then_some(rotation)
    }
}

/// Whether the rays come closest at positive depths.
fn is_in_front(second_from_first: &Pose, [first, second]: [Vector3; 2]) -> bool {
    let first = apply(&second_from_first.rotation, first);
    let normal = cross(first, second);
    [first, second].into_iter().all(|ray| dot(cross(ray, second_from_first.translation), normal) > 0.0)
}
