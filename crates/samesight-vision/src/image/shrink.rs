//! Reduction by area averaging, in integers.

use rayon::prelude::*;

use super::{Image, ImageView};

/// Weights have 15 bits, so a sum of 8.8 pixels stays below 2^31.
const WEIGHT_BITS: u32 = 15;

/// The source pixels under one output pixel.
struct Footprint {
    first: usize,
    weights: Vec<u32>,
}

fn footprints(source: usize, target: usize) -> Vec<Footprint> {
    // Positions count in 1/target of a source pixel, so every edge is an integer.
    let source = source as u64;
    let target = target as u64;
    let footprint = |index: u64| {
        let start = index * source;
        let end = (index + 1) * source;
        let covered = |pixel: u64| {
            ((((pixel * target).clamp(start, end) - start) << WEIGHT_BITS) + source / 2) / source
        };
        let pixels = start / target..end.div_ceil(target);
        let weights = pixels.clone().map(|pixel| (covered(pixel + 1) - covered(pixel)) as u32).collect();
        Footprint { first: pixels.start as usize, weights }
    };
    (0..target).map(footprint).collect()
}

/// Builds each output row from a summary of the columns under it.
fn reduce(
    image: ImageView,
    width: usize,
    height: usize,
    add_row: impl Fn(&mut [u32], &[u8], u32) + Sync,
    finish: impl Fn(&[u32], &[u32]) -> u8 + Sync,
) -> Image {
    let x_footprints = footprints(image.width(), width);
    let y_footprints = footprints(image.height(), height);
    let mut pixels = vec![0; width * height];
    let scratch = || vec![0; image.width()];
    pixels.par_chunks_mut(width).zip(&y_footprints).for_each_init(scratch, |columns, (row, y_footprint)| {
        columns.fill(0);
        for (y, &weight) in (y_footprint.first..).zip(&y_footprint.weights) {
            add_row(columns, image.row(y), weight);
        }
        for (pixel, x_footprint) in row.iter_mut().zip(&x_footprints) {
            *pixel = finish(&columns[x_footprint.first..][..x_footprint.weights.len()], &x_footprint.weights);
        }
    });
    Image { pixels, width, height }
}

/// The mean of `image` over each pixel of a grid that is no larger, and not empty.
pub(crate) fn shrink(image: ImageView, width: usize, height: usize) -> Image {
    let add_row = |sums: &mut [u32], row: &[u8], weight: u32| {
        for (sum, &pixel) in sums.iter_mut().zip(row) {
            *sum = sum.wrapping_add(u32::from(pixel) * u32::from(weight as u16));
        }
    };
    let finish = |sums: &[u32], weights: &[u32]| {
        let terms =
            sums.iter().zip(weights).map(|(sum, &weight)| (sum >> (WEIGHT_BITS - 8)).wrapping_mul(weight));
        (terms.fold(1 << (WEIGHT_BITS + 7), u32::wrapping_add) >> (WEIGHT_BITS + 8)) as u8
    };
    reduce(image, width, height, add_row, finish)
}

/// A smaller mask that is set only where all of `mask` under it is.
pub(crate) fn shrink_mask(mask: ImageView, width: usize, height: usize) -> Image {
    let add_row = |hidden: &mut [u32], row: &[u8], _| {
        hidden.iter_mut().zip(row).for_each(|(hidden, &pixel)| *hidden |= u32::from(pixel == 0));
    };
    reduce(mask, width, height, add_row, |hidden, _| u8::from(!hidden.contains(&1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shrinking_is_the_area_mean() {
        let image = Image::from_fn(37, 23, |x, y| ((x * 97 + y * y * 31) % 256) as u8);
        for (width, height) in [(37, 23), (36, 22), (20, 9), (1, 1)] {
            // Repeating each pixel width x height times makes every footprint whole.
            let mean = |x: usize, y: usize| {
                let fine =
                    (0..23).flat_map(|j| (0..37).map(move |i| ((x * 37 + i) / width, (y * 23 + j) / height)));
                fine.map(|(i, j)| f64::from(image.view().row(j)[i])).sum::<f64>() / (37.0 * 23.0)
            };
            let exact = Image::from_fn(width, height, mean);
            let small = shrink(image.view(), width, height);
            for (&exact, &found) in exact.pixels().iter().zip(small.pixels()) {
                assert!((exact - f64::from(found)).abs() < 0.55, "{found} for {exact}");
            }
        }
    }

    #[test]
    fn white_stays_white() {
        assert_eq!(shrink(Image::from_fn(70_001, 3, |_, _| 255).view(), 2, 1).pixels(), [255, 255]);
    }

    #[test]
    fn one_hidden_pixel_hides_all_that_cover_it() {
        let mask = Image::from_fn(5, 2, |x, y| if (x, y) == (1, 1) { 0 } else { 7 });
        assert_eq!(shrink_mask(mask.view(), 3, 1).pixels(), [0, 0, 1]);
    }
}
