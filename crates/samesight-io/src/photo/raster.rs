//! Every format but JPEG.

use std::io::Cursor;
use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits};
use samesight::image::{AnyImage, Image};

use super::{MAX_PIXELS, Reduction, check_size};
use crate::{Error, Result};

fn open(path: &Path, bytes: &[u8], format: ImageFormat) -> Result<DynamicImage> {
    let undecodable = |cause| Error::undecodable(path, cause);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_PIXELS * size_of::<[f32; 4]>() as u64);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(undecodable)?;
    let (width, height) = decoder.dimensions();
    check_size(path, width.into(), height.into())?;
    DynamicImage::from_decoder(decoder).map_err(undecodable)
}

pub(super) fn decode_whole(path: &Path, bytes: &[u8], format: ImageFormat) -> Result<AnyImage> {
    let image = open(path, bytes, format)?;
    let (width, height, channels) =
        (image.width() as usize, image.height() as usize, image.color().channel_count().into());
    match (image.as_flat_samples_u16(), image.as_flat_samples_f32()) {
        (Some(flat), _) => AnyImage::from_samples(width, height, channels, flat.samples),
        (_, Some(flat)) => AnyImage::from_samples(width, height, channels, flat.samples),
        _ => AnyImage::from_samples(width, height, channels, image.as_bytes()),
    }
    .map_err(|cause| Error::undecodable(path, cause))
}

pub(super) fn decode(
    path: &Path,
    bytes: &[u8],
    format: ImageFormat,
    reduction: Reduction,
) -> Result<Image<u8>> {
    let image = open(path, bytes, format)?;
    let (width, height) = (image.width(), image.height());
    let channels = usize::from(image.color().channel_count());
    let pixels = if let Some(flat) = image.as_flat_samples_u16() {
        reduction.apply(flat.samples, channels, |sample| sample)
    } else if let Some(flat) = image.as_flat_samples_f32() {
        // Rounding up keeps the faintest value of a mask.
        reduction.apply(flat.samples, channels, |sample| (sample * 65535.0).ceil() as u16)
    } else {
        reduction.apply_to_bytes(image.into_bytes(), channels)
    };
    Image::new(width as usize, height as usize, pixels).map_err(|cause| Error::undecodable(path, cause))
}
