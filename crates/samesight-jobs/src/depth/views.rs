//! The posed images of a job, with those that were used last kept in memory.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex};

use rayon::prelude::*;
use samesight::geometry::Pose;

use crate::dataset::options::InputOptions;
use crate::dataset::{Cameras, ColourImage, Dataset, Loader};
use crate::error::{Error, Result};
use crate::runtime::{Runtime, Warning, WarningKind, lock};

/// Neighbouring views have most of their neighbours in common, so this much is kept.
const MAX_KEPT_BYTES: usize = 512 << 20;
const MAX_KEPT_IMAGES: usize = 128;

struct Kept {
    view: usize,
    image: Arc<ColourImage>,
}

pub(super) struct Views<'a> {
    pub dataset: &'a Dataset,
    pub cameras: Vec<Cameras>,
    /// Each `camera_from_world`.
    pub poses: Vec<Pose>,
    loader: Loader<'a>,
    /// The oldest first.
    kept: Mutex<VecDeque<Kept>>,
    /// The views whose images have turned out to be damaged, each with the cause until that has been told.
    damaged: Mutex<BTreeMap<usize, Option<Error>>>,
}

impl<'a> Views<'a> {
    /// Leaves the images whose headers cannot be read out of `dataset`.
    pub fn new(dataset: &'a mut Dataset, options: &InputOptions, runtime: &Runtime) -> Result<Self> {
        let found: Vec<_> = dataset.views.par_iter().map(|view| view.cameras(options)).collect();
        let mut cameras = Vec::new();
        for (view, found) in std::mem::take(&mut dataset.views).into_iter().zip(found) {
            if let Err(Error::File(error)) = found {
                runtime.warn(Warning::new(&view.name, WarningKind::Unreadable, error));
                dataset.left_out.push(view);
            } else {
                cameras.push(found?);
                dataset.views.push(view);
            }
        }
        if cameras.is_empty() {
            return Err(dataset.unsuitable("none of its images can be read"));
        }
        if let Some(view) = cameras.iter().position(Cameras::is_reduced) {
            cameras[view].warn_of_reduction(&dataset.views[view].name, runtime);
        }
        Ok(Self {
            poses: dataset.views.iter().filter_map(|view| view.camera_from_world).collect(),
            dataset,
            cameras,
            loader: Loader::new(dataset),
            kept: Mutex::default(),
            damaged: Mutex::default(),
        })
    }

    pub fn name(&self, view: usize) -> &'a str {
        &self.dataset.views[view].name
    }

    pub fn image(&self, view: usize) -> Result<Arc<ColourImage>> {
        let found = lock(&self.kept).iter().find(|kept| kept.view == view).map(|kept| kept.image.clone());
        let image = match found {
            Some(image) => image,
            None => Arc::new(self.loader.colour(view, &self.cameras[view])?),
        };
        let mut kept = lock(&self.kept);
        kept.retain(|kept| kept.view != view);
        kept.push_back(Kept { view, image: image.clone() });
        while kept.len() > MAX_KEPT_IMAGES
            || kept.iter().map(|kept| size_of_val(kept.image.pixels())).sum::<usize>() > MAX_KEPT_BYTES
        {
            kept.pop_front();
        }
        Ok(image)
    }

    /// Decodes on all cores. A damaged image is `None`.
    pub fn images(&self, views: &[usize]) -> Vec<Option<Arc<ColourImage>>> {
        let image = |&view: &usize| match self.image(view) {
            Ok(image) => Some(image),
            Err(error) => {
                lock(&self.damaged).entry(view).or_insert(Some(error));
                None
            }
        };
        views.par_iter().map(image).collect()
    }

    /// Names each damaged image once.
    pub fn warn_of_damage(&self, runtime: &Runtime) {
        for (&view, cause) in lock(&self.damaged).iter_mut() {
            if let Some(cause) = cause.take() {
                runtime.warn(Warning::new(self.name(view), WarningKind::Unreadable, cause));
            }
        }
    }
}
