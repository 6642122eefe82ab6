//! Databases that are damaged, rewritten or read-only, and data that the user has taken out of one.

use rusqlite::types::Value::Blob;

use super::TestDir;

const LINE: &str = "match photos --max-features 300";

fn blob(dir: &TestDir, database: &str, table: &str, column: &str) -> Vec<u8> {
    let rows = dir.query(database, &format!("SELECT {column} FROM {table} ORDER BY rowid LIMIT 1"));
    let Blob(bytes) = &rows[0][0] else { panic!("{table} has no {column}") };
    bytes.clone()
}

/// Flips one bit in the blob of a table's first row.
fn damage(dir: &TestDir, database: &str, table: &str) {
    let mut bytes = blob(dir, database, table, "data");
    let last_value = bytes.len() - 4;
    bytes[last_value] ^= 1;
    let update = format!("UPDATE {table} SET data = ? WHERE rowid = (SELECT min(rowid) FROM {table})");
    rusqlite::Connection::open(dir.path(database)).unwrap().execute(&update, [bytes]).unwrap();
}

#[test]
fn damage_stops_every_command_that_would_use_it_and_force_mends_it() {
    let dir = TestDir::with_photos(3);
    dir.succeed(&format!("{LINE} -o whole.db"));
    dir.rename("photos/2.jpg", "2.jpg");
    dir.succeed(&format!("{LINE} -o start.db"));
    dir.rename("2.jpg", "photos/2.jpg");
    for (table, what) in [
        ("keypoints", "the features of 0.jpg"),
        ("descriptors", "the features of 0.jpg"),
        ("matches", "the matches of 0.jpg and 1.jpg"),
        ("two_view_geometries", "the matches of 0.jpg and 1.jpg"),
    ] {
        dir.write("a.db", dir.read("start.db"));
        damage(&dir, "a.db", table);
        let before = dir.read("a.db");
        let message = format!("a.db is damaged: {what}");
        dir.fail(&format!("{LINE} -o a.db"), 1, &message);
        dir.fail("colmap exhaustive_matcher --database_path a.db", 1, &message);
        if table != "descriptors" {
            dir.fail("map a.db -o out", 1, &message);
            dir.fail("report a.db", 1, &message);
        }
        assert!(dir.read("a.db") == before, "{table}");

        let summary = dir.json(&format!("{LINE} -o a.db --force"));
        assert_eq!(summary["redone_photos"], u64::from(what.contains("features")), "{table}");
        dir.assert_same_rows("whole.db", "a.db");
    }
}

#[test]
fn reconstruct_mends_its_database_by_force() {
    let dir = TestDir::with_photos(3);
    dir.succeed("match photos --max-features 600 -o whole.db");
    dir.write("out/database.db", dir.read("whole.db"));
    damage(&dir, "out/database.db", "keypoints");
    dir.fail("reconstruct photos --max-features 600 -o out", 1, "database.db is damaged");
    dir.run("reconstruct photos --max-features 600 -o out --force");
    dir.assert_same_rows("whole.db", "out/database.db");
}

#[test]
fn a_damaged_shard_is_not_merged() {
    let dir = TestDir::with_photos(2);
    dir.succeed(&format!("{LINE} -o shard.db --shard 1/1"));
    for table in ["keypoints", "descriptors", "matches", "two_view_geometries"] {
        dir.write("odd.db", dir.read("shard.db"));
        damage(&dir, "odd.db", table);
        dir.fail("merge odd.db -o a.db", 1, "odd.db is damaged");
        assert!(!dir.path("a.db").exists(), "{table}");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs COLMAP 3.8, and pycolmap 4.2 in SAMESIGHT_PYTHON"]
fn pairs_that_colmap_has_matched_anew_are_mapped() {
    let dir = TestDir::with_photos(super::VIEWS);
    for database in ["old.db", "new.db"] {
        dir.succeed(&format!("match photos --max-features 600 -o {database}"));
        dir.query(database, "DELETE FROM matches");
        dir.query(database, "DELETE FROM two_view_geometries");
    }
    dir.script("colmap exhaustive_matcher --database_path old.db --SiftMatching.use_gpu 0");
    dir.python("pycolmap.match_exhaustive('new.db')");
    for database in ["old.db", "new.db"] {
        let summary = dir.json(&format!("map {database} -o {database}-models"));
        assert_eq!(summary["models"][0]["views"], super::VIEWS, "{database}");
        dir.succeed(&format!("colmap exhaustive_matcher --database_path {database}"));
    }
}

#[test]
fn masked_features_and_pruned_names_leave_the_file() {
    let dir = TestDir::with_photos(3);
    dir.rename("photos/2.jpg", "photos/private.jpg");
    let holds = |bytes: &[u8]| dir.read("a.db").windows(bytes.len()).any(|window| window == bytes);
    dir.succeed(&format!("{LINE} -o a.db"));
    let descriptors = blob(&dir, "a.db", "descriptors", "data");
    let samples = || descriptors.as_chunks::<128>().0.iter().step_by(30);
    assert!(samples().any(|descriptor| holds(descriptor)));

    // This run warns of the photo, and logs the warning.
    dir.rename("photos/private.jpg", "private.jpg");
    dir.succeed(&format!("{LINE} -o a.db"));
    dir.mask("masks/0.png", |_, _| false);
    dir.succeed(&format!("{LINE} -o a.db --masks masks --prune"));
    assert!(!holds(b"private.jpg"));
    assert!(!samples().any(|descriptor| holds(descriptor)));
}

#[test]
fn a_matcher_gives_earlier_calibrated_pairs_the_fundamental_matrix_that_they_lack() {
    let dir = TestDir::with_photos(2);
    dir.succeed(&format!("{LINE} -o a.db"));
    dir.query("a.db", "ALTER TABLE samesight_pairs DROP COLUMN checksums");
    dir.query("a.db", "UPDATE two_view_geometries SET config = 2, F = NULL");
    dir.succeed("colmap exhaustive_matcher --database_path a.db");

    let numbers = |table, column| -> Vec<f64> {
        let bytes = blob(&dir, "a.db", table, column);
        bytes.as_chunks().0.iter().map(|&bytes| f64::from_le_bytes(bytes)).collect()
    };
    let [focal, cx, cy, ..] = numbers("cameras", "params")[..] else { panic!("too few parameters") };
    let essential = numbers("two_view_geometries", "E");
    let fundamental = numbers("two_view_geometries", "F");
    let form = |matrix: &[f64], first: [f64; 3], second: [f64; 3]| -> f64 {
        (0..9).map(|at| second[at / 3] * matrix[at] * first[at % 3]).sum()
    };
    // F on pixels is E on their rays, up to one scale.
    let ray = |[x, y, _]: [f64; 3]| [(x - cx) / focal, (y - cy) / focal, 1.0];
    let [one, other] = [([10.0, 20.0, 1.0], [300.0, 200.0, 1.0]), ([250.0, 230.0, 1.0], [40.0, 5.0, 1.0])]
        .map(|(first, second)| form(&fundamental, first, second) / form(&essential, ray(first), ray(second)));
    assert!((one / other - 1.0).abs() < 1e-6, "{one}, {other}");
}

#[test]
fn the_newer_camera_models_are_matched_and_reported() {
    let dir = TestDir::with_photos(2);
    dir.succeed(&format!("{LINE} -o a.db --pairs none"));
    // SIMPLE_DIVISION has as many parameters as SIMPLE_RADIAL.
    dir.query("a.db", "UPDATE cameras SET model = 12");
    dir.succeed("colmap exhaustive_matcher --database_path a.db");
    assert_eq!(dir.json("report a.db")["groups"], serde_json::json!([2]));
}

#[cfg(unix)]
#[test]
fn a_database_in_write_ahead_mode_is_read_without_write_access() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    const NOBODY: u32 = 65534;
    const FOLDER: &str = "50% of #1?";
    let dir = TestDir::with_photos(2);
    let set_mode =
        |name: &str, mode| std::fs::set_permissions(dir.path(name), PermissionsExt::from_mode(mode)).unwrap();
    let database = format!("{FOLDER}/a.db");
    dir.succeed(&format!("{LINE} -o a.db"));
    dir.query("a.db", "PRAGMA journal_mode = WAL");
    dir.rename("a.db", &database);
    // Modes do not bind root, who runs the command as another user, from a copy within that user's reach.
    let is_root = dir.path("").metadata().unwrap().uid() == 0;
    dir.script("install \"$(command -v samesight)\" samesight");
    set_mode("", 0o777);

    for (folder_mode, file_mode) in [(0o555, 0o444), (0o555, 0o666), (0o777, 0o444)] {
        set_mode(&database, file_mode);
        set_mode(FOLDER, folder_mode);
        let mut command = std::process::Command::new(dir.path("samesight"));
        command.current_dir(dir.path("")).args([
            "report",
            &database,
            "-o",
            &format!("{folder_mode}-{file_mode}.html"),
        ]);
        if is_root {
            command.uid(NOBODY);
        }
        let run = super::outcome(&mut command);
        assert_eq!(run.code, 0, "{folder_mode:o}, {file_mode:o}: {}", run.err);
        assert_eq!(std::fs::read_dir(dir.path(FOLDER)).unwrap().count(), 1);
    }
}
