//! Synthetic pairs of views. They use `libm` alone, so they are the same on every machine.

use samesight_geometry::{Camera, CameraModel, Correspondence, Matrix3, RansacOptions};

const SIZE: [f64; 2] = [1600.0, 1200.0];

pub struct Random(pub u64);

impl Random {
    /// From 0 to 1.
    pub fn unit(&mut self) -> f64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub fn pixel(&mut self) -> [f64; 2] {
        SIZE.map(|side| side * self.unit())
    }

    /// Moves each coordinate by up to `reach`.
    pub fn jitter(&mut self, point: [f64; 2], reach: f64) -> [f64; 2] {
        point.map(|value| value + reach * (self.unit() - self.unit()))
    }
}

pub fn pinhole(focal: f64) -> Camera {
    Camera::centred(CameraModel::SimplePinhole, 1600, 1200, Some(focal))
}

/// Sees 90 degrees off the axis before the corners of the image.
pub fn fisheye() -> Camera {
    let parameters = [520.0, 525.0, 800.0, 600.0, 0.02, -0.005, 0.001, 0.0];
    Camera::new(CameraModel::OpenCvFisheye, 1600, 1200, &parameters).unwrap()
}

pub fn options(change: impl FnOnce(&mut RansacOptions)) -> RansacOptions {
    let mut options = RansacOptions::default();
    change(&mut options);
    options
}

pub struct Scene {
    pub cameras: [Camera; 2],
    pub translation: [f64; 3],
    pub inliers: usize,
    /// How many of the inliers lie on one plane.
    pub on_plane: usize,
    pub outliers: usize,
    pub noise: f64,
    pub seed: u64,
}

impl Default for Scene {
    fn default() -> Self {
        let cameras = [pinhole(1400.0), pinhole(1250.0)];
        let translation = [-1.0, 0.3, 0.2];
        Self { cameras, translation, inliers: 400, on_plane: 0, outliers: 200, noise: 1.5, seed: 1 }
    }
}

impl Scene {
    /// The inliers without noise, those on the plane first.
    pub fn exact(&self) -> Vec<Correspondence> {
        let mut random = Random(self.seed);
        let (sin, cos) = libm::sincos(0.15);
        let [tx, ty, tz] = self.translation;
        let mut pairs = Vec::new();
        while pairs.len() < self.inliers {
            let first = random.pixel();
            let Some([x, y]) = self.cameras[0].unproject(first) else { continue };
            let free = (3.0 + 9.0 * random.unit()) / (1.0 + x * x + y * y).sqrt();
            let z = if pairs.len() < self.on_plane { 6.0 / (1.0 + 0.2 * x) } else { free };
            let moved = [z * (cos * x + sin) + tx, z * y + ty, z * (cos - sin * x) + tz];
            if moved[2] > 0.3 {
                let second = self.cameras[1].project([moved[0] / moved[2], moved[1] / moved[2]]);
                pairs.push(Correspondence { first, second });
            }
        }
        pairs
    }

    /// The noisy inliers, then the outliers.
    pub fn matches(&self) -> Vec<Correspondence> {
        let mut random = Random(!self.seed);
        let mut pairs = self.exact();
        for pair in &mut pairs {
            [pair.first, pair.second] =
                [pair.first, pair.second].map(|point| random.jitter(point, self.noise));
        }
        pairs.extend(
            (0..self.outliers).map(|_| Correspondence { first: random.pixel(), second: random.pixel() }),
        );
        pairs
    }

    /// Requires nearly all the true inliers, and no more outliers than a free epipole gathers by chance.
    #[track_caller]
    pub fn assert_found(&self, inliers: &[u32]) {
        assert!(inliers.is_sorted_by(|a, b| a < b));
        let real = inliers.iter().filter(|&&index| (index as usize) < self.inliers).count();
        assert!(real >= self.inliers - self.inliers / 200, "{real} of {}, seed {}", self.inliers, self.seed);
        assert!(inliers.len() - real <= 3 + self.outliers / 16, "{} outliers", inliers.len() - real);
    }
}

fn apply(matrix: &Matrix3, [x, y]: [f64; 2]) -> [f64; 3] {
    matrix.map(|[a, b, c]| a * x + b * y + c)
}

pub fn transfer_error(homography: &Matrix3, pair: &Correspondence) -> f64 {
    let [x, y, w] = apply(homography, pair.first);
    libm::hypot(x / w - pair.second[0], y / w - pair.second[1])
}

/// The distance of the second point from its epipolar line.
pub fn line_error(matrix: &Matrix3, pair: &Correspondence) -> f64 {
    let [a, b, c] = apply(matrix, pair.first);
    (a * pair.second[0] + b * pair.second[1] + c).abs() / libm::hypot(a, b)
}

pub fn mean(pairs: &[Correspondence], error: impl Fn(&Correspondence) -> f64) -> f64 {
    pairs.iter().map(error).sum::<f64>() / pairs.len() as f64
}
