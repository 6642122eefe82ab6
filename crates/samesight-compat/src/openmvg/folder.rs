//! A folder of `.feat` and `.desc` files, as the store that matching reads.

use std::path::Path;

use samesight::features::Keypoint;
use samesight::geometry::Camera;
use samesight_io::openmvg::{FeatureFiles, Regions, SfmData, SfmView, read_regions};
use samesight_jobs::matching::pairing::{Chosen, Pairing};
use samesight_jobs::matching::{Cache, FeatureStore, PairMatching, StoredFeatures};
use samesight_jobs::{Error, JobOptions, Result, Runtime};

pub(super) fn files_of(folder: &Path, view: &SfmView) -> FeatureFiles {
    FeatureFiles::new(folder, view.stem())
}

pub(super) struct Folder<'a> {
    path: &'a Path,
    views: &'a [SfmView],
    regions: Regions,
    max_features: usize,
}

impl<'a> Folder<'a> {
    pub fn open(path: &'a Path, SfmData { views, .. }: &'a SfmData) -> Result<Self> {
        let regions = read_regions(path)?;
        let mut max_features = 0;
        for files in views.iter().map(|view| files_of(path, view)) {
            let missing = if files.feat.is_file() { &files.desc } else { &files.feat };
            let absent =
                || Error::unsuitable(missing, "it is missing; run ComputeFeatures with this folder first");
            max_features = max_features.max(files.count(regions).ok_or_else(absent)?);
        }
        Ok(Self { path, views, regions, max_features })
    }

    /// The indices of two views that `file` names.
    pub fn indices(&self, ids: [u32; 2], file: &Path) -> Result<[u32; 2]> {
        let [a, b] = ids.map(|id| {
            let index = self.views.binary_search_by_key(&id, |view| view.id);
            index.map_err(|_| Error::unsuitable(file, format_args!("the scene has no view {id}")))
        });
        Ok([a? as u32, b? as u32])
    }

    pub fn ids(&self, indices: [usize; 2]) -> [u32; 2] {
        indices.map(|index| self.views[index].id)
    }

    /// The stage that matches with the first photo of a pair as its query, and the order of the `chosen` pairs.
    pub fn matching(
        &'a self,
        chosen: Chosen,
        options: &'a JobOptions,
        runtime: &'a Runtime,
    ) -> Result<(PairMatching<'a>, Pairing)> {
        let mut cache = Cache::new(self.regions.kind());
        cache.fit_to(&runtime.devices()?);
        let pairing = Pairing::new((0..self.views.len()).collect(), chosen, cache.block(self), None);
        let mut matching = PairMatching::new(options, self, cache, runtime)?;
        matching.is_directed = true;
        Ok((matching, pairing))
    }
}

impl FeatureStore for Folder<'_> {
    fn max_features(&self) -> usize {
        self.max_features
    }

    fn name(&self, photo: usize) -> &str {
        &self.views[photo].name
    }

    fn camera(&self, photo: usize) -> &Camera {
        &self.views[photo].camera
    }

    fn read(&self, photo: usize, with_descriptors: bool) -> Result<StoredFeatures> {
        let files = files_of(self.path, &self.views[photo]);
        let points =
            |keypoints: Vec<Keypoint>| keypoints.iter().map(|keypoint| [keypoint.x, keypoint.y]).collect();
        if !with_descriptors {
            return Ok(StoredFeatures { points: points(files.keypoints()?), descriptors: None });
        }
        let (keypoints, descriptors) = files.read(self.regions)?.into_parts();
        Ok(StoredFeatures { points: points(keypoints), descriptors: Some(descriptors) })
    }
}
