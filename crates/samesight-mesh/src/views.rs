//! The depth maps and photos that a mesh is made from.

use std::sync::Arc;

use samesight_base::{Error, Result};
use samesight_dense::DepthMap;
use samesight_geometry::{Camera, Pose};
use samesight_vision::image::Image;

/// For the views that are being loaded or worked on.
const WORKING_BYTES: usize = 768 << 20;
/// A depth map, or a photo with its mask, and a part of it again while it is decoded or resampled.
const BYTES_PER_PIXEL: usize = 6;

/// Posed views, numbered from 0.
///
/// They are loaded on demand, a few at a time, from any thread and perhaps several times. So memory need not grow with their
/// number. Each call for a view must give the same.
pub trait Views: Sync {
    /// Why a view could not be loaded, or the work ended.
    type Error: From<Error> + Send;

    /// How many there are.
    fn count(&self) -> usize;

    /// A view's depth. Its confidence is its weight, and pixels with none are ignored.
    fn depth_map(&self, view: usize) -> Result<Arc<DepthMap>, Self::Error>;

    /// A view's photo. Only [`texture`](crate::texture()) asks for it.
    fn photo(&self, view: usize) -> Result<Photo, Self::Error>;

    /// Where a view's camera is. By default its depth map is loaded for that.
    fn centre(&self, view: usize) -> Result<[f64; 3], Self::Error> {
        Ok(self.depth_map(view)?.camera_from_world().centre())
    }

    /// The pixels of the largest image that is decoded to load a map or a photo, before any reduction. The more they are, the
    /// fewer views are loaded at once.
    fn decoded_pixels(&self) -> usize {
        0
    }

    /// Hears, on the calling thread, that `done` of a step's `total` parts are done. An error stops the work.
    fn advance(&self, _step: Step, _done: usize, _total: usize) -> Result<(), Self::Error> {
        Ok(())
    }
}

/// How many views may be loaded at once, up to `most`, if what is loaded of each has `pixels`.
pub(crate) fn at_once(views: &impl Views, pixels: usize, most: usize) -> usize {
    (WORKING_BYTES / BYTES_PER_PIXEL / (pixels + views.decoded_pixels()).max(1)).clamp(1, most)
}

/// What is being done, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Reading the depth maps to find where the surface lies.
    Locate,
    /// Adding them to the distance field.
    Integrate,
    /// Meshing the field.
    Triangulate,
    /// Reducing the faces.
    Simplify,
    /// Choosing a photo for each face.
    ChoosePhotos,
    /// Copying the photos to the texture.
    Paint,
}

/// An image for the texture.
#[derive(Clone, Debug)]
pub struct Photo {
    /// In sRGB.
    pub image: Arc<Image<[u8; 3]>>,
    /// Of the image's size. Pixels where it is 0 are not used.
    pub mask: Option<Arc<Image<u8>>>,
    /// A pinhole of the image's size, which may differ from the depth map's.
    pub camera: Camera,
    /// Its pose.
    pub camera_from_world: Pose,
}

/// [`Views`] that are all in memory.
#[derive(Clone, Debug, Default)]
pub struct MemoryViews {
    /// One for each view.
    pub maps: Vec<Arc<DepthMap>>,
    /// One for each view, or none if there is to be no texture.
    pub photos: Vec<Photo>,
}

impl MemoryViews {
    /// Adds a map, and the image that its camera took.
    pub fn push(&mut self, map: DepthMap, image: Image<[u8; 3]>) {
        self.photos.push(Photo {
            image: Arc::new(image),
            mask: None,
            camera: map.camera().clone(),
            camera_from_world: map.camera_from_world(),
        });
        self.maps.push(Arc::new(map));
    }
}

impl Views for MemoryViews {
    type Error = Error;

    fn count(&self) -> usize {
        self.maps.len()
    }

    fn depth_map(&self, view: usize) -> Result<Arc<DepthMap>> {
        self.maps
            .get(view)
            .cloned()
            .ok_or_else(|| Error::InvalidInput(format!("view {view} has no depth map")))
    }

    fn photo(&self, view: usize) -> Result<Photo> {
        self.photos.get(view).cloned().ok_or_else(|| Error::InvalidInput(format!("view {view} has no photo")))
    }
}
