//! `ComputeFeatures`: a scene's `.feat` and `.desc` files.

use std::path::{Path, PathBuf};

use samesight::Device;
use samesight::features::{AnyKind, Descriptors, FeatureOptions, Features};
use samesight_io::colmap::Counts;
use samesight_io::openmvg::{
    DESCRIBER_FILE, FeatureFiles, Provenance, Regions, SfmData, SfmView, is_keypoint_file, read_describer,
    write_describer,
};
use samesight_io::photo::{read_grey, read_size};
use samesight_jobs::dataset::MaskFiles;
use samesight_jobs::matching::{Extracted, Extraction, FeatureSink, Task};
use samesight_jobs::store::{Item, OutputFolder};
use samesight_jobs::{Error, JobOptions, Result, Runtime, Summary, Warning, WarningKind};

use super::describer::DescriberFlags;
use super::folder::files_of;

/// What [`compute_features`] did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Described {
    /// Of the totals, it has the views and their features.
    pub summary: Summary,
    /// Of the descriptors.
    pub kind: AnyKind,
}

/// Writes the features of the views that have none in `folder`, and a describer.
///
/// It redoes all views by force, or if we made the features with other settings. A photo that cannot be used gets empty
/// files, since openMVG needs some.
pub fn compute_features(
    scene: &SfmData,
    folder: &Path,
    flags: &DescriberFlags,
    runtime: &Runtime,
) -> Result<Described> {
    let output = OutputFolder::claim(folder, "openmvg", true)?;
    let stored = if flags.force { None } else { read_describer(folder)? };
    let (features, mut provenance) = flags.resolve(folder, stored.as_ref(), runtime)?;
    let kind = features.kind();
    let mut options = JobOptions::default();
    options.features = features;
    options.max_size = None;
    options.check().map_err(Error::usage)?;
    let extraction = Extraction::new(&scene.root, &options, runtime)?;
    provenance.kind = kind.to_string();
    provenance.settings = options.feature_settings();
    let earlier = stored.as_ref().and_then(|describer| describer.provenance.as_ref());
    let is_fresh = flags.force
        || earlier.is_some_and(|earlier| earlier.settings != provenance.settings)
        || stored.is_none() && !matches!(options.features, FeatureOptions::Sift(_));
    let count = |view: &SfmView| files_of(folder, view).count(Regions::holding(kind)).unwrap_or(0);
    let is_pending = |view: &&SfmView| {
        let files = files_of(folder, view);
        let is_outdated = || earlier.is_some() && is_newer_photo(&scene.root.join(&view.name), &files);
        is_fresh || count(view) == 0 || !files.is_whole(Regions::holding(kind)) || is_outdated()
    };
    let views: Vec<_> = scene.views.iter().filter(is_pending).collect();

    if !flags.force {
        let replaces_anothers = is_fresh && earlier.is_none();
        views.iter().try_for_each(|view| refuse_foreign(&files_of(folder, view), replaces_anothers))?;
    }
    // Features that replace others wait aside until all are there, so that a failure leaves no mixture.
    let is_replacing = is_fresh && views.iter().any(|view| files_of(folder, view).desc.exists());
    let written_to = &if is_replacing { output.staged("")? } else { folder.into() };

    let mut summary = Summary::default();
    let describer = (is_fresh || stored.is_none()).then_some(provenance);
    let mut files = Files { folder: written_to, options: &options, views: &views, done: 0, describer };
    runtime.while_devices_open(|| {
        let task = |view: &&SfmView| Task {
            masks: MaskFiles::only(mask_of(&scene.root, view, runtime)),
            ..extraction.task(&view.name, None)
        };
        extraction.run(&Vec::from_iter(views.iter().map(task)), &mut files, &mut summary, runtime)
    })?;
    if views.len() == scene.views.len() && summary.added == 0 {
        return Err(Error::unsuitable(&scene.root, "none of the scene's photos could be used"));
    }
    files.begin()?;
    if is_replacing {
        let paths =
            views.iter().map(|view| files_of(Path::new(""), view)).flat_map(|files| [files.feat, files.desc]);
        let names = paths.map(|path| path.to_string_lossy().into()).chain([DESCRIBER_FILE.into()]).collect();
        runtime.begin_finishing()?;
        output.commit(vec![Item::new("features", 0, names, &())])?;
    }
    let mut totals = Counts::default();
    totals.keypoints = scene.views.iter().map(count).sum::<usize>() as u64;
    totals.images = scene.views.len() as u64;
    Ok(Described { summary: summary.finish(totals, runtime), kind })
}

/// A photo that cannot be read now keeps its features.
fn is_newer_photo(photo: &Path, files: &FeatureFiles) -> bool {
    let time = |path: &Path| path.metadata().and_then(|metadata| metadata.modified()).ok();
    time(photo) > time(&files.desc) && read_grey(photo).is_ok()
}

/// Refuses a file that holds no keypoints, or if `is_anothers` one that holds any.
fn refuse_foreign(files: &FeatureFiles, is_anothers: bool) -> Result<()> {
    let is_filled = files.feat.metadata().is_ok_and(|file| file.len() > 0);
    let foreign = if is_filled && (is_anothers || !is_keypoint_file(&files.feat)) {
        &files.feat
    } else if files.desc.exists() && !files.feat.exists() && !files.has_descriptor_layout() {
        &files.desc
    } else {
        return Ok(());
    };
    Err(Error::unsuitable(
        foreign,
        "another program wrote or changed it; name another folder, or let -f 1 replace it",
    ))
}

/// As in openMVG, a view's own mask takes the place of the folder's, and one of another size is not used.
fn mask_of(root: &Path, view: &SfmView, runtime: &Runtime) -> Option<PathBuf> {
    let names = [format!("{}_mask.png", view.stem()), "mask.png".into()];
    let path = names.into_iter().map(|name| root.join(name)).find(|path| path.is_file())?;
    match read_size(&path) {
        Ok([width, height]) if [width, height] != [view.camera.width(), view.camera.height()] => {
            let mask = path.display();
            let name = &view.name;
            let message = format_args!("{mask} is {width}x{height} and {name} is not, so all of it is used");
            runtime.warn(Warning::new(name, WarningKind::MissingMask, message));
            None
        }
        _ => Some(path),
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
    /// Nothing is written before the first features are ready.
    fn begin(&mut self) -> Result<()> {
        let Some(provenance) = self.describer.take() else { return Ok(()) };
        write_describer(self.folder, &self.options.features, provenance)?;
        self.views[..self.done].iter().try_for_each(|view| self.write_empty(view))
    }

    fn write_empty(&self, view: &SfmView) -> Result<()> {
        let none = Features::new(Vec::new(), Descriptors::new(self.options.features.kind(), Vec::new())?)?;
        Ok(files_of(self.folder, view).write(&none)?)
    }
}

impl FeatureSink for Files<'_> {
    fn write(&mut self, _: &Task, extracted: Extracted, _: &[Device]) -> Result<()> {
        self.begin()?;
        self.done += 1;
        Ok(files_of(self.folder, self.views[self.done - 1]).write(&extracted.features)?)
    }

    fn skip(&mut self, _: &Task) -> Result<()> {
        if self.describer.is_none() {
            self.write_empty(self.views[self.done])?;
        }
        self.done += 1;
        Ok(())
    }
}
