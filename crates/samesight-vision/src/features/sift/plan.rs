//! Sizes and tables, shared by all devices.
//!
//! Pixels are unsigned 8.8. An octave has `layers + 3` levels, level `l` blurred to `1.6 * 2^(l / layers)`.

use std::f64::consts::SQRT_2;

use super::SiftOptions;
use super::packed::{BASE_SIGMA, PyramidScale};
use crate::features::angles::cosine_and_sine;
use crate::features::task::Task;
use crate::features::{PackedKeypoint, SiftKind};
use crate::generated::sift::{MAX_RADIUS, ORIENTATION_SIDE, SCALE_STEPS};
use crate::image::Rect;

/// The blur that a photo is taken to have already.
const PHOTO_SIGMA: f64 = 0.5;
const MIN_OCTAVE_SIDE: usize = 16;

/// Taps sum to 2^15: each fits an `i16`, and a sum of 8.8 pixels fits 31 bits.
pub(super) const TAP_BITS: u32 = 15;
/// The radii for which blurs are compiled.
const RADII: [usize; 5] = [4, 5, 6, 8, MAX_RADIUS];

/// Sigmas have 12 fraction bits and stay below 4.6, so their product with a 16-bit response fits 31 bits.
const SIGMA_BITS: u32 = 12;

/// A separable Gaussian with replicated borders: rows first, each direction rounded to 8.8.
#[derive(Clone, Debug)]
pub(super) struct Blur {
    pub radius: usize,
    /// From the centre outward.
    pub taps: [u16; MAX_RADIUS + 1],
    /// A blur too wide for one pass is several equal ones.
    pub passes: usize,
}

impl Blur {
    fn new(variance: f64) -> Self {
        let widest = MAX_RADIUS as f64 / 3.0;
        let passes = libm::ceil(variance / (widest * widest)) as usize;
        let variance = variance / passes as f64;
        let radius = RADII
            .into_iter()
            .find(|&radius| (radius * radius) as f64 >= 9.0 * variance)
            .unwrap_or(MAX_RADIUS);
        let gaussian = |offset: usize| libm::exp(-((offset * offset) as f64) / (2.0 * variance));
        let total = 1.0 + 2.0 * (1..=radius).map(gaussian).sum::<f64>();
        let mut taps = [0; MAX_RADIUS + 1];
        for (offset, tap) in taps.iter_mut().enumerate().take(radius + 1).skip(1) {
            *tap = libm::round(gaussian(offset) / total * f64::from(1 << TAP_BITS)) as u16;
        }
        taps[0] = (1 << TAP_BITS) - 2 * taps.iter().sum::<u16>();
        Self { radius, taps, passes }
    }

    fn reach(&self) -> usize {
        self.radius * self.passes
    }
}

/// The options as integers.
#[derive(Debug)]
pub(super) struct Plan {
    pub scale: PyramidScale,
    /// Octaves that are built only to reach the first one searched.
    pub skipped_octaves: usize,
    searched_octaves: usize,
    /// Blur `l` makes level `l`: the first from the image, the others from the level before.
    pub blurs: Vec<Blur>,
    /// How far around a tile's core each level must be right.
    pub margins: Vec<usize>,
    /// How far around its core a tile must reach. It is a multiple of 16.
    pub halo: usize,
    /// A sample's difference of Gaussians must exceed this to be fitted.
    pub min_sample: i32,
    pub min_response: i32,
    /// `r / (r + 1)^2` for the edge threshold `r`, with 32 fraction bits.
    pub edge_limit: u32,
    /// Zero for upright features.
    pub orientations: usize,
    pub limit: usize,
    pub kind: SiftKind,
    /// By scale.
    pub sigmas: Vec<u32>,
    /// The window along one axis. Weights are at most 64, and the last, which has no gradient, is zero.
    pub orientation_weights: [u32; ORIENTATION_SIDE],
    /// The weights of eight gradients in a cell along one axis, by cell; then the same times the square root of 2.
    /// The former sum to at most 280, so a bin stays below 280^2 * 2^15 < 2^32.
    pub cell_weights: [[[u32; 8]; 4]; 2],
}

impl Plan {
    pub fn new(options: &SiftOptions) -> Self {
        let layers = options.layers;
        let scale = PyramidScale::new(options);
        let sigma = |level: f64| BASE_SIGMA * libm::exp2(level / layers as f64);
        let variance = |level: usize| sigma(level as f64) * sigma(level as f64);
        let given = if scale.doubled { 2.0 * PHOTO_SIGMA } else { PHOTO_SIGMA };
        let before = |level: usize| level.checked_sub(1).map_or(given * given, variance);
        let blurs: Vec<_> = (0..layers + 3).map(|level| Blur::new(variance(level) - before(level))).collect();

        // A patch's corner lies 10 samples out on each axis. The fit and the interpolation add a pixel each.
        let patch_reach = |level: usize| libm::ceil(7.5 * SQRT_2 * sigma(level as f64 + 0.5)) as usize + 2;
        let mut margins = vec![1; layers + 3];
        for level in (0..layers + 2).rev() {
            let sampled = if (1..=layers).contains(&level) { patch_reach(level) } else { 0 };
            margins[level] = sampled.max(margins[level + 1] + blurs[level + 1].reach());
        }
        // Doubling spoils the outermost pixel of a tile.
        let halo = (margins[0] + blurs[0].reach() + 1).next_multiple_of(16);

        let contrast = options.threshold / layers as f64 * 255.0 * 256.0;
        let ratio = options.edge_threshold;
        let fixed_sigma = |step: usize| {
            libm::round(sigma(step as f64 / SCALE_STEPS as f64) * f64::from(1 << SIGMA_BITS)) as u32
        };
        Self {
            scale,
            skipped_octaves: options.first_octave.max(0) as usize,
            searched_octaves: options.octaves.unwrap_or(usize::MAX),
            blurs,
            margins,
            halo,
            min_sample: (0.8 * contrast) as i32,
            min_response: (libm::ceil(contrast) as i32).max(1),
            edge_limit: (ratio / ((ratio + 1.0) * (ratio + 1.0)) * (1u64 << 32) as f64) as u32,
            orientations: if options.upright { 0 } else { options.max_orientations },
            limit: options.max_features.unwrap_or(usize::MAX),
            kind: options.kind,
            sigmas: (0..(layers + 1) * SCALE_STEPS - SCALE_STEPS / 2).map(fixed_sigma).collect(),
            orientation_weights: std::array::from_fn(orientation_weight),
            cell_weights: [1.0, SQRT_2].map(|gain| std::array::from_fn(|cell| cell_weights(cell, gain))),
        }
    }

    pub fn layers(&self) -> usize {
        self.scale.layers
    }

    /// Half the spacing of a point's orientation samples, 5/16 sigma, with 14 fraction bits.
    pub fn orientation_step(&self, point: PackedKeypoint) -> i32 {
        (self.sigmas[point.scale()] as i32 * 5) >> 2
    }

    /// Half a step along a row of a feature's patch, 3/8 sigma long, with 14 fraction bits.
    pub fn patch_step(&self, feature: PackedKeypoint) -> [i32; 2] {
        let length = self.sigmas[feature.scale()] as i32 * 3;
        // Sines have 14 fraction bits, so the product fits 31 bits.
        cosine_and_sine(feature.sift_angle()).map(|part| (length * part + (1 << 14)) >> 15)
    }

    /// The level that a feature's patches are cut from.
    pub fn level(&self, feature: PackedKeypoint) -> usize {
        ((feature.scale() + SCALE_STEPS / 2) / SCALE_STEPS).clamp(1, self.layers())
    }

    /// Response times size, as an 8-bit exponent and a 24-bit mantissa.
    pub fn score(&self, feature: PackedKeypoint) -> u32 {
        let product = feature.response() * self.sigmas[feature.scale()];
        let top = product.checked_ilog2().unwrap_or(SIGMA_BITS);
        (top + feature.octave() as u32) << 24 | (product << (31 - top) >> 7 & 0xff_ffff)
    }

    /// A feature's point, by which features are sorted.
    pub fn rank(&self, feature: PackedKeypoint) -> PackedKeypoint {
        PackedKeypoint { head: !self.score(feature), ..feature }
    }

    /// The pixels of an octave of a `width` x `height` image. Octave 0 is the first one built.
    pub fn octave(&self, width: usize, height: usize, octave: usize) -> Rect {
        let shift = u32::from(self.scale.doubled);
        (0..octave).fold(Rect::whole(width << shift, height << shift), |rect, _| rect.halved())
    }

    /// How many octaves `task` needs.
    pub fn octave_count(&self, width: usize, height: usize, task: Task) -> usize {
        if let Task::Describe(features) = task {
            return features.iter().map(|feature| feature.octave() + 1).max().unwrap_or(0);
        }
        let large_enough = |&octave: &usize| {
            let rect = self.octave(width, height, octave);
            rect.width().min(rect.height()) >= MIN_OCTAVE_SIDE
        };
        let count =
            (0..self.skipped_octaves.saturating_add(self.searched_octaves)).take_while(large_enough).count();
        if count > self.skipped_octaves { count } else { 0 }
    }
}

/// A Gaussian of 1.5 sigma, which is 2.4 samples.
fn orientation_weight(index: usize) -> u32 {
    let offset = (index as f64 - 7.0) / 2.4;
    if index + 1 == ORIENTATION_SIDE {
        0
    } else {
        libm::round(64.0 * libm::exp(-offset * offset / 2.0)) as u32
    }
}

/// Linear interpolation between cells, times a Gaussian of two cells around the patch's centre.
fn cell_weights(cell: usize, gain: f64) -> [u32; 8] {
    std::array::from_fn(|index| {
        let from_cell = (index as f64 - 3.5) / 4.0;
        let from_centre = from_cell + cell as f64 - 1.5;
        libm::round(72.0 * gain * (1.0 - from_cell.abs()) * libm::exp(-from_centre * from_centre / 8.0))
            as u32
    })
}
