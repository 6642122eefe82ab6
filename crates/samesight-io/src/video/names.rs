//! Telling videos from other files, and naming their frames.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::photo::{FileKind, Unsupported, has_extension};

/// Beside those that cameras leave among photos, which [`FileKind`] knows.
const EXTENSIONS: &str = "264 265 3g2 asf dv flv h264 h265 hevc ivf lrv m2t m2v ogv qt ts vob y4m";
const NUMBER_DIGITS: usize = 6;

/// Whether `path` is a file with a video's extension, in any letter case, or with a video's first bytes.
pub fn is_video(path: &Path) -> bool {
    path.is_file()
        && (FileKind::from_path(path) == FileKind::Unsupported(Unsupported::Video)
            || has_extension(path, EXTENSIONS)
            || starts_as_video(path))
}

fn starts_as_video(path: &Path) -> bool {
    const MATROSKA: &[u8] = b"\x1a\x45\xdf\xa3";
    let mut start = [0; 12];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && (Unsupported::from_content(&start) == Some(Unsupported::Video)
            || start.starts_with(MATROSKA)
            || start.starts_with(b"YUV4MPEG2")
            || start.starts_with(b"RIFF") && start.ends_with(b"AVI "))
}

/// The name of a frame as a photo, such as `000123.jpg`.
pub fn frame_name(number: usize) -> String {
    format!("{number:0NUMBER_DIGITS$}.jpg")
}
