use std::path::Path;
use std::time::Duration;

use samesight::features::FeatureOptions;
use samesight_io::colmap::{Database, StoredImage};

use super::harness::{Bench, Row, scratch_folder, timed};
use crate::matching::view::feature_hash;
use crate::{Error, JobOptions, Result, match_pair};

/// The CPU would take minutes over all pairs, so it checks this many, spread over the folder.
const CHECKED_PAIRS: usize = 4;

impl Bench {
    /// The main job on `folder` with `count` features a photo. `run` does it with otherwise default options,
    /// into the database that it is given, so that the caller can time a whole process.
    pub fn job(
        &self,
        folder: &Path,
        count: usize,
        mut run: impl FnMut(&Path) -> std::io::Result<()>,
    ) -> Result<Row> {
        let mut options = JobOptions::default();
        if let FeatureOptions::Sift(sift) = &mut options.features {
            sift.max_features = Some(count);
        }
        let scratch = scratch_folder()?;
        let (time, (_, path)) = timed(|last| {
            let number = last.map_or(0, |(number, _)| number + 1);
            let path = scratch.path().join(format!("{number}.db"));
            run(&path).map(|()| (number, path)).map_err(|cause| Error::unsuitable(folder, cause))
        })?;

        let database = Database::open(path)?;
        let images = database.images()?;
        let mut correct = true;
        for pair in images.windows(2).step_by(images.len().div_ceil(CHECKED_PAIRS)) {
            correct &= self.agrees(folder, &options, &database, [&pair[0], &pair[1]])?;
        }
        let counts = database.counts()?;
        let each = counts.keypoints as f64 / counts.images as f64;
        let extracting =
            images.iter().map(|image| self.sift_floor(image.camera.width() * image.camera.height()));
        let floor = extracting.sum::<f64>() + self.matching_floor(counts.pairs as f64 * each * each);
        Ok(Row {
            id: format!("job-{count}"),
            work: format!(
                "Main job, {} photos, {} pairs, {each:.0} features each",
                counts.images, counts.pairs
            ),
            time,
            floor: Duration::from_secs_f64(floor),
            correct,
        })
    }

    fn agrees(
        &self,
        folder: &Path,
        options: &JobOptions,
        database: &Database,
        images: [&StoredImage; 2],
    ) -> Result<bool> {
        let [first, second] = images.map(|image| folder.join(&image.name));
        let expected = match_pair([&first, &second], options, &self.reference)?;
        let stored = database.pair(images.map(|image| image.id))?;
        let sorted = |mut matches: Vec<[u32; 2]>| {
            matches.sort_unstable();
            matches
        };
        let verified = expected.verified;
        let inliers = verified.geometry.iter().flat_map(|geometry| &geometry.inliers);
        let inliers = inliers.map(|&index| verified.matches[index as usize]).collect();
        Ok(images.map(|image| image.feature_hash)
            == expected.features.each_ref().map(|found| Some(feature_hash(found)))
            && sorted(stored.inliers) == sorted(inliers)
            && sorted(stored.matches) == sorted(verified.matches))
    }
}
