//! Pictures that samesight draws, such as previews of depth. They carry a mark, so that no job takes them for photos.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use image::ImageEncoder;
use image::codecs::png::PngEncoder;
use samesight_vision::image::{AnyImage, ImageView, Pixel};

use super::write::encoding;
use crate::{Error, Result, atomic};

/// A PNG's signature and its first chunk.
const HEADER_BYTES: usize = 33;
/// A chunk of text: its length, type, keyword, text and CRC.
const MARK: &[u8] = b"\0\0\0\x1atEXtComment\0drawn by samesight\x7d\xc0\x79\x5d";

/// Writes a PNG file that [`is_drawing`] knows, wherever it is moved.
pub fn write_drawing<P: Pixel>(path: impl AsRef<Path>, image: ImageView<'_, P>) -> Result<()> {
    let path = path.as_ref();
    let image = AnyImage::from(&image.to_image());
    let (_, colour) =
        encoding(path, "png", image.format())?.ok_or_else(|| Error::unwritable(path, "it is no picture"))?;
    atomic::write(path, |file| {
        let width = image.width().try_into().map_err(io::Error::other)?;
        let height = image.height().try_into().map_err(io::Error::other)?;
        let mut png = Vec::new();
        PngEncoder::new(&mut png)
            .write_image(image.as_bytes(), width, height, colour.into())
            .map_err(io::Error::other)?;
        let (header, rest) = png.split_at(HEADER_BYTES);
        [header, MARK, rest].iter().try_for_each(|part| file.write_all(part))
    })
}

/// Whether [`write_drawing`] wrote the file. It reads only its start.
pub fn is_drawing(path: impl AsRef<Path>) -> bool {
    let mut start = [0; HEADER_BYTES + MARK.len()];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start.ends_with(MARK)
}
