/// Why correspondences gave no model.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoModel {
    /// There are fewer correspondences than a model needs inliers.
    #[error("too few correspondences: {usable} usable, but {needed} are needed")]
    TooFew {
        /// How many were given, less any that cannot be undistorted.
        usable: usize,
        /// `min_inliers`, or the size of a minimal sample if that is larger.
        needed: usize,
    },
    /// In one set, the points are the same few over and over.
    #[error("repeated points: one set has only {distinct} distinct, but {needed} are needed")]
    Repeated {
        /// How many differ.
        distinct: usize,
        /// How many must differ.
        needed: usize,
    },
    /// In one set, the points or most of the best model's inliers lie along a line.
    #[error("the points of one set are collinear, which leaves the model undetermined")]
    Collinear,
    /// A coordinate is infinite or not a number.
    #[error("correspondence {index} has a coordinate that is not finite")]
    NonFinite {
        /// The first such correspondence.
        index: usize,
    },
    /// No model agrees with enough correspondences.
    #[error("no consensus: the best model kept has {inliers} inliers, but {needed} are needed")]
    NoConsensus {
        /// The inliers of the best model, or zero if every one was rejected early. Against chance, repeated ones
        /// may count once.
        inliers: usize,
        /// `min_inliers`, or more where chance alone would give that many.
        needed: usize,
    },
    /// Two lists that belong together differ in length.
    #[error("one list has {first} entries, but the other has {second}")]
    LengthMismatch {
        /// The first one's length.
        first: usize,
        /// The second one's.
        second: usize,
    },
    /// The rays are nearly parallel, so they fix neither a depth nor a translation.
    #[error("there is too little parallax: the camera only turned, or the scene is too far away")]
    NoParallax,
    /// What fits the observations lies behind a camera.
    #[error("what fits the observations lies behind a camera")]
    BehindCamera,
    /// The observations leave a part of a bundle adjustment free; the text says which.
    #[error("the observations do not determine the scene: {0}")]
    Undetermined(String),
    /// In one set, all points are within `max_error` of one place, so any model would fit.
    #[error(
        "the points all lie within max_error of one place, so any model would fit; check their units, or lower max_error"
    )]
    WithinThreshold,
    /// A ray has no direction.
    #[error("ray {index} has no direction")]
    ZeroRay {
        /// The first such ray.
        index: usize,
    },
    /// The given matrix, or the one that the points lead to, has an entry that is infinite or not a number.
    #[error("the matrix has an entry that is not finite")]
    NonFiniteMatrix,
    /// The given matrix, or the one that the points lead to, has too low a rank for its kind.
    #[error("the matrix is degenerate: its rank is too low for a motion")]
    SingularMatrix,
    /// Another focal length, at another distance, fits as well.
    #[error(
        "the points leave the focal length undetermined, as a plane that faces the camera does; add points at other depths"
    )]
    UndeterminedFocalLength,
    /// [`RansacOptions::check`](super::RansacOptions::check) failed, with this message.
    #[error("invalid options: {0}")]
    InvalidOptions(String),
    /// In one set, the best model's inliers crowd at a few places. Those within twice `max_error` count as one.
    #[error(
        "crowded points: only {distinct} inliers lie over twice max_error apart, but {needed} are needed; \
         check their units, lower max_error, or add points that lie further apart"
    )]
    Crowded {
        /// How many lie apart.
        distinct: usize,
        /// How many must.
        needed: usize,
    },
}

/// An estimator reports the refusal of its options as a reason like any other.
impl From<samesight_base::Error> for NoModel {
    fn from(error: samesight_base::Error) -> Self {
        Self::InvalidOptions(error.to_string())
    }
}
