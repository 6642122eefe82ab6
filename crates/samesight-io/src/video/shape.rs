//! From a frame as it is stored to what a player shows: square pixels, and the right way up.

use rayon::prelude::*;
use samesight_vision::image::Image;

/// Of the weight between two pixels.
const WEIGHT_BITS: u32 = 8;
/// Rows of a turned picture that are filled together, so that each stored row is fetched once for all of them.
const BAND: usize = 32;
/// Scaling leaves pixels this far from square, which is not worth the blur of stretching.
const SQUARE_TOLERANCE: f64 = 0.01;

/// One of the eight ways to turn and mirror a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Orientation {
    swaps_axes: bool,
    /// The shown x and y, after that.
    reverses: [bool; 2],
}

impl Orientation {
    /// The nearest to a matrix that takes stored directions to shown ones.
    pub fn from_matrix([[xx, xy], [yx, yy]]: [[i64; 2]; 2]) -> Self {
        let swaps_axes = yx.unsigned_abs() > xx.unsigned_abs();
        let steps = if swaps_axes { [xy, yx] } else { [xx, yy] };
        Self { swaps_axes, reverses: steps.map(|step| step < 0) }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    stored: [usize; 2],
    /// With square pixels. One side is stretched, so that no detail is lost.
    square: [usize; 2],
    orientation: Orientation,
}

impl Shape {
    /// `pixel_aspect` is a pixel's width over its height.
    pub fn new(stored: [usize; 2], pixel_aspect: f64, orientation: Orientation) -> Self {
        let pixel_aspect = if (pixel_aspect - 1.0).abs() <= SQUARE_TOLERANCE { 1.0 } else { pixel_aspect };
        let width = stored[0] as f64 * pixel_aspect.max(1.0);
        let height = stored[1] as f64 / pixel_aspect.min(1.0);
        Self { stored, square: [width, height].map(|side| side.round() as usize), orientation }
    }

    pub fn shown_size(self) -> [usize; 2] {
        let [width, height] = self.square;
        if self.orientation.swaps_axes { [height, width] } else { [width, height] }
    }

    /// `pixels` are those of a stored frame, in row order.
    pub fn show<P: bytemuck::Pod + Send + Sync>(self, mut pixels: Vec<P>) -> Image<P> {
        if self.square != self.stored {
            pixels = self.stretched(&pixels);
        }
        if self.orientation != Orientation::default() {
            pixels = self.turned(&pixels);
        }
        let [width, height] = self.shown_size();
        Image::new(width, height, pixels).expect("a stream's frames have one size")
    }

    /// Interpolates linearly. Every byte of a pixel is a channel.
    fn stretched<P: bytemuck::Pod + Send + Sync>(self, pixels: &[P]) -> Vec<P> {
        let [columns, rows] = [0, 1].map(|axis| taps(self.stored[axis], self.square[axis]));
        let mut stretched = bytemuck::zeroed_vec(columns.len() * rows.len());
        stretched.par_chunks_mut(columns.len()).zip(rows).for_each(|(target, row)| {
            let [upper, lower] = row.sources.map(|y| &pixels[y * self.stored[0]..][..self.stored[0]]);
            for (pixel, column) in target.iter_mut().zip(&columns) {
                // Only one axis is stretched, so the other has the same source twice and no weight.
                let [left, right] = column.sources;
                *pixel = blend(upper[left], lower[right], row.weight + column.weight);
            }
        });
        stretched
    }

    fn turned<P: bytemuck::Pod + Send + Sync>(self, pixels: &[P]) -> Vec<P> {
        let Orientation { swaps_axes, reverses } = self.orientation;
        let size = self.shown_size();
        let strides = if swaps_axes { [self.square[0], 1] } else { [1, self.square[0]] };
        let [columns, rows] = [0, 1].map(|axis| {
            let offset = |shown| strides[axis] * if reverses[axis] { size[axis] - 1 - shown } else { shown };
            Vec::from_iter((0..size[axis]).map(offset))
        });
        let mut turned = bytemuck::zeroed_vec(pixels.len());
        turned.par_chunks_mut(BAND * size[0]).zip(rows.par_chunks(BAND)).for_each(|(band, rows)| {
            for (tile, columns) in columns.chunks(BAND).enumerate() {
                for (target, row) in band.chunks_mut(size[0]).zip(rows) {
                    for (pixel, column) in target[tile * BAND..].iter_mut().zip(columns) {
                        *pixel = pixels[row + column];
                    }
                }
            }
        });
        turned
    }
}

/// The two stored pixels around a shown one, along one axis.
#[derive(Clone, Copy)]
struct Tap {
    sources: [usize; 2],
    /// Of the second.
    weight: u32,
}

/// The outer edges of both rows of pixels coincide.
fn taps(stored: usize, shown: usize) -> Vec<Tap> {
    let tap = |index: usize| {
        let position = (((2 * index + 1) * stored).saturating_sub(shown) << WEIGHT_BITS) / (2 * shown);
        let first = position >> WEIGHT_BITS;
        let weight = (position % (1 << WEIGHT_BITS)) as u32;
        Tap { sources: [first, (first + usize::from(weight > 0)).min(stored - 1)], weight }
    };
    (0..shown).map(tap).collect()
}

fn blend<P: bytemuck::Pod>(mut first: P, second: P, weight: u32) -> P {
    let whole = 1 << WEIGHT_BITS;
    for (own, &other) in bytemuck::bytes_of_mut(&mut first).iter_mut().zip(bytemuck::bytes_of(&second)) {
        *own = ((u32::from(*own) * (whole - weight) + u32::from(other) * weight + whole / 2) >> WEIGHT_BITS)
            as u8;
    }
    first
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_turn_and_mirror_follows_its_matrix() {
        let stored = Image::from_fn(67, 35, |x, y| [x as u8, y as u8]);
        for [x_sign, y_sign] in [[1, 1], [1, -1], [-1, 1], [-1, -1]] {
            for matrix in [[[x_sign, 0], [0, y_sign]], [[0, x_sign], [y_sign, 0]]] {
                let shape = Shape::new([67, 35], 1.0, Orientation::from_matrix(matrix));
                let shown = shape.show(stored.pixels().to_vec());
                let middle = shape.shown_size().map(|side| side as i64 / 2);
                for &pixel in stored.pixels() {
                    let offset = [i64::from(pixel[0]) - 33, i64::from(pixel[1]) - 17];
                    let [x, y] = [0, 1]
                        .map(|axis| middle[axis] + matrix[axis][0] * offset[0] + matrix[axis][1] * offset[1]);
                    assert_eq!(shown.view().row(y as usize)[x as usize], pixel, "{matrix:?}");
                }
            }
        }
    }

    #[test]
    fn stretching_keeps_the_middle_in_place() {
        let wide = Shape::new([3, 1], 2.0, Orientation::default()).show(vec![0u8, 100, 200]);
        let tall = Shape::new([1, 3], 0.5, Orientation::default()).show(vec![0u8, 100, 200]);
        assert_eq!([wide.width(), tall.height()], [6, 6]);
        assert_eq!([wide.pixels(), tall.pixels()], [[0, 25, 75, 125, 175, 200]; 2]);
        assert_eq!(Shape::new([854, 480], 0.995, Orientation::default()).shown_size(), [854, 480]);
    }
}
