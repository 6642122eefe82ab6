//! RGB-D views on disk to poses, a sparse model and a cloud.

mod cloud;
mod outputs;
mod overhead;
mod reading;
mod source;

use std::path::{Path, PathBuf};

use samesight::Device;
use samesight::geometry::Pose;
use samesight::registration::{Alignment, Placed, Registrar, Registration, RegistrationOptions, View};

use crate::sequence::is_distortion;
use crate::stage::stage;
use crate::{Error, Result};
use reading::Reader;
use source::Visit;

/// Frames that are read while the device opens.
const READ_AHEAD: usize = 64;

/// What the views are placed against.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Reference {
    /// Each other.
    #[default]
    None,
    /// Each other, and then as a whole against this earlier visit.
    Visit(PathBuf),
    /// One by one, in this earlier visit.
    Observation(PathBuf),
}

/// How [`register_views`] works.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RegisterOptions {
    /// Nothing by default.
    pub reference: Reference,
    /// A `cameras.txt` with the earlier visit's poses. By default they come from its own files, or it is registered.
    pub reference_poses: Option<PathBuf>,
    /// A TUM trajectory to start from. By default a `room.xml`'s own poses are used.
    pub odometry: Option<PathBuf>,
    /// `fx fy cx cy`. By default they come from the input.
    pub intrinsics: Option<[f64; 4]>,
    /// OpenCV's 4, 5 or 8 coefficients, or none.
    pub distortion: Vec<f64>,
    /// The steps of a depth image in a metre. By default 5,000 in a TUM sequence, and else 1,000.
    pub depth_scale: Option<f64>,
    /// Depths beyond this many metres are ignored. Default 8.
    pub max_depth: f64,
    /// The cloud has a point for each cube of this side in metres. Default 0.02.
    pub voxel: f64,
    /// The library's own options.
    pub registration: RegistrationOptions,
}

impl Default for RegisterOptions {
    fn default() -> Self {
        Self {
            reference: Reference::None,
            reference_poses: None,
            odometry: None,
            intrinsics: None,
            distortion: Vec::new(),
            depth_scale: None,
            max_depth: 8.0,
            voxel: 0.02,
            registration: RegistrationOptions::default(),
        }
    }
}

impl RegisterOptions {
    /// Refuses an option that is out of range.
    pub fn check(&self) -> samesight::Result<()> {
        let scale = self.depth_scale.unwrap_or(1.0);
        let intrinsics = self.intrinsics.unwrap_or([1.0; 4]);
        let is_finite = |values: &[f64]| values.iter().all(|value| value.is_finite());
        let is_lens = is_distortion(&self.distortion);
        let rules = [
            (
                is_finite(&intrinsics) && intrinsics[0].min(intrinsics[1]) >= 10.0
                    || self.intrinsics.is_none(),
                "intrinsics",
                format!("{intrinsics:?}"),
                "in pixels, with focal lengths of at least 10",
            ),
            (is_lens, "distortion", format!("{:?}", self.distortion), "4, 5 or 8 finite numbers"),
            (
                scale.is_finite() && scale > 0.0,
                "depth_scale",
                scale.to_string(),
                "the positive number of steps in a metre",
            ),
            (
                self.max_depth > 0.25 && self.max_depth <= 100.0,
                "max_depth",
                self.max_depth.to_string(),
                "above 0.25 and at most 100 metres",
            ),
            (
                (0.001..=10.0).contains(&self.voxel),
                "voxel",
                self.voxel.to_string(),
                "from 0.001 to 10 metres",
            ),
        ];
        match rules.into_iter().find(|rule| !rule.0) {
            Some((_, name, value, allowed)) => Err(samesight::Error::InvalidOption { name, value, allowed }),
            None => self.registration.check(),
        }
    }
}

/// What [`register_views`] found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Registered {
    /// The views' names, in the order of the poses.
    pub names: Vec<String>,
    /// Those of the earlier visit's placed views, which pairs number after the others.
    pub reference_names: Vec<String>,
    /// In the earlier visit's world, if there is one.
    pub registration: Registration,
    /// With a [`Reference::Visit`], from the views' own world to that visit's.
    pub alignment: Option<Alignment>,
    /// The points in the cloud.
    pub points: usize,
    /// What was assumed or passed over.
    pub warnings: Vec<String>,
}

/// Registers the views in `input`: a folder of `NAME.jpg` and `NAME.depth.png`, a TUM sequence, or a STRANDS
/// `room.xml` or its folder.
///
/// Into the folder `output` go `cameras.txt`, `trajectory.txt`, `sparse`, `cloud.ply` and `above.png`. It is an error
/// if no view can be placed, and then nothing is written.
pub fn register_views(
    input: &Path,
    output: &Path,
    options: &RegisterOptions,
    open: impl FnOnce() -> samesight::Result<Device>,
) -> Result<Registered> {
    options.check()?;
    let mut warnings = Vec::new();
    let mut visit = Visit::open(input, options, false, &mut warnings)?;
    options.odometry.iter().try_for_each(|path| visit.take_odometry(path, &mut warnings))?;
    let mut earlier = match &options.reference {
        Reference::None => None,
        Reference::Visit(path) | Reference::Observation(path) => {
            Some(Visit::open(path, options, options.reference_poses.is_none(), &mut warnings)?)
        }
    };
    if let Some((earlier, path)) = earlier.as_mut().zip(options.reference_poses.as_ref()) {
        earlier.take_poses(path)?;
    }
    outputs::refuse_overwriting(
        output,
        [Some(&visit), earlier.as_ref()].into_iter().flatten().flat_map(|visit| &visit.files),
    )?;

    let (mut registrar, mut views) = describe(&visit, earlier.as_ref(), options, open)?;
    let earlier_views = views.split_off(visit.shots.len());
    let mut held = Vec::new();
    let mut reference_names = Vec::new();
    if let Some(earlier) = &earlier {
        let mut poses: Vec<_> = earlier.shots.iter().map(|shot| shot.pose).collect();
        if poses.iter().all(Option::is_none) {
            poses = registrar
                .register(&earlier_views, &earlier.odometry())?
                .poses
                .into_iter()
                .map(Result::ok)
                .collect();
        }
        reference_names.extend(
            earlier
                .shots
                .iter()
                .zip(&poses)
                .filter(|(_, pose)| pose.is_some())
                .map(|(shot, _)| shot.name.clone()),
        );
        held = placed(&earlier_views, poses);
        if held.is_empty() {
            return Err(Error::unsuitable(&earlier.path, "no two of its views can be joined"));
        }
    }
    let observation = if matches!(options.reference, Reference::Observation(_)) { &held[..] } else { &[] };
    let mut registration = registrar.add_views(&views, &visit.odometry(), observation)?;
    if let Some(Err(reason)) =
        registration.poses.first().filter(|_| registration.poses.iter().all(Result::is_err))
    {
        return Err(Error::unsuitable(
            input,
            format_args!("no view can be placed; of {}, {reason}", visit.shots[0].name),
        ));
    }
    let mut alignment = None;
    if let Reference::Visit(path) = &options.reference {
        let outcome = registrar
            .align(&placed(&views, registration.poses.iter().map(|pose| pose.clone().ok())), &held)?;
        let found = outcome.map_err(|reason| {
            Error::unsuitable(input, format_args!("it is not the place in {}: {reason}", path.display()))
        })?;
        registration.poses.iter_mut().flatten().for_each(|pose| *pose = found.target_from_source * *pose);
        registration
            .landmarks
            .iter_mut()
            .for_each(|landmark| landmark.position = found.target_from_source.apply(landmark.position));
        alignment = Some(found);
    }
    let points = outputs::write(output, &visit, &views, &registration, &held, options)?;
    let names = visit.shots.into_iter().map(|shot| shot.name).collect();
    Ok(Registered { names, reference_names, registration, alignment, points, warnings })
}

fn placed(views: &[View], poses: impl IntoIterator<Item = Option<Pose>>) -> Vec<Placed<'_>> {
    views
        .iter()
        .zip(poses)
        .filter_map(|(view, pose)| Some(Placed { view, world_from_camera: pose? }))
        .collect()
}

/// The views of both visits. All cores read frames, while this thread opens the device and then feeds it.
fn describe(
    visit: &Visit,
    earlier: Option<&Visit>,
    options: &RegisterOptions,
    open: impl FnOnce() -> samesight::Result<Device>,
) -> Result<(Registrar, Vec<View>)> {
    let shots = visit.shots.iter().chain(earlier.iter().flat_map(|earlier| &earlier.shots));
    std::thread::scope(|scope| {
        let reader = || {
            let mut reader = Reader::new(options);
            move |shot| reader.read(shot)
        };
        let frames = stage(scope, rayon::current_num_threads(), READ_AHEAD, shots, reader);
        let mut registrar = Registrar::new(&open()?, options.registration.clone())?;
        let views = frames.map(|frame| Ok(registrar.describe(frame?)?)).collect::<Result<_>>()?;
        Ok((registrar, views))
    })
}
