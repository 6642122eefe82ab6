//! Tells whether a camera only turned or zoomed.
//!
//! Under a wrong focal length or an unknown distortion, such a pair looks like two views of a wall, and a model made from
//! it would fit well. So the test fits the lens too.

use std::array::from_fn;

use samesight_geometry::graph::UnionFind;
use samesight_geometry::linear::{
    ZERO, add_scaled, apply, median, nearest_rotation, normalize, outer, product, small_rotation,
};
use samesight_geometry::optim::{BlockProblem, Loss, NormalEquations, SolverOptions, minimize_block};
use samesight_geometry::{Camera, Correspondence, Matrix3};

use crate::input::{Group, Pair, evenly, longer_side};

const MATCHES: usize = 80;
/// Weaker pairs may be false.
const MIN_MATCHES: usize = 30;
const SAMPLED_PAIRS: usize = 40;
/// In pixels.
const MAX_ERROR: f64 = 3.0;
/// Of a pair's matches, and of a group's pairs.
const EXPLAINED_FRACTION: f64 = 0.85;
/// The factor by which a given focal length may be wrong, and the longest guess in longer sides. The longer the lens,
/// the more a turn resembles a step along flat ground.
const GIVEN_FOCAL_RANGE: f64 = 2.0;
const LONGEST_GUESS: f64 = 20.0;
const DIFFERENCE_STEP: f64 = 1e-7;

/// How the camera moved within a group.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    /// Turns explain nearly all pairs, and link all views.
    OnlyTurns,
    /// Turns explain nearly all pairs, but some view may stand elsewhere.
    MostlyTurns,
    Moves,
}

pub fn classify_motion(group: &Group) -> Motion {
    let strong = group.pairs.partition_point(|pair| pair.matches.inliers.len() >= MIN_MATCHES).max(1);
    let pairs = &group.pairs[..strong.min(group.pairs.len())];
    let allowed = ((1.0 - EXPLAINED_FRACTION) * pairs.len().min(SAMPLED_PAIRS) as f64) as usize;
    if evenly(pairs, SAMPLED_PAIRS).filter(|pair| !only_turns(group, pair)).nth(allowed).is_some() {
        return Motion::Moves;
    }
    let mut linked = UnionFind::new(group.views.len());
    let mut tree = pairs.iter().filter(|pair| linked.join(pair.views[0], pair.views[1]));
    if tree.all(|pair| only_turns(group, pair)) { Motion::OnlyTurns } else { Motion::MostlyTurns }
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
            from_fn(|index| self.moved(turn, from_fn(|other| DIFFERENCE_STEP * f64::from(other == index))));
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

fn only_turns(group: &Group, pair: &Pair) -> bool {
    let cameras: [&Camera; 2] = pair.views.map(|view| group.given[group.views[view].camera].camera);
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
    let zoom = if fit.can_zoom { magnification(&matches) } else { 1.0 };
    [1.0, 0.4, 4.0].into_iter().any(|factor| {
        let mut turn = Turn {
            second_from_first: ZERO,
            focal: (factor * given_focal).min(fit.longest_focal),
            zoom,
            distortion: 0.0,
        };
        let correlate = |sum, pair| {
            let [first, second] = turn.rays(pair).map(normalize);
            add_scaled(&sum, 1.0, &outer(second, first))
        };
        turn.second_from_first = nearest_rotation(&matches.iter().fold(ZERO, correlate));
        minimize_block(&fit, &mut turn, &SolverOptions::new(25, 1e-3));
        // A magnified view magnifies the other's noise too.
        let limit = fit.max_error * turn.zoom.max(1.0);
        let explained =
            matches.iter().map(|pair| turn.residual(pair)).filter(|[x, y]| x * x + y * y < limit * limit);
        explained.count() as f64 >= EXPLAINED_FRACTION * matches.len() as f64
    })
}

/// The median ratio of distances in the second image to those in the first.
fn magnification(matches: &[Correspondence]) -> f64 {
    let distance = |a: [f64; 2], b: [f64; 2]| libm::hypot(a[0] - b[0], a[1] - b[1]);
    let pairs = matches.iter().zip(&matches[matches.len() / 2..]);
    let ratios = pairs.map(|(a, b)| distance(a.second, b.second) / distance(a.first, b.first));
    median(&mut ratios.filter(|ratio| ratio.is_normal()).collect::<Vec<_>>()).unwrap_or(1.0)
}
