//! The features from which dense work starts: their matches as rays, and the depths of those.

use crate::frame::check_image;
use crate::frame::layout::{colour_of, grey_of};
use samesight_base::Result;
use samesight_device::Device;
use samesight_geometry::linear::apply;
use samesight_geometry::{Camera, Pose};
use samesight_vision::features::{Descriptors, Sift, SiftKind, SiftOptions};
use samesight_vision::image::{Image, ImageView, Pixel};
use samesight_vision::matching::{MatchOptions, Matcher};

/// Larger images have enough features without their doubled octave.
const DOUBLED_SIDE: usize = 1000;

/// `x / z` and `y / z` in a camera's frame.
pub(crate) type Ray = [f64; 2];

#[derive(Debug)]
pub(crate) struct Sparse {
    pub rays: Vec<Ray>,
    descriptors: Descriptors<SiftKind>,
}

#[derive(Debug)]
pub(crate) struct Describer {
    /// For small images and for large ones.
    sifts: [Sift; 2],
    matcher: Matcher,
}

impl Describer {
    pub fn new(device: &Device) -> Result<Self> {
        // Indoor video has little contrast.
        let sift = |first_octave| {
            let mut options = SiftOptions::default();
            options.first_octave = first_octave;
            options.threshold = 0.005;
            options.max_features = Some(3000);
            Sift::new(device, options)
        };
        Ok(Self { sifts: [sift(-1)?, sift(0)?], matcher: Matcher::new(device, MatchOptions::default())? })
    }

    pub fn describe<P: Pixel>(&mut self, image: ImageView<P>, camera: &Camera) -> Result<Sparse> {
        check_image(image, camera)?;
        let width = image.width();
        let height = image.height();
        let [fx, fy, cx, cy] = camera.intrinsics();
        let grey = Image::new(
            width,
            height,
            image.rows().flatten().map(|pixel| grey_of(colour_of(pixel))).collect(),
        )?;
        let (keypoints, descriptors) = self.sifts[usize::from(width.max(height) > DOUBLED_SIDE)]
            .extract(grey.view(), None)?
            .into_parts();
        let rays = keypoints
            .iter()
            .map(|point| [(f64::from(point.x) - cx) / fx, (f64::from(point.y) - cy) / fy])
            .collect();
        Ok(Sparse { rays, descriptors })
    }

    /// Each matched feature of `first` by its index, with its ray in `second`. The best come first.
    pub fn matches(&mut self, first: &Sparse, second: &Sparse) -> Result<Vec<(usize, Ray)>> {
        let mut found = self.matcher.find(&first.descriptors, &second.descriptors)?;
        found.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        Ok(found.iter().map(|found| (found.query as usize, second.rays[found.train as usize])).collect())
    }
}

/// Where along its first ray a match lies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Triangulated {
    pub inverse_depth: f64,
    /// How far the second ray moves for a unit of inverse depth.
    pub leverage: f64,
    /// The second ray's distance from the epipolar line.
    pub error: f64,
}

impl Triangulated {
    /// There is none behind the second camera, or without a baseline.
    pub fn new(second_from_first: &Pose, [x, y]: Ray, [u, v]: Ray) -> Option<Self> {
        let turned = apply(&second_from_first.rotation, [x, y, 1.0]);
        let shift = second_from_first.translation;
        let [gap, along] = [turned, shift].map(|[a, b, c]| [a - u * c, b - v * c]);
        let length = libm::hypot(along[0], along[1]);
        let inverse_depth = -(gap[0] * along[0] + gap[1] * along[1]) / (length * length);
        let z = turned[2] + inverse_depth * shift[2];
        let error = (gap[0] * along[1] - gap[1] * along[0]).abs() / (length * z);
        (z > 0.0 && inverse_depth.is_finite()).then_some(Self { inverse_depth, leverage: length / z, error })
    }

    /// In radians, roughly. It is negative for a point behind the first camera.
    pub fn parallax(&self) -> f64 {
        self.inverse_depth * self.leverage
    }
}
