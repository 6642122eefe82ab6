use std::array::from_fn;

use super::five_point::five_point;
use super::fundamental::is_oriented;
use crate::Matrix3;
use crate::lens::Lens;
use crate::linear::{
    IDENTITY, ZERO, add_scaled, apply, inner, inverse, product, pull_back, rank_two, skew, transpose, unit,
};
use crate::ransac::{MatrixFamily, Pair, Points, Sampson};

/// Essential matrices, held as the fundamental matrices they imply so that errors stay in pixels.
pub struct Essential {
    ray_from_normalised: [Matrix3; 2],
    normalised_from_ray: [Matrix3; 2],
}

impl Essential {
    pub fn new(points: &Points, lenses: &[Lens; 2]) -> Self {
        let pixel_from_normalised = points.pixel_from_normalised();
        let forward = from_fn(|view| product(&lenses[view].ray_from_pixel(), &pixel_from_normalised[view]));
        // An absurd focal length has no inverse, and then no model gains an inlier.
        let backward = forward.map(|matrix| inverse(&matrix).unwrap_or(ZERO));
        Self { ray_from_normalised: forward, normalised_from_ray: backward }
    }

    /// The essential matrix itself, with a norm of one.
    fn to_essential(&self, model: &Matrix3) -> Matrix3 {
        unit(&pull_back(model, &self.normalised_from_ray))
    }

    fn to_fundamental(&self, essential: &Matrix3) -> Matrix3 {
        pull_back(essential, &self.ray_from_normalised)
    }
}

impl MatrixFamily for Essential {
    const SAMPLE: usize = 5;
    type Residual = Sampson;

    fn propose(&self, sample: &[Pair], models: &mut Vec<Matrix3>) {
        let rays = from_fn(|i| from_fn(|view| apply(&self.ray_from_normalised[view], sample[i][view])));
        five_point(&rays, |essential| {
            if is_oriented(&essential, &rays) {
                models.push(self.constrain(&self.to_fundamental(&essential)));
            }
        });
    }

    /// Turning either camera keeps a matrix essential, and reaches all five of its freedoms.
    fn tangents(&self, model: &Matrix3) -> [Matrix3; 9] {
        let essential = pull_back(model, &self.normalised_from_ray);
        from_fn(|i| match i {
            0..3 => self.to_fundamental(&product(&skew(IDENTITY[i]), &essential)),
            3..6 => self.to_fundamental(&product(&essential, &skew(IDENTITY[i - 3]))),
            _ => ZERO,
        })
    }

    fn constrain(&self, matrix: &Matrix3) -> Matrix3 {
        // A Newton-Schulz iteration draws the two singular values together, at a norm of one.
        let mut essential = unit(&rank_two(&self.to_essential(matrix)));
        for _ in 0..30 {
            let gram = product(&essential, &transpose(&essential));
            essential = unit(&add_scaled(&essential, -2.0 / 3.0, &product(&gram, &essential)));
            if inner(&gram, &gram) < 0.5 + 1e-13 {
                break;
            }
        }
        unit(&self.to_fundamental(&essential))
    }

    fn denormalise(&self, model: &Matrix3, _: &Points) -> Matrix3 {
        self.to_essential(model)
    }
}
