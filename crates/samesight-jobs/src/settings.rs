//! A job's options and revisions as the text that is stored with its results.

use std::path::PathBuf;

use samesight::features::{AnyKind, BinaryOptions, FeatureOptions, Sift, SiftOptions};
use samesight_io::colmap::camera_model_name;
use samesight_io::photo::{DECODING_REVISION, content_hash};

use crate::matching::PAIRING_REVISION;
use crate::{CameraSharing, JobOptions, Pairs};

pub(crate) const SHARD: &str = "shard";
pub(crate) const PAIRS: &str = "pairs";
pub(crate) const PAIRS_NONE: &str = "none";
/// What only a shard stores, so that merging can tell whether it belongs with the others.
pub(crate) const SHARD_SETTINGS: [&str; 8] =
    [SHARD, PAIRS, "pairing_revision", "photo_list", "masks", "camera_mask", "geo", "sharing_without_exif"];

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
        [self.feature_settings(), self.matching_settings(self.features.kind()), self.camera_settings()]
            .concat()
    }

    pub(crate) fn camera_settings(&self) -> Settings {
        let cameras = &self.cameras;
        let listed = |numbers: &Vec<f64>| numbers.iter().map(f64::to_string).collect::<Vec<_>>().join(",");
        let sharing = match cameras.sharing {
            CameraSharing::Auto | CameraSharing::ByExif => "auto",
            CameraSharing::Single => "single",
            CameraSharing::PerFolder => "per folder",
            CameraSharing::PerPhoto => "per photo",
        };
        named([
            ("camera_model", or_none(camera_model_name(cameras.model))),
            ("camera_params", or_none(cameras.parameters.as_ref().map(listed))),
            ("camera_sharing", sharing.into()),
            ("focal_guess", cameras.focal_guess.to_string()),
        ])
    }

    /// `photos` and `named` are hashes of the names of all photos chosen, and of the pairs that a file lists.
    pub(crate) fn shard_settings(&self, photos: u64, named: u64) -> crate::Result<Settings> {
        let Some(shard) = self.shard else { return Ok(Vec::new()) };
        let pairs = match self.pairs {
            Pairs::Auto => "auto".into(),
            Pairs::Exhaustive => "exhaustive".into(),
            Pairs::Similar(partners) => format!("similar:{partners}"),
            Pairs::Spatial(partners) => format!("spatial:{partners}"),
            Pairs::Sequential { overlap, loops } => {
                format!("sequential:{overlap} with {loops} loop closures")
            }
            Pairs::File(_) => format!("the list {named:016x}"),
            Pairs::None => PAIRS_NONE.into(),
        };
        // Paths may differ between machines.
        let content = |file: &Option<PathBuf>| {
            file.as_ref()
                .map(content_hash)
                .transpose()
                .map(|hash| or_none(hash.map(|hash| format!("{hash:016x}"))))
        };
        let revision = PAIRING_REVISION.to_string();
        let masks = or_none(self.masks.as_ref().map(|_| "given"));
        let values = [
            shard.to_string(),
            pairs,
            revision,
            format!("{photos:016x}"),
            masks,
            content(&self.camera_mask)?,
            content(&self.geo)?,
            (self.cameras.sharing == CameraSharing::Auto).to_string(),
        ];
        Ok(SHARD_SETTINGS.map(String::from).into_iter().zip(values).collect())
    }

    /// Those that decide a pair, given its features and cameras.
    pub(crate) fn matching_settings(&self, kind: AnyKind) -> Settings {
        let Self { matching, verification, .. } = self;
        named([
            ("matching_revision", samesight::matching::REVISION.to_string()),
            ("max_ratio", or_none(matching.max_ratio)),
            ("min_margin", matching.min_margin.to_string()),
            ("max_distance", matching.max_distance_for(kind).to_string()),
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
        ])
    }
}
