//! A photo as verification sees it, and what two have in common. Nothing here depends on ids or order.

use samesight::features::{AnyKind, DescriptorKind, Features};
use samesight::geometry::{Camera, Correspondence, NoModel, RansacOptions, TwoViewGeometry};
use samesight::matching::Match;
use samesight_io::colmap::stored_position;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::verification::Check;
use crate::error::Result;
use crate::store::database::Writer;

/// What two photos have in common.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct VerifiedPair {
    /// Keypoint indices in the first and the second photo.
    pub matches: Vec<[u32; 2]>,
    /// The model, whose inliers index `matches`, or why there is none.
    pub geometry: Result<TwoViewGeometry, NoModel>,
}

impl VerifiedPair {
    #[doc(hidden)]
    pub fn write(&self, photos: [usize; 2], writer: &mut Writer) -> Result<()> {
        writer.has_progress = true;
        Ok(writer.database.write_pair(
            writer.images_of(photos),
            &self.matches,
            self.geometry.as_ref().ok(),
        )?)
    }
}

pub(crate) fn feature_hash(features: &Features<AnyKind>) -> u64 {
    xxh3_64_with_seed(features.descriptors().as_bytes(), xxh3_64(bytemuck::cast_slice(features.keypoints())))
}

pub(crate) struct View {
    pub camera: Camera,
    /// Of its features.
    pub hash: u64,
    /// As the database gives them back, so that a later run verifies on the same numbers.
    pub points: Vec<[f32; 2]>,
}

impl View {
    pub fn new<K: DescriptorKind>(camera: Camera, hash: u64, features: &Features<K>) -> Self {
        Self { camera, hash, points: features.keypoints().iter().map(stored_position).collect() }
    }

    /// Whether this view is the query, and the first view, of its pair with `other`.
    pub fn leads(&self, other: &Self) -> bool {
        self.hash <= other.hash
    }

    /// Its points as a pinhole would show them. Those far outside the image would cost the others their precision.
    pub fn undistorted(&self) -> Vec<Option<[f32; 2]>> {
        let farthest = 4.0 * self.camera.width().max(self.camera.height()) as f64;
        let undistort = |point: &[f32; 2]| {
            let point = self.camera.undistort(point.map(f64::from))?;
            point
                .iter()
                .all(|coordinate| coordinate.abs() < farthest)
                .then(|| point.map(|coordinate| coordinate as f32))
        };
        self.points.iter().map(undistort).collect()
    }

    /// Verifies matches from this view to `other`.
    pub fn verify(
        &self,
        other: &Self,
        putative: Putative,
        check: Check,
        options: &RansacOptions,
    ) -> VerifiedPair {
        let (matches, order) = putative.ranked();
        let correspondence = |&index: &u32| {
            let [first, second] = matches[index as usize].map(|keypoint| keypoint as usize);
            Correspondence {
                first: self.points[first].map(f64::from),
                second: other.points[second].map(f64::from),
            }
        };
        let correspondences: Vec<_> = order.iter().map(correspondence).collect();

        let mut options = options.clone();
        options.seed ^= self.hash ^ other.hash.rotate_left(32);
        let geometry =
            check.run(&correspondences, [&self.camera, &other.camera], &options).map(|mut geometry| {
                let mut agrees = vec![false; matches.len()];
                for &rank in &geometry.inliers {
                    agrees[order[rank as usize] as usize] = true;
                }
                geometry.inliers =
                    (0..).zip(agrees).filter_map(|(index, agrees)| agrees.then_some(index)).collect();
                geometry
            });
        VerifiedPair { matches, geometry }
    }
}

/// A pair's matches before verification.
pub(crate) enum Putative {
    Found(Vec<Match>),
    /// By another step, which has kept no distances.
    Given(Vec<[u32; 2]>),
}

impl Putative {
    /// Keypoint indices, and their order from the best, which progressive sampling wants.
    fn ranked(self) -> (Vec<[u32; 2]>, Vec<u32>) {
        match self {
            Self::Found(found) => {
                let key = |(index, found): (u64, &Match)| u64::from(found.distance.to_bits()) << 32 | index;
                let mut keys: Vec<u64> = (0..).zip(&found).map(key).collect();
                keys.sort_unstable();
                let matches = found.iter().map(|found| [found.query, found.train]).collect();
                (matches, keys.into_iter().map(|key| key as u32).collect())
            }
            Self::Given(matches) => {
                let order = (0..matches.len() as u32).collect();
                (matches, order)
            }
        }
    }
}
