//! Exit codes, `devices` and `bench`.

use super::TestDir;

#[test]
fn bad_usage_exits_with_two_and_says_what_is_allowed() {
    let dir = TestDir::with_photos(0);
    assert!(dir.succeed("--version").out.starts_with("samesight 0."));
    assert!(dir.succeed("--help").out.contains("Commands:\n  reconstruct"));
    for (line, message) in [
        ("", "Usage"),
        ("match photos", "--output"),
        ("match photos -o a.db --device gpu", "use auto, cpu, cuda"),
        ("match photos -o a.db --device-memory 512", "with its unit"),
        ("match photos -o a.db --pairs sequential:0", "sequential:N"),
        ("match photos -o a.db --threshold nan", "threshold is NaN, but must be from 0 to 1"),
        ("match photos -o a.db --max-ratio 2", "max_ratio is 2"),
        ("match photos -o a.db --camera-model fish", "OPENCV_FISHEYE"),
        ("match photos -o a.db --camera-params 1,2", "4 parameters"),
        ("detect a.jpg -o a.npz --layers 11", "from 1 to 10"),
        ("detect a.jpg -o a.npz --features orb --layers 2", "--layers is for SIFT"),
        ("detect a.jpg -o a.npz --spread", "--spread is for ORB's detector"),
        ("detect a.jpg -o a.npz --features orb --threshold 0.04", "a whole number, from 0 to 255"),
        ("detect a.jpg -o a.npz --features orb --bits 512", "256 tests"),
        ("pair a.jpg b.jpg --features learned --detector orb --first-octave 0", "--first-octave is for SIFT"),
        ("pair a.jpg b.jpg --min-margin 5", "not bits"),
        ("reconstruct photos -o out --shard 1/2", "use `match`, `merge` and `map`"),
        ("map a.db -o out --format ply", "binary, text"),
        ("bench --only job", "--photos"),
        ("bench --views 3", "16..=20000"),
    ] {
        dir.fail(line, 2, message);
    }
}

#[test]
fn every_device_gives_the_known_answers() {
    let dir = TestDir::with_photos(0);
    let devices = dir.json("devices --check");
    let devices = devices.as_array().unwrap();
    assert!(devices.iter().all(|device| device["faults"].as_array().unwrap().is_empty()));
    assert_eq!(devices.len(), dir.gpus().len() + 1);
    assert_eq!(dir.succeed("devices").out.matches("(chosen by auto)").count(), 1);
}

#[test]
fn auto_never_takes_a_software_adapter() {
    let dir = TestDir::with_photos(1);
    let devices = dir.json("devices");
    let best = devices.as_array().unwrap().iter().find(|device| device["software"] == false).unwrap();
    let said = dir.succeed("detect photos/0.jpg -o a.npz --device auto").err;
    assert!(said.contains(&format!("using {} (", best["id"].as_str().unwrap())), "{said}");
}

#[test]
fn bench_checks_every_row_and_gives_its_floor() {
    let dir = TestDir::with_photos(3);
    for device in dir.gpus().into_iter().chain(["cpu".into()]) {
        let report = dir.json(&format!("bench --photo photos/0.jpg --photos photos --device {device}"));
        let rows = report["rows"].as_array().unwrap();
        let is_sound =
            |row: &serde_json::Value| row["correct"] == true && row["floor_seconds"].as_f64() > Some(0.0);
        assert!(rows.len() >= 9 && rows.iter().all(is_sound), "{report}");
        if device == "cpu" {
            for id in [
                "depth",
                "mesh",
                "bundle-16",
                "map-flight-16",
                "map-corridor-16",
                "map-orbit-16",
                "live-slowest-rendered",
            ] {
                assert!(rows.iter().any(|row| row["id"] == id), "no {id} in {report}");
            }
        }
    }
}

#[test]
fn bench_adjusts_as_many_views_as_asked_on_cuda_or_else_on_the_host() {
    let dir = TestDir::with_photos(1);
    let device = dir.gpus().into_iter().find(|device| device.starts_with("cuda")).unwrap_or("cpu".into());
    let flags = format!("--only bundle --views 17 --always-offload --device {device}");
    let report = dir.json(&format!("bench --photo photos/0.jpg {flags}"));
    let [row] = &report["rows"].as_array().unwrap()[..] else { panic!("{report}") };
    let worker = if device == "cpu" { "host" } else { "GPU" };
    assert!(row["id"] == "bundle-17" && row["correct"] == true, "{row}");
    assert!(row["work"].as_str().unwrap().ends_with(worker), "{row}");
}

#[test]
fn bench_follows_given_frames_and_names_their_path() {
    let dir = TestDir::with_photos(1);
    samesight_jobs::demo::render_video(&dir.path("video"), 24, 320, 240).unwrap();
    let report = dir.json("bench --photo photos/0.jpg --only live --frames video --device cpu");
    let rows = report["rows"].as_array().unwrap();
    let finish = rows.iter().find(|row| row["id"] == "live-finish-given").unwrap();
    assert!(rows.iter().all(|row| row["correct"] == true), "{report}");
    assert!(finish["work"].as_str().unwrap().contains("24 poses, path "), "{finish}");
}
