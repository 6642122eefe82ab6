use samesight::dense::{FusionOptions, PlanOptions, RegulariserOptions};

use crate::Result;
use crate::dataset::options::InputOptions;
use crate::depth_files::MapOptions;

/// How depth is estimated.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct DepthOptions {
    /// The images that get a map. Default all.
    pub references: Vec<String>,
    /// The images that they are compared with. By default each one's are chosen.
    pub sources: Vec<String>,
    /// What the folder does not tell.
    pub input: InputOptions,
    /// The number of neighbours, the range, the layers and the cost.
    pub plan: PlanOptions,
    /// How smooth the maps are.
    pub regulariser: RegulariserOptions,
    /// Their files.
    pub maps: MapOptions,
    /// The cloud.
    pub fusion: FusionOptions,
}

impl DepthOptions {
    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        self.input.check()?;
        self.maps.check()?;
        Ok(self.plan.check().and(self.regulariser.check()).and(self.fusion.check())?)
    }
}
