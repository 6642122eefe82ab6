//! Whether poses are a survey's true ones, in any world.

use samesight::geometry::Pose;
use samesight::geometry::linear::{distance, normalize};

/// Of the turn from each view to the next, in degrees,
const MAX_TURN_ERROR: f64 = 0.5;
/// and of the direction from one to the other, in radians.
const MAX_DIRECTION_ERROR: f64 = 0.1;
/// Of a view's distance from the first, as a fraction of the greatest. A long corridor's scale drifts.
const MAX_DISTANCE_ERROR: f64 = 0.05;

/// Whether `found` has every view, each near its true place. It fits no similarity, which a corridor leaves free to roll.
pub(super) fn are_near(found: &[Pose], truth: &[Pose]) -> bool {
    let step = |poses: &[Pose]| poses[1] * poses[0].inverse();
    let is_same_step = |(found, truth): (Pose, Pose)| {
        (found * truth.inverse()).angle().to_degrees() < MAX_TURN_ERROR
            && distance(normalize(found.translation), normalize(truth.translation)) < MAX_DIRECTION_ERROR
    };
    let is_same_distance = |(found, truth): (f64, f64)| (found - truth).abs() < MAX_DISTANCE_ERROR;
    found.len() == truth.len()
        && found.windows(2).map(step).zip(truth.windows(2).map(step)).all(is_same_step)
        && relative_distances(found).zip(relative_distances(truth)).all(is_same_distance)
}

/// Each view's distance from the first, as a fraction of the greatest.
fn relative_distances(poses: &[Pose]) -> impl Iterator<Item = f64> {
    let distances = poses.iter().map(|pose| distance(pose.centre(), poses[0].centre()));
    let greatest = distances.clone().fold(0.0, f64::max);
    distances.map(move |distance| distance / greatest)
}

#[test]
fn another_world_passes_but_a_lost_turned_or_stretched_view_does_not() {
    use samesight::geometry::Similarity;
    use samesight_synthetic::{Route, Survey};

    let truth = Survey::new(Route::Corridor, 20, 0).poses;
    let rotation = Pose::from_rotation_vector([0.3, -1.0, 2.0], [0.0; 3]).rotation;
    let similarity = Similarity { scale: 7.0, rotation, translation: [1.0, 2.0, 3.0] };
    let moved: Vec<Pose> = truth.iter().map(|pose| similarity.apply_to_camera(pose)).collect();
    assert!(are_near(&moved, &truth));
    assert!(!are_near(&moved[..19], &truth));

    let mut turned = moved;
    turned[5] = turned[5].perturbed([0.02, 0.0, 0.0, 0.0, 0.0, 0.0]);
    assert!(!are_near(&turned, &truth));

    // The second half has twice the scale, which no single step shows.
    let mut stretched = truth.clone();
    let doubled =
        Similarity { scale: 2.0, translation: truth[10].centre().map(|at| -at), ..Similarity::IDENTITY };
    for pose in &mut stretched[10..] {
        *pose = doubled.apply_to_camera(pose);
    }
    assert!(!are_near(&stretched, &truth));
}
