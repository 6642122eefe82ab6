use std::path::PathBuf;

use samesight::Device;
use samesight::features::{Extractor, FeatureOptions};
use samesight::geometry::{Camera, CameraModel, RansacOptions};
use samesight::matching::MatchOptions;
use samesight_io::colmap::camera_from_parameters;
use samesight_io::photo::{MAX_PIXELS, Reader};

use crate::{Result, Shard};

/// Which pairs of photos are matched.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pairs {
    /// All pairs of up to [`MAX_EXHAUSTIVE`](Self::MAX_EXHAUSTIVE) photos. Of more, each photo's [`NEIGHBOURS`](Self::NEIGHBOURS) most
    /// similar and its 20 nearest.
    #[default]
    Auto,
    /// Every photo with every other.
    Exhaustive,
    /// Each photo with up to this many that look most like it, and the best pairs between any groups that this leaves apart.
    Similar(usize),
    /// Each photo with this many that were taken nearest to it. One without a position gets similar ones.
    Spatial(usize),
    /// For video.
    Sequential {
        /// Each photo meets this many that follow it in name order,
        overlap: usize,
        /// and up to this many that look like it but are more than twice as far away.
        loops: usize,
    },
    /// Those that a text file lists, two names to a line.
    File(PathBuf),
    /// The job ends with the features.
    None,
}

impl Pairs {
    /// Up to this many photos, the default is all pairs.
    pub const MAX_EXHAUSTIVE: usize = 300;
    /// The usual number of a photo's neighbours.
    pub const NEIGHBOURS: usize = 50;
}

/// Which photos have one camera, whose parameters the mapper then estimates together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum CameraSharing {
    /// Those whose make, model, focal length and size agree. Where EXIF does not name a camera, those of one folder
    /// that agree in size and in the tags that they have. With given parameters, all of one size.
    #[default]
    Auto,
    /// As in COLMAP: like [`Auto`](Self::Auto), but a photo whose EXIF does not name a camera has one of its own.
    ByExif,
    /// All of one size.
    Single,
    /// Those of one size in one folder.
    PerFolder,
    /// None.
    PerPhoto,
}

/// How photos get their cameras.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CameraOptions {
    /// The lens model. Default [`CameraModel::SimpleRadial`].
    pub model: CameraModel,
    /// Known parameters, as COLMAP states them. Without them, the focal length comes from EXIF or is guessed.
    pub parameters: Option<Vec<f64>>,
    /// Which photos share one.
    pub sharing: CameraSharing,
    /// A guessed focal length, in longer sides of the photo. Default 1.2.
    pub focal_guess: f64,
}

impl Default for CameraOptions {
    fn default() -> Self {
        Self {
            model: CameraModel::SimpleRadial,
            parameters: None,
            sharing: CameraSharing::Auto,
            focal_guess: 1.2,
        }
    }
}

impl CameraOptions {
    pub(crate) fn camera(&self, [width, height]: [usize; 2], focal: Option<f64>) -> Result<Camera> {
        Ok(match &self.parameters {
            Some(parameters) => camera_from_parameters(self.model, width, height, parameters)?,
            None => Some(Camera::centred(self.model, width, height, focal))
                .filter(Camera::is_calibrated)
                .unwrap_or_else(|| {
                    let guess = self.focal_guess * width.max(height) as f64;
                    Camera::centred(self.model, width, height, Some(guess)).into_uncalibrated()
                }),
        })
    }
}

/// Everything that decides a job's result. The device does not.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct JobOptions {
    /// What is extracted.
    pub features: FeatureOptions,
    /// Where the keypoints come from, if not from the same kind of feature.
    pub detector: Option<FeatureOptions>,
    /// Photos with a longer side are reduced to this for extraction. Default 3200.
    pub max_size: Option<usize>,
    /// Which nearest neighbours are matches.
    pub matching: MatchOptions,
    /// How matches are verified. Each pair's own seed is mixed with the one given here.
    pub verification: RansacOptions,
    /// Matches each verified pair again, among the features that its model allows. Default false.
    pub guided: bool,
    /// Which pairs are matched.
    pub pairs: Pairs,
    /// Does only this share of the pairs, or of the photos if `pairs` is [`Pairs::None`].
    pub shard: Option<Shard>,
    /// How photos get their cameras.
    pub cameras: CameraOptions,
    /// A photo whose header claims more is skipped. Default 500.
    pub max_megapixels: f64,
    /// A text file that names the photos to use, one to a line.
    pub image_list: Option<PathBuf>,
    /// Patterns such as `*.png` or `day1/test*`, of photos and folders to leave out.
    pub exclude: Vec<String>,
    /// A folder that has, for `a.jpg`, the mask `a.jpg.png`, `a_mask.png` or `a.png`. A `mask.png` is for all photos
    /// in and below its subfolder.
    pub masks: Option<PathBuf>,
    /// A mask for all photos.
    pub camera_mask: Option<PathBuf>,
    /// A table of names and positions, which take the place of those in EXIF.
    pub geo: Option<PathBuf>,
    /// Removes the photos that the database has but that are no longer chosen. Default false.
    pub prune: bool,
    /// Overwrites what another program wrote, where it is in the way. Default false.
    pub force: bool,
}

impl Default for JobOptions {
    fn default() -> Self {
        Self {
            features: FeatureOptions::default(),
            detector: None,
            max_size: Some(3200),
            matching: MatchOptions::default(),
            verification: RansacOptions::default(),
            guided: false,
            pairs: Pairs::default(),
            shard: None,
            cameras: CameraOptions::default(),
            max_megapixels: MAX_PIXELS as f64 / 1e6,
            image_list: None,
            exclude: Vec::new(),
            masks: None,
            camera_mask: None,
            geo: None,
            prune: false,
            force: false,
        }
    }
}

pub(crate) fn reader(max_megapixels: f64) -> Reader {
    let mut reader = Reader::default();
    reader.max_pixels = (max_megapixels * 1e6).round() as u64;
    reader
}

impl JobOptions {
    /// The extractor that these options describe.
    pub fn extractor(&self, device: &Device) -> samesight::Result<Extractor> {
        self.detector
            .iter()
            .try_fold(Extractor::new(device, &self.features, self.max_size)?, Extractor::with_detector)
    }

    /// What reads photos and masks up to `max_megapixels`.
    pub fn reader(&self) -> Reader {
        reader(self.max_megapixels)
    }

    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        self.features.check()?;
        self.detector.iter().try_for_each(FeatureOptions::check)?;
        self.matching.check_for(self.features.kind())?;
        self.verification.check()?;
        if !(self.max_megapixels > 0.0 && self.max_megapixels <= 1e6) {
            let value = self.max_megapixels.to_string();
            let allowed = "above 0 and at most 1000000";
            return Err(samesight::Error::InvalidOption {
                name: "max_megapixels",
                value,
                allowed: allowed.into(),
            }
            .into());
        }
        if !(0.01..=1000.0).contains(&self.cameras.focal_guess) {
            let value = self.cameras.focal_guess.to_string();
            let allowed = "from 0.01 to 1000";
            return Err(samesight::Error::InvalidOption {
                name: "focal_guess",
                value,
                allowed: allowed.into(),
            }
            .into());
        }
        crate::matching::exclusions(&self.exclude)?;
        if let Some(parameters) = &self.cameras.parameters {
            camera_from_parameters(self.cameras.model, 1, 1, parameters)?;
        }
        Ok(())
    }
}
