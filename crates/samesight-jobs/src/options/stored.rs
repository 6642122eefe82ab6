//! A job's options and revisions as the text that is stored with its results.

use std::path::PathBuf;

use samesight::features::{AnyKind, FeatureOptions, Sift};
use samesight::options::{OptionValue, Options, Value};
use samesight_io::photo::{DECODING_REVISION, content_hash};

use super::cameras::CameraSharing;
use super::job::JobOptions;
use super::pairs::Pairs;

/// Raised whenever the same photos get other pairs, so that shards of two releases are not merged.
const PAIRING_REVISION: u32 = 1;

pub(crate) const SHARD: &str = "shard";
pub(crate) const PAIRS: &str = "pairs";
pub(crate) const PAIRS_NONE: &str = "none";
/// What only a shard stores, so that merging can tell whether it belongs with the others.
pub(crate) const SHARD_SETTINGS: [&str; 8] =
    [SHARD, PAIRS, "pairing_revision", "photo_list", "masks", "camera_mask", "geo", "sharing_without_exif"];

/// The first release stored these whatever their value. Any other option is stored only if it is not at its default,
/// so that a new option leaves earlier results valid.
const ALWAYS_STORED: &str = "first_octave octaves layers threshold edge_threshold max_orientations upright \
    max_features levels scale_factor spread patch_scale max_ratio min_margin max_distance cross_check max_error \
    confidence min_trials max_trials min_inlier_ratio min_inliers seed camera_model camera_params camera_sharing \
    focal_guess";

type Settings = Vec<(String, String)>;

fn setting(name: &str, value: impl Into<Value>) -> (String, String) {
    (name.into(), value.into().to_string())
}

/// In the order of their declaration.
pub(super) fn rows<T: Options>(options: &T) -> Settings {
    let mut settings = Vec::new();
    for (row, default) in options.table().into_iter().zip(T::default_table()) {
        if row.is_stored
            && (row.value != default.value || ALWAYS_STORED.split(' ').any(|name| name == row.name))
        {
            settings.push(setting(row.name, row.value));
        }
    }
    settings
}

fn kind_settings(features: &FeatureOptions) -> Settings {
    let kind = vec![
        setting("features", features.kind().to_string()),
        setting("feature_revision", features.revision()),
    ];
    let options = match features {
        FeatureOptions::Sift(sift) => rows(sift),
        #[cfg(feature = "surf")]
        FeatureOptions::Surf(surf) => rows(surf),
        FeatureOptions::Learned(learned) => {
            let mut settings = rows(learned);
            settings.insert(1, setting("sift_revision", Sift::REVISION));
            settings
        }
        FeatureOptions::Orb(orb) => rows(orb),
        FeatureOptions::Latch(latch) => rows(latch),
        other => vec![setting("options", format!("{other:?}"))],
    };
    [kind, options].concat()
}

impl JobOptions {
    /// The names and values that are stored with features: the options and revisions that decide their bits.
    pub fn feature_settings(&self) -> Vec<(String, String)> {
        let mut settings = kind_settings(&self.features);
        let shared = [
            setting("detector", if self.detector.is_some() { "other" } else { "own" }),
            setting("decoding_revision", DECODING_REVISION),
            setting("max_size", self.max_size),
        ];
        settings.splice(1..1, shared);
        let detector = self.detector.iter().flat_map(kind_settings);
        settings.extend(detector.map(|(name, value)| (format!("detector.{name}"), value)));
        settings
    }

    /// Those that decide a pair, given its cameras and its features of this kind.
    pub fn matching_settings(&self, kind: AnyKind) -> Vec<(String, String)> {
        let mut matching = self.matching.clone();
        matching.max_distance = Some(matching.max_distance_for(kind));
        let mut settings = vec![setting("matching_revision", samesight::matching::REVISION)];
        settings.extend(rows(&matching));
        settings.push(setting("geometry_revision", samesight::geometry::REVISION));
        settings.extend(rows(&self.verification));
        settings.push(setting("guided", self.guided));
        settings
    }

    /// Those that decide the cameras.
    pub fn camera_settings(&self) -> Vec<(String, String)> {
        let sharing = self.cameras.sharing;
        let sharing = if sharing == CameraSharing::ByExif { CameraSharing::Auto } else { sharing };
        let mut settings = rows(&self.cameras);
        for (_, value) in settings.iter_mut().filter(|(name, _)| name == "camera_sharing") {
            *value = sharing.name().replace('-', " ");
        }
        settings
    }

    /// Those of a whole database. The choice of pairs is not among them: a later run may add more.
    pub(crate) fn settings(&self) -> Settings {
        [self.feature_settings(), self.matching_settings(self.features.kind()), self.camera_settings()]
            .concat()
    }

    /// What decides the pairs of given photos. `named` is a hash of those that a file lists.
    pub(crate) fn pairing_settings(&self, named: u64) -> Settings {
        vec![
            setting(SHARD, self.shard),
            setting(PAIRS, self.pairs_setting(named)),
            setting("pairing_revision", PAIRING_REVISION),
        ]
    }

    fn pairs_setting(&self, named: u64) -> Value {
        match &self.pairs {
            Pairs::Sequential { overlap, loops } => {
                format!("sequential:{overlap} with {loops} loop closures").into()
            }
            Pairs::File(_) => format!("the list {named:016x}").into(),
            pairs => pairs.to_value(),
        }
    }

    /// `photos` and `named` are hashes of the names of all photos chosen, and of the pairs that a file lists.
    pub(crate) fn shard_settings(&self, photos: u64, named: u64) -> crate::Result<Settings> {
        let Some(shard) = self.shard else { return Ok(Vec::new()) };
        let hex = |hash: u64| format!("{hash:016x}");
        // Paths may differ between machines.
        let content =
            |file: &Option<PathBuf>| file.as_ref().map(|file| content_hash(file).map(hex)).transpose();
        let values: [Value; SHARD_SETTINGS.len()] = [
            shard.into(),
            self.pairs_setting(named),
            PAIRING_REVISION.into(),
            hex(photos).into(),
            self.masks.as_ref().map(|_| String::from("given")).into(),
            content(&self.camera_mask)?.into(),
            content(&self.geo)?.into(),
            (self.cameras.sharing == CameraSharing::Auto).into(),
        ];
        Ok(SHARD_SETTINGS.into_iter().zip(values).map(|(name, value)| setting(name, value)).collect())
    }
}
