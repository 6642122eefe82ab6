//! From planes to 8-bit grey or RGB, in integers.

use std::fmt;

use rayon::prelude::*;

use super::planes::{Channels, Layout, Planes};

/// Between the matrix and the tone curve, a channel runs from 0 to this. It is 16 steps for each of an 8-bit level.
const WHITE: i32 = 255 * 16;
/// Of the matrix's weights. A channel stays within 2.3 times `WHITE` before it is clamped, so sums are below 2^30.
const MATRIX_BITS: u32 = 16;
/// From the primaries of BT.2020 to those of BT.709 (ITU-R BT.2407), on 16-bit light. Each row adds up to one, so grey
/// stays grey, and its positive weights to less than 2, so sums are below 2^29.
const GAMUT: Mixing = Mixing {
    weights: [[6801, -2407, -298], [-510, 4640, -34], [-74, -412, 4582]],
    zeros: [0; 3],
    bits: 12,
    largest: u16::MAX as i32,
};
const DISPLAY_GAMMA: f64 = 2.2;
/// The brightness of white paper in HDR video, in cd/m² (ITU-R BT.2408).
const REFERENCE_WHITE: f64 = 203.0;

#[derive(Clone, Copy, Debug)]
pub(super) enum Matrix {
    Bt601,
    Bt709,
    Bt2020,
}

impl Matrix {
    /// What Cb and Cr add to red, to green and to blue.
    fn chroma_weights(self) -> [[f64; 2]; 3] {
        // Their parts in luma.
        let [red, blue] = match self {
            Self::Bt601 => [0.299, 0.114],
            Self::Bt709 => [0.2126, 0.0722],
            Self::Bt2020 => [0.2627, 0.0593],
        };
        let green = 1.0 - red - blue;
        let cr_to_red = 2.0 * (1.0 - red);
        let cb_to_blue = 2.0 * (1.0 - blue);
        [[0.0, cr_to_red], [-cb_to_blue * blue / green, -cr_to_red * red / green], [cb_to_blue, 0.0]]
    }
}

/// A 3x3 matrix in fixed point.
struct Mixing {
    weights: [[i32; 3]; 3],
    /// What is taken from the inputs first.
    zeros: [i32; 3],
    /// Of the weights' fractions.
    bits: u32,
    /// Outputs are clamped to it.
    largest: i32,
}

impl Mixing {
    /// No sum overflows. The operations wrap only because checks would keep the loop from being vectorised.
    fn apply(&self, [first, second, third]: &mut [Vec<u16>; 3]) {
        for ((first, second), third) in first.iter_mut().zip(second).zip(third) {
            let inputs = [*first, *second, *third];
            let term = |output: usize, input: usize| {
                i32::from(inputs[input])
                    .wrapping_sub(self.zeros[input])
                    .wrapping_mul(self.weights[output][input])
            };
            let mixed = |output| {
                self.rounded(term(output, 0).wrapping_add(term(output, 1)).wrapping_add(term(output, 2)))
            };
            *first = mixed(0);
            *second = mixed(1);
            *third = mixed(2);
        }
    }

    fn rounded(&self, sum: i32) -> u16 {
        let half = 1i32.wrapping_shl(self.bits) / 2;
        sum.wrapping_add(half).wrapping_shr(self.bits).max(0).min(self.largest) as u16
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Transfer {
    /// HLG too, which is made to look right on an ordinary screen.
    Gamma,
    Pq,
}

impl Transfer {
    /// The value for an ordinary screen. Both are from 0 to 1.
    fn shown(self, signal: f64) -> f64 {
        match self {
            Self::Gamma => signal,
            Self::Pq => {
                // Reinhard's curve clips no highlight, and puts white paper about where HLG has it.
                let light = pq_luminance(signal) / REFERENCE_WHITE;
                libm::pow(light / (1.0 + light), 1.0 / DISPLAY_GAMMA)
            }
        }
    }
}

/// In cd/m², by SMPTE ST 2084.
fn pq_luminance(signal: f64) -> f64 {
    let power = libm::pow(signal, 1.0 / 78.84375);
    let ratio = (power - 0.8359375).max(0.0) / (18.8515625 - 18.6875 * power);
    10_000.0 * libm::pow(ratio, 1.0 / 0.1593017578125)
}

/// What samples mean.
#[derive(Clone, Copy, Debug)]
pub(super) struct Signal {
    pub matrix: Matrix,
    pub transfer: Transfer,
    pub is_full_range: bool,
    /// Whether its primaries are those of BT.2020.
    pub has_wide_gamut: bool,
}

/// The tables that convert one stream.
pub(super) struct Colours {
    grey_of_luma: Vec<u8>,
    /// From the planes to red, green and blue.
    matrix: Mixing,
    level_of_channel: Vec<u8>,
    gamut: Option<Gamut>,
}

/// Primaries are mixed in linear light.
struct Gamut {
    light_of_channel: Vec<u16>,
    level_of_light: Vec<u8>,
}

impl fmt::Debug for Colours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Colours").finish_non_exhaustive()
    }
}

fn level(value: f64) -> u8 {
    (255.0 * value).round() as u8
}

impl Colours {
    pub fn new(signal: Signal, layout: Layout) -> Self {
        let largest = (1 << layout.bits) - 1;
        let step = 1 << (layout.bits - 8);
        let [black, luma_span, chroma_span] =
            if signal.is_full_range { [0, largest, largest] } else { [16 * step, 219 * step, 224 * step] };
        let per_step = |weight: f64, span: i32| {
            (weight * f64::from(WHITE << MATRIX_BITS) / f64::from(span)).round() as i32
        };
        let luma = per_step(1.0, luma_span);
        let (weights, zeros) = match layout.channels {
            Channels::Gbr => ([[0, 0, luma], [luma, 0, 0], [0, luma, 0]], [black; 3]),
            _ => {
                let row = |[cb, cr]: [f64; 2]| [luma, per_step(cb, chroma_span), per_step(cr, chroma_span)];
                (signal.matrix.chroma_weights().map(row), [black, 128 * step, 128 * step])
            }
        };
        let matrix = Mixing { weights, zeros, bits: MATRIX_BITS, largest: WHITE };

        let shown: Vec<_> =
            (0..=WHITE).map(|channel| signal.transfer.shown(f64::from(channel) / f64::from(WHITE))).collect();
        let level_of_channel: Vec<_> = shown.iter().copied().map(level).collect();
        let grey = |sample: i32| level_of_channel[usize::from(matrix.rounded(luma * (sample - black)))];
        Self {
            grey_of_luma: (0..=largest).map(grey).collect(),
            matrix,
            level_of_channel,
            gamut: signal.has_wide_gamut.then(|| Gamut::new(&shown)),
        }
    }

    /// The luma of each pixel, in row order.
    pub fn grey(&self, planes: &Planes) -> Vec<u8> {
        if planes.layout.channels == Channels::Gbr {
            // As for a photo.
            let luma = |[red, green, blue]: [u32; 3]| (299 * red + 587 * green + 114 * blue + 500) / 1000;
            return self.rgb(planes).into_iter().map(|pixel| luma(pixel.map(u32::from)) as u8).collect();
        }
        convert(planes, |pixels, [luma]| {
            for (pixel, &luma) in pixels.iter_mut().zip(luma.iter()) {
                *pixel = self.grey_of_luma[usize::from(luma)];
            }
        })
    }

    /// The colour of each pixel, in row order.
    pub fn rgb(&self, planes: &Planes) -> Vec<[u8; 3]> {
        if planes.layout.channels == Channels::Grey {
            return self.grey(planes).into_iter().map(|grey| [grey; 3]).collect();
        }
        convert(planes, |pixels, rows| {
            self.matrix.apply(rows);
            let levels = match &self.gamut {
                Some(gamut) => gamut.apply(rows),
                None => &self.level_of_channel,
            };
            let [red, green, blue] = &*rows;
            let level = |&value: &u16| levels[usize::from(value)];
            for (pixel, ((red, green), blue)) in pixels.iter_mut().zip(red.iter().zip(green).zip(blue)) {
                *pixel = [level(red), level(green), level(blue)];
            }
        })
    }
}

impl Gamut {
    fn new(shown: &[f64]) -> Self {
        let brightest = f64::from(u16::MAX);
        let light = |&value: &f64| (brightest * libm::pow(value, DISPLAY_GAMMA)).round() as u16;
        let level_of_light = |light: u16| level(libm::pow(f64::from(light) / brightest, 1.0 / DISPLAY_GAMMA));
        Self {
            light_of_channel: shown.iter().map(light).collect(),
            level_of_light: (0..=u16::MAX).map(level_of_light).collect(),
        }
    }

    /// Turns rows of channels into rows of light, and gives the level of each light.
    fn apply(&self, rows: &mut [Vec<u16>; 3]) -> &[u8] {
        for value in rows.iter_mut().flatten() {
            *value = self.light_of_channel[usize::from(*value)];
        }
        GAMUT.apply(rows);
        &self.level_of_light
    }
}

/// Lets `fill` make each row of pixels from its samples in the first `N` planes.
fn convert<P: bytemuck::Pod + Send, const N: usize>(
    planes: &Planes,
    fill: impl Fn(&mut [P], &mut [Vec<u16>; N]) + Sync,
) -> Vec<P> {
    let [width, height] = planes.layout.size;
    let mut pixels = bytemuck::zeroed_vec(width * height);
    let new_rows = || std::array::from_fn(|_| vec![0; width]);
    pixels.par_chunks_mut(width).enumerate().for_each_init(
        new_rows,
        |rows: &mut [Vec<u16>; N], (y, pixels)| {
            for (plane, samples) in rows.iter_mut().enumerate() {
                planes.read_row(plane, y, samples);
            }
            fill(pixels, rows);
        },
    );
    pixels
}

#[cfg(test)]
mod tests {
    use super::*;

    const VIDEO: Signal = Signal {
        matrix: Matrix::Bt709,
        transfer: Transfer::Gamma,
        is_full_range: false,
        has_wide_gamut: false,
    };

    fn converted(signal: Signal, bits: u32, samples: [u16; 3]) -> ([u8; 3], u8) {
        let layout = Layout { size: [1, 1], channels: Channels::Yuv { shifts: [1, 1] }, bits };
        let bytes = if bits == 8 {
            samples.map(|sample| sample as u8).into()
        } else {
            samples.map(u16::to_le_bytes).concat()
        };
        let planes = Planes { layout, bytes, field: None };
        let colours = Colours::new(signal, layout);
        (colours.rgb(&planes)[0], colours.grey(&planes)[0])
    }

    #[test]
    fn the_colour_bars_of_each_standard_come_back() {
        for (matrix, is_full_range, bits, samples, expected) in [
            (Matrix::Bt709, false, 8, [16, 128, 128], [0, 0, 0]),
            (Matrix::Bt709, false, 8, [235, 128, 128], [255, 255, 255]),
            (Matrix::Bt709, false, 10, [250, 409, 960], [255, 0, 0]),
            (Matrix::Bt709, false, 12, [2764, 668, 420], [0, 255, 0]),
            (Matrix::Bt601, false, 10, [164, 960, 439], [0, 0, 255]),
            (Matrix::Bt601, true, 8, [226, 0, 149], [255, 255, 0]),
            (Matrix::Bt2020, false, 10, [294, 387, 960], [255, 0, 0]),
        ] {
            let (rgb, _) = converted(Signal { matrix, is_full_range, ..VIDEO }, bits, samples);
            assert_eq!(rgb, expected, "{matrix:?}, {samples:?}");
        }
    }

    #[test]
    fn no_sample_overflows() {
        let hdr = Signal { matrix: Matrix::Bt2020, has_wide_gamut: true, ..VIDEO };
        for bits in [8, 10, 16] {
            assert_eq!(converted(hdr, bits, [u16::MAX; 3]).1, 255);
            assert_eq!(converted(hdr, bits, [0; 3]).1, 0);
        }
    }

    #[test]
    fn white_paper_is_alike_in_pq_and_hlg_and_stays_grey() {
        let hlg = Signal { matrix: Matrix::Bt2020, has_wide_gamut: true, ..VIDEO };
        let pq = Signal { transfer: Transfer::Pq, ..hlg };
        // 75% and 58% of the range, by BT.2408.
        assert_eq!(converted(hlg, 10, [721, 512, 512]), ([191; 3], 191));
        assert_eq!(converted(pq, 10, [573, 512, 512]), ([186; 3], 186));
    }
}
