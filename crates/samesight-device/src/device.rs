//! Choosing and opening the device that does the work.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use samesight_base::{Error, Result};

use crate::selection::{self, Opened};
use crate::{
    Backend, Buffer, CudaRows, CudaStream, DeviceChoice, DeviceInfo, DeviceOptions, Gpu, PassedOver, Stream,
    Survey,
};

/// An open device: a GPU through CUDA or wgpu, or the CPU. Every device gives the same bits.
///
/// Clones are cheap, share the device and may be used from any thread.
#[derive(Clone, Debug)]
pub struct Device(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    opened: Opened,
    /// Those that no copy is using.
    transfers: Mutex<Vec<Stream>>,
    queue: Mutex<Queue>,
}

/// The work on resident images that callers have not waited for. One queue keeps all threads' work in order.
#[derive(Debug, Default)]
struct Queue {
    stream: Option<Stream>,
    busy: bool,
}

impl Device {
    /// How often in a row we [reopen](Self::reopen) a device that drops work, before we give it up.
    #[doc(hidden)]
    pub const MAX_RETRIES: usize = selection::MAX_RETRIES;

    /// Opens a device, which must first pass a test on known answers.
    pub fn open(choice: DeviceChoice) -> Result<Self> {
        Self::open_with(choice, &DeviceOptions::default())
    }

    /// Opens a device with limits on its memory, threads or instructions.
    pub fn open_with(choice: DeviceChoice, options: &DeviceOptions) -> Result<Self> {
        Ok(Self::new(selection::open(choice, options)?))
    }

    fn new(opened: Opened) -> Self {
        Self(Arc::new(Shared { opened, transfers: Mutex::default(), queue: Mutex::default() }))
    }

    /// Opens the device that [`DeviceChoice::Auto`] prefers next, to go on with when this one has failed. There is
    /// none after the CPU, or for a device that was named.
    pub fn fallback(&self) -> Result<Option<Self>> {
        Ok(self.0.opened.fallback().transpose()?.map(Self::new))
    }

    /// Whether the driver has dropped work, as macOS may when the GPU is busy. Any buffer may then be wrong, so all
    /// further work on the device fails. [`reopen`](Self::reopen) it, and do the work again.
    pub fn has_dropped_work(&self) -> bool {
        self.gpu().is_some_and(Gpu::has_dropped_work)
    }

    /// Opens the same device again, with the same options. What was made on this one does not carry over.
    pub fn reopen(&self) -> Result<Self> {
        if let Some(gpu) = self.gpu().filter(|gpu| gpu.has_dropped_work()) {
            // Work that will never run must not keep memory from the new device.
            self.queue().stream = None;
            gpu.free_dropped_buffers();
        }
        Ok(Self::new(self.0.opened.reopen()?))
    }

    /// The wgpu adapter of the card that a scheduler has given this process as its GPU `number`. It opens no device.
    #[doc(hidden)]
    pub fn adapter_of_card(number: Option<usize>) -> Option<DeviceChoice> {
        selection::adapter_of_card(number)
    }

    /// Opens and tests every device of this machine.
    pub fn survey() -> Survey {
        selection::survey()
    }

    /// Which device this is.
    pub fn info(&self) -> &DeviceInfo {
        &self.0.opened.info
    }

    /// The devices that [`DeviceChoice::Auto`] would have preferred, and why it could not take them.
    pub fn passed_over(&self) -> &[PassedOver] {
        &self.0.opened.passed_over
    }

    /// The most bytes that it may hold, if it is a GPU that was opened with a budget.
    pub fn memory_budget(&self) -> Option<usize> {
        self.gpu()?.budget()
    }

    #[doc(hidden)]
    pub fn backend(&self) -> &Backend {
        &self.0.opened.backend
    }

    #[doc(hidden)]
    pub fn gpu(&self) -> Option<&Gpu> {
        match self.backend() {
            Backend::Gpu(gpu) => Some(gpu),
            Backend::Cpu(_) => None,
        }
    }

    /// Runs copies to or from `buffer` to their end.
    #[doc(hidden)]
    pub fn transfer<T>(
        &self,
        buffer: &Buffer<impl Sized>,
        copy: impl FnOnce(&mut Stream) -> crate::Result<T>,
    ) -> Result<T> {
        self.run_apart(buffer.gpu(), |stream| Ok(copy(stream)?))
    }

    /// Runs `work` to its end, on a stream that it has to itself.
    #[doc(hidden)]
    pub fn run_apart<T>(&self, gpu: &Gpu, work: impl FnOnce(&mut Stream) -> Result<T>) -> Result<T> {
        self.on_own_stream(gpu, work, Stream::wait)
    }

    /// The same, but it need not have ended: only all later work on the device comes after it.
    #[doc(hidden)]
    pub fn run_ahead(&self, gpu: &Gpu, work: impl FnOnce(&mut Stream) -> Result<()>) -> Result<()> {
        self.on_own_stream(gpu, work, Stream::hand_over)
    }

    fn on_own_stream<T>(
        &self,
        gpu: &Gpu,
        work: impl FnOnce(&mut Stream) -> Result<T>,
        end: fn(&mut Stream) -> crate::Result<()>,
    ) -> Result<T> {
        // No lock is held during the work: its thread may take up other work meanwhile, even another copy.
        let idle = || self.0.transfers.lock().unwrap_or_else(PoisonError::into_inner);
        let taken = idle().pop();
        let mut stream = taken.map_or_else(|| Stream::new(gpu), Ok)?;
        let result = work(&mut stream)?;
        end(&mut stream)?;
        idle().push(stream);
        Ok(result)
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds launches to the shared queue. They run under a lock, so they must not copy.
    #[doc(hidden)]
    pub fn enqueue(&self, gpu: &Gpu, launches: impl FnOnce(&mut Stream) -> Result<()>) -> Result<()> {
        let mut queue = self.queue();
        let stream = queue.stream.take().map_or_else(|| Stream::new(gpu), Ok)?;
        queue.busy = true;
        launches(queue.stream.insert(stream))
    }

    /// Lets the device start on all queued warps. Without this, wgpu gathers some dozens first.
    pub fn start(&self) -> Result<()> {
        Ok(self.queue().stream.as_mut().map_or(Ok(()), Stream::submit)?)
    }

    /// Waits for all queued warps. Whatever reads a resident image does so itself.
    pub fn wait(&self) -> Result<()> {
        let queue = &mut *self.queue();
        if let Some(stream) = queue.stream.as_mut().filter(|_| queue.busy) {
            stream.wait()?;
            queue.busy = false;
        }
        Ok(())
    }

    /// Refuses `what` unless it was made on this device.
    #[doc(hidden)]
    pub fn require_same(&self, other: &Self, what: &str) -> Result<()> {
        if Arc::ptr_eq(&self.0, &other.0) || (self.gpu().is_none() && other.gpu().is_none()) {
            return Ok(());
        }
        let theirs = other.info().id;
        let ours = self.info().id;
        Err(Error::InvalidInput(format!(
            "{what} resides on another opened device ({theirs}) than the work ({ours})"
        )))
    }
}

/// Sharing memory and streams with another CUDA library in this process.
impl Device {
    #[doc(hidden)]
    pub fn cuda(&self) -> Result<&Gpu> {
        let refusal =
            || Error::InvalidInput(format!("the data is CUDA's, but the device is {}", self.info().id));
        self.gpu().filter(|gpu| gpu.cuda_capability().is_some()).ok_or_else(refusal)
    }

    #[doc(hidden)]
    pub fn on_queue(&self, work: impl FnOnce(&mut Stream) -> crate::Result<()>) -> Result<()> {
        self.enqueue(self.cuda()?, |stream| Ok(work(stream)?))
    }

    /// The `CUstream` of the device's queue.
    pub fn cuda_stream(&self) -> Result<usize> {
        let mut handle = None;
        self.on_queue(|stream| {
            handle = stream.cuda_handle();
            Ok(())
        })?;
        Ok(handle.unwrap_or_default())
    }

    /// Puts what the device queues from now on after the work that `stream` has. The host does not wait.
    pub fn follow(&self, stream: CudaStream) -> Result<()> {
        self.on_queue(|queue| queue.follow(stream))
    }

    /// Puts what `stream` queues from now on after the work that the device has. The host does not wait.
    pub fn lead(&self, stream: CudaStream) -> Result<()> {
        self.on_queue(|queue| queue.lead(stream))
    }

    #[doc(hidden)]
    pub fn borrow(
        &self,
        rows: CudaRows,
        pitch: usize,
        size: usize,
        alignment: u64,
    ) -> Result<Option<Buffer<u8>>> {
        // The owner may have made the queue wait for the rows, so it counts as busy.
        self.on_queue(|_| Ok(()))?;
        Ok(self.cuda()?.borrow(rows, pitch, size, alignment)?)
    }
}
