//! A finished mapping, as the summary, the report and the bindings see it.

use samesight::geometry::Reconstruction;
use samesight::geometry::optim::Loss;
use samesight::sfm::{HeldIntrinsic, LeftOut, Mapping, Reason};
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

impl From<Mapping> for Mapped {
    fn from(mapping: Mapping) -> Self {
        let models = mapping.models.into_iter().map(|model| MappedModel {
            reconstruction: model.reconstruction,
            held: model.held,
            loss: model.loss,
        });
        Self {
            models: models.collect(),
            left_out: mapping.left_out.into_iter().map(LeftOutView::from).collect(),
            warnings: mapping.warnings.iter().map(ToString::to_string).collect(),
            failure: mapping.failure.map(|failure| failure.to_string()),
        }
    }
}

impl From<LeftOut> for LeftOutView {
    fn from(view: LeftOut) -> Self {
        let kind = match view.reason {
            Reason::Unmatched => "unmatched",
            Reason::NoParallax => "no_parallax",
            Reason::WeakSupport => "weak_support",
            Reason::NotRigid => "not_rigid",
            Reason::Uncertain => "uncertain",
            Reason::Contradicted => "contradicted",
            Reason::FarFromPosition => "far_from_position",
            Reason::ImplausibleCamera => "implausible_camera",
            _ => "other",
        };
        Self {
            name: view.name,
            kind: kind.into(),
            reason: view.reason.to_string(),
            remedy: view.reason.remedy().into(),
        }
    }
}

impl MappedModel {
    /// The loss as a word for programs, and its scale in pixels if it has one.
    pub fn named_loss(&self) -> (&'static str, Option<f64>) {
        match self.loss {
            Loss::Squared => ("squared", None),
            Loss::Huber(scale) => ("huber", Some(scale)),
            Loss::Cauchy(scale) => ("cauchy", Some(scale)),
            Loss::GemanMcClure(scale) => ("geman_mcclure", Some(scale)),
            _ => ("other", None),
        }
    }

    /// The held intrinsics as a camera's id and a word for programs, such as `principal_point`.
    pub fn named_held(&self) -> Vec<(u32, String)> {
        self.held.iter().map(|held| (held.camera.0, held.intrinsic.to_string().replace(' ', "_"))).collect()
    }
}
