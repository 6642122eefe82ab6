//! What choosing needs to know of a frame: its sharpness, and the features of a small copy.

use samesight::Device;
use samesight::features::{Features, Sift, SiftKind, SiftOptions};
use samesight::image::Image;

use crate::error::Result;

/// A frame is halved until its longer side is at most this, for its sharpness,
const SHARPNESS_SIDE: usize = 1600;
/// and at most this for its features.
const FEATURE_SIDE: usize = 800;
const MAX_FEATURES: usize = 1000;
/// The contrast of a dark or plain frame is raised by at most this factor.
const MAX_GAIN: usize = 8;
/// In grey levels. The features of a frame with less may be noise.
const CLEAR_CONTRAST: usize = 64;

/// A frame, reduced on the processor.
pub(super) struct Reduced {
    /// With its contrast stretched.
    grey: Image,
    sharpness: u64,
    has_contrast: bool,
}

impl Reduced {
    pub fn new(grey: Image) -> Self {
        let grey = halved_to(grey, SHARPNESS_SIDE);
        let sharpness = sharpness(&grey);
        let mut grey = halved_to(grey, FEATURE_SIDE);
        let [dark, bright] = grey_range(&grey);
        let contrast = bright - dark;
        let span = contrast.max(255 / MAX_GAIN);
        let stretched: [u8; 256] =
            std::array::from_fn(|level| (level.saturating_sub(dark) * 255 / span).min(255) as u8);
        for pixel in grey.pixels_mut() {
            *pixel = stretched[usize::from(*pixel)];
        }
        Self { grey, sharpness, has_contrast: contrast >= CLEAR_CONTRAST }
    }
}

/// A frame with its features. `F` is what it takes to write it.
pub(super) struct Sample<F> {
    pub frame: F,
    /// Of the copy that has the features.
    pub size: [usize; 2],
    pub features: Features<SiftKind>,
    /// It means something only beside that of a frame nearby.
    pub sharpness: u64,
    pub has_contrast: bool,
}

/// Finds the features of one video's frames.
pub(super) struct Sampler(Sift);

impl Sampler {
    pub fn new(device: &Device, [width, height]: [usize; 2]) -> Result<Self> {
        let mut options = SiftOptions::default();
        options.first_octave = if width.max(height) <= FEATURE_SIDE / 2 { -1 } else { 0 };
        options.threshold = 0.01;
        options.max_orientations = 1;
        options.max_features = Some(MAX_FEATURES);
        Ok(Self(Sift::new(device, options)?))
    }

    pub fn sample<F>(&mut self, frame: F, reduced: Reduced) -> Result<Sample<F>> {
        let Reduced { grey, sharpness, has_contrast } = reduced;
        let features = self.0.extract(grey.view(), None)?;
        Ok(Sample { frame, size: [grey.width(), grey.height()], features, sharpness, has_contrast })
    }
}

fn halved_to(mut grey: Image, side: usize) -> Image {
    while grey.width().max(grey.height()) > side && grey.width().min(grey.height()) > 1 {
        grey = grey.halved(|pixels| ((pixels.into_iter().map(u16::from).sum::<u16>() + 2) / 4) as u8);
    }
    grey
}

/// The sum of squared Laplacians.
fn sharpness(grey: &Image) -> u64 {
    let rows: Vec<_> = grey.view().rows().collect();
    let of_row = |rows: &[&[u8]]| {
        let neighbours = rows[0].iter().zip(rows[2]).skip(1);
        let squares = rows[1].windows(3).zip(neighbours).map(|(across, (&above, &below))| {
            let around = i32::from(above) + i32::from(below) + i32::from(across[0]) + i32::from(across[2]);
            let laplacian = around - 4 * i32::from(across[1]);
            (laplacian * laplacian) as u64
        });
        squares.sum::<u64>()
    };
    rows.windows(3).map(of_row).sum()
}

/// The darkest and the brightest level, but for a hundredth of the pixels at each end.
fn grey_range(grey: &Image) -> [usize; 2] {
    let mut histogram = [0; 256];
    for &pixel in grey.pixels() {
        histogram[usize::from(pixel)] += 1;
    }
    let count = grey.pixels().len();
    [count / 100, count - 1 - count / 100].map(|rank| {
        let mut below = 0;
        let holds_rank = |pixels: &usize| {
            below += pixels;
            below > rank
        };
        histogram.iter().position(holds_rank).unwrap_or(255)
    })
}
