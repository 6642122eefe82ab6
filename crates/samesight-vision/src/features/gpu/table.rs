//! A small buffer that follows the size of the image, and so seldom changes.

use bytemuck::Pod;
use samesight_base::Result;
use samesight_device::{Buffer, Gpu, Stream};

pub struct Table<T> {
    pub buffer: Buffer<T>,
    entries: Vec<T>,
}

impl<T: Pod + PartialEq> Table<T> {
    pub fn new(gpu: &Gpu, capacity: usize) -> Result<Self> {
        Ok(Self { buffer: gpu.buffer(capacity)?, entries: Vec::new() })
    }

    /// Uploads `entries` unless the buffer holds them already.
    pub fn set(&mut self, stream: &mut Stream, entries: &[T]) -> Result<()> {
        if self.entries != entries {
            stream.upload(&self.buffer, entries)?;
            self.entries = entries.to_vec();
        }
        Ok(())
    }
}
