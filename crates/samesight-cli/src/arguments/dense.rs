//! The options that `depth` and `track` share.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};
use samesight::dense::{Cost, FusionOptions, RegulariserOptions};
use samesight_jobs::{InputOptions, MapFormat, MapOptions};

use super::Numbers;

#[derive(Clone, Copy, ValueEnum)]
enum CostName {
    /// Correlation of 7x7 windows
    Windowed,
    /// Differences of single pixels; for many frames of fixed exposure
    PerPixel,
}

#[derive(Clone, Copy, ValueEnum)]
enum FormatName {
    Pfm,
    Png,
    Colmap,
}

#[derive(Args)]
pub struct DenseArguments {
    /// fx,fy,cx,cy for all images [default: the folder's]
    #[arg(long, value_name = "LIST", help_heading = "Input")]
    intrinsics: Option<Numbers>,
    /// OpenCV's k1,k2,p1,p2[,k3[,k4,k5,k6]] for all images
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, help_heading = "Input")]
    distortion: Option<Numbers>,
    /// The folder of the images, if they are elsewhere
    #[arg(long, value_name = "DIR", help_heading = "Input")]
    images: Option<PathBuf>,
    /// Reduce images to this longer side for the work; 0 for no limit [default: 2000 for depth, 1280 for track]
    #[arg(long, value_name = "PX", help_heading = "Input")]
    max_size: Option<usize>,
    /// How images are compared
    #[arg(long, value_enum, ignore_case = true, default_value = "windowed", help_heading = "Depth")]
    cost: CostName,
    /// The layers of a cost volume [default: about a pixel apart, from 64 to 512]
    #[arg(long, value_name = "N", help_heading = "Depth")]
    pub layers: Option<usize>,
    /// The weight of smoothness against the images
    #[arg(long, value_name = "W", default_value_t = RegulariserOptions::default().smoothness, help_heading = "Depth")]
    smoothness: f64,
    /// The format of the depth maps [default: by the output's extension, or pfm]
    #[arg(long, value_enum, ignore_case = true, help_heading = "Output")]
    format: Option<FormatName>,
    /// The steps of a PNG in a unit of length
    #[arg(long, value_name = "N", default_value_t = MapOptions::default().depth_scale, help_heading = "Output")]
    depth_scale: f64,
    /// Drop depth with less confidence, of 255 [default: 0 for the maps, 16 for the cloud]
    #[arg(long, value_name = "N", help_heading = "Output")]
    min_confidence: Option<u8>,
    /// The fewest maps that agree on a point of the cloud [default: 3 for depth, 2 for track]
    #[arg(long, value_name = "N", help_heading = "Output")]
    min_views: Option<usize>,
    /// Maps agree if their depths differ by less than this share
    #[arg(long, value_name = "SHARE", default_value_t = FusionOptions::default().tolerance, help_heading = "Output")]
    tolerance: f64,
}

impl DenseArguments {
    pub fn cost(&self) -> Cost {
        match self.cost {
            CostName::Windowed => Cost::Windowed,
            CostName::PerPixel => Cost::PerPixel,
        }
    }

    pub fn format(&self) -> Option<MapFormat> {
        self.format.map(|name| match name {
            FormatName::Pfm => MapFormat::Pfm,
            FormatName::Png => MapFormat::Png,
            FormatName::Colmap => MapFormat::Colmap,
        })
    }

    pub fn apply(
        &self,
        input: &mut InputOptions,
        regulariser: &mut RegulariserOptions,
        maps: &mut MapOptions,
        fusion: &mut FusionOptions,
    ) -> Result<()> {
        input.intrinsics = self
            .intrinsics
            .as_ref()
            .map(|numbers| numbers.exactly("--intrinsics", "fx,fy,cx,cy"))
            .transpose()?;
        input.distortion = self.distortion.as_deref().unwrap_or_default().to_vec();
        input.images = self.images.clone();
        input.max_size = self.max_size.or(input.max_size).filter(|&side| side > 0);
        regulariser.smoothness = self.smoothness;
        maps.format = self.format().unwrap_or_default();
        maps.depth_scale = self.depth_scale;
        [maps.min_confidence, fusion.min_confidence] =
            [maps.min_confidence, fusion.min_confidence].map(|own| self.min_confidence.unwrap_or(own));
        fusion.min_views = self.min_views.unwrap_or(fusion.min_views);
        fusion.tolerance = self.tolerance;
        Ok(())
    }
}
