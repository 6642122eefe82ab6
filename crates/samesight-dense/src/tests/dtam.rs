use std::sync::LazyLock;

use samesight_base::Error;
use samesight_device::Device;
use samesight_geometry::linear::{dot, median, norm, sub, times};
use samesight_geometry::{Camera, CameraId, CameraModel, ViewId};
use samesight_synthetic::{Scene, Viewpoint};
use samesight_testing::{gpus, hash, name};
use samesight_vision::image::Image;
use samesight_vision::warp::{Border, Interpolation, WarpOptions, Warper};

use super::{TestView, cpu, render, views};
use crate::*;

static VIDEO: LazyLock<Vec<TestView>> = LazyLock::new(|| views((0..180).step_by(4), 200, 150));

fn reconstruct(device: &Device, video: &[TestView], options: DtamOptions) -> DtamResult {
    let mut dtam = Dtam::new(device, &video[0].camera, options).unwrap();
    dtam.skip_live_maps();
    push_all(&mut dtam, video);
    dtam.finish().unwrap()
}

fn push_all(dtam: &mut Dtam, video: &[TestView]) -> Vec<Result<Tracked, Lost>> {
    video.iter().map(|view| dtam.push(view.image.view()).unwrap()).collect()
}

fn poses_only() -> DtamOptions {
    DtamOptions { poses_only: true, ..Default::default() }
}

/// What each push gave, and the result, with no depth maps.
fn follow(video: &[TestView]) -> (Vec<Result<Tracked, Lost>>, DtamResult) {
    let mut dtam = Dtam::new(&cpu(), &video[0].camera, poses_only()).unwrap();
    (push_all(&mut dtam, video), dtam.finish().unwrap())
}

fn lost_frames(poses: &[Result<Tracked, Lost>]) -> Vec<usize> {
    (0..poses.len()).filter(|&frame| poses[frame].is_err()).collect()
}

/// The worst error of a position, as a fraction of the path's length. The world is the first keyframe's, and only its scale is fitted.
fn drift(video: &[TestView], found: &DtamResult) -> f64 {
    let origin = video[found.pose_keyframes[0]].pose;
    let mut truth = Vec::new();
    let mut path = Vec::new();
    for (view, registered) in video.iter().zip(found.model.views().values()) {
        if let Some(pose) = registered.camera_from_world {
            truth.push(origin.apply(view.pose.centre()));
            path.push(pose.centre());
        }
    }
    let pairs = || path.iter().copied().zip(truth.iter().copied());
    let scale = pairs().map(|(own, truth)| dot(own, truth)).sum::<f64>()
        / pairs().map(|(own, _)| dot(own, own)).sum::<f64>();
    let length: f64 = truth.windows(2).map(|two| norm(sub(two[1], two[0]))).sum();
    pairs().map(|(own, truth)| norm(sub(times(own, scale), truth))).fold(0.0, f64::max) / length
}

#[test]
fn the_loop_follows_a_video_and_adds_keyframes_until_it_comes_back() {
    let there_and_back: Vec<_> = VIDEO.iter().chain(VIDEO.iter().rev()).cloned().collect();
    let found = reconstruct(&cpu(), &there_and_back, DtamOptions::default());
    assert!(
        found.poses.iter().all(Result::is_ok) && drift(&there_and_back, &found) < 0.01,
        "{}",
        drift(&there_and_back, &found)
    );
    let later = found.keyframes.iter().filter(|keyframe| keyframe.frame >= VIDEO.len()).count();
    assert!(
        found.keyframes.len() >= 4 && later <= 1,
        "{} keyframes, {later} on the way back",
        found.keyframes.len()
    );
    let adjusted_later = found.pose_keyframes.iter().filter(|&&frame| frame >= VIDEO.len()).count();
    assert!(adjusted_later <= 2, "{:?}", found.pose_keyframes);

    // The maps are in the path's world and scale.
    let last = found.pose_keyframes[found.pose_keyframes.len() / 2];
    let scale = (VIDEO[last].pose * VIDEO[0].pose.inverse()).distance()
        / found.poses[last].unwrap().camera_from_world.distance();
    for Keyframe { frame, map, .. } in &found.keyframes {
        let depths = map.depth.pixels().iter().zip(there_and_back[*frame].depth.pixels());
        let error =
            median(depths.map(|(&own, &truth)| (scale * f64::from(own / truth) - 1.0).abs())).unwrap();
        assert!(error < 0.02, "{error} in frame {frame}");
    }
}

#[test]
fn the_loop_reports_lost_frames_and_finds_its_way_again() {
    let blank = vec![VIDEO[0].clone().exposed(0.0, 0.0); 2];
    let still = vec![VIDEO[0].clone(); 3];
    let video = [&blank[..1], &still[..], &VIDEO[1..24], &blank[..], &VIDEO[2..8]].concat();
    let (_, found) = follow(&video);
    assert_eq!(lost_frames(&found.poses), [0, 27, 28]);
    assert_eq!(found.poses[27], Err(Lost::Featureless));
    assert!(drift(&video, &found) < 0.01, "{}", drift(&video, &found));
}

#[test]
fn a_camera_that_only_turns_starts_no_map() {
    let video = render((0..12).map(|step| {
        Viewpoint::look_at(200, 150, 150.0, [0.3, -1.0, 1.6], [0.1 * f64::from(step), 1.5, 1.2])
    }));
    let (_, found) = follow(&video);
    assert!(
        found.pose_keyframes.is_empty()
            && lost_frames(&found.poses).len() == 12
            && found.poses[5] == Err(Lost::NoMap)
    );
}

/// The worst error of a rotation, in degrees.
fn rotation_error(video: &[TestView], found: &DtamResult) -> f64 {
    let origin = video[found.pose_keyframes[0]].pose.inverse();
    let error = |(view, pose): (&TestView, &Result<Tracked, Lost>)| {
        Some((view.pose * origin * pose.ok()?.camera_from_world.inverse()).angle())
    };
    video.iter().zip(&found.poses).filter_map(error).fold(0.0, f64::max).to_degrees()
}

#[test]
fn a_turn_on_the_spot_leads_to_lost_frames_and_not_to_wrong_ones() {
    let view = |step: i32| {
        let x = 0.03 * f64::from(step.min(15));
        let (sin, cos) = libm::sincos((3.0 * f64::from((step - 15).max(0))).to_radians());
        Viewpoint::look_at(200, 150, 150.0, [x, -0.5, 1.6], [x + sin, cos - 0.5, 1.4])
    };
    let video = render((0..50).map(view));
    let (_, found) = follow(&video);
    assert!(
        found.poses[..28].iter().all(Result::is_ok)
            && found.poses[49].is_err()
            && rotation_error(&video, &found) < 1.0,
        "{}",
        rotation_error(&video, &found)
    );
}

#[test]
fn a_flat_wall_does_not_start_the_map_with_its_false_twin() {
    for (sideways, back) in [(0.01, 0.02), (-0.015, 0.015), (0.02, 0.01)] {
        let eye = |step: i32| [1.0 + sideways * f64::from(step), 1.3 - back * f64::from(step), 2.3];
        let video = render(
            (0..24).map(eye).map(|[x, y, z]| Viewpoint::look_at(240, 180, 400.0, [x, y, z], [x, y + 1.0, z])),
        );
        let (_, found) = follow(&video);
        assert!(
            found.poses.iter().all(Result::is_ok) && rotation_error(&video, &found) < 2.0,
            "{sideways}, {back}: {}",
            rotation_error(&video, &found)
        );
    }
}

#[test]
fn a_cut_does_not_cost_the_frames_before_it() {
    let video = [&VIDEO[..10], &VIDEO[40..42]].concat();
    let (_, found) = follow(&video);
    assert_eq!(lost_frames(&found.poses), [10, 11]);
}

fn quick_options() -> DtamOptions {
    let regulariser = RegulariserOptions { steps: 10, ..Default::default() };
    DtamOptions { layers: Some(24), regulariser, ..Default::default() }
}

fn resume(device: &Device, video: &[TestView], checkpoints: &[Vec<u8>]) -> Result<Dtam, Error> {
    Dtam::resume(device, &video[0].camera, quick_options(), checkpoints, |frame| {
        Ok(video[frame].image.clone())
    })
}

/// Each run of frames starts from the checkpoints alone, on the next of the `devices`.
fn reconstruct_in_runs(devices: &[Device], video: &[TestView], length: usize) -> (DtamResult, Vec<Vec<u8>>) {
    let mut checkpoints = Vec::new();
    for (run, device) in video.chunks(length).zip(devices.iter().cycle()) {
        let mut dtam = resume(device, video, &checkpoints).unwrap();
        dtam.skip_live_maps();
        assert_eq!(dtam.frames(), checkpoints.len() * length);
        push_all(&mut dtam, run);
        checkpoints.push(dtam.checkpoint());
    }
    (resume(&devices[0], video, &checkpoints).unwrap().finish().unwrap(), checkpoints)
}

#[test]
fn stored_hash_of_the_loop_on_every_gpu_and_across_devices() {
    let video = &VIDEO[..14];
    let expected = reconstruct(&cpu(), video, quick_options());
    assert!(expected.keyframes.len() >= 2);
    for gpu in gpus() {
        assert!(reconstruct(gpu, video, quick_options()) == expected, "{}", name(gpu));
        assert!(reconstruct_in_runs(&[cpu(), gpu.clone()], video, 5).0 == expected, "{}", name(gpu));
    }
    let poses: Vec<_> = expected.poses.iter().map(|pose| pose.unwrap().camera_from_world.rows()).collect();
    let found = hash(bytemuck::cast_slice(&poses));
    assert_eq!(found, 0x3e4706a145c9e48c, "{found:#x}");
}

#[test]
fn the_loop_resumes_after_any_frame_with_the_same_bits() {
    // It waits for a start, adds keyframes, is lost, and returns to an earlier keyframe.
    let blank = [VIDEO[0].clone().exposed(0.0, 0.0)];
    let video = [&blank[..], &VIDEO[..24], &blank[..], &VIDEO[2..6]].concat();
    let expected = reconstruct(&cpu(), &video, quick_options());
    assert!(expected.keyframes.len() >= 3 && expected.poses[25].is_err() && expected.poses[29].is_ok());
    let (found, checkpoints) = reconstruct_in_runs(&[cpu()], &video, 1);
    assert!(found == expected);
    // A keyframe's features are saved once.
    let mut whole = Dtam::new(&cpu(), &video[0].camera, quick_options()).unwrap();
    push_all(&mut whole, &video);
    assert!(checkpoints.iter().map(Vec::len).sum::<usize>() < 4 * whole.checkpoint().len());

    let mut cut_short = checkpoints.clone();
    cut_short[29].pop();
    let mut changed = checkpoints.clone();
    changed[3][12] ^= 1;
    for bad in [&checkpoints[1..], &cut_short, &changed] {
        assert!(resume(&cpu(), &video, bad).unwrap_err().to_string().contains("checkpoints are damaged"));
    }
}

#[test]
fn max_size_reduces_the_keyframes_and_not_the_model() {
    let video = views((0..48).step_by(4), 300, 225);
    let found = reconstruct(&cpu(), &video, DtamOptions { max_size: Some(200), ..quick_options() });
    assert!(drift(&video, &found) < 0.02, "{}", drift(&video, &found));
    let keyframe = &found.keyframes[0];
    assert_eq!([keyframe.image.width(), keyframe.image.height()], [200, 150]);
    assert_eq!(keyframe.map.camera(), &working_camera(&video[0].camera, Some(200)).unwrap());
    assert_eq!(found.model.cameras()[&CameraId(1)], video[0].camera);
    let view = &found.model.views()[&ViewId(keyframe.frame as u32 + 1)];
    assert_eq!(view.camera_from_world, Some(keyframe.map.camera_from_world()));
    assert!(found.model.points().len() > 100 && found.model.mean_reprojection_error() < 1.0);
}

#[test]
fn live_maps_come_one_in_a_push_and_no_depth_map_changes_a_pose() {
    let video = &VIDEO[..24];
    let mut dtam = Dtam::new(&cpu(), &video[0].camera, quick_options()).unwrap();
    let mut live = Vec::new();
    for view in video {
        let before = dtam.keyframes().len();
        live.push(dtam.push(view.image.view()).unwrap());
        assert!(dtam.keyframes().len() <= before + 1);
    }
    assert!(dtam.keyframes().len() >= 2);
    let (live_alone, alone) = follow(video);
    assert!(live == live_alone && dtam.finish().unwrap().poses == alone.poses && alone.keyframes.is_empty());
}

/// The view through another lens, which must see less than its own.
fn through(lens: &Camera, view: &TestView) -> TestView {
    let map = Image::from_fn(lens.width(), lens.height(), |x, y| {
        view.camera.project_point(lens.ray([x as f64, y as f64]).unwrap()).unwrap().map(|at| at as f32)
    });
    let mut image = Image::zeroed(lens.width(), lens.height()).unwrap();
    let options = WarpOptions::new(Interpolation::Linear, Border::Replicate);
    Warper::new(&cpu()).remap(&view.image, &map, &options, &mut image).unwrap();
    TestView { image, camera: lens.clone(), ..view.clone() }
}

#[test]
fn a_fisheye_is_taken_as_it_is_and_an_unknown_lens_is_found() {
    let wide = Scene::stroll(200, 400, 300).into_iter().step_by(6).take(20);
    let wide = render(wide.map(|viewpoint| Viewpoint { focal: 180.0, ..viewpoint }));
    let fisheye =
        Camera::new(CameraModel::OpenCvFisheye, 280, 210, &[180.0, 180.0, 139.5, 104.5, 0.05, 0.0, 0.0, 0.0])
            .unwrap();
    let video: Vec<_> = wide.iter().map(|view| through(&fisheye, view)).collect();
    let found = reconstruct(&cpu(), &video, quick_options());
    assert!(
        lost_frames(&found.poses).is_empty() && drift(&video, &found) < 0.005,
        "{}",
        drift(&video, &found)
    );
    assert_eq!(found.keyframes[0].map.camera(), &pinhole_view(&fisheye).unwrap());
    assert_eq!(found.warnings, []);

    let barrel = Camera::new(CameraModel::SimpleRadial, 280, 210, &[190.0, 139.5, 104.5, -0.1]).unwrap();
    let mut video: Vec<_> = wide.iter().map(|view| through(&barrel, view)).collect();
    video[0].camera = Camera::centred(CameraModel::SimpleRadial, 280, 210, None);
    let (_, found) = follow(&video);
    let camera = &found.model.cameras()[&CameraId(1)];
    assert!(
        (camera.focal_length() / 190.0 - 1.0).abs() < 0.03 && (camera.parameters()[3] + 0.1).abs() < 0.02,
        "{camera:?}"
    );
    assert!(
        lost_frames(&found.poses).is_empty() && drift(&video, &found) < 0.01,
        "{}",
        drift(&video, &found)
    );
}

#[test]
fn a_wrong_focal_length_is_named() {
    let mut video = VIDEO[..30].to_vec();
    video[0].camera = Camera::centred(CameraModel::Pinhole, 200, 150, Some(230.0));
    let (_, found) = follow(&video);
    assert!(
        matches!(found.warnings[0], TrackWarning::WrongFocalLength { found, .. } if (found - 150.0).abs() < 20.0),
        "{:?}",
        found.warnings
    );
}

#[test]
fn dense_alignment_carries_blurred_frames() {
    let mut video = views((0..80).step_by(4), 320, 240);
    for view in &mut video[12..15] {
        let smeared = |x: usize, y: usize, channel: usize| {
            let at = |step: usize| {
                view.image.view().row((y + step / 21).saturating_sub(4).min(239))
                    [(x + step % 21).saturating_sub(10).min(319)]
            };
            ((0..189).map(|step| usize::from(at(step)[channel])).sum::<usize>() / 189) as u8
        };
        view.image = Image::from_fn(320, 240, |x, y| std::array::from_fn(|channel| smeared(x, y, channel)));
    }
    let (live, found) = follow(&video);
    assert!(
        live[12..15].iter().all(|pose| pose.is_ok_and(|tracked| tracked.inliers == 0)),
        "{:?}",
        &live[12..15]
    );
    assert!(
        lost_frames(&found.poses).is_empty() && drift(&video, &found) < 0.03,
        "{}",
        drift(&video, &found)
    );
}

/// A camera that faces outwards, and goes round a circle and a little farther.
static ROUND: LazyLock<Vec<TestView>> = LazyLock::new(|| {
    render((0..70).map(|step| {
        let (sin, cos) = libm::sincos(6f64.to_radians() * f64::from(step));
        Viewpoint::look_at(240, 180, 180.0, [cos, sin, 1.5], [3.0 * cos, 3.0 * sin, 1.1])
    }))
});

#[test]
fn a_loop_is_closed_while_the_video_runs() {
    // A focal length that is a little off makes the path drift.
    let mut video = ROUND.to_vec();
    video[0].camera = Camera::centred(CameraModel::Pinhole, 240, 180, Some(183.0));
    let (live, found) = follow(&video);
    assert!(
        matches!(found.loops[..], [[first, second], ..] if first < 10 && second > 45),
        "{:?}",
        found.loops
    );
    let miss = |poses: &[Result<Tracked, Lost>], frame: usize| {
        (poses[frame + 60].unwrap().camera_from_world * poses[frame].unwrap().camera_from_world.inverse())
            .distance()
    };
    assert!(
        miss(&live, 8) < 0.02 && miss(&found.poses, 8) < 0.002,
        "{} {}",
        miss(&live, 8),
        miss(&found.poses, 8)
    );
    assert!(
        lost_frames(&found.poses).is_empty() && drift(&video, &found) < 0.01,
        "{}",
        drift(&video, &found)
    );
}

#[test]
fn a_new_map_starts_after_a_jump_and_is_merged_where_it_meets_the_first() {
    let apart = [&ROUND[..16], &ROUND[34..46]].concat();
    let (live, found) = follow(&apart);
    assert_eq!([15, 27].map(|frame| live[frame].unwrap().map), [0, 1]);
    assert_eq!(lost_frames(&found.poses), Vec::from_iter(16..28));
    assert_eq!(
        (found.poses[20], found.other_models[0].posed_views().count()),
        (Err(Lost::OtherMap { map: 1 }), 12)
    );

    let meeting = [&ROUND[..16], &ROUND[34..]].concat();
    let (live, found) = follow(&meeting);
    assert_eq!([27, 51].map(|frame| live[frame].unwrap().map), [1, 0]);
    assert!(found.other_models.is_empty() && found.loops.len() == 1);
    assert!(
        lost_frames(&found.poses).is_empty() && drift(&meeting, &found) < 0.01,
        "{}",
        drift(&meeting, &found)
    );
}

#[test]
fn a_look_alike_closes_no_loop() {
    // The second half of the way seems to show the first again, from a place that no drift explains.
    let video = [
        &ROUND[..24],
        &ROUND[24..30]
            .iter()
            .zip(&ROUND[2..])
            .map(|(own, other)| own.clone().showing(other, 0.4))
            .collect::<Vec<_>>()[..],
    ]
    .concat();
    let (_, found) = follow(&video);
    assert!(
        found.loops.is_empty() && drift(&video, &found) < 0.01,
        "{:?} {}",
        found.loops,
        drift(&video, &found)
    );
}

#[test]
fn what_travels_with_the_camera_does_not_hold_it_back() {
    let video: Vec<_> = ROUND[..20].iter().map(|view| view.clone().showing(&ROUND[40], 0.25)).collect();
    let (_, found) = follow(&video);
    assert!(
        lost_frames(&found.poses).is_empty() && drift(&video, &found) < 0.01,
        "{}",
        drift(&video, &found)
    );
}

#[test]
fn neither_noise_nor_a_camera_at_rest_adds_keyframes() {
    let noise = (0..12).map(|seed| TestView {
        image: super::speckled(seed, 200, 150, VIDEO[0].pose).image,
        ..VIDEO[0].clone()
    });
    let video: Vec<_> = noise.chain(vec![VIDEO[0].clone(); 12]).collect();
    let mut dtam = Dtam::new(&cpu(), &video[0].camera, poses_only()).unwrap();
    push_all(&mut dtam, &video);
    assert_eq!(dtam.pose_keyframes(), 1);
}

#[test]
fn finishing_can_be_stopped() {
    let mut dtam = Dtam::new(&cpu(), &VIDEO[0].camera, poses_only()).unwrap();
    push_all(&mut dtam, &VIDEO[..10]);
    assert!(matches!(dtam.finish_until(&true.into(), |_| {}), Err(Error::Stopped)));
}

impl TestView {
    /// With another view's picture over this fraction of its width.
    fn showing(mut self, other: &Self, fraction: f64) -> Self {
        let width = self.image.width();
        let covered = (fraction * width as f64) as usize;
        for (row, cover) in self.image.pixels_mut().chunks_mut(width).zip(other.image.view().rows()) {
            row[..covered].copy_from_slice(&cover[..covered]);
        }
        self
    }
}
