//! The options of a registration.

use samesight_vision::features::SiftOptions;

samesight_base::options! {
    /// How views are registered.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct RegistrationOptions {
        /// The minimum number of matches that join two views.
        min_inliers: usize = 12, in 4..;
        /// All pairs are tried if there are at most this many, and else about nine for each view.
        max_pairs: usize = 3000;
        /// Refines the poses on all pixels, and joins views that have too few features.
        dense: bool = true;
        /// SIFT's options. By default it keeps 1,500 features, with a threshold of 0.01.
        features: SiftOptions = default_sift(), with heading("Features");
    }
}

fn default_sift() -> SiftOptions {
    let mut sift = SiftOptions::default();
    sift.threshold = 0.01;
    sift.max_features = Some(1500);
    sift
}
