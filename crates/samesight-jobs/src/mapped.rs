//! A finished mapping, as the summary, the report and the bindings see it.

use std::fmt;

use samesight::geometry::optim::Loss;
use samesight::geometry::{CameraId, Reconstruction};
use samesight::sfm::{HeldIntrinsic, LeftOut, Reason};
use samesight_io::georeference::{FixedBy, Georeference};
use serde::{Deserialize, Serialize};

use crate::survey::Survey;

const CONTRADICTED: &str = "contradicted";
const FAR_FROM_POSITION: &str = "far_from_position";

/// The models of a database, and what is in none of them. A rerun restores it from the output folder.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mapped {
    /// What the mapper started from.
    pub start: StartKind,
    /// The number of registered views that the start did not have.
    pub added_views: usize,
    /// The largest first. A model's index is the name of its folder.
    pub models: Vec<MappedModel>,
    /// In the order of their names. Photos that matching skipped are among them.
    pub left_out: Vec<LeftOutView>,
    /// What else the user should know about the input.
    pub warnings: Vec<String>,
    /// Why there is no model, and what to do, if there is none.
    pub failure: Option<String>,
}

/// What the mapper started from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum StartKind {
    /// The matches alone.
    #[default]
    Afresh,
    /// Models that it added to, and then adjusted.
    Extended,
    /// Models that stayed as they were, but for the views that it placed in them.
    Localized,
    /// Poses that it held.
    FixedPoses,
}

impl StartKind {
    pub(crate) fn holds_poses(self) -> bool {
        matches!(self, Self::Localized | Self::FixedPoses)
    }
}

/// What a model's axes and scale mean. Its text completes "the model is ".
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ModelWorld {
    /// The third axis is up. Origin, heading and scale are arbitrary.
    Upright,
    /// The same, but with the scale of a rig's known baselines.
    RigScale,
    /// That of a given model, of which nothing is known.
    Given,
    /// That of positions or control points.
    Surveyed(Georeference),
}

impl ModelWorld {
    /// If it is surveyed.
    pub fn georeference(&self) -> Option<&Georeference> {
        if let Self::Surveyed(georeference) = self { Some(georeference) } else { None }
    }
}

/// The alternate form does not tell where on Earth that is.
impl fmt::Display for ModelWorld {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let georeference = match self {
            Self::Upright => return write!(f, "upright, with no known scale or place"),
            Self::RigScale => return write!(f, "upright, with the scale of its rig and no known place"),
            Self::Given => return write!(f, "in the world of the given model"),
            Self::Surveyed(georeference) => georeference,
        };
        match georeference.origin {
            Some(_) if f.alternate() => write!(f, "in metres east, north and up")?,
            Some(origin) => {
                write!(
                    f,
                    "in metres east, north and up of latitude {}, longitude {}",
                    origin.latitude, origin.longitude
                )?;
                if let Some(height) = origin.height.filter(|_| georeference.has_heights) {
                    write!(f, ", height {height} m")?;
                }
            }
            None => write!(f, "in the Cartesian world of its positions")?,
        }
        let has_control = georeference.fixed_by == FixedBy::ControlPoints;
        write!(f, ", fitted to {}", if has_control { "control points" } else { "the photos' positions" })?;
        if georeference.has_heights { Ok(()) } else { write!(f, ", which have no heights") }
    }
}

/// One rigid group of views, with coloured points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MappedModel {
    /// Its cameras, registered views and points. The model's own files store them.
    #[serde(skip)]
    pub reconstruction: Reconstruction,
    /// The intrinsics that the data do not determine, and that the adjustment therefore left as they were, by camera.
    pub fixed: Vec<FixedIntrinsic>,
    /// The loss of the last bundle adjustment.
    pub loss: NamedLoss,
    /// The summed length of its tracks.
    pub observations: usize,
    /// Its [`mean_reprojection_error`](Reconstruction::mean_reprojection_error), in pixels.
    pub mean_error: f64,
    /// What its axes and its scale mean.
    pub world: ModelWorld,
    /// If that is surveyed.
    pub survey: Option<Survey>,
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

impl LeftOutView {
    /// Whether its matches would put it in a wrong place, and are not only too few.
    pub(crate) fn misleads(&self) -> bool {
        matches!(self.kind.as_str(), CONTRADICTED | FAR_FROM_POSITION)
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
            Reason::Contradicted => CONTRADICTED,
            Reason::FarFromPosition => FAR_FROM_POSITION,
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
    /// Its mean error is set as its files are written.
    pub(crate) fn new(
        reconstruction: Reconstruction,
        held: &[HeldIntrinsic],
        loss: Loss,
        world: ModelWorld,
    ) -> Self {
        let observations = reconstruction.observation_count();
        let mut model = Self {
            reconstruction,
            fixed: Vec::new(),
            loss: loss.into(),
            observations,
            mean_error: 0.0,
            world,
            survey: None,
        };
        model.add_fixed(
            held.iter()
                .map(|held| FixedIntrinsic { camera: held.camera.0, name: held.intrinsic.to_string() }),
        );
        model
    }

    pub(crate) fn add_fixed(&mut self, fixed: impl Iterator<Item = FixedIntrinsic>) {
        self.fixed.extend(fixed);
        self.fixed.sort_by_key(|fixed| fixed.camera);
    }

    /// The names of the fixed intrinsics of one camera.
    pub(crate) fn fixed_in(&self, camera: CameraId) -> impl Iterator<Item = &String> {
        let from_first = &self.fixed[self.fixed.partition_point(|fixed| fixed.camera < camera.0)..];
        from_first.iter().take_while(move |fixed| fixed.camera == camera.0).map(|fixed| &fixed.name)
    }
}
