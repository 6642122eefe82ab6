//! Damaged blobs are refused, and those that another program rewrote are used.

use samesight_geometry::{PairKind, TwoViewGeometry};
use samesight_io::Error;

use crate::*;

/// More than the leading descriptors, and than those under the fingerprint.
const FEATURES: usize = 300;

/// Two images and their verified pair. As the first release wrote them, they have no checksums.
fn matched(is_released: bool) -> Project {
    let project = Project::empty();
    let mut database = project.open();
    database.add_camera(&Camera::centred(CameraModel::SimpleRadial, 640, 480, Some(500.0))).unwrap();
    let keypoints: Vec<_> = (0..FEATURES).map(|index| Keypoint { x: index as f32, ..KEYPOINT }).collect();
    let descriptors: Vec<_> = (0..128 * FEATURES).map(|index| (index % 251) as u8).collect();
    for name in ["a.jpg", "b.jpg"] {
        database.add_image(name, CAMERA, &sift(&keypoints, &descriptors), 1).unwrap();
    }
    let matches: Vec<_> = (0..20).map(|index| [index, 2 * index + 1]).collect();
    let mut geometry = TwoViewGeometry::new(PairKind::Uncalibrated, (0..16).collect());
    geometry.fundamental = Some([[0.0, 0.0, 0.0], [0.0, 0.0, 0.6], [0.0, 0.0, 0.8]]);
    geometry.homography = Some([[1.0, 0.0, 3.0], [0.0, 1.0, 4.0], [0.0, 0.0, 1.0]]);
    database.write_pair(PAIR, &matches, Some(&geometry)).unwrap();
    database.close().unwrap();
    if is_released {
        project.execute(
            "ALTER TABLE samesight_images DROP COLUMN checksums; ALTER TABLE samesight_pairs DROP COLUMN checksums",
        );
    }
    project
}

/// Changes a blob of a table's first row, and nothing else.
fn edit<T: bytemuck::Pod>(project: &Project, table: &str, column: &str, change: impl FnOnce(&mut Vec<T>)) {
    let mut values = project.array(&format!("SELECT {column} FROM {table} ORDER BY rowid LIMIT 1"));
    change(&mut values);
    let update = format!("UPDATE {table} SET {column} = ? WHERE rowid = (SELECT min(rowid) FROM {table})");
    Connection::open(&project.path)
        .unwrap()
        .execute(&update, [bytemuck::cast_slice::<T, u8>(&values)])
        .unwrap();
}

/// The readers that find damage. They must not fail in another way.
fn refusers(project: &Project) -> Vec<&'static str> {
    let database = Database::open_to_read(&project.path).unwrap();
    let outcomes = [
        ("points", database.points(PAIR[0]).err()),
        ("leading", database.leading_descriptors(PAIR[0], 256).err()),
        ("features", database.features(PAIR[0]).err()),
        ("pair", database.pair(PAIR).err()),
        ("graph", database.view_graph().err()),
    ];
    let mut readers = Vec::new();
    for (reader, error) in outcomes {
        let Some(error) = error else { continue };
        let message = error.to_string();
        assert!(matches!(error, Error::Damaged { .. }), "{reader}: {message}");
        assert!(["project.db", "a.jpg", "--force"].iter().all(|word| message.contains(word)), "{message}");
        readers.push(reader);
    }
    readers
}

#[test]
fn zeros_cuts_and_flipped_bits_are_found_by_the_readers_of_each_blob() {
    let damages: [fn(&mut Vec<u8>); 4] = [
        |bytes| bytes.fill(0),
        |bytes| bytes.truncate(bytes.len() - 8),
        |bytes| bytes[0] ^= 1,
        |bytes| *bytes.last_mut().unwrap() ^= 4,
    ];
    for (table, column, readers) in [
        ("keypoints", "data", &["points", "features", "graph"][..]),
        ("descriptors", "data", &["leading", "features"]),
        ("matches", "data", &["pair", "graph"]),
        ("two_view_geometries", "data", &["pair", "graph"]),
        ("two_view_geometries", "F", &["pair", "graph"]),
        ("two_view_geometries", "H", &["pair", "graph"]),
    ] {
        for (index, damage) in damages.into_iter().enumerate() {
            let project = matched(false);
            edit(&project, table, column, damage);
            // The last descriptor is not a leading one.
            let expected = if table == "descriptors" && index == 3 { &readers[1..] } else { readers };
            assert_eq!(refusers(&project), expected, "damage {index} in {table}.{column}");
        }
    }
}

#[test]
fn rows_of_the_first_release_are_checked_as_far_as_their_fingerprints_allow() {
    type Damage = fn(&mut Vec<u8>);
    let all_features = &["points", "leading", "features", "graph"][..];
    let cases: [(&str, &str, Damage, &[&str]); 8] = [
        ("keypoints", "data", |_| (), &[]),
        ("keypoints", "data", |bytes| bytes[4000] ^= 1, all_features),
        ("descriptors", "data", |bytes| bytes[100] ^= 1, all_features),
        ("descriptors", "data", |bytes| bytes[35_001..35_513].fill(0), &["features"]),
        ("matches", "data", |bytes| bytes[19 * 8] ^= 1, &["pair", "graph"]),
        ("two_view_geometries", "data", |bytes| bytes[8] ^= 2, &["pair", "graph"]),
        ("two_view_geometries", "data", |bytes| bytes.truncate(64), &["pair", "graph"]),
        ("two_view_geometries", "F", |bytes| bytes.fill(0), &["pair", "graph"]),
    ];
    for (index, (table, column, damage, readers)) in cases.into_iter().enumerate() {
        let project = matched(true);
        edit(&project, table, column, damage);
        assert_eq!(refusers(&project), readers, "case {index}");
    }
}

#[test]
fn a_pair_that_was_matched_anew_is_used_even_with_as_many_matches() {
    for is_released in [false, true] {
        let project = matched(is_released);
        for table in ["matches", "two_view_geometries"] {
            edit::<[u32; 2]>(&project, table, "data", |matches| matches[0] = [40, 50]);
        }
        edit::<f64>(&project, "two_view_geometries", "F", |entries| entries.fill(0.01));
        assert!(refusers(&project).is_empty());
        assert_eq!(project.open().view_graph().unwrap().pairs[0].inliers[0], [40, 50]);

        project
            .execute("UPDATE two_view_geometries SET rows = 0, data = NULL, config = 0, F = NULL, H = NULL");
        assert!(refusers(&project).is_empty());
    }
}

#[test]
fn what_programs_do_on_purpose_is_not_damage() {
    for change in [
        "UPDATE two_view_geometries SET rows = 10, data = substr(data, 1, 80)",
        "UPDATE two_view_geometries SET config = 2, E = H",
        "DELETE FROM two_view_geometries",
        "DELETE FROM matches",
        "UPDATE keypoints SET cols = 2, data = substr(data, 1, 8 * rows)",
    ] {
        let project = matched(false);
        project.execute(change);
        assert!(refusers(&project).is_empty(), "{change}");
    }

    let project = matched(false);
    edit::<[f32; 6]>(&project, "keypoints", "data", |rows| {
        rows[1][0] += 0.25;
        rows[1][1] -= 0.25;
    });
    assert_eq!(project.open().points(PAIR[0]).unwrap()[1], [1.25, 19.75]);
    // With other keypoints, other descriptors are a new extraction.
    edit::<u8>(&project, "descriptors", "data", |bytes| bytes.reverse());
    assert!(refusers(&project).is_empty());
}

#[test]
fn the_statement_in_the_message_keeps_an_edit_in_place() {
    for table in ["descriptors", "matches"] {
        let project = matched(false);
        edit::<u8>(&project, table, "data", |bytes| bytes[0] ^= 1);
        let database = project.open();
        let message =
            database.check_features(PAIR[0]).and(database.check_pair(PAIR)).unwrap_err().to_string();
        drop(database);
        project.execute(message.rsplit(": ").next().unwrap());
        assert!(refusers(&project).is_empty(), "{message}");
    }
}

#[test]
fn damaged_features_are_not_copied_and_released_ones_are() {
    let copy = |source: &Project| {
        let source = Database::open_to_read(&source.path).unwrap();
        let image = &source.images().unwrap()[0];
        let target = Project::empty();
        let mut database = target.open();
        database.add_camera(&image.camera).unwrap();
        database.copy_image(&source, image, CAMERA)
    };
    assert_eq!(copy(&matched(true)).unwrap(), PAIR[0]);
    let damaged = matched(false);
    edit::<u8>(&damaged, "descriptors", "data", |bytes| bytes[38_000] ^= 1);
    assert!(matches!(copy(&damaged), Err(Error::Damaged { .. })));
}
