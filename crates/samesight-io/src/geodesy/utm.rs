//! The Universal Transverse Mercator projection, by Krüger's series to the fourth order.

use std::fmt;
use std::ops::RangeInclusive;

use super::ellipsoid::{ECCENTRICITY_SQUARED, EQUATORIAL_RADIUS, FLATTENING, Geodetic, LATITUDE_STEPS};

const CENTRAL_SCALE: f64 = 0.9996;
const FALSE_EASTING: f64 = 500_000.0;
const SOUTHERN_FALSE_NORTHING: f64 = 10_000_000.0;

/// The third flattening, and its powers.
const N: f64 = FLATTENING / (2.0 - FLATTENING);
const N2: f64 = N * N;
const N3: f64 = N2 * N;
const N4: f64 = N2 * N2;
/// Grid metres for a radian of the rectifying latitude.
const GRID_RADIUS: f64 = CENTRAL_SCALE * EQUATORIAL_RADIUS / (1.0 + N) * (1.0 + N2 / 4.0 + N4 / 64.0);
const GRID_FROM_SPHERE: [f64; 4] = [
    N / 2.0 - 2.0 / 3.0 * N2 + 5.0 / 16.0 * N3 + 41.0 / 180.0 * N4,
    13.0 / 48.0 * N2 - 3.0 / 5.0 * N3 + 557.0 / 1440.0 * N4,
    61.0 / 240.0 * N3 - 103.0 / 140.0 * N4,
    49_561.0 / 161_280.0 * N4,
];
const SPHERE_FROM_GRID: [f64; 4] = [
    -N / 2.0 + 2.0 / 3.0 * N2 - 37.0 / 96.0 * N3 + N4 / 360.0,
    -N2 / 48.0 - N3 / 15.0 + 437.0 / 1440.0 * N4,
    -17.0 / 480.0 * N3 + 37.0 / 840.0 * N4,
    -4397.0 / 161_280.0 * N4,
];

/// WGS 84, or a datum within a few metres of it. It decides only which EPSG code a zone has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Datum {
    /// That of GPS.
    Wgs84,
    /// Europe's.
    Etrs89,
    /// North America's.
    Nad83,
    /// Its realisation of 2011.
    Nad83Of2011,
    /// Australia's of 1994.
    Gda94,
    /// Australia's of 2020.
    Gda2020,
    /// Latin America's.
    Sirgas2000,
}

/// Zones whose EPSG codes follow one another.
struct Series {
    datum: Datum,
    /// A zone's code less its number.
    base: u32,
    zones: RangeInclusive<u32>,
    is_south: bool,
}

const WGS84_NORTH: u32 = 32600;
const WGS84_SOUTH: u32 = 32700;
const SERIES: [Series; 9] = [
    Series { datum: Datum::Wgs84, base: WGS84_NORTH, zones: 1..=60, is_south: false },
    Series { datum: Datum::Wgs84, base: WGS84_SOUTH, zones: 1..=60, is_south: true },
    Series { datum: Datum::Etrs89, base: 25800, zones: 28..=38, is_south: false },
    Series { datum: Datum::Nad83, base: 26900, zones: 1..=23, is_south: false },
    Series { datum: Datum::Nad83Of2011, base: 6329, zones: 1..=19, is_south: false },
    Series { datum: Datum::Gda94, base: 28300, zones: 48..=58, is_south: true },
    Series { datum: Datum::Gda2020, base: 7800, zones: 46..=59, is_south: true },
    Series { datum: Datum::Sirgas2000, base: 31954, zones: 11..=22, is_south: false },
    Series { datum: Datum::Sirgas2000, base: 31960, zones: 17..=25, is_south: true },
];

/// One zone of UTM. A datum that lies within a few metres of WGS 84 is taken for it, but keeps its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Utm {
    zone: u32,
    is_south: bool,
    epsg: u32,
}

impl Utm {
    /// A zone of WGS 84, from 1 to 60.
    pub fn new(zone: u32, is_south: bool) -> Option<Self> {
        (1..=60).contains(&zone).then(|| Self::of_wgs84(zone, is_south))
    }

    /// A zone of WGS 84, ETRS89, NAD83, GDA94, GDA2020 or SIRGAS 2000.
    pub fn from_epsg(epsg: u32) -> Option<Self> {
        SERIES.iter().find_map(|series| {
            let zone = epsg.checked_sub(series.base).filter(|zone| series.zones.contains(zone))?;
            Some(Self { zone, is_south: series.is_south, epsg })
        })
    }

    /// The zone of WGS 84 that a place lies in.
    pub fn around(place: Geodetic) -> Self {
        let index = ((place.longitude + 180.0) / 6.0) as u32;
        Self::of_wgs84(index % 60 + 1, place.latitude < 0.0)
    }

    fn of_wgs84(zone: u32, is_south: bool) -> Self {
        Self { zone, is_south, epsg: zone + if is_south { WGS84_SOUTH } else { WGS84_NORTH } }
    }

    /// The same zone on `datum`, if that has it.
    pub(super) fn on(self, datum: Datum) -> Self {
        let has_it = |series: &&Series| {
            series.datum == datum && series.is_south == self.is_south && series.zones.contains(&self.zone)
        };
        SERIES.iter().find(has_it).map_or(self, |series| Self { epsg: series.base + self.zone, ..self })
    }

    /// Its code.
    pub fn epsg(self) -> u32 {
        self.epsg
    }

    /// Easting and northing. The place may lie in a neighbouring zone, or across the equator.
    pub fn project(self, place: Geodetic) -> [f64; 2] {
        let (sin_latitude, cos_latitude) = libm::sincos(place.latitude.to_radians());
        let (sin_longitude, cos_longitude) = libm::sincos((place.longitude - self.meridian()).to_radians());
        let tan_conformal = libm::sinh(libm::asinh(sin_latitude / cos_latitude) - oblateness(sin_latitude));
        let along = libm::atan2(tan_conformal, cos_longitude);
        let across = libm::asinh(sin_longitude / libm::hypot(tan_conformal, cos_longitude));
        let [along, across] = with_series(along, across, GRID_FROM_SPHERE);
        [FALSE_EASTING + GRID_RADIUS * across, self.false_northing() + GRID_RADIUS * along]
    }

    /// The way back.
    pub fn unproject(self, [easting, northing]: [f64; 2], height: Option<f64>) -> Geodetic {
        let along = (northing - self.false_northing()) / GRID_RADIUS;
        let across = (easting - FALSE_EASTING) / GRID_RADIUS;
        let [along, across] = with_series(along, across, SPHERE_FROM_GRID);
        let (sin_along, cos_along) = libm::sincos(along);
        let sinh_across = libm::sinh(across);
        let conformal = libm::asinh(sin_along / libm::hypot(sinh_across, cos_along));
        // Its hyperbolic tangent is the latitude's sine.
        let mut mercator = conformal;
        for _ in 0..LATITUDE_STEPS {
            mercator = conformal + oblateness(libm::tanh(mercator));
        }
        let longitude = self.meridian() + libm::atan2(sinh_across, cos_along).to_degrees();
        Geodetic {
            latitude: libm::atan(libm::sinh(mercator)).to_degrees(),
            longitude: libm::remainder(longitude, 360.0),
            height,
        }
    }

    fn meridian(self) -> f64 {
        6.0 * f64::from(self.zone) - 183.0
    }

    fn false_northing(self) -> f64 {
        if self.is_south { SOUTHERN_FALSE_NORTHING } else { 0.0 }
    }
}

/// As in `UTM zone 32N (EPSG:32632)`.
impl fmt::Display for Utm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hemisphere = if self.is_south { 'S' } else { 'N' };
        write!(f, "UTM zone {}{hemisphere} (EPSG:{})", self.zone, self.epsg)
    }
}

/// By how much the ellipsoid's isometric latitude is less than a sphere's.
fn oblateness(sin_latitude: f64) -> f64 {
    let eccentricity = ECCENTRICITY_SQUARED.sqrt();
    eccentricity * libm::atanh(eccentricity * sin_latitude)
}

/// Adds a series of sines to the complex number `along + i across`.
fn with_series(along: f64, across: f64, coefficients: [f64; 4]) -> [f64; 2] {
    let mut sum = [along, across];
    for (multiple, coefficient) in [2.0, 4.0, 6.0, 8.0].into_iter().zip(coefficients) {
        let (sin, cos) = libm::sincos(multiple * along);
        sum[0] += coefficient * sin * libm::cosh(multiple * across);
        sum[1] += coefficient * cos * libm::sinh(multiple * across);
    }
    sum
}
