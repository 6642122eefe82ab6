//! Pictures that samesight draws, such as depth maps and their previews. They carry a mark, so that no job takes them for photos.

use std::fs::File;
use std::io::{Cursor, Read, Write};
use std::path::Path;

use samesight_vision::image::{AnyImage, ImageView, Pixel};

use super::write::{encode, encoding};
use crate::{Result, atomic};

/// A PNG's signature and its first chunk.
const HEADER_BYTES: usize = 33;
/// A chunk of text: its length, type, keyword, text and CRC.
const MARK: &[u8] = b"\0\0\0\x1atEXtComment\0drawn by samesight\x7d\xc0\x79\x5d";

/// Writes a PNG file that [`is_drawing`] knows, wherever it is moved.
pub fn write_drawing<P: Pixel>(path: impl AsRef<Path>, image: ImageView<'_, P>) -> Result<()> {
    let path = path.as_ref();
    let image = AnyImage::from(&image.to_image());
    let encoding = encoding(path, "png", image.format())?;
    atomic::write(path, |file| {
        let mut png = Cursor::new(Vec::new());
        encode(&mut png, encoding, &image, None)?;
        file.write_all(&marked(png.get_ref()))
    })
}

pub(super) fn marked(png: &[u8]) -> Vec<u8> {
    let (header, rest) = png.split_at(HEADER_BYTES);
    [header, MARK, rest].concat()
}

/// Whether [`write_drawing`] wrote the file. It reads only its start.
pub fn is_drawing(path: impl AsRef<Path>) -> bool {
    let mut start = [0; HEADER_BYTES + MARK.len()];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start.ends_with(MARK)
}
