//! Joins depth maps into points that several of them agree on.
//!
//! | Module | Does |
//! |---|---|
//! | `overlap` | Chooses the maps that one map is compared with, from a coarse copy of each |
//! | `points` | Turns one map into the points that it shows best |
//!
//! A map's points do not depend on what was fused before it, so only a few maps need be in memory at a time.

mod options;
mod overlap;
mod points;
#[cfg(test)]
mod tests;

pub use options::FusionOptions;
pub use overlap::CoarseMap;
pub use points::{Cloud, CloudPoint, Fusion, FusionView};
use rayon::prelude::*;
use samesight_base::Result;
use samesight_vision::image::{ImageView, Pixel};

use crate::colour::to_rgb;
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

/// The cloud of maps that are all in memory, each with its image. Views are numbered in the order in which they are given.
pub fn fuse_all(views: &[(&DepthMap, ImageView<[u8; 3]>)], options: &FusionOptions) -> Result<Cloud> {
    options.check()?;
    let coarse: Vec<_> = views.par_iter().map(|(map, _)| CoarseMap::new(map, options)).collect();
    let view = |number: usize| FusionView { number, map: views[number].0, image: Some(views[number].1) };
    let mut cloud = Cloud::default();
    for own in 0..views.len() {
        let others: Vec<_> = CoarseMap::overlapping(&coarse, own, options).into_iter().map(view).collect();
        cloud.append(Fusion::new(view(own), &others, views.len(), options)?.cloud());
    }
    Ok(cloud)
}

/// The coloured points of `map` that enough of its neighbours confirm, each at the mean of their positions.
///
/// A point is left to a neighbour that shows it in more detail, or to an `earlier` one that shows it as well. So if each
/// map of a sequence is fused with the neighbours before and after it, a surface appears once.
pub fn fuse<P: Pixel>(
    image: ImageView<P>,
    map: &DepthMap,
    earlier: &[&DepthMap],
    later: &[&DepthMap],
    options: &FusionOptions,
) -> Result<Vec<([f64; 3], [u8; 3])>> {
    check_image(image, &map.camera)?;
    let image = to_rgb(image);
    let own = FusionView { number: earlier.len(), map, image: Some(image.view()) };
    let numbered = (0..).zip(earlier).chain((own.number + 1..).zip(later));
    let others: Vec<_> = numbered.map(|(number, &map)| FusionView { number, map, image: None }).collect();
    let cloud = Fusion::new(own, &others, 1 + others.len(), options)?.cloud();
    Ok(cloud.points().iter().map(|point| (point.position, point.colour)).collect())
}
