//! How well each view is fixed against its neighbours, from the covariance of the bundle adjustment.

use std::array::from_fn;

use rayon::prelude::*;
use samesight_base::Result;
use samesight_geometry::Pose;
use samesight_geometry::graph::UnionFind;
use samesight_geometry::linear::{Vector3, apply, basis_vector, cross, distance, median, norm, transpose};
use samesight_geometry::optim::{Covariance, Loss};

use crate::bundle::Freedom;
use crate::draft::Draft;
use crate::group::evenly;
use crate::tracks::Seen;

/// The largest standard deviations of the motion between two neighbours: in degrees,
const MAX_TURN: f64 = 1.0;
/// as a fraction of the distance to the points,
const MAX_SHIFT: f64 = 0.05;
/// and of the extent of all views, which is the smaller where the camera did little but turn.
const MAX_SHIFT_OF_EXTENT: f64 = 0.15;
/// In pixels. Errors are less independent than a covariance assumes, so a very low noise is not believed.
const MIN_NOISE: f64 = 0.75;

/// The views that no chain of well determined motions links to the largest set.
pub fn uncertain(draft: &Draft, is_partial: &mut bool) -> Result<Vec<usize>> {
    let noise = draft.noise().max(MIN_NOISE * draft.group.pixel_scale);
    let Some(covariance) = draft.covariance(Freedom::Trusting, Loss::Cauchy(3.0 * noise))? else {
        return Ok(draft.registered().collect());
    };
    *is_partial = !covariance.is_exact();
    let centres = draft.centres();
    let by_view = draft.by_view();
    let range = |view: usize| range(draft, centres[view], &by_view.observations(view));
    let ranges: Vec<f64> = (0..centres.len()).into_par_iter().map(range).collect();

    let extent = norm(from_fn(|axis| {
        let coordinates = || draft.registered().map(|view| centres[view][axis]);
        coordinates().fold(f64::MIN, f64::max) - coordinates().fold(f64::MAX, f64::min)
    }));

    let mut linked = UnionFind::new(draft.poses.len());
    for both in draft.group.held_views().windows(2) {
        linked.join(both[0], both[1]);
    }
    for pair in &draft.group.pairs {
        let [first, second] = pair.views;
        if linked.root(first) != linked.root(second)
            && let Some((from, to)) = draft.poses[first].zip(draft.poses[second])
            && let Some([turn, shift]) = motion_variances(&covariance, pair.views, &(to * from.inverse()))
            && noise * turn.sqrt() < MAX_TURN.to_radians()
            && noise * shift.sqrt()
                < (MAX_SHIFT * ranges[first].min(ranges[second])).min(MAX_SHIFT_OF_EXTENT * extent)
        {
            linked.join(first, second);
        }
    }
    let largest = linked.sets().into_iter().next().filter(|set| set.len() > 1).unwrap_or_default();
    Ok(draft.registered().filter(|view| largest.binary_search(view).is_err()).collect())
}

/// Whether a view that stands at `centre` is well determined by its `observations` of known points. `covariance` is its pose's.
pub fn is_certain_alone(
    draft: &Draft,
    centre: Vector3,
    observations: &[Seen],
    covariance: &[[f64; 6]; 6],
) -> bool {
    let noise = MIN_NOISE * draft.group.pixel_scale;
    let [turn, shift] = [0, 3]
        .map(|first| noise * (first..first + 3).map(|index| covariance[index][index]).sum::<f64>().sqrt());
    turn < MAX_TURN.to_radians() && shift < MAX_SHIFT * range(draft, centre, observations)
}

/// The median distance to the points.
fn range(draft: &Draft, centre: Vector3, observations: &[Seen]) -> f64 {
    median(evenly(observations, 100).map(|seen| distance(draft.points.positions[seen.point], centre)))
        .unwrap_or(0.0)
}

/// The summed variances of the turn and of the shift of `second_from_first`. No choice of the world changes them, but for
/// its scale.
fn motion_variances(
    covariance: &Covariance,
    [first, second]: [usize; 2],
    second_from_first: &Pose,
) -> Option<[f64; 2]> {
    let of_first = covariance.between_views(first, first)?;
    let of_second = covariance.between_views(second, second)?;
    let between = covariance.between_views(second, first)?;
    let back = transpose(&second_from_first.rotation);
    let mut variances = [0.0; 2];
    for component in 0..6 {
        // This component of the motion's error is the second view's own, less this blend of the first one's step.
        let axis: Vector3 = basis_vector(component % 3);
        let parts =
            if component < 3 { [axis, [0.0; 3]] } else { [cross(axis, second_from_first.translation), axis] };
        let parts = parts.map(|part| apply(&back, part));
        let blend = parts.as_flattened();
        let along = |row: &[f64; 6]| row.iter().zip(blend).map(|(a, b)| a * b).sum::<f64>();
        let carried = along(&of_first.each_ref().map(along));
        variances[component / 3] +=
            of_second[component][component] - 2.0 * along(&between[component]) + carried;
    }
    Some(variances.map(f64::abs))
}
