//! What becomes of a frame, and what a user should know of a video.

use serde::{Deserialize, Serialize};

use super::map::Placement;

/// A frame that has a pose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Located {
    /// Its pose, and the map that it is in.
    pub placement: Placement,
    /// How well it fits there.
    pub fit: Fit,
}

/// How well a frame agrees with the map.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fit {
    /// The features that support its pose. There are none if dense alignment has found it.
    pub inliers: usize,
    /// The fraction of the nearest keyframe's points that are in its view.
    pub overlap: f64,
    /// Of its grey with the keyframes'.
    pub correlation: f64,
    /// The mean residual, in pixels.
    pub misfit: f64,
    /// Its contrast over the keyframes'.
    pub gain: f64,
}

/// Why a frame has no pose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unlocated {
    /// No map has started.
    NoMap,
    /// It has hardly any features.
    Featureless,
    /// Too few of its features agree with the points of any map.
    Unmatched,
    /// It had a pose, but the final audit took that or its keyframes out.
    Unsupported,
}

/// What makes a whole path less certain than it looks.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TrackWarning {
    /// The focal length was neither given nor determined by the frames.
    #[error(
        "the camera turns too little to determine its focal length, so depths may be stretched; give its intrinsics"
    )]
    GuessedFocalLength,
    /// The frames contradict the focal length that was given, and held.
    #[error(
        "the focal length is given as {given:.0} px, but the frames show {found:.0} px; leave the intrinsics out to have them found"
    )]
    WrongFocalLength {
        /// In pixels.
        given: f64,
        /// In pixels.
        found: f64,
    },
    /// One fixed camera explains the frames poorly.
    #[error(
        "the mean residual is {residual:.1} px, as with a rolling shutter, stabilisation, a zoom or wrong intrinsics, so the path may be bent"
    )]
    PoorFit {
        /// In pixels.
        residual: f64,
    },
}
