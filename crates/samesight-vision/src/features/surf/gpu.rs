//! SURF on a GPU: the whole image in one go if its sums fit, and otherwise band by band.
#![expect(unsafe_code, reason = "kernel launches")]

use std::ops::Range;

use samesight_device::{Buffer, Gpu, Stream};

use super::plan::Plan;
use super::record::Record;
use crate::features::input::mask_words;
use crate::features::integral::{GpuIntegral, Source};
use crate::features::resident::Buffers;
use crate::features::sort::{RUN, sort};
use crate::features::task::{Found, Task};
use crate::features::{DescriptorKind, ROW_BYTES, SurfKind, angles};
use crate::generated::*;
use crate::image::ImageView;
use samesight_base::Result;

/// As in `detect.slang`: the cells along a tile, and the peaks that a group fits at a time.
const TILE: usize = 30;
const FITTED: usize = 9;
const RECORD: usize = 16;
/// At the default threshold, a photo has about one peak in 70 pixels.
const PIXELS_PER_PEAK: usize = 64;
/// More than this in one go might have more peaks than a launch can sort.
const MOST_PIXELS: usize = 1 << 25;
const LEAST_ROWS: usize = 32;

pub(super) struct Engine {
    integral: GpuIntegral,
    launcher: Launcher,
}

struct Launcher {
    stream: Stream,
    tables: Buffer,
    filters: Buffer,
    scans: Buffer,
    scan_words: Vec<[u32; 8]>,
    /// The number of points or supplied features, then of peaks.
    counts: Buffer,
    mask: Option<Buffer>,
    /// The points, and the peaks until those have been fitted.
    points: [Option<Buffer>; 2],
    features: Option<Buffer>,
    rows: Option<Buffer>,
    /// What an earlier image turned out to need.
    peaks_seen: usize,
}

type Sums<'a> = (&'a Buffer, [u32; 4]);

impl Launcher {
    fn upload_mask(&mut self, task: Task<Record>) -> Result<()> {
        let words = task.mask().map(mask_words).unwrap_or_default();
        Ok(self.stream.write(self.stream.gpu().reserve(&mut self.mask, size_of_val(&words[..]))?, &words)?)
    }

    /// Queues the search of the cells that start in `rows`, which the sums hold with their halo.
    fn find(
        &mut self,
        plan: &Plan,
        (sums, integral): Sums,
        rows: Range<usize>,
        masked: bool,
        capacity: usize,
    ) -> Result<()> {
        let Self { stream, filters, scans, counts, mask, points: [points, peaks], .. } = self;
        let gpu = stream.gpu().clone();
        let mut tiles = 0;
        let mut words = Vec::new();
        for scan in plan.scans((integral[0] as usize, integral[1] as usize), rows) {
            let cells = scan.cells;
            let across = scan.cells.width().div_ceil(TILE);
            let first = tiles;
            tiles += across * cells.height().div_ceil(TILE);
            words.push(
                [first, tiles, across, scan.filter, cells.left, cells.top, cells.right, cells.bottom]
                    .map(|word| word as u32),
            );
        }
        if self.scan_words != words {
            stream.write(scans, &words)?;
            self.scan_words = words;
        }
        let points = gpu.reserve(points, RECORD * capacity)?;
        let peaks = gpu.reserve(peaks, RECORD * capacity)?;
        let mask = gpu.reserve(mask, 0)?;
        let launch = |groups: usize| SurfParameters {
            integral,
            groups: groups.min(65_535) as u32,
            tiles: tiles as u32,
            threshold: plan.threshold,
            capacity: capacity as u32,
            mask_pitch: if masked { integral[0].div_ceil(32) } else { 0 },
            ..Default::default()
        };
        let finding = launch(tiles);
        let fitting = launch((capacity / FITTED / 4).max(1));
        stream.clear(counts)?;
        // SAFETY: a scan's filters and their neighbours lie inside the sums, and so do its points inside the mask. Both
        // lists are bounded by their capacity.
        unsafe {
            stream.launch_unnamed(
                &FIND_PEAKS,
                finding.groups,
                &finding,
                [sums, filters, scans, counts, peaks],
            )?;
            stream.launch_unnamed(
                &FIT_PEAKS,
                fitting.groups,
                &fitting,
                [sums, filters, peaks, mask, counts, points],
            )?;
        }
        Ok(())
    }

    /// Runs `queue` until the capacity that it is given holds all peaks, and returns the number of points.
    fn with_room(
        &mut self,
        pixels: usize,
        mut queue: impl FnMut(&mut Self, usize) -> Result<()>,
    ) -> Result<usize> {
        loop {
            let capacity = (pixels / PIXELS_PER_PEAK).max(self.peaks_seen).max(1).next_multiple_of(RUN);
            queue(self, capacity)?;
            let counts = self.stream.read::<u32>(&self.counts, 0, 2)?;
            if counts[1] as usize <= capacity {
                return Ok(counts[0] as usize);
            }
            // A full buffer never picks the survivors.
            self.peaks_seen = counts[1] as usize * 5 / 4;
        }
    }

    /// Queues the angles and descriptors of up to `capacity` points, as far as `task` wants them.
    ///
    /// # Safety
    /// The sums hold the points' rows.
    unsafe fn describe(
        &mut self,
        plan: &Plan,
        (sums, integral): Sums,
        task: Task<Record>,
        capacity: usize,
    ) -> Result<()> {
        let Self { stream, tables, counts, points: [points, _], features, rows, .. } = self;
        let gpu = stream.gpu().clone();
        let length = if task.describes() { plan.kind.bytes() } else { 0 };
        let points = gpu.reserve(points, RECORD * capacity)?;
        let features = gpu.reserve(features, RECORD * capacity)?;
        let rows = gpu.reserve(rows, if task.describes() { ROW_BYTES * capacity } else { 0 })?;
        let parameters = WindowParameters {
            integral,
            // Enough groups to fill the card, and to keep each one's loop short.
            groups: (128 * gpu.multiprocessors() as usize).max(capacity / 512).min(capacity).min(65_535)
                as u32,
            capacity: capacity as u32,
            turn: if let Task::Find { .. } = task { 1 + u32::from(plan.upright) } else { 0 },
            values: length as u32,
            length: SurfKind::LENGTH,
            ..Default::default()
        };
        // SAFETY: the outputs were just given their sizes, and boxes are kept inside the image.
        Ok(unsafe {
            stream.launch_unnamed(
                &DESCRIBE_SURF,
                parameters.groups,
                &parameters,
                [sums, tables, counts, points, features, rows],
            )
        }?)
    }

    fn download(&mut self, count: usize, task: Task<Record>) -> Result<Found<Record>> {
        let gpu = self.stream.gpu().clone();
        let features = self.stream.read(gpu.reserve(&mut self.features, 0)?, 0, count)?;
        let bytes = if task.describes() { count * ROW_BYTES } else { 0 };
        Ok(Found { features, rows: self.stream.read(gpu.reserve(&mut self.rows, 0)?, 0, bytes)? })
    }
}

impl Engine {
    pub fn new(gpu: &Gpu, plan: &Plan) -> Result<Self> {
        let mut stream = Stream::new(gpu)?;
        let mut words = angles::table_words();
        words.extend(
            plan.wavelets.iter().map(|&[x, y, weight]| ((x + 6) | (y + 6) << 8 | weight << 16) as u32),
        );
        words.extend(
            plan.weights.as_flattened().iter().flat_map(|row| &row[..5]).map(|&weight| weight as u32),
        );
        let tables = gpu.allocate(size_of_val(&words[..]))?;
        let filters = gpu.allocate(size_of_val(&plan.filters[..]))?;
        stream.write(&tables, &words)?;
        stream.write(&filters, &plan.filters)?;
        let scans = gpu.allocate(plan.filters.len() * size_of::<[u32; 8]>())?;
        let counts = gpu.allocate(8)?;
        let (scan_words, mask, points, features, rows, peaks_seen) = Default::default();
        let launcher = Launcher {
            stream,
            tables,
            filters,
            scans,
            scan_words,
            counts,
            mask,
            points,
            features,
            rows,
            peaks_seen,
        };
        Ok(Self { integral: GpuIntegral::new(gpu), launcher })
    }

    fn most_rows(&self, width: usize) -> usize {
        self.integral.most_rows(width).min(MOST_PIXELS / width)
    }

    /// Returns the number of features.
    fn find_whole(&mut self, plan: &Plan, source: Source, task: Task<Record>) -> Result<usize> {
        let (width, height) = source.size();
        self.launcher.upload_mask(task)?;
        let sums = self.integral.build(&mut self.launcher.stream, source, 0..height)?;
        let count = self.launcher.with_room(width * height, |launcher, capacity| {
            launcher.find(plan, sums, 0..height, task.mask().is_some(), capacity)?;
            sort(&mut launcher.stream, &launcher.counts, &mut launcher.points, capacity, plan.limit)?;
            // SAFETY: the sums hold all rows.
            unsafe { launcher.describe(plan, sums, task, capacity.min(plan.limit)) }
        })?;
        Ok(count.min(plan.limit))
    }

    fn find_in_bands(&mut self, plan: &Plan, source: Source, task: Task<Record>) -> Result<Vec<Record>> {
        let (width, height) = source.size();
        let halo = plan.halo();
        let mut points = Vec::new();
        let band = self.most_rows(width).saturating_sub(2 * halo).max(LEAST_ROWS);
        let launcher = &mut self.launcher;
        launcher.upload_mask(task)?;
        for top in (0..height).step_by(band) {
            let sums = self.integral.build(
                &mut launcher.stream,
                source,
                top.saturating_sub(halo)..height.min(top + band + halo),
            )?;
            let find = |launcher: &mut Launcher, capacity| {
                launcher.find(plan, sums, top..top + band, task.mask().is_some(), capacity)
            };
            let count = launcher.with_room(width * band, find)?;
            points.extend(launcher.stream.read::<Record>(
                launcher.stream.gpu().reserve(&mut launcher.points[0], 0)?,
                0,
                count,
            )?);
        }
        points.sort_unstable();
        points.truncate(plan.limit);
        Ok(points)
    }

    pub fn run(&mut self, plan: &Plan, source: Source, task: Task<Record>) -> Result<Found<Record>> {
        let (width, height) = source.size();
        let features = match task {
            Task::Find { .. } if height <= self.most_rows(width) => {
                let count = self.find_whole(plan, source, task)?;
                return self.launcher.download(count, task);
            }
            Task::Find { .. } => self.find_in_bands(plan, source, task)?,
            Task::Describe(features) => features.to_vec(),
        };
        let launcher = &mut self.launcher;
        let bytes = if task.describes() { features.len() * ROW_BYTES } else { 0 };
        let together = launcher
            .stream
            .gpu()
            .budget()
            .map_or(1 << 18, |budget| budget / 8 / (ROW_BYTES + 2 * RECORD) + 1);
        let mut found = Found { features, rows: vec![0; bytes] };
        for (rows, members) in
            self.integral.bands(width, found.features.iter().map(|feature| feature.rows(height)))
        {
            let sums = self.integral.build(&mut launcher.stream, source, rows)?;
            for members in members.chunks(together) {
                let points: Vec<_> = members.iter().map(|&index| found.features[index]).collect();
                launcher.stream.write(
                    launcher.stream.gpu().reserve(&mut launcher.points[0], size_of_val(&points[..]))?,
                    &points,
                )?;
                launcher.stream.write(&launcher.counts, &[points.len() as u32])?;
                // SAFETY: the band was cut for these features.
                unsafe { launcher.describe(plan, sums, task, points.len()) }?;
                found.merge(members, launcher.download(points.len(), task)?);
            }
        }
        Ok(found)
    }

    /// The features of an image on the device, unless it takes bands.
    pub fn run_resident(
        &mut self,
        plan: &Plan,
        source: Source,
        mask: Option<ImageView>,
        recycled: Option<Buffers>,
    ) -> Result<Option<Buffers>> {
        if source.size().1 > self.most_rows(source.size().0) {
            return Ok(None);
        }
        if let Some(Buffers { records, rows, .. }) = recycled {
            self.launcher.features = Some(records);
            self.launcher.rows = Some(rows);
        }
        let len = self.find_whole(plan, source, Task::Find { mask, describe: true })?;
        Ok(self.launcher.features.take().zip(self.launcher.rows.take()).map(|(records, rows)| Buffers {
            len,
            records,
            rows,
        }))
    }
}
