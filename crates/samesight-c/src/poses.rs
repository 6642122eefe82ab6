//! Poses from matrices and from points.

use std::mem::MaybeUninit;

use samesight::geometry::{self, PlaneMotion, PlanePose};
use samesight_ffi::Result;

use crate::geometry::{
    SamesightCamera, SamesightCorrespondence, SamesightPose, SamesightRansacOptions, read_camera,
    read_correspondences,
};
use crate::pointers::{array_mut, fill, required, rows, write_inliers};
use crate::status::{SamesightStatus, guarded};

/// A motion, in units of a plane's distance from the first camera.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct SamesightPlanePose {
    pub second_from_first: SamesightPose,
    /// In the first camera's frame, the plane's points have normal . x = 1. It is zero for a rotation.
    pub normal: [f64; 3],
}

impl From<PlanePose> for SamesightPlanePose {
    fn from(pose: PlanePose) -> Self {
        Self { second_from_first: pose.second_from_first.into(), normal: pose.normal }
    }
}

#[repr(C)]
pub struct SamesightRelativePose {
    /// Its translation has a length of one.
    pub second_from_first: SamesightPose,
    pub inlier_count: usize,
}

/// What a homography says about the motion.
#[repr(C)]
pub enum SamesightPlaneMotion {
    /// One motion has the points in front of both cameras.
    Unique = 0,
    /// Two have. Only a third view or a point off the plane can tell them apart.
    Ambiguous = 1,
    /// There is no parallax, so the translation is zero.
    Rotation = 2,
}

#[repr(C)]
pub struct SamesightHomographyPose {
    pub kind: SamesightPlaneMotion,
    /// The second is all zero unless the motion is ambiguous.
    pub poses: [SamesightPlanePose; 2],
    pub inlier_count: usize,
}

#[repr(C)]
pub struct SamesightPoseEstimate {
    pub camera_from_world: SamesightPose,
    pub inlier_count: usize,
    /// The number of samples drawn.
    pub trials: usize,
}

/// # Safety
/// Unless `first` is null, it leads to `M` rows of `N` numbers.
unsafe fn matrix<const M: usize, const N: usize>(name: &str, first: *const f64) -> Result<[[f64; N]; M]> {
    // SAFETY: the caller vouches for the numbers.
    let rows = unsafe { rows::<N>(name, first, M) }?;
    Ok(std::array::from_fn(|row| rows[row]))
}

/// The four motions second_from_first of a 3 x 3 essential matrix. `poses` has room for four.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_poses_from_essential(
    essential: *const f64,
    poses: *mut MaybeUninit<SamesightPose>,
) -> SamesightStatus {
    guarded(|| {
        // SAFETY: the header's rule on pointers.
        let essential = unsafe { matrix("essential", essential) }?;
        // SAFETY: as above.
        let poses = unsafe { array_mut("poses", poses, 4) }?;
        fill(poses, geometry::poses_from_essential(&essential)?);
        Ok(())
    })
}

/// The motions of a 3 x 3 homography between normalised coordinates. `poses` has room for four.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_poses_from_homography(
    homography: *const f64,
    poses: *mut MaybeUninit<SamesightPlanePose>,
    pose_count: Option<&mut MaybeUninit<usize>>,
) -> SamesightStatus {
    guarded(|| {
        let pose_count = required("pose_count", pose_count)?.write(0);
        // SAFETY: the header's rule on pointers.
        let homography = unsafe { matrix("homography", homography) }?;
        // SAFETY: as above.
        let poses = unsafe { array_mut("poses", poses, 4) }?;
        *pose_count = fill(poses, geometry::poses_from_homography(&homography)?);
        Ok(())
    })
}

/// The motion of a 3 x 3 essential matrix that puts the matches in front of both cameras. Those more than
/// `max_error` pixels off are ignored. With no parallax there is no result. `inliers` is as in samesight_verify.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_pose_from_essential(
    essential: *const f64,
    correspondences: *const SamesightCorrespondence,
    count: usize,
    first_camera: Option<&SamesightCamera>,
    second_camera: Option<&SamesightCamera>,
    max_error: f64,
    pose: Option<&mut MaybeUninit<SamesightRelativePose>>,
    inliers: *mut MaybeUninit<u32>,
) -> SamesightStatus {
    guarded(|| {
        let slot = required("pose", pose)?;
        // SAFETY: the header's rule on pointers.
        let found = unsafe {
            geometry::pose_from_essential(
                &matrix("essential", essential)?,
                &read_correspondences(correspondences, count)?,
                &read_camera("first_camera", first_camera)?,
                &read_camera("second_camera", second_camera)?,
                max_error,
            )
        }?;
        // SAFETY: as above.
        let inlier_count = unsafe { write_inliers(inliers, count, &found.inliers) }?;
        slot.write(SamesightRelativePose { second_from_first: found.second_from_first.into(), inlier_count });
        Ok(())
    })
}

/// The same for a 3 x 3 homography between undistorted pixels, such as samesight_verify's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_pose_from_homography(
    homography: *const f64,
    correspondences: *const SamesightCorrespondence,
    count: usize,
    first_camera: Option<&SamesightCamera>,
    second_camera: Option<&SamesightCamera>,
    max_error: f64,
    pose: Option<&mut MaybeUninit<SamesightHomographyPose>>,
    inliers: *mut MaybeUninit<u32>,
) -> SamesightStatus {
    guarded(|| {
        let slot = required("pose", pose)?;
        // SAFETY: the header's rule on pointers.
        let found = unsafe {
            geometry::pose_from_homography(
                &matrix("homography", homography)?,
                &read_correspondences(correspondences, count)?,
                &read_camera("first_camera", first_camera)?,
                &read_camera("second_camera", second_camera)?,
                max_error,
            )
        }?;
        let kind = match found.motion {
            PlaneMotion::Unique(_) => SamesightPlaneMotion::Unique,
            PlaneMotion::Ambiguous(_) => SamesightPlaneMotion::Ambiguous,
            PlaneMotion::Rotation(_) => SamesightPlaneMotion::Rotation,
        };
        let mut poses = [SamesightPlanePose::default(); 2];
        for (target, pose) in poses.iter_mut().zip(found.motion.poses()) {
            *target = pose.into();
        }
        // SAFETY: as above.
        let inlier_count = unsafe { write_inliers(inliers, count, &found.inliers) }?;
        slot.write(SamesightHomographyPose { kind, poses, inlier_count });
        Ok(())
    })
}

/// The 3 x 3 homography that takes four points of x and y exactly to four others, like OpenCV's
/// getPerspectiveTransform.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_homography_from_four_points(
    source: *const f64,
    target: *const f64,
    homography: *mut MaybeUninit<f64>,
) -> SamesightStatus {
    guarded(|| {
        // SAFETY: the header's rule on pointers.
        let found = unsafe {
            geometry::homography_from_four_points(matrix("source", source)?, matrix("target", target)?)
        }?;
        // SAFETY: as above.
        fill(unsafe { array_mut("homography", homography, 9) }?, found.into_iter().flatten());
        Ok(())
    })
}

/// The poses camera_from_world in which three points lie along three rays of the camera's frame. Each has x, y and z.
/// `poses` has room for four.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_p3p(
    rays: *const f64,
    points: *const f64,
    poses: *mut MaybeUninit<SamesightPose>,
    pose_count: Option<&mut MaybeUninit<usize>>,
) -> SamesightStatus {
    guarded(|| {
        let pose_count = required("pose_count", pose_count)?.write(0);
        // SAFETY: the header's rule on pointers.
        let found = unsafe { geometry::p3p(matrix("rays", rays)?, matrix("points", points)?) }?;
        // SAFETY: as above.
        *pose_count = fill(unsafe { array_mut("poses", poses, 4) }?, found);
        Ok(())
    })
}

/// # Safety
/// Unless `inliers` is null, it has room for `count` indices.
unsafe fn write_estimate(
    found: &geometry::PoseEstimate,
    slot: &mut MaybeUninit<SamesightPoseEstimate>,
    inliers: *mut MaybeUninit<u32>,
    count: usize,
) -> Result<()> {
    // SAFETY: the caller vouches for the room.
    let inlier_count = unsafe { write_inliers(inliers, count, &found.inliers) }?;
    let camera_from_world = found.camera_from_world.into();
    slot.write(SamesightPoseEstimate { camera_from_world, inlier_count, trials: found.trials });
    Ok(())
}

/// The pose in which a camera shows `count` points of x, y and z at as many pixels of x and y (PnP). Four are enough:
/// min_inliers, if left at 15, gives way to more than half of the points. `inliers` is as in samesight_verify.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_estimate_pose(
    pixels: *const f64,
    points: *const f64,
    count: usize,
    camera: Option<&SamesightCamera>,
    options: Option<&SamesightRansacOptions>,
    estimate: Option<&mut MaybeUninit<SamesightPoseEstimate>>,
    inliers: *mut MaybeUninit<u32>,
) -> SamesightStatus {
    guarded(|| {
        let slot = required("estimate", estimate)?;
        // SAFETY: the header's rule on pointers.
        let found = unsafe {
            geometry::estimate_pose(
                rows("pixels", pixels, count)?,
                rows("points", points, count)?,
                &read_camera("camera", camera)?,
                &SamesightRansacOptions::read(options)?,
            )
        }?;
        // SAFETY: as above.
        unsafe { write_estimate(&found, slot, inliers, count) }
    })
}

/// The same, and on success `camera` gets the focal length that fits. Its own may be wrong by a factor of ten. A plane
/// that faces the camera gives no result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_estimate_pose_and_focal_length(
    pixels: *const f64,
    points: *const f64,
    count: usize,
    camera: Option<&mut SamesightCamera>,
    options: Option<&SamesightRansacOptions>,
    estimate: Option<&mut MaybeUninit<SamesightPoseEstimate>>,
    inliers: *mut MaybeUninit<u32>,
) -> SamesightStatus {
    guarded(|| {
        let slot = required("estimate", estimate)?;
        let camera = required("camera", camera)?;
        // SAFETY: the header's rule on pointers.
        let found = unsafe {
            geometry::estimate_pose_and_focal_length(
                rows("pixels", pixels, count)?,
                rows("points", points, count)?,
                &read_camera("camera", Some(camera))?,
                &SamesightRansacOptions::read(options)?,
            )
        }?;
        // SAFETY: as above.
        unsafe { write_estimate(&found, slot, inliers, count) }?;
        camera.set(&found.camera);
        Ok(())
    })
}
