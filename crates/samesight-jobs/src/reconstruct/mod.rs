//! `reconstruct`: photos or a video to a database, models and a report.

use std::path::Path;

use samesight::options::Value;
use samesight_io::video::is_video;

use crate::dataset::unwanted_photos;
use crate::error::Result;
use crate::mapping::{
    MapJob, MapSummary, ModelOptions, Output, ReconstructOptions, check_count, check_photos,
};
use crate::matching::{Summary, match_frames, match_listed_photos, stage_frames};
use crate::memory::recall;
use crate::options::{CameraOptions, CameraSharing, JobOptions};
use crate::runtime::Runtime;
use crate::takeover::{check_for_reconstruct, remove_tracked};

pub(crate) const DATABASE: &str = "database.db";
/// The folder for the frames of a video.
pub(crate) const IMAGES: &str = "images";

impl ReconstructOptions {
    /// As [`JobOptions::recall`], for a run into the folder `output`.
    pub fn recall(output: &Path, given: &[(String, Value)]) -> Result<Self> {
        recall(&output.join(DATABASE), given, |options: &mut Self| &mut options.matching)
    }
}

/// What [`reconstruct`] did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reconstructed {
    /// From the photos to the database.
    pub matching: Summary,
    /// From the database to the models and the report.
    pub mapping: MapSummary,
}

/// Does [`match_photos`](crate::match_photos) into `output/database.db` and [`map_database`](crate::map_database) into `output/sparse`, and writes
/// `output/report.html`. Each step redoes only what has changed since an earlier run. A photo that has since been
/// deleted or left out stays in the database, but is in no model, unless [`localize`](ModelOptions::localize) holds that.
///
/// If `photos` is a video file, the frames that are kept of it go to `output/images`. Models of another video
/// there are refused, unless [`rebuild`](ModelOptions::rebuild) or `force` lets it remove them first.
///
/// Cameras that `matching` describes in any way are kept, as with [`keep_cameras`](samesight::sfm::MapOptions::keep_cameras).
pub fn reconstruct(
    photos: &Path,
    output: &Path,
    matching: &JobOptions,
    models: &ModelOptions,
    runtime: &Runtime,
) -> Result<Reconstructed> {
    Project { photos, output, database: DATABASE, page: "report.html" }.reconstruct(matching, models, runtime)
}

/// The folders of a reconstruction, and the names of its files in the output folder.
pub(crate) struct Project<'a> {
    pub photos: &'a Path,
    pub output: &'a Path,
    pub database: &'static str,
    pub page: &'static str,
}

impl Project<'_> {
    pub fn reconstruct(
        &self,
        matching: &JobOptions,
        models: &ModelOptions,
        runtime: &Runtime,
    ) -> Result<Reconstructed> {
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
        let output = Output::claim(self.output, "reconstruct", "sparse/", Some(self.page), &options)?;

        let database = &self.output.join(self.database);
        let job = MapJob { database, options: &options, output, runtime };
        let needs = job.needs()?;
        let check = |count| check_count(self.photos, count);
        let summary = match &frames {
            Some(folder) => {
                let staged = stage_frames(self.photos, folder, database, matching, &needs, runtime, check)?;
                remove_tracked(&job.output.folder)?;
                if staged.replaces_video {
                    job.remove_models()?;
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
        Ok(Reconstructed { matching: summary, mapping: job.run(Some(photos), unwanted)? })
    }
}

/// Whether the user has said which photos share a camera, or what it is.
fn are_described(cameras: &CameraOptions) -> bool {
    !matches!(cameras.sharing, CameraSharing::Auto | CameraSharing::ByExif)
        || cameras.parameters.is_some()
        || cameras.model != CameraOptions::default().model
}
