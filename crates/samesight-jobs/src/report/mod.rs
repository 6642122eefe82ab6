//! One HTML page that shows what a database holds and any models made from it, and needs no other file.
//!
//! The page is fixed text with the data as JSON. Its script puts names in as text nodes, never as markup.

mod connectivity;
mod model;
mod page;
mod pairs;
mod placement;

use std::path::{Path, PathBuf};

use samesight_io::colmap::{Database, StoredImage};
use samesight_io::photo::{Reader, Thumbnail};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::runtime::{PERIODS, Phase, Pipeline, Runtime, STEPS, Stage, threads};
use crate::store::database::Run;
use crate::store::report_page;
use crate::{Mapped, Result};
use connectivity::Connectivity;
use page::{packed, write_page};
use pairs::Pairs;

/// Of all thumbnails together, which then take about 20 MB.
const THUMBNAIL_PIXELS: f64 = 1e8;
const MIN_THUMBNAIL_SIDE: f64 = 64.0;
const MAX_THUMBNAIL_SIDE: f64 = 640.0;

/// What a report found.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reported {
    /// Its file.
    #[serde(skip)]
    pub page: PathBuf,
    /// The number of photos in each group that verified pairs connect, the largest first. A lone photo is no group.
    pub groups: Vec<usize>,
    /// The names of the photos with weak links or none.
    pub weak: Vec<String>,
    /// Why photos have no thumbnail.
    #[serde(skip)]
    pub unread: Vec<String>,
}

impl Reported {
    /// As `report --json` prints it.
    pub fn to_json(&self) -> Value {
        json!({ "page": self.page.to_string_lossy(), "groups": self.groups, "weak_photos": self.weak })
    }
}

/// Writes a page about `database`, which may be COLMAP's own. Without a `page`, it goes beside the database.
/// It replaces only a report of ours that is unchanged, unless by `force`.
///
/// The thumbnails come from `photos`, or else from the last folder that a run read, or else from the database's.
pub fn write_report(
    database: &Path,
    photos: Option<&Path>,
    page: Option<&Path>,
    force: bool,
    runtime: &Runtime,
) -> Result<Reported> {
    write_page_about(database, photos, None, &report_page(database, page, force)?, runtime)
}

/// The same, led by any models that were made from `database`, or by why there is none.
pub(crate) fn write_page_about(
    database: &Path,
    photos: Option<&Path>,
    mapped: Option<&Mapped>,
    page: &Path,
    runtime: &Runtime,
) -> Result<Reported> {
    let stored = Database::open_to_read(database)?;
    let images = stored.images()?;
    let runs = Run::read_all(&stored)?;
    let counts = stored.counts()?;
    let pairs = Pairs::read(&stored, &images)?;
    let mut samples = pairs.sample(&stored, &images)?;
    // Reading the photos takes longest, and should not keep a job from its database.
    drop(stored);

    let last_folder =
        || runs.iter().rfind(|run| !run.folder.is_empty()).map(|run| PathBuf::from(&run.folder));
    let folder = photos.map(Into::into).or_else(last_folder).unwrap_or_else(|| database.with_file_name(""));
    let reader = runs.last().map_or_else(Reader::default, |run| crate::options::reader(run.max_megapixels));
    let thumbnails = thumbnails(reader, &folder, &images, runtime)?;
    let orientation =
        |photo: usize| thumbnails[photo].as_ref().map(|thumbnail| thumbnail.orientation).unwrap_or_default();
    samples.turn(orientation);

    let connectivity = Connectivity::new(&images, &pairs);
    let photo = |(index, image): (usize, &StoredImage)| {
        let thumbnail = thumbnails[index].as_ref().ok();
        let size = [image.camera.width(), image.camera.height()];
        json!({
            "name": image.name,
            "size": thumbnail.map_or(size, |thumbnail| thumbnail.orientation.upright_size(size)),
            "features": image.feature_count,
            "jpeg": thumbnail.map(|thumbnail| packed(&thumbnail.jpeg)),
            "advice": connectivity.advice[index],
        })
    };
    let data = json!({
        "title": database.file_name().unwrap_or_default().to_string_lossy(),
        "photos": images.iter().enumerate().map(photo).collect::<Vec<_>>(),
        "cameras": counts.cameras,
        "positioned": images.iter().filter(|image| image.position.is_some()).count(),
        "groups": connectivity.groups,
        "tried": packed(&pairs.tried),
        "pairs": packed(&samples.rows),
        "points": packed(&samples.points),
        "notices": runs.last().map_or(&[][..], |run| &run.warnings),
        "unfinished": runs.last().is_some_and(|run| !run.finished),
        "times": times(runs),
        "mapping": mapped.map(|mapped| model::describe(mapped, &images, orientation)),
    });
    write_page(page, &data)?;
    let weak = images.iter().zip(&connectivity.advice).filter(|(_, advice)| advice.is_some());
    Ok(Reported {
        page: page.into(),
        groups: connectivity.groups.iter().map(Vec::len).collect(),
        weak: weak.map(|(image, _)| image.name.clone()).collect(),
        unread: thumbnails.into_iter().filter_map(|thumbnail| Some(thumbnail.err()?.to_string())).collect(),
    })
}

struct Thumbnails {
    reader: Reader,
    side: u32,
}

impl Stage for Thumbnails {
    type Item = PathBuf;
    type Output = samesight_io::Result<Thumbnail>;
    const PHASE: Phase = Phase::Reporting;

    fn start<'s>(
        &'s self,
        pipeline: Pipeline<'s, '_>,
        photos: impl Iterator<Item = PathBuf> + Send + 's,
    ) -> Result<impl Iterator<Item = Result<Self::Output>>> {
        Ok(pipeline
            .on_cores(threads(), 4 * threads(), photos, |photo| Ok(self.reader.thumbnail(&photo, self.side))))
    }
}

fn thumbnails(
    reader: Reader,
    folder: &Path,
    images: &[StoredImage],
    runtime: &Runtime,
) -> Result<Vec<samesight_io::Result<Thumbnail>>> {
    let side =
        (THUMBNAIL_PIXELS / images.len() as f64).sqrt().clamp(MIN_THUMBNAIL_SIDE, MAX_THUMBNAIL_SIDE) as u32;
    let photos = || images.iter().map(|image| folder.join(&image.name));
    let mut thumbnails = Vec::new();
    runtime.run(&Thumbnails { reader, side }, photos, |_, thumbnail| {
        thumbnails.push(thumbnail);
        Ok(())
    })?;
    Ok(thumbnails)
}

/// Summed over all runs.
fn times(runs: Vec<Run>) -> Value {
    let count = runs.len();
    let all = Run::joined(runs.into_iter());
    json!({
        "runs": count,
        "devices": all.devices,
        "stages": Vec::from_iter(PERIODS.iter().zip(all.period_seconds)),
        "steps": Vec::from_iter(STEPS.iter().zip(all.step_seconds)),
    })
}
