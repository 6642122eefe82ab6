//! Generated from the .slang files by `cargo xtask kernels`. Do not edit.

use samesight_device::{Access, Buffer, Buffers, Kernel, KernelCode};

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct PeakParameters {
    pub rounds: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct CopyChunksBuffers<'a> {
    pub source: &'a Buffer<u32>,
    pub target: &'a Buffer<u32>,
}

impl Buffers for CopyChunksBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.source.cast(), self.target.cast()]
    }
}

pub(crate) static COPY_CHUNKS: Kernel<PeakParameters, CopyChunksBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "copy_chunks",
        ptx: concat!(include_str!("copy_chunks.ptx"), "\0"),
        wgsl: Some(include_str!("copy_chunks.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct PeakBuffers<'a> {
    pub words: &'a Buffer<u32>,
}

impl Buffers for PeakBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.words.cast()]
    }
}

pub(crate) static PEAK_DOT: Kernel<PeakParameters, PeakBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "peak_dot",
        ptx: concat!(include_str!("peak_dot.ptx"), "\0"),
        wgsl: Some(include_str!("peak_dot.wgsl")),
        threads: 256,
        buffers: &[Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static PEAK_MMA: Kernel<PeakParameters, PeakBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "peak_mma",
        ptx: concat!(include_str!("peak_mma.ptx"), "\0"),
        wgsl: None,
        threads: 256,
        buffers: &[Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static PEAK_WGMMA: Kernel<PeakParameters, PeakBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "peak_wgmma",
        ptx: concat!(include_str!("peak_wgmma.ptx"), "\0"),
        wgsl: None,
        threads: 256,
        buffers: &[Access::Write],
    },
    arguments: std::marker::PhantomData,
};
