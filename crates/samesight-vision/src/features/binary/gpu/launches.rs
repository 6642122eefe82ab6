//! The launches of ORB and LATCH, on whole levels or on bands of them, for CUDA and wgpu alike.
#![expect(unsafe_code, reason = "kernel launches")]

use std::ops::Range;

use samesight_device::{Buffer, Gpu, Stream};

use crate::features::angles;
use crate::features::binary::plan::{DISC, Level, Plan};
use crate::features::binary::record::Record;
use crate::features::binary::selection::{CELL_SHIFTS, cells};
use crate::features::binary::{Found, Task};
use crate::features::input::mask_words;
use crate::features::sort::{RUN, sort};
use crate::generated::*;
use crate::image::pitch_of;
use samesight_base::Result;

/// As in `level.slang`.
const TILE: [usize; 2] = [64, 48];
pub(super) const RECORD: usize = 16;

/// Some rows of a level.
#[derive(Clone)]
pub(super) struct Band {
    pub level: Level,
    pub rows: Range<usize>,
}

impl Band {
    pub fn bytes(&self) -> usize {
        pitch_of(self.level.width) * self.rows.len()
    }

    pub fn tiles(&self) -> usize {
        self.level.width.div_ceil(TILE[0]) * self.rows.len().div_ceil(TILE[1])
    }

    pub fn grown(&self, margin: usize) -> Self {
        Self {
            rows: self.rows.start.saturating_sub(margin)..self.level.height.min(self.rows.end + margin),
            ..*self
        }
    }

    /// The rows of `next` that are made of these.
    pub fn share_of(&self, plan: &Plan, next: &Level) -> Self {
        let [top, bottom] = [self.rows.start, self.rows.end].map(|y| plan.first_target(y).min(next.height));
        Self { level: *next, rows: top..bottom }
    }
}

/// Buffers that grow to the largest image seen.
#[derive(Default)]
pub(super) struct Scratch {
    smoothed: Option<Buffer>,
    cells: Option<Buffer>,
    pub corners: [Option<Buffer>; 2],
    pub features: Option<Buffer>,
    pub rows: Option<Buffer>,
}

pub(super) struct Launcher {
    pub stream: Stream,
    pub scratch: Scratch,
    /// The number of corners or of supplied features.
    pub count: Buffer,
    tables: Buffer,
    planes: Buffer,
    /// As `Plane` in `record.slang`, by level.
    plane_words: Vec<[u32; 8]>,
    cell_count: usize,
    mask: Option<Buffer>,
    mask_pitch: usize,
}

/// Laid out as `record.slang` says.
fn table_words(plan: &Plan) -> Vec<u32> {
    let weights = DISC.as_flattened().as_flattened().as_chunks().0;
    let (first, second) = plan.samples.split_at(plan.bits);
    let pair = |(&[a, b], &[c, d]): (&[i16; 2], &[i16; 2])| {
        u32::from_le_bytes([a, b, c, d].map(|value| value as u8))
    };
    let triplet = |patches: &[u16; 3]| patches.iter().rfold(0, |word, &patch| word << 10 | u32::from(patch));

    let mut words = angles::table_words();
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
    pub fn new(gpu: &Gpu, plan: &Plan) -> Result<Self> {
        let mut stream = Stream::new(gpu)?;
        let words = table_words(plan);
        let tables = gpu.allocate(size_of_val(&words[..]))?;
        stream.write(&tables, &words)?;
        Ok(Self {
            stream,
            scratch: Scratch::default(),
            count: gpu.allocate(4)?,
            tables,
            planes: gpu.allocate(32 * size_of::<[u32; 8]>())?,
            plane_words: Vec::new(),
            cell_count: 0,
            mask: None,
            mask_pitch: 0,
        })
    }

    /// Sends the task's mask as bits, for all the launches that follow.
    pub fn upload_mask(&mut self, task: Task) -> Result<()> {
        self.mask_pitch = task.mask().map_or(0, |mask| mask.width().div_ceil(32));
        if let Some(words) = task.mask().map(mask_words) {
            self.stream.write(self.stream.gpu().reserve(&mut self.mask, size_of_val(&words[..]))?, &words)?;
        }
        Ok(())
    }

    /// Makes room for the smoothed copies of these bands, which are of different levels.
    pub fn lay_out(&mut self, bands: &[Band]) -> Result<()> {
        let mut words = vec![[0; 8]; 32];
        let mut bytes = 0;
        self.cell_count = 0;
        for band @ Band { level, rows } in bands {
            let pitch = pitch_of(level.width) / 4;
            let cell = self.cell_count;
            words[level.number] =
                [bytes / 4, pitch, level.width, level.height, rows.start, rows.end, cell, 0]
                    .map(|word| word as u32);
            bytes += band.bytes();
            self.cell_count +=
                CELL_SHIFTS.map(|shift| cells(level, shift).iter().product::<usize>()).sum::<usize>();
        }
        self.stream.gpu().reserve(&mut self.scratch.smoothed, bytes)?;
        if self.plane_words != words {
            self.stream.write(&self.planes, &words)?;
            self.plane_words = words;
        }
        Ok(())
    }

    /// Smooths a band, makes its share of the `next` level, and adds its corners if there is `capacity` for any.
    ///
    /// # Safety
    /// The band is laid out, and `source` holds it with four more rows on each side, as far as the level has them.
    pub unsafe fn work(
        &mut self,
        plan: &Plan,
        band: &Band,
        source: &Buffer,
        next: Option<&Level>,
        target: &mut Option<Buffer>,
        capacity: usize,
    ) -> Result<()> {
        let Self { stream, scratch, count, tables, mask, .. } = self;
        let gpu = stream.gpu();
        let Band { level, rows } = band;
        let held = band.grown(4).rows;
        let target = gpu.reserve(target, next.map_or(0, |next| band.share_of(plan, next).bytes()))?;
        let corners = gpu.reserve(&mut scratch.corners[0], RECORD * capacity)?;
        let smoothed = gpu.reserve(&mut scratch.smoothed, 0)?;
        let parameters = LevelParameters {
            width: level.width as u32,
            height: level.height as u32,
            pitch: pitch_of(level.width) as u32 / 4,
            source_top: held.start as u32,
            source_bottom: held.end as u32,
            top: rows.start as u32,
            bottom: rows.end as u32,
            smoothed_start: self.plane_words[level.number][0],
            step: plan.frame.step as u32,
            next_pitch: next.map_or(0, |next| pitch_of(next.width) as u32 / 4),
            next_height: next.map_or(0, |next| next.height as u32),
            capacity: capacity as u32,
            threshold: plan.threshold.into(),
            number: level.number as u32,
            bias: level.bias,
            scale_power: level.scale.0,
            scale_factor: level.scale.1,
            mask_pitch: self.mask_pitch as u32,
        };
        let buffers = [source, mask.as_ref().unwrap_or(tables), smoothed, target, count, corners];
        // SAFETY: the outputs were just given their sizes, and corners lie inside the image, whose size the mask has.
        Ok(unsafe { stream.launch_unnamed(&WORK_LEVEL, band.tiles() as u32, &parameters, buffers) }?)
    }

    /// Puts the best corners of a whole pyramid first. The `capacity` is the one that they were found with.
    pub fn select(&mut self, plan: &Plan, capacity: usize) -> Result<()> {
        let Self { stream, scratch, count, planes, .. } = self;
        if plan.spread {
            let cells = stream.gpu().reserve(&mut scratch.cells, 4 * self.cell_count)?;
            let corners = stream.gpu().reserve(&mut scratch.corners[0], RECORD * capacity)?;
            let groups = (capacity / RUN) as u32;
            let parameters = FeatureParameters { capacity: capacity as u32, ..Default::default() };
            stream.clear(cells)?;
            // SAFETY: every corner lies in a level whose cells were counted.
            unsafe {
                stream.launch_unnamed(&ENTER_CELLS, groups, &parameters, [planes, count, corners, cells])?;
                stream.launch_unnamed(&COUNT_REIGNS, groups, &parameters, [planes, count, cells, corners])?;
            }
        }
        sort(stream, count, &mut scratch.corners, capacity, plan.limit)
    }

    /// Makes features of up to `capacity` corners, unless they are supplied, and describes them if `task` says so.
    ///
    /// # Safety
    /// The records' levels are laid out, with the rows of every corner's disc.
    pub unsafe fn finish(&mut self, plan: &Plan, task: Task, capacity: usize) -> Result<()> {
        let Self { stream, scratch, count, tables, planes, .. } = self;
        let gpu = stream.gpu().clone();
        let smoothed = gpu.reserve(&mut scratch.smoothed, 0)?;
        let features = gpu.reserve(&mut scratch.features, RECORD * capacity)?;
        // Enough groups to fill the card, and to keep each one's loop short.
        let launch = |together: usize| FeatureParameters {
            capacity: capacity as u32,
            groups: (32 * gpu.multiprocessors() as usize)
                .max(capacity / 2048)
                .min(capacity.div_ceil(together)) as u32,
            bits: plan.bits as u32,
            upright: plan.upright.into(),
        };
        if let Task::Find { .. } = task {
            let parameters = launch(16);
            let corners = gpu.reserve(&mut scratch.corners[0], RECORD * capacity)?;
            let buffers = [planes, smoothed, tables, count, corners, features];
            // SAFETY: the caller vouches for the discs, below which a level has at least one more row.
            unsafe { stream.launch_unnamed(&ORIENT_CORNERS, parameters.groups, &parameters, buffers) }?;
        }
        if task.describes() {
            let rows = gpu.reserve(&mut scratch.rows, plan.bits / 8 * capacity)?;
            let (kernel, parameters) = if plan.triplets.is_empty() {
                (&DESCRIBE_ORB, launch(1024 / plan.bits))
            } else {
                (&DESCRIBE_LATCH, launch(1))
            };
            // SAFETY: samples are clamped to their planes.
            unsafe {
                stream.launch_unnamed(
                    kernel,
                    parameters.groups,
                    &parameters,
                    [planes, smoothed, tables, count, features, rows],
                )
            }?;
        }
        Ok(())
    }

    pub fn download(&mut self, plan: &Plan, count: usize, task: Task) -> Result<Found> {
        let mut found = Found::default();
        if let (Some(features), Task::Find { .. }) = (&self.scratch.features, task) {
            found.features = self.stream.read(features, 0, count)?;
        }
        if let Some(rows) = self.scratch.rows.as_ref().filter(|_| task.describes()) {
            found.rows = self.stream.read(rows, 0, count * plan.bits / 8)?;
        }
        Ok(found)
    }

    /// Uploads the records that `finish` works on.
    pub fn supply(&mut self, task: Task, records: &[Record]) -> Result<()> {
        let slot = if let Task::Find { .. } = task {
            &mut self.scratch.corners[0]
        } else {
            &mut self.scratch.features
        };
        self.stream.write(self.stream.gpu().reserve(slot, size_of_val(records))?, records)?;
        Ok(self.stream.write(&self.count, &[records.len() as u32])?)
    }
}
