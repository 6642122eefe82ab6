//! Inputs that are missing for one run, or have changed by stealth.

use safetensors::Dtype;
use samesight::features::Architecture;
use samesight_io::photo::{read_grey, write_image};

use super::{PLAIN, SMALL, TABLE, TestDir, assert_as_fresh, masked_project, move_path, work};
use crate::kinds::weights;

/// A rerun must say `message` and keep every row.
#[track_caller]
fn assert_kept(dir: &TestDir, message: &str) {
    let said = dir.succeed(PLAIN).err;
    assert!(said.contains(message), "{said}");
    dir.assert_same_rows("first.db", "a.db");
}

#[test]
fn a_photo_that_cannot_be_read_keeps_its_rows_until_it_is_pruned() {
    let dir = masked_project();
    let photo = dir.read("photos/1.jpg");
    for (bytes, message) in
        [(&photo[..0], "1.jpg: the file is empty"), (&photo[..4000], "1.jpg: the JPEG is cut short")]
    {
        dir.write("photos/1.jpg", bytes);
        assert_kept(&dir, message);
    }
    #[cfg(unix)]
    {
        std::fs::remove_file(dir.path("photos/1.jpg")).unwrap();
        std::os::unix::fs::symlink("../drive/1.jpg", dir.path("photos/1.jpg")).unwrap();
        assert_kept(&dir, "1.jpg: No such file");
        std::fs::remove_file(dir.path("photos/1.jpg")).unwrap();
    }
    dir.write("photos/1.jpg", &photo);
    assert_eq!(work(&dir, PLAIN), [0; 3]);

    dir.write("photos/1.jpg", &photo[..4000]);
    let before = dir.read("a.db");
    dir.fail(&format!("{PLAIN} --upright"), 1, "1.jpg needs new features");
    assert!(dir.read("a.db") == before);
    dir.succeed(&format!("{PLAIN} --prune"));
    assert_eq!(dir.names("a.db"), "0.jpg,2.jpg");
}

#[test]
fn an_empty_folder_costs_neither_rows_nor_models() {
    let dir = TestDir::with_photos(4);
    dir.rename("photos/3.jpg", "photos/drive/3.jpg");
    let line = "reconstruct photos -o out --max-features 600";
    dir.succeed(line);
    move_path(&dir, "photos/drive/3.jpg", "3.jpg");
    let summary = dir.json(line);
    assert!(summary["reused_models"] == true && summary["models"][0]["views"] == 4, "{summary}");
    move_path(&dir, "photos", "away");
    std::fs::create_dir(dir.path("photos")).unwrap();
    let before = dir.read("out/database.db");
    dir.fail(&format!("{line} --prune"), 1, "holds no");
    assert!(dir.read("out/database.db") == before);
}

#[test]
fn masks_that_are_away_cost_nothing_and_no_photo_is_stored_without_them() {
    let dir = masked_project();
    dir.write("photos/3.jpg", dir.read("spare.jpg"));
    for (name, message) in
        [("masks", "--reset masks"), ("masks/1.png", "1.jpg is gone"), ("camera.png", "--reset camera_mask")]
    {
        move_path(&dir, name, "away");
        assert_kept(&dir, message);
        dir.fail(
            &format!("{PLAIN} --strict --prune"),
            1,
            "1 photo(s) skipped, 0 file(s) unsupported, 1 mask(s) missing",
        );
        dir.fail(&format!("{PLAIN} --upright"), 1, "needs new features");
        move_path(&dir, "away", name);
    }
    // As a drive that is not mounted leaves it.
    move_path(&dir, "masks", "away");
    std::fs::create_dir(dir.path("masks")).unwrap();
    assert_kept(&dir, "3.jpg waits for its mask");
    std::fs::remove_dir(dir.path("masks")).unwrap();
    move_path(&dir, "away", "masks");

    let mask = dir.read("masks/0.png");
    dir.write("masks/0.png", &mask[..60]);
    dir.write("masks/3.png", "");
    assert_kept(&dir, "0.jpg does not serve");
    dir.write("masks/0.png", &mask);
    dir.write("masks/3.png", &mask);
    assert_eq!(work(&dir, PLAIN), [1, 0, 3]);

    std::fs::remove_file(dir.path("masks/1.png")).unwrap();
    assert_eq!(work(&dir, &format!("{PLAIN} --masks masks")), [0; 3]);
    assert_eq!(work(&dir, &format!("{PLAIN} --masks masks --reset masks")), [0, 1, 3]);
    assert_as_fresh(&dir, &format!("{SMALL} --masks masks --camera-mask camera.png --geo geo.txt"));
}

#[test]
fn positions_stay_while_their_table_or_row_is_away() {
    let dir = masked_project();
    let first_row = TABLE.lines().next().unwrap();
    move_path(&dir, "geo.txt", "other.txt");
    assert_kept(&dir, "geo.txt: No such file");
    dir.fail(&format!("{PLAIN} --geo geo.txt"), 1, "geo.txt: No such file");
    for (table, message) in
        [("", "the positions that it gave stay"), (first_row, "no longer has a position for 2 photo(s)")]
    {
        dir.write("geo.txt", table);
        assert_kept(&dir, message);
    }
    let positioned = |options: &str| dir.json(&format!("{PLAIN} {options}"))["positioned_photos"].clone();
    assert_eq!(positioned("--geo geo.txt"), 3);
    assert_eq!(positioned("--geo geo.txt --reset geo"), 1);
    assert_eq!(positioned("--geo other.txt"), 3);
    assert_eq!(positioned("--geo geo.txt"), 1, "another table replaces the first");
}

#[test]
fn weights_that_are_away_stop_the_job_and_other_ones_redo_it() {
    let dir = TestDir::with_photos(2);
    dir.write("net.safetensors", weights(Architecture::TFeat, Dtype::F32));
    dir.succeed(&format!("{PLAIN} --features learned --weights net.safetensors --max-features 20"));
    let before = dir.read("a.db");
    move_path(&dir, "net.safetensors", "away");
    dir.fail(PLAIN, 1, "net.safetensors: No such file");
    move_path(&dir, "away", "net.safetensors");
    assert!(work(&dir, PLAIN) == [0; 3] && dir.read("a.db") == before);
    dir.write("net.safetensors", weights(Architecture::TFeat, Dtype::BF16));
    assert_eq!(work(&dir, PLAIN), [0, 2, 1]);

    dir.query("a.db", "DELETE FROM samesight_settings WHERE name = 'remembered'");
    dir.fail(PLAIN, 1, "name that with --weights");
    assert_eq!(work(&dir, &format!("{PLAIN} --weights net.safetensors")), [0; 3]);
}

#[test]
fn other_photos_of_the_same_names_sizes_and_times_are_extracted() {
    let dir = TestDir::with_photos(4);
    let write = |view: usize, name: &str| {
        dir.write(name, "");
        let photo = read_grey(dir.path(&format!("views/{view}.jpg"))).unwrap();
        write_image(dir.path(name), &(&photo.image).into()).unwrap();
        let file = std::fs::File::options().write(true).open(dir.path(name)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
    };
    move_path(&dir, "photos", "views");
    for (view, name) in [(0, "first/a.pgm"), (2, "photos/a.pgm"), (1, "first/b.pgm"), (3, "photos/b.pgm")] {
        write(view, name);
    }
    dir.succeed(&format!("match first -o a.db {SMALL}"));
    assert_eq!(work(&dir, PLAIN), [0, 2, 1]);
    write(1, "photos/b.pgm");
    assert_eq!(work(&dir, PLAIN), [0, 1, 1]);
    assert_as_fresh(&dir, SMALL);
}
