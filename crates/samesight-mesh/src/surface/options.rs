//! The options of surface extraction.

use samesight_base::options;
use samesight_base::options::POSITIVE;

options! {
    /// How depth maps become a surface. The defaults suit any scene's scale.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct SurfaceOptions {
        /// The side of a voxel, in the units of the poses. It is raised if the scene would take too many.
        voxel_size: Option<f64> = None, in POSITIVE, with unset("about three pixels at the median depth");
        /// Pieces with fewer faces are dropped, before the mesh is simplified. The largest piece always stays.
        min_piece: usize = 500, in 0..;
    }
}
