//! Generated from the .slang files by `cargo xtask kernels`. Do not edit.

use samesight_device::{Access, Buffer, Buffers, Kernel, KernelCode};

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
pub(crate) struct CutParameters {
    pub integral: [u32; 4],
    pub patch: u32,
    pub mean: i32,
    pub gain: u32,
    pub epsilon: u32,
    pub branches: u32,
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
    pub min_sample: i32,
    pub min_response: i32,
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
    pub branch_values: u32,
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
    pub mode: u32,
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
    pub subsets: u32,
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
    pub angle_mode: u32,
    pub values: u32,
    pub length: u32,
    pub padding: [u32; 3],
}

#[derive(Clone, Copy)]
pub(crate) struct OrientCornersBuffers<'a> {
    pub planes: &'a Buffer<[u32; 8]>,
    pub smoothed: &'a Buffer<u8>,
    pub tables: &'a Buffer<u32>,
    pub count: &'a Buffer<u32>,
    pub corners: &'a Buffer<crate::features::PackedKeypoint>,
    pub features: &'a Buffer<crate::features::PackedKeypoint>,
}

impl Buffers for OrientCornersBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.planes.cast(), self.smoothed.cast(), self.tables.cast(), self.count.cast(), self.corners.cast(), self.features.cast()]
    }
}

pub(crate) static ORIENT_CORNERS: Kernel<FeatureParameters, OrientCornersBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "orient_corners",
        ptx: concat!(include_str!("orient_corners.ptx"), "\0"),
        wgsl: Some(include_str!("orient_corners.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct DescribeOrbBuffers<'a> {
    pub planes: &'a Buffer<[u32; 8]>,
    pub smoothed: &'a Buffer<u8>,
    pub tables: &'a Buffer<u32>,
    pub count: &'a Buffer<u32>,
    pub features: &'a Buffer<crate::features::PackedKeypoint>,
    pub rows: &'a Buffer<u8>,
}

impl Buffers for DescribeOrbBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.planes.cast(), self.smoothed.cast(), self.tables.cast(), self.count.cast(), self.features.cast(), self.rows.cast()]
    }
}

pub(crate) static DESCRIBE_ORB: Kernel<FeatureParameters, DescribeOrbBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "describe_orb",
        ptx: concat!(include_str!("describe_orb.ptx"), "\0"),
        wgsl: Some(include_str!("describe_orb.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static DESCRIBE_LATCH: Kernel<FeatureParameters, DescribeOrbBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "describe_latch",
        ptx: concat!(include_str!("describe_latch.ptx"), "\0"),
        wgsl: Some(include_str!("describe_latch.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct LevelBuffers<'a> {
    pub source: &'a Buffer<u8>,
    pub mask: &'a Buffer<u32>,
    pub smoothed: &'a Buffer<u8>,
    pub next: &'a Buffer<u8>,
    pub count: &'a Buffer<u32>,
    pub corners: &'a Buffer<crate::features::PackedKeypoint>,
}

impl Buffers for LevelBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.source.cast(), self.mask.cast(), self.smoothed.cast(), self.next.cast(), self.count.cast(), self.corners.cast()]
    }
}

pub(crate) static PROCESS_LEVEL: Kernel<LevelParameters, LevelBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "process_level",
        ptx: concat!(include_str!("process_level.ptx"), "\0"),
        wgsl: Some(include_str!("process_level.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Write, Access::Write, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct FindCellMaximaBuffers<'a> {
    pub planes: &'a Buffer<[u32; 8]>,
    pub count: &'a Buffer<u32>,
    pub corners: &'a Buffer<crate::features::PackedKeypoint>,
    pub best: &'a Buffer<u32>,
}

impl Buffers for FindCellMaximaBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.planes.cast(), self.count.cast(), self.corners.cast(), self.best.cast()]
    }
}

pub(crate) static FIND_CELL_MAXIMA: Kernel<FeatureParameters, FindCellMaximaBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "find_cell_maxima",
        ptx: concat!(include_str!("find_cell_maxima.ptx"), "\0"),
        wgsl: Some(include_str!("find_cell_maxima.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct AddSuppressionLevelsBuffers<'a> {
    pub planes: &'a Buffer<[u32; 8]>,
    pub count: &'a Buffer<u32>,
    pub best: &'a Buffer<u32>,
    pub corners: &'a Buffer<crate::features::PackedKeypoint>,
}

impl Buffers for AddSuppressionLevelsBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.planes.cast(), self.count.cast(), self.best.cast(), self.corners.cast()]
    }
}

pub(crate) static ADD_SUPPRESSION_LEVELS: Kernel<FeatureParameters, AddSuppressionLevelsBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "add_suppression_levels",
        ptx: concat!(include_str!("add_suppression_levels.ptx"), "\0"),
        wgsl: Some(include_str!("add_suppression_levels.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct SortBuffers<'a> {
    pub point_count: &'a Buffer<u32>,
    pub points: &'a Buffer<crate::features::PackedKeypoint>,
    pub sorted: &'a Buffer<crate::features::PackedKeypoint>,
}

impl Buffers for SortBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.point_count.cast(), self.points.cast(), self.sorted.cast()]
    }
}

pub(crate) static SORT_RUNS: Kernel<SortParameters, SortBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "sort_runs",
        ptx: concat!(include_str!("sort_runs.ptx"), "\0"),
        wgsl: Some(include_str!("sort_runs.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static MERGE_RUNS: Kernel<SortParameters, SortBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "merge_runs",
        ptx: concat!(include_str!("merge_runs.ptx"), "\0"),
        wgsl: Some(include_str!("merge_runs.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct SumStripsBuffers<'a> {
    pub image: &'a Buffer<u8>,
    pub strips: &'a Buffer<u32>,
}

impl Buffers for SumStripsBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.image.cast(), self.strips.cast()]
    }
}

pub(crate) static SUM_STRIPS: Kernel<IntegralParameters, SumStripsBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "sum_strips",
        ptx: concat!(include_str!("sum_strips.ptx"), "\0"),
        wgsl: Some(include_str!("sum_strips.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct SumColumnsBuffers<'a> {
    pub image: &'a Buffer<u8>,
    pub strips: &'a Buffer<u32>,
    pub sums: &'a Buffer<u32>,
}

impl Buffers for SumColumnsBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.image.cast(), self.strips.cast(), self.sums.cast()]
    }
}

pub(crate) static SUM_COLUMNS: Kernel<IntegralParameters, SumColumnsBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "sum_columns",
        ptx: concat!(include_str!("sum_columns.ptx"), "\0"),
        wgsl: Some(include_str!("sum_columns.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct SumRowsBuffers<'a> {
    pub sums: &'a Buffer<u32>,
}

impl Buffers for SumRowsBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.sums.cast()]
    }
}

pub(crate) static SUM_ROWS: Kernel<IntegralParameters, SumRowsBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "sum_rows",
        ptx: concat!(include_str!("sum_rows.ptx"), "\0"),
        wgsl: Some(include_str!("sum_rows.wgsl")),
        threads: 128,
        buffers: &[Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct CutBuffers<'a> {
    pub sums: &'a Buffer<u32>,
    pub tables: &'a Buffer<u32>,
    pub grids: &'a Buffer<[u32; 4]>,
    pub input: &'a Buffer<u8>,
    pub second_input: &'a Buffer<u8>,
}

impl Buffers for CutBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.sums.cast(), self.tables.cast(), self.grids.cast(), self.input.cast(), self.second_input.cast()]
    }
}

pub(crate) static CUT_PATCHES: Kernel<CutParameters, CutBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "cut_patches",
        ptx: concat!(include_str!("cut_patches.ptx"), "\0"),
        wgsl: Some(include_str!("cut_patches.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct RowBuffers<'a> {
    pub output: &'a Buffer<u8>,
    pub second_output: &'a Buffer<u8>,
    pub grids: &'a Buffer<[u32; 4]>,
    pub rows: &'a Buffer<u8>,
}

impl Buffers for RowBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.output.cast(), self.second_output.cast(), self.grids.cast(), self.rows.cast()]
    }
}

pub(crate) static FINISH_ROWS: Kernel<RowParameters, RowBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "finish_rows",
        ptx: concat!(include_str!("finish_rows.ptx"), "\0"),
        wgsl: Some(include_str!("finish_rows.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct BlurImageBuffers<'a> {
    pub octaves: &'a Buffer<u32>,
    pub image: &'a Buffer<u8>,
    pub levels: &'a Buffer<u16>,
}

impl Buffers for BlurImageBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.octaves.cast(), self.image.cast(), self.levels.cast()]
    }
}

pub(crate) static BLUR_IMAGE: Kernel<BlurParameters, BlurImageBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "blur_image",
        ptx: concat!(include_str!("blur_image.ptx"), "\0"),
        wgsl: Some(include_str!("blur_image.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static BLUR_DOUBLED: Kernel<BlurParameters, BlurImageBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "blur_doubled",
        ptx: concat!(include_str!("blur_doubled.ptx"), "\0"),
        wgsl: Some(include_str!("blur_doubled.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct BlurBuffers<'a> {
    pub octaves: &'a Buffer<u32>,
    pub levels: &'a Buffer<u16>,
}

impl Buffers for BlurBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.octaves.cast(), self.levels.cast()]
    }
}

pub(crate) static BLUR_4: Kernel<BlurParameters, BlurBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "blur_4",
        ptx: concat!(include_str!("blur_4.ptx"), "\0"),
        wgsl: Some(include_str!("blur_4.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static BLUR_5: Kernel<BlurParameters, BlurBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "blur_5",
        ptx: concat!(include_str!("blur_5.ptx"), "\0"),
        wgsl: Some(include_str!("blur_5.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static BLUR_6: Kernel<BlurParameters, BlurBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "blur_6",
        ptx: concat!(include_str!("blur_6.ptx"), "\0"),
        wgsl: Some(include_str!("blur_6.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static BLUR_8: Kernel<BlurParameters, BlurBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "blur_8",
        ptx: concat!(include_str!("blur_8.ptx"), "\0"),
        wgsl: Some(include_str!("blur_8.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static BLUR_10: Kernel<BlurParameters, BlurBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "blur_10",
        ptx: concat!(include_str!("blur_10.ptx"), "\0"),
        wgsl: Some(include_str!("blur_10.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct DescribeBuffers<'a> {
    pub octaves: &'a Buffer<u32>,
    pub levels: &'a Buffer<u16>,
    pub tables: &'a Buffer<u32>,
    pub summary: &'a Buffer<u32>,
    pub features: &'a Buffer<crate::features::PackedKeypoint>,
    pub rows: &'a Buffer<u8>,
}

impl Buffers for DescribeBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.octaves.cast(), self.levels.cast(), self.tables.cast(), self.summary.cast(), self.features.cast(), self.rows.cast()]
    }
}

pub(crate) static DESCRIBE: Kernel<PatchParameters, DescribeBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "describe",
        ptx: concat!(include_str!("describe.ptx"), "\0"),
        wgsl: Some(include_str!("describe.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct ExtremaBuffers<'a> {
    pub octaves: &'a Buffer<u32>,
    pub chunks: &'a Buffer<u16>,
    pub levels: &'a Buffer<u16>,
    pub tables: &'a Buffer<u32>,
    pub mask: &'a Buffer<u32>,
    pub point_count: &'a Buffer<u32>,
    pub points: &'a Buffer<crate::features::PackedKeypoint>,
}

impl Buffers for ExtremaBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.octaves.cast(), self.chunks.cast(), self.levels.cast(), self.tables.cast(), self.mask.cast(), self.point_count.cast(), self.points.cast()]
    }
}

pub(crate) static FIND_EXTREMA: Kernel<ExtremaParameters, ExtremaBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "find_extrema",
        ptx: concat!(include_str!("find_extrema.ptx"), "\0"),
        wgsl: Some(include_str!("find_extrema.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct OrientBuffers<'a> {
    pub octaves: &'a Buffer<u32>,
    pub levels: &'a Buffer<u16>,
    pub tables: &'a Buffer<u32>,
    pub point_count: &'a Buffer<u32>,
    pub points: &'a Buffer<crate::features::PackedKeypoint>,
    pub orientations: &'a Buffer<[u32; 5]>,
    pub run_totals: &'a Buffer<u32>,
}

impl Buffers for OrientBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.octaves.cast(), self.levels.cast(), self.tables.cast(), self.point_count.cast(), self.points.cast(), self.orientations.cast(), self.run_totals.cast()]
    }
}

pub(crate) static ORIENT: Kernel<PatchParameters, OrientBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "orient",
        ptx: concat!(include_str!("orient.ptx"), "\0"),
        wgsl: Some(include_str!("orient.wgsl")),
        threads: 64,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct SelectBuffers<'a> {
    pub point_count: &'a Buffer<u32>,
    pub points: &'a Buffer<crate::features::PackedKeypoint>,
    pub orientations: &'a Buffer<[u32; 5]>,
    pub run_totals: &'a Buffer<u32>,
    pub features: &'a Buffer<crate::features::PackedKeypoint>,
    pub summary: &'a Buffer<u32>,
}

impl Buffers for SelectBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.point_count.cast(), self.points.cast(), self.orientations.cast(), self.run_totals.cast(), self.features.cast(), self.summary.cast()]
    }
}

pub(crate) static PLACE_FEATURES: Kernel<SelectParameters, SelectBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "place_features",
        ptx: concat!(include_str!("place_features.ptx"), "\0"),
        wgsl: Some(include_str!("place_features.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct WindowBuffers<'a> {
    pub sums: &'a Buffer<u32>,
    pub tables: &'a Buffer<u32>,
    pub counts: &'a Buffer<u32>,
    pub points: &'a Buffer<crate::features::PackedKeypoint>,
    pub features: &'a Buffer<crate::features::PackedKeypoint>,
    pub rows: &'a Buffer<u8>,
}

impl Buffers for WindowBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.sums.cast(), self.tables.cast(), self.counts.cast(), self.points.cast(), self.features.cast(), self.rows.cast()]
    }
}

pub(crate) static DESCRIBE_SURF: Kernel<WindowParameters, WindowBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "describe_surf",
        ptx: concat!(include_str!("describe_surf.ptx"), "\0"),
        wgsl: Some(include_str!("describe_surf.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct FindPeaksBuffers<'a> {
    pub sums: &'a Buffer<u32>,
    pub filters: &'a Buffer<u32>,
    pub scans: &'a Buffer<[u32; 8]>,
    pub counts: &'a Buffer<u32>,
    pub peaks: &'a Buffer<u32>,
}

impl Buffers for FindPeaksBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.sums.cast(), self.filters.cast(), self.scans.cast(), self.counts.cast(), self.peaks.cast()]
    }
}

pub(crate) static FIND_PEAKS: Kernel<SurfParameters, FindPeaksBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "find_peaks",
        ptx: concat!(include_str!("find_peaks.ptx"), "\0"),
        wgsl: Some(include_str!("find_peaks.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct FitPeaksBuffers<'a> {
    pub sums: &'a Buffer<u32>,
    pub filters: &'a Buffer<u32>,
    pub peaks: &'a Buffer<u32>,
    pub mask: &'a Buffer<u32>,
    pub counts: &'a Buffer<u32>,
    pub points: &'a Buffer<crate::features::PackedKeypoint>,
}

impl Buffers for FitPeaksBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.sums.cast(), self.filters.cast(), self.peaks.cast(), self.mask.cast(), self.counts.cast(), self.points.cast()]
    }
}

pub(crate) static FIT_PEAKS: Kernel<SurfParameters, FitPeaksBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "fit_peaks",
        ptx: concat!(include_str!("fit_peaks.ptx"), "\0"),
        wgsl: Some(include_str!("fit_peaks.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct FilterMatchesBuffers<'a> {
    pub queries: &'a Buffer<u8>,
    pub train: &'a Buffer<u8>,
    pub terms: &'a Buffer<i32>,
    pub candidates: &'a Buffer<[u32; 4]>,
    pub partials: &'a Buffer<[i32; 4]>,
    pub counters: &'a Buffer<u32>,
    pub output: &'a Buffer<[u32; 4]>,
}

impl Buffers for FilterMatchesBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.queries.cast(), self.train.cast(), self.terms.cast(), self.candidates.cast(), self.partials.cast(), self.counters.cast(), self.output.cast()]
    }
}

pub(crate) static FILTER_MATCHES: Kernel<SearchParameters, FilterMatchesBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "filter_matches",
        ptx: concat!(include_str!("filter_matches.ptx"), "\0"),
        wgsl: Some(include_str!("filter_matches.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct TermBuffers<'a> {
    pub first: &'a Buffer<u8>,
    pub second: &'a Buffer<u8>,
    pub terms: &'a Buffer<i32>,
}

impl Buffers for TermBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.first.cast(), self.second.cast(), self.terms.cast()]
    }
}

pub(crate) static ROW_TERMS: Kernel<TermParameters, TermBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "row_terms",
        ptx: concat!(include_str!("row_terms.ptx"), "\0"),
        wgsl: Some(include_str!("row_terms.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct SearchBuffers<'a> {
    pub queries: &'a Buffer<u8>,
    pub train: &'a Buffer<u8>,
    pub terms: &'a Buffer<i32>,
    pub candidates: &'a Buffer<[u32; 4]>,
    pub counters: &'a Buffer<u32>,
    pub partials: &'a Buffer<[i32; 4]>,
}

impl Buffers for SearchBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.queries.cast(), self.train.cast(), self.terms.cast(), self.candidates.cast(), self.counters.cast(), self.partials.cast()]
    }
}

pub(crate) static SEARCH_DOT: Kernel<SearchParameters, SearchBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "search_dot",
        ptx: concat!(include_str!("search_dot.ptx"), "\0"),
        wgsl: Some(include_str!("search_dot.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static SEARCH_256_BITS: Kernel<SearchParameters, SearchBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "search_256_bits",
        ptx: concat!(include_str!("search_256_bits.ptx"), "\0"),
        wgsl: Some(include_str!("search_256_bits.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static SEARCH_512_BITS: Kernel<SearchParameters, SearchBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "search_512_bits",
        ptx: concat!(include_str!("search_512_bits.ptx"), "\0"),
        wgsl: Some(include_str!("search_512_bits.wgsl")),
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static SEARCH_MMA: Kernel<SearchParameters, SearchBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "search_mma",
        ptx: concat!(include_str!("search_mma.ptx"), "\0"),
        wgsl: None,
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static SEARCH_MMA_BITS: Kernel<SearchParameters, SearchBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "search_mma_bits",
        ptx: concat!(include_str!("search_mma_bits.ptx"), "\0"),
        wgsl: None,
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static SEARCH_WGMMA: Kernel<SearchParameters, SearchBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "search_wgmma",
        ptx: concat!(include_str!("search_wgmma.ptx"), "\0"),
        wgsl: None,
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static SEARCH_WGMMA_BITS: Kernel<SearchParameters, SearchBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "search_wgmma_bits",
        ptx: concat!(include_str!("search_wgmma_bits.ptx"), "\0"),
        wgsl: None,
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct SweepBuffers<'a> {
    pub queries: &'a Buffer<u8>,
    pub train: &'a Buffer<u8>,
    pub states: &'a Buffer<[u32; 4]>,
    pub filter: &'a Buffer<i32>,
    pub minima: &'a Buffer<[u32; 2]>,
    pub count: &'a Buffer<u32>,
    pub output: &'a Buffer<[u32; 4]>,
}

impl Buffers for SweepBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.queries.cast(), self.train.cast(), self.states.cast(), self.filter.cast(), self.minima.cast(), self.count.cast(), self.output.cast()]
    }
}

pub(crate) static SWEEP_BITS: Kernel<SweepParameters, SweepBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "sweep_bits",
        ptx: concat!(include_str!("sweep_bits.ptx"), "\0"),
        wgsl: Some(include_str!("sweep_bits.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Write, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static SWEEP_BYTES: Kernel<SweepParameters, SweepBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "sweep_bytes",
        ptx: concat!(include_str!("sweep_bytes.ptx"), "\0"),
        wgsl: Some(include_str!("sweep_bytes.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Write, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static SWEEP_FLOATS: Kernel<SweepParameters, SweepBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "sweep_floats",
        ptx: concat!(include_str!("sweep_floats.ptx"), "\0"),
        wgsl: Some(include_str!("sweep_floats.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Write, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct BoundListsBuffers<'a> {
    pub minima: &'a Buffer<[u32; 2]>,
    pub states: &'a Buffer<[u32; 4]>,
}

impl Buffers for BoundListsBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.minima.cast(), self.states.cast()]
    }
}

pub(crate) static BOUND_LISTS: Kernel<SweepParameters, BoundListsBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "bound_lists",
        ptx: concat!(include_str!("bound_lists.ptx"), "\0"),
        wgsl: Some(include_str!("bound_lists.wgsl")),
        threads: 64,
        buffers: &[Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct ScaleBuffers<'a> {
    pub source: &'a Buffer<u8>,
    pub table: &'a Buffer<u32>,
    pub target: &'a Buffer<u8>,
}

impl Buffers for ScaleBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.source.cast(), self.table.cast(), self.target.cast()]
    }
}

pub(crate) static SCALE: Kernel<ScaleParameters, ScaleBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "scale",
        ptx: concat!(include_str!("scale.ptx"), "\0"),
        wgsl: Some(include_str!("scale.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct WarpBuffers<'a> {
    pub source: &'a Buffer<u8>,
    pub map: &'a Buffer<u8>,
    pub target: &'a Buffer<u8>,
}

impl Buffers for WarpBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.source.cast(), self.map.cast(), self.target.cast()]
    }
}

pub(crate) static WARP_ANY: Kernel<WarpParameters, WarpBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "warp_any",
        ptx: concat!(include_str!("warp_any.ptx"), "\0"),
        wgsl: Some(include_str!("warp_any.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static WARP_LINEAR_1: Kernel<WarpParameters, WarpBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "warp_linear_1",
        ptx: concat!(include_str!("warp_linear_1.ptx"), "\0"),
        wgsl: Some(include_str!("warp_linear_1.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static WARP_LINEAR_3: Kernel<WarpParameters, WarpBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "warp_linear_3",
        ptx: concat!(include_str!("warp_linear_3.ptx"), "\0"),
        wgsl: Some(include_str!("warp_linear_3.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static WARP_LINEAR_4: Kernel<WarpParameters, WarpBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "warp_linear_4",
        ptx: concat!(include_str!("warp_linear_4.ptx"), "\0"),
        wgsl: Some(include_str!("warp_linear_4.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static WARP_LINEAR_FLOAT: Kernel<WarpParameters, WarpBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "warp_linear_float",
        ptx: concat!(include_str!("warp_linear_float.ptx"), "\0"),
        wgsl: Some(include_str!("warp_linear_float.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static WARP_CUBIC_1: Kernel<WarpParameters, WarpBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "warp_cubic_1",
        ptx: concat!(include_str!("warp_cubic_1.ptx"), "\0"),
        wgsl: Some(include_str!("warp_cubic_1.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static WARP_CUBIC_3: Kernel<WarpParameters, WarpBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "warp_cubic_3",
        ptx: concat!(include_str!("warp_cubic_3.ptx"), "\0"),
        wgsl: Some(include_str!("warp_cubic_3.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static WARP_CUBIC_4: Kernel<WarpParameters, WarpBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "warp_cubic_4",
        ptx: concat!(include_str!("warp_cubic_4.ptx"), "\0"),
        wgsl: Some(include_str!("warp_cubic_4.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct WarpPieceBuffers<'a> {
    pub source: &'a Buffer<u8>,
    pub map: &'a Buffer<u8>,
    pub earlier: &'a Buffer<u8>,
    pub target: &'a Buffer<u8>,
    pub next_piece: &'a Buffer<u32>,
}

impl Buffers for WarpPieceBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.source.cast(), self.map.cast(), self.earlier.cast(), self.target.cast(), self.next_piece.cast()]
    }
}

pub(crate) static WARP_PIECE: Kernel<WarpParameters, WarpPieceBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "warp_piece",
        ptx: concat!(include_str!("warp_piece.ptx"), "\0"),
        wgsl: Some(include_str!("warp_piece.wgsl")),
        threads: 256,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct BuildMapBuffers<'a> {
    pub map: &'a Buffer<u8>,
}

impl Buffers for BuildMapBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.map.cast()]
    }
}

pub(crate) static BUILD_MAP: Kernel<WarpParameters, BuildMapBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "build_map",
        ptx: concat!(include_str!("build_map.ptx"), "\0"),
        wgsl: Some(include_str!("build_map.wgsl")),
        threads: 256,
        buffers: &[Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[allow(unused_parens)]
pub(crate) mod binary {
    /// LATCH's window has a sample every two pixels, column by column. A patch is 4 x 4 of them, or 7 x 7 pixels.
    pub const WINDOW: usize = 28;
    pub const TILE_WIDTH: usize = 64;
    pub const TILE_HEIGHT: usize = 48;
    /// Corners keep this far from a level's edges, so that their discs lie inside.
    pub const BORDER: usize = 16;
    /// Logarithms to base 2 have this many fraction bits, which are the mantissa's.
    pub const LOG_BITS: u32 = 12;
    /// The zoom of a patch that has exactly its level's scale.
    pub const UNIT_ZOOM: u32 = 256;
    /// Of the disc whose intensity centroid gives the angle.
    pub const DISC_RADIUS: usize = 15;
    /// The smallest cells have a side of two to this power.
    pub const FIRST_CELL_SHIFT: usize = 3;
    /// Each size of cell is twice the one before.
    pub const CELL_SIZES: usize = 8;
}

#[allow(unused_parens)]
pub(crate) mod features {
    /// Steps of angle in a full turn.
    pub const ANGLE_STEPS: usize = 4096;
    /// The points that one group sorts.
    pub const RUN: usize = 256;
    /// The runs that one launch merges.
    pub const WAYS: u32 = 8;
}

#[allow(unused_parens)]
pub(crate) mod integral {
    /// The rows that one thread sums.
    pub const STRIP: usize = 32;
}

#[allow(unused_parens)]
pub(crate) mod matching {
    /// Write both neighbours in the query's place.
    pub const NEIGHBOURS: u32 = 0;
    /// Append the match if it passes.
    pub const FORWARD: u32 = 1;
    /// Append the candidate if the way back passes and leads to its query.
    pub const BACKWARD: u32 = 2;
    /// The queries of one group of `filter_matches`.
    pub const FILTERED_QUERIES: usize = 32;
    /// The queries of one group, and the train rows that it takes at a time.
    pub const BLOCK: usize = 256;
    pub const TILE: usize = 128;
    pub const MAX_SLICES: usize = 64;
    /// A group of a sweep compares this many queries with this many train rows at a time.
    pub const SIDE: usize = 64;
    pub const SHAPE_MASK: u32 = 1;
    pub const SHAPE_DISCS: u32 = 2;
    pub const SHAPE_BANDS: u32 = 3;
}

#[allow(unused_parens)]
pub(crate) mod sift {
    /// The widest blur of one pass.
    pub const MAX_RADIUS: usize = 10;
    /// A descriptor uses 21 x 21 samples, 3/4 sigma apart: four to a cell, and half a cell around.
    pub const PATCH_SIDE: usize = 21;
    /// Extrema this near an octave's edge are not taken.
    pub const BORDER: usize = 5;
    /// The bins of the histogram of gradient directions.
    pub const BINS: usize = 36;
    pub const TILE_WIDTH: usize = 64;
    pub const TILE_HEIGHT: usize = 96;
    /// Steps of scale from one level to the next.
    pub const SCALE_STEPS: usize = 128;
    /// Orientation uses 16 x 16 samples, 5/8 sigma apart.
    pub const ORIENTATION_SIDE: usize = 16;
    /// The sorted points whose features one group lays out.
    pub const POINTS_PER_RUN: usize = 256;
}

#[allow(unused_parens)]
pub(crate) mod surf {
    /// Votes go by whole degrees: each multiple of five has a bin, and so have the four degrees after it.
    pub const BINS: usize = 144;
    /// The bins less than 30 degrees from a multiple of five.
    pub const SECTOR: usize = 23;
    /// The samples along a side of a descriptor's window.
    pub const WINDOW: usize = 21;
    /// A tile's cells, with one more on each side.
    pub const SIDE: usize = 32;
    /// The cells along a tile in which peaks are sought.
    pub const TILE: usize = SIDE - 2;
    /// The peaks that a group fits at a time.
    pub const FITTED: usize = 9;
}

#[allow(unused_parens)]
pub(crate) mod warp {
    pub const THREADS: usize = 256;
    /// As `Depth`. `WORD` is never weighed as a float or clamped: it is for partial sums and for plain copies.
    pub const U8: u32 = 0;
    pub const U16: u32 = 1;
    pub const I16: u32 = 2;
    pub const F32: u32 = 3;
    pub const WORD: u32 = 4;
    pub const CELL: usize = 32;
    /// Positions are clamped to this, so that their taps stay within 32 bits.
    pub const FARTHEST: i32 = 1 << 30;
    /// As the whole part of x, a position that is not finite, or one in a blank cell.
    pub const NOWHERE: i32 = -0x7ffffffc;
    /// As `Border`.
    pub const CONSTANT: u32 = 0;
    pub const REPLICATE: u32 = 1;
    pub const REFLECT: u32 = 2;
    pub const REFLECT_101: u32 = 3;
    pub const WRAP: u32 = 4;
    pub const MATRIX: u32 = 0;
    pub const ABSOLUTE_MAP: u32 = 1;
    pub const RELATIVE_MAP: u32 = 2;
}
