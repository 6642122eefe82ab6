//! JPEG, decoded to luma directly where the file stores it.

use std::io::{BufRead, Seek};

use samesight_vision::image::{AnyImage, Image};
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::{ZByteReaderTrait, ZCursor};
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, SampleRatios};

use super::reduction::Reduction;
use super::truncation::{has_every_scan, strip_filler};
use crate::error::Outcome;
use crate::pixel_limit::PixelLimit;

const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
/// At the end of a scan that lacks its end marker.
const MAX_TRAILING_ZEROS: usize = 4;
const MAX_SIDE: usize = u16::MAX as usize;

struct Decoded {
    samples: Vec<u8>,
    space: ColorSpace,
    width: usize,
    height: usize,
}

pub(super) fn decode_reduced(limit: PixelLimit, bytes: Vec<u8>, reduction: Reduction) -> Outcome<Image<u8>> {
    let Decoded { samples, space, width, height } = samples(limit, bytes, false)?;
    let pixels = match space {
        ColorSpace::YCbCr => reduction.apply_to_bytes(samples.into_iter().step_by(3).collect(), 1),
        _ => reduction.apply_to_bytes(samples, space.num_components()),
    };
    Ok(Image::new(width, height, pixels)?)
}

pub(super) fn decode(limit: PixelLimit, bytes: Vec<u8>) -> Outcome<AnyImage> {
    let Decoded { samples, space, width, height } = samples(limit, bytes, true)?;
    Ok(AnyImage::from_samples(width, height, space.num_components(), &samples)?)
}

fn samples(limit: PixelLimit, mut bytes: Vec<u8>, in_colour: bool) -> Outcome<Decoded> {
    let damaged =
        |cause: DecodeErrors| format!("the JPEG is cut short or damaged ({})", cause.to_string().trim_end());
    let header = open(ZCursor::new(&bytes[..])).map_err(damaged)?.info().unwrap_or_default();
    limit.check(header.width.into(), header.height.into())?;
    strip_filler(&mut bytes, MAX_TRAILING_ZEROS);
    if !header.sof.is_progressive() {
        // Strict mode wants an end marker. In a progressive file, it is the only sign that the last scan is whole.
        bytes.extend(END_OF_IMAGE);
    } else if !has_every_scan(&bytes) {
        return Err(damaged("scans are missing".into()).into());
    }

    let mut decoder = open(ZCursor::new(&bytes[..])).map_err(damaged)?;
    let output = match (decoder.input_colorspace(), header.sample_ratio) {
        (Some(ColorSpace::YCbCr), _) if in_colour => ColorSpace::RGB,
        // Asked for luma alone, the decoder looks for twice the rows in a 4:4:0 file.
        (Some(ColorSpace::YCbCr), SampleRatios::V) => ColorSpace::YCbCr,
        // This skips the transform and upsampling of chroma.
        (Some(ColorSpace::YCbCr | ColorSpace::Luma), _) => ColorSpace::Luma,
        _ => ColorSpace::RGB,
    };
    // A file may state its height only after its pixels.
    let max_height = (limit.max_pixels / u64::from(header.width.max(1))).min(MAX_SIDE as u64) as usize;
    // Only strict mode refuses to invent the pixels of a truncated file.
    let options = decoder.options().set_strict_mode(true).set_max_height(max_height);
    decoder.set_options(options.jpeg_set_out_colorspace(output));
    let samples = decoder.decode().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    Ok(Decoded { samples, space: output, width, height })
}

pub(super) fn claimed_size(file: impl BufRead + Seek) -> Option<[u64; 2]> {
    open(file).ok()?.info().map(|header| [header.width, header.height].map(u64::from))
}

/// Reads the headers leniently, since usable photos have stray bytes between them.
fn open<R: ZByteReaderTrait>(source: R) -> Result<JpegDecoder<R>, DecodeErrors> {
    let options = DecoderOptions::default().set_max_width(MAX_SIDE).set_max_height(MAX_SIDE);
    let mut decoder = JpegDecoder::new_with_options(source, options.set_strict_mode(false));
    decoder.decode_headers()?;
    Ok(decoder)
}
