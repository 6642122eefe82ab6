//! The camera models and the order of their parameters.

use std::ops::Range;

/// The most parameters that a [`CameraModel`] has.
pub const MAX_PARAMETERS: usize = 16;

/// A lens model. Names and parameter orders are COLMAP's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CameraModel {
    /// `f cx cy`
    SimplePinhole,
    /// `fx fy cx cy`
    Pinhole,
    /// `f cx cy k`
    SimpleRadial,
    /// `f cx cy k1 k2`
    Radial,
    /// `fx fy cx cy k1 k2 p1 p2`
    OpenCv,
    /// `fx fy cx cy k1 k2 k3 k4`
    OpenCvFisheye,
    /// `fx fy cx cy k1 k2 p1 p2 k3 k4 k5 k6`
    FullOpenCv,
    /// `fx fy cx cy omega`
    Fov,
    /// `f cx cy k`
    SimpleRadialFisheye,
    /// `f cx cy k1 k2`
    RadialFisheye,
    /// `fx fy cx cy k1 k2 p1 p2 k3 k4 sx1 sy1`
    ThinPrismFisheye,
    /// `fx fy cx cy k0 k1 k2 k3 k4 k5 p0 p1 s0 s1 s2 s3`
    RadTanThinPrismFisheye,
    /// `f cx cy k`
    SimpleDivision,
    /// `fx fy cx cy k`
    Division,
    /// `f cx cy`
    SimpleFisheye,
    /// `fx fy cx cy`
    Fisheye,
    /// `fx fy cx cy alpha beta`: the enhanced unified model.
    Eucm,
    /// `w h`: a panorama of the whole sphere, and its size in pixels.
    Equirectangular,
}

samesight_base::choices!(CameraModel {
    SimplePinhole: "SIMPLE_PINHOLE",
    Pinhole: "PINHOLE",
    SimpleRadial: "SIMPLE_RADIAL",
    Radial: "RADIAL",
    OpenCv: "OPENCV",
    OpenCvFisheye: "OPENCV_FISHEYE",
    FullOpenCv: "FULL_OPENCV",
    Fov: "FOV",
    SimpleRadialFisheye: "SIMPLE_RADIAL_FISHEYE",
    RadialFisheye: "RADIAL_FISHEYE",
    ThinPrismFisheye: "THIN_PRISM_FISHEYE",
    RadTanThinPrismFisheye: "RAD_TAN_THIN_PRISM_FISHEYE",
    SimpleDivision: "SIMPLE_DIVISION",
    Division: "DIVISION",
    SimpleFisheye: "SIMPLE_FISHEYE",
    Fisheye: "FISHEYE",
    Eucm: "EUCM",
    Equirectangular: "EQUIRECTANGULAR",
});

impl CameraModel {
    /// The names of the parameters, in their order.
    pub fn parameter_names(self) -> &'static [&'static str] {
        use CameraModel::*;
        match self {
            SimplePinhole | SimpleFisheye => &["f", "cx", "cy"],
            Pinhole | Fisheye => &["fx", "fy", "cx", "cy"],
            SimpleRadial | SimpleRadialFisheye | SimpleDivision => &["f", "cx", "cy", "k"],
            Radial | RadialFisheye => &["f", "cx", "cy", "k1", "k2"],
            OpenCv => &["fx", "fy", "cx", "cy", "k1", "k2", "p1", "p2"],
            OpenCvFisheye => &["fx", "fy", "cx", "cy", "k1", "k2", "k3", "k4"],
            FullOpenCv => &["fx", "fy", "cx", "cy", "k1", "k2", "p1", "p2", "k3", "k4", "k5", "k6"],
            Fov => &["fx", "fy", "cx", "cy", "omega"],
            ThinPrismFisheye => &["fx", "fy", "cx", "cy", "k1", "k2", "p1", "p2", "k3", "k4", "sx1", "sy1"],
            RadTanThinPrismFisheye => &[
                "fx", "fy", "cx", "cy", "k0", "k1", "k2", "k3", "k4", "k5", "p0", "p1", "s0", "s1", "s2",
                "s3",
            ],
            Division => &["fx", "fy", "cx", "cy", "k"],
            Eucm => &["fx", "fy", "cx", "cy", "alpha", "beta"],
            Equirectangular => &["w", "h"],
        }
    }

    /// The number of parameters.
    pub fn parameter_count(self) -> usize {
        self.parameter_names().len()
    }

    /// The number of focal lengths that open the parameters; the principal point follows them.
    pub fn focal_count(self) -> usize {
        use CameraModel::*;
        match self {
            Equirectangular => 0,
            SimplePinhole | SimpleRadial | Radial | SimpleRadialFisheye | RadialFisheye | SimpleDivision
            | SimpleFisheye => 1,
            Pinhole
            | OpenCv
            | OpenCvFisheye
            | FullOpenCv
            | Fov
            | ThinPrismFisheye
            | RadTanThinPrismFisheye
            | Division
            | Fisheye
            | Eucm => 2,
        }
    }

    /// Where the focal lengths are among the parameters. A panorama has none.
    pub fn focal_indices(self) -> Range<usize> {
        0..self.focal_count()
    }

    /// Where `cx` and `cy` are among the parameters. A panorama has neither.
    pub fn principal_point_indices(self) -> Range<usize> {
        match self {
            Self::Equirectangular => 0..0,
            _ => self.focal_count()..self.focal_count() + 2,
        }
    }

    /// Where the distortion's coefficients are among the parameters.
    pub fn distortion_indices(self) -> Range<usize> {
        match self {
            Self::Equirectangular => 0..0,
            _ => self.focal_count() + 2..self.parameter_count(),
        }
    }
}
