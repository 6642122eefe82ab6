//! What the renderer needs beyond geometry's algebra.

pub(crate) use samesight_geometry::linear::{Vector3, add, cross, dot, norm, normalize, sub, times};

pub(crate) const UP: Vector3 = [0.0, 0.0, 1.0];

/// `start + distance * direction`
pub(crate) fn moved(start: Vector3, direction: Vector3, distance: f64) -> Vector3 {
    add(start, times(direction, distance))
}
