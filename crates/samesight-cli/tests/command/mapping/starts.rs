//! Models that grow, that stay, and that are held to known poses or to a rig.

use samesight::geometry::{Pose, Reconstruction};
use samesight_synthetic::Scene;
use serde_json::{Value, json};

use super::{RECONSTRUCT, TestDir, VIEWS, poses_of, worst_pose_error};

impl TestDir {
    /// Runs a job, and gives what its models started from, whether they were reused, and how many views the first has.
    #[track_caller]
    fn starts(&self, line: &str) -> String {
        let summary = self.json(line);
        let reused = if summary["reused_models"] == true { ", reused" } else { "" };
        format!("{} {}{reused}", summary["start"].as_str().unwrap(), summary["models"][0]["views"])
    }
}

#[track_caller]
fn assert_holds(model: &Reconstruction, earlier: &Reconstruction) {
    assert!(earlier.cameras().iter().all(|(id, camera)| model.cameras()[id] == *camera));
    assert!(earlier.views().iter().all(|(id, view)| model.views()[id] == *view));
    for (id, point) in earlier.points() {
        assert_eq!((model.points()[id].position, model.points()[id].colour), (point.position, point.colour));
    }
}

#[test]
fn new_photos_extend_a_model_and_a_rebuild_gives_a_first_runs_bits() {
    let dir = TestDir::with_photos(VIEWS);
    assert_eq!(dir.starts(&format!("{RECONSTRUCT} --exclude 4.jpg")), "afresh 4");
    let said = dir.succeed(RECONSTRUCT).out;
    assert!(said.contains("5 of 5 in 1 model(s) (extended by 1 view(s)"), "{said}");
    assert_eq!(dir.starts(RECONSTRUCT), "extended 5, reused");
    let extended = poses_of(&dir.sparse_model("out/sparse/0"));
    let files = dir.files("out/sparse");
    dir.rename("out/sparse/0/cloud.ply", "cloud.ply");
    for format in ["binary", "text", "binary"] {
        assert_eq!(dir.starts(&format!("{RECONSTRUCT} --format {format}")), "extended 5, reused");
        assert_eq!(dir.files("out/sparse") == files, format == "binary");
    }

    assert_eq!(dir.starts(&format!("{RECONSTRUCT} --rebuild")), "afresh 5");
    assert_eq!(dir.starts(&format!("{RECONSTRUCT} --rebuild")), "afresh 5, reused");
    dir.succeed("reconstruct photos -o first --max-features 600");
    assert!(dir.files("out/sparse") == dir.files("first/sparse"));
    assert!(worst_pose_error(&extended, &poses_of(&dir.sparse_model("out/sparse/0"))) < 2.0);

    dir.succeed(&format!("{RECONSTRUCT} --exclude 4.jpg"));
    let said = dir.succeed(&format!("{RECONSTRUCT} --exclude 0.jpg"));
    assert!(
        said.out.contains("mapped afresh") && said.err.contains("0.jpg is no longer among"),
        "{}",
        said.err
    );
}

#[test]
fn localising_moves_no_bit_of_a_model_and_needs_none_of_its_photos() {
    let dir = TestDir::with_photos(VIEWS);
    let line = format!("{RECONSTRUCT} --format text");
    let localize = format!("{line} --localize");
    dir.fail(&localize, 1, "no model there to localise in");
    assert!(!dir.path("out").exists());
    dir.rename("photos/4.jpg", "4.jpg");
    dir.succeed(&line);
    let earlier = dir.sparse_model("out/sparse/0");
    let files = dir.files("out/sparse/0");
    for (name, bytes) in &files {
        dir.write(&format!("kept/{name}"), bytes);
    }

    dir.rename("4.jpg", "photos/4.jpg");
    dir.rename("photos/0.jpg", "0.jpg");
    dir.fail(&format!("{localize} --prune"), 1, "--prune would remove 0.jpg, which the model holds");
    assert_eq!(dir.starts(&localize), "localized 5");
    assert_holds(&dir.sparse_model("out/sparse/0"), &earlier);
    for name in ["cameras.txt", "images.txt", "frames.txt", "cloud.ply"] {
        assert!(dir.files("out/sparse/0")[name].starts_with(&files[name]), "{name}");
    }
    dir.rename("photos/1.jpg", "1.jpg");
    assert_eq!(dir.starts(&localize), "localized 5, reused");
    assert_eq!(dir.starts(&line), "localized 5, reused");
    let said = dir.succeed(&line).err;
    assert!(said.contains("stays in the database for the model") && !said.contains("--prune"), "{said}");
    assert!(!dir.text("out/report.html").contains("--prune"));
    dir.fail(&format!("{line} --prune"), 1, "which the model holds");
    dir.rename("1.jpg", "photos/1.jpg");
    dir.rename("0.jpg", "photos/0.jpg");
    assert!(dir.succeed(&line).err.contains("as --localize has left them"));

    assert_eq!(dir.starts("map out/database.db -o other --model kept --localize"), "localized 5");
    assert_holds(&dir.sparse_model("other/0"), &earlier);
    assert!(dir.files("kept") == files);
    assert_eq!(dir.starts("map out/database.db -o other"), "afresh 5");
    dir.fail("map out/database.db -o other --model other/0 --localize", 1, "it is an input");
    dir.fail(
        "reconstruct photos -o new --max-features 500 --model kept --localize",
        1,
        "are not the database's",
    );
}

#[test]
fn localising_keeps_the_audits_verdicts_and_warnings() {
    let dir = TestDir::with_photos(VIEWS);
    dir.write("pairs.txt", "0.jpg 1.jpg\n0.jpg 2.jpg\n0.jpg 3.jpg\n1.jpg 2.jpg\n1.jpg 3.jpg\n2.jpg 3.jpg\n");
    assert_eq!(dir.starts(&format!("{RECONSTRUCT} --pairs pairs.txt")), "afresh 4");
    // As if the audit had found a look-alike, which this scene lacks.
    let name = "out/.samesight-reconstruct.json";
    let mut manifest: Value = serde_json::from_slice(&dir.read(name)).unwrap();
    let note = &mut manifest["items"]["models"]["note"];
    note["mapped"]["left_out"][0]["kind"] = "contradicted".into();
    note["basis"]["fit"]["warnings"] = json!(["of the first run"]);
    dir.write(name, manifest.to_string());

    let summary = dir.json(&format!("{RECONSTRUCT} --localize"));
    assert!(summary["start"] == "localized" && summary["added_views"] == 0, "{summary}");
    assert_eq!([&summary["left_out"][0]["name"], &summary["left_out"][0]["kind"]], ["4.jpg", "contradicted"]);
    assert!(summary["warnings"].to_string().contains("of the first run"), "{summary}");
    let said = dir.succeed(&format!("{RECONSTRUCT} --max-ratio 0.7")).err;
    assert!(said.contains("mapping afresh, and not from the earlier models, since the matches"), "{said}");
}

#[test]
fn known_poses_are_held_or_are_a_start() {
    let dir = TestDir::with_database();
    let orbit = Scene::courtyard(0).orbit(VIEWS, 320, 240);
    let row = |view: usize| {
        let pose =
            orbit[view].camera_from_world.as_flattened().iter().map(f64::to_string).collect::<Vec<_>>();
        format!("{view}.jpg 288 288 159.5 119.5 {}\n", pose.join(" "))
    };
    dir.write("known/cameras.txt", (0..4).map(row).collect::<String>());
    assert_eq!(dir.starts("map a.db -o out --model known --fixed-poses"), "fixed_poses 5");
    let model = dir.sparse_model("out/0");
    for (view, (pose, viewpoint)) in poses_of(&model).into_iter().zip(&orbit).enumerate() {
        let miss = pose * Pose::from_rows(viewpoint.camera_from_world).unwrap().inverse();
        assert!(miss.distance() < if view < 4 { 1e-9 } else { 0.2 }, "view {view}: {miss:?}");
    }
    assert!(model.points().len() > 200);

    assert_eq!(dir.starts("map a.db -o held --model out --fixed-poses --fixed-intrinsics"), "fixed_poses 5");
    let held = dir.sparse_model("held/0");
    assert!(poses_of(&held) == poses_of(&model) && held.cameras().values().eq(model.cameras().values()));
    let summary = dir.json("map a.db -o moved --model known/cameras.txt");
    assert!(
        summary["start"] == "extended" && summary["models"][0]["world"]["fixed_by"] == "given",
        "{summary}"
    );

    dir.write("known/cameras.txt", row(0));
    dir.fail("map a.db -o out --model known", 1, "poses for fewer than two of the photos");
    dir.fail("map a.db -o out --model photos", 1, "neither a COLMAP model nor a cameras.txt");
    dir.fail("map a.db -o out --fixed-poses", 2, "name their folder with --model");
}

/// A database of four stereo pairs with a baseline of 0.6, of which the last is not marked as one.
fn stereo_database() -> TestDir {
    let dir = TestDir::with_photos(0);
    let scene = Scene::courtyard(0);
    for (frame, mut viewpoint) in scene.orbit(4, 320, 240).into_iter().enumerate() {
        dir.render(&format!("photos/left/{frame}.jpg"), &scene, &viewpoint);
        viewpoint.camera_from_world[0][3] -= 0.6;
        dir.render(&format!("photos/right/{frame}.jpg"), &scene, &viewpoint);
    }
    dir.succeed("match photos -o a.db --max-features 600 --camera-per-folder --camera-params 288,160,120,0");
    let right_from_left =
        [1.0, 0.0, 0.0, 0.0, -0.6, 0.0, 0.0f64].map(|part| format!("{:016x}", part.to_bits().swap_bytes()));
    let sensor = format!("1, 2, 0, x'{}'", right_from_left.concat());
    for (table, columns, rows) in [
        ("rigs", "rig_id, ref_sensor_id, ref_sensor_type", "(1, 1, 0)"),
        ("rig_sensors", "rig_id, sensor_id, sensor_type, sensor_from_rig", &format!("({sensor})")),
        ("frames", "frame_id, rig_id", "(4, 1), (5, 1), (8, 1)"),
        (
            "frame_data",
            "frame_id, data_id, sensor_id, sensor_type",
            "(4, 1, 1, 0), (4, 5, 2, 0), (5, 2, 1, 0), (5, 6, 2, 0), (8, 3, 1, 0), (8, 7, 2, 0)",
        ),
    ] {
        dir.query("a.db", &format!("CREATE TABLE {table} ({columns})"));
        dir.query("a.db", &format!("INSERT INTO {table} VALUES {rows}"));
    }
    dir
}

#[test]
fn a_rig_stays_rigid_and_gives_its_scale() {
    let dir = stereo_database();
    let summary = dir.json("map a.db -o out");
    assert!(
        summary["models"][0]["views"] == 8 && summary["models"][0]["world"]["fixed_by"] == "rig_scale",
        "{summary}"
    );
    let model = dir.sparse_model("out/0");
    let sizes: Vec<_> = model.frames().values().map(|frame| frame.views.len()).collect();
    assert_eq!((sizes.len(), sizes.iter().sum::<usize>()), (5, 8));
    let poses = poses_of(&model);
    for frame in 0..4 {
        let baseline = (poses[frame + 4] * poses[frame].inverse()).distance();
        assert!((baseline - 0.6).abs() < if frame < 3 { 1e-9 } else { 0.06 }, "frame {frame}: {baseline}");
    }
    dir.query("a.db", "DELETE FROM frame_data WHERE frame_id = 8");
    assert_eq!(dir.starts("map a.db -o out"), "afresh 8");
}

#[cfg(unix)]
#[test]
#[ignore = "needs pycolmap 4.2 in SAMESIGHT_PYTHON"]
fn pycolmap_reads_a_model_with_views_in_a_rig_and_outside_it() {
    let dir = stereo_database();
    dir.succeed("map a.db -o out");
    let script = "model = pycolmap.Reconstruction('out/0')\nprint(model.num_reg_images(), model.num_frames(), model.is_valid())";
    assert_eq!(dir.python(script), "8 5 True");
}
