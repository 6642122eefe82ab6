//! The launches of ORB and LATCH, on whole levels or on bands of them.
#![expect(unsafe_code, reason = "kernel launches")]

use samesight_base::Result;
use samesight_device::{Buffer, Gpu};

use super::band::Band;
use crate::features::PackedKeypoint;
use crate::features::binary::options::MAX_LEVELS;
use crate::features::binary::plan::{DISC, Level, Plan};
use crate::features::binary::selection::{CELL_SHIFTS, cell_count};
use crate::features::gpu::{Table, Workspace};
use crate::features::task::Task;
use crate::generated::*;
use crate::image::pitch_of;

pub(super) struct Launcher {
    pub plan: Plan,
    pub work: Workspace,
    /// As `Plane` in `packed.slang`, by level.
    planes: Table<[u32; 8]>,
    /// The word at which each level's smoothed rows start.
    smoothed_starts: [u32; MAX_LEVELS],
    smoothed: Option<Buffer<u8>>,
    cell_count: usize,
    /// The strongest corner's rank in each cell.
    cells: Option<Buffer<u32>>,
}

/// Laid out as `packed.slang` says.
fn table_words(plan: &Plan) -> Vec<u32> {
    let weights = DISC.as_flattened().as_flattened().as_chunks().0;
    let (first, second) = plan.samples.split_at(plan.bits);
    let pair = |(&[a, b], &[c, d]): (&[i16; 2], &[i16; 2])| {
        u32::from_le_bytes([a, b, c, d].map(|value| value as u8))
    };
    let triplet = |patches: &[u16; 3]| patches.iter().rfold(0, |word, &patch| word << 10 | u32::from(patch));

    let mut words = Vec::new();
    words.extend(
        weights.iter().map(|four: &[i16; 4]| u32::from_le_bytes(four.map(|weight| (weight + 128) as u8))),
    );
    match plan.triplets.is_empty() {
        true => words.extend(first.iter().zip(second).map(pair)),
        false => words.extend(plan.triplets.iter().map(triplet)),
    }
    words
}

impl Launcher {
    pub fn new(gpu: &Gpu, plan: Plan) -> Result<Self> {
        Ok(Self {
            work: Workspace::new(gpu, &table_words(&plan), plan.bits / 8)?,
            plan,
            planes: Table::new(gpu, MAX_LEVELS)?,
            smoothed_starts: [0; _],
            smoothed: None,
            cell_count: 0,
            cells: None,
        })
    }

    pub fn release(&mut self) {
        self.smoothed = None;
        self.cells = None;
    }

    /// Makes room for the smoothed copies of these bands, which are of different levels.
    pub fn lay_out(&mut self, bands: &[Band]) -> Result<()> {
        let mut planes = [[0; 8]; MAX_LEVELS];
        let mut words = 0;
        self.cell_count = 0;
        for band @ Band { level, rows } in bands {
            let pitch = pitch_of(level.width) / 4;
            let plane = [words, pitch, level.width, level.height, rows.start, rows.end, self.cell_count, 0];
            planes[level.number] = plane.map(|word| word as u32);
            self.smoothed_starts[level.number] = words as u32;
            words += band.bytes() / 4;
            self.cell_count += CELL_SHIFTS.map(|shift| cell_count(level, shift)).sum::<usize>();
        }
        self.work.gpu.reserve(&mut self.smoothed, 4 * words)?;
        self.planes.set(&mut self.work.stream, &planes)
    }

    /// Smooths a band, shrinks it into `target` as rows of the `next` level, and adds its corners if there is
    /// `capacity` for any.
    ///
    /// # Safety
    /// The band is laid out, and `source` holds it with four more rows on each side, as far as the level has them.
    pub unsafe fn process_level(
        &mut self,
        band: &Band,
        source: &Buffer<u8>,
        next: Option<&Level>,
        target: &mut Option<Buffer<u8>>,
        capacity: usize,
    ) -> Result<()> {
        let Workspace { gpu, stream, counts, mask, mask_pitch, points, .. } = &mut self.work;
        let Band { level, rows } = band;
        let source_rows = band.grown(4).rows;
        let parameters = LevelParameters {
            width: level.width as u32,
            height: level.height as u32,
            pitch: pitch_of(level.width) as u32 / 4,
            source_top: source_rows.start as u32,
            source_bottom: source_rows.end as u32,
            top: rows.start as u32,
            bottom: rows.end as u32,
            smoothed_start: self.smoothed_starts[level.number],
            step: self.plan.scale.step as u32,
            next_pitch: next.map_or(0, |next| pitch_of(next.width) as u32 / 4),
            next_height: next.map_or(0, |next| next.height as u32),
            capacity: capacity as u32,
            threshold: self.plan.threshold.into(),
            number: level.number as u32,
            bias: level.bias,
            scale_power: level.scale_power,
            scale_factor: level.scale_factor,
            mask_pitch: *mask_pitch,
        };
        let buffers = LevelBuffers {
            source,
            mask: gpu.reserve(mask, 0)?,
            smoothed: gpu.reserve(&mut self.smoothed, 0)?,
            next: gpu.reserve(target, next.map_or(0, |next| band.shrunk(&self.plan, next).bytes()))?,
            count: counts,
            corners: gpu.reserve(points, capacity)?,
        };
        // SAFETY: the outputs were just given their sizes, and corners lie inside the image, whose size the mask has.
        Ok(unsafe { stream.launch(&PROCESS_LEVEL, band.tiles() as u32, &parameters, buffers) }?)
    }

    /// Puts the best corners of a whole pyramid first. The `capacity` is the one that they were found with.
    pub fn select(&mut self, capacity: usize) -> Result<()> {
        if self.plan.spread {
            let Workspace { gpu, stream, counts: count, points, .. } = &mut self.work;
            let planes = &self.planes.buffer;
            let best = gpu.reserve(&mut self.cells, self.cell_count)?;
            let corners = gpu.reserve(points, capacity)?;
            let parameters = FeatureParameters { capacity: capacity as u32, ..Default::default() };
            let groups = parameters.capacity.div_ceil(FIND_CELL_MAXIMA.code.threads);
            stream.clear(best)?;
            // SAFETY: every corner lies in a level whose cells were counted.
            unsafe {
                let buffers = FindCellMaximaBuffers { planes, count, corners, best };
                stream.launch(&FIND_CELL_MAXIMA, groups, &parameters, buffers)?;
                let buffers = AddSuppressionLevelsBuffers { planes, count, best, corners };
                stream.launch(&ADD_SUPPRESSION_LEVELS, groups, &parameters, buffers)?;
            }
        }
        self.work.sort_points(capacity, self.plan.limit)
    }

    /// Uploads the corners or the features that `describe` is to take for `task`.
    pub fn upload(&mut self, task: Task, keypoints: &[PackedKeypoint]) -> Result<()> {
        self.work.upload_points(keypoints)?;
        if !task.finds() {
            // They have their angles already.
            std::mem::swap(&mut self.work.points, &mut self.work.features);
        }
        Ok(())
    }

    /// Orients up to `capacity` corners, unless features are supplied, and describes them if `task` says so.
    ///
    /// # Safety
    /// Their levels are laid out, with the rows of every corner's disc.
    pub unsafe fn describe(&mut self, task: Task, capacity: usize) -> Result<()> {
        let Workspace { gpu, stream, tables, counts: count, points, features, rows, .. } = &mut self.work;
        let plan = &self.plan;
        let planes = &self.planes.buffer;
        let smoothed = gpu.reserve(&mut self.smoothed, 0)?;
        let features = gpu.reserve(features, capacity)?;
        // Enough groups to fill the GPU, and to keep each one's loop short.
        let max_groups = (32 * gpu.multiprocessors() as usize).max(capacity / 2048);
        let parameters_for = |per_group: usize| FeatureParameters {
            capacity: capacity as u32,
            groups: max_groups.min(capacity.div_ceil(per_group)) as u32,
            bits: plan.bits as u32,
            upright: plan.upright.into(),
        };
        if task.finds() {
            let parameters = parameters_for(16);
            let corners = gpu.reserve(points, capacity)?;
            let buffers = OrientCornersBuffers { planes, smoothed, tables, count, corners, features };
            // SAFETY: the caller vouches for the discs, below which a level has at least one more row.
            unsafe { stream.launch(&ORIENT_CORNERS, parameters.groups, &parameters, buffers) }?;
        }
        if task.describes() {
            let (kernel, per_group) = if plan.triplets.is_empty() {
                (&DESCRIBE_ORB, 1024 / plan.bits)
            } else {
                (&DESCRIBE_LATCH, 1)
            };
            let parameters = parameters_for(per_group);
            let rows = gpu.reserve(rows, plan.bits / 8 * capacity)?;
            let buffers = DescribeOrbBuffers { planes, smoothed, tables, count, features, rows };
            // SAFETY: samples are clamped to their planes.
            unsafe { stream.launch(kernel, parameters.groups, &parameters, buffers) }?;
        }
        Ok(())
    }
}
