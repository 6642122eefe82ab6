//! The work on all points, on a CUDA device. It keeps only a problem's tables there, so the host can take over at any step.
#![expect(unsafe_code, reason = "kernel launches")]

mod tables;

use bytemuck::cast_slice_mut;
use rayon::prelude::*;
use samesight_device::Result;

use super::layout::Layout;
use super::views::{Linearization, Views};
use crate::Accelerator;
use crate::accelerator::{Lease, Session, words};
use crate::generated::schur::{FACTOR, MERGING_GROUPS, TERM_COMPONENT};
use crate::generated::*;
use crate::linear::Vector3;
use crate::optim::block_matrix::{Block, Row};
use crate::optim::{CostSum, Loss};
use tables::{Counts, Tables};

/// Under this many observations for each of its threads, the host is the faster.
const MIN_OBSERVATIONS_PER_THREAD: usize = 4000;
/// A batch has this many observations and entries, whose terms and parts take about 500 MB.
const BATCH_SIZE: usize = 1 << 20;
const GROUPS_PER_CHUNK: u32 = 32;
/// A launch has at most 65,535 groups, so a chunk counts as at least this much.
const MIN_CHUNK_SIZE: usize = BATCH_SIZE / 2000;

pub struct OnDevice {
    pub accelerator: Accelerator,
    /// Once they are on the device.
    batches: Option<Vec<Batch>>,
    /// Whether the device has had its chance, and cannot do this problem.
    has_declined: bool,
}

struct Batch {
    tables: Lease<u32>,
    measured: Lease<f64>,
    chunks: u32,
    totals: Counts,
    merging: MergeParameters,
}

impl Batch {
    fn groups(&self) -> u32 {
        self.chunks * GROUPS_PER_CHUNK
    }
}

/// A linearisation on the device.
struct Uploaded {
    views: Lease<f64>,
    positions: Lease<f64>,
    parameters: EliminationParameters,
}

impl OnDevice {
    pub fn new(accelerator: &Accelerator) -> Self {
        Self { accelerator: accelerator.clone(), batches: None, has_declined: false }
    }

    /// As the host's, if the device does it.
    pub fn reduce<V: Views<R>, const R: usize>(
        &mut self,
        layout: &Layout<R>,
        at: &Linearization<V>,
        sums: &mut [Block],
    ) -> Option<()> {
        self.run(layout, at, |session, batches, at| {
            let most = |count: fn(&Counts) -> u32| {
                batches.iter().map(|batch| count(&batch.totals)).fold(0, u32::max) as usize
            };
            let terms = &session.buffer(R * TERM_COMPONENT * most(|counts| counts.observations))?;
            let factors = &session.buffer(FACTOR * most(|counts| counts.points))?;
            let couplings = &session.buffer(24 * most(|counts| counts.slots))?;
            let parts = &session.buffer(48 * most(|counts| counts.entries))?;
            let merged = &session.zeroed(48 * sums.len())?;
            let Uploaded { views, positions, parameters } = at;
            for batch @ Batch { tables, measured, merging, .. } in batches {
                let stream = &mut session.stream;
                let groups = batch.groups();
                let merging_groups =
                    (48 * merging.targets).div_ceil(MERGE_ENTRIES.code.threads).min(MERGING_GROUPS);
                // SAFETY: the tables name only the problem's views, points and entries, and each scratch buffer has
                // room for the largest batch.
                unsafe {
                    let buffers = LinearizeObservationsBuffers { tables, measured, views, positions, terms };
                    stream.launch(&LINEARIZE_OBSERVATIONS, groups, parameters, buffers)?;
                    let buffers = FactorisePointsBuffers { tables, terms, factors };
                    stream.launch(&FACTORISE_POINTS, groups, parameters, buffers)?;
                    let buffers = WhitenCouplingsBuffers { tables, terms, factors, couplings };
                    stream.launch(&WHITEN_COUPLINGS, groups, parameters, buffers)?;
                    let buffers = SumEntriesBuffers { tables, terms, couplings, parts };
                    stream.launch(&SUM_ENTRIES, groups, parameters, buffers)?;
                    stream.launch(
                        &MERGE_ENTRIES,
                        merging_groups,
                        merging,
                        MergeBuffers { tables, parts, sums: merged },
                    )?;
                }
            }
            session.stream.download_into(merged, cast_slice_mut(sums))
        })
    }

    /// As the host's, if the device does it.
    pub fn move_points<V: Views<R>, const R: usize>(
        &mut self,
        layout: &Layout<R>,
        at: &Linearization<V>,
        step: &[Row],
        moved_views: &V,
        moved_positions: &mut [Vector3],
    ) -> Option<Vec<f64>> {
        self.run(layout, at, |session, batches, at| {
            let step = &session.uploaded(step.as_flattened())?;
            let later_views = &session.uploaded(&moved_views.device_table().unwrap_or_default())?;
            let moved = &session.buffer(3 * moved_positions.len())?;
            let most = batches.iter().map(|batch| batch.totals.observations).fold(0, u32::max);
            let squares = &session.buffer(most as usize)?;
            let costs = &session.buffer(2 * layout.chunks.len())?;
            let Uploaded { views, positions, parameters } = at;
            for batch @ Batch { tables, measured, chunks, .. } in batches {
                let stream = &mut session.stream;
                let parameters = &EliminationParameters { chunks: *chunks, ..*parameters };
                // SAFETY: as in `reduce`. A step changes no view's kind, so the later table is as long as the earlier.
                unsafe {
                    let buffers = MovePointsBuffers {
                        tables,
                        measured,
                        views,
                        positions,
                        step,
                        moved_views: later_views,
                        moved,
                    };
                    stream.launch(&MOVE_POINTS, batch.groups(), parameters, buffers)?;
                    let buffers = SquareResidualsBuffers {
                        tables,
                        measured,
                        views: later_views,
                        positions: moved,
                        squares,
                    };
                    stream.launch(&SQUARE_RESIDUALS, batch.groups(), parameters, buffers)?;
                    stream.launch(
                        &SUM_COSTS,
                        *chunks,
                        parameters,
                        SumCostsBuffers { tables, squares, costs },
                    )?;
                }
            }
            session.stream.download_into(moved, moved_positions.as_flattened_mut())?;
            let parts = session.stream.download(costs.cast(), 0, layout.chunks.len())?;
            Ok(parts.into_iter().map(|parts| CostSum::from_parts(moved_views.loss(), parts).cost()).collect())
        })
    }

    fn run<V: Views<R>, const R: usize, T>(
        &mut self,
        layout: &Layout<R>,
        at: &Linearization<V>,
        work: impl FnOnce(&mut Session, &[Batch], &Uploaded) -> Result<T>,
    ) -> Option<T> {
        let Loss::Cauchy(scale) = at.state.views.loss() else { return None };
        let is_large = layout.observation_count >= MIN_OBSERVATIONS_PER_THREAD * rayon::current_num_threads();
        if self.has_declined || !self.accelerator.wants(is_large) {
            return None;
        }
        // Until the device has shown that it can.
        self.has_declined = true;
        let mut table = at.state.views.device_table()?;
        if layout.chunks.is_empty() || (self.batches.is_none() && !layout.chunks.par_iter().all(tables::fits))
        {
            return None;
        }
        let mut parameters = EliminationParameters {
            damping: words(at.damping),
            loss_scale: words(scale),
            components: R as u32,
            groups_each: GROUPS_PER_CHUNK,
            ..Default::default()
        };
        let own_positions = at.state.positions.as_flattened();
        if let Some(other) = at.weights_from {
            parameters.weighing_views = table.len() as u32;
            parameters.weighing_positions = own_positions.len() as u32;
            table.extend(other.views.device_table()?);
        }
        let kept = self.batches.take();
        let (batches, result) = self.accelerator.run(is_large, |session| {
            let batches = kept.map_or_else(|| upload_batches(session, layout), Ok)?;
            let positions = session.buffer(own_positions.len() + parameters.weighing_positions as usize)?;
            session.stream.upload(&positions, own_positions)?;
            if let Some(other) = at.weights_from {
                session.stream.upload_at(&positions, own_positions.len(), other.positions.as_flattened())?;
            }
            let uploaded = Uploaded { views: session.uploaded(&table)?, positions, parameters };
            let result = work(session, &batches, &uploaded)?;
            Ok((batches, result))
        })?;
        self.batches = Some(batches);
        self.has_declined = false;
        Some(result)
    }
}

fn upload_batches<const R: usize>(session: &mut Session, layout: &Layout<R>) -> Result<Vec<Batch>> {
    let ranges = layout
        .batches(BATCH_SIZE, |chunk| (chunk.observations.len() + chunk.entries.len()).max(MIN_CHUNK_SIZE));
    let mut batches = Vec::new();
    // Several are made at once, since a part of the making is serial, but not all, since they are large.
    for ranges in ranges.chunks(4) {
        let made: Vec<Tables> = ranges.par_iter().map(|range| Tables::new(layout, range.clone())).collect();
        for (range, tables) in ranges.iter().zip(made) {
            batches.push(Batch {
                tables: session.uploaded(&tables.words)?,
                measured: session.uploaded(&tables.measured)?,
                chunks: range.len() as u32,
                totals: tables.totals,
                merging: MergeParameters { targets: tables.targets, first: tables.first_target },
            });
        }
    }
    Ok(batches)
}
