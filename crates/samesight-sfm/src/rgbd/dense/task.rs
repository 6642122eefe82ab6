//! A comparison of two views, and its form in integers.

use samesight_geometry::Pose;
use samesight_geometry::linear::{apply, product};

use super::pyramid::{INVERSE_UNIT, Level};
use super::sums::Sums;
use crate::generated::dense::HOMOGENEOUS_BITS;

/// A weighted residual is at most 0.385 of its cut-off, and must fit 11 bits.
pub(super) const MAX_CUTOFF: f64 = 4000.0;

/// Two views at a pose, with what has been learnt of their exposure and noise.
#[derive(Clone, Copy, Debug)]
pub(in crate::rgbd) struct Comparison {
    pub pair: [usize; 2],
    pub second_from_first: Pose,
    /// Gain and bias take the first's grey to the second's, about the middle of the range.
    pub exposure: [f64; 2],
    /// Residuals of grey and of inverse depth that are larger than these count for nothing.
    pub cutoffs: [f64; 2],
}

impl Comparison {
    /// Takes up the exposure that `sums` show, and their noise if the cut-offs may `narrow`.
    pub fn adapt(&mut self, sums: &Sums, narrow: bool) {
        let [gain, bias] = sums.exposure_step;
        self.exposure =
            [(self.exposure[0] + gain).clamp(0.3, 3.0), (self.exposure[1] + bias).clamp(-2000.0, 2000.0)];
        if narrow {
            self.cutoffs = sums.noise.map(|noise| (6.0 * noise).min(MAX_CUTOFF));
        }
    }
}

/// One comparison as the devices take it. `Task` in `compare.slang` starts with the same words.
#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Task {
    /// The homogeneous coordinates U, V and W, as linear functions of the pixel's offset from the middle, one and its
    /// inverse depth. 256 U / W is then the offset from the middle of the second view, plus a half.
    pub homogeneous: [[i32; 4]; 3],
    /// In those terms and 1/64 of a pixel.
    pub principal_point: [i32; 2],
    /// 2^22 over the focal lengths.
    pub inverse_focal: [i32; 2],
    /// 2^12 fy / fx.
    pub aspect: i32,
    /// In 2^-12, and in sixteenths of a grey level.
    pub exposure: [i32; 2],
    pub cutoffs: [i32; 2],
    /// 2^20 over the cut-offs.
    pub inverse_cutoffs: [i32; 2],
}

impl Task {
    /// A pair whose coordinates would overflow, being many metres apart with something very near, has nothing in common.
    pub fn new(comparison: &Comparison, [first, second]: [&Level; 2]) -> Self {
        let middle =
            |level: &Level| [level.image.width(), level.image.height()].map(|side| (side / 2) as f64);
        let [fx, fy, cx, cy] = first.intrinsics;
        let [mx, my] = middle(first);
        let ray_from_offset =
            [[1.0 / fx, 0.0, (mx - cx) / fx], [0.0, 1.0 / fy, (my - cy) / fy], [0.0, 0.0, 1.0]];
        let [fx, fy, cx, cy] = second.intrinsics;
        let [nx, ny] = middle(second);
        let centre = [cx - nx + 0.5, cy - ny + 0.5];
        let project =
            [[fx / 256.0, 0.0, centre[0] / 256.0], [0.0, fy / 256.0, centre[1] / 256.0], [0.0, 0.0, 1.0]];
        let Pose { rotation, translation } = comparison.second_from_first;
        let by_offset = product(&project, &product(&rotation, &ray_from_offset));
        let by_inverse_depth = apply(&project, translation);
        let rows: [_; 3] = std::array::from_fn(|row| {
            [
                by_offset[row][0],
                by_offset[row][1],
                by_offset[row][2],
                by_inverse_depth[row] / f64::from(INVERSE_UNIT),
            ]
        });
        let fits = rows.iter().all(|[a, b, c, d]| {
            a.abs() * mx + b.abs() * my + c.abs() + d.abs() * f64::from(first.nearest) < 15.9
        });
        let round = |value: f64| value.round() as i32;
        let cutoffs = comparison.cutoffs.map(|cutoff| cutoff as i32);
        Self {
            homogeneous: if fits {
                rows.map(|row| row.map(|term| round(term * f64::from(1 << HOMOGENEOUS_BITS))))
            } else {
                Default::default()
            },
            principal_point: centre.map(|centre| round(64.0 * centre)),
            inverse_focal: [fx, fy].map(|focal| round(f64::from(1 << 22) / focal)),
            aspect: round(4096.0 * fy / fx),
            exposure: [round(4096.0 * comparison.exposure[0]), round(comparison.exposure[1])],
            cutoffs,
            inverse_cutoffs: cutoffs.map(|cutoff| (1 << 20) / cutoff),
        }
    }
}

/// A task with the indices of its two views.
pub(super) struct PairTask {
    pub pair: [usize; 2],
    pub task: Task,
}
