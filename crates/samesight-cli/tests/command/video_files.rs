//! `reconstruct` and `match` on a video file.

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use samesight::geometry::linear::distance;
use samesight::geometry::{Reconstruction, fit_similarity};
use samesight::image::Image;
use samesight::{Device, DeviceChoice};
use samesight_io::cameras::read_cameras;
use samesight_io::colmap::read_model;
use samesight_io::photo::write_png;
use samesight_jobs::{Error, Event, JobOptions, Phase, match_folder};
use samesight_synthetic::{Scene, Viewpoint};
use serde_json::Value;

use super::real_photos::data;
use super::{TestDir, outcome, quoted};

const MATCH: &str = "match walk.mp4 -o a.db --max-features 200 --first-octave 0";

fn walk() -> Vec<Viewpoint> {
    Scene::stroll(90, 256, 192).into_iter().step_by(3).collect()
}

impl TestDir {
    /// With a rendered `walk.mp4`.
    fn with_video_file() -> Self {
        let dir = Self::with_photos(0);
        let room = Scene::room(0, false);
        for (number, viewpoint) in walk().iter().enumerate() {
            let image = Image::new(viewpoint.width, viewpoint.height, room.render(viewpoint).rgb).unwrap();
            write_png(dir.path(&format!("photos/{number}.png")), image.view()).unwrap();
        }
        dir.ffmpeg("-i photos/%d.png -crf 14 -pix_fmt yuv420p -movflags faststart walk.mp4");
        dir
    }

    pub fn ffmpeg(&self, line: &str) {
        let mut command = Command::new("ffmpeg");
        command
            .current_dir(&self.0)
            .args(["-nostdin", "-v", "error", "-y"])
            .args(shlex::split(line).unwrap());
        let said = outcome(&mut command);
        assert_eq!(said.code, 0, "{line}: {}", said.err);
    }

    /// The folder and the database have the frames of this `summary`, and no others.
    #[track_caller]
    fn assert_holds_frames(&self, database: &str, summary: &Value) {
        let entries = self.path(summary["video"]["folder"].as_str().unwrap()).read_dir().unwrap();
        let mut files: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        files.retain(|name| name.ends_with(".jpg"));
        files.sort();
        let mut stored: Vec<_> = self.names(database).split(',').map(String::from).collect();
        stored.sort();
        assert_eq!([files, stored], [kept_names(summary), kept_names(summary)]);
    }
}

fn kept_names(summary: &Value) -> Vec<String> {
    let kept = summary["video"]["kept"].as_array().unwrap();
    kept.iter().map(|frame| frame["name"].as_str().unwrap().into()).collect()
}

/// The root mean square distance of the views from the `true_centres` of their frames, once they are fitted to those.
fn path_error(model: &Reconstruction, true_centres: &[[f64; 3]]) -> f64 {
    let mut found = Vec::new();
    let mut truth = Vec::new();
    for view in model.views().values() {
        found.push(view.camera_from_world.unwrap().centre());
        truth.push(true_centres[view.name.strip_suffix(".jpg").unwrap().parse::<usize>().unwrap()]);
    }
    let fit = fit_similarity(&found, &truth).unwrap();
    let squares = found.iter().zip(&truth).map(|(&found, &truth)| distance(fit.apply(found), truth).powi(2));
    (squares.sum::<f64>() / found.len() as f64).sqrt()
}

#[test]
fn without_ffmpeg_it_says_how_to_get_it() {
    let dir = TestDir::with_photos(0);
    dir.write("clip.MOV", "data");
    for line in ["reconstruct clip.MOV -o out", "match clip.MOV -o out.db"] {
        let said = outcome(dir.command(line).env("PATH", dir.path("photos")));
        assert!(said.code == 1 && said.err.contains("clip.MOV: video needs ffmpeg"), "{}", said.err);
        assert!(said.err.contains("apt install ffmpeg"), "{}", said.err);
    }
    assert!(["out", "out.db", "out.frames"].iter().all(|name| !dir.path(name).exists()));
}

#[test]
fn a_video_does_not_take_the_place_of_a_project_of_photos() {
    let dir = TestDir::with_photos(2);
    dir.write("clip.mp4", "data");
    dir.rename("photos/0.jpg", "photos/000000.jpg");
    dir.succeed("match photos -o a.db --max-features 50 --pairs none");
    dir.fail("match clip.mp4 -o a.db", 1, "photos that are no frames of a video, such as 000000.jpg");
    std::fs::rename(dir.path("photos"), dir.path("moved")).unwrap();
    dir.fail("match clip.mp4 -o a.db", 1, "such as 000000.jpg");
    dir.fail("match clip.mp4 -o clip.mp4 --force", 1, "it is an input");
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_video_becomes_a_model_and_a_rerun_decodes_nothing() {
    let dir = TestDir::with_video_file();
    let line = "reconstruct walk.mp4 -o out --max-features 500 --strict";
    let summary = dir.json(line);
    dir.assert_holds_frames("out/database.db", &summary);
    let model = read_model(dir.path("out/sparse/0")).unwrap();
    let views = model.views().len();
    assert!((12..28).contains(&views) && model.cameras().len() == 1, "{views} views");
    let error = path_error(&model, &Vec::from_iter(walk().iter().map(Viewpoint::centre)));
    assert!(error < 0.01, "{error} m");
    for frame in summary["video"]["kept"].as_array().unwrap() {
        assert_eq!(frame["name"], format!("{:06}.jpg", frame["nanoseconds"].as_i64().unwrap() / 40_000_000));
    }

    dir.write("walk.mp4", dir.read("walk.mp4"));
    let again = outcome(dir.command(line).env("PATH", dir.path("photos")));
    assert!(
        again.out.contains(&format!("Frames:   {views} of 30 kept in out/images (unchanged")),
        "{}",
        again.err
    );
    assert!(again.out.contains("(unchanged, mapped afresh"), "{}", again.out);
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_model_never_stays_beside_the_frames_of_another_video() {
    let dir = TestDir::with_video_file();
    let summary = dir.json("reconstruct walk.mp4 -o out --max-features 300 --first-octave 0");
    let first = format!("out/images/{}", kept_names(&summary)[0]);
    let result = || [&first, "out/sparse/0/images.bin", "out/report.html"].map(|name| dir.read(name));
    let earlier = result();
    dir.ffmpeg("-i photos/%d.png -frames:v 1 -vf hflip still.mp4");
    for (flags, cause) in [
        ("", "the output has the model of another video"),
        ("--rebuild --masks typo", "typo"),
        ("--rebuild --image-list typo.txt", "typo.txt"),
        ("--rebuild --geo typo.txt", "typo.txt"),
        ("--rebuild --gcp typo.txt", "typo.txt"),
        ("--force --exclude *.jpg", "leave none of its photos"),
    ] {
        dir.fail(&format!("reconstruct still.mp4 -o out {flags}"), 1, cause);
        assert!(result() == earlier, "{flags}");
    }
    assert_eq!(dir.run("reconstruct still.mp4 -o out --rebuild").code, 1);
    assert!(!dir.path("out/sparse/0").exists() && dir.read("out/report.html") != earlier[2]);
    assert_eq!(dir.names("out/database.db"), "000000.jpg");
}

#[test]
#[ignore = "needs ffmpeg"]
fn frames_follow_the_video_and_its_options_but_spare_the_users_files() {
    let dir = TestDir::with_video_file();
    dir.write("a.frames/notes.txt", "mine");
    let all = dir.json(&format!("{MATCH} --frame-parallax 0 --pairs none"));
    assert_eq!(kept_names(&all).len(), 30);
    assert_eq!(dir.json(&format!("{MATCH} --pairs none"))["video"]["reused_frames"], true);
    let chosen = dir.json(&format!("{MATCH} --reset frame_parallax --report"));
    dir.assert_holds_frames("a.db", &chosen);
    assert!(kept_names(&chosen).len() < 28 && chosen["verified_pairs"].as_u64() > Some(11));
    for gpu in dir.gpus() {
        let there =
            dir.json(&format!("match walk.mp4 -o {gpu}.db --pairs none --first-octave 1 --device {gpu}"));
        assert_eq!(there["video"]["kept"], chosen["video"]["kept"], "{gpu}");
    }

    let whole = dir.read("walk.mp4");
    dir.write("walk.mp4", &whole[..whole.len() * 3 / 4]);
    let frame = format!("a.frames/{}", kept_names(&chosen)[0]);
    dir.write(&frame, "retouched");
    dir.fail(MATCH, 1, "it has been changed since this job wrote it");
    assert_eq!(dir.read(&frame), b"retouched");
    let cut = dir.json(&format!("{MATCH} --force"));
    dir.assert_holds_frames("a.db", &cut);
    assert!(cut["video"]["frames"].as_u64() < Some(30));
    assert!(dir.succeed(MATCH).err.contains("walk.mp4 is cut short or damaged"));
    dir.fail(&format!("{MATCH} --strict"), 1, "--strict: walk.mp4 is cut short");

    // Neither a stop nor a video that is of no use costs the earlier frames.
    dir.write("walk.mp4", whole);
    let stop = AtomicBool::new(false);
    let watch = |event: Event| {
        stop.fetch_or(matches!(event, Event::Progress { phase: Phase::Selecting, done: 20, .. }), Relaxed);
    };
    let open = || Ok(vec![Device::open(DeviceChoice::Cpu)?]);
    let stopped =
        match_folder(&dir.path("walk.mp4"), &dir.path("a.db"), &JobOptions::default(), open, &stop, watch);
    assert!(matches!(stopped, Err(Error::Stopped)), "{stopped:?}");
    dir.ffmpeg("-f lavfi -i color=s=64x48:d=0.2 walk.mp4");
    dir.fail(MATCH, 1, "none of its 5 frame(s) shows any detail");
    dir.assert_holds_frames("a.db", &cut);
    assert_eq!(dir.read("a.frames/notes.txt"), b"mine");
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_dark_video_gets_a_lower_threshold_unless_one_is_named() {
    let dir = TestDir::with_photos(3);
    dir.ffmpeg("-i photos/%d.jpg -vf lutyuv=y=val/8 -qp 0 dark.mp4");
    let features = |line| dir.json(line)["features"].as_u64().unwrap();
    let named = features("match dark.mp4 -o a.db --pairs none --threshold 0.02");
    let unnamed = features("match dark.mp4 -o b.db --pairs none");
    assert!(unnamed > 3 * named, "{unnamed} and {named}");

    dir.ffmpeg("-i photos/%d.jpg -qp 0 bright.mp4");
    let next = dir.succeed("match bright.mp4 -o b.db --pairs none");
    assert!(next.err.contains("threshold was 0.004") && !next.err.contains("keeps"), "{}", next.err);
}

#[test]
#[ignore = "needs SAMESIGHT_DATA and ffmpeg"]
fn a_real_video_has_its_true_path() {
    let dir = TestDir::with_photos(0);
    let frames = quoted(&data("video/kitchen-a").join("*.jpg"));
    dir.ffmpeg(&format!(
        "-framerate 15 -pattern_type glob -i {frames} -preset ultrafast -crf 18 kitchen.mp4"
    ));
    dir.succeed("reconstruct kitchen.mp4 -o out --strict");
    let model = read_model(dir.path("out/sparse/0")).unwrap();
    let views = model.views().len();
    let cameras = read_cameras(data("video/kitchen-a/cameras.txt")).unwrap();
    let error = path_error(&model, &Vec::from_iter(cameras.posed_views().map(|(.., pose)| pose.centre())));
    assert!((30..80).contains(&views) && error < 0.045, "{views} views, {error} m");
}
