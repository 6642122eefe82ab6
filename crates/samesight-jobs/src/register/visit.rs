//! The views of one visit to a place, and the stage that finds their features.

use samesight::geometry::{Camera, Pose};
use samesight::registration::{Frame, Placed, Registrar, Registration, RgbdFeatures};

use super::options::RegisterOptions;
use crate::dataset::options::InputOptions;
use crate::dataset::{Dataset, Loader, RgbdImage};
use crate::error::{Error, Result};
use crate::runtime::{Phase, Pipeline, Runtime, Stage, Warning, WarningKind, threads};

/// Frames that are read while the device opens.
const LOOKAHEAD: usize = 64;

pub(super) struct Visit<'a> {
    pub dataset: &'a Dataset,
    pub features: Vec<RgbdFeatures>,
    /// Those of the images as they are on disk, with their distortion.
    pub cameras: Vec<Camera>,
    /// Each `world_from_camera`.
    pub poses: Vec<Option<Pose>>,
    /// The index in the input and the name of each view that could not be read.
    pub unread: Vec<(usize, String)>,
}

impl<'a> Visit<'a> {
    /// Finds the features of all views, which start with the poses that the dataset gives. Those whose files cannot be
    /// read are named, and left out of `dataset`.
    pub fn describe(
        dataset: &'a mut Dataset,
        input: &InputOptions,
        options: &RegisterOptions,
        runtime: &Runtime,
    ) -> Result<Self> {
        let mut outcomes = Vec::new();
        let stage = Description { loader: Loader::new(dataset), input, options };
        runtime.run(
            &stage,
            || 0..dataset.views.len(),
            |_, outcome| {
                outcomes.push(outcome);
                Ok(())
            },
        )?;

        let times = dataset.times();
        let mut features = Vec::new();
        let mut cameras = Vec::new();
        let mut unread = Vec::new();
        for (index, (mut view, outcome)) in
            std::mem::take(&mut dataset.views).into_iter().zip(outcomes).enumerate()
        {
            // The trajectory numbers views without times, and a gap must not shift the later ones.
            view.time = Some(times[index]);
            match outcome {
                Ok((found, camera)) => {
                    features.push(found);
                    cameras.push(camera);
                    dataset.views.push(view);
                }
                Err(error) => {
                    runtime.warn(Warning::new(&view.name, WarningKind::Unreadable, error));
                    unread.push((index, view.name));
                }
            }
        }
        if dataset.views.is_empty() {
            return Err(dataset.unsuitable("none of its views can be read"));
        }
        let poses =
            dataset.views.iter().map(|view| view.camera_from_world.map(|pose| pose.inverse())).collect();
        Ok(Self { dataset, features, cameras, poses, unread })
    }

    pub fn take_poses(&mut self, registration: &Registration) {
        self.poses = registration.poses.iter().map(|pose| pose.clone().ok()).collect();
    }

    /// The views that have a pose.
    pub fn registered(&self) -> Vec<Placed<'_>> {
        let views = self.features.iter().zip(&self.poses);
        views.filter_map(|(view, pose)| Some(Placed { view, world_from_camera: (*pose)? })).collect()
    }

    /// Their names.
    pub fn registered_names(&self) -> impl Iterator<Item = &String> {
        self.dataset.views.iter().zip(&self.poses).filter_map(|(view, pose)| pose.and(Some(&view.name)))
    }
}

struct Description<'a> {
    loader: Loader<'a>,
    input: &'a InputOptions,
    options: &'a RegisterOptions,
}

impl Stage for Description<'_> {
    type Item = usize;
    /// One damaged file does not end the job.
    type Output = Result<(RgbdFeatures, Camera), samesight_io::Error>;
    const PHASE: Phase = Phase::Extracting;

    fn start<'s>(
        &'s self,
        pipeline: Pipeline<'s, '_>,
        views: impl Iterator<Item = usize> + Send + 's,
    ) -> Result<impl Iterator<Item = Result<Self::Output>>> {
        let frames = pipeline.on_cores(threads(), LOOKAHEAD, views, |view| self.read(view));
        pipeline.on_devices(1, 2, frames, |_, device| {
            let mut registrar = Registrar::new(device, self.options.registration.clone())?;
            Ok(move |read: Result<(Frame, Camera)>| match read {
                Ok((frame, camera)) => Ok(Ok((registrar.describe(frame)?, camera))),
                Err(Error::File(unread)) => Ok(Err(unread)),
                Err(error) => Err(error),
            })
        })
    }
}

impl Description<'_> {
    fn read(&self, view: usize) -> Result<(Frame, Camera)> {
        let RgbdImage { colour, mut depth, cameras } =
            self.loader.rgbd(view, self.input, self.options.depth_scale)?;
        let max_depth = self.options.max_depth as f32;
        for depth in depth.pixels_mut() {
            *depth = if *depth > max_depth { 0.0 } else { *depth };
        }
        Ok((Frame::new(colour.view(), depth.view(), &cameras.working)?, cameras.original))
    }
}
