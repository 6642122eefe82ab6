//! Finds the triangles in a view's frustum without visiting the others.

use std::ops::Range;

use rayon::prelude::*;

use super::pinhole::Pinhole;
use super::triangles::Triangles;

/// The triangles in a cluster, which is a run of the list.
pub(super) const CLUSTER: usize = 128;
/// The boxes within one of the next level.
const BRANCHES: usize = 8;

#[derive(Clone, Copy)]
struct Bounds {
    least: [f64; 3],
    greatest: [f64; 3],
}

impl Bounds {
    const EMPTY: Self = Self { least: [f64::MAX; 3], greatest: [f64::MIN; 3] };

    fn union(self, other: Self) -> Self {
        Self {
            least: std::array::from_fn(|axis| self.least[axis].min(other.least[axis])),
            greatest: std::array::from_fn(|axis| self.greatest[axis].max(other.greatest[axis])),
        }
    }

    /// Whether any of it lies on the plane's positive side.
    fn reaches(&self, plane: &[f64; 4]) -> bool {
        let farthest = |axis: usize| (plane[axis] * self.least[axis]).max(plane[axis] * self.greatest[axis]);
        farthest(0) + farthest(1) + farthest(2) + plane[3] >= 0.0
    }
}

/// A tree of bounding boxes.
pub(super) struct Clusters {
    /// From the clusters' own boxes up to the root.
    levels: Vec<Vec<Bounds>>,
    triangles: usize,
}

impl Clusters {
    pub fn new(triangles: &Triangles) -> Self {
        let mut clusters = Self { levels: Vec::new(), triangles: triangles.list.len() };
        let bounds = |cluster| {
            let corners = clusters.triangles_of(cluster).flat_map(|triangle| triangles.corners(triangle));
            corners
                .map(|corner| Bounds { least: corner, greatest: corner })
                .fold(Bounds::EMPTY, Bounds::union)
        };
        let mut level: Vec<_> =
            (0..clusters.triangles.div_ceil(CLUSTER)).into_par_iter().map(bounds).collect();
        while level.len() > 1 {
            let parents =
                level.chunks(BRANCHES).map(|boxes| boxes.iter().copied().fold(Bounds::EMPTY, Bounds::union));
            let parents = parents.collect();
            clusters.levels.push(std::mem::replace(&mut level, parents));
        }
        clusters.levels.push(level);
        clusters
    }

    pub fn triangles_of(&self, cluster: usize) -> Range<usize> {
        cluster * CLUSTER..self.triangles.min((cluster + 1) * CLUSTER)
    }

    /// The clusters that may be in the image, no deeper than `far`.
    pub fn within(&self, camera: &Pinhole, far: f64) -> Vec<usize> {
        let [x, y, z] = camera.rows;
        let after_start = |row: [f64; 4]| std::array::from_fn(|part| row[part] + z[part]);
        let before_end =
            |row: [f64; 4], end: usize| std::array::from_fn(|part| end as f64 * z[part] - row[part]);
        let planes = [
            after_start(x),
            after_start(y),
            before_end(x, camera.width),
            before_end(y, camera.height),
            z,
            [-z[0], -z[1], -z[2], far - z[3]],
        ];
        let mut found = vec![0];
        for level in self.levels.iter().rev() {
            let children =
                found.iter().flat_map(|parent| parent * BRANCHES..level.len().min((parent + 1) * BRANCHES));
            found =
                children.filter(|&child| planes.iter().all(|plane| level[child].reaches(plane))).collect();
        }
        found
    }
}
