//! What the mapper promises its callers.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use samesight_base::{Error, Random};
use samesight_geometry::{Reconstruction, ViewId};
use samesight_sfm::{MAX_VIEWS, MapOptions, MapStage, MapWarning, Mapping, REVISION, Reason, ViewGraph, map};

use crate::simulation::{Photo, Spot, lens, look_at, tagged, view_graph};
use crate::{arc, corner, map_graph, photograph};

fn small_graph() -> ViewGraph {
    view_graph(&photograph(&corner(1), &lens(800.0, -0.04), arc(7)), &tagged(None))
}

/// Of all that does not depend on ids.
fn hash(mapping: &Mapping) -> u64 {
    let scene = &mapping.models[0].reconstruction;
    let mut views: Vec<_> = scene.views().values().collect();
    views.sort_by_key(|view| &view.name);
    let mut values: Vec<f64> = scene.points().values().flat_map(|point| point.position).collect();
    for view in views {
        values.extend(view.camera_from_world.unwrap().rows().as_flattened());
        values.extend(scene.cameras()[&view.camera].parameters());
    }
    values.iter().fold(0, |hash, value| Random::new(hash ^ value.to_bits()).next_u64())
}

#[test]
fn any_threads_ids_and_order_give_the_stored_hash() {
    let graph = small_graph();
    let renumbered = |id: ViewId| ViewId(1000 - 7 * id.0);
    let mut shuffled = graph.clone();
    shuffled.scene = Reconstruction::default();
    for (&id, camera) in graph.scene.cameras() {
        shuffled.scene.add_camera(id, camera.clone()).unwrap();
    }
    for (&id, view) in graph.scene.views() {
        shuffled.scene.add_view(renumbered(id), view.clone()).unwrap();
    }
    shuffled.pairs.reverse();
    for pair in &mut shuffled.pairs {
        pair.views = [pair.views[1], pair.views[0]].map(renumbered);
        for list in [&mut pair.inliers, &mut pair.outliers] {
            *list = list.iter().rev().map(|&[a, b]| [b, a]).collect();
        }
    }
    for (graph, threads) in [(&graph, 1), (&shuffled, 5)] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert_eq!(
            (REVISION, hash(&pool.install(|| map_graph(graph)))),
            (2, 0x5b7f_c7c1_cfd8_746c),
            "new bits need a new revision"
        );
    }
}

#[test]
fn progress_never_falls_and_a_stop_is_heeded() {
    let graph = small_graph();
    let mut reports = Vec::new();
    map(&graph, &MapOptions::default(), &false.into(), |progress| reports.push(progress)).unwrap();
    assert!(reports.len() > 4 && reports.is_sorted_by_key(|report| report.done));
    assert!(reports.iter().all(|report| report.done <= report.total));

    let stop = AtomicBool::new(false);
    let outcome = map(&graph, &MapOptions::default(), &stop, |progress| {
        stop.store(progress.stage == MapStage::Adjusting, Relaxed)
    });
    assert!(matches!(outcome, Err(Error::Stopped)));
}

#[test]
fn a_broken_view_graph_is_refused_with_its_cause() {
    let graph = small_graph();
    let cause = |damage: fn(&mut ViewGraph)| {
        let mut graph = graph.clone();
        damage(&mut graph);
        map(&graph, &MapOptions::default(), &false.into(), |_| {}).unwrap_err().to_string()
    };
    assert!(cause(|graph| graph.pairs[0].inliers[0][1] = 99_999).contains("keypoint 99999 of 001.jpg"));
    assert!(cause(|graph| graph.pairs[0].views[0] = ViewId(50)).contains("not there"));
    assert!(cause(|graph| graph.pairs[0].views[0] = ViewId(1)).contains("itself"));
    assert!(cause(|graph| graph.pairs.push(graph.pairs[0].clone())).contains("twice"));
}

#[test]
fn random_matches_give_no_model() {
    let mut graph = small_graph();
    let random = &mut Random::new(1);
    for pair in &mut graph.pairs {
        for [_, second] in &mut pair.inliers {
            *second = random.below(300) as u32;
        }
        pair.outliers.clear();
    }
    let mapping = map_graph(&graph);
    assert!(mapping.models.is_empty() && mapping.left_out.len() == 7);
}

#[test]
fn a_wrong_fix_is_named_unless_the_pose_is_the_weaker() {
    let spots = corner(2);
    let mut photos = photograph(&spots, &lens(800.0, 0.0), arc(10));
    let few: Vec<Spot> = spots.iter().step_by(18).copied().collect();
    photos.push(Photo::new(&few, &lens(800.0, 0.0), look_at([0.5, -7.5, 2.0], [0.0, 1.0, 1.0])));
    let mut graph = view_graph(&photos, &tagged(None));
    for (id, photo) in (0..).zip(&photos) {
        graph.positions.insert(ViewId(id), photo.truth.centre().map(|at| 4e6 + 30.0 * at).into());
    }
    let mapping = map_graph(&graph);
    assert!(mapping.left_out.is_empty() && mapping.warnings.is_empty(), "{:?}", mapping.warnings);

    for id in [3, 10] {
        graph.positions.get_mut(&ViewId(id)).unwrap().horizontal[0] += 200.0;
    }
    let mapping = map_graph(&graph);
    assert!(matches!(&mapping.warnings[..], [MapWarning::WrongPosition { view, .. }] if view == "003.jpg"));
    assert_eq!(
        mapping.left_out.iter().map(|view| (view.view.0, view.reason)).collect::<Vec<_>>(),
        [(10, Reason::FarFromPosition)]
    );
}

#[test]
fn too_many_views_are_refused_before_any_work() {
    let mut graph = ViewGraph::default();
    for index in 0..=MAX_VIEWS {
        graph.scene.push_view(index.to_string(), tagged(None), None, None).unwrap();
    }
    let cause = map(&graph, &MapOptions::default(), &false.into(), |_| panic!()).unwrap_err().to_string();
    assert!(cause.contains("50001 views"), "{cause}");
}
