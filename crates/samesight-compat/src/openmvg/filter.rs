//! `GeometricFilter`: the matches that fit a model.

use std::path::Path;

use samesight_io::openmvg::{Matches, SfmData, write_matches};
use samesight_jobs::matching::pairing::Chosen;
use samesight_jobs::matching::{Check, GivenMatches, Model};
use samesight_jobs::{Error, JobOptions, Result, Runtime, Warning};

use super::folder::Folder;
use super::matches::Putative;

const GUIDED_RATIO: f64 = 0.6;
/// The fraction of its putative matches that a pair keeps under an essential matrix, or else it goes.
const MIN_ESSENTIAL_FRACTION: f64 = 0.3;

/// A model, with openMVG's thresholds for it.
#[derive(Clone, Debug)]
pub struct Filter {
    model: Model,
    options: JobOptions,
}

impl Filter {
    /// If it is `guided`, each pair is matched again among the features that its model allows.
    pub fn new(model: Model, guided: bool, max_trials: usize) -> Result<Self> {
        let mut options = JobOptions::default();
        options.guided = guided;
        options.matching.max_ratio = Some(GUIDED_RATIO).filter(|_| model != Model::Homography);
        options.verification.max_trials = max_trials;
        options.verification.min_trials = options.verification.min_trials.min(max_trials);
        // openMVG wants more than two and a half samples, and 50 under an essential matrix.
        options.verification.min_inliers = match model {
            Model::Essential => 50,
            Model::Homography => 11,
            _ => 18,
        };
        options.check().map_err(Error::usage)?;
        Ok(Self { model, options })
    }

    /// Models are fitted on the cores, so only guided matching is worth a GPU's start.
    pub fn needs_device(&self) -> bool {
        self.options.guided
    }

    /// Writes the matches that fit to `output`, and gives them.
    pub fn run(
        &self,
        scene: &SfmData,
        putative: &Putative,
        output: &Path,
        runtime: &Runtime,
    ) -> Result<Matches> {
        let Putative { file, matches } = putative;
        let is_essential = self.model == Model::Essential;
        let uncalibrated = scene.views.iter().filter(|view| !view.camera.is_calibrated()).count();
        if is_essential && uncalibrated > 0 {
            let message =
                format_args!("{uncalibrated} view(s) have no pinhole intrinsics, so -g e drops their pairs");
            runtime.warn(Warning::other(message));
        }
        let folder = file.with_file_name("");
        let store = Folder::open(&folder, scene)?;
        let mut pairs = matches.keys().map(|&ids| store.indices(ids, file)).collect::<Result<Vec<_>>>()?;
        let is_calibrated = |&view: &u32| scene.views[view as usize].camera.is_calibrated();
        pairs.retain(|pair| pair[0] != pair[1] && (!is_essential || pair.iter().all(is_calibrated)));

        let read = &|pair| Ok(matches[&store.ids(pair)].clone());
        let (mut matching, pairing) = store.matching(Chosen::Listed(pairs), &self.options, runtime)?;
        matching.given = Some(GivenMatches { file, read });
        matching.check = Check::Fit(self.model);
        let as_listed =
            |[a, b]: [usize; 2]| if matches.contains_key(&store.ids([a, b])) { [a, b] } else { [b, a] };
        let listed = || pairing.pairs().map(as_listed);
        let min_fraction = if is_essential { MIN_ESSENTIAL_FRACTION } else { 0.0 };
        let mut kept = Matches::new();
        matching.run(listed, runtime, |photos, pair| {
            let ids = store.ids(photos);
            if let Ok(geometry) = pair.geometry
                && geometry.inliers.len() as f64 >= min_fraction * matches[&ids].len() as f64
            {
                kept.insert(
                    ids,
                    geometry.inliers.iter().map(|&index| pair.matches[index as usize]).collect(),
                );
            }
            Ok(())
        })?;
        runtime.begin_finishing()?;
        write_matches(output, &kept)?;
        let text = output.with_extension("txt");
        if text != output && text.exists() {
            let message = format_args!("openMVG_main_SfM may read the older {} in its place", text.display());
            runtime.warn(Warning::other(message));
        }
        Ok(kept)
    }
}
