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
    pub peak_radius: i32,
    pub gap_scale: i32,
    pub max_gap: i32,
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct CostParameters {
    pub projection: [[i32; 4]; 3],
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
    pub blocks_x: i32,
    pub blocks_y: i32,
    pub first_group: u32,
    pub top: i32,
    pub dual_decay: i32,
    pub dual_gain: i32,
    pub max_gradient: i32,
    pub primal_gain: i32,
    pub coupling: i32,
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
    pub voxels: &'a Buffer<i32>,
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
    pub voxels: &'a Buffer<i32>,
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
    pub voxels: &'a Buffer<i32>,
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
pub(crate) struct CostBuffers<'a> {
    pub reference: &'a Buffer<u32>,
    pub frame: &'a Buffer<u32>,
    pub voxels: &'a Buffer<i32>,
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

#[allow(unused_parens)]
pub(crate) mod common {
    /// The steps of a position in a pixel. A side of 2^14 then has 2^19, which a float estimates to within a third of one.
    pub const STEPS: i32 = 32;
}

#[allow(unused_parens)]
pub(crate) mod frame {
    /// The channels' parts in grey, of 256.
    pub const RED_WEIGHT: u16 = 77;
    pub const GREEN_WEIGHT: u16 = 150;
    pub const BLUE_WEIGHT: u16 = 29;
}

#[allow(unused_parens)]
pub(crate) mod regulariser {
    /// The blocks along a group's side: all of them, those of each margin, and those whose result counts.
    pub const BLOCKS: usize = 16;
    pub const MARGIN: usize = 2;
    pub const INNER_BLOCKS: usize = BLOCKS - 2 * MARGIN;
    pub const LAUNCH_ITERATIONS: usize = 4 * MARGIN;
}

#[allow(unused_parens)]
pub(crate) mod stereo {
    pub const TILE: usize = 32;
    pub const TILE_PIXELS: usize = TILE * TILE;
    /// A voxel's lowest bits count its frames. 4,095 frames of cost 255 fill the other 20.
    pub const COUNT_BITS: u32 = 12;
}

#[allow(unused_parens)]
pub(crate) mod tracker {
    /// A point's weighted terms: six derivatives by the twist, the keyframe's grey, `CONSTANT` and the residual.
    pub const TERMS: usize = 9;
    pub const CONSTANT: i32 = 256;
    /// The sums of the terms' products come first, by rows of the upper triangle.
    pub const PRODUCTS: usize = TERMS * (TERMS + 1) / 2;
    /// The room for all sums, in whole blocks.
    pub const SLOTS: usize = 56;
    /// The cut-off of a residual where the keyframe is plain, in eighths of a grey level. It starts at its largest.
    pub const MIN_CUTOFF: i32 = 40;
    pub const MAX_CUTOFF: i32 = 800;
    /// A projection counts in 2^-27, and holds factors below 8.
    pub const PROJECTION_BITS: i32 = 27;
    pub const SUMS_AT: usize = 36;
    pub const NUMBER_AT: usize = 67;
}

#[allow(unused_parens)]
pub(crate) mod volume {
    /// The layers that a group takes.
    pub const GROUP_LAYERS: u32 = 8;
    /// A window reaches this far from its middle.
    pub const RADIUS: usize = 3;
    pub const WINDOW: i32 = 49;
    /// A variance of two grey levels squared, added to both windows and to their covariance. Two plain windows are then alike,
    /// and a plain one is unlike an edge. Variances are below 2^26 with it.
    pub const NOISE: i32 = 2 * WINDOW * WINDOW;
    /// A correlation of one counts this much. The cost is what it lacks of that, and stops at 255, which is 0.8.
    pub const FULL_CORRELATION: i32 = 319;
}
