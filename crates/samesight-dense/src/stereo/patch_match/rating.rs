//! What the sources say of a pixel's plane, in one word.

use bytemuck::{Pod, Zeroable};
use rayon::prelude::*;

/// From its lowest bit: 16 for the sources that the pixel has chosen, 3 for the number that confirm its plane, and 11 for the
/// least cost among those.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Rating(pub i32);

impl Rating {
    /// It stops at 7.
    pub fn supporters(self) -> i32 {
        self.0 >> 16 & 7
    }

    pub fn least_cost(self) -> i32 {
        self.0 >> 19
    }
}

/// Gives each pixel of the next finer level the rating of the pixel that it lies in.
pub fn doubled(ratings: &[Rating], [width, height]: [usize; 2], size: [usize; 2]) -> Vec<Rating> {
    let mut finer = vec![Rating::default(); size[0] * size[1]];
    finer.par_chunks_mut(size[0]).enumerate().with_min_len(32).for_each(|(y, row)| {
        let coarse = &ratings[(y / 2).min(height - 1) * width..][..width];
        row.iter_mut().enumerate().for_each(|(x, rating)| *rating = coarse[(x / 2).min(width - 1)]);
    });
    finer
}
