//! Compresses a page on all threads.
//!
//! Bands of rows are encoded as images of their own, all with the same tables. Their data are then joined by restart markers,
//! at which a decoder starts afresh just as the encoder did.

use std::io;

use image::ExtendedColorType;
use image::codecs::jpeg::JpegEncoder;
use rayon::prelude::*;
use samesight_vision::image::Image;

const QUALITY: u8 = 90;
/// The side of a block. The encoder keeps colour at full resolution, so that charts do not bleed into each other.
const BLOCK: usize = 8;
/// On the widest page, a band's blocks can still be counted in 16 bits.
const BAND_ROWS: usize = 4 * BLOCK;

const START_OF_IMAGE: [u8; 2] = [0xff, 0xd8];
const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
const JFIF: u8 = 0xe0;
const COMMENT: u8 = 0xfe;
const START_OF_FRAME: u8 = 0xc0;
const RESTART_INTERVAL: u8 = 0xdd;
const START_OF_SCAN: u8 = 0xda;
/// The first of eight, which are used in turn.
const RESTART: u8 = 0xd0;

/// A baseline JPEG file in its parts.
struct Band<'a> {
    /// Each marker with its content, up to the start of the scan.
    segments: Vec<(u8, &'a [u8])>,
    data: &'a [u8],
}

impl<'a> Band<'a> {
    fn parse(file: &'a [u8]) -> Option<Self> {
        let mut data = file.strip_prefix(&START_OF_IMAGE)?.strip_suffix(&END_OF_IMAGE)?;
        let mut segments = Vec::new();
        loop {
            let (&[_, marker, high, low], rest) = data.split_first_chunk()?;
            let content;
            (content, data) =
                rest.split_at_checked(u16::from_be_bytes([high, low]).checked_sub(2)?.into())?;
            segments.push((marker, content));
            if marker == START_OF_SCAN {
                return Some(Self { segments, data });
            }
        }
    }
}

fn push_segment(file: &mut Vec<u8>, marker: u8, content: &[u8]) {
    file.extend([0xff, marker]);
    file.extend((content.len() as u16 + 2).to_be_bytes());
    file.extend(content);
}

/// The page as a JPEG file that starts with `comment`.
pub(super) fn encode(page: &Image<[u8; 3]>, comment: Option<&str>) -> io::Result<Vec<u8>> {
    let width = page.width();
    let encode_band = |rows: &[[u8; 3]]| {
        let mut file = Vec::new();
        let height = (rows.len() / width) as u32;
        JpegEncoder::new_with_quality(&mut file, QUALITY)
            .encode(rows.as_flattened(), width as u32, height, ExtendedColorType::Rgb8)
            .map_err(io::Error::other)?;
        Ok(file)
    };
    let files: Vec<_> =
        page.pixels().par_chunks(BAND_ROWS * width).map(encode_band).collect::<io::Result<_>>()?;
    let bands: Option<Vec<_>> = files.iter().map(|file| Band::parse(file)).collect();
    let bands = bands.ok_or_else(|| io::Error::other("the JPEG encoder gave no baseline file"))?;

    let mut file = START_OF_IMAGE.to_vec();
    for &(marker, content) in &bands[0].segments {
        let mut content = content.to_vec();
        if marker == START_OF_FRAME {
            // The height follows the precision.
            content[1..3].copy_from_slice(&(page.height() as u16).to_be_bytes());
        }
        if marker == START_OF_SCAN {
            let blocks = width.div_ceil(BLOCK) * (BAND_ROWS / BLOCK);
            push_segment(&mut file, RESTART_INTERVAL, &(blocks as u16).to_be_bytes());
        }
        push_segment(&mut file, marker, &content);
        if let (JFIF, Some(comment)) = (marker, comment) {
            push_segment(&mut file, COMMENT, comment.as_bytes());
        }
    }
    file.extend(bands[0].data);
    for (index, band) in bands[1..].iter().enumerate() {
        file.extend([0xff, RESTART + (index % 8) as u8]);
        file.extend(band.data);
    }
    file.extend(END_OF_IMAGE);
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joined_bands_decode_as_one_whole_image_does() {
        let decode = |file: &[u8]| image::load_from_memory(file).unwrap().into_rgb8();
        for [width, height] in [[1, 1], [16, BAND_ROWS], [37, 10 * BAND_ROWS + 3]] {
            let page = Image::from_fn(width, height, |x, y| [x * 7, y * 3, x * y].map(|level| level as u8));
            let mut whole = Vec::new();
            JpegEncoder::new_with_quality(&mut whole, QUALITY)
                .encode(page.pixels().as_flattened(), width as u32, height as u32, ExtendedColorType::Rgb8)
                .unwrap();
            assert!(decode(&encode(&page, Some("text")).unwrap()) == decode(&whole), "{width}x{height}");
        }
    }
}
