//! A tracked video, cut down to a page whose size has a bound however many frames there are.

use std::cmp::Reverse;
use std::path::Path;

use samesight::geometry::{Pose, Reconstruction, ViewId};
use samesight_io::Timestamp;
use samesight_io::exif::Orientation;
use serde_json::{Value, json};

use super::page::{packed, write_video_page};
use super::placement::{Placement, Vertical};
use super::wording::{remove_folders, shown_name};
use crate::Result;
use crate::tracked::{TrackResult, TrackedFrame};
use crate::upright::Axes;

/// Of the main map. The others have one more such budget among them.
const MAIN_BUDGET: Budget = Budget { points: 60_000, vertices: 8000, keyframes: 1000 };
/// The longest of the other maps are drawn.
const MAX_OTHER_MAPS: usize = 10;
/// About one for each pixel of the timeline.
const MAX_BINS: usize = 1500;
/// Of each list: stretches, loops, warnings and unread frames.
const MAX_LISTED: usize = 500;

#[derive(Clone, Copy)]
struct Budget {
    points: usize,
    vertices: usize,
    keyframes: usize,
}

/// What the page shows. Frame `n` of `result` is view `n + 1` of the models.
pub(crate) struct TrackPage<'a> {
    pub title: &'a str,
    pub result: &'a TrackResult,
    pub model: &'a Reconstruction,
    pub other_models: &'a [Reconstruction],
    /// As the numbers of their frames.
    pub loops: &'a [[usize; 2]],
    /// Without one, the points of the model are drawn.
    pub cloud: &'a [([f64; 3], [u8; 3])],
}

impl TrackPage<'_> {
    pub fn write(&self, path: &Path) -> Result<()> {
        let result = self.result;
        let bin_size = result.frames.len().div_ceil(MAX_BINS).max(1);
        let mut stretches: Vec<_> = result.lost_stretches.iter().collect();
        stretches.sort_by_key(|stretch| Reverse(stretch.length));
        stretches.truncate(MAX_LISTED);
        stretches.sort_by_key(|stretch| stretch.start);
        let mut texts = json!({
            "stretches": stretches,
            "warnings": Vec::from_iter(result.warnings.iter().take(MAX_LISTED)),
            "unread": Vec::from_iter(result.unread.iter().take(MAX_LISTED)),
        });
        remove_folders(&mut texts);
        let describe_loop =
            |&frames: &[usize; 2]| json!({ "frames": frames, "names": frames.map(|frame| self.name(frame)) });
        let data = json!({
            "title": self.title,
            "frames": result.frames.len(),
            "bin_size": bin_size,
            "bins": self.describe_bins(bin_size),
            "maps": self.describe_maps(),
            "loops": Vec::from_iter(thinned(self.loops.iter(), MAX_LISTED).map(describe_loop)),
            "stretches": texts["stretches"],
            "warnings": texts["warnings"],
            "unread": texts["unread"],
            "counts": {
                "depth_maps": result.keyframes.len(),
                "loops": result.loops.len(),
                "stretches": result.lost_stretches.len(),
                "warnings": result.warnings.len(),
                "unread": result.unread.len(),
            },
            "camera": self.describe_camera(),
        });
        Ok(write_video_page(path, &data)?)
    }

    fn name(&self, frame: usize) -> &str {
        shown_name(&self.result.frames[frame].name)
    }

    fn describe_camera(&self) -> Value {
        let camera = &self.result.camera;
        let names = self.model.cameras().values().flat_map(|camera| camera.model().parameter_names());
        json!({
            "model": camera.model,
            "width": camera.width,
            "height": camera.height,
            "parameters": Vec::from_iter(names.zip(&camera.camera_params)),
            "estimated": camera.estimated,
        })
    }

    fn describe_bins(&self, bin_size: usize) -> Vec<Value> {
        let frames = &self.result.frames;
        let nanoseconds = |frame: &TrackedFrame| frame.time.parse().map_or(0, Timestamp::nanoseconds);
        // Frames that have no times have whole numbers in their place.
        let has_times = frames.iter().any(|frame| nanoseconds(frame) % 1_000_000_000 != 0);
        let describe = |bin: &[TrackedFrame]| {
            let inliers = bin.iter().filter_map(|frame| Some(frame.pose.as_ref()?.inliers));
            let posed = inliers.clone().count();
            let tracked = inliers.clone().filter(|&count| count > 0).count();
            let elsewhere = bin.iter().filter(|frame| frame.other_map.is_some()).count();
            let elapsed = nanoseconds(&bin[0]).saturating_sub(nanoseconds(&frames[0]));
            json!({
                "name": shown_name(&bin[0].name),
                "seconds": has_times.then_some((elapsed / 1_000_000) as f64 / 1000.0),
                "tracked": tracked,
                "aligned": posed - tracked,
                "elsewhere": elsewhere,
                "lost": bin.len() - posed - elsewhere,
                "inliers": inliers.sum::<usize>() / tracked.max(1),
            })
        };
        frames.chunks(bin_size).map(describe).collect()
    }

    fn describe_maps(&self) -> Vec<Value> {
        let mut others: Vec<_> = (1..).zip(self.other_models).collect();
        others.sort_by_cached_key(|(_, model)| Reverse(model.posed_views().count()));
        others.truncate(MAX_OTHER_MAPS);
        others.sort_by_key(|&(number, _)| number);
        let count = others.len().max(1);
        let Budget { points, vertices, keyframes } = MAIN_BUDGET;
        let share =
            Budget { points: points / count, vertices: vertices / count, keyframes: keyframes / count };
        let others = others.into_iter().map(|(number, model)| self.describe_map(number, model, share));
        [self.describe_map(0, self.model, MAIN_BUDGET)].into_iter().chain(others).collect()
    }

    /// The main map has the `number` 0.
    fn describe_map(&self, number: usize, model: &Reconstruction, budget: Budget) -> Value {
        let frames = posed_frames(model);
        let keyframes: Vec<_> = frames.iter().filter(|frame| frame.is_keyframe).collect();
        let drawn_keyframes: Vec<_> = thinned(keyframes.iter(), budget.keyframes).collect();
        let sparse: Vec<_> = model.points().values().map(|point| (point.position, point.colour)).collect();
        let points = if number == 0 && !self.cloud.is_empty() { self.cloud } else { &sparse };
        let (positions, colours): (Vec<_>, Vec<_>) = thinned(points.iter(), budget.points).copied().unzip();
        let axes: Vec<_> = frames.iter().map(|frame| frame.axes).collect();
        let placement = Placement::new(&axes, &positions, Vertical::Unknown);

        let path = path_vertices(&frames, budget.vertices);
        let centre = |frame: usize| {
            let index = frames.binary_search_by_key(&frame, |posed| posed.number).ok()?;
            Some(placement.point(frames[index].axes.centre))
        };
        let loops =
            thinned(self.loops.iter(), MAX_LISTED).filter_map(|&[a, b]| Some([centre(a)?, centre(b)?]));
        let frustum = |frame: &PosedFrame| {
            let camera = model.cameras().values().next()?;
            Some(placement.frustum(frame.axes, camera, Orientation::default()))
        };
        let keyframe = |frame: &PosedFrame| json!({ "frame": frame.number, "name": self.name(frame.number) });
        json!({
            "number": number,
            "tracked": frames.len(),
            "points": points.len(),
            "positions": packed(&Vec::from_iter(positions.iter().map(|&position| placement.point(position)))),
            "colours": packed(&colours),
            "keyframe_count": keyframes.len(),
            "keyframes": Vec::from_iter(drawn_keyframes.iter().map(|frame| keyframe(frame))),
            "frusta": packed(&Vec::from_iter(drawn_keyframes.iter().filter_map(|frame| frustum(frame)))),
            "path": packed(&Vec::from_iter(path.iter().map(|vertex| placement.point(vertex.frame.axes.centre)))),
            "path_frames": packed(&Vec::from_iter(path.iter().map(|vertex| vertex.frame.number as u32))),
            "path_gaps": packed(&Vec::from_iter(path.iter().map(|vertex| u8::from(vertex.follows_gap)))),
            "loops": packed(&Vec::from_iter(loops)),
        })
    }
}

/// At most `limit` of the items, evenly spread.
fn thinned<T>(items: impl ExactSizeIterator<Item = T>, limit: usize) -> impl Iterator<Item = T> {
    let stride = items.len().div_ceil(limit).max(1);
    items.step_by(stride)
}

struct PosedFrame {
    number: usize,
    axes: Axes,
    is_keyframe: bool,
}

fn posed_frames(model: &Reconstruction) -> Vec<PosedFrame> {
    let posed = |ViewId(id): ViewId, pose: Pose, is_keyframe: bool| PosedFrame {
        number: id as usize - 1,
        axes: Axes::new(&pose, Orientation::default()),
        is_keyframe,
    };
    let views = model.views().iter();
    views
        .filter_map(|(&id, view)| Some(posed(id, view.camera_from_world?, !view.keypoints.is_empty())))
        .collect()
}

struct Vertex<'a> {
    frame: &'a PosedFrame,
    /// Whether a frame between it and the vertex before has no pose.
    follows_gap: bool,
}

/// About `limit` of the frames, with the first and the last.
fn path_vertices(frames: &[PosedFrame], limit: usize) -> Vec<Vertex<'_>> {
    let mut indices: Vec<_> = thinned(0..frames.len(), limit).chain(frames.len().checked_sub(1)).collect();
    indices.dedup();
    let mut previous = 0;
    let vertex = |index: usize| {
        let follows_gap = frames[index].number - frames[previous].number > index - previous;
        previous = index;
        Vertex { frame: &frames[index], follows_gap }
    };
    indices.into_iter().map(vertex).collect()
}

#[cfg(test)]
mod tests {
    use samesight::geometry::{Camera, CameraId, CameraModel, View};

    use super::*;
    use crate::tracked::{FramePose, LostStretch, TrackedCamera};

    const FRAMES: usize = 100_000;

    #[test]
    fn the_page_of_a_long_video_is_small_and_shows_every_lost_frame() {
        let camera = Camera::centred(CameraModel::Pinhole, 640, 480, Some(500.0));
        let mut model = Reconstruction::default();
        model.add_camera(CameraId(1), camera.clone()).unwrap();
        let mut frames = Vec::new();
        let mut lost_stretches = Vec::new();
        for number in 0..FRAMES {
            let name = format!("mav0/cam0/data/{number:019}.png");
            let time = Timestamp::from_nanoseconds(50_000_000 * number as i64).to_string();
            let mut frame =
                TrackedFrame { name: name.clone(), time, pose: None, lost: None, other_map: None };
            if number % 40 == 7 {
                let reason = "it has too few features".into();
                let [first, last] = [name.clone(), name];
                lost_stretches.push(LostStretch {
                    start: number,
                    length: 1,
                    first,
                    last,
                    reason,
                    other_map: None,
                });
            } else {
                let turn = number as f64 / 5000.0;
                let pose = Pose::from_rotation_vector([0.0, turn, 0.0], [10.0 + turn, 0.0, 0.0]);
                let keypoints = vec![[1.0, 2.0]; usize::from(number.is_multiple_of(10))];
                model
                    .add_view(
                        ViewId(number as u32 + 1),
                        View::new(name, CameraId(1), keypoints).with_pose(pose),
                    )
                    .unwrap();
                let world_from_camera = pose.inverse().rows();
                frame.pose = Some(FramePose {
                    world_from_camera,
                    inliers: 300,
                    overlap: 1.0,
                    correlation: 1.0,
                    misfit: 0.0,
                    gain: 1.0,
                });
            }
            frames.push(frame);
        }
        let cloud: Vec<_> = (0..200_000)
            .map(|index| ([f64::from(index % 60 - 30), 2.0, f64::from(index) / 3300.0 - 30.0], [99; 3]))
            .collect();
        let result = TrackResult {
            version: TrackResult::VERSION,
            tracked: FRAMES - lost_stretches.len(),
            keyframes: Vec::new(),
            pose_keyframes: Vec::new(),
            points: cloud.len(),
            sparse_points: 0,
            camera: TrackedCamera::new(&camera, false),
            loops: vec![[frames[10].name.clone(), frames[31_420].name.clone()]],
            lost_stretches,
            other_maps: Vec::new(),
            unread: Vec::new(),
            warnings: Vec::new(),
            frames,
        };
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("report.html");
        let loops = &[[10, 31_420]];
        let page = TrackPage {
            title: "long",
            result: &result,
            model: &model,
            other_models: &[],
            loops,
            cloud: &cloud,
        };
        page.write(&path).unwrap();

        let size = path.metadata().unwrap().len();
        assert!(size < 2 << 20, "{size}");
        let bins = page.describe_bins(FRAMES.div_ceil(MAX_BINS));
        assert_eq!(bins.iter().map(|bin| bin["lost"].as_u64().unwrap()).sum::<u64>(), 2500);
        let posed = posed_frames(&model);
        assert_eq!(path_vertices(&posed, 8000).iter().filter(|vertex| vertex.follows_gap).count(), 2500);
    }
}
