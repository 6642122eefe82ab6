//! Degrees, and earth-centred metres.

use serde::{Deserialize, Serialize};

/// In metres.
pub(super) const EQUATORIAL_RADIUS: f64 = 6_378_137.0;
pub(super) const FLATTENING: f64 = 1.0 / 298.257_223_563;
pub(super) const ECCENTRICITY_SQUARED: f64 = FLATTENING * (2.0 - FLATTENING);
/// Each step towards a latitude gains over two digits.
pub(super) const LATITUDE_STEPS: usize = 6;

/// A place on WGS 84.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Geodetic {
    /// In degrees north.
    pub latitude: f64,
    /// In degrees east.
    pub longitude: f64,
    /// In metres, if it is known.
    pub height: Option<f64>,
}

impl Geodetic {
    /// Whether its degrees are in range.
    pub fn is_on_earth(self) -> bool {
        self.latitude.abs() <= 90.0 && self.longitude.abs() <= 180.0
    }

    /// Earth-centred metres of the point of the ellipsoid below it. They give distances whatever the heights.
    pub fn footpoint(self) -> [f64; 3] {
        self.earth_centred(0.0)
    }

    /// With `height` in place of its own.
    pub(super) fn earth_centred(self, height: f64) -> [f64; 3] {
        let (sin_latitude, cos_latitude) = libm::sincos(self.latitude.to_radians());
        let (sin_longitude, cos_longitude) = libm::sincos(self.longitude.to_radians());
        let radius = prime_vertical(sin_latitude);
        let from_axis = (radius + height) * cos_latitude;
        let z = (radius * (1.0 - ECCENTRICITY_SQUARED) + height) * sin_latitude;
        [from_axis * cos_longitude, from_axis * sin_longitude, z]
    }

    pub(super) fn from_earth_centred([x, y, z]: [f64; 3]) -> Self {
        let from_axis = libm::hypot(x, y);
        // The normal through the point is the direction (from_axis, rise). This start is exact at height 0.
        let mut rise = z / (1.0 - ECCENTRICITY_SQUARED);
        let mut sin_latitude = 0.0;
        for _ in 0..LATITUDE_STEPS {
            sin_latitude = rise / (from_axis * from_axis + rise * rise).sqrt();
            rise = z + ECCENTRICITY_SQUARED * prime_vertical(sin_latitude) * sin_latitude;
        }
        Self {
            latitude: libm::atan2(rise, from_axis).to_degrees(),
            longitude: libm::atan2(y, x).to_degrees(),
            height: Some(libm::hypot(from_axis, rise) - prime_vertical(sin_latitude)),
        }
    }
}

/// The length of the ellipsoid's normal from its surface to its axis.
fn prime_vertical(sin_latitude: f64) -> f64 {
    EQUATORIAL_RADIUS / (1.0 - ECCENTRICITY_SQUARED * sin_latitude * sin_latitude).sqrt()
}
