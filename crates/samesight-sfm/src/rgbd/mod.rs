//! The poses of RGB-D views: to each other, to an earlier visit, or within one.

mod bridge;
mod dense;
mod equations;
mod frame;
mod graph;
mod landmarks;
mod outcome;
mod pairing;
mod pipeline;
mod sparse;
#[cfg(test)]
mod tests;
mod view;

pub use frame::Frame;
use graph::Member;
pub use outcome::{Alignment, DenseFit, Landmark, NoAlignment, PairFit, Registration, Unplaced};
use pipeline::Pipeline;
use samesight_base::{Error, Result};
use samesight_device::Device;
use samesight_geometry::Pose;
use samesight_vision::features::{Sift, SiftOptions};
use samesight_vision::matching::{MatchOptions, Matcher};
pub use view::View;

/// Raised whenever the bits of a result change.
pub const REVISION: u32 = 1;

samesight_base::options! {
    /// How views are registered.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct RegistrationOptions {
        /// The minimum number of matches that join two views.
        min_inliers: usize = 12, in 4..;
        /// All pairs are tried if there are at most this many, and else about nine for each view.
        max_pairs: usize = 3000;
        /// Refines the poses on all pixels, and joins views that have too few features.
        dense: bool = true;
        /// SIFT's options. By default it keeps 1,500 features, with a threshold of 0.01.
        features: SiftOptions = default_sift(), with heading("Features");
    }
}

fn default_sift() -> SiftOptions {
    let mut sift = SiftOptions::default();
    sift.threshold = 0.01;
    sift.max_features = Some(1500);
    sift
}

/// A view whose pose is known.
#[derive(Clone, Copy, Debug)]
pub struct Placed<'a> {
    /// The view.
    pub view: &'a View,
    /// Its pose.
    pub world_from_camera: Pose,
}

/// Registers views on one device. Every device gives the same poses, bit for bit.
#[derive(Debug)]
pub struct Registrar {
    device: Device,
    options: RegistrationOptions,
    sift: Sift,
    matcher: Matcher,
}

impl Registrar {
    /// A registrar that works on `device`.
    pub fn new(device: &Device, options: RegistrationOptions) -> Result<Self> {
        options.check()?;
        // A rigid fit sorts out far more wrong matches than a two-view one, so the test is loose.
        let mut matching = MatchOptions::default();
        matching.max_ratio = Some(0.9);
        let matcher = Matcher::new(device, matching)?;
        Ok(Self {
            device: device.clone(),
            sift: Sift::new(device, options.features.clone())?,
            matcher,
            options,
        })
    }

    /// Finds a frame's features, and keeps those that have depth.
    pub fn describe(&mut self, frame: Frame) -> Result<View> {
        let features = self.sift.extract(frame.grey.view(), None)?;
        View::new(&self.device, frame, &features)
    }

    /// Places views relative to each other. The first view of the largest connected group is held, at its
    /// odometry's pose or else at the origin.
    ///
    /// `odometry` is empty, or has each view's rough `world_from_camera` where that is known.
    pub fn register(&mut self, views: &[View], odometry: &[Option<Pose>]) -> Result<Registration> {
        self.add_views(views, odometry, &[])
    }

    /// Places new `views` in the world of an `observation`, which is held. In the result's pairs, the observation's
    /// views are numbered after the new ones.
    pub fn add_views(
        &mut self,
        views: &[View],
        odometry: &[Option<Pose>],
        observation: &[Placed],
    ) -> Result<Registration> {
        if !odometry.is_empty() && odometry.len() != views.len() {
            return Err(Error::InvalidInput(format!(
                "there are {} views, but {} poses of odometry",
                views.len(),
                odometry.len()
            )));
        }
        let free = views
            .iter()
            .enumerate()
            .map(|(node, view)| Member::free(view, node, odometry.get(node).copied().flatten()));
        let members = free.chain(Member::rigid_set(observation, views.len())).collect();
        let mut pipeline = Pipeline::new(self, members)?;
        let held = observation.first().map(|first| (views.len(), first.world_from_camera));
        pipeline.run(held)?;
        Ok(pipeline.registration(views.len()))
    }

    /// The one transform between two visits to a place, each with the poses of its own world. In the result's pairs,
    /// the target's views are numbered after the source's.
    pub fn align(&mut self, source: &[Placed], target: &[Placed]) -> Result<Result<Alignment, NoAlignment>> {
        let (Some(first), Some(held)) = (source.first(), target.first()) else {
            return Ok(Err(NoAlignment::NothingInCommon));
        };
        let members = Member::rigid_set(source, 0).chain(Member::rigid_set(target, 1)).collect();
        let mut pipeline = Pipeline::new(self, members)?;
        pipeline.run(Some((1, held.world_from_camera)))?;
        pipeline.alignment(first.world_from_camera)
    }
}
