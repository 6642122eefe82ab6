//! The output folder: which files in it are ours, and replacing them as a whole.

use std::path::{Path, PathBuf};

use samesight::geometry::Reconstruction;
use samesight_io::colmap::{ModelFormat, write_model};
use samesight_io::photo::content_hash;
use samesight_io::ply::write_model_cloud;

use super::ModelOptions;
use super::manifest::{Manifest, StoredResult};
use crate::store::scratch::Scratch;
use crate::{Error, Result};

const BINARY_FILES: [&str; 5] = ["cameras.bin", "images.bin", "points3D.bin", "rigs.bin", "frames.bin"];
const TEXT_FILES: [&str; 5] = ["cameras.txt", "images.txt", "points3D.txt", "rigs.txt", "frames.txt"];
const CLOUD: &str = "cloud.ply";
/// Gaussian splatting makes this file from a model once, and reads it in place of the model from then on.
const SPLATTING_CACHE: &str = "points3D.ply";

/// Names under the output folder.
pub(super) struct Layout {
    /// Each job has its own, so that neither takes the other's files for stale ones.
    pub manifest: &'static str,
    /// What comes before a model's number.
    pub models: &'static str,
    pub page: Option<&'static str>,
}

/// The parts of the output that a run has written aside.
pub(super) struct Staged {
    /// The number of models, if they are new.
    pub models: Option<usize>,
    pub page: bool,
}

pub(super) struct Output {
    folder: PathBuf,
    layout: Layout,
    format: ModelFormat,
    force: bool,
    manifest: Manifest,
    scratch: Scratch,
}

impl Output {
    /// Takes the folder for this job, and refuses it if it cannot be written or the first model or the page is not ours.
    pub fn claim(folder: &Path, layout: Layout, options: &ModelOptions) -> Result<Self> {
        let scratch = Scratch::new(folder)?;
        let manifest = Manifest::read(&folder.join(layout.manifest))?;
        let output = Self {
            folder: folder.into(),
            layout,
            format: options.format,
            force: options.force,
            manifest,
            scratch,
        };
        output.scratch.check_folder(output.layout.models)?;
        for index in 0..output.earlier_model_count().max(1) {
            output.scratch.check_folder(&output.model_name(index))?;
        }
        output.files_to_replace(&Staged { models: Some(1), page: true })?;
        Ok(output)
    }

    pub fn model_folder(&self, index: usize) -> PathBuf {
        self.folder.join(self.model_name(index))
    }

    pub fn page(&self) -> Option<PathBuf> {
        self.layout.page.map(|name| self.folder.join(name))
    }

    pub fn staged_page(&self) -> Option<PathBuf> {
        self.layout.page.map(|name| self.scratch.staged(name))
    }

    /// The last run's result, if the files of its models are as it wrote them.
    pub fn intact_result(&self) -> Option<&StoredResult> {
        let mut of_models =
            self.manifest.files.keys().filter(|&name| Some(name.as_str()) != self.layout.page);
        self.manifest.result.as_ref().filter(|_| of_models.all(|name| self.is_ours(name)))
    }

    pub fn has_intact_page(&self) -> bool {
        self.layout.page.is_some_and(|name| self.is_ours(name))
    }

    /// The first folder that holds a file of a model, whoever wrote it.
    pub fn earlier_model(&self) -> Option<PathBuf> {
        (0..self.earlier_model_count().max(1))
            .find(|&index| self.holds_model(index))
            .map(|index| self.model_folder(index))
    }

    /// Whether there is a page that we did not write as it is.
    pub fn has_foreign_page(&self) -> bool {
        self.layout.page.is_some_and(|name| self.exists(name) && !self.is_ours(name))
    }

    /// Writes a model and its cloud aside, and gives their folder.
    pub fn stage_model(&self, index: usize, model: &Reconstruction) -> Result<PathBuf> {
        let folder = self.scratch.staged(&self.model_name(index));
        write_model(&folder, model, self.format)?;
        write_model_cloud(folder.join(CLOUD), model)?;
        Ok(folder)
    }

    /// Puts what was staged in the place of the earlier files.
    pub fn commit(&mut self, staged: &Staged, result: StoredResult) -> Result<()> {
        // Checked again, since the mapper may have run for long.
        let earlier = self.files_to_replace(staged)?;
        let mut new: Vec<_> =
            (0..staged.models.unwrap_or(0)).flat_map(|index| self.model_files(index)).collect();
        new.extend(self.layout.page.map(String::from));
        new.retain(|name| self.scratch.staged(name).exists());

        let mut pending = Manifest { files: self.manifest.files.clone(), result: None };
        let mut finished = Manifest { files: self.manifest.files.clone(), result: Some(result) };
        if staged.models.is_some() {
            finished.files.retain(|name, _| Some(name.as_str()) == self.layout.page);
        }
        for name in &new {
            let hash = content_hash(self.scratch.staged(name))?;
            pending.files.entry(name.clone()).or_default().push(hash);
            finished.files.insert(name.clone(), vec![hash]);
        }
        if new.is_empty() && earlier.is_empty() && finished == self.manifest {
            return Ok(());
        }

        // After a kill at any step from here on, each file is still known as ours.
        let manifest_path = self.folder.join(self.layout.manifest);
        pending.write(&manifest_path)?;
        self.scratch.exchange(&earlier, &new)?;
        for index in staged.models.unwrap_or(usize::MAX)..self.earlier_model_count() {
            // A folder that holds files of the user's stays.
            let _ = std::fs::remove_dir(self.model_folder(index));
        }
        finished.write(&manifest_path)?;
        self.manifest = finished;
        Ok(())
    }

    /// Names the files of others that could be taken for a part of `count` new models.
    pub fn leftover_warnings(&self, count: usize) -> Vec<String> {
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

    /// The files that must go to make room for what is staged. Only `force` allows one that is not ours.
    fn files_to_replace(&self, staged: &Staged) -> Result<Vec<String>> {
        let mut names = Vec::new();
        if let Some(count) = staged.models {
            let earlier_count = self.earlier_model_count();
            for index in 0..count.max(earlier_count) {
                // Text that the user exported beside our binary model hides nothing, since readers prefer binary.
                let keeps_text =
                    index < earlier_count && (self.format == ModelFormat::Binary || index >= count);
                let is_kept = |name: &String| {
                    keeps_text && name.ends_with(".txt") && !self.manifest.files.contains_key(name)
                };
                names.extend(self.model_files(index).filter(|name| !is_kept(name)));
            }
        }
        names.extend(self.layout.page.filter(|_| staged.page).map(String::from));
        names.retain(|name| self.exists(name));
        for name in &names {
            let path = self.folder.join(name);
            if path.is_dir() {
                return Err(Error::unsuitable(&path, "it is a folder, where a file is to be written"));
            }
            if !(self.force || self.is_ours(name)) {
                return Err(Error::ForeignFile { path, was_ours: self.manifest.files.contains_key(name) });
            }
        }
        Ok(names)
    }

    fn model_name(&self, index: usize) -> String {
        format!("{}{index}", self.layout.models)
    }

    /// The names that the files of a model can have, in either format.
    fn model_files(&self, index: usize) -> impl Iterator<Item = String> {
        let folder = self.model_name(index);
        BINARY_FILES.into_iter().chain(TEXT_FILES).chain([CLOUD]).map(move |file| format!("{folder}/{file}"))
    }

    fn earlier_model_count(&self) -> usize {
        (0..)
            .take_while(|&index| self.model_files(index).any(|name| self.manifest.files.contains_key(&name)))
            .count()
    }

    fn holds_model(&self, index: usize) -> bool {
        self.model_files(index).any(|name| self.exists(&name))
    }

    /// A link to nothing counts too.
    fn exists(&self, name: &str) -> bool {
        self.folder.join(name).symlink_metadata().is_ok()
    }

    fn is_ours(&self, name: &str) -> bool {
        let is_among =
            |hashes: &Vec<u64>| content_hash(self.folder.join(name)).is_ok_and(|hash| hashes.contains(&hash));
        self.manifest.files.get(name).is_some_and(is_among)
    }
}
