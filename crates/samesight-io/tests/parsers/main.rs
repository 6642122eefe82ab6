//! The parsers that are our own: files as people make them, and as nobody should.

mod datasets;
mod fuzz;
mod gcp;
mod geo;
mod image_list;
mod pair_list;
mod pattern;
mod poses;
mod samples;
mod tiff;

use std::path::Path;

use samesight_io::Names;

fn names() -> Names<'static> {
    let names = [
        "a.jpg",
        "b.jpg",
        "day 1/c, d.JPG",
        "#é.png",
        "a.jpg b.jpg",
        "b.jpg a.jpg",
        "e.jpg",
        "day2/f.tif",
        "day2/g.png",
        "day3/g.png",
        "H.bmp",
        "h.bmp",
    ];
    Names::new("/survey/photos".as_ref(), names)
}

/// Reads `content` from a file called `list.txt`.
fn read_as<T>(
    content: impl AsRef<[u8]>,
    read: impl FnOnce(&Path) -> samesight_io::Result<T>,
) -> Result<T, String> {
    let file = tempfile::NamedTempFile::with_suffix("list.txt").unwrap();
    std::fs::write(&file, content).unwrap();
    read(file.path()).map_err(|error| error.to_string())
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(outcome: Result<T, String>, expected: &str) {
    let error = outcome.expect_err(expected);
    assert!(error.contains("list.txt") && error.contains(expected), "{error}");
}
