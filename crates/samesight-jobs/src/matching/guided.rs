//! A second round of matching, among the pairs of features that a verified model allows.

use samesight::features::{AnyKind, DescriptorSet};
use samesight::geometry::PairKind;
use samesight::matching::{AllowedPairs, Matcher};

use super::view::{VerifiedPair, View};
use crate::error::Result;

/// Adds the matches that only the model singles out, as inliers. Earlier inliers stay, and keep their features.
pub(crate) fn add_guided_matches(
    pair: &mut VerifiedPair,
    views: [&View; 2],
    [query, train]: [&impl DescriptorSet<AnyKind>; 2],
    matcher: &mut Matcher,
    max_error: f64,
) -> Result<()> {
    let VerifiedPair { matches, geometry: Ok(geometry) } = pair else { return Ok(()) };
    let undistorted = views.map(View::undistorted);
    // A point that the lens cannot undistort stands at the origin, and its matches are dropped below.
    let [first, second] = undistorted
        .each_ref()
        .map(|points| points.iter().map(|point| point.unwrap_or_default()).collect::<Vec<_>>());
    let allowed = match (geometry.kind, geometry.homography, geometry.fundamental) {
        (PairKind::PlanarOrPanoramic, Some(matrix), _) => {
            AllowedPairs::near_homography(&matrix, &first, &second, max_error)?
        }
        (PairKind::Calibrated | PairKind::Uncalibrated, _, Some(matrix)) => {
            AllowedPairs::near_epipolar_lines(&matrix, &first, &second, max_error)?
        }
        _ => return Ok(()),
    };

    let mut free = undistorted.map(|points| points.iter().map(Option::is_some).collect::<Vec<_>>());
    let mut flagged: Vec<_> = matches.iter().map(|&ends| (ends, false)).collect();
    for &index in &geometry.inliers {
        let ([a, b], is_inlier) = &mut flagged[index as usize];
        free[0][*a as usize] = false;
        free[1][*b as usize] = false;
        *is_inlier = true;
    }
    let mut found = matcher.find_among(query, train, &allowed)?;
    found.retain(|found| free[0][found.query as usize] && free[1][found.train as usize]);
    // A feature's new match replaces the one that the model had rejected.
    let mut replaced = free.map(|flags| vec![false; flags.len()]);
    for found in &found {
        replaced[0][found.query as usize] = true;
        replaced[1][found.train as usize] = true;
    }
    flagged.retain(|&([a, b], _)| !replaced[0][a as usize] && !replaced[1][b as usize]);
    flagged.extend(found.iter().map(|found| ([found.query, found.train], true)));
    flagged.sort_unstable();

    *matches = flagged.iter().map(|&(ends, _)| ends).collect();
    geometry.inliers =
        (0..).zip(flagged).filter_map(|(index, (_, is_inlier))| is_inlier.then_some(index)).collect();
    Ok(())
}
