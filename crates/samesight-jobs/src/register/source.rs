//! Which views an input has, whatever its layout.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use samesight::geometry::Pose;
use samesight_io::cameras::read_cameras;
use samesight_io::photo::is_photo_name;
use samesight_io::strands::read_room;
use samesight_io::tum;

use super::RegisterOptions;
use crate::sequence::{in_number_order, names_in};
use crate::{Error, Result};

/// A pose of odometry belongs to a view if it is at most this many seconds off.
const GREATEST_LAG: f64 = 0.1;

pub(super) enum Files {
    Images { colour: PathBuf, depth: PathBuf, steps_per_metre: f64 },
    Cloud(PathBuf),
}

pub(super) struct Shot {
    pub name: String,
    pub files: Files,
    pub time: Option<f64>,
    /// Always known once the visit is open.
    pub intrinsics: Option<[f64; 4]>,
    pub odometry: Option<Pose>,
    /// From an earlier registration. Only an earlier visit's is used.
    pub pose: Option<Pose>,
}

pub(super) struct Visit {
    pub path: PathBuf,
    pub shots: Vec<Shot>,
    /// Its tables, which no output may replace.
    pub files: Vec<PathBuf>,
}

fn images(folder: &Path, [colour, depth]: [&str; 2], time: Option<f64>, steps_per_metre: f64) -> Shot {
    let files = Files::Images { colour: folder.join(colour), depth: folder.join(depth), steps_per_metre };
    Shot { name: colour.into(), files, time, intrinsics: None, odometry: None, pose: None }
}

impl Visit {
    /// Its `cameras.txt` is read only if it `needs_poses`, or intrinsics.
    pub fn open(
        path: &Path,
        options: &RegisterOptions,
        needs_poses: bool,
        warnings: &mut Vec<String>,
    ) -> Result<Self> {
        let mut visit = Self { path: path.into(), shots: Vec::new(), files: Vec::new() };
        let names = if path.is_file() { BTreeMap::new() } else { names_in(path)? };
        let file = |name: &str| names.get(name).map(|name| path.join(name));
        let mut lonely = Vec::new();
        if let Some(room) = file("room.xml").or_else(|| path.is_file().then(|| path.into())) {
            visit.open_room(room)?;
        } else if let Some((colours, depths)) = file("rgb.txt").zip(file("depth.txt")) {
            let known =
                std::path::absolute(path).ok().and_then(|path| tum::intrinsics_of(&path.to_string_lossy()));
            for tum::Association { time, colour, depth, .. } in tum::read_sequence(colours, depths)? {
                match depth {
                    Some(depth) => visit.shots.push(images(
                        path,
                        [&colour, &depth],
                        Some(time),
                        options.depth_scale.unwrap_or(tum::DEPTH_SCALE),
                    )),
                    None => lonely.push(colour),
                }
            }
            if options.intrinsics.is_none() && file("cameras.txt").is_none() {
                let [fx, fy, cx, cy] = known.unwrap_or([525.0, 525.0, 319.5, 239.5]);
                warnings.push(format!(
                    "{}: taking the intrinsics as {fx},{fy},{cx},{cy}; see --intrinsics",
                    path.display()
                ));
                visit.shots.iter_mut().for_each(|shot| shot.intrinsics = Some([fx, fy, cx, cy]));
            }
        } else {
            for (lower, name) in
                names.iter().filter(|(lower, _)| is_photo_name(lower) && !lower.ends_with(".depth.png"))
            {
                let stem = lower.rsplit_once('.').map_or("", |(stem, _)| stem);
                let time = stem.parse().ok().filter(|time: &f64| time.is_finite());
                match names.get(&format!("{stem}.depth.png")) {
                    Some(depth) => visit.shots.push(images(
                        path,
                        [name, depth],
                        time,
                        options.depth_scale.unwrap_or(1000.0),
                    )),
                    None => lonely.push(name.clone()),
                }
            }
            // So that 10 follows 9.
            visit.shots.sort_by_cached_key(|shot| in_number_order(&shot.name));
        }
        if visit.shots.is_empty() {
            let layouts = "NAME.jpg with NAME.depth.png, rgb.txt and depth.txt with times that meet, or a room.xml with clouds";
            return Err(Error::unsuitable(path, format_args!("it has no RGB-D view: {layouts}")));
        }
        if let Some(first) = lonely.first() {
            warnings.push(format!(
                "{}: {} image(s) have no depth and are left out, such as {first}",
                path.display(),
                lonely.len()
            ));
        }
        match file("cameras.txt") {
            Some(cameras) if needs_poses || options.intrinsics.is_none() => visit.take_poses(&cameras)?,
            unread => visit.files.extend(unread),
        }
        for shot in &mut visit.shots {
            let unknown = || {
                Error::unsuitable(
                    path,
                    format_args!("the camera of {} is not known; give --intrinsics fx,fy,cx,cy", shot.name),
                )
            };
            shot.intrinsics = Some(options.intrinsics.or(shot.intrinsics).ok_or_else(unknown)?);
        }
        Ok(visit)
    }

    fn open_room(&mut self, path: PathBuf) -> Result<()> {
        let room = read_room(&path)?;
        let views = room.model.views().values();
        let has_times = views.clone().is_sorted_by(|a, b| a.time.is_some() && a.time < b.time);
        for (view, odometry) in views.zip(room.odometry) {
            let camera = &room.model.cameras()[&view.camera];
            self.shots.push(Shot {
                name: view.name.clone(),
                time: view.time.filter(|_| has_times),
                intrinsics: camera.is_calibrated().then(|| camera.intrinsics()),
                odometry,
                pose: view.camera_from_world.map(|pose| pose.inverse()),
                files: Files::Cloud(path.with_file_name(&view.name)),
            });
        }
        self.files.push(path);
        Ok(())
    }

    pub fn take_poses(&mut self, path: &Path) -> Result<()> {
        let model = read_cameras(path)?;
        let cameras: HashMap<_, _> = model
            .posed_views()
            .map(|(view, camera, pose)| (view.name.to_lowercase(), (camera, pose)))
            .collect();
        for shot in &mut self.shots {
            let camera = cameras.get(&shot.name.to_lowercase());
            shot.pose = camera.map(|(_, pose)| pose.inverse());
            shot.intrinsics = shot.intrinsics.or(camera.map(|(camera, _)| camera.intrinsics()));
        }
        if self.shots.iter().all(|shot| shot.pose.is_none()) {
            return Err(Error::unsuitable(
                path,
                format_args!("it names no view of {}, such as {}", self.path.display(), self.shots[0].name),
            ));
        }
        self.files.push(path.into());
        Ok(())
    }

    /// By time where the times meet, and else line by line.
    pub fn take_odometry(&mut self, path: &Path, warnings: &mut Vec<String>) -> Result<()> {
        let listed = tum::read_trajectory(path)?;
        let mut sorted = listed.clone();
        sorted.sort_by(|a, b| a.time.total_cmp(&b.time));
        let at = |time: f64| {
            let next = sorted.partition_point(|pose| pose.time < time);
            let near = sorted[next.saturating_sub(1)..]
                .iter()
                .take(2)
                .filter(|pose| (pose.time - time).abs() <= GREATEST_LAG);
            near.min_by(|a, b| (a.time - time).abs().total_cmp(&(b.time - time).abs()))
                .map(|pose| pose.world_from_camera)
        };
        let mut poses: Vec<_> = self.shots.iter().map(|shot| shot.time.and_then(at)).collect();
        let missing = poses.iter().filter(|pose| pose.is_none()).count();
        let views = poses.len();
        if missing > 0 && listed.len() == views {
            poses = listed.iter().map(|pose| Some(pose.world_from_camera)).collect();
        } else if missing == views {
            let count = listed.len();
            return Err(Error::unsuitable(
                path,
                format_args!(
                    "its {count} pose(s) are not one for each of the {views} views, and their times are not the views'"
                ),
            ));
        } else if missing > 0 {
            warnings
                .push(format!("{}: {missing} view(s) have no pose within {GREATEST_LAG} s", path.display()));
        }
        self.shots.iter_mut().zip(poses).for_each(|(shot, pose)| shot.odometry = pose);
        self.files.push(path.into());
        Ok(())
    }

    pub fn odometry(&self) -> Vec<Option<Pose>> {
        self.shots.iter().map(|shot| shot.odometry).collect()
    }
}
