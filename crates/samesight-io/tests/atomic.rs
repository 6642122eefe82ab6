//! Replacing files.

use std::fs;
use std::io::{self, Write};

use samesight_io::atomic;

#[test]
fn a_failed_write_keeps_the_old_file_and_leaves_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("result");
    atomic::write(&path, |file| file.write_all(b"old")).unwrap();
    atomic::write(&path, |file| file.write_all(b"new").and(Err(io::Error::other("no room")))).unwrap_err();
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert!(atomic::write(&folder, |_| Ok(())).is_err());
    assert!(atomic::write(folder.path().join("missing/result"), |_| Ok(())).is_err());
}

#[test]
fn a_write_clears_what_a_killed_one_left_but_not_what_another_is_writing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("result");
    let entries = || fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).collect::<Vec<_>>();
    let mut temporary = Vec::new();
    let outer = |file: &mut io::BufWriter<fs::File>| {
        temporary = entries();
        atomic::write(&path, |file| file.write_all(b"inner")).unwrap();
        file.write_all(b"outer")
    };
    atomic::write(&path, outer).unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"outer");
    fs::write(&temporary[0], "half").unwrap();
    atomic::write(&path, |_| Ok(())).unwrap();
    assert_eq!(entries(), [path]);
}

#[test]
fn permissions_are_those_of_any_new_file() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["plain", "atomic"].map(|name| folder.path().join(name));
    fs::write(&paths[0], "").unwrap();
    atomic::write(&paths[1], |_| Ok(())).unwrap();
    let [plain, atomic] = paths.map(|path| fs::metadata(path).unwrap().permissions());
    assert_eq!(plain, atomic);
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let [target, link] = ["target", "link"].map(|name| folder.path().join(name));
    fs::write(&target, "old").unwrap();
    std::os::unix::fs::symlink(&target, &link).unwrap();
    atomic::write(&link, |file| file.write_all(b"new")).unwrap();
    assert_eq!(fs::read(&target).unwrap(), b"new");
}
