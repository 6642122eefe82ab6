//! Places on the WGS 84 ellipsoid: in degrees, in metres east, north and up of an origin, and in UTM.
//!
//! Heights pass through as they are given. No geoid is applied, and no shift between datums.

mod ellipsoid;
mod local;
mod system;
mod utm;

pub use ellipsoid::Geodetic;
pub use local::LocalFrame;
pub use system::CoordinateSystem;
pub use utm::{Datum, Utm};
