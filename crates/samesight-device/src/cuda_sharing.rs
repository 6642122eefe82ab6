//! Memory and streams that belong to another CUDA user in this process.
#![expect(unsafe_code, reason = "the CUDA driver is a C library")]

use cudarc::driver::result as driver;
use cudarc::driver::sys::{self, CUmemorytype::CU_MEMORYTYPE_DEVICE};

use crate::cuda::{Allocation, Context};
use crate::error::Fault;
use crate::gpu::Driver;
use crate::{Buffer, Gpu, Result, Stream};

/// Rows of bytes in a GPU's memory, which another library owns.
#[derive(Clone, Copy, Debug)]
pub struct CudaRows {
    address: u64,
    length: usize,
    count: usize,
    pitch: usize,
}

impl CudaRows {
    /// `count` rows of `length` bytes, which start `pitch` apart.
    ///
    /// # Safety
    /// The rows and the gaps between them lie in the primary context of the device that they are used on. They stay
    /// there while anything made from them lives or has work queued, and may be written if that is a destination.
    pub unsafe fn new(address: u64, length: usize, count: usize, pitch: usize) -> Self {
        Self { address, length, count, pitch: if count > 1 { pitch } else { length } }
    }

    /// The bytes in a row.
    pub fn length(self) -> usize {
        self.length
    }

    /// The number of rows.
    pub fn count(self) -> usize {
        self.count
    }
}

/// Another library's stream.
#[derive(Clone, Copy, Debug)]
pub struct CudaStream(usize);

impl CudaStream {
    /// From a `CUstream` or `cudaStream_t`.
    ///
    /// # Safety
    /// It is a live stream of the device that it is used on, or 0, 1 or 2 for CUDA's default streams.
    pub unsafe fn new(handle: usize) -> Self {
        Self(handle)
    }
}

impl Gpu {
    fn cuda_context(&self) -> Result<&std::sync::Arc<Context>> {
        match self.driver() {
            Driver::Cuda(context) => Ok(context),
            Driver::Wgpu(_) => Err(self.failed(Fault::other("it does not run CUDA"))),
        }
    }

    /// The rows themselves as a buffer of `size` bytes, if they have that `pitch` and `alignment`, and if their
    /// allocation goes on that far.
    pub fn borrow(
        &self,
        rows: CudaRows,
        pitch: usize,
        size: usize,
        alignment: u64,
    ) -> Result<Option<Buffer<u8>>> {
        let context = self.cuda_context()?;
        let address = rows.address;
        let _bound = context.bind().map_err(|error| self.failed(error.into()))?;
        let mut start = 0;
        let mut length = 0;
        // SAFETY: both pointers are to live integers.
        let is_known =
            unsafe { sys::cuMemGetAddressRange_v2(&mut start, &mut length, address) }.result().is_ok();
        let fits =
            is_known && size <= self.largest_buffer() && address + size as u64 <= start + length as u64;
        let memory = || Box::new(Allocation::borrowed(context, address, size));
        Ok((fits && rows.pitch == pitch && address.is_multiple_of(alignment))
            .then(|| self.uncounted(memory(), size)))
    }
}

impl<T> Buffer<T> {
    /// Where it starts, if it is CUDA's.
    pub fn cuda_address(&self) -> Option<u64> {
        self.memory().downcast_ref::<Allocation>().map(|memory| memory.address)
    }
}

impl Stream {
    fn on_cuda(&self, call: impl FnOnce(sys::CUstream) -> Result<(), Fault>) -> Result<()> {
        let context = self.gpu().cuda_context()?;
        let handle = self.cuda_handle().unwrap_or_default();
        let outcome = context.bind().map_err(Fault::from).and_then(|_bound| call(handle as sys::CUstream));
        outcome.map_err(|fault| self.gpu().failed(fault))
    }

    /// Puts what is queued here from now on after the work that `other` has.
    pub fn follow(&mut self, other: CudaStream) -> Result<()> {
        self.on_cuda(|own| order(other.0 as sys::CUstream, own))
    }

    /// Puts what `other` queues from now on after the work that is here.
    pub fn lead(&mut self, other: CudaStream) -> Result<()> {
        self.on_cuda(|own| order(own, other.0 as sys::CUstream))
    }

    /// Queues a copy of `rows` to the start of `buffer`, `pitch` bytes apart.
    pub fn copy_in(&mut self, rows: CudaRows, buffer: &Buffer<u8>, pitch: usize) -> Result<()> {
        self.on_cuda(|stream| copy(rows, self.rows_in(buffer, pitch, rows)?, stream))
    }

    /// The way back.
    pub fn copy_out(&mut self, buffer: &Buffer<u8>, pitch: usize, rows: CudaRows) -> Result<()> {
        self.on_cuda(|stream| copy(self.rows_in(buffer, pitch, rows)?, rows, stream))
    }

    fn rows_in(&self, buffer: &Buffer<u8>, pitch: usize, like: CudaRows) -> Result<CudaRows, Fault> {
        let fits = like.length <= pitch && pitch.saturating_mul(like.count) <= buffer.size();
        let address = buffer.cuda_address().filter(|_| fits && buffer.gpu().is(self.gpu()));
        let address = address.ok_or_else(|| Fault::Other(format!("{like:?} do not fit {buffer:?}")))?;
        Ok(CudaRows { address, pitch, ..like })
    }
}

fn order(earlier: sys::CUstream, later: sys::CUstream) -> Result<(), Fault> {
    let event = driver::event::create(sys::CUevent_flags::CU_EVENT_DISABLE_TIMING)?;
    // SAFETY: both streams are live, and an event may be destroyed while a stream waits for it.
    unsafe {
        let wait =
            || driver::stream::wait_event(later, event, sys::CUevent_wait_flags::CU_EVENT_WAIT_DEFAULT);
        Ok(driver::event::record(event, earlier).and_then(|()| wait()).and(driver::event::destroy(event))?)
    }
}

fn copy(from: CudaRows, to: CudaRows, stream: sys::CUstream) -> Result<(), Fault> {
    if from.length == 0 || from.count == 0 {
        return Ok(());
    }
    let copy = sys::CUDA_MEMCPY2D {
        srcXInBytes: 0,
        srcY: 0,
        srcMemoryType: CU_MEMORYTYPE_DEVICE,
        srcHost: std::ptr::null(),
        srcDevice: from.address,
        srcArray: std::ptr::null_mut(),
        srcPitch: from.pitch,
        dstXInBytes: 0,
        dstY: 0,
        dstMemoryType: CU_MEMORYTYPE_DEVICE,
        dstHost: std::ptr::null_mut(),
        dstDevice: to.address,
        dstArray: std::ptr::null_mut(),
        dstPitch: to.pitch,
        WidthInBytes: from.length,
        Height: from.count,
    };
    // SAFETY: one side lies in a buffer, and the maker of the other has vouched for it.
    Ok(unsafe { sys::cuMemcpy2DAsync_v2(&copy, stream) }.result()?)
}
