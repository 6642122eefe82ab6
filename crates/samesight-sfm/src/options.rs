//! The mapper's options, and what it starts from.

use samesight_geometry::Reconstruction;

samesight_base::options! {
    /// What decides a model, beside the view graph.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct MapOptions {
        /// Keeps each camera's model, and the views that share it, as they are given.
        ///
        /// Otherwise a view whose focal length clearly differs is split off, and a `SIMPLE_RADIAL` camera that cannot
        /// follow its lens gets a richer model.
        keep_cameras: bool = false;
        /// Holds every camera's parameters as they are given, and so keeps the cameras too.
        fixed_intrinsics: bool = false;
    }
}

/// The models that the mapper starts from. Their views are those of the view graph that have the same names.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub enum Start<'a> {
    /// None: the matches alone decide.
    #[default]
    Afresh,
    /// Their cameras and poses are the start, the other views are added, and all is adjusted. Their points are not needed.
    /// Without positions or control points, a model stays in its world.
    Extend(&'a [Reconstruction]),
    /// Its poses are held, and its cameras are the start. The points are made anew, and other views are added.
    FixedPoses(&'a Reconstruction),
    /// Their cameras, poses and points stay as they are, and other views are only placed among them. Their views must
    /// have the view graph's keypoints.
    Localize(&'a [Reconstruction]),
}
