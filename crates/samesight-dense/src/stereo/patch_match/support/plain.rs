//! Which pixels have no texture to match.
//!
//! A ramp of brightness, as on the sky or a wall, matches at any depth. So texture is what a pixel's grey differs by from the
//! mean around it.

use rayon::prelude::*;

use super::super::rating::Rating;
use super::Rated;

/// That mean is of 5x5 pixels, and the differences are averaged over as many.
const RADIUS: usize = 2;
const AREA: u16 = 25;
/// A mean difference below 0.1 levels is blank, and below 0.6 plain. Below 2, it is noise unless the sources match it at this cost.
const BLANK: u16 = AREA * AREA / 10;
const FAINT: u16 = AREA * AREA * 3 / 5;
const NOISY: u16 = AREA * AREA * 2;
const GOOD_COST: i32 = 200;

/// What a pixel's surroundings offer to match.
#[derive(Clone, Copy, PartialEq)]
pub enum Texture {
    /// One flat colour, which looks the same at every depth.
    Blank,
    /// Shading or noise. Coarser levels may have found the depth.
    Plain,
    Textured,
}

pub fn textures(rated: &Rated) -> Vec<Texture> {
    let size = rated.planes.size;
    let greys: Vec<u16> = rated.grey.pixels().iter().map(|&grey| grey.into()).collect();
    let mut differences = box_sums(&greys, size);
    for (sum, &grey) in differences.iter_mut().zip(&greys) {
        // Cut off, so that the sums fit.
        *sum = sum.abs_diff(grey.wrapping_mul(AREA)).min(2000);
    }
    let differences = box_sums(&differences, size).into_iter().zip(rated.ratings);
    let is_unmatched =
        |rating: &Rating| rating.supporters() < rated.needed || rating.least_cost() > GOOD_COST;
    let texture = |(difference, rating)| match difference {
        ..BLANK => Texture::Blank,
        BLANK..FAINT => Texture::Plain,
        FAINT..NOISY if is_unmatched(rating) => Texture::Plain,
        _ => Texture::Textured,
    };
    differences.map(texture).collect()
}

/// The sum around each pixel. The image goes on with its edge.
fn box_sums(values: &[u16], [width, height]: [usize; 2]) -> Vec<u16> {
    let mut sums = vec![0; values.len()];
    // A check for overflow would keep the loops from using vectors.
    let add = |sums: &mut [u16], values: &[u16]| {
        sums.iter_mut().zip(values).for_each(|(sum, value)| *sum = sum.wrapping_add(*value));
    };
    sums.par_chunks_mut(width).enumerate().with_min_len(32).for_each(|(y, sums)| {
        let mut columns = vec![0; width + 2 * RADIUS];
        for row in y..=y + 2 * RADIUS {
            add(
                &mut columns[RADIUS..],
                &values[row.saturating_sub(RADIUS).min(height - 1) * width..][..width],
            );
        }
        let first = columns[RADIUS];
        let last = columns[RADIUS + width - 1];
        columns[..RADIUS].fill(first);
        columns[RADIUS + width..].fill(last);
        (0..=2 * RADIUS).for_each(|shift| add(sums, &columns[shift..]));
    });
    sums
}
