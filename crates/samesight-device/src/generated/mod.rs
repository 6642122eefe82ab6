//! Generated from the .slang files by `cargo xtask kernels`. Do not edit.

use crate::{Access, Buffer, Buffers, Kernel, KernelCode};

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct SelfTestParameters {
    pub shift: u32,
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

#[allow(unused_parens)]
pub(crate) mod self_test {
    pub const THREADS: usize = 64;
}
