//! What a project keeps from one run to the next.

mod idle;
mod missing;
mod remembered;

use super::TestDir;

/// A rerun that names nothing.
const PLAIN: &str = "match photos -o a.db";
const SMALL: &str = "--max-features 200";
const TABLE: &str = "0.jpg 48.1 2.1 3\n1.jpg 48.2 2.1 3\n2.jpg 48.3 2.1 3\n";

/// Three photos with masks and positions in `a.db`, and a copy of that in `first.db`. A fourth photo is `spare.jpg`.
fn masked_project() -> TestDir {
    let dir = TestDir::with_photos(4);
    dir.rename("photos/3.jpg", "spare.jpg");
    for view in 0..3 {
        dir.mask(&format!("masks/{view}.png"), |x, _| x < 220);
    }
    dir.mask("camera.png", |_, y| y > 20);
    dir.write("geo.txt", TABLE);
    dir.succeed(&format!("{PLAIN} {SMALL} --masks masks --camera-mask camera.png --geo geo.txt"));
    dir.write("first.db", dir.read("a.db"));
    dir
}

fn move_path(dir: &TestDir, from: &str, to: &str) {
    std::fs::rename(dir.path(from), dir.path(to)).unwrap();
}

/// The photos added, the photos redone and the pairs matched.
#[track_caller]
fn work(dir: &TestDir, line: &str) -> [u64; 3] {
    let summary = dir.json(line);
    ["added_photos", "redone_photos", "added_pairs"].map(|name| summary[name].as_u64().unwrap())
}

/// Holds `a.db` to a first run with these options.
#[track_caller]
fn assert_as_fresh(dir: &TestDir, options: &str) {
    let _ = std::fs::remove_file(dir.path("fresh.db"));
    dir.succeed(&format!("match photos -o fresh.db {options}"));
    dir.assert_same_rows("a.db", "fresh.db");
}
