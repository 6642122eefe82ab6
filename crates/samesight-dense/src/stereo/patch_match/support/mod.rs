//! Decides which pixels' planes the data support, on the host.
//!
//! | Module | Does |
//! |---|---|
//! | `consensus` | Holds each plane to the confirmed ones around it, and averages those that agree |
//! | `plain` | Finds the regions that have no texture to match |
//! | `enclosure` | Gives such a pixel the depth that the surface around it spans |
//! | `sky` | Tells the sky among those regions from walls |
//! | `regions` | Connected pixels |

mod consensus;
mod enclosure;
mod plain;
mod regions;
mod sky;

use rayon::prelude::*;
use samesight_base::Result;
use samesight_device::Cpu;
use samesight_vision::image::Image;

use super::plane::{Plane, Planes};
use super::rating::Rating;
use super::search::Search;
use crate::depth_map::{DepthMap, pack_normal};
use crate::stereo::posed_image::PosedImage;
use plain::Texture;
use regions::Regions;

/// Fewer pixels than this, on their own, are a chance match.
const MIN_ISLAND: usize = 100;
/// A pixel's confidence is the first, and the second more for each source that confirms its texture.
const LEAST_CONFIDENCE: u8 = 31;
const CONFIDENCE_OF_SOURCE: u8 = 32;

/// What the last step says of a view.
pub struct Rated<'a> {
    pub view: PosedImage<'a>,
    pub grey: &'a Image<u8>,
    pub planes: &'a Planes,
    pub ratings: &'a [Rating],
    /// The sources that must confirm a plane.
    pub needed: i32,
    pub search: &'a Search,
}

pub fn depth_map(cpu: &Cpu, rated: &Rated) -> Result<DepthMap> {
    let size = rated.planes.size;
    let mut planes = consensus::agreed_planes(cpu, rated);
    drop_islands(&mut planes, size);
    let textures = plain::textures(rated);
    let is_plain: Vec<_> = textures.iter().map(|&texture| texture != Texture::Textured).collect();
    let spanned = enclosure::spanned_depths(&planes, &is_plain, size);
    let is_sky = sky::sky_pixels(rated, &is_plain, &spanned);
    for (index, plane) in planes.iter_mut().enumerate() {
        if is_sky[index] || spanned[index] == 0 && textures[index] == Texture::Blank {
            *plane = Plane::NONE;
        } else if spanned[index] > 0 {
            *plane = Plane { inverse_depth: spanned[index], slopes: Plane::UNKNOWN_SLOPES };
        }
    }
    drop_islands(&mut planes, size);
    to_depth_map(rated, &planes, &is_plain)
}

fn drop_islands(planes: &mut [Plane], size: [usize; 2]) {
    let depth = |index: usize| planes[index].inverse_depth;
    // Neighbours within a sixteenth of each other are on one surface.
    let regions =
        Regions::new(size, |index| depth(index) > 0, |a, b| (depth(a) - depth(b)).abs() <= depth(a) >> 4);
    let sizes = regions.sums(|pixels| [pixels.len() as u64]);
    let least = MIN_ISLAND.min(planes.len() / 1000) as u64;
    for run in regions.runs().filter(|run| sizes[run.region][0] < least) {
        planes[run.pixels].fill(Plane::NONE);
    }
}

fn to_depth_map(rated: &Rated, planes: &[Plane], is_plain: &[bool]) -> Result<DepthMap> {
    let [width, height] = rated.planes.size;
    let [fx, fy, cx, cy] = rated.view.camera.intrinsics();
    let unit = rated.search.unit();
    let for_each_pixel = f64::from(rated.planes.slope_gain) / 1024.0;
    let mut depth = Image::<f32>::zeroed(width, height)?;
    let mut confidence = Image::<u8>::zeroed(width, height)?;
    let mut normals = vec![[0; 3]; planes.len()];
    let rows = (
        depth.pixels_mut().par_chunks_mut(width),
        confidence.pixels_mut().par_chunks_mut(width),
        normals.par_chunks_mut(width),
    );
    rows.into_par_iter().enumerate().for_each(|(y, (depths, confidences, normals))| {
        for (x, plane) in
            planes[y * width..][..width].iter().enumerate().filter(|(_, plane)| plane.inverse_depth > 0)
        {
            let inverse_depth = f64::from(plane.inverse_depth);
            depths[x] = (1.0 / (unit * inverse_depth)) as f32;
            confidences[x] = LEAST_CONFIDENCE;
            if !is_plain[y * width + x] {
                confidences[x] += CONFIDENCE_OF_SOURCE * rated.ratings[y * width + x].supporters() as u8;
            }
            if plane.slopes != Plane::UNKNOWN_SLOPES {
                // A plane's inverse depth is linear in the ray, and the factors are its normal.
                let [across, down] = plane.slopes.map(|slope| f64::from(slope) * for_each_pixel);
                let along_axis = inverse_depth - across * (x as f64 - cx) - down * (y as f64 - cy);
                normals[x] = pack_normal([-across * fx, -down * fy, -along_axis]);
            }
        }
    });
    Ok(DepthMap {
        camera: rated.view.camera.clone(),
        camera_from_world: rated.view.camera_from_world,
        depth,
        confidence,
        normals,
        at_limits: [0.0; 2],
    })
}
