//! Where features lie when the cache does not hold them.

use samesight::features::{AnyKind, Descriptors};
use samesight::geometry::Camera;

use super::view::VerifiedPair;
use crate::error::Result;
use crate::store::database::{ImageIndex, WriterHandle};

pub struct StoredFeatures {
    pub points: Vec<[f32; 2]>,
    /// If they were asked for.
    pub descriptors: Option<Descriptors<AnyKind>>,
}

/// Photos by index.
pub trait FeatureStore: Sync {
    /// Of any one photo.
    fn max_features(&self) -> usize;

    fn name(&self, photo: usize) -> &str;

    fn camera(&self, photo: usize) -> &Camera;

    fn read(&self, photo: usize, with_descriptors: bool) -> Result<StoredFeatures>;

    /// It is known only if the features are ours.
    fn feature_hash(&self, _photo: usize) -> Option<u64> {
        None
    }

    /// Whether an earlier run has stored the pair's matches.
    fn is_matched(&self, _pair: [usize; 2]) -> bool {
        false
    }
}

pub struct DatabaseFeatures<'a> {
    pub index: &'a ImageIndex,
    pub writer: &'a WriterHandle,
}

impl DatabaseFeatures<'_> {
    pub fn write(&self, photos: [usize; 2], pair: VerifiedPair) -> Result<()> {
        self.writer.send(move |writer| pair.write(photos, writer))
    }
}

impl FeatureStore for DatabaseFeatures<'_> {
    fn max_features(&self) -> usize {
        self.index.live().map(|(_, photo)| photo.features).max().unwrap_or(0)
    }

    fn name(&self, photo: usize) -> &str {
        &self.index.photos[photo].name
    }

    fn camera(&self, photo: usize) -> &Camera {
        &self.index.cameras[self.index.photos[photo].camera]
    }

    fn read(&self, photo: usize, with_descriptors: bool) -> Result<StoredFeatures> {
        self.writer.ask(move |writer| {
            let image = writer.ids.images[photo];
            if !with_descriptors {
                return Ok(StoredFeatures { points: writer.database.points(image)?, descriptors: None });
            }
            let (points, descriptors) = writer.database.points_and_descriptors(image)?;
            Ok(StoredFeatures { points, descriptors: Some(descriptors) })
        })
    }

    fn feature_hash(&self, photo: usize) -> Option<u64> {
        self.index.photos[photo].hash
    }

    fn is_matched(&self, pair: [usize; 2]) -> bool {
        self.index.is_matched(pair)
    }
}
