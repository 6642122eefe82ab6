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
    pub pixels: &'a Buffer<[i32; 3]>,
    pub totals: &'a Buffer<[i32; 2]>,
}

impl Buffers for CompareBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.tasks.cast(), self.pixels.cast(), self.totals.cast()]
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

#[allow(unused_parens)]
pub(crate) mod dense {
    /// Terms have 11 bits, so a thread's products stay far within 31.
    pub const PIXELS_EACH: usize = 32;
    /// A pixel's weighted terms of grey: six derivatives by the pose, the first view's grey, a constant and the residual.
    pub const GREY: usize = 9;
    /// Those of depth: the six derivatives and the residual.
    pub const DEPTH: usize = 7;
    /// The sums of all products of the grey terms come first, by rows of the upper triangle, and then those of depth.
    pub const PRODUCTS: usize = 73;
    /// The products and six counts, padded to whole blocks.
    pub const SLOTS: usize = 80;
    /// The constant among the terms of grey.
    pub const CONSTANT: i32 = 256;
    /// A moved point's depth, over its depth in the first view, counts in this many bits. Its coordinates stay within 16.
    pub const HOMOGENEOUS_BITS: u32 = 27;
}
