//! An image file's bytes, of which no more are read than it takes to refuse it.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use samesight_vision::image::{AnyImage, Image};
use xxhash_rust::xxh3::Xxh3Default;

use super::format::{Format, read_start};
use super::kind::is_raw_in_tiff;
use super::reduction::Reduction;
use super::{jpeg, raster};
use crate::error::decoding;
use crate::pixel_limit::PixelLimit;
use crate::unsupported::Unsupported;
use crate::{Error, Result, npy};

/// A larger file's header is checked before the rest is read.
const READ_AT_ONCE: u64 = 16 << 20;

pub(super) struct ImageFile<'a> {
    limit: PixelLimit<'a>,
    format: Format,
    pub bytes: Vec<u8>,
}

impl<'a> ImageFile<'a> {
    pub fn read(path: &'a Path, max_pixels: u64) -> Result<Self> {
        let limit = PixelLimit { path, max_pixels };
        let failed = Error::reading(path);
        let file = File::open(path).map_err(failed)?;
        let mut bytes = read_start(&file).map_err(failed)?;
        let unsupported = |kind| Err(Error::Unsupported { path: path.into(), kind });
        let format = match (Unsupported::from_content(&bytes), Format::from_start(&bytes)) {
            (Some(kind), _) => return unsupported(kind),
            (_, Some(format)) if is_raw_in_tiff(path, format) => return unsupported(Unsupported::Raw),
            (_, Some(format)) => format,
            _ if bytes.is_empty() => return Err(Error::undecodable(path, "the file is empty")),
            _ => return Err(Error::NotAnImage { path: path.into() }),
        };
        let length = file.metadata().map_err(failed)?.len();
        // A header that cannot be read is left for the decoder to report.
        if length > READ_AT_ONCE
            && let Some([width, height]) = format.claimed_size(path)
        {
            limit.check(width, height)?;
        }
        let max_bytes = limit.max_bytes();
        if length <= max_bytes {
            bytes.try_reserve_exact(length as usize).map_err(|cause| failed(cause.into()))?;
            file.take(max_bytes).read_to_end(&mut bytes).map_err(failed)?;
        }
        if length.max(bytes.len() as u64) > max_bytes {
            return Err(Error::oversized(path, max_bytes));
        }
        Ok(Self { limit, format, bytes })
    }

    /// With its own channels and depth.
    pub fn decode(self) -> Result<AnyImage> {
        let Self { limit, format, bytes } = self;
        decoding(limit.path, || match format {
            Format::Jpeg => jpeg::decode(limit, bytes),
            Format::Raster(format) => raster::decode(limit, bytes, format),
            Format::Array => npy::decode_image(limit.path, &bytes),
        })
    }

    /// With one byte a pixel.
    pub fn decode_reduced(self, reduction: Reduction) -> Result<Image<u8>> {
        let Self { limit, format, bytes } = self;
        decoding(limit.path, || match format {
            Format::Jpeg => jpeg::decode_reduced(limit, bytes, reduction),
            Format::Raster(format) => raster::decode_reduced(limit, bytes, format, reduction),
            Format::Array => Err(Error::NotAnImage { path: limit.path.into() }.into()),
        })
    }
}

/// A 64-bit hash of a file's bytes.
pub fn content_hash(path: impl AsRef<Path>) -> Result<u64> {
    let hash = || {
        let mut file = BufReader::with_capacity(1 << 18, File::open(&path)?);
        let mut hasher = Xxh3Default::new();
        while let piece @ [_, ..] = file.fill_buf()? {
            let length = piece.len();
            hasher.update(piece);
            file.consume(length);
        }
        Ok(hasher.digest())
    };
    hash().map_err(Error::reading(path.as_ref()))
}
