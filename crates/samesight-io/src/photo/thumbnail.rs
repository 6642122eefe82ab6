//! Small, upright copies of photos, for people to look at.

use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::{RgbImage, imageops};
use samesight_vision::image::{AnyImage, Depth};

use super::file::ImageFile;
use super::reader::Reader;
use crate::exif::{Exif, Orientation};
use crate::{Error, Result};

const JPEG_QUALITY: u8 = 75;

/// A photo reduced and turned upright.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Thumbnail {
    /// A JPEG file's bytes.
    pub jpeg: Vec<u8>,
    /// How the stored pixels were turned.
    pub orientation: Orientation,
}

impl Reader {
    /// Reads a photo in colour, and reduces it until no side is longer than `max_side`.
    pub fn thumbnail(self, path: &Path, max_side: u32) -> Result<Thumbnail> {
        let file = ImageFile::read(path, self.max_pixels)?;
        let orientation = Exif::from_bytes(&file.bytes).orientation;
        let full = in_rgb(&file.decode()?).ok_or_else(|| Error::NotAnImage { path: path.into() })?;
        let scale = (f64::from(max_side) / f64::from(full.width().max(full.height()))).min(1.0);
        let [width, height] =
            [full.width(), full.height()].map(|side| (f64::from(side) * scale).round().max(1.0));
        let small = imageops::thumbnail(&full, width as u32, height as u32);

        let [upright_width, upright_height] = orientation.upright_size([width, height]);
        let mut upright = RgbImage::new(upright_width as u32, upright_height as u32);
        for (x, y, &pixel) in small.enumerate_pixels() {
            let [x, y] = orientation.upright([(f64::from(x) + 0.5) / width, (f64::from(y) + 0.5) / height]);
            upright.put_pixel((x * upright_width) as u32, (y * upright_height) as u32, pixel);
        }
        let mut jpeg = Vec::new();
        let written = upright.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY));
        written.map_err(|cause| Error::undecodable(path, cause))?;
        Ok(Thumbnail { jpeg, orientation })
    }
}

fn in_rgb(image: &AnyImage) -> Option<RgbImage> {
    fn narrow<S: Copy>(samples: &[S], channels: usize, byte: impl Fn(S) -> u8) -> Vec<u8> {
        let sources = if channels < 3 { [0; 3] } else { [0, 1, 2] };
        samples.chunks_exact(channels).flat_map(|pixel| sources.map(|source| byte(pixel[source]))).collect()
    }
    let channels = image.format().channels();
    let samples = match image.format().depth() {
        Depth::U8 => narrow(image.as_bytes(), channels, |sample| sample),
        Depth::U16 => narrow(image.samples::<u16>()?, channels, |sample| (sample >> 8) as u8),
        _ => narrow(image.samples::<f32>()?, channels, |sample| (sample * 255.0) as u8),
    };
    RgbImage::from_raw(image.width() as u32, image.height() as u32, samples).filter(|image| !image.is_empty())
}
