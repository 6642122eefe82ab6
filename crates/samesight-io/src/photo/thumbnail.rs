//! Small, upright copies of photos, for people to look at.

use std::path::{Path, PathBuf};

use image::codecs::jpeg::JpegEncoder;
use image::{RgbImage, imageops};
use samesight_vision::image::{AnyImage, Depth, Image};
use xxhash_rust::xxh3::xxh3_64;

use super::file::ImageFile;
use super::reader::Reader;
use crate::exif::{Exif, Orientation};
use crate::{Error, Result};

const JPEG_QUALITY: u8 = 75;

/// A photo reduced and turned upright.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Thumbnail {
    /// A JPEG file's bytes, with no EXIF.
    pub jpeg: Vec<u8>,
    /// How the stored pixels were turned.
    pub orientation: Orientation,
}

/// A whole photo in colour, as it is stored. It has none of its file's tags but the orientation.
#[derive(Clone, Debug)]
pub struct Picture {
    path: PathBuf,
    pixels: RgbImage,
    orientation: Orientation,
    content_hash: u64,
}

impl Reader {
    /// Reads a photo for its thumbnail.
    pub fn picture(self, path: &Path) -> Result<Picture> {
        let file = ImageFile::read(path, self.max_pixels)?;
        let orientation = Exif::from_bytes(&file.bytes).orientation;
        let content_hash = xxh3_64(&file.bytes);
        let pixels = in_rgb(&file.decode()?).ok_or_else(|| Error::NotAnImage { path: path.into() })?;
        Ok(Picture { path: path.into(), pixels, orientation, content_hash })
    }
}

impl Picture {
    /// The stored width and height, whatever the orientation.
    pub fn size(&self) -> [usize; 2] {
        [self.pixels.width() as usize, self.pixels.height() as usize]
    }

    /// The [`content_hash`](super::content_hash) of the bytes that were decoded.
    pub fn content_hash(&self) -> u64 {
        self.content_hash
    }

    /// Blackens the pixels at which `mask` is zero, so that nothing of them reaches a thumbnail. A mask of another size
    /// hides them all.
    pub fn hide(&mut self, mask: &Image) {
        let fits = [mask.width(), mask.height()] == self.size();
        for (index, pixel) in self.pixels.pixels_mut().enumerate() {
            if !fits || mask.pixels()[index] == 0 {
                pixel.0 = [0; 3];
            }
        }
    }

    /// Reduces it until no side is longer than `max_side`.
    pub fn thumbnail(self, max_side: u32) -> Result<Thumbnail> {
        let Self { path, pixels: full, orientation, .. } = self;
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
        written.map_err(|cause| Error::undecodable(&path, cause))?;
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
