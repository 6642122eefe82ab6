//! What a run reads of its database, and of its list of control points.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use bytemuck::cast_slice;
use rayon::prelude::*;
use samesight::geometry::{View, ViewId, ViewPair};
use samesight::sfm::MAX_VIEWS;
use samesight::sfm::ViewGraph;
use samesight_io::colmap::{Database, ModelFormat, StoredImage};
use samesight_io::gcp::{ControlList, read_control_points};
use samesight_io::photo::{FileKind, Reader};
use samesight_io::{Names, Position};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::options::ModelOptions;
use crate::error::{Error, Result};
use crate::mapped::LeftOutView;
use crate::memory::Memory;
use crate::store::database::{Record, Run, position_hash};
use crate::store::{hash_of, stamp};

/// What a run is to read.
pub(super) struct Sources<'a> {
    pub database: &'a Path,
    pub photos: Option<&'a Path>,
    /// These photos are passed over, as if the database lacked them.
    pub unwanted: &'a HashSet<String>,
    pub options: &'a ModelOptions,
    /// The list of control points that the output remembers.
    pub kept_list: Option<&'a Path>,
    /// Whether the database was just matched, so that `options` have what it remembers, and a report follows.
    pub is_project: bool,
}

pub(super) struct Input {
    /// It has neither positions nor control points yet, since their origin depends on the start.
    pub graph: ViewGraph,
    /// As they are stored.
    pub positions: Vec<(ViewId, Position)>,
    /// The views without a position whose photos have a void one.
    pub void_fixes: Vec<ViewId>,
    /// With its file.
    pub control: Option<(PathBuf, ControlList)>,
    /// Of each view's name, keypoints, camera, position and orientation, but not of its ids.
    pub view_hashes: BTreeMap<ViewId, u64>,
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
    pub fn read(sources: &Sources) -> Result<Self> {
        let Sources { database: path, options, .. } = *sources;
        let database = Database::open_to_read(path)?;
        let runs = Run::read_all(&database)?;
        // A run that only matches has read no folder.
        let listing = runs.iter().rfind(|run| !run.folder.is_empty());
        let photos = match sources.photos {
            Some(photos) => check_photos(photos).map(|()| photos.to_owned())?,
            None => logged_folder(path, listing)?,
        };
        let mut images = database.images()?;
        let control = read_control(sources, &database, &photos, &images)?;
        let record =
            |image: &StoredImage| Some((ViewId(image.id.0), Record::from_note(image.note.as_deref())?));
        let mut records: BTreeMap<_, _> = images.iter().filter_map(record).collect();
        // A mask may change and leave the features as they were, but not the thumbnail.
        let contents: Vec<_> = records.values().map(|record| record.source.content).collect();

        images.retain(|image| !sources.unwanted.contains(&image.name));
        check_count(path, images.len())?;
        let mut graph = database.view_graph_of(&images)?;
        graph.positions.clear();
        records.retain(|view, _| graph.scene.views().contains_key(view));
        graph
            .up_directions
            .extend(records.iter().filter_map(|(&view, record)| Some((view, record.metadata.up?))));
        images.retain(|_| options.georeference.uses_positions());
        let positions: BTreeMap<_, _> =
            images.iter().filter_map(|image| Some((ViewId(image.id.0), image.position?))).collect();
        let without_position =
            images.iter().filter(|image| image.position.is_none()).map(|image| ViewId(image.id.0));
        let is_void = |view: &ViewId| records.get(view).is_some_and(|record| record.metadata.has_void_fix);

        let mut warnings = Vec::new();
        if runs.last().is_some_and(|run| !run.finished) {
            warnings.push("the database's last run did not finish, so photos or pairs may be missing".into());
        }
        if let Some(shard) = database.setting(crate::options::stored::SHARD)? {
            warnings.push(format!("the database is only shard {shard} of its job; `merge` joins the shards"));
        }
        // Counting reads most of the file once more.
        let counts = (sources.is_project || graph.pairs.is_empty()).then(|| database.counts()).transpose()?;
        let logged = runs.last().map(|run| &run.warnings);
        let totals = counts.map(|counts| [counts.cameras, counts.images, counts.pairs, counts.matches]);
        Ok(Self {
            skipped: listing.map_or_else(Vec::new, |run| skipped(run, &graph)),
            reader: listing.map_or_else(Reader::default, |run| crate::options::reader(run.max_megapixels)),
            report_hash: hash_of(&(totals, logged, &warnings, contents)),
            is_unmatched: counts.is_some_and(|counts| counts.pairs == 0) && graph.scene.views().len() > 1,
            view_hashes: view_hashes(&graph, &positions),
            void_fixes: without_position.filter(is_void).collect(),
            positions: positions.into_iter().collect(),
            control,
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

    /// Of all that it gives the mapper.
    pub fn hash(&self) -> u64 {
        let graph = &self.graph;
        let of_view = |(id, view): (&ViewId, &View)| (id.0, view.camera.0, self.view_hashes[id]);
        let views: Vec<_> = graph.scene.views().iter().map(of_view).collect();
        let of_pair = |pair: &ViewPair| {
            let ids = xxh3_64(cast_slice(&pair.views.map(|view| view.0)));
            xxh3_64_with_seed(cast_slice(&pair.outliers), xxh3_64_with_seed(cast_slice(&pair.inliers), ids))
        };
        let pairs: Vec<u64> = graph.pairs.par_iter().map(of_pair).collect();
        let control = self.control.as_ref().map(|(_, list)| list);
        let rest = format!("{:?}", (&graph.rigs, &graph.frames, control, &self.void_fixes));
        hash_of(&(views, xxh3_64(cast_slice(&pairs)), rest))
    }

    /// Of the sizes and times of the photos.
    pub fn photo_stamp(&self) -> u64 {
        stamp(self.graph.scene.views().values().map(|view| self.photos.join(&view.name)))
    }

    pub fn match_count(&self) -> usize {
        self.graph.pairs.iter().map(|pair| pair.inliers.len() + pair.outliers.len()).sum()
    }

    pub fn hashes_by_name(&self) -> HashMap<&str, u64> {
        self.graph.scene.views().iter().map(|(id, view)| (view.name.as_str(), self.view_hashes[id])).collect()
    }

    /// The mapper then leaves those views out.
    pub fn drop_pairs_of(&mut self, is_dropped: impl Fn(&str) -> bool) {
        let views = self.graph.scene.views();
        self.graph.pairs.retain(|pair| !pair.views.iter().any(|id| is_dropped(&views[id].name)));
    }

    pub fn views_by_name(&self) -> HashMap<&str, ViewId> {
        self.graph.scene.views().iter().map(|(&id, view)| (view.name.as_str(), id)).collect()
    }
}

fn view_hashes(graph: &ViewGraph, positions: &BTreeMap<ViewId, Position>) -> BTreeMap<ViewId, u64> {
    let of_view = |(&id, view): (&ViewId, &View)| {
        let camera = &graph.scene.cameras()[&view.camera];
        let lens = (
            camera.model().name(),
            camera.width(),
            camera.height(),
            camera.is_calibrated(),
            camera.parameters(),
        );
        let position = position_hash(positions.get(&id).copied());
        let keypoints = xxh3_64(cast_slice(&view.keypoints));
        (id, hash_of(&(&view.name, keypoints, lens, position, graph.up_directions.get(&id))))
    };
    graph.scene.views().par_iter().map(of_view).collect()
}

/// The list that the options name, or else the one that the output or the database remembers.
fn read_control(
    sources: &Sources,
    database: &Database,
    photos: &Path,
    images: &[StoredImage],
) -> Result<Option<(PathBuf, ControlList)>> {
    let path = match &sources.options.gcp {
        _ if !sources.options.georeference.uses_control_points() => None,
        None if sources.kept_list.is_some() => sources.kept_list.map(PathBuf::from),
        None if !sources.is_project => Memory::read(database, sources.database)?.path("gcp"),
        named => named.clone(),
    };
    let Some(path) = path else { return Ok(None) };
    let size = |image: &StoredImage| [image.camera.width(), image.camera.height()];
    let sizes: HashMap<_, _> = images.iter().map(|image| (image.name.as_str(), size(image))).collect();
    let names = Names::new(photos, sizes.keys().copied());
    match read_control_points(&path, &names, |name| sizes.get(name).copied()) {
        Ok(list) => Ok(Some((path, list))),
        Err(error) if sources.options.gcp.is_none() && sources.kept_list.is_some() => {
            Err(Error::invalid(format_args!("{error}; --reset gcp makes the output forget that list")))
        }
        Err(error) if sources.options.gcp.is_none() => {
            let cause = format_args!(
                "{error}; the database remembers that list, and --georeference positions does without it"
            );
            Err(Error::unsuitable(sources.database, cause))
        }
        Err(error) => Err(error.into()),
    }
}

/// Refuses more photos than the mapper takes, before they are matched or read.
pub(crate) fn check_count(path: &Path, count: usize) -> Result<()> {
    if count <= MAX_VIEWS {
        return Ok(());
    }
    Err(Error::unsuitable(
        path,
        format!("it has {count} photos, but the mapper takes {MAX_VIEWS}; map them in parts"),
    ))
}

/// Refuses anything but a folder. A file of pictures gets a command that makes photos of it.
pub(crate) fn check_photos(path: &Path) -> Result<()> {
    if path.metadata().map_err(|cause| Error::unread(path, cause))?.is_dir() {
        return Ok(());
    }
    Err(match FileKind::from_path(path) {
        FileKind::Unsupported(kind) => samesight_io::Error::Unsupported { path: path.into(), kind }.into(),
        _ => Error::unsuitable(path, "this is not a folder"),
    })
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
