//! Which way is down in a world, from the way in which its photos were held.

use samesight::geometry::Pose;
use samesight::geometry::linear::{apply, dot, inverse, norm, times, transpose};
use samesight_io::exif::Orientation;

/// If the mean of the photos' downward axes is shorter, they look straight down and only their headings differ.
const MIN_AGREEMENT: f64 = 0.6;
/// The weight of the first guess at the vertical, against the rule that photos are not tilted sideways.
const GUESS_WEIGHT: f64 = 0.02;

/// The axes of a photo as it is viewed, in the world.
#[derive(Clone, Copy)]
pub(crate) struct Axes {
    pub right: [f64; 3],
    pub down: [f64; 3],
    pub forward: [f64; 3],
    pub centre: [f64; 3],
}

impl Axes {
    pub fn new(camera_from_world: &Pose, orientation: Orientation) -> Self {
        let origin = orientation.upright([0.0, 0.0]);
        let [along_x, along_y] = [[1.0, 0.0], [0.0, 1.0]].map(|corner| orientation.upright(corner));
        let world_from_camera = transpose(&camera_from_world.rotation);
        let [right, down] = [0, 1].map(|axis| {
            apply(&world_from_camera, [along_x[axis] - origin[axis], along_y[axis] - origin[axis], 0.0])
        });
        Self { right, down, forward: camera_from_world.rotation[2], centre: camera_from_world.centre() }
    }
}

pub(crate) fn mean(cameras: &[Axes], vector: impl Fn(&Axes) -> [f64; 3]) -> [f64; 3] {
    [0, 1, 2]
        .map(|axis| cameras.iter().map(|camera| vector(camera)[axis]).sum::<f64>() / cameras.len() as f64)
}

/// A unit vector.
pub(crate) fn guess_down(cameras: &[Axes]) -> Option<[f64; 3]> {
    let mean_down = mean(cameras, |camera| camera.down);
    let is_aerial = dot(mean_down, mean_down) < MIN_AGREEMENT * MIN_AGREEMENT;
    let guess = if is_aerial { mean(cameras, |camera| camera.forward) } else { mean_down };

    // People tilt a camera up and down, but keep its x axis level. Least squares finds the direction near the
    // guess that is perpendicular to all those axes.
    let mut normal_matrix =
        [0, 1, 2].map(|row| mean(cameras, |camera| times(camera.right, camera.right[row])));
    for (axis, row) in normal_matrix.iter_mut().enumerate() {
        row[axis] += GUESS_WEIGHT;
    }
    normalised(apply(&inverse(&normal_matrix)?, guess))
}

pub(crate) fn normalised(vector: [f64; 3]) -> Option<[f64; 3]> {
    let length = norm(vector);
    (length > 1e-9).then(|| vector.map(|part| part / length))
}
