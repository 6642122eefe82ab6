//! From names and values to a kind of feature, its detector and their options.

use std::path::PathBuf;

use samesight::features::{
    BinaryKind, BinaryOptions, FeatureOptions, LearnedOptions, OrbOptions, SiftOptions,
};
use samesight::options;
use samesight::options::{Kind, OptionInfo, OptionValue, Options, Range, Value};
use samesight_io::pattern::read_pattern;
use samesight_io::weights::read_network;

use super::from_names::{invalid, rows_of};
use crate::Result;

pub(super) const HEADING: &str = "Features";

/// These options change descriptors alone, so a separate detector never gets them.
const DESCRIPTOR_OPTIONS: [&str; 3] = ["normalisation", "extended", "patch_scale"];
/// These change both keypoints and descriptors. All others are the detector's.
const SHARED_OPTIONS: [&str; 3] = ["max_features", "upright", "scale_factor"];

#[derive(Clone, Copy, PartialEq)]
enum FeatureKind {
    Sift,
    #[cfg(feature = "surf")]
    Surf,
    Orb,
    Latch,
    Learned,
}

options::choices!(FeatureKind {
    Sift: "sift",
    #[cfg(feature = "surf")]
    Surf: "surf",
    Orb: "orb",
    Latch: "latch",
    Learned: "learned",
});

#[derive(Clone, Copy, PartialEq)]
enum DetectorKind {
    Sift,
    #[cfg(feature = "surf")]
    Surf,
    Orb,
}

options::choices!(DetectorKind {
    Sift: "sift",
    #[cfg(feature = "surf")]
    Surf: "surf",
    Orb: "orb",
});

options! {
    /// What Rust says with a variant of `FeatureOptions`, a network or a pattern.
    struct FeatureChoice {
        /// The kind of feature.
        features: FeatureKind = FeatureKind::Sift;
        /// Describes this detector's keypoints.
        detector: Option<DetectorKind> = None, with unset("the kind's own; ORB's for LATCH, and SIFT's for learned");
        /// The network, as safetensors.
        weights: Option<PathBuf> = None, with scope(FeatureKind::Learned.title());
        /// A text file of tests, in place of the built-in ones.
        pattern: Option<PathBuf> = None, with scope(FeatureKind::Orb.title());
        /// The length of a descriptor.
        bits: Option<usize> = None, in Range::Rule("256 or 512", |bits| matches!(bits, [256.0 | 512.0])),
            with scope(FeatureKind::Orb.title()).unset("the pattern's, 256 for ORB and 512 for LATCH");
    }
}

impl DetectorKind {
    const ALL: &[Self] = &[
        Self::Sift,
        #[cfg(feature = "surf")]
        Self::Surf,
        Self::Orb,
    ];

    fn kind(self) -> FeatureKind {
        match self {
            Self::Sift => FeatureKind::Sift,
            #[cfg(feature = "surf")]
            Self::Surf => FeatureKind::Surf,
            Self::Orb => FeatureKind::Orb,
        }
    }
}

impl FeatureKind {
    fn title(self) -> &'static str {
        match self {
            Self::Sift => "SIFT",
            #[cfg(feature = "surf")]
            Self::Surf => "SURF",
            Self::Orb | Self::Latch => "ORB and LATCH",
            Self::Learned => "Learned descriptors",
        }
    }

    fn own_detector(self) -> DetectorKind {
        match self {
            Self::Sift | Self::Learned => DetectorKind::Sift,
            #[cfg(feature = "surf")]
            Self::Surf => DetectorKind::Surf,
            Self::Orb | Self::Latch => DetectorKind::Orb,
        }
    }

    fn table(self) -> Vec<OptionInfo> {
        let mut table = match self {
            Self::Sift => SiftOptions::default_table(),
            #[cfg(feature = "surf")]
            Self::Surf => samesight::features::SurfOptions::default_table(),
            Self::Orb | Self::Latch => OrbOptions::default_table(),
            Self::Learned => LearnedOptions::default_table(),
        };
        // A network takes only the keypoints from SIFT.
        table.retain(|row| self != Self::Learned || row.name != "normalisation");
        table.into_iter().map(|row| row.scope(self.title())).collect()
    }

    /// Its options when it describes the keypoints of `detector`.
    fn descriptor_table(self, detector: DetectorKind) -> Vec<OptionInfo> {
        let describes = |name| match name {
            // SIFT describes on its own scale space.
            "first_octave" => self == Self::Sift,
            // A network ignores it here, but it is in the stored settings.
            "layers" => self == Self::Sift || self == Self::Learned && detector != DetectorKind::Orb,
            _ => DESCRIPTOR_OPTIONS.contains(&name) || SHARED_OPTIONS.contains(&name),
        };
        let mut table = self.table();
        table.retain(|row| detector == self.own_detector() || describes(row.name));
        table
    }

    /// Its options when it only finds keypoints.
    fn detector_table(self) -> Vec<OptionInfo> {
        let mut table = self.table();
        table.retain(|row| !DESCRIPTOR_OPTIONS.contains(&row.name));
        table
    }

    fn options(self, choice: &FeatureChoice, given: &[(String, Value)]) -> Result<FeatureOptions> {
        Ok(match self {
            Self::Sift => FeatureOptions::Sift(SiftOptions::default().with(given)?),
            #[cfg(feature = "surf")]
            Self::Surf => FeatureOptions::Surf(samesight::features::SurfOptions::default().with(given)?),
            Self::Orb => FeatureOptions::Orb(choice.binary(given)?),
            Self::Latch => FeatureOptions::Latch(choice.binary(given)?),
            Self::Learned => {
                let missing = || invalid("--features learned needs --weights FILE.safetensors");
                let network = read_network(choice.weights.as_ref().ok_or_else(missing)?)?;
                FeatureOptions::Learned(LearnedOptions::new(network).with(given)?)
            }
        })
    }
}

impl FeatureChoice {
    /// A mistake is left for [`choose`] to name.
    fn among(given: &[(String, Value)]) -> Self {
        let [own, _] = rows_of(&Self::default_table(), given);
        Self::default().with(&own).unwrap_or_default()
    }

    /// The options that its descriptor reads, and those that its detector does.
    fn tables(&self) -> [Vec<OptionInfo>; 2] {
        let detector = self.detector.unwrap_or(self.features.own_detector());
        [self.features.descriptor_table(detector), detector.kind().detector_table()]
    }

    /// The title of the kind that reads an option.
    fn reader_of(&self, name: &str) -> Option<&'static str> {
        self.tables().iter().flatten().rfind(|row| row.takes(name))?.scope
    }

    /// Those that decide a network or a pattern.
    fn sources(&self) -> Vec<(String, Value)> {
        let rows = self.table().into_iter().filter(|row| row.scope.is_some() && row.value != Value::None);
        rows.map(|row| (row.name.into(), row.value)).collect()
    }

    fn binary<K: BinaryKind>(&self, given: &[(String, Value)]) -> Result<BinaryOptions<K>> {
        let mut binary = BinaryOptions::<K>::default().with(given)?;
        if let Some(path) = &self.pattern {
            binary.pattern = read_pattern(path)?;
        }
        match self.bits {
            Some(256) => binary.pattern = binary.pattern.first_256(),
            Some(bits) if bits != 8 * binary.pattern.kind().bytes() => {
                return Err(invalid(format_args!("--bits is {bits}, but the pattern has 256 tests")));
            }
            _ => {}
        }
        Ok(binary)
    }
}

/// The options of every kind of feature. A project remembers them all.
pub(super) fn table() -> Vec<OptionInfo> {
    let mut table = FeatureChoice::default_table();
    table.extend(DetectorKind::ALL.iter().flat_map(|detector| detector.kind().table()));
    let sift = SiftOptions::default();
    table.extend(FeatureKind::Learned.table().into_iter().filter(|row| sift.get(row.name).is_none()));
    table.into_iter().map(|row| row.heading(HEADING).remembered()).collect()
}

/// The name of each kind of feature, and its options with its own detector.
pub fn kind_tables() -> Vec<(&'static str, Vec<OptionInfo>)> {
    let Kind::Choice(names) = FeatureKind::KIND else { return Vec::new() };
    let named_table = |kind: FeatureKind| {
        let files = FeatureChoice::default_table().into_iter().filter(|row| row.scope == Some(kind.title()));
        (kind.name(), kind.table().into_iter().chain(files).collect())
    };
    names.iter().filter_map(|&name| FeatureKind::from_value(&name.into())).map(named_table).collect()
}

/// The options of the descriptor that is chosen in `given`, and those of its detector.
pub(crate) fn chosen_tables(given: &[(String, Value)]) -> [Vec<OptionInfo>; 2] {
    FeatureChoice::among(given).tables()
}

/// Whether an option that went with the features of `earlier` means the same with those of `now`.
pub(crate) fn carries_over(name: &str, earlier: &[(String, Value)], now: &[(String, Value)]) -> bool {
    let earlier = FeatureChoice::among(earlier);
    let now = FeatureChoice::among(now);
    match name {
        "max_features" | "upright" => true,
        "weights" | "pattern" | "bits" | "max_distance" => earlier.features == now.features,
        "min_margin" => matches!(now.features, FeatureKind::Orb | FeatureKind::Latch),
        _ => earlier.reader_of(name) == now.reader_of(name),
    }
}

pub(super) struct Chosen {
    pub features: FeatureOptions,
    pub detector: Option<FeatureOptions>,
    /// The options that gave the features their network or pattern.
    pub sources: Vec<(String, Value)>,
}

/// `given` has only names of [`table`].
pub(super) fn choose(given: &[(String, Value)]) -> Result<Chosen> {
    let [of_choice, of_kinds] = rows_of(&FeatureChoice::default_table(), given);
    let choice = FeatureChoice::default().with(&of_choice)?;
    let kind = choice.features;
    let detector = choice.detector.unwrap_or(kind.own_detector());
    let [of_descriptor, others] = rows_of(&kind.descriptor_table(detector), &of_kinds);
    let [of_detector, _] = rows_of(&detector.kind().detector_table(), &of_kinds);

    // An option that nothing would read is more likely a mistake than not.
    let is_for_other_kind = |row: &OptionInfo| row.scope.is_some_and(|scope| scope != kind.title());
    let foreign: Vec<_> = FeatureChoice::default_table().into_iter().filter(is_for_other_kind).collect();
    let [unread_files, _] = rows_of(&foreign, &of_choice);
    let unread = others.iter().filter(|option| !of_detector.iter().any(|own| own.0 == option.0));
    for (name, value) in unread.chain(&unread_files) {
        if !matches!(value, Value::None | Value::Switch(false)) {
            return Err(invalid(unread_message(name)));
        }
    }

    let has_own_detector = detector == kind.own_detector();
    let detect = || detector.kind().options(&FeatureChoice::default(), &of_detector);
    Ok(Chosen {
        features: kind.options(&choice, &of_descriptor)?,
        detector: (!has_own_detector).then(detect).transpose()?,
        sources: choice.sources(),
    })
}

/// Says which kinds of feature have this option.
fn unread_message(name: &str) -> String {
    let has_it = |table: Vec<OptionInfo>| table.iter().any(|row| row.takes(name));
    let detectors = DetectorKind::ALL.iter().filter(|detector| has_it(detector.kind().detector_table()));
    let mut owners: Vec<_> =
        detectors.map(|detector| format!("{}'s detector", detector.name().to_uppercase())).collect();
    if owners.is_empty() {
        owners.extend(
            table().iter().filter(|row| row.takes(name)).filter_map(|row| row.scope).map(String::from),
        );
    }
    format!("--{} is for {}; see --features and --detector", name.replace('_', "-"), owners.join(" and "))
}
