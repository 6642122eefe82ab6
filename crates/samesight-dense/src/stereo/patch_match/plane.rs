//! Planes in integers, one for each pixel.
//!
//! A plane's inverse depth is linear in the pixel, so a plane is its inverse depth at its own pixel and two slopes.

use bytemuck::{Pod, Zeroable};
use rayon::prelude::*;

use crate::generated::patch_match::TOP;

/// A slope is the change of inverse depth over this fraction of the focal length, so it is the same on every level.
const SLOPE_RUN: f64 = 1.0 / 256.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Plane {
    /// From 0 at infinity to `TOP`. In a finished map it is negative where there is no plane.
    pub inverse_depth: i32,
    pub slopes: [i16; 2],
}

impl Plane {
    pub const NONE: Self = Self { inverse_depth: -1, slopes: [0; 2] };
    /// No plane is this steep.
    pub const UNKNOWN_SLOPES: [i16; 2] = [i16::MIN; 2];

    /// Slopes that are too steep are cut off.
    pub fn new(inverse_depth: i32, slopes: [i32; 2]) -> Self {
        Self { inverse_depth, slopes: slopes.map(|slope| slope.clamp(-32767, 32767) as i16) }
    }

    /// Its inverse depth `dx` and `dy` pixels away.
    #[inline]
    pub fn at(self, [dx, dy]: [i32; 2], slope_gain: i32) -> i32 {
        let [across, down] = self.slopes.map(i32::from);
        self.inverse_depth + ((across * dx + down * dy).wrapping_mul(slope_gain) >> 10)
    }
}

/// In 2^-10: what turns a slope into a change for each pixel. No product overflows within 8 steps across
/// and down together. Beyond them one may wrap, which only makes a poor candidate.
pub fn slope_gain(focal: f64) -> i32 {
    (libm::round(1024.0 / (SLOPE_RUN * focal)) as i32).clamp(1, 8191)
}

/// The planes of one level, row by row.
#[derive(Clone, Debug, PartialEq)]
pub struct Planes {
    pub size: [usize; 2],
    pub slope_gain: i32,
    pub pixels: Vec<Plane>,
}

impl Planes {
    pub fn from_fn(size: [usize; 2], slope_gain: i32, plane: impl Fn([usize; 2]) -> Plane + Sync) -> Self {
        let mut pixels = vec![Plane::default(); size[0] * size[1]];
        pixels.par_chunks_mut(size[0]).enumerate().with_min_len(32).for_each(|(y, row)| {
            row.iter_mut().enumerate().for_each(|(x, pixel)| *pixel = plane([x, y]));
        });
        Self { size, slope_gain, pixels }
    }

    /// The nearest plane to a pixel that may lie beyond the last row or column.
    #[inline]
    pub fn get(&self, [x, y]: [usize; 2]) -> Plane {
        self.pixels[y.min(self.size[1] - 1) * self.size[0] + x.min(self.size[0] - 1)]
    }

    /// Gives each pixel of the next finer level the plane of the pixel that it lies in.
    pub fn doubled(&self, size: [usize; 2], slope_gain: i32) -> Self {
        Self::from_fn(size, slope_gain, |[x, y]| {
            let plane = self.get([x / 2, y / 2]);
            let sides = [x, y].map(|at| 2 * (at % 2) as i32 - 1);
            // A finer pixel lies a quarter of a pixel from the middle.
            let change = (plane.at(sides, self.slope_gain) - plane.inverse_depth) >> 2;
            Plane { inverse_depth: (plane.inverse_depth + change).clamp(0, TOP), ..plane }
        })
    }
}
