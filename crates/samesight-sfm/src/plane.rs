//! The plane nearest to some points.

use samesight_geometry::linear::{
    Vector3, ZERO, add, add_scaled, cofactors, longest_row, normalize, outer, sub, times,
};

pub struct Plane {
    /// The points' mean.
    pub middle: Vector3,
    /// A unit vector, to either side.
    pub normal: Vector3,
}

impl Plane {
    /// There is none for points on a line.
    pub fn through(points: &[Vector3]) -> Option<Self> {
        let middle = times(points.iter().copied().fold([0.0; 3], add), 1.0 / points.len() as f64);
        let scatter = points
            .iter()
            .fold(ZERO, |sum, &point| add_scaled(&sum, 1.0, &outer(sub(point, middle), sub(point, middle))));
        // The cofactors' strongest direction is the scatter's weakest.
        let normal = normalize(longest_row(&cofactors(&scatter)));
        normal[0].is_finite().then_some(Self { middle, normal })
    }
}
