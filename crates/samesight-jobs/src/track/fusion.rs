//! The cloud of the keyframes.

use std::cmp::Ordering;

use samesight::dense::{FusionOptions, Keyframe, fuse};

use crate::error::Result;
use crate::pose_files::PoseFiles;
use crate::runtime::{Phase, Runtime};

/// A keyframe is fused with at most this many others, the nearest.
const MAX_NEIGHBOURS: usize = 8;
/// About this many points of each keyframe go into the sparse model.
const SPARSE_POINTS: usize = 2000;

/// A few of the cloud's points also go into `model`. `frames` has the index in the dataset of each frame that was tracked.
pub(super) fn fuse_keyframes(
    keyframes: &[Keyframe],
    frames: &[usize],
    options: &FusionOptions,
    model: &mut PoseFiles,
    runtime: &Runtime,
) -> Result<Vec<([f64; 3], [u8; 3])>> {
    let mut cloud = Vec::new();
    for (done, own) in keyframes.iter().enumerate() {
        runtime.advance(Phase::Fusing, done, keyframes.len())?;
        let world_from_own = own.map.camera_from_world().inverse();
        let distance = |other: &Keyframe| (other.map.camera_from_world() * world_from_own).distance();
        let mut nearest: Vec<_> = keyframes.iter().collect();
        nearest.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.truncate(1 + MAX_NEIGHBOURS);
        let [earlier, later] = [Ordering::Less, Ordering::Greater].map(|order| {
            let others = nearest.iter().filter(|other| other.frame.cmp(&own.frame) == order);
            others.map(|other| &other.map).collect::<Vec<_>>()
        });
        let points = fuse(own.image.view(), &own.map, &earlier, &later, options)?;
        for &(position, colour) in points.iter().step_by((own.image.pixels().len() / SPARSE_POINTS) | 1) {
            let ray = |keyframe: &&Keyframe| {
                let Keyframe { frame, map, .. } = keyframe;
                let (pixel, _) = map.confirms(position, options)?;
                Some((frames[*frame], map.camera().unproject(pixel)?))
            };
            let rays: Vec<_> = nearest.iter().filter_map(ray).collect();
            // COLMAP's tools take a track to have two images.
            if rays.len() >= 2 {
                model.add_point(position, colour, rays);
            }
        }
        cloud.extend(points);
    }
    Ok(cloud)
}
