//! The first phase: decode, extract, and hand the features on.

use std::sync::Arc;

use samesight::Device;
use samesight::features::{AnyKind, Extractor, Features};
use samesight::image::Image;
use samesight_io::photo::Photo;

use super::backlog::{Backlog, Share};
use super::devices::Turns;
use super::journal::Step;
use super::plan::Task;
use super::record::{self, Facts, Source};
use super::{Event, Job, Phase, Progress, Warning, WarningKind};
use crate::stage::stage;
use crate::view::feature_hash;
use crate::{Error, Result};

/// Decoded photos that may wait for each core. They are what the cores can finish while a GPU opens.
const DECODED_PER_THREAD: usize = 3;
const MOST_DECODED: usize = 48;

struct Decoded<'a> {
    photo: Photo,
    mask: Option<Arc<Image>>,
    content: u64,
    _waiting: Share<'a>,
}

pub(super) struct Extracted {
    pub features: Arc<Features<AnyKind>>,
    pub hash: u64,
    pub source: Source,
    pub facts: Facts,
    reduced: bool,
    invalid_tags: Vec<String>,
}

/// A photo's own fault is the inner error. The outer one ends the phase.
type Outcome = Result<Result<Extracted, Warning>>;

/// Where features go, in the order of their tasks.
pub(super) trait Keeper {
    /// The devices are open.
    fn prepare(&mut self, _: &[Device]) {}

    /// Why a photo of this size cannot be kept.
    fn misfit(&self, _: &Task, _size: [usize; 2]) -> Option<Warning> {
        None
    }

    fn keep(&mut self, task: &Task, extracted: Extracted) -> Result<()>;

    /// For a photo that cannot be used. It tells whether that has removed the photo.
    fn pass_over(&mut self, task: &Task) -> Result<bool>;
}

impl Job<'_> {
    pub(super) fn extract(
        &self,
        tasks: &[Task],
        keeper: &mut impl Keeper,
        progress: &mut Progress,
    ) -> Result<()> {
        let mut done = 0;
        self.on_any_device(progress, |progress| self.extract_after(&mut done, tasks, keeper, progress))
    }

    /// Works through the tasks after the first `done`, and counts that up.
    fn extract_after(
        &self,
        done: &mut usize,
        tasks: &[Task],
        keeper: &mut impl Keeper,
        progress: &mut Progress,
    ) -> Result<()> {
        let backlog = &Backlog::default();
        let pending = &tasks[*done..];
        let news = |done| Event::Progress { phase: Phase::Extracting, done, total: tasks.len() };
        std::thread::scope(|scope| {
            let waiting = (DECODED_PER_THREAD * self.threads).min(MOST_DECODED);
            let decode = move |task| (task, self.journal.timed(Step::Decode, || self.decode(task, backlog)));
            let admitted = pending.iter().inspect(|_| backlog.wait_for_room());
            let photos = stage(scope, self.threads.min(waiting), waiting, admitted, move || decode);
            let devices = &self.devices.current()?;
            let turns = Turns::new(devices);
            // A second extractor fills the gaps of the first, but would need its own share of a budget.
            let extractors = devices.len()
                * if devices.iter().any(|device| device.memory_budget().is_some()) { 1 } else { 2 };
            keeper.prepare(devices);
            let worker = move || {
                let (_, device) = turns.take();
                let mut extractor = self.options.extractor(&device);
                move |(task, decoded)| match (&mut extractor, decoded) {
                    (Err(error), _) => Err(error.clone().into()),
                    (_, Err(notice)) => Ok(Err(notice)),
                    (Ok(extractor), Ok(decoded)) => {
                        self.journal.credit(&device, 1, 0);
                        self.journal.timed(Step::Extract, || extract_one(extractor, task, decoded))
                    }
                }
            };
            (progress.on_event)(news(*done));
            for (task, outcome) in
                pending.iter().zip(stage(scope, extractors, 4 * devices.len(), photos, worker))
            {
                self.check_stop()?;
                match outcome?.and_then(|found| keeper.misfit(task, found.facts.size).map_or(Ok(found), Err))
                {
                    Ok(extracted) => {
                        progress.count(task, &extracted);
                        keeper.keep(task, extracted)?;
                    }
                    Err(notice) => {
                        progress.notice(notice);
                        progress.summary.removed += usize::from(keeper.pass_over(task)?);
                    }
                }
                *done += 1;
                (progress.on_event)(news(*done));
            }
            Ok(())
        })
    }

    fn decode<'a>(&self, task: &Task, backlog: &'a Backlog) -> Result<Decoded<'a>, Warning> {
        let photo =
            self.options.reader().grey(&task.path).map_err(|error| Warning::from_error(task.name, error))?;
        let bad_mask = |error| {
            Warning::new(
                task.name,
                WarningKind::BadMask,
                format_args!("the mask of {} does not serve: {error}", task.path.display()),
            )
        };
        let (mask, mask_hashes) = self.masks.read(&task.masks, &photo.image).map_err(bad_mask)?;
        let content = record::content(photo.content_hash, &mask_hashes);
        let _waiting = backlog.add(photo.image.pixels().len() * (1 + usize::from(mask.is_some())));
        Ok(Decoded { photo, mask, content, _waiting })
    }
}

fn extract_one(extractor: &mut Extractor, task: &Task, decoded: Decoded) -> Outcome {
    let Decoded { photo, mask, content, .. } = &decoded;
    let features = match extractor.extract(photo.image.view(), mask.as_deref().map(Image::view)) {
        Err(samesight::Error::InvalidInput(cause)) => {
            return Ok(Err(Warning::from_error(task.name, Error::unsuitable(&task.path, cause))));
        }
        features => features?,
    };
    Ok(Ok(Extracted {
        hash: feature_hash(&features),
        features: features.into(),
        source: Source { recipe: task.recipe, stamp: task.stamp, content: *content },
        facts: Facts::of(photo),
        reduced: extractor.reduced_size(photo.image.width(), photo.image.height()).is_some(),
        invalid_tags: photo.exif.invalid.clone(),
    }))
}

impl Progress<'_> {
    fn count(&mut self, task: &Task, extracted: &Extracted) {
        *if task.stored.is_some() { &mut self.summary.redone } else { &mut self.summary.added } += 1;
        self.summary.reduced += usize::from(extracted.reduced);
        for cause in &extracted.invalid_tags {
            let message = format_args!("{}: {cause}, and is ignored", task.path.display());
            self.notice(Warning::new(task.name, WarningKind::InvalidTag, message));
        }
    }
}
