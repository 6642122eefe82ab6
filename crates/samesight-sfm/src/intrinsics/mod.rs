//! What a nearly finished model says of its cameras.

mod freeing;
mod lens_model;
mod sharing;
mod stretch;

use std::ops::Range;

use samesight_geometry::{Camera, CameraModel, Projection};

use crate::Intrinsic;
pub use freeing::{choose_free, undo_stray_principal_points};
pub use lens_model::try_richer_models;
pub use sharing::regroup_cameras;
pub use stretch::hardly_turns;

impl Intrinsic {
    pub(crate) const ALL: [Self; 3] = [Self::FocalLength, Self::PrincipalPoint, Self::Distortion];

    /// Its places among the parameters of a camera.
    pub fn indices(self, model: CameraModel) -> Range<usize> {
        match self {
            Self::FocalLength => model.focal_indices(),
            Self::PrincipalPoint => model.principal_point_indices(),
            Self::Distortion => model.distortion_indices(),
        }
    }
}

/// The projection into the image's corner, or as near to it as the lens reaches.
pub fn corner_projection(camera: &Camera) -> Option<Projection> {
    let [_, _, cx, cy] = camera.intrinsics();
    let ray =
        [0.0, 0.1, 0.2, 0.35, 0.5].into_iter().find_map(|inward| camera.ray([inward * cx, inward * cy]))?;
    camera.project_with_jacobians(ray)
}
