use samesight::dense::{FusionOptions, PlanOptions, RegulariserOptions};
use samesight::options;
use samesight::options::{OptionInfo, Options, Value};

use crate::Result;
use crate::dataset::options::InputOptions;
use crate::depth_files::MapOptions;
use crate::options::{FromNames, invalid, is_given};

options! {
    /// How depth is estimated.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct DepthOptions {
        /// The images that get a depth map.
        references: Vec<String> = Vec::new(), with name("reference").placeholder("NAME").unset("all");
        /// The images that they are compared with.
        sources: Vec<String> = Vec::new(), with name("source").placeholder("NAME").unset("chosen from sparse matches");
        /// Overwrites what another program wrote or changed in the output, where it is in the way.
        force: bool = false;
        /// What the folder does not tell.
        input: InputOptions = InputOptions::default(), with heading("Input");
        /// The number of neighbours, the range, the layers and the cost.
        plan: PlanOptions = PlanOptions::default(), with heading("Depth");
        /// How smooth the maps are.
        regulariser: RegulariserOptions = RegulariserOptions::default(), with heading("Depth");
        /// Their files.
        maps: MapOptions = MapOptions::default(), with heading("Output");
        /// The cloud.
        fusion: FusionOptions = FusionOptions::default(), with heading("Output");
    }
}

impl FromNames for DepthOptions {
    fn option_table() -> Vec<OptionInfo> {
        Self::default_table()
    }

    fn from_names(given: &[(String, Value)]) -> Result<Self> {
        let options = Self::default().with(given)?;
        if is_given(given, "neighbours") && !options.sources.is_empty() {
            return Err(invalid("--neighbours cannot be used with --source, which names them"));
        }
        Ok(options)
    }
}
