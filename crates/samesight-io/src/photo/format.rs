//! Telling an image file's format and size from its first bytes.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use image::ImageFormat;

use super::{jpeg, raster};
use crate::npy;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Jpeg,
    Raster(ImageFormat),
    Array,
}

impl Format {
    pub fn from_start(start: &[u8]) -> Option<Self> {
        use ImageFormat::{Bmp, Jpeg, Png, Pnm, Tiff, WebP};
        let is_big_tiff = start.starts_with(b"II+\0") || start.starts_with(b"MM\0+");
        match image::guess_format(start) {
            Ok(Jpeg) => Some(Self::Jpeg),
            Ok(format @ (Png | Tiff | WebP | Bmp | Pnm)) => Some(Self::Raster(format)),
            _ if is_big_tiff => Some(Self::Raster(Tiff)),
            _ => start.starts_with(npy::MAGIC).then_some(Self::Array),
        }
    }

    pub fn from_file(path: &Path) -> Option<Self> {
        Self::from_start(&read_start(&File::open(path).ok()?).ok()?)
    }

    /// The width and height in the header, if it can be read.
    pub fn claimed_size(self, path: &Path) -> Option<[u64; 2]> {
        let file = BufReader::new(File::open(path).ok()?);
        let read = || match self {
            Self::Jpeg => jpeg::claimed_size(file),
            Self::Raster(format) => raster::claimed_size(file, format),
            Self::Array => None,
        };
        std::panic::catch_unwind(read).ok()?
    }
}

/// Reads enough to tell the format.
pub(super) fn read_start(file: &File) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    file.take(32).read_to_end(&mut start)?;
    Ok(start)
}
