//! The launches from one pyramid to its described features. The host learns nothing until the last has run.
#![expect(unsafe_code, reason = "kernel launches")]

use samesight_base::Result;
use samesight_device::{Buffer, Gpu};

use super::layout::Layout;
use super::pyramid::{Input, Pyramid};
use crate::features::gpu::Workspace;
use crate::features::sift::plan::Plan;
use crate::features::task::Task;
use crate::features::{ROW_BYTES, SiftKind};
use crate::generated::sift::POINTS_PER_RUN;
use crate::generated::*;
use crate::image::Rect;

/// A photo has about one point in 250 pixels of its first octave.
const PIXELS_PER_POINT: usize = 96;

pub(in crate::features::sift) struct Launcher {
    pub(super) work: Workspace,
    pub(super) pyramid: Pyramid,
    /// The numbers of points and of features, whether or not they fitted their buffers.
    summary: Buffer<u32>,
    /// For each point, how many angles it has, and then those.
    orientations: Option<Buffer<[u32; 5]>>,
    /// The features of each run of points.
    run_totals: Option<Buffer<u32>>,
    /// The features that an earlier attempt turned out to need.
    min_features: usize,
}

impl Launcher {
    pub fn new(gpu: &Gpu, plan: &Plan) -> Result<Self> {
        // In the order of `pyramid.slang`.
        let tables =
            [&plan.orientation_weights, plan.cell_weights.as_flattened().as_flattened(), &plan.sigmas];
        Ok(Self {
            work: Workspace::new(gpu, &tables.concat(), ROW_BYTES)?,
            pyramid: Pyramid::new(gpu)?,
            summary: gpu.buffer(2)?,
            orientations: None,
            run_totals: None,
            min_features: 0,
        })
    }

    pub(super) fn release(&mut self) {
        self.pyramid.release();
        self.orientations = None;
        self.run_totals = None;
        self.min_features = 0;
    }

    /// Builds the pyramid, does `task` on it, and returns the number of features.
    pub(super) fn run(
        &mut self,
        plan: &Plan,
        layout: &Layout,
        input: Input,
        search: Rect,
        task: Task,
    ) -> Result<usize> {
        let Workspace { gpu, stream, features, .. } = &mut self.work;
        self.pyramid.build(stream, plan, layout, input, task)?;
        if let Task::Describe(supplied) = task {
            stream.upload(gpu.reserve(features, supplied.len())?, supplied)?;
            stream.upload(&self.summary, &[0, supplied.len() as u32])?;
            self.describe(plan, layout, supplied.len())?;
            return Ok(supplied.len());
        }
        loop {
            let capacity =
                self.work.capacity(layout.region.width() * layout.region.height() / PIXELS_PER_POINT);
            let feature_capacity = (capacity / 2).max(self.min_features).min(plan.limit);
            self.find_extrema(plan, layout, search, capacity)?;
            self.work.sort_points(capacity, plan.limit)?;
            self.orient(plan, layout, capacity, feature_capacity)?;
            if task.describes() {
                self.describe(plan, layout, feature_capacity)?;
            }
            let summary = self.work.stream.download(&self.summary, 0, 2)?;
            let points = summary[0] as usize;
            let features = summary[1] as usize;
            if self.work.fitted(points, capacity) && features <= feature_capacity {
                return Ok(features);
            }
            self.min_features = self.min_features.max(features.max(points) * 5 / 4);
        }
    }

    fn find_extrema(&mut self, plan: &Plan, layout: &Layout, search: Rect, capacity: usize) -> Result<()> {
        let Workspace { gpu, stream, tables, counts, mask, mask_pitch, points, .. } = &mut self.work;
        let BlurBuffers { octaves, levels } = self.pyramid.buffers(gpu)?;
        let entries = layout.searched(plan);
        let parameters = ExtremaParameters {
            search: [search.left, search.top, search.right, search.bottom].map(|edge| edge as u32),
            origin_x: layout.region.left as u32,
            origin_y: layout.region.top as u32,
            entry: entries.start as u32,
            layers: plan.layers() as u32,
            min_sample: plan.min_sample,
            min_response: plan.min_response,
            edge_limit: plan.edge_limit,
            mask_pitch: *mask_pitch,
            doubled: plan.scale.doubled.into(),
            capacity: capacity as u32,
            ..Default::default()
        };
        let mask = gpu.reserve(mask, 0)?;
        let points = gpu.reserve(points, capacity)?;
        let buffers =
            ExtremaBuffers { octaves, chunks: levels, levels, tables, mask, point_count: counts, points };
        stream.clear(counts)?;
        // SAFETY: extrema lie inside the borders of the layout's octaves and of the mask, which has the image's size.
        // The points are bounded by their capacity.
        Ok(unsafe { stream.launch(&FIND_EXTREMA, layout.tiles(entries), &parameters, buffers) }?)
    }

    /// Queues the way from sorted points to features, one for each orientation.
    fn orient(
        &mut self,
        plan: &Plan,
        layout: &Layout,
        capacity: usize,
        feature_capacity: usize,
    ) -> Result<()> {
        let Workspace { gpu, stream, tables, counts: point_count, points, features, .. } = &mut self.work;
        let BlurBuffers { octaves, levels } = self.pyramid.buffers(gpu)?;
        let kept = capacity.min(plan.limit);
        let runs = kept.div_ceil(POINTS_PER_RUN);
        let points = gpu.reserve(points, capacity)?;
        let orientations = gpu.reserve(&mut self.orientations, kept)?;
        let run_totals = gpu.reserve(&mut self.run_totals, runs)?;
        let features = gpu.reserve(features, feature_capacity)?;
        if plan.orientations > 0 {
            let parameters = patch_parameters(gpu, plan, layout, kept);
            let buffers =
                OrientBuffers { octaves, levels, tables, point_count, points, orientations, run_totals };
            stream.clear(run_totals)?;
            // SAFETY: samples are clamped to their levels, and only the points that are kept are read.
            unsafe { stream.launch(&ORIENT, parameters.groups, &parameters, buffers) }?;
        }
        let parameters = SelectParameters {
            capacity: capacity as u32,
            limit: plan.limit.min(1 << 30) as u32,
            feature_capacity: feature_capacity as u32,
            upright: u32::from(plan.orientations == 0),
        };
        let summary = &self.summary;
        let buffers = SelectBuffers { point_count, points, orientations, run_totals, features, summary };
        // SAFETY: the points and the features are bounded by their capacities.
        Ok(unsafe { stream.launch(&PLACE_FEATURES, runs as u32, &parameters, buffers) }?)
    }

    fn describe(&mut self, plan: &Plan, layout: &Layout, capacity: usize) -> Result<()> {
        let Workspace { gpu, stream, tables, features, rows, .. } = &mut self.work;
        let BlurBuffers { octaves, levels } = self.pyramid.buffers(gpu)?;
        let features = gpu.reserve(features, capacity)?;
        let rows = gpu.reserve(rows, ROW_BYTES * capacity)?;
        let parameters = patch_parameters(gpu, plan, layout, capacity);
        let buffers = DescribeBuffers { octaves, levels, tables, summary: &self.summary, features, rows };
        // SAFETY: each feature's octave is in the layout and its scale in the tables, and samples are clamped.
        Ok(unsafe { stream.launch(&DESCRIBE, parameters.groups, &parameters, buffers) }?)
    }
}

fn patch_parameters(gpu: &Gpu, plan: &Plan, layout: &Layout, limit: usize) -> PatchParameters {
    // Enough groups to fill the GPU, and to keep each one's loop short.
    let groups = (64 * gpu.multiprocessors() as usize).max(limit / 256).min(limit);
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
