//! Each photo's nearest others, by where they were taken.

use rayon::prelude::*;
use samesight_io::geo::Position;

/// Only the order of distances matters, so the Earth is a sphere. Altitudes are left out, since receivers tell them worst.
fn point(position: Position) -> [f64; 3] {
    match position {
        Position::Geographic([latitude, longitude, _]) => {
            let ((north, level), (sin, cos)) =
                (libm::sincos(latitude.to_radians()), libm::sincos(longitude.to_radians()));
            [level * cos, level * sin, north]
        }
        other => other.coordinates(),
    }
}

/// Pairs of places in `positions`. A receiver can repeat one fix for long, so of equally near photos, the nearer in the list wins.
pub(super) fn nearest(positions: &[Option<Position>], count: usize) -> Vec<[u32; 2]> {
    let points: Vec<(u32, _)> =
        (0..).zip(positions).filter_map(|(photo, position)| Some((photo, point((*position)?)))).collect();
    let partners = |&(photo, own): &(u32, [f64; 3])| {
        let distance = |other: [f64; 3]| {
            (0..3).map(|axis| (own[axis] - other[axis]) * (own[axis] - other[axis])).sum::<f64>().to_bits()
        };
        let mut others: Vec<_> = points
            .iter()
            .filter(|other| other.0 != photo)
            .map(|&(other, at)| (distance(at), other.abs_diff(photo), other))
            .collect();
        if others.len() > count {
            others.select_nth_unstable(count);
        }
        others.into_iter().take(count).map(|(.., other)| [photo, other]).collect::<Vec<_>>()
    };
    points.par_iter().flat_map_iter(partners).collect()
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
