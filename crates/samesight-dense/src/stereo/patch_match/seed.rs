//! The first planes, from a regularised cost volume on the coarsest level.

use samesight_base::Result;
use samesight_device::Device;

use super::plane::{Plane, Planes};
use super::pyramid::GreyView;
use super::search::Settings;
use crate::depth_map::DepthMap;
use crate::frame::Frame;
use crate::generated::patch_match::TOP;
use crate::stereo::options::{RegulariserOptions, VolumeOptions};
use crate::stereo::volume::CostVolume;

/// The reference is the first of the `views`.
pub fn regularised(
    device: &Device,
    views: &[&GreyView],
    volume: &VolumeOptions,
    regulariser: &RegulariserOptions,
) -> Result<DepthMap> {
    let GreyView { image, camera, camera_from_world } = views[0];
    let mut volume = CostVolume::new(device, image.view(), camera, *camera_from_world, volume)?;
    for source in &views[1..] {
        volume.add(&Frame::new(device, source.image.view(), &source.camera)?, source.camera_from_world)?;
    }
    volume.regularise(regulariser)
}

/// Each slope is the gentler of its two sides, or 0 if they disagree, so that a depth edge does not tilt the planes beside it.
pub fn planes_of(map: &DepthMap, settings: &Settings, slope_gain: i32) -> Planes {
    const RUN: usize = 2;
    let size = [map.camera.width(), map.camera.height()];
    let inverse_depth = |[x, y]: [usize; 2]| {
        let depth = f64::from(map.depth.view().row(y.min(size[1] - 1))[x.min(size[0] - 1)]);
        let steps = if depth > 0.0 { 1.0 / (depth * settings.unit()) } else { 0.0 };
        (steps as i32).clamp(settings.bottom(), TOP)
    };
    Planes::from_fn(size, slope_gain, |[x, y]| {
        let own = inverse_depth([x, y]);
        let slope = |before: [usize; 2], after: [usize; 2]| {
            let mut rises = [own - inverse_depth(before), inverse_depth(after) - own, 0];
            rises.sort_unstable();
            rises[1] * 1024 / (RUN as i32 * slope_gain)
        };
        let across = slope([x.saturating_sub(RUN), y], [x + RUN, y]);
        let down = slope([x, y.saturating_sub(RUN)], [x, y + RUN]);
        Plane::new(own, [across, down])
    })
}
