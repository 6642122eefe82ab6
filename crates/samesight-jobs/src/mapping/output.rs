//! The names of models and of the report in the output folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use samesight::geometry::ViewId;
use samesight_io::colmap::{ModelFormat, PoseRecords};
use samesight_io::georeference;
use samesight_io::ply::write_model_cloud;

use super::exports::{SURVEY_FILES, write_survey_files};
use super::options::ModelOptions;
use crate::error::Result;
use crate::mapped::MappedModel;
use crate::store::{OutputFolder, make_folder, refuse_inputs};

/// The item of the output folder that has the files of all models.
pub(super) const MODELS: &str = "models";

const BINARY_FILES: [&str; 5] = ["cameras.bin", "images.bin", "points3D.bin", "rigs.bin", "frames.bin"];
const TEXT_FILES: [&str; 5] = ["cameras.txt", "images.txt", "points3D.txt", "rigs.txt", "frames.txt"];
const CLOUD: &str = "cloud.ply";
/// Gaussian splatting makes this file from a model once, and reads it in place of the model from then on.
const SPLATTING_CACHE: &str = "points3D.ply";

pub(crate) struct Output {
    pub folder: OutputFolder,
    /// What comes before a model's number.
    prefix: &'static str,
    pub(super) page: Option<&'static str>,
    format: ModelFormat,
    /// The number of models that the last run wrote.
    earlier_count: usize,
}

impl Output {
    /// Takes the folder for `job`, and refuses it if it cannot be written or the first model or the page is not ours.
    pub fn claim(
        folder: &Path,
        job: &str,
        prefix: &'static str,
        page: Option<&'static str>,
        options: &ModelOptions,
    ) -> Result<Self> {
        let folder = OutputFolder::claim(folder, job, options.force)?;
        let mut output = Self { folder, prefix, page, format: options.format, earlier_count: 0 };
        while output.model_files(output.earlier_count).any(|name| output.folder.was_ours(&name)) {
            output.earlier_count += 1;
        }
        output.folder.check_folder(prefix)?;
        for index in 0..output.earlier_count.max(1) {
            output.folder.check_folder(&output.model_name(index))?;
        }
        for name in output.replaced_files(1).iter().map(String::as_str).chain(page) {
            output.folder.check_file(name)?;
        }
        Ok(output)
    }

    /// Whether the job has matched too, and is to write a report.
    pub(super) fn is_project(&self) -> bool {
        self.page.is_some()
    }

    pub fn model_folder(&self, index: usize) -> PathBuf {
        self.folder.path(&self.model_name(index))
    }

    /// The first folder that holds a file of a model, whoever wrote it.
    pub(super) fn earlier_model(&self) -> Option<PathBuf> {
        (0..self.earlier_count.max(1))
            .find(|&index| self.holds_model(index))
            .map(|index| self.model_folder(index))
    }

    /// Whether the files that hold the earlier models themselves are still as they were written.
    pub(super) fn has_intact_models(&self) -> bool {
        let mut names = self.folder.files_of(MODELS);
        names.retain(|name| BINARY_FILES.iter().chain(&TEXT_FILES).any(|file| name.ends_with(file)));
        !names.is_empty() && names.par_iter().all(|name| self.folder.is_ours(name))
    }

    /// Whether all files of the earlier models are, and have the format that is asked for now.
    pub(super) fn has_current_files(&self) -> bool {
        let other_format = if self.format == ModelFormat::Binary { TEXT_FILES } else { BINARY_FILES };
        let is_current = |name: &String| {
            !other_format.iter().any(|file| name.ends_with(file)) && self.folder.is_ours(name)
        };
        self.folder.files_of(MODELS).par_iter().all(is_current)
    }

    /// Refuses to let `count` new models replace or remove any of `inputs`.
    pub(super) fn refuse_inputs(&self, count: usize, inputs: &[PathBuf]) -> Result<()> {
        let names = (0..count.max(self.earlier_count)).flat_map(|index| self.model_files(index));
        refuse_inputs(names.filter(|_| !inputs.is_empty()).map(|name| self.folder.path(&name)), inputs)
    }

    /// Refuses files of the user's where the first model, if it is georeferenced, is to have its own.
    pub(super) fn check_survey_files(&self) -> Result<()> {
        SURVEY_FILES
            .iter()
            .try_for_each(|file| self.folder.check_file(&format!("{}/{file}", self.model_name(0))))
    }

    /// Writes a model aside, whose points have these `errors`. It gives the names of the files that only a georeferenced
    /// one has.
    pub(super) fn stage_model(
        &self,
        index: usize,
        model: &MappedModel,
        errors: &[f64],
        records: &PoseRecords,
        up_directions: &BTreeMap<ViewId, [f64; 2]>,
    ) -> Result<Vec<String>> {
        let name = self.model_name(index);
        let folder = self.folder.staged(&name)?;
        make_folder(&folder)?;
        let reconstruction = &model.reconstruction;
        let write_cloud = || write_model_cloud(folder.join(CLOUD), reconstruction);
        let (written, (cloud, survey_files)) = rayon::join(
            || records.write_model(&folder, reconstruction, errors, self.format),
            || rayon::join(write_cloud, || write_survey_files(&folder, model, up_directions)),
        );
        written.and(cloud)?;
        Ok(survey_files?.iter().map(|file| format!("{name}/{file}")).collect())
    }

    /// The names that `count` new models take, or that must be free so that no earlier model stays among them.
    pub(super) fn replaced_files(&self, count: usize) -> Vec<String> {
        let mut names = Vec::new();
        for index in 0..count.max(self.earlier_count) {
            // Text that the user exported beside our binary model hides nothing, since readers prefer binary.
            let keeps_text =
                index < self.earlier_count && (self.format == ModelFormat::Binary || index >= count);
            let is_kept = |name: &String| keeps_text && name.ends_with(".txt") && !self.folder.was_ours(name);
            names.extend(self.model_files(index).filter(|name| !is_kept(name)));
        }
        names
    }

    /// Removes the folders of earlier models beyond the first `count`, unless they hold files of the user's.
    pub(super) fn remove_empty_folders(&self, count: usize) {
        for index in count..self.earlier_count {
            let _ = std::fs::remove_dir(self.model_folder(index));
        }
    }

    /// Says that a run with no model has left the one in `model_folder`, and its page.
    pub(super) fn kept_warnings(&self, model_folder: &Path) -> Vec<String> {
        let mut warnings = vec![format!("{} is kept, but is from an earlier run", model_folder.display())];
        if let Some(page) = self.page.map(|page| self.folder.path(page)).filter(|page| page.exists()) {
            warnings
                .push(format!("so is {}, which may show what this run masks or leaves out", page.display()));
        }
        warnings
    }

    /// Names the files of others that could be taken for a part of `count` new models.
    pub(super) fn leftover_warnings(&self, count: usize) -> Vec<String> {
        let mut warnings = Vec::new();
        for cache in (0..count).map(|index| self.model_folder(index).join(SPLATTING_CACHE)) {
            if cache.exists() {
                let cache = cache.display();
                warnings.push(format!(
                    "{cache} is older than the model, and Gaussian splatting prefers it; remove it"
                ));
            }
        }
        if self.holds_model(count) {
            warnings.push(format!(
                "{} holds a model that is not from this job",
                self.model_folder(count).display()
            ));
        }
        warnings
    }

    fn model_name(&self, index: usize) -> String {
        format!("{}{index}", self.prefix)
    }

    /// The names that the files of a model can have, in either format.
    fn model_files(&self, index: usize) -> impl Iterator<Item = String> + use<> {
        let folder = self.model_name(index);
        // Beside a model that was never georeferenced, a `cameras.csv` or a `cloud.las` is the user's own.
        let georeference = format!("{folder}/{}", georeference::FILE_NAME);
        let is_georeferenced = self.folder.exists(&georeference) || self.folder.was_ours(&georeference);
        let of_survey = SURVEY_FILES.into_iter().filter(move |_| is_georeferenced);
        BINARY_FILES
            .into_iter()
            .chain(TEXT_FILES)
            .chain([CLOUD])
            .chain(of_survey)
            .map(move |file| format!("{folder}/{file}"))
    }

    fn holds_model(&self, index: usize) -> bool {
        self.model_files(index).any(|name| self.folder.exists(&name))
    }
}
