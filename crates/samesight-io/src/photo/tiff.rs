//! The TIFF files that the `image` crate leaves: palettes, grey with alpha or of few bits, and YCbCr.

use std::io::Cursor;

use image::{DynamicImage, ImageBuffer};
use tiff::ColorType;
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::{ByteOrder, Tag};

use crate::error::Outcome;

const GREY: u16 = 1;
const PALETTE: u16 = 3;

/// The caller has checked the size. `None` leaves the file to the `image` crate.
pub(super) fn decode(bytes: &mut [u8], max_bytes: u64) -> Outcome<Option<DynamicImage>> {
    let palette = take_palette(bytes)?;
    let mut limits = Limits::default();
    limits.decoding_buffer_size = usize::try_from(max_bytes).unwrap_or(usize::MAX);
    limits.intermediate_buffer_size = limits.decoding_buffer_size;
    let mut decoder = Decoder::new(Cursor::new(&*bytes))?.with_limits(limits);
    let (width, height) = decoder.dimensions()?;
    let colour = decoder.colortype()?;
    let is_ours = matches!(
        colour,
        ColorType::Gray(2 | 4)
            | ColorType::YCbCr(8)
            | ColorType::Multiband { bit_depth: 8 | 16, num_samples: 2 }
    );
    if !is_ours && palette.is_none() {
        return Ok(None);
    }
    let image = match (colour, decoder.read_image()?, palette) {
        (ColorType::Gray(bits @ (1 | 2 | 4 | 8)), DecodingResult::U8(packed), palette) => {
            let values = unpack(&packed, width as usize, bits.into());
            match palette {
                Some(palette) => ImageBuffer::from_raw(width, height, look_up(values, &palette, bits)?)
                    .map(DynamicImage::ImageRgb8),
                None => {
                    let step = u8::MAX / (u8::MAX >> (8 - bits));
                    ImageBuffer::from_raw(width, height, values.map(|value| value * step).collect())
                        .map(DynamicImage::ImageLuma8)
                }
            }
        }
        (
            ColorType::Multiband { bit_depth: 8, num_samples: 2 },
            DecodingResult::U8(samples),
            Some(palette),
        ) => ImageBuffer::from_raw(width, height, look_up(samples.into_iter().step_by(2), &palette, 8)?)
            .map(DynamicImage::ImageRgb8),
        (ColorType::YCbCr(_), DecodingResult::U8(mut samples), None) => {
            for pixel in samples.as_chunks_mut().0 {
                *pixel = rgb_from_ycbcr(*pixel);
            }
            ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgb8)
        }
        (_, DecodingResult::U8(samples), None) => {
            ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageLumaA8)
        }
        (_, DecodingResult::U16(samples), None) => {
            ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageLumaA16)
        }
        _ => None,
    };
    Ok(Some(image.ok_or_else(|| format!("this layout of {colour:?} samples is not supported"))?))
}

/// The decoder refuses a palette's indices, so the file is relabelled as grey.
fn take_palette(bytes: &mut [u8]) -> Outcome<Option<Vec<u16>>> {
    let mut decoder = Decoder::new(Cursor::new(&*bytes))?;
    if decoder.get_tag_unsigned::<u16>(Tag::PhotometricInterpretation)? != PALETTE {
        return Ok(None);
    }
    let palette = decoder.get_tag_u16_vec(Tag::ColorMap)?;
    let directory = usize::try_from(decoder.ifd_pointer().ok_or("it has no directory")?.0)?;
    let stored =
        if decoder.byte_order() == ByteOrder::BigEndian { u16::to_be_bytes } else { u16::to_le_bytes };
    // The bytes of the directory's count, of an entry, and of an entry before its value.
    let (count, entry, head) = if bytes[2..4].contains(&b'+') { (8, 20, 12) } else { (2, 12, 8) };
    let mut entries = bytes.get_mut(directory + count..).unwrap_or_default().chunks_exact_mut(entry);
    let label = entries.find(|entry| entry.starts_with(&stored(Tag::PhotometricInterpretation.to_u16())));
    label.ok_or("its directory is damaged")?[head..][..2].copy_from_slice(&stored(GREY));
    Ok(Some(palette))
}

/// Rows start on whole bytes, and the highest bits come first.
fn unpack(packed: &[u8], width: usize, bits: usize) -> impl Iterator<Item = u8> {
    packed
        .chunks_exact((width * bits).div_ceil(8))
        .flat_map(move |row| (0..width).map(move |x| row[x * bits / 8] << (x * bits % 8) >> (8 - bits)))
}

/// A palette has all its reds, then its greens and its blues, in 16 bits.
fn look_up(indices: impl Iterator<Item = u8>, palette: &[u16], bits: u8) -> Outcome<Vec<u8>> {
    let colours = 1 << bits;
    if palette.len() != 3 * colours {
        return Err(format!("its palette has {} values, not {}", palette.len(), 3 * colours).into());
    }
    let colour =
        |index| [0, 1, 2].map(|channel| (palette[channel * colours + usize::from(index)] >> 8) as u8);
    Ok(indices.flat_map(colour).collect())
}

/// BT.601 over the full range, with 16 fraction bits.
fn rgb_from_ycbcr([luma, blue, red]: [u8; 3]) -> [u8; 3] {
    let [blue, red] = [blue, red].map(|chroma| i32::from(chroma) - 128);
    [91_881 * red, -22_554 * blue - 46_802 * red, 116_130 * blue]
        .map(|offset| (i32::from(luma) + ((offset + 0x8000) >> 16)).clamp(0, 255) as u8)
}
