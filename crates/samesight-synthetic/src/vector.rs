pub(crate) type Vector = [f64; 3];

pub(crate) const UP: Vector = [0.0, 0.0, 1.0];

pub(crate) fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub(crate) fn cross(a: Vector, b: Vector) -> Vector {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

pub(crate) fn scaled(a: Vector, factor: f64) -> Vector {
    [a[0] * factor, a[1] * factor, a[2] * factor]
}

/// `start + distance * direction`
pub(crate) fn moved(start: Vector, direction: Vector, distance: f64) -> Vector {
    std::array::from_fn(|axis| start[axis] + distance * direction[axis])
}

pub(crate) fn length(a: Vector) -> f64 {
    dot(a, a).sqrt()
}

pub(crate) fn unit(a: Vector) -> Vector {
    scaled(a, 1.0 / length(a))
}
