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
    /// In one view, the points or the best model's inliers are the same few over and over.
    #[error("repeated points: one view has only {distinct} distinct, but {needed} are needed")]
    Repeated {
        /// How many differ.
        distinct: usize,
        /// How many must differ.
        needed: usize,
    },
    /// In one view, the points or the best model's inliers lie along a line.
    #[error("the points of one view are collinear, which leaves the model undetermined")]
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
        /// The inliers of the best model, or zero if every one was rejected early.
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
    /// The rays are nearly parallel, so they fix no depth.
    #[error("there is too little parallax to fix a depth")]
    NoParallax,
    /// What fits the observations lies behind a camera.
    #[error("what fits the observations lies behind a camera")]
    BehindCamera,
    /// The observations leave a part of a bundle adjustment free; the text says which.
    #[error("the observations do not determine the scene: {0}")]
    Undetermined(String),
    /// [`RansacOptions::check`](super::RansacOptions::check) failed, with this message.
    #[error("invalid options: {0}")]
    InvalidOptions(String),
}
