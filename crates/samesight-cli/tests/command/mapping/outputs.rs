//! Reruns, and whose files they may replace.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use samesight_io::photo::{read_image, write_image};
use samesight_jobs::{Error, Event, ModelOptions, Phase, map_database};
use samesight_synthetic::Scene;

use super::{Desk, MAP, RECONSTRUCT, VIEWS};

impl Desk {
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
    let desk = Desk::with_photos(VIEWS);
    let line = "reconstruct photos -o photos/out --max-features 600";
    let first = desk.json(line);
    let models = desk.files("photos/out/sparse");
    let times =
        || ["report.html", "sparse/0/images.bin"].map(|name| desk.modified(&format!("photos/out/{name}")));
    let written = times();
    let again = desk.json(line);
    assert!(again["reused_models"] == true && again["photos"] == VIEWS && times() == written);
    assert_eq!(
        [&again["models"], &again["report"], &again["warnings"]],
        [&first["models"], &first["report"], &first["warnings"]]
    );

    desk.remove("photos/out/report.html");
    assert!(!desk.maps(line) && times()[1] == written[1]);
    desk.write("photos/0.jpg", desk.read("photos/0.jpg"));
    assert!(!desk.maps(line), "only a photo's time has changed");
    for name in ["images.bin", "cloud.ply"] {
        desk.remove(&format!("photos/out/sparse/0/{name}"));
        assert!(desk.maps(line) && desk.files("photos/out/sparse") == models, "{name}");
    }
    for option in ["--keep-cameras", "--max-ratio 0.7"] {
        assert!(desk.maps(&format!("{line} {option}")), "{option}");
    }
    assert!(desk.maps(line) && desk.files("photos/out/sparse") == models);
}

#[test]
fn a_changed_photo_changes_the_colours() {
    let desk = Desk::with_database();
    desk.succeed(MAP);
    let before = desk.files("out/0");
    let mut photo = read_image(desk.path("photos/1.jpg")).unwrap();
    photo.as_bytes_mut().fill(255);
    write_image(desk.path("photos/1.jpg"), &photo).unwrap();
    desk.succeed(MAP);
    let after = desk.files("out/0");
    assert!(after["points3D.bin"] != before["points3D.bin"] && after["images.bin"] == before["images.bin"]);
}

#[test]
fn what_others_wrote_or_changed_is_refused_before_the_work_unless_forced() {
    let desk = Desk::with_photos(3);
    for name in ["report.html", "sparse/0/images.txt", "sparse/0/frames.bin", "sparse/0/cloud.ply"] {
        desk.write(&format!("out/{name}"), "mine");
        desk.fail(RECONSTRUCT, 1, &format!("{name}: this job did not write it"));
        assert_eq!(desk.files("out"), [(name.into(), "mine".into())].into());
        desk.remove(&format!("out/{name}"));
    }
    desk.succeed(RECONSTRUCT);
    let models = desk.files("out/sparse");
    for name in ["report.html", "sparse/0/points3D.bin"] {
        desk.write(&format!("out/{name}"), "mine");
        let before = desk.files("out");
        desk.fail(RECONSTRUCT, 1, &format!("{name}: it has been changed"));
        assert!(desk.files("out") == before, "{name}");
        desk.succeed(&format!("{RECONSTRUCT} --force"));
        assert!(desk.files("out/sparse") == models && desk.read("out/report.html") != b"mine", "{name}");
    }

    desk.write("out/.samesight-reconstruct.json", "{ cut");
    desk.fail(RECONSTRUCT, 1, "--force");
    desk.write("out/.samesight-reconstruct.json", r#"{ "version": 99 }"#);
    desk.fail(RECONSTRUCT, 1, "update samesight");
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_the_work() {
    for (blocker, message) in [
        ("out", "cannot write out"),
        ("out/sparse", "cannot write out/sparse"),
        ("out/sparse/0", "cannot write out/sparse/0"),
        ("out/report.html/notes.txt", "report.html: it is a folder"),
    ] {
        let desk = Desk::with_photos(2);
        desk.write(blocker, "mine");
        desk.fail(&format!("{RECONSTRUCT} --force"), 1, message);
        assert!(desk.read(blocker) == b"mine" && !desk.path("out/database.db").exists(), "{blocker}");
    }
}

#[test]
fn stale_files_of_ours_go_and_the_users_stay() {
    let desk = Desk::with_photos(VIEWS);
    let scene = Scene::courtyard(7);
    for (view, viewpoint) in scene.orbit(4, 320, 240).iter().enumerate() {
        desk.render(&format!("photos/other/{view}.jpg"), &scene, viewpoint);
    }
    let models = desk.json(&format!("{RECONSTRUCT} --format text"))["models"].clone();
    assert_eq!([&models[0]["views"], &models[1]["views"]], [VIEWS, 4]);
    assert_eq!(desk.sparse_model("out/sparse/1").views().len(), 4);
    assert!(desk.files("out/sparse").keys().all(|name| !name.ends_with(".bin")));

    desk.write("out/sparse/0/notes.md", "mine");
    desk.write("out/sparse/0/points3D.ply", "mine");
    let said = desk.succeed(&format!("{RECONSTRUCT} --exclude other --prune")).err;
    assert!(said.contains("points3D.ply is older than the model"), "{said}");
    assert_eq!(desk.listing("out/sparse"), "0");
    assert!(desk.files("out/sparse").keys().all(|name| !name.ends_with(".txt")));

    desk.write("out/sparse/0/cameras.txt", "mine");
    assert!(desk.maps(&format!("{RECONSTRUCT} --exclude other --keep-cameras")));
    for name in ["notes.md", "points3D.ply", "cameras.txt"] {
        assert_eq!(desk.read(&format!("out/sparse/0/{name}")), b"mine");
    }
}

#[test]
fn a_run_with_no_model_leaves_the_earlier_model_and_its_report() {
    let desk = Desk::with_photos(3);
    desk.succeed(RECONSTRUCT);
    let result = || (desk.files("out/sparse"), desk.read("out/report.html"));
    let before = result();
    desk.fail(
        &format!("{RECONSTRUCT} --exclude '[12].jpg' --prune --force"),
        1,
        "is kept, but is from an earlier run",
    );
    assert!(result() == before);
}

#[test]
fn a_job_that_is_stopped_or_killed_leaves_the_earlier_result_and_needs_no_force() {
    let desk = Desk::with_database();
    desk.succeed(&format!("{MAP} --format text"));
    let before = desk.files("out");
    for last in [Phase::Mapping, Phase::Colouring] {
        let stop = AtomicBool::new(false);
        let watch = |event: Event| {
            if matches!(event, Event::Progress { phase, .. } if phase == last) {
                desk.fail(MAP, 1, "another job is writing to this folder");
                stop.store(true, Relaxed);
            }
        };
        let outcome =
            map_database(&desk.path("a.db"), None, &desk.path("out"), &ModelOptions::default(), &stop, watch);
        assert!(
            matches!(outcome, Err(Error::Stopped)) && desk.files("out") == before,
            "{last:?}: {outcome:?}"
        );
    }

    // As a kill leaves it while files are exchanged.
    let mut manifest: serde_json::Value = serde_json::from_slice(&before[".samesight-map.json"]).unwrap();
    manifest["result"].take();
    manifest["files"]["0/cameras.txt"].as_array_mut().unwrap().insert(0, 1.into());
    desk.write("out/.samesight-map.json", manifest.to_string());
    desk.rename("out/0/images.txt", "out/.samesight-scratch/earlier/0");
    desk.write("out/.samesight-scratch/new/0/cameras.bin", "half");
    desk.succeed(&format!("{MAP} --format text"));
    assert!(desk.files("out") == before);
}

#[cfg(unix)]
#[test]
fn ctrl_c_exits_with_130_and_says_what_is_kept() {
    let desk = Desk::with_photos(3);
    desk.succeed(RECONSTRUCT);
    let before = desk.files("out/sparse");
    for copy in 0..500 {
        std::fs::hard_link(desk.path("photos/0.jpg"), desk.path(&format!("photos/z{copy}.jpg"))).unwrap();
    }
    desk.write("photos/y_empty.jpg", "");
    let job = desk.start_until(RECONSTRUCT, "empty.jpg");
    desk.script(&format!("kill -INT {}", job.id()));
    let ended = job.wait_with_output().unwrap();
    let said = String::from_utf8(ended.stderr).unwrap();
    assert!(ended.status.code() == Some(130) && said.contains("any earlier model is as it was"), "{said}");
    assert!(desk.files("out/sparse") == before);
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_earlier_model_and_a_new_one_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let desk = Desk::with_database();
    desk.succeed(MAP);
    let images = desk.path("out/0/images.bin");
    std::fs::set_permissions(&images, PermissionsExt::from_mode(0o600)).unwrap();
    let before = desk.files("out");
    let said = desk.script(&format!("ulimit -f 20; samesight {MAP} --keep-cameras 2>&1 || echo exit $?"));
    assert!(said.contains("cannot write") && said.contains("exit 1\n"), "{said}");
    assert!(desk.files("out") == before);
    assert!(desk.maps(&format!("{MAP} --keep-cameras")));
    assert_eq!(images.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_rerun_maps_only_the_photos_that_it_chooses() {
    let desk = Desk::with_photos(VIEWS);
    let mapped = |options: &str| {
        desk.succeed(&format!("{RECONSTRUCT} --strict {options}"));
        let model = desk.sparse_model("out/sparse/0");
        model.views().values().map(|view| &*view.name).collect::<Vec<_>>().join(" ")
    };
    let all = mapped("");
    assert_eq!(mapped("--exclude 0.jpg"), "1.jpg 2.jpg 3.jpg 4.jpg");
    desk.write("list.txt", "0.jpg\n1.jpg\n2.jpg\n");
    assert_eq!(mapped("--image-list list.txt"), "0.jpg 1.jpg 2.jpg");
    assert_eq!(mapped(""), all);
    desk.remove("photos/4.jpg");
    assert_eq!(mapped(""), "0.jpg 1.jpg 2.jpg 3.jpg");
    assert_eq!(desk.names("out/database.db"), all.replace(' ', ","));
}

#[cfg(unix)]
#[test]
fn a_folder_that_is_away_costs_nothing() {
    let desk = Desk::with_photos(4);
    desk.write("drive/3.jpg", desk.read("photos/3.jpg"));
    desk.remove("photos/3.jpg");
    std::os::unix::fs::symlink(desk.path("drive"), desk.path("photos/more")).unwrap();
    desk.succeed(RECONSTRUCT);
    let stored = || (desk.files("out/sparse"), desk.names("out/database.db"));
    let before = stored();
    std::fs::rename(desk.path("drive"), desk.path("drive.away")).unwrap();
    assert!(!desk.maps(RECONSTRUCT) && stored() == before);
    std::fs::rename(desk.path("photos"), desk.path("photos.away")).unwrap();
    desk.fail(RECONSTRUCT, 1, "photos");
    std::fs::create_dir(desk.path("photos")).unwrap();
    desk.fail(RECONSTRUCT, 1, "holds no");
    assert!(stored() == before);
}

#[test]
fn a_text_model_does_not_replace_a_binary_one_of_the_users() {
    let desk = Desk::with_database();
    let text = format!("{MAP} --format text");
    desk.succeed(&text);
    desk.write("out/0/images.bin", "mine");
    desk.fail(&format!("{text} --keep-cameras"), 1, "images.bin: this job did not write it");
    assert_eq!(desk.read("out/0/images.bin"), b"mine");
}

#[test]
fn the_demo_keeps_a_page_that_is_not_its_own() {
    let desk = Desk::with_photos(0);
    desk.write("out/demo.db", "");
    desk.write("out/demo.html", "mine");
    desk.fail("demo -o out", 1, "demo.html: this job did not write it");
    assert_eq!(desk.read("out/demo.html"), b"mine");
}
