//! The live tracker, on frames that are in memory.

use std::path::Path;
use std::time::{Duration, Instant};

use rayon::prelude::*;
use samesight::Device;
use samesight::dense::{Dtam, DtamOptions};
use samesight::geometry::linear::distance;
use samesight::geometry::{Camera, Pose, fit_similarity};
use samesight::image::Image;
use samesight_synthetic::Scene;
use xxhash_rust::xxh3::xxh3_64;

use super::harness::{Bench, Row};
use crate::dataset::FrameSource;
use crate::{Error, Result, Runtime, TrackOptions};

/// A video's first frames are taken, up to so many bytes.
const MAX_BYTES: usize = 2 << 30;
/// On a GPU, whose first run loads the kernels and is not counted. Elsewhere one run is long enough.
const GPU_RUNS: usize = 3;
/// Of a rendered frame's position, as a fraction of the path's length.
const MAX_POSITION_ERROR: f64 = 0.01;

/// A video for [`Bench::live`].
#[derive(Debug)]
pub struct LiveVideo {
    /// It ends the ids of its rows.
    name: &'static str,
    camera: Camera,
    frames: Vec<Image<[u8; 3]>>,
    true_centres: Option<Vec<[f64; 3]>>,
}

/// One pass over a video.
struct Run {
    pushes: Vec<Duration>,
    finish: Duration,
    /// Each frame's final pose.
    path: Vec<Option<Pose>>,
}

impl LiveVideo {
    /// A stroll through the built-in room.
    pub fn render(count: usize, [width, height]: [usize; 2]) -> Result<Self> {
        let scene = Scene::room(0, false);
        let viewpoints = Scene::stroll(count.max(1), width, height);
        let frames = viewpoints.par_iter().enumerate().map(|(index, viewpoint)| {
            Ok(Image::new(width, height, scene.render(viewpoint).with_sensor_noise(index as u64).rgb)?)
        });
        let centres =
            viewpoints.iter().map(|viewpoint| Ok(Pose::from_rows(viewpoint.camera_from_world)?.centre()));
        Ok(Self {
            name: "rendered",
            camera: viewpoints[0].camera(),
            frames: frames.collect::<Result<_>>()?,
            true_centres: Some(centres.collect::<Result<_>>()?),
        })
    }

    /// The frames and the camera that `track` would find in a folder or a video file.
    pub fn read(path: &Path) -> Result<Self> {
        let stop = false.into();
        let runtime = Runtime::new(|| Ok(Vec::new()), &stop, |_| {});
        let options = TrackOptions::default();
        let source = FrameSource::open(path, &options.input, &options.lens, &runtime)?;
        let decoder = source.decoder(&stop)?;
        let count = MAX_BYTES.div_ceil(3 * source.camera.width() * source.camera.height());
        let frames: Vec<_> =
            source.reader()?.take(count).map(|frame| decoder.colour(frame?)).collect::<Result<_>>()?;
        if frames.is_empty() {
            return Err(Error::unsuitable(path, "it has no frames"));
        }
        Ok(Self { name: "given", camera: source.camera, frames, true_centres: None })
    }

    fn follow(&self, device: &Device, poses_only: bool) -> Result<Run> {
        let mut options = DtamOptions::default();
        options.max_size = TrackOptions::default().input.max_size;
        options.poses_only = poses_only;
        let mut dtam = Dtam::new(device, &self.camera, options)?;
        let mut pushes = Vec::new();
        for frame in &self.frames {
            let start = Instant::now();
            // The live poses are not those of the result, which is checked.
            let _ = dtam.push(frame.view())?;
            pushes.push(start.elapsed());
        }
        let start = Instant::now();
        let result = dtam.finish()?;
        let finish = start.elapsed();
        let path = result.poses.iter().map(|pose| Some(pose.ok()?.camera_from_world)).collect();
        Ok(Run { pushes, finish, path })
    }

    /// Whether a path has all frames near their true places, or if those are not known, has any.
    fn is_plausible(&self, path: &[Option<Pose>]) -> bool {
        let centres: Vec<_> = path.iter().flatten().map(Pose::centre).collect();
        let Some(truth) = &self.true_centres else { return !centres.is_empty() };
        let length: f64 = truth.windows(2).map(|pair| distance(pair[0], pair[1])).sum();
        fit_similarity(&centres, truth).is_ok_and(|fit| {
            let mut errors =
                centres.iter().zip(truth).map(|(&found, &truth)| distance(fit.apply(found), truth));
            errors.all(|error| error < MAX_POSITION_ERROR * length)
        })
    }
}

impl Run {
    fn mean_push(&self) -> Duration {
        self.pushes.iter().sum::<Duration>() / self.pushes.len() as u32
    }

    fn median_push(&self) -> Duration {
        median_by(self.pushes.clone(), |&time| time)
    }

    /// Its time, and its frame.
    fn slowest_push(&self) -> (Duration, usize) {
        self.pushes.iter().copied().zip(0..).max().unwrap_or_default()
    }

    fn path_hash(&self) -> u64 {
        let poses: Vec<_> =
            self.path.iter().map(|pose| pose.map_or_else(Default::default, |pose| pose.rows())).collect();
        xxh3_64(bytemuck::cast_slice(&poses))
    }
}

fn median_by<T: Copy>(mut items: Vec<T>, time: impl Fn(&T) -> Duration) -> T {
    items.sort_by_key(time);
    items[items.len() / 2]
}

impl Bench {
    /// Pushes to the live tracker with poses alone, pushes with depth maps, and the finish with depth maps.
    pub fn live(&self, video: &LiveVideo) -> Result<Vec<Row>> {
        let mut count = 1;
        if self.is_hardware_gpu() {
            video.follow(&self.device, false)?;
            count = GPU_RUNS;
        }
        let runs = |poses_only| {
            (0..count).map(|_| video.follow(&self.device, poses_only)).collect::<Result<Vec<_>>>()
        };
        let alone = runs(true)?;
        let mapping = runs(false)?;
        let expected = video.follow(&self.reference, true)?.path;
        let are_right =
            |runs: &[Run]| video.is_plausible(&expected) && runs.iter().all(|run| run.path == expected);
        let median = |runs: &[Run], time: fn(&Run) -> Duration| {
            median_by(runs.iter().map(time).collect(), |&time| time)
        };

        let frames = video.frames.len();
        let width = video.camera.width();
        let height = video.camera.height();
        // A frame's colours are read once.
        let floor = self.memory_floor(3 * width * height) + self.transfer_floor(3 * width * height);
        let mean = median(&alone, Run::mean_push);
        let rate = 1.0 / mean.as_secs_f64();
        let (slowest, slowest_frame) =
            median_by(mapping.iter().map(Run::slowest_push).collect(), |&(time, _)| time);
        let tracked = mapping[0].path.iter().flatten().count();
        let row = |id: &str, work: String, time: Duration, runs: &[Run]| Row {
            id: format!("live-{id}-{}", video.name),
            work,
            time,
            floor,
            correct: are_right(runs),
        };
        Ok(vec![
            row(
                "poses",
                format!("Push {frames} frames of {width}x{height}, poses alone, {rate:.0} a second"),
                mean,
                &alone,
            ),
            row(
                "median",
                "The median push with depth maps".into(),
                median(&mapping, Run::median_push),
                &mapping,
            ),
            row(
                "slowest",
                format!("The slowest push with depth maps, of frame {slowest_frame}"),
                slowest,
                &mapping,
            ),
            row(
                "finish",
                format!("Finish with depth maps, {tracked} poses, path {:016x}", mapping[0].path_hash()),
                median(&mapping, |run| run.finish),
                &mapping,
            ),
        ])
    }
}
