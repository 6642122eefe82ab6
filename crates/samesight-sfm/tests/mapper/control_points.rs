//! Models in the world of their control points.

use samesight_geometry::{ControlPoint, Coordinates, Mark, ViewId};
use samesight_sfm::{ControlRole, MapWarning, Model, World};
use samesight_synthetic::{Route, Survey};

use crate::positions::add_fixes;
use crate::{map_graph, worst_errors};

const PLACES: [[f64; 2]; 7] =
    [[5.0, -38.0], [135.0, -35.0], [140.0, 36.0], [8.0, 40.0], [70.0, 2.0], [72.0, -40.0], [40.0, 20.0]];

/// With the first `count` of the places marked in up to five views each.
fn flight(count: usize) -> Survey {
    let mut survey = Survey::new(Route::Flight, 49, 600);
    for (number, &[x, y]) in PLACES[..count].iter().enumerate() {
        let position = [x, y, Survey::ground_height([x, y])];
        let mark = |(id, pose): (u32, &samesight_geometry::Pose)| {
            let pixel @ [u, v] = survey.camera.project_point(pose.apply(position))?;
            ((0.0..1600.0).contains(&u) && (0.0..1200.0).contains(&v))
                .then_some(Mark { view: ViewId(id), pixel })
        };
        let marks = (0..).zip(&survey.poses).filter_map(mark).take(5).collect();
        let name = number.to_string();
        survey.graph.control_points.push(ControlPoint {
            name,
            position: position.into(),
            is_check_point: false,
            marks,
        });
    }
    survey
}

fn length(offset: Option<Coordinates>) -> f64 {
    let Coordinates { horizontal: [x, y], height } = offset.unwrap();
    libm::hypot(libm::hypot(x, y), height.unwrap_or(0.0))
}

fn roles(model: &Model) -> Vec<ControlRole> {
    model.control_errors.iter().map(|error| error.role).collect()
}

#[test]
fn control_points_alone_place_a_model_and_each_is_checked_without_itself() {
    let mut survey = flight(7);
    survey.graph.control_points[4].position.height = None;
    survey.graph.control_points[6].is_check_point = true;
    survey.graph.control_points[6].position.horizontal[0] += 0.5;
    let mapping = map_graph(&survey.graph);
    let model = &mapping.models[0];
    assert_eq!(mapping.warnings, []);
    assert_eq!(model.world, World::Surveyed { has_control: true, has_heights: true });
    assert!(worst_errors(&model.reconstruction, &survey.poses)[0] < 0.4);
    let (check, fitted) = model.control_errors.split_last().unwrap();
    for error in fitted {
        assert!(
            error.role == ControlRole::Fitted
                && length(error.offset) < 0.05
                && length(error.independent_offset) < 0.3,
            "{error:?}"
        );
        assert_ne!(error.offset, error.independent_offset);
    }
    assert!(
        check.role == ControlRole::Check && (length(check.independent_offset) - 0.5).abs() < 0.06,
        "{check:?}"
    );
}

#[test]
fn a_wrong_point_and_a_wrong_mark_are_named_and_ignored() {
    for error in [2.0, 300.0] {
        let mut survey = flight(7);
        survey.graph.control_points[4].position.horizontal[1] += error;
        survey.graph.control_points[1].marks[0].pixel[0] += 60.0;
        let mapping = map_graph(&survey.graph);
        let [MapWarning::WrongMark { name: marked, .. }, MapWarning::WrongControlPoint { name, distance }] =
            &mapping.warnings[..]
        else {
            panic!("{:?}", mapping.warnings)
        };
        assert!(marked == "1" && name == "4" && (distance - error).abs() < 0.1);
        assert_eq!(roles(&mapping.models[0])[4], ControlRole::Rejected);
        assert!(worst_errors(&mapping.models[0].reconstruction, &survey.poses)[0] < 0.4);
    }
}

#[test]
fn even_one_control_point_takes_the_bias_out_of_the_fixes() {
    for count in [1, 5] {
        let mut survey = flight(count);
        add_fixes(&mut survey.graph, &survey.poses, 0.3);
        for fix in survey.graph.positions.values_mut() {
            *fix = [fix.horizontal[0] + 4.0, fix.horizontal[1], fix.height.unwrap() - 35.0].into();
        }
        let mapping = map_graph(&survey.graph);
        assert_eq!(mapping.warnings, []);
        let errors = worst_errors(&mapping.models[0].reconstruction, &survey.poses);
        assert!(errors[0] < 0.6, "{errors:?} with {count}");
    }
}

#[test]
fn two_control_points_and_no_fixes_place_nothing() {
    let mapping = map_graph(&flight(2).graph);
    assert_eq!(
        (mapping.models[0].world, roles(&mapping.models[0])),
        (World::Upright, vec![ControlRole::Unused; 2])
    );
}

#[test]
fn a_mistyped_point_among_few_does_not_overrule_good_fixes() {
    for (count, error) in [(1, [300.0, 0.0, 0.0]), (2, [300.0, -300.0, 0.0]), (3, [0.0, 0.0, 10.0])] {
        let mut survey = flight(count);
        add_fixes(&mut survey.graph, &survey.poses, 0.03);
        let position = &mut survey.graph.control_points[0].position;
        *position = [
            position.horizontal[0] + error[0],
            position.horizontal[1] + error[1],
            position.height.unwrap() + error[2],
        ]
        .into();
        let mapping = map_graph(&survey.graph);
        assert!(
            matches!(&mapping.warnings[..], [MapWarning::WrongControlPoint { name, .. }] if name == "0"),
            "{:?}",
            mapping.warnings
        );
        let [error, ..] = worst_errors(&mapping.models[0].reconstruction, &survey.poses);
        survey.graph.control_points.remove(0);
        let [without, ..] = worst_errors(&map_graph(&survey.graph).models[0].reconstruction, &survey.poses);
        assert!(
            error < without + 0.01 && error < 0.3,
            "{error} m with {count} points, {without} m without it"
        );
    }
}

#[test]
fn few_heights_among_the_control_points_lift_the_model() {
    let mut survey = flight(4);
    for (index, point) in survey.graph.control_points.iter_mut().enumerate() {
        point.position.height = point.position.height.filter(|_| index < 2).map(|height| height + 400.0);
    }
    let model = &map_graph(&survey.graph).models[0];
    assert_eq!(
        (model.world, roles(model)),
        (World::Surveyed { has_control: true, has_heights: true }, vec![ControlRole::Fitted; 4])
    );
    assert!((worst_errors(&model.reconstruction, &survey.poses)[0] - 400.0).abs() < 2.0);
}
