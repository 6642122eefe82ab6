//! Telling the images that samesight wrote from all others.

use std::io::Cursor;
use std::path::Path;

use image::ImageFormat;

use super::drawing::{is_drawing, marked};
use super::reader::read_image;
use super::write::{encode, encoding, extension_of};

const START_OF_SCAN: [u8; 2] = [0xff, 0xda];

/// Whether the file is encoded just as we would do it. A camera's, a sensor's or an editor's file is not.
pub fn is_our_image(path: &Path) -> bool {
    let compare = || {
        let image = read_image(path).ok()?;
        let is_marked = is_drawing(path);
        let extension = if is_marked { "png".into() } else { extension_of(path) };
        let encoding = encoding(path, &extension, image.format()).ok()?;
        let mut ours = Cursor::new(Vec::new());
        encode(&mut ours, encoding, &image, None).ok()?;
        let ours = if is_marked { marked(ours.get_ref()) } else { ours.into_inner() };
        let found = std::fs::read(path).ok()?;
        if !matches!(encoding, Some((ImageFormat::Jpeg, _))) {
            return Some(found == ours);
        }
        // JPEG is lossy, so only its tags and tables come out the same.
        let header = ours.windows(2).position(|pair| pair == START_OF_SCAN)?;
        Some(found.starts_with(&ours[..header]))
    };
    compare() == Some(true)
}
