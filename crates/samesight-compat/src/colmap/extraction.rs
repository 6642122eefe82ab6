//! Features for the photos that have none.

use std::path::Path;

use samesight::Device;
use samesight_io::colmap::CameraId;
use samesight_jobs::matching::{
    CameraGroups, Extracted, Extraction, FeatureSink, Positions, Recorder, Task, camera_hash,
};
use samesight_jobs::memory::Memory;
use samesight_jobs::store::database::{Entry, ImageIndex, LoggedMasks, Run, check_stored, with_database};
use samesight_jobs::{Error, JobOptions, Result, Runtime, Summary, Warning, WarningKind};

use super::settings::add_settings;

/// Extracts the features of those photos in and below `folder` that have none in `database`.
///
/// A photo that the database lists keeps its camera. The others get `camera`, if one is named, or else new ones.
pub(super) fn add_features(
    folder: &Path,
    database: &Path,
    options: &JobOptions,
    camera: Option<CameraId>,
    runtime: &Runtime,
) -> Result<Summary> {
    let extraction = Extraction::new(folder, options, runtime)?;
    let chosen = extraction.list_photos(runtime)?.chosen;
    // Each camera of a rig may get a run of its own, with a list of its photos and its mask.
    let masks = LoggedMasks { is_for_part: options.image_list.is_some(), ..LoggedMasks::new(options) };
    let mut summary = Summary::default();
    let totals = with_database(
        database,
        Run::new(folder, options.max_megapixels).with_masks(masks),
        runtime,
        |mut writer, mut index| {
            check_stored(&mut writer, &mut index, false, runtime)?;
            writer.database.complete_frames()?;
            let mut groups = earlier_groups(&chosen, &index, options);
            if let Some(id) = camera {
                groups.only = Some(index.cameras.len());
                index.cameras.push(writer.database.camera(id)?);
                writer.ids.cameras.push(id);
            }
            let indices = index.indices_by_name();
            let mut tasks = Vec::new();
            for name in &chosen {
                let stored = indices.get(name.as_str()).copied();
                if stored.is_none_or(|photo| !index.photos[photo].has_features()) {
                    let task = extraction.task(name, stored);
                    task.warn_of_missing_mask(runtime);
                    tasks.push(task);
                }
            }
            if !tasks.is_empty() {
                let settings = [options.feature_settings(), options.camera_settings()].concat();
                add_settings(&mut writer.database, settings, index.photos.iter().any(Entry::has_features))?;
                // So that a later `match` keeps them.
                let mut memory = Memory::read(&writer.database, database)?;
                memory.add_masks(options);
                add_settings(&mut writer.database, vec![memory.to_setting()], false)?;
            }

            writer.serve(runtime, |writer| {
                let positions = Positions::default();
                let recorder = Recorder::new(&mut index, writer, options, groups, &positions);
                extraction.run(&tasks, &mut Adder { recorder }, &mut summary, runtime)?;
                // A photo that was only listed had no features to redo.
                summary.added += std::mem::take(&mut summary.redone);
                if tasks.len() == chosen.len() && summary.added == 0 {
                    return Err(Error::unsuitable(folder, "none of its photos could be used"));
                }
                summary.positioned = index.positioned();
                Ok(())
            })
        },
    )?;
    Ok(summary.finish(totals, runtime))
}

/// A run that goes on with the photos and options of an earlier one shares its cameras. One on other photos does not.
fn earlier_groups(chosen: &[String], index: &ImageIndex, options: &JobOptions) -> CameraGroups {
    CameraGroups::from_photos(index.photos.iter().filter(|photo| {
        photo.record.as_ref().is_some_and(|record| {
            let camera = options.cameras.camera(record.metadata.size, record.metadata.focal);
            chosen.binary_search(&photo.name).is_ok()
                && camera.is_ok_and(|camera| camera_hash(&camera) == record.written.camera)
        })
    }))
}

/// Removes no photo, and changes no camera.
struct Adder<'a> {
    recorder: Recorder<'a>,
}

impl FeatureSink for Adder<'_> {
    fn check_size(&self, task: &Task, [width, height]: [usize; 2]) -> Result<(), Warning> {
        let Recorder { index, groups, .. } = &self.recorder;
        let camera = task.stored.map(|photo| index.photos[photo].camera).or(groups.only);
        match camera.map(|camera| &index.cameras[camera]) {
            Some(camera) if [camera.width(), camera.height()] != [width, height] => {
                let message = format_args!(
                    "{} is {width}x{height}, but its camera in the database is {}x{}",
                    task.path.display(),
                    camera.width(),
                    camera.height()
                );
                Err(Warning::new(&task.name, WarningKind::WrongSize, message))
            }
            _ => Ok(()),
        }
    }

    fn write(&mut self, task: &Task, extracted: Extracted, devices: &[Device]) -> Result<()> {
        self.recorder.write(task, extracted, devices)
    }
}
