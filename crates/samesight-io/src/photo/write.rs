//! Writing image files.

use std::io;
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::codecs::pnm::{PnmEncoder, PnmSubtype, SampleEncoding};
use image::{ColorType, ExtendedColorType, ImageEncoder, ImageFormat};
use samesight_vision::image::{AnyImage, Depth, ImageView, PixelFormat};

use crate::{Error, Result, atomic, exif, npy};

/// High enough that compression hardly moves a feature.
const JPEG_QUALITY: u8 = 95;

/// A pixel that [`write_png`] takes: `u8` for grey, `[u8; 3]` for RGB.
pub trait PngPixel: sealed::Pixel {}

impl PngPixel for u8 {}
impl PngPixel for [u8; 3] {}

mod sealed {
    pub trait Pixel: bytemuck::Pod {}

    impl Pixel for u8 {}
    impl Pixel for [u8; 3] {}
}

/// Writes a grey or RGB image as a PNG file.
pub fn write_png<P: PngPixel>(path: impl AsRef<Path>, image: ImageView<'_, P>) -> Result<()> {
    atomic::write(path, |file| encode(PngEncoder::new(file), image))
}

/// Writes an RGB image as a JPEG file. With `focal_35mm`, its EXIF names a virtual camera of that 35 mm
/// equivalent focal length.
pub fn write_jpeg(
    path: impl AsRef<Path>,
    image: ImageView<'_, [u8; 3]>,
    focal_35mm: Option<u16>,
) -> Result<()> {
    atomic::write(path, |file| {
        let mut encoder = JpegEncoder::new_with_quality(file, JPEG_QUALITY);
        if let Some(focal) = focal_35mm {
            encoder.set_exif_metadata(exif::virtual_camera(focal)?).map_err(io::Error::other)?;
        }
        encode(encoder, image)
    })
}

/// The format that the extension names, and its name for these pixels. `None` is a NumPy array.
fn encoding(path: &Path, pixels: PixelFormat) -> Result<Option<(ImageFormat, ColorType)>> {
    use ColorType::*;
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let (format, supported): (_, &[ColorType]) = match extension.as_str() {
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
    encoding(path.as_ref(), pixels).map(drop)
}

/// Writes an image or a NumPy array, as the extension says. No channel or bit is dropped to suit the format.
pub fn write_image(path: impl AsRef<Path>, image: &AnyImage) -> Result<()> {
    let Some((format, colour)) = encoding(path.as_ref(), image.format())? else {
        return npy::write_image(path, image);
    };
    atomic::write(path, |file| {
        let (width, height) = sides(image.width(), image.height())?;
        let bytes = image.as_bytes();
        let subtype = if colour.has_color() { PnmSubtype::Pixmap } else { PnmSubtype::Graymap };
        let colour = colour.into();
        let written = match format {
            ImageFormat::Jpeg => {
                JpegEncoder::new_with_quality(file, JPEG_QUALITY).write_image(bytes, width, height, colour)
            }
            ImageFormat::Pnm => PnmEncoder::new(file)
                .with_subtype(subtype(SampleEncoding::Binary))
                .write_image(bytes, width, height, colour),
            _ => image::write_buffer_with_format(file, bytes, width, height, colour, format),
        };
        written.map_err(io::Error::other)
    })
}

fn sides(width: usize, height: usize) -> io::Result<(u32, u32)> {
    match (u32::try_from(width), u32::try_from(height)) {
        (Ok(width @ 1..), Ok(height @ 1..)) => Ok((width, height)),
        _ => Err(io::Error::other(format!("the format cannot hold a {width}x{height} image"))),
    }
}

fn encode<P: PngPixel>(encoder: impl ImageEncoder, image: ImageView<'_, P>) -> io::Result<()> {
    let (width, height) = sides(image.width(), image.height())?;
    let colour = if size_of::<P>() == 1 { ExtendedColorType::L8 } else { ExtendedColorType::Rgb8 };
    let pixels = image.rows().collect::<Vec<_>>().concat();
    encoder.write_image(bytemuck::cast_slice(&pixels), width, height, colour).map_err(io::Error::other)
}
