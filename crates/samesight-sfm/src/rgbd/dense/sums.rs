//! What the sums of a comparison mean.

use std::array::from_fn;

use samesight_geometry::linear::solve_positive;
use samesight_geometry::optim::NormalEquations;

use super::pyramid::INVERSE_UNIT;
use crate::generated::dense::{CONSTANT, DEPTH, GREY, PRODUCTS};
use crate::rgbd::outcome::DenseFit;

/// The products, and then the six values of [`Counts`].
pub(super) const TERMS: usize = PRODUCTS + 6;
/// The steps of the residuals of grey and of inverse depth, in a grey level and in 1/m.
pub(super) const RESIDUAL_UNITS: [f64; 2] = [16.0, 8.0 * INVERSE_UNIT as f64];
/// The terms of grey after the six derivatives. Among those of depth, the residual comes next.
const GAIN: usize = 6;
const BIAS: usize = 7;
const GREY_RESIDUAL: usize = 8;
const DEPTH_RESIDUAL: usize = 6;

/// Errors of calibration and of exposure are shared by whole regions, so a pair counts as this many independent pixels if it
/// overlaps in full.
const INDEPENDENT_PIXELS: f64 = 3000.0;
/// In grey levels and in 1/m.
const MIN_NOISE: [f64; 2] = [0.7, 0.0004];

/// Of the first view's pixels.
struct Counts {
    /// Those that land on the second's depth.
    landed: f64,
    /// Of those, the ones in front of it, and the ones that agree with it.
    floating: f64,
    agreeing: f64,
    /// Those that agree in grey too.
    alike: f64,
    /// The sums of what the weights lack of 256.
    depth_loss: f64,
    grey_loss: f64,
}

pub(in crate::rgbd) struct Sums {
    /// Of the pose, with the exposure eliminated.
    pub equations: NormalEquations<6>,
    /// The fraction of the first view that lands on the second's depth.
    pub overlap: f64,
    /// Of the gain and the bias.
    pub(super) exposure_step: [f64; 2],
    /// Of the two residuals, in their own units.
    pub(super) noise: [f64; 2],
    correlation: Option<f64>,
    counts: Counts,
}

fn symmetric<const N: usize>(upper: &[i64]) -> [[f64; N]; N] {
    from_fn(|a| from_fn(|b| upper[a.min(b) * (2 * N - a.min(b) - 1) / 2 + a.max(b)] as f64))
}

/// The correlation of the two views' grey, if the first's has contrast. The exposure must be equal.
fn correlation(grey: &[[f64; GREY]; GREY]) -> Option<f64> {
    let count = grey[BIAS][BIAS] / f64::from(CONSTANT * CONSTANT);
    let covariance =
        |a: usize, b: usize| (grey[a][b] - grey[a][BIAS] * grey[b][BIAS] / grey[BIAS][BIAS]) / count;
    let first = covariance(GAIN, GAIN);
    let shared = first + covariance(GAIN, GREY_RESIDUAL);
    let second = shared + covariance(GAIN, GREY_RESIDUAL) + covariance(GREY_RESIDUAL, GREY_RESIDUAL);
    (count > 100.0 && first.sqrt() > 6.0 * RESIDUAL_UNITS[0]).then(|| shared / (first * second).sqrt())
}

impl Sums {
    /// The first view has `known` pixels with depth, and `focal` is the second's focal length.
    pub(super) fn new(totals: &[i64; TERMS], known: usize, focal: f64) -> Self {
        let known = known.max(1) as f64;
        let [landed, floating, agreeing, alike, depth_loss, grey_loss] =
            from_fn(|index| totals[PRODUCTS + index] as f64);
        let raw = symmetric::<GREY>(totals);
        let depth = symmetric::<DEPTH>(&totals[GREY * (GREY + 1) / 2..]);

        // The Schur complement takes out the best gain and bias. An even grey tells no gain, so that has a weak prior.
        let exposure = [
            [raw[GAIN][GAIN] + 1.0 + 0.01 * raw[BIAS][BIAS], raw[GAIN][BIAS]],
            [raw[BIAS][GAIN], raw[BIAS][BIAS] + 1.0],
        ];
        let solved = raw.map(|row| solve_positive(exposure, [row[GAIN], row[BIAS]]).unwrap_or_default());
        let grey = |a: usize, b: usize| raw[a][b] - raw[a][GAIN] * solved[b][0] - raw[a][BIAS] * solved[b][1];
        let [gain, bias] = solved[GREY_RESIDUAL];

        let squares = [
            grey(GREY_RESIDUAL, GREY_RESIDUAL) / alike.max(1.0),
            depth[DEPTH_RESIDUAL][DEPTH_RESIDUAL] / agreeing.max(1.0),
        ];
        // The factor makes up for the weights, which shrink the residuals.
        let noise =
            from_fn(|kind| (1.1 * squares[kind].max(0.0).sqrt()).max(MIN_NOISE[kind] * RESIDUAL_UNITS[kind]));
        let [grey_weight, depth_weight] =
            noise.map(|noise: f64| (INDEPENDENT_PIXELS / known).min(1.0) / (noise * noise));
        // The kernel's terms have the shift first, and a solver's step has it last.
        let term = [3, 4, 5, 0, 1, 2];
        let scale = [1.0, 1.0, 1.0, 0.5, 0.5, 0.5].map(|scale| scale * focal);
        let sum = |row: usize, of_grey: usize, of_depth: usize| {
            scale[row] * (grey_weight * grey(term[row], of_grey) + depth_weight * depth[term[row]][of_depth])
        };
        let hessian = from_fn(|row| from_fn(|column| sum(row, term[column], term[column]) * scale[column]));
        Self {
            equations: NormalEquations::from_sums(
                hessian,
                from_fn(|row| sum(row, GREY_RESIDUAL, DEPTH_RESIDUAL)),
            ),
            overlap: landed / known,
            exposure_step: [gain, bias * f64::from(CONSTANT)],
            noise,
            correlation: correlation(&raw),
            counts: Counts { landed, floating, agreeing, alike, depth_loss, grey_loss },
        }
    }

    /// Whether much of the first view floats where the second sees free space, or the two show other things.
    pub fn is_contradicted(&self) -> bool {
        self.counts.floating > 30.0 + 0.6 * self.counts.agreeing
            || self.correlation.is_some_and(|value| value < 0.5)
    }

    /// Whether the views agree well enough to be joined without any match.
    pub fn is_convincing(&self) -> bool {
        let Counts { landed, floating, agreeing, alike, .. } = self.counts;
        let is_quiet = self.noise[0] < 8.0 * RESIDUAL_UNITS[0] && self.noise[1] < 0.006 * RESIDUAL_UNITS[1];
        is_quiet
            && self.overlap > 0.2
            && agreeing > 0.8 * landed
            && floating < 0.07 * landed
            && alike > 0.9 * agreeing
    }

    /// The sum of the means of the two truncated squared residuals, from 0 to 2.
    pub fn mean_loss(&self) -> f64 {
        let Counts { landed, agreeing, depth_loss, grey_loss, .. } = self.counts;
        (depth_loss / landed.max(1.0) + grey_loss / agreeing.max(1.0)) / 256.0
    }

    pub fn fit(&self, depth: f64) -> DenseFit {
        DenseFit {
            overlap: self.overlap,
            depth_residual: self.noise[1] / RESIDUAL_UNITS[1] * depth * depth,
            intensity_residual: self.noise[0] / RESIDUAL_UNITS[0],
        }
    }
}
