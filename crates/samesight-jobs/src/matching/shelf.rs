//! Where features lie when the cache does not hold them.

use samesight::features::{AnyKind, Descriptors};
use samesight::geometry::Camera;
use xxhash_rust::xxh3::xxh3_64;

use super::catalogue::Catalogue;
use super::store::Store;
use crate::Result;
use crate::view::View;

pub(super) type Contents = (Vec<[f32; 2]>, Option<Descriptors<AnyKind>>);

pub(super) trait Shelf: Sync {
    /// Of any one photo.
    fn most_features(&self) -> usize;

    fn read(&self, photo: usize, with_descriptors: bool) -> Result<Contents>;

    /// With the hash of its features, if that is known.
    fn camera(&self, photo: usize) -> (&Camera, Option<u64>);

    fn view(&self, photo: usize, points: Vec<[f32; 2]>) -> View {
        let (camera, hash) = self.camera(photo);
        View::of_points(
            camera.clone(),
            hash.unwrap_or_else(|| xxh3_64(bytemuck::cast_slice(&points))),
            points,
        )
    }
}

/// The database.
pub(super) struct Stored<'a> {
    pub catalogue: &'a Catalogue,
    pub store: &'a Store,
}

impl Shelf for Stored<'_> {
    fn most_features(&self) -> usize {
        self.catalogue.live().map(|(_, photo)| photo.features).max().unwrap_or(0)
    }

    fn read(&self, photo: usize, with_descriptors: bool) -> Result<Contents> {
        self.store.ask(move |writer| {
            let image = writer.ids.images[photo];
            if !with_descriptors {
                return Ok((writer.database.points(image)?, None));
            }
            let (points, descriptors) = writer.database.points_and_descriptors(image)?;
            Ok((points, Some(descriptors)))
        })
    }

    fn camera(&self, photo: usize) -> (&Camera, Option<u64>) {
        let entry = &self.catalogue.photos[photo];
        (&self.catalogue.cameras[entry.camera], entry.hash)
    }
}
