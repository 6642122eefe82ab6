//! The options of view selection, the cost volume and the regulariser.

use samesight_base::{Result, require};

/// The most frames that a voxel can count.
pub(crate) const MAX_FRAMES: usize = 4095;

/// How two images are compared. Both costs are cut off, so that a frame in which a point is hidden has little say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cost {
    /// One less the zero-mean normalised correlation of 7x7 grey pixels, up to 0.8. Exposure does not matter.
    #[default]
    Windowed,
    /// The sum of one pixel's three differences in colour, up to 64. It needs many frames and a fixed exposure.
    PerPixel,
}

/// The nearest and the farthest z-depth that are tried, in the units of the poses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DepthRange {
    near: f64,
    far: f64,
}

impl DepthRange {
    /// `far` may be infinite.
    pub fn new(near: f64, far: f64) -> Result<Self> {
        let holds = (1e-30..1e30).contains(&near) && far > near;
        require(
            holds,
            "the depth range",
            format_args!("{near} to {far}"),
            "positive, with the nearer depth first",
        )?;
        Ok(Self { near, far })
    }

    /// The nearest depth.
    pub fn near(&self) -> f64 {
        self.near
    }

    /// The farthest depth.
    pub fn far(&self) -> f64 {
        self.far
    }
}

/// What a [`CostVolume`](crate::CostVolume) holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct VolumeOptions {
    /// The depths of the last and the first layer.
    pub range: DepthRange,
    /// The number of layers, from 16 to 1,024, evenly spaced in inverse depth. Each takes 4 bytes a pixel. Default 64.
    pub layers: usize,
    /// Default [`Cost::Windowed`].
    pub cost: Cost,
}

impl VolumeOptions {
    /// The defaults for this range.
    pub fn new(range: DepthRange) -> Self {
        Self { range, layers: 64, cost: Cost::default() }
    }

    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        Self::check_layers(self.layers)
    }

    pub(crate) fn check_layers(layers: usize) -> Result<()> {
        require((16..=1024).contains(&layers), "layers", layers, "from 16 to 1,024")
    }
}

/// How a cost volume becomes a smooth depth map. The same options suit any scene's scale and any image's size.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RegulariserOptions {
    /// The weight of smoothness against the costs, from 0.01 to 100. Default 1.
    pub smoothness: f64,
    /// Steps between neighbours are penalised by their square up to this share of the range of inverse depth, and by
    /// their size above it. It is for a side of 640 pixels. Default 0.001.
    pub epsilon: f64,
    /// The link between neighbours that differ by n levels in a channel weakens with exp(-`edge_falloff` n). Default 0.07.
    pub edge_falloff: f64,
    /// The searches of the volume, from 2 to 1,000, each after 16 primal-dual iterations. Default 48.
    pub steps: usize,
}

impl Default for RegulariserOptions {
    fn default() -> Self {
        Self { smoothness: 1.0, epsilon: 0.001, edge_falloff: 0.07, steps: 48 }
    }
}

impl RegulariserOptions {
    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        require(
            (0.01..=100.0).contains(&self.smoothness),
            "smoothness",
            self.smoothness,
            "from 0.01 to 100",
        )?;
        require((1e-5..=1.0).contains(&self.epsilon), "epsilon", self.epsilon, "from 0.00001 to 1")?;
        require(
            (0.0..=10.0).contains(&self.edge_falloff),
            "edge_falloff",
            self.edge_falloff,
            "from 0 to 10",
        )?;
        require((2..=1000).contains(&self.steps), "steps", self.steps, "from 2 to 1,000")
    }
}

/// What a [`Planner`](crate::Planner) is told rather than finds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlanOptions {
    /// The most neighbours of a view. Default 12.
    pub neighbours: usize,
    /// By default, it holds the matched features with a margin.
    pub range: Option<DepthRange>,
    /// By default they are about a pixel apart in a typical neighbour: from 64 to 512, and within 2 GiB where 64 are.
    pub layers: Option<usize>,
    /// Default [`Cost::Windowed`].
    pub cost: Cost,
}

impl Default for PlanOptions {
    fn default() -> Self {
        Self { neighbours: 12, range: None, layers: None, cost: Cost::default() }
    }
}

impl PlanOptions {
    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        require(
            (1..=MAX_FRAMES).contains(&self.neighbours),
            "neighbours",
            self.neighbours,
            "from 1 to 4,095",
        )?;
        self.layers.map_or(Ok(()), VolumeOptions::check_layers)
    }
}
