//! The options of view selection, the cost volume and the regulariser.

use std::ops::RangeInclusive;

use samesight_base::options::{Kind, OptionValue, Range, Value};
use samesight_base::{Result, choices, options, require};

use crate::generated::stereo::COUNT_BITS;

/// The most frames that a voxel can count.
pub(crate) const MAX_FRAMES: usize = (1 << COUNT_BITS) - 1;
pub(crate) const LAYERS: RangeInclusive<u32> = 16..=1024;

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

choices!(Cost { Windowed: "windowed", PerPixel: "per-pixel" });

/// How a view's depth is found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// [`PatchMatch`](crate::PatchMatch): slanted planes, which the neighbours' planes must confirm.
    #[default]
    PatchMatch,
    /// DTAM's regularised [`CostVolume`](crate::CostVolume) alone. Nothing checks its depths against other maps.
    Dtam,
}

impl Method {
    /// PatchMatch has a bit for each in a word.
    pub(crate) const fn max_sources(self) -> usize {
        match self {
            Self::PatchMatch => 16,
            Self::Dtam => usize::MAX,
        }
    }
}

choices!(Method { PatchMatch: "patch-match", Dtam: "dtam" });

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

impl OptionValue for DepthRange {
    const KIND: Kind = Kind::Numbers;

    fn to_value(&self) -> Value {
        [self.near, self.far].into()
    }

    fn from_value(value: &Value) -> Option<Self> {
        let [near, far] = OptionValue::from_value(value)?;
        Self::new(near, far).ok()
    }
}

options! {
    /// What a [`CostVolume`](crate::CostVolume) holds.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct VolumeOptions {
        /// The number of layers, evenly spaced in inverse depth. Each takes 4 bytes a pixel.
        layers: usize = 64, in LAYERS;
        /// How images are compared: by 7x7 windows, or by single pixels for many frames of fixed exposure.
        cost: Cost = Cost::Windowed;
    }
    rust_only {
        /// The depths of the last and the first layer.
        range: DepthRange = range;
    }
    new(range: DepthRange);
}

options! {
    /// How a cost volume becomes a smooth depth map. The same options suit any scene's scale and any image's size.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct RegulariserOptions {
        /// The weight of smoothness against the images.
        smoothness: f64 = 1.0, in 0.01..=100.0;
        /// Steps between neighbours are penalised by their square up to this fraction of the range of inverse depth,
        /// and by their size above it. It is for a side of 640 pixels.
        epsilon: f64 = 0.001, in 1e-5..=1.0;
        /// The link between neighbours that differ by n levels in a channel weakens with exp(-`edge_falloff` n).
        edge_falloff: f64 = 0.07, in 0.0..=10.0;
        /// The searches of the volume, each after 16 primal-dual iterations.
        steps: usize = 48, in 2..=1000;
    }
}

options! {
    /// What a [`Planner`](crate::Planner) is told rather than finds.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct PlanOptions {
        /// Slanted planes that other views confirm, or DTAM's smoothed cost volume alone.
        method: Method = Method::PatchMatch;
        /// Gives a pixel whose depth is not supported a depth from those around it, and not 0.
        fill: bool = false;
        /// The maximum number of images chosen to compare a view with. PatchMatch takes at most 16.
        neighbours: usize = 12, in 1..=MAX_FRAMES as u32;
        /// The depths that are tried, in the units of the poses. The farther may be inf.
        range: Option<DepthRange> = None, in Range::Form("two positive numbers, with the nearer depth first"),
            with name("depth_range").unset("that of the matched features, with a margin");
        /// The layers of a cost volume.
        ///
        /// By default they are about a pixel apart in a typical neighbour, and within 2 GiB where 64 are.
        layers: Option<usize> = None, in LAYERS, with unset("about a pixel apart, from 64 to 512");
        /// How images are compared: by 7x7 windows, or by single pixels for many frames of fixed exposure.
        cost: Cost = Cost::Windowed;
    }
}
