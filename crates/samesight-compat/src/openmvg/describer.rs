//! Which features `ComputeFeatures` is asked for.

use std::path::{Path, PathBuf};

use samesight::features::{
    Architecture, BinaryKind, BinaryOptions, FeatureOptions, LearnedOptions, SiftOptions,
};
use samesight_io::openmvg::{DESCRIBER_FILE, Describer, Provenance};
use samesight_io::weights::read_network;
use samesight_jobs::{Error, Result, Runtime, Warning};

/// As in the GPU fork.
const MAX_CORNERS: usize = 30_720;

/// The flags of `ComputeFeatures`.
#[derive(Clone, Debug, Default)]
pub struct DescriberFlags {
    /// `-m`, such as `SIFT` or `LATCH`.
    pub method: Option<String>,
    /// `-p`: `NORMAL`, `HIGH` or `ULTRA`.
    pub preset: Option<String>,
    /// `-u`.
    pub upright: Option<bool>,
    /// `-f` redoes all views, and replaces the folder's describer, which otherwise overrides the three above.
    pub force: bool,
    /// The network of a learned method.
    pub weights: Option<PathBuf>,
}

impl DescriberFlags {
    /// The features to extract into `folder`, whose describer is `stored`.
    pub(super) fn resolve(
        &self,
        folder: &Path,
        stored: Option<&Describer>,
        runtime: &Runtime,
    ) -> Result<(FeatureOptions, Provenance)> {
        let mut asked = Provenance::default();
        asked.method = self.method.as_deref().unwrap_or("SIFT").to_ascii_uppercase();
        asked.preset = self.preset.as_deref().unwrap_or_default().to_ascii_uppercase();
        asked.upright = self.upright.unwrap_or(false);
        let weights = self.weights.as_deref();
        let path = folder.join(DESCRIBER_FILE);
        let warn_unless = |is_asked: bool| {
            if !is_asked && (self.method.is_some() || self.preset.is_some() || self.upright.is_some()) {
                let message = format_args!("{} overrides -m, -p and -u; -f 1 replaces it", path.display());
                runtime.warn(Warning::other(message));
            }
        };
        match stored {
            None => Ok((features_of(&asked, weights, runtime)?, asked)),
            Some(Describer { sift: Some(sift), provenance, .. }) => {
                warn_unless(asked.method.starts_with("SIFT") && *sift == sift_of(&asked));
                Ok((FeatureOptions::Sift(sift.clone()), provenance.clone().unwrap_or_default()))
            }
            Some(Describer { provenance: Some(earlier), .. }) => {
                warn_unless(
                    earlier.method == asked.method
                        && earlier.preset == asked.preset
                        && earlier.upright == asked.upright,
                );
                Ok((features_of(earlier, weights, runtime)?, earlier.clone()))
            }
            Some(Describer { name, .. }) => Err(Error::unsuitable(
                &path,
                format_args!(
                    "another program's {name} made these features, and ours would not match them; -f 1 redoes all"
                ),
            )),
        }
    }
}

fn sift_of(Provenance { preset, upright, .. }: &Provenance) -> SiftOptions {
    let mut sift = Describer::usual_sift();
    sift.upright = *upright;
    match &**preset {
        "HIGH" => sift.threshold = 0.01,
        "ULTRA" => {
            sift.threshold = 0.01;
            sift.first_octave = -1;
        }
        _ => {}
    }
    sift
}

fn binary<K: BinaryKind>(upright: bool) -> BinaryOptions<K> {
    let mut binary = BinaryOptions::default();
    binary.max_features = Some(MAX_CORNERS);
    binary.upright = upright;
    binary
}

fn features_of(asked: &Provenance, weights: Option<&Path>, runtime: &Runtime) -> Result<FeatureOptions> {
    let method = asked.method.as_str();
    let named = match method {
        "SIFT" | "SIFT_ANATOMY" => return Ok(FeatureOptions::Sift(sift_of(asked))),
        "ORB" => return Ok(FeatureOptions::Orb(binary(asked.upright))),
        "LATCH" | "LATCH_BINARY" | "LATCH_UNSIGNED" => {
            return Ok(FeatureOptions::Latch(binary(asked.upright)));
        }
        #[cfg(feature = "surf")]
        "SURF" => {
            let mut surf = samesight::features::SurfOptions::default();
            surf.upright = asked.upright;
            return Ok(FeatureOptions::Surf(surf));
        }
        "LEARNED" => None,
        "PNNET" => Some(Architecture::TFeat),
        _ if method.starts_with("DEEP_SIAM_2_STREAM") => Some(Architecture::TwoStream),
        _ if method.starts_with("DEEP_SIAM") => Some(Architecture::Siamese),
        _ => return Err(Error::usage(format_args!("-m {method} is not supported; -h lists the methods"))),
    };
    let path = weights
        .ok_or_else(|| Error::usage(format_args!("-m {method} needs --weights FILE or SAMESIGHT_WEIGHTS")))?;
    let mut learned = LearnedOptions::new(read_network(path)?);
    let found = learned.network.architecture();
    if named.is_some_and(|named| named != found) {
        let message =
            format_args!("{} holds {found}, which takes the place of {method}'s network", path.display());
        runtime.warn(Warning::other(message));
    }
    runtime.note(format_args!("{method} describes SIFT keypoints, with the weights in {}", path.display()));
    learned.sift = sift_of(asked);
    Ok(FeatureOptions::Learned(learned))
}
