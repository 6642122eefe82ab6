//! SURF's launches on the sums of an image or of a band.
#![expect(unsafe_code, reason = "kernel launches")]

use std::ops::Range;

use samesight_base::Result;
use samesight_device::{Buffer, Gpu};

use crate::features::gpu::{MAX_GROUPS, Table, Workspace};
use crate::features::integral::Sums;
use crate::features::surf::plan::{Filter, Plan, Scan};
use crate::features::task::Task;
use crate::features::{DescriptorKind, ROW_BYTES, SurfKind};
use crate::generated::surf::{FITTED, TILE};
use crate::generated::*;

/// At the default threshold, a photo has about one peak in 70 pixels.
const PIXELS_PER_PEAK: usize = 64;

pub(super) struct Launcher {
    pub plan: Plan,
    /// Its second count is that of the peaks, which wait for their fit in the spare points.
    pub work: Workspace,
    filters: Buffer<Filter>,
    /// As `find_peaks` in `detect.slang` reads them.
    scans: Table<[u32; 8]>,
}

impl Launcher {
    pub fn new(gpu: &Gpu, plan: Plan) -> Result<Self> {
        let wavelets = plan.wavelets.iter().map(|&[x, y, weight]| (x + 6) | (y + 6) << 8 | weight << 16);
        let weights = plan.weights.as_flattened().iter().flat_map(|row| &row[..5]).copied();
        let tables: Vec<_> = wavelets.chain(weights).map(|word| word as u32).collect();
        let mut work = Workspace::new(gpu, &tables, ROW_BYTES)?;
        let filters = work.stream.uploaded(&plan.filters)?;
        Ok(Self { scans: Table::new(gpu, plan.filters.len())?, plan, work, filters })
    }

    /// Finds the points of the cells that start in `rows`, which the sums hold with their halo, and returns their
    /// number. Before it waits for that, `then` may queue more work on a given capacity of points.
    pub fn find(
        &mut self,
        sums: Sums,
        rows: Range<usize>,
        then: impl Fn(&mut Self, usize) -> Result<()>,
    ) -> Result<usize> {
        let [width, height, ..] = sums.layout.map(|word| word as usize);
        let mut tiles = 0;
        let mut scans = Vec::new();
        for Scan { filter, cells } in self.plan.scans((width, height), rows.clone()) {
            let tiles_x = cells.width().div_ceil(TILE);
            let first = tiles;
            tiles += tiles_x * cells.height().div_ceil(TILE);
            let scan = [first, tiles, tiles_x, filter, cells.left, cells.top, cells.right, cells.bottom];
            scans.push(scan.map(|word| word as u32));
        }
        self.scans.set(&mut self.work.stream, &scans)?;
        loop {
            let capacity = self.work.capacity(width * rows.len() / PIXELS_PER_PEAK);
            self.search(sums, tiles, capacity)?;
            then(self, capacity)?;
            let [points, peaks] = self.work.download_counts()?;
            if self.work.fitted(peaks, capacity) {
                return Ok(points);
            }
        }
    }

    fn search(&mut self, sums: Sums, tiles: usize, capacity: usize) -> Result<()> {
        let Workspace { gpu, stream, counts, mask, mask_pitch, points, spare_points, .. } = &mut self.work;
        let parameters_for = |groups: usize| SurfParameters {
            integral: sums.layout,
            groups: groups.min(MAX_GROUPS) as u32,
            tiles: tiles as u32,
            threshold: self.plan.threshold,
            capacity: capacity as u32,
            mask_pitch: *mask_pitch,
            ..Default::default()
        };
        let finding = parameters_for(tiles);
        let fitting = parameters_for((capacity / FITTED / 4).max(1));
        let sums = sums.buffer;
        let filters = self.filters.cast();
        let mask = gpu.reserve(mask, 0)?;
        let points = gpu.reserve(points, capacity)?;
        let peaks = gpu.reserve(spare_points, capacity)?.cast();
        stream.clear(counts)?;
        // SAFETY: a scan's filters and their neighbours lie inside the sums, and so do its points inside the mask. Both
        // lists are bounded by their capacity.
        unsafe {
            let buffers = FindPeaksBuffers { sums, filters, scans: &self.scans.buffer, counts, peaks };
            stream.launch(&FIND_PEAKS, finding.groups, &finding, buffers)?;
            let buffers = FitPeaksBuffers { sums, filters, peaks, mask, counts, points };
            Ok(stream.launch(&FIT_PEAKS, fitting.groups, &fitting, buffers)?)
        }
    }

    /// Queues the angles and descriptors of up to `capacity` points, as far as `task` wants them.
    ///
    /// # Safety
    /// The sums hold the points' rows.
    pub unsafe fn describe(&mut self, sums: Sums, task: Task, capacity: usize) -> Result<()> {
        let Workspace { gpu, stream, tables, counts, points, features, rows, .. } = &mut self.work;
        // Enough groups to fill the GPU, and to keep each one's loop short.
        let groups = (128 * gpu.multiprocessors() as usize).max(capacity / 512).min(capacity).min(MAX_GROUPS);
        let parameters = WindowParameters {
            integral: sums.layout,
            groups: groups as u32,
            capacity: capacity as u32,
            angle_mode: if task.finds() { 1 + u32::from(self.plan.upright) } else { 0 },
            values: if task.describes() { self.plan.kind.bytes() as u32 } else { 0 },
            length: SurfKind::LENGTH,
            ..Default::default()
        };
        let points = gpu.reserve(points, capacity)?;
        let features = gpu.reserve(features, capacity)?;
        let rows = gpu.reserve(rows, if task.describes() { ROW_BYTES * capacity } else { 0 })?;
        let buffers = WindowBuffers { sums: sums.buffer, tables, counts, points, features, rows };
        // SAFETY: the outputs were just given their sizes, and boxes are kept inside the image.
        Ok(unsafe { stream.launch(&DESCRIBE_SURF, parameters.groups, &parameters, buffers) }?)
    }
}
