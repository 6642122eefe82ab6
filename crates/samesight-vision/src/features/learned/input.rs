//! From a patch's samples, which have 6 fraction bits, to a network's input. `gpu/input_output.slang` is the twin.

use samesight_base::Random;
use samesight_nn::{INPUT_ZERO, InputLayout};

use super::architecture::Architecture;

/// The generated patches on which a network is calibrated.
const CALIBRATION_PATCHES: usize = 32;
const WHITE: f64 = 255.0 * 64.0;

/// What is done to a patch's pixels, which run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Normalisation {
    /// Their mean is subtracted.
    Centred,
    /// They are also divided by the root of their variance plus this.
    Standardised(f64),
    Fixed {
        mean: f64,
        deviation: f64,
    },
}

/// A network's patches, and their normalisation in integers.
#[derive(Clone, Copy)]
pub(super) struct Input {
    /// The samples along a patch.
    pub patch_side: usize,
    /// Each branch's.
    pub layout: InputLayout,
    pub branches: usize,
    /// If there is none, the patch's own is taken.
    pub mean: Option<u32>,
    /// With 16 fraction bits. If it is zero, a deviation is made 32 steps, after adding `epsilon` to its square.
    pub gain: u32,
    pub epsilon: u32,
    /// The value of one step of the input's bytes.
    pub step: f64,
}

/// What turns one patch's samples into bytes.
#[derive(Clone, Copy)]
pub(super) struct Contrast {
    mean: i32,
    gain: i32,
}

impl Input {
    pub fn new(architecture: Architecture, normalisation: Normalisation) -> Self {
        let patch_side = architecture.patch_side();
        let branches = architecture.branches();
        let layout = InputLayout::new(&architecture.layers()[0], patch_side / branches);
        let plain = Self { patch_side, layout, branches, mean: None, gain: 0, epsilon: 0, step: 1.0 / 32.0 };
        let step = |gain: u32| 65_536.0 / f64::from(gain) / WHITE;
        match normalisation {
            // Three quarters of a step for a grey level leave room for a bright spot on a dark patch.
            Normalisation::Centred => Self { gain: 768, step: step(768), ..plain },
            Normalisation::Standardised(epsilon) => {
                Self { epsilon: (epsilon * WHITE * WHITE) as u32 + 1, ..plain }
            }
            Normalisation::Fixed { mean, deviation } => {
                let gain = (127.0 * 65_536.0 / (mean.max(1.0 - mean) * WHITE)) as u32;
                Self { mean: Some((mean * WHITE + 0.5) as u32), gain, step: step(gain) / deviation, ..plain }
            }
        }
    }

    /// A patch that is standardised has 1,024 samples.
    #[inline(always)]
    pub fn contrast(&self, samples: &[i32]) -> Contrast {
        let count = samples.len() as i32;
        let mean =
            self.mean.map_or_else(|| (samples.iter().sum::<i32>() + count / 2) / count, |mean| mean as i32);
        let mut gain = self.gain;
        if gain == 0 {
            let squares: u32 = samples.iter().map(|sample| sample.abs_diff(mean).pow(2) >> 4).sum();
            gain = (32 << 16) / ((squares >> 6) + self.epsilon).isqrt();
        }
        Contrast { mean, gain: gain as i32 }
    }

    /// Fills a branch's input. The first sees the patch's middle, and the second the means of 2 x 2 samples.
    #[inline(always)]
    pub fn write(
        &self,
        branch: usize,
        samples: &[i32],
        Contrast { mean, gain }: Contrast,
        target: &mut [i16],
    ) {
        let step = branch + 1;
        let margin = (self.patch_side - step * self.layout.side) / 2;
        self.layout.write(
            target,
            #[inline(always)]
            |y, row| {
                let upper = &samples[(margin + step * y) * self.patch_side + margin..];
                let lower = &upper[(step - 1) * self.patch_side..];
                for (x, byte) in row.iter_mut().enumerate() {
                    let left = step * x;
                    let right = left + step - 1;
                    let sample = (upper[left] + upper[right] + lower[left] + lower[right] + 2) >> 2;
                    *byte = (INPUT_ZERO + (((sample - mean) * gain + (1 << 15)) >> 16)).clamp(0, 255) as i16;
                }
            },
        );
    }

    /// A branch's inputs for the generated patches.
    pub fn calibration_samples(&self, branch: usize) -> Vec<i16> {
        let mut inputs = vec![0; CALIBRATION_PATCHES * self.layout.size()];
        for (number, target) in inputs.chunks_mut(self.layout.size()).enumerate() {
            let samples = generated_patch(self.patch_side, number);
            self.write(branch, &samples, self.contrast(&samples), target);
        }
        inputs
    }
}

/// Blobs and edges of all sizes, scaled to contrasts up to the greatest.
fn generated_patch(side: usize, number: usize) -> Vec<i32> {
    let mut random = Random::new(number as u64);
    let mut pixels = vec![0; side * side];
    for _ in 0..4 << (number % 4) {
        let [x, y, radius, grey] = [side, side, side, 256].map(|bound| random.below(bound) as i32);
        let squared = 4 + radius.pow(4) / (side * side) as i32;
        for (index, pixel) in (0..).zip(&mut pixels) {
            let inside = squared - (index % side as i32 - x).pow(2) - (index / side as i32 - y).pow(2);
            *pixel += (grey - 128) * (8 * inside / (radius + 2)).clamp(0, 32);
        }
    }
    let min = pixels.iter().copied().fold(0, i32::min);
    let max = pixels.iter().copied().fold(1, i32::max);
    let contrast = 4080 * (1 + number as i64 / 4 % 4);
    let scaled =
        |&pixel: &i32| 8160 - contrast / 2 + i64::from(pixel - min) * contrast / i64::from(max - min);
    pixels.iter().map(|pixel| scaled(pixel) as i32).collect()
}
