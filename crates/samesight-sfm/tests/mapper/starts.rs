//! Models that are extended, localised in, or held.

use samesight_geometry::{CameraId, Pose, Reconstruction, View, ViewId};
use samesight_sfm::{MapOptions, MapStage, MapWarning, Reason, Start, World, map_from};
use samesight_synthetic::{Route, Survey};

use crate::{map_graph, map_with, part_of, pose_of, worst_errors};

/// The true camera, and the true poses of the views whose ids are `kept`, under other ids.
fn true_model(survey: &Survey, kept: impl Fn(u32) -> bool) -> Reconstruction {
    let mut model = Reconstruction::default();
    model.add_camera(CameraId(9), survey.camera.clone()).unwrap();
    for (id, view) in survey.graph.scene.views().iter().filter(|(id, _)| kept(id.0)) {
        let view = View::new(&view.name, CameraId(9), []).with_pose(survey.poses[id.0 as usize]);
        model.add_view(ViewId(500 - id.0), view).unwrap();
    }
    model
}

#[test]
fn new_views_join_a_model_in_its_world_and_a_long_way_is_positioned_at_once() {
    for (views, earlier_views, is_positioned) in [(40, 34, false), (120, 20, true)] {
        let survey = Survey::new(Route::Corridor, views, 500);
        let earlier = [true_model(&survey, |id| id < earlier_views)];
        let mut stages = Vec::new();
        let options = MapOptions::default();
        let mapping = map_from(
            &survey.graph,
            Start::Extend(&earlier),
            &options,
            &Default::default(),
            &false.into(),
            |progress| stages.push(progress.stage),
        );
        let model = &mapping.unwrap().models[0];
        assert_eq!(stages.contains(&MapStage::Positioning), is_positioned);
        assert_eq!((model.world, model.reconstruction.views().len()), (World::Given(0), views));
        let errors = worst_errors(&model.reconstruction, &survey.poses);
        assert!(errors[0] < 0.1 && errors[1] < 0.2, "{errors:?}");
    }
}

#[test]
fn localising_changes_no_bit_of_the_model() {
    let mut survey = Survey::new(Route::Orbit, 36, 600);
    let is_new = |id: u32| id % 9 == 4;
    let all = true_model(&survey, |id| !is_new(id));
    let earlier_graph = part_of(&survey.graph, |id| !is_new(id));
    let earlier = [map_with(&earlier_graph, Start::FixedPoses(&all), &MapOptions::default())
        .models
        .remove(0)
        .reconstruction];
    for pair in survey.graph.pairs.iter_mut().filter(|pair| pair.views.contains(&ViewId(13))) {
        pair.inliers =
            pair.inliers.iter().zip(pair.inliers.iter().rev()).map(|(a, b)| [a[0], b[1]]).collect();
    }

    let mapping = map_with(&survey.graph, Start::Localize(&earlier), &MapOptions::default());
    let scene = &mapping.models[0].reconstruction;
    assert_eq!(
        mapping.left_out.iter().map(|view| (view.view.0, view.reason)).collect::<Vec<_>>(),
        [(13, Reason::WeakSupport)]
    );
    assert_eq!(scene.cameras(), earlier[0].cameras());
    assert!(earlier[0].views().iter().all(|(id, view)| scene.views()[id] == *view));
    let positions = |scene: &Reconstruction| {
        scene.points().iter().map(|(&id, point)| (id, point.position)).collect::<Vec<_>>()
    };
    assert_eq!(positions(scene), positions(&earlier[0]));
    assert!(scene.views().len() == 35 && scene.observation_count() > earlier[0].observation_count() + 300);
    assert!(worst_errors(scene, &survey.poses)[0] < 0.02);
}

#[test]
fn fixed_poses_and_intrinsics_keep_their_bits_even_where_no_match_agrees() {
    let mut survey = Survey::new(Route::Flight, 25, 600);
    survey.poses[7] = Pose::from_rotation_vector([0.2, 0.2, 0.3], [0.0; 3]) * survey.poses[7];
    let known = true_model(&survey, |id| id < 20);
    let mut options = MapOptions::default();
    options.fixed_intrinsics = true;
    let mapping = map_with(&survey.graph, Start::FixedPoses(&known), &options);
    let scene = &mapping.models[0].reconstruction;
    assert!((0..20).all(|view| pose_of(scene, view) == survey.poses[view]));
    assert_eq!(scene.cameras().values().collect::<Vec<_>>(), [&survey.camera]);
    assert_eq!(mapping.warnings, [MapWarning::UnsupportedPoses { view: "00007.jpg".into(), count: 1 }]);
    assert!(scene.views().len() == 25 && worst_errors(scene, &survey.poses)[0] < 0.1);
    assert!(scene.mean_reprojection_error() < 0.4);
}

#[test]
fn fixed_intrinsics_stay_as_they_are_given() {
    let graph = Survey::new(Route::Orbit, 24, 500).graph;
    let mut options = MapOptions::default();
    options.fixed_intrinsics = true;
    let model = &map_with(&graph, Start::Afresh, &options).models[0];
    assert_eq!((model.reconstruction.cameras(), model.held.len()), (graph.scene.cameras(), 3));
    assert_ne!(map_graph(&graph).models[0].reconstruction.cameras(), graph.scene.cameras());
}

#[test]
fn a_start_of_other_photos_is_refused() {
    let survey = Survey::new(Route::Flight, 16, 300);
    let cause = |start: Start| {
        map_from(&survey.graph, start, &MapOptions::default(), &Default::default(), &false.into(), |_| {})
            .unwrap_err()
            .to_string()
    };
    assert!(
        cause(Start::FixedPoses(&true_model(&survey, |id| id == 3))).contains("has 1 of the photos' names")
    );
    assert!(
        cause(Start::Localize(&[true_model(&survey, |_| true)])).contains("other keypoints of 00000.jpg")
    );
}

#[test]
fn a_view_that_the_start_has_misplaced_does_not_move_the_world() {
    let mut survey = Survey::new(Route::Flight, 25, 600);
    let truth = survey.poses.clone();
    survey.poses[7] = Pose::from_centre(truth[7].rotation, [9000.0, 0.0, 0.0]);
    let mapping =
        map_with(&survey.graph, Start::Extend(&[true_model(&survey, |_| true)]), &MapOptions::default());
    let scene = &mapping.models[0].reconstruction;
    assert!(
        scene.views().len() == 25 && worst_errors(scene, &truth)[0] < 0.3,
        "{:?}",
        worst_errors(scene, &truth)
    );
}

#[test]
fn a_long_way_from_fixed_poses_takes_few_rounds() {
    let survey = Survey::new(Route::Corridor, 150, 400);
    let known = true_model(&survey, |id| id < 20);
    let mut steps = 0;
    let start = Start::FixedPoses(&known);
    let mapping =
        map_from(&survey.graph, start, &MapOptions::default(), &Default::default(), &false.into(), |_| {
            steps += 1
        });
    let scene = &mapping.unwrap().models[0].reconstruction;
    assert!(
        scene.views().len() == 150 && worst_errors(scene, &survey.poses)[0] < 0.2 && steps < 20,
        "{steps}"
    );
    assert!((0..20).all(|view| pose_of(scene, view) == survey.poses[view]));
}
