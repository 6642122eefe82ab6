//! Triangulation and bundle adjustment.

use std::mem::MaybeUninit;

use samesight::geometry::optim::{Bundle, BundleOptions, Reprojection, Termination, bundle_adjust};
use samesight::geometry::{PosedPixel, TriangulationOptions, triangulate};
use samesight_ffi::Result;

use crate::geometry::{SamesightCamera, SamesightPose, read_camera};
use crate::mirror::mirror;
use crate::pointers::{array, array_mut, convert_all, fill, optional_array_mut, required, write_inliers};
use crate::status::{SamesightStatus, guarded};

/// The losses of bundle adjustment, as Ceres defines them.
pub const SAMESIGHT_LOSS_SQUARED: u32 = 0;
pub const SAMESIGHT_LOSS_HUBER: u32 = 1;
pub const SAMESIGHT_LOSS_CAUCHY: u32 = 2;
pub const SAMESIGHT_LOSS_GEMAN_MCCLURE: u32 = 3;

const LOSSES: [(u32, &str); 4] = [
    (SAMESIGHT_LOSS_SQUARED, "squared"),
    (SAMESIGHT_LOSS_HUBER, "huber"),
    (SAMESIGHT_LOSS_CAUCHY, "cauchy"),
    (SAMESIGHT_LOSS_GEMAN_MCCLURE, "geman-mcclure"),
];

/// A pixel in a posed view.
#[repr(C)]
pub struct SamesightPosedPixel {
    pub camera: *const SamesightCamera,
    pub camera_from_world: SamesightPose,
    pub pixel: [f64; 2],
}

#[repr(C)]
pub struct SamesightTriangulationOptions {
    /// An inlier's largest reprojection error in pixels (4).
    pub max_error: f64,
    /// The minimum angle between two inliers' rays, in degrees (1).
    pub min_angle: f64,
    pub reserved: [u64; 8],
}

#[unsafe(no_mangle)]
pub extern "C" fn samesight_triangulation_options_default() -> SamesightTriangulationOptions {
    Default::default()
}

mirror!(SamesightTriangulationOptions => TriangulationOptions { max_error, min_angle });

#[repr(C)]
pub struct SamesightTriangulation {
    pub position: [f64; 3],
    pub inlier_count: usize,
}

/// The point in the world that most of the observations show. `inliers` is as in samesight_verify.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_triangulate(
    observations: *const SamesightPosedPixel,
    count: usize,
    options: Option<&SamesightTriangulationOptions>,
    point: Option<&mut MaybeUninit<SamesightTriangulation>>,
    inliers: *mut MaybeUninit<u32>,
) -> SamesightStatus {
    guarded(|| {
        let slot = required("point", point)?;
        // SAFETY: the header's rule on pointers.
        let options = unsafe { SamesightTriangulationOptions::read(options) }?;
        // SAFETY: as above.
        let observations = unsafe { array("observations", observations, count) }?;
        let cameras = convert_all("observations", observations, |seen| {
            // SAFETY: as above.
            unsafe { read_camera("camera", seen.camera.as_ref()) }
        })?;
        let poses = convert_all("observations", observations, |seen| seen.camera_from_world.get())?;
        let mut pixels = Vec::new();
        for (index, seen) in observations.iter().enumerate() {
            pixels.push(PosedPixel {
                camera: &cameras[index],
                camera_from_world: poses[index],
                pixel: seen.pixel,
            });
        }
        let found = triangulate(&pixels, &options)?;
        // SAFETY: as above.
        let inlier_count = unsafe { write_inliers(inliers, count, &found.inliers) }?;
        slot.write(SamesightTriangulation { position: found.position, inlier_count });
        Ok(())
    })
}

/// The pixel at which a view shows a point.
#[repr(C)]
pub struct SamesightObservation {
    pub view: u32,
    pub point: u32,
    pub pixel: [f64; 2],
}

/// Cameras, views and points are numbered by their indices here.
#[repr(C)]
pub struct SamesightBundle {
    pub cameras: *mut SamesightCamera,
    pub camera_count: usize,
    /// For each view, the index of its camera.
    pub view_cameras: *const u32,
    pub camera_from_world: *mut SamesightPose,
    pub view_count: usize,
    /// x, y and z of each.
    pub points: *mut f64,
    pub point_count: usize,
    pub observations: *const SamesightObservation,
    pub observation_count: usize,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct SamesightBundleOptions {
    /// (SAMESIGHT_LOSS_CAUCHY)
    pub loss: u32,
    /// The error in pixels from which an observation counts less (1).
    pub loss_scale: f64,
    /// (false)
    pub refine_focal_length: bool,
    /// (false)
    pub refine_principal_point: bool,
    /// (false)
    pub refine_distortion: bool,
    /// The indices of the views that are fixed (none). With no constant view or point, the first view is fixed, and the
    /// scale too.
    pub constant_views: *const u32,
    pub constant_view_count: usize,
    /// The indices of the points that are fixed (none).
    pub constant_points: *const u32,
    pub constant_point_count: usize,
    /// The maximum number of steps tried (100).
    pub max_iterations: usize,
    /// A step that changes the cost by less than this fraction is the last (1e-6).
    pub tolerance: f64,
    pub reserved: [u64; 8],
}

#[unsafe(no_mangle)]
pub extern "C" fn samesight_bundle_options_default() -> SamesightBundleOptions {
    Default::default()
}

mirror!(SamesightBundleOptions => BundleOptions {
    loss: LOSSES, loss_scale, refine_focal_length, refine_principal_point, refine_distortion, max_iterations, tolerance
} own { constant_views, constant_view_count, constant_points, constant_point_count });

impl SamesightBundleOptions {
    /// # Safety
    /// Its pointers lead to as much as their counts say.
    unsafe fn get(&self) -> Result<BundleOptions> {
        // SAFETY: the caller vouches for the pointers.
        unsafe {
            let mut options = Self::read(Some(self))?;
            options.constant_views.extend(array(
                "constant_views",
                self.constant_views,
                self.constant_view_count,
            )?);
            options.constant_points.extend(array(
                "constant_points",
                self.constant_points,
                self.constant_point_count,
            )?);
            Ok(options)
        }
    }
}

#[repr(C)]
pub struct SamesightBundleSummary {
    /// Half the sum of the losses of the squared errors.
    pub initial_cost: f64,
    pub final_cost: f64,
    pub iterations: usize,
    /// False if it stopped at max_iterations.
    pub has_converged: bool,
}

/// Minimises the reprojection errors, in place and on all cores. After a failure the bundle is as it was. `summary` may
/// be null. `errors` is null, or gets each observation's in pixels, which is infinite for a point behind its view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_bundle_adjust(
    bundle: Option<&SamesightBundle>,
    options: Option<&SamesightBundleOptions>,
    summary: Option<&mut MaybeUninit<SamesightBundleSummary>>,
    errors: *mut MaybeUninit<f64>,
) -> SamesightStatus {
    guarded(|| {
        let bundle = required("bundle", bundle)?;
        // SAFETY: the header's rule on pointers.
        let options = unsafe { options.unwrap_or(&Default::default()).get() }?;
        // SAFETY: as above.
        let camera_targets = unsafe { array_mut("cameras", bundle.cameras, bundle.camera_count) }?;
        // SAFETY: as above.
        let view_cameras = unsafe { array("view_cameras", bundle.view_cameras, bundle.view_count) }?;
        // SAFETY: as above.
        let pose_targets =
            unsafe { array_mut("camera_from_world", bundle.camera_from_world, bundle.view_count) }?;
        // SAFETY: as above.
        let points = unsafe { array_mut("points", bundle.points.cast::<[f64; 3]>(), bundle.point_count) }?;
        // SAFETY: as above.
        let observations = unsafe { array("observations", bundle.observations, bundle.observation_count) }?;
        // SAFETY: as above.
        let errors = unsafe { optional_array_mut("errors", errors, bundle.observation_count) }?;

        // SAFETY: as above.
        let mut cameras = convert_all("cameras", camera_targets, |camera| unsafe { camera.get() })?;
        let mut poses = convert_all("camera_from_world", pose_targets, SamesightPose::get)?;
        let reprojection = |&SamesightObservation { view, point, pixel }| Reprojection { view, point, pixel };
        let observations: Vec<_> = observations.iter().map(reprojection).collect();
        let adjusted = Bundle {
            cameras: &mut cameras,
            view_cameras,
            poses: &mut poses,
            points,
            observations: &observations,
        };
        let found = bundle_adjust(adjusted, &options)?;

        for (target, camera) in camera_targets.iter_mut().zip(&cameras) {
            target.set(camera);
        }
        for (target, pose) in pose_targets.iter_mut().zip(poses) {
            *target = pose.into();
        }
        fill(errors, found.errors);
        if let Some(slot) = summary {
            slot.write(SamesightBundleSummary {
                initial_cost: found.solver.initial_cost,
                final_cost: found.solver.final_cost,
                iterations: found.solver.iterations,
                has_converged: found.solver.termination == Termination::Converged,
            });
        }
        Ok(())
    })
}
