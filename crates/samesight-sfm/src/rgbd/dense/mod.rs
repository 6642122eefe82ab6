//! Compares two views pixel by pixel, and gives the normal equations of their pose.
//!
//! Each pixel of the first view is moved into the second. Its two residuals are the difference in grey, and that in
//! inverse depth from the plane there, which is the point-to-plane distance in the units of a depth sensor's noise.
//! All of it is in integers, so the sums are the same on every device. `definition.rs` states them.

mod cpu;
#[cfg(test)]
mod definition;
mod gpu;
mod pyramid;
mod sums;

use samesight_device::{Backend, Cpu};

use super::equations::Quadratic;
use pyramid::{INVERSE_UNIT, Level};
pub(super) use pyramid::{LEVELS, Pyramid};
use samesight_base::Result;
use samesight_device::Device;
use samesight_geometry::Pose;
use samesight_geometry::linear::{apply, product};
pub(super) use sums::Sums;

/// The level at which pairs are checked.
pub(super) const SCREENING_LEVEL: usize = 2;
/// A moved point's depth, over its depth in the first view, counts in this many bits. The forms stay within ±16.
const FORM_BITS: u32 = 27;
/// A weighted residual is at most 0.385 of its cut-off, and must fit 11 bits.
const WIDEST_CUTOFF: f64 = 4000.0;
/// The steps of the two residuals in a grey level, and in 1/m.
const RESIDUAL_UNITS: [f64; 2] = [16.0, 8.0 * INVERSE_UNIT as f64];

/// Two views at a pose, with what has been learnt of their exposure and noise.
#[derive(Clone, Copy, Debug)]
pub(super) struct Comparison {
    pub pair: [usize; 2],
    pub second_from_first: Pose,
    /// Gain and bias take the first's grey to the second's, about the middle of the range.
    pub exposure: [f64; 2],
    /// Residuals of grey and of inverse depth that are larger than these count for nothing.
    pub cutoffs: [f64; 2],
}

impl Comparison {
    /// Takes up the exposure that `sums` show, and their noise if the cut-offs may `narrow`. It returns their cost.
    pub fn absorb(&mut self, sums: &Sums, narrow: bool) -> Quadratic {
        let [gain, bias] = sums.exposure_step();
        self.exposure =
            [(self.exposure[0] + gain).clamp(0.3, 3.0), (self.exposure[1] + bias).clamp(-2000.0, 2000.0)];
        if narrow {
            self.cutoffs = sums.noise().map(|noise| (6.0 * noise).min(WIDEST_CUTOFF));
        }
        sums.cost()
    }
}

/// One comparison as the devices take it. `Task` in `compare.slang` has the same words.
#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Task {
    /// U, V and W as forms in the pixel's offset from the middle, one and its inverse depth. 256 U / W is then the
    /// offset from the middle of the second view, plus a half.
    forms: [[i32; 4]; 3],
    /// In those terms and 1/64 of a pixel.
    principal_point: [i32; 2],
    /// 2^22 over the focal lengths.
    inverse_focal: [i32; 2],
    /// 2^12 fy / fx.
    aspect: i32,
    /// In 2^-12, and in sixteenths of a grey level.
    exposure: [i32; 2],
    cutoffs: [i32; 2],
    /// 2^20 over the cut-offs.
    inverse_cutoffs: [i32; 2],
}

impl Task {
    /// A pair whose forms would overflow, being many metres apart with something very near, has nothing in common.
    fn new(comparison: &Comparison, [first, second]: [&Level; 2]) -> Self {
        let middle =
            |level: &Level| [level.records.width(), level.records.height()].map(|side| (side / 2) as f64);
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
        let turn = product(&project, &product(&rotation, &ray_from_offset));
        let shift = apply(&project, translation);
        let forms: [_; 3] = std::array::from_fn(|row| {
            [turn[row][0], turn[row][1], turn[row][2], shift[row] / f64::from(INVERSE_UNIT)]
        });
        let fits = forms.iter().all(|[a, b, c, d]| {
            a.abs() * mx + b.abs() * my + c.abs() + d.abs() * f64::from(first.nearest) < 15.9
        });
        let round = |value: f64| value.round() as i32;
        let cutoffs = comparison.cutoffs.map(|cutoff| cutoff as i32);
        Self {
            forms: if fits {
                forms.map(|form| form.map(|term| round(term * f64::from(1 << FORM_BITS))))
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

enum Engine {
    Cpu(Cpu),
    Gpu(Box<gpu::Engine>),
}

pub(super) struct Dense<'a> {
    pyramids: Vec<&'a Pyramid>,
    engine: Engine,
}

impl<'a> Dense<'a> {
    pub fn new(device: &Device, pyramids: Vec<&'a Pyramid>) -> Result<Self> {
        let engine = match device.backend() {
            Backend::Cpu(cpu) => Engine::Cpu(cpu.clone()),
            Backend::Gpu(gpu) => Engine::Gpu(Box::new(gpu::Engine::new(gpu)?)),
        };
        Ok(Self { pyramids, engine })
    }

    /// With equal exposure, and cut-offs that allow for a rough pose: about 100 grey levels, and 6% of the depth.
    pub fn comparison(&self, pair: [usize; 2], second_from_first: Pose) -> Comparison {
        let depth = (0.06 / self.pyramids[pair[1]].median_depth()).max(0.02) * RESIDUAL_UNITS[1];
        Comparison {
            pair,
            second_from_first,
            exposure: [1.0, 0.0],
            cutoffs: [100.0 * RESIDUAL_UNITS[0], depth.min(WIDEST_CUTOFF)],
        }
    }

    pub fn compare(&mut self, level: usize, comparisons: &[Comparison]) -> Result<Vec<Sums>> {
        let levels: Vec<_> = self.pyramids.iter().map(|pyramid| &pyramid.levels[level]).collect();
        let tasks: Vec<_> = comparisons
            .iter()
            .map(|one| (one.pair, Task::new(one, one.pair.map(|view| levels[view]))))
            .collect();
        let totals = match &mut self.engine {
            Engine::Cpu(cpu) => cpu::compare(cpu, &levels, &tasks),
            Engine::Gpu(engine) => engine.compare(level, &levels, &tasks)?,
        };
        let sums = |(totals, Comparison { pair: [first, second], .. }): (_, &Comparison)| Sums {
            totals,
            known: levels[*first].known,
            focal: levels[*second].intrinsics[0],
        };
        Ok(totals.into_iter().zip(comparisons).map(sums).collect())
    }
}
