//! A finished mapping, as the summary, the report and the bindings see it.

use samesight::geometry::optim::Loss;
use samesight::geometry::{CameraId, Reconstruction};
use samesight::sfm::{LeftOut, Mapping, Reason};
use serde::{Deserialize, Serialize};

/// The models of a database, and what is in none of them. A rerun restores it from the output folder.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MappedModel {
    /// Its cameras, registered views and points. The model's own files store them.
    #[serde(skip)]
    pub reconstruction: Reconstruction,
    /// The intrinsics that the data do not determine, and that the adjustment therefore left as they were.
    pub fixed: Vec<FixedIntrinsic>,
    /// The loss of the last bundle adjustment.
    pub loss: NamedLoss,
}

/// Parameters that were not adjusted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FixedIntrinsic {
    /// The id of their camera.
    pub camera: u32,
    /// Such as `principal point`.
    pub name: String,
}

/// A [`Loss`] as the command's JSON has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedLoss {
    /// Such as `cauchy`.
    pub kind: String,
    /// In pixels, if it has one.
    pub scale: Option<f64>,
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
            fixed: model
                .held
                .iter()
                .map(|fixed| FixedIntrinsic { camera: fixed.camera.0, name: fixed.intrinsic.to_string() })
                .collect(),
            loss: model.loss.into(),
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

impl From<Loss> for NamedLoss {
    fn from(loss: Loss) -> Self {
        let (kind, scale) = match loss {
            Loss::Squared => ("squared", None),
            Loss::Huber(scale) => ("huber", Some(scale)),
            Loss::Cauchy(scale) => ("cauchy", Some(scale)),
            Loss::GemanMcClure(scale) => ("geman_mcclure", Some(scale)),
            _ => ("other", None),
        };
        Self { kind: kind.into(), scale }
    }
}

impl MappedModel {
    /// The names of the fixed intrinsics of one camera.
    pub(crate) fn fixed_in(&self, camera: CameraId) -> impl Iterator<Item = &String> {
        self.fixed.iter().filter(move |fixed| fixed.camera == camera.0).map(|fixed| &fixed.name)
    }
}
