//! One view's depth in one call.

use std::collections::BTreeMap;
use std::sync::Arc;

use samesight_base::{Error, Result};
use samesight_device::Device;

use super::options::{Method, PlanOptions, RegulariserOptions};
use super::patch_match::PatchMatch;
use super::posed_image::PosedImage;
use super::selection::{NoPlan, Plan, Planner};
use super::volume::CostVolume;
use crate::depth_map::DepthMap;
use crate::frame::Frame;
use crate::pinhole::check_image;

/// Plans the view `reference` as a [`Planner`] does, with these `sources` if there are any, and makes its map. A pixel whose
/// depth is not supported is 0, unless the options fill it.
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
    let mut planner = Planner::new(device, poses, options.clone())?;
    let mut plan = match planner.plan(reference, sources, load)? {
        Ok(plan) => plan,
        Err(reason) => return Ok(Err(reason)),
    };
    let map = match options.method {
        Method::Dtam => {
            let map = by_cost_volume(device, views, reference, &mut plan, regulariser)?;
            if options.fill { map } else { map.supported() }
        }
        Method::PatchMatch => {
            let given = if sources.is_empty() { Vec::new() } else { [&[reference], sources].concat() };
            let mut plans = BTreeMap::new();
            for &view in &plan.neighbours {
                plans.extend(planner.plan(view, &given, load)?.map(|plan| (view, plan)));
            }
            let map = by_patch_match(device, views, reference, &mut plan, plans, regulariser)?;
            if options.fill { map.filled() } else { map }
        }
    };
    Ok(Ok((map, plan)))
}

fn by_cost_volume(
    device: &Device,
    views: &[PosedImage],
    reference: usize,
    plan: &mut Plan,
    regulariser: &RegulariserOptions,
) -> Result<DepthMap> {
    let own = views[reference];
    let neighbours = plan.neighbours.clone();
    plan.carry_out(|options| {
        let mut volume = CostVolume::new(device, own.image, own.camera, own.camera_from_world, options)?;
        for other in neighbours.iter().map(|&view| views[view]) {
            volume.add(&Frame::new(device, other.image, other.camera)?, other.camera_from_world)?;
        }
        volume.regularise(regulariser)
    })
}

/// `neighbours` are the plans of those that have one.
fn by_patch_match(
    device: &Device,
    views: &[PosedImage],
    reference: usize,
    plan: &mut Plan,
    neighbours: BTreeMap<usize, Plan>,
    regulariser: &RegulariserOptions,
) -> Result<DepthMap> {
    let mut patch_match = PatchMatch::new(device);
    let mut photometric = |view: usize, plan: &mut Plan| {
        let sources: Vec<_> = plan.neighbours.iter().map(|&other| views[other]).collect();
        patch_match.photometric(views[view], &sources, plan, regulariser)
    };
    let own = photometric(reference, plan)?;
    let mut maps = BTreeMap::new();
    for (view, mut plan) in neighbours {
        maps.insert(view, photometric(view, &mut plan)?);
    }
    let sources: Vec<_> = plan.neighbours.iter().map(|view| (views[*view], maps.get(view))).collect();
    patch_match.geometric(views[reference], &own, &sources)
}
