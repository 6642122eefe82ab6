//! The files of a tracked video.

use std::collections::BTreeSet;

use rayon::prelude::*;
use samesight::dense::Keyframe;
use samesight::geometry::{Reconstruction, View, ViewId};

use super::fusion::{Fused, write_and_fuse};
use super::names::{PAGE, other_map_folder, picture_name};
use super::options::TrackOptions;
use super::pictures::Pictures;
use super::summary::summarise;
use super::tracking::TrackedVideo;
use crate::dataset::{Cameras, Decoder, FrameSource};
use crate::depth_files::record::{Place, Record};
use crate::depth_files::{DepthFiles, MapSource};
use crate::error::Result;
use crate::pose_files::{pose_file_names, stage_model, stage_poses, stage_report};
use crate::report::TrackPage;
use crate::runtime::Runtime;
use crate::store::OutputFolder;
use crate::tracked::TrackResult;

/// Stages them all. With the result, it returns the names of those that not every run has.
pub(super) fn stage_files(
    video: &TrackedVideo,
    decoder: Decoder,
    output: &OutputFolder,
    options: &TrackOptions,
    runtime: &Runtime,
) -> Result<(TrackResult, Vec<String>)> {
    let found = &video.found;
    let source = decoder.source;
    let keyframe_names = found.keyframes.iter().map(|keyframe| &*video.frames[keyframe.frame].name);
    let maps = DepthFiles::for_images(&output.path(""), keyframe_names, options.maps.format)?;
    let cameras = Cameras::without_border(video.camera().clone(), options.max_size())?;
    let has_maps = !options.dtam.poses_only;
    let fused = if has_maps {
        write_and_fuse(video, &cameras, &maps, output, options, runtime)?
    } else {
        Fused::default()
    };
    let mut names: Vec<_> = maps.iter().flat_map(DepthFiles::names).collect();

    let pictured = source.is_video().then(|| all_keyframes(video));
    if let Some(numbers) = &pictured {
        let stage = Pictures { decoder, output, stop: runtime.stop_flag() };
        runtime.run(&stage, || numbers.iter().map(|&number| video.frames[number].index), |_, ()| Ok(()))?;
        names.extend(numbers.iter().map(|&number| picture_name(&video.frames[number].name)));
    }
    runtime.check_stop()?;

    let result = summarise(video, source, fused.cloud.len(), fused.warnings);
    names.extend(result.other_maps.iter().flat_map(|map| pose_file_names(&map.folder)));
    let stage_record =
        || has_maps.then(|| stage_record(video, source, &cameras, &maps, output, options)).transpose();
    let page = TrackPage {
        title: &source.title(),
        result: &result,
        model: &found.model,
        other_models: &found.other_models,
        loops: &found.loops,
        cloud: &fused.cloud,
    };
    let stage_page = || page.write(&output.staged(PAGE)?);
    let ((record, models), (page, report)) = rayon::join(
        || rayon::join(stage_record, || stage_models(video, pictured.as_ref(), output)),
        || rayon::join(stage_page, || stage_report(output, &result)),
    );
    record.and(models).and(page).and(report)?;
    Ok((result, names))
}

/// The keyframes' maps, and their pictures if the input is a video file, are staged already.
fn stage_record(
    video: &TrackedVideo,
    source: &FrameSource,
    cameras: &Cameras,
    files: &[DepthFiles],
    output: &OutputFolder,
    options: &TrackOptions,
) -> Result<()> {
    let root = output.staged("")?;
    let recorded = |(keyframe, files): (&Keyframe, &DepthFiles)| {
        let frame = &video.frames[keyframe.frame];
        let (photo, photo_file) = if source.is_video() {
            let name = picture_name(&frame.name);
            (Place::inside(&name), root.join(name))
        } else {
            let path = &source.dataset.views[frame.index].image;
            (Place::outside(path, &output.path("")), path.clone())
        };
        let camera_from_world = keyframe.map.camera_from_world();
        let view =
            MapSource { name: &frame.name, cameras, camera_from_world, photo, photo_file: &photo_file };
        files.recorded(&root, view, &options.maps)
    };
    let maps = video.found.keyframes.par_iter().zip(files).map(recorded).collect::<Result<_>>()?;
    Record { up: None, model: None, maps }.stage(output)
}

fn frame_number(ViewId(id): ViewId) -> usize {
    id as usize - 1
}

/// The numbers of the frames that have a depth map, or keypoints in any map.
fn all_keyframes(video: &TrackedVideo) -> BTreeSet<usize> {
    let found = &video.found;
    let views = [&found.model].into_iter().chain(&found.other_models).flat_map(Reconstruction::views);
    let with_keypoints =
        views.filter(|(_, view)| view.camera_from_world.is_some() && !view.keypoints.is_empty());
    let with_depth = found.keyframes.iter().map(|keyframe| keyframe.frame);
    with_keypoints.map(|(&id, _)| frame_number(id)).chain(with_depth).collect()
}

/// If only some frames are `pictured`, the sparse models have only those: other programs stop at a missing image.
fn stage_models(
    video: &TrackedVideo,
    pictured: Option<&BTreeSet<usize>>,
    output: &OutputFolder,
) -> Result<()> {
    let found = &video.found;
    let others = (1..).map(other_map_folder).zip(&found.other_models);
    for (folder, model) in [(String::new(), &found.model)].into_iter().chain(others) {
        let every_frame = named_views(model, video, |_| true)?;
        stage_poses(output, &folder, &every_frame, |id| video.frames[frame_number(id)].time)?;
        let views = match pictured {
            Some(numbers) => named_views(model, video, |number| numbers.contains(&number))?,
            None => every_frame,
        };
        stage_model(output, &folder, &views.with_points(model.points().values().cloned().collect())?)?;
    }
    Ok(())
}

/// The camera of `model`, and those of its registered views that are wanted, under the names of their frames.
fn named_views(
    model: &Reconstruction,
    video: &TrackedVideo,
    is_wanted: impl Fn(usize) -> bool,
) -> Result<Reconstruction> {
    let mut named = Reconstruction::default();
    for (&id, camera) in model.cameras() {
        named.add_camera(id, camera.clone())?;
    }
    for (&id, view) in model.views() {
        let number = frame_number(id);
        if let Some(pose) = view.camera_from_world.filter(|_| is_wanted(number)) {
            let view = View::new(&video.frames[number].name, view.camera, view.keypoints.clone());
            named.add_view(id, view.with_pose(pose))?;
        }
    }
    Ok(named)
}
