//! Images of any channels and depth as 8-bit colour.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::prelude::*;
use samesight::image::{AnyImage, Image};
use samesight_io::photo::read_image;

use crate::error::{Error, Result};
use crate::runtime::check_stop;

pub(crate) type ColourImage = Image<[u8; 3]>;

/// How many bits of a 16-bit sample are in use. Sensors of 10 and 12 bits often leave the upper ones empty.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BitDepth(u32);

impl BitDepth {
    pub const FULL: Self = Self(16);

    /// That of its brightest pixel, if its samples have 16 bits.
    pub fn of_image(image: &AnyImage) -> Option<Self> {
        let channels = image.format().channels();
        let green = image.samples::<u16>()?.chunks(channels).map(|pixel| pixel[channels / 3]);
        Some(match green.max()? {
            0..1024 => Self(10),
            1024..4096 => Self(12),
            _ => Self::FULL,
        })
    }

    /// That of the brightest of `files`, so that a dark frame stays dark. It reads them until one has all 16 bits.
    pub fn of_sequence(files: &[&Path], stop: &AtomicBool) -> Result<Self> {
        let is_full = AtomicBool::new(false);
        let of_file = |file: &&Path| {
            if is_full.load(Relaxed) || stop.load(Relaxed) {
                return None;
            }
            let depth = Self::of_image(&read_image(file).ok()?)?;
            is_full.fetch_or(depth == Self::FULL, Relaxed);
            Some(depth)
        };
        let greatest = files.par_iter().filter_map(of_file).max();
        check_stop(stop)?;
        Ok(greatest.unwrap_or(Self::FULL))
    }
}

/// Without a `depth`, an image of 16 bits is scaled by its own.
pub(super) fn read_colour(path: &Path, depth: Option<BitDepth>) -> Result<ColourImage> {
    let image = read_image(path)?;
    if let Some(colour) = image.view::<[u8; 3]>() {
        return Ok(colour.to_image());
    }
    let bytes = image.format().depth().bytes();
    let channels = image.format().channels();
    if bytes > 2 {
        return Err(Error::unsuitable(path, "it holds floats, not 8-bit or 16-bit colour"));
    }
    let BitDepth(bits) = depth.or_else(|| BitDepth::of_image(&image)).unwrap_or(BitDepth::FULL);
    let level = |sample: &[u8]| match bytes {
        1 => sample[0],
        _ => (u16::from_le_bytes([sample[0], sample[1]]) >> (bits - 8)).min(255) as u8,
    };
    let colour = |pixel: &[u8]| {
        [0, 1, 2].map(|channel| level(&pixel[if channels < 3 { 0 } else { channel * bytes }..]))
    };
    let pixels = image.as_bytes().chunks_exact(bytes * channels).map(colour);
    Ok(Image::new(image.width(), image.height(), pixels.collect())?)
}

#[test]
fn a_dark_frame_is_scaled_as_its_sequence_is() {
    let folder = tempfile::tempdir().unwrap();
    let [dark, bright] = [800_u16, 3200].map(|level| {
        let path = folder.path().join(format!("{level}.png"));
        samesight_io::photo::write_png(&path, Image::from_fn(2, 2, |_, _| level).view()).unwrap();
        path
    });
    let shared = BitDepth::of_sequence(&[&dark, &bright], &false.into()).unwrap();
    let level = |path: &Path, depth| read_colour(path, depth).unwrap().pixels()[0][0];
    assert_eq!(
        [level(&dark, None), level(&dark, Some(shared)), level(&bright, Some(shared))],
        [200, 50, 200]
    );
}
