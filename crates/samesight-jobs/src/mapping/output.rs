//! The names of models and of the report in the output folder.

use std::path::{Path, PathBuf};

use samesight::geometry::Reconstruction;
use samesight_io::colmap::{ModelFormat, write_model};
use samesight_io::ply::write_model_cloud;

use super::options::ModelOptions;
use crate::error::Result;
use crate::store::OutputFolder;

const BINARY_FILES: [&str; 5] = ["cameras.bin", "images.bin", "points3D.bin", "rigs.bin", "frames.bin"];
const TEXT_FILES: [&str; 5] = ["cameras.txt", "images.txt", "points3D.txt", "rigs.txt", "frames.txt"];
const CLOUD: &str = "cloud.ply";
/// Gaussian splatting makes this file from a model once, and reads it in place of the model from then on.
const SPLATTING_CACHE: &str = "points3D.ply";

pub(crate) struct Output {
    pub(super) folder: OutputFolder,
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

    pub(super) fn model_folder(&self, index: usize) -> PathBuf {
        self.folder.path(&self.model_name(index))
    }

    /// The first folder that holds a file of a model, whoever wrote it.
    pub(super) fn earlier_model(&self) -> Option<PathBuf> {
        (0..self.earlier_count.max(1))
            .find(|&index| self.holds_model(index))
            .map(|index| self.model_folder(index))
    }

    /// Writes a model and its cloud aside, and gives their folder.
    pub(super) fn stage_model(&self, index: usize, model: &Reconstruction) -> Result<PathBuf> {
        let folder = self.folder.staged(&self.model_name(index))?;
        write_model(&folder, model, self.format)?;
        write_model_cloud(folder.join(CLOUD), model)?;
        Ok(folder)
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
        BINARY_FILES.into_iter().chain(TEXT_FILES).chain([CLOUD]).map(move |file| format!("{folder}/{file}"))
    }

    fn holds_model(&self, index: usize) -> bool {
        self.model_files(index).any(|name| self.folder.exists(&name))
    }
}
