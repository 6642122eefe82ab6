//! One view's depth in one call.

use std::sync::Arc;

use samesight_base::{Error, Result};
use samesight_device::Device;
use samesight_geometry::{Camera, Pose};
use samesight_vision::image::ImageView;

use super::options::{PlanOptions, RegulariserOptions};
use super::selection::{NoPlan, Plan, Planner};
use super::volume::CostVolume;
use crate::depth_map::DepthMap;
use crate::frame::Frame;
use crate::pinhole::check_image;

/// An image whose pose is known.
#[derive(Clone, Copy, Debug)]
pub struct PosedImage<'a> {
    /// Red, green and blue.
    pub image: ImageView<'a, [u8; 3]>,
    /// A pinhole.
    pub camera: &'a Camera,
    /// Its pose.
    pub camera_from_world: Pose,
}

/// Plans the view `reference` as a [`Planner`] does, with these `sources` if there are any, and makes its map.
pub fn estimate(
    device: &Device,
    views: &[PosedImage],
    reference: usize,
    sources: &[usize],
    options: &PlanOptions,
    regulariser: &RegulariserOptions,
) -> Result<Result<(DepthMap, Plan), NoPlan>> {
    regulariser.check()?;
    for (number, view) in views.iter().enumerate() {
        check_image(view.image, view.camera)
            .map_err(|cause| Error::InvalidInput(format!("view {number}: {cause}")))?;
    }
    let poses = views.iter().map(|view| (view.camera.clone(), view.camera_from_world)).collect();
    let copy = |&view: &usize| Some(Arc::new(views[view].image.to_image()));
    let load = |wanted: &[usize]| Ok::<_, Error>(wanted.iter().map(copy).collect());
    let mut plan = match Planner::new(device, poses, options.clone())?.plan(reference, sources, load)? {
        Ok(plan) => plan,
        Err(reason) => return Ok(Err(reason)),
    };
    let own = views[reference];
    let neighbours = plan.neighbours.clone();
    let map = plan.carry_out(|options| {
        let mut volume = CostVolume::new(device, own.image, own.camera, own.camera_from_world, options)?;
        for other in neighbours.iter().map(|&view| views[view]) {
            volume.add(&Frame::new(device, other.image, other.camera)?, other.camera_from_world)?;
        }
        volume.regularise(regulariser)
    })?;
    Ok(Ok((map, plan)))
}
