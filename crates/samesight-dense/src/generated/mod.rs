//! Generated from the .slang files by `cargo xtask kernels`. Do not edit.

use samesight_device::{Access, Buffer, Buffers, Kernel, KernelCode};

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct AlignParameters {
    pub last: u32,
    pub own: u32,
    pub last_stage: u32,
    pub stage: u32,
    pub groups: u32,
    pub points: u32,
    pub count: u32,
    pub start: i32,
    pub width: i32,
    pub height: i32,
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct ColumnParameters {
    pub width: i32,
    pub height: i32,
    pub first_tile: u32,
    pub layers: i32,
    pub shift: u32,
    pub prior: i32,
    pub apart: i32,
    pub pull: i32,
    pub farthest: i32,
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct CostParameters {
    pub forms: [[i32; 4]; 3],
    pub sizes: [i32; 4],
    pub first_tile: u32,
    pub layers: u32,
    pub padding: [u32; 2],
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct HalveParameters {
    pub width: u32,
    pub height: u32,
    pub threads: u32,
    pub start: u32,
    pub finer_start: u32,
    pub finer_width: u32,
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct PackParameters {
    pub width: u32,
    pub height: u32,
    pub threads: u32,
    pub pitch: u32,
    pub channels: u32,
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct SmoothParameters {
    pub across: i32,
    pub down: i32,
    pub first_group: u32,
    pub top: i32,
    pub keep: i32,
    pub push: i32,
    pub steepest: i32,
    pub flow: i32,
    pub follow: i32,
}

#[derive(Clone, Copy)]
pub(crate) struct PackBuffers<'a> {
    pub bytes: &'a Buffer<u8>,
    pub frame: &'a Buffer<u32>,
}

impl Buffers for PackBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.bytes.cast(), self.frame.cast()]
    }
}

pub(crate) static PACK_FRAME: Kernel<PackParameters, PackBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "pack_frame",
        ptx: concat!(include_str!("pack_frame.ptx"), "\0"),
        wgsl: Some(include_str!("pack_frame.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct HalveBuffers<'a> {
    pub frame: &'a Buffer<u32>,
}

impl Buffers for HalveBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.frame.cast()]
    }
}

pub(crate) static HALVE_FRAME: Kernel<HalveParameters, HalveBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "halve_frame",
        ptx: concat!(include_str!("halve_frame.ptx"), "\0"),
        wgsl: Some(include_str!("halve_frame.wgsl")),
        threads: 256,
        buffers: &[Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct StartDepthsBuffers<'a> {
    pub voxels: &'a Buffer<u32>,
    pub reference: &'a Buffer<u32>,
    pub weights: &'a Buffer<i32>,
    pub state: &'a Buffer<i32>,
    pub fixed: &'a Buffer<i32>,
}

impl Buffers for StartDepthsBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.voxels.cast(), self.reference.cast(), self.weights.cast(), self.state.cast(), self.fixed.cast()]
    }
}

pub(crate) static START_DEPTHS: Kernel<ColumnParameters, StartDepthsBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "start_depths",
        ptx: concat!(include_str!("start_depths.ptx"), "\0"),
        wgsl: Some(include_str!("start_depths.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct SearchDepthsBuffers<'a> {
    pub voxels: &'a Buffer<u32>,
    pub state: &'a Buffer<i32>,
    pub fixed: &'a Buffer<i32>,
}

impl Buffers for SearchDepthsBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.voxels.cast(), self.state.cast(), self.fixed.cast()]
    }
}

pub(crate) static SEARCH_DEPTHS: Kernel<ColumnParameters, SearchDepthsBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "search_depths",
        ptx: concat!(include_str!("search_depths.ptx"), "\0"),
        wgsl: Some(include_str!("search_depths.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct RateDepthsBuffers<'a> {
    pub voxels: &'a Buffer<u32>,
    pub fixed: &'a Buffer<i32>,
}

impl Buffers for RateDepthsBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.voxels.cast(), self.fixed.cast()]
    }
}

pub(crate) static RATE_DEPTHS: Kernel<ColumnParameters, RateDepthsBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "rate_depths",
        ptx: concat!(include_str!("rate_depths.ptx"), "\0"),
        wgsl: Some(include_str!("rate_depths.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct SmoothBuffers<'a> {
    pub state: &'a Buffer<i32>,
    pub fixed: &'a Buffer<i32>,
    pub next: &'a Buffer<i32>,
}

impl Buffers for SmoothBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.state.cast(), self.fixed.cast(), self.next.cast()]
    }
}

pub(crate) static SMOOTH_DEPTHS: Kernel<SmoothParameters, SmoothBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "smooth_depths",
        ptx: concat!(include_str!("smooth_depths.ptx"), "\0"),
        wgsl: Some(include_str!("smooth_depths.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct AlignBuffers<'a> {
    pub points: &'a Buffer<i32>,
    pub frame: &'a Buffer<u32>,
    pub record: &'a Buffer<u32>,
}

impl Buffers for AlignBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.points.cast(), self.frame.cast(), self.record.cast()]
    }
}

pub(crate) static ALIGN_FRAME: Kernel<AlignParameters, AlignBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "align_frame",
        ptx: concat!(include_str!("align_frame.ptx"), "\0"),
        wgsl: Some(include_str!("align_frame.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct CostBuffers<'a> {
    pub reference: &'a Buffer<u32>,
    pub frame: &'a Buffer<u32>,
    pub voxels: &'a Buffer<u32>,
}

impl Buffers for CostBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.reference.cast(), self.frame.cast(), self.voxels.cast()]
    }
}

pub(crate) static ADD_WINDOWED_COSTS: Kernel<CostParameters, CostBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "add_windowed_costs",
        ptx: concat!(include_str!("add_windowed_costs.ptx"), "\0"),
        wgsl: Some(include_str!("add_windowed_costs.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static ADD_PIXEL_COSTS: Kernel<CostParameters, CostBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "add_pixel_costs",
        ptx: concat!(include_str!("add_pixel_costs.ptx"), "\0"),
        wgsl: Some(include_str!("add_pixel_costs.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};
