//! SURF on the processor. Whole rows of determinants find the peaks of each layer, and only those meet its neighbours.

use fearless_simd::{dispatch, prelude::*};
use rayon::prelude::*;
use samesight_base::Result;
use samesight_device::Cpu;

use super::descriptor::describe;
use super::hessian::{corner, point};
use super::orientation::orientation;
use super::plan::{Filter, Plan, Scan};
use crate::features::integral::{Integral, OVERHANG};
use crate::features::task::{CpuEngine, Found, Task};
use crate::features::{PackedKeypoint, ROW_BYTES};
use crate::image::ImageView;

/// The rows whose layers a thread searches together, while their sums are in its cache.
const BAND: usize = 64;

pub(super) struct Engine {
    cpu: Cpu,
    plan: Plan,
    integral: Integral,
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
    let [for_xx, for_yy, for_xy] = columns.each_mut().map(|column| {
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
        (load!(b) - load!(a)).store_slice(&mut for_xx[x..][..S::i32s::LEN]);
        (load!(f) - load!(c) - (load!(e) - load!(d)) * 3).store_slice(&mut for_yy[x..][..S::i32s::LEN]);
        (load!(h) - load!(g) - load!(j) + load!(i)).store_slice(&mut for_xy[x..][..S::i32s::LEN]);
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
        let xx = load!(for_xx, size) - load!(for_xx, 0) - (load!(for_xx, 2 * lobe) - load!(for_xx, lobe)) * 3;
        let yy = load!(for_yy, size - inset) - load!(for_yy, inset);
        let xy =
            load!(for_xy, edge + lobe) - load!(for_xy, edge) - load!(for_xy, far + lobe) + load!(for_xy, far);
        let xy = slanted.apply_to_all::<S>(xy);
        let all = straight.apply_to_all::<S>(xx) * straight.apply_to_all::<S>(yy) - xy * xy;
        if target.len() == S::i32s::LEN {
            all.store_slice(target);
        } else {
            for (target, &value) in target.iter_mut().zip(all.as_slice().iter().step_by(stride)) {
                *target = value;
            }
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
            let mut is_maximum = centre.simd_gt(plan.threshold);
            if is_maximum.all_false() {
                continue;
            }
            for row in &rows {
                for offset in 0..3 {
                    is_maximum &=
                        centre.simd_ge(S::i32s::from_slice(simd, &row[first + offset..][..S::i32s::LEN]));
                }
            }
            let mut maxima = is_maximum.to_bitmask() & u64::MAX >> (64 - (count - first).min(64));
            while maxima != 0 {
                peaks.push([cells.left + first + maxima.trailing_zeros() as usize, y - 1]);
                maxima &= maxima - 1;
            }
        }
    }
    peaks
}

impl CpuEngine for Engine {
    fn run(&mut self, image: ImageView, task: Task) -> Result<Found> {
        self.cpu.clone().install(|| {
            self.integral.build(&self.cpu, image);
            let features = match task {
                Task::Find { mask, .. } => self.find(mask),
                Task::Describe(features) => features.to_vec(),
            };
            Ok(self.describe(features, task))
        })
    }
}

impl Engine {
    pub fn new(cpu: &Cpu, plan: Plan) -> Self {
        Self { cpu: cpu.clone(), plan, integral: Integral::default() }
    }

    fn find(&self, mask: Option<ImageView>) -> Vec<PackedKeypoint> {
        let Self { cpu, plan, integral } = self;
        let search = |scan: Scan| {
            let peaks = dispatch!(cpu.level(), simd => peaks(simd, plan, integral, &scan));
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

    fn describe(&self, features: Vec<PackedKeypoint>, task: Task) -> Found {
        let Self { cpu, plan, integral } = self;
        let mut found = Found::with_blank_rows(features, task, ROW_BYTES);
        let mut rows = found.rows.chunks_mut(ROW_BYTES);
        let mut items: Vec<_> = found.features.iter_mut().map(|feature| (feature, rows.next())).collect();
        // Neighbours follow each other, so that most of a window is in the cache.
        items.par_sort_unstable_by_key(|(feature, _)| (feature.y >> 15, feature.x));
        items.par_chunks_mut(64).for_each(|items| {
            dispatch!(cpu.level(), simd => for (feature, row) in items {
                if task.finds() {
                    **feature = feature.with_surf_angle(orientation(plan, integral, **feature));
                }
                if let Some(row) = row {
                    describe(simd, plan, integral, **feature, row);
                }
            })
        });
        found
    }
}
