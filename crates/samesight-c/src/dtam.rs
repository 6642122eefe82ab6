//! The live tracker.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use samesight::dense::{DtamOptions, DtamResult, Keyframe, Lost, Tracked};
use samesight::geometry::{Camera, Pose, Reconstruction, ViewId};
use samesight_ffi::{Failure, Result, SharedDtam};

use crate::device::SamesightDevice;
use crate::geometry::{SamesightCamera, SamesightPose, read_camera};
use crate::image::SamesightImage;
use crate::mirror::{UnsetAs, mirror};
use crate::owned::{Arrays, free_owned, hand_over};
use crate::pointers::{handle_slot, required};
use crate::status::{SamesightStatus, free, guarded, guarded_with_warnings};
use crate::structure::SamesightObservation;

/// Follows one camera through a video, and maps what it sees.
pub struct SamesightDtam {
    shared: SharedDtam,
}

#[repr(C)]
pub struct SamesightDtamOptions {
    /// Make no depth maps; the poses are the same (false).
    pub poses_only: bool,
    /// Frames with a longer side are reduced to it for the work; 0 for no limit (0).
    pub max_size: usize,
    pub reserved: [u64; 8],
}

#[unsafe(no_mangle)]
pub extern "C" fn samesight_dtam_options_default() -> SamesightDtamOptions {
    Default::default()
}

mirror!(SamesightDtamOptions => DtamOptions { poses_only, max_size: UnsetAs(0) });

/// `camera` is that of the frames as they will be pushed, with its distortion. If it is not calibrated, as from
/// samesight_unknown_camera, its focal length and distortion are found.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_dtam_new(
    device: Option<&SamesightDevice>,
    camera: Option<&SamesightCamera>,
    options: Option<&SamesightDtamOptions>,
    dtam: Option<&mut MaybeUninit<*mut SamesightDtam>>,
) -> SamesightStatus {
    guarded(|| {
        let slot = handle_slot("dtam", dtam)?;
        // SAFETY: the header's rule on pointers.
        let options = unsafe { SamesightDtamOptions::read(options) }?;
        // SAFETY: as above.
        let camera = unsafe { read_camera("camera", camera) }?;
        let shared = SharedDtam::new(&required("device", device)?.shared.device, &camera, options)?;
        *slot = Box::into_raw(Box::new(SamesightDtam { shared }));
        Ok(())
    })
}

/// The video need not be finished. Its results and keyframes stay.
#[unsafe(no_mangle)]
pub extern "C" fn samesight_dtam_free(dtam: Option<Box<SamesightDtam>>) {
    free(dtam);
}

/// A frame's pose, or why it has none.
#[repr(C)]
pub struct SamesightFramePose {
    /// If it is false, the pose and its fit are all zero.
    pub is_tracked: bool,
    /// From a push, the map in whose world the pose is: a new one may start after frames are lost, and be merged
    /// later. In a result, 0, or for a frame that is lost to the main map the other one that has it.
    pub map: usize,
    pub camera_from_world: SamesightPose,
    /// The features that fit the pose; 0 if dense alignment found it.
    pub inlier_count: usize,
    /// The fraction of its keyframe's points that the frame sees.
    pub overlap: f64,
    /// Of the two images' grey: at the inliers, or without any at all pixels in view.
    pub correlation: f64,
    /// In pixels: the inliers' mean residual, or without any the shift that would cause the differences in grey.
    pub misfit: f64,
    /// The frame's contrast over the keyframe's.
    pub gain: f64,
    /// Why it is lost, as a string. It is empty if it is tracked.
    pub reason: [c_char; 256],
}

impl SamesightFramePose {
    const LOST: Self = Self {
        is_tracked: false,
        map: 0,
        camera_from_world: SamesightPose { rows: [[0.0; 4]; 3] },
        inlier_count: 0,
        overlap: 0.0,
        correlation: 0.0,
        misfit: 0.0,
        gain: 0.0,
        reason: [0; 256],
    };

    fn new(outcome: &Result<Tracked, Lost>) -> Self {
        match *outcome {
            Ok(Tracked { camera_from_world, map, inliers, overlap, correlation, misfit, gain, .. }) => Self {
                is_tracked: true,
                map,
                camera_from_world: camera_from_world.into(),
                inlier_count: inliers,
                overlap,
                correlation,
                misfit,
                gain,
                ..Self::LOST
            },
            Err(lost) => {
                let mut pose = Self::LOST;
                if let Lost::OtherMap { map } = lost {
                    pose.map = map;
                }
                // The last byte stays zero, and ends even a reason that is cut short.
                let [letters @ .., _] = &mut pose.reason;
                for (letter, byte) in letters.iter_mut().zip(lost.to_string().bytes()) {
                    *letter = byte as c_char;
                }
                pose
            }
        }
    }
}

/// Takes the next frame, which has the camera's size and one or three channels of SAMESIGHT_U8. A lost frame is
/// no error. Those before the first map are lost for now, and get their poses in the result. `pose` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_dtam_push(
    dtam: Option<&SamesightDtam>,
    image: Option<&SamesightImage>,
    pose: Option<&mut MaybeUninit<SamesightFramePose>>,
) -> SamesightStatus {
    guarded(|| {
        let dtam = &required("dtam", dtam)?.shared;
        let image = required("image", image)?;
        // SAFETY: the header's rule on pointers.
        let rows = unsafe { image.rows("image") }?;
        let outcome = if image.channels == 1 {
            dtam.push(rows.grey()?)?
        } else if let Some(colour) = rows.view::<[u8; 3]>()? {
            dtam.push(colour)?
        } else {
            dtam.push(rows.colour()?.view())?
        };
        if let Some(slot) = pose {
            slot.write(SamesightFramePose::new(&outcome));
        }
        Ok(())
    })
}

/// A frame with its depth map. Only the library makes these.
#[repr(C)]
pub struct SamesightKeyframe {
    /// Frames count from 0, as they were pushed.
    pub frame: usize,
    /// The pinhole of the three images, which are undistorted and may be reduced.
    pub camera: SamesightCamera,
    pub camera_from_world: SamesightPose,
    /// Three channels of SAMESIGHT_U8.
    pub image: SamesightImage,
    /// One channel of SAMESIGHT_F32, in the units of the poses, or 0 where it is unknown.
    pub depth: SamesightImage,
    /// One channel of SAMESIGHT_U8. At 0, the depth is filled in from around.
    pub confidence: SamesightImage,
}

impl SamesightKeyframe {
    fn new(Keyframe { frame, image, map, .. }: Keyframe, arrays: &mut Arrays) -> Self {
        Self {
            frame,
            camera: map.camera().into(),
            camera_from_world: map.camera_from_world().into(),
            image: SamesightImage::kept(image, arrays),
            depth: SamesightImage::kept(map.depth().to_image(), arrays),
            confidence: SamesightImage::kept(map.confidence().to_image(), arrays),
        }
    }
}

/// A copy of the newest keyframe of a video that is not finished, or null if there is none yet.
#[unsafe(no_mangle)]
pub extern "C" fn samesight_dtam_latest_keyframe(
    dtam: Option<&SamesightDtam>,
    keyframe: Option<&mut MaybeUninit<*mut SamesightKeyframe>>,
) -> SamesightStatus {
    guarded(|| {
        let slot = handle_slot("keyframe", keyframe)?;
        if let Some(latest) = required("dtam", dtam)?.shared.latest_keyframe()? {
            let mut arrays = Arrays::default();
            *slot = hand_over(SamesightKeyframe::new(latest, &mut arrays), arrays);
        }
        Ok(())
    })
}

/// For those of samesight_dtam_latest_keyframe. A result's keyframes are freed with it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_keyframe_free(keyframe: *mut SamesightKeyframe) {
    // SAFETY: only `samesight_dtam_latest_keyframe` makes them.
    unsafe { free_owned(keyframe) }
}

/// The frames that have a pose in one world, and its sparse points.
#[repr(C)]
pub struct SamesightSparseMap {
    /// For each view, the number of its frame, in ascending order.
    pub frames: *const usize,
    pub camera_from_world: *const SamesightPose,
    pub view_count: usize,
    /// x, y and z of each.
    pub points: *const f64,
    /// Red, green and blue of each.
    pub colours: *const u8,
    pub point_count: usize,
    /// Their pixels are those of the frames as they were pushed.
    pub observations: *const SamesightObservation,
    pub observation_count: usize,
}

impl SamesightSparseMap {
    fn new(model: &Reconstruction, arrays: &mut Arrays) -> Self {
        let posed = model.views().iter().filter_map(|(&id, view)| Some((id, view.camera_from_world?)));
        let (ids, poses): (Vec<ViewId>, Vec<Pose>) = posed.unzip();
        let points = model.points();
        let mut observations = Vec::with_capacity(model.observation_count());
        for (index, point) in points.values().enumerate() {
            observations.extend(point.track.iter().map(|seen| SamesightObservation {
                view: ids.partition_point(|&id| id < seen.view) as u32,
                point: index as u32,
                pixel: model.views()[&seen.view].keypoints[seen.keypoint as usize],
            }));
        }
        Self {
            // Views count from 1.
            frames: arrays.keep(ids.iter().map(|id| id.0 as usize - 1)),
            camera_from_world: arrays.keep(poses.into_iter().map(SamesightPose::from)),
            view_count: ids.len(),
            points: arrays.keep(points.values().flat_map(|point| point.position)),
            colours: arrays.keep(points.values().flat_map(|point| point.colour)),
            point_count: points.len(),
            observation_count: observations.len(),
            observations: arrays.keep(observations),
        }
    }
}

/// Two frames far apart in time that were found to show one place.
#[repr(C)]
pub struct SamesightLoop {
    pub frames: [usize; 2],
}

/// All that a video gave. An array with no items is null. Only the library makes these.
#[repr(C)]
pub struct SamesightDtamResult {
    /// That of the frames as they were pushed: the given one, or the one that was found.
    pub camera: SamesightCamera,
    /// Every frame's final pose, in the main map's world.
    pub poses: *const SamesightFramePose,
    pub frame_count: usize,
    /// The main map, which is empty if the video gave none, and then those that never met it.
    pub maps: *const SamesightSparseMap,
    pub map_count: usize,
    /// The frames with a depth map, in their order.
    pub keyframes: *const SamesightKeyframe,
    pub keyframe_count: usize,
    /// The numbers of the frames that were adjusted with the sparse points.
    pub pose_keyframes: *const usize,
    pub pose_keyframe_count: usize,
    pub loops: *const SamesightLoop,
    pub loop_count: usize,
    /// Whether the map had to start from little parallax, or from a plane.
    pub had_weak_start: bool,
}

impl SamesightDtamResult {
    fn new(video: DtamResult, camera: &Camera, arrays: &mut Arrays) -> Self {
        let models = [&video.model].into_iter().chain(&video.other_models);
        let maps: Vec<_> = models.map(|model| SamesightSparseMap::new(model, arrays)).collect();
        let keyframes: Vec<_> =
            video.keyframes.into_iter().map(|keyframe| SamesightKeyframe::new(keyframe, arrays)).collect();
        Self {
            camera: camera.into(),
            frame_count: video.poses.len(),
            poses: arrays.keep(video.poses.iter().map(SamesightFramePose::new)),
            map_count: maps.len(),
            maps: arrays.keep(maps),
            keyframe_count: keyframes.len(),
            keyframes: arrays.keep(keyframes),
            pose_keyframe_count: video.pose_keyframes.len(),
            pose_keyframes: arrays.keep(video.pose_keyframes),
            loop_count: video.loops.len(),
            loops: arrays.keep(video.loops.into_iter().map(|frames| SamesightLoop { frames })),
            had_weak_start: video.had_weak_start,
        }
    }
}

/// Ends the video: adjusts all poses, and then makes the final depth maps. It warns of what is doubtful. After
/// it, `dtam` can only be freed.
#[unsafe(no_mangle)]
pub extern "C" fn samesight_dtam_finish(
    dtam: Option<&SamesightDtam>,
    result: Option<&mut MaybeUninit<*mut SamesightDtamResult>>,
) -> SamesightStatus {
    guarded_with_warnings(|| {
        let slot = handle_slot("result", result)?;
        let video = required("dtam", dtam)?.shared.take()?.finish()?;
        let warnings = video.warnings.iter().map(ToString::to_string).collect();
        let camera = video.model.cameras().values().next().cloned();
        let camera = camera.ok_or_else(|| Failure::no_result("the video has no camera"))?;
        let mut arrays = Arrays::default();
        *slot = hand_over(SamesightDtamResult::new(video, &camera, &mut arrays), arrays);
        Ok(warnings)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_dtam_result_free(result: *mut SamesightDtamResult) {
    // SAFETY: only `samesight_dtam_finish` makes them.
    unsafe { free_owned(result) }
}
