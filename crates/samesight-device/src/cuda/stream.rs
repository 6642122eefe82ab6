use std::ffi::c_void;
use std::sync::Arc;

use cudarc::driver::result::{self as driver, stream::StreamKind};
use cudarc::driver::sys;

use super::{Allocation, Context, Handle};
use crate::KernelCode;
use crate::error::Fault;
use crate::queue::{Memory, Queue, STAGING_BYTES, downcast};

/// WGSL's default limit on storage buffers, which therefore no kernel passes.
const MAX_BUFFERS: usize = 8;

/// A CUDA stream with page-locked staging memory, which copies ten times as fast as ordinary memory.
pub(crate) struct Stream {
    context: Arc<Context>,
    handle: Handle<sys::CUstream>,
    staging: Handle<*mut u8>,
    /// Queued uploads may still be reading this many leading bytes of the staging memory.
    staged: usize,
}

impl Stream {
    pub(crate) fn new(context: &Arc<Context>) -> Result<Self, Fault> {
        let _bound = context.bind()?;
        let handle = Handle(driver::stream::create(StreamKind::NonBlocking)?);
        Ok(Self { context: context.clone(), handle, staging: Handle(std::ptr::null_mut()), staged: 0 })
    }

    /// The start of `bytes` of staging memory that no queued copy uses. The context is bound.
    fn stage(&mut self, bytes: usize) -> Result<*mut u8, Fault> {
        if bytes > STAGING_BYTES {
            return Err(Fault::Other(format!("a copy of {bytes} bytes is too large to stage")));
        }
        if self.staging.0.is_null() {
            // SAFETY: the memory is zeroed before anything reads it.
            unsafe {
                self.staging = Handle(driver::malloc_host(STAGING_BYTES, 0)?.cast());
                self.staging.0.write_bytes(0, STAGING_BYTES);
            }
        }
        if self.staged + bytes > STAGING_BYTES {
            self.wait()?;
        }
        let start = self.staging.0.wrapping_add(self.staged);
        self.staged = (self.staged + bytes).next_multiple_of(256);
        Ok(start)
    }
}

impl Queue for Stream {
    fn launch(
        &mut self,
        code: &KernelCode,
        groups: u32,
        parameters: &[u8],
        buffers: &[&Memory],
    ) -> Result<(), Fault> {
        let function = self.context.function(code)?;
        let _bound = self.context.bind()?;
        // Slang takes a buffer as its address and its length, and never reads the length.
        let mut views = [[0u64; 2]; MAX_BUFFERS];
        let mut arguments = [parameters.as_ptr() as *mut c_void; 1 + MAX_BUFFERS];
        for ((view, argument), buffer) in views.iter_mut().zip(&mut arguments[1..]).zip(buffers) {
            let memory: &Allocation = downcast(*buffer)?;
            *view = [memory.address, memory.size as u64 / 4];
            *argument = view.as_mut_ptr().cast();
        }
        let grid = (groups, 1, 1);
        let group = (code.threads, 1, 1);
        // SAFETY: the arguments have the kernel's generated layout, and the driver copies them before it
        // returns. The caller of `Stream::launch` vouches for the kernel's accesses.
        Ok(unsafe { driver::launch_kernel(function.0, grid, group, 0, self.handle.0, &mut arguments) }?)
    }

    fn clear(&mut self, buffer: &Memory, bytes: usize) -> Result<(), Fault> {
        let _bound = self.context.bind()?;
        // SAFETY: the range lies in the buffer.
        Ok(unsafe {
            driver::memset_d8_async(downcast::<Allocation>(buffer)?.address, 0, bytes, self.handle.0)
        }?)
    }

    fn write(
        &mut self,
        buffer: &Memory,
        offset: usize,
        bytes: usize,
        fill: &mut dyn FnMut(&mut [u8]),
    ) -> Result<(), Fault> {
        let _bound = self.context.bind()?;
        let target = downcast::<Allocation>(buffer)?.address + offset as u64;
        // SAFETY: `stage` gives initialised memory that nothing else uses until the next wait.
        let staging = unsafe { std::slice::from_raw_parts_mut(self.stage(bytes)?, bytes) };
        fill(staging);
        // SAFETY: the range lies in the buffer, and the staging memory outlives the copy.
        Ok(unsafe { driver::memcpy_htod_async(target, staging, self.handle.0) }?)
    }

    fn read(
        &mut self,
        buffer: &Memory,
        offset: usize,
        bytes: usize,
        take: &mut dyn FnMut(&[u8]),
    ) -> Result<(), Fault> {
        let _bound = self.context.bind()?;
        let source = downcast::<Allocation>(buffer)?.address + offset as u64;
        // The copy runs after all queued uploads, so it may overwrite what they staged.
        let staged = std::mem::take(&mut self.staged);
        let start = self.stage(bytes);
        self.staged = self.staged.max(staged);
        let start = start?;
        // SAFETY: both ranges are in bounds, and the host does not touch the staging memory before the wait.
        unsafe { sys::cuMemcpyDtoHAsync_v2(start.cast(), source, bytes, self.handle.0) }.result()?;
        self.wait()?;
        // SAFETY: the copy has finished.
        take(unsafe { std::slice::from_raw_parts(start, bytes) });
        Ok(())
    }

    fn cuda_handle(&self) -> Option<usize> {
        Some(self.handle.0 as usize)
    }

    fn submit(&mut self) -> Result<(), Fault> {
        Ok(())
    }

    fn wait(&mut self) -> Result<(), Fault> {
        let _bound = self.context.bind()?;
        // SAFETY: the stream lives until `self` is dropped.
        unsafe { driver::stream::synchronize(self.handle.0) }?;
        self.staged = 0;
        Ok(())
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        let _bound = self.context.bind();
        let _ = self.wait();
        // SAFETY: the stream is idle, and neither it nor its staging memory is used again.
        unsafe {
            if !self.staging.0.is_null() {
                let _ = driver::free_host(self.staging.0.cast());
            }
            let _ = driver::stream::destroy(self.handle.0);
        }
    }
}
