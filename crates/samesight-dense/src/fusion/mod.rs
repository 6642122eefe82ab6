//! Joins depth maps into points that several of them agree on.

mod options;

pub use options::FusionOptions;
use rayon::prelude::*;
use samesight_base::Result;
use samesight_geometry::linear::add;
use samesight_vision::image::{ImageView, Pixel};

use crate::colour::colour_of;
use crate::depth_map::DepthMap;
use crate::pinhole::{check_image, pixel_of};

impl DepthMap {
    /// The pixel that shows a point of the world, and its depth there, if the map agrees with the point.
    pub fn confirms(&self, point: [f64; 3], options: &FusionOptions) -> Option<([f64; 2], f64)> {
        let point = self.camera_from_world.apply(point);
        let pixel @ [x, y] = pixel_of(&self.camera, point)?;
        let confidence = self.confidence.view().row((y + 0.5) as usize)[(x + 0.5) as usize];
        let agrees = |depth: &f64| {
            confidence >= options.min_confidence && (depth - point[2]).abs() < options.tolerance * point[2]
        };
        Some((pixel, self.depth_at(pixel).filter(agrees)?))
    }
}

/// The coloured points of `map` that enough of its neighbours confirm, each at the mean of their positions.
///
/// A point that one of the `earlier` neighbours confirms is left to that one. So if each map of a sequence is fused with the
/// neighbours before and after it, a surface appears once.
pub fn fuse<P: Pixel>(
    image: ImageView<P>,
    map: &DepthMap,
    earlier: &[&DepthMap],
    later: &[&DepthMap],
    options: &FusionOptions,
) -> Result<Vec<([f64; 3], [u8; 3])>> {
    check_image(image, &map.camera)?;
    options.check()?;
    let needed = options.min_views.min(1 + earlier.len() + later.len());
    let world_from_camera = map.camera_from_world.inverse();
    let later: Vec<_> = later.iter().map(|map| (map, map.camera_from_world.inverse())).collect();
    let point = |x: usize, y: usize| {
        let depth = map.depth.view().row(y)[x];
        if depth == 0.0 || map.confidence.view().row(y)[x] < options.min_confidence {
            return None;
        }
        let own = world_from_camera.apply(map.point([x as f64, y as f64], f64::from(depth)));
        if earlier.iter().any(|other| other.confirms(own, options).is_some()) {
            return None;
        }
        let mut sum = own;
        let mut count = 1;
        for (other, world_from_other) in &later {
            if let Some((pixel, depth)) = other.confirms(own, options) {
                sum = add(sum, world_from_other.apply(other.point(pixel, depth)));
                count += 1;
            }
        }
        (count >= needed).then(|| (sum.map(|part| part / count as f64), colour_of(&image.row(y)[x])))
    };
    Ok((0..image.height())
        .into_par_iter()
        .flat_map_iter(|y| (0..image.width()).filter_map(move |x| point(x, y)))
        .collect())
}
