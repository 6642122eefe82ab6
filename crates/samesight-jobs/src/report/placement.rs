//! How a model is turned, moved and scaled for drawing.

use samesight::geometry::linear::{IDENTITY, apply, cross, dot, times};
use samesight::geometry::{Camera, Matrix3};
use samesight_io::exif::Orientation;

use crate::upright::{Axes, guess_down, mean, normalised};

/// This fraction of the points may lie beyond each side of the extent.
const OUTLIER_FRACTION: f64 = 0.05;
/// The tangent of half a frustum's angle. A fisheye's true one would cover the scene.
const MAX_HALF_EXTENT: f64 = 1.2;

/// Which way is up in a model's world.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Vertical {
    /// As in all that the mapper lays out.
    ThirdAxis,
    /// As in another program's model. The way in which the photos were held must tell.
    Unknown,
}

/// Takes the world to the drawing, where y is down, the cameras look along z, and the scene has a radius of one.
pub(super) struct Placement {
    rotation: Matrix3,
    middle: [f64; 3],
    scale: f64,
}

impl Placement {
    pub fn new(cameras: &[Axes], points: &[[f64; 3]], vertical: Vertical) -> Self {
        let rotation = upright_rotation(cameras, vertical).unwrap_or(IDENTITY);
        let mut middle = [0.0; 3];
        let mut squared_radius = 0.0;
        for (middle, axis) in middle.iter_mut().zip(rotation) {
            let mut coordinates: Vec<f64> = points.iter().map(|&point| dot(axis, point)).collect();
            coordinates.sort_unstable_by(f64::total_cmp);
            let outliers = (OUTLIER_FRACTION * coordinates.len() as f64) as usize;
            let kept = coordinates[outliers..coordinates.len() - outliers].iter().copied();
            let all = kept.chain(cameras.iter().map(|camera| dot(axis, camera.centre)));
            let low = all.clone().fold(f64::INFINITY, f64::min);
            let high = all.fold(f64::NEG_INFINITY, f64::max);
            *middle = (low + high) / 2.0;
            squared_radius += (high - *middle) * (high - *middle);
        }
        let scale = if squared_radius > 0.0 { 1.0 / squared_radius.sqrt() } else { 1.0 };
        Self { rotation, middle, scale }
    }

    pub fn point(&self, point: [f64; 3]) -> [f32; 3] {
        let turned = apply(&self.rotation, point);
        [0, 1, 2].map(|axis| ((turned[axis] - self.middle[axis]) * self.scale) as f32)
    }

    /// Turned, but not scaled.
    pub fn direction(&self, direction: [f64; 3]) -> [f32; 3] {
        apply(&self.rotation, direction).map(|part| part as f32)
    }

    /// The camera's centre; then, at a depth of one, the way to the photo's middle and from there to its right and its
    /// lower edge.
    pub fn frustum(&self, axes: Axes, camera: &Camera, orientation: Orientation) -> [[f32; 3]; 4] {
        let [width, height] =
            orientation.upright_size([camera.width(), camera.height()]).map(|side| side as f64);
        let scale = (0.5 / camera.focal_length()).min(MAX_HALF_EXTENT / width.max(height));
        let Axes { right, down, forward, centre } = axes;
        [
            self.point(centre),
            self.direction(forward),
            self.direction(times(right, width * scale)),
            self.direction(times(down, height * scale)),
        ]
    }
}

fn upright_rotation(cameras: &[Axes], vertical: Vertical) -> Option<Matrix3> {
    let first = cameras.first()?;
    let (down, usual_right) = match vertical {
        // North is then ahead.
        Vertical::ThirdAxis => ([0.0, 0.0, -1.0], [1.0, 0.0, 0.0]),
        Vertical::Unknown => (guess_down(cameras)?, first.right),
    };
    // Cameras that circle an object, or look straight down, have no common heading.
    let sideways = cross(down, mean(cameras, |camera| camera.forward));
    let right = if dot(sideways, sideways) > 0.1 { sideways } else { cross(cross(down, usual_right), down) };
    let right = normalised(right)?;
    Some([right, down, cross(right, down)])
}

#[cfg(test)]
mod tests {
    use std::f64::consts::{FRAC_PI_2, PI};

    use samesight::geometry::Pose;

    use super::*;

    /// The poses are given in a level world, whose y is down, and the placement sees them in a tilted one.
    #[track_caller]
    fn assert_stands_upright(headings: &[f64], pitch: f64, roll: f64, exif_tag: u32) {
        let turn = |vector| Pose::from_rotation_vector(vector, [0.0; 3]);
        let level_from_world = turn([1.0, -2.0, 0.5]);
        let axes = |&heading: &f64| {
            let pose = turn([0.0, 0.0, roll])
                * turn([pitch, 0.0, 0.0])
                * turn([0.0, heading, 0.0])
                * level_from_world;
            Axes::new(&pose, Orientation::from_tag(exif_tag).unwrap())
        };
        let placement =
            Placement::new(&headings.iter().map(axes).collect::<Vec<_>>(), &[], Vertical::Unknown);
        let down = placement.direction(level_from_world.rotation[1]);
        assert!(down[1] > 0.99, "{down:?}");
    }

    #[test]
    fn models_stand_upright_however_the_camera_was_held() {
        // A facade from below, a turntable from above, a flight there and back, and portraits.
        assert_stands_upright(&[-0.8, -0.3, 0.2, 0.8], -0.4, 0.0, 1);
        assert_stands_upright(&[0.0, FRAC_PI_2, PI, -FRAC_PI_2], 0.7, 0.0, 1);
        assert_stands_upright(&[0.0, 0.0, PI], FRAC_PI_2, 0.0, 1);
        assert_stands_upright(&[-0.3, 0.0, 0.3], 0.0, -FRAC_PI_2, 6);
    }

    #[test]
    fn a_flight_is_drawn_with_north_ahead_whatever_its_heading() {
        let southwards = Pose::from_centre([[-1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, -1.0]], [0.0; 3]);
        let placement =
            Placement::new(&[Axes::new(&southwards, Orientation::default())], &[], Vertical::ThirdAxis);
        assert_eq!(placement.direction([1.0, 2.0, 3.0]), [1.0, -3.0, 2.0]);
    }

    #[test]
    fn stray_points_do_not_shrink_the_scene() {
        let mut points: Vec<_> = (0..100).map(|index| [f64::from(index), 0.0, 0.0]).collect();
        points.extend([[1e9; 3], [-1e9; 3]]);
        let placement = Placement::new(&[], &points, Vertical::Unknown);
        assert_eq!([4.0, 95.0].map(|x| placement.point([x, 0.0, 0.0])[0]), [-1.0, 1.0]);
    }
}
