//! An image file's bytes, of which no more are read than it takes to refuse it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use image::ImageFormat;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

use super::{Reader, Unsupported, guarded, jpeg, raster};
use crate::{Error, Result, npy};

/// A larger file's header is checked before the rest is read.
const READ_AT_ONCE: u64 = 16 << 20;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Jpeg,
    Raster(ImageFormat),
    Array,
}

impl Format {
    pub fn of(start: &[u8]) -> Option<Self> {
        use ImageFormat::{Bmp, Jpeg, Png, Pnm, Tiff, WebP};
        let is_big_tiff = start.starts_with(b"II+\0") || start.starts_with(b"MM\0+");
        match image::guess_format(start) {
            Ok(Jpeg) => Some(Self::Jpeg),
            Ok(format @ (Png | Tiff | WebP | Bmp | Pnm)) => Some(Self::Raster(format)),
            _ if is_big_tiff => Some(Self::Raster(Tiff)),
            _ => start.starts_with(npy::MAGIC).then_some(Self::Array),
        }
    }
}

pub(super) struct Content {
    pub format: Format,
    pub bytes: Vec<u8>,
}

impl Content {
    pub fn hash(&self) -> u64 {
        xxh3_64(&self.bytes)
    }
}

/// Opens a file and reads enough to tell its format.
pub(super) fn start_of(path: &Path) -> io::Result<(File, Vec<u8>)> {
    let file = File::open(path)?;
    let mut start = Vec::new();
    (&file).take(32).read_to_end(&mut start)?;
    Ok((file, start))
}

impl Reader {
    pub(super) fn load(self, path: &Path) -> Result<Content> {
        let failed = |cause| Error::Read { path: path.into(), cause };
        let (file, mut bytes) = start_of(path).map_err(failed)?;
        if let Some(kind) = Unsupported::of_content(&bytes).or_else(|| Unsupported::raw_in_tiff(path, &bytes))
        {
            return Err(Error::Unsupported { path: path.into(), kind });
        }
        let format = match Format::of(&bytes) {
            Some(format) => format,
            None if bytes.is_empty() => return Err(Error::undecodable(path, "the file is empty")),
            None => return Err(Error::NotAnImage { path: path.into() }),
        };
        let length = file.metadata().map_err(failed)?.len();
        let limit = self.max_bytes();
        if length > READ_AT_ONCE {
            self.check_header(path, format)?;
        }
        if length <= limit {
            bytes.try_reserve_exact(length as usize).map_err(|cause| failed(cause.into()))?;
            file.take(limit).read_to_end(&mut bytes).map_err(failed)?;
        }
        if length.max(bytes.len() as u64) > limit {
            return Err(failed(io::Error::other(format!("it is larger than {} MiB", limit >> 20))));
        }
        Ok(Content { format, bytes })
    }

    /// A header that cannot be read is left for the decoder to report.
    fn check_header(self, path: &Path, format: Format) -> Result<()> {
        let [width, height] = claimed_size(path, format).unwrap_or_default();
        self.check_size(path, width, height)
    }
}

pub(super) fn claimed_size(path: &Path, format: Format) -> Option<[u64; 2]> {
    let file = BufReader::new(File::open(path).ok()?);
    let size = || match format {
        Format::Jpeg => jpeg::claimed_size(file),
        Format::Raster(format) => raster::claimed_size(file, format),
        Format::Array => None,
    };
    guarded(path, || Ok(size())).ok()?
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
    hash().map_err(|cause| Error::Read { path: path.as_ref().into(), cause })
}
