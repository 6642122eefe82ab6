use std::sync::LazyLock;

use samesight_base::Error;
use samesight_device::Device;
use samesight_geometry::linear::{dot, norm, sub, times};
use samesight_geometry::{CameraId, ViewId};
use samesight_synthetic::Viewpoint;
use samesight_testing::{gpus, hash, name};
use samesight_vision::image::Image;
use samesight_vision::warp::{Interpolation, Warper};

use super::{TestView, cpu, render, views};
use crate::*;

static VIDEO: LazyLock<Vec<TestView>> = LazyLock::new(|| views((0..180).step_by(4), 200, 150));

fn reconstruct(device: &Device, video: &[TestView], options: DtamOptions) -> DtamResult {
    let mut dtam = Dtam::new(device, &video[0].camera, options).unwrap();
    for view in video {
        _ = dtam.push(view.image.view()).unwrap();
    }
    dtam.finish().unwrap()
}

/// The worst error of a position, as a fraction of the path's length. The world is the first keyframe's, and only its scale is fitted.
fn drift(video: &[TestView], found: &DtamResult) -> f64 {
    let origin = video[found.keyframes[0].frame].pose;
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
}

#[test]
fn the_loop_reports_lost_frames_and_finds_its_way_again() {
    let blank = vec![VIDEO[0].clone().exposed(0.0, 0.0); 2];
    let still = vec![VIDEO[0].clone(); 3];
    let video = [&blank[..1], &still[..], &VIDEO[1..24], &blank[..], &VIDEO[2..8]].concat();
    let found = reconstruct(&cpu(), &video, DtamOptions::default());
    let lost: Vec<_> = (0..video.len()).filter(|&frame| found.poses[frame].is_err()).collect();
    assert_eq!(lost, [0, 27, 28]);
    assert!(drift(&video, &found) < 0.01, "{}", drift(&video, &found));
}

#[test]
fn a_camera_that_only_turns_starts_no_map() {
    let video = render((0..12).map(|step| {
        Viewpoint::look_at(200, 150, 150.0, [0.3, -1.0, 1.6], [0.1 * f64::from(step), 1.5, 1.2])
    }));
    let found = reconstruct(&cpu(), &video, DtamOptions::default());
    assert!(found.keyframes.is_empty() && found.poses.iter().all(|pose| *pose == Err(Lost::NoMap)));
}

/// The worst error of a rotation, in degrees.
fn rotation_error(video: &[TestView], found: &DtamResult) -> f64 {
    let origin = video[found.keyframes[0].frame].pose.inverse();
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
    let found = reconstruct(&cpu(), &video, DtamOptions::default());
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
        let found = reconstruct(&cpu(), &video, DtamOptions::default());
        assert!(
            found.poses.iter().all(Result::is_ok) && rotation_error(&video, &found) < 2.0,
            "{sideways}, {back}: {}",
            rotation_error(&video, &found)
        );
    }
}

#[test]
fn a_cut_does_not_cost_the_frames_before_it() {
    let video = [&VIDEO[..4], &VIDEO[40..42]].concat();
    let found = reconstruct(&cpu(), &video, DtamOptions::default());
    assert_eq!(
        found.poses.iter().map(Result::is_ok).collect::<Vec<_>>(),
        [true, true, true, true, false, false]
    );
    assert!(found.had_weak_start);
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
        assert_eq!(dtam.frames(), checkpoints.len() * length);
        for view in run {
            _ = dtam.push(view.image.view()).unwrap();
        }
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
    assert_eq!(found, 0x306762075902de79, "{found:#x}");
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
    // A map is saved when it is made and when it improves, and not again.
    let map_bytes = 5 * video[0].image.pixels().len();
    assert!(
        checkpoints.iter().map(|bytes| bytes.len() / map_bytes).sum::<usize>()
            <= 3 * expected.keyframes.len()
    );

    let mut cut_short = checkpoints.clone();
    cut_short[29].pop();
    let mut other_version = checkpoints.clone();
    other_version[0][8] += 1;
    for bad in [&checkpoints[1..], &cut_short, &other_version] {
        assert!(resume(&cpu(), &video, bad).unwrap_err().to_string().contains("checkpoints are damaged"));
    }
}

#[test]
fn max_size_gives_the_result_of_reduced_frames() {
    let mut video = views((0..48).step_by(4), 300, 225);
    let found = reconstruct(&cpu(), &video, DtamOptions { max_size: Some(200), ..quick_options() });
    assert!(drift(&video, &found) < 0.02, "{}", drift(&video, &found));
    let keyframe = &found.keyframes[0];
    assert_eq!([keyframe.image.width(), keyframe.image.height()], [200, 150]);
    assert_eq!(&found.model.cameras()[&CameraId(1)], keyframe.map.camera());
    let view = &found.model.views()[&ViewId(keyframe.frame as u32 + 1)];
    assert_eq!(view.camera_from_world, Some(keyframe.map.camera_from_world()));
    for view in &mut video {
        let mut reduced = Image::zeroed(200, 150).unwrap();
        Warper::new(&cpu()).resize(&view.image, Interpolation::Area, &mut reduced).unwrap();
        view.image = reduced;
        view.camera = reduced_camera(&view.camera, Some(200)).unwrap();
    }
    assert!(reconstruct(&cpu(), &video, quick_options()) == found);
}
