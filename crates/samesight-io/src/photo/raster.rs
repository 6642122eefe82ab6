//! Every format but JPEG.

use std::io::{BufRead, Cursor, Seek};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits};
use samesight_vision::image::{AnyImage, Image};

use super::reduction::Reduction;
use super::truncation::strip_filler;
use crate::error::Outcome;
use crate::pixel_limit::PixelLimit;

/// A plain area, or padding in its metadata, can end a file with many.
const MAX_TRAILING_WEBP_ZEROS: usize = 4096;

pub(super) fn claimed_size(file: impl BufRead + Seek, format: ImageFormat) -> Option<[u64; 2]> {
    let (width, height) = match format {
        ImageFormat::Tiff => tiff::decoder::Decoder::new(file).ok()?.dimensions().ok()?,
        _ => ImageReader::with_format(file, format).into_dimensions().ok()?,
    };
    Some([width, height].map(u64::from))
}

/// The bits of a pixel, if the header claims one channel.
pub(super) fn claimed_grey_bits(file: impl BufRead + Seek, format: ImageFormat) -> Option<u16> {
    if format == ImageFormat::Tiff {
        let colour = tiff::decoder::Decoder::new(file).ok()?.colortype().ok()?;
        return if let tiff::ColorType::Gray(bits) = colour { Some(bits.into()) } else { None };
    }
    let colour = ImageReader::with_format(file, format).into_decoder().ok()?.color_type();
    (colour.channel_count() == 1).then(|| colour.bits_per_pixel())
}

fn open(limit: PixelLimit, mut bytes: Vec<u8>, format: ImageFormat) -> Outcome<DynamicImage> {
    let damaged = |cause: &dyn std::error::Error| {
        let name = format!("{format:?}").to_uppercase();
        format!("the {name} is cut short, damaged or unusual ({})", cause.to_string().trim_end())
    };
    if format == ImageFormat::WebP {
        strip_filler(&mut bytes, MAX_TRAILING_WEBP_ZEROS);
    }
    if format == ImageFormat::Tiff {
        let [width, height] = claimed_size(Cursor::new(&bytes[..]), format).unwrap_or_default();
        limit.check(width, height)?;
        if let Some(image) =
            super::tiff::decode(&mut bytes, limit.max_bytes()).map_err(|cause| damaged(&*cause))?
        {
            return Ok(image);
        }
    }
    let mut limits = Limits::default();
    // The TIFF decoder holds the pixels twice.
    limits.max_alloc = Some(limit.max_bytes().saturating_mul(2));
    let mut source = ImageReader::with_format(Cursor::new(&bytes[..]), format);
    source.limits(limits);
    let decoder = source.into_decoder().map_err(|cause| damaged(&cause))?;
    let (width, height) = decoder.dimensions();
    limit.check(width.into(), height.into())?;
    Ok(DynamicImage::from_decoder(decoder).map_err(|cause| damaged(&cause))?)
}

pub(super) fn decode(limit: PixelLimit, bytes: Vec<u8>, format: ImageFormat) -> Outcome<AnyImage> {
    let image = open(limit, bytes, format)?;
    let width = image.width() as usize;
    let height = image.height() as usize;
    let channels = image.color().channel_count().into();
    Ok(match (image.as_flat_samples_u16(), image.as_flat_samples_f32()) {
        (Some(flat), _) => AnyImage::from_samples(width, height, channels, flat.samples),
        (_, Some(flat)) => AnyImage::from_samples(width, height, channels, flat.samples),
        _ => AnyImage::from_samples(width, height, channels, image.as_bytes()),
    }?)
}

pub(super) fn decode_reduced(
    limit: PixelLimit,
    bytes: Vec<u8>,
    format: ImageFormat,
    reduction: Reduction,
) -> Outcome<Image<u8>> {
    let image = open(limit, bytes, format)?;
    let width = image.width();
    let height = image.height();
    let channels = usize::from(image.color().channel_count());
    let pixels = if let Some(flat) = image.as_flat_samples_u16() {
        reduction.apply(flat.samples, channels, |sample| sample)
    } else if let Some(flat) = image.as_flat_samples_f32() {
        // Rounding up keeps the faintest value of a mask.
        reduction.apply(flat.samples, channels, |sample| (sample * 65535.0).ceil() as u16)
    } else {
        reduction.apply_to_bytes(image.into_bytes(), channels)
    };
    Ok(Image::new(width as usize, height as usize, pixels)?)
}
