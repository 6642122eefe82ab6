//! What reaches the disk, and what does not stay there.

use std::fs;

use samesight_io::Position;

use crate::*;

/// Whether the database or a file beside it has these bytes.
fn holds(project: &Project, bytes: &[u8]) -> bool {
    fs::read_dir(&project.folder).unwrap().any(|entry| {
        fs::read(entry.unwrap().path()).unwrap().windows(bytes.len()).any(|window| window == bytes)
    })
}

#[test]
fn the_journal_is_synced_before_the_file_changes() {
    let project = Project::with_two_images();
    let mut database = project.open();
    // More than the cache holds, so that the transaction reaches the file, and the disk is asked to start on it.
    add_image(&mut database, "large.jpg", 80_000).unwrap();
    // SQLite counts the journal's pages in its header once they are synced. If it does not sync, it puts -1 there.
    let journal = fs::read(project.folder.path().join("project.db-journal")).unwrap();
    assert!(i32::from_be_bytes(journal[8..12].try_into().unwrap()) > 0);

    database.close().unwrap();
    assert_eq!(fs::read_dir(&project.folder).unwrap().count(), 1);
    assert_eq!(project.value::<String>("PRAGMA journal_mode"), "delete");
    assert_eq!(project.open().features(ImageId(3)).unwrap().len(), 80_000);
}

// Windows does not let a locked file be read.
#[cfg(unix)]
#[test]
fn replaced_descriptors_are_in_no_file_after_the_commit() {
    let project = Project::with_two_images();
    let mut database = project.open();
    let image =
        database.add_image("c.jpg", CAMERA, &sift(&[KEYPOINT; 1000], &vec![0xA7; 128_000]), 1).unwrap();
    database.commit().unwrap();
    assert!(holds(&project, &[0xA7; 32]));
    database.replace_features(image, &sift(&[KEYPOINT], &[1; 128]), 2).unwrap();
    database.commit().unwrap();
    assert!(!holds(&project, &[0xA7; 32]));
}

#[test]
fn copies_that_another_program_left_go_with_a_name_or_a_position() {
    const PLACE: [f64; 3] = [46.123_456, 7.654_321, 2061.5];
    let removals: [fn(&mut Database); 2] = [
        |database| database.remove_image(PAIR[0]).unwrap(),
        |database| database.set_position(PAIR[0], Some(Position::Geographic([1.0; 3]))).unwrap(),
    ];
    for (remove, is_named) in removals.into_iter().zip([false, true]) {
        let project = Project::with_two_images();
        let mut database = project.open();
        database.set_position(PAIR[0], Some(Position::Geographic(PLACE))).unwrap();
        database.close().unwrap();
        // As COLMAP's migrations do.
        project.execute(
            "CREATE TABLE a AS SELECT * FROM images; CREATE TABLE b AS SELECT * FROM pose_priors;
             CREATE TABLE c AS SELECT * FROM images; DROP TABLE a; DROP TABLE b; DROP TABLE c",
        );
        let mut database = project.open();
        remove(&mut database);
        database.close().unwrap();
        assert!(!holds(&project, &PLACE[0].to_le_bytes()) && !holds(&project, &PLACE[0].to_be_bytes()));
        assert_eq!([b"a.jpg", b"b.jpg"].map(|name| holds(&project, name)), [is_named, true]);
        assert_eq!(project.value::<u32>("PRAGMA user_version"), 3800);
    }
}
