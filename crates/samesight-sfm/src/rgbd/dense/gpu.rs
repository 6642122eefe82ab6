//! Comparisons on a GPU, which keeps as many views' levels as fit.
#![expect(unsafe_code, reason = "kernel launches")]

use std::collections::HashMap;

use samesight_device::{Buffer, Gpu, Stream};

use super::Task;
use super::pyramid::{Level, Record};
use super::sums::TERMS;
use crate::generated::{COMPARE_VIEWS, CompareParameters};
use samesight_base::Result;

/// As in `compare.slang`.
const GROUP_PIXELS: usize = 128 * 32;
const SLOTS: usize = 80;
/// With 40 groups each, they fit one launch.
const MOST_TASKS: usize = 1024;

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Located {
    task: Task,
    views: [[i32; 3]; 2],
}

pub(super) struct Engine {
    stream: Stream,
    records: Option<Buffer>,
    tasks: Option<Buffer>,
    totals: Option<Buffer>,
    level: usize,
    /// Where each view that is on the device starts, in words, and where the last one ends.
    starts: HashMap<usize, usize>,
    used: usize,
}

impl Engine {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        let (records, tasks, totals, starts) = Default::default();
        Ok(Self { stream: Stream::new(gpu)?, records, tasks, totals, level: 0, starts, used: 0 })
    }

    pub fn compare(
        &mut self,
        level: usize,
        levels: &[&Level],
        mut tasks: &[([usize; 2], Task)],
    ) -> Result<Vec<[i64; TERMS]>> {
        let gpu = self.stream.gpu().clone();
        let words = |view: usize| 3 * levels[view].records.pixels().len();
        let all = || (0..levels.len()).map(words);
        let room = gpu.largest_buffer().min(gpu.budget().map_or(1 << 30, |budget| budget / 4)) / 4;
        let capacity = all().sum::<usize>().min(room).max(2 * all().max().unwrap_or(0));
        let mut totals = Vec::with_capacity(tasks.len());
        if std::mem::replace(&mut self.level, level) != level {
            (self.starts, self.used) = Default::default();
        }
        while !tasks.is_empty() {
            let records = gpu.reserve(&mut self.records, 4 * capacity)?;
            let mut batch = Vec::new();
            for &(pair, task) in tasks.iter().take(MOST_TASKS) {
                let missing: Vec<_> =
                    pair.into_iter().filter(|view| !self.starts.contains_key(view)).collect();
                if self.used + missing.iter().copied().map(words).sum::<usize>() > capacity {
                    // The next batch starts afresh.
                    (self.starts, self.used) = Default::default();
                    break;
                }
                for view in missing {
                    self.stream.write_at::<Record>(records, 4 * self.used, levels[view].records.pixels())?;
                    self.starts.insert(view, self.used);
                    self.used += words(view);
                }
                let views = pair.map(|view| {
                    [self.starts[&view], levels[view].records.width(), levels[view].records.height()]
                        .map(|word| word as i32)
                });
                batch.push(Located { task, views });
            }
            tasks = &tasks[batch.len()..];
            let groups_each = all().max().unwrap_or(0).div_ceil(3 * GROUP_PIXELS) as u32;
            let listed = gpu.reserve(&mut self.tasks, size_of_val(&batch[..]))?;
            let sums = gpu.reserve(&mut self.totals, 8 * SLOTS * batch.len())?;
            self.stream.write(listed, &batch)?;
            self.stream.clear(sums)?;
            // SAFETY: every task's two views are in `records`, and the kernel checks each place against their sizes.
            unsafe {
                self.stream.launch_unnamed(
                    &COMPARE_VIEWS,
                    groups_each * batch.len() as u32,
                    &CompareParameters { groups_each },
                    [listed, records, sums],
                )
            }?;
            let parts = self.stream.read::<[i32; 2]>(sums, 0, SLOTS * batch.len())?;
            totals.extend(parts.chunks(SLOTS).map(|parts| {
                std::array::from_fn(|term| i64::from(parts[term][0]) + (i64::from(parts[term][1]) << 16))
            }));
        }
        Ok(totals)
    }
}
