//! The keyframes' depth maps as files, and as one cloud.

use std::path::Path;

use rayon::prelude::*;
use samesight::dense::{Keyframe, fuse};

use super::neighbours::nearest_others;
use super::options::TrackOptions;
use super::tracking::TrackedVideo;
use crate::dataset::Cameras;
use crate::depth_files::DepthFiles;
use crate::error::Result;
use crate::runtime::{Phase, Runtime, threads};

/// A keyframe is fused with at most this many others, the nearest.
const MAX_NEIGHBOURS: usize = 8;

#[derive(Default)]
pub(super) struct Fused {
    pub cloud: Vec<([f64; 3], [u8; 3])>,
    /// Of depths that do not fit their format.
    pub warnings: Vec<String>,
}

/// Writes each keyframe's `files` under `root`, and fuses the keyframes.
pub(super) fn write_and_fuse(
    video: &TrackedVideo,
    files: &[DepthFiles],
    root: &Path,
    options: &TrackOptions,
    runtime: &Runtime,
) -> Result<Fused> {
    let keyframes = &video.found.keyframes;
    let mut fused = Fused::default();
    if keyframes.is_empty() {
        return Ok(fused);
    }
    let cameras = Cameras::without_border(video.camera().clone(), options.max_size())?;
    let centres: Vec<_> =
        keyframes.iter().map(|keyframe| keyframe.map.camera_from_world().centre()).collect();
    let neighbours = nearest_others(&centres, MAX_NEIGHBOURS);
    let work = |index: usize| -> Result<_> {
        let Keyframe { frame, image, map, .. } = &keyframes[index];
        let others = |are_earlier: bool| {
            let others = neighbours[index].iter().filter(|&&other| (other < index) == are_earlier);
            others.map(|&other| &keyframes[other].map).collect::<Vec<_>>()
        };
        let (warning, points) = rayon::join(
            || files[index].write(root, map, &cameras, &options.maps),
            || fuse(image.view(), map, &others(true), &others(false), &options.fusion),
        );
        let name = &video.frames[*frame].name;
        Ok((warning?.map(|warning| format!("{name}: {warning}")), points?))
    };
    // Between batches, this thread tells the progress and may stop.
    let batch_size = 2 * threads();
    for start in (0..keyframes.len()).step_by(batch_size) {
        runtime.advance(Phase::Fusing, start, keyframes.len())?;
        let batch = start..keyframes.len().min(start + batch_size);
        for (warning, points) in batch.into_par_iter().map(work).collect::<Result<Vec<_>>>()? {
            fused.warnings.extend(warning);
            fused.cloud.extend(points);
        }
    }
    Ok(fused)
}
