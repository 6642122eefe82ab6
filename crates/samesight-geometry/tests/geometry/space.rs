//! Cameras and points in space whose truth is known.

use std::array::from_fn;

use samesight_base::Random;
use samesight_geometry::linear::{add_scaled, dot, inner, norm, sub, times};
use samesight_geometry::{Camera, Matrix3, Pose, Similarity};

/// A place in UTM coordinates.
pub const UTM: [f64; 3] = [512_345.678, 5_412_345.678, 431.5];

pub fn vector(random: &mut Random, reach: f64) -> [f64; 3] {
    from_fn(|_| random.uniform(-reach, reach))
}

/// Turns by up to `turn` radians about each axis, and moves by up to `shift` along each.
pub fn pose(random: &mut Random, turn: f64, shift: f64) -> Pose {
    Pose { translation: vector(random, shift), ..rotation_by(vector(random, turn)) }
}

/// Turns by nearly the vector's length. It needs no sine, so it has the same bits everywhere.
pub fn rotation_by([x, y, z]: [f64; 3]) -> Pose {
    Pose::IDENTITY.perturbed([x, y, z, 0.0, 0.0, 0.0])
}

pub fn similarity(random: &mut Random) -> Similarity {
    let Pose { rotation, translation } = pose(random, 6.0, 10.0);
    Similarity { scale: libm::exp(random.uniform(-2.0, 2.0)), rotation, translation }
}

pub fn distance(a: [f64; 3], b: [f64; 3]) -> f64 {
    norm(sub(a, b))
}

/// For two close rotations, the angle between them.
pub fn angle_between(a: &Matrix3, b: &Matrix3) -> f64 {
    let difference = add_scaled(a, -1.0, b);
    (inner(&difference, &difference) / 2.0).sqrt()
}

pub fn is_near(a: &Pose, b: &Pose, tolerance: f64) -> bool {
    angle_between(&a.rotation, &b.rotation) < tolerance && distance(a.translation, b.translation) < tolerance
}

pub fn random_pixel(random: &mut Random, camera: &Camera) -> [f64; 2] {
    [camera.width(), camera.height()].map(|side| random.uniform(0.0, side as f64 - 1.0))
}

/// One photo of known points. The inliers come first.
pub struct Photo {
    pub camera_from_world: Pose,
    pub pixels: Vec<[f64; 2]>,
    pub points: Vec<[f64; 3]>,
}

#[derive(Clone, Copy)]
pub struct Setup {
    pub inliers: usize,
    pub outliers: usize,
    /// The largest error of each coordinate of a pixel.
    pub noise: f64,
    /// The normal of a plane that holds the points, in the camera's frame.
    pub plane: Option<[f64; 3]>,
    pub centre: [f64; 3],
}

impl Default for Setup {
    fn default() -> Self {
        Self { inliers: 100, outliers: 100, noise: 1.0, plane: None, centre: [1.0, -2.0, 3.0] }
    }
}

impl Setup {
    pub fn photo(&self, camera: &Camera, seed: u64) -> Photo {
        let random = &mut Random::new(seed);
        let camera_from_world = Pose::from_centre(pose(random, 6.0, 0.0).rotation, self.centre);
        let world_from_camera = camera_from_world.inverse();
        let mut pixels = Vec::new();
        let mut points = Vec::new();
        while points.len() < self.inliers + self.outliers {
            let pixel = random_pixel(random, camera);
            let Some(ray) = camera.ray(pixel) else { continue };
            let range = self.plane.map_or(random.uniform(4.0, 12.0), |normal| 8.0 / dot(normal, ray));
            if !(0.0..40.0).contains(&range) {
                continue;
            }
            let noisy = pixel.map(|value| value + random.uniform(-self.noise, self.noise));
            pixels.push(if points.len() < self.inliers { noisy } else { random_pixel(random, camera) });
            points.push(world_from_camera.apply(times(ray, range)));
        }
        Photo { camera_from_world, pixels, points }
    }

    #[track_caller]
    pub fn assert_found(&self, inliers: &[u32]) {
        assert!(inliers.is_sorted_by(|a, b| a < b));
        let real = inliers.iter().filter(|&&index| (index as usize) < self.inliers).count();
        assert!(real >= self.inliers - self.inliers / 50, "{real} of {}", self.inliers);
        assert!(inliers.len() - real <= 1, "{} outliers", inliers.len() - real);
    }
}
