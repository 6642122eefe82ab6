//! SURF on the processor. Whole rows of determinants find the peaks of each layer, and only those meet its neighbours.

use fearless_simd::{dispatch, prelude::*};
use rayon::prelude::*;
use samesight_device::Cpu;

use super::describe::{describe, orientation};
use super::hessian::{corner, point};
use super::plan::{Filter, Plan, Scan};
use super::record::Record;
use crate::features::ROW_BYTES;
use crate::features::integral::{Integral, OVERHANG};
use crate::features::task::{Found, Task};
use crate::image::ImageView;

/// The rows whose layers a thread searches together, while their sums are in its cache.
const BAND: usize = 64;

pub(super) struct Engine {
    cpu: Cpu,
    pub integral: Integral,
}

/// The determinants of the cells from `cell` on. The differences down the columns are taken for every pixel,
/// since that keeps all loads in a row.
#[inline(always)]
fn determinants<S: Simd>(
    simd: S,
    integral: &Integral,
    filter: Filter,
    cell: [usize; 2],
    columns: &mut [Vec<i32>; 3],
    target: &mut [i32],
) {
    let [inset, edge] = filter.insets.map(|inset| inset as usize);
    let size = filter.size as usize;
    let lobe = size / 3;
    let far = size - edge - size / 3;
    let count = target.len();
    let start = corner(integral, filter, cell);
    let span = ((count - 1) << filter.octave) + 1;
    let row = |y: usize| {
        bytemuck::cast_slice::<u32, i32>(
            &integral.sums[start + y * integral.pitch..][..span + size + OVERHANG],
        )
    };
    let rows = [inset, size - inset, 0, lobe, 2 * lobe, size, edge, edge + lobe, far, far + lobe].map(row);
    let [across, down, diagonal] = columns.each_mut().map(|column| {
        column.resize(span + size + OVERHANG, 0);
        &mut column[..]
    });
    let [a, b, c, d, e, f, g, h, i, j] = rows;
    for x in (0..span + size).step_by(S::i32s::LEN) {
        macro_rules! load {
            ($row:ident) => {
                S::i32s::from_slice(simd, &$row[x..][..S::i32s::LEN])
            };
        }
        (load!(b) - load!(a)).store_slice(&mut across[x..][..S::i32s::LEN]);
        (load!(f) - load!(c) - (load!(e) - load!(d)) * 3).store_slice(&mut down[x..][..S::i32s::LEN]);
        (load!(h) - load!(g) - load!(j) + load!(i)).store_slice(&mut diagonal[x..][..S::i32s::LEN]);
    }
    let [straight, slanted] = filter.means;
    let stride = 1 << filter.octave;
    for (x, target) in
        (0..span).step_by(S::i32s::LEN.max(stride)).zip(target.chunks_mut((S::i32s::LEN / stride).max(1)))
    {
        macro_rules! load {
            ($column:ident, $offset:expr) => {
                S::i32s::from_slice(simd, &$column[x + $offset..][..S::i32s::LEN])
            };
        }
        let xx = load!(across, size) - load!(across, 0) - (load!(across, 2 * lobe) - load!(across, lobe)) * 3;
        let yy = load!(down, size - inset) - load!(down, inset);
        let xy = load!(diagonal, edge + lobe) - load!(diagonal, edge) - load!(diagonal, far + lobe)
            + load!(diagonal, far);
        let xy = slanted.of_all::<S>(xy);
        let all = straight.of_all::<S>(xx) * straight.of_all::<S>(yy) - xy * xy;
        if target.len() == S::i32s::LEN {
            all.store_slice(target);
        } else {
            target
                .iter_mut()
                .zip(all.as_slice().iter().step_by(stride))
                .for_each(|(target, &value)| *target = value);
        }
    }
}

/// The cells of a scan that are above the threshold, and that no neighbour in their layer is above.
#[inline(always)]
fn peaks<S: Simd>(
    simd: S,
    plan: &Plan,
    integral: &Integral,
    &Scan { filter, cells }: &Scan,
) -> Vec<[usize; 2]> {
    let count = cells.width();
    let mut columns = Default::default();
    let mut peaks = Vec::new();
    let mut rows = [(); 3].map(|()| vec![0; count + 2 + OVERHANG]);
    for y in cells.top - 1..=cells.bottom {
        rows.rotate_left(1);
        determinants(
            simd,
            integral,
            plan.filters[filter],
            [cells.left - 1, y],
            &mut columns,
            &mut rows[2][..count + 2],
        );
        for first in (0..if y > cells.top { count } else { 0 }).step_by(S::i32s::LEN) {
            let centre = S::i32s::from_slice(simd, &rows[1][first + 1..][..S::i32s::LEN]);
            let mut leads = centre.simd_gt(plan.threshold);
            if leads.all_false() {
                continue;
            }
            for row in &rows {
                for offset in 0..3 {
                    leads &=
                        centre.simd_ge(S::i32s::from_slice(simd, &row[first + offset..][..S::i32s::LEN]));
                }
            }
            let mut leaders = leads.to_bitmask() & u64::MAX >> (64 - (count - first).min(64));
            while leaders != 0 {
                peaks.push([cells.left + first + leaders.trailing_zeros() as usize, y - 1]);
                leaders &= leaders - 1;
            }
        }
    }
    peaks
}

impl Engine {
    pub fn new(cpu: &Cpu) -> Self {
        Self { cpu: cpu.clone(), integral: Integral::default() }
    }

    pub fn run(&mut self, plan: &Plan, image: ImageView, task: Task<Record>) -> Found<Record> {
        self.cpu.clone().install(|| {
            self.integral.build(&self.cpu, image);
            let features = match task {
                Task::Find { mask, .. } => self.find(plan, mask),
                Task::Describe(features) => features.to_vec(),
            };
            self.describe(plan, features, task)
        })
    }

    fn find(&self, plan: &Plan, mask: Option<ImageView>) -> Vec<Record> {
        let integral = &self.integral;
        let level = self.cpu.level();
        let search = |scan: Scan| {
            let peaks = dispatch!(level, simd => peaks(simd, plan, integral, &scan));
            peaks.into_iter().filter_map(move |cell| point(plan, integral, scan.filter, cell, mask))
        };
        let band = |band: usize| {
            plan.scans((integral.width, integral.height), band * BAND..(band + 1) * BAND)
                .into_iter()
                .flat_map(search)
        };
        let mut points: Vec<_> =
            (0..integral.height.div_ceil(BAND)).into_par_iter().with_max_len(1).flat_map_iter(band).collect();
        points.par_sort_unstable();
        points.truncate(plan.limit);
        points
    }

    fn describe(&self, plan: &Plan, features: Vec<Record>, task: Task<Record>) -> Found<Record> {
        let length = if task.describes() { ROW_BYTES } else { 0 };
        let mut found = Found { rows: vec![0; features.len() * length], features };
        let mut rows = found.rows.chunks_mut(ROW_BYTES);
        let mut items: Vec<_> = found.features.iter_mut().map(|feature| (feature, rows.next())).collect();
        // Neighbours follow each other, so that most of a window is in the cache.
        items.par_sort_unstable_by_key(|(feature, _)| (feature.y >> 15, feature.x));
        items.par_chunks_mut(64).for_each(|items| {
            dispatch!(self.cpu.level(), simd => for (feature, row) in items {
                if let Task::Find { .. } = task {
                    **feature = feature.turned(orientation(plan, &self.integral, **feature));
                }
                if let Some(row) = row {
                    describe(simd, plan, &self.integral, **feature, row);
                }
            })
        });
        found
    }
}
