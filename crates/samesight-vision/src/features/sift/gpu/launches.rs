//! The launches of one pyramid, for CUDA and wgpu alike. The host learns nothing until the last has run.
#![expect(unsafe_code, reason = "kernel launches")]

use std::ops::Range;

use samesight_device::{Buffer, Gpu, Kernel, Stream};

use super::layout::{self, Layout, Octave};
use crate::features::input::mask_words;
use crate::features::sift::plan::{Blur, Plan, TAP_BITS};
use crate::features::sift::record::Feature;
use crate::features::sift::tiles::{Found, Source, Task};
use crate::features::sort::{RUN, sort};
use crate::features::{ROW_BYTES, SiftKind};
use crate::generated::*;
use crate::image::{Rect, pitch_of};
use samesight_base::Result;

/// A photo has about one point in 250 pixels of its first octave.
const PIXELS_PER_POINT: usize = 96;
/// More than any image has: its sides are below 2^21.
const MOST_OCTAVES: usize = 24;

pub(super) enum Input<'a> {
    Host(Source<'a>),
    /// An image and its pitch.
    Resident(&'a Buffer, usize),
}

/// Buffers that grow to the largest image seen.
#[derive(Default)]
struct Scratch {
    image: Option<Buffer>,
    levels: Option<Buffer>,
    points: [Option<Buffer>; 2],
    angles: Option<Buffer>,
    run_totals: Option<Buffer>,
    features: Option<Buffer>,
    rows: Option<Buffer>,
    /// What an earlier image turned out to need.
    points_seen: usize,
    features_seen: usize,
}

pub(super) struct Pyramid {
    gpu: Gpu,
    stream: Stream,
    tables: Buffer,
    octaves: Buffer,
    octaves_uploaded: Vec<Octave>,
    point_count: Buffer,
    summary: Buffer,
    mask: Option<Buffer>,
    mask_pitch: usize,
    scratch: Scratch,
}

fn blur_kernel(blur: &Blur) -> &'static Kernel<BlurParameters, BlurBuffers<'static>> {
    match blur.radius {
        4 => &BLUR_4,
        5 => &BLUR_5,
        6 => &BLUR_6,
        8 => &BLUR_8,
        _ => &BLUR_10,
    }
}

fn image_kernel(plan: &Plan) -> &'static Kernel<BlurParameters, BlurImageBuffers<'static>> {
    if plan.frame.doubled { &BLUR_DOUBLED } else { &BLUR_IMAGE }
}

fn blur_parameters(blur: &Blur) -> BlurParameters {
    let mut parameters = BlurParameters::default();
    for (wide, &tap) in parameters.taps.as_flattened_mut().iter_mut().zip(&blur.taps) {
        *wide = u32::from(tap) << (16 - TAP_BITS);
    }
    parameters
}

fn blur_level(
    stream: &mut Stream,
    buffers: [&Buffer; 2],
    plan: &Plan,
    layout: &Layout,
    entries: Range<usize>,
    level: usize,
) -> Result<()> {
    let blur = &plan.blurs[level];
    let spare = plan.blurs.len();
    let mut source = level - 1;
    for passes_left in (0..blur.passes).rev() {
        let target = if passes_left % 2 == 0 { level } else { spare };
        let parameters = BlurParameters {
            entry: entries.start as u32,
            source: source as u32,
            target: target as u32,
            halve: u32::from(level == plan.layers() && passes_left == 0),
            ..blur_parameters(blur)
        };
        // SAFETY: the layout holds every plane of these entries, and level 0 of the next.
        unsafe {
            stream.launch_unnamed(blur_kernel(blur), layout.tiles(entries.clone()), &parameters, buffers)
        }?;
        source = target;
    }
    Ok(())
}

impl Pyramid {
    pub fn new(gpu: &Gpu, plan: &Plan) -> Result<Self> {
        let mut stream = Stream::new(gpu)?;
        let words = layout::tables(plan);
        let tables = gpu.allocate(size_of_val(&words[..]))?;
        stream.write(&tables, &words)?;
        Ok(Self {
            gpu: gpu.clone(),
            stream,
            tables,
            octaves: gpu.allocate(MOST_OCTAVES * size_of::<Octave>())?,
            octaves_uploaded: Vec::new(),
            point_count: gpu.allocate(4)?,
            summary: gpu.allocate(8)?,
            mask: None,
            mask_pitch: 0,
            scratch: Scratch::default(),
        })
    }

    /// Frees the scratch memory, and tells how large its pyramid was.
    pub fn release(&mut self) -> Option<usize> {
        std::mem::take(&mut self.scratch).levels.map(|levels| levels.size())
    }

    pub fn take_results(&mut self) -> Option<(Buffer, Buffer)> {
        self.scratch.features.take().zip(self.scratch.rows.take())
    }

    pub fn recycle(&mut self, features: Buffer, rows: Buffer) {
        self.scratch.features = Some(features);
        self.scratch.rows = Some(rows);
    }

    /// Sends the task's mask as bits, for all the tiles that follow.
    pub fn upload_mask(&mut self, task: Task) -> Result<()> {
        self.mask_pitch = 0;
        if let Task::Find { mask: Some(mask), .. } = task {
            let words = mask_words(mask);
            self.stream.write(self.gpu.reserve(&mut self.mask, size_of_val(&words[..]))?, &words)?;
            self.mask_pitch = mask.width().div_ceil(32);
        }
        Ok(())
    }

    /// Queues the blurs of all levels that `task` needs.
    pub fn build(&mut self, plan: &Plan, layout: &Layout, input: Input, task: Task) -> Result<()> {
        let Self { gpu, stream, octaves, scratch, .. } = self;
        if scratch.levels.as_ref().is_none_or(|levels| levels.size() < layout.bytes) {
            // Blurs load a row's padding with its last pixels, and drop it.
            stream.clear(gpu.reserve(&mut scratch.levels, layout.bytes)?)?;
        }
        let levels = gpu.reserve(&mut scratch.levels, layout.bytes)?;
        if self.octaves_uploaded != layout.octaves {
            stream.write(octaves, &layout.octaves)?;
            self.octaves_uploaded.clone_from(&layout.octaves);
        }
        stream.clear(&self.point_count)?;
        let image = match input {
            Input::Resident(image, pitch) => Some((image, pitch)),
            Input::Host(Source::Image(image)) => {
                let pitch = pitch_of(image.width());
                let buffer = gpu.reserve(&mut scratch.image, pitch * image.height())?;
                stream.write_rows(buffer, pitch, image.rows())?;
                Some((buffer, pitch))
            }
            Input::Host(Source::Base(base)) => {
                stream.write_rows(levels, 4 * layout.octaves[0].stride as usize, base.rows())?;
                None
            }
        };
        if let Some((image, pitch)) = image {
            let parameters =
                BlurParameters { image_pitch: pitch as u32 / 4, ..blur_parameters(&plan.blurs[0]) };
            // SAFETY: the first entry has the image's size, doubled if the plan says so.
            unsafe {
                stream.launch_unnamed(
                    image_kernel(plan),
                    layout.tiles(0..1),
                    &parameters,
                    [octaves, image, levels],
                )
            }?;
        }
        for entry in 0..layout.built() {
            for level in 1..=plan.layers() {
                blur_level(stream, [octaves, levels], plan, layout, entry..entry + 1, level)?;
            }
            if entry == 0 {
                stream.submit()?;
            }
        }
        if let Task::Find { .. } = task {
            // No octave waits for these, so one launch does them all.
            for level in plan.layers() + 1..plan.blurs.len() {
                blur_level(stream, [octaves, levels], plan, layout, searched(plan, layout), level)?;
            }
        }
        Ok(stream.submit()?)
    }

    /// Does `task` on the pyramid just built, and returns the number of features.
    pub fn finish(&mut self, plan: &Plan, layout: &Layout, search: Rect, task: Task) -> Result<usize> {
        if let Task::Describe(features) = task {
            self.stream
                .write(self.gpu.reserve(&mut self.scratch.features, size_of_val(features))?, features)?;
            self.stream.write(&self.summary, &[0, features.len() as u32])?;
            self.describe(plan, layout, features.len())?;
            return Ok(features.len());
        }
        let guess = layout.region.width() * layout.region.height() / PIXELS_PER_POINT;
        loop {
            let points = guess.max(self.scratch.points_seen).max(1).next_multiple_of(RUN);
            let features = (points / 2).max(self.scratch.features_seen).min(plan.limit);
            self.find(plan, layout, search, points, features)?;
            if task.describes() {
                self.describe(plan, layout, features)?;
            }
            let counts = self.stream.read::<u32>(&self.summary, 0, 2)?;
            let points_found = counts[0] as usize;
            let features_found = counts[1] as usize;
            if points_found <= points && features_found <= features {
                return Ok(features_found);
            }
            // A full buffer never picks the survivors.
            self.scratch.points_seen = self.scratch.points_seen.max(points_found * 5 / 4);
            self.scratch.features_seen =
                self.scratch.features_seen.max(features_found.max(points_found) * 5 / 4);
            self.stream.clear(&self.point_count)?;
        }
    }

    fn patch_parameters(&self, plan: &Plan, layout: &Layout, limit: usize) -> PatchParameters {
        // Enough groups to fill the card, and to keep each one's loop short.
        let groups = (64 * self.gpu.multiprocessors() as usize).max(limit / 256).min(limit);
        PatchParameters {
            origin_x: layout.region.left as u32,
            origin_y: layout.region.top as u32,
            first_octave: layout.octaves[0].number,
            layers: plan.layers() as u32,
            limit: limit as u32,
            groups: groups as u32,
            orientations: plan.orientations as u32,
            root: u32::from(plan.kind == SiftKind::Root),
        }
    }

    /// Queues the way from the levels to features in canonical order.
    fn find(
        &mut self,
        plan: &Plan,
        layout: &Layout,
        search: Rect,
        capacity: usize,
        feature_capacity: usize,
    ) -> Result<()> {
        let kept = capacity.min(plan.limit);
        let patches = self.patch_parameters(plan, layout, kept);
        let Self { gpu, stream, tables, octaves, point_count, summary, scratch, .. } = self;
        let levels = gpu.reserve(&mut scratch.levels, layout.bytes)?;
        let points = gpu.reserve(&mut scratch.points[0], 16 * capacity)?;
        let angles = gpu.reserve(&mut scratch.angles, 20 * kept)?;
        let run_totals = gpu.reserve(&mut scratch.run_totals, 4 * capacity / RUN)?;
        let features = gpu.reserve(&mut scratch.features, size_of::<Feature>() * feature_capacity)?;

        let entries = searched(plan, layout);
        let extrema = ExtremaParameters {
            search: [search.left, search.top, search.right, search.bottom].map(|edge| edge as u32),
            origin_x: patches.origin_x,
            origin_y: patches.origin_y,
            entry: entries.start as u32,
            layers: patches.layers,
            least_sample: plan.least_sample,
            least_response: plan.least_response,
            edge_limit: plan.edge_limit,
            mask_pitch: self.mask_pitch as u32,
            doubled: plan.frame.doubled.into(),
            capacity: capacity as u32,
            ..Default::default()
        };
        let mask = self.mask.as_ref().unwrap_or(tables);
        let select = SelectParameters {
            capacity: capacity as u32,
            limit: plan.limit.min(1 << 30) as u32,
            feature_capacity: feature_capacity as u32,
            upright: u32::from(plan.orientations == 0),
        };
        stream.clear(run_totals)?;
        // SAFETY: extrema lie inside the borders of the layout's octaves and of the mask, which has the image's
        // size. Every kernel bounds its points and features by the capacities that the buffers were just given.
        unsafe {
            let buffers = [octaves, levels, levels, tables, mask, point_count, points];
            stream.launch_unnamed(&FIND_EXTREMA, layout.tiles(entries), &extrema, buffers)?;
            sort(stream, point_count, &mut scratch.points, capacity, plan.limit)?;
            let sorted = gpu.reserve(&mut scratch.points[0], 16 * capacity)?;
            if plan.orientations > 0 {
                let buffers = [octaves, levels, tables, point_count, sorted, angles, run_totals];
                stream.launch_unnamed(&ORIENT, patches.groups, &patches, buffers)?;
            }
            let buffers = [point_count, sorted, angles, run_totals, features, summary];
            stream.launch_unnamed(&PLACE_FEATURES, kept.div_ceil(RUN) as u32, &select, buffers)?;
        }
        Ok(())
    }

    fn describe(&mut self, plan: &Plan, layout: &Layout, capacity: usize) -> Result<()> {
        let patches = self.patch_parameters(plan, layout, capacity);
        let Self { gpu, stream, tables, octaves, summary, scratch, .. } = self;
        let levels = gpu.reserve(&mut scratch.levels, layout.bytes)?;
        let features = gpu.reserve(&mut scratch.features, size_of::<Feature>() * capacity)?;
        let rows = gpu.reserve(&mut scratch.rows, ROW_BYTES * capacity)?;
        // SAFETY: each feature's octave is in the layout and its scale in the tables, and samples are clamped.
        Ok(unsafe {
            stream.launch_unnamed(
                &DESCRIBE,
                patches.groups,
                &patches,
                [octaves, levels, tables, summary, features, rows],
            )
        }?)
    }

    pub fn download(&mut self, count: usize, task: Task) -> Result<Found> {
        let mut found = Found::default();
        if let Some(features) = &self.scratch.features {
            found.features = self.stream.read(features, 0, count)?;
        }
        if let Some(rows) = self.scratch.rows.as_ref().filter(|_| task.describes()) {
            found.rows = self.stream.read(rows, 0, count)?;
        }
        Ok(found)
    }

    /// A level's pixels, and its stride.
    pub fn download_level(
        &mut self,
        layout: &Layout,
        entry: usize,
        level: usize,
    ) -> Result<(Vec<u16>, usize)> {
        let Octave { start, plane, stride, .. } = layout.octaves[entry];
        let levels = self.gpu.reserve(&mut self.scratch.levels, layout.bytes)?;
        let pixels =
            self.stream.read(levels, 4 * (start as usize + level * plane as usize), 2 * plane as usize)?;
        Ok((pixels, 2 * stride as usize))
    }
}

/// The entries in which extrema are sought.
fn searched(plan: &Plan, layout: &Layout) -> Range<usize> {
    plan.skipped_octaves.saturating_sub(layout.octaves[0].number as usize)..layout.built()
}
