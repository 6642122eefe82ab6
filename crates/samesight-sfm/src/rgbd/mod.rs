//! The poses of RGB-D views: to each other, to an earlier visit, or within one.
//!
//! | Module | Does |
//! |---|---|
//! | `frame`, `features` | Prepare one view: its pyramid, and its features with their depths |
//! | `pairing` | Chooses the pairs to match |
//! | `rigid`, `direct` | Find a pair's motion, from its matches or from its pixels |
//! | `dense` | Compares two views pixel by pixel, on any device |
//! | `pose_graph` | Finds the poses that best fit all pairs |
//! | `pipeline`, `export` | Run these, and give the result |

mod dense;
mod direct;
mod export;
mod features;
mod frame;
mod options;
mod outcome;
mod pairing;
mod pipeline;
mod pose_graph;
mod progress;
mod rigid;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use samesight_base::{Error, Result};
use samesight_device::Device;
use samesight_geometry::Pose;
use samesight_vision::features::{Features, Sift, SiftKind};

pub use features::{Placed, RgbdFeatures};
pub use frame::Frame;
pub use options::RegistrationOptions;
pub use outcome::{Alignment, DenseFit, NoAlignment, PairFit, Registration, Unregistered};
use pipeline::Pipeline;
use pose_graph::NodeView;
use progress::Monitor;
pub use progress::{Progress, Stage};

/// Raised whenever the bits of a result change.
pub const REVISION: u32 = 2;

/// Registers views on one device. Every device gives the same poses, bit for bit.
#[derive(Debug)]
pub struct Registrar {
    device: Device,
    options: RegistrationOptions,
    sift: Sift,
}

impl Registrar {
    /// A registrar that works on `device`.
    pub fn new(device: &Device, options: RegistrationOptions) -> Result<Self> {
        options.check()?;
        Ok(Self { device: device.clone(), sift: Sift::new(device, options.features.clone())?, options })
    }

    /// Finds a frame's features, and keeps those that have depth.
    pub fn describe(&mut self, frame: Frame) -> Result<RgbdFeatures> {
        let features = self.extract(&frame)?;
        RgbdFeatures::new(frame, &features)
    }

    /// The part of [`describe`](Self::describe) that needs the device. [`RgbdFeatures::new`] is the rest.
    pub fn extract(&mut self, frame: &Frame) -> Result<Features<SiftKind>> {
        self.sift.extract(frame.grey.view(), None)
    }

    /// Registers views to each other. The first view of the largest connected group is fixed, at its odometry's pose or
    /// else at the origin.
    ///
    /// `odometry` is empty, or has each view's rough `world_from_camera` where that is known.
    pub fn register(&mut self, views: &[RgbdFeatures], odometry: &[Option<Pose>]) -> Result<Registration> {
        self.add_views(views, odometry, &[])
    }

    /// Registers new `views` in the world of some `fixed` ones. In the result's pairs, those are numbered after the new ones.
    pub fn add_views(
        &mut self,
        views: &[RgbdFeatures],
        odometry: &[Option<Pose>],
        fixed: &[Placed],
    ) -> Result<Registration> {
        self.add_views_until(views, odometry, fixed, &AtomicBool::new(false), |_| {})
    }

    /// The same, with progress. Once `stop` is set, it returns [`Error::Stopped`] after the step under way.
    pub fn add_views_until(
        &mut self,
        views: &[RgbdFeatures],
        odometry: &[Option<Pose>],
        fixed: &[Placed],
        stop: &AtomicBool,
        mut on_progress: impl FnMut(Progress),
    ) -> Result<Registration> {
        let count = views.len();
        if !odometry.is_empty() && odometry.len() != count {
            let cause = format!("there are {count} views, but {} poses of odometry", odometry.len());
            return Err(Error::InvalidInput(cause));
        }
        let free =
            (0..count).map(|node| NodeView::free(&views[node], node, odometry.get(node).copied().flatten()));
        let all = free.chain(NodeView::rigid_set(fixed, count)).collect();
        let world_from_fixed = fixed.first().map(|first| first.world_from_camera);
        let monitor = Monitor { stop, on_progress: &mut on_progress };
        Pipeline::run(&self.device, &self.options, all, world_from_fixed.map(|_| count), monitor)?
            .registration(count, world_from_fixed)
    }

    /// The one transform between two visits to a place, each with the poses of its own world. In the result's pairs,
    /// the target's views are numbered after the source's.
    pub fn align(&mut self, source: &[Placed], target: &[Placed]) -> Result<Result<Alignment, NoAlignment>> {
        self.align_until(source, target, &AtomicBool::new(false), |_| {})
    }

    /// The same, with progress. Once `stop` is set, it returns [`Error::Stopped`] after the step under way.
    pub fn align_until(
        &mut self,
        source: &[Placed],
        target: &[Placed],
        stop: &AtomicBool,
        mut on_progress: impl FnMut(Progress),
    ) -> Result<Result<Alignment, NoAlignment>> {
        let ([first_source, ..], [first_target, ..]) = (source, target) else {
            return Ok(Err(NoAlignment::NothingInCommon));
        };
        let all = NodeView::rigid_set(source, 0).chain(NodeView::rigid_set(target, 1)).collect();
        let monitor = Monitor { stop, on_progress: &mut on_progress };
        Pipeline::run(&self.device, &self.options, all, Some(1), monitor)?
            .alignment(first_source.world_from_camera, first_target.world_from_camera)
    }
}
