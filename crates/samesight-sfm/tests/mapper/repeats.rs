//! Things that look alike.

use std::f64::consts::TAU;

use samesight_geometry::Pose;

use crate::simulation::{Photo, Spot, lens, look_at, panel, tagged, view_graph, wall};
use crate::{arc, assert_true_poses, assert_whole, corner, map_graph, map_photos, photograph, view_indices};

#[test]
fn a_yard_with_four_like_walls_is_not_folded() {
    let corners = [[-10.0, 10.0], [10.0, 10.0], [10.0, -10.0], [-10.0, -10.0]];
    let mut spots = Vec::new();
    for side in 0..4 {
        let ends = [corners[side], corners[(side + 1) % 4]];
        spots.extend(wall(100, 350, ends[0], ends[1], 8.0, 1.5));
        spots.extend(wall(side as u64, 700, ends[0], ends[1], 8.0, 1.5));
    }
    let pose = |index: usize| {
        let (sin, cos) = libm::sincos(TAU * index as f64 / 22.0);
        let (rise, sway) = libm::sincos(1.9 * index as f64);
        look_at([-5.0 * sin, -5.0 * cos, 2.0 + 0.5 * rise], [10.0 * sin + sway, 10.0 * cos, 4.0 - rise])
    };
    let photos = photograph(&spots, &lens(800.0, 0.0), (0..22).map(pose));
    let graph = view_graph(&photos, &tagged(None));
    let is_opposite =
        |views: [samesight_geometry::ViewId; 2]| (8..=14).contains(&views[0].0.abs_diff(views[1].0));
    assert!(graph.pairs.iter().filter(|pair| is_opposite(pair.views)).count() > 50);
    assert_whole(&map_graph(&graph), &photos, 0.2);
}

#[test]
fn windows_that_repeat_along_one_wall_do_not_shorten_it() {
    let mut spots = wall(1, 2500, [-6.0, 0.0], [30.0, 0.0], 6.0, 1.0);
    for window in 0..9 {
        spots.extend(panel(
            2,
            120,
            [4.0 * f64::from(window) - 5.0, 0.0, 1.5],
            [[2.0, 0.0, 0.0], [0.0, 0.0, 3.0]],
            0.3,
        ));
    }
    let pose = |index: usize| {
        let (rise, sway) = libm::sincos(1.9 * index as f64);
        look_at(
            [1.5 * index as f64, -8.0 + 0.5 * sway, 2.0 + 0.3 * rise],
            [1.5 * index as f64 + sway, 0.0, 3.0],
        )
    };
    let photos = photograph(&spots, &lens(800.0, 0.0), (0..17).map(pose));
    assert_whole(&map_photos(&photos, &tagged(Some(800.0))), &photos, 1.0);
}

#[track_caller]
fn assert_two_scenes(first: Vec<Photo>, second: Vec<Photo>, are_linked: bool) {
    let count = first.len();
    let photos = [first, second].concat();
    let graph = view_graph(&photos, &tagged(None));
    let crosses = |pair: &&samesight_sfm::ViewPair| {
        (pair.views[0].0 as usize) < count && pair.views[1].0 as usize >= count
    };
    assert_eq!(graph.pairs.iter().filter(crosses).count() > 5, are_linked);
    let mapping = map_graph(&graph);
    let expected = [(0..count).collect::<Vec<_>>(), (count..photos.len()).collect()];
    assert_eq!(mapping.models.iter().map(view_indices).collect::<Vec<_>>(), expected);
    for model in &mapping.models {
        assert_true_poses(model, &photos, 0.2);
    }
}

#[test]
fn two_scenes_make_two_models_the_larger_first() {
    let camera = lens(800.0, 0.0);
    assert_two_scenes(
        photograph(&corner(10), &camera, arc(8)),
        photograph(&corner(20), &camera, arc(6)),
        false,
    );
}

#[test]
fn a_close_up_of_the_picture_does_not_join_them_either() {
    let camera = lens(800.0, 0.0);
    let picture = panel(7, 900, [-1.0, 1.5, 1.5], [[2.0, 0.0, 0.0], [0.0, 0.0, 2.0]], 0.0);
    let mut photos = photograph(&[corner(10), picture.clone()].concat(), &camera, arc(8));
    photos.extend(photograph(
        &picture,
        &camera,
        [-0.3, 0.4].map(|x| look_at([x, -0.5, 2.5], [0.0, 1.5, 2.5])),
    ));
    photos.extend(photograph(&[corner(20), picture].concat(), &camera, arc(6)));
    let parts: Vec<Vec<usize>> = map_photos(&photos, &tagged(None)).models.iter().map(view_indices).collect();
    // The close-ups belong to either scene.
    let others: Vec<Vec<usize>> = parts
        .iter()
        .map(|part| part.iter().copied().filter(|view| !(8..10).contains(view)).collect())
        .collect();
    assert!(
        others.len() == 2 && others.contains(&(0..8).collect()) && others.contains(&(10..16).collect()),
        "{parts:?}"
    );
}

#[test]
fn one_picture_in_two_scenes_does_not_join_them() {
    let camera = lens(800.0, 0.0);
    let with_picture = |seed: u64, corner_of_picture: [f64; 3], side: f64, count: usize| -> Vec<Spot> {
        [corner(seed), panel(7, count, corner_of_picture, [[side, 0.0, 0.0], [0.0, 0.0, side]], 0.0)].concat()
    };
    for (count, place, side) in
        [(150, [-1.0, 1.5, 1.5], 2.0), (1200, [-1.0, 1.5, 1.5], 2.0), (400, [0.5, -1.0, 1.0], 1.2)]
    {
        let first = photograph(&with_picture(10, [-1.0, 1.5, 1.5], 2.0, count), &camera, arc(8));
        let poses: Vec<Pose> = arc(6).collect();
        assert_two_scenes(first, photograph(&with_picture(20, place, side, count), &camera, poses), true);
    }
}
