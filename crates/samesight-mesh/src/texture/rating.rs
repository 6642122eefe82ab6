//! Rates how well each view shows each triangle, from samples of its photo and its depth.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use samesight_dense::DepthMap;
use samesight_geometry::linear::{dot, norm, sub};

use super::candidates::{Candidate, Candidates, OCTAVE};
use super::culling::{CLUSTER, Clusters};
use super::depth_buffer::DepthBuffer;
use super::photos::Photos;
use super::pinhole::{Pinhole, blend, bounds};
use super::triangles::Triangles;
use crate::mesh::area_normal;
use crate::views::{Photo, Step, Views};

/// A view is not asked about what lies this many times as far as anything in its depth map.
const BEYOND_DEPTH: f64 = 2.0;
/// Of the angle between the normal and the ray: 87°.
const MIN_COSINE: f32 = 0.05;
/// Noise of this many pixels' widths may have turned a triangle away. The cosine is raised by what that explains, or the bumps
/// of a floor would each take another view.
const ROUGHNESS: f32 = 4.0;
const MAX_LEEWAY: f32 = 0.5;
/// A sample is hidden if the depth buffer is nearer by this many of its pixels' widths, beside what the slope explains.
const DEPTH_SLACK: f32 = 2.0;
/// The depth map contradicts a sample if it differs by this fraction.
const DEPTH_TOLERANCE: f32 = 0.04;
/// Samples are about this many pixels of the depth buffer apart.
const SAMPLE_SPACING: f32 = 2.0;
/// Along each side of a corner's third of a triangle.
const MAX_SAMPLES: usize = 16;

/// The doubts of a triangle whose samples are all so. At an outline, a small error brings in the sky or the other surface.
const OUTLINE_DOUBT: u32 = 2 * OCTAVE as u32;
const NO_DEPTH_DOUBT: u32 = 2 * OCTAVE as u32;
const OTHER_DEPTH_DOUBT: u32 = 5 * OCTAVE as u32;
/// A triangle that is partly hidden, or nearly, counts as if it had this share of its pixels.
const PARTLY_HIDDEN: f32 = 1.0 / 32.0;
/// In a mean colour, a sample that the depth map confirms counts as this many others, which may be of the sky.
const CONFIRMED_WEIGHT: u32 = 64;
/// Gradients below this many levels are noise.
const GRADIENT_FLOOR: f32 = 3.0;
/// The quality with the lowest score. The highest is 32 octaves above.
const LEAST_QUALITY: f32 = 64.0;

/// Each triangle's candidates, and each view's camera.
pub(super) fn rate_views<V: Views>(
    photos: &Photos<V>,
    triangles: &Triangles,
    typical_depth: f64,
) -> Result<(Vec<Candidates>, Vec<Pinhole>), V::Error> {
    let clusters = photos.cpu.install(|| Clusters::new(triangles));
    let mut candidates = bytemuck::zeroed_vec(triangles.list.len());
    let of_clusters: Vec<_> = candidates.chunks_mut(CLUSTER).map(Mutex::new).collect();
    let views: Vec<_> = (0..photos.views.count()).collect();
    let cameras = photos.map(Step::ChoosePhotos, &views, |view, photo| {
        let map = photos.views.depth_map(view)?;
        let rater = Rater::new(view, photo, &map, typical_depth);
        Ok(rater.rate(triangles, &clusters, &of_clusters))
    })?;
    drop(of_clusters);
    Ok((candidates, cameras))
}

struct Rater<'a> {
    view: u32,
    photo: &'a Photo,
    camera: Pinhole,
    map: &'a DepthMap,
    map_camera: Pinhole,
    buffer: DepthBuffer,
    typical_depth: f32,
}

/// Sums over the samples of a triangle.
#[derive(Default)]
struct Samples {
    /// For each corner, weighted.
    colours: [[u32; 3]; 3],
    weights: [u32; 3],
    gradient: u32,
    doubt: u32,
    hidden: u32,
    at_outline: u32,
    is_beside_occluder: bool,
}

/// A candidate that lacks its score.
struct Sighting {
    candidate: Candidate,
    /// How near and frontal it is, in proportion to its pixels for each unit of area.
    resolution: f32,
}

impl<'a> Rater<'a> {
    fn new(view: usize, photo: &'a Photo, map: &'a DepthMap, typical_depth: f64) -> Self {
        let camera = Pinhole::new(&photo.camera, photo.camera_from_world);
        Self {
            view: view as u32,
            photo,
            camera,
            map,
            map_camera: Pinhole::new(map.camera(), map.camera_from_world()),
            buffer: DepthBuffer::new(&camera),
            typical_depth: typical_depth as f32,
        }
    }

    /// Offers the view to the triangles that it sees, and gives its camera.
    fn rate(
        mut self,
        triangles: &Triangles,
        clusters: &Clusters,
        candidates: &[Mutex<&mut [Candidates]>],
    ) -> Pinhole {
        // Depths are not negative, so their bits are in their order.
        let deepest =
            self.map.depth().rows().flat_map(|row| row.iter().map(|depth| depth.to_bits()).max()).max();
        let deepest = deepest.map(f32::from_bits).filter(|&depth| depth > 0.0).unwrap_or(f32::MAX);
        let in_frustum = clusters.within(&self.camera, BEYOND_DEPTH * f64::from(deepest));
        for triangle in in_frustum.iter().flat_map(|&cluster| clusters.triangles_of(cluster)) {
            self.buffer.draw(triangles.corners(triangle).map(|corner| self.camera.project(corner)));
        }
        in_frustum.par_iter().for_each_init(Vec::new, |sightings, &cluster| {
            let all =
                clusters.triangles_of(cluster).map(|triangle| self.look_at(triangles.corners(triangle)));
            sightings.clear();
            sightings.extend(all.enumerate().filter_map(|(index, sighting)| Some((index, sighting?))));
            // One triangle has too few pixels to tell blur from plainness or noise.
            let gradients = sightings.iter().map(|(_, sighting)| u32::from(sighting.candidate.gradient));
            let sharpness = gradients.sum::<u32>() as f32 / sightings.len().max(1) as f32 + GRADIENT_FLOOR;
            let mut candidates = candidates[cluster].lock().unwrap_or_else(PoisonError::into_inner);
            for (index, Sighting { candidate, resolution }) in sightings.drain(..) {
                candidates[index].offer(Candidate {
                    score: score(resolution * sharpness * sharpness.sqrt()),
                    ..candidate
                });
            }
        });
        self.camera
    }

    /// Nothing if the triangle is turned away, leaves the image, touches the mask, or is hidden by more than a third.
    fn look_at(&self, corners: [[f64; 3]; 3]) -> Option<Sighting> {
        let normal = area_normal(corners);
        let to_camera = sub(self.camera.centre, corners[0]);
        let twice_area = norm(normal);
        let range = norm(to_camera);
        let own_cosine = (dot(normal, to_camera) / (twice_area * range)) as f32;
        let side_in_pixels = (twice_area.sqrt() * self.camera.focal / range) as f32;
        let leeway = (ROUGHNESS / side_in_pixels).min(MAX_LEEWAY);
        let cosine = (own_cosine + leeway) / (1.0 + leeway);
        let in_photo = (cosine >= MIN_COSINE).then(|| corners.map(|corner| self.camera.project(corner)))?;
        let [least, greatest] = bounds(in_photo.map(|[x, y, depth]| [x / depth, y / depth]));
        let is_inside = in_photo.iter().all(|corner| corner[2] > 0.0)
            && least.iter().all(|&start| start >= -0.5)
            && greatest[0] <= self.camera.width as f32 - 0.5
            && greatest[1] <= self.camera.height as f32 - 0.5;
        if !is_inside {
            return None;
        }
        let extent = (greatest[0] - least[0]).max(greatest[1] - least[1]) * self.buffer.scale;
        let side = ((extent / (2.0 * SAMPLE_SPACING)) as usize + 1).min(MAX_SAMPLES);
        let slack = (DEPTH_SLACK + 1.0 / cosine) / (self.camera.focal as f32 * self.buffer.scale);
        let samples =
            self.sample(&in_photo, &corners.map(|corner| self.map_camera.project(corner)), side, slack)?;
        // Only amid a surface is it a bump. At an outline it is the far side.
        if own_cosine < MIN_COSINE && samples.at_outline > 0 {
            return None;
        }

        let per_sample = 1.0 / (3 * side * side) as f32;
        let mean = |sum: u32, factor: f32| (sum as f32 * factor + 0.5) as u8;
        let corner_colour = |corner: usize| {
            let per_weight = 1.0 / samples.weights[corner] as f32;
            samples.colours[corner].map(|sum| mean(sum, per_weight))
        };
        let depth = (in_photo[0][2] + in_photo[1][2] + in_photo[2][2]) * (1.0 / 3.0);
        // The cosine counts twice, since an error in the surface shifts an oblique photo more.
        let along = self.camera.focal as f32 * self.typical_depth / depth * cosine;
        let is_partly_hidden = samples.hidden > 0 || samples.is_beside_occluder;
        Some(Sighting {
            candidate: Candidate {
                view: self.view,
                score: 0,
                doubt: mean(samples.doubt + samples.at_outline * OUTLINE_DOUBT, per_sample),
                gradient: mean(samples.gradient, per_sample / 2.0),
                colours: [0, 1, 2].map(corner_colour),
            },
            resolution: along * along * if is_partly_hidden { PARTLY_HIDDEN } else { 1.0 },
        })
    }

    /// Samples each corner's third on a grid of `side` by `side`. The corners are homogeneous pixels.
    #[inline]
    fn sample(
        &self,
        in_photo: &[[f32; 3]; 3],
        in_map: &[[f32; 3]; 3],
        side: usize,
        slack: f32,
    ) -> Option<Samples> {
        let Pinhole { width, height, .. } = self.camera;
        let pixels = self.photo.image.pixels();
        let mut samples = Samples::default();
        let step = 1.0 / side as f32;
        for row in 0..side as i32 {
            for column in 0..side as i32 {
                // Between the corner, the middles of its two edges and the centroid.
                let [s, t] = [row, column].map(|index| (index as f32 + 0.5) * step);
                let next = s * (0.5 - t * (1.0 / 6.0));
                let last = t * (0.5 - s * (1.0 / 6.0));
                let own = 1.0 - next - last;
                for (corner, weights) in
                    [[own, next, last], [last, own, next], [next, last, own]].into_iter().enumerate()
                {
                    let [x, y, depth] = blend(in_photo, weights);
                    let inverse_depth = 1.0 / depth;
                    let pixel = [x * inverse_depth, y * inverse_depth];
                    let [x, y] = pixel.map(|part| (part + 0.5) as u32 as usize);
                    let index = y.min(height - 1) * width + x.min(width - 1);
                    let around = self.buffer.at(pixel);
                    samples.hidden += u32::from(around.inverse_depth > inverse_depth * (1.0 + slack));
                    let is_masked = self.photo.mask.as_ref().is_some_and(|mask| mask.pixels()[index] == 0);
                    if is_masked || samples.hidden as usize > side * side {
                        return None;
                    }
                    samples.at_outline += u32::from(around.is_at_outline);
                    samples.is_beside_occluder |= around.is_beside_occluder;
                    let doubt = self.depth_doubt(blend(in_map, weights));
                    samples.doubt += doubt;
                    let weight = if doubt == 0 { CONFIRMED_WEIGHT } else { 1 };
                    samples.weights[corner] += weight;
                    let colour = pixels[index];
                    for (sum, level) in samples.colours[corner].iter_mut().zip(colour) {
                        *sum += weight * u32::from(level);
                    }
                    for other in [index - usize::from(x > 0), index - usize::from(y > 0) * width] {
                        samples.gradient += u32::from(pixels[other][1].abs_diff(colour[1]));
                    }
                }
            }
        }
        Some(samples)
    }

    /// The sky has no depth, and what stood before the surface or shows behind its edge has another.
    #[inline]
    fn depth_doubt(&self, [x, y, depth]: [f32; 3]) -> u32 {
        let inverse_depth = 1.0 / depth;
        let [x, y] = [x, y].map(|part| (part * inverse_depth + 0.5) as i32 as usize);
        if x >= self.map_camera.width || y >= self.map_camera.height || self.map.confidence().row(y)[x] == 0 {
            return NO_DEPTH_DOUBT;
        }
        u32::from((self.map.depth().row(y)[x] - depth).abs() > DEPTH_TOLERANCE * depth) * OTHER_DEPTH_DOUBT
    }
}

/// The logarithm of a quality, from 1 to 255: a float's exponent and its next three bits.
fn score(quality: f32) -> u8 {
    let steps = |value: f32| value.to_bits() >> (f32::MANTISSA_DIGITS - 1 - OCTAVE.ilog2());
    steps(quality).saturating_sub(steps(LEAST_QUALITY)).clamp(1, 255) as u8
}
