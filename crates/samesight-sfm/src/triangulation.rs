//! Makes all points anew from the matches that agree with the poses.

use rayon::prelude::*;
use samesight_geometry::linear::{Vector3, cross, dot, norm, sub, times};
use samesight_geometry::triangulation::{PosedLens, Ray, Triangulator};

use crate::draft::{Draft, Feature, Point, Track};
use crate::input::Pair;
use crate::tracks::build_tracks;

/// In degrees. Under it, depth is mostly noise.
pub const MIN_PARALLAX: f64 = 1.0;
/// A pair of which less agrees with the poses is false, and what does agree is chance.
pub const MIN_AGREEMENT: f64 = 0.3;
const TRACKS_PER_TASK: usize = 1024;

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
        self.confirmed.fill(0);
        for feature in draft.tracks().filter(|track| track.len() >= 3).flatten() {
            self.confirmed[feature.view as usize] += 1;
        }
    }
}

/// The matches of one pair that agree with the poses.
struct Agreeing {
    views: [usize; 2],
    inliers: usize,
    matches: Vec<[u32; 2]>,
}

/// Replaces the points by those whose observations are within `max_error` pixels.
pub fn retriangulate(draft: &mut Draft, max_error: f64) -> Evidence {
    let group = draft.group;
    let lenses = draft.lenses();
    let rays = draft.world_rays();
    let agreeing: Vec<Option<Agreeing>> =
        group.pairs.par_iter().map(|pair| agreeing_matches(draft, &lenses, &rays, pair, max_error)).collect();
    let is_true = |(pair, found): &(&Pair, &Agreeing)| {
        found.inliers as f64 >= MIN_AGREEMENT * pair.matches.inliers.len() as f64
    };
    let tested = group.pairs.iter().zip(&agreeing).filter_map(|(pair, found)| Some((pair, found.as_ref()?)));
    let tracks = build_tracks(
        group.feature_counts(),
        tested.filter(is_true).map(|(_, found)| (found.views, &found.matches[..])),
    );

    let triangulate_some = |tracks: &[Track]| {
        let mut splitter = TrackSplitter {
            draft,
            lenses: &lenses,
            directions: &rays,
            triangulator: Triangulator::new(max_error, MIN_PARALLAX),
            rays: Vec::new(),
            points: Vec::new(),
            verdicts: Vec::new(),
        };
        for track in tracks {
            splitter.triangulate(track);
        }
        (splitter.points, splitter.verdicts)
    };
    let parts: Vec<_> = tracks.par_chunks(TRACKS_PER_TASK).map(triangulate_some).collect();
    let mut evidence = Evidence {
        agreeing: agreeing.iter().map(|found| found.as_ref().map(|found| found.inliers)).collect(),
        candidates: vec![0; group.views.len()],
        confirmed: vec![0; group.views.len()],
    };
    draft.points.clear();
    for (points, verdicts) in parts {
        draft.points.extend(points);
        for (view, agrees) in verdicts {
            evidence.candidates[view as usize] += 1;
            evidence.confirmed[view as usize] += usize::from(agrees);
        }
    }
    evidence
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
    let passes = |&&[a, b]: &&[u32; 2]| test.passes(rays[first][a as usize], rays[second][b as usize]);
    let mut matches: Vec<[u32; 2]> = pair.matches.inliers.iter().filter(passes).copied().collect();
    let inliers = matches.len();
    matches.extend(pair.matches.outliers.iter().filter(passes));
    Some(Agreeing { views: pair.views, inliers, matches })
}

/// Triangulates tracks. A false match can join two points' tracks, so what the first point leaves is tried again.
struct TrackSplitter<'a> {
    draft: &'a Draft<'a>,
    lenses: &'a [PosedLens],
    directions: &'a [Vec<Vector3>],
    triangulator: Triangulator,
    rays: Vec<Ray<'a>>,
    points: Vec<Point>,
    /// For each observation that two others can judge, its view and whether it agrees.
    verdicts: Vec<(u32, bool)>,
}

impl TrackSplitter<'_> {
    fn triangulate(&mut self, track: &Track) {
        let Some(mut rest) = self.add_point(track) else { return };
        let inliers = &self.triangulator.inliers;
        self.verdicts.extend(rest.iter().map(|feature| (feature.view, false)));
        if inliers.len() >= 3 {
            self.verdicts.extend(inliers.iter().map(|&index| (track[index].view, true)));
        }
        // Two leftovers need not have been matched with each other, and nothing would check them.
        while rest.len() >= 3
            && let Some(next) = self.add_point(&rest)
        {
            rest = next;
        }
    }

    /// Adds the point that most of `track` shows, and gives the other features.
    fn add_point(&mut self, track: &Track) -> Option<Track> {
        self.rays.clear();
        self.rays.extend(track.iter().map(|&feature| Ray {
            view: &self.lenses[feature.view as usize],
            direction: self.directions[feature.view as usize][feature.index as usize],
            pixel: self.draft.pixel(feature),
        }));
        let position = self.triangulator.intersect(&self.rays).ok()?;
        let inliers = &self.triangulator.inliers;
        self.points.push(Point { position, track: inliers.iter().map(|&index| track[index]).collect() });
        Some(
            (0..track.len())
                .filter(|index| inliers.binary_search(index).is_err())
                .map(|index| track[index])
                .collect(),
        )
    }
}

/// Drops the observations beyond `max_error` pixels, and the points that then have no parallax.
pub fn filter_points(draft: &mut Draft, max_error: f64) {
    let lenses = draft.lenses();
    let mut points = std::mem::take(&mut draft.points);
    let filter_some = |points: &mut [Point]| {
        let mut triangulator = Triangulator::new(max_error, MIN_PARALLAX);
        let mut rays = Vec::new();

        for point in points {
            // Accepting a position reads only the views and pixels.
            let ray = |&feature: &Feature| Ray {
                view: &lenses[feature.view as usize],
                direction: [0.0; 3],
                pixel: draft.pixel(feature),
            };
            rays.clear();
            rays.extend(point.track.iter().map(ray));
            if triangulator.accept(&rays, point.position).is_err() {
                triangulator.inliers.clear();
            }
            if triangulator.inliers.len() < rays.len() {
                point.track = triangulator.inliers.iter().map(|&index| point.track[index]).collect();
            }
        }
    };
    points.par_chunks_mut(TRACKS_PER_TASK).for_each(filter_some);
    points.retain(|point| !point.track.is_empty());
    draft.points = points;
}
