//! Any kind of feature, chosen at run time.

use samesight_base::Result;
use samesight_device::Device;

use super::input::check_mask;
use super::traits::describe_resized;
use super::{
    AnyKind, Descriptor, Descriptors, Detector, Features, Keypoint, Latch, LatchOptions, Learned,
    LearnedOptions, Orb, OrbOptions, ResidentFeatures, Sift, SiftOptions, combine,
};
#[cfg(feature = "surf")]
use super::{Surf, SurfOptions};
use crate::image::{ImageView, ResidentImage, shrink, shrink_mask};

/// A kind of feature with its options, chosen at run time.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum FeatureOptions {
    /// See [`Sift`].
    Sift(SiftOptions),
    /// See [`Orb`].
    Orb(OrbOptions),
    /// See [`Latch`].
    Latch(LatchOptions),
    /// See [`Surf`].
    #[cfg(feature = "surf")]
    Surf(SurfOptions),
    /// See [`Learned`].
    Learned(LearnedOptions),
}

impl Default for FeatureOptions {
    fn default() -> Self {
        Self::Sift(SiftOptions::default())
    }
}

/// Evaluates one expression on the content of `$value`, whichever variant of `$enum` it is.
macro_rules! on_any {
    ($enum:ident, $value:expr, $inner:ident => $expression:expr) => {
        match $value {
            $enum::Sift($inner) => $expression,
            $enum::Orb($inner) => $expression,
            $enum::Latch($inner) => $expression,
            #[cfg(feature = "surf")]
            $enum::Surf($inner) => $expression,
            $enum::Learned($inner) => $expression,
        }
    };
}

impl FeatureOptions {
    /// The kind of descriptor that these options make.
    pub fn kind(&self) -> AnyKind {
        match self {
            Self::Sift(options) => options.kind.into(),
            Self::Orb(options) => options.pattern.kind().into(),
            Self::Latch(options) => options.pattern.kind().into(),
            #[cfg(feature = "surf")]
            Self::Surf(options) => options.kind.into(),
            Self::Learned(options) => options.network.kind().into(),
        }
    }

    /// The algorithm's revision, which rises whenever its bits change.
    pub fn revision(&self) -> u32 {
        match self {
            Self::Sift(_) => Sift::REVISION,
            Self::Orb(_) => Orb::REVISION,
            Self::Latch(_) => Latch::REVISION,
            #[cfg(feature = "surf")]
            Self::Surf(_) => Surf::REVISION,
            Self::Learned(_) => Learned::REVISION,
        }
    }

    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        on_any!(Self, self, options => options.check())
    }
}

#[derive(Debug)]
enum Any {
    Sift(Box<Sift>),
    Orb(Box<Orb>),
    Latch(Box<Latch>),
    #[cfg(feature = "surf")]
    Surf(Box<Surf>),
    Learned(Box<Learned>),
}

impl Any {
    fn new(device: &Device, options: &FeatureOptions) -> Result<Self> {
        Ok(match options.clone() {
            FeatureOptions::Sift(options) => Self::Sift(Sift::new(device, options)?.into()),
            FeatureOptions::Orb(options) => Self::Orb(Orb::new(device, options)?.into()),
            FeatureOptions::Latch(options) => Self::Latch(Latch::new(device, options)?.into()),
            #[cfg(feature = "surf")]
            FeatureOptions::Surf(options) => Self::Surf(Surf::new(device, options)?.into()),
            FeatureOptions::Learned(options) => Self::Learned(Learned::new(device, options)?.into()),
        })
    }

    fn detector(&mut self) -> &mut dyn Detector {
        on_any!(Self, self, extractor => &mut **extractor)
    }
}

impl Descriptor for Any {
    type Kind = AnyKind;

    fn magnification(&self) -> f32 {
        on_any!(Self, self, extractor => Descriptor::magnification(&**extractor))
    }

    fn describe(&mut self, image: ImageView, keypoints: &[Keypoint]) -> Result<Descriptors<AnyKind>> {
        on_any!(Self, self, extractor => Ok(extractor.describe(image, keypoints)?.into_any()))
    }
}

/// Extracts any kind of feature, from a reduced copy of an image that is too large.
#[derive(Debug)]
pub struct Extractor {
    device: Device,
    features: Any,
    detector: Option<Any>,
    max_size: Option<usize>,
}

impl Extractor {
    /// Images with a side longer than `max_size` are reduced to it by area averaging. Keypoints are in the
    /// original's pixels all the same.
    pub fn new(device: &Device, options: &FeatureOptions, max_size: Option<usize>) -> Result<Self> {
        samesight_base::require(max_size != Some(0), "max_size", 0, "at least 1")?;
        Ok(Self { device: device.clone(), features: Any::new(device, options)?, detector: None, max_size })
    }

    /// Takes its keypoints from another kind of feature, as [`combine`] does.
    pub fn with_detector(self, options: &FeatureOptions) -> Result<Self> {
        Ok(Self { detector: Some(Any::new(&self.device, options)?), ..self })
    }

    fn extract_whole(&mut self, image: ImageView, mask: Option<ImageView>) -> Result<Features<AnyKind>> {
        match &mut self.detector {
            Some(detector) => combine(detector.detector(), &mut self.features, image, mask),
            None => {
                on_any!(Any, &mut self.features, extractor => Ok(extractor.extract(image, mask)?.into_any()))
            }
        }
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

    /// The features of `image`, best first. Where a `mask` of the same size is zero, none are taken.
    pub fn extract(&mut self, image: ImageView, mask: Option<ImageView>) -> Result<Features<AnyKind>> {
        self.reduced(image, mask, Self::extract_whole, |features| &mut features.keypoints)
    }

    /// The same, with the image and the features on the device. An image that is reduced, or has another kind's
    /// keypoints described, passes through host memory.
    pub fn extract_resident(
        &mut self,
        image: &ResidentImage,
        mask: Option<ImageView>,
    ) -> Result<ResidentFeatures<AnyKind>> {
        if self.detector.is_none() && self.reduced_size(image.width(), image.height()).is_none() {
            return on_any!(Any, &mut self.features, extractor => {
                Ok(extractor.extract_resident(image, mask, None)?.into_any())
            });
        }
        let features = self.extract(image.on_host()?.view(), mask)?;
        ResidentFeatures::upload(&self.device, &features)
    }

    /// The keypoints that [`extract`](Self::extract) gives.
    pub fn detect(&mut self, image: ImageView, mask: Option<ImageView>) -> Result<Vec<Keypoint>> {
        let detect = |this: &mut Self, image: ImageView, mask: Option<ImageView>| {
            this.detector.as_mut().unwrap_or(&mut this.features).detector().detect(image, mask)
        };
        self.reduced(image, mask, detect, |keypoints| keypoints)
    }

    /// One descriptor for each keypoint, whose size is taken to be that of its own detector. The image is not reduced.
    pub fn describe(&mut self, image: ImageView, keypoints: &[Keypoint]) -> Result<Descriptors<AnyKind>> {
        match &mut self.detector {
            Some(detector) => describe_resized(detector.detector(), &mut self.features, image, keypoints),
            None => self.features.describe(image, keypoints),
        }
    }

    /// Runs `find` on the image as it is reduced, and puts the keypoints of its result in the original's pixels.
    fn reduced<T>(
        &mut self,
        image: ImageView,
        mask: Option<ImageView>,
        find: impl FnOnce(&mut Self, ImageView, Option<ImageView>) -> Result<T>,
        keypoints: impl FnOnce(&mut T) -> &mut Vec<Keypoint>,
    ) -> Result<T> {
        let Some((width, height)) = self.reduced_size(image.width(), image.height()) else {
            return find(self, image, mask);
        };
        check_mask(image.size(), mask)?;
        let mask = mask.map(|mask| shrink_mask(mask, width, height));
        let mut found = find(self, shrink(image, width, height).view(), mask.as_ref().map(Into::into))?;
        let scale_x = image.width() as f64 / width as f64;
        let scale_y = image.height() as f64 / height as f64;
        for keypoint in keypoints(&mut found) {
            keypoint.x = ((f64::from(keypoint.x) + 0.5) * scale_x - 0.5) as f32;
            keypoint.y = ((f64::from(keypoint.y) + 0.5) * scale_y - 0.5) as f32;
            keypoint.size = (f64::from(keypoint.size) * (scale_x + scale_y) / 2.0) as f32;
        }
        Ok(found)
    }
}
