//! RGB-D views on disk to poses, a sparse model and a cloud.

mod cloud;
mod options;
mod outputs;
mod overhead;
mod reading;
mod source;

use std::path::Path;

use samesight::Device;
use samesight::geometry::Pose;
use samesight::registration::{Alignment, Placed, Registrar, Registration, RgbdFeatures};

use crate::stage::stage;
use crate::{Error, Result};
pub use options::{Reference, RegisterOptions};
use reading::Reader;
use source::Visit;

/// Frames that are read while the device opens.
const READ_AHEAD: usize = 64;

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
        registration.transform(found.target_from_source);
        alignment = Some(found);
    }
    let points = outputs::write(output, &visit, &views, &registration, &held, options)?;
    let names = visit.shots.into_iter().map(|shot| shot.name).collect();
    Ok(Registered { names, reference_names, registration, alignment, points, warnings })
}

fn placed(views: &[RgbdFeatures], poses: impl IntoIterator<Item = Option<Pose>>) -> Vec<Placed<'_>> {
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
) -> Result<(Registrar, Vec<RgbdFeatures>)> {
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
