//! How far the picture has moved between two frames, which decides when to keep another.

use samesight_geometry::linear::{Vector3, aligning_rotation, apply, distance, median, quantile};
use samesight_geometry::{Camera, Correspondence, Matrix3};

/// Fewer matches tell nothing.
const MIN_MATCHES: usize = 12;
/// The rotation is fitted again so often, to the matches that the last one fits best.
const REFITS: usize = 3;
const REFITTED_FRACTION: f64 = 0.7;

/// The motion of two frames' matches. A third of them may be wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    /// In pixels: how far a typical match has moved,
    pub flow: f64,
    /// and how far from where a turn on the spot would have taken it.
    pub parallax: f64,
    /// That turn, from the first frame's camera to the second's.
    pub rotation: Matrix3,
}

impl Motion {
    /// There is none if the matches are too few.
    pub fn between(camera: &Camera, matches: &[Correspondence]) -> Option<Self> {
        let rays_of = |found: &Correspondence| Some([camera.ray(found.first)?, camera.ray(found.second)?]);
        let rays: Vec<[Vector3; 2]> = matches.iter().filter_map(rays_of).collect();
        if rays.len() < MIN_MATCHES {
            return None;
        }
        let miss =
            |rotation: &Matrix3, &[first, second]: &[Vector3; 2]| distance(apply(rotation, first), second);
        let mut rotation = aligning_rotation(rays.iter().copied());
        for _ in 0..REFITS {
            let limit = quantile(rays.iter().map(|pair| miss(&rotation, pair)), REFITTED_FRACTION)?;
            rotation = aligning_rotation(rays.iter().filter(|pair| miss(&rotation, pair) <= limit).copied());
        }
        let focal = camera.focal_length();
        Some(Self {
            flow: focal * median(rays.iter().map(|&[first, second]| distance(first, second)))?,
            parallax: focal * median(rays.iter().map(|pair| miss(&rotation, pair)))?,
            rotation,
        })
    }
}
