//! What a pair's matches are held to.

use samesight::geometry::{
    Camera, Correspondence, NoModel, PairKind, RansacOptions, TwoViewGeometry, estimate_essential,
    estimate_fundamental, estimate_homography, fundamental_from_essential, verify,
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
                geometry.fundamental = Some(fundamental_from_essential(&matrix, first, second));
            }
            _ => geometry.homography = Some(matrix),
        }
        Ok(geometry)
    }
}
