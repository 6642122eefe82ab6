//! What the mapper found, and what it could not do.

use std::fmt;
use std::ops::Range;

use samesight_geometry::optim::Loss;
use samesight_geometry::{CameraId, CameraModel, Coordinates, Reconstruction, ViewId};

/// The models of a view graph. Every view is in one model, or else left out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mapping {
    /// Groups of views with no rigid link between them, the largest first.
    pub models: Vec<Model>,
    /// In the order of their names.
    pub left_out: Vec<LeftOut>,
    /// What the user should know about the input.
    pub warnings: Vec<MapWarning>,
    /// Why there is no model, if there is none.
    pub failure: Option<Failure>,
}

/// One rigid group of views, each of which has passed the audit.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Model {
    /// Its registered views, their cameras and their points, which are black. Views keep their ids, and so do cameras
    /// but for those that were split off.
    pub reconstruction: Reconstruction,
    /// The intrinsics that the data do not determine, and that the adjustment therefore held.
    pub held: Vec<HeldIntrinsic>,
    /// The loss of the last bundle adjustment.
    pub loss: Loss,
    /// What its axes and its scale mean.
    pub world: World,
    /// Its views whose positions are wrong, and took no part in the fit.
    pub ignored_positions: Vec<ViewId>,
    /// The control points that its views show, in the view graph's order.
    pub control_errors: Vec<ControlError>,
}

/// What fixes a model's axes and scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum World {
    /// The third axis is up, going by how cameras are usually held. Origin, heading and scale are arbitrary.
    Upright,
    /// The same, but with the scale of a rig's known baselines.
    RigScale,
    /// That of the view graph's positions and control points.
    Surveyed {
        /// Whether control points fix it, and not positions alone.
        has_control: bool,
        /// If not, the third axis is as for [`Upright`](Self::Upright), and the median point is at zero on it.
        has_heights: bool,
    },
    /// That of the start's model with this index.
    Given(usize),
}

/// How a model fits one control point. Offsets are the model's point less the surveyed one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ControlError {
    /// An index into the view graph's control points.
    pub point: usize,
    /// The part that it has had.
    pub role: ControlRole,
    /// How many of its marks agree on a point.
    pub marks: usize,
    /// In the finished model. There is none without two such marks, or if the model is not in the survey's world.
    pub offset: Option<Coordinates>,
    /// In a model that was fitted without it, which tells the accuracy. There is none if the others fix no model.
    pub independent_offset: Option<Coordinates>,
}

/// What became of a control point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ControlRole {
    /// It holds the model.
    Fitted,
    /// It was given as a check point.
    Check,
    /// The others contradict it, so it is ignored.
    Rejected,
    /// It has no two marks that agree, or too few others are there to fit the model to.
    Unused,
}

/// A group of a camera's parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Intrinsic {
    /// One or two focal lengths.
    FocalLength,
    /// `cx` and `cy`.
    PrincipalPoint,
    /// All other parameters.
    Distortion,
}

impl Intrinsic {
    pub(crate) const ALL: [Self; 3] = [Self::FocalLength, Self::PrincipalPoint, Self::Distortion];

    /// Its positions among the parameters of a camera.
    pub fn indices(self, model: CameraModel) -> Range<usize> {
        match self {
            Self::FocalLength => model.focal_indices(),
            Self::PrincipalPoint => model.principal_point_indices(),
            Self::Distortion => model.distortion_indices(),
        }
    }
}

impl fmt::Display for Intrinsic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::FocalLength => "focal length",
            Self::PrincipalPoint => "principal point",
            Self::Distortion => "distortion",
        })
    }
}

/// Parameters that were not adjusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeldIntrinsic {
    /// A camera of the model.
    pub camera: CameraId,
    /// Which of its parameters.
    pub intrinsic: Intrinsic,
}

/// A view that is in no model.
#[derive(Clone, Debug, PartialEq)]
pub struct LeftOut {
    /// Its id in the view graph.
    pub view: ViewId,
    /// Its name.
    pub name: String,
    /// Why it is left out.
    pub reason: Reason,
}

/// Why a view is left out. The text completes "NAME is left out: ".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[non_exhaustive]
pub enum Reason {
    /// It is in no verified pair.
    #[error("it matches no other photo")]
    Unmatched,
    /// Its neighbours stand where it stands.
    #[error("the photos that it matches were taken from the same spot, so they show no depth")]
    NoParallax,
    /// Too few of its matches agree with one pose, or they lie in one small part of it.
    #[error("too few of its matches agree with a model, or they cover too little of it")]
    WeakSupport,
    /// Too few of its points are seen by two other views.
    #[error("too few of its points are seen by two other photos to fix its distance from them")]
    NotRigid,
    /// Its pose has too large a standard deviation.
    #[error("its matches leave its pose uncertain")]
    Uncertain,
    /// Its strongest pairs disagree with its pose, or only a look-alike links it to the model.
    #[error("its matches contradict each other, as with repeated structure")]
    Contradicted,
    /// Its pose is far from its position, and not supported well enough to overrule it.
    #[error("its weakly supported pose is far from its GPS position")]
    FarFromPosition,
    /// Its camera's parameters came out absurd.
    #[error("no plausible focal length fits it")]
    ImplausibleCamera,
}

impl Reason {
    /// What the user can do, as a sentence.
    pub fn remedy(self) -> &'static str {
        match self {
            Self::Unmatched => "Add sharp photos that overlap both it and the others.",
            Self::NoParallax => "Add photos of the same things from a few steps aside.",
            Self::WeakSupport | Self::NotRigid | Self::Uncertain => {
                "Add photos between it and its neighbours, so that each surface is in three or more."
            }
            Self::Contradicted => "Add photos that show the repeated parts together with their surroundings.",
            Self::FarFromPosition => "Check its position, or add photos between it and its neighbours.",
            Self::ImplausibleCamera => "Give its camera with --camera-model and --camera-params.",
        }
    }
}

/// Why there is no model at all. The text has the cause and a remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// There are fewer than two views.
    #[error("a model needs at least two photos; add photos of the same scene from other places")]
    TooFewViews,
    /// There is no verified pair.
    #[error("no two photos overlap; take sharp photos that each share over half of their view with the next")]
    NoOverlap,
    /// A rotation explains the pairs.
    #[error(
        "the camera only turned or stood still, so the photos show no depth; move a few steps between photos"
    )]
    OnlyRotation,
    /// No group of views passed the audit.
    #[error(
        "the photos do not fix their poses; add photos from other places, so that each surface is in three or more"
    )]
    Unsupported,
}

/// Something about the input that the mapper has worked around.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum MapWarning {
    /// The matches contradict a focal length that was given as known.
    #[error("the focal length of {view} is given as {given:.0} px, but its matches show {found:.0} px")]
    WrongFocalLength {
        /// The name of the camera's first view.
        view: String,
        /// In pixels.
        given: f64,
        /// In pixels.
        found: f64,
    },
    /// Views that were to share a camera have another focal length than the rest.
    #[error(
        "{count} photo(s), such as {view}, have another focal length than the rest, and get {cameras} camera(s) of their own"
    )]
    CameraSplit {
        /// The name of one.
        view: String,
        /// How many there are.
        count: usize,
        /// How many focal lengths they have among them.
        cameras: usize,
    },
    /// A focal length was neither given nor determined by the data.
    #[error(
        "the photos do not determine the focal length of {view}, so depths may be stretched; give --camera-params"
    )]
    GuessedFocalLength {
        /// The name of the camera's first view.
        view: String,
    },
    /// A focal length is held, though none was given.
    #[error("the intrinsics are fixed, but the focal length of {view} is only a guess; give --camera-params")]
    FixedGuess {
        /// The name of the camera's first view.
        view: String,
    },
    /// A model's positions give it neither scale nor heading.
    #[error(
        "the GPS positions of the model with {view} are too few, too close together or too poor to place it, so it is not in metres"
    )]
    PositionsUnusable {
        /// The name of its first view.
        view: String,
    },
    /// A well supported pose is far from the view's position.
    #[error("the GPS position of {view} is {distance:.1} m from where its matches put it, so it is ignored")]
    WrongPosition {
        /// Its name.
        view: String,
        /// In metres.
        distance: f64,
    },
    /// The positions or control points fix a model's place, heading and scale, but not its tilt.
    #[error(
        "the positions of the model with {view} have no altitudes, lie on a line or span too little, so it is levelled by how cameras \
         are usually held"
    )]
    AssumedLevel {
        /// The name of its first view.
        view: String,
    },
    /// Views with one pair are placed by the ground's flatness, which their positions confirm.
    #[error(
        "{count} photo(s), such as {view}, share points with only one other, so they are placed by flat ground and checked by GPS, less exactly"
    )]
    PlacedOverFlatGround {
        /// The name of one.
        view: String,
        /// How many there are.
        count: usize,
    },
    /// A control point contradicts the others.
    #[error("the control point {name} is {distance:.2} m from where the others put it, so it is ignored")]
    WrongControlPoint {
        /// Its name.
        name: String,
        /// In metres.
        distance: f64,
    },
    /// A mark contradicts the other marks of its control point.
    #[error(
        "the mark of the control point {name} in {view} disagrees with its other marks, so it is ignored"
    )]
    WrongMark {
        /// The point's name.
        name: String,
        /// The view's.
        view: String,
    },
    /// Control points are given together with poses that are held.
    #[error("the control points are ignored, since the poses are fixed")]
    ControlOfFixedPoses,
    /// Few matches agree with poses that are held.
    #[error(
        "{count} photo(s), such as {view}, keep their fixed poses, though hardly any matches agree with them"
    )]
    UnsupportedPoses {
        /// The name of one.
        view: String,
        /// How many there are.
        count: usize,
    },
    /// Views of a rig are not where the rig has their camera.
    #[error(
        "{count} photo(s), such as {view}, are not where their rig would put them, so they keep poses of their own"
    )]
    NotOnRig {
        /// The name of one.
        view: String,
        /// How many there are.
        count: usize,
    },
    /// A rig's camera is in a model, but never in one frame with the rig's reference camera.
    #[error(
        "{count} photo(s), such as {view}, are on a rig, but keep poses of their own, since no frame has their camera and another in \
         the model, one of them the rig's reference"
    )]
    UnlinkedRig {
        /// The name of one.
        view: String,
        /// How many there are.
        count: usize,
    },
    /// The matches contradict the given place of a camera in its rig.
    #[error("the camera of {view} is not where its rig is said to have it, so its place there is estimated")]
    WrongMount {
        /// The name of one of its views.
        view: String,
    },
    /// A model's whole covariance would take too much memory.
    #[error(
        "the views of the model with {view} overlap too widely for the whole audit: each was held against its neighbours, but a weak \
         link between two firm parts would not show"
    )]
    PartialAudit {
        /// The name of its first view.
        view: String,
    },
}
