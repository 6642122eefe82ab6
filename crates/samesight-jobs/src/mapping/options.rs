use std::path::PathBuf;

use samesight::geometry::Offload;
use samesight::options;
use samesight::sfm::MapOptions;
use samesight_io::colmap::ModelFormat;

use crate::Result;
use crate::options::{SingleTable, invalid};

const START: &str = "Start";
const SURVEY: &str = "Survey";

/// What models are fitted to, of all that there is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GeoreferenceBy {
    /// The photos' positions and the control points.
    All,
    /// The positions alone.
    Positions,
    /// The control points alone.
    Control,
    /// Neither.
    Nothing,
}

samesight_base::choices!(GeoreferenceBy {
    All: "all",
    Positions: "positions",
    Control: "control",
    Nothing: "none"
});

impl GeoreferenceBy {
    pub(super) fn uses_positions(self) -> bool {
        matches!(self, Self::All | Self::Positions)
    }

    pub(super) fn uses_control_points(self) -> bool {
        matches!(self, Self::All | Self::Control)
    }
}

options! {
    /// How models are found and written.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct ModelOptions {
        /// Overwrites what another program wrote or changed in the output, where it is in the way.
        force: bool = false;
        /// Does the job, but then fails if a photo was left out or gave no colours.
        ///
        /// The caller applies it with [`require_all_views`](crate::MapSummary::require_all_views), once it has shown
        /// the summary.
        strict: bool = false, with scope("Mapping");
        /// What decides them.
        mapper: MapOptions = MapOptions::default(), with heading("Model");
        /// Which of COLMAP's two formats the model gets.
        format: ModelFormat = ModelFormat::Binary, with heading("Model");
        /// What the models are fitted to: the photos' positions, the control points, all that there are, or none.
        georeference: GeoreferenceBy = GeoreferenceBy::All, with heading(SURVEY);
        /// Ground control points, as in OpenDroneMap's gcp_list.txt.
        gcp: Option<PathBuf> = None, with heading(SURVEY).unset("the list that the database remembers");
        /// With `gcp`, forgets the list of control points that the output remembers from an earlier run.
        reset: Vec<String> = Vec::new(), with heading(SURVEY);
        /// Maps all photos afresh, where new ones would else be added to the output's earlier models.
        rebuild: bool = false, with heading(START);
        /// Only places new photos in the earlier models, whose cameras, poses and points stay as they are.
        localize: bool = false, with heading(START);
        /// A COLMAP model or a cameras.txt to start from, in place of the output's earlier models. It is only read.
        model: Option<PathBuf> = None, with heading(START).placeholder("DIR");
        /// Holds the poses of --model, and makes the points anew.
        fixed_poses: bool = false, with heading(START);
    }
    rust_only {
        /// What a CUDA device gets, which changes no bit. `Always` waits for the runtime's devices, and fails if they do not
        /// open. `WhereFaster` opens them only for a large view graph, and does without any that does not open.
        offload: Offload = Offload::WhereFaster;
    }
    check(Self::check_start);
}

impl ModelOptions {
    pub(super) fn resets_list(&self) -> bool {
        self.reset.iter().any(|word| is_list(word))
    }

    /// Refuses to reset an option of matching, for a job that does none.
    pub(super) fn check_reset(&self) -> Result<()> {
        match self.reset.iter().find(|word| !is_list(word)) {
            Some(word) => Err(invalid(format_args!("--reset takes only gcp or all here, and not `{word}`"))),
            None => Ok(()),
        }
    }

    fn check_start(&self) -> samesight::Result<()> {
        let cause = if self.rebuild && (self.localize || self.model.is_some()) {
            "--rebuild starts from no model, so it takes neither --localize nor --model"
        } else if self.fixed_poses && self.localize {
            "give only one of --fixed-poses and --localize"
        } else if self.fixed_poses && self.model.is_none() {
            "--fixed-poses needs the poses; name their folder with --model"
        } else {
            return Ok(());
        };
        Err(samesight::Error::InvalidInput(cause.into()))
    }
}

fn is_list(word: &str) -> bool {
    matches!(word, "gcp" | "all")
}

impl SingleTable for ModelOptions {}
