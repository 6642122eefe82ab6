//! One model at a time.

use super::lens::Lens;
use super::linear::is_finite;
use super::ransac::{MatrixEstimator, MatrixFamily, Points, Search, Transfer};
use super::solvers::{Essential, Fundamental, Homography, Parallax};
use super::{Camera, Correspondence, Matrix3, NoModel, RansacOptions};

/// A plane with this fraction of a fundamental matrix's inliers may have kept samples from seeing past it.
const DOMINANT_PLANE: f64 = 0.6;
/// Points this many thresholds from the plane's mapping have parallax rather than noise.
const OFF_PLANE: f64 = 2.0;
/// The points off a plane include every outlier, so the search among them expects few inliers.
const OFF_PLANE_INLIER_RATIO: f64 = 0.1;

pub(super) type MatrixSearch<'a, F> = Search<'a, MatrixEstimator<'a, F>>;

/// A fitted model.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// Takes the first view's points to the second's. A homography's last entry is one unless it vanishes;
    /// other matrices have a Frobenius norm of one.
    pub matrix: Matrix3,
    /// Indices of the correspondences within `max_error` of it, ascending.
    pub inliers: Vec<u32>,
    /// How many minimal samples of this model were drawn.
    pub trials: usize,
}

/// Fits `second ~ H first`. Correspondences may come in any order, but best first is fastest.
pub fn estimate_homography(
    correspondences: &[Correspondence],
    options: &RansacOptions,
) -> Result<Estimate, NoModel> {
    let points = prepare::<Homography>(correspondences, &[Lens::IDENTITY; 2], options)?;
    search_alone(Homography, &points, options)
}

/// Fits `second' F first = 0`. Correspondences may come in any order, but best first is fastest.
pub fn estimate_fundamental(
    correspondences: &[Correspondence],
    options: &RansacOptions,
) -> Result<Estimate, NoModel> {
    let points = prepare::<Fundamental>(correspondences, &[Lens::IDENTITY; 2], options)?;
    let fundamental = MatrixEstimator { family: Fundamental, points: &points };
    let homography = MatrixEstimator { family: Homography, points: &points };
    let (search, _) = search_scene_and_plane(&fundamental, &homography, options);
    to_estimate(search, options)
}

/// Fits `second' E first = 0` in normalised coordinates, from pixels as the two cameras show them. The cameras'
/// parameters are taken as they are, guessed or not.
pub fn estimate_essential(
    correspondences: &[Correspondence],
    first: &Camera,
    second: &Camera,
    options: &RansacOptions,
) -> Result<Estimate, NoModel> {
    let lenses = [first, second].map(Lens::new);
    let points = prepare::<Essential>(correspondences, &lenses, options)?;
    search_alone(Essential::new(&points, &lenses), &points, options)
}

pub(super) fn prepare<P: MatrixFamily>(
    correspondences: &[Correspondence],
    lenses: &[Lens; 2],
    options: &RansacOptions,
) -> Result<Points, NoModel> {
    Points::new(correspondences, lenses, options.min_inliers.max(P::SAMPLE), options)
}

fn search_alone(
    family: impl MatrixFamily,
    points: &Points,
    options: &RansacOptions,
) -> Result<Estimate, NoModel> {
    let estimator = MatrixEstimator { family, points };
    let mut search = Search::new(&estimator);
    search.sample(0, options);
    search.refine_best();
    to_estimate(search, options)
}

/// Finds the fundamental matrix, and any dominant plane. Samples from such a plane fit it with an arbitrary
/// epipole, so the epipole is sought again among the other points.
pub(super) fn search_scene_and_plane<'a>(
    fundamental: &'a MatrixEstimator<'a, Fundamental>,
    homography: &'a MatrixEstimator<'a, Homography>,
    options: &RansacOptions,
) -> (MatrixSearch<'a, Fundamental>, MatrixSearch<'a, Homography>) {
    let points = fundamental.points;
    let mut scene = Search::new(fundamental);
    let mut plane = Search::new(homography);
    scene.sample(0, options);
    let dominant = (DOMINANT_PLANE * scene.inlier_count() as f64) as usize;
    plane.sample(dominant, options);
    plane.refine_best();
    if let Some(homography) = plane.best.filter(|_| plane.inlier_count() >= dominant) {
        let on_plane = points.inlier_mask::<Transfer>(&homography, OFF_PLANE * points.threshold);
        let off_plane = points.without(&on_plane, options.seed);
        let estimator = MatrixEstimator { family: Parallax { homography }, points: &off_plane };
        let mut parallax = Search::new(&estimator);
        let min_inlier_ratio = options.min_inlier_ratio.min(OFF_PLANE_INLIER_RATIO);
        let useful = (min_inlier_ratio * off_plane.len() as f64) as usize;
        parallax.sample(useful, &RansacOptions { min_inliers: 0, min_inlier_ratio, ..*options });
        if let Some(model) = parallax.best {
            scene.optimise(model);
        }
    }
    scene.refine_best();
    (scene, plane)
}

/// The search's result in the caller's terms, if its inliers amount to evidence.
pub(super) fn to_estimate(
    search: MatrixSearch<impl MatrixFamily>,
    options: &RansacOptions,
) -> Result<Estimate, NoModel> {
    let MatrixEstimator { family, points } = search.estimator;
    let fit = search.accept(options)?;
    // Coordinates near the ends of the range of `f64` can overflow on the way back.
    let overflow = NoModel::NoConsensus { inliers: 0, needed: fit.inliers.len() };
    let matrix = Some(family.denormalise(&fit.model, points)).filter(is_finite).ok_or(overflow)?;
    let inliers = fit.inliers.into_iter().map(|rank| points.index(rank)).collect();
    Ok(Estimate { matrix, inliers, trials: fit.trials })
}
