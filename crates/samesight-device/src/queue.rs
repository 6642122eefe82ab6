//! What each back end implements.

use crate::KernelCode;
use crate::error::Fault;
use crate::gpu::Memory;

/// The most bytes that one staged copy moves.
pub(crate) const STAGING_BYTES: usize = 8 << 20;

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
