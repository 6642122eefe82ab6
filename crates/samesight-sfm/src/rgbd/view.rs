use super::Frame;
use super::dense::Pyramid;
use samesight_base::Result;
use samesight_device::Device;
use samesight_geometry::linear::solve_positive;
use samesight_geometry::{Camera, Matrix3};
use samesight_vision::features::{Descriptors, Features, Keypoint, ResidentDescriptors, SiftKind};
use samesight_vision::image::Image;

/// A feature's depth comes from a plane through the pixels within this many of it.
const REACH: usize = 2;

/// A feature in its camera's frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    pub pixel: [f32; 2],
    pub position: [f64; 3],
    /// Across the ray, in square metres.
    lateral_variance: f64,
}

impl Point {
    /// A sensor that triangulates errs along the ray with the square of the distance from the camera.
    pub fn covariance(&self) -> Matrix3 {
        let [x, y, z] = self.position;
        let ray = [x, y, z].map(|part| part / z * (0.003 + 0.002 * z * z));
        std::array::from_fn(|row| {
            std::array::from_fn(|column| {
                ray[row] * ray[column] + if row == column { self.lateral_variance } else { 0.0 }
            })
        })
    }
}

/// A frame with its features, on one device. Of 640x480 pixels, it takes about 1.8 MB.
#[derive(Debug)]
pub struct View {
    pub(super) device: Device,
    camera: Camera,
    pub(super) points: Vec<Point>,
    pub(super) descriptors: ResidentDescriptors<SiftKind>,
    /// Short codes of the descriptors, by which similar views are found.
    pub(super) words: Vec<u32>,
    pub(super) pyramid: Pyramid,
}

impl View {
    pub(super) fn new(device: &Device, frame: Frame, features: &Features<SiftKind>) -> Result<Self> {
        let Frame { camera, inverse_depth, pyramid, .. } = frame;
        let mut points = Vec::new();
        let mut rows = Vec::new();
        for (keypoint, row) in features.keypoints().iter().zip(features.descriptors().iter()) {
            if let Some(point) = lift(keypoint, &inverse_depth, camera.intrinsics()) {
                points.push(point);
                rows.extend_from_slice(row);
            }
        }
        let descriptors = Descriptors::new(features.descriptors().kind(), rows)?;
        let words = super::pairing::words(&descriptors);
        let descriptors = ResidentDescriptors::upload(device, &descriptors)?;
        Ok(Self { device: device.clone(), camera, points, descriptors, words, pyramid })
    }

    /// Its pinhole camera.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// The number of its features that have depth.
    pub fn features(&self) -> usize {
        self.points.len()
    }

    /// Its coloured points in the camera's frame, at the resolution of the dense refinement, without those on
    /// depth edges.
    pub fn cloud(&self) -> impl Iterator<Item = ([f64; 3], [u8; 3])> {
        self.pyramid.cloud()
    }
}

/// Planes are planes in inverse depth too. Where none fits, the feature lies on a depth edge and has no one place.
pub(super) fn lift(
    keypoint: &Keypoint,
    inverse_depth: &Image<f32>,
    [fx, fy, cx, cy]: [f64; 4],
) -> Option<Point> {
    let x = f64::from(keypoint.x);
    let y = f64::from(keypoint.y);
    let around = |at: f64, side: usize| {
        ((at + 0.5) as usize).saturating_sub(REACH)..side.min((at + 0.5) as usize + REACH + 1)
    };
    let samples = || {
        let pixels = around(y, inverse_depth.height())
            .flat_map(|row| around(x, inverse_depth.width()).map(move |column| (column, row)));
        let sample = |(column, row)| {
            ([1.0, column as f64 - x, row as f64 - y], f64::from(inverse_depth.view().row(row)[column]))
        };
        pixels.map(sample).filter(|&(_, value): &([f64; 3], f64)| value > 0.0)
    };
    let mut normal = [[0.0; 3]; 3];
    let mut sums = [0.0; 3];
    for (terms, value) in samples() {
        for row in 0..3 {
            sums[row] += terms[row] * value;
            (0..3).for_each(|column| normal[row][column] += terms[row] * terms[column]);
        }
    }
    let [centre, across, down] = solve_positive(normal, sums).filter(|_| normal[0][0] >= 13.0)?;
    let fits = samples().all(|(terms, value)| {
        (centre + across * terms[1] + down * terms[2] - value).abs() < 0.005 + 0.01 * centre
    });
    // A small step looks like a surface that is seen almost edge on.
    let faces = (across * fx).abs().max((down * fy).abs()) < 6.0 * centre;
    let z = 1.0 / centre;
    let pixels = 0.6 + 0.04 * f64::from(keypoint.size);
    let position = [(x - cx) / fx * z, (y - cy) / fy * z, z];
    (fits && faces).then_some(Point {
        pixel: [keypoint.x, keypoint.y],
        position,
        lateral_variance: (pixels * z / fx) * (pixels * z / fx),
    })
}
