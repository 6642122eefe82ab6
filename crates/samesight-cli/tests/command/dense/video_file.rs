//! `track` on a video file.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use samesight_jobs::options::FromNames;
use samesight_jobs::{Error, Event, Phase, Runtime, TrackOptions, track_frames};

use super::clips::{FRAMES, INTRINSICS};
use super::resuming::files;
use super::*;

/// With the clip as `clip.mp4`, whose frame `n` is at `n * (n + 40)` milliseconds.
fn with_clip_file() -> TestDir {
    let dir = TestDir::with_clip();
    dir.ffmpeg(
        "-i video/%d.png -vf settb=1/1000,setpts=N*(N+40) -fps_mode passthrough -enc_time_base 1/1000 \
         -video_track_timescale 1000 -crf 8 -bf 0 -pix_fmt yuv420p -movflags faststart clip.mp4",
    );
    dir
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_video_file_gives_its_times_and_a_model_with_pictures() {
    let dir = with_clip_file();
    let line = format!("track clip.mp4 -o out --layers 16 --intrinsics {INTRINSICS}");
    dir.write("out/images/000031.jpg", "mine");
    dir.fail(&line, 1, "000031.jpg: this job did not write it");
    std::fs::remove_file(dir.path("out/images/000031.jpg")).unwrap();

    let report = dir.json(&line);
    let times = (0..FRAMES).map(|frame| format!("{:.6}", (frame * (frame + 40)) as f64 / 1000.0));
    assert_eq!(dir.times_in("out"), Vec::from_iter(times));
    dir.assert_follows_clip("out", 0..FRAMES);
    let model = read_model(dir.path("out/sparse")).unwrap();
    let pictures = dir.file_names("out/images");
    assert!(model.views().values().map(|view| &view.name).eq(&pictures) && model.points().len() > 100);
    for keyframe in
        ["keyframes", "pose_keyframes"].into_iter().flat_map(|key| report[key].as_array().unwrap())
    {
        assert!(pictures.iter().any(|name| keyframe == name), "{keyframe}");
    }
    dir.succeed(&format!("depth out --reference {} --layers 16 -o map.pfm", pictures[1]));
    assert!(!dir.succeed(&line).err.contains("using cpu"), "a rerun needs no device");
    dir.fail("track out/images -o out", 1, "it is an input");

    let whole = dir.read("clip.mp4");
    dir.write("clip.mp4", &whole[..whole.len() * 3 / 4]);
    let cut = dir.json(&format!("{line} --poses-only"));
    let count = cut["frames"].as_array().unwrap().len();
    assert!((10..FRAMES).contains(&count), "{count}");
    assert!(cut["warnings"][0].as_str().unwrap().starts_with("clip.mp4 is cut short"), "{}", cut["warnings"]);
    assert_eq!(dir.file_names("out/images").len(), cut["pose_keyframes"].as_array().unwrap().len());
}

#[test]
#[ignore = "needs ffmpeg"]
fn track_and_reconstruct_take_each_others_output_only_by_force_and_as_a_whole() {
    let dir = with_clip_file();
    let track = format!("track clip.mp4 -o out --poses-only --intrinsics {INTRINSICS}");
    let reconstruct = "reconstruct clip.mp4 -o out --max-features 300";
    dir.succeed(&track);
    let tracked = files(&dir.path("out"));
    dir.fail(reconstruct, 1, "it is the output of `track`");
    dir.fail("reconstruct out/images -o out --force", 1, "it is an input");
    assert!(files(&dir.path("out")) == tracked);

    let summary = dir.json(&format!("{reconstruct} --force"));
    let pictures = dir.file_names("out/images").into_iter().filter(|name| name.ends_with(".jpg"));
    assert_eq!(pictures.count(), summary["video"]["kept"].as_array().unwrap().len());
    assert!(dir.file_names("out/sparse") == ["0"] && !dir.path("out/trajectory.txt").exists());
    dir.fail(&track, 1, "it is the output of `reconstruct`");
    dir.fail("track out/images -o out --force", 1, "it is an input");
    dir.succeed(&format!("{track} --force"));
    assert!(files(&dir.path("out")) == tracked);
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_given_camera_must_be_that_of_the_picture_as_it_is_shown() {
    let dir = TestDir::with_clip();
    dir.ffmpeg("-i video/%d.png -vf scale=150:150 -aspect 4:3 -crf 8 narrow.mp4");
    let track = "track narrow.mp4 -o out --poses-only";
    dir.fail(&format!("{track} --intrinsics 112.5,150,74.5,74.5"), 1, "74.5,74.5 is the stored one's");
    dir.fail(&format!("{track} --images video"), 1, "leave --images out");
    dir.fail("track . -o out", 1, "narrow.mp4");
    let report = dir.json(&format!("{track} --intrinsics {INTRINSICS}"));
    assert!(
        report["warnings"][0].as_str().unwrap().starts_with("it is stored as 150x150 but shown as 200x150")
    );
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_video_file_that_is_stopped_ends_with_the_files_of_a_plain_run() {
    let dir = with_clip_file();
    dir.succeed("track clip.mp4 -o plain --layers 16");
    let options = TrackOptions::from_names(&[("layers".into(), "16".into())]).unwrap();
    let mut frames_left = Vec::new();
    for last in [(Phase::Tracking, 3), (Phase::Tracking, 12), (Phase::Adjusting, 0), (Phase::Saving, 1)] {
        let stop = AtomicBool::new(false);
        let on_event = |event: Event| {
            let Event::Progress { phase, done, total } = event else { return };
            frames_left.extend((phase == Phase::Tracking && done == 0).then_some(total));
            stop.fetch_or(phase == last.0 && done >= last.1, Relaxed);
        };
        let runtime = Runtime::new(|| Ok(vec![Device::open(DeviceChoice::Cpu)?]), &stop, on_event);
        let outcome = track_frames(&dir.path("clip.mp4"), &dir.path("out"), &options, &runtime);
        assert!(matches!(outcome, Err(Error::Stopped)), "{last:?}: {outcome:?}");
    }
    assert_eq!(frames_left, [FRAMES, FRAMES - 3, FRAMES - 15, 0]);
    dir.succeed("track clip.mp4 -o out --layers 16");
    assert!(files(&dir.path("out")) == files(&dir.path("plain")));
}
