//! Writing PNG and JPEG files.

use std::io;
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use samesight::image::ImageView;

use crate::{Result, atomic, exif};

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

fn encode<P: PngPixel>(encoder: impl ImageEncoder, image: ImageView<'_, P>) -> io::Result<()> {
    let (width, height) = (image.width(), image.height());
    let (Ok(width @ 1..), Ok(height @ 1..)) = (u32::try_from(width), u32::try_from(height)) else {
        return Err(io::Error::other(format!("the format cannot hold a {width}x{height} image")));
    };
    let colour = if size_of::<P>() == 1 { ExtendedColorType::L8 } else { ExtendedColorType::Rgb8 };
    let pixels = image.rows().collect::<Vec<_>>().concat();
    encoder.write_image(bytemuck::cast_slice(&pixels), width, height, colour).map_err(io::Error::other)
}
