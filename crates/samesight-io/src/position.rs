//! Where a photo was taken.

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

    /// A receiver without a fix reports 0, 0.
    pub(crate) fn fix(coordinates: [f64; 3]) -> Result<Option<Self>, String> {
        let [latitude, longitude, _] = coordinates;
        if !(latitude.abs() <= 90.0 && longitude.abs() <= 180.0) {
            return Err(format!("latitude {latitude} and longitude {longitude} are not on Earth"));
        }
        Ok((latitude != 0.0 || longitude != 0.0).then_some(Self::Geographic(coordinates)))
    }
}
