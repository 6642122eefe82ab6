//! The GPU that takes over large steps of triangulation and least squares. It gives the host's bits, so it may join or
//! fail at any moment.

use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use bytemuck::Pod;
use samesight_device::{Buffer, Device, DeviceError, Gpu, KernelCode, Result, Stream};

use crate::generated as kernels;

static KERNELS: [&KernelCode; 17] = [
    &kernels::LINEARIZE_OBSERVATIONS.code,
    &kernels::FACTORISE_POINTS.code,
    &kernels::WHITEN_COUPLINGS.code,
    &kernels::SUM_ENTRIES.code,
    &kernels::MERGE_ENTRIES.code,
    &kernels::MOVE_POINTS.code,
    &kernels::SQUARE_RESIDUALS.code,
    &kernels::SUM_COSTS.code,
    &kernels::SCATTER_BLOCKS.code,
    &kernels::GATHER_BLOCKS.code,
    &kernels::FACTORISE_COLUMN.code,
    &kernels::UPDATE_TRAILING.code,
    &kernels::SUBSTITUTE_BACK.code,
    &kernels::FIND_MULTIPLIERS.code,
    &kernels::INVERT_COLUMN.code,
    &kernels::INVERT_DIAGONAL.code,
    &kernels::TRIANGULATE_TRACKS.code,
];

/// Which work a CUDA device gets. No other kind of device gets any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offload {
    /// Large problems, and only if its doubles are fast.
    WhereFaster,
    /// All that it can do.
    Always,
}

/// A place for a device, which is empty at first. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Accelerator(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    attached: OnceLock<Attached>,
    failure: OnceLock<DeviceError>,
    finished_tasks: AtomicUsize,
}

#[derive(Debug)]
struct Attached {
    offload: Offload,
    session: Mutex<Session>,
}

impl Accelerator {
    /// Under this many matches in a view graph, the host is done before a device has opened.
    pub const MIN_MATCHES: usize = 2_000_000;

    /// Loads the kernels, and then lets `device` take over. Another thread may do this while the work is under way.
    pub fn attach(&self, device: &Device, offload: Offload) {
        let Ok(gpu) = device.cuda() else { return };
        if offload == Offload::WhereFaster && !gpu.has_fast_doubles() {
            return;
        }
        match Session::new(gpu) {
            Ok(session) => drop(self.0.attached.set(Attached { offload, session: session.into() })),
            Err(cause) => drop(self.0.failure.set(cause)),
        }
    }

    /// How many steps of adjustments and triangulations the device has done.
    pub fn finished_tasks(&self) -> usize {
        self.0.finished_tasks.load(Relaxed)
    }

    /// Why the device has failed, if it has. The host has then done its work.
    pub fn failure(&self) -> Option<DeviceError> {
        self.0.failure.get().cloned()
    }

    /// Whether there is a device for a task. `is_large` says whether one with fast doubles gains by it.
    pub(crate) fn wants(&self, is_large: bool) -> bool {
        let attached = self.0.attached.get().filter(|_| self.0.failure.get().is_none());
        attached.is_some_and(|attached| is_large || attached.offload == Offload::Always)
    }

    /// The result of `work`, unless the host must do it.
    pub(crate) fn run<T>(&self, is_large: bool, work: impl FnOnce(&mut Session) -> Result<T>) -> Option<T> {
        let Attached { session, .. } = self.0.attached.get().filter(|_| self.wants(is_large))?;
        // The thread that holds it may be this one, which has taken up other work of its pool.
        let mut session = session.try_lock().ok()?;
        match work(&mut session) {
            Ok(result) => {
                self.0.finished_tasks.fetch_add(1, Relaxed);
                return Some(result);
            }
            Err(DeviceError::OutOfMemory { .. }) => lock(&session.idle).clear(),
            Err(cause) => drop(self.0.failure.set(cause)),
        }
        None
    }
}

type Pool = Arc<Mutex<Vec<Buffer<u8>>>>;

fn lock(pool: &Pool) -> MutexGuard<'_, Vec<Buffer<u8>>> {
    pool.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The one stream of an accelerator, and its buffers. Allocating takes longer than a small step, so they are used again.
#[derive(Debug)]
pub(crate) struct Session {
    pub stream: Stream,
    idle: Pool,
}

impl Session {
    fn new(gpu: &Gpu) -> Result<Self> {
        KERNELS.iter().try_for_each(|code| gpu.prepare(code))?;
        Ok(Self { stream: Stream::new(gpu)?, idle: Pool::default() })
    }

    /// A buffer of at least `count` elements, with undefined content.
    pub fn buffer<T>(&self, count: usize) -> Result<Lease<T>> {
        let bytes = count.saturating_mul(size_of::<T>());
        let mut idle = lock(&self.idle);
        idle.sort_by_key(Buffer::size);
        let smallest = idle.partition_point(|buffer| buffer.size() < bytes);
        // A much larger one is better kept for the work that needed it.
        let buffer = if idle.get(smallest).is_some_and(|buffer| buffer.size() / 8 <= bytes.max(1 << 20)) {
            idle.remove(smallest)
        } else {
            let gpu = self.stream.gpu();
            // The next problem is often slightly larger.
            gpu.buffer(bytes.saturating_add(bytes / 4)).or_else(|_| {
                idle.clear();
                gpu.buffer(bytes)
            })?
        };
        Ok(Lease { buffer: Some(buffer), pool: self.idle.clone(), element: PhantomData })
    }

    /// A buffer, and a queued copy of `values` to it.
    pub fn uploaded<T: Pod>(&mut self, values: &[T]) -> Result<Lease<T>> {
        let buffer = self.buffer(values.len())?;
        self.stream.upload(&buffer, values)?;
        Ok(buffer)
    }

    /// A buffer, and queued zeros for it.
    pub fn zeroed<T>(&mut self, count: usize) -> Result<Lease<T>> {
        let buffer = self.buffer(count)?;
        self.stream.clear(&buffer)?;
        Ok(buffer)
    }
}

/// A buffer that goes back to its session when it is dropped.
pub(crate) struct Lease<T> {
    /// It is there until then.
    buffer: Option<Buffer<u8>>,
    pool: Pool,
    element: PhantomData<fn() -> T>,
}

impl<T> Deref for Lease<T> {
    type Target = Buffer<T>;

    fn deref(&self) -> &Buffer<T> {
        self.buffer.as_ref().expect("only dropping takes the buffer").cast()
    }
}

impl<T> Drop for Lease<T> {
    fn drop(&mut self) {
        lock(&self.pool).extend(self.buffer.take());
    }
}

/// A double as a kernel's parameter: its low word, then its high one.
pub(crate) fn words(value: f64) -> [u32; 2] {
    [value.to_bits() as u32, (value.to_bits() >> 32) as u32]
}
