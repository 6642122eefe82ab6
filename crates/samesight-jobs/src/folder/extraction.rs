//! The first phase: decode, extract, and hand the features to the database and the cache.

use std::sync::Arc;

use samesight::features::{AnyKind, Extractor, Features};
use samesight::geometry::Camera;
use samesight_io::photo::{Photo, read_grey};

use super::cache::Cache;
use super::catalogue::{Catalogue, Entry, group_of};
use super::store::{Request, Store};
use super::{Event, Job, Phase, Summary};
use crate::stage::stage;
use crate::view::feature_hash;
use crate::{Error, Result};

/// Decoded photos that may wait for each core. They are what the cores can finish while a GPU opens.
const DECODED_PER_THREAD: usize = 3;
const MOST_DECODED: usize = 48;

struct Extracted {
    features: Features<AnyKind>,
    hash: u64,
    camera: Camera,
    group: Option<String>,
    reduced: bool,
}

/// A photo's own fault is the inner error. The outer one ends the job.
type Outcome = Result<Result<Extracted>>;

impl Job<'_> {
    pub(super) fn extract(
        &self,
        names: &[String],
        catalogue: &mut Catalogue,
        cache: &mut Cache,
        store: &Store,
        summary: &mut Summary,
        on_event: &mut dyn FnMut(Event),
    ) -> Result<()> {
        let known = catalogue.indices_by_name();
        let new: Vec<&str> =
            names.iter().map(String::as_str).filter(|name| !known.contains_key(name)).collect();
        let progress = |done| Event::Progress { phase: Phase::Extracting, done, total: new.len() };
        std::thread::scope(|scope| {
            let waiting = (DECODED_PER_THREAD * self.threads).min(MOST_DECODED);
            let decode = |&name| (name, read_grey(self.folder.join(name)));
            let photos = stage(scope, self.threads.min(waiting), waiting, new.iter(), move || decode);
            // A second extractor fills the gaps of the first, but would need its own share of a budget.
            let device = self.device()?;
            let extractors = if device.memory_budget().is_some() { 1 } else { 2 };
            cache.fit_to(device, self.options.features.kind());
            let worker = move || {
                let mut extractor = self.options.extractor(device);
                move |(name, photo): (&str, samesight_io::Result<Photo>)| match (&mut extractor, photo) {
                    (Err(error), _) => Err(error.clone().into()),
                    (_, Err(cause)) => Ok(Err(cause.into())),
                    (Ok(extractor), Ok(photo)) => self.extract_one(extractor, name, &photo),
                }
            };
            on_event(progress(0));
            for (done, (name, outcome)) in
                (1..).zip(new.iter().zip(stage(scope, extractors, 4, photos, worker)))
            {
                match outcome? {
                    Ok(extracted) => {
                        summary.added += 1;
                        summary.reduced += usize::from(extracted.reduced);
                        self.record(name, extracted, catalogue, cache, store)?;
                    }
                    Err(cause) => {
                        summary.skipped += 1;
                        on_event(Event::Skipped { cause: &cause });
                    }
                }
                on_event(progress(done));
            }
            if catalogue.photos.is_empty() {
                return Err(Error::unsuitable(self.folder, "none of its photos could be used"));
            }
            Ok(())
        })
    }

    fn extract_one(&self, extractor: &mut Extractor, name: &str, photo: &Photo) -> Outcome {
        let features = match extractor.extract(photo.image.view(), None) {
            Err(samesight::Error::InvalidInput(cause)) => {
                return Ok(Err(Error::unsuitable(&self.folder.join(name), cause)));
            }
            features => features?,
        };
        Ok(Ok(Extracted {
            hash: feature_hash(&features),
            features,
            camera: self.options.cameras.camera_of(photo)?,
            group: group_of(&self.options.cameras, name, photo),
            reduced: extractor.reduced_size(photo.image.width(), photo.image.height()).is_some(),
        }))
    }

    fn record(
        &self,
        name: &str,
        extracted: Extracted,
        catalogue: &mut Catalogue,
        cache: &mut Cache,
        store: &Store,
    ) -> Result<()> {
        let Extracted { features, hash, camera: own, group, .. } = extracted;
        let size = |camera: &Camera| format!("{}x{}", camera.width(), camera.height());
        let (camera, new_camera) = match catalogue.shared_camera(group.as_deref()) {
            Some(shared) if size(&catalogue.cameras[shared]) != size(&own) => {
                let (own, theirs) = (size(&own), size(&catalogue.cameras[shared]));
                let cause = format!("it is {own}, so it cannot share a camera with photos of {theirs}");
                return Err(Error::unsuitable(&self.folder.join(name), cause));
            }
            Some(shared) => (shared, None),
            None => (catalogue.add_camera(own.clone(), group.clone()), Some((own, group))),
        };
        let features = Arc::new(features);
        cache.offer(catalogue.photos.len(), &features);
        catalogue.photos.push(Entry { name: name.into(), camera, hash, features: features.len() });
        store.send(Request::AddPhoto { name: name.into(), camera, new_camera, features, hash })
    }
}
