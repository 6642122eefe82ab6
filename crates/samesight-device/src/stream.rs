use bytemuck::Pod;
use rayon::prelude::*;

use crate::error::Fault;
use crate::gpu::Driver;
use crate::queue::{Memory, Queue, STAGING_BYTES};
use crate::{Buffer, Gpu, Kernel, KernelCode, Result, cuda, webgpu};

/// Uploads go in pieces this large, so that the device fetches one while the host fills the next.
const UPLOAD_PIECE: usize = 4 << 20;
/// One core copies several times slower than the bus, so larger copies are shared out in about this many bytes.
const BYTES_PER_THREAD: usize = 512 << 10;
/// WGSL's limit on each dimension of a launch.
const MAX_GROUPS: u32 = 65_535;

/// The buffers of one launch: a generated struct with a field for each of the kernel's arguments.
pub trait Buffers {
    /// The buffers in the order of the arguments.
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]>;
}

/// An ordered queue of copies and launches. Only downloads and `wait` block. Every copy starts and ends at a multiple
/// of four bytes.
pub struct Stream {
    gpu: Gpu,
    queue: Box<dyn Queue>,
}

impl Stream {
    /// An empty queue on `gpu`.
    pub fn new(gpu: &Gpu) -> Result<Self> {
        let queue: Result<Box<dyn Queue>, Fault> = match gpu.driver() {
            Driver::Cuda(context) => cuda::Stream::new(context).map(|queue| Box::new(queue) as _),
            Driver::Wgpu(context) => webgpu::Stream::new(context).map(|queue| Box::new(queue) as _),
        };
        Ok(Self { gpu: gpu.clone(), queue: queue.map_err(|fault| gpu.failed(fault))? })
    }

    /// The device that runs it.
    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// Its `CUstream`, if it is CUDA's.
    pub fn cuda_handle(&self) -> Option<usize> {
        self.queue.cuda_handle()
    }

    fn memory<'a, T>(&self, buffer: &'a Buffer<T>, offset: usize, bytes: usize) -> Result<&'a Memory> {
        let inside = offset.checked_add(bytes).is_some_and(|end| end <= buffer.size());
        if inside && (offset | bytes).is_multiple_of(4) && buffer.gpu().is(&self.gpu) {
            Ok(buffer.memory())
        } else {
            Err(self
                .gpu
                .failed(Fault::Other(format!("it cannot reach {bytes} bytes at {offset} in {buffer:?}"))))
        }
    }

    /// Queues `groups` thread groups of `kernel`.
    ///
    /// # Safety
    /// With these parameters and the buffers' content, the kernel must stay inside the buffers.
    #[expect(unsafe_code, reason = "kernels run without bounds checks")]
    pub unsafe fn launch<P: Pod, B: Buffers>(
        &mut self,
        kernel: &Kernel<P, B>,
        groups: u32,
        parameters: &P,
        buffers: B,
    ) -> Result<()> {
        self.launch_code(&kernel.code, groups, bytemuck::bytes_of(parameters), buffers.in_order().as_ref())
    }

    fn launch_code(
        &mut self,
        code: &KernelCode,
        groups: u32,
        parameters: &[u8],
        buffers: &[&Buffer<u8>],
    ) -> Result<()> {
        if groups > MAX_GROUPS {
            let name = code.name;
            return Err(self.gpu.failed(Fault::Other(format!("{groups} groups of `{name}` are too many"))));
        }
        let memories = buffers.iter().map(|buffer| self.memory(buffer, 0, 0)).collect::<Result<Vec<_>>>()?;
        if groups == 0 {
            return Ok(());
        }
        self.gpu.count_launch()?;
        let queued = self.queue.launch(code, groups, parameters, &memories);
        queued.map_err(|fault| self.gpu.failed(fault))
    }

    /// Queues zeros for all of `buffer`.
    pub fn clear<T>(&mut self, buffer: &Buffer<T>) -> Result<()> {
        let memory = self.memory(buffer, 0, 0)?;
        self.queue.clear(memory, buffer.size()).map_err(|fault| self.gpu.failed(fault))
    }

    /// Queues a copy of `values` to the start of `buffer`.
    pub fn upload<T: Pod>(&mut self, buffer: &Buffer<T>, values: &[T]) -> Result<()> {
        self.upload_at(buffer, 0, values)
    }

    /// Queues a copy of `values` to the elements of `buffer` from `first` on.
    pub fn upload_at<T: Pod>(&mut self, buffer: &Buffer<T>, first: usize, values: &[T]) -> Result<()> {
        let offset = first * size_of::<T>();
        let bytes: &[u8] = bytemuck::cast_slice(values);
        let memory = self.memory(buffer, offset, bytes.len())?;
        for (index, piece) in bytes.chunks(UPLOAD_PIECE).enumerate() {
            let mut fill = |staging: &mut [u8]| {
                staging
                    .par_chunks_mut(2 * BYTES_PER_THREAD)
                    .zip(piece.par_chunks(2 * BYTES_PER_THREAD))
                    .for_each(|(target, source)| target.copy_from_slice(source));
            };
            let queued = self.queue.write(memory, offset + index * UPLOAD_PIECE, piece.len(), &mut fill);
            queued.map_err(|fault| self.gpu.failed(fault))?;
        }
        Ok(())
    }

    /// A new buffer, and a queued copy of `values` to it.
    pub fn uploaded<T: Pod>(&mut self, values: &[T]) -> Result<Buffer<T>> {
        let buffer = self.gpu.buffer(values.len())?;
        self.upload(&buffer, values)?;
        Ok(buffer)
    }

    /// Waits for the queued work, then fetches `count` elements of `buffer` from `first` on. The size of `T` is a
    /// power of two.
    pub fn download<T: Pod + Send + Sync>(
        &mut self,
        buffer: &Buffer<T>,
        first: usize,
        count: usize,
    ) -> Result<Vec<T>> {
        let offset = first * size_of::<T>();
        let total = count * size_of::<T>();
        let memory = self.memory(buffer, offset, total)?;
        let mut values = Vec::with_capacity(count);
        for done in (0..total).step_by(STAGING_BYTES) {
            let mut take = |staging: &[u8]| match bytemuck::cast_slice::<_, T>(staging) {
                few if staging.len() < 2 * BYTES_PER_THREAD => values.extend_from_slice(few),
                many => values
                    .par_extend(many.par_iter().with_min_len(BYTES_PER_THREAD / size_of::<T>()).copied()),
            };
            let fetched = self.queue.read(memory, offset + done, STAGING_BYTES.min(total - done), &mut take);
            fetched.map_err(|fault| self.gpu.failed(fault))?;
        }
        Ok(values)
    }

    /// Waits for the queued work, then fills `values` from the start of `buffer`.
    pub fn download_into<T: Pod>(&mut self, buffer: &Buffer<T>, values: &mut [T]) -> Result<()> {
        self.read_rows(
            buffer,
            BYTES_PER_THREAD,
            bytemuck::cast_slice_mut(values).chunks_mut(BYTES_PER_THREAD),
        )
    }

    /// Queues a copy of `rows` to the start of `buffer`, `pitch` bytes apart. The padding is undefined.
    pub fn write_rows<'a, T: Pod + Sync>(
        &mut self,
        buffer: &Buffer<impl Sized>,
        pitch: usize,
        mut rows: impl ExactSizeIterator<Item = &'a [T]>,
    ) -> Result<()> {
        let total = pitch * rows.len();
        let memory = self.memory(buffer, 0, total)?;
        if pitch > UPLOAD_PIECE {
            for (y, row) in rows.enumerate() {
                let parts = bytemuck::cast_slice::<_, u8>(row).chunks(UPLOAD_PIECE);
                for (offset, part) in (y * pitch..).step_by(UPLOAD_PIECE).zip(parts) {
                    let mut fill = |staging: &mut [u8]| staging[..part.len()].copy_from_slice(part);
                    let queued = self.queue.write(memory, offset, part.len().next_multiple_of(4), &mut fill);
                    queued.map_err(|fault| self.gpu.failed(fault))?;
                }
            }
            return Ok(());
        }
        let piece = pitch * (UPLOAD_PIECE / pitch.max(1));
        for offset in (0..total).step_by(piece.max(1)) {
            let mut fill = |staging: &mut [u8]| {
                let copies: Vec<_> = staging.chunks_exact_mut(pitch).zip(&mut rows).collect();
                copies.into_par_iter().with_min_len(BYTES_PER_THREAD.div_ceil(pitch)).for_each(
                    |(padded, row)| {
                        padded[..size_of_val(row)].copy_from_slice(bytemuck::cast_slice(row));
                    },
                );
            };
            let queued = self.queue.write(memory, offset, piece.min(total - offset), &mut fill);
            queued.map_err(|fault| self.gpu.failed(fault))?;
        }
        Ok(())
    }

    /// Waits for the queued work, then fills `rows` from the start of `buffer`, where they are `pitch` bytes apart.
    pub fn read_rows<'a>(
        &mut self,
        buffer: &Buffer<impl Sized>,
        pitch: usize,
        rows: impl ExactSizeIterator<Item = &'a mut [u8]>,
    ) -> Result<()> {
        let memory = self.memory(buffer, 0, 0)?;
        let parts_of = |(y, row): (usize, &'a mut [u8])| {
            (y * pitch..).step_by(STAGING_BYTES).zip(row.chunks_mut(STAGING_BYTES))
        };
        let mut parts = rows.enumerate().flat_map(parts_of).peekable();
        while let Some(&(start, _)) = parts.peek() {
            let fits = |(offset, part): &(usize, &mut [u8])| offset + part.len() <= start + STAGING_BYTES;
            let mut batch: Vec<_> = std::iter::from_fn(|| parts.next_if(fits)).collect();
            let bytes = batch.last().map_or(0, |(offset, part)| offset + part.len() - start);
            self.memory(buffer, start, bytes.next_multiple_of(4))?;
            let mut take = |staging: &[u8]| {
                batch.par_iter_mut().with_min_len(BYTES_PER_THREAD.div_ceil(pitch)).for_each(
                    |(offset, part)| {
                        part.copy_from_slice(&staging[*offset - start..][..part.len()]);
                    },
                );
            };
            let fetched = self.queue.read(memory, start, bytes.next_multiple_of(4), &mut take);
            fetched.map_err(|fault| self.gpu.failed(fault))?;
        }
        Ok(())
    }

    /// Lets the device start on the work queued so far.
    pub fn submit(&mut self) -> Result<()> {
        self.queue.submit().map_err(|fault| self.gpu.failed(fault))
    }

    /// Puts the queued work before any that other streams queue from now on. It waits only if they have queues of their own.
    pub fn hand_over(&mut self) -> Result<()> {
        self.queue.hand_over().map_err(|fault| self.gpu.failed(fault))
    }

    /// Waits for the queued work, after which other streams see its results. Like a download, it fails if the driver has
    /// dropped any earlier work on the device.
    pub fn wait(&mut self) -> Result<()> {
        self.queue.wait().map_err(|fault| self.gpu.failed(fault))
    }
}

impl std::fmt::Debug for Stream {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Stream({:?})", self.gpu)
    }
}
