//! What a pair's matches are held to.

use std::array::from_fn;

use samesight::geometry::{
    Camera, Correspondence, Matrix3, NoModel, PairKind, RansacOptions, TwoViewGeometry, estimate_essential,
    estimate_fundamental, estimate_homography, verify,
};

/// The one model that a pair's matches must fit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Model {
    /// For any two views.
    #[default]
    Fundamental,
    /// For views with known intrinsics.
    Essential,
    /// For a plane, or a camera that only turned.
    Homography,
}

#[derive(Clone, Copy)]
pub enum Check {
    /// Whichever model explains them.
    Classify,
    Fit(Model),
    /// All count as inliers.
    Trust,
}

impl Check {
    pub(super) fn run(
        self,
        correspondences: &[Correspondence],
        [first, second]: [&Camera; 2],
        options: &RansacOptions,
    ) -> Result<TwoViewGeometry, NoModel> {
        let undistorted = || {
            let both = |pair: &Correspondence| Correspondence {
                first: first.undistort(pair.first).unwrap_or(pair.first),
                second: second.undistort(pair.second).unwrap_or(pair.second),
            };
            correspondences.iter().map(both).collect::<Vec<_>>()
        };
        let (kind, estimate) = match self {
            Self::Classify => return verify(correspondences, first, second, options),
            Self::Trust => {
                let is_calibrated = first.is_calibrated() && second.is_calibrated();
                let kind = if is_calibrated { PairKind::Calibrated } else { PairKind::Uncalibrated };
                return Ok(TwoViewGeometry::new(kind, (0..correspondences.len() as u32).collect()));
            }
            Self::Fit(Model::Fundamental) => {
                (PairKind::Uncalibrated, estimate_fundamental(&undistorted(), options)?)
            }
            Self::Fit(Model::Essential) => {
                (PairKind::Calibrated, estimate_essential(correspondences, first, second, options)?)
            }
            Self::Fit(Model::Homography) => {
                (PairKind::PlanarOrPanoramic, estimate_homography(&undistorted(), options)?)
            }
        };
        let mut geometry = TwoViewGeometry::new(kind, estimate.inliers);
        let matrix = estimate.matrix;
        match kind {
            PairKind::Uncalibrated => geometry.fundamental = Some(matrix),
            PairKind::Calibrated => {
                geometry.essential = Some(matrix);
                geometry.fundamental = Some(in_pixels(&matrix, [first, second]));
            }
            _ => geometry.homography = Some(matrix),
        }
        Ok(geometry)
    }
}

/// The fundamental matrix of an essential one, which guided matching needs.
fn in_pixels(essential: &Matrix3, cameras: [&Camera; 2]) -> Matrix3 {
    let [first, second] = cameras.map(|camera| {
        let [fx, fy, cx, cy] = camera.intrinsics();
        [[1.0 / fx, 0.0, -cx / fx], [0.0, 1.0 / fy, -cy / fy], [0.0, 0.0, 1.0]]
    });
    let term =
        |row: usize, column: usize, a: usize, b: usize| second[a][row] * essential[a][b] * first[b][column];
    from_fn(|row| from_fn(|column| (0..9).map(|at| term(row, column, at / 3, at % 3)).sum()))
}
