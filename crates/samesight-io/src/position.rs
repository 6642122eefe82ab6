//! Where a photo was taken.

/// Of the WGS 84 ellipsoid, in metres.
const EQUATORIAL_RADIUS: f64 = 6_378_137.0;
const FLATTENING: f64 = 1.0 / 298.257_223_563;

/// Where a photo was taken.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Position {
    /// WGS 84 latitude and longitude in degrees, north and east being positive, and altitude in metres.
    Geographic([f64; 3]),
    /// x, y and z, such as easting, northing and height.
    Cartesian([f64; 3]),
}

impl Position {
    /// Its three numbers.
    pub fn coordinates(self) -> [f64; 3] {
        let (Self::Geographic(coordinates) | Self::Cartesian(coordinates)) = self;
        coordinates
    }

    /// Along three perpendicular, right-handed axes: earth-centred, earth-fixed metres for a geographic position.
    pub(crate) fn to_cartesian(self) -> [f64; 3] {
        let Self::Geographic([latitude, longitude, altitude]) = self else { return self.coordinates() };
        let (sin_latitude, cos_latitude) = libm::sincos(latitude.to_radians());
        let (sin_longitude, cos_longitude) = libm::sincos(longitude.to_radians());
        let eccentricity_squared = FLATTENING * (2.0 - FLATTENING);
        let prime_vertical =
            EQUATORIAL_RADIUS / (1.0 - eccentricity_squared * sin_latitude * sin_latitude).sqrt();
        let from_axis = (prime_vertical + altitude) * cos_latitude;
        let z = (prime_vertical * (1.0 - eccentricity_squared) + altitude) * sin_latitude;
        [from_axis * cos_longitude, from_axis * sin_longitude, z]
    }

    /// A receiver without a fix reports 0, 0.
    pub(crate) fn fix(coordinates: [f64; 3]) -> Result<Option<Self>, String> {
        let [latitude, longitude, _] = coordinates;
        if !(latitude.abs() <= 90.0 && longitude.abs() <= 180.0) {
            return Err(format!("latitude {latitude} and longitude {longitude} are not on Earth"));
        }
        Ok((latitude != 0.0 || longitude != 0.0).then_some(Self::Geographic(coordinates)))
    }
}
