//! What the sums of a comparison mean.

use nalgebra::{Matrix2, Matrix6, SMatrix, Vector6};

use super::RESIDUAL_UNITS;
use crate::rgbd::DenseFit;
use crate::rgbd::equations::Quadratic;

/// A pixel's weighted terms of grey: six derivatives by the twist, the first view's grey, a constant and the residual.
pub(super) const GREY: usize = 9;
/// Those of depth: the six derivatives and the residual.
pub(super) const DEPTH: usize = 7;
/// The sums of all products of the grey terms come first, by rows of the upper triangle, and then those of depth.
pub(super) const PRODUCTS: usize = GREY * (GREY + 1) / 2 + DEPTH * (DEPTH + 1) / 2;
/// Then come the counts of the pixels that land on depth, that lie in front of it, that agree with it, and that agree in
/// grey too; and the sums of what the weights of depth and of grey lack of 256.
pub(super) const TERMS: usize = PRODUCTS + 6;
/// The constant among the terms of grey.
pub(super) const CONSTANT: i32 = 256;

/// Errors of calibration and of exposure are shared by whole regions, so a pair counts as this many independent pixels of
/// grey and of depth, if it overlaps in full.
const INDEPENDENT: [f64; 2] = [3000.0, 3000.0];
/// The least noise, in grey levels and in 1/m.
const LEAST_NOISE: [f64; 2] = [0.7, 0.0004];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::rgbd) struct Sums {
    pub(super) totals: [i64; TERMS],
    /// The first view's pixels with depth.
    pub(super) known: usize,
    pub(super) focal: f64,
}

fn symmetric<const N: usize>(upper: &[i64]) -> SMatrix<f64, N, N> {
    SMatrix::from_fn(|a, b| upper[a.min(b) * (2 * N - a.min(b) - 1) / 2 + a.max(b)] as f64)
}

impl Sums {
    fn counts(&self) -> [f64; 6] {
        std::array::from_fn(|index| self.totals[PRODUCTS + index] as f64)
    }

    fn grey(&self) -> SMatrix<f64, GREY, GREY> {
        symmetric(&self.totals)
    }

    fn depth(&self) -> SMatrix<f64, DEPTH, DEPTH> {
        symmetric(&self.totals[GREY * (GREY + 1) / 2..])
    }

    /// The products of grey once the best gain and bias are taken out, and those as functions of the other terms.
    fn without_exposure(&self) -> (SMatrix<f64, GREY, GREY>, SMatrix<f64, 2, GREY>) {
        let grey = self.grey();
        // An even grey tells no gain, so that is held a little.
        let spring = Matrix2::new(1.0 + 0.01 * grey[(7, 7)], 0.0, 0.0, 1.0);
        let exposure = (grey.fixed_view::<2, 2>(6, 6) + spring).try_inverse().unwrap_or_default()
            * grey.fixed_rows::<2>(6);
        (grey - grey.fixed_columns::<2>(6) * exposure, exposure)
    }

    pub fn exposure_step(&self) -> [f64; 2] {
        let exposure = self.without_exposure().1;
        [exposure[(0, 8)], exposure[(1, 8)] * f64::from(CONSTANT)]
    }

    /// Of the two residuals, in their own units.
    pub fn noise(&self) -> [f64; 2] {
        let [_, _, agreeing, alike, ..] = self.counts();
        let squares =
            [self.without_exposure().0[(8, 8)] / alike.max(1.0), self.depth()[(6, 6)] / agreeing.max(1.0)];
        // The weights shrink the residuals.
        [0, 1].map(|kind| (1.1 * squares[kind].max(0.0).sqrt()).max(LEAST_NOISE[kind] * RESIDUAL_UNITS[kind]))
    }

    pub fn cost(&self) -> Quadratic {
        let grey = self.without_exposure().0;
        let depth = self.depth();
        let noise = self.noise();
        let weights = [0, 1].map(|kind| {
            (INDEPENDENT[kind] / self.known.max(1) as f64).min(1.0) / (noise[kind] * noise[kind])
        });
        let scale = Matrix6::from_diagonal(&(Vector6::new(0.5, 0.5, 0.5, 1.0, 1.0, 1.0) * self.focal));
        Quadratic {
            hessian: scale
                * (grey.fixed_view::<6, 6>(0, 0) * weights[0] + depth.fixed_view::<6, 6>(0, 0) * weights[1])
                * scale,
            gradient: scale
                * (grey.fixed_view::<6, 1>(0, 8) * weights[0] + depth.fixed_view::<6, 1>(0, 6) * weights[1]),
        }
    }

    /// The share of the first view that lands on the second's depth.
    pub fn overlap(&self) -> f64 {
        self.counts()[0] / self.known.max(1) as f64
    }

    /// The correlation of the two views' grey, if the first's has contrast. The exposure must be equal.
    fn correlation(&self) -> Option<f64> {
        let grey = self.grey();
        let count = self.grey()[(7, 7)] / f64::from(CONSTANT * CONSTANT);
        let covariance =
            |a: usize, b: usize| (grey[(a, b)] - grey[(a, 7)] * grey[(b, 7)] / grey[(7, 7)]) / count;
        let first = covariance(6, 6);
        let shared = covariance(6, 6) + covariance(6, 8);
        let second = shared + covariance(6, 8) + covariance(8, 8);
        (count > 100.0 && first.sqrt() > 6.0 * RESIDUAL_UNITS[0]).then(|| shared / (first * second).sqrt())
    }

    /// Whether much of the first view floats where the second sees free space, or the two show other things.
    pub fn is_contradicted(&self) -> bool {
        let [_, floating, agreeing, ..] = self.counts();
        floating > 30.0 + 0.6 * agreeing || self.correlation().is_some_and(|correlation| correlation < 0.5)
    }

    /// Whether the views agree well enough to be joined without any match.
    pub fn is_convincing(&self) -> bool {
        let [landed, floating, agreeing, alike, ..] = self.counts();
        let noise = self.noise();
        let is_quiet = noise[0] < 8.0 * RESIDUAL_UNITS[0] && noise[1] < 0.006 * RESIDUAL_UNITS[1];
        is_quiet
            && self.overlap() > 0.2
            && agreeing > 0.8 * landed
            && floating < 0.07 * landed
            && alike > 0.9 * agreeing
    }

    /// The mean of the two truncated squared residuals, from 0 to 2.
    pub fn misfit(&self) -> f64 {
        let [landed, _, agreeing, _, depth, grey] = self.counts();
        (depth / landed.max(1.0) + grey / agreeing.max(1.0)) / 256.0
    }

    pub fn fit(&self, depth: f64) -> DenseFit {
        let [grey, inverse] = [0, 1].map(|kind| self.noise()[kind] / RESIDUAL_UNITS[kind]);
        DenseFit {
            overlap: self.overlap(),
            depth_residual: inverse * depth * depth,
            intensity_residual: grey,
        }
    }
}
