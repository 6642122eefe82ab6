//! Similarities between sets of points.

use std::mem::MaybeUninit;

use samesight::geometry::{Similarity, estimate_similarity, fit_similarity};
use samesight_ffi::Failure;

use crate::geometry::{SamesightPose, SamesightRansacOptions};
use crate::pointers::{array_mut, convert_all, required, rows, write_inliers};
use crate::status::{SamesightStatus, guarded};

/// Takes a point x to scale * rotation * x + translation.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SamesightSimilarity {
    pub scale: f64,
    pub rotation: [[f64; 3]; 3],
    pub translation: [f64; 3],
}

impl From<Similarity> for SamesightSimilarity {
    fn from(Similarity { scale, rotation, translation }: Similarity) -> Self {
        Self { scale, rotation, translation }
    }
}

#[repr(C)]
pub struct SamesightSimilarityEstimate {
    pub similarity: SamesightSimilarity,
    pub inlier_count: usize,
    /// The number of samples drawn.
    pub trials: usize,
}

/// The similarity that takes `count` points of x, y and z nearest to as many others, by least squares.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_fit_similarity(
    source: *const f64,
    target: *const f64,
    count: usize,
    similarity: Option<&mut MaybeUninit<SamesightSimilarity>>,
) -> SamesightStatus {
    guarded(|| {
        let slot = required("similarity", similarity)?;
        // SAFETY: the header's rule on pointers.
        let found =
            unsafe { fit_similarity(rows("source", source, count)?, rows("target", target, count)?) }?;
        slot.write(found.into());
        Ok(())
    })
}

/// The same for points with outliers. max_error is a distance in the target's units, and min_inliers and `inliers` are
/// as in samesight_estimate_pose.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_estimate_similarity(
    source: *const f64,
    target: *const f64,
    count: usize,
    options: Option<&SamesightRansacOptions>,
    estimate: Option<&mut MaybeUninit<SamesightSimilarityEstimate>>,
    inliers: *mut MaybeUninit<u32>,
) -> SamesightStatus {
    guarded(|| {
        let slot = required("estimate", estimate)?;
        // SAFETY: the header's rule on pointers.
        let found = unsafe {
            let options = SamesightRansacOptions::read(options)?;
            estimate_similarity(rows("source", source, count)?, rows("target", target, count)?, &options)
        }?;
        // SAFETY: as above.
        let inlier_count = unsafe { write_inliers(inliers, count, &found.inliers) }?;
        let similarity = found.similarity.into();
        slot.write(SamesightSimilarityEstimate { similarity, inlier_count, trials: found.trials });
        Ok(())
    })
}

/// Moves points of x, y and z, and poses camera_from_world, in place. Each camera then shows each point at the same
/// pixel as before.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_apply_similarity(
    similarity: Option<&SamesightSimilarity>,
    points: *mut f64,
    point_count: usize,
    camera_from_world: *mut SamesightPose,
    view_count: usize,
) -> SamesightStatus {
    guarded(|| {
        let SamesightSimilarity { scale, rotation, translation } = *required("similarity", similarity)?;
        if !(scale > 0.0 && scale.is_finite()) {
            return Err(Failure::invalid(format!("scale is {scale}, but must be positive and finite")));
        }
        let unscaled = Similarity { scale: 1.0, rotation, translation };
        SamesightPose { rows: unscaled.rows() }.get().map_err(|failure| failure.in_argument("similarity"))?;
        let similarity = Similarity { scale, ..unscaled };
        // SAFETY: the header's rule on pointers.
        let points = unsafe { array_mut("points", points.cast::<[f64; 3]>(), point_count) }?;
        // SAFETY: as above.
        let targets = unsafe { array_mut("camera_from_world", camera_from_world, view_count) }?;
        let poses = convert_all("camera_from_world", targets, SamesightPose::get)?;
        for (target, pose) in targets.iter_mut().zip(poses) {
            *target = similarity.apply_to_camera(&pose).into();
        }
        for point in points {
            *point = similarity.apply(*point);
        }
        Ok(())
    })
}
