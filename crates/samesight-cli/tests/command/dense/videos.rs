//! `track`, alone and with `depth`.

use serde_json::json;

use super::clips::{CLIP, CLIP_PATH, FRAMES, INTRINSICS, black_frame, clip_through, path_error};
use super::*;
use crate::reports::visit;

#[test]
fn track_writes_what_depth_reads_and_names_what_it_lost() {
    let dir = TestDir::with_clip();
    dir.write("video/15.png", b"");
    dir.add_frames(&[black_frame(), black_frame()], |index| format!("video/{}.png", 18 + index));
    dir.write("out/report.json", r#"{"keyframes": ["23.png"]}"#);
    dir.write("out/preview/23.png", "stale");
    let line = format!("track video --intrinsics {INTRINSICS} -o out --format png");
    let run = dir.succeed(&format!("{line} --force"));
    assert!(
        run.err.contains("LOST from 18.png to 19.png, for 2 frames") && run.err.contains("15.png"),
        "{}",
        run.err
    );
    assert!(run.out.contains("21 of 23 tracked"), "{}", run.out);
    let frames = (0..FRAMES).filter(|frame| ![15, 18, 19].contains(frame));
    assert_eq!(dir.times_in("out"), Vec::from_iter(frames.clone().map(|frame| format!("{frame}.000000"))));
    dir.assert_follows_clip("out", frames);

    let report: serde_json::Value = serde_json::from_slice(&dir.read("out/report.json")).unwrap();
    assert_eq!(report, dir.json(&line));
    assert_eq!([&report["version"], &report["unread"]], [&json!(2), &json!(["15.png"])]);
    let keyframes = report["keyframes"].as_array().unwrap();
    let previews = dir.file_names("out/preview");
    assert!(
        previews.len() == keyframes.len()
            && keyframes.iter().all(|name| previews.iter().any(|file| name == file))
    );
    let record: serde_json::Value = serde_json::from_slice(&dir.read("out/maps.json")).unwrap();
    let maps = record["maps"].as_array().unwrap();
    assert!(maps.iter().map(|map| &map["name"]).eq(keyframes));
    let file = |place: &serde_json::Value| format!("out/{}", place.as_str().unwrap());
    assert!(dir.path(&file(&maps[0]["photo"]["relative"])).is_file());
    let confidence = read_image(dir.path(&file(&maps[0]["confidence"]))).unwrap();
    let depth = read_image(dir.path(&file(&maps[0]["depth"]))).unwrap();
    let mut pixels = depth.samples::<u16>().unwrap().iter().zip(confidence.as_bytes());
    assert!(pixels.all(|(&steps, &confidence)| (steps > 0) == (confidence > 0)));
    assert!(dir.cloud("out/cloud.ply").len() > 15_000);
    let model = read_model(dir.path("out/sparse")).unwrap();
    assert!(model.views().len() == 21 && model.points().len() > 100 && model.mean_reprojection_error() < 1.0);

    dir.succeed("depth out --images video --reference 10 --fill -o again.pfm");
    assert!(share_within_after_scaling(dir.pfm("again.pfm"), &ROOM.render(&CLIP_PATH[10]).depth) > 0.9);

    let trajectory = dir.text("out/trajectory.txt");
    dir.succeed(&format!("{line} --poses-only"));
    assert_eq!(dir.text("out/trajectory.txt"), trajectory);
    let left =
        [".samesight-track.json", "cameras.txt", "report.html", "report.json", "sparse", "trajectory.txt"];
    assert_eq!(dir.file_names("out"), left);
}

/// The share of the depths that are within 5% of the true ones, once their medians agree.
fn share_within_after_scaling(mut found: Vec<f32>, truth: &[f32]) -> f64 {
    let mut ratios: Vec<_> = found.iter().zip(truth).map(|(found, truth)| truth / found).collect();
    ratios.sort_by(f32::total_cmp);
    found.iter_mut().for_each(|depth| *depth *= ratios[ratios.len() / 2]);
    share_within(&found, truth, 0.05)
}

#[test]
fn an_unknown_camera_is_found_and_its_maps_fit_the_frames() {
    let dir = TestDir::with_photos(0);
    let lens = Camera::new(CameraModel::SimpleRadial, WIDTH, HEIGHT, &[165.0, 99.5, 74.5, -0.1]).unwrap();
    dir.add_frames(&clip_through(&lens), |index| format!("video/{index}.png"));
    // Into its input, whose new cameras.txt a rerun must not take for a calibration.
    let run = dir.succeed("track video -o video");
    assert!(run.out.contains("estimated as --camera-model SIMPLE_RADIAL --camera-params"), "{}", run.out);
    let report = dir.json("track video -o video");
    let model = read_model(dir.path("video/sparse")).unwrap();
    let found = model.cameras()[&CameraId(1)].parameters();
    assert!((found[0] - 165.0).abs() < 5.0 && (found[3] + 0.1).abs() < 0.04, "{found:?}");
    assert_eq!(report["camera"]["parameters"], json!(found));
    dir.assert_follows_clip("video", 0..FRAMES);

    let keyframe = report["keyframes"][0].as_str().unwrap().strip_suffix(".png").unwrap();
    let depth = ROOM.render(&CLIP_PATH[keyframe.parse::<usize>().unwrap()]).depth;
    let truth = Image::from_fn(WIDTH, HEIGHT, |x, y| {
        let [x, y] = pinhole().project(lens.unproject([x as f64, y as f64]).unwrap());
        depth[(y + 0.5) as usize * WIDTH + (x + 0.5) as usize]
    });
    let share = share_within_after_scaling(dir.pfm(&format!("video/depth/{keyframe}.pfm")), truth.pixels());
    assert!(share > 0.75, "{share}");
}

const HOSTILE: &str = "<img src=x onerror=document.title='taken'><b>&amp;{data}";
const YARD_FRAMES: usize = 12;

/// The clip, two black frames, and then another place.
fn with_cut_to_another_place() -> TestDir {
    let dir = TestDir::with_photos(0);
    let yard = Scene::courtyard(1);
    let in_yard = |viewpoint: &Viewpoint| {
        let viewpoint = Viewpoint { focal: CLIP_PATH[0].focal, ..*viewpoint };
        Image::new(WIDTH, HEIGHT, yard.render(&viewpoint).rgb).unwrap()
    };
    let elsewhere = yard.orbit(60, WIDTH, HEIGHT).iter().skip(24).take(YARD_FRAMES).map(in_yard).collect();
    let frames = [CLIP.clone(), vec![black_frame(); 2], elsewhere].concat();
    dir.add_frames(&frames, |index| format!("video/{HOSTILE}{index}.png"));
    dir
}

#[cfg(unix)]
#[test]
fn a_place_that_never_meets_the_main_map_is_written_apart() {
    let dir = with_cut_to_another_place();
    let line = format!("track video -o out --poses-only --intrinsics {INTRINSICS}");
    let said = dir.succeed(&line).err;
    assert!(said.contains("in 1 other map(s)") && said.contains("out/other_maps/1"), "{said}");
    dir.assert_follows_clip("out", 0..FRAMES);
    let report = dir.json(&line);
    let stretches = report["lost_stretches"].as_array().unwrap();
    let outline =
        stretches.iter().map(|stretch| json!([stretch["start"], stretch["length"], stretch["other_map"]]));
    assert_eq!(json!(Vec::from_iter(outline)), json!([[FRAMES, 2, null], [FRAMES + 2, YARD_FRAMES, 1]]));
    assert_eq!(report["other_maps"], json!([{ "folder": "other_maps/1", "tracked": YARD_FRAMES }]));
    assert_eq!(dir.times_in("out/other_maps/1")[0], format!("{}.000000", FRAMES + 2));
    assert_eq!(read_model(dir.path("out/other_maps/1/sparse")).unwrap().views().len(), YARD_FRAMES);
    let page = dir.text("out/report.html");
    assert!(["<img", "<b>", "http:", "https:"].iter().all(|markup| !page.contains(markup)));

    for index in FRAMES..FRAMES + 2 + YARD_FRAMES {
        std::fs::remove_file(dir.path(&format!("video/{HOSTILE}{index}.png"))).unwrap();
    }
    dir.succeed(&line);
    assert!(!dir.path("out/other_maps").exists());
}

#[test]
fn a_video_that_gives_no_map_is_refused_with_the_cause() {
    let dir = TestDir::with_photos(0);
    dir.add_frames(&vec![CLIP[0].clone(); 4], |index| format!("still/{index}.png"));
    dir.fail("track still -o out", 1, "must move sideways");
    dir.add_frames(&vec![black_frame(); 4], |index| format!("dark/{index}.png"));
    dir.fail("track dark -o out", 1, "too few features");
    assert!(!dir.path("out/trajectory.txt").exists());
}

#[test]
#[ignore = "needs Chromium"]
fn in_a_browser_the_path_and_the_timeline_are_drawn_and_names_stay_text() {
    let dir = with_cut_to_another_place();
    dir.succeed(&format!("track video -o out --poses-only --intrinsics {INTRINSICS}"));
    let seen = visit(&dir, "out/report.html", "visitTrack()");
    let [path, lost, elsewhere] = ["path", "lost", "elsewhere"].map(|part| seen[part].as_f64().unwrap());
    assert!(path > 50.0 && (elsewhere / lost - YARD_FRAMES as f64 / 2.0).abs() < 0.5, "{seen}");
    assert!(seen["clicked"]["text"].as_str().unwrap().starts_with(&format!("{HOSTILE}4.png")), "{seen}");
    assert!(seen["clicked"]["marker"].as_u64() > Some(20), "{seen}");
    assert_eq!(
        [&seen["title"], &seen["shownTab"], &seen["strangers"]],
        [&json!("video"), &json!("Other map 1"), &json!(0)]
    );
    let page = seen["page"].as_str().unwrap();
    for part in ["24 of 38 frames are tracked", "25.png, 2 frames: ", "PINHOLE, 200 × 150"] {
        assert!(page.contains(part), "{part}: {page}");
    }
}

#[test]
#[ignore = "needs SAMESIGHT_DATA"]
fn a_drive_and_a_kitchen_are_tracked_within_centimetres() {
    for (scene, most_metres) in [("video/kitti-1", 0.10), ("video/kitchen-a", 0.055)] {
        let dir = TestDir::with_photos(0);
        let folder = data(scene);
        dir.succeed(&format!("track {} -o out --poses-only", quoted(&folder)));
        let [found, truth] =
            [dir.path("out"), folder].map(|folder| read_cameras(folder.join("cameras.txt")).unwrap());
        let true_pose = |name: &str| truth.posed_views().find(|(view, ..)| view.name == name).unwrap().2;
        let (poses, true_poses): (Vec<_>, Vec<_>) =
            found.posed_views().map(|(view, _, pose)| (pose, true_pose(&view.name))).unzip();
        let error = path_error(&poses, &true_poses);
        println!("{scene}: {} of {} frames, {:.1} cm", poses.len(), truth.views().len(), 100.0 * error);
        assert!(100 * poses.len() >= 97 * truth.views().len() && error <= most_metres);
    }
}

#[test]
#[ignore = "renders and tracks 200 frames"]
fn a_full_size_video_in_opendtams_format_is_mapped_and_tracked() {
    let dir = TestDir::with_photos(0);
    let path = Scene::stroll(200, 640, 480);
    render_video(&dir.path("video"), 200, 640, 480).unwrap();
    for (frame, options) in [(20, "--method dtam"), (100, "--method dtam --cost per-pixel"), (180, "")] {
        dir.succeed(&format!("depth video --reference scene_{frame:03}.png {options} --fill -o found.pfm"));
        let share = share_within(&dir.pfm("found.pfm"), &ROOM.render(&path[frame]).depth, 0.02);
        println!("frame {frame} {options}: {share:.3} within 2%");
        assert!(share >= 0.95);
    }
    (0..200)
        .for_each(|frame| std::fs::remove_file(dir.path(&format!("video/scene_{frame:03}.txt"))).unwrap());
    assert_eq!(dir.json("track video --intrinsics 480,480,319.5,239.5 -o out")["tracked"], 200);
    let error = path_error(&dir.poses("out/cameras.txt"), &path.iter().map(pose).collect::<Vec<_>>());
    println!("within {:.1} mm", 1000.0 * error);
    assert!(error < 0.005);
}

#[test]
#[ignore = "needs SAMESIGHT_DATA"]
fn a_real_video_is_mapped_and_tracked() {
    let dir = TestDir::with_photos(0);
    let folder = data("depth/hololens_corridor");
    dir.succeed(&format!("depth {} --reference 00013.jpg -o found.pfm", quoted(&folder)));
    let millimetres = read_image(folder.join("00013.depth.png")).unwrap();
    let truth: Vec<_> =
        millimetres.samples::<u16>().unwrap().iter().map(|&steps| f32::from(steps) / 1000.0).collect();
    assert!(share_within(&dir.pfm("found.pfm"), &truth, 0.05) > 0.75);
    assert_eq!(dir.json(&format!("track {} -o out", quoted(&folder)))["tracked"], 13);
    let error =
        path_error(&dir.poses("out/cameras.txt"), &dir.poses(folder.join("cameras.txt").to_str().unwrap()));
    assert!(error < 0.02, "{error}");
}

#[test]
#[ignore = "needs COLMAP"]
fn colmap_reads_a_tracked_model_and_fuses_our_maps() {
    let dir = TestDir::with_photos(0);
    dir.add_views("images", &Scene::stroll(120, WIDTH, HEIGHT).into_iter().step_by(5).collect::<Vec<_>>());
    let report = dir.json("track images -o . --format colmap");
    let names: Vec<_> =
        report["keyframes"].as_array().unwrap().iter().map(|name| format!("--reference {name}")).collect();
    std::fs::create_dir(dir.path("text")).unwrap();
    let colmap = |line: &str| {
        let run = outcome(Command::new("colmap").current_dir(dir.path("")).args(line.split(' ')));
        assert_eq!(run.code, 0, "{line}: {}{}", run.out, run.err);
    };
    colmap("model_converter --input_path sparse --output_path text --output_type TXT");
    dir.succeed(&format!("depth text --images images -o . --force --format colmap {}", names.join(" ")));
    colmap("stereo_fusion --workspace_path . --output_path fused.ply --StereoFusion.min_num_pixels 2");
    assert!(dir.read("fused.ply").len() > 27 * 5000);
}
