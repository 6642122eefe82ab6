use samesight_base::{Result, options};

use super::network::Network;
use crate::features::angles::from_degrees;
use crate::features::input::check_keypoint;
use crate::features::integral::{Grid, fixed_position};
use crate::features::{Keypoint, SiftOptions};

/// In pixels. It bounds the rows that a GPU must hold at once.
const MAX_PATCH_PIXELS: f64 = 1536.0;

options! {
    /// What [`Learned`](super::Learned) describes, and with which network.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct LearnedOptions {
        /// A patch's side, in sizes of a SIFT keypoint.
        patch_scale: f64 = 9.0, in 1.0..=32.0;
        /// Where [`extract`](super::Learned::extract) takes its keypoints from.
        sift: SiftOptions = SiftOptions::default();
    }
    rust_only {
        /// The weights.
        network: Network = network;
    }
    new(network: Network);
}

impl LearnedOptions {
    /// The samples of the patch at keypoint `index`, in an image of `size`.
    pub(super) fn grid(&self, index: usize, keypoint: &Keypoint, size: (usize, usize)) -> Result<Grid> {
        check_keypoint(index, keypoint, size)?;
        let side = (f64::from(keypoint.size) * self.patch_scale).min(MAX_PATCH_PIXELS);
        let spacing = (256.0 * side / self.network.input.patch_side as f64 + 0.5) as u32;
        Ok(Grid {
            x: fixed_position(keypoint.x),
            y: fixed_position(keypoint.y),
            spacing,
            angle: from_degrees(keypoint.angle),
        })
    }
}
