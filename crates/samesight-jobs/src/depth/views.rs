//! The posed images of a job and their masks, with those that were used last kept in memory.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use rayon::prelude::*;
use samesight::dense::{DepthMap, Method, PosedImage};
use samesight::geometry::Pose;
use samesight::image::Image;

use super::budget::{DECODING, KEPT_IMAGE_BYTES, most_pixels};
use super::cache::Cache;
use super::options::DepthOptions;
use crate::dataset::{Cameras, ColourImage, Dataset, Loader, MaskFiles, Masks};
use crate::depth_files::{DepthFiles, MapOnImage};
use crate::error::{Error, Result};
use crate::options::JobOptions;
use crate::runtime::{Pipeline, Runtime, Warning, WarningKind, lock};

const MAX_DECODED_AHEAD: usize = 16;

/// A view's pixels as stereo takes them.
pub(super) struct WorkingImage {
    /// With all that a mask hides painted out.
    pub colour: Arc<ColourImage>,
    /// It is 0 wherever a hidden pixel has a part.
    pub mask: Option<Image>,
}

pub(super) struct Views<'a> {
    pub dataset: &'a Dataset,
    pub cameras: Vec<Cameras>,
    /// Each `camera_from_world`.
    pub poses: Vec<Pose>,
    /// Of the largest photo.
    pub original_pixels: usize,
    /// Of the largest working image.
    pub working_pixels: usize,
    masks: Masks<'a>,
    mask_files: Vec<MaskFiles>,
    loader: Loader<'a>,
    kept: Cache<usize, WorkingImage>,
    /// The views whose files have turned out to be of no use, each with its warning until that has been told.
    damaged: Mutex<BTreeMap<usize, Option<Warning>>>,
}

impl<'a> Views<'a> {
    /// Leaves the images whose headers cannot be read out of `dataset`, and gives the others their masks.
    pub fn new(
        dataset: &'a mut Dataset,
        options: &DepthOptions,
        mask_options: &'a JobOptions,
        runtime: &Runtime,
    ) -> Result<Self> {
        let masks = Masks::new(dataset.views[0].image_root(), mask_options)?;
        let found: Vec<_> = dataset.views.par_iter().map(|view| view.cameras(&options.input)).collect();
        let mut cameras = Vec::new();
        let mut mask_files = Vec::new();
        for (mut view, found) in std::mem::take(&mut dataset.views).into_iter().zip(found) {
            if let Err(Error::File(error)) = found {
                runtime.warn(Warning::new(&view.name, WarningKind::Unreadable, error));
                dataset.left_out.push(view);
                continue;
            }
            let files = masks.files_of(&view.name.replace('\\', "/"));
            if files.is_missing {
                let message = format_args!("{} has no mask, and is used whole", view.name);
                runtime.warn(Warning::new(&view.name, WarningKind::MissingMask, message));
            }
            view.masks = files.paths().map(PathBuf::from).collect();
            mask_files.push(files);
            cameras.push(found?);
            dataset.views.push(view);
        }
        if cameras.is_empty() {
            return Err(dataset.unsuitable("none of its images can be read"));
        }
        let original_pixels = most_pixels(cameras.iter().map(|cameras| &cameras.original));
        let working_pixels = most_pixels(cameras.iter().map(|cameras| &cameras.working));
        Ok(Self {
            poses: dataset.views.iter().filter_map(|view| view.camera_from_world).collect(),
            dataset,
            cameras,
            original_pixels,
            working_pixels,
            masks,
            mask_files,
            loader: Loader::new(dataset),
            kept: Cache::new(KEPT_IMAGE_BYTES, 4 * working_pixels, DECODING.threads(original_pixels)),
            damaged: Mutex::default(),
        })
    }

    pub fn warn_of_reduction(&self, runtime: &Runtime) {
        if let Some(view) = self.cameras.iter().position(Cameras::is_reduced) {
            self.cameras[view].warn_of_reduction(self.name(view), runtime);
        }
    }

    pub fn name(&self, view: usize) -> &'a str {
        &self.dataset.views[view].name
    }

    pub fn posed<'s>(&'s self, view: usize, image: &'s WorkingImage) -> PosedImage<'s> {
        let camera = &self.cameras[view].working;
        PosedImage { image: image.colour.view(), camera, camera_from_world: self.poses[view] }
    }

    /// Decodes on several threads. One whose photo or mask is damaged is `None`.
    pub fn images(&self, views: &[usize]) -> Vec<Option<Arc<WorkingImage>>> {
        self.kept.get(views, &|view| self.load(view)).into_iter().map(Result::ok).collect()
    }

    /// The image of a reference that has been planned, and those of its neighbours that can be read.
    pub fn with_neighbours(&self, view: usize, neighbours: &[usize]) -> Result<Neighbourhood> {
        let mut images = self.kept.get(&[&[view], neighbours].concat(), &|view| self.load(view));
        let own = images.remove(0)?;
        let sources = neighbours.iter().zip(images).filter_map(|(&view, image)| Some((view, image.ok()?)));
        Ok(Neighbourhood { own, sources: sources.collect() })
    }

    /// A step that decodes the images of the next `items`, while the devices open and then while they work. Most of a
    /// view's neighbours are among those.
    pub fn decode_ahead<'s, T: Send + 's>(
        &'s self,
        pipeline: Pipeline<'s, '_>,
        items: impl Iterator<Item = T> + Send + 's,
        view_of: fn(&T) -> usize,
    ) -> Box<dyn Iterator<Item = T> + Send + 's> {
        let lookahead = (self.kept.capacity() / 4).min(MAX_DECODED_AHEAD);
        let threads = DECODING.threads(self.original_pixels).min(lookahead + 1);
        Box::new(pipeline.on_cores(threads, lookahead, items, move |item| {
            self.images(&[view_of(&item)]);
            item
        }))
    }

    /// Once no stage needs the images any more.
    pub fn forget_images(&self) {
        self.kept.clear();
    }

    fn load(&self, view: usize) -> Result<WorkingImage> {
        let note = |kind, message: String| {
            lock(&self.damaged).entry(view).or_insert(Some(Warning::new(self.name(view), kind, message)));
        };
        let mask = self.original_mask(view).inspect_err(|error| {
            note(WarningKind::BadMask, format!("the mask of {} does not serve: {error}", self.name(view)));
        })?;
        let cameras = &self.cameras[view];
        let colour = self.loader.colour(view, cameras, mask.as_deref());
        let colour = colour.inspect_err(|error| note(WarningKind::Unreadable, error.to_string()))?;
        let mask = mask.map(|mask| self.loader.mask(&mask, cameras)).transpose()?;
        Ok(WorkingImage { colour: colour.into(), mask })
    }

    fn original_mask(&self, view: usize) -> Result<Option<Arc<Image>>> {
        let camera = &self.cameras[view].original;
        Ok(self.masks.read(&self.mask_files[view], [camera.width(), camera.height()])?.0)
    }

    /// Writes the files of a view's map under `root`, as [`DepthFiles::write`] does.
    pub fn write_map(
        &self,
        view: usize,
        map: DepthMap,
        files: &DepthFiles,
        root: &Path,
        options: &DepthOptions,
    ) -> Result<Option<String>> {
        let mask = self.original_mask(view)?;
        let map = match (options.plan.fill, options.plan.method) {
            (false, _) => map.supported(),
            // Its smoothing has filled it.
            (true, Method::Dtam) => map,
            (true, _) => map.filled(),
        };
        let map = MapOnImage::new(map, &self.cameras[view], mask.as_deref(), &options.maps)?;
        files.write(root, &map, &options.maps)
    }

    /// Names each damaged image once.
    pub fn warn_of_damage(&self, runtime: &Runtime) {
        let warnings: Vec<_> = lock(&self.damaged).values_mut().filter_map(Option::take).collect();
        for warning in warnings {
            runtime.warn(warning);
        }
    }
}

/// A reference's image, and those that it is compared with.
pub(super) struct Neighbourhood {
    pub own: Arc<WorkingImage>,
    /// Each with its view.
    pub sources: Vec<(usize, Arc<WorkingImage>)>,
}
