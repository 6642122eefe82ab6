//! Reading photos, masks and images.

use std::path::Path;

use samesight_vision::image::{AnyImage, Image};
use xxhash_rust::xxh3::xxh3_64;

use super::file::ImageFile;
use super::format::Format;
use super::reduction::Reduction;
use crate::Result;
use crate::exif::Exif;
use crate::pixel_limit::{MAX_PIXELS, PixelLimit};

/// A decoded photo.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Photo {
    /// The pixels as stored, whatever the EXIF orientation.
    pub image: Image<u8>,
    /// What the file says about its camera.
    pub exif: Exif,
    /// The [`content_hash`](super::content_hash) of the bytes that were decoded.
    pub content_hash: u64,
}

/// Reads a photo's BT.601 luma and its EXIF tags. Alpha is ignored.
pub fn read_grey(path: impl AsRef<Path>) -> Result<Photo> {
    Reader::default().grey(path.as_ref())
}

/// Reads an image or a NumPy array with its own channels and depth. A palette is expanded, and CMYK becomes RGB.
pub fn read_image(path: impl AsRef<Path>) -> Result<AnyImage> {
    Reader::default().image(path.as_ref())
}

/// The width and height of an image, from its header where that can be read.
pub fn read_size(path: impl AsRef<Path>) -> Result<[usize; 2]> {
    let path = path.as_ref();
    let Some([width, height]) = Format::from_file(path).and_then(|format| format.claimed_size(path)) else {
        // The decoder knows what is wrong.
        return read_image(path).map(|image| [image.width(), image.height()]);
    };
    PixelLimit { path, max_pixels: MAX_PIXELS }.check(width, height)?;
    Ok([width as usize, height as usize])
}

/// Reads images up to another size than the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reader {
    /// An image whose header claims more pixels is refused before they are read or allocated.
    pub max_pixels: u64,
}

impl Default for Reader {
    fn default() -> Self {
        Self { max_pixels: MAX_PIXELS }
    }
}

impl Reader {
    /// As [`read_grey`].
    pub fn grey(self, path: &Path) -> Result<Photo> {
        let file = ImageFile::read(path, self.max_pixels)?;
        let exif = Exif::from_bytes(&file.bytes);
        let content_hash = xxh3_64(&file.bytes);
        Ok(Photo { image: file.decode_reduced(Reduction::Luma)?, exif, content_hash })
    }

    /// Reads a photo's tags, and decodes no pixel.
    pub fn exif(self, path: &Path) -> Result<Exif> {
        Ok(Exif::from_bytes(&ImageFile::read(path, self.max_pixels)?.bytes))
    }

    /// Reads a mask, which is zero only where every colour channel of the file is zero. Alpha is ignored.
    pub fn mask(self, path: &Path) -> Result<Image<u8>> {
        ImageFile::read(path, self.max_pixels)?.decode_reduced(Reduction::Mask)
    }

    /// As [`read_image`].
    pub fn image(self, path: &Path) -> Result<AnyImage> {
        ImageFile::read(path, self.max_pixels)?.decode()
    }
}
