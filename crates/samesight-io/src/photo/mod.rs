//! Photos and masks in JPEG, PNG, TIFF, WebP, BMP and PNM files. The content tells the format.

mod file;
mod jpeg;
mod kind;
mod raster;
mod reduction;
mod thumbnail;
mod tiff;
mod truncation;
mod write;

use std::path::Path;

use samesight_vision::image::{AnyImage, Image};

use crate::exif::Exif;
use crate::{Error, Result, npy};
pub use file::content_hash;
use file::{Content, Format};
pub use kind::{FileKind, Unsupported, is_photo_name};
use reduction::Reduction;
pub use thumbnail::Thumbnail;
pub use write::{PngPixel, check_writable, write_image, write_jpeg, write_png};

/// Raised whenever any file decodes to other pixels than before.
pub const DECODING_REVISION: u32 = 1;

/// The default of [`Reader::max_pixels`].
pub const MAX_PIXELS: u64 = 500_000_000;

/// A decoded photo.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Photo {
    /// The pixels as stored, whatever the EXIF orientation.
    pub image: Image<u8>,
    /// What the file says about its camera.
    pub exif: Exif,
    /// The [`content_hash`] of the bytes that were decoded.
    pub content_hash: u64,
}

/// Reads a photo's BT.601 luma and its EXIF tags. Alpha is ignored.
pub fn read_grey(path: impl AsRef<Path>) -> Result<Photo> {
    Reader::default().grey(path.as_ref())
}

/// Reads a mask, which is zero only where every colour channel of the file is zero. Alpha is ignored.
pub fn read_mask(path: impl AsRef<Path>) -> Result<Image<u8>> {
    Reader::default().mask(path.as_ref())
}

/// Reads an image or a NumPy array with its own channels and depth. A palette is expanded, and CMYK becomes RGB.
pub fn read_image(path: impl AsRef<Path>) -> Result<AnyImage> {
    Reader::default().image(path.as_ref())
}

/// The width and height of an image, from its header where that can be read.
pub fn read_size(path: impl AsRef<Path>) -> Result<[usize; 2]> {
    let path = path.as_ref();
    let format = file::start_of(path).ok().and_then(|(_, start)| Format::of(&start));
    match format.and_then(|format| file::claimed_size(path, format)) {
        Some([width, height]) => {
            Reader::default().check_size(path, width, height).map(|()| [width as usize, height as usize])
        }
        // The decoder knows what is wrong.
        None => read_image(path).map(|image| [image.width(), image.height()]),
    }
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
        let content = self.load(path)?;
        let exif = Exif::of_file(&content.bytes);
        let content_hash = content.hash();
        Ok(Photo { image: self.reduced(path, content, Reduction::Luma)?, exif, content_hash })
    }

    /// As [`read_mask`].
    pub fn mask(self, path: &Path) -> Result<Image<u8>> {
        self.reduced(path, self.load(path)?, Reduction::Mask)
    }

    /// As [`read_image`].
    pub fn image(self, path: &Path) -> Result<AnyImage> {
        self.whole(path, self.load(path)?)
    }

    fn whole(self, path: &Path, Content { format, bytes }: Content) -> Result<AnyImage> {
        guarded(path, || match format {
            Format::Jpeg => jpeg::decode_whole(self, path, bytes),
            Format::Raster(format) => raster::decode_whole(self, path, bytes, format),
            Format::Array => npy::decode_image(path, &bytes),
        })
    }

    fn reduced(
        self,
        path: &Path,
        Content { format, bytes }: Content,
        reduction: Reduction,
    ) -> Result<Image<u8>> {
        guarded(path, || match format {
            Format::Jpeg => jpeg::decode(self, path, bytes, reduction),
            Format::Raster(format) => raster::decode(self, path, bytes, format, reduction),
            Format::Array => Err(Error::NotAnImage { path: path.into() }),
        })
    }

    pub(crate) fn check_size(self, path: &Path, width: u64, height: u64) -> Result<()> {
        if width.saturating_mul(height) > self.max_pixels {
            return Err(Error::TooLarge { path: path.into(), width, height, limit: self.max_pixels });
        }
        Ok(())
    }

    /// The bytes of the most pixels, in the widest format.
    fn max_bytes(self) -> u64 {
        /// For metadata, and for the video that a phone appends to a photo.
        const EXTRA: u64 = 256 << 20;
        self.max_pixels.saturating_mul(size_of::<[f32; 4]>() as u64).saturating_add(EXTRA)
    }
}

/// One file that trips a decoder must not end a job over thousands.
fn guarded<T>(path: &Path, decode: impl FnOnce() -> Result<T>) -> Result<T> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(decode))
        .unwrap_or_else(|_| Err(Error::undecodable(path, "the decoder failed on it")))
}
