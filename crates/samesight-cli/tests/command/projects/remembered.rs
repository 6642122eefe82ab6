//! The options that a project remembers.

use samesight::features::{FeatureOptions, OrbOptions};
use samesight::{Device, DeviceChoice};
use samesight_jobs::{CameraSharing, JobOptions, match_folder};

use super::{PLAIN, SMALL, TestDir, assert_as_fresh, masked_project, move_path, work};
use crate::outcome;

#[test]
fn a_rerun_keeps_what_it_does_not_name_and_says_so_once() {
    let dir = TestDir::with_photos(2);
    for options in [
        "--normalisation plain --octaves 3 --upright --max-size 0 --max-megapixels 9 --max-distance 0 --guided",
        "--features latch --bits 256 --detector sift --layers 2 --no-cross-check --min-margin 4 --seed 7",
        "--features orb --spread --camera-model PINHOLE --camera-params 290,290,160,120 --camera-per-folder",
        "--camera-sharing by-exif --focal-guess 1 --max-ratio 0 --max-error 2",
    ] {
        dir.succeed(&format!("{PLAIN} {SMALL} {options} --reset all"));
        let before = dir.read("a.db");
        let said = dir.succeed(PLAIN).err;
        assert!(dir.read("a.db") == before, "{options}: {said}");
        assert!(
            said.matches("the project keeps").count() == 1 && said.contains("max_features=200"),
            "{said}"
        );
    }
}

#[test]
fn an_option_is_replaced_reset_or_dropped_for_one_that_contradicts_it() {
    let dir = TestDir::with_photos(2);
    dir.succeed(&format!(
        "{PLAIN} {SMALL} --threshold 0.03 --max-distance 300 --max-ratio 0.7 --single-camera"
    ));
    for (named, meant) in [
        ("--features orb", "--features orb --max-ratio 0.7 --single-camera"),
        ("--spread --min-margin 3 --max-ratio 0.8", "--features orb --spread --min-margin 3 --single-camera"),
        ("--reset features --camera-params 290,160,120,0", "--camera-params 290,160,120,0 --single-camera"),
        ("--camera-model OPENCV --camera-per-folder", "--camera-model OPENCV --camera-per-folder"),
        ("--reset camera-model --reset single_camera", ""),
    ] {
        dir.succeed(&format!("{PLAIN} {named}"));
        assert_as_fresh(&dir, &format!("{SMALL} {meant}"));
        let settings = |database| dir.query(database, "SELECT * FROM samesight_settings");
        assert_eq!(settings("a.db"), settings("fresh.db"), "{named}");
    }
    dir.fail(&format!("{PLAIN} --reset pairs"), 2, "reset is pairs, but must be all, or an option that");
}

#[test]
fn what_chooses_one_runs_work_is_not_remembered_and_drops_no_pair() {
    let dir = TestDir::with_photos(4);
    let pairs = |options: &str| dir.json(&format!("{PLAIN} {options}"))["pairs"].clone();
    assert_eq!(pairs(&format!("{SMALL} --pairs sequential:1 --loop-closures 0 --exclude 3.jpg --strict")), 2);
    assert_eq!(pairs("--pairs none"), 2);
    assert_eq!(dir.names("a.db"), "0.jpg,1.jpg,2.jpg,3.jpg");
    assert_eq!(pairs(""), 6);
    assert_eq!(pairs("--pairs sequential:1 --loop-closures 0"), 6);
}

#[test]
fn a_run_that_fails_its_checks_is_not_remembered() {
    let dir = masked_project();
    dir.write("tiny/mask.png", [&b"P5 2 2 255\n"[..], &[7; 4]].concat());
    dir.write("bad.txt", "0.jpg north east");
    for options in
        ["--masks tiny", "--masks nowhere", "--geo bad.txt", "--reset all --device cuda:99", "--layers 99"]
    {
        assert_ne!(dir.run(&format!("{PLAIN} {options}")).code, 0, "{options}");
        assert!(dir.read("a.db") == dir.read("first.db"), "{options}");
    }
}

#[test]
fn remembered_files_are_found_from_elsewhere_and_after_a_move() {
    let dir = masked_project();
    dir.mask("masks/3.png", |x, _| x < 220);
    std::fs::create_dir(dir.path("moved")).unwrap();
    let run_in = |folder: &str, line: &str| {
        let said = outcome(dir.command(&format!("{line} --strict")).current_dir(dir.path(folder)));
        assert!(
            said.code == 0 && !said.err.contains("warning") && !said.out.contains("redone"),
            "{}",
            said.err
        );
    };
    run_in("moved", "match ../photos -o ../a.db");
    dir.write("deep/down/alone.db", dir.read("a.db"));
    run_in("", "match photos -o deep/down/alone.db");

    for name in ["photos", "masks", "camera.png", "geo.txt", "a.db"] {
        move_path(&dir, name, &format!("moved/{name}"));
    }
    dir.rename("spare.jpg", "moved/photos/3.jpg");
    run_in("", "match moved/photos -o moved/a.db");
    let files = "--masks moved/masks --camera-mask moved/camera.png --geo moved/geo.txt";
    dir.succeed(&format!("match moved/photos -o fresh.db {SMALL} {files}"));
    dir.assert_same_rows("moved/a.db", "fresh.db");
}

#[test]
fn shards_pass_the_memory_on_through_merging() {
    let dir = masked_project();
    std::fs::create_dir(dir.path("work")).unwrap();
    let options = format!("{SMALL} --masks masks --camera-mask camera.png --geo geo.txt");
    for shard in 1..=2 {
        dir.succeed(&format!("match photos -o work/{shard}.db --shard {shard}/2 --pairs none {options}"));
    }
    dir.succeed("merge work/1.db work/2.db -o work/features.db");
    for shard in 1..=2 {
        dir.write(&format!("work/{shard}.db"), dir.read("work/features.db"));
        assert_eq!(work(&dir, &format!("match photos -o work/{shard}.db --shard {shard}/2"))[..2], [0, 0]);
    }
    dir.succeed("merge work/1.db work/2.db -o merged.db");
    dir.assert_same_rows("first.db", "merged.db");
    let settings = |database| dir.query(database, "SELECT * FROM samesight_settings");
    assert_eq!(settings("merged.db"), settings("first.db"));
}

#[test]
fn what_a_rust_caller_or_the_drop_in_used_is_remembered() {
    let dir = masked_project();
    let mut orb = OrbOptions::default();
    orb.max_features = Some(200);
    let mut options = JobOptions::default();
    options.features = FeatureOptions::Orb(orb);
    options.cameras.sharing = CameraSharing::PerPhoto;
    let open = || Ok(vec![Device::open(DeviceChoice::Cpu)?]);
    match_folder(&dir.path("photos"), &dir.path("a.db"), &options, open, &false.into(), |_| {}).unwrap();
    assert_eq!(work(&dir, PLAIN), [0; 3]);
    assert_as_fresh(&dir, &format!("{SMALL} --features orb --camera-sharing per-photo"));

    let flags = "--ImageReader.mask_path masks --SiftExtraction.max_num_features 200";
    dir.succeed(&format!("colmap feature_extractor --image_path photos --database_path b.db {flags}"));
    assert_eq!(work(&dir, "match photos -o b.db"), [0, 0, 3]);
}

/// Takes out what the first release did not store.
fn make_released(dir: &TestDir) {
    let record =
        "json_set(json_remove(note, '$.source.parts', '$.written.is_from_table'), '$.source.stamp', 0)";
    dir.query("a.db", &format!("UPDATE samesight_notes SET note = {record}"));
    dir.query("a.db", "DELETE FROM samesight_settings WHERE name = 'remembered'");
}

#[test]
fn a_released_database_keeps_the_features_of_masks_that_it_cannot_name() {
    for masks in [["0.png", "1.png"], ["0.png", "unused.png"]] {
        let dir = TestDir::with_photos(3);
        for name in masks {
            dir.mask(&format!("masks/{name}"), |x, _| x < 220);
        }
        dir.succeed(&format!("{PLAIN} {SMALL} --masks masks --exclude 2.jpg"));
        dir.write("first.db", dir.read("a.db"));
        make_released(&dir);
        for _ in 0..2 {
            assert!(dir.succeed(PLAIN).err.contains("name them with --masks"));
            dir.assert_same_rows("first.db", "a.db");
        }
        assert_eq!(work(&dir, &format!("{PLAIN} --masks masks")), [1, 0, 2]);
        make_released(&dir);
        dir.succeed(&format!("{PLAIN} --reset masks"));
        assert_as_fresh(&dir, SMALL);
    }
}

#[test]
fn a_changed_photo_of_a_released_database_is_not_taken_for_a_masked_one() {
    let dir = TestDir::with_photos(3);
    dir.rename("photos/2.jpg", "spare.jpg");
    dir.succeed(&format!("{PLAIN} {SMALL}"));
    make_released(&dir);
    dir.rename("spare.jpg", "photos/1.jpg");
    assert_eq!(work(&dir, PLAIN), [0, 1, 1]);
}
