use std::fs;
use std::path::Path;

use super::scratch::Scratch;
use super::{Item, OutputFolder};
use crate::{Error, Result};

const MANIFEST: &str = ".samesight-test.json";

fn claim(folder: &Path) -> OutputFolder {
    OutputFolder::claim(folder, "test", false).unwrap()
}

/// Each file holds the key, and so does the note.
fn commit(output: &OutputFolder, item: &str, key: u64, files: &[&str]) -> Result<()> {
    for name in files {
        fs::write(output.staged(name)?, key.to_string()).unwrap();
    }
    output.commit(vec![Item::new(item, key, files.iter().map(|&name| name.into()).collect(), &key)])
}

#[test]
fn an_item_is_stored_while_its_key_and_its_files_hold() {
    let folder = tempfile::tempdir().unwrap();
    commit(&claim(folder.path()), "a", 1, &["maps/a"]).unwrap();
    let output = claim(folder.path());
    assert_eq!(output.stored("a", 1), Some(1));
    assert!(!output.is_stored("a", 2) && !output.is_stored("b", 1));
    fs::write(output.path("maps/a"), "mine").unwrap();
    assert!(!output.is_stored("a", 1));
    let outcome = commit(&output, "a", 1, &["maps/a"]);
    assert!(
        matches!(outcome, Err(Error::ForeignFile { cause, .. }) if cause.contains("changed")),
        "{outcome:?}"
    );
}

#[test]
fn a_commit_removes_the_items_earlier_files_unless_one_was_edited() {
    let folder = tempfile::tempdir().unwrap();
    let output = claim(folder.path());
    commit(&output, "a", 1, &["kept", "stale", "edited"]).unwrap();
    let contents = || ["kept", "stale", "edited"].map(|name| fs::read_to_string(output.path(name)).ok());
    fs::write(output.path("edited"), "mine").unwrap();
    assert!(output.check(&["a"], [].into_iter()).is_err() && commit(&output, "a", 2, &["kept"]).is_err());
    assert_eq!(contents(), ["1", "1", "mine"].map(|text| Some(text.into())));
    // As after a power cut.
    fs::write(output.path("edited"), "").unwrap();
    commit(&output, "a", 2, &["kept"]).unwrap();
    assert_eq!(contents(), [Some("2".into()), None, None]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_subfolder_may_be_a_link_to_another_file_system() {
    let folder = tempfile::tempdir().unwrap();
    let elsewhere = tempfile::tempdir_in("/dev/shm").unwrap();
    std::os::unix::fs::symlink(elsewhere.path(), folder.path().join("maps")).unwrap();
    for key in [1, 2] {
        commit(&claim(folder.path()), "a", key, &["maps/a"]).unwrap();
    }
    assert_eq!(fs::read(elsewhere.path().join("a")).unwrap(), b"2");
}

#[test]
fn a_manifest_that_a_kill_has_cut_short_loses_only_the_last_item() {
    let folder = tempfile::tempdir().unwrap();
    let manifest = folder.path().join(MANIFEST);
    let output = claim(folder.path());
    commit(&output, "a", 1, &["a"]).unwrap();
    commit(&output, "b", 1, &["b"]).unwrap();
    let changes = fs::read(&manifest).unwrap();
    drop(output);
    let whole = fs::read(&manifest).unwrap();
    assert!(serde_json::from_slice::<serde_json::Value>(&whole).is_ok(), "a job that ends leaves one object");

    fs::write(&manifest, &changes[..changes.len() - 5]).unwrap();
    let output = claim(folder.path());
    assert!(output.is_stored("a", 1) && !output.is_stored("b", 1));
    commit(&output, "b", 1, &["b"]).expect("the file is still known as ours");
    drop(output);
    assert_eq!(fs::read(&manifest).unwrap(), whole);
}

#[test]
fn an_exchange_that_fails_midway_puts_the_earlier_files_back() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["a", "b/c"].map(String::from);
    fs::write(folder.path().join("a"), "earlier").unwrap();
    fs::write(folder.path().join("b"), "not a folder").unwrap();
    let scratch = Scratch::new(folder.path()).unwrap();
    assert!(Scratch::new(folder.path()).is_err(), "a second job is kept out");
    fs::create_dir(scratch.staged("b")).unwrap();
    for name in &names {
        fs::write(scratch.staged(name), "new").unwrap();
    }
    assert!(scratch.check_folder("b/").is_err());
    assert!(scratch.exchange(&["a".into()].into(), &names).is_err());
    assert_eq!(fs::read(folder.path().join("a")).unwrap(), b"earlier");
}

#[test]
fn the_next_run_undoes_an_exchange_that_was_killed() {
    let folder = tempfile::tempdir().unwrap();
    commit(&claim(folder.path()), "a", 1, &["a", "b", "c"]).unwrap();
    // Two are set aside, and the first has its successor in place.
    let scratch = folder.path().join(".samesight-scratch");
    fs::create_dir_all(scratch.join("earlier")).unwrap();
    fs::write(scratch.join("exchanging.json"), r#"["a", "b", "c"]"#).unwrap();
    fs::rename(folder.path().join("a"), scratch.join("earlier/0")).unwrap();
    fs::rename(folder.path().join("b"), scratch.join("earlier/1")).unwrap();
    fs::write(folder.path().join("a"), "2").unwrap();
    assert!(claim(folder.path()).is_stored("a", 1));
}

#[cfg(unix)]
#[test]
fn a_file_that_was_moved_and_linked_stays_so() {
    let folder = tempfile::tempdir().unwrap();
    let output = claim(&folder.path().join("out"));
    commit(&output, "a", 1, &["a"]).unwrap();
    fs::rename(output.path("a"), folder.path().join("big")).unwrap();
    std::os::unix::fs::symlink("../big", output.path("a")).unwrap();
    commit(&output, "a", 2, &["a"]).unwrap();
    assert!(output.path("a").is_symlink());
    assert_eq!(fs::read(folder.path().join("big")).unwrap(), b"2");
}
