//! A folder's maps and photos as the library takes them: undistorted, and loaded on demand.

use std::sync::Arc;

use samesight::dense::DepthMap;
use samesight::image::Image;
use samesight::mesh::{Photo, Step, Views};
use samesight::warp::Interpolation;
use samesight_io::pcd::read_organised;
use samesight_io::photo::Reader;

use super::input::{Input, View};
use super::kept::Kept;
use super::maps::read_map;
use crate::dataset::{Cameras, Loader};
use crate::depth_files::record::Encoding;
use crate::error::{Error, Result};
use crate::runtime::{Phase, Relay};

/// Of the maps, and again of the photos.
const KEPT_BYTES: usize = 384 << 20;

pub(super) struct FolderViews<'a> {
    views: &'a [View],
    loader: Loader<'a>,
    photo_size: Option<usize>,
    maps: Kept<Arc<DepthMap>>,
    photos: Kept<Photo>,
    relay: &'a Relay<'a>,
}

impl<'a> FolderViews<'a> {
    pub fn new(input: &'a Input, photo_size: Option<usize>, relay: &'a Relay<'a>) -> Self {
        Self {
            views: &input.views,
            loader: Loader::new(&input.photos),
            photo_size,
            maps: Kept::new(KEPT_BYTES),
            photos: Kept::new(KEPT_BYTES),
            relay,
        }
    }

    fn read_photo(&self, index: usize) -> Result<Photo> {
        let view = &self.views[index];
        let cameras = Cameras::without_border(view.recorded.camera.clone(), self.photo_size)?;
        let mask = read_mask(view)?;
        let image = match view.recorded.encoding {
            Encoding::Cloud { .. } => {
                let (colour, _) = read_organised(&view.photo)?;
                view.check_size(&view.photo, [colour.width(), colour.height()])?;
                self.loader.to_working(colour, &cameras, Interpolation::Cubic)?
            }
            _ => self.loader.colour(index, &cameras, mask.as_ref())?,
        };
        Ok(Photo {
            image: Arc::new(image),
            mask: mask.map(|mask| self.loader.mask(&mask, &cameras)).transpose()?.map(Arc::new),
            camera: cameras.working,
            camera_from_world: view.recorded.camera_from_world,
        })
    }
}

/// What all of its masks leave.
fn read_mask(view: &View) -> Result<Option<Image>> {
    let mut joined = None::<Image>;
    for path in &view.masks {
        let mut mask = Reader::default().mask(path)?;
        view.check_size(path, [mask.width(), mask.height()])?;
        let earlier = joined.iter().flat_map(Image::pixels);
        mask.pixels_mut().iter_mut().zip(earlier).for_each(|(shown, also)| *shown &= also);
        joined = Some(mask);
    }
    Ok(joined)
}

impl Views for FolderViews<'_> {
    type Error = Error;

    fn count(&self) -> usize {
        self.views.len()
    }

    fn depth_map(&self, view: usize) -> Result<Arc<DepthMap>> {
        self.relay.check_stop()?;
        self.maps.get(view, || {
            let map = read_map(&self.views[view])?;
            let bytes = (size_of::<f32>() + size_of::<u8>()) * map.camera().width() * map.camera().height();
            Ok((Arc::new(map), bytes))
        })
    }

    fn photo(&self, view: usize) -> Result<Photo> {
        self.relay.check_stop()?;
        self.photos.get(view, || {
            let photo = self.read_photo(view)?;
            let bytes =
                size_of_val(photo.image.pixels()) + photo.mask.as_ref().map_or(0, |mask| mask.pixels().len());
            Ok((photo, bytes))
        })
    }

    fn centre(&self, view: usize) -> Result<[f64; 3]> {
        Ok(self.views[view].recorded.camera_from_world.centre())
    }

    fn decoded_pixels(&self) -> usize {
        let cameras = self.views.iter().map(|view| &view.recorded.camera);
        cameras.map(|camera| camera.width() * camera.height()).max().unwrap_or(0)
    }

    fn advance(&self, step: Step, done: usize, total: usize) -> Result<()> {
        let phase = match step {
            Step::Locate | Step::Integrate | Step::Triangulate => Phase::Meshing,
            Step::Simplify => Phase::Simplifying,
            Step::ChoosePhotos | Step::Paint => Phase::Texturing,
        };
        self.relay.advance(phase, done, total)
    }
}
