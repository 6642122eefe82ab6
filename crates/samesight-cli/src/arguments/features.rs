use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use samesight::features::{BinaryKind, BinaryOptions, FeatureOptions, LearnedOptions, SiftKind, SiftOptions};
use samesight_io::pattern::read_pattern;
use samesight_io::weights::read_network;
use samesight_jobs::JobOptions;

use super::{checked, usage};

const SIFT: &str = "SIFT";
const BLOBS: &str = "SIFT and SURF";
const LEARNED: &str = "Learned descriptors";
const BINARY: &str = "ORB and LATCH";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Features {
    Sift,
    #[cfg(feature = "surf")]
    Surf,
    Orb,
    Latch,
    Learned,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Detector {
    Sift,
    #[cfg_attr(not(feature = "surf"), value(skip))]
    Surf,
    Orb,
}

#[derive(Clone, Copy, ValueEnum)]
enum Normalisation {
    /// RootSIFT
    Root,
    /// As Lowe and OpenCV store it
    Plain,
}

#[derive(Args)]
#[command(next_help_heading = "Features")]
pub struct FeatureArguments {
    /// The kind of feature
    #[arg(long, value_enum, ignore_case = true, default_value = "sift")]
    features: Features,
    /// Describe this detector's keypoints [default: the kind's own; ORB's for LATCH, and SIFT's for learned]
    #[arg(long, value_enum, ignore_case = true)]
    detector: Option<Detector>,
    /// Keep the best this many features of an image; 0 for all
    #[arg(long, value_name = "N", default_value_t = 8192)]
    max_features: usize,
    /// Reduce images with a longer side for extraction; 0 for never
    #[arg(long, value_name = "PX", default_value_t = 3200)]
    max_size: usize,
    /// Refuse a photo whose header claims more
    #[arg(long, value_name = "N", default_value_t = JobOptions::default().max_megapixels)]
    max_megapixels: f64,
    /// The detector's threshold, in OpenCV's units [default: 0.02 for SIFT, 100 for SURF, 20 for ORB]
    #[arg(long, value_name = "T")]
    threshold: Option<f64>,
    /// Give every feature the angle 0, or with SURF 270
    #[arg(long)]
    upright: bool,

    /// The greatest ratio of curvatures at a keypoint [default: 10]
    #[arg(long, value_name = "R", help_heading = SIFT)]
    edge_threshold: Option<f64>,
    /// -1 doubles the image, 0 takes it as it is, 1 halves it [default: -1]
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = SIFT)]
    first_octave: Option<i32>,
    /// The most octaves searched [default: all for SIFT, 4 for SURF]
    #[arg(long, value_name = "N", help_heading = BLOBS)]
    octaves: Option<usize>,
    /// Scales searched in each octave [default: 3]
    #[arg(long, value_name = "N", help_heading = BLOBS)]
    layers: Option<usize>,
    /// The most orientations of one point [default: 2]
    #[arg(long, value_name = "N", help_heading = SIFT)]
    max_orientations: Option<usize>,
    /// How descriptors are scaled [default: root]
    #[arg(long, value_enum, ignore_case = true, alias = "normalization", help_heading = SIFT)]
    normalisation: Option<Normalisation>,

    /// Levels searched [default: 8]
    #[arg(long, value_name = "N", help_heading = BINARY)]
    levels: Option<usize>,
    /// How much smaller each level is [default: 1.2]
    #[arg(long, value_name = "F", help_heading = BINARY)]
    scale_factor: Option<f64>,
    /// Spread the features evenly over the image
    #[arg(long, help_heading = BINARY)]
    spread: bool,
    /// The length of a descriptor [default: the pattern's, 256 for ORB and 512 for LATCH]
    #[arg(long, help_heading = BINARY, value_parser = PossibleValuesParser::new(["256", "512"]).try_map(|text| text.parse::<usize>()))]
    bits: Option<usize>,
    /// A text file of tests, in place of the built-in ones
    #[arg(long, value_name = "FILE", help_heading = BINARY)]
    pattern: Option<PathBuf>,

    /// Descriptors of 128 values, not 64
    #[arg(long, help_heading = "SURF", hide = !cfg!(feature = "surf"))]
    extended: bool,

    /// The network, as safetensors
    #[arg(long, value_name = "FILE", help_heading = LEARNED)]
    weights: Option<PathBuf>,
    /// A patch's side, in sizes of a SIFT keypoint [default: 9]
    #[arg(long, value_name = "F", help_heading = LEARNED)]
    patch_scale: Option<f64>,
}

impl FeatureArguments {
    /// The default job with these features.
    pub fn options(&self) -> Result<JobOptions> {
        let own = match self.features {
            Features::Sift | Features::Learned => Detector::Sift,
            #[cfg(feature = "surf")]
            Features::Surf => Detector::Surf,
            Features::Orb | Features::Latch => Detector::Orb,
        };
        let detector = self.detector.unwrap_or(own);
        self.refuse_idle_options(own, detector)?;
        let threshold = self.threshold.filter(|_| detector == own);
        let mut options = JobOptions::default();
        options.features = match self.features {
            Features::Sift => FeatureOptions::Sift(self.sift(threshold, own == detector)),
            #[cfg(feature = "surf")]
            Features::Surf => self.surf(threshold, own == detector)?,
            Features::Learned => {
                FeatureOptions::Learned(self.learned(self.sift(threshold, own == detector))?)
            }
            Features::Orb => FeatureOptions::Orb(self.with_pattern(self.binary(threshold)?)?),
            Features::Latch => FeatureOptions::Latch(self.with_pattern(self.binary(threshold)?)?),
        };
        options.detector = match detector {
            _ if detector == own => None,
            Detector::Sift => Some(FeatureOptions::Sift(self.sift(self.threshold, true))),
            Detector::Surf => Some(self.surf(self.threshold, true)?),
            Detector::Orb => Some(FeatureOptions::Orb(self.binary(self.threshold)?)),
        };
        options.max_size = Some(self.max_size).filter(|&size| size > 0);
        options.max_megapixels = self.max_megapixels;
        checked(options)
    }

    /// The files that the options name.
    pub fn inputs(&self) -> impl Iterator<Item = &PathBuf> {
        self.pattern.iter().chain(&self.weights)
    }

    /// An option that nothing would read is more likely a mistake than not.
    fn refuse_idle_options(&self, descriptor: Detector, detector: Detector) -> Result<()> {
        use Detector::{Orb, Sift, Surf};
        let is_learned = self.features == Features::Learned;
        let options = [
            ("edge-threshold", self.edge_threshold.is_some(), detector == Sift, "SIFT's detector"),
            ("octaves", self.octaves.is_some(), detector != Orb, BLOBS),
            ("max-orientations", self.max_orientations.is_some(), detector == Sift, "SIFT's detector"),
            (
                "first-octave",
                self.first_octave.is_some(),
                detector == Sift || self.features == Features::Sift,
                SIFT,
            ),
            ("layers", self.layers.is_some(), detector != Orb || self.features == Features::Sift, BLOBS),
            (
                "normalisation",
                self.normalisation.is_some(),
                self.features == Features::Sift,
                "SIFT's descriptor",
            ),
            ("levels", self.levels.is_some(), detector == Orb, "ORB's detector"),
            ("spread", self.spread, detector == Orb, "ORB's detector"),
            ("scale-factor", self.scale_factor.is_some(), descriptor == Orb || detector == Orb, BINARY),
            ("bits", self.bits.is_some(), descriptor == Orb, BINARY),
            ("pattern", self.pattern.is_some(), descriptor == Orb, BINARY),
            ("extended", self.extended, descriptor == Surf, "SURF's descriptor"),
            ("weights", self.weights.is_some(), is_learned, "learned descriptors"),
            ("patch-scale", self.patch_scale.is_some(), is_learned, "learned descriptors"),
        ];
        match options.iter().find(|(_, given, read, _)| *given && !read) {
            Some((name, .., owner)) => {
                Err(usage(format_args!("--{name} is for {owner}; see --features and --detector")))
            }
            None => Ok(()),
        }
    }

    fn limit(&self) -> Option<usize> {
        Some(self.max_features).filter(|&count| count > 0)
    }

    fn sift(&self, threshold: Option<f64>, detects: bool) -> SiftOptions {
        let mut sift = SiftOptions::default();
        sift.max_features = self.limit();
        sift.upright = self.upright;
        sift.octaves = self.octaves.filter(|_| detects);
        sift.threshold = threshold.unwrap_or(sift.threshold);
        sift.edge_threshold = self.edge_threshold.unwrap_or(sift.edge_threshold);
        sift.first_octave = self.first_octave.unwrap_or(sift.first_octave);
        sift.layers = self.layers.unwrap_or(sift.layers);
        sift.max_orientations = self.max_orientations.unwrap_or(sift.max_orientations);
        if let Some(Normalisation::Plain) = self.normalisation {
            sift.kind = SiftKind::Plain;
        }
        sift
    }

    #[cfg(feature = "surf")]
    fn surf(&self, threshold: Option<f64>, detects: bool) -> Result<FeatureOptions> {
        use samesight::features::{SurfKind, SurfOptions};
        let mut surf = SurfOptions::default();
        surf.max_features = self.limit();
        surf.upright = self.upright;
        surf.threshold = threshold.unwrap_or(surf.threshold);
        surf.octaves = self.octaves.filter(|_| detects).unwrap_or(surf.octaves);
        surf.layers = self.layers.filter(|_| detects).unwrap_or(surf.layers);
        surf.kind = if self.extended { SurfKind::Extended } else { SurfKind::Basic };
        Ok(FeatureOptions::Surf(surf))
    }

    #[cfg(not(feature = "surf"))]
    fn surf(&self, _: Option<f64>, _: bool) -> Result<FeatureOptions> {
        Err(usage("this build has no SURF"))
    }

    fn learned(&self, sift: SiftOptions) -> Result<LearnedOptions> {
        let path = self
            .weights
            .as_ref()
            .ok_or_else(|| usage("--features learned needs --weights FILE.safetensors"))?;
        let mut learned = LearnedOptions::new(read_network(path)?);
        learned.patch_scale = self.patch_scale.unwrap_or(learned.patch_scale);
        learned.sift = sift;
        Ok(learned)
    }

    fn binary<K: BinaryKind>(&self, threshold: Option<f64>) -> Result<BinaryOptions<K>> {
        let mut binary = BinaryOptions::default();
        binary.max_features = self.limit();
        binary.upright = self.upright;
        binary.spread = self.spread;
        binary.levels = self.levels.unwrap_or(binary.levels);
        binary.scale_factor = self.scale_factor.unwrap_or(binary.scale_factor);
        if let Some(threshold) = threshold {
            binary.threshold = threshold as u8;
            if f64::from(binary.threshold) != threshold {
                return Err(usage(format_args!(
                    "threshold is {threshold}, but ORB's must be whole grey levels from 0 to 255"
                )));
            }
        }
        Ok(binary)
    }

    fn with_pattern<K: BinaryKind>(&self, mut binary: BinaryOptions<K>) -> Result<BinaryOptions<K>> {
        if let Some(path) = &self.pattern {
            binary.pattern = read_pattern(path)?;
        }
        match self.bits {
            Some(256) => binary.pattern = binary.pattern.first_256(),
            Some(bits) if bits != 8 * binary.pattern.kind().bytes() => {
                return Err(usage(format_args!("--bits is {bits}, but the pattern has 256 tests")));
            }
            _ => {}
        }
        Ok(binary)
    }
}
