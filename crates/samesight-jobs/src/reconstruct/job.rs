//! The steps of one run, from the photos to the output folder.

use std::path::Path;
use std::time::Instant;

use samesight_io::video::is_video;

use super::dense::DenseSteps;
use super::options::ReconstructOptions;
use super::summary::Reconstructed;
use crate::dataset::unwanted_photos;
use crate::error::Result;
use crate::mapping::{MapJob, Output, check_count, check_photos};
use crate::matching::{match_frames, match_listed_photos, stage_frames};
use crate::options::{CameraOptions, CameraSharing, JobOptions};
use crate::project::{DATABASE, IMAGES, RECONSTRUCT, Sources};
use crate::runtime::Runtime;
use crate::takeover::{check_for_reconstruct, remove_tracked};

/// Does [`match_photos`](crate::match_photos) into `output/database.db` and [`map_database`](crate::map_database) into `output/sparse`, and writes
/// `output/report.html`. Each step redoes only what has changed since an earlier run. A photo that has since been
/// deleted or left out stays in the database, but is in no model, unless [`localize`](crate::ModelOptions::localize) holds that.
///
/// If `photos` is a video file, the frames that are kept of it go to `output/images`. Models of another video
/// there are refused, unless [`rebuild`](crate::ModelOptions::rebuild) or `force` lets it remove them first.
///
/// The depth maps and the cloud of the largest model go to `output/dense`, and its mesh to `output/mesh.glb`, if
/// [`dense`](ReconstructOptions::dense) asks for them. Earlier ones are removed once that model is another.
///
/// Cameras that the options of matching describe in any way are kept, as with [`keep_cameras`](samesight::sfm::MapOptions::keep_cameras).
pub fn reconstruct(
    photos: &Path,
    output: &Path,
    options: &ReconstructOptions,
    runtime: &Runtime,
) -> Result<Reconstructed> {
    Project { photos, output, database: DATABASE, page: "report.html" }.reconstruct(options, runtime)
}

/// The folders of a reconstruction, and the names of its files in the output folder.
pub(crate) struct Project<'a> {
    pub photos: &'a Path,
    pub output: &'a Path,
    pub database: &'static str,
    pub page: &'static str,
}

impl Project<'_> {
    pub fn reconstruct(&self, options: &ReconstructOptions, runtime: &Runtime) -> Result<Reconstructed> {
        let ReconstructOptions { matching, models, dense } = options;
        matching.check_for_reconstruction()?;
        let frames = is_video(self.photos).then(|| self.output.join(IMAGES));
        if frames.is_none() {
            check_photos(self.photos)?;
        }
        let mut options = models.clone();
        options.mapper.keep_cameras |= are_described(&matching.cameras);
        // Either half may have been given the list. Matching checks it before its work, and remembers it.
        options.gcp = options.gcp.or_else(|| matching.gcp.clone());
        let matching = &JobOptions { gcp: options.gcp.clone(), ..matching.clone() };
        check_for_reconstruct(self.output, options.force, self.photos, options.model.as_deref())?;
        let output = Output::claim(self.output, RECONSTRUCT, "sparse/", Some(self.page), &options)?;

        let database = &self.output.join(self.database);
        let job = MapJob { database, options: &options, output, runtime };
        let later_steps = DenseSteps { job: &job, options: dense };
        later_steps.check()?;
        let needs = job.needs()?;
        let check = |count| check_count(self.photos, count);
        let summary = match &frames {
            Some(folder) => {
                let staged = stage_frames(self.photos, folder, database, matching, &needs, runtime, check)?;
                remove_tracked(&job.output.folder)?;
                if staged.replaces_video {
                    job.remove_models()?;
                    later_steps.remove_outdated()?;
                }
                match_frames(staged, folder, database, matching, &needs, runtime)?
            }
            None => {
                let summary = match_listed_photos(self.photos, database, matching, &needs, runtime, check)?;
                remove_tracked(&job.output.folder)?;
                summary
            }
        };
        let photos = frames.as_deref().unwrap_or(self.photos);
        let unwanted = unwanted_photos(photos, matching, &summary.warnings)?;
        let mapping = job.run(Some(photos), unwanted)?;

        let start = Instant::now();
        let mut results = (None, None);
        if !mapping.folders.is_empty() {
            later_steps.remove_outdated()?;
            let sources = Sources::new(photos, matching);
            sources.store(&job.output.folder)?;
            later_steps.run(sources, mapping.folders.len())?;
            results = later_steps.results();
        }
        let (dense, mesh) = results;
        Ok(Reconstructed { matching: summary, mapping, dense, mesh, dense_duration: start.elapsed() })
    }
}

/// Whether the user has said which photos share a camera, or what it is.
fn are_described(cameras: &CameraOptions) -> bool {
    !matches!(cameras.sharing, CameraSharing::Auto | CameraSharing::ByExif)
        || cameras.parameters.is_some()
        || cameras.model != CameraOptions::default().model
}
