//! RGB-D registration.

use std::mem::MaybeUninit;

use samesight::geometry::Pose;
use samesight_ffi::{Failure, Result, RgbdOptions, RgbdRegistrar, Visit};

use crate::device::SamesightDevice;
use crate::geometry::{SamesightCamera, SamesightPose};
use crate::image::SamesightImage;
use crate::mirror::mirror;
use crate::pointers::{array, array_mut, convert_all, required};
use crate::status::{SamesightStatus, guarded, guarded_with_warnings};

#[repr(C)]
pub struct SamesightRgbdView {
    /// One or three channels of SAMESIGHT_U8.
    pub colour: SamesightImage,
    /// One channel of SAMESIGHT_F32 in metres, or of SAMESIGHT_U16 in millimetres. A depth outside 0.25 to
    /// 100 m is unknown.
    pub depth: SamesightImage,
    /// A pinhole.
    pub camera: SamesightCamera,
    /// For a view that is to be registered, its odometry or null.
    pub world_from_camera: *const SamesightPose,
}

#[repr(C)]
pub struct SamesightRegistrationOptions {
    /// SIFT features of a view (1,500); 0 for all.
    pub max_features: usize,
    /// Their minimum contrast (0.01).
    pub threshold: f64,
    /// The minimum number of matches that join two views (12).
    pub min_inliers: usize,
    /// All pairs are tried if there are at most this many (3,000).
    pub max_pairs: usize,
    /// Refine the poses on all pixels (true).
    pub dense: bool,
    pub reserved: [u64; 8],
}

#[unsafe(no_mangle)]
pub extern "C" fn samesight_registration_options_default() -> SamesightRegistrationOptions {
    Default::default()
}

mirror!(SamesightRegistrationOptions => RgbdOptions { max_features, threshold, min_inliers, max_pairs, dense });

/// # Safety
/// `first` leads to `count` views whose fields are true.
unsafe fn describe(
    registrar: &mut RgbdRegistrar,
    name: &str,
    first: *const SamesightRgbdView,
    count: usize,
) -> Result<Visit> {
    // SAFETY: the caller vouches for the count and the fields.
    unsafe {
        let views = array(name, first, count)?;
        let features = convert_all(name, views, |view| {
            let colour = view.colour.rows("colour")?.colour()?;
            let depth = view.depth.rows("depth")?.metres()?;
            registrar.describe(colour.view(), depth, &view.camera.get()?)
        })?;
        let poses = convert_all(name, views, |view| {
            view.world_from_camera.as_ref().map(SamesightPose::get).transpose()
        })?;
        Ok(Visit { features, poses })
    }
}

#[repr(C)]
pub struct SamesightPlacement {
    /// All zero unless the view is registered.
    pub world_from_camera: SamesightPose,
    pub is_placed: bool,
}

/// Writes `count` placements, and warns of each view that has no pose. They are in the world of the
/// `observation`, whose poses are fixed. If that has no views, the first of the largest group is fixed, at its
/// odometry or else at the origin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_register(
    device: Option<&SamesightDevice>,
    views: *const SamesightRgbdView,
    count: usize,
    observation: *const SamesightRgbdView,
    observation_count: usize,
    options: Option<&SamesightRegistrationOptions>,
    placements: *mut MaybeUninit<SamesightPlacement>,
) -> SamesightStatus {
    guarded_with_warnings(|| {
        // SAFETY: the header's rule on pointers.
        let options = unsafe { SamesightRegistrationOptions::read(options) }?;
        let mut rgbd = RgbdRegistrar::new(&required("device", device)?.shared.device, options)?;
        // SAFETY: as above.
        let slots = unsafe { array_mut("placements", placements, count) }?;
        // SAFETY: as above.
        let views = unsafe { describe(&mut rgbd, "views", views, count) }?;
        // SAFETY: as above.
        let fixed = unsafe { describe(&mut rgbd, "observation", observation, observation_count) }?;
        let found = rgbd.registrar.add_views(&views.features, &views.poses, &fixed.posed("observation")?)?;
        let mut warnings = Vec::new();
        for (index, pose) in found.poses.iter().enumerate() {
            let rows = pose.as_ref().map(Pose::rows).unwrap_or_default();
            slots[index].write(SamesightPlacement {
                world_from_camera: SamesightPose { rows },
                is_placed: pose.is_ok(),
            });
            if let Err(reason) = pose {
                warnings.push(format!("views[{index}] has no pose: {reason}"));
            }
        }
        Ok(warnings)
    })
}

#[repr(C)]
pub struct SamesightAlignment {
    pub target_from_source: SamesightPose,
    /// Of a small translation in metres and rotation vector in radians that follow it.
    pub covariance: [[f64; 6]; 6],
    /// The matches that fit it.
    pub inlier_count: usize,
}

/// The one transform between two visits to a place, each with the poses of its own world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_align(
    device: Option<&SamesightDevice>,
    source: *const SamesightRgbdView,
    source_count: usize,
    target: *const SamesightRgbdView,
    target_count: usize,
    options: Option<&SamesightRegistrationOptions>,
    alignment: Option<&mut MaybeUninit<SamesightAlignment>>,
) -> SamesightStatus {
    guarded(|| {
        let slot = required("alignment", alignment)?;
        // SAFETY: the header's rule on pointers.
        let options = unsafe { SamesightRegistrationOptions::read(options) }?;
        let mut rgbd = RgbdRegistrar::new(&required("device", device)?.shared.device, options)?;
        // SAFETY: as above.
        let source = unsafe { describe(&mut rgbd, "source", source, source_count) }?;
        // SAFETY: as above.
        let target = unsafe { describe(&mut rgbd, "target", target, target_count) }?;
        let found = rgbd
            .registrar
            .align(&source.posed("source")?, &target.posed("target")?)?
            .map_err(Failure::no_result)?;
        slot.write(SamesightAlignment {
            target_from_source: found.target_from_source.into(),
            covariance: found.covariance,
            inlier_count: found.inliers,
        });
        Ok(())
    })
}
