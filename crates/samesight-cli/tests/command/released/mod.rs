//! Files that the first release wrote. They must open whole, and resume with no feature extracted again.
//!
//! The photos are three of `demo`'s views, reduced to 240x180 and grey. The databases began as empty SQLite files with
//! pages of 512 bytes, which keeps them small. That release then ran [`SIFT`], [`ORB`] and [`DETECT`]. Do not make
//! them again with a later one.

use std::path::Path;

use samesight_io::Position;
use samesight_io::colmap::Database;
use samesight_io::npz::read_features;

use super::Desk;

const SIFT: &str = "match photos --max-features 100 --geo positions.txt";
const ORB: &str = "match photos --max-features 100 --features orb";
const DETECT: &str = "detect photos/0.jpg --max-features 20";

fn released_files() -> Desk {
    let desk = Desk::with_photos(0);
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/command/released");
    for name in
        ["photos/0.jpg", "photos/1.jpg", "photos/2.jpg", "positions.txt", "sift.db", "orb.db", "0.npz"]
    {
        desk.write(name, std::fs::read(folder.join(name)).unwrap());
    }
    desk
}

#[test]
fn its_databases_open_whole() {
    let desk = released_files();
    for (name, verified_pairs, inliers) in [("sift.db", 3, 107), ("orb.db", 2, 37)] {
        let database = Database::open_to_read(desk.path(name)).unwrap();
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
    desk.succeed("report sift.db --photos photos -o sift.html");
    // The release's log names the device.
    assert!(String::from_utf8(desk.read("sift.html")).unwrap().contains("cpu (AVX2"));
}

#[test]
fn its_databases_resume_with_no_feature_extracted_again() {
    let desk = released_files();
    for (line, name) in [(SIFT, "sift.db"), (ORB, "orb.db")] {
        // Two-view geometry has a later revision, so the pairs are matched again, once.
        for pairs in [3, 0] {
            let summary = desk.json(&format!("{line} -o {name}"));
            let work = ["added_photos", "redone_photos", "added_pairs"].map(|key| summary[key].as_u64());
            assert_eq!(work, [0, 0, pairs].map(Some), "{summary}");
        }
        desk.succeed(&format!("{line} -o fresh-{name}"));
        desk.assert_same_rows(name, &format!("fresh-{name}"));
    }
}

#[test]
fn its_feature_archive_holds_what_is_extracted_today() {
    let desk = released_files();
    desk.succeed(&format!("{DETECT} -o fresh.npz"));
    let released = read_features(desk.path("0.npz")).unwrap();
    assert_eq!(released.len(), 20);
    assert!(released == read_features(desk.path("fresh.npz")).unwrap());
}
