//! Which images an input has, with their cameras and poses, whatever its layout.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use samesight::geometry::{Camera, CameraModel, Pose};
use samesight_io::cameras::read_cameras;
use samesight_io::colmap::{model_files, read_poses};
use samesight_io::photo::{is_photo_name, read_size};
use samesight_io::{opendtam, tum};

use super::images::has_distortion;
use super::options::InputOptions;
use crate::sequence::{in_number_order, lens, names_in, replaced_input};
use crate::{Error, Result};

/// A TUM image gets a pose between two that are at most this many seconds off.
const GREATEST_LAG: f64 = 0.1;

/// What a layout says of a camera, before the image's size is known.
#[derive(Clone)]
enum Optics {
    Unknown,
    Intrinsics([f64; 4], Vec<f64>),
    Scene(PathBuf),
    Whole(Camera),
}

pub(crate) struct Shot {
    pub name: String,
    pub path: PathBuf,
    pub time: Option<f64>,
    pub camera_from_world: Option<Pose>,
    optics: Optics,
}

pub(crate) struct Source {
    pub folder: PathBuf,
    pub shots: Vec<Shot>,
    /// Its tables, which no output may replace.
    pub files: Vec<PathBuf>,
    pub warnings: Vec<String>,
    /// By their lower case.
    names: BTreeMap<String, String>,
}

impl Shot {
    /// Reads the image's header. The camera has the image's distortion.
    pub fn camera(&self, options: &InputOptions) -> Result<Camera> {
        let [width, height] = read_size(&self.path)?;
        let unfit = |cause: String| Error::unsuitable(&self.path, cause);
        let (intrinsics @ [.., cx, cy], own_distortion) = match (&self.optics, options.intrinsics) {
            (Optics::Intrinsics(own, distortion), given) => (given.unwrap_or(*own), &distortion[..]),
            (Optics::Whole(camera), Some(_)) if has_distortion(camera) && options.distortion.is_empty() => {
                return Err(unfit(
                    "its camera in the model has distortion, so --intrinsics needs --distortion too".into(),
                ));
            }
            (_, Some(given)) => (given, &[][..]),
            (Optics::Unknown, None) => {
                return Err(unfit("its camera is not known; give --intrinsics fx,fy,cx,cy".into()));
            }
            (Optics::Scene(file), None) => {
                (opendtam::read_camera(file, width, height)?.0.intrinsics(), &[][..])
            }
            (Optics::Whole(camera), None) if [camera.width(), camera.height()] != [width, height] => {
                return Err(unfit(format!(
                    "it is {width}x{height}, but its camera in the model is {}x{}",
                    camera.width(),
                    camera.height()
                )));
            }
            (Optics::Whole(camera), None) if options.distortion.is_empty() => return Ok(camera.clone()),
            (Optics::Whole(camera), None) => (camera.intrinsics(), &[][..]),
        };
        if !(-0.5..width as f64).contains(&cx) || !(-0.5..height as f64).contains(&cy) {
            return Err(unfit(format!(
                "it is {width}x{height}, so the principal point {cx},{cy} is another camera's"
            )));
        }
        let distortion = if options.distortion.is_empty() { own_distortion } else { &options.distortion };
        Camera::new(CameraModel::Pinhole, width, height, &intrinsics)
            .and_then(|pinhole| lens(&pinhole, distortion))
            .map_err(|cause| unfit(cause.to_string()))
    }
}

impl Source {
    fn new(folder: &Path) -> Result<Self> {
        let (shots, files, warnings) = Default::default();
        Ok(Self { folder: folder.into(), shots, files, warnings, names: names_in(folder)? })
    }

    fn file(&self, name: &str) -> Option<PathBuf> {
        self.names.get(name).map(|name| self.folder.join(name))
    }

    /// Ours; COLMAP's has `images.txt` beside it.
    fn cameras_file(&self) -> Option<PathBuf> {
        self.file("cameras.txt").filter(|_| self.file("images.txt").is_none())
    }

    fn add(
        &mut self,
        root: &Path,
        name: &str,
        time: Option<f64>,
        camera_from_world: Option<Pose>,
        optics: Optics,
    ) {
        let typed = root.join(name.replace('\\', "/"));
        let path = Some(typed.clone())
            .filter(|path| path.exists())
            .or_else(|| self.file(&name.to_lowercase()).filter(|_| root == self.folder));
        self.shots.push(Shot {
            name: name.into(),
            path: path.unwrap_or(typed),
            time,
            camera_from_world,
            optics,
        });
    }

    /// The images that exist and have a pose.
    pub fn posed(folder: &Path, options: &InputOptions) -> Result<Self> {
        let mut source = Self::new(folder)?;
        let root = options.images.as_deref().unwrap_or(folder);
        let is_model =
            |folder: &PathBuf| ["images.bin", "images.txt"].iter().any(|name| folder.join(name).is_file());
        // Of the two tables that `track` and `register` write, only the model has the distortion.
        let has_both = source.file("trajectory.txt").is_some() && is_model(&folder.join("sparse"));
        if let Some(file) = source.cameras_file().filter(|_| !has_both) {
            for (view, camera, pose) in read_cameras(&file)?.posed_views() {
                source.add(
                    root,
                    &view.name,
                    None,
                    Some(pose),
                    Optics::Intrinsics(camera.intrinsics(), Vec::new()),
                );
            }
            source.files.push(file);
        } else if let Some(model) =
            [folder.into(), folder.join("sparse"), folder.join("sparse/0"), folder.join("0")]
                .into_iter()
                .find(is_model)
        {
            source.open_model(&model, options)?;
        } else if let Some(listing) = source.file("rgb.txt") {
            let file = source.file("groundtruth.txt").ok_or_else(|| {
                Error::unsuitable(folder, "it has rgb.txt, but no groundtruth.txt with the poses")
            })?;
            let mut trajectory = tum::read_trajectory(&file)?;
            trajectory.sort_by(|a, b| a.time.total_cmp(&b.time));
            source.open_tum(&listing, options)?;
            for shot in &mut source.shots {
                shot.camera_from_world = shot
                    .time
                    .and_then(|time| tum::pose_at(&trajectory, time, GREATEST_LAG))
                    .map(|pose| pose.inverse());
            }
            source.files.push(file);
        } else {
            source.open_plain(root, true)?;
        }
        if source.shots.iter().all(|shot| shot.camera_from_world.is_none()) {
            let layouts = "cameras.txt, a COLMAP sparse model, rgb.txt and groundtruth.txt with times that meet, or scene_NNN.png with scene_NNN.txt";
            return Err(Error::unsuitable(
                folder,
                format_args!("it has no posed image: {layouts}. `samesight track` finds poses"),
            ));
        }
        source.leave_out("have no pose", |shot| shot.camera_from_world.is_none());
        let first = source.shots[0].path.clone();
        source.leave_out("are missing", |shot| !shot.path.is_file());
        if source.shots.is_empty() {
            return Err(Error::unsuitable(
                folder,
                format_args!(
                    "its images are missing, such as {}; name their folder with --images",
                    first.display()
                ),
            ));
        }
        let mut seen = HashSet::new();
        match source.shots.iter().find(|shot| !seen.insert(&shot.path)) {
            Some(twice) => Err(Error::unsuitable(folder, format_args!("{} is listed twice", twice.name))),
            None => Ok(source),
        }
    }

    /// The frames of a video in their order, with no regard to poses.
    pub fn frames(folder: &Path, options: &InputOptions) -> Result<Self> {
        let mut source = Self::new(folder)?;
        match source.file("rgb.txt") {
            Some(listing) => source.open_tum(&listing, options)?,
            None => source
                .open_plain(options.images.as_deref().unwrap_or(folder), options.intrinsics.is_none())?,
        }
        if let Some(file) = source.cameras_file() {
            if let Some(first) = options
                .intrinsics
                .is_none()
                .then(|| read_cameras(&file))
                .transpose()?
                .and_then(|model| model.cameras().values().next().cloned())
            {
                source
                    .shots
                    .iter_mut()
                    .for_each(|shot| shot.optics = Optics::Intrinsics(first.intrinsics(), Vec::new()));
            }
            source.files.push(file);
        }
        match source.shots.len() {
            0 | 1 => Err(Error::unsuitable(
                folder,
                "it has fewer than two frames; `ffmpeg -i VIDEO %05d.png` makes them from a video",
            )),
            _ => Ok(source),
        }
    }

    fn open_model(&mut self, folder: &Path, options: &InputOptions) -> Result<()> {
        let model = read_poses(folder)?;
        let mut views: Vec<_> = model.views().values().collect();
        views.sort_by_key(|view| &view.name);
        let usual =
            ["images", ".", "../images", "../../images", "..", "../.."].map(|name| self.folder.join(name));
        let found =
            usual.iter().find(|root| views.iter().take(16).any(|view| root.join(&view.name).is_file()));
        let root = options.images.as_ref().or(found).unwrap_or(&usual[0]);
        for view in views {
            let camera = model.cameras()[&view.camera].clone();
            self.add(root, &view.name, None, view.camera_from_world, Optics::Whole(camera));
        }
        self.files.extend(model_files(folder));
        Ok(())
    }

    fn open_tum(&mut self, listing: &Path, options: &InputOptions) -> Result<()> {
        let name = std::path::absolute(&self.folder).unwrap_or_default().to_string_lossy().into_owned();
        let intrinsics @ [fx, fy, cx, cy] = tum::intrinsics_of(&name).unwrap_or([525.0, 525.0, 319.5, 239.5]);
        if options.intrinsics.is_none() && self.cameras_file().is_none() {
            self.warnings.push(format!(
                "{}: taking the intrinsics as {fx},{fy},{cx},{cy}; see --intrinsics",
                self.folder.display()
            ));
        }
        let optics = Optics::Intrinsics(intrinsics, tum::distortion_of(&name).map_or(Vec::new(), Vec::from));
        let root = options.images.clone().unwrap_or(self.folder.clone());
        for (time, name) in tum::read_listing(listing)? {
            self.add(&root, &name, Some(time), None, optics.clone());
        }
        self.files.push(listing.into());
        Ok(())
    }

    /// The photos of a folder in the order of their numbers, with OpenDTAM's cameras if they are wanted and there.
    fn open_plain(&mut self, root: &Path, with_cameras: bool) -> Result<()> {
        let mut photos: Vec<_> = names_in(root)?
            .into_iter()
            .filter(|(lower, _)| is_photo_name(lower) && !lower.ends_with(".depth.png"))
            .collect();
        photos.sort_by_cached_key(|(lower, _)| in_number_order(lower));
        for (lower, name) in photos {
            let stem = lower.rsplit_once('.').map_or("", |(stem, _)| stem);
            let file =
                self.file(&format!("{stem}.txt")).filter(|_| with_cameras && stem.starts_with("scene_"));
            let camera = file.as_ref().map(|file| opendtam::read_camera(file, 1, 1)).transpose()?;
            let time = stem.parse().ok().filter(|time: &f64| time.is_finite());
            self.add(
                root,
                &name,
                time,
                camera.map(|(_, pose)| pose),
                file.clone().map_or(Optics::Unknown, Optics::Scene),
            );
            self.files.extend(file);
        }
        Ok(())
    }

    fn leave_out(&mut self, reason: &str, is_unfit: impl Fn(&Shot) -> bool) {
        let unfit: Vec<_> = self.shots.extract_if(.., |shot| is_unfit(shot)).collect();
        if let Some(first) = unfit.first() {
            self.warnings.push(format!(
                "{}: {} image(s) {reason} and are left out, such as {}",
                self.folder.display(),
                unfit.len(),
                first.name
            ));
        }
    }

    /// The image that a user means by `name`: as it is listed, or else its file's name or stem in any letter case.
    pub fn find(&self, name: &str) -> Result<usize> {
        let is_meant = |shot: &Shot| {
            let own = [
                Some(shot.name.as_ref()),
                shot.path.file_name(),
                shot.path.file_stem(),
                Some(shot.path.as_os_str()),
            ];
            own.into_iter().flatten().any(|own| own.eq_ignore_ascii_case(name))
        };
        let exact = self.shots.iter().position(|shot| shot.name == name);
        match exact.map_or_else(
            || (0..self.shots.len()).filter(|&index| is_meant(&self.shots[index])).collect(),
            |index| vec![index],
        )[..]
        {
            [index] => Ok(index),
            [] => Err(Error::unsuitable(
                &self.folder,
                format_args!("it has no posed image {name}; one that it has is {}", self.shots[0].name),
            )),
            [a, b, ..] => Err(Error::unsuitable(
                &self.folder,
                format_args!("{name} could be {} or {}", self.shots[a].name, self.shots[b].name),
            )),
        }
    }

    /// A slip of the keyboard must not cost an image or a table.
    pub fn refuse_overwriting(&self, outputs: impl IntoIterator<Item = PathBuf>) -> Result<()> {
        match replaced_input(outputs, self.files.iter().chain(self.shots.iter().map(|shot| &shot.path))) {
            Some(input) => Err(Error::unsuitable(input, "it is an input, and the output would replace it")),
            None => Ok(()),
        }
    }
}
