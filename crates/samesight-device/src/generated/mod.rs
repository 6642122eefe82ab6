//! Generated from the .slang files by `cargo xtask kernels`. Do not edit.

use crate::{Access, Buffer, Buffers, Kernel, KernelCode};

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct ClearParameters {
    pub chunks: u32,
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct SelfTestParameters {
    pub shift: u32,
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct TallyParameters {
    pub previous: u32,
    pub serial: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct SelfTestBuffers<'a> {
    pub inputs: &'a Buffer<u32>,
    pub words: &'a Buffer<u32>,
}

impl Buffers for SelfTestBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.inputs.cast(), self.words.cast()]
    }
}

pub(crate) static SELF_TEST: Kernel<SelfTestParameters, SelfTestBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "self_test",
        ptx: concat!(include_str!("self_test.ptx"), "\0"),
        wgsl: Some(include_str!("self_test.wgsl")),
        threads: 64,
        buffers: &[Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct TallyBuffers<'a> {
    pub tally: &'a Buffer<u32>,
}

impl Buffers for TallyBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.tally.cast()]
    }
}

pub(crate) static ADVANCE_TALLY: Kernel<TallyParameters, TallyBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "advance_tally",
        ptx: concat!(include_str!("advance_tally.ptx"), "\0"),
        wgsl: Some(include_str!("advance_tally.wgsl")),
        threads: 1,
        buffers: &[Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct ClearBuffers<'a> {
    pub target: &'a Buffer<u8>,
}

impl Buffers for ClearBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.target.cast()]
    }
}

pub(crate) static CLEAR_CHUNKS: Kernel<ClearParameters, ClearBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "clear_chunks",
        ptx: concat!(include_str!("clear_chunks.ptx"), "\0"),
        wgsl: Some(include_str!("clear_chunks.wgsl")),
        threads: 256,
        buffers: &[Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[allow(unused_parens)]
pub(crate) mod self_test {
    pub const THREADS: usize = 64;
}

#[allow(unused_parens)]
pub(crate) mod webgpu {
    pub const CLEARED_CHUNKS: u32 = 4096;
}
