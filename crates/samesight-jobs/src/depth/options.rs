use std::path::PathBuf;

use samesight::dense::{FusionOptions, PlanOptions, RegulariserOptions};
use samesight::options;
use samesight::options::{OptionInfo, Options, Range, Value};

use crate::Result;
use crate::dataset::options::InputOptions;
use crate::depth_files::MapOptions;
use crate::options::{FromNames, JobOptions, invalid, is_given};
use crate::project::Sources;
use crate::runtime::Shard;

options! {
    /// How depth is estimated.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct DepthOptions {
        /// The images that get a depth map.
        references: Vec<String> = Vec::new(), with name("reference").placeholder("NAME").unset("all");
        /// The images that they are compared with.
        sources: Vec<String> = Vec::new(), with name("source").placeholder("NAME").unset("chosen from sparse matches");
        /// Makes only this part of the maps, and no cloud. `merge` joins the parts' folders.
        shard: Option<Shard> = None, in Range::Form("I/N, with I from 1 to N and N at most 100,000"),
            with placeholder("I/N");
        /// Overwrites what another program wrote or changed in the output, where it is in the way.
        force: bool = false;
        /// What the folder does not tell.
        input: InputOptions = InputOptions::default(), with heading("Input");
        /// Masks, black where no depth is wanted: `a.jpg.png`, `a_mask.png` or `a.png` for `a.jpg`, and `mask.png` for
        /// all photos in and below its folder.
        masks: Option<PathBuf> = None, with heading("Input").placeholder("DIR");
        /// One mask for all photos.
        camera_mask: Option<PathBuf> = None, with heading("Input");
        /// The method, the number of neighbours, the range, the layers and the cost.
        plan: PlanOptions = PlanOptions::default(), with heading("Depth");
        /// How smooth the maps are.
        regulariser: RegulariserOptions = RegulariserOptions::default(), with heading("Depth");
        /// Their files.
        maps: MapOptions = MapOptions::default(), with heading("Output");
        /// The cloud.
        fusion: FusionOptions = FusionOptions::default(), with heading("Output");
    }
}

impl DepthOptions {
    /// With the photos and the masks of a project, where it names none.
    pub(crate) fn with_sources(&self, Sources { photos, masks, camera_mask }: Sources) -> Self {
        let mut options = self.clone();
        // If they have moved, they may be in one of the usual places.
        options.input.images = options.input.images.or(photos.is_dir().then_some(photos));
        options.masks = options.masks.or(masks);
        options.camera_mask = options.camera_mask.or(camera_mask);
        options
    }

    /// Those by which `match` finds the same masks.
    pub(super) fn mask_options(&self) -> JobOptions {
        JobOptions {
            masks: self.masks.clone(),
            camera_mask: self.camera_mask.clone(),
            ..JobOptions::default()
        }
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
