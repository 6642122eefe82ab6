//! Sums of squared distances to planes and points.

use std::array::from_fn;

use samesight_geometry::linear::{dot, times};

/// The function `x' A x - 2 b' x + c`, as the upper triangle of `A`, then `b` and `c`.
#[derive(Clone, Copy, Default)]
pub struct Quadric([f64; 10]);

impl Quadric {
    /// `weight` times the square of `normal . (x - point)`.
    #[inline]
    pub fn plane(normal: [f64; 3], point: [f64; 3], weight: f64) -> Self {
        let [x, y, z] = normal;
        let [wx, wy, wz] = times(normal, weight);
        let offset = dot(normal, point);
        let constant = weight * offset * offset;
        Self([
            wx * x,
            wx * y,
            wx * z,
            wy * y,
            wy * z,
            wz * z,
            wx * offset,
            wy * offset,
            wz * offset,
            constant,
        ])
    }

    /// `weight` times the squared distance to a point.
    #[inline]
    pub fn point(point: [f64; 3], weight: f64) -> Self {
        let [x, y, z] = times(point, weight);
        Self([weight, 0.0, 0.0, weight, 0.0, weight, x, y, z, weight * dot(point, point)])
    }

    #[inline]
    pub fn plus(&self, other: &Self) -> Self {
        Self(from_fn(|index| self.0[index] + other.0[index]))
    }

    #[inline]
    pub fn times(&self, factor: f64) -> Self {
        Self(self.0.map(|value| value * factor))
    }

    /// Where it is least, and its value there. Both are NaN or infinite if it has no single minimum.
    #[inline]
    pub fn minimum(&self) -> ([f64; 3], f64) {
        // Elimination keeps its precision where the planes are nearly parallel, as Cramer's rule would not.
        let [xx, xy, xz, yy, yz, zz, bx, by, bz, c] = self.0;
        let first = 1.0 / xx;
        let y_by_x = xy * first;
        let z_by_x = xz * first;
        let second = 1.0 / (yy - y_by_x * xy);
        let yz = yz - y_by_x * xz;
        let by = by - y_by_x * bx;
        let z_by_y = yz * second;
        let bz = bz - z_by_x * bx - z_by_y * by;
        let z = bz / (zz - z_by_x * xz - z_by_y * yz);
        let y = by * second - z_by_y * z;
        let x = bx * first - y_by_x * y - z_by_x * z;
        ([x, y, z], c - bx * bx * first - by * by * second - bz * z)
    }
}
