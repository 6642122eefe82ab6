//! A depth map on its image's own pixels, which may be more than the working ones, or distorted.

use rayon::prelude::*;
use samesight::dense::DepthMap;
use samesight::geometry::lens::Lens;
use samesight::image::{Image, Pixel};

use super::options::MapOptions;
use crate::dataset::Cameras;
use crate::error::Result;

/// Depth is interpolated only among pixels that differ by less than this fraction. Others may be of two surfaces.
const MAX_SPREAD: f32 = 0.02;

/// What one of the image's pixels gets.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sample {
    pub depth: f32,
    pub confidence: u8,
    /// The nearest working pixel.
    source: [u16; 2],
}

pub(crate) struct MapOnImage {
    working: DepthMap,
    pub(super) depth: Image<f32>,
    pub(super) confidence: Image<u8>,
    /// The working pixel of each. A side has at most 14 bits.
    sources: Vec<[u16; 2]>,
}

impl MapOnImage {
    /// The pixels at which `mask` is 0 get no depth.
    pub fn new(map: DepthMap, cameras: &Cameras, mask: Option<&Image>, options: &MapOptions) -> Result<Self> {
        let width = cameras.original.width();
        let height = cameras.original.height();
        let is_warped = cameras.undistorted.is_some() || cameras.is_reduced();
        let original = Lens::new(&cameras.original);
        let working = Lens::new(&cameras.working);
        let sample = |x: usize, y: usize| {
            if mask.is_some_and(|mask| mask.pixels()[y * width + x] == 0) {
                return None;
            }
            if !is_warped {
                return Some(sample_of(&map, [x, y]));
            }
            sample_between(&map, working.project(original.unproject([x as f64, y as f64])?))
        };
        let mut depth = Image::zeroed(width, height)?;
        let mut confidence = Image::zeroed(width, height)?;
        let mut sources = vec![[0; 2]; width * height];
        let rows = (
            depth.pixels_mut().par_chunks_mut(width),
            confidence.pixels_mut().par_chunks_mut(width),
            sources.par_chunks_mut(width),
        );
        rows.into_par_iter().enumerate().for_each(|(y, (depth, confidence, sources))| {
            for x in 0..width {
                let found = sample(x, y).unwrap_or_default();
                depth[x] = if found.confidence >= options.min_confidence { found.depth } else { 0.0 };
                confidence[x] = found.confidence;
                sources[x] = found.source;
            }
        });
        Ok(Self { working: map, depth, confidence, sources })
    }

    /// An image of `convert(depth, normal)`. A normal is in the camera's frame, and zero where there is no depth.
    pub(super) fn draw<P: Pixel>(&self, convert: impl Fn(f32, [f32; 3]) -> P + Sync) -> Result<Image<P>> {
        let width = self.depth.width();
        let mut image = Image::zeroed(width, self.depth.height())?;
        let rows = (
            image.pixels_mut().par_chunks_mut(width),
            self.depth.pixels().par_chunks(width),
            self.sources.par_chunks(width),
        );
        rows.into_par_iter().for_each(|(pixels, depths, sources)| {
            for ((pixel, &depth), source) in pixels.iter_mut().zip(depths).zip(sources) {
                // A lone pixel has no normal, and is taken to face the camera.
                let normal = || self.working.normal(source.map(usize::from)).unwrap_or([0.0, 0.0, -1.0]);
                *pixel = convert(depth, if depth > 0.0 { normal() } else { [0.0; 3] });
            }
        });
        Ok(image)
    }
}

#[inline]
fn sample_of(map: &DepthMap, [x, y]: [usize; 2]) -> Sample {
    Sample {
        depth: map.depth().row(y)[x],
        confidence: map.confidence().row(y)[x],
        source: [x as u16, y as u16],
    }
}

/// That of the nearest pixel. Its depth is interpolated if the four pixels around are of one surface, and all or none of
/// them are supported. So no depth appears in a hole or between two surfaces.
#[inline]
pub(crate) fn sample_between(map: &DepthMap, [x, y]: [f64; 2]) -> Option<Sample> {
    let between = |position: f64, side: usize| {
        let before = position as i32 as usize;
        let part = (position - before as f64).max(0.0) as f32;
        (-0.5..side as f64 - 0.5).contains(&position).then(|| (before, (before + 1).min(side - 1), part))
    };
    let (left, right, part_x) = between(x, map.camera().width())?;
    let (top, bottom, part_y) = between(y, map.camera().height())?;
    let corners = [
        sample_of(map, [left, top]),
        sample_of(map, [right, top]),
        sample_of(map, [left, bottom]),
        sample_of(map, [right, bottom]),
    ];
    let nearest = corners[usize::from(part_x >= 0.5) + 2 * usize::from(part_y >= 0.5)];
    let is_alike = |corner: &Sample| {
        (corner.depth - nearest.depth).abs() < MAX_SPREAD * nearest.depth
            && (corner.confidence > 0) == (nearest.confidence > 0)
    };
    if !corners.iter().all(is_alike) {
        return Some(nearest);
    }
    let upper = corners[0].depth + (corners[1].depth - corners[0].depth) * part_x;
    let lower = corners[2].depth + (corners[3].depth - corners[2].depth) * part_x;
    Some(Sample { depth: upper + (lower - upper) * part_y, ..nearest })
}

#[test]
fn no_depth_appears_in_a_hole_or_between_two_surfaces() {
    use samesight::geometry::{Camera, CameraModel, Pose};

    let lens = Camera::new(CameraModel::SimpleRadial, 120, 90, &[100.0, 59.5, 44.5, 0.1]).unwrap();
    let cameras = Cameras::without_border(lens, Some(40)).unwrap();
    let depth = Image::from_fn(40, 30, |x, _| [2.0, 2.08, 0.0, 3.0][x / 10]);
    let map = DepthMap::new(&cameras.working, Pose::IDENTITY, depth, None).unwrap();
    let found = MapOnImage::new(map, &cameras, None, &MapOptions::default()).unwrap();
    let counts =
        [2.0, 2.08, 0.0, 3.0].map(|own| found.depth.pixels().iter().filter(|&&depth| depth == own).count());
    assert!(
        counts.iter().sum::<usize>() == 120 * 90 && counts.iter().all(|&count| count > 2000),
        "{counts:?}"
    );
}
