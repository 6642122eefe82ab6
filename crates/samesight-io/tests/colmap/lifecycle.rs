//! Commits, failures and other programs.

use std::fs;

use samesight_geometry::{PairKind, TwoViewGeometry};
use samesight_io::Error;

use crate::*;

#[test]
fn only_committed_writes_last_and_one_file_remains() {
    let settings = |name: &str, value: &str| [(name.to_owned(), value.to_owned())];
    let project = Project::with_two_images();
    let mut database = project.open();
    database.set_settings(&settings("features", "orb")).unwrap();
    database.set_settings(&settings("features", "sift")).unwrap();
    database.commit().unwrap();
    database.set_settings(&settings("ratio", "0.8")).unwrap();
    drop(database);

    let database = project.open();
    assert_eq!(
        ["features", "ratio"].map(|name| database.setting(name).unwrap()),
        [Some("sift".into()), None]
    );
    database.close().unwrap();
    assert_eq!(fs::read_dir(&project.folder).unwrap().count(), 1);
}

#[test]
fn the_files_that_a_killed_process_leaves_open_at_the_last_commit() {
    let project = Project::with_two_images();
    let remains = Project::empty();
    let mut database = project.open();
    add_image(&mut database, "committed.jpg", 1).unwrap();
    database.commit().unwrap();
    // More than the cache holds, so that the open transaction reaches the file.
    add_image(&mut database, "lost.jpg", 160_000).unwrap();
    for entry in fs::read_dir(&project.folder).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), remains.folder.path().join(entry.file_name())).unwrap();
    }
    assert!(fs::metadata(&remains.path).unwrap().len() > 2_000_000);
    assert_eq!(remains.open().images().unwrap().len(), 3);
    assert_eq!(remains.value::<String>("PRAGMA integrity_check"), "ok");
}

#[test]
fn bad_input_changes_nothing_and_keeps_the_transaction() {
    let project = Project::with_two_images();
    let mut database = project.open();
    add_image(&mut database, "c.jpg", 1).unwrap();
    let before = database.counts().unwrap();
    let stray_inlier = TwoViewGeometry::new(PairKind::Calibrated, vec![1]);
    for error in [
        add_image(&mut database, "a.jpg", 1).unwrap_err(),
        database.add_image("d.jpg", CameraId(2), &super::sift(&[], &[]), 0).unwrap_err(),
        database.write_pair([ImageId(1); 2], &[], None).unwrap_err(),
        database.write_pair([ImageId(1), ImageId(9)], &[], None).unwrap_err(),
        database.write_pair(PAIR, &[[0, 4]], None).unwrap_err(),
        database.write_pair(PAIR, &[[0, 0]], Some(&stray_inlier)).unwrap_err(),
        database.features(ImageId(9)).unwrap_err(),
    ] {
        assert!(error.to_string().contains("project.db"), "{error}");
    }
    assert_eq!(database.counts().unwrap(), before);
}

#[test]
fn a_failure_halfway_leaves_no_half_image() {
    let project = Project::with_two_images();
    project
        .execute("CREATE TRIGGER fault BEFORE INSERT ON descriptors BEGIN SELECT raise(ABORT, 'fault'); END");
    let mut database = project.open();
    add_image(&mut database, "c.jpg", 1).unwrap_err();
    database.close().unwrap();
    assert_eq!(project.value::<u32>("SELECT count(*) FROM images"), 2);
}

#[test]
fn data_from_other_programs_is_noticed() {
    for addition in [
        "INSERT INTO images (name, camera_id) VALUES ('c.jpg', 1)",
        "INSERT INTO matches VALUES (2147483649, 0, 2, NULL)",
        "CREATE TABLE \"my notes\" AS SELECT 1",
    ] {
        let project = Project::with_two_images();
        assert!(!project.open().holds_foreign_data().unwrap());
        project.execute(addition);
        assert!(project.open().holds_foreign_data().unwrap(), "{addition}");
    }
}

#[test]
fn rows_that_another_program_changed_are_no_longer_ours() {
    for (change, expected) in [
        ("", [false; 3]),
        ("UPDATE keypoints SET data = zeroblob(96)", [true, false, false]),
        ("UPDATE descriptors SET data = zeroblob(512)", [true, false, false]),
        ("UPDATE two_view_geometries SET rows = 1, data = zeroblob(8)", [false, true, false]),
        ("UPDATE matches SET data = zeroblob(8)", [false, true, false]),
        ("DELETE FROM matches; DELETE FROM two_view_geometries; DELETE FROM keypoints", [false; 3]),
        ("INSERT INTO cameras VALUES (7, 0, 1, 1, NULL, 0)", [false, false, true]),
    ] {
        let project = Project::with_two_images();
        let mut database = project.open();
        database.write_pair(PAIR, &[[0, 1]], None).unwrap();
        database.close().unwrap();
        project.execute(change);
        let database = project.open();
        let found = [
            database.has_foreign_features(PAIR[0]),
            database.has_foreign_matches(PAIR),
            database.has_foreign_cameras(),
        ];
        assert_eq!(found.map(Result::unwrap), expected, "{change}");
    }
}

#[test]
fn two_that_open_a_file_together_take_turns() {
    let project = Project::with_two_images();
    let start = std::sync::Barrier::new(2);
    let open = || {
        (0..50)
            .map(|_| (start.wait(), Database::open(&project.path).map(drop)).1)
            .filter(Result::is_ok)
            .count()
    };
    assert_eq!(
        std::thread::scope(
            |scope| [scope.spawn(open), scope.spawn(open)].map(|thread| thread.join().unwrap())
        ),
        [50; 2]
    );
}

#[test]
fn reading_needs_none_of_our_tables_and_changes_nothing() {
    let project = Project::with_two_images();
    project.execute("DROP TABLE samesight_images; DROP TABLE samesight_notes; DROP TABLE samesight_log; DROP TABLE samesight_format");
    let before = fs::read(&project.path).unwrap();
    let mut database = Database::open_to_read(&project.path).unwrap();
    assert_eq!((database.images().unwrap().len(), database.log().unwrap().len()), (2, 0));
    assert!(database.remove_image(PAIR[0]).is_err());
    drop(database);
    assert!(fs::read(&project.path).unwrap() == before);
}

#[test]
fn looking_at_a_foreign_file_leaves_its_bytes() {
    let project = Project::empty();
    project.execute("PRAGMA journal_mode = WAL; CREATE TABLE notes AS SELECT 1");
    let before = fs::read(&project.path).unwrap();
    assert!(project.open().holds_foreign_data().unwrap());
    assert!(fs::read(&project.path).unwrap() == before);
}

#[test]
fn unusable_files_are_named_errors() {
    let project = Project::with_two_images();
    let mut holder = project.open();
    holder.commit().unwrap();
    assert!(matches!(Database::open(&project.path), Err(Error::Locked { .. })));
    drop(holder);

    project.execute("UPDATE samesight_format SET version = 3");
    assert!(matches!(Database::open(&project.path), Err(Error::NewerFormat { found: 3, .. })));

    project.execute("UPDATE samesight_format SET version = 1");
    for opened in [Database::open(&project.path), Database::open_to_read(&project.path)] {
        assert!(opened.unwrap_err().to_string().contains("project.db: it has format 1"));
    }

    fs::write(&project.path, "some notes").unwrap();
    assert!(Database::open(&project.path).unwrap_err().to_string().contains("not an SQLite file"));
    assert_eq!(fs::read(&project.path).unwrap(), b"some notes");
    assert!(Database::open(project.folder.path().join("missing/project.db")).is_err());
}
