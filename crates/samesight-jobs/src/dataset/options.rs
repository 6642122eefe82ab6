use std::path::PathBuf;

use samesight::options;
use samesight::options::Range;

/// OpenCV's coefficients, or none.
pub(crate) const DISTORTION: Range = Range::Rule("4, 5 or 8 finite numbers", |coefficients| {
    [0, 4, 5, 8].contains(&coefficients.len()) && coefficients.iter().all(|value| value.is_finite())
});

const INTRINSICS: Range = Range::Rule("fx,fy,cx,cy, finite and with positive focal lengths", |numbers| {
    numbers.iter().all(|number| number.is_finite()) && numbers.iter().take(2).all(|&focal| focal > 0.0)
});

options! {
    /// What a folder does not tell about its images.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct InputOptions {
        /// The pinhole camera of all images.
        intrinsics: Option<[f64; 4]> = None, in INTRINSICS, with unset("the folder's");
        /// OpenCV's `k1,k2,p1,p2[,k3[,k4,k5,k6]]` for all images.
        distortion: Vec<f64> = Vec::new(), in DISTORTION;
        /// The folder that the images' names start from, if it is not the usual one.
        images: Option<PathBuf> = None, with placeholder("DIR");
        /// Images with a longer side are reduced to this for the work.
        ///
        /// The maps of `depth` still have their images' size.
        max_size: Option<usize> = Some(2000), in 32.., with limit().placeholder("PX");
    }
}

impl InputOptions {
    /// As text for a key. The folder of the images stays out, since their bytes count in its place.
    pub(crate) fn settings(&self) -> String {
        format!("{:?}", Self { images: None, ..self.clone() })
    }
}
