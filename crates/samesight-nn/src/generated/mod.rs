//! Generated from the .slang files by `cargo xtask kernels`. Do not edit.

use samesight_device::{Access, Buffer, Buffers, Kernel, KernelCode};

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct ConvolutionParameters {
    pub outputs: u32,
    pub channels: u32,
    pub chunks: u32,
    pub patch_step: u32,
    pub step_y: u32,
    pub step_x: u32,
    pub side: u32,
    pub per_side: u32,
    pub per_patch: u32,
    pub border: u32,
    pub pools: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct ConvolutionBuffers<'a> {
    pub inputs: &'a Buffer<u8>,
    pub weights: &'a Buffer<u8>,
    pub words: &'a Buffer<u32>,
    pub outputs: &'a Buffer<u8>,
}

impl Buffers for ConvolutionBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.inputs.cast(), self.weights.cast(), self.words.cast(), self.outputs.cast()]
    }
}

pub(crate) static CONVOLVE: Kernel<ConvolutionParameters, ConvolutionBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "convolve",
        ptx: concat!(include_str!("convolve.ptx"), "\0"),
        wgsl: Some(include_str!("convolve.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static CONVOLVE_MMA: Kernel<ConvolutionParameters, ConvolutionBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "convolve_mma",
        ptx: concat!(include_str!("convolve_mma.ptx"), "\0"),
        wgsl: None,
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[allow(unused_parens)]
pub(crate) mod common {
    /// The output channels of a group.
    pub const CHANNELS: usize = 32;
    /// The tiles of a group.
    pub const TILES: usize = 32;
    /// A scaled sum is clamped to this and its negative, and then looked up in its layer's table.
    pub const TABLE_RANGE: i32 = 1023;
}
