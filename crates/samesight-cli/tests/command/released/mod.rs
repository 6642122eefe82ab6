//! Files that the first release wrote. They must open whole, and resume with no feature extracted again.
//!
//! The photos are three of `demo`'s views, reduced to 240x180 and grey. The databases began as empty SQLite files with
//! pages of 512 bytes, which keeps them small. That release then ran [`SIFT`], [`ORB`] and [`DETECT`]. Do not make
//! them again with a later one.

use std::path::Path;

use exif::{Tag, Value};
use samesight_io::Position;
use samesight_io::colmap::Database;
use samesight_io::npz::read_features;

use super::TestDir;

const SIFT: &str = "match photos --max-features 100 --geo positions.txt";
const ORB: &str = "match photos --max-features 100 --features orb";
const DETECT: &str = "detect photos/0.jpg --max-features 20";

fn released_files() -> TestDir {
    let dir = TestDir::with_photos(0);
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/command/released");
    for name in
        ["photos/0.jpg", "photos/1.jpg", "photos/2.jpg", "positions.txt", "sift.db", "orb.db", "0.npz"]
    {
        dir.write(name, std::fs::read(folder.join(name)).unwrap());
    }
    dir
}

#[test]
fn its_databases_open_whole() {
    let dir = released_files();
    for (name, verified_pairs, inliers) in [("sift.db", 3, 107), ("orb.db", 2, 37)] {
        let database = Database::open_to_read(dir.path(name)).unwrap();
        assert!(!database.holds_foreign_data().unwrap(), "{name}");
        let images = database.images().unwrap();
        assert_eq!(images.len(), 3, "{name}");
        for image in &images {
            assert_eq!(database.features(image.id).unwrap().len(), 100, "{name}");
            assert!(!database.has_foreign_features(image.id).unwrap(), "{name}");
            assert!(image.camera.is_calibrated() && image.camera.width() == 240, "{name}");
        }
        let position = (name == "sift.db").then_some(Position::Geographic([46.5501, 7.9801, 2061.0]));
        assert_eq!(images[0].position, position);
        let pairs = database.view_graph().unwrap().pairs;
        assert_eq!(pairs.len(), verified_pairs, "{name}");
        assert_eq!(pairs.iter().map(|pair| pair.inliers.len()).sum::<usize>(), inliers, "{name}");
    }
    dir.succeed("report sift.db --photos photos -o sift.html");
    // The release's log names the device.
    assert!(String::from_utf8(dir.read("sift.html")).unwrap().contains("cpu (AVX2"));
}

#[test]
fn its_databases_resume_with_no_feature_extracted_again() {
    let dir = released_files();
    for (line, name) in [(SIFT, "sift.db"), (ORB, "orb.db")] {
        // Two-view geometry has a later revision, so the pairs are matched again, once.
        for pairs in [3, 0] {
            let summary = dir.json(&format!("{line} -o {name}"));
            let work = ["added_photos", "redone_photos", "added_pairs"].map(|key| summary[key].as_u64());
            assert_eq!(work, [0, 0, pairs].map(Some), "{summary}");
        }
        dir.succeed(&format!("{line} -o fresh-{name}"));
        dir.assert_same_rows(name, &format!("fresh-{name}"));
    }
}

#[test]
fn its_databases_keep_their_options_positions_and_pairs_when_a_rerun_names_nothing() {
    let dir = released_files();
    for (line, name) in [(SIFT, "sift.db"), (ORB, "orb.db")] {
        let summary = dir.json(&format!("match photos -o {name} --pairs none"));
        assert_eq!([&summary["redone_photos"], &summary["pairs"]], [0, 3], "{summary}");
        dir.succeed(&format!("{line} -o fresh-{name}"));
        dir.assert_same_rows(name, &format!("fresh-{name}"));
    }
    assert_eq!(dir.json("match photos -o sift.db")["positioned_photos"], 2);
    assert_eq!(dir.json("match photos -o sift.db --reset geo")["positioned_photos"], 0);
}

#[test]
fn its_records_get_the_tags_that_it_did_not_store() {
    let dir = TestDir::with_photos(2);
    dir.tag("photos/1.jpg", &[(Tag::Orientation, Value::Short(vec![6]))]);
    let line = "match photos -o a.db --max-features 100";
    dir.succeed(line);
    let up = || dir.query("a.db", "SELECT note -> '$.facts.up' FROM samesight_notes ORDER BY image_id");
    let complete = up();
    // The released photos are upright, so these records are cut down to that release's.
    dir.query("a.db", "UPDATE samesight_notes SET note = json_remove(note, '$.facts.up', '$.source.parts')");
    assert_ne!(up(), complete);
    assert_eq!(dir.json(line)["redone_photos"], 0);
    assert_eq!(up(), complete);
}

#[test]
fn its_feature_archive_holds_what_is_extracted_today() {
    let dir = released_files();
    dir.succeed(&format!("{DETECT} -o fresh.npz"));
    let released = read_features(dir.path("0.npz")).unwrap();
    assert_eq!(released.len(), 20);
    assert!(released == read_features(dir.path("fresh.npz")).unwrap());
}
