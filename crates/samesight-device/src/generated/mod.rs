//! Generated from the .slang files by `cargo xtask kernels`. Do not edit.

use crate::{Access, Kernel, KernelCode};

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct SelfTestParameters {
    pub shift: u32,
}

pub(crate) static SELF_TEST: Kernel<SelfTestParameters, 2> = Kernel {
    code: KernelCode {
        name: "self_test",
        ptx: concat!(include_str!("self_test.ptx"), "\0"),
        wgsl: Some(include_str!("self_test.wgsl")),
        threads: 64,
        buffers: &[Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};
