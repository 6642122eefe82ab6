//! The rates that bound every kernel, measured with loops that do nothing else.
#![expect(unsafe_code, reason = "kernel launches")]

use std::time::Instant;

use rayon::prelude::*;
use samesight::Result;
use samesight_device::{Backend, Cpu, Device, Gpu, Stream};

use crate::generated::{
    COPY_CHUNKS, CopyChunksBuffers, PEAK_DOT, PEAK_MMA, PEAK_WGMMA, PeakBuffers, PeakParameters,
};

/// Larger than any cache.
const COPIED_BYTES: usize = 512 << 20;
const TRANSFERRED_BYTES: usize = 8 << 20;
/// The bytes of a SIFT descriptor, which the loops multiply at once.
const ROW_BYTES: usize = 128;

/// What a device does in a second at best. Work divided by these is a floor on its time.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PeakRates {
    /// Bytes read plus bytes written in its own memory.
    pub memory_bytes: f64,
    /// Bytes copied from ordinary host memory. It is infinite for the CPU.
    pub transferred_bytes: f64,
    /// Products of two bytes added to a sum, with the instructions that matching uses.
    pub byte_products: f64,
}

/// The best of a few runs, in `amount`s a second.
fn rate(amount: usize, mut work: impl FnMut() -> samesight_device::Result<()>) -> Result<f64> {
    let mut best = 0.0f64;
    for _ in 0..5 {
        let start = Instant::now();
        work()?;
        best = best.max(amount as f64 / start.elapsed().as_secs_f64());
    }
    Ok(best)
}

fn measure_cpu(cpu: &Cpu) -> Result<PeakRates> {
    const COMPARISONS: usize = 1 << 24;
    let source = vec![1u8; COPIED_BYTES / 2];
    let mut target = vec![1u8; COPIED_BYTES / 2];
    let memory_bytes = rate(COPIED_BYTES, || {
        let pieces = target.par_chunks_mut(1 << 24).zip(source.par_chunks(1 << 24));
        cpu.install(|| pieces.for_each(|(target, source)| target.copy_from_slice(source)));
        Ok(())
    })?;
    let byte_products = rate(cpu.threads() * COMPARISONS * ROW_BYTES, || {
        samesight::matching::multiply_only(cpu, COMPARISONS);
        Ok(())
    })?;
    Ok(PeakRates { memory_bytes, transferred_bytes: f64::INFINITY, byte_products })
}

fn measure_gpu(gpu: &Gpu, software: bool) -> Result<PeakRates> {
    let bytes = (COPIED_BYTES / if software { 8 } else { 1 })
        .min(gpu.largest_buffer())
        .min(gpu.budget().unwrap_or(usize::MAX) / 4);
    let words = bytes / size_of::<u32>();
    let source = gpu.buffer::<u32>(words)?;
    let target = gpu.buffer::<u32>(words)?;
    let mut stream = Stream::new(gpu)?;
    let host = vec![1u32; words.min(TRANSFERRED_BYTES / size_of::<u32>())];
    let transferred_bytes = rate(size_of_val(&host[..]), || {
        stream.upload(&source, &host)?;
        stream.wait()
    })?;

    // Each thread copies four chunks of 16 bytes.
    let group_bytes = 4 * 16 * COPY_CHUNKS.code.threads as usize;
    let groups = bytes / group_bytes;
    let launches = if software { 1 } else { 8 };
    let memory_bytes = rate(launches * 2 * groups * group_bytes, || {
        let buffers = CopyChunksBuffers { source: &source, target: &target };
        for _ in 0..launches {
            // SAFETY: the groups cover no more than the buffers.
            unsafe { stream.launch(&COPY_CHUNKS, groups as u32, &Default::default(), buffers) }?;
        }
        stream.wait()
    })?;

    let (kernel, products_a_round) = match gpu.cuda_capability() {
        Some(90) => (&PEAK_WGMMA, 64 * ROW_BYTES),
        Some(80..) => (&PEAK_MMA, 8 * 16 * 8),
        _ => (&PEAK_DOT, 32 * 4),
    };
    let rounds = if software { 16 } else { ((4 << 20) / products_a_round).min(4096) as u32 };
    let groups = 8 * gpu.multiprocessors();
    let threads = (groups * kernel.code.threads) as usize;
    let byte_products = rate(threads * rounds as usize * products_a_round, || {
        // SAFETY: the kernel touches the first word alone.
        unsafe { stream.launch(kernel, groups, &PeakParameters { rounds }, PeakBuffers { words: &target }) }?;
        stream.wait()
    })?;
    Ok(PeakRates { memory_bytes, transferred_bytes, byte_products })
}

impl PeakRates {
    /// Measures what the device can do at best. This takes up to a few seconds.
    pub fn measure(device: &Device) -> Result<Self> {
        match device.backend() {
            Backend::Cpu(cpu) => measure_cpu(cpu),
            Backend::Gpu(gpu) => measure_gpu(gpu, device.info().software),
        }
    }
}
