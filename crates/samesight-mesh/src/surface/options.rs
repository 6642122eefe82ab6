//! The options of surface extraction.

use samesight_base::options;
use samesight_base::options::POSITIVE;

options! {
    /// How depth maps become a surface. The defaults suit any scene's scale.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct SurfaceOptions {
        /// The side of the smallest voxels, in the units of the poses. Far surfaces get larger ones.
        ///
        /// It is raised to half the width of a near pixel, and further if the scene would take too many voxels.
        voxel_size: Option<f64> = None, in POSITIVE, with unset("the width of three near pixels");
        /// The minimum number of depth maps that show a surface. If there are fewer, all must.
        min_maps: usize = 1, in 1..=255;
        /// Pieces with fewer faces are dropped, before the mesh is simplified. The largest piece always stays.
        min_piece: usize = 500, in 0..;
    }
}
