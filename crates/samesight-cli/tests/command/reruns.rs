//! A second run on one database: what it redoes, and what it leaves.

use exif::{Tag, Value};

use super::TestDir;
use super::photo_folders::gps;

const LINE: &str = "match photos --max-features 300";

impl TestDir {
    /// Runs again on `a.db` with these options alone, which must end like a first run. It gives the photos redone and the pairs matched.
    #[track_caller]
    fn rerun(&self, options: &str) -> [u64; 2] {
        let summary = self.json(&format!("{LINE} -o a.db --reset all {options}"));
        let _ = std::fs::remove_file(self.path("fresh.db"));
        self.succeed(&format!("{LINE} -o fresh.db {options}"));
        self.assert_same_rows("a.db", "fresh.db");
        ["redone_photos", "added_pairs"].map(|name| summary[name].as_u64().unwrap())
    }
}

#[test]
fn a_changed_option_redoes_what_depends_on_it() {
    let dir = TestDir::with_photos(4);
    for (options, work) in [
        ("", [0, 6]),
        ("--max-megapixels 9", [0, 0]),
        ("--max-ratio 0.7 --pairs sequential:1 --loop-closures 0", [0, 3]),
        ("", [0, 6]),
        ("--max-size 2000", [4, 0]),
        ("--features orb", [4, 6]),
        ("", [4, 6]),
        ("--single-camera", [0, 0]),
        ("--camera-model OPENCV", [0, 6]),
        ("--camera-params 290,160.1,120,0", [0, 6]),
    ] {
        assert_eq!(dir.rerun(options), work, "{options}");
    }
}

#[test]
fn a_changed_photo_or_mask_redoes_what_depends_on_it() {
    let dir = TestDir::with_photos(5);
    dir.rename("photos/4.jpg", "spare.jpg");
    dir.mask("masks/mask.png", |_, _| true);
    let rerun = || dir.rerun("--masks masks");
    assert_eq!(rerun(), [0, 6]);
    dir.write("photos/0.jpg", dir.read("photos/0.jpg"));
    assert_eq!(rerun(), [0, 0], "only its time");
    dir.tag("photos/1.jpg", &gps([1.5, 2.5, 3.0]));
    assert_eq!(rerun(), [1, 0], "its position");
    dir.tag("photos/0.jpg", &[(Tag::FocalLengthIn35mmFilm, Value::Short(vec![35]))]);
    assert_eq!(rerun(), [1, 3], "its camera");
    dir.write("photos/2.jpg", dir.read("spare.jpg"));
    assert_eq!(rerun(), [1, 3], "its pixels");
    dir.mask("masks/3.png", |x, _| x < 200);
    assert_eq!(rerun(), [1, 3], "its mask");
    dir.mask("masks/3.png", |x, _| x < 200);
    assert_eq!(rerun(), [0, 0], "only its mask's time");
    dir.write("photos/3.jpg", "");
    assert_eq!(dir.rerun("--masks masks --prune"), [0, 0], "it is broken");
}

#[test]
fn photos_that_are_gone_stay_until_they_are_pruned() {
    let dir = TestDir::with_photos(4);
    dir.succeed(&format!("{LINE} -o a.db"));
    dir.rename("photos/3.jpg", "3.jpg");
    assert!(dir.succeed(&format!("{LINE} -o a.db")).err.contains("3.jpg is no longer among the photos"));
    assert_eq!(dir.names("a.db"), "0.jpg,1.jpg,2.jpg,3.jpg");
    dir.fail(&format!("{LINE} -o a.db --upright"), 1, "3.jpg needs new features");
    assert_eq!(dir.rerun("--prune"), [0, 0]);
    assert_eq!(dir.json(&format!("{LINE} -o a.db --prune --exclude 0.jpg"))["pairs"], 1);
}

#[test]
fn what_another_program_wrote_is_kept_or_needs_force() {
    for (change, options, what) in [
        (
            "UPDATE matches SET data = substr(data, 9), rows = rows - 1",
            "--max-ratio 0.7",
            "the matches of 0.jpg and 1.jpg",
        ),
        ("DELETE FROM samesight_pairs", "--camera-model PINHOLE", "the matches of 0.jpg and 1.jpg"),
        (
            "UPDATE keypoints SET cols = 2, data = substr(data, 1, 8 * rows) WHERE image_id = 2",
            "--max-size 999",
            "the features of 1.jpg",
        ),
        ("UPDATE cameras SET prior_focal_length = 0", "--camera-model PINHOLE", "cameras or rigs"),
        (
            "UPDATE images SET prior_tx = 1, prior_ty = 2, prior_tz = 3 WHERE image_id = 1",
            "--geo geo.txt",
            "the position of 0.jpg",
        ),
    ] {
        let dir = TestDir::with_photos(3);
        dir.write("geo.txt", "0.jpg 4.5 5.5 6");
        dir.succeed(&format!("{LINE} -o a.db --exclude 2.jpg"));
        dir.query("a.db", change);
        dir.query("a.db", "CREATE TABLE notes AS SELECT 1");
        // Adding a photo overwrites nothing, as the refusal shows.
        assert_eq!(dir.json(&format!("{LINE} -o a.db"))["added_pairs"], 2);
        let before = dir.read("a.db");
        dir.fail(&format!("{LINE} -o a.db {options}"), 1, &format!("another program wrote {what}"));
        assert!(dir.read("a.db") == before, "{change}");
        dir.rerun(&format!("{options} --force"));
        assert_eq!(dir.query("a.db", "SELECT * FROM notes").len(), 1);
    }
}

#[test]
fn another_programs_database_is_taken_over_only_by_force() {
    let dir = TestDir::with_photos(3);
    dir.succeed("match photos -o a.db --max-features 90 --camera-model PINHOLE");
    for table in ["format", "settings", "images", "descriptors", "pairs", "notes", "log"] {
        dir.query("a.db", &format!("DROP TABLE samesight_{table}"));
    }
    let before = dir.read("a.db");
    dir.fail(&format!("{LINE} -o a.db"), 1, "--force");
    assert_eq!(dir.json("report a.db --photos photos")["groups"], serde_json::json!([3]));
    assert!(dir.read("a.db") == before);
    assert_eq!(dir.rerun("--force"), [3, 3]);
}
