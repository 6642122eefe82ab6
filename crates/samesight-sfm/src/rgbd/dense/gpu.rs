//! Comparisons on a GPU, which keeps as many views' levels as fit.
#![expect(unsafe_code, reason = "kernel launches")]

use std::collections::HashMap;

use samesight_base::Result;
use samesight_device::{Buffer, Gpu, Stream};

use super::pyramid::{Level, PackedPixel};
use super::sums::TERMS;
use super::task::{PairTask, Task};
use crate::generated::dense::{PIXELS_EACH, SLOTS};
use crate::generated::{COMPARE_VIEWS, CompareBuffers, CompareParameters};

/// With 40 groups each, they fit one launch.
const MAX_TASKS: usize = 1024;

/// `Task` in `compare.slang`.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct GpuTask {
    task: Task,
    views: [[i32; 3]; 2],
}

/// The views of one level that are on the GPU.
#[derive(Default)]
struct Resident {
    level: usize,
    /// In pixels: where each view starts, and where the last one ends.
    starts: HashMap<usize, usize>,
    end: usize,
}

pub(super) struct Engine {
    stream: Stream,
    pixels: Option<Buffer<PackedPixel>>,
    tasks: Option<Buffer<GpuTask>>,
    totals: Option<Buffer<[i32; 2]>>,
    resident: Resident,
}

impl Engine {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self {
            stream: Stream::new(gpu)?,
            pixels: None,
            tasks: None,
            totals: None,
            resident: Resident::default(),
        })
    }

    pub fn compare(
        &mut self,
        level: usize,
        levels: &[&Level],
        mut pending: &[PairTask],
    ) -> Result<Vec<[i64; TERMS]>> {
        let Self { stream, resident, .. } = self;
        let gpu = stream.gpu().clone();
        let area = |view: usize| levels[view].image.pixels().len();
        let largest = (0..levels.len()).map(area).max().unwrap_or(0);
        let room = gpu.largest_buffer().min(gpu.budget().map_or(1 << 30, |budget| budget / 4))
            / size_of::<PackedPixel>();
        let capacity = (0..levels.len()).map(area).sum::<usize>().min(room).max(2 * largest);
        let groups_each = largest.div_ceil(COMPARE_VIEWS.code.threads as usize * PIXELS_EACH) as u32;
        if resident.level != level {
            *resident = Resident { level, ..Resident::default() };
        }
        let mut all_totals = Vec::with_capacity(pending.len());
        while !pending.is_empty() {
            let pixels = gpu.reserve(&mut self.pixels, capacity)?;
            let mut batch = Vec::new();
            for &PairTask { pair, task } in pending.iter().take(MAX_TASKS) {
                let missing: Vec<_> =
                    pair.into_iter().filter(|view| !resident.starts.contains_key(view)).collect();
                if resident.end + missing.iter().copied().map(area).sum::<usize>() > capacity {
                    // The next batch starts afresh.
                    *resident = Resident { level, ..Resident::default() };
                    break;
                }
                for view in missing {
                    stream.upload_at(pixels, resident.end, levels[view].image.pixels())?;
                    resident.starts.insert(view, resident.end);
                    resident.end += area(view);
                }
                let layout = |view: usize| {
                    [3 * resident.starts[&view], levels[view].image.width(), levels[view].image.height()]
                };
                batch.push(GpuTask { task, views: pair.map(|view| layout(view).map(|word| word as i32)) });
            }
            pending = &pending[batch.len()..];
            let tasks = gpu.reserve(&mut self.tasks, batch.len())?;
            let totals = gpu.reserve(&mut self.totals, SLOTS * batch.len())?;
            stream.upload(tasks, &batch)?;
            stream.clear(totals)?;
            let groups = groups_each * batch.len() as u32;
            let buffers = CompareBuffers { tasks: tasks.cast(), pixels, totals };
            // SAFETY: every task's two views are in `pixels`, and the kernel checks each position against their sizes.
            unsafe { stream.launch(&COMPARE_VIEWS, groups, &CompareParameters { groups_each }, buffers) }?;
            for parts in stream.download(totals, 0, SLOTS * batch.len())?.chunks(SLOTS) {
                all_totals.push(std::array::from_fn(|term| {
                    i64::from(parts[term][0]) + (i64::from(parts[term][1]) << 16)
                }));
            }
        }
        Ok(all_totals)
    }
}
