//! Classifies a pair of views by which models explain its matches.

use super::estimate::{MatrixSearch, prepare, search_scene_and_plane, to_estimate};
use super::lens::Lens;
use super::ransac::{MatrixEstimator, MatrixFamily, Points, Search};
use super::solvers::{Essential, Fundamental, Homography};
use super::watermark::is_watermark;
use super::{
    Camera, Correspondence, Estimate, NoModel, PairKind, RansacOptions, TwoViewGeometry,
    fundamental_from_essential,
};

/// A pair is calibrated when E has more than this fraction of F's inliers.
const CALIBRATED_FRACTION: f64 = 0.95;
/// A pair is planar or panoramic when H has more than this fraction of E's or F's inliers.
const PLANAR_FRACTION: f64 = 0.8;
/// A five-point sample costs many seven-point ones, so it gets one part in this many of `max_trials`.
const ESSENTIAL_TRIAL_COST: usize = 32;

/// Decides whether two views show the same scene, and how they are related.
///
/// Correspondences are in pixels as the cameras show them, distortion included. They may come in any order,
/// but best first is fastest.
pub fn verify(
    correspondences: &[Correspondence],
    first: &Camera,
    second: &Camera,
    options: &RansacOptions,
) -> Result<TwoViewGeometry, NoModel> {
    let cameras = [first, second];
    let lenses = cameras.map(Lens::new);
    let points = prepare::<Homography>(correspondences, &lenses, options)?;

    let fundamental = MatrixEstimator { family: Fundamental, points: &points };
    let homography = MatrixEstimator { family: Homography, points: &points };
    let (scene, plane) = search_scene_and_plane(&fundamental, &homography, options);
    let calibrated = cameras.iter().all(|camera| camera.is_calibrated());
    let essential = calibrated.then(|| essential_near(&scene, &points, &lenses, options)).flatten();
    let mut geometry =
        classify(to_estimate(scene, options), essential, to_estimate(plane, options).ok(), cameras)?;
    if is_watermark(correspondences, &geometry.inliers, cameras, options.max_error) {
        geometry.kind = PairKind::Watermark;
    }
    Ok(geometry)
}

/// Starts from the fundamental matrix, and samples only for as long as the class could still change.
fn essential_near(
    scene: &MatrixSearch<Fundamental>,
    points: &Points,
    lenses: &[Lens; 2],
    options: &RansacOptions,
) -> Option<Estimate> {
    let estimator = MatrixEstimator { family: Essential::new(points, lenses), points };
    let mut search = Search::new(&estimator);
    if let Some(fundamental) = &scene.best {
        search.optimise(estimator.family.constrain(fundamental));
    }
    let max_trials = options.max_trials.div_ceil(ESSENTIAL_TRIAL_COST).max(options.min_trials);
    let useful = (CALIBRATED_FRACTION * scene.inlier_count() as f64) as usize;
    search.sample(useful, &RansacOptions { max_trials, ..*options });
    search.refine_best();
    to_estimate(search, options).ok()
}

fn classify(
    fundamental: Result<Estimate, NoModel>,
    essential: Option<Estimate>,
    homography: Option<Estimate>,
    [first, second]: [&Camera; 2],
) -> Result<TwoViewGeometry, NoModel> {
    let fundamental = match fundamental {
        Err(reason) if essential.is_none() && homography.is_none() => return Err(reason),
        other => other.ok(),
    };
    let estimates = [&fundamental, &essential, &homography];
    let [of_f, of_e, of_h] =
        estimates.map(|estimate| estimate.as_ref().map_or(&[][..], |found| &found.inliers));
    let exceeds = |a: &[u32], fraction: f64, b: &[u32]| a.len() as f64 > fraction * b.len() as f64;

    let mut kind = PairKind::Uncalibrated;
    let mut inliers = of_f;
    if exceeds(of_e, CALIBRATED_FRACTION, of_f) {
        kind = PairKind::Calibrated;
        inliers = if of_f.len() > of_e.len() { of_f } else { of_e };
    }
    if exceeds(of_h, PLANAR_FRACTION, if kind == PairKind::Calibrated { of_e } else { of_f }) {
        kind = PairKind::PlanarOrPanoramic;
        inliers = if of_h.len() > inliers.len() { of_h } else { inliers };
    }
    let [fundamental, essential, homography] = estimates.map(|estimate| Some(estimate.as_ref()?.matrix));
    // A weak pair may give E alone, but guided matching and COLMAP's view graph calibration need F.
    let fundamental = fundamental.or_else(|| Some(fundamental_from_essential(&essential?, first, second)));
    Ok(TwoViewGeometry { kind, inliers: inliers.to_vec(), fundamental, essential, homography })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::CameraModel;
    use crate::linear::{apply, dot, inner, skew};

    #[test]
    fn a_pair_that_gave_only_an_essential_matrix_gets_its_fundamental_one() {
        let first = Camera::centred(CameraModel::SimplePinhole, 640, 480, Some(500.0));
        let second = Camera::centred(CameraModel::SimplePinhole, 800, 600, Some(900.0));
        let essential = Estimate { matrix: skew([1.0, 0.5, 0.25]), inliers: (0..15).collect(), trials: 1 };
        let geometry = classify(Err(NoModel::Collinear), Some(essential), None, [&first, &second]).unwrap();
        assert_eq!(geometry.kind, PairKind::Calibrated);

        let fundamental = geometry.fundamental.unwrap();
        assert!((inner(&fundamental, &fundamental) - 1.0).abs() < 1e-14);
        // The point (1, -2, 4), and the same after the translation.
        let [x, y] = first.project([1.0 / 4.0, -2.0 / 4.0]);
        let [u, v] = second.project([2.0 / 4.25, -1.5 / 4.25]);
        let line = apply(&fundamental, [x, y, 1.0]);
        assert!(dot(line, [u, v, 1.0]).abs() < 1e-9 * libm::hypot(line[0], line[1]));
    }
}
