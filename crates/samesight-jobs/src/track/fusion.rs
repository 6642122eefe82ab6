//! The keyframes' depth maps as files, and as one cloud.

use rayon::prelude::*;
use samesight::dense::{Cloud, CoarseMap, Fusion, FusionView, Keyframe};
use samesight_io::ply::{CloudPart, CloudWriter, Precision};

use super::options::TrackOptions;
use super::tracking::TrackedVideo;
use crate::dataset::Cameras;
use crate::depth_files::{DepthFiles, MapOnImage};
use crate::error::Result;
use crate::pose_files::CLOUD;
use crate::runtime::{Phase, Runtime, threads};
use crate::store::OutputFolder;

#[derive(Default)]
pub(super) struct Fused {
    /// The positions and colours of the cloud's file.
    pub cloud: Vec<([f64; 3], [u8; 3])>,
    /// Of depths that do not fit their format.
    pub warnings: Vec<String>,
}

/// Stages each keyframe's `files`, and the cloud of the keyframes.
pub(super) fn write_and_fuse(
    video: &TrackedVideo,
    cameras: &Cameras,
    files: &[DepthFiles],
    output: &OutputFolder,
    options: &TrackOptions,
    runtime: &Runtime,
) -> Result<Fused> {
    let keyframes = &video.found.keyframes;
    let root = output.staged("")?;
    let coarse: Vec<_> =
        keyframes.par_iter().map(|keyframe| CoarseMap::new(&keyframe.map, &options.fusion)).collect();
    let precision = Precision::for_reach(coarse.iter().map(CoarseMap::reach).fold(0.0, f64::max));
    let view = |number: usize| {
        let Keyframe { image, map, .. } = &keyframes[number];
        FusionView { number, map, image: Some(image.view()) }
    };
    let fuse = |number: usize| -> Result<Cloud> {
        let others: Vec<_> =
            CoarseMap::overlapping(&coarse, number, &options.fusion).into_iter().map(view).collect();
        Ok(Fusion::new(view(number), &others, keyframes.len(), &options.fusion)?.cloud())
    };
    let write = |number: usize| -> Result<Option<String>> {
        let Keyframe { frame, map, .. } = &keyframes[number];
        // DTAM's smoothing has filled it.
        let map = if options.fill { map.clone() } else { map.clone().supported() };
        let map = MapOnImage::new(map, cameras, None, &options.maps)?;
        let warning = files[number].write(&root, &map, &options.maps)?;
        Ok(warning.map(|warning| format!("{}: {warning}", video.frames[*frame].name)))
    };

    let mut fused = Fused::default();
    let mut writer = CloudWriter::new(output.staged(CLOUD)?, precision)?;
    // Between batches, this thread tells the progress and may stop.
    let batch_size = 2 * threads();
    for start in (0..keyframes.len()).step_by(batch_size) {
        runtime.advance(Phase::Fusing, start, keyframes.len())?;
        let batch = (start..keyframes.len().min(start + batch_size)).into_par_iter();
        let results: Vec<_> = batch.map(|number| rayon::join(|| write(number), || fuse(number))).collect();
        for (warning, cloud) in results {
            fused.warnings.extend(warning?);
            let mut part = CloudPart::new(precision);
            for point in cloud?.points() {
                part.push(point.position, point.normal, point.colour);
                fused.cloud.push((point.position, point.colour));
            }
            writer.append(&part)?;
        }
    }
    writer.finish()?;
    Ok(fused)
}
