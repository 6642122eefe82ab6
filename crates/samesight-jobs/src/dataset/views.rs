//! The views of an input, whatever its layout.

use std::path::{Path, PathBuf};

use samesight::geometry::{Camera, Pose};
use samesight_io::Timestamp;
use samesight_io::pcd::read_organised;
use samesight_io::photo::read_image;
use samesight_io::video::{Video, is_video};

use super::cameras::unknown_camera;
use crate::error::{Error, Result};
use crate::runtime::{Runtime, Warning};

/// Where the depth of a view is.
pub(super) enum Depth {
    /// In an image of 16 bits.
    Image { path: PathBuf, steps_per_metre: f64 },
    /// With its colours, in an organised point cloud.
    Cloud,
}

/// The files of a view, and what its layout tells of it.
pub(crate) struct Capture {
    pub name: String,
    pub image: PathBuf,
    pub time: Option<Timestamp>,
    pub camera_from_world: Option<Pose>,
    /// Its index among the posed images of the input, from 0. In a COLMAP model, they are in the order of their ids.
    pub image_index: usize,
    /// Those that the job applies to it.
    pub masks: Vec<PathBuf>,
    /// A rough `world_from_camera`.
    pub odometry: Option<Pose>,
    /// Uncalibrated if the layout does not tell it, and 0 by 0 if that gives no size.
    pub(super) camera: Camera,
    pub(super) depth: Option<Depth>,
}

impl Capture {
    pub(super) fn new(name: &str, image: PathBuf, camera: &Camera) -> Self {
        let camera = camera.clone();
        Self {
            name: name.into(),
            image,
            time: None,
            camera_from_world: None,
            image_index: 0,
            masks: Vec::new(),
            odometry: None,
            camera,
            depth: None,
        }
    }

    /// Its image, any of depth, and its masks.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        let depth = if let Some(Depth::Image { path, .. }) = &self.depth { Some(path) } else { None };
        [&self.image].into_iter().chain(depth).chain(&self.masks)
    }

    /// The folder that its name starts from.
    pub fn image_root(&self) -> &Path {
        let depth = self.name.split(['/', '\\']).count();
        self.image
            .ancestors()
            .nth(depth)
            .filter(|root| !root.as_os_str().is_empty())
            .unwrap_or(Path::new("."))
    }

    /// Its image of depth and that image's steps in a metre, unless it has a cloud or no depth.
    pub fn depth_image(&self) -> Option<(&Path, f64)> {
        match &self.depth {
            Some(Depth::Image { path, steps_per_metre }) => Some((path, *steps_per_metre)),
            _ => None,
        }
    }

    /// All that the layout tells of it. Paths stay out, so that the input may be named in any way.
    pub fn description(&self) -> String {
        let Self { name, time, camera_from_world, odometry, camera, .. } = self;
        let steps =
            if let Some(Depth::Image { steps_per_metre, .. }) = self.depth { steps_per_metre } else { 0.0 };
        format!("{:?}", (name, time, camera_from_world, odometry, camera, steps))
    }

    /// Whether its files can be read and decoded now.
    pub fn is_readable(&self) -> bool {
        match self.depth {
            Some(Depth::Cloud) => read_organised(&self.image).is_ok(),
            _ if is_video(&self.image) => Video::open(&self.image).is_ok(),
            _ => self.files().all(|file| read_image(file).is_ok()),
        }
    }
}

/// The views of one input.
pub(crate) struct Dataset {
    pub path: PathBuf,
    pub views: Vec<Capture>,
    /// Those that are listed, but cannot be used.
    pub left_out: Vec<Capture>,
    /// Its tables.
    pub other_files: Vec<PathBuf>,
    /// Whether views without depth are left out.
    pub(super) needs_depth: bool,
    /// Those that are yet to be told.
    pub(super) warnings: Vec<String>,
    /// Those of its layout, without the names of folders, since a report may be shown to others.
    pub report_warnings: Vec<String>,
}

impl Dataset {
    pub(super) fn new(path: &Path, tables: Vec<PathBuf>) -> Self {
        Self {
            path: path.into(),
            views: Vec::new(),
            left_out: Vec::new(),
            other_files: tables,
            needs_depth: false,
            warnings: Vec::new(),
            report_warnings: Vec::new(),
        }
    }

    /// Of names and their images, whose cameras the caller knows.
    pub fn of_photos<'a>(path: &Path, photos: impl Iterator<Item = (&'a str, &'a Path)>) -> Self {
        let views = photos.map(|(name, image)| Capture::new(name, image.into(), &unknown_camera()));
        Self { views: views.collect(), ..Self::new(path, Vec::new()) }
    }

    /// Leaves out the views that are unfit, with one warning that names their `fault`.
    pub(super) fn leave_out(&mut self, fault: &str, is_unfit: impl Fn(&Capture) -> bool) {
        let unfit: Vec<_> = self.views.extract_if(.., |view| is_unfit(view)).collect();
        if let Some(Capture { name, .. }) = unfit.first() {
            let text = format!("{} image(s) {fault} and are left out", unfit.len());
            self.warnings.push(format!("{}: {text}, such as {name}", self.path.display()));
            self.report_warnings.push(text);
        }
        self.left_out.extend(unfit);
    }

    /// Gives all views the camera that `table` has.
    pub(super) fn share_camera(&mut self, camera: &Camera, table: PathBuf) {
        for view in &mut self.views {
            view.camera.clone_from(camera);
        }
        self.other_files.push(table);
    }

    /// For a layout that lacks the `table` of its camera.
    pub(super) fn warn_of_no_calibration(&mut self, table: &str) {
        self.warn(format_args!("its calibration, {table}, is missing"));
    }

    /// `text` must hold no path, since a report drops all that comes before a slash.
    pub(super) fn warn(&mut self, text: impl std::fmt::Display) {
        self.warnings.push(format!("{}: {text}", self.path.display()));
        self.report_warnings.push(text.to_string());
    }

    pub(super) fn tell_warnings(&mut self, runtime: &Runtime) {
        for message in self.warnings.drain(..) {
            runtime.warn(Warning::other(message));
        }
    }

    /// Those of the views, or their indices unless all have one.
    pub fn times(&self) -> Vec<Timestamp> {
        let listed: Option<_> = self.views.iter().map(|view| view.time).collect();
        listed.unwrap_or_else(|| (0..self.views.len()).map(Timestamp::from_number).collect())
    }

    /// Whether any view has one.
    pub fn has_poses(&self) -> bool {
        self.views.iter().any(|view| view.camera_from_world.is_some())
    }

    /// All files that the views come from, which no output may replace.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.other_files.iter().chain(self.views.iter().chain(&self.left_out).flat_map(Capture::files))
    }

    /// Whether a view is still listed or linked, but its files cannot be used now.
    pub fn is_away(&self, name: &str) -> bool {
        let is_dangling = |path: &Path| path.is_symlink() && !path.exists();
        match self.left_out.iter().find(|view| view.name == name) {
            // It may also have been left out for having no pose, which is a change of the table.
            Some(view) => !view.is_readable() || self.needs_depth,
            None => is_dangling(&self.path.join(name)),
        }
    }

    /// The view that a user means by `name`: as it is listed, or else its file's name or stem in any letter case.
    pub fn find(&self, name: &str) -> Result<usize> {
        if let Some(exact) = self.views.iter().position(|view| view.name == name) {
            return Ok(exact);
        }
        let name_of = |index: usize| &self.views[index].name;
        let is_meant = |view: &Capture| {
            let path = &view.image;
            let names =
                [Some(view.name.as_ref()), path.file_name(), path.file_stem(), Some(path.as_os_str())];
            names.into_iter().flatten().any(|own| own.eq_ignore_ascii_case(name))
        };
        let meant: Vec<_> = (0..self.views.len()).filter(|&index| is_meant(&self.views[index])).collect();
        let unread = self.left_out.iter().find(|view| view.camera_from_world.is_some() && is_meant(view));
        let cause = match (&meant[..], unread) {
            (&[index], _) => return Ok(index),
            (&[a, b, ..], _) => format!("{name} could be {} or {}", name_of(a), name_of(b)),
            ([], Some(view)) => {
                let fault = if view.image.is_file() { "cannot be read" } else { "is missing" };
                return Err(Error::unsuitable(
                    &view.image,
                    format_args!("the photo of {} {fault}", view.name),
                ));
            }
            ([], None) => format!("it has no posed image {name}; one that it has is {}", name_of(0)),
        };
        Err(self.unsuitable(cause))
    }

    pub fn unsuitable(&self, cause: impl ToString) -> Error {
        Error::unsuitable(&self.path, cause)
    }
}
