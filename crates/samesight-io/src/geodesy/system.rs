//! The names of coordinate systems, as the first line of OpenDroneMap's lists has them.

use std::str::FromStr;

use super::ellipsoid::Geodetic;
use super::utm::{Datum, Utm};
use crate::table::words;

/// The EPSG codes of longitude and latitude. WGS 84 has one with heights too.
const GEOGRAPHIC_CODES: [(u32, Datum); 8] = [
    (4326, Datum::Wgs84),
    (4979, Datum::Wgs84),
    (4258, Datum::Etrs89),
    (4269, Datum::Nad83),
    (6318, Datum::Nad83Of2011),
    (4283, Datum::Gda94),
    (7844, Datum::Gda2020),
    (4674, Datum::Sirgas2000),
];
/// Terms of a PROJ string that move no point.
const NEUTRAL_TERMS: [&str; 9] = [
    "+datum=wgs84",
    "+datum=nad83",
    "+ellps=wgs84",
    "+ellps=grs80",
    "+units=m",
    "+vunits=m",
    "+north",
    "+no_defs",
    "+type=crs",
];
/// Well beyond a zone's own 333 km on each side, since countries widen theirs.
const MAX_FROM_MERIDIAN: f64 = 1e6;

/// What a list's x and y are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CoordinateSystem {
    /// Longitude and latitude, in degrees.
    Geographic(Datum),
    /// Easting and northing, in metres.
    Utm(Utm),
}

impl CoordinateSystem {
    /// The place at `x` and `y`, unless they are out of range.
    pub fn place(self, [x, y]: [f64; 2], height: Option<f64>) -> Option<Geodetic> {
        match self {
            Self::Geographic(_) => {
                Some(Geodetic { latitude: y, longitude: x, height }).filter(|place| place.is_on_earth())
            }
            Self::Utm(utm) => {
                let is_in_range = (x - 500_000.0).abs() <= MAX_FROM_MERIDIAN && (-1e6..=11e6).contains(&y);
                is_in_range.then(|| utm.unproject([x, y], height))
            }
        }
    }

    /// Its own zone, or else the one that `place` lies in, on its datum if that has the zone.
    pub fn zone_at(self, place: Geodetic) -> Utm {
        match self {
            Self::Geographic(datum) => Utm::around(place).on(datum),
            Self::Utm(utm) => utm,
        }
    }

    fn from_epsg(code: &str) -> Option<Self> {
        let code = code.parse().ok()?;
        match GEOGRAPHIC_CODES.iter().find(|&&(own, _)| own == code) {
            Some(&(_, datum)) => Some(Self::Geographic(datum)),
            None => Utm::from_epsg(code).map(Self::Utm),
        }
    }

    fn from_zone(zone: &str, is_south: bool, datum: Datum) -> Option<Self> {
        Utm::new(zone.parse().ok()?, is_south).map(|utm| Self::Utm(utm.on(datum)))
    }

    /// Any term that it does not know might move the points, so that is refused.
    fn from_proj(terms: &[&str]) -> Option<Self> {
        let value = |key: &str| terms.iter().find_map(|term| term.strip_prefix(key));
        let is_known = |term: &&str| {
            // The commas of a datum shift have parted it into words.
            let is_no_shift = term.trim_start_matches("+towgs84=").parse() == Ok(0.0);
            let is_read =
                ["+proj=", "+zone=", "+init=epsg:", "+south"].iter().any(|key| term.starts_with(key));
            is_no_shift || is_read || NEUTRAL_TERMS.contains(term)
        };
        let datum = if terms.contains(&"+datum=nad83") { Datum::Nad83 } else { Datum::Wgs84 };
        match value("+proj=") {
            _ if !terms.iter().all(is_known) => None,
            Some("utm") => Self::from_zone(value("+zone=")?, terms.contains(&"+south"), datum),
            Some("longlat" | "latlong" | "lonlat" | "latlon") => Some(Self::Geographic(datum)),
            Some(_) => None,
            None => Self::from_epsg(value("+init=epsg:")?),
        }
    }

    fn from_lower_case(text: &str) -> Option<Self> {
        let terms: Vec<_> = words(text).collect();
        let joined = terms.concat();
        if let Some(code) = joined.strip_prefix("epsg:") {
            return Self::from_epsg(code);
        }
        match joined.strip_prefix("wgs84") {
            Some("") => Some(Self::Geographic(Datum::Wgs84)),
            Some(rest) => {
                let zone = rest.trim_start_matches('/').strip_prefix("utm")?.trim_start_matches("zone");
                Self::from_zone(zone.strip_suffix(['n', 's'])?, zone.ends_with('s'), Datum::Wgs84)
            }
            None => Self::from_proj(&terms),
        }
    }
}

impl FromStr for CoordinateSystem {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::from_lower_case(&text.to_lowercase()).ok_or_else(|| {
            format!(
                "`{text:.100}` is an unknown coordinate system. Those supported are longitude and latitude (`WGS84`, \
                 `EPSG:4326`, `+proj=longlat`) and UTM in metres (`WGS84 UTM 32N`, `+proj=utm +zone=32`, or the EPSG \
                 code of a zone of WGS 84, ETRS89, NAD83, GDA94, GDA2020 or SIRGAS 2000)"
            )
        })
    }
}
