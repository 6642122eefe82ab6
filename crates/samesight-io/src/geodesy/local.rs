//! Metres east, north and up of an origin.

use samesight_geometry::linear::{add, apply, cross, distance, median, sub, transpose};
use samesight_geometry::{Coordinates, Matrix3};

use super::ellipsoid::Geodetic;

/// An origin is a whole number of these parts of a degree, which are about 11 m, so that it is easy to quote.
const ORIGIN_STEPS_PER_DEGREE: f64 = 1e4;

/// Straight axes that point east, north and up at an origin. Elsewhere the ground curves away below them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LocalFrame {
    origin: Geodetic,
    earth_centred_origin: [f64; 3],
    local_from_earth: Matrix3,
}

impl LocalFrame {
    /// How far from its origin a frame is used, in metres. There its third axis is nearly 2 degrees off the vertical.
    pub const REACH: f64 = 200_000.0;

    /// An origin with no height is at 0.
    pub fn new(origin: Geodetic) -> Self {
        let height = origin.height.unwrap_or(0.0);
        let (sin_latitude, cos_latitude) = libm::sincos(origin.latitude.to_radians());
        let (sin_longitude, cos_longitude) = libm::sincos(origin.longitude.to_radians());
        let east = [-sin_longitude, cos_longitude, 0.0];
        let up = [cos_latitude * cos_longitude, cos_latitude * sin_longitude, sin_latitude];
        Self {
            origin: Geodetic { height: Some(height), ..origin },
            earth_centred_origin: origin.earth_centred(height),
            local_from_earth: [east, cross(up, east), up],
        }
    }

    /// With its origin amid `places`, if there are any. Neither their order nor a few wild ones matter.
    pub fn amid(places: &[Geodetic]) -> Option<Self> {
        // Earth-centred metres have no seam at the antimeridian.
        let along = |axis: usize| median(places.iter().map(|place| place.footpoint()[axis]));
        let middle = [along(0)?, along(1)?, along(2)?];
        // The middle of two sites may be at neither.
        let nearest = places.iter().min_by(|a, b| {
            let by_distance = distance(a.footpoint(), middle).total_cmp(&distance(b.footpoint(), middle));
            by_distance.then(a.latitude.total_cmp(&b.latitude)).then(a.longitude.total_cmp(&b.longitude))
        })?;
        let rounded = |degrees: f64| (degrees * ORIGIN_STEPS_PER_DEGREE).round() / ORIGIN_STEPS_PER_DEGREE;
        Some(Self::new(Geodetic {
            latitude: rounded(nearest.latitude),
            longitude: rounded(nearest.longitude),
            height: median(places.iter().filter_map(|place| place.height)).map(f64::round),
        }))
    }

    /// It has a height.
    pub fn origin(&self) -> Geodetic {
        self.origin
    }

    /// Whether a place is within [`REACH`](Self::REACH).
    pub fn reaches(&self, place: Geodetic) -> bool {
        distance(place.footpoint(), self.origin.footpoint()) <= Self::REACH
    }

    /// A place with no height is taken at the origin's, and gets none.
    pub fn to_local(&self, place: Geodetic) -> Coordinates {
        let height = place.height.or(self.origin.height).unwrap_or(0.0);
        let offset = sub(place.earth_centred(height), self.earth_centred_origin);
        let [east, north, up] = apply(&self.local_from_earth, offset);
        Coordinates { horizontal: [east, north], height: place.height.map(|_| up) }
    }

    /// The way back. The place has a height.
    pub fn to_geodetic(&self, point: [f64; 3]) -> Geodetic {
        let offset = apply(&transpose(&self.local_from_earth), point);
        Geodetic::from_earth_centred(add(offset, self.earth_centred_origin))
    }
}
