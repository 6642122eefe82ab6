//! A scene's `.feat` and `.desc` files.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use samesight::Device;
use samesight::features::{Descriptors, FeatureOptions, Features};
use samesight_io::openmvg::{
    FeatureFiles, Provenance, Regions, SfmData, SfmView, read_describer, write_describer,
};
use samesight_io::photo::read_size;

use super::super::extraction::{Extracted, Keeper};
use super::super::masks::MaskFiles;
use super::super::plan::Task;
use super::super::{Job, Progress};
use crate::{Error, Event, JobOptions, Result, Summary, Warning, WarningKind};

/// Writes the features of the views that have none in `folder`, and a describer with `provenance`.
///
/// It redoes all views if `options.force` is set, or if we made the features with other settings. A photo that cannot
/// be used gets empty files, since openMVG needs some. The rest is as for [`match_folder`](crate::match_folder).
pub fn compute_features(
    scene: &SfmData,
    folder: &Path,
    options: &JobOptions,
    mut provenance: Provenance,
    open_devices: impl FnOnce() -> samesight::Result<Vec<Device>> + Send,
    stop: &AtomicBool,
    mut on_event: impl FnMut(Event),
) -> Result<Summary> {
    options.check()?;
    let job = Job::new(&scene.root, folder, options, stop)?;
    std::fs::create_dir_all(folder).map_err(|cause| Error::unsuitable(folder, cause))?;
    provenance.kind = options.features.kind().to_string();
    provenance.settings = options.feature_settings();
    let stored = if options.force { None } else { read_describer(folder)? };
    let earlier = stored.as_ref().and_then(|describer| describer.provenance.as_ref());
    let regions = Regions::holding(options.features.kind());
    let is_fresh = options.force
        || earlier.is_some_and(|earlier| earlier.settings != provenance.settings)
        || stored.is_none() && !matches!(options.features, FeatureOptions::Sift(_));
    let lacking = |view: &&SfmView| is_fresh || files_of(folder, view).count(regions).unwrap_or(0) == 0;
    let views: Vec<_> = scene.views.iter().filter(lacking).collect();

    job.on_devices(open_devices, job.progress(&mut on_event), |progress| {
        let mut tasks = Vec::new();
        for view in &views {
            tasks.push(Task {
                masks: MaskFiles::only(job.mask_of(view, progress)),
                ..job.task(&view.name, 0, None)
            });
        }
        let describer = (is_fresh || stored.is_none()).then_some(provenance);
        let mut files = Files { folder, options, views: &views, done: 0, describer };
        job.journal.next_stage();
        job.extract(&tasks, &mut files, progress)?;
        if tasks.len() == scene.views.len() && progress.summary.added == 0 {
            return Err(Error::unsuitable(&scene.root, "none of the scene's photos could be used"));
        }
        files.begin()?;
        let counts = scene.views.iter().filter_map(|view| files_of(folder, view).count(regions));
        progress.summary.totals.keypoints = counts.sum::<usize>() as u64;
        progress.summary.totals.images = scene.views.len() as u64;
        Ok(())
    })
}

pub(super) fn files_of(folder: &Path, view: &SfmView) -> FeatureFiles {
    FeatureFiles::new(folder, view.stem())
}

impl Job<'_> {
    /// As in openMVG, a view's own mask takes the place of the folder's, and one of another size is not used.
    fn mask_of(&self, view: &SfmView, progress: &mut Progress) -> Option<PathBuf> {
        let names = [format!("{}_mask.png", view.stem()), "mask.png".into()];
        let path = names.into_iter().map(|name| self.folder.join(name)).find(|path| path.is_file())?;
        match read_size(&path) {
            Ok([width, height]) if [width, height] != [view.camera.width(), view.camera.height()] => {
                let mask = path.display();
                let name = &view.name;
                let message =
                    format_args!("{mask} is {width}x{height} and {name} is not, so all of it is used");
                progress.notice(Warning::new(name, WarningKind::MissingMask, message));
                None
            }
            _ => Some(path),
        }
    }
}

struct Files<'a> {
    folder: &'a Path,
    options: &'a JobOptions,
    /// Of the tasks.
    views: &'a [&'a SfmView],
    done: usize,
    /// Until it is written.
    describer: Option<Provenance>,
}

impl Files<'_> {
    /// Nothing changes before the first features are ready. Then all that is stale goes at once, so that a run that
    /// is killed leaves no mixture.
    fn begin(&mut self) -> Result<()> {
        let Some(provenance) = self.describer.take() else { return Ok(()) };
        for path in self.views.iter().map(|view| files_of(self.folder, view).desc) {
            if let Some(cause) =
                std::fs::remove_file(&path).err().filter(|cause| cause.kind() != ErrorKind::NotFound)
            {
                return Err(Error::unsuitable(&path, cause));
            }
        }
        write_describer(self.folder, &self.options.features, provenance)?;
        self.views[..self.done].iter().try_for_each(|view| self.write_empty(view))
    }

    fn write_empty(&self, view: &SfmView) -> Result<()> {
        let none = Features::new(Vec::new(), Descriptors::new(self.options.features.kind(), Vec::new())?)?;
        Ok(files_of(self.folder, view).write(&none)?)
    }
}

impl Keeper for Files<'_> {
    fn keep(&mut self, _: &Task, extracted: Extracted) -> Result<()> {
        self.begin()?;
        self.done += 1;
        Ok(files_of(self.folder, self.views[self.done - 1]).write(&extracted.features)?)
    }

    fn pass_over(&mut self, _: &Task) -> Result<bool> {
        if self.describer.is_none() {
            self.write_empty(self.views[self.done])?;
        }
        self.done += 1;
        Ok(false)
    }
}
