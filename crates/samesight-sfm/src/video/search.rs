//! Finds a map's points in a frame whose pose is roughly known, by looking near where they project.

use super::features::{DESCRIPTOR_LENGTH, FrameFeatures};
use super::map::{KeypointId, Placement, SparseMap};

/// The keyframes whose points are looked for.
const LOCAL_KEYFRAMES: usize = 6;
/// Of descriptors, whose length is 512. It is less than in a search of the whole image, since few rivals are near.
const MAX_DISTANCE: u32 = 290;
/// Lowe's ratio, squared and in hundredths.
const MAX_SQUARED_RATIO: u32 = 72;
/// The image is divided into this many cells each way.
const CELLS: usize = 48;

/// A keypoint of a frame, and the keyframe's that it matches.
#[derive(Clone, Copy, Debug)]
pub struct PointMatch {
    pub keypoint: u32,
    pub known: KeypointId,
    /// The point that `known` shows.
    pub point: usize,
}

/// The matches within `radius` pixels of the points of `keyframe` and its neighbours, by ascending keypoint.
pub fn search(
    map: &SparseMap,
    keyframe: usize,
    frame: &FrameFeatures,
    placement: Placement,
    radius: f64,
) -> Vec<PointMatch> {
    let camera = map.camera(placement.map);
    let grid = Grid::new(frame, [camera.width(), camera.height()]);
    let lens = map.lens(placement);
    let mut best: Vec<Option<(u32, PointMatch)>> = vec![None; frame.len()];
    for (known, point) in local_points(map, keyframe) {
        let Some(pixel) = lens.project(map.points[point].position) else { continue };
        let descriptor = map.features(known.keyframe as usize).descriptor(known.keypoint);
        let mut nearest = (u32::MAX, 0);
        let mut second = u32::MAX;
        grid.for_each_near(pixel, radius, |keypoint| {
            let squared = squared_distance(descriptor, frame.descriptor(keypoint));
            second = second.min(squared.max(nearest.0));
            nearest = nearest.min((squared, keypoint));
        });
        let (squared, keypoint) = nearest;
        if squared < MAX_DISTANCE * MAX_DISTANCE
            && squared < second / 100 * MAX_SQUARED_RATIO
            && best[keypoint as usize].is_none_or(|(rival, _)| squared < rival)
        {
            best[keypoint as usize] = Some((squared, PointMatch { keypoint, known, point }));
        }
    }
    best.into_iter().flatten().map(|(_, found)| found).collect()
}

/// Each point once, with its keypoint in the keyframe that is most like `keyframe`.
fn local_points(map: &SparseMap, keyframe: usize) -> Vec<(KeypointId, usize)> {
    let keyframes = [keyframe].into_iter().chain(map.covisible(keyframe)).take(LOCAL_KEYFRAMES);
    let mut points: Vec<_> = keyframes.flat_map(|keyframe| map.observations(keyframe)).collect();
    points.sort_by_key(|&(_, point)| point);
    points.dedup_by_key(|&mut (_, point)| point);
    points
}

fn squared_distance(a: &[u8; DESCRIPTOR_LENGTH], b: &[u8; DESCRIPTOR_LENGTH]) -> u32 {
    // It cannot overflow, but a check would keep the compiler from using SIMD.
    let square = |(&a, &b): (&u8, &u8)| i32::from(a.abs_diff(b)).wrapping_mul(i32::from(a.abs_diff(b)));
    a.iter().zip(b).map(square).fold(0, i32::wrapping_add) as u32
}

/// A frame's keypoints by their cells, row by row.
struct Grid {
    cells_per_pixel: [f64; 2],
    /// Of each cell's keypoints, and their end.
    starts: Vec<usize>,
    keypoints: Vec<(u32, [f64; 2])>,
}

impl Grid {
    fn new(frame: &FrameFeatures, size: [usize; 2]) -> Self {
        let cells_per_pixel = size.map(|side| CELLS as f64 / side as f64);
        let mut grid = Self { cells_per_pixel, starts: vec![0; CELLS * CELLS + 1], keypoints: Vec::new() };
        let mut keypoints: Vec<_> =
            (0..frame.len() as u32).map(|keypoint| (keypoint, frame.pixel(keypoint))).collect();
        let index = |&(_, [x, y]): &(u32, [f64; 2])| CELLS * grid.cell(y, 1) + grid.cell(x, 0);
        keypoints.sort_by_cached_key(index);
        for cell in Vec::from_iter(keypoints.iter().map(index)) {
            grid.starts[cell + 1] += 1;
        }
        for cell in 0..CELLS * CELLS {
            grid.starts[cell + 1] += grid.starts[cell];
        }
        Self { keypoints, ..grid }
    }

    fn cell(&self, at: f64, axis: usize) -> usize {
        ((at * self.cells_per_pixel[axis]) as usize).min(CELLS - 1)
    }

    fn for_each_near(&self, [x, y]: [f64; 2], radius: f64, mut visit: impl FnMut(u32)) {
        let [left, right] = [x - radius, x + radius].map(|at| self.cell(at, 0));
        for row in self.cell(y - radius, 1)..=self.cell(y + radius, 1) {
            for &(keypoint, [u, v]) in
                &self.keypoints[self.starts[CELLS * row + left]..self.starts[CELLS * row + right + 1]]
            {
                if (u - x) * (u - x) + (v - y) * (v - y) <= radius * radius {
                    visit(keypoint);
                }
            }
        }
    }
}
