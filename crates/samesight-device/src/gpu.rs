use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::error::Fault;
use crate::injection::DroppedParts;
use crate::queue::Memory;
use crate::{DeviceChoice, DeviceError, InjectedFault, KernelCode, Result, cuda, webgpu};

/// Kernels index buffers with signed 32-bit integers.
const LARGEST_BUFFER: usize = (1 << 31) - 256;
/// Kernels move 16 bytes at a time.
const GRANULE: usize = 16;

pub(crate) enum Driver {
    Cuda(Arc<cuda::Context>),
    Wgpu(Arc<webgpu::Context>),
}

struct Shared {
    id: DeviceChoice,
    driver: Driver,
    budget: Option<usize>,
    allocated: AtomicUsize,
    injected_fault: Option<InjectedFault>,
    /// Counted only for the injected fault.
    launches: AtomicUsize,
}

/// An open CUDA device or wgpu adapter. Clones share it.
#[derive(Clone)]
pub struct Gpu(Arc<Shared>);

impl Gpu {
    pub(crate) fn new(
        id: DeviceChoice,
        driver: Driver,
        budget: Option<usize>,
        injected_fault: Option<InjectedFault>,
    ) -> Self {
        Self(Arc::new(Shared { id, driver, budget, allocated: 0.into(), injected_fault, launches: 0.into() }))
    }

    /// Sets off an injected fault if it is due.
    pub(crate) fn count_launch(&self) -> Result<()> {
        use InjectedFault::{AlwaysDropped, Dropped, Lost, LostInWait};
        let Some(fault) = self.0.injected_fault else { return Ok(()) };
        let launches = self.0.launches.fetch_add(1, Relaxed);
        match (fault, self.driver()) {
            (Lost(due) | LostInWait(due), Driver::Cuda(_)) if launches >= due => {
                return Err(self.failed(Fault::other("the device was lost")));
            }
            (Lost(due), Driver::Wgpu(context)) if launches >= due => context.inject_loss(),
            (LostInWait(due), Driver::Wgpu(context)) if launches >= due => context.inject_loss_in_wait(),
            (Dropped(due) | AlwaysDropped(due), Driver::Wgpu(context)) if launches == due => {
                context.inject_drop(DroppedParts::ALL);
            }
            _ => {}
        }
        Ok(())
    }

    pub(crate) fn has_dropped_work(&self) -> bool {
        matches!(self.driver(), Driver::Wgpu(context) if context.has_dropped_work())
    }

    /// Frees the dropped buffers that submissions still hold. CUDA frees each at once.
    pub(crate) fn free_dropped_buffers(&self) {
        if let Driver::Wgpu(context) = self.driver() {
            // A fault is kept for the device's next use.
            let _ = context.wait(None);
        }
    }

    pub(crate) fn driver(&self) -> &Driver {
        &self.0.driver
    }

    pub(crate) fn failed(&self, fault: Fault) -> DeviceError {
        DeviceError::Failed { device: self.0.id.to_string(), reason: fault.to_string() }
    }

    /// Whether `other` is this very handle or a clone of it, so that the two share buffers.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// The most bytes that all buffers together may hold.
    pub fn budget(&self) -> Option<usize> {
        self.0.budget
    }

    /// The most bytes that one buffer may hold.
    pub fn largest_buffer(&self) -> usize {
        match self.driver() {
            Driver::Cuda(_) => LARGEST_BUFFER,
            Driver::Wgpu(context) => context.largest_buffer().min(LARGEST_BUFFER),
        }
    }

    /// The compute capability, such as 86 for 8.6, if the device runs CUDA.
    pub fn cuda_capability(&self) -> Option<u32> {
        match self.driver() {
            Driver::Cuda(context) => Some(context.properties.capability),
            Driver::Wgpu(_) => None,
        }
    }

    /// Whether it runs CUDA, and doubles at a quarter of its rate of floats or more. Consumer cards have 1/32 or 1/64.
    pub fn has_fast_doubles(&self) -> bool {
        matches!(self.driver(), Driver::Cuda(context) if context.floats_per_double().is_ok_and(|ratio| ratio <= 4))
    }

    /// The number of multiprocessors, or that of a large GPU where the driver does not tell.
    pub fn multiprocessors(&self) -> u32 {
        match self.driver() {
            Driver::Cuda(context) => context.properties.multiprocessors,
            Driver::Wgpu(_) => 128,
        }
    }

    /// Compiles a kernel ahead of its first launch.
    pub fn prepare(&self, code: &KernelCode) -> Result<()> {
        match self.driver() {
            Driver::Cuda(context) => context.function(code).map(drop),
            Driver::Wgpu(context) => context.pipeline(code).map(drop),
        }
        .map_err(|fault| self.failed(fault))
    }

    /// A buffer of at least `count` elements, with undefined content.
    pub fn buffer<T>(&self, count: usize) -> Result<Buffer<T>> {
        let bytes = count.saturating_mul(size_of::<T>());
        let refused =
            |reason| DeviceError::OutOfMemory { device: self.0.id.to_string(), requested: bytes, reason };
        if bytes > self.largest_buffer() {
            return Err(refused(format!("its largest buffer holds {}", self.largest_buffer())));
        }
        let size = bytes.max(1).next_multiple_of(GRANULE);
        let budget = self.0.budget.unwrap_or(usize::MAX);
        let claim = |used: usize| used.checked_add(size).filter(|&total| total <= budget);
        if let Err(used) = self.0.allocated.fetch_update(Relaxed, Relaxed, claim) {
            return Err(refused(format!("{used} of its memory budget of {budget} are in use")));
        }
        let claim = Claim { gpu: self.clone(), size };
        let launches = self.0.launches.load(Relaxed);
        let is_exhausted =
            matches!(self.0.injected_fault, Some(InjectedFault::OutOfMemory(due)) if launches >= due);
        let memory: Result<Box<Memory>, Fault> = match self.driver() {
            _ if is_exhausted => Err(Fault::OutOfMemory),
            Driver::Cuda(context) => cuda::Allocation::new(context, size).map(|memory| Box::new(memory) as _),
            Driver::Wgpu(context) => context.storage(size).map(|memory| Box::new(memory) as _),
        };
        match memory {
            Ok(memory) => Ok(Buffer { raw: Allocation { memory, size, claim }, element: PhantomData }),
            Err(fault @ Fault::OutOfMemory) => Err(refused(fault.to_string())),
            Err(fault) => Err(self.failed(fault)),
        }
    }

    /// Another's memory takes nothing from the budget.
    pub(crate) fn uncounted(&self, memory: Box<Memory>, size: usize) -> Buffer<u8> {
        let claim = Claim { gpu: self.clone(), size: 0 };
        Buffer { raw: Allocation { memory, size, claim }, element: PhantomData }
    }

    /// Makes `slot` hold at least `count` elements on this device. The content is lost if it has to grow.
    pub fn reserve<'a, T>(&self, slot: &'a mut Option<Buffer<T>>, count: usize) -> Result<&'a Buffer<T>> {
        // The old buffer goes first, so that the two never count against the budget together.
        let kept = slot.take().filter(|buffer| buffer.capacity() >= count && buffer.gpu().is(self));
        Ok(slot.insert(kept.map_or_else(|| self.buffer(count), Ok)?))
    }
}

impl std::fmt::Debug for Gpu {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Gpu({})", self.0.id)
    }
}

/// A part of the memory budget.
struct Claim {
    gpu: Gpu,
    size: usize,
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.gpu.0.allocated.fetch_sub(self.size, Relaxed);
    }
}

struct Allocation {
    memory: Box<Memory>,
    size: usize,
    claim: Claim,
}

/// Elements of type `T` on a [`Gpu`]. It may be dropped while queued work still uses it.
#[repr(transparent)]
pub struct Buffer<T> {
    raw: Allocation,
    element: PhantomData<fn() -> T>,
}

impl<T> Buffer<T> {
    /// Its size in bytes.
    pub fn size(&self) -> usize {
        self.raw.size
    }

    /// How many elements it has room for.
    pub fn capacity(&self) -> usize {
        self.size() / size_of::<T>()
    }

    /// The device that holds it.
    pub fn gpu(&self) -> &Gpu {
        &self.raw.claim.gpu
    }

    /// The same bytes as elements of another type.
    #[expect(unsafe_code, reason = "only the element's marker changes")]
    pub fn cast<U>(&self) -> &Buffer<U> {
        // SAFETY: every `Buffer` is a transparent wrapper of an `Allocation`.
        unsafe { &*std::ptr::from_ref(self).cast() }
    }

    pub(crate) fn memory(&self) -> &Memory {
        &*self.raw.memory
    }
}

impl<T> std::fmt::Debug for Buffer<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Buffer({} bytes on {:?})", self.size(), self.gpu())
    }
}
