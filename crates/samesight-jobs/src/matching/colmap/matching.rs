//! Pairs of the features that a database has.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use samesight::Device;
use samesight::features::{AnyKind, SiftKind};
use samesight_io::Names;
use samesight_io::colmap::{Database, read_match_list};

use super::super::cache::Cache;
use super::super::catalogue::Catalogue;
use super::super::pairs::{Given, Pass};
use super::super::shelf::Stored;
use super::super::store::Writer;
use super::super::{Job, Progress};
use super::{Neighbourhood, add_settings};
use crate::verification::Check;
use crate::{Error, Event, JobOptions, Result, Summary, Warning, WarningKind};

/// The pairs of one of COLMAP's matchers.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Selection {
    /// Every photo with every other.
    #[default]
    Exhaustive,
    /// For video, in name order.
    Sequential {
        /// Each photo meets this many that follow it,
        overlap: usize,
        /// and, if set, those that follow at as many powers of two,
        quadratic: bool,
        /// and, if set, all that a rig took together with it or with them,
        whole_frames: bool,
        /// and up to this many from elsewhere that look like it.
        loops: usize,
    },
    /// Photos that were taken near each other. One without a position has no partner.
    Spatial(Neighbourhood),
    /// As [`Pairs::Similar`](crate::Pairs::Similar).
    Similar {
        /// The most for a photo.
        neighbours: usize,
        /// A file that names the photos that seek neighbours, if not all do.
        queries: Option<PathBuf>,
    },
    /// Those that a text file lists, two names to a line.
    Listed(PathBuf),
}

/// Which pairs [`match_features`] works on.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MatchStep {
    /// How they are chosen.
    pub pairs: Selection,
    /// Leaves out photos that a rig took together. Default false.
    pub skip_same_frame: bool,
}

/// What both steps read from the database before they begin.
struct Opened<'a> {
    shelf: Stored<'a>,
    names: Names<'a>,
    cache: Cache,
    /// The lower index first.
    unverified: HashSet<[usize; 2]>,
}

impl Opened<'_> {
    fn is_unverified(&self, [a, b]: [usize; 2]) -> bool {
        self.unverified.contains(&[a.min(b), a.max(b)])
    }
}

/// Matches and verifies the chosen pairs that `database` lacks, and verifies those for which it has only matches.
///
/// Of `options`, those of matching and verification count. The rest is as for [`match_folder`](crate::match_folder).
pub fn match_features(
    database: &Path,
    options: &JobOptions,
    step: &MatchStep,
    open_devices: impl FnOnce() -> samesight::Result<Vec<Device>> + Send,
    stop: &AtomicBool,
    mut on_event: impl FnMut(Event),
) -> Result<Summary> {
    let job = Job::new(Path::new(""), database, options, stop)?;
    job.on_features(open_devices, &mut on_event, |mut opened, progress| {
        let Stored { catalogue, store } = opened.shelf;
        let pairing = job.select_pairs(step, &opened.names, &opened.shelf, &opened.cache, progress)?;
        let unverified: Vec<_> = pairing.all().filter(|&pair| opened.is_unverified(pair)).collect();
        let stored =
            |pair| store.ask(move |writer| Ok(writer.database.pair(writer.images_of(pair))?.matches));
        job.keep_given(&unverified, (database, &stored), Check::Classify, &mut opened, progress)?;
        let Opened { shelf, cache, unverified, .. } = &mut opened;
        let pending =
            || pairing.pending(catalogue).filter(|&[a, b]| !unverified.contains(&[a.min(b), a.max(b)]));
        job.match_stored(pending, shelf, cache, progress)
    })
}

/// Adds the matches that `list` has for pairs that are not verified yet. Unless they are `trusted`, it verifies them.
pub fn import_matches(
    database: &Path,
    options: &JobOptions,
    list: &Path,
    trusted: bool,
    open_devices: impl FnOnce() -> samesight::Result<Vec<Device>> + Send,
    stop: &AtomicBool,
    mut on_event: impl FnMut(Event),
) -> Result<Summary> {
    let job = Job::new(Path::new(""), database, options, stop)?;
    job.on_features(open_devices, &mut on_event, |mut opened, progress| {
        let catalogue = opened.shelf.catalogue;
        let indices = catalogue.indices_by_name();
        let mut pairs = Vec::new();
        let mut lists = HashMap::new();
        for listed in read_match_list(list, &opened.names)? {
            let [Some(&a), Some(&b)] = listed.names.map(|name| indices.get(name)) else { continue };
            let is_open = !catalogue.is_matched([a, b]) || opened.is_unverified([a, b]);
            if lists.contains_key(&[a, b]) || lists.contains_key(&[b, a]) {
                let [first, second] = listed.names;
                let list = list.display();
                let message =
                    format_args!("{list} has {first} and {second} again; their first matches count");
                progress.notice(Warning::new(first, WarningKind::RepeatedPair, message));
            } else if a != b && is_open {
                pairs.push([a, b]);
                lists.insert([a, b], listed.matches);
            }
        }
        let turned =
            |[a, b]: [usize; 2]| lists[&[b, a]].iter().map(|&[first, second]| [second, first]).collect();
        let listed = |pair| Ok(lists.get(&pair).cloned().unwrap_or_else(|| turned(pair)));
        let check = if trusted { Check::Trust } else { Check::Classify };
        job.keep_given(&pairs, (list, &listed), check, &mut opened, progress)
    })
}

type Source<'a> = &'a (dyn Fn([usize; 2]) -> Result<Vec<[u32; 2]>> + Sync);

impl Job<'_> {
    fn on_features(
        &self,
        open_devices: impl FnOnce() -> samesight::Result<Vec<Device>> + Send,
        on_event: &mut dyn FnMut(Event),
        work: impl FnOnce(Opened, &mut Progress) -> Result<()>,
    ) -> Result<Summary> {
        self.database.metadata().map_err(|cause| Error::unread(self.database, cause))?;
        self.on_devices(open_devices, self.progress(on_event), |progress| {
            let mut database = Database::open(self.database)?;
            let (mut catalogue, ids) = Catalogue::read(&database)?;
            self.leave_out_featureless(&mut catalogue, progress)?;
            let ours = catalogue.live().find(|(_, photo)| photo.hash.is_some());
            let kind =
                ours.map(|(index, _)| database.leading_descriptors(ids.images[index], 0)).transpose()?;
            let kind = kind.map_or(AnyKind::Sift(SiftKind::Root), |none| none.kind());
            let has_earlier = database.counts()?.pairs > 0;
            add_settings(&mut database, self.options.matching_settings(kind), has_earlier)?;
            let indices = |pair: [_; 2]| match pair.map(|image| ids.images.binary_search(&image)) {
                [Ok(a), Ok(b)] => Some([a, b]),
                _ => None,
            };
            let unverified = database.unverified_pairs()?.into_iter().filter_map(indices).collect();
            progress.summary.positioned =
                catalogue.live().filter(|(_, photo)| photo.position.is_some()).count();

            self.with_store(Writer { database, ids, has_progress: false }, progress, |store, progress| {
                let mut cache = Cache::new(kind);
                cache.fit_to(&self.devices.current()?);
                (0..2).for_each(|_| self.journal.next_stage());
                let names = Names::new(self.folder, catalogue.photos.iter().map(|photo| photo.name.as_str()));
                work(
                    Opened { shelf: Stored { catalogue: &catalogue, store }, names, cache, unverified },
                    progress,
                )
            })
        })
    }

    fn leave_out_featureless(&self, catalogue: &mut Catalogue, progress: &mut Progress) -> Result<()> {
        if !catalogue.photos.iter().any(|photo| photo.has_features()) {
            return Err(Error::unsuitable(self.database, "it holds no features; extract them first"));
        }
        for photo in catalogue.photos.iter_mut().filter(|photo| !photo.has_features()) {
            photo.is_removed = true;
            let message = format_args!("{} has no features in {}", photo.name, self.database.display());
            progress.notice(Warning::new(&photo.name, WarningKind::NoFeatures, message));
        }
        Ok(())
    }

    /// The matches stay another program's, so that the main job will not replace them unasked.
    fn keep_given(
        &self,
        pairs: &[[usize; 2]],
        (file, matches): (&Path, Source),
        check: Check,
        Opened { shelf, cache, .. }: &mut Opened,
        progress: &mut Progress,
    ) -> Result<()> {
        let name = &|photo: usize| shelf.catalogue.photos[photo].name.as_str();
        let pass = Pass { shelf, given: Some(Given { file, name, matches }), check, is_directed: false };
        self.relate(
            || pairs.iter().copied(),
            pass,
            cache,
            progress,
            |photos, relation| {
                shelf.store.send(move |writer| {
                    writer.write_relation(photos, &relation)?;
                    Ok(writer.database.disown_pair(writer.images_of(photos))?)
                })
            },
        )
    }
}
