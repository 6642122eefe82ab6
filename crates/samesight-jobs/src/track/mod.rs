//! A video's frames to their poses and a map.

mod options;
mod video;

use std::path::Path;

use rayon::prelude::*;
use samesight::Device;
use samesight::dense::{Dtam, FusionOptions, Keyframe, Lost, Tracked, fuse};
use samesight_io::ply::write_cloud;
use samesight_io::tum::Stamped;

use crate::dataset::images::{Cameras, Reader};

use crate::dataset::source::{Shot, Source};
use crate::depth_files::Files;
use crate::model_builder::ModelBuilder;
use crate::sequence::{pose_tables, refuse_foreign_poses, write_poses};
use crate::{Error, Result};
pub use options::TrackOptions;
pub use video::render_video;

/// Frames that are decoded together, while the last batch is tracked.
const BATCH: usize = 16;
/// A keyframe is fused with at most this many others, the nearest.
const MOST_NEIGHBOURS: usize = 8;
/// About this many points of each keyframe go into the sparse model.
const SPARSE_POINTS: usize = 2000;

/// What [`track_frames`] found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TrackResult {
    /// Each frame that could be read, with its pose or why it has none.
    pub frames: Vec<(String, Result<Tracked, Lost>)>,
    /// Which of them are keyframes.
    pub keyframes: Vec<usize>,
    /// The number of points in the cloud.
    pub points: usize,
    /// About the input and the files.
    pub warnings: Vec<String>,
}

/// Tracks the frames in `folder`, and writes their poses and the map into the folder `output`. `open` is called once the input is
/// known to be sound, and `progress` with the frames done and their number.
pub fn track_frames(
    folder: &Path,
    output: &Path,
    options: &TrackOptions,
    open: impl FnOnce() -> samesight::Result<Device>,
    mut progress: impl FnMut(usize, usize),
) -> Result<TrackResult> {
    options.check()?;
    let mut source = Source::frames(folder, &options.input)?;
    // The first frame may be one of those that cannot be read.
    let cameras_of = |shot| Cameras::of(shot, &options.input);
    let cameras = source
        .shots
        .iter()
        .find_map(|shot| cameras_of(shot).ok())
        .map_or_else(|| cameras_of(&source.shots[0]), Ok)?;
    let mut warnings = std::mem::take(&mut source.warnings);
    warnings.extend(cameras.reduction(&source.shots[0].name));
    let files = Files::in_folder(output, source.shots.iter().map(|shot| &*shot.name), options.maps.format)?;
    source.refuse_overwriting(files.iter().flat_map(Files::all).chain(pose_tables(output)))?;

    refuse_foreign_poses(output)?;

    let mut dtam = Dtam::new(&open()?, &cameras.working, options.dtam.clone())?;
    let reader = Reader::default();
    let mut shots = Vec::new();
    std::thread::scope(|scope| {
        let (sender, decoded) = std::sync::mpsc::sync_channel(1);
        let read = |batch: &[Shot]| {
            batch.par_iter().map(|shot| reader.read(&shot.path, &cameras)).collect::<Vec<_>>()
        };
        let all = &source.shots;
        scope.spawn(move || all.chunks(BATCH).try_for_each(|batch| sender.send(read(batch))));
        for (index, image) in decoded.into_iter().flatten().enumerate() {
            match image {
                Ok(image) => dtam.push(image.view()).map(|_| shots.push(index))?,
                Err(error) => warnings.push(format!("a frame is left out: {error}")),
            }
            progress(index + 1, source.shots.len());
        }
        Ok::<_, Error>(())
    })?;
    let found = dtam.finish()?;
    if found.keyframes.is_empty() {
        let unread = warnings
            .iter()
            .find(|_| shots.len() < source.shots.len())
            .map_or(String::new(), |warning| format!(" (also, {warning})"));
        return Err(Error::unsuitable(
            folder,
            format_args!(
                "its frames have no baseline, or too few features: the camera must move sideways, past a scene with texture{unread}"
            ),
        ));
    }

    if found.had_weak_start {
        warnings.push(
            "the map started from little parallax or a flat scene, so a move may have been taken for a turn"
                .into(),
        );
    }
    let earlier = earlier_keyframes(output);
    for file in source
        .shots
        .iter()
        .zip(&files)
        .filter(|(shot, _)| earlier.contains(&shot.name))
        .flat_map(|(_, files)| files.all())
    {
        // It may have had another format.
        let _ = std::fs::remove_file(file);
    }
    for Keyframe { frame, map, .. } in &found.keyframes {
        files[shots[*frame]].make_folders()?;
        let warning = files[shots[*frame]].write(map, &cameras, &options.maps)?;
        warnings.extend(warning.map(|warning| format!("{}: {warning}", source.shots[shots[*frame]].name)));
    }
    let has_times = source.shots.iter().all(|shot| shot.time.is_some());
    let mut trajectory = Vec::new();
    let mut model = ModelBuilder::default();
    let mut image_of = Vec::new();
    for (frame, (&index, pose)) in shots.iter().zip(&found.poses).enumerate() {
        image_of.push(model.view_count());
        // A keyframe's pose is its map's, whatever tracking it against itself says.
        let own = found
            .keyframes
            .binary_search_by_key(&frame, |keyframe| keyframe.frame)
            .ok()
            .map(|at| found.keyframes[at].map.camera_from_world());
        let (shot, Some(camera_from_world)) =
            (&source.shots[index], own.or(pose.ok().map(|tracked| tracked.camera_from_world)))
        else {
            continue;
        };
        trajectory.push(Stamped {
            time: shot.time.filter(|_| has_times).unwrap_or(index as f64),
            world_from_camera: camera_from_world.inverse(),
        });
        model.add_view(&shot.name, cameras.own.clone(), camera_from_world);
    }
    let cloud = fuse_keyframes(&found.keyframes, &cameras, &image_of, &options.fusion, &mut model)?;
    write_poses(output, &trajectory, &model.finish()?)?;
    write_cloud(output.join("cloud.ply"), &cloud)?;
    Ok(TrackResult {
        frames: shots.iter().map(|&index| source.shots[index].name.clone()).zip(found.poses).collect(),
        keyframes: found.keyframes.iter().map(|keyframe| keyframe.frame).collect(),
        points: cloud.len(),
        warnings,
    })
}

/// Those that the command's report of an earlier run names. Their maps are of another world.
fn earlier_keyframes(output: &Path) -> Vec<String> {
    #[derive(serde::Deserialize)]
    struct Report {
        keyframes: Vec<String>,
    }
    let report = std::fs::read(output.join("report.json"))
        .ok()
        .and_then(|bytes| serde_json::from_slice::<Report>(&bytes).ok());
    report.map_or(Vec::new(), |report| report.keyframes)
}

type Cloud = Vec<([f64; 3], [u8; 3])>;

/// The cloud. A few of its points go into `model`, with the keyframes' pixels that show them.
fn fuse_keyframes(
    keyframes: &[Keyframe],
    cameras: &Cameras,
    image_of: &[usize],
    options: &FusionOptions,
    model: &mut ModelBuilder,
) -> Result<Cloud> {
    let mut cloud = Vec::new();
    for own in keyframes {
        let distance = |other: &Keyframe| {
            (other.map.camera_from_world() * own.map.camera_from_world().inverse()).distance()
        };
        let mut near: Vec<_> = keyframes.iter().map(|other| (distance(other), other)).collect();
        near.sort_by(|a, b| a.0.total_cmp(&b.0));
        let near = || near.iter().take(1 + MOST_NEIGHBOURS).map(|near| near.1);
        let maps = |order| {
            near()
                .filter(|other| other.frame.cmp(&own.frame) == order)
                .map(|other| &other.map)
                .collect::<Vec<_>>()
        };
        let points = fuse(
            own.image.view(),
            &own.map,
            &maps(std::cmp::Ordering::Less),
            &maps(std::cmp::Ordering::Greater),
            options,
        )?;
        for &(position, colour) in points.iter().step_by((own.image.pixels().len() / SPARSE_POINTS) | 1) {
            let sighting = |keyframe: &Keyframe| {
                let ray = cameras.working.unproject(keyframe.map.confirms(position, options)?.0)?;
                Some((image_of[keyframe.frame], cameras.own.project(ray)))
            };
            let sightings: Vec<_> = near().filter_map(sighting).collect();
            // COLMAP's tools take a track to have two images.
            if sightings.len() >= 2 {
                model.add_point(position, colour, &sightings);
            }
        }
        cloud.extend(points);
    }
    Ok(cloud)
}
