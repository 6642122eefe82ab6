//! The views of an input, whatever its layout.

use std::path::{Path, PathBuf};

use samesight::features::Sift;
use samesight::geometry::{Camera, Pose, Reconstruction, View, ViewId};
use samesight::{geometry, matching, warp};
use samesight_io::photo::DECODING_REVISION;

use crate::error::{Error, Result};
use crate::runtime::{Runtime, Warning, WarningKind};
use crate::store::{hash_of, stamp};

/// Where the depth of a view is.
pub(super) enum Depth {
    /// In an image of 16 bits.
    Image { path: PathBuf, steps_per_metre: f64 },
    /// With its colours, in an organised point cloud.
    Cloud,
}

/// What a view has beside its name, time, camera and pose.
pub(super) struct Capture {
    pub image: PathBuf,
    pub depth: Option<Depth>,
    /// A rough `world_from_camera`.
    pub odometry: Option<Pose>,
}

impl Capture {
    pub fn new(image: PathBuf) -> Self {
        Self { image, depth: None, odometry: None }
    }
}

/// Views with their files. Methods take a view's index, from 0.
pub(crate) struct Dataset {
    pub path: PathBuf,
    /// Each view has a camera of its own, as far as the layout tells it: uncalibrated if it does not, and 0 by 0 if it
    /// gives no size.
    scene: Reconstruction,
    pub(super) captures: Vec<Capture>,
    /// Its tables, and the images that were left out.
    pub(super) other_files: Vec<PathBuf>,
    pub(super) warnings: Vec<String>,
}

impl Dataset {
    pub(super) fn new(path: &Path, tables: Vec<PathBuf>) -> Self {
        let scene = Reconstruction::default();
        Self { path: path.into(), scene, captures: Vec::new(), other_files: tables, warnings: Vec::new() }
    }

    pub(super) fn push(
        &mut self,
        name: &str,
        camera: &Camera,
        camera_from_world: Option<Pose>,
        time: Option<f64>,
        capture: Capture,
    ) -> Result<()> {
        self.captures.push(capture);
        Ok(self.scene.push_view(name, camera.clone(), camera_from_world, time)?)
    }

    /// Lets `change` alter each view and its camera.
    pub(super) fn update(
        &mut self,
        mut change: impl FnMut(&mut View, &mut Camera, &Capture) -> Result<()>,
    ) -> Result<()> {
        self.rebuild(|view, camera, capture| change(view, camera, capture).map(|()| true))
    }

    /// Keeps the views whose flags are set.
    pub fn retain(&mut self, flags: &[bool]) -> Result<()> {
        let mut flags = flags.iter();
        self.rebuild(|_, _, _| Ok(flags.next() == Some(&true)))
    }

    /// Leaves out the views that are unfit, with one warning that names their `fault`.
    pub(super) fn leave_out(
        &mut self,
        fault: &str,
        is_unfit: impl Fn(&View, &Capture) -> bool,
    ) -> Result<()> {
        let is_fit: Vec<_> =
            self.views().zip(&self.captures).map(|(view, capture)| !is_unfit(view, capture)).collect();
        if let Some(first) = is_fit.iter().position(|is_fit| !is_fit) {
            let path = self.path.display();
            let count = is_fit.iter().filter(|&is_fit| !is_fit).count();
            let name = &self.view(first).name;
            self.warnings.push(format!("{path}: {count} image(s) {fault} and are left out, such as {name}"));
        }
        self.retain(&is_fit)
    }

    fn rebuild(
        &mut self,
        mut keep: impl FnMut(&mut View, &mut Camera, &Capture) -> Result<bool>,
    ) -> Result<()> {
        let scene = std::mem::take(&mut self.scene);
        for (view, capture) in scene.views().values().zip(std::mem::take(&mut self.captures)) {
            let mut view = view.clone();
            let mut camera = scene.cameras()[&view.camera].clone();
            if keep(&mut view, &mut camera, &capture)? {
                self.push(&view.name, &camera, view.camera_from_world, view.time, capture)?;
            } else {
                self.other_files.push(capture.image);
            }
        }
        Ok(())
    }

    pub(super) fn tell_warnings(&mut self, runtime: &Runtime) {
        for message in self.warnings.drain(..) {
            runtime.warn(Warning::new("", WarningKind::Other, message));
        }
    }

    pub fn len(&self) -> usize {
        self.captures.len()
    }

    pub fn views(&self) -> impl Iterator<Item = &View> {
        self.scene.views().values()
    }

    pub fn view(&self, index: usize) -> &View {
        &self.scene.views()[&ViewId(index as u32 + 1)]
    }

    /// Whether any view has one.
    pub fn has_poses(&self) -> bool {
        self.scene.posed_views().next().is_some()
    }

    pub(super) fn listed_camera(&self, index: usize) -> &Camera {
        &self.scene.cameras()[&self.view(index).camera]
    }

    /// All files that the views come from, which no output may replace.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        let depths = self.captures.iter().filter_map(|capture| match &capture.depth {
            Some(Depth::Image { path, .. }) => Some(path),
            _ => None,
        });
        self.other_files.iter().chain(self.captures.iter().map(|capture| &capture.image)).chain(depths)
    }

    /// A key for results. It changes with the views, their files, and the code that all jobs on them use.
    pub fn key(&self) -> u64 {
        let revisions =
            [DECODING_REVISION, warp::REVISION, Sift::REVISION, matching::REVISION, geometry::REVISION];
        hash_of(&(env!("CARGO_PKG_VERSION"), revisions, format!("{:?}", self.scene), stamp(self.files())))
    }

    /// The view that a user means by `name`: as it is listed, or else its file's name or stem in any letter case.
    pub fn find(&self, name: &str) -> Result<usize> {
        if let Some(exact) = self.views().position(|view| view.name == name) {
            return Ok(exact);
        }
        let name_of = |index: usize| &self.view(index).name;
        let is_meant = |&index: &usize| {
            let path = &self.captures[index].image;
            let names =
                [Some(name_of(index).as_ref()), path.file_name(), path.file_stem(), Some(path.as_os_str())];
            names.into_iter().flatten().any(|own| own.eq_ignore_ascii_case(name))
        };
        let cause = match (0..self.len()).filter(is_meant).collect::<Vec<_>>()[..] {
            [index] => return Ok(index),
            [] => format!("it has no posed image {name}; one that it has is {}", name_of(0)),
            [a, b, ..] => format!("{name} could be {} or {}", name_of(a), name_of(b)),
        };
        Err(self.unsuitable(cause))
    }

    pub fn unsuitable(&self, cause: impl ToString) -> Error {
        Error::unsuitable(&self.path, cause)
    }
}
