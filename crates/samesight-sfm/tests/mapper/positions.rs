//! Models in the world of their GPS fixes, and upright ones without.

use samesight_base::Random;
use samesight_geometry::linear::{dot, median};
use samesight_geometry::{Coordinates, Pose, Reconstruction, View, ViewId};
use samesight_sfm::{MapWarning, Model, ViewGraph, World};
use samesight_synthetic::{Route, Survey};

use crate::simulation::{lens, look_at, panel, tagged, view_graph};
use crate::{arc, corner, map_graph, part_of, photograph, pose_of, worst_errors};

/// Each coordinate is off by up to `error` metres.
pub fn add_fixes(graph: &mut ViewGraph, truth: &[Pose], error: f64) {
    let random = &mut Random::new(5);
    for &id in graph.scene.views().keys() {
        graph
            .positions
            .insert(id, truth[id.0 as usize].centre().map(|at| at + random.uniform(-error, error)).into());
    }
}

fn flight_with_fixes(error: f64) -> Survey {
    let mut survey = Survey::new(Route::Flight, 49, 600);
    add_fixes(&mut survey.graph, &survey.poses, error);
    survey
}

/// The same keypoints through a lens with a second coefficient, which the given model lacks. It bends the ground into a dome.
pub fn with_unmodelled_distortion(graph: &ViewGraph) -> ViewGraph {
    let mut bent = graph.clone();
    bent.scene = Reconstruction::default();
    for (&id, camera) in graph.scene.cameras() {
        bent.scene.add_camera(id, camera.clone()).unwrap();
    }
    let distort = |&[x, y]: &[f64; 2]| {
        let [u, v] = [x - 799.5, y - 599.5];
        let r2 = (u * u + v * v) / (1300.0 * 1300.0);
        [x + 0.012 * r2 * r2 * u, y + 0.012 * r2 * r2 * v]
    };
    for (&id, view) in graph.scene.views() {
        let keypoints: Vec<[f64; 2]> = view.keypoints.iter().map(distort).collect();
        bent.scene.add_view(id, View::new(&view.name, view.camera, keypoints)).unwrap();
    }
    bent
}

/// In degrees: the largest angle between the model's vertical and the true one.
fn tilt(model: &Model, truth: &[Pose]) -> f64 {
    let vertical = |pose: Pose| pose.rotation.map(|row| row[2]);
    let cosines = model.reconstruction.views().keys().map(|id| {
        dot(vertical(pose_of(&model.reconstruction, id.0 as usize)), vertical(truth[id.0 as usize]))
    });
    libm::acos(cosines.fold(1.0, f64::min)).to_degrees()
}

#[test]
fn fixes_put_a_flight_in_metres_as_well_as_they_are_known() {
    for (error, limit) in [(3.0, 2.0), (0.02, 0.15)] {
        let survey = flight_with_fixes(error);
        let mapping = map_graph(&survey.graph);
        let model = &mapping.models[0];
        assert_eq!(model.world, World::Surveyed { has_control: false, has_heights: true });
        assert_eq!(mapping.warnings, []);
        let errors = worst_errors(&model.reconstruction, &survey.poses);
        assert!(errors[0] < limit, "{errors:?} with fixes off by {error} m");
    }
}

#[test]
fn good_fixes_flatten_a_dome() {
    let survey = flight_with_fixes(0.02);
    let mut graph = with_unmodelled_distortion(&survey.graph);
    let held = worst_errors(&map_graph(&graph).models[0].reconstruction, &survey.poses)[0];

    graph.positions.clear();
    let free = &map_graph(&graph).models[0].reconstruction;
    let centres: Vec<_> = free.posed_views().map(|(_, _, pose)| pose.centre()).collect();
    let truth: Vec<_> = survey.poses.iter().map(Pose::centre).collect();
    let aligned = samesight_geometry::fit_similarity(&centres, &truth).unwrap();
    let bend = centres
        .iter()
        .zip(&truth)
        .map(|(&centre, truth)| (aligned.apply(centre)[2] - truth[2]).abs())
        .fold(0.0, f64::max);
    assert!(held < 0.15 && bend > 2.0 * held, "{held} m with fixes, and {bend} m without");
}

#[test]
fn wrong_and_stale_fixes_are_named_and_bend_nothing() {
    let mut survey = flight_with_fixes(0.5);
    let stale = survey.graph.positions[&ViewId(0)];
    let wrong: Vec<ViewId> = [3, 9].into_iter().chain(20..46).map(ViewId).collect();
    survey.graph.positions.extend(wrong.iter().map(|&id| (id, stale)));
    survey.graph.positions.insert(ViewId(3), [5e6, -2e5, 0.0].into());
    survey.graph.positions.insert(ViewId(9), survey.poses[9].centre().map(|at| at + 12.0).into());
    let mapping = map_graph(&survey.graph);
    let model = &mapping.models[0];
    assert_eq!(model.ignored_positions, wrong);
    assert!(mapping.left_out.is_empty() && mapping.warnings.len() == wrong.len());
    assert!(worst_errors(&model.reconstruction, &survey.poses)[0] < 0.6);
}

#[test]
fn fixes_without_altitudes_give_a_level_model_with_the_ground_at_zero() {
    let mut survey = flight_with_fixes(1.0);
    for fix in survey.graph.positions.values_mut() {
        *fix = Coordinates { height: None, ..*fix };
    }
    let mapping = map_graph(&survey.graph);
    let model = &mapping.models[0];
    assert_eq!(model.world, World::Surveyed { has_control: false, has_heights: false });
    assert!(matches!(mapping.warnings[..], [MapWarning::AssumedLevel { .. }]));
    assert!(tilt(model, &survey.poses) < 1.0);
    assert_eq!(median(model.reconstruction.points().values().map(|point| point.position[2])), Some(0.0));
    assert!(worst_errors(&model.reconstruction, &survey.poses)[0] < 2.5);
}

#[test]
fn a_single_strip_is_placed_and_does_not_roll() {
    let survey = Survey::new(Route::Flight, 196, 600);
    let mut strip = part_of(&survey.graph, |id| (70..84).contains(&id));
    add_fixes(&mut strip, &survey.poses, 2.0);
    let mapping = map_graph(&strip);
    let model = &mapping.models[0];
    assert!(matches!(mapping.warnings[..], [MapWarning::AssumedLevel { .. }]), "{:?}", mapping.warnings);
    assert!(tilt(model, &survey.poses) < 4.0, "{}", tilt(model, &survey.poses));
    assert!(worst_errors(&model.reconstruction, &survey.poses)[0] < 2.0);
}

#[test]
fn fixes_that_tell_nothing_leave_the_model_upright_and_say_so() {
    let photos = photograph(&corner(1), &lens(800.0, 0.0), arc(9));
    let truth: Vec<Pose> = photos.iter().map(|photo| photo.truth).collect();
    let mut graph = view_graph(&photos, &tagged(None));
    add_fixes(&mut graph, &truth, 15.0);
    let mapping = map_graph(&graph);
    assert!(matches!(mapping.warnings[..], [MapWarning::PositionsUnusable { .. }]), "{:?}", mapping.warnings);
    assert!(mapping.models[0].world == World::Upright && tilt(&mapping.models[0], &truth) < 1.0);
}

#[test]
fn without_fixes_every_route_stands_upright() {
    for route in [Route::Flight, Route::Corridor, Route::Orbit] {
        let survey = Survey::new(route, 36, 500);
        let model = &map_graph(&survey.graph).models[0];
        assert_eq!(model.world, World::Upright);
        assert!(tilt(model, &survey.poses) < 2.0, "{route:?} is tilted by {}", tilt(model, &survey.poses));
    }
}

#[test]
fn photos_that_are_stored_on_their_side_stand_upright_too() {
    let on_its_side = Pose::from_rotation_vector([0.0, 0.0, std::f64::consts::FRAC_PI_2], [0.0; 3]);
    let truth: Vec<Pose> = arc(8).map(|pose| on_its_side * pose).collect();
    let mut graph = view_graph(&photograph(&corner(1), &lens(800.0, 0.0), truth.clone()), &tagged(None));
    graph.up_directions = (0..8).map(|id| (ViewId(id), [1.0, 0.0])).collect();
    assert!(tilt(&map_graph(&graph).models[0], &truth) < 1.0);
}

#[test]
fn a_few_fixes_of_a_phone_give_no_scale() {
    let photos = photograph(&corner(1), &lens(800.0, 0.0), arc(3));
    let mut graph = view_graph(&photos, &tagged(Some(800.0)));
    graph.positions = (0..)
        .zip(&photos)
        .map(|(id, photo)| (ViewId(id), photo.truth.centre().map(|at| 4.0 * at).into()))
        .collect();
    assert_eq!(map_graph(&graph).models[0].world, World::Upright);
}

#[test]
fn a_view_with_one_pair_is_placed_over_flat_ground_if_its_fix_agrees() {
    let ground = panel(1, 9000, [-40.0, -35.0, 0.0], [[150.0, 0.0, 0.0], [0.0, 100.0, 0.0]], 0.1);
    let eye = |index: u32| [f64::from(index % 5) * 14.0, f64::from(index / 5) * 16.0, 50.0];
    let poses: Vec<Pose> =
        (0..15).map(eye).map(|[x, y, z]| look_at([x, y, z], [x + y / 9.0, y + 2.0, 0.0])).collect();
    let mut graph = view_graph(&photograph(&ground, &lens(800.0, 0.0), poses.clone()), &tagged(Some(800.0)));
    add_fixes(&mut graph, &poses, 0.3);
    // The last view keeps 60 matches with one other, and no third view has those.
    let [other, last] = [ViewId(13), ViewId(14)];
    let mut only = graph.pairs.iter().find(|pair| pair.views == [other, last]).unwrap().clone();
    only.inliers.truncate(60);
    only.outliers.clear();
    graph.pairs.retain(|pair| !pair.views.contains(&last));
    for pair in &mut graph.pairs {
        let Some(side) = pair.views.iter().position(|&view| view == other) else { continue };
        pair.inliers.retain(|found| only.inliers.iter().all(|kept| kept[0] != found[side]));
        pair.outliers.clear();
    }
    graph.pairs.push(only);

    let mapping = map_graph(&graph);
    assert!(
        matches!(mapping.warnings[..], [MapWarning::PlacedOverFlatGround { count: 1, .. }]),
        "{:?}",
        mapping.warnings
    );
    let [distance, degrees] = worst_errors(&mapping.models[0].reconstruction, &poses);
    assert!(mapping.left_out.is_empty() && distance < 0.6 && degrees < 0.6, "{distance} {degrees}");

    graph.positions.get_mut(&last).unwrap().horizontal[0] += 8.0;
    assert_eq!(map_graph(&graph).left_out.len(), 1);
}
