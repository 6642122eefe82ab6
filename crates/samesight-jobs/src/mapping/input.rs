//! What a run reads of its database.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use bytemuck::cast_slice;
use samesight::geometry::Reconstruction;
use samesight::sfm::ViewGraph;
use samesight_io::colmap::{Database, ModelFormat, StoredImage};
use samesight_io::photo::{FileKind, Reader};
use xxhash_rust::xxh3::Xxh3Default;

use super::options::ModelOptions;
use crate::error::{Error, Result};
use crate::mapped::LeftOutView;
use crate::store::database::{Record, Run};
use crate::store::{hash_of, stamp};

pub(super) struct Input {
    pub graph: ViewGraph,
    pub photos: PathBuf,
    pub reader: Reader,
    /// The photos that matching could not use.
    pub skipped: Vec<LeftOutView>,
    pub warnings: Vec<String>,
    /// Whether there are photos to pair, but no pair was ever tried.
    pub is_unmatched: bool,
    /// Of what a report shows beyond the view graph, but for the times of the runs.
    pub report_hash: u64,
}

impl Input {
    pub fn read(path: &Path, photos: Option<&Path>, unwanted: &HashSet<String>) -> Result<Self> {
        let database = Database::open_to_read(path)?;
        let runs = Run::read_all(&database)?;
        // A run that only matches has read no folder.
        let listing = runs.iter().rfind(|run| !run.folder.is_empty());
        let photos = match photos {
            Some(photos) => check_photos(photos).map(|()| photos.to_owned())?,
            None => logged_folder(path, listing)?,
        };
        let mut graph = database.view_graph()?;
        if !unwanted.is_empty() {
            remove_views(&mut graph, unwanted)?;
        }

        let mut warnings = Vec::new();
        if runs.last().is_some_and(|run| !run.finished) {
            warnings.push("the database's last run did not finish, so photos or pairs may be missing".into());
        }
        if let Some(shard) = database.setting(crate::options::stored::SHARD)? {
            warnings.push(format!("the database is only shard {shard} of its job; `merge` joins the shards"));
        }
        if !database.shared_frames()?.is_empty() {
            warnings.push(
                "the database has a rig of several cameras, but each view gets a pose of its own".into(),
            );
        }
        let counts = database.counts()?;
        let logged = runs.last().map(|run| &run.warnings);
        // A mask may change and leave the features as they were, but not the thumbnail.
        let content = |image: &StoredImage| Some(Record::from_note(image.note.as_deref())?.source.content);
        let contents: Vec<_> = database.images()?.iter().map(content).collect();
        Ok(Self {
            skipped: listing.map_or_else(Vec::new, |run| skipped(run, &graph)),
            reader: listing.map_or_else(Reader::default, |run| crate::options::reader(run.max_megapixels)),
            report_hash: hash_of(&(
                counts.cameras,
                counts.pairs,
                counts.matches,
                logged,
                &warnings,
                contents,
            )),
            is_unmatched: counts.pairs == 0 && graph.scene.views().len() > 1,
            graph,
            photos,
            warnings,
        })
    }

    /// Refuses a name that a model in `format` cannot hold.
    pub fn check_names(&self, format: ModelFormat) -> Result<()> {
        let Some(view) = self.graph.scene.views().values().find(|view| !format.holds_name(&view.name)) else {
            return Ok(());
        };
        let cause = match format {
            ModelFormat::Text => "a text model cannot hold its name; rename it or use --format binary",
            ModelFormat::Binary => "a model cannot hold its name; rename it",
        };
        Err(Error::unsuitable(&self.photos.join(&view.name), cause))
    }

    /// Of all that decides the files of the models, but for the photos.
    pub fn model_hash(&self, options: &ModelOptions) -> u64 {
        let mut hasher = Xxh3Default::new();
        // Each part's length is hashed before it, so that no two graphs give one stream.
        let mut add = |bytes: &[u8]| {
            hasher.update(&(bytes.len() as u64).to_le_bytes());
            hasher.update(bytes);
        };
        let scene = &self.graph.scene;
        add(format!("{} {:?} {:?}", samesight::sfm::REVISION, options.mapper, options.format).as_bytes());
        for (id, camera) in scene.cameras() {
            let model = camera.model().name();
            add(&hash_of(&(id.0, model, camera.width(), camera.height(), camera.is_calibrated()))
                .to_le_bytes());
            add(cast_slice(camera.parameters()));
        }
        for (id, view) in scene.views() {
            add(cast_slice(&[id.0, view.camera.0]));
            add(view.name.as_bytes());
            add(cast_slice(&view.keypoints));
            add(cast_slice(self.graph.positions.get(id).map_or(&[][..], |position| position)));
        }
        for pair in &self.graph.pairs {
            add(cast_slice(&pair.views.map(|view| view.0)));
            add(cast_slice(&pair.inliers));
            add(cast_slice(&pair.outliers));
        }
        hasher.digest()
    }

    /// Of the sizes and times of the photos.
    pub fn photo_stamp(&self) -> u64 {
        stamp(self.graph.scene.views().values().map(|view| self.photos.join(&view.name)))
    }
}

/// Refuses anything but a folder. A video gets the command that converts it.
pub(crate) fn check_photos(path: &Path) -> Result<()> {
    if path.metadata().map_err(|cause| Error::unread(path, cause))?.is_dir() {
        return Ok(());
    }
    Err(match FileKind::from_path(path) {
        FileKind::Unsupported(kind) => samesight_io::Error::Unsupported { path: path.into(), kind }.into(),
        _ => Error::unsuitable(path, "this is not a folder"),
    })
}

/// Their pairs and positions go with them, and so do the cameras that no other view has.
fn remove_views(graph: &mut ViewGraph, names: &HashSet<String>) -> Result<()> {
    let mut scene = Reconstruction::default();
    for (&id, view) in graph.scene.views().iter().filter(|(_, view)| !names.contains(&view.name)) {
        if !scene.cameras().contains_key(&view.camera) {
            scene.add_camera(view.camera, graph.scene.cameras()[&view.camera].clone())?;
        }
        scene.add_view(id, view.clone())?;
    }
    graph.pairs.retain(|pair| pair.views.iter().all(|view| scene.views().contains_key(view)));
    graph.positions.retain(|view, _| scene.views().contains_key(view));
    graph.scene = scene;
    Ok(())
}

fn logged_folder(database: &Path, listing: Option<&Run>) -> Result<PathBuf> {
    let cause = match listing {
        Some(run) if Path::new(&run.folder).is_dir() => return Ok(run.folder.clone().into()),
        Some(run) => format!("its photos are no longer in {}; name their folder with --images", run.folder),
        None => "it does not say where its photos are; name their folder with --images".into(),
    };
    Err(Error::unsuitable(database, cause))
}

fn skipped(listing: &Run, graph: &ViewGraph) -> Vec<LeftOutView> {
    let stored: HashSet<_> = graph.scene.views().values().map(|view| &view.name).collect();
    let skipped =
        listing.warnings.iter().filter(|warning| warning.left_out && !stored.contains(&warning.name));
    skipped
        .map(|warning| LeftOutView {
            name: warning.name.clone(),
            kind: "skipped".into(),
            reason: warning.reason.clone().unwrap_or_else(|| "matching could not use it".into()),
            remedy: warning.advice.clone(),
        })
        .collect()
}
