//! The way back into the world of a model that the mapper started from.

use samesight_geometry::linear::{
    ZERO, add_scaled, apply, distance, median, nearest_rotation, product, sub, times, transpose,
};
use samesight_geometry::{Pose, Similarity};

use crate::draft::Draft;

/// A rig's scale is that of an earlier model within this fraction.
const SAME_SCALE: f64 = 0.01;
/// A view that misses its earlier pose by this many times as much as is typical was misplaced there.
const MISPLACED_MISSES: f64 = 4.0;
/// If the typical view misses by more than this fraction of the model's size, the two have no world in common.
const MAX_MISS: f64 = 0.2;

/// What takes the views of `draft` nearest to their poses in the start's `model`.
pub fn earlier_from_draft(draft: &Draft, model: usize, keeps_scale: bool) -> Option<Similarity> {
    let both = |view: usize| {
        let known = draft.group.views[view].known.filter(|known| known.model == model)?;
        Some([draft.poses[view]?, known.camera_from_world])
    };
    let mut poses: Vec<[Pose; 2]> = (0..draft.poses.len()).filter_map(both).collect();
    for _ in 0..2 {
        let (similarity, size) = fit(&poses, keeps_scale)?;
        let miss = |[now, earlier]: &[Pose; 2]| {
            let moved = similarity.apply_to_camera(now);
            distance(moved.centre(), earlier.centre()) / size + (moved * earlier.inverse()).angle()
        };
        let limit = MISPLACED_MISSES * median(poses.iter().map(miss))?;
        poses.retain(|both| miss(both) <= limit);
    }
    let (similarity, size) = fit(&poses, keeps_scale)?;
    let misses =
        poses.iter().map(|[now, earlier]| distance(similarity.apply(now.centre()), earlier.centre()));
    (median(misses)? < MAX_MISS * size).then_some(similarity)
}

/// With the earlier size. The rotations tell the turn, so views on a line do too. Medians tell the rest.
fn fit(poses: &[[Pose; 2]], keeps_scale: bool) -> Option<(Similarity, f64)> {
    let turn = |sum, [now, earlier]: &[Pose; 2]| {
        add_scaled(&sum, 1.0, &product(&transpose(&earlier.rotation), &now.rotation))
    };
    let rotation = nearest_rotation(&poses.iter().fold(ZERO, turn));
    let partners = poses.iter().cycle().skip(poses.len() / 2);
    let lengths: Vec<[f64; 2]> = poses
        .iter()
        .zip(partners)
        .map(|(a, b)| [0, 1].map(|side| distance(a[side].centre(), b[side].centre())))
        .collect();
    let ratio = median(lengths.iter().map(|[now, earlier]| earlier / now).filter(|ratio| ratio.is_normal()))?;
    if keeps_scale && (ratio - 1.0).abs() > SAME_SCALE {
        return None;
    }
    let scale = if keeps_scale { 1.0 } else { ratio };
    let shift =
        |[now, earlier]: &[Pose; 2]| sub(earlier.centre(), times(apply(&rotation, now.centre()), scale));
    let translation = [0, 1, 2].map(|axis| median(poses.iter().map(|both| shift(both)[axis])).unwrap_or(0.0));
    Some((Similarity { scale, rotation, translation }, median(lengths.iter().map(|[_, earlier]| earlier))?))
}
