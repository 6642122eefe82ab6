//! The buffers that lead from a detector's points to described features. They grow to the largest image seen.
#![expect(unsafe_code, reason = "kernel launches")]

use samesight_base::Result;
use samesight_device::{Buffer, Gpu, Stream};

use crate::features::task::{Found, Task};
use crate::features::{PackedKeypoint, angles, mask_words};
use crate::generated::features::{RUN, WAYS};
use crate::generated::{MERGE_RUNS, SORT_RUNS, SortBuffers, SortParameters};
use crate::image::ImageView;

/// The limit on the groups of one launch.
pub const MAX_GROUPS: usize = 65_535;

/// How much an image's pyramid or sums may take. The other half of a budget is for points and descriptors.
pub fn max_pixel_bytes(gpu: &Gpu) -> usize {
    gpu.largest_buffer().min(gpu.budget().map_or(usize::MAX, |budget| budget / 2))
}

/// What an extractor leaves on a GPU.
pub struct GpuFeatures {
    pub len: usize,
    pub features: Buffer<PackedKeypoint>,
    pub rows: Buffer<u8>,
}

pub struct Workspace {
    pub gpu: Gpu,
    pub stream: Stream,
    pub max_pixel_bytes: usize,
    /// The tables of angles, and then the algorithm's own.
    pub tables: Buffer<u32>,
    /// The number of points or of supplied features, and a counter for the algorithm's own use.
    pub counts: Buffer<u32>,
    pub mask: Option<Buffer<u32>>,
    /// The words in a row of the mask's bits, or 0 for no mask.
    pub mask_pitch: u32,
    pub points: Option<Buffer<PackedKeypoint>>,
    /// The second buffer of the sort. Until then it is free.
    pub spare_points: Option<Buffer<PackedKeypoint>>,
    pub features: Option<Buffer<PackedKeypoint>>,
    pub rows: Option<Buffer<u8>>,
    row_bytes: usize,
    /// The points that an earlier attempt turned out to need.
    min_capacity: usize,
}

impl Workspace {
    pub fn new(gpu: &Gpu, own_tables: &[u32], row_bytes: usize) -> Result<Self> {
        let mut stream = Stream::new(gpu)?;
        Ok(Self {
            gpu: gpu.clone(),
            max_pixel_bytes: max_pixel_bytes(gpu),
            tables: stream.uploaded(&[&angles::table_words(), own_tables].concat())?,
            stream,
            counts: gpu.buffer(2)?,
            mask: None,
            mask_pitch: 0,
            points: None,
            spare_points: None,
            features: None,
            rows: None,
            row_bytes,
            min_capacity: 0,
        })
    }

    /// Frees the points and results.
    pub fn release(&mut self) {
        self.points = None;
        self.spare_points = None;
        self.features = None;
        self.rows = None;
        self.min_capacity = 0;
    }

    /// Frees them too, and leaves later attempts half as much for pixels.
    pub fn shrink(&mut self) {
        self.release();
        self.max_pixel_bytes /= 2;
    }

    /// Sends the mask as bits, for all the launches that follow.
    pub fn upload_mask(&mut self, mask: Option<ImageView>) -> Result<()> {
        self.mask_pitch = mask.map_or(0, |mask| mask.width().div_ceil(32) as u32);
        let words = mask.map(mask_words).unwrap_or_default();
        Ok(self.stream.upload(self.gpu.reserve(&mut self.mask, words.len())?, &words)?)
    }

    /// Sends points that the host has chosen, and their number.
    pub fn upload_points(&mut self, points: &[PackedKeypoint]) -> Result<()> {
        self.stream.upload(self.gpu.reserve(&mut self.points, points.len())?, points)?;
        Ok(self.stream.upload(&self.counts, &[points.len() as u32])?)
    }

    /// How many points to make room for, if `guess` are expected. It is a whole number of the sort's runs.
    pub fn capacity(&self, guess: usize) -> usize {
        guess.max(self.min_capacity).max(1).next_multiple_of(RUN)
    }

    /// Whether the points that were `found` fitted. If not, the capacity grows and the caller must search again: which
    /// points a full buffer keeps depends on the order in which threads ran.
    pub fn fitted(&mut self, found: usize, capacity: usize) -> bool {
        if found > capacity {
            self.min_capacity = found * 5 / 4;
        }
        found <= capacity
    }

    /// Waits for the queued work, and fetches both counts.
    pub fn download_counts(&mut self) -> Result<[usize; 2]> {
        let counts = self.stream.download(&self.counts, 0, 2)?;
        Ok([counts[0] as usize, counts[1] as usize])
    }

    /// Queues the sorting of the points, as far as `limit`. The `capacity` is the one that they were found with.
    pub fn sort_points(&mut self, capacity: usize, limit: usize) -> Result<()> {
        let mut parameters =
            SortParameters { capacity: capacity as u32, run: 1, limit: limit.min(1 << 30) as u32 };
        while (parameters.run as usize) < capacity {
            let (kernel, growth) =
                if parameters.run == 1 { (&SORT_RUNS, RUN as u32) } else { (&MERGE_RUNS, WAYS) };
            let buffers = SortBuffers {
                point_count: &self.counts,
                points: self.gpu.reserve(&mut self.points, capacity)?,
                sorted: self.gpu.reserve(&mut self.spare_points, capacity)?,
            };
            // SAFETY: both kernels bound their points by the capacity that the buffers have.
            unsafe { self.stream.launch(kernel, (capacity / RUN) as u32, &parameters, buffers) }?;
            std::mem::swap(&mut self.points, &mut self.spare_points);
            parameters.run *= growth;
        }
        Ok(())
    }

    pub fn download_points(&mut self, count: usize) -> Result<Vec<PackedKeypoint>> {
        Ok(self.stream.download(self.gpu.reserve(&mut self.points, count)?, 0, count)?)
    }

    /// Fetches what `task` asked for.
    pub fn download(&mut self, count: usize, task: Task) -> Result<Found> {
        let mut found = Found::default();
        if let Some(features) = self.features.as_ref().filter(|_| task.finds()) {
            found.features = self.stream.download(features, 0, count)?;
        }
        if let Some(rows) = self.rows.as_ref().filter(|_| task.describes()) {
            found.rows = self.stream.download(rows, 0, count * self.row_bytes)?;
        }
        Ok(found)
    }

    pub fn take_results(&mut self, len: usize) -> Option<GpuFeatures> {
        Some(GpuFeatures { len, features: self.features.take()?, rows: self.rows.take()? })
    }

    /// How many features to describe in one go when the image is in parts.
    pub fn batch_size(&self) -> usize {
        (self.max_pixel_bytes / 8 / (self.row_bytes + 2 * size_of::<PackedKeypoint>())).clamp(1, 1 << 18)
    }
}
