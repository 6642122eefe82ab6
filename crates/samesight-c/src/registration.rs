//! RGB-D registration.

use std::mem::MaybeUninit;

use samesight::geometry::Pose;
use samesight::registration::{Frame, Placed, Registrar, RegistrationOptions, View};

use crate::device::SamesightDevice;
use crate::geometry::{SamesightCamera, SamesightPose};
use crate::image::SamesightImage;
use crate::pointers::{array, array_mut, check_reserved, fresh_reserved, given};
use crate::status::{Failure, Result, SamesightStatus, guarded, guarded_with_warnings};

#[repr(C)]
pub struct SamesightRgbdView {
    /// One or three channels of SAMESIGHT_U8.
    pub colour: SamesightImage,
    /// One channel of SAMESIGHT_F32 in metres, or of SAMESIGHT_U16 in millimetres. A depth outside 0.25 to
    /// 100 m is unknown.
    pub depth: SamesightImage,
    /// A pinhole.
    pub camera: SamesightCamera,
    /// For a view that is to be placed, its odometry or null.
    pub world_from_camera: *const SamesightPose,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct SamesightRegistrationOptions {
    /// SIFT features of a view (1,500); 0 for all.
    pub max_features: usize,
    /// Their least contrast (0.01).
    pub threshold: f64,
    /// The fewest matches that join two views (12).
    pub min_inliers: usize,
    /// All pairs are tried if there are at most this many (3,000).
    pub max_pairs: usize,
    /// Refine the poses on all pixels (true).
    pub dense: bool,
    pub reserved: [u64; 8],
}

#[unsafe(no_mangle)]
pub extern "C" fn samesight_registration_options_default() -> SamesightRegistrationOptions {
    let RegistrationOptions { features, min_inliers, max_pairs, dense, .. } = RegistrationOptions::default();
    let max_features = features.max_features.unwrap_or(0);
    let threshold = features.threshold;
    SamesightRegistrationOptions {
        max_features,
        threshold,
        min_inliers,
        max_pairs,
        dense,
        reserved: fresh_reserved(),
    }
}

fn registrar(
    device: Option<&SamesightDevice>,
    options: Option<&SamesightRegistrationOptions>,
) -> Result<Registrar> {
    let chosen = options.copied().unwrap_or_else(|| samesight_registration_options_default());
    check_reserved(chosen.reserved)?;
    let mut options = RegistrationOptions::default();
    options.features.max_features = Some(chosen.max_features).filter(|&count| count > 0);
    options.features.threshold = chosen.threshold;
    options.dense = chosen.dense;
    options.min_inliers = chosen.min_inliers;
    options.max_pairs = chosen.max_pairs;
    Ok(Registrar::new(&given("device", device)?.inner, options)?)
}

struct Visit {
    name: &'static str,
    views: Vec<View>,
    poses: Vec<Option<Pose>>,
}

impl Visit {
    /// # Safety
    /// `first` leads to `count` views whose fields are true.
    unsafe fn new(
        registrar: &mut Registrar,
        name: &'static str,
        first: *const SamesightRgbdView,
        count: usize,
    ) -> Result<Self> {
        let mut describe = |view: &SamesightRgbdView| {
            // SAFETY: the caller vouches for the fields.
            let (colour, depth, camera, pose) = unsafe {
                (
                    view.colour.rows("colour")?,
                    view.depth.rows("depth")?,
                    view.camera.get()?,
                    view.world_from_camera.as_ref(),
                )
            };
            let colour = colour.colour()?;
            let depth = depth.metres()?;
            let described = registrar.describe(Frame::new(colour.view(), depth.view(), &camera)?)?;
            Ok::<_, Failure>((described, pose.map(SamesightPose::get).transpose()?))
        };
        // SAFETY: the caller vouches for the count.
        let numbered = unsafe { array(name, first, count) }?.iter().enumerate();
        let described = numbered
            .map(|(number, view)| describe(view).map_err(|failure| failure.of(format!("{name}[{number}]"))));
        described.collect::<Result<_>>().map(|(views, poses)| Self { name, views, poses })
    }

    fn placed(&self) -> Result<Vec<Placed<'_>>> {
        let place = |number: usize| {
            let world_from_camera =
                given(&format!("{}[{number}].world_from_camera", self.name), self.poses[number])?;
            Ok(Placed { view: &self.views[number], world_from_camera })
        };
        (0..self.views.len()).map(place).collect()
    }
}

#[repr(C)]
pub struct SamesightPlacement {
    /// All zero unless the view is placed.
    pub world_from_camera: SamesightPose,
    pub is_placed: bool,
}

/// Writes `count` placements, and warns of each view that has no pose. They are in the world of the
/// `observation`, whose poses are held. If that has no views, the first of the largest group is held, at its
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
        let mut registrar = registrar(device, options)?;
        // SAFETY: the header's rule on pointers.
        let (slots, new, held) = unsafe {
            (
                array_mut("placements", placements, count)?,
                Visit::new(&mut registrar, "views", views, count)?,
                Visit::new(&mut registrar, "observation", observation, observation_count)?,
            )
        };
        let mut warnings = Vec::new();
        let poses = registrar.add_views(&new.views, &new.poses, &held.placed()?)?.poses;
        for (number, (slot, pose)) in slots.iter_mut().zip(&poses).enumerate() {
            let rows = pose.as_ref().map(Pose::rows).unwrap_or_default();
            slot.write(SamesightPlacement {
                world_from_camera: SamesightPose { rows },
                is_placed: pose.is_ok(),
            });
            warnings
                .extend(pose.as_ref().err().map(|reason| format!("views[{number}] has no pose: {reason}")));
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
        let slot = given("alignment", alignment)?;
        let mut registrar = registrar(device, options)?;
        // SAFETY: the header's rule on pointers.
        let (source, target) = unsafe {
            (
                Visit::new(&mut registrar, "source", source, source_count)?,
                Visit::new(&mut registrar, "target", target, target_count)?,
            )
        };
        let found = registrar.align(&source.placed()?, &target.placed()?)?.map_err(Failure::no_result)?;
        let target_from_source = SamesightPose { rows: found.target_from_source.rows() };
        slot.write(SamesightAlignment {
            target_from_source,
            covariance: found.covariance,
            inlier_count: found.inliers,
        });
        Ok(())
    })
}
