//! The regulariser on the processor. Each thread takes a band of rows through all of a step's iterations at once.

use fearless_simd::{dispatch, prelude::*};
use rayon::prelude::*;
use samesight_device::Cpu;
use samesight_device::fixed_point::quotient;

use super::schedule::{ITERATIONS, Schedule, Step};
use crate::generated::stereo::{COUNT_BITS, TILE, TILE_PIXELS};
use crate::sampling::{gather, load, root, store};

/// The primal, and the dual in x and in y.
type State = [Vec<i32>; 3];

pub fn solve(cpu: &Cpu, schedule: &Schedule, colours: &[i32], voxels: &[i32]) -> Vec<i32> {
    let [pitch, rows] = schedule.shape.padded();
    let plane = || vec![0; pitch * rows];
    let links = links(schedule, colours);
    let mut auxiliary = plane();
    let mut min_costs = plane();
    let mut state: State = [plane(), plane(), plane()];
    let mut next: State = [plane(), plane(), plane()];
    // Runs `work` on every vector of pixels with its voxels, its index and its values in `plane`.
    macro_rules! each_column {
        ($plane:expr, |$column:ident, $at:ident, $own:ident| $work:expr) => {
            $plane.par_chunks_mut(TILE * pitch).zip(voxels.par_chunks(pitch / TILE * schedule.shape.tile_voxels())).enumerate().for_each(
                |(strip, (plane, voxels))| {
                    dispatch!(cpu.level(), simd => for (tile, voxels) in voxels.chunks(schedule.shape.tile_voxels()).enumerate() {
                        for index in (0..TILE_PIXELS).step_by(lanes_of(simd)) {
                            let within = index / TILE * pitch + tile * TILE + index % TILE;
                            let $column = Column { simd, schedule, voxels: &voxels[index..] };
                            let $at = strip * TILE * pitch + within;
                            let $own = load(simd, plane, within);
                            $work.store_slice(&mut plane[within..][..lanes_of(simd)]);
                        }
                    })
                },
            )
        };
    }
    cpu.install(|| {
        each_column!(min_costs, |column, _at, _own| column.cheapest());
        for ((key, auxiliary), depth) in min_costs.iter_mut().zip(&mut auxiliary).zip(&mut state[0]) {
            *depth = (*key & 1023) << schedule.shift;
            *auxiliary = (*key & 1023) << schedule.shift;
            *key >>= 10;
        }
        let band = pitch * rows.div_ceil(cpu.threads()).max(2 * ITERATIONS);
        let mut scratch = vec![State::default(); (pitch * rows).div_ceil(band)];
        for step in &schedule.steps {
            let [depths, duals_x, duals_y] = next.each_mut().map(|plane| plane.par_chunks_mut(band));
            (depths, duals_x, duals_y, &mut scratch).into_par_iter().enumerate().for_each(|(index, (depths, duals_x, duals_y, own))| {
                let smoother = Smoother { schedule, step, pitch, links: &links, auxiliary: &auxiliary };
                dispatch!(cpu.level(), simd => smoother.band(simd, &state, index * band, own, [depths, duals_x, duals_y]));
            });
            std::mem::swap(&mut state, &mut next);
            each_column!(auxiliary, |column, at, _own| column.search(step, &state[0][at..], &min_costs[at..]));
        }
        each_column!(auxiliary, |column, _at, own| column.rate(own));
    });
    auxiliary
}

#[inline(always)]
fn lanes_of<S: Simd>(_: S) -> usize {
    S::i32s::LEN
}

/// The weight to the right, and above it the weight downward.
fn links(schedule: &Schedule, colours: &[i32]) -> Vec<i32> {
    let [width, height] = schedule.shape.size;
    let [pitch, rows] = schedule.shape.padded();
    let link = |at: usize, step: usize| {
        let [own, next] = [colours[at], colours[at + step]].map(i32::to_le_bytes);
        schedule.links[usize::from(
            own[0].abs_diff(next[0]).max(own[1].abs_diff(next[1])).max(own[2].abs_diff(next[2])),
        )]
    };
    let mut links = vec![0; pitch * rows];
    for (y, row) in links.chunks_mut(pitch).take(height).enumerate() {
        for (x, links) in row[..width].iter_mut().enumerate() {
            let right = if x + 1 < width { link(y * width + x, 1) } else { 0 };
            let below = if y + 1 < height { link(y * width + x, width) } else { 0 };
            *links = right | below << 16;
        }
    }
    links
}

struct Smoother<'a> {
    schedule: &'a Schedule,
    step: &'a Step,
    pitch: usize,
    links: &'a [i32],
    auxiliary: &'a [i32],
}

impl Smoother<'_> {
    /// Works on a copy of the band with a margin that goes stale, between two rows of zeros. Each iteration follows one row
    /// behind the one before, so that the rows in use stay in the cache.
    #[inline(always)]
    fn band<S: Simd>(&self, simd: S, state: &State, start: usize, own: &mut State, results: [&mut [i32]; 3]) {
        let pitch = self.pitch;
        let margin = ITERATIONS * self.pitch;
        let first = start.saturating_sub(margin);
        let end = state[0].len().min(start + results[0].len() + margin);
        for (own, plane) in own.iter_mut().zip(state) {
            own.resize(end - first + 2 * pitch, 0);
            own[pitch..][..end - first].copy_from_slice(&plane[first..end]);
        }
        let rows = (end - first) / pitch;
        for front in 0..rows + ITERATIONS - 1 {
            for row in ((front + 1).saturating_sub(ITERATIONS)..rows.min(front + 1)).rev() {
                self.row(simd, own, row * pitch, first + row * pitch);
            }
        }
        for (result, own) in results.into_iter().zip(own) {
            result.copy_from_slice(&own[pitch + start - first..][..result.len()]);
        }
    }

    /// `above` is where the row above starts in the copy.
    #[inline(always)]
    fn row<S: Simd>(&self, simd: S, [depths, duals_x, duals_y]: &mut State, above: usize, start: usize) {
        let Step { dual_decay, dual_gain, max_gradient, primal_gain, coupling, .. } = *self.step;
        let pitch = self.pitch;
        let top = self.schedule.top();
        let links = &self.links[start..][..pitch];
        let auxiliary = &self.auxiliary[start..][..pitch];
        let depths = &mut depths[above + pitch..][..2 * pitch];
        let duals_x = &mut duals_x[above + pitch - 1..][..pitch + 1];
        let duals_y = &mut duals_y[above..][..2 * pitch];
        for x in (0..pitch).step_by(S::i32s::LEN) {
            let own = load(simd, depths, x);
            let links = load(simd, links, x);
            for (duals, at, next, link) in [
                (&mut *duals_x, x + 1, x + 1, links & 0xffff),
                (&mut *duals_y, pitch + x, pitch + x, links >> 16),
            ] {
                let gradient = (load(simd, depths, next) - own).max(-max_gradient).min(max_gradient);
                let dual = (load(simd, duals, at) * dual_decay + gradient * dual_gain + (1 << 13)) >> 14;
                store::<S>(dual.max(-link).min(link), duals, at);
            }
        }
        for x in (0..pitch).step_by(S::i32s::LEN) {
            let divergence = load(simd, duals_x, x + 1) - load(simd, duals_x, x)
                + load(simd, duals_y, pitch + x)
                - load(simd, duals_y, x);
            let own = load(simd, depths, x);
            let change = (divergence * primal_gain + (load(simd, auxiliary, x) - own) * coupling + 512) >> 10;
            store::<S>((own + change).max(0).min(top), depths, x);
        }
    }
}

/// The layers of a vector of pixels.
struct Column<'a, S> {
    simd: S,
    schedule: &'a Schedule,
    voxels: &'a [i32],
}

impl<S: Simd> Column<'_, S> {
    #[inline(always)]
    fn splat(&self, value: i32) -> S::i32s {
        S::i32s::splat(self.simd, value)
    }

    #[inline(always)]
    fn last(&self) -> i32 {
        self.schedule.shape.layers as i32 - 1
    }

    #[inline(always)]
    fn layer(&self, layer: i32) -> S::i32s {
        load(self.simd, self.voxels, layer as usize * TILE_PIXELS)
    }

    #[inline(always)]
    fn layers(&self, layers: S::i32s) -> S::i32s {
        gather(
            self.simd,
            self.voxels,
            layers * TILE_PIXELS as i32 + S::i32s::from_fn(self.simd, |lane| lane as i32),
        )
    }

    #[inline(always)]
    fn nearest(&self, depths: S::i32s) -> S::i32s {
        (depths + (1 << (self.schedule.shift - 1))) >> self.schedule.shift
    }

    /// The mean, in 16 bits.
    #[inline(always)]
    fn cost(&self, voxels: S::i32s) -> S::i32s {
        quotient::<S>(((voxels >> COUNT_BITS) & 0xf_ffff) + self.schedule.prior, 256, (voxels & 0xfff) + 1)
    }

    #[inline(always)]
    fn energy(&self, step: &Step, voxels: S::i32s, layers: S::i32s, depths: S::i32s) -> S::i32s {
        let gap = (((layers << self.schedule.shift) - depths).abs().min(step.max_gap) * step.gap_scale) >> 16;
        gap * gap + (self.cost(voxels) << 4)
    }

    /// The lowest cost above its layer.
    #[inline(always)]
    fn cheapest(&self) -> S::i32s {
        let mut best = self.splat(i32::MAX);
        for layer in 0..=self.last() {
            best = best.min((self.cost(self.layer(layer)) << 10) | layer);
        }
        best
    }

    #[inline(always)]
    fn search(&self, step: &Step, depths: &[i32], min_costs: &[i32]) -> S::i32s {
        let depths = load(self.simd, depths, 0);
        let shift = self.schedule.shift;
        let last = self.last();
        // No layer beyond this band can beat the nearest one, even at the pixel's lowest cost.
        let nearest = self.nearest(depths);
        let spare =
            self.energy(step, self.layers(nearest), nearest, depths) - (load(self.simd, min_costs, 0) << 4);
        let radius = ((root::<S>(spare) + 1).to_float::<S::f32s>() * (65600.0 / step.gap_scale as f32))
            .to_int::<S::i32s>();
        let low = ((depths - radius).reduce_min().max(0) + (1 << shift) - 1) >> shift;
        let mut best = self.splat(0);
        let mut min_energy = self.splat(i32::MAX);
        for layer in low..((depths + radius).reduce_max() >> shift).min(last) + 1 {
            let energy = self.energy(step, self.layer(layer), self.splat(layer), depths);
            best = energy.simd_lt(min_energy).select(self.splat(layer), best);
            min_energy = min_energy.min(energy);
        }
        let lower = (best - 1).max(0);
        let higher = (best + 1).min(last);
        let before = self.energy(step, self.layers(lower), lower, depths);
        let after = self.energy(step, self.layers(higher), higher, depths);
        let offset =
            quotient::<S>(before - after, 1 << (shift - 1), (before + after - (min_energy << 1)).max(1));
        (best << shift) + (offset & (best.simd_gt(0) & best.simd_lt(last)).to_vector())
    }

    #[inline(always)]
    fn rate(&self, depths: S::i32s) -> S::i32s {
        let own = self.nearest(depths);
        let mut runner_up = self.splat(0xffff);
        for layer in 0..=self.last() {
            runner_up = (own - layer)
                .abs()
                .simd_gt(self.schedule.peak_radius)
                .select(runner_up.min(self.cost(self.layer(layer))), runner_up);
        }
        let voxels = self.layers(own);
        let confidence = quotient::<S>((runner_up - self.cost(voxels)).max(0), 255, runner_up + 1);
        (depths << 8) | (confidence & (voxels & 0xfff).simd_gt(0).to_vector())
    }
}
