//! The steps of one run: list the photos, plan, extract, choose pairs, and match them.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use samesight::Device;
use samesight_io::Names;

use super::cameras::{CameraGroups, update_cameras, warn_of_other_sizes};
use super::extraction::Extraction;
use super::feature_store::DatabaseFeatures;
use super::pairing::{PairChooser, read_named};
use super::pairs::PairMatching;
use super::plan::Planner;
use super::positions::Positions;
use super::recording::Recorder;
use super::summary::Summary;
use crate::store::database::{LoggedMasks, Run, check_stored, with_database};
use crate::store::{Overwrite, hash_of};
use crate::{Error, Event, JobOptions, Pairs, Result, Runtime};

/// As [`match_photos`], on a [`Runtime`] that is made of the last three arguments. It also applies
/// [`strict`](JobOptions::strict).
pub fn match_folder(
    folder: &Path,
    database: &Path,
    options: &JobOptions,
    open_devices: impl FnOnce() -> samesight::Result<Vec<Device>> + Send,
    stop: &AtomicBool,
    on_event: impl FnMut(Event),
) -> Result<Summary> {
    let summary = match_photos(folder, database, options, &Runtime::new(open_devices, stop, on_event))?;
    if options.strict {
        summary.require_all_files()?;
    }
    Ok(summary)
}

/// Extracts the features of the photos in and below `folder`, matches and verifies pairs, and writes it all to
/// `database`.
///
/// Of what an earlier run wrote there, only what a changed photo, mask or option has made stale is worked again.
/// A job that is stopped closes the database with the work so far.
pub fn match_photos(
    folder: &Path,
    database: &Path,
    options: &JobOptions,
    runtime: &Runtime,
) -> Result<Summary> {
    let extraction = Extraction::new(folder, options, runtime)?;
    let listing = extraction.list_photos(runtime)?;
    // A shard that matches no pairs takes a part of the photos.
    let photo_shard = options.shard.filter(|_| options.pairs == Pairs::None);
    let chosen = photo_shard.map_or(&listing.chosen[..], |shard| shard.part_of(&listing.chosen));
    let overwrite = Overwrite { path: database, force: options.force };
    let mut summary = Summary::default();

    let totals = with_database(
        database,
        Run::new(folder, options.max_megapixels).with_masks(LoggedMasks::new(options)),
        runtime,
        |mut writer, mut index| {
            check_stored(&mut writer, &mut index, options.force, runtime)?;
            // Lists are read now, so that a mistake in one shows before any work is done.
            let stored: Vec<_> = index.photos.iter().map(|photo| photo.name.clone()).collect();
            let names = Names::new(folder, listing.all.iter().chain(&stored).map(String::as_str));
            let named = read_named(&options.pairs, &names)?;
            let positions = Positions::read(options, &names, runtime)?;
            let shard_settings = options.shard_settings(hash_of(&listing.chosen), hash_of(&named))?;
            let planner = Planner { options, overwrite, index: &mut index, writer: &mut writer, runtime };
            let tasks = planner.plan(&extraction, chosen, &shard_settings)?;
            summary.removed = index.photos.len() - index.live().count();

            writer.serve(runtime, |writer| {
                let update = |index: &mut _| {
                    update_cameras(&options.cameras, overwrite, index, writer)?;
                    positions.update(overwrite, index, writer)
                };
                // For the options first, so that a refusal comes before the work, and then for the photos that changed.
                update(&mut index)?;
                let groups = CameraGroups::from_photos(index.live().map(|(_, photo)| photo));
                let mut recorder = Recorder::new(&mut index, writer, options, groups, &positions);
                extraction.run(&tasks, &mut recorder, &mut summary, runtime)?;
                let mut cache = recorder.cache;
                cache.fit_to(&runtime.devices()?);
                let is_usable =
                    index.live().any(|(_, photo)| listing.chosen.binary_search(&photo.name).is_ok());
                // Another shard may have the usable ones.
                if !is_usable && photo_shard.is_none() {
                    return Err(Error::unsuitable(folder, "none of its photos could be used"));
                }
                update(&mut index)?;
                warn_of_other_sizes(folder, &options.cameras, &index, runtime);
                summary.positioned = index.positioned();

                let store = DatabaseFeatures { index: &index, writer };
                let pairing = PairChooser::new(&store, &cache, runtime).choose(options, &named)?;
                let matching = PairMatching::new(options, &store, cache, runtime)?;
                summary.matched =
                    matching.run(|| pairing.pairs(), runtime, |photos, pair| store.write(photos, pair))?;
                Ok(())
            })
        },
    )?;
    Ok(summary.finish(totals, runtime))
}
