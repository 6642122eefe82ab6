//! The features by which views are compared, and their matches.

use samesight_base::Result;
use samesight_device::Device;
use samesight_geometry::Correspondence;
use samesight_vision::features::{Features, Sift, SiftKind, SiftOptions};
use samesight_vision::image::ImageView;
use samesight_vision::matching::{MatchOptions, Matcher};

/// Larger images have enough features without their doubled octave.
const MAX_DOUBLED_SIDE: usize = 1000;

/// A view's keypoints and descriptors.
pub type ViewFeatures = Features<SiftKind>;

/// A feature that two views share.
#[derive(Clone, Copy, Debug)]
pub struct FeatureMatch {
    /// Its index in the first view.
    pub feature: usize,
    /// Where each view shows it.
    pub pixels: Correspondence,
}

/// Extracts and matches SIFT features, with settings that suit plain scenes too.
#[derive(Debug)]
pub struct ViewMatcher {
    for_small_images: Sift,
    for_large_images: Sift,
    matcher: Matcher,
}

impl ViewMatcher {
    /// It works on `device`.
    pub fn new(device: &Device) -> Result<Self> {
        let sift = |first_octave| {
            let mut options = SiftOptions::default();
            options.first_octave = first_octave;
            // Indoor video has little contrast.
            options.threshold = 0.005;
            options.max_features = Some(3000);
            Sift::new(device, options)
        };
        let matcher = Matcher::new(device, MatchOptions::default())?;
        Ok(Self { for_small_images: sift(-1)?, for_large_images: sift(0)?, matcher })
    }

    /// The features of a view.
    pub fn extract(&mut self, grey: ImageView<u8>) -> Result<ViewFeatures> {
        let is_large = grey.width().max(grey.height()) > MAX_DOUBLED_SIDE;
        let sift = if is_large { &mut self.for_large_images } else { &mut self.for_small_images };
        sift.extract(grey, None)
    }

    /// The best come first.
    pub fn matches(&mut self, first: &ViewFeatures, second: &ViewFeatures) -> Result<Vec<FeatureMatch>> {
        let mut matches = self.matcher.find(first.descriptors(), second.descriptors())?;
        matches.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        let pixel = |features: &ViewFeatures, index: u32| {
            let keypoint = features.keypoints()[index as usize];
            [keypoint.x, keypoint.y].map(f64::from)
        };
        let matches = matches.iter().map(|found| FeatureMatch {
            feature: found.query as usize,
            pixels: Correspondence { first: pixel(first, found.query), second: pixel(second, found.train) },
        });
        Ok(matches.collect())
    }
}
