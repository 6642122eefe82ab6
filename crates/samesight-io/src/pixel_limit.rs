//! The guard against a small file whose header asks for a huge image.

use std::path::Path;

use crate::{Error, Result};

/// The most pixels that an image may have, unless the caller allows more.
pub const MAX_PIXELS: u64 = 500_000_000;

#[derive(Clone, Copy)]
pub(crate) struct PixelLimit<'a> {
    /// For the error.
    pub path: &'a Path,
    pub max_pixels: u64,
}

impl PixelLimit<'_> {
    pub fn check(self, width: u64, height: u64) -> Result<()> {
        if width.saturating_mul(height) > self.max_pixels {
            return Err(Error::TooLarge { path: self.path.into(), width, height, limit: self.max_pixels });
        }
        Ok(())
    }

    /// The bytes of that many pixels, in the widest format.
    pub fn max_bytes(self) -> u64 {
        /// For metadata, and for the video that a phone appends to a photo.
        const EXTRA: u64 = 256 << 20;
        self.max_pixels.saturating_mul(size_of::<[f32; 4]>() as u64).saturating_add(EXTRA)
    }
}
