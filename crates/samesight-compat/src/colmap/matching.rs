//! Pairs of the features that a database has.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use samesight::features::{AnyKind, SiftKind};
use samesight_io::Names;
use samesight_io::colmap::read_match_list;
use samesight_jobs::matching::pairing::PairChooser;
use samesight_jobs::matching::{Cache, Check, DatabaseFeatures, GivenMatches, PairMatching};
use samesight_jobs::store::database::{Entry, ImageIndex, Run, check_stored, with_database};
use samesight_jobs::{Error, JobOptions, Result, Runtime, Summary, VerifiedPair, Warning, WarningKind};

use super::selection::Selection;
use super::settings::add_settings;

pub(super) enum PairSource {
    /// Those that the database lacks are matched, and those for which it has only matches are verified.
    Selected { selection: Selection, skip_same_frame: bool },
    /// The matches that a file lists, for pairs that are not verified yet.
    Imported { list: PathBuf, check: Check },
}

pub(super) fn add_matches(
    database: &Path,
    options: &JobOptions,
    source: &PairSource,
    runtime: &Runtime,
) -> Result<Summary> {
    database.metadata().map_err(|cause| Error::unread(database, cause))?;
    let no_folder = Path::new("");
    let mut summary = Summary::default();
    let totals = with_database(
        database,
        Run::new(no_folder, options.max_megapixels),
        runtime,
        |mut writer, mut index| {
            check_stored(&mut writer, &mut index, false, runtime)?;
            writer.database.complete_fundamental_matrices()?;
            leave_out_featureless(database, &mut index, runtime)?;
            summary.positioned = index.positioned();
            let ids = &writer.ids.images;
            let kind = match index.live().find(|(_, entry)| entry.hash.is_some()) {
                Some((ours, _)) => writer.database.leading_descriptors(ids[ours], 0)?.kind(),
                None => AnyKind::Sift(SiftKind::Root),
            };
            let mut unverified = HashSet::new();
            for pair in writer.database.unverified_pairs()? {
                if let [Ok(a), Ok(b)] = pair.map(|image| ids.binary_search(&image)) {
                    unverified.extend([[a, b], [b, a]]);
                }
            }
            let has_earlier = writer.database.counts()?.pairs > 0;
            add_settings(&mut writer.database, options.matching_settings(kind), has_earlier)?;

            writer.serve(runtime, |writer| {
                let mut cache = Cache::new(kind);
                cache.fit_to(&runtime.devices()?);
                let names = Names::new(no_folder, index.photos.iter().map(|photo| photo.name.as_str()));
                let store = DatabaseFeatures { index: &index, writer };
                let step = MatchStep { database, options, store, names, cache, unverified, runtime };
                summary.matched = match source {
                    PairSource::Selected { selection, skip_same_frame } => {
                        step.match_selected(selection, *skip_same_frame)
                    }
                    PairSource::Imported { list, check } => step.import(list, *check),
                }?;
                Ok(())
            })
        },
    )?;
    Ok(summary.finish(totals, runtime))
}

fn leave_out_featureless(database: &Path, index: &mut ImageIndex, runtime: &Runtime) -> Result<()> {
    if !index.photos.iter().any(Entry::has_features) {
        return Err(Error::unsuitable(database, "it holds no features; extract them first"));
    }
    for photo in index.photos.iter_mut().filter(|photo| !photo.has_features()) {
        photo.is_removed = true;
        let message = format_args!("{} has no features in {}", photo.name, database.display());
        runtime.warn(Warning::new(&photo.name, WarningKind::NoFeatures, message));
    }
    Ok(())
}

/// Its methods tell how many pairs they have written.
struct MatchStep<'a, 'r> {
    database: &'a Path,
    options: &'a JobOptions,
    store: DatabaseFeatures<'a>,
    names: Names<'a>,
    cache: Cache,
    /// The pairs that have only matches, in both orders.
    unverified: HashSet<[usize; 2]>,
    runtime: &'a Runtime<'r>,
}

impl MatchStep<'_, '_> {
    fn match_selected(mut self, selection: &Selection, skip_same_frame: bool) -> Result<usize> {
        let chooser = PairChooser::new(&self.store, &self.cache, self.runtime);
        let pairing = selection.choose(skip_same_frame, chooser, &self.names, self.database)?;
        let unverified: Vec<_> = pairing.pairs().filter(|pair| self.unverified.contains(pair)).collect();
        let writer = self.store.writer;
        let read =
            &|pair| writer.ask(move |writer| Ok(writer.database.pair(writer.images_of(pair))?.matches));
        let verified =
            self.verify_given(&unverified, GivenMatches { file: self.database, read }, Check::Classify)?;

        let Self { options, store, cache, unverified, runtime, .. } = self;
        let others = || pairing.pairs().filter(|pair| !unverified.contains(pair));
        let matching = PairMatching::new(options, &store, cache, runtime)?;
        Ok(verified + matching.run(others, runtime, |photos, pair| store.write(photos, pair))?)
    }

    fn import(mut self, list: &Path, check: Check) -> Result<usize> {
        let index = self.store.index;
        let indices = index.indices_by_name();
        let mut pairs = Vec::new();
        let mut lists = HashMap::new();
        for listed in read_match_list(list, &self.names)? {
            let [Some(&a), Some(&b)] = listed.names.map(|name| indices.get(name)) else { continue };
            let is_open = !index.is_matched([a, b]) || self.unverified.contains(&[a, b]);
            if lists.contains_key(&[a, b]) || lists.contains_key(&[b, a]) {
                let [first, second] = listed.names;
                let message = format_args!(
                    "{} has {first} and {second} again; their first matches count",
                    list.display()
                );
                self.runtime.warn(Warning::new(first, WarningKind::RepeatedPair, message));
            } else if a != b && is_open {
                pairs.push([a, b]);
                lists.insert([a, b], listed.matches);
            }
        }
        let reversed =
            |[a, b]: [usize; 2]| lists[&[b, a]].iter().map(|&[first, second]| [second, first]).collect();
        let read = &|pair| Ok(lists.get(&pair).cloned().unwrap_or_else(|| reversed(pair)));
        self.verify_given(&pairs, GivenMatches { file: list, read }, check)
    }

    /// The matches stay another program's, so that `match` will not replace them unasked.
    fn verify_given(&mut self, pairs: &[[usize; 2]], given: GivenMatches, check: Check) -> Result<usize> {
        let mut matching = PairMatching::new(self.options, &self.store, self.cache.take(), self.runtime)?;
        matching.given = Some(given);
        matching.check = check;
        let write = |photos, pair: VerifiedPair| {
            self.store.writer.send(move |writer| {
                pair.write(photos, writer)?;
                Ok(writer.database.disown_pair(writer.images_of(photos))?)
            })
        };
        matching.run(|| pairs.iter().copied(), self.runtime, write)
    }
}
