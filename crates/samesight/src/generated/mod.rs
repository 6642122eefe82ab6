//! Generated from the .slang files by `cargo xtask kernels`. Do not edit.

use samesight_device::{Access, Kernel, KernelCode};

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
pub(crate) struct BlurParameters {
    pub taps: [[u32; 4]; 3],
    pub entry: u32,
    pub source: u32,
    pub target: u32,
    pub halve: u32,
    pub image_pitch: u32,
    pub padding: [u32; 3],
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct CeilingParameters {
    pub rounds: u32,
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
pub(crate) struct CompareParameters {
    pub groups_each: u32,
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct ConvolutionParameters {
    pub outputs: u32,
    pub channels: u32,
    pub chunks: u32,
    pub input: u32,
    pub down: u32,
    pub across: u32,
    pub side: u32,
    pub per_side: u32,
    pub per_patch: u32,
    pub border: u32,
    pub pools: u32,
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
pub(crate) struct CutParameters {
    pub integral: [u32; 4],
    pub patch: u32,
    pub mean: i32,
    pub gain: u32,
    pub epsilon: u32,
    pub streams: u32,
    pub side: u32,
    pub stride: u32,
    pub border: u32,
    pub columns: u32,
    pub padding: [u32; 3],
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct ExtremaParameters {
    pub search: [u32; 4],
    pub origin_x: u32,
    pub origin_y: u32,
    pub entry: u32,
    pub layers: u32,
    pub least_sample: i32,
    pub least_response: i32,
    pub edge_limit: u32,
    pub mask_pitch: u32,
    pub doubled: u32,
    pub capacity: u32,
    pub padding: [u32; 2],
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct FeatureParameters {
    pub capacity: u32,
    pub groups: u32,
    pub bits: u32,
    pub upright: u32,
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
pub(crate) struct IntegralParameters {
    pub image_pitch: u32,
    pub first_row: u32,
    pub rows: u32,
    pub pitch: u32,
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct LevelParameters {
    pub width: u32,
    pub height: u32,
    pub pitch: u32,
    pub source_top: u32,
    pub source_bottom: u32,
    pub top: u32,
    pub bottom: u32,
    pub smoothed_start: u32,
    pub step: u32,
    pub next_pitch: u32,
    pub next_height: u32,
    pub capacity: u32,
    pub threshold: u32,
    pub number: u32,
    pub bias: u32,
    pub scale_power: u32,
    pub scale_factor: u32,
    pub mask_pitch: u32,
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
pub(crate) struct PatchParameters {
    pub origin_x: u32,
    pub origin_y: u32,
    pub first_octave: u32,
    pub layers: u32,
    pub limit: u32,
    pub groups: u32,
    pub orientations: u32,
    pub root: u32,
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct RowParameters {
    pub values: u32,
    pub each: u32,
    pub zero: i32,
    pub length: u32,
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct ScaleParameters {
    pub target_size: [u32; 2],
    pub shifts: [u32; 2],
    pub source_pitch: u32,
    pub target_pitch: u32,
    pub source_depth: u32,
    pub target_depth: u32,
    pub channels: u32,
    pub unit: u32,
    pub first_group: u32,
    pub padding: [u32; 1],
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct SearchParameters {
    pub first: u32,
    pub count: u32,
    pub counter: u32,
    pub train_count: u32,
    pub chunks: u32,
    pub query_terms: u32,
    pub train_terms: u32,
    pub groups: u32,
    pub verdict: u32,
    pub output_counter: u32,
    pub query_base: u32,
    pub ratio: u32,
    pub margin: u32,
    pub limit: u32,
    pub grouped: u32,
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct SelectParameters {
    pub capacity: u32,
    pub limit: u32,
    pub feature_capacity: u32,
    pub upright: u32,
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

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct SortParameters {
    pub capacity: u32,
    pub run: u32,
    pub limit: u32,
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct SurfParameters {
    pub integral: [u32; 4],
    pub groups: u32,
    pub tiles: u32,
    pub threshold: i32,
    pub capacity: u32,
    pub mask_pitch: u32,
    pub padding: [u32; 3],
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct SweepParameters {
    pub count: u32,
    pub train_count: u32,
    pub chunks: u32,
    pub hands: u32,
    pub parts: u32,
    pub listing: u32,
    pub capacity: u32,
    pub shape: u32,
    pub reversed: u32,
    pub filter_queries: u32,
    pub filter_rows: u32,
    pub tolerance: u32,
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct TermParameters {
    pub first_count: u32,
    pub second_count: u32,
    pub chunks: u32,
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct WarpParameters {
    pub matrix: [[u32; 4]; 5],
    pub blank: [u32; 4],
    pub window: [i32; 4],
    pub source_size: [i32; 2],
    pub target_size: [u32; 2],
    pub target_corner: [i32; 2],
    pub shifts: [u32; 2],
    pub piece_size: [i32; 2],
    pub piece: u32,
    pub source_pitch: u32,
    pub target_pitch: u32,
    pub map_pitch: u32,
    pub depth: u32,
    pub channels: u32,
    pub taps: u32,
    pub border: u32,
    pub ties_to_even: u32,
    pub mapping: u32,
    pub first_group: u32,
    pub padding: [u32; 3],
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct WindowParameters {
    pub integral: [u32; 4],
    pub groups: u32,
    pub capacity: u32,
    pub turn: u32,
    pub values: u32,
    pub length: u32,
    pub padding: [u32; 3],
}

pub(crate) static COPY_CHUNKS: Kernel<CeilingParameters, 2> = Kernel {
    code: KernelCode {
        name: "copy_chunks",
        ptx: concat!(include_str!("copy_chunks.ptx"), "\0"),
        wgsl: Some(include_str!("copy_chunks.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static PEAK_DOT: Kernel<CeilingParameters, 1> = Kernel {
    code: KernelCode {
        name: "peak_dot",
        ptx: concat!(include_str!("peak_dot.ptx"), "\0"),
        wgsl: Some(include_str!("peak_dot.wgsl")),
        threads: 256,
        buffers: &[Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static PEAK_MMA: Kernel<CeilingParameters, 1> = Kernel {
    code: KernelCode {
        name: "peak_mma",
        ptx: concat!(include_str!("peak_mma.ptx"), "\0"),
        wgsl: None,
        threads: 256,
        buffers: &[Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static PEAK_WGMMA: Kernel<CeilingParameters, 1> = Kernel {
    code: KernelCode {
        name: "peak_wgmma",
        ptx: concat!(include_str!("peak_wgmma.ptx"), "\0"),
        wgsl: None,
        threads: 256,
        buffers: &[Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static PACK_FRAME: Kernel<PackParameters, 2> = Kernel {
    code: KernelCode {
        name: "pack_frame",
        ptx: concat!(include_str!("pack_frame.ptx"), "\0"),
        wgsl: Some(include_str!("pack_frame.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static HALVE_FRAME: Kernel<HalveParameters, 1> = Kernel {
    code: KernelCode {
        name: "halve_frame",
        ptx: concat!(include_str!("halve_frame.ptx"), "\0"),
        wgsl: Some(include_str!("halve_frame.wgsl")),
        threads: 256,
        buffers: &[Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static START_DEPTHS: Kernel<ColumnParameters, 5> = Kernel {
    code: KernelCode {
        name: "start_depths",
        ptx: concat!(include_str!("start_depths.ptx"), "\0"),
        wgsl: Some(include_str!("start_depths.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static SEARCH_DEPTHS: Kernel<ColumnParameters, 3> = Kernel {
    code: KernelCode {
        name: "search_depths",
        ptx: concat!(include_str!("search_depths.ptx"), "\0"),
        wgsl: Some(include_str!("search_depths.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static RATE_DEPTHS: Kernel<ColumnParameters, 2> = Kernel {
    code: KernelCode {
        name: "rate_depths",
        ptx: concat!(include_str!("rate_depths.ptx"), "\0"),
        wgsl: Some(include_str!("rate_depths.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static SMOOTH_DEPTHS: Kernel<SmoothParameters, 3> = Kernel {
    code: KernelCode {
        name: "smooth_depths",
        ptx: concat!(include_str!("smooth_depths.ptx"), "\0"),
        wgsl: Some(include_str!("smooth_depths.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static ALIGN_FRAME: Kernel<AlignParameters, 3> = Kernel {
    code: KernelCode {
        name: "align_frame",
        ptx: concat!(include_str!("align_frame.ptx"), "\0"),
        wgsl: Some(include_str!("align_frame.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static ADD_WINDOWED_COSTS: Kernel<CostParameters, 3> = Kernel {
    code: KernelCode {
        name: "add_windowed_costs",
        ptx: concat!(include_str!("add_windowed_costs.ptx"), "\0"),
        wgsl: Some(include_str!("add_windowed_costs.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static ADD_PIXEL_COSTS: Kernel<CostParameters, 3> = Kernel {
    code: KernelCode {
        name: "add_pixel_costs",
        ptx: concat!(include_str!("add_pixel_costs.ptx"), "\0"),
        wgsl: Some(include_str!("add_pixel_costs.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static WORK_LEVEL: Kernel<LevelParameters, 6> = Kernel {
    code: KernelCode {
        name: "work_level",
        ptx: concat!(include_str!("work_level.ptx"), "\0"),
        wgsl: Some(include_str!("work_level.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Write, Access::Write, Access::Write, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static ORIENT_CORNERS: Kernel<FeatureParameters, 6> = Kernel {
    code: KernelCode {
        name: "orient_corners",
        ptx: concat!(include_str!("orient_corners.ptx"), "\0"),
        wgsl: Some(include_str!("orient_corners.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static DESCRIBE_ORB: Kernel<FeatureParameters, 6> = Kernel {
    code: KernelCode {
        name: "describe_orb",
        ptx: concat!(include_str!("describe_orb.ptx"), "\0"),
        wgsl: Some(include_str!("describe_orb.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static DESCRIBE_LATCH: Kernel<FeatureParameters, 6> = Kernel {
    code: KernelCode {
        name: "describe_latch",
        ptx: concat!(include_str!("describe_latch.ptx"), "\0"),
        wgsl: Some(include_str!("describe_latch.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static ENTER_CELLS: Kernel<FeatureParameters, 4> = Kernel {
    code: KernelCode {
        name: "enter_cells",
        ptx: concat!(include_str!("enter_cells.ptx"), "\0"),
        wgsl: Some(include_str!("enter_cells.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static COUNT_REIGNS: Kernel<FeatureParameters, 4> = Kernel {
    code: KernelCode {
        name: "count_reigns",
        ptx: concat!(include_str!("count_reigns.ptx"), "\0"),
        wgsl: Some(include_str!("count_reigns.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static SUM_STRIPS: Kernel<IntegralParameters, 2> = Kernel {
    code: KernelCode {
        name: "sum_strips",
        ptx: concat!(include_str!("sum_strips.ptx"), "\0"),
        wgsl: Some(include_str!("sum_strips.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static SUM_COLUMNS: Kernel<IntegralParameters, 3> = Kernel {
    code: KernelCode {
        name: "sum_columns",
        ptx: concat!(include_str!("sum_columns.ptx"), "\0"),
        wgsl: Some(include_str!("sum_columns.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static SUM_ROWS: Kernel<IntegralParameters, 1> = Kernel {
    code: KernelCode {
        name: "sum_rows",
        ptx: concat!(include_str!("sum_rows.ptx"), "\0"),
        wgsl: Some(include_str!("sum_rows.wgsl")),
        threads: 128,
        buffers: &[Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static CONVOLVE: Kernel<ConvolutionParameters, 4> = Kernel {
    code: KernelCode {
        name: "convolve",
        ptx: concat!(include_str!("convolve.ptx"), "\0"),
        wgsl: Some(include_str!("convolve.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static CONVOLVE_MMA: Kernel<ConvolutionParameters, 4> = Kernel {
    code: KernelCode {
        name: "convolve_mma",
        ptx: concat!(include_str!("convolve_mma.ptx"), "\0"),
        wgsl: None,
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static CUT_PATCHES: Kernel<CutParameters, 5> = Kernel {
    code: KernelCode {
        name: "cut_patches",
        ptx: concat!(include_str!("cut_patches.ptx"), "\0"),
        wgsl: Some(include_str!("cut_patches.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static FINISH_ROWS: Kernel<RowParameters, 4> = Kernel {
    code: KernelCode {
        name: "finish_rows",
        ptx: concat!(include_str!("finish_rows.ptx"), "\0"),
        wgsl: Some(include_str!("finish_rows.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static BLUR_IMAGE: Kernel<BlurParameters, 3> = Kernel {
    code: KernelCode {
        name: "blur_image",
        ptx: concat!(include_str!("blur_image.ptx"), "\0"),
        wgsl: Some(include_str!("blur_image.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static BLUR_DOUBLED: Kernel<BlurParameters, 3> = Kernel {
    code: KernelCode {
        name: "blur_doubled",
        ptx: concat!(include_str!("blur_doubled.ptx"), "\0"),
        wgsl: Some(include_str!("blur_doubled.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static BLUR_4: Kernel<BlurParameters, 2> = Kernel {
    code: KernelCode {
        name: "blur_4",
        ptx: concat!(include_str!("blur_4.ptx"), "\0"),
        wgsl: Some(include_str!("blur_4.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static BLUR_5: Kernel<BlurParameters, 2> = Kernel {
    code: KernelCode {
        name: "blur_5",
        ptx: concat!(include_str!("blur_5.ptx"), "\0"),
        wgsl: Some(include_str!("blur_5.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static BLUR_6: Kernel<BlurParameters, 2> = Kernel {
    code: KernelCode {
        name: "blur_6",
        ptx: concat!(include_str!("blur_6.ptx"), "\0"),
        wgsl: Some(include_str!("blur_6.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static BLUR_8: Kernel<BlurParameters, 2> = Kernel {
    code: KernelCode {
        name: "blur_8",
        ptx: concat!(include_str!("blur_8.ptx"), "\0"),
        wgsl: Some(include_str!("blur_8.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static BLUR_10: Kernel<BlurParameters, 2> = Kernel {
    code: KernelCode {
        name: "blur_10",
        ptx: concat!(include_str!("blur_10.ptx"), "\0"),
        wgsl: Some(include_str!("blur_10.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static DESCRIBE: Kernel<PatchParameters, 6> = Kernel {
    code: KernelCode {
        name: "describe",
        ptx: concat!(include_str!("describe.ptx"), "\0"),
        wgsl: Some(include_str!("describe.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static FIND_EXTREMA: Kernel<ExtremaParameters, 7> = Kernel {
    code: KernelCode {
        name: "find_extrema",
        ptx: concat!(include_str!("find_extrema.ptx"), "\0"),
        wgsl: Some(include_str!("find_extrema.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static ORIENT: Kernel<PatchParameters, 7> = Kernel {
    code: KernelCode {
        name: "orient",
        ptx: concat!(include_str!("orient.ptx"), "\0"),
        wgsl: Some(include_str!("orient.wgsl")),
        threads: 64,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static PLACE_FEATURES: Kernel<SelectParameters, 6> = Kernel {
    code: KernelCode {
        name: "place_features",
        ptx: concat!(include_str!("place_features.ptx"), "\0"),
        wgsl: Some(include_str!("place_features.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static SORT_RUNS: Kernel<SortParameters, 3> = Kernel {
    code: KernelCode {
        name: "sort_runs",
        ptx: concat!(include_str!("sort_runs.ptx"), "\0"),
        wgsl: Some(include_str!("sort_runs.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static MERGE_RUNS: Kernel<SortParameters, 3> = Kernel {
    code: KernelCode {
        name: "merge_runs",
        ptx: concat!(include_str!("merge_runs.ptx"), "\0"),
        wgsl: Some(include_str!("merge_runs.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static DESCRIBE_SURF: Kernel<WindowParameters, 6> = Kernel {
    code: KernelCode {
        name: "describe_surf",
        ptx: concat!(include_str!("describe_surf.ptx"), "\0"),
        wgsl: Some(include_str!("describe_surf.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static FIND_PEAKS: Kernel<SurfParameters, 5> = Kernel {
    code: KernelCode {
        name: "find_peaks",
        ptx: concat!(include_str!("find_peaks.ptx"), "\0"),
        wgsl: Some(include_str!("find_peaks.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static FIT_PEAKS: Kernel<SurfParameters, 6> = Kernel {
    code: KernelCode {
        name: "fit_peaks",
        ptx: concat!(include_str!("fit_peaks.ptx"), "\0"),
        wgsl: Some(include_str!("fit_peaks.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static CONCLUDE: Kernel<SearchParameters, 7> = Kernel {
    code: KernelCode {
        name: "conclude",
        ptx: concat!(include_str!("conclude.ptx"), "\0"),
        wgsl: Some(include_str!("conclude.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static SEARCH_MMA: Kernel<SearchParameters, 6> = Kernel {
    code: KernelCode {
        name: "search_mma",
        ptx: concat!(include_str!("search_mma.ptx"), "\0"),
        wgsl: None,
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static SEARCH_MMA_BITS: Kernel<SearchParameters, 6> = Kernel {
    code: KernelCode {
        name: "search_mma_bits",
        ptx: concat!(include_str!("search_mma_bits.ptx"), "\0"),
        wgsl: None,
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static ROW_TERMS: Kernel<TermParameters, 3> = Kernel {
    code: KernelCode {
        name: "row_terms",
        ptx: concat!(include_str!("row_terms.ptx"), "\0"),
        wgsl: Some(include_str!("row_terms.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static SEARCH_DOT: Kernel<SearchParameters, 6> = Kernel {
    code: KernelCode {
        name: "search_dot",
        ptx: concat!(include_str!("search_dot.ptx"), "\0"),
        wgsl: Some(include_str!("search_dot.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static SEARCH_256_BITS: Kernel<SearchParameters, 6> = Kernel {
    code: KernelCode {
        name: "search_256_bits",
        ptx: concat!(include_str!("search_256_bits.ptx"), "\0"),
        wgsl: Some(include_str!("search_256_bits.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static SEARCH_512_BITS: Kernel<SearchParameters, 6> = Kernel {
    code: KernelCode {
        name: "search_512_bits",
        ptx: concat!(include_str!("search_512_bits.ptx"), "\0"),
        wgsl: Some(include_str!("search_512_bits.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static SEARCH_WGMMA: Kernel<SearchParameters, 6> = Kernel {
    code: KernelCode {
        name: "search_wgmma",
        ptx: concat!(include_str!("search_wgmma.ptx"), "\0"),
        wgsl: None,
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static SEARCH_WGMMA_BITS: Kernel<SearchParameters, 6> = Kernel {
    code: KernelCode {
        name: "search_wgmma_bits",
        ptx: concat!(include_str!("search_wgmma_bits.ptx"), "\0"),
        wgsl: None,
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static SWEEP_BITS: Kernel<SweepParameters, 7> = Kernel {
    code: KernelCode {
        name: "sweep_bits",
        ptx: concat!(include_str!("sweep_bits.ptx"), "\0"),
        wgsl: Some(include_str!("sweep_bits.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Write, Access::Write, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static SWEEP_BYTES: Kernel<SweepParameters, 7> = Kernel {
    code: KernelCode {
        name: "sweep_bytes",
        ptx: concat!(include_str!("sweep_bytes.ptx"), "\0"),
        wgsl: Some(include_str!("sweep_bytes.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Write, Access::Write, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static SWEEP_FLOATS: Kernel<SweepParameters, 7> = Kernel {
    code: KernelCode {
        name: "sweep_floats",
        ptx: concat!(include_str!("sweep_floats.ptx"), "\0"),
        wgsl: Some(include_str!("sweep_floats.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Write, Access::Write, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static BOUND_LISTS: Kernel<SweepParameters, 2> = Kernel {
    code: KernelCode {
        name: "bound_lists",
        ptx: concat!(include_str!("bound_lists.ptx"), "\0"),
        wgsl: Some(include_str!("bound_lists.wgsl")),
        threads: 64,
        buffers: &[Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static COMPARE_VIEWS: Kernel<CompareParameters, 3> = Kernel {
    code: KernelCode {
        name: "compare_views",
        ptx: concat!(include_str!("compare_views.ptx"), "\0"),
        wgsl: Some(include_str!("compare_views.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static SCALE: Kernel<ScaleParameters, 3> = Kernel {
    code: KernelCode {
        name: "scale",
        ptx: concat!(include_str!("scale.ptx"), "\0"),
        wgsl: Some(include_str!("scale.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static WARP_ANY: Kernel<WarpParameters, 3> = Kernel {
    code: KernelCode {
        name: "warp_any",
        ptx: concat!(include_str!("warp_any.ptx"), "\0"),
        wgsl: Some(include_str!("warp_any.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static WARP_LINEAR_1: Kernel<WarpParameters, 3> = Kernel {
    code: KernelCode {
        name: "warp_linear_1",
        ptx: concat!(include_str!("warp_linear_1.ptx"), "\0"),
        wgsl: Some(include_str!("warp_linear_1.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static WARP_LINEAR_3: Kernel<WarpParameters, 3> = Kernel {
    code: KernelCode {
        name: "warp_linear_3",
        ptx: concat!(include_str!("warp_linear_3.ptx"), "\0"),
        wgsl: Some(include_str!("warp_linear_3.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static WARP_LINEAR_4: Kernel<WarpParameters, 3> = Kernel {
    code: KernelCode {
        name: "warp_linear_4",
        ptx: concat!(include_str!("warp_linear_4.ptx"), "\0"),
        wgsl: Some(include_str!("warp_linear_4.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static WARP_LINEAR_FLOAT: Kernel<WarpParameters, 3> = Kernel {
    code: KernelCode {
        name: "warp_linear_float",
        ptx: concat!(include_str!("warp_linear_float.ptx"), "\0"),
        wgsl: Some(include_str!("warp_linear_float.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static WARP_CUBIC_1: Kernel<WarpParameters, 3> = Kernel {
    code: KernelCode {
        name: "warp_cubic_1",
        ptx: concat!(include_str!("warp_cubic_1.ptx"), "\0"),
        wgsl: Some(include_str!("warp_cubic_1.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static WARP_CUBIC_3: Kernel<WarpParameters, 3> = Kernel {
    code: KernelCode {
        name: "warp_cubic_3",
        ptx: concat!(include_str!("warp_cubic_3.ptx"), "\0"),
        wgsl: Some(include_str!("warp_cubic_3.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static WARP_CUBIC_4: Kernel<WarpParameters, 3> = Kernel {
    code: KernelCode {
        name: "warp_cubic_4",
        ptx: concat!(include_str!("warp_cubic_4.ptx"), "\0"),
        wgsl: Some(include_str!("warp_cubic_4.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static WARP_PIECE: Kernel<WarpParameters, 5> = Kernel {
    code: KernelCode {
        name: "warp_piece",
        ptx: concat!(include_str!("warp_piece.ptx"), "\0"),
        wgsl: Some(include_str!("warp_piece.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    parameters: std::marker::PhantomData,
};

pub(crate) static BUILD_MAP: Kernel<WarpParameters, 1> = Kernel {
    code: KernelCode {
        name: "build_map",
        ptx: concat!(include_str!("build_map.ptx"), "\0"),
        wgsl: Some(include_str!("build_map.wgsl")),
        threads: 256,
        buffers: &[Access::Write],
    },
    parameters: std::marker::PhantomData,
};
