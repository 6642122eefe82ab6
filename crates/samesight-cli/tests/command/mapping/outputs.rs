//! Reruns, and whose files they may replace.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use samesight_io::photo::{read_image, write_image};
use samesight_jobs::{Error, Event, ModelOptions, Phase, Runtime, map_database};
use samesight_synthetic::Scene;

use super::{MAP, RECONSTRUCT, TestDir, VIEWS};

impl TestDir {
    /// Runs a job, and tells whether the mapper ran.
    #[track_caller]
    fn maps(&self, line: &str) -> bool {
        self.json(line)["reused_models"] == false
    }

    fn remove(&self, name: &str) {
        std::fs::remove_file(self.path(name)).unwrap();
    }

    fn modified(&self, name: &str) -> std::time::SystemTime {
        self.path(name).metadata().unwrap().modified().unwrap()
    }
}

#[test]
fn a_rerun_redoes_only_what_has_changed_also_inside_the_photo_folder() {
    let dir = TestDir::with_photos(VIEWS);
    let line = "reconstruct photos -o photos/out --max-features 600";
    let first = dir.json(line);
    let models = dir.files("photos/out/sparse");
    let times =
        || ["report.html", "sparse/0/images.bin"].map(|name| dir.modified(&format!("photos/out/{name}")));
    let written = times();
    let again = dir.json(line);
    assert!(again["reused_models"] == true && again["photos"] == VIEWS && times() == written);
    assert_eq!(
        [&again["models"], &again["report"], &again["warnings"]],
        [&first["models"], &first["report"], &first["warnings"]]
    );

    dir.remove("photos/out/report.html");
    assert!(!dir.maps(line) && times()[1] == written[1]);
    dir.write("photos/0.jpg", dir.read("photos/0.jpg"));
    assert!(!dir.maps(line), "only a photo's time has changed");
    for (name, maps) in [("images.bin", true), ("cloud.ply", false)] {
        dir.remove(&format!("photos/out/sparse/0/{name}"));
        assert!(dir.maps(line) == maps && dir.files("photos/out/sparse") == models, "{name}");
    }
    for option in ["--keep-cameras", "--max-ratio 0.7"] {
        assert!(dir.maps(&format!("{line} {option}")), "{option}");
    }
    assert!(dir.maps(&format!("{line} --reset max-ratio")) && dir.files("photos/out/sparse") == models);
}

#[test]
fn a_changed_photo_changes_the_colours() {
    let dir = TestDir::with_database();
    dir.succeed(MAP);
    let before = dir.files("out/0");
    let mut photo = read_image(dir.path("photos/1.jpg")).unwrap();
    photo.as_bytes_mut().fill(255);
    write_image(dir.path("photos/1.jpg"), &photo).unwrap();
    dir.succeed(MAP);
    let after = dir.files("out/0");
    assert!(after["points3D.bin"] != before["points3D.bin"] && after["images.bin"] == before["images.bin"]);
}

#[test]
fn what_others_wrote_or_changed_is_refused_before_the_work_unless_forced() {
    let dir = TestDir::with_photos(3);
    for name in ["report.html", "sparse/0/images.txt", "sparse/0/frames.bin", "sparse/0/cloud.ply"] {
        dir.write(&format!("out/{name}"), "mine");
        dir.fail(RECONSTRUCT, 1, &format!("{name}: this job did not write it"));
        assert_eq!(dir.files("out"), [(name.into(), "mine".into())].into());
        dir.remove(&format!("out/{name}"));
    }
    dir.succeed(RECONSTRUCT);
    let models = dir.files("out/sparse");
    for name in ["report.html", "sparse/0/points3D.bin"] {
        dir.write(&format!("out/{name}"), "mine");
        let before = dir.files("out");
        dir.fail(RECONSTRUCT, 1, &format!("{name}: it has been changed"));
        assert!(dir.files("out") == before, "{name}");
        dir.succeed(&format!("{RECONSTRUCT} --force"));
        assert!(dir.files("out/sparse") == models && dir.read("out/report.html") != b"mine", "{name}");
    }

    dir.write("out/.samesight-reconstruct.json", "{ cut");
    dir.fail(RECONSTRUCT, 1, "--force");
    dir.write("out/.samesight-reconstruct.json", r#"{ "version": 99 }"#);
    dir.fail(RECONSTRUCT, 1, "update samesight");
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_the_work() {
    for (blocker, message) in [
        ("out", "cannot write out"),
        ("out/sparse", "cannot write out/sparse"),
        ("out/sparse/0", "cannot write out/sparse/0"),
        ("out/report.html/notes.txt", "report.html: it is a folder"),
    ] {
        let dir = TestDir::with_photos(2);
        dir.write(blocker, "mine");
        dir.fail(&format!("{RECONSTRUCT} --force"), 1, message);
        assert!(dir.read(blocker) == b"mine" && !dir.path("out/database.db").exists(), "{blocker}");
    }
}

#[test]
fn stale_files_of_ours_go_and_the_users_stay() {
    let dir = TestDir::with_photos(VIEWS);
    let scene = Scene::courtyard(7);
    for (view, viewpoint) in scene.orbit(4, 320, 240).iter().enumerate() {
        dir.render(&format!("photos/other/{view}.jpg"), &scene, viewpoint);
    }
    let models = dir.json(&format!("{RECONSTRUCT} --format text"))["models"].clone();
    assert_eq!([&models[0]["views"], &models[1]["views"]], [VIEWS, 4]);
    assert_eq!(dir.sparse_model("out/sparse/1").views().len(), 4);
    assert!(dir.files("out/sparse").keys().all(|name| !name.ends_with(".bin")));

    dir.write("out/sparse/0/notes.md", "mine");
    dir.write("out/sparse/0/points3D.ply", "mine");
    let said = dir.succeed(&format!("{RECONSTRUCT} --exclude other --prune")).err;
    assert!(said.contains("points3D.ply is older than the model"), "{said}");
    assert_eq!(dir.listing("out/sparse"), "0");
    assert!(dir.files("out/sparse").keys().all(|name| !name.ends_with(".txt")));

    dir.write("out/sparse/0/cameras.txt", "mine");
    assert!(dir.maps(&format!("{RECONSTRUCT} --exclude other --keep-cameras")));
    for name in ["notes.md", "points3D.ply", "cameras.txt"] {
        assert_eq!(dir.read(&format!("out/sparse/0/{name}")), b"mine");
    }
}

#[test]
fn a_run_with_no_model_leaves_the_earlier_model_and_its_report() {
    let dir = TestDir::with_photos(3);
    dir.succeed(RECONSTRUCT);
    let result = || (dir.files("out/sparse"), dir.read("out/report.html"));
    let before = result();
    dir.fail(
        &format!("{RECONSTRUCT} --exclude '[12].jpg' --prune --force"),
        1,
        "is kept, but is from an earlier run",
    );
    assert!(result() == before);
}

#[test]
fn a_job_that_is_stopped_or_killed_leaves_the_earlier_result_and_needs_no_force() {
    let dir = TestDir::with_database();
    dir.succeed(&format!("{MAP} --format text"));
    let before = dir.files("out");
    let mut options = ModelOptions::default();
    options.mapper.keep_cameras = true;
    for last in [Phase::Mapping, Phase::Colouring] {
        let stop = AtomicBool::new(false);
        let watch = |event: Event| {
            if matches!(event, Event::Progress { phase, .. } if phase == last) {
                dir.fail(MAP, 1, "another job is writing to this folder");
                stop.store(true, Relaxed);
            }
        };
        let runtime = Runtime::new(|| Ok(Vec::new()), &stop, watch);
        let outcome = map_database(&dir.path("a.db"), None, &dir.path("out"), &options, &runtime);
        assert!(
            matches!(outcome, Err(Error::Stopped)) && dir.files("out") == before,
            "{last:?}: {outcome:?}"
        );
    }

    // As a kill leaves it while files are exchanged.
    let mut manifest: serde_json::Value = serde_json::from_slice(&before[".samesight-map.json"]).unwrap();
    manifest["items"]["models"]["key"].take();
    manifest["files"]["0/cameras.txt"].as_array_mut().unwrap().insert(0, 1.into());
    dir.write("out/.samesight-map.json", manifest.to_string());
    dir.rename("out/0/images.txt", "out/.samesight-scratch/earlier/0");
    dir.write("out/.samesight-scratch/new/0/cameras.bin", "half");
    dir.succeed(&format!("{MAP} --format text"));
    assert!(dir.files("out") == before);
}

#[cfg(unix)]
#[test]
fn ctrl_c_exits_with_130_and_says_what_is_kept() {
    let dir = TestDir::with_photos(3);
    dir.succeed(RECONSTRUCT);
    let before = dir.files("out/sparse");
    for copy in 0..500 {
        std::fs::hard_link(dir.path("photos/0.jpg"), dir.path(&format!("photos/z{copy}.jpg"))).unwrap();
    }
    dir.write("photos/y_empty.jpg", "");
    let job = dir.start_until(RECONSTRUCT, "empty.jpg");
    dir.script(&format!("kill -INT {}", job.id()));
    let ended = job.wait_with_output().unwrap();
    let said = String::from_utf8(ended.stderr).unwrap();
    assert!(ended.status.code() == Some(130) && said.contains("any earlier model is as it was"), "{said}");
    assert!(dir.files("out/sparse") == before);
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_earlier_model_and_a_new_one_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let dir = TestDir::with_database();
    dir.succeed(MAP);
    let images = dir.path("out/0/images.bin");
    std::fs::set_permissions(&images, PermissionsExt::from_mode(0o600)).unwrap();
    let before = dir.files("out");
    let said = dir.script(&format!("ulimit -f 20; samesight {MAP} --keep-cameras 2>&1 || echo exit $?"));
    assert!(said.contains("cannot write") && said.contains("exit 1\n"), "{said}");
    assert!(dir.files("out") == before);
    assert!(dir.maps(&format!("{MAP} --keep-cameras")));
    assert_eq!(images.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_rerun_maps_only_the_photos_that_it_chooses() {
    let dir = TestDir::with_photos(VIEWS);
    let mapped = |options: &str| {
        dir.succeed(&format!("{RECONSTRUCT} --strict {options}"));
        let model = dir.sparse_model("out/sparse/0");
        model.views().values().map(|view| &*view.name).collect::<Vec<_>>().join(" ")
    };
    let all = mapped("");
    assert_eq!(mapped("--exclude 0.jpg"), "1.jpg 2.jpg 3.jpg 4.jpg");
    dir.write("list.txt", "0.jpg\n1.jpg\n2.jpg\n");
    assert_eq!(mapped("--image-list list.txt"), "0.jpg 1.jpg 2.jpg");
    assert_eq!(mapped(""), all);
    dir.remove("photos/4.jpg");
    assert_eq!(mapped(""), "0.jpg 1.jpg 2.jpg 3.jpg");
    assert_eq!(dir.names("out/database.db"), all.replace(' ', ","));
}

#[cfg(unix)]
#[test]
fn a_folder_that_is_away_costs_nothing() {
    let dir = TestDir::with_photos(4);
    dir.write("drive/3.jpg", dir.read("photos/3.jpg"));
    dir.remove("photos/3.jpg");
    std::os::unix::fs::symlink(dir.path("drive"), dir.path("photos/more")).unwrap();
    dir.succeed(RECONSTRUCT);
    let stored = || (dir.files("out/sparse"), dir.names("out/database.db"));
    let before = stored();
    std::fs::rename(dir.path("drive"), dir.path("drive.away")).unwrap();
    assert!(!dir.maps(RECONSTRUCT) && stored() == before);
    std::fs::rename(dir.path("photos"), dir.path("photos.away")).unwrap();
    dir.fail(RECONSTRUCT, 1, "photos");
    std::fs::create_dir(dir.path("photos")).unwrap();
    dir.fail(RECONSTRUCT, 1, "holds no");
    assert!(stored() == before);
}

#[test]
fn a_text_model_does_not_replace_a_binary_one_of_the_users() {
    let dir = TestDir::with_database();
    let text = format!("{MAP} --format text");
    dir.succeed(&text);
    dir.write("out/0/images.bin", "mine");
    dir.fail(&format!("{text} --keep-cameras"), 1, "images.bin: this job did not write it");
    assert_eq!(dir.read("out/0/images.bin"), b"mine");
}

#[test]
fn the_demo_keeps_a_page_that_is_not_its_own() {
    let dir = TestDir::with_photos(0);
    dir.write("out/demo.db", "");
    dir.write("out/demo.html", "mine");
    dir.fail("demo -o out", 1, "demo.html: this job did not write it");
    assert_eq!(dir.read("out/demo.html"), b"mine");
}
