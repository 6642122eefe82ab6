//! What each back end implements.

use std::any::Any;

use crate::KernelCode;
use crate::error::Fault;

/// The most bytes that one staged copy moves.
pub(crate) const STAGING_BYTES: usize = 8 << 20;

/// A back end's allocation.
pub(crate) type Memory = dyn Any + Send + Sync;

/// `memory` as the type that its back end made.
pub(crate) fn downcast<T: 'static>(memory: &Memory) -> Result<&T, Fault> {
    memory.downcast_ref().ok_or_else(|| Fault::other("the buffer is another back end's"))
}

/// What a back end does for a [`Stream`](crate::Stream), which has checked all ranges and owners.
pub(crate) trait Queue: Send {
    fn launch(
        &mut self,
        code: &KernelCode,
        groups: u32,
        parameters: &[u8],
        buffers: &[&Memory],
    ) -> Result<(), Fault>;
    fn clear(&mut self, buffer: &Memory, bytes: usize) -> Result<(), Fault>;
    fn write(
        &mut self,
        buffer: &Memory,
        offset: usize,
        bytes: usize,
        fill: &mut dyn FnMut(&mut [u8]),
    ) -> Result<(), Fault>;
    fn read(
        &mut self,
        buffer: &Memory,
        offset: usize,
        bytes: usize,
        take: &mut dyn FnMut(&[u8]),
    ) -> Result<(), Fault>;
    fn submit(&mut self) -> Result<(), Fault>;
    fn wait(&mut self) -> Result<(), Fault>;
    fn hand_over(&mut self) -> Result<(), Fault> {
        self.wait()
    }
    fn cuda_handle(&self) -> Option<usize> {
        None
    }
}
