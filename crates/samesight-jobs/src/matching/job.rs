//! The steps of one run: list the photos, plan, extract, choose pairs, and match them.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use samesight::Device;
use samesight_io::Names;
use samesight_io::video::is_video;

use super::cameras::{CameraGroups, update_cameras, warn_of_other_sizes};
use super::extraction::Extraction;
use super::feature_store::DatabaseFeatures;
use super::pairing::{PairChooser, PairingState, read_named};
use super::pairs::PairMatching;
use super::plan::{Plan, Planner, needs_features};
use super::positions::{Positions, check_control_points, check_table};
use super::recording::Recorder;
use super::summary::Summary;
use crate::dataset::{Masks, Photos};
use crate::memory::{Memory, note_kept};
use crate::store::database::{ImageIndex, LoggedMasks, Run, check_stored, with_database};
use crate::store::{Overwrite, hash_of};
use crate::video::{StagedFrames, folder_beside};
use crate::{Error, Event, JobOptions, Pairs, Phase, Result, Runtime};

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
/// A photo, mask or row of positions that is missing or cannot be read keeps what is stored of it. The database
/// remembers the options for [`JobOptions::recall`].
/// A job that is stopped closes the database with the work so far.
///
/// `folder` may be a video file. Its sharp frames, chosen by [parallax](JobOptions::frame_parallax), are then the photos.
/// They are kept in a folder beside the database, which [`Summary::video`] names.
pub fn match_photos(
    folder: &Path,
    database: &Path,
    options: &JobOptions,
    runtime: &Runtime,
) -> Result<Summary> {
    let needs = &MapperNeeds::default();
    if is_video(folder) {
        let frames = &folder_beside(database);
        let staged = stage_frames(folder, frames, database, options, needs, runtime, |_| Ok(()))?;
        return match_frames(staged, frames, database, options, needs, runtime);
    }
    match_listed_photos(folder, database, options, needs, runtime, |_| Ok(()))
}

/// Chooses the frames of `video` for `folder`, and refuses a mistake in the options while the earlier frames are still there.
pub(crate) fn stage_frames(
    video: &Path,
    folder: &Path,
    database: &Path,
    options: &JobOptions,
    needs: &MapperNeeds,
    runtime: &Runtime,
    check_count: impl FnOnce(usize) -> Result<()>,
) -> Result<StagedFrames> {
    options.check()?;
    // Before the decoding, which takes long.
    Masks::new(folder, options)?;
    let frames = StagedFrames::new(video, folder, database, options, needs, runtime)?;
    frames.check_names()?;
    // Only now that the folder exists can masks be found to lie in it.
    let masks = Masks::new(folder, options)?;
    let photos = Photos::foresee(folder, &frames.earlier_names(), frames.names(), options, &masks)?;
    check_count(photos.chosen.len())?;
    let names = Names::new(folder, photos.all.iter().map(String::as_str));
    read_named(&options.pairs, &names)?;
    check_table(options, &names)?;
    if needs.reads_control_points(options) {
        check_control_points(frames.staging_folder()?.as_deref().unwrap_or(folder), options, &names)?;
    }
    runtime.check_stop()?;
    Ok(frames)
}

/// Puts `frames` in `folder`, and does [`match_listed_photos`] on that.
pub(crate) fn match_frames(
    frames: StagedFrames,
    folder: &Path,
    database: &Path,
    options: &JobOptions,
    needs: &MapperNeeds,
    runtime: &Runtime,
) -> Result<Summary> {
    let project = frames.commit(options, runtime)?;
    let mut summary = match_listed_photos(folder, database, &project.options, needs, runtime, |_| Ok(()))?;
    summary.extracting = summary.extracting.saturating_sub(project.summary.duration);
    summary.video = Some(project.summary);
    Ok(summary)
}

/// What matching must know of a mapper that runs after it.
#[derive(Default)]
pub(crate) struct MapperNeeds {
    /// The views that stay in its models whether or not their photos are there.
    pub held_views: BTreeSet<String>,
    pub ignores_control_points: bool,
    /// Whether its output has models that the user has not given up.
    pub keeps_models: bool,
}

impl MapperNeeds {
    fn reads_control_points(&self, options: &JobOptions) -> bool {
        !(self.ignores_control_points && options.origin.is_unnamed("gcp"))
    }
}

/// As [`match_photos`] on a folder, once `check_count` has accepted the number of photos.
pub(crate) fn match_listed_photos(
    folder: &Path,
    database: &Path,
    options: &JobOptions,
    needs: &MapperNeeds,
    runtime: &Runtime,
    check_count: impl FnOnce(usize) -> Result<()>,
) -> Result<Summary> {
    note_kept(options, runtime);
    let extraction = Extraction::new(folder, options, runtime)?;
    let listing = extraction.list_photos(runtime)?;
    check_count(listing.chosen.len())?;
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
            if needs.reads_control_points(options) {
                check_control_points(folder, options, &names)?;
            }
            let memory = &Memory::read(&writer.database, database)?;
            let positions = Positions::read(options, memory, &names, &index, runtime)?;
            let shard_settings = options.shard_settings(hash_of(&listing.chosen), hash_of(&named))?;
            let planner = Planner {
                options,
                memory,
                held_views: &needs.held_views,
                overwrite,
                index: &mut index,
                writer: &mut writer,
                runtime,
            };
            let plan = planner.plan(&extraction, chosen, &shard_settings)?;
            summary.removed = index.photos.len() - index.live().count();
            positions.tell_of_kept(&index, runtime);
            let last_pairing = writer.earlier_runs.last().and_then(|run| run.pairing);

            writer.serve(runtime, |writer| {
                let update = |index: &mut _| {
                    update_cameras(&options.cameras, overwrite, index, writer)?;
                    positions.update(overwrite, index, writer)
                };
                // For the options first, so that a refusal comes before the work, and then for the photos that changed.
                update(&mut index)?;
                let groups = CameraGroups::from_photos(index.live().map(|(_, photo)| photo));
                let mut recorder = Recorder::new(&mut index, writer, options, groups, &positions);
                extraction.run(&plan.tasks, &mut recorder, &mut summary, runtime)?;
                let mut cache = recorder.cache;
                let is_usable = plan.done + summary.added + summary.redone > 0;
                // Another shard may have the usable ones.
                if !is_usable && photo_shard.is_none() {
                    return Err(Error::unsuitable(folder, "none of its photos could be used"));
                }
                check_unusable(&plan, &summary, extraction.settings_hash, overwrite, &index, runtime)?;
                update(&mut index)?;
                warn_of_other_sizes(folder, &options.cameras, &index, runtime);
                summary.positioned = index.positioned();

                let state = PairingState::new(options, hash_of(&named), &index);
                let mut key = last_pairing;
                if state.is_finished(last_pairing) && plan.revised_pairs.is_empty() {
                    runtime.progress(Phase::Matching, 0, 0);
                } else {
                    cache.fit_to(&runtime.devices()?);
                    let store = DatabaseFeatures { index: &index, writer };
                    let chooser = PairChooser::new(&store, &cache, runtime);
                    let pairing = chooser.choose(options, &named, &plan.revised_pairs)?;
                    let matching = PairMatching::new(options, &store, cache, runtime)?;
                    summary.matched = matching.run(
                        || pairing.pairs(),
                        runtime,
                        |photos, pair| store.write(photos, pair),
                    )?;
                    key = Some(state.key_after(summary.matched));
                }
                writer.send(move |writer| {
                    writer.run.pairing = key;
                    Ok(())
                })
            })
        },
    )?;
    Ok(summary.finish(totals, runtime))
}

/// Tells of the stored photos that got no new features, and refuses to go on if their old ones are of other options.
fn check_unusable(
    plan: &Plan,
    summary: &Summary,
    settings_hash: u64,
    overwrite: Overwrite,
    index: &ImageIndex,
    runtime: &Runtime,
) -> Result<()> {
    if let Some((_, photo)) = index.live().find(|(_, photo)| photo.source(settings_hash).is_none()) {
        let cause = "could not be used; mend it and run the job again, or let --prune remove it";
        return Err(needs_features(overwrite, &photo.name, cause));
    }
    let failed = plan.tasks.iter().filter(|task| task.stored.is_some()).count() - summary.redone;
    let count = plan.unusable + failed;
    if count > 0 {
        runtime.note(format_args!(
            "{count} photo(s) that are skipped keep their features and pairs; --prune removes those that cannot be read"
        ));
    }
    Ok(())
}
