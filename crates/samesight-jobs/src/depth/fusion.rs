//! The cloud of all maps.
//!
//! Until it is made, the maps wait in the output folder at their working size. So memory does not grow with the number of
//! views, and a stopped job still has them.

use std::collections::{BTreeSet, HashMap};

use rayon::prelude::*;
use samesight::dense::{DepthMap, FusionOptions, fuse};
use samesight::image::Image;

use super::summary::ViewDepth;
use super::views::Views;
use crate::error::Result;
use crate::runtime::{Phase, Runtime};
use crate::store::{Item, OutputFolder};

pub(super) const WORK_FOLDER: &str = ".samesight-depth";
/// A map is checked against at most this many of the views that it was made from.
const MAX_NEIGHBOURS: usize = 16;

/// A view that has a map.
pub(super) struct MappedView<'a> {
    pub view: usize,
    pub neighbours: &'a [String],
}

/// The name of a waiting map's file, and of its item in the store.
pub(super) fn waiting_map(view: usize) -> String {
    format!("{WORK_FOLDER}/{view}")
}

/// Writes the depths and then the confidences.
pub(super) fn stage_map(
    output: &OutputFolder,
    view: usize,
    key: u64,
    map: &DepthMap,
    outcome: &ViewDepth,
) -> Result<Item> {
    let rows: Vec<_> = map.depth().rows().map(bytemuck::cast_slice).chain(map.confidence().rows()).collect();
    output.stage_work(&waiting_map(view), key, &rows.concat(), outcome)
}

pub(super) fn read_map(output: &OutputFolder, views: &Views, view: usize) -> Result<DepthMap> {
    let bytes = output.read(&waiting_map(view))?;
    let (depth, confidence) = bytes.split_at(bytes.len() / 5 * 4);
    let camera = &views.cameras[view].working;
    let depth = Image::new(camera.width(), camera.height(), bytemuck::pod_collect_to_vec(depth))?;
    let confidence = Image::new(camera.width(), camera.height(), confidence.to_vec())?;
    Ok(DepthMap::new(camera, views.poses[view], depth, Some(confidence))?)
}

pub(super) fn fuse_maps(
    mapped: &[MappedView],
    views: &Views,
    output: &OutputFolder,
    options: &FusionOptions,
    runtime: &Runtime,
) -> Result<Vec<([f64; 3], [u8; 3])>> {
    let indices: HashMap<_, _> = mapped.iter().map(|own| views.name(own.view)).zip(0..).collect();
    let mut cloud = Vec::new();
    for (index, own) in mapped.iter().enumerate() {
        runtime.advance(Phase::Fusing, index, mapped.len())?;
        // In a video the next frames are too near to be neighbours, but they show the same points.
        let mut group: BTreeSet<usize> = (index.saturating_sub(2)..mapped.len().min(index + 3)).collect();
        group
            .extend(own.neighbours.iter().take(MAX_NEIGHBOURS).filter_map(|name| indices.get(name.as_str())));
        let maps = group.par_iter().map(|&other| read_map(output, views, mapped[other].view));
        let maps = maps.collect::<Result<Vec<_>>>()?;
        let maps: Vec<_> = maps.iter().collect();
        let (earlier, rest) = maps.split_at(group.range(..index).count());
        cloud.extend(fuse(views.image(own.view)?.view(), rest[0], earlier, &rest[1..], options)?);
    }
    Ok(cloud)
}
