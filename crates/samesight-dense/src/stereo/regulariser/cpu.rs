//! The regulariser on the processor. Each thread takes a band of rows through all of a step's iterations at once.

use fearless_simd::{dispatch, prelude::*};
use rayon::prelude::*;
use samesight_device::Cpu;

use super::plan::{ITERATIONS, Plan, Step};
use crate::sampling::{gather, load, quotient, root, store};
use crate::stereo::volume::plan::{COUNT_BITS, TILE, TILE_PIXELS};

/// The primal, and the dual across and down.
type State = [Vec<i32>; 3];

pub(crate) fn solve(cpu: &Cpu, plan: &Plan, colours: &[i32], voxels: &[i32]) -> Vec<i32> {
    let [pitch, rows] = plan.shape.padded();
    let plane = || vec![0; pitch * rows];
    let links = links(plan, colours);
    let mut wanted = plane();
    let mut least = plane();
    let mut state: State = [plane(), plane(), plane()];
    let mut next: State = [plane(), plane(), plane()];
    // Runs `work` on every vector of pixels with its voxels, its index and its place in `plane`.
    macro_rules! each_column {
        ($plane:expr, |$column:ident, $at:ident, $own:ident| $work:expr) => {
            $plane.par_chunks_mut(TILE * pitch).zip(voxels.par_chunks(pitch / TILE * plan.shape.tile_voxels())).enumerate().for_each(
                |(strip, (plane, voxels))| {
                    dispatch!(cpu.level(), simd => for (tile, voxels) in voxels.chunks(plan.shape.tile_voxels()).enumerate() {
                        for index in (0..TILE_PIXELS).step_by(lanes_of(simd)) {
                            let within = index / TILE * pitch + tile * TILE + index % TILE;
                            let $column = Column { simd, plan, voxels: &voxels[index..] };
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
        each_column!(least, |column, _at, _own| column.cheapest());
        for ((key, wanted), depth) in least.iter_mut().zip(&mut wanted).zip(&mut state[0]) {
            *depth = (*key & 1023) << plan.shift;
            *wanted = (*key & 1023) << plan.shift;
            *key >>= 10;
        }
        let band = pitch * rows.div_ceil(cpu.threads()).max(2 * ITERATIONS);
        let mut scratch = vec![State::default(); (pitch * rows).div_ceil(band)];
        for step in &plan.steps {
            let [depths, across, down] = next.each_mut().map(|plane| plane.par_chunks_mut(band));
            (depths, across, down, &mut scratch).into_par_iter().enumerate().for_each(|(index, (depths, across, down, own))| {
                let smoother = Smoother { plan, step, pitch, links: &links, wanted: &wanted };
                dispatch!(cpu.level(), simd => smoother.band(simd, &state, index * band, own, [depths, across, down]));
            });
            std::mem::swap(&mut state, &mut next);
            each_column!(wanted, |column, at, _own| column.search(step, &state[0][at..], &least[at..]));
        }
        each_column!(wanted, |column, _at, own| column.rate(own));
    });
    wanted
}

#[inline(always)]
fn lanes_of<S: Simd>(_: S) -> usize {
    S::i32s::LEN
}

/// The weight to the right, and above it the weight downward.
fn links(plan: &Plan, colours: &[i32]) -> Vec<i32> {
    let [width, height] = plan.shape.size;
    let [pitch, rows] = plan.shape.padded();
    let link = |at: usize, step: usize| {
        let [own, next] = [colours[at], colours[at + step]].map(i32::to_le_bytes);
        plan.links[usize::from(
            own[0].abs_diff(next[0]).max(own[1].abs_diff(next[1])).max(own[2].abs_diff(next[2])),
        )]
    };
    let mut links = vec![0; pitch * rows];
    for (y, row) in links.chunks_mut(pitch).take(height).enumerate() {
        for (x, links) in row[..width].iter_mut().enumerate() {
            let across = if x + 1 < width { link(y * width + x, 1) } else { 0 };
            *links = across | if y + 1 < height { link(y * width + x, width) << 16 } else { 0 };
        }
    }
    links
}

struct Smoother<'a> {
    plan: &'a Plan,
    step: &'a Step,
    pitch: usize,
    links: &'a [i32],
    wanted: &'a [i32],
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
    fn row<S: Simd>(&self, simd: S, [depths, across, down]: &mut State, above: usize, start: usize) {
        let Step { keep, push, steepest, flow, follow, .. } = *self.step;
        let pitch = self.pitch;
        let top = self.plan.top();
        let links = &self.links[start..][..pitch];
        let wanted = &self.wanted[start..][..pitch];
        let depths = &mut depths[above + pitch..][..2 * pitch];
        let across = &mut across[above + pitch - 1..][..pitch + 1];
        let down = &mut down[above..][..2 * pitch];
        for x in (0..pitch).step_by(S::i32s::LEN) {
            let own = load(simd, depths, x);
            let links = load(simd, links, x);
            for (duals, at, next, link) in [
                (&mut *across, x + 1, x + 1, links & 0xffff),
                (&mut *down, pitch + x, pitch + x, links >> 16),
            ] {
                let gradient = (load(simd, depths, next) - own).max(-steepest).min(steepest);
                let dual = (load(simd, duals, at) * keep + gradient * push + (1 << 13)) >> 14;
                store::<S>(dual.max(-link).min(link), duals, at);
            }
        }
        for x in (0..pitch).step_by(S::i32s::LEN) {
            let divergence = load(simd, across, x + 1) - load(simd, across, x) + load(simd, down, pitch + x)
                - load(simd, down, x);
            let own = load(simd, depths, x);
            let change = (divergence * flow + (load(simd, wanted, x) - own) * follow + 512) >> 10;
            store::<S>((own + change).max(0).min(top), depths, x);
        }
    }
}

/// The layers of a vector of pixels.
struct Column<'a, S> {
    simd: S,
    plan: &'a Plan,
    voxels: &'a [i32],
}

impl<S: Simd> Column<'_, S> {
    #[inline(always)]
    fn splat(&self, value: i32) -> S::i32s {
        S::i32s::splat(self.simd, value)
    }

    #[inline(always)]
    fn last(&self) -> i32 {
        self.plan.shape.layers as i32 - 1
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
        (depths + (1 << (self.plan.shift - 1))) >> self.plan.shift
    }

    /// The mean, in 16 bits.
    #[inline(always)]
    fn cost(&self, voxels: S::i32s) -> S::i32s {
        quotient::<S>(((voxels >> COUNT_BITS) & 0xf_ffff) + self.plan.prior, 256, (voxels & 0xfff) + 1)
    }

    #[inline(always)]
    fn energy(&self, step: &Step, voxels: S::i32s, layers: S::i32s, depths: S::i32s) -> S::i32s {
        let gap = (((layers << self.plan.shift) - depths).abs().min(step.farthest) * step.pull) >> 16;
        gap * gap + (self.cost(voxels) << 4)
    }

    /// The least cost above its layer.
    #[inline(always)]
    fn cheapest(&self) -> S::i32s {
        let mut best = self.splat(i32::MAX);
        for layer in 0..=self.last() {
            best = best.min((self.cost(self.layer(layer)) << 10) | layer);
        }
        best
    }

    #[inline(always)]
    fn search(&self, step: &Step, depths: &[i32], least: &[i32]) -> S::i32s {
        let depths = load(self.simd, depths, 0);
        let shift = self.plan.shift;
        let last = self.last();
        // No layer beyond this band can beat the nearest one, even at the pixel's least cost.
        let nearest = self.nearest(depths);
        let spare =
            self.energy(step, self.layers(nearest), nearest, depths) - (load(self.simd, least, 0) << 4);
        let radius =
            ((root::<S>(spare) + 1).to_float::<S::f32s>() * (65600.0 / step.pull as f32)).to_int::<S::i32s>();
        let low = ((depths - radius).reduce_min().max(0) + (1 << shift) - 1) >> shift;
        let mut best = self.splat(0);
        let mut least = self.splat(i32::MAX);
        for layer in low..((depths + radius).reduce_max() >> shift).min(last) + 1 {
            let energy = self.energy(step, self.layer(layer), self.splat(layer), depths);
            best = energy.simd_lt(least).select(self.splat(layer), best);
            least = least.min(energy);
        }
        let lower = (best - 1).max(0);
        let higher = (best + 1).min(last);
        let before = self.energy(step, self.layers(lower), lower, depths);
        let after = self.energy(step, self.layers(higher), higher, depths);
        let offset = quotient::<S>(before - after, 1 << (shift - 1), (before + after - (least << 1)).max(1));
        (best << shift) + (offset & (best.simd_gt(0) & best.simd_lt(last)).to_vector())
    }

    #[inline(always)]
    fn rate(&self, depths: S::i32s) -> S::i32s {
        let own = self.nearest(depths);
        let mut rival = self.splat(0xffff);
        for layer in 0..=self.last() {
            rival = (own - layer)
                .abs()
                .simd_gt(self.plan.apart)
                .select(rival.min(self.cost(self.layer(layer))), rival);
        }
        let voxels = self.layers(own);
        let confidence = quotient::<S>((rival - self.cost(voxels)).max(0), 255, rival + 1);
        (depths << 8) | (confidence & (voxels & 0xfff).simd_gt(0).to_vector())
    }
}
