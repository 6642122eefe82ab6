//! Loads the photos a few at a time, and keeps as many as a budget allows.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use samesight_base::Error;
use samesight_device::Cpu;
use samesight_geometry::lens::Lens;

use crate::views::{Photo, Step, Views, at_once};

/// For the photos that are kept from one pass to the next.
const KEPT_BYTES: usize = 256 << 20;

pub(super) struct Photos<'a, V> {
    pub views: &'a V,
    pub cpu: &'a Cpu,
    kept: Vec<OnceLock<Photo>>,
    loaded_bytes: AtomicUsize,
    at_once: usize,
}

impl<'a, V: Views> Photos<'a, V> {
    pub fn new(views: &'a V, cpu: &'a Cpu) -> Result<Self, V::Error> {
        let kept = vec![OnceLock::new(); views.count()];
        let photos = Self { views, cpu, kept, loaded_bytes: AtomicUsize::new(0), at_once: 1 };
        // The others are taken to be like the first.
        let photo_pixels = photos.load(0)?.image.pixels().len();
        let map = views.depth_map(0)?;
        let pixels = photo_pixels + map.camera().width() * map.camera().height();
        Ok(Self { at_once: at_once(views, pixels, 2 * cpu.threads()), ..photos })
    }

    fn load(&self, view: usize) -> Result<Photo, V::Error> {
        if let Some(photo) = self.kept[view].get() {
            return Ok(photo.clone());
        }
        let photo = self.views.photo(view)?;
        check(&photo).map_err(|cause| Error::InvalidInput(format!("the photo of view {view} {cause}")))?;
        let bytes =
            size_of_val(photo.image.pixels()) + photo.mask.as_ref().map_or(0, |mask| mask.pixels().len());
        if self.loaded_bytes.fetch_add(bytes, Ordering::Relaxed) + bytes <= KEPT_BYTES {
            self.kept[view].get_or_init(|| photo.clone());
        }
        Ok(photo)
    }

    /// Where each view's camera is.
    pub fn centres(&self) -> Result<Vec<[f64; 3]>, V::Error> {
        let mut centres = Vec::new();
        for batch in Vec::from_iter(0..self.views.count()).chunks(self.at_once) {
            let outcomes: Vec<_> =
                self.cpu.install(|| batch.par_iter().map(|&view| self.views.centre(view)).collect());
            centres.extend(outcomes.into_iter().collect::<Result<Vec<_>, _>>()?);
            self.views.advance(Step::ChoosePhotos, 0, self.views.count())?;
        }
        Ok(centres)
    }

    /// What `work` gives for each of the `wanted` views and its photo, or the first error in their order.
    pub fn map<T: Send>(
        &self,
        step: Step,
        wanted: &[usize],
        work: impl Fn(usize, &Photo) -> Result<T, V::Error> + Sync,
    ) -> Result<Vec<T>, V::Error> {
        let mut results = Vec::new();
        for batch in wanted.chunks(self.at_once) {
            let one = |&view: &usize| work(view, &self.load(view)?);
            let outcomes: Vec<_> = self.cpu.install(|| batch.par_iter().with_max_len(1).map(one).collect());
            results.extend(outcomes.into_iter().collect::<Result<Vec<_>, _>>()?);
            self.views.advance(step, results.len(), wanted.len())?;
        }
        Ok(results)
    }
}

fn check(photo: &Photo) -> Result<(), String> {
    let width = photo.image.width();
    let height = photo.image.height();
    let camera = &photo.camera;
    if !Lens::new(camera).is_pinhole() {
        return Err("has distortion; undistort it first".into());
    }
    if [camera.width(), camera.height()] != [width, height] {
        return Err(format!("is {width}x{height}, but its camera is {}x{}", camera.width(), camera.height()));
    }
    if width.min(height) < 2 {
        return Err(format!("is {width}x{height}, but must be at least 2x2"));
    }
    match &photo.mask {
        Some(mask) if [mask.width(), mask.height()] != [width, height] => {
            Err(format!("is {width}x{height}, but its mask is {}x{}", mask.width(), mask.height()))
        }
        _ => Ok(()),
    }
}
