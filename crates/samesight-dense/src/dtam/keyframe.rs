//! Which keyframes get a depth map, and how it is made from the keyframes round them.

use samesight_base::Result;
use samesight_device::Device;
use samesight_geometry::linear::quantile;
use samesight_geometry::{Camera, Pose};
use samesight_sfm::video::SparseMap;
use samesight_vision::image::Image;

use super::images::Images;
use super::options::DtamOptions;
use crate::depth_map::DepthMap;
use crate::frame::Frame;
use crate::pinhole::pixel_of;
use crate::stereo::options::{Method, VolumeOptions};
use crate::stereo::selection::{PosedCameras, RayPoint, VolumeSizer, depth_range};
use crate::stereo::volume::CostVolume;

/// Coverage is counted on this many rays each way.
const RAYS: usize = 12;
/// From farther than this fraction of its depth, a keyframe's surfaces look too different.
const MAX_DISTANCE: f64 = 0.2;
/// The sources of a map are chosen among so many keyframes that share the most points with it.
const CANDIDATES: usize = 32;

/// A frame that has a depth map.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Keyframe {
    /// Its number among all frames, from 0.
    pub frame: usize,
    /// Its colours, as the map's camera shows them.
    pub image: Image<[u8; 3]>,
    /// Its depth and pose.
    pub map: DepthMap,
}

/// Whether any of the keyframes `chosen` shows `min_coverage` of what `keyframe` does.
pub fn is_covered(
    map: &SparseMap,
    pinhole: &Camera,
    keyframe: usize,
    chosen: &[usize],
    min_coverage: f64,
) -> bool {
    let Some((own, range)) = map.placement(keyframe).zip(map.range(keyframe)) else { return true };
    let [fx, fy, cx, cy] = pinhole.intrinsics();
    let along = |index: usize, side: usize| (index as f64 + 0.5) * side as f64 / RAYS as f64;
    let point = |index: usize| {
        let x = (along(index % RAYS, pinhole.width()) - cx) / fx;
        let y = (along(index / RAYS, pinhole.height()) - cy) / fy;
        [x * range, y * range, range]
    };
    let covers = |other_from_own: Pose| {
        let seen = (0..RAYS * RAYS).filter_map(|index| pixel_of(pinhole, other_from_own.apply(point(index))));
        other_from_own.distance() < MAX_DISTANCE * range
            && seen.count() as f64 >= min_coverage * (RAYS * RAYS) as f64
    };
    let world_from_own = own.camera_from_world.inverse();
    let others = chosen.iter().filter_map(|&other| map.placement(other)).filter(|other| other.map == own.map);
    others.map(|other| other.camera_from_world * world_from_own).any(covers)
}

/// Makes depth maps from images of one size.
pub struct DepthMaker<'a> {
    pub device: &'a Device,
    pub images: &'a mut Images,
    pub options: &'a DtamOptions,
    /// The most keyframes that add to a map.
    pub sources: usize,
    /// Whether a map is made again while its depths pile up at a limit, which may take three times as long.
    pub may_widen: bool,
}

impl DepthMaker<'_> {
    /// There is none if no other keyframe sees its points from aside.
    pub fn make(&mut self, map: &SparseMap, keyframe: usize) -> Result<Option<Keyframe>> {
        let Some(own) = map.placement(keyframe) else { return Ok(None) };
        let camera = map.camera(own.map);
        let pinhole = self.images.pinhole(camera)?;
        let in_camera =
            map.sampled_points(keyframe).into_iter().map(|point| own.camera_from_world.apply(point));
        let points: Vec<RayPoint> =
            in_camera.filter(|&point| pixel_of(&pinhole, point).is_some()).map(RayPoint::new).collect();

        let keyframes: Vec<usize> =
            [keyframe].into_iter().chain(map.covisible(keyframe)).take(1 + CANDIDATES).collect();
        let poses =
            keyframes.iter().filter_map(|&other| Some(map.placement(other)?.camera_from_world)).collect();
        let views =
            PosedCameras { cameras: vec![pinhole.clone(); keyframes.len()], poses, method: Method::Dtam };
        let sources = views.best_views(0, &Vec::from_iter(1..keyframes.len()), &points, self.sources);
        let parallax_rates = sources.iter().filter_map(|&view| views.source(0, view).parallax_rate(&points));
        let Some((range, parallax_rate)) = depth_range(&points).zip(quantile(parallax_rates, 0.75)) else {
            return Ok(None);
        };

        let frame = map.frame_of(keyframe);
        let image = self.images.undistorted(frame, camera)?;
        let mut upload = |&view: &usize| {
            let image = self.images.undistorted(map.frame_of(keyframes[view]), camera)?;
            Ok((Frame::new(self.device, image.view(), &pinhole)?, views.poses[view]))
        };
        let frames: Vec<(Frame, Pose)> = sources.iter().map(&mut upload).collect::<Result<_>>()?;
        let regularised = |options: &VolumeOptions| {
            let mut volume =
                CostVolume::new(self.device, image.view(), &pinhole, own.camera_from_world, options)?;
            for (frame, camera_from_world) in &frames {
                volume.add(frame, *camera_from_world)?;
            }
            volume.regularise(&self.options.regulariser)
        };
        let DtamOptions { cost, layers, .. } = *self.options;
        let sizer = VolumeSizer { cost, layers, pixels: image.pixels().len(), parallax_rate };
        let mut options = sizer.options(range);
        let depth = if self.may_widen {
            sizer.widen_until_it_fits(&mut options, regularised)
        } else {
            regularised(&options)
        }?;
        Ok(Some(Keyframe { frame, image, map: depth }))
    }
}
