//! Each photo's nearest others, by where they were taken.

use rayon::prelude::*;
use samesight::geometry::linear::{dot, sub};
use samesight_io::Position;

/// In metres. Distances only rank and limit neighbours, so the Earth is a sphere.
const EARTH_RADIUS: f64 = 6_371_000.0;

/// Which of a photo's nearest others are its neighbours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Neighbourhood {
    /// A photo has no more than this.
    pub max_count: usize,
    /// So many are neighbours however far they are.
    pub min_count: usize,
    /// The others are within this many metres.
    pub max_distance: f64,
    /// Whether the third coordinate counts.
    pub altitude: bool,
    /// Takes positions as x, y and z even where the database says that they are degrees.
    pub cartesian: bool,
}

fn on_unit_sphere([latitude, longitude, _]: [f64; 3]) -> [f64; 3] {
    let (north, level) = libm::sincos(latitude.to_radians());
    let (sin, cos) = libm::sincos(longitude.to_radians());
    [level * cos, level * sin, north]
}

/// Pairs of indices into `positions`. Geographic altitudes are left out, since receivers tell them worst.
pub(super) fn nearest(positions: &[Option<Position>], count: usize) -> Vec<[u32; 2]> {
    let point = |position| match position {
        Position::Geographic(degrees) => on_unit_sphere(degrees),
        other => other.coordinates(),
    };
    k_nearest(positions, point, count, |_, _| true)
}

pub fn neighbours(positions: &[Option<Position>], rule: Neighbourhood) -> Vec<[u32; 2]> {
    let point = |position: Position| {
        let [x, y, z] = position.coordinates();
        let z = if rule.altitude { z } else { 0.0 };
        match position {
            Position::Geographic(degrees) if !rule.cartesian => {
                on_unit_sphere(degrees).map(|part| part * (EARTH_RADIUS + z))
            }
            _ => [x, y, z],
        }
    };
    k_nearest(positions, point, rule.max_count, |rank, distance| {
        rank < rule.min_count || distance <= rule.max_distance
    })
}

/// Nearer ones sort first. A receiver can repeat one fix for long, so of equally near photos, the nearer in the list wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// The bits of a positive float sort as it does.
    squared_distance_bits: u64,
    list_distance: u32,
    photo: u32,
}

fn k_nearest(
    positions: &[Option<Position>],
    point: impl Fn(Position) -> [f64; 3],
    count: usize,
    is_near: impl Fn(usize, f64) -> bool + Sync,
) -> Vec<[u32; 2]> {
    let points: Vec<(u32, _)> =
        (0..).zip(positions).filter_map(|(photo, position)| Some((photo, point((*position)?)))).collect();
    let pairs_of = |&(photo, own): &(u32, [f64; 3])| {
        let candidate = |&(other, at): &(u32, [f64; 3])| Candidate {
            squared_distance_bits: dot(sub(own, at), sub(own, at)).to_bits(),
            list_distance: other.abs_diff(photo),
            photo: other,
        };
        let mut others: Vec<_> = points.iter().map(candidate).filter(|other| other.photo != photo).collect();
        if others.len() > count {
            others.select_nth_unstable(count);
            others.truncate(count);
        }
        others.sort_unstable();
        let distance = |other: &Candidate| f64::from_bits(other.squared_distance_bits).sqrt();
        let near = others.iter().enumerate().filter(|(rank, other)| is_near(*rank, distance(other)));
        near.map(|(_, other)| [photo, other.photo]).collect::<Vec<_>>()
    };
    points.par_iter().flat_map_iter(pairs_of).collect()
}

#[test]
fn neighbours_are_within_metres_unless_they_are_too_few() {
    // 56 metres apart, but for the last, and the second is 90 metres up.
    let positions = [[0.0, 0.0], [0.001, 90.0], [0.01, 0.0]]
        .map(|[east, up]| Some(Position::Geographic([60.0, east, up])));
    let usual =
        Neighbourhood { max_count: 50, min_count: 0, max_distance: 100.0, altitude: false, cartesian: false };
    assert_eq!(neighbours(&positions, usual), [[0, 1], [1, 0]]);
    assert_eq!(neighbours(&positions, Neighbourhood { min_count: 1, ..usual }), [[0, 1], [1, 0], [2, 1]]);
    assert!(neighbours(&positions, Neighbourhood { altitude: true, ..usual }).is_empty());
    assert_eq!(neighbours(&positions, Neighbourhood { cartesian: true, ..usual }).len(), 6);
}

#[test]
fn neighbours_meet_across_the_date_line_and_the_pole() {
    let fixes =
        [[10.0, 179.9999], [89.9999, 0.0], [10.0, 179.9], [89.9999, 180.0], [10.0, -179.9999], [89.9, 0.0]];
    let mut positions =
        fixes.map(|[latitude, longitude]| Some(Position::Geographic([latitude, longitude, 0.0]))).to_vec();
    positions.push(None);
    assert_eq!(nearest(&positions, 1), [[0, 4], [1, 3], [2, 0], [3, 1], [4, 0], [5, 1]]);
    assert_eq!(nearest(&[positions[0]; 4], 1), [[0, 1], [1, 0], [2, 1], [3, 2]]);
}
