//! The mapper's options.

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
    }
}
