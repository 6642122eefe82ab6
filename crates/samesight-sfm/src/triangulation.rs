//! Makes all points anew from the matches that agree with the poses.

use rayon::prelude::*;
use samesight_geometry::linear::{Vector3, cross, dot, norm, sub, times};
use samesight_geometry::triangulation::{PosedLens, Ray, TrackPoints, Triangulator, triangulate_tracks};

use crate::draft::Draft;
use crate::group::Pair;
use crate::points::{NewPoints, Point, Points};
use crate::tracks::{Feature, TrackList, build_tracks};

/// In degrees. Under it, depth is mostly noise.
pub const MIN_PARALLAX: f64 = 1.0;
/// A pair of which less agrees with the poses is false, and what does agree is chance.
pub const MIN_AGREEMENT: f64 = 0.3;

/// Tests whether two rays can show one point.
pub struct EpipolarTest {
    /// From the first view to the second: a unit vector, or zero.
    baseline: Vector3,
    max_angle: f64,
}

impl EpipolarTest {
    /// `max_angle` bounds the Sampson distance on the unit sphere.
    pub fn new(baseline: Vector3, max_angle: f64) -> Self {
        let length = norm(baseline);
        Self { baseline: if length > 0.0 { times(baseline, 1.0 / length) } else { baseline }, max_angle }
    }

    /// Whether the rays lie in one plane with the baseline and meet in front, or are parallel.
    #[inline]
    pub fn passes(&self, first: Vector3, second: Vector3) -> bool {
        let limit = self.max_angle * self.max_angle;
        let difference = sub(first, second);
        let normals = [cross(self.baseline, first), cross(self.baseline, second)];
        let volume = dot(normals[0], second);
        let is_coplanar =
            volume * volume < limit * (dot(normals[0], normals[0]) + dot(normals[1], normals[1]));
        let converges = dot(difference, self.baseline) > 0.0 && dot(normals[0], normals[1]) > 0.0;
        (is_coplanar && converges) || dot(difference, difference) < 2.0 * limit
    }
}

/// What a triangulation saw of the matches that it left out, which the points no longer show.
#[derive(Clone, Debug)]
pub struct Evidence {
    /// For each pair of registered views, how many of its inliers agree with the poses.
    pub agreeing: Vec<Option<usize>>,
    /// For each view, its features in tracks whose point two other views fix,
    pub candidates: Vec<usize>,
    /// and those of them that agree with that point.
    pub confirmed: Vec<usize>,
}

impl Evidence {
    /// Counts as confirmed only what a filter has left.
    pub fn recount_confirmed(&mut self, draft: &Draft) {
        self.confirmed = draft.tracks().count_by_view(draft.poses.len(), |track| track.len() >= 3);
    }
}

/// The matches of one pair that agree with the poses.
struct Agreeing {
    inliers: usize,
    /// For each inlier, and then each outlier.
    agrees: Vec<bool>,
}

/// What a thread has made of some tracks.
#[derive(Default)]
struct Triangulated {
    points: NewPoints,
    /// For each observation that two others can judge, its view and whether it agrees.
    verdicts: Vec<(u32, bool)>,
}

/// Replaces the points by those whose observations are within `max_error` pixels.
pub fn retriangulate(draft: &mut Draft, max_error: f64) -> Evidence {
    let group = draft.group;
    draft.points = Points::default();
    let lenses = draft.lenses();
    let (tracks, agreeing) = agreeing_tracks(draft, &lenses, max_error);
    let gather = |part: &mut Triangulated, index: usize, found: TrackPoints| {
        let labelled = || tracks.get(index).iter().copied().zip(found.labels());
        let showing = |number: usize| labelled().filter(move |&(_, label)| label == Some(number));
        for (number, &position) in found.positions().iter().enumerate() {
            part.points.push(position, showing(number).map(|(feature, _)| feature));
        }
        let count = showing(0).count();
        let verdicts = labelled().map(|(feature, label)| (feature.view, label == Some(0)));
        part.verdicts.extend(verdicts.filter(|&(_, agrees)| count >= 2 + usize::from(agrees)));
    };
    let limits = [max_error, MIN_PARALLAX];
    let parts =
        triangulate_tracks(&lenses, &draft.with_pixels(&tracks), limits, group.input.accelerator, gather);
    drop(tracks);
    draft.points = Points::concat(parts.iter().map(|part| &part.points));

    let zeros = || vec![[0; 2]; group.views.len()];
    let count = |mut counts: Vec<[usize; 2]>, part: Triangulated| {
        for (view, agrees) in part.verdicts {
            counts[view as usize][usize::from(agrees)] += 1;
        }
        counts
    };
    let add = |a: Vec<[usize; 2]>, b: Vec<[usize; 2]>| {
        a.iter().zip(b).map(|(a, b)| [a[0] + b[0], a[1] + b[1]]).collect()
    };
    let counts = parts.into_par_iter().with_min_len(16).fold(zeros, count).reduce(zeros, add);
    let (candidates, confirmed) =
        counts.into_iter().map(|[others, agreeing]| (others + agreeing, agreeing)).unzip();
    Evidence { agreeing, candidates, confirmed }
}

/// The tracks of the matches that agree with the poses, and [`Evidence::agreeing`].
fn agreeing_tracks(draft: &Draft, lenses: &[PosedLens], max_error: f64) -> (TrackList, Vec<Option<usize>>) {
    let group = draft.group;
    let rays = draft.world_rays();
    let agreeing: Vec<Option<Agreeing>> = group
        .pairs
        .par_iter()
        .with_max_len(64)
        .map(|pair| agreeing_matches(draft, lenses, &rays, pair, max_error))
        .collect();
    drop(rays);
    let is_true = |(pair, found): &(&Pair, &Agreeing)| {
        found.inliers as f64 >= MIN_AGREEMENT * pair.matches.inliers.len() as f64
    };
    let tested = group.pairs.iter().zip(&agreeing).filter_map(|(pair, found)| Some((pair, found.as_ref()?)));
    let true_pairs: Vec<(&Pair, &Agreeing)> = tested.filter(is_true).collect();
    let views: Vec<[usize; 2]> = true_pairs.iter().map(|(pair, _)| pair.views).collect();
    let tracks = build_tracks(&group.feature_counts(), &views, |index| {
        let (Pair { matches, .. }, found) = true_pairs[index];
        let all = matches.inliers.iter().chain(&matches.outliers);
        all.zip(&found.agrees).filter_map(|(&both, &agrees)| agrees.then_some(both))
    });
    (tracks, agreeing.iter().map(|found| found.as_ref().map(|found| found.inliers)).collect())
}

fn agreeing_matches(
    draft: &Draft,
    lenses: &[PosedLens],
    rays: &[Vec<Vector3>],
    pair: &Pair,
    max_error: f64,
) -> Option<Agreeing> {
    let [first, second] = pair.views;
    draft.poses[first].and(draft.poses[second])?;
    let focal = draft.camera(first).focal_length().min(draft.camera(second).focal_length());
    let test = EpipolarTest::new(sub(lenses[second].centre, lenses[first].centre), max_error / focal);
    let passes = |&[a, b]: &[u32; 2]| test.passes(rays[first][a as usize], rays[second][b as usize]);
    let agrees: Vec<bool> = pair.matches.inliers.iter().chain(&pair.matches.outliers).map(passes).collect();
    let inliers = agrees[..pair.matches.inliers.len()].iter().filter(|&&agrees| agrees).count();
    Some(Agreeing { inliers, agrees })
}

/// Drops the observations beyond `max_error` pixels, and the points that then have no parallax.
pub fn filter_points(draft: &mut Draft, max_error: f64) {
    let lenses = draft.lenses();
    draft.points = draft.points.rebuilt(|points, kept| {
        let mut triangulator = Triangulator::new(max_error, MIN_PARALLAX);
        let mut rays = Vec::new();
        for Point { position, track } in points {
            // Accepting a position reads only the views and pixels.
            let ray = |&feature: &Feature| Ray {
                view: &lenses[feature.view as usize],
                direction: [0.0; 3],
                pixel: draft.pixel(feature),
            };
            rays.clear();
            rays.extend(track.iter().map(ray));
            if triangulator.accept(&rays, position).is_ok() {
                kept.push(position, triangulator.inliers.iter().map(|&index| track[index]));
            }
        }
    });
}
