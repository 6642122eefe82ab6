use samesight_base::{choices, options};

use crate::features::SiftKind;

options! {
    /// What [`Sift`](super::Sift) looks for. The defaults are COLMAP's, but for the number of octaves.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct SiftOptions {
        /// The finest octave searched: -1 doubles the image, 0 takes it as it is, and 1 halves it.
        first_octave: i32 = -1, in -1..=16;
        /// The maximum number of octaves searched.
        octaves: Option<usize> = None, in 1.., with unset("all with sides of at least 16 pixels");
        /// Scales searched in each octave.
        layers: usize = 3, in 1..=10;
        /// The minimum contrast, as OpenCV's `contrastThreshold`: a response times `layers` must reach it.
        threshold: f64 = 0.02, in 0.0..=1.0;
        /// The maximum ratio of a point's two curvatures; edges have more.
        edge_threshold: f64 = 10.0, in 1.0..=1e6;
        /// The maximum number of orientations of one point. Each makes a feature.
        max_orientations: usize = 2, in 1..=4;
        /// Gives every feature the angle 0.
        upright: bool = false;
        /// Keeps exactly this many features of an image, if it has more.
        ///
        /// They are those with the largest response times size.
        max_features: Option<usize> = Some(8192), in 1.., with limit();
        /// RootSIFT, or plain descriptors as Lowe and OpenCV store them.
        kind: SiftKind = SiftKind::Root, with name("normalisation").alias("normalization").unstored();
    }
}

choices!(SiftKind { Root: "root", Plain: "plain" });
