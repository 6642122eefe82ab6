//! Photos and masks in JPEG, PNG, TIFF, WebP, BMP and PNM files. The content tells the format.

mod jpeg;
mod raster;
mod reduction;
mod write;

use std::fs;
use std::panic::{self, UnwindSafe};
use std::path::Path;

use image::ImageFormat;
use samesight::image::{AnyImage, Image};

use crate::exif::Exif;
use crate::{Error, Result, npy};
use reduction::Reduction;
pub use write::{PngPixel, check_writable, write_image, write_jpeg, write_png};

/// Raised whenever any file decodes to other pixels than before.
pub const DECODING_REVISION: u32 = 1;

/// An image whose header claims more pixels is refused before they are allocated.
pub const MAX_PIXELS: u64 = 500_000_000;

const EXTENSIONS: [&str; 13] =
    ["jpg", "jpeg", "jpe", "jfif", "png", "tif", "tiff", "webp", "bmp", "pnm", "pbm", "pgm", "ppm"];

/// A decoded photo.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Photo {
    /// The pixels as stored, whatever the EXIF orientation.
    pub image: Image<u8>,
    /// What the file says about its camera.
    pub exif: Exif,
}

/// Whether the extension, in any letter case, is that of a format that [`read_grey`] reads.
pub fn is_photo_name(path: impl AsRef<Path>) -> bool {
    path.as_ref()
        .extension()
        .is_some_and(|found| EXTENSIONS.iter().any(|known| found.eq_ignore_ascii_case(known)))
}

/// Reads a photo's BT.601 luma and its EXIF tags. Alpha is ignored.
pub fn read_grey(path: impl AsRef<Path>) -> Result<Photo> {
    let path = path.as_ref();
    let bytes = read(path)?;
    Ok(Photo { exif: Exif::of_file(&bytes), image: decode(path, bytes, Reduction::Luma)? })
}

/// Reads a mask, which is zero only where every colour channel of the file is zero. Alpha is ignored.
pub fn read_mask(path: impl AsRef<Path>) -> Result<Image<u8>> {
    let path = path.as_ref();
    decode(path, read(path)?, Reduction::Mask)
}

/// Reads an image or a NumPy array with its own channels and depth. A palette is expanded, and CMYK becomes RGB.
pub fn read_image(path: impl AsRef<Path>) -> Result<AnyImage> {
    let path = path.as_ref();
    let bytes = read(path)?;
    if bytes.starts_with(npy::MAGIC) {
        return npy::decode_image(path, &bytes);
    }
    by_format(
        path,
        bytes,
        |bytes| jpeg::decode_whole(path, bytes),
        |bytes, format| raster::decode_whole(path, bytes, format),
    )
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(|cause| Error::Read { path: path.into(), cause })
}

fn decode(path: &Path, bytes: Vec<u8>, reduction: Reduction) -> Result<Image<u8>> {
    by_format(
        path,
        bytes,
        |bytes| jpeg::decode(path, bytes, reduction),
        |bytes, format| raster::decode(path, bytes, format, reduction),
    )
}

fn by_format<T>(
    path: &Path,
    bytes: Vec<u8>,
    jpeg: impl FnOnce(Vec<u8>) -> Result<T> + UnwindSafe,
    raster: impl FnOnce(&[u8], ImageFormat) -> Result<T> + UnwindSafe,
) -> Result<T> {
    use ImageFormat::{Bmp, Jpeg, Png, Pnm, Tiff, WebP};
    let decode = || match image::guess_format(&bytes) {
        Ok(Jpeg) => jpeg(bytes),
        Ok(format @ (Png | Tiff | WebP | Bmp | Pnm)) => raster(&bytes, format),
        _ => Err(Error::NotAnImage { path: path.into() }),
    };
    // One file that trips a decoder must not end a job over thousands.
    panic::catch_unwind(decode).unwrap_or_else(|_| Err(Error::undecodable(path, "the decoder failed on it")))
}

pub(crate) fn check_size(path: &Path, width: u64, height: u64) -> Result<()> {
    if width.saturating_mul(height) > MAX_PIXELS {
        return Err(Error::TooLarge { path: path.into(), width, height, limit: MAX_PIXELS });
    }
    Ok(())
}
