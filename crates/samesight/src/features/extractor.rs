use super::{AnyKind, Features, Sift, SiftOptions};
use crate::image::{ImageView, shrink, shrink_mask};
use crate::{Device, Error, Result};

/// A kind of feature with its options, chosen at run time.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum FeatureOptions {
    /// See [`Sift`].
    Sift(SiftOptions),
}

impl Default for FeatureOptions {
    fn default() -> Self {
        Self::Sift(SiftOptions::default())
    }
}

impl FeatureOptions {
    /// The kind of descriptor that these options make.
    pub fn kind(&self) -> AnyKind {
        match self {
            Self::Sift(options) => options.kind.into(),
        }
    }

    /// The algorithm's revision, which rises whenever its bits change.
    pub fn revision(&self) -> u32 {
        match self {
            Self::Sift(_) => Sift::REVISION,
        }
    }

    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        match self {
            Self::Sift(options) => options.check(),
        }
    }
}

/// Extracts any kind of feature, from a reduced copy of an image that is too large.
#[derive(Debug)]
pub struct Extractor {
    sift: Sift,
    max_size: Option<usize>,
}

impl Extractor {
    /// Images with a side longer than `max_size` are reduced to it by area averaging. Keypoints are in the
    /// original's pixels all the same.
    pub fn new(device: &Device, options: &FeatureOptions, max_size: Option<usize>) -> Result<Self> {
        crate::error::require(max_size != Some(0), "max_size", 0, "at least 1")?;
        let FeatureOptions::Sift(options) = options;
        Ok(Self { sift: Sift::new(device, options.clone())?, max_size })
    }

    /// The size to which an image is reduced, if it is.
    pub fn reduced_size(&self, width: usize, height: usize) -> Option<(usize, usize)> {
        let longer = width.max(height);
        let limit = self.max_size.filter(|&limit| limit < longer && width.min(height) > 0)?;
        let reduce = |side: usize| {
            ((side as u128 * limit as u128 + longer as u128 / 2) / longer as u128).max(1) as usize
        };
        Some((reduce(width), reduce(height)))
    }

    /// The features of `image`, strongest first. Where a `mask` of the same size is zero, none are taken.
    pub fn extract(&mut self, image: ImageView, mask: Option<ImageView>) -> Result<Features<AnyKind>> {
        let Some((width, height)) = self.reduced_size(image.width(), image.height()) else {
            return Ok(self.sift.extract(image, mask)?.into_any());
        };
        check_mask(image.width(), image.height(), mask)?;
        let mask = mask.map(|mask| shrink_mask(mask, width, height));
        let mut features =
            self.sift.extract(shrink(image, width, height).view(), mask.as_ref().map(Into::into))?;
        let (across, down) = (image.width() as f64 / width as f64, image.height() as f64 / height as f64);
        for keypoint in &mut features.keypoints {
            keypoint.x = ((f64::from(keypoint.x) + 0.5) * across - 0.5) as f32;
            keypoint.y = ((f64::from(keypoint.y) + 0.5) * down - 0.5) as f32;
            keypoint.size = (f64::from(keypoint.size) * (across + down) / 2.0) as f32;
        }
        Ok(features.into_any())
    }
}

pub(super) fn check_mask(width: usize, height: usize, mask: Option<ImageView>) -> Result<()> {
    match mask.map(|mask| (mask.width(), mask.height())) {
        Some((across, down)) if (across, down) != (width, height) => Err(Error::InvalidInput(format!(
            "the mask is {across}x{down}, but the image is {width}x{height}"
        ))),
        _ => Ok(()),
    }
}
