//! The points of one map.
//!
//! Each supported pixel is projected into the other maps. One of them confirms the point if it has the same depth and a
//! like normal there, sees through it if it has a clearly greater depth, and else says nothing.

use std::ops::Range;

use rayon::prelude::*;
use samesight_base::Result;
use samesight_geometry::Pose;
use samesight_geometry::linear::{Vector3, add, apply, dot, normalize, times};
use samesight_vision::image::ImageView;

use super::options::FusionOptions;
use crate::depth_map::DepthMap;
use crate::pinhole::check_size;

/// Normals over 60 degrees apart are of two surfaces, such as the sides of a sheet. Less would split a noisy surface in two.
const MIN_NORMAL_COSINE: f64 = 0.5;
/// A view sees through a point if its depth is greater by this many tolerances. Less is the error of a slanted surface.
const SEE_THROUGH: f64 = 3.0;
/// The rows that one thread takes at a time.
const BAND_ROWS: usize = 16;

/// A map that takes part in fusion.
#[derive(Clone, Copy, Debug)]
pub struct FusionView<'a> {
    /// Each view has its own. Of two that show a point equally well, the lower gives it.
    pub number: usize,
    /// Its depths, confidence and normals.
    pub map: &'a DepthMap,
    /// On the map's pixels. Without one, it has no say in the colours.
    pub image: Option<ImageView<'a, [u8; 3]>>,
}

/// The mean of the pixels that agree on a point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CloudPoint {
    /// In the world.
    pub position: [f64; 3],
    /// Of unit length, on the side of the cameras.
    pub normal: [f32; 3],
    /// Red, green and blue.
    pub colour: [u8; 3],
    /// The number of views that agree on it.
    pub view_count: u32,
}

/// Fused points, with the views that agree on each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cloud {
    points: Vec<CloudPoint>,
    /// Those of all points in turn.
    views: Vec<u32>,
}

impl Cloud {
    /// By map, and then by pixel.
    pub fn points(&self) -> &[CloudPoint] {
        &self.points
    }

    /// For each point, the numbers of the views that agree on it.
    pub fn views(&self) -> impl Iterator<Item = &[u32]> {
        self.points.iter().scan(&self.views[..], |rest, point| rest.split_off(..point.view_count as usize))
    }

    pub(super) fn append(&mut self, mut other: Self) {
        self.points.append(&mut other.points);
        self.views.append(&mut other.views);
    }
}

/// How coarsely a pixel at this depth samples the scene, in steps of about a fifth. With finer steps, noise would decide
/// between views that are equally far.
pub(super) fn footprint_level(depth: f32, focal_length: f32) -> u32 {
    (depth / focal_length).to_bits() >> 21
}

/// A view, with what leads from the fused map's camera to it and back.
#[derive(Debug)]
struct Prepared<'a> {
    view: FusionView<'a>,
    intrinsics: [f64; 4],
    inverse_focal: [f64; 2],
    focal_length: f32,
    from_own: Pose,
    to_own: Pose,
}

impl<'a> Prepared<'a> {
    fn new(view: FusionView<'a>, from_own: Pose) -> Result<Self> {
        let camera = &view.map.camera;
        if let Some(image) = view.image {
            check_size("image", image, camera)?;
        }
        let intrinsics @ [fx, fy, ..] = camera.intrinsics();
        Ok(Self {
            view,
            intrinsics,
            inverse_focal: [1.0 / fx, 1.0 / fy],
            focal_length: camera.focal_length() as f32,
            from_own,
            to_own: from_own.inverse(),
        })
    }

    /// The pixel nearest to a point of this camera's frame.
    #[inline]
    fn pixel_of(&self, [x, y, z]: Vector3) -> Option<[usize; 2]> {
        let [fx, fy, cx, cy] = self.intrinsics;
        let inverse = 1.0 / z;
        let column = fx * x * inverse + cx + 0.5;
        let row = fy * y * inverse + cy + 0.5;
        let depth = &self.view.map.depth;
        let is_inside =
            (0.0..depth.width() as f64).contains(&column) && (0.0..depth.height() as f64).contains(&row);
        (z > 0.0 && is_inside).then_some([column as u32 as usize, row as u32 as usize])
    }

    #[inline]
    fn supported_depth(&self, [x, y]: [usize; 2], least_confidence: u8) -> Option<f32> {
        let DepthMap { depth, confidence, .. } = self.view.map;
        let index = y * depth.width() + x;
        Some(depth.pixels()[index])
            .filter(|&depth| depth > 0.0 && confidence.pixels()[index] >= least_confidence)
    }

    /// In this camera's frame.
    #[inline]
    fn point(&self, [x, y]: [usize; 2], depth: f32) -> Vector3 {
        let [.., cx, cy] = self.intrinsics;
        let ray = [(x as f64 - cx) * self.inverse_focal[0], (y as f64 - cy) * self.inverse_focal[1], 1.0];
        times(ray, f64::from(depth))
    }

    /// In the fused map's frame.
    #[inline]
    fn normal(&self, pixel: [usize; 2]) -> Option<Vector3> {
        let [x, y, z] = self.view.map.normal(pixel)?;
        Some(apply(&self.to_own.rotation, [x.into(), y.into(), z.into()]))
    }

    /// Of the pixels that agree on a point, the one with the least gives it.
    #[inline]
    fn rank(&self, depth: f32) -> (u32, usize) {
        (footprint_level(depth, self.focal_length), self.view.number)
    }
}

/// A pixel that agrees on a point.
struct Agreeing<'a> {
    view: &'a Prepared<'a>,
    pixel: [usize; 2],
    depth: f32,
    normal: Option<Vector3>,
}

/// One map beside the others that show its surfaces.
///
/// A supported pixel gives a point unless a pixel that agrees with it has a smaller footprint, too few agree, or more
/// views see through the point than agree on it.
#[derive(Debug)]
pub struct Fusion<'a> {
    own: Prepared<'a>,
    others: Vec<Prepared<'a>>,
    world_from_own: Pose,
    min_views: usize,
    tolerance: f64,
    least_confidence: u8,
}

impl<'a> Fusion<'a> {
    /// [`CoarseMap::overlapping`](super::CoarseMap::overlapping) chooses the `others`. `map_count` is that of the whole
    /// cloud: no more maps than that need agree.
    pub fn new(
        own: FusionView<'a>,
        others: &[FusionView<'a>],
        map_count: usize,
        options: &FusionOptions,
    ) -> Result<Self> {
        options.check()?;
        let world_from_own = own.map.camera_from_world.inverse();
        let prepare =
            |&view: &FusionView<'a>| Prepared::new(view, view.map.camera_from_world * world_from_own);
        Ok(Self {
            own: Prepared::new(own, Pose::IDENTITY)?,
            others: others.iter().map(prepare).collect::<Result<_>>()?,
            world_from_own,
            min_views: options.min_views.min(map_count),
            tolerance: options.tolerance,
            least_confidence: options.least_confidence(),
        })
    }

    /// The map's points.
    pub fn cloud(&self) -> Cloud {
        let mut cloud = Cloud::default();
        for band in self.in_bands(|band| band) {
            cloud.append(band);
        }
        cloud
    }

    /// The same points in several parts, each of which `convert` takes on the thread that made it.
    pub fn in_bands<T: Send>(&self, convert: impl Fn(Cloud) -> T + Sync) -> Vec<T> {
        let height = self.own.view.map.depth.height();
        let tops = (0..height).into_par_iter().step_by(BAND_ROWS);
        tops.map(|top| convert(self.band(top..height.min(top + BAND_ROWS)))).collect()
    }

    fn band(&self, rows: Range<usize>) -> Cloud {
        let mut cloud = Cloud::default();
        let mut agreeing = Vec::new();
        for y in rows {
            for x in 0..self.own.view.map.depth.width() {
                if self.gives_point([x, y], &mut agreeing) {
                    cloud.points.push(self.mean(&agreeing));
                    cloud.views.extend(agreeing.iter().map(|pixel| pixel.view.view.number as u32));
                }
            }
        }
        cloud
    }

    /// If it does, `agreeing` has this pixel and those that agree with it.
    fn gives_point<'s>(&'s self, pixel: [usize; 2], agreeing: &mut Vec<Agreeing<'s>>) -> bool {
        let own = &self.own;
        let Some(depth) = own.supported_depth(pixel, self.least_confidence) else { return false };
        let point = own.point(pixel, depth);
        let own_normal = own.normal(pixel);
        let own_rank = own.rank(depth);
        agreeing.clear();
        agreeing.push(Agreeing { view: own, pixel, depth, normal: own_normal });
        let mut seeing_through = 0;
        for other in &self.others {
            let seen @ [.., z] = other.from_own.apply(point);
            let Some(pixel) = other.pixel_of(seen) else { continue };
            let Some(depth) = other.supported_depth(pixel, self.least_confidence) else { continue };
            let excess = f64::from(depth) - z;
            let margin = self.tolerance * z;
            if excess.abs() >= margin {
                seeing_through += usize::from(excess > SEE_THROUGH * margin);
                continue;
            }
            let normal = other.normal(pixel);
            if own_normal.zip(normal).is_some_and(|(a, b)| dot(a, b) < MIN_NORMAL_COSINE) {
                continue;
            }
            if other.rank(depth) < own_rank {
                return false;
            }
            agreeing.push(Agreeing { view: other, pixel, depth, normal });
        }
        agreeing.len() >= self.min_views.max(seeing_through)
    }

    fn mean(&self, agreeing: &[Agreeing]) -> CloudPoint {
        let mut position_sum = [0.0; 3];
        let mut normal_sum = [0.0; 3];
        let mut colour_sum = [0; 3];
        let mut colour_count = 0;
        for &Agreeing { view, pixel: pixel @ [x, y], depth, normal } in agreeing {
            position_sum = add(position_sum, view.to_own.apply(view.point(pixel, depth)));
            normal_sum = add(normal_sum, normal.unwrap_or_default());
            if let Some(image) = view.view.image {
                for (sum, level) in colour_sum.iter_mut().zip(image.row(y)[x]) {
                    *sum += u32::from(level);
                }
                colour_count += 1;
            }
        }
        let position = times(position_sum, 1.0 / agreeing.len() as f64);
        // A lone pixel has no normal, and is taken to face its camera.
        let direction = if dot(normal_sum, normal_sum) > 0.0 { normal_sum } else { times(position, -1.0) };
        CloudPoint {
            position: self.world_from_own.apply(position),
            normal: apply(&self.world_from_own.rotation, normalize(direction)).map(|part| part as f32),
            colour: colour_sum.map(|sum| ((sum + colour_count / 2) / colour_count.max(1)) as u8),
            view_count: agreeing.len() as u32,
        }
    }
}
