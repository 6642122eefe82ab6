//! The first stage: decode photos on the cores, and extract their features on the devices.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use samesight::Device;
use samesight::features::{AnyKind, Extractor, Features};
use samesight::image::Image;
use samesight_io::photo::Photo;

use super::decode_budget::{DecodeBudget, Reservation};
use super::summary::Summary;
use super::view::feature_hash;
use crate::dataset::{MaskFiles, Masks, Photos};
use crate::runtime::{Phase, Pipeline, RunLog, Runtime, Stage, Step, Warning, WarningKind, threads};
use crate::store::database::{ImageMetadata, Parts, Source};
use crate::store::hash_of;
use crate::{Error, JobOptions, Result};

/// Decoded photos that may wait for each core. They are what the cores can finish while a GPU opens.
const DECODED_PER_THREAD: usize = 3;
const MAX_DECODED: usize = 48;
const EXTRACTED_PER_DEVICE: usize = 4;

/// How the warning of a photo without a mask ends. Later runs look for it in the log.
pub(super) const USED_WHOLE: &str = "has no mask, so all of it is used";

/// A photo to extract.
pub struct Task {
    pub name: String,
    pub path: PathBuf,
    pub masks: MaskFiles,
    /// Taken before the files are read, so that a change meanwhile shows in the next run.
    pub stamp: u64,
    /// Its index among the database's photos, if that lists it.
    pub stored: Option<usize>,
}

impl Task {
    pub fn warn_of_missing_mask(&self, runtime: &Runtime) {
        if self.masks.is_missing {
            let message = format_args!("{} {USED_WHOLE}", self.path.display());
            runtime.warn(Warning::new(&self.name, WarningKind::MissingMask, message));
        }
    }
}

struct Decoded<'a> {
    photo: Photo,
    mask: Option<Arc<Image>>,
    content: u64,
    _reservation: Reservation<'a>,
}

pub struct Extracted {
    pub features: Arc<Features<AnyKind>>,
    pub hash: u64,
    pub source: Source,
    pub metadata: ImageMetadata,
    is_reduced: bool,
    invalid_tags: Vec<String>,
}

/// Where features go, in the order of their tasks.
pub trait FeatureSink {
    /// Refuses a photo of a size that it cannot take.
    fn check_size(&self, _task: &Task, _size: [usize; 2]) -> Result<(), Warning> {
        Ok(())
    }

    /// `devices` are those that the job is on.
    fn write(&mut self, task: &Task, extracted: Extracted, devices: &[Device]) -> Result<()>;

    /// For a photo that cannot be used.
    fn skip(&mut self, _task: &Task) -> Result<()> {
        Ok(())
    }
}

pub struct Extraction<'a> {
    folder: &'a Path,
    options: &'a JobOptions,
    /// Of the options and revisions that decide the features.
    pub settings_hash: u64,
    masks: Masks<'a>,
    budget: DecodeBudget,
    log: &'a RunLog,
}

impl<'a> Extraction<'a> {
    pub fn new(folder: &'a Path, options: &'a JobOptions, runtime: &'a Runtime) -> Result<Self> {
        options.check()?;
        let settings_hash = hash_of(&options.feature_settings());
        let masks = Masks::new(folder, options)?;
        Ok(Self {
            folder,
            options,
            settings_hash,
            masks,
            budget: DecodeBudget::default(),
            log: runtime.log(),
        })
    }

    /// It warns of files that cannot be used, and refuses a folder without photos.
    pub fn list_photos(&self, runtime: &Runtime) -> Result<Photos> {
        Photos::list(self.folder, self.options, &self.masks, runtime)
    }

    pub fn task(&self, name: &str, stored: Option<usize>) -> Task {
        let path = self.folder.join(name);
        let masks = self.masks.files_of(name);
        let stamp = Source::stamp(&Vec::from_iter([&*path].into_iter().chain(masks.paths())));
        Task { name: name.into(), path, masks, stamp, stored }
    }

    /// Why masks that the project remembers cannot be read in this run.
    pub(super) fn lost_masks(&self) -> Option<&str> {
        self.masks.lost.as_deref()
    }

    /// Decodes a photo and its masks, only to see that it can be done. It needs no device.
    pub(super) fn try_decoding(&self, task: &Task) -> Result<(), Warning> {
        self.log.timed(Step::Decode, || self.decode(task)).map(drop)
    }

    /// Gives `sink` the features of all tasks, and counts them in `summary`.
    pub fn run(
        &'a self,
        tasks: &'a [Task],
        sink: &mut impl FeatureSink,
        summary: &mut Summary,
        runtime: &Runtime,
    ) -> Result<()> {
        let commit = |task: &Task, outcome: Result<Extracted, Warning>| match outcome
            .and_then(|found| sink.check_size(task, found.metadata.size).map(|()| found))
        {
            Ok(extracted) => {
                summary.redone += usize::from(task.stored.is_some());
                summary.added += usize::from(task.stored.is_none());
                summary.reduced += usize::from(extracted.is_reduced);
                for cause in &extracted.invalid_tags {
                    let message = format_args!("{}: {cause}, and is ignored", task.path.display());
                    runtime.warn(Warning::new(&task.name, WarningKind::InvalidTag, message));
                }
                sink.write(task, extracted, &runtime.devices()?)
            }
            Err(warning) => {
                runtime.warn(warning);
                sink.skip(task)
            }
        };
        runtime.run(self, || tasks.iter(), commit)
    }

    fn decode(&self, task: &Task) -> Result<Decoded<'_>, Warning> {
        let photo =
            self.options.reader().grey(&task.path).map_err(|error| Warning::from_error(&task.name, error))?;
        let size = [photo.image.width(), photo.image.height()];
        let (mask, mask_hashes) = self.masks.read(&task.masks, size).map_err(|error| {
            let message = format_args!("the mask of {} does not serve: {error}", task.path.display());
            Warning::new(&task.name, WarningKind::BadMask, message)
        })?;
        let content = Source::content_hash(photo.content_hash, &mask_hashes);
        let bytes = photo.image.pixels().len() * (1 + usize::from(mask.is_some()));
        Ok(Decoded { photo, mask, content, _reservation: self.budget.reserve(bytes) })
    }

    fn extract(
        &self,
        extractor: &mut Extractor,
        task: &Task,
        decoded: Decoded,
    ) -> Result<Result<Extracted, Warning>> {
        let Decoded { photo, mask, content, .. } = &decoded;
        let features = match extractor.extract(photo.image.view(), mask.as_deref().map(Image::view)) {
            Err(samesight::Error::InvalidInput(cause)) => {
                return Ok(Err(Warning::from_error(&task.name, Error::unsuitable(&task.path, cause))));
            }
            features => features?,
        };
        Ok(Ok(Extracted {
            hash: feature_hash(&features),
            features: features.into(),
            source: Source {
                settings_hash: self.settings_hash,
                stamp: task.stamp,
                content: *content,
                parts: Some(Parts { photo: photo.content_hash, masks: task.masks.kinds }),
            },
            metadata: ImageMetadata::new(photo),
            is_reduced: extractor.reduced_size(photo.image.width(), photo.image.height()).is_some(),
            invalid_tags: photo.exif.invalid.clone(),
        }))
    }
}

impl<'a> Stage for Extraction<'a> {
    type Item = &'a Task;
    /// A photo's own fault does not end the job.
    type Output = Result<Extracted, Warning>;
    const PHASE: Phase = Phase::Extracting;

    fn start<'s>(
        &'s self,
        pipeline: Pipeline<'s, '_>,
        tasks: impl Iterator<Item = &'a Task> + Send + 's,
    ) -> Result<impl Iterator<Item = Result<Self::Output>>> {
        let lookahead = (DECODED_PER_THREAD * threads()).min(MAX_DECODED);
        let admitted = tasks.inspect(|_| self.budget.wait_for_room());
        let decode = move |task| (task, self.log.timed(Step::Decode, || self.decode(task)));
        let photos = pipeline.on_cores(threads().min(lookahead), lookahead, admitted, decode);

        // A second extractor fills the gaps of the first, but would need its own part of a memory budget.
        let has_budget = pipeline.devices()?.iter().any(|device| device.memory_budget().is_some());
        let extractors = if has_budget { 1 } else { 2 };
        pipeline.on_devices(extractors, EXTRACTED_PER_DEVICE, photos, move |_, device| {
            let device = device.clone();
            let mut extractor = self.options.extractor(&device)?;
            Ok(move |(task, decoded)| match decoded {
                Ok(decoded) => {
                    self.log.count(&device, |usage| usage.photos += 1);
                    self.log.timed(Step::Extract, || self.extract(&mut extractor, task, decoded))
                }
                Err(warning) => Ok(Err(warning)),
            })
        })
    }
}
