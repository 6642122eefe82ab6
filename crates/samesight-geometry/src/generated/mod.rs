//! Generated from the .slang files by `cargo xtask kernels`. Do not edit.

use samesight_device::{Access, Buffer, Buffers, Kernel, KernelCode};

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct ColumnParameters {
    pub column: u32,
    pub below: u32,
    pub count: u32,
    pub groups: u32,
    pub tile_rows: u32,
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct EliminationParameters {
    pub damping: [u32; 2],
    pub loss_scale: [u32; 2],
    pub components: u32,
    pub chunks: u32,
    pub groups_each: u32,
    pub weighing_views: u32,
    pub weighing_positions: u32,
    pub padding: [u32; 1],
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct MergeParameters {
    pub targets: u32,
    pub first: u32,
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct ScatterParameters {
    pub entries: u32,
    pub unknowns: u32,
    pub tile_rows: u32,
}

#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct TriangulationParameters {
    pub max_squared_error: [u32; 2],
    pub max_cosine: [u32; 2],
    pub tracks: u32,
    pub padding: [u32; 1],
}

#[derive(Clone, Copy)]
pub(crate) struct ScatterBlocksBuffers<'a> {
    pub table: &'a Buffer<u32>,
    pub places: &'a Buffer<u32>,
    pub blocks: &'a Buffer<f64>,
    pub right: &'a Buffer<f64>,
    pub tiles: &'a Buffer<f64>,
}

impl Buffers for ScatterBlocksBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.table.cast(), self.places.cast(), self.blocks.cast(), self.right.cast(), self.tiles.cast()]
    }
}

pub(crate) static SCATTER_BLOCKS: Kernel<ScatterParameters, ScatterBlocksBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "scatter_blocks",
        ptx: concat!(include_str!("scatter_blocks.ptx"), "\0"),
        wgsl: None,
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct GatherBlocksBuffers<'a> {
    pub table: &'a Buffer<u32>,
    pub places: &'a Buffer<u32>,
    pub tiles: &'a Buffer<f64>,
    pub blocks: &'a Buffer<f64>,
}

impl Buffers for GatherBlocksBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.table.cast(), self.places.cast(), self.tiles.cast(), self.blocks.cast()]
    }
}

pub(crate) static GATHER_BLOCKS: Kernel<ScatterParameters, GatherBlocksBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "gather_blocks",
        ptx: concat!(include_str!("gather_blocks.ptx"), "\0"),
        wgsl: None,
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct ColumnBuffers<'a> {
    pub table: &'a Buffer<u32>,
    pub tiles: &'a Buffer<f64>,
    pub diagonals: &'a Buffer<f64>,
    pub scratch: &'a Buffer<f64>,
}

impl Buffers for ColumnBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.table.cast(), self.tiles.cast(), self.diagonals.cast(), self.scratch.cast()]
    }
}

pub(crate) static FACTORISE_COLUMN: Kernel<ColumnParameters, ColumnBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "factorise_column",
        ptx: concat!(include_str!("factorise_column.ptx"), "\0"),
        wgsl: None,
        threads: 128,
        buffers: &[Access::Read, Access::Write, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static UPDATE_TRAILING: Kernel<ColumnParameters, ColumnBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "update_trailing",
        ptx: concat!(include_str!("update_trailing.ptx"), "\0"),
        wgsl: None,
        threads: 128,
        buffers: &[Access::Read, Access::Write, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static SUBSTITUTE_BACK: Kernel<ColumnParameters, ColumnBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "substitute_back",
        ptx: concat!(include_str!("substitute_back.ptx"), "\0"),
        wgsl: None,
        threads: 128,
        buffers: &[Access::Read, Access::Write, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static FIND_MULTIPLIERS: Kernel<ColumnParameters, ColumnBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "find_multipliers",
        ptx: concat!(include_str!("find_multipliers.ptx"), "\0"),
        wgsl: None,
        threads: 128,
        buffers: &[Access::Read, Access::Write, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static INVERT_COLUMN: Kernel<ColumnParameters, ColumnBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "invert_column",
        ptx: concat!(include_str!("invert_column.ptx"), "\0"),
        wgsl: None,
        threads: 128,
        buffers: &[Access::Read, Access::Write, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

pub(crate) static INVERT_DIAGONAL: Kernel<ColumnParameters, ColumnBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "invert_diagonal",
        ptx: concat!(include_str!("invert_diagonal.ptx"), "\0"),
        wgsl: None,
        threads: 64,
        buffers: &[Access::Read, Access::Write, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct LinearizeObservationsBuffers<'a> {
    pub tables: &'a Buffer<u32>,
    pub measured: &'a Buffer<f64>,
    pub views: &'a Buffer<f64>,
    pub positions: &'a Buffer<f64>,
    pub terms: &'a Buffer<f64>,
}

impl Buffers for LinearizeObservationsBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.tables.cast(), self.measured.cast(), self.views.cast(), self.positions.cast(), self.terms.cast()]
    }
}

pub(crate) static LINEARIZE_OBSERVATIONS: Kernel<EliminationParameters, LinearizeObservationsBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "linearize_observations",
        ptx: concat!(include_str!("linearize_observations.ptx"), "\0"),
        wgsl: None,
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct FactorisePointsBuffers<'a> {
    pub tables: &'a Buffer<u32>,
    pub terms: &'a Buffer<f64>,
    pub factors: &'a Buffer<f64>,
}

impl Buffers for FactorisePointsBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.tables.cast(), self.terms.cast(), self.factors.cast()]
    }
}

pub(crate) static FACTORISE_POINTS: Kernel<EliminationParameters, FactorisePointsBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "factorise_points",
        ptx: concat!(include_str!("factorise_points.ptx"), "\0"),
        wgsl: None,
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct WhitenCouplingsBuffers<'a> {
    pub tables: &'a Buffer<u32>,
    pub terms: &'a Buffer<f64>,
    pub factors: &'a Buffer<f64>,
    pub couplings: &'a Buffer<f64>,
}

impl Buffers for WhitenCouplingsBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.tables.cast(), self.terms.cast(), self.factors.cast(), self.couplings.cast()]
    }
}

pub(crate) static WHITEN_COUPLINGS: Kernel<EliminationParameters, WhitenCouplingsBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "whiten_couplings",
        ptx: concat!(include_str!("whiten_couplings.ptx"), "\0"),
        wgsl: None,
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct SumEntriesBuffers<'a> {
    pub tables: &'a Buffer<u32>,
    pub terms: &'a Buffer<f64>,
    pub couplings: &'a Buffer<f64>,
    pub parts: &'a Buffer<f64>,
}

impl Buffers for SumEntriesBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.tables.cast(), self.terms.cast(), self.couplings.cast(), self.parts.cast()]
    }
}

pub(crate) static SUM_ENTRIES: Kernel<EliminationParameters, SumEntriesBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "sum_entries",
        ptx: concat!(include_str!("sum_entries.ptx"), "\0"),
        wgsl: None,
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct MergeBuffers<'a> {
    pub tables: &'a Buffer<u32>,
    pub parts: &'a Buffer<f64>,
    pub sums: &'a Buffer<f64>,
}

impl Buffers for MergeBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.tables.cast(), self.parts.cast(), self.sums.cast()]
    }
}

pub(crate) static MERGE_ENTRIES: Kernel<MergeParameters, MergeBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "merge_entries",
        ptx: concat!(include_str!("merge_entries.ptx"), "\0"),
        wgsl: None,
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct MovePointsBuffers<'a> {
    pub tables: &'a Buffer<u32>,
    pub measured: &'a Buffer<f64>,
    pub views: &'a Buffer<f64>,
    pub positions: &'a Buffer<f64>,
    pub step: &'a Buffer<f64>,
    pub moved_views: &'a Buffer<f64>,
    pub moved: &'a Buffer<f64>,
}

impl Buffers for MovePointsBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.tables.cast(), self.measured.cast(), self.views.cast(), self.positions.cast(), self.step.cast(), self.moved_views.cast(), self.moved.cast()]
    }
}

pub(crate) static MOVE_POINTS: Kernel<EliminationParameters, MovePointsBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "move_points",
        ptx: concat!(include_str!("move_points.ptx"), "\0"),
        wgsl: None,
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct SquareResidualsBuffers<'a> {
    pub tables: &'a Buffer<u32>,
    pub measured: &'a Buffer<f64>,
    pub views: &'a Buffer<f64>,
    pub positions: &'a Buffer<f64>,
    pub squares: &'a Buffer<f64>,
}

impl Buffers for SquareResidualsBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.tables.cast(), self.measured.cast(), self.views.cast(), self.positions.cast(), self.squares.cast()]
    }
}

pub(crate) static SQUARE_RESIDUALS: Kernel<EliminationParameters, SquareResidualsBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "square_residuals",
        ptx: concat!(include_str!("square_residuals.ptx"), "\0"),
        wgsl: None,
        threads: 128,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct SumCostsBuffers<'a> {
    pub tables: &'a Buffer<u32>,
    pub squares: &'a Buffer<f64>,
    pub costs: &'a Buffer<f64>,
}

impl Buffers for SumCostsBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.tables.cast(), self.squares.cast(), self.costs.cast()]
    }
}

pub(crate) static SUM_COSTS: Kernel<EliminationParameters, SumCostsBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "sum_costs",
        ptx: concat!(include_str!("sum_costs.ptx"), "\0"),
        wgsl: None,
        threads: 32,
        buffers: &[Access::Read, Access::Read, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[derive(Clone, Copy)]
pub(crate) struct TriangulationBuffers<'a> {
    pub starts: &'a Buffer<u32>,
    pub views: &'a Buffer<u32>,
    pub pixels: &'a Buffer<f64>,
    pub lenses: &'a Buffer<f64>,
    pub directions: &'a Buffer<f64>,
    pub lists: &'a Buffer<u32>,
    pub labels: &'a Buffer<u32>,
    pub positions: &'a Buffer<f64>,
}

impl Buffers for TriangulationBuffers<'_> {
    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {
        [self.starts.cast(), self.views.cast(), self.pixels.cast(), self.lenses.cast(), self.directions.cast(), self.lists.cast(), self.labels.cast(), self.positions.cast()]
    }
}

pub(crate) static TRIANGULATE_TRACKS: Kernel<TriangulationParameters, TriangulationBuffers<'static>> = Kernel {
    code: KernelCode {
        name: "triangulate_tracks",
        ptx: concat!(include_str!("triangulate_tracks.ptx"), "\0"),
        wgsl: None,
        threads: 64,
        buffers: &[Access::Read, Access::Read, Access::Read, Access::Read, Access::Write, Access::Write, Access::Write, Access::Write],
    },
    arguments: std::marker::PhantomData,
};

#[allow(unused_parens)]
pub(crate) mod linear_solver {
    /// Scattering takes up to this many groups, whose threads share the values.
    pub const MAX_GROUPS: usize = 32768;
}

#[allow(unused_parens)]
pub(crate) mod schur {
    /// The lane of a row that holds the residual or the gradient.
    pub const GRADIENT_LANE: usize = 6;
    /// What an observation costs once its point has left the view, as a squared residual.
    pub const LOST_RESIDUAL: u32 = 100000000;
    /// A product of Cauchy's arguments is divided by this power of two whenever it exceeds it.
    pub const RESCALING_BITS: u64 = 300;
    /// A point's step is long if it changes its depth by more than one part in this many.
    pub const LONG_STEP: u32 = 20;
    /// A step in inverse depth adds at most this many times the depth, so that it does not pass infinity.
    pub const MAX_GROWTH: u32 = 9;
    /// The doubles of a term, for each component: its derivative by the point, its residual, and a row for each of two blocks.
    pub const TERM_COMPONENT: usize = 20;
    /// The doubles of a point: the lower triangle of its inverse factor, and its whitened gradient.
    pub const FACTOR: usize = 9;
    /// Merging takes up to this many groups, whose threads share the values.
    pub const MERGING_GROUPS: u32 = 32768;
    /// The words of a chunk's header.
    pub const HEADER: usize = 20;
    /// Marks a constant point, and an entry whose two blocks are those of one view.
    pub const FLAG: u32 = 0x80000000;
}

#[allow(unused_parens)]
pub(crate) mod triangulation {
    /// Pairs of observations tried when some disagree. If a third are inliers, one pair in nine is clean.
    pub const MAX_PAIRS: usize = 60;
    /// A prime, whose multiples scatter the gaps within those pairs.
    pub const PAIR_STRIDE: usize = 7919;
    /// Of one track.
    pub const MAX_POINTS: usize = 16;
    /// The label of an observation that shows none.
    pub const NO_POINT: u32 = 0xffffffff;
    /// The most that a pixel's ray takes.
    pub const NEWTON_STEPS: usize = 50;
}
