//! What a registration gives.

use samesight_geometry::{Pose, Reconstruction};

/// The poses of some views.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Registration {
    /// Each view's `world_from_camera`, or why it has none.
    pub poses: Vec<Result<Pose, Unregistered>>,
    /// The pairs that support the poses, in order.
    pub pairs: Vec<PairFit>,
    /// The views with their cameras and their features' pixels, and the points that several of them show. A view's name is
    /// its index, and its id is one more.
    pub reconstruction: Reconstruction,
}

impl Registration {
    /// Moves the poses and the points into another world.
    pub fn transform(&mut self, new_from_old: Pose) {
        for pose in self.poses.iter_mut().flatten() {
            *pose = new_from_old * *pose;
        }
        self.reconstruction.transform(new_from_old);
    }
}

/// Why a view has no pose.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unregistered {
    /// Hardly any of its pixels has depth.
    #[error("it has almost no depth")]
    NoDepth,
    /// It has too little texture for features, and its shape does not fix it either.
    #[error("it has only {features} feature(s) with depth, and its pixels do not fix its pose")]
    FewFeatures {
        /// Those with depth.
        features: usize,
    },
    /// No other view shows enough of the same.
    #[error("it shares at most {inliers} consistent match(es) with another view, and {needed} are needed")]
    NoOverlap {
        /// Those of its best pair.
        inliers: usize,
        /// [`RegistrationOptions::min_inliers`](super::RegistrationOptions::min_inliers)
        needed: usize,
    },
    /// Its features match, but the rest of the images or the other pairs speak against it.
    #[error("its matches are contradicted by the depth, the colour or the other views")]
    Contradicted,
    /// It is joined to some views, but none of those to the registered ones.
    #[error("it is in a separate group of {views} views")]
    SeparateGroup {
        /// The size of that group.
        views: usize,
    },
}

/// How well two registered views agree.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PairFit {
    /// The lower index first.
    pub views: [usize; 2],
    /// The matches of their features with depth.
    pub matches: usize,
    /// Those that fit the final poses; none if only pixels join the pair.
    pub inliers: usize,
    /// The median distance between the two ends of an inlier, in metres.
    pub residual: Option<f64>,
    /// How their pixels agree, if those were used.
    pub dense: Option<DenseFit>,
}

/// How well the pixels of two views agree.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DenseFit {
    /// The fraction of the first view's pixels with depth that the second shows too.
    pub overlap: f64,
    /// The robust root mean square of the depths' difference, in metres at the median depth.
    pub depth_residual: f64,
    /// The same of the grey values, after allowing for exposure.
    pub intensity_residual: f64,
}

/// The transform between two visits.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Alignment {
    /// Takes the source's world to the target's.
    pub target_from_source: Pose,
    /// Of a small translation in metres and rotation vector in radians that follow it, in the target's world. Each
    /// visit's own poses count as exact.
    pub covariance: [[f64; 6]; 6],
    /// The matches that fit it.
    pub inliers: usize,
    /// The pairs that support it.
    pub pairs: Vec<PairFit>,
}

/// Why two visits have no transform.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoAlignment {
    /// No view of one matches a view of the other.
    #[error("no view of one visit matches a view of the other")]
    NothingInCommon,
    /// Some views match, as a poster in two rooms would, but the rest does not fit.
    #[error("some views match, but then only {percent}% of the overlapping views agree")]
    Contradicted {
        /// Those that agree, among the pairs that would overlap.
        percent: usize,
    },
}
