//! Writing image files.

use std::io::{self, Seek, Write};
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::pnm::{PnmEncoder, PnmSubtype, SampleEncoding};
use image::{ColorType, ImageEncoder, ImageFormat};
use samesight_vision::image::{AnyImage, Depth, ImageView, Pixel, PixelFormat};

use crate::{Error, Result, atomic, exif, npy};

/// High enough that compression hardly moves a feature.
const JPEG_QUALITY: u8 = 95;

/// Writes a PNG file, whatever the extension.
pub fn write_png<P: Pixel>(path: impl AsRef<Path>, image: ImageView<'_, P>) -> Result<()> {
    write_as(path.as_ref(), "png", &(&image.to_image()).into(), None)
}

/// Writes an RGB image as a JPEG file. With `focal_35mm`, its EXIF names a virtual camera of that 35 mm
/// equivalent focal length.
pub fn write_jpeg(
    path: impl AsRef<Path>,
    image: ImageView<'_, [u8; 3]>,
    focal_35mm: Option<u16>,
) -> Result<()> {
    write_as(path.as_ref(), "jpg", &(&image.to_image()).into(), focal_35mm)
}

pub(super) fn extension_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// The format that the extension names, and its name for these pixels. `None` is a NumPy array.
pub(super) fn encoding(
    path: &Path,
    extension: &str,
    pixels: PixelFormat,
) -> Result<Option<(ImageFormat, ColorType)>> {
    use ColorType::*;

    let (format, supported): (_, &[ColorType]) = match extension {
        "npy" => return Ok(None),
        "png" => (ImageFormat::Png, &[L8, La8, Rgb8, Rgba8, L16, La16, Rgb16, Rgba16]),
        "jpg" | "jpeg" | "jpe" | "jfif" => (ImageFormat::Jpeg, &[L8, Rgb8]),
        "tif" | "tiff" => (ImageFormat::Tiff, &[L8, Rgb8, Rgba8, L16, Rgb16, Rgba16, Rgb32F, Rgba32F]),
        "webp" => (ImageFormat::WebP, &[L8, La8, Rgb8, Rgba8]),
        "bmp" => (ImageFormat::Bmp, &[L8, Rgb8, Rgba8]),
        "pgm" => (ImageFormat::Pnm, &[L8]),
        "ppm" => (ImageFormat::Pnm, &[Rgb8]),
        "pnm" => (ImageFormat::Pnm, &[L8, Rgb8]),
        _ => {
            return Err(Error::unwritable(
                path,
                "its extension is not png, jpg, tif, webp, bmp, pgm, ppm, pnm or npy",
            ));
        }
    };
    let fits = |colour: &&ColorType| {
        let sizes = [colour.channel_count(), colour.bytes_per_pixel()].map(usize::from);
        pixels.depth() != Depth::I16 && sizes == [pixels.channels(), pixels.bytes()]
    };
    let colour = supported.iter().find(fits).ok_or_else(|| {
        Error::unwritable(
            path,
            format!("a .{extension} file cannot hold pixels of {pixels}, but a .npy file can"),
        )
    })?;
    Ok(Some((format, *colour)))
}

/// Refuses a name under which [`write_image`] could not write such pixels.
pub fn check_writable(path: impl AsRef<Path>, pixels: PixelFormat) -> Result<()> {
    encoding(path.as_ref(), &extension_of(path.as_ref()), pixels).map(drop)
}

/// Writes an image or a NumPy array, as the extension says. No channel or bit is dropped to suit the format.
pub fn write_image(path: impl AsRef<Path>, image: &AnyImage) -> Result<()> {
    write_as(path.as_ref(), &extension_of(path.as_ref()), image, None)
}

fn write_as(path: &Path, extension: &str, image: &AnyImage, focal_35mm: Option<u16>) -> Result<()> {
    let encoding = encoding(path, extension, image.format())?;
    atomic::write(path, |file| encode(file, encoding, image, focal_35mm))
}

pub(super) fn encode(
    file: &mut (impl Write + Seek),
    encoding: Option<(ImageFormat, ColorType)>,
    image: &AnyImage,
    focal_35mm: Option<u16>,
) -> io::Result<()> {
    let Some((format, colour)) = encoding else { return npy::encode_image(file, image) };
    let [Ok(width @ 1..), Ok(height @ 1..)] = [image.width(), image.height()].map(u32::try_from) else {
        let cause = format!("the format cannot hold a {}x{} image", image.width(), image.height());
        return Err(io::Error::other(cause));
    };
    let bytes = image.as_bytes();
    let subtype = if colour.has_color() { PnmSubtype::Pixmap } else { PnmSubtype::Graymap };
    let colour = colour.into();
    let written = match format {
        ImageFormat::Jpeg => {
            let mut encoder = JpegEncoder::new_with_quality(file, JPEG_QUALITY);
            if let Some(focal) = focal_35mm {
                encoder.set_exif_metadata(exif::virtual_camera(focal)?).map_err(io::Error::other)?;
            }
            encoder.write_image(bytes, width, height, colour)
        }
        ImageFormat::Pnm => PnmEncoder::new(file)
            .with_subtype(subtype(SampleEncoding::Binary))
            .write_image(bytes, width, height, colour),
        _ => image::write_buffer_with_format(file, bytes, width, height, colour, format),
    };
    written.map_err(io::Error::other)
}
