//! A rerun with nothing to do. It names a device that does not exist, so it fails if it opens one.

use super::{PLAIN, SMALL, TestDir, work};

/// The files must keep their bytes and their times.
#[track_caller]
fn assert_idle(dir: &TestDir, line: &str, files: &[&str]) {
    let state = |name: &&str| (dir.read(name), dir.path(name).metadata().unwrap().modified().unwrap());
    let first = dir.json(line);
    let before: Vec<_> = files.iter().map(state).collect();
    let again = dir.json(&format!("{line} --device cuda:99"));
    assert!(files.iter().map(state).eq(before), "{line}");
    for key in ["photos", "pairs", "skipped_photos", "report", "models"] {
        assert_eq!(again[key], first[key], "{line}");
    }
}

#[test]
fn it_opens_no_device_and_writes_nothing() {
    let dir = TestDir::with_photos(4);
    dir.write("photos/cut.jpg", &dir.read("photos/0.jpg")[..4000]);
    dir.write("pairs.txt", "0.jpg 3.jpg");
    for pairs in ["none", "pairs.txt", "sequential:1", "similar:1", "auto"] {
        assert_idle(&dir, &format!("{PLAIN} {SMALL} --pairs {pairs} --report"), &["a.db", "a.html"]);
    }
    let files = ["out/database.db", "out/report.html", "out/sparse/0/images.bin"];
    assert_idle(&dir, "reconstruct photos -o out --max-features 600", &files);
}

#[test]
fn it_sees_a_changed_list_a_removed_pair_and_a_stale_report() {
    let dir = TestDir::with_photos(3);
    let line = format!("{PLAIN} {SMALL} --pairs pairs.txt --report");
    for list in ["0.jpg 1.jpg", "1.jpg 2.jpg"] {
        dir.write("pairs.txt", list);
        assert_eq!(work(&dir, &line)[2], 1);
    }
    assert_eq!(dir.json(&line)["report"]["groups"], serde_json::json!([3]));
    for table in ["matches", "two_view_geometries"] {
        dir.query("a.db", &format!("DELETE FROM {table}"));
    }
    let summary = dir.json(&line);
    assert!(summary["added_pairs"] == 1 && summary["report"]["groups"][0] == 2, "{summary}");
}
