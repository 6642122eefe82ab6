//! `track`, alone and with `depth`.

use super::*;

/// The distances that are left between two paths after the best similarity (Horn, 1987), as shares of the second's length.
fn path_errors(found: &[Pose], truth: &[Pose]) -> Vec<f64> {
    let centred = |poses: &[Pose]| {
        let centres: Vec<_> = poses.iter().map(|pose| pose.inverse().translation()).collect();
        let mean = [0, 1, 2]
            .map(|axis| centres.iter().map(|centre| centre[axis]).sum::<f64>() / centres.len() as f64);
        centres.iter().map(|centre| [0, 1, 2].map(|axis| centre[axis] - mean[axis])).collect::<Vec<_>>()
    };
    let (found, truth, mut turn) = (centred(found), centred(truth), truth[0].inverse() * found[0]);
    let dot = |a: [f64; 3], b: [f64; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    let apart = |a: [f64; 3], b: [f64; 3], scale: f64| {
        (0..3).map(|axis| (a[axis] * scale - b[axis]).powi(2)).sum::<f64>().sqrt()
    };
    let squares = |path: &[[f64; 3]]| path.iter().map(|&point| dot(point, point)).sum::<f64>();
    let scale = (squares(&truth) / squares(&found)).sqrt();
    turn = Pose::from_rotation_vector(turn.rotation_vector(), [0.0; 3]);
    for _ in 0..200 {
        let torque = |i: usize, j: usize| {
            found
                .iter()
                .zip(&truth)
                .map(|(&a, b)| turn.apply(a)[i] * b[j] - turn.apply(a)[j] * b[i])
                .sum::<f64>()
        };
        turn = Pose::from_rotation_vector(
            [torque(1, 2), torque(2, 0), torque(0, 1)].map(|part| part * scale / squares(&truth)),
            [0.0; 3],
        ) * turn;
    }
    let length: f64 = truth.windows(2).map(|two| apart(two[0], two[1], 1.0)).sum();
    found.iter().zip(&truth).map(|(&found, &truth)| apart(turn.apply(found), truth, scale) / length).collect()
}

#[test]
fn track_writes_what_depth_reads_and_names_what_it_lost() {
    let dir = TestDir::with_photos(0);
    let path = Scene::stroll(96, WIDTH, HEIGHT).into_iter().step_by(4).collect::<Vec<_>>();
    dir.add_views("video", &path);
    std::fs::remove_file(dir.path("video/cameras.txt")).unwrap();
    dir.write("video/15.png", b"");
    write_png(dir.path("video/19.png"), Image::<u8>::zeroed(WIDTH, HEIGHT).unwrap().view()).unwrap();
    dir.write("out/report.json", r#"{"keyframes": ["1.png"]}"#);
    dir.write("out/preview/1.png", "stale");
    let run = dir.succeed("track video --intrinsics 150,150,99.5,74.5 -o out --format png --force");
    assert!(
        run.err.contains("LOST at 19.png")
            && run.err.contains("15.png")
            && run.out.contains("22 of 23 tracked"),
        "{}{}",
        run.out,
        run.err
    );
    assert!(!dir.path("out/preview/1.png").exists());
    let times: Vec<_> = read_trajectory(dir.path("out/trajectory.txt"))
        .unwrap()
        .iter()
        .map(|pose| pose.time as usize)
        .collect();
    assert_eq!(times, (0..24).filter(|frame| ![15, 19].contains(frame)).collect::<Vec<_>>());
    let errors = path_errors(
        &dir.poses("out/cameras.txt"),
        &times.iter().map(|&frame| pose(&path[frame])).collect::<Vec<_>>(),
    );
    assert!(errors.iter().all(|&error| error < 0.01), "{errors:?}");
    assert!(
        read_model(dir.path("out/sparse")).unwrap().views().len() == 22
            && dir.cloud("out/cloud.ply").len() > 15_000
    );
    assert!(dir.path("out/depth/0.depth.png").is_file() && dir.path("out/preview/0.png").is_file());

    dir.succeed("depth out --images video --reference 10 -o again.pfm");
    let mut found = dir.pfm("again.pfm");
    let truth = ROOM.render(&path[10]).depth;
    let scale = truth.iter().sum::<f32>() / found.iter().sum::<f32>();
    found.iter_mut().for_each(|depth| *depth *= scale);
    assert!(share_within(&found, &truth, 0.05) > 0.9);
}

#[test]
#[ignore = "renders and tracks 200 frames"]
fn a_full_size_video_in_opendtams_format_is_mapped_and_tracked() {
    let dir = TestDir::with_photos(0);
    let path = Scene::stroll(200, 640, 480);
    render_video(&dir.path("video"), 200, 640, 480).unwrap();
    for (frame, cost) in [(20, "windowed"), (100, "windowed"), (100, "per-pixel"), (180, "windowed")] {
        dir.succeed(&format!("depth video --reference scene_{frame:03}.png --cost {cost} -o found.pfm"));
        let share = share_within(&dir.pfm("found.pfm"), &ROOM.render(&path[frame]).depth, 0.02);
        println!("frame {frame}, {cost}: {share:.3} within 2%");
        assert!(share >= 0.95);
    }
    (0..200)
        .for_each(|frame| std::fs::remove_file(dir.path(&format!("video/scene_{frame:03}.txt"))).unwrap());
    assert_eq!(dir.json("track video --intrinsics 480,480,319.5,239.5 -o out")["tracked"], 200);
    let worst = path_errors(&dir.poses("out/cameras.txt"), &path.iter().map(pose).collect::<Vec<_>>())
        .into_iter()
        .fold(0.0, f64::max);
    println!("within {:.2}% of the path's length", 100.0 * worst);
    assert!(worst < 0.01);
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
    assert!(share_within(&dir.pfm("found.pfm"), &truth, 0.05) > 0.78);
    assert_eq!(dir.json(&format!("track {} -o out", quoted(&folder)))["tracked"], 13);
    let errors =
        path_errors(&dir.poses("out/cameras.txt"), &dir.poses(folder.join("cameras.txt").to_str().unwrap()));
    assert!(errors.iter().all(|&error| error < 0.02), "{errors:?}");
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
