//! Commits, failures and other programs.

use std::fs;

use samesight::geometry::{PairKind, TwoViewGeometry};
use samesight_io::Error;

use crate::*;

#[test]
fn only_committed_writes_last_and_one_file_remains() {
    let project = Project::with_two_images();
    let mut database = project.open();
    database.set_setting("features", "orb").unwrap();
    database.set_setting("features", "sift").unwrap();
    database.commit().unwrap();
    database.set_setting("ratio", "0.8").unwrap();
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
    let (project, remains) = (Project::with_two_images(), Project::empty());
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

    project.execute("UPDATE samesight_format SET version = 2");
    assert!(matches!(Database::open(&project.path), Err(Error::NewerFormat { found: 2, .. })));

    fs::write(&project.path, "some notes").unwrap();
    assert!(Database::open(&project.path).unwrap_err().to_string().contains("not an SQLite file"));
    assert_eq!(fs::read(&project.path).unwrap(), b"some notes");
    assert!(Database::open(project.folder.path().join("missing/project.db")).is_err());
}
