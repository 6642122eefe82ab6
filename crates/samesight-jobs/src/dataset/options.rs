use std::path::PathBuf;

use crate::Result;
use crate::sequence::is_distortion;

/// What a folder does not tell about its images.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct InputOptions {
    /// `fx fy cx cy` for all images, in place of the folder's.
    pub intrinsics: Option<[f64; 4]>,
    /// OpenCV's 4, 5 or 8 coefficients for all images, or none.
    pub distortion: Vec<f64>,
    /// The folder that the images' names start from, if it is not the usual one.
    pub images: Option<PathBuf>,
    /// Images with a longer side are reduced for the work. Maps still have their images' size. Default 2,000.
    pub max_size: Option<usize>,
}

impl Default for InputOptions {
    fn default() -> Self {
        Self { intrinsics: None, distortion: Vec::new(), images: None, max_size: Some(2000) }
    }
}

pub(crate) fn require(
    holds: bool,
    name: &'static str,
    value: impl std::fmt::Debug,
    allowed: &'static str,
) -> Result<()> {
    if holds {
        Ok(())
    } else {
        Err(samesight::Error::InvalidOption { name, value: format!("{value:?}"), allowed: allowed.into() }
            .into())
    }
}

impl InputOptions {
    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        let intrinsics @ [fx, fy, ..] = self.intrinsics.unwrap_or([1.0; 4]);
        require(
            fx > 0.0 && fy > 0.0 && intrinsics.iter().all(|number| number.is_finite()),
            "intrinsics",
            intrinsics,
            "finite, with positive focal lengths",
        )?;
        let distortion = &self.distortion;
        require(is_distortion(distortion), "distortion", distortion, "4, 5 or 8 finite numbers")?;
        require(
            self.max_size.is_none_or(|side| side >= 32),
            "max_size",
            self.max_size.unwrap_or(0),
            "at least 32",
        )
    }
}
