//! Tells whether a camera only turned or zoomed.
//!
//! Under a wrong focal length or an unknown distortion, such a pair looks like two views of a wall, and a model made from
//! it would fit well. So the test fits the lens too.

use std::array::from_fn;

use samesight_geometry::graph::UnionFind;
use samesight_geometry::linear::{
    ZERO, aligning_rotation, apply, basis_vector, median, normalize, product, small_rotation,
};
use samesight_geometry::optim::{BlockProblem, Loss, NormalEquations, SolverOptions, minimize_block};
use samesight_geometry::{Camera, Correspondence, Matrix3, RansacOptions, estimate_homography};

use super::cameras::DOUBTFUL_RATIO;
use crate::group::{Group, Pair, evenly, longer_side};

const MATCHES: usize = 80;
/// Weaker pairs may be false.
const MIN_MATCHES: usize = 30;
const SAMPLED_PAIRS: usize = 40;
/// In pixels.
const MAX_ERROR: f64 = 3.0;
/// Of a pair's matches, and of a group's pairs.
const EXPLAINED_FRACTION: f64 = 0.85;
/// The factor by which a given focal length may be wrong, and the longest guess in longer sides.
const GIVEN_FOCAL_RANGE: f64 = 2.0;
const LONGEST_GUESS: f64 = 20.0;
const ENDLESS_FOCAL: f64 = 100.0;
/// In longer sides. A step along flat ground needs a longer lens than this to pass for a turn.
const LONG_FOCAL: f64 = 1.4;
/// In longer sides. A turn that shifts the image less says nothing of its focal length.
const SLIGHT_SHIFT: f64 = 0.1;
/// How much worse than a plane a turn may fit.
const PLANE_ERROR_RATIO: f64 = 1.5;
const DIFFERENCE_STEP: f64 = 1e-7;

/// How the camera moved within a group.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    /// Turns explain nearly all pairs, and link most views.
    OnlyTurns,
    /// Turns explain nearly all pairs, but some view may stand elsewhere.
    MostlyTurns,
    Moves,
}

pub fn classify_motion(group: &Group) -> Motion {
    let strong = group.pairs.partition_point(|pair| pair.matches.inliers.len() >= MIN_MATCHES).max(1);
    let pairs = &group.pairs[..strong.min(group.pairs.len())];
    let allowed = ((1.0 - EXPLAINED_FRACTION) * pairs.len().min(SAMPLED_PAIRS) as f64) as usize;
    let mut unexplained = 0;
    let mut excess = 0.0;
    for pair in evenly(pairs, SAMPLED_PAIRS) {
        match as_turn(group, pair) {
            Some(more) => excess += more,
            None if unexplained == allowed => return Motion::Moves,
            None => unexplained += 1,
        }
    }
    // One pair's noise can favour either, so all decide together.
    if excess > 0.0 {
        return Motion::Moves;
    }
    let mut linked = UnionFind::new(group.views.len());
    let mut tree = pairs.iter().filter(|pair| linked.join(pair.views[0], pair.views[1]));
    let explains_tree = tree.all(|pair| as_turn(group, pair).is_some());
    if explains_tree && 2 * linked.sets()[0].len() > group.views.len() {
        Motion::OnlyTurns
    } else {
        Motion::MostlyTurns
    }
}

/// A rotation between two division cameras. Lengths are in longer sides of the first image.
#[derive(Clone, Copy)]
struct Turn {
    second_from_first: Matrix3,
    focal: f64,
    /// The second focal length over the first.
    zoom: f64,
    distortion: f64,
}

impl Turn {
    fn rays(&self, pair: &Correspondence) -> [[f64; 3]; 2] {
        let ray = |[x, y]: [f64; 2], focal: f64| [x, y, focal * (1.0 + self.distortion * (x * x + y * y))];
        [ray(pair.first, self.focal), ray(pair.second, self.focal * self.zoom)]
    }

    /// In the second image.
    fn residual(&self, pair: &Correspondence) -> [f64; 2] {
        let [first, second] = self.rays(pair);
        let [x, y, z] = apply(&self.second_from_first, first);
        [x / z * second[2] - second[0], y / z * second[2] - second[1]]
    }
}

struct TurnFit<'a> {
    /// About the principal points.
    matches: &'a [Correspondence],
    max_error: f64,
    longest_focal: f64,
    can_zoom: bool,
}

impl BlockProblem<6> for TurnFit<'_> {
    type Model = Turn;

    fn loss(&self) -> Loss {
        Loss::Cauchy(2.0 * self.max_error)
    }

    /// Few pairs come here, so differences serve as derivatives.
    fn linearize(&self, turn: &Turn, equations: &mut NormalEquations<6>) {
        let nudged: [Turn; 6] =
            from_fn(|index| self.moved(turn, basis_vector(index).map(|part| DIFFERENCE_STEP * part)));
        for pair in self.matches {
            let residual = turn.residual(pair);
            let others = nudged.map(|turn| turn.residual(pair));
            equations.add(
                residual,
                from_fn(|axis| others.map(|other| (other[axis] - residual[axis]) / DIFFERENCE_STEP)),
            );
        }
    }

    fn moved(&self, turn: &Turn, [x, y, z, focal, zoom, distortion]: [f64; 6]) -> Turn {
        Turn {
            second_from_first: product(&small_rotation([x, y, z]), &turn.second_from_first),
            focal: (turn.focal * libm::exp(focal)).min(self.longest_focal),
            zoom: if self.can_zoom { turn.zoom * libm::exp(zoom) } else { turn.zoom },
            distortion: turn.distortion + distortion,
        }
    }
}

/// If a turn explains the pair, the fraction by which it costs more than one through an endless lens, which only shifts, rolls
/// and magnifies the image. That is zero where flat ground cannot explain the pair anyway.
fn as_turn(group: &Group, pair: &Pair) -> Option<f64> {
    let cameras: [&Camera; 2] = pair.views.map(|view| group.given_camera(view));
    let side = longer_side(cameras[0]);
    let centred = |camera: &Camera, [x, y]: [f64; 2]| {
        let [_, _, cx, cy] = camera.intrinsics();
        [(x - cx) / side, (y - cy) / side]
    };
    let both = |pair: Correspondence| Correspondence {
        first: centred(cameras[0], pair.first),
        second: centred(cameras[1], pair.second),
    };
    let matches: Vec<Correspondence> = group.sample(pair, MATCHES).into_iter().map(both).collect();

    let is_given = cameras[0].is_calibrated() && cameras[1].is_calibrated();
    let given_focal = cameras[0].focal_length() / side;
    let fit = TurnFit {
        matches: &matches,
        max_error: MAX_ERROR * group.pixel_scale / side,
        longest_focal: if is_given { GIVEN_FOCAL_RANGE * given_focal } else { LONGEST_GUESS },
        can_zoom: !is_given || cameras[0] != cameras[1],
    };
    let mut best: Option<Turn> = None;
    for factor in [1.0, 0.4, 3.0, 8.0] {
        let turn = fit.best_from(factor * given_focal);
        let [x, y, _] = turn.second_from_first[2];
        let is_slight = turn.focal * libm::hypot(x, y) < SLIGHT_SHIFT;
        let is_usual_lens = turn.focal
            < if is_given { (DOUBTFUL_RATIO * given_focal).min(2.0 * LONG_FOCAL) } else { LONG_FOCAL };
        if !fit.explains(&turn) {
            continue;
        }
        if is_slight || is_usual_lens {
            return Some(0.0);
        }
        best = best.filter(|best| fit.cost(best) <= fit.cost(&turn)).or(Some(turn));
    }
    // Through a long lens, a wide turn is nearly a step along flat ground, and must fit as well as that.
    let turn = best.filter(|turn| fit.fits_as_well_as_a_plane(turn))?;
    let endless = TurnFit { longest_focal: ENDLESS_FOCAL, ..fit }.best_from(ENDLESS_FOCAL);
    Some(if is_given { 0.0 } else { fit.cost(&turn) / fit.cost(&endless) - 1.0 })
}

impl TurnFit<'_> {
    fn best_from(&self, focal: f64) -> Turn {
        let zoom = if self.can_zoom { magnification(self.matches) } else { 1.0 };
        let mut turn =
            Turn { second_from_first: ZERO, focal: focal.min(self.longest_focal), zoom, distortion: 0.0 };
        turn.second_from_first =
            aligning_rotation(self.matches.iter().map(|pair| turn.rays(pair).map(normalize)));
        minimize_block(self, &mut turn, &SolverOptions::new(25, 1e-3));
        turn
    }

    fn errors(&self, turn: &Turn) -> Vec<f64> {
        self.matches.iter().map(|pair| turn.residual(pair)).map(|[x, y]| libm::hypot(x, y)).collect()
    }

    fn explains(&self, turn: &Turn) -> bool {
        // A magnified view magnifies the other's noise too.
        let limit = self.max_error * turn.zoom.max(1.0);
        let explained = self.errors(turn).into_iter().filter(|&error| error < limit).count();
        explained as f64 >= EXPLAINED_FRACTION * self.matches.len() as f64
    }

    fn cost(&self, turn: &Turn) -> f64 {
        NormalEquations::new(self, turn).cost()
    }

    fn fits_as_well_as_a_plane(&self, turn: &Turn) -> bool {
        let mut options = RansacOptions::default();
        options.max_error = self.max_error * turn.zoom.max(1.0);
        let Ok(plane) = estimate_homography(self.matches, &options) else { return true };
        let error = |pair: &Correspondence| {
            let [x, y, z] = apply(&plane.matrix, [pair.first[0], pair.first[1], 1.0]);
            libm::hypot(x / z - pair.second[0], y / z - pair.second[1])
        };
        let of_plane = median(self.matches.iter().map(error));
        median(self.errors(turn)) <= of_plane.map(|error| PLANE_ERROR_RATIO * error)
    }
}

/// The median ratio of distances in the second image to those in the first.
fn magnification(matches: &[Correspondence]) -> f64 {
    let distance = |a: [f64; 2], b: [f64; 2]| libm::hypot(a[0] - b[0], a[1] - b[1]);
    let pairs = matches.iter().zip(&matches[matches.len() / 2..]);
    let ratios = pairs.map(|(a, b)| distance(a.second, b.second) / distance(a.first, b.first));
    median(ratios.filter(|ratio| ratio.is_normal())).unwrap_or(1.0)
}
