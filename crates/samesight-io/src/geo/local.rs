//! Photos' positions as the mapper takes them: in metres, and all of one kind.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use samesight_geometry::linear::median;
use samesight_geometry::{Coordinates, ViewId};

use crate::Position;
use crate::geodesy::{Geodetic, LocalFrame};

/// In metres, from the deepest sea to a low orbit.
const ALTITUDES: RangeInclusive<f64> = -12_000.0..=1e6;
/// A Cartesian 0, 0 stands for no position if it is this many metres from the middle of the others,
const MIN_FROM_ZERO: f64 = 1000.0;
/// and this many times as far as they typically are.
const MIN_SPREADS_FROM_ZERO: f64 = 10.0;

/// Positions in metres, and the views whose positions are dropped.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct LocalPositions {
    /// What the metres are counted from. Cartesian positions have none.
    pub frame: Option<LocalFrame>,
    /// Those that are kept.
    pub positions: BTreeMap<ViewId, Coordinates>,
    /// At latitude and longitude 0, not on Earth, or at a Cartesian 0, 0 that is far from the rest.
    pub void: Vec<ViewId>,
    /// Beyond the frame's reach.
    pub far: Vec<ViewId>,
}

impl LocalPositions {
    /// GPS fixes become east, north and up in `frame`, or else in one amid them. Cartesian positions stay as they are.
    /// The two have no common frame, so only the commoner kind counts.
    pub fn new(given: &[(ViewId, Position)], frame: Option<LocalFrame>) -> Self {
        let (geographic, cartesian): (Vec<_>, Vec<_>) =
            given.iter().copied().partition(|(_, position)| matches!(position, Position::Geographic(_)));
        if geographic.len() < cartesian.len() {
            return Self::from_metres(&cartesian);
        }
        let places: Vec<_> = geographic.iter().map(|&(view, position)| (view, fix_of(position))).collect();
        let local = Self::from_places(&places, frame);
        // COLMAP 3.8 does not store the kind. Metres give themselves away: some cannot be degrees, and the rest are
        // not at one site.
        let may_be_metres = places.iter().any(|(_, place)| !place.is_on_earth());
        if may_be_metres && 2 * local.positions.len() <= places.len() {
            Self::from_metres(&geographic)
        } else {
            local
        }
    }

    /// The same for places.
    pub fn from_places(places: &[(ViewId, Geodetic)], frame: Option<LocalFrame>) -> Self {
        let valid: Vec<_> = places.iter().map(|&(_, place)| place).filter(|&place| !is_void(place)).collect();
        let mut local = Self { frame: frame.or_else(|| LocalFrame::amid(&valid)), ..Self::default() };
        for &(view, place) in places {
            match local.frame.filter(|_| !is_void(place)) {
                Some(frame) if frame.reaches(place) => {
                    _ = local.positions.insert(view, frame.to_local(place))
                }
                Some(_) => local.far.push(view),
                None => local.void.push(view),
            }
        }
        local
    }

    /// A table without heights gives 0 to all, whereas a single 0 may well be meant.
    fn from_metres(given: &[(ViewId, Position)]) -> Self {
        let is_zero_void = is_far_from_zero(given);
        let (void, given): (Vec<_>, Vec<_>) = given
            .iter()
            .copied()
            .partition(|&(_, position)| is_zero_void && horizontal(position) == [0.0; 2]);
        let void = void.into_iter().map(|(view, _)| view).collect();
        let has_heights = given.iter().any(|(_, position)| position.coordinates()[2] != 0.0);
        let in_metres = |&(view, position): &(ViewId, Position)| {
            let [x, y, z] = position.coordinates();
            (view, Coordinates { horizontal: [x, y], height: has_heights.then_some(z) })
        };
        Self { positions: given.iter().map(in_metres).collect(), void, ..Self::default() }
    }
}

fn horizontal(position: Position) -> [f64; 2] {
    let [x, y, _] = position.coordinates();
    [x, y]
}

/// Whether the positions that are not at 0, 0 lie far from it, as eastings and northings do.
fn is_far_from_zero(given: &[(ViewId, Position)]) -> bool {
    let others = || given.iter().map(|&(_, position)| horizontal(position)).filter(|&at| at != [0.0; 2]);
    let [x, y] = [0, 1].map(|axis| median(others().map(|at| at[axis])).unwrap_or_default());
    let spread = median(others().map(|at| libm::hypot(at[0] - x, at[1] - y))).unwrap_or_default();
    libm::hypot(x, y) > MIN_FROM_ZERO.max(MIN_SPREADS_FROM_ZERO * spread)
}

/// A missing altitude is stored as 0.
fn fix_of(position: Position) -> Geodetic {
    let [latitude, longitude, altitude] = position.coordinates();
    Geodetic { latitude, longitude, height: Some(altitude).filter(|&altitude| altitude != 0.0) }
}

fn is_void(place: Geodetic) -> bool {
    let is_at_zero = place.latitude == 0.0 && place.longitude == 0.0;
    is_at_zero || !place.is_on_earth() || place.height.is_some_and(|height| !ALTITUDES.contains(&height))
}
