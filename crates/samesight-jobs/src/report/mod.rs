//! One HTML page that shows what a database holds and any models made from it, and needs no other file. `track` has
//! the page of a tracked video.
//!
//! The page is fixed text with the data as JSON. Its script puts names in as text nodes, never as markup.
//!
//! It is made to be mailed. Stored names and messages reach it only through `wording`, which drops their folders, and
//! pixels only through `pictures`, which applies the masks.

mod connectivity;
mod current;
mod masking;
mod model;
mod page;
mod pairs;
mod pictures;
mod placement;
mod track;
mod wording;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use samesight_io::colmap::{Database, StoredImage};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::runtime::{PERIODS, Runtime, STEPS};
use crate::store::database::Run;
use crate::store::report_page;
use crate::{Mapped, Result};
use connectivity::Connectivity;
pub(crate) use page::write_with_products;
use page::{packed, write_page};
use pairs::Pairs;
use pictures::read_pictures;
pub(crate) use track::TrackPage;
use wording::Notice;
pub(crate) use wording::{remove_folders, shown_name};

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
    /// What `page` reports, if it need not be written again after a run of `match` on `database`.
    pub fn if_current(database: &Path, photos: &Path, page: &Path) -> Option<Self> {
        let shown = current::read_if_current(database, photos, page)?;
        let weak = shown.photos.into_iter().filter(|photo| photo.advice.is_some());
        Some(Self {
            page: page.into(),
            groups: shown.groups.iter().map(Vec::len).collect(),
            weak: weak.map(|photo| photo.name).collect(),
            unread: Vec::new(),
        })
    }

    /// As `report --json` prints it.
    pub fn to_json(&self) -> Value {
        json!({ "page": self.page.to_string_lossy(), "groups": self.groups, "weak_photos": self.weak })
    }
}

/// Writes a page about `database`, which may be COLMAP's own. Without a `page`, it goes beside the database.
/// It replaces only a report of ours that is unchanged, unless by `force`.
///
/// The thumbnails come from `photos`, or else from the last folder that a run read, or else from the database's. They
/// are black where the runs' masks are, and the page names no folder above the photos.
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
    let runs = Run::read_all(&stored)?;
    let listing = runs.iter().rfind(|run| run.has_read_photos());
    let unchosen = listing.map(|run| unchosen_photos(run, mapped)).unwrap_or_default();
    let mut images = stored.images()?;
    images.retain(|image| !unchosen.contains(image.name.as_str()));
    let pairs = Pairs::read(&stored, &images)?;
    let mut samples = pairs.sample(&stored, &images)?;
    // Reading the photos takes longest, and should not keep a job from its database.
    drop(stored);

    let last_folder = listing.map(|run| PathBuf::from(&run.folder));
    let folder = photos.map(Into::into).or(last_folder).unwrap_or_else(|| database.with_file_name(""));
    let key = current::source_key(database, &folder, images.iter().map(|image| image.name.as_str()));
    let pictures = read_pictures(&folder, &images, &runs, mapped, runtime)?;
    let thumbnail = |photo: usize| pictures[photo].as_ref().ok().map(|shown| &shown.thumbnail);
    samples.turn(|photo| thumbnail(photo).map(|thumbnail| thumbnail.orientation).unwrap_or_default());

    let connectivity = Connectivity::new(&images, &pairs);
    let photo = |(index, image): (usize, &StoredImage)| {
        let thumbnail = thumbnail(index);
        let size = [image.camera.width(), image.camera.height()];
        json!({
            "name": shown_name(&image.name),
            "size": thumbnail.map_or(size, |thumbnail| thumbnail.orientation.upright_size(size)),
            "features": image.feature_count,
            "jpeg": thumbnail.map(|thumbnail| packed(&thumbnail.jpeg)),
            "withheld": pictures[index].as_ref().err().map(|withheld| withheld.reason),
            "advice": connectivity.advice[index],
        })
    };
    let cameras: HashSet<_> = images.iter().map(|image| image.camera_id).collect();
    let data = json!({
        "key": key,
        "title": database.file_name().unwrap_or_default().to_string_lossy(),
        "photos": images.iter().enumerate().map(photo).collect::<Vec<_>>(),
        "unchosen": unchosen.len(),
        "cameras": cameras.len(),
        "positioned": images.iter().filter(|image| image.position.is_some()).count(),
        "groups": connectivity.groups,
        "tried": packed(&pairs.tried),
        "pairs": packed(&samples.rows),
        "points": packed(&samples.points),
        "notices": runs.last().map(|run| notices(run, &images, &unchosen)).unwrap_or_default(),
        "unfinished": runs.last().is_some_and(|run| !run.finished),
        "times": times(runs),
        "mapping": mapped.map(|mapped| model::describe(mapped, &images, &pictures)),
    });
    write_page(page, &data)?;
    let weak = images.iter().zip(&connectivity.advice).filter(|(_, advice)| advice.is_some());
    Ok(Reported {
        page: page.into(),
        groups: connectivity.groups.iter().map(Vec::len).collect(),
        weak: weak.map(|(image, _)| image.name.clone()).collect(),
        unread: pictures.into_iter().filter_map(|picture| Some(picture.err()?.message)).collect(),
    })
}

/// The photos that the database keeps although they were excluded or deleted before the run that last read the folder.
///
/// Those that went into `mapped` all the same are only out of reach.
fn unchosen_photos<'a>(listing: &'a Run, mapped: Option<&Mapped>) -> HashSet<&'a str> {
    let absent = listing.warnings.iter().filter(|warning| warning.is_absent());
    let mut names: HashSet<_> = absent.map(|warning| warning.name.as_str()).collect();
    if let Some(mapped) = mapped {
        let views = mapped.models.iter().flat_map(|model| model.reconstruction.views().values());
        for name in views.map(|view| &view.name).chain(mapped.left_out.iter().map(|view| &view.name)) {
            names.remove(name.as_str());
        }
    }
    names
}

fn notices<'a>(run: &'a Run, images: &[StoredImage], unchosen: &HashSet<&str>) -> Vec<Notice<'a>> {
    let photos = images.iter().map(|image| image.name.as_str()).collect();
    let warnings = run.warnings.iter().filter(|warning| !unchosen.contains(warning.name.as_str()));
    warnings.filter_map(|warning| Notice::new(warning, &photos, &run.folder)).collect()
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
