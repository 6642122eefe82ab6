use std::path::PathBuf;

use samesight::Device;
use samesight::features::{BinaryOptions, DescriptorKind, Extractor, FeatureOptions, Sift, SiftOptions};
use samesight::geometry::{Camera, CameraModel, RansacOptions};
use samesight::matching::MatchOptions;
use samesight_io::colmap::{camera_from_parameters, camera_model_name};
use samesight_io::photo::{DECODING_REVISION, Photo};

use crate::Result;

/// Which pairs of photos are matched.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pairs {
    /// Every photo with every other.
    #[default]
    Exhaustive,
    /// Each photo with this many that follow it in name order.
    Sequential(usize),
    /// Those that a text file lists, two names to a line.
    File(PathBuf),
}

/// Which photos have one camera, whose parameters the mapper then estimates together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum CameraSharing {
    /// Those whose make, model, focal length and size agree; with given parameters, those of one size.
    #[default]
    Auto,
    /// All of them.
    Single,
    /// Those in one folder.
    PerFolder,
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
}

impl Default for CameraOptions {
    fn default() -> Self {
        Self { model: CameraModel::SimpleRadial, parameters: None, sharing: CameraSharing::Auto }
    }
}

impl CameraOptions {
    pub(crate) fn camera_of(&self, photo: &Photo) -> Result<Camera> {
        let (width, height) = (photo.image.width(), photo.image.height());
        Ok(match &self.parameters {
            Some(parameters) => camera_from_parameters(self.model, width, height, parameters)?,
            None => Camera::centred(self.model, width, height, photo.exif.focal_in_pixels(width, height)),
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
    /// How photos get their cameras.
    pub cameras: CameraOptions,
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
            cameras: CameraOptions::default(),
        }
    }
}

fn or_none(value: Option<impl ToString>) -> String {
    value.map_or("none".into(), |value| value.to_string())
}

type Settings = Vec<(String, String)>;

fn named<const N: usize>(settings: [(&str, String); N]) -> Settings {
    settings.map(|(name, value)| (name.into(), value)).into()
}

fn sift_settings(sift: &SiftOptions) -> Settings {
    named([
        ("first_octave", sift.first_octave.to_string()),
        ("octaves", or_none(sift.octaves)),
        ("layers", sift.layers.to_string()),
        ("threshold", sift.threshold.to_string()),
        ("edge_threshold", sift.edge_threshold.to_string()),
        ("max_orientations", sift.max_orientations.to_string()),
        ("upright", sift.upright.to_string()),
        ("max_features", or_none(sift.max_features)),
    ])
}

fn binary_settings<K>(binary: &BinaryOptions<K>) -> Settings {
    named([
        ("levels", binary.levels.to_string()),
        ("scale_factor", binary.scale_factor.to_string()),
        ("threshold", binary.threshold.to_string()),
        ("upright", binary.upright.to_string()),
        ("spread", binary.spread.to_string()),
        ("max_features", or_none(binary.max_features)),
    ])
}

/// The kind comes first, so that it is what an error names.
fn settings_of(features: &FeatureOptions) -> Settings {
    let kind = named([
        ("features", features.kind().to_string()),
        ("feature_revision", features.revision().to_string()),
    ]);
    let options = match features {
        FeatureOptions::Sift(sift) => sift_settings(sift),
        #[cfg(feature = "surf")]
        FeatureOptions::Surf(surf) => named([
            ("threshold", surf.threshold.to_string()),
            ("octaves", surf.octaves.to_string()),
            ("layers", surf.layers.to_string()),
            ("upright", surf.upright.to_string()),
            ("max_features", or_none(surf.max_features)),
        ]),
        FeatureOptions::Learned(learned) => {
            let own = [
                ("patch_scale", learned.patch_scale.to_string()),
                ("sift_revision", Sift::REVISION.to_string()),
            ];
            [named(own), sift_settings(&learned.sift)].concat()
        }
        FeatureOptions::Orb(orb) => binary_settings(orb),
        FeatureOptions::Latch(latch) => binary_settings(latch),
        other => named([("options", format!("{other:?}"))]),
    };
    [kind, options].concat()
}

impl JobOptions {
    /// The extractor that these options describe.
    pub fn extractor(&self, device: &Device) -> samesight::Result<Extractor> {
        self.detector
            .iter()
            .try_fold(Extractor::new(device, &self.features, self.max_size)?, Extractor::with_detector)
    }

    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        self.features.check()?;
        self.detector.iter().try_for_each(FeatureOptions::check)?;
        self.matching.check_for(self.features.kind())?;
        self.verification.check()?;
        if let Some(parameters) = &self.cameras.parameters {
            camera_from_parameters(self.cameras.model, 1, 1, parameters)?;
        }
        Ok(())
    }

    /// The names and values that are stored with features: the options and revisions that decide their bits.
    pub fn feature_settings(&self) -> Vec<(String, String)> {
        let mut settings = settings_of(&self.features);
        let shared = named([
            ("detector", if self.detector.is_some() { "other" } else { "own" }.into()),
            ("decoding_revision", DECODING_REVISION.to_string()),
            ("max_size", or_none(self.max_size)),
        ]);
        settings.splice(1..1, shared);
        let detector = self.detector.iter().flat_map(settings_of);
        settings.extend(detector.map(|(name, value)| (format!("detector.{name}"), value)));
        settings
    }

    /// The same for a whole database. The choice of pairs is not among them: a later run may add more.
    pub(crate) fn settings(&self) -> Settings {
        let Self { matching, verification, cameras, .. } = self;
        let listed = |numbers: &Vec<f64>| numbers.iter().map(f64::to_string).collect::<Vec<_>>().join(",");
        let sharing = match cameras.sharing {
            CameraSharing::Auto => "auto",
            CameraSharing::Single => "single",
            CameraSharing::PerFolder => "per folder",
        };
        let mut settings = self.feature_settings();
        settings.extend(named([
            ("matching_revision", samesight::matching::REVISION.to_string()),
            ("max_ratio", or_none(matching.max_ratio)),
            ("min_margin", matching.min_margin.to_string()),
            (
                "max_distance",
                matching.max_distance.unwrap_or(self.features.kind().max_distance()).to_string(),
            ),
            ("cross_check", matching.cross_check.to_string()),
            ("geometry_revision", samesight::geometry::REVISION.to_string()),
            ("max_error", verification.max_error.to_string()),
            ("confidence", verification.confidence.to_string()),
            ("min_trials", verification.min_trials.to_string()),
            ("max_trials", verification.max_trials.to_string()),
            ("min_inlier_ratio", verification.min_inlier_ratio.to_string()),
            ("min_inliers", verification.min_inliers.to_string()),
            ("seed", verification.seed.to_string()),
            ("guided", self.guided.to_string()),
            ("camera_model", or_none(camera_model_name(cameras.model))),
            ("camera_params", or_none(cameras.parameters.as_ref().map(listed))),
            ("camera_sharing", sharing.into()),
        ]));
        settings
    }
}
