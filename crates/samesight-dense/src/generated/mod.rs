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
pub(crate) struct PlaneParameters {
    pub width: i32,
    pub height: i32,
    pub level: i32,
    pub sources: i32,
    pub chosen: i32,
    pub is_geometric: i32,
    pub slope_gain: i32,
    pub bottom: i32,
    pub pixel_step: i32,
    pub gap_weight: i32,
    pub ground_slope: i32,
    pub colour: i32,
    pub candidates: i32,
    pub seed: i32,
    pub first_group: u32,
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
pub(crate) struct PlaneBuffers<'a> {
    pub quads: &'a Buffer<i32>,
    pub sources: &'a Buffer<i32>,
    pub source_planes: &'a Buffer<i32>,
    pub planes: &'a Buffer<i32>,
    pub ratings: &'a Buffer<i32>,
}

impl Buffers for PlaneBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.quads.cast(), self.sources.cast(), self.source_planes.cast(), self.planes.cast(), self.ratings.cast()]
    }
}

pub(crate) static RATE_PLANES: Kernel<PlaneParameters, PlaneBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "rate_planes",
        ptx: concat!(include_str!("rate_planes.ptx"), "\0"),
        wgsl: Some(include_str!("rate_planes.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static IMPROVE_PLANES: Kernel<PlaneParameters, PlaneBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "improve_planes",
        ptx: concat!(include_str!("improve_planes.ptx"), "\0"),
        wgsl: Some(include_str!("improve_planes.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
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
pub(crate) mod patch_match {
    /// A group takes this many pixels across, or as many of one colour, and down.
    pub const GROUP_WIDTH: usize = 16;
    pub const GROUP_HEIGHT: usize = 8;
    /// The most sources that a pixel chooses.
    pub const MAX_CHOSEN: usize = 8;
    /// A parallax is how far a point moves, in 1/32 of a pixel of the full size, if its inverse depth falls by a sixteenth. A source
    /// with less than the first is chosen as if it cost up to the second more.
    pub const GOOD_PARALLAX: i32 = 256;
    pub const NO_PARALLAX_COST: i32 = 300;
    /// A source confirms a plane with this much parallax, which is 6 pixels from infinity, and below this cost.
    pub const MIN_PARALLAX: i32 = 12;
    pub const CONFIRMING_COST: i32 = 700;
    /// The weights of a plane's three least costs.
    pub const FIRST_WEIGHT: i32 = 8;
    pub const SECOND_WEIGHT: i32 = 6;
    pub const THIRD_WEIGHT: i32 = 2;
    /// A pixel's four neighbours are this far away, and distant candidates come from up to the second. The first is odd.
    pub const SPACING: i32 = 5;
    pub const DISTANT_REACH: i32 = 24;
    /// The kinds of candidate, by their first bit. After the four neighbours' planes come those of four distant pixels.
    pub const DISTANT: i32 = 4;
    /// The plane through the four neighbours.
    pub const FITTED: i32 = 8;
    /// Any depth, tilted by up to 45 degrees.
    pub const RANDOM: i32 = 9;
    /// Any depth, coming steeply nearer down the image.
    pub const GROUND: i32 = 10;
    /// The best so far, moved by up to 4 pixels of parallax.
    pub const LONG_SHIFT: i32 = 11;
    /// The same, tilted by up to 45 degrees and half its slopes.
    pub const TILT: i32 = 12;
    /// A quarter of each of those.
    pub const SHIFT_AND_TILT: i32 = 13;
    /// Moved by up to half a pixel.
    pub const SHORT_SHIFT: i32 = 14;
    pub const KINDS: i32 = 15;
    /// The greatest inverse depth. With it, a float estimates every quotient to within a third.
    pub const TOP: i32 = 1 << 19;
    /// A projection's last factor is for this many bits of inverse depth, which keeps it within 2^21.
    pub const COARSE_BITS: u32 = 9;
    /// A window has this many samples each way, two pixels apart.
    pub const SIDE: usize = 5;
    pub const SAMPLES: usize = SIDE * SIDE;
    /// From a window's middle to its edge, in pixels.
    pub const REACH: i32 = (SIDE as i32) - 1;
    /// A sample's weight falls with the square of this less its difference from the middle's grey, down to that of the second.
    pub const GREY_REACH: i32 = 32;
    pub const GREY_FLOOR: i32 = 4;
    /// Half a grey level squared, added to both variances and the covariance. Samples count in quarters of a level and their
    /// weights sum to 1,024, so a variance is below 2^28.
    pub const WINDOW_NOISE: i32 = 4 * 1024;
    /// The cost of no correlation. No window costs more.
    pub const FULL_COST: i32 = 1024;
    /// In a source, a window reaches less than 8 times as far, and keeps more than a twelfth of its area. In 1/32 of a pixel.
    pub const MAX_REACH: i32 = 8 * 32 * REACH;
    pub const MIN_AREA: i32 = 32 * REACH * 32 * REACH / 12;
    /// A source's own plane agrees with a point within 2 pixels of parallax, but within 0.5% at least and 2.4% at most. The first
    /// is over a parallax, and all are in 2^-12 of the inverse depth.
    pub const TOLERANCE_BY_PARALLAX: i32 = 2 * 32 * 4096 / 16;
    pub const MIN_TOLERANCE: i32 = 20;
    pub const MAX_TOLERANCE: i32 = 100;
    /// A mismatch counts in sixteenths of that, up to this.
    pub const MAX_MISMATCH: i32 = 48;
    /// A source in which a point is hidden has little say: its cost counts up to this. A mismatch of 16 adds the second.
    pub const MAX_COST: i32 = 600;
    pub const MISMATCH_COST: i32 = 60;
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
