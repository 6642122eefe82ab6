//! Generated from the .slang files by `cargo xtask kernels`. Do not edit.

use samesight_device::{Access, Buffer, Buffers, Kernel, KernelCode};

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct CompareParameters {
    pub groups_each: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct CompareBuffers<'a> {
    pub tasks: &'a Buffer<u32>,
    pub records: &'a Buffer<i32>,
    pub totals: &'a Buffer<u32>,
}

impl Buffers for CompareBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.tasks.cast(), self.records.cast(), self.totals.cast()]
    }
}

pub(crate) static COMPARE_VIEWS: Kernel<CompareParameters, CompareBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "compare_views",
        ptx: concat!(include_str!("compare_views.ptx"), "\0"),
        wgsl: Some(include_str!("compare_views.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};
