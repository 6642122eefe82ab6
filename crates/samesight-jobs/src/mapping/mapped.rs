//! A finished mapping, as the summary, the report and the bindings see it.

use samesight::geometry::Reconstruction;
use samesight::geometry::optim::Loss;
use samesight::sfm::HeldIntrinsic;
use serde::{Deserialize, Serialize};

/// The models of a database, and what is in none of them. A rerun restores it from the output folder.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mapped {
    /// The largest first. A model's index is the name of its folder.
    pub models: Vec<MappedModel>,
    /// In the order of their names. Photos that matching skipped are among them.
    pub left_out: Vec<LeftOutView>,
    /// What else the user should know about the input.
    pub warnings: Vec<String>,
    /// Why there is no model, and what to do, if there is none.
    pub failure: Option<String>,
}

/// One rigid group of views, with coloured points.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MappedModel {
    /// Its cameras, registered views and points.
    pub reconstruction: Reconstruction,
    /// The intrinsics that the data do not determine, and that the adjustment therefore held.
    pub held: Vec<HeldIntrinsic>,
    /// The loss of the last bundle adjustment.
    pub loss: Loss,
}

/// A photo that is in no model.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LeftOutView {
    /// Its path under the photo folder.
    pub name: String,
    /// A word for programs that does not change between releases, such as `unmatched` or `skipped`.
    pub kind: String,
    /// Completes "NAME is left out: ". It holds no path but the photo's name.
    pub reason: String,
    /// What the user can do, as a sentence.
    pub remedy: String,
}
