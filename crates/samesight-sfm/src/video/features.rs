//! The features of frames, their matches, and which frames look alike.

use rayon::prelude::*;
use samesight_base::Result;
use samesight_device::Device;
use samesight_geometry::{Camera, Correspondence, PairKind, RansacOptions, verify};
use samesight_vision::features::{Descriptors, Keypoint, Sift, SiftKind, SiftOptions};
use samesight_vision::image::ImageView;
use samesight_vision::matching::{Match, MatchOptions, Matcher};
use samesight_vision::retrieval::{Comparer, MAX_FEATURES as RETRIEVAL_FEATURES};
use serde::{Deserialize, Serialize};

use super::overlay::remove_overlay;

const MAX_FEATURES: usize = 1500;
/// A frame with fewer features is searched again at twice its size, which takes three times as long,
const FEW_FEATURES: usize = 500;
/// unless it is larger than this, and so has no finer detail.
const MAX_DOUBLED_SIDE: usize = 1300;
/// In pixels, for verifying a pair.
const MAX_EPIPOLAR_ERROR: f64 = 2.5;
pub const DESCRIPTOR_LENGTH: usize = 128;

/// A frame at the size of the work, which may be less than its camera's.
#[derive(Clone, Copy, Debug)]
pub struct FrameImage<'a> {
    /// Features are found in this,
    pub grey: ImageView<'a, u8>,
    /// and points take their colours from this.
    pub colour: ImageView<'a, [u8; 3]>,
}

/// A frame's keypoints and descriptors, the best first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FrameFeatures {
    /// In the camera's pixels.
    pub(super) pixels: Vec<[f32; 2]>,
    pub(super) greys: Vec<u8>,
    pub(super) colours: Vec<[u8; 3]>,
    descriptors: Vec<u8>,
}

impl FrameFeatures {
    pub(super) fn len(&self) -> usize {
        self.pixels.len()
    }

    pub(super) fn pixel(&self, keypoint: u32) -> [f64; 2] {
        self.pixels[keypoint as usize].map(f64::from)
    }

    pub(super) fn descriptor(&self, keypoint: u32) -> &[u8; DESCRIPTOR_LENGTH] {
        &self.descriptors.as_chunks().0[keypoint as usize]
    }

    /// The pixels of `matches`, whose second keypoints are `other`'s.
    pub(super) fn correspondences(&self, other: &Self, matches: &[[u32; 2]]) -> Vec<Correspondence> {
        let pixels = |&[own, others]: &[u32; 2]| Correspondence {
            first: self.pixel(own),
            second: other.pixel(others),
        };
        matches.iter().map(pixels).collect()
    }

    fn best_descriptors(&self, count: usize) -> Result<Descriptors<SiftKind>> {
        Descriptors::new(
            SiftKind::Root,
            self.descriptors[..count.min(self.len()) * DESCRIPTOR_LENGTH].to_vec(),
        )
    }
}

/// Extracts and matches SIFT features, with settings that suit video.
#[derive(Debug)]
pub struct FrameMatcher {
    sift: Sift,
    doubling_sift: Option<Sift>,
    matcher: Matcher,
    comparer: Comparer<SiftKind>,
    /// The camera's pixels for each of the working image's, across and down.
    reduction: [f64; 2],
    /// As it was given.
    camera: Camera,
    /// What thresholds in pixels are multiplied by.
    pixel_scale: f64,
}

impl FrameMatcher {
    /// For the frames of `camera`, which come reduced to `size`.
    pub fn new(device: &Device, camera: &Camera, size: [usize; 2], pixel_scale: f64) -> Result<Self> {
        let sift = |first_octave: i32| {
            let mut options = SiftOptions::default();
            options.first_octave = first_octave;
            // Indoor video has little contrast.
            options.threshold = 0.005;
            options.max_orientations = 1;
            options.max_features = Some(MAX_FEATURES);
            Sift::new(device, options)
        };
        Ok(Self {
            sift: sift(0)?,
            doubling_sift: (size[0].max(size[1]) <= MAX_DOUBLED_SIDE).then(|| sift(-1)).transpose()?,
            matcher: Matcher::new(device, MatchOptions::default())?,
            comparer: Comparer::new(device, SiftKind::Root)?,
            camera: camera.clone(),
            pixel_scale,
            reduction: [camera.width() as f64 / size[0] as f64, camera.height() as f64 / size[1] as f64],
        })
    }

    pub(super) fn extract(&mut self, image: FrameImage) -> Result<FrameFeatures> {
        let mut features = self.sift.extract(image.grey, None)?;
        if let Some(doubling) = self.doubling_sift.as_mut().filter(|_| features.len() < FEW_FEATURES) {
            features = doubling.extract(image.grey, None)?;
        }
        let (keypoints, descriptors) = features.into_parts();
        let full_size = |at: f32, axis: usize| ((f64::from(at) + 0.5) * self.reduction[axis] - 0.5) as f32;
        let nearest = |&Keypoint { x, y, .. }: &Keypoint| {
            [
                ((x + 0.5) as usize).min(image.grey.width() - 1),
                ((y + 0.5) as usize).min(image.grey.height() - 1),
            ]
        };
        Ok(FrameFeatures {
            pixels: keypoints
                .iter()
                .map(|keypoint| [full_size(keypoint.x, 0), full_size(keypoint.y, 1)])
                .collect(),
            greys: keypoints.iter().map(nearest).map(|[x, y]| image.grey.row(y)[x]).collect(),
            colours: keypoints.iter().map(nearest).map(|[x, y]| image.colour.row(y)[x]).collect(),
            descriptors: descriptors.into_bytes(),
        })
    }

    /// For each of the `earlier` frames, its keypoints that match one of `frame`, each with that one. The best come first.
    pub(super) fn matches(
        &mut self,
        earlier: &[&FrameFeatures],
        frame: &FrameFeatures,
    ) -> Result<Vec<Vec<[u32; 2]>>> {
        let own = frame.best_descriptors(usize::MAX)?;
        let others: Vec<_> =
            earlier.iter().map(|other| other.best_descriptors(usize::MAX)).collect::<Result<_>>()?;
        let pairs: Vec<_> = others.iter().map(|other| [other, &own]).collect();
        let best_first = |(mut found, other): (Vec<Match>, &&FrameFeatures)| {
            found.sort_by(|a, b| a.distance.total_cmp(&b.distance));
            let mut matches = found.iter().map(|found| [found.query, found.train]).collect();
            remove_overlay(&self.camera, self.pixel_scale, [&other.pixels, &frame.pixels], &mut matches);
            matches
        };
        Ok(self.matcher.find_many(&pairs)?.into_iter().zip(earlier).map(best_first).collect())
    }

    /// The same, with only the matches that one two-view geometry explains. There are none where verification fails.
    pub(super) fn verified_matches(
        &mut self,
        earlier: &[&FrameFeatures],
        frame: &FrameFeatures,
        camera: &Camera,
    ) -> Result<Vec<Vec<[u32; 2]>>> {
        let mut options = RansacOptions::default();
        options.max_error = MAX_EPIPOLAR_ERROR * self.pixel_scale;
        options.max_trials = 300;
        let verified = |(other, matches): (&&FrameFeatures, Vec<[u32; 2]>)| {
            let geometry = verify(&other.correspondences(frame, &matches), camera, camera, &options).ok();
            let inliers = geometry
                .into_iter()
                .filter(|found| found.kind != PairKind::Watermark)
                .flat_map(|found| found.inliers);
            inliers.map(|index| matches[index as usize]).collect()
        };
        Ok(earlier.par_iter().zip(self.matches(earlier, frame)?).map(verified).collect())
    }

    /// For each of the `earlier` frames, the number of matches among its best features and those of `frame`.
    pub(super) fn similarities(
        &mut self,
        earlier: &[&FrameFeatures],
        frame: &FrameFeatures,
    ) -> Result<Vec<u32>> {
        let others: Vec<_> =
            earlier.iter().map(|other| other.best_descriptors(RETRIEVAL_FEATURES)).collect::<Result<_>>()?;
        self.comparer.similarities(&frame.best_descriptors(RETRIEVAL_FEATURES)?, &others)
    }

    /// Runs each kernel once, on `image`.
    pub(super) fn warm_up(&mut self, image: FrameImage) -> Result<()> {
        self.doubling_sift.as_mut().map(|sift| sift.extract(image.grey, None)).transpose()?;
        let features = self.extract(image)?;
        self.matches(&[&features; 8], &features)?;
        self.similarities(&[&features; 64], &features).map(drop)
    }
}
