//! The mapper on simulated matches, with no option given.

mod cameras;
mod control_points;
mod devices;
mod interface;
mod motions;
mod positions;
mod repeats;
mod rigs;
mod simulation;
mod starts;

use samesight_geometry::linear::{norm, sub};
use samesight_geometry::{Accelerator, Camera, Pose, Reconstruction, ViewId, fit_similarity};
use samesight_sfm::{MapOptions, Mapping, Model, Start, ViewGraph, map, map_from};
use simulation::{Photo, Spot, ball, look_at, panel, view_graph, wall};

fn map_graph(graph: &ViewGraph) -> Mapping {
    map(graph, &MapOptions::default(), &false.into(), |_| {}).unwrap()
}

fn map_with(graph: &ViewGraph, start: Start, options: &MapOptions) -> Mapping {
    map_from(graph, start, options, &Accelerator::default(), &false.into(), |_| {}).unwrap()
}

fn pose_of(scene: &Reconstruction, view: usize) -> Pose {
    scene.views()[&ViewId(view as u32)].camera_from_world.unwrap()
}

/// The largest distance of a view from its true centre, and its largest turn in degrees, with no alignment.
fn worst_errors(scene: &Reconstruction, truth: &[Pose]) -> [f64; 2] {
    let errors = scene.views().keys().map(|id| {
        let [found, truth] = [pose_of(scene, id.0 as usize), truth[id.0 as usize]];
        [norm(sub(found.centre(), truth.centre())), (found * truth.inverse()).angle().to_degrees()]
    });
    errors.fold([0.0; 2], |worst, errors| [worst[0].max(errors[0]), worst[1].max(errors[1])])
}

/// The views of `graph` whose ids are `kept`, and their pairs.
fn part_of(graph: &ViewGraph, kept: impl Fn(u32) -> bool) -> ViewGraph {
    let mut scene = Reconstruction::default();
    for (&id, camera) in graph.scene.cameras() {
        scene.add_camera(id, camera.clone()).unwrap();
    }
    for (&id, view) in graph.scene.views().iter().filter(|(id, _)| kept(id.0)) {
        scene.add_view(id, view.clone()).unwrap();
    }
    let pairs = graph.pairs.iter().filter(|pair| pair.views.iter().all(|id| kept(id.0)));
    ViewGraph::new(scene, pairs.cloned().collect())
}

fn map_photos(photos: &[Photo], given: &Camera) -> Mapping {
    map_graph(&view_graph(photos, given))
}

/// A ball on the floor of an open corner.
fn corner(seed: u64) -> Vec<Spot> {
    let floor = panel(seed, 500, [-7.0, -3.0, -1.0], [[14.0, 0.0, 0.0], [0.0, 8.0, 0.0]], 0.2);
    let left = wall(seed + 1, 600, [-8.0, 0.0], [0.0, 5.0], 5.0, 0.8);
    let right = wall(seed + 2, 600, [0.0, 5.0], [8.0, 0.0], 5.0, 0.8);
    [floor, left, right, ball(seed + 3, 200)].concat()
}

/// A hand-held camera's poses along an arc before the [`corner`].
fn arc(count: usize) -> impl Iterator<Item = Pose> {
    (0..count).map(move |index| {
        let (sin, cos) = libm::sincos(1.1 * (index as f64 / (count - 1) as f64 - 0.5));
        let (rise, sway) = libm::sincos(1.9 * index as f64);
        look_at([7.0 * sin, -7.0 * cos, 2.0 + 0.6 * rise], [1.2 * sway, 1.0, 1.0 - 0.7 * rise])
    })
}

fn photograph(spots: &[Spot], camera: &Camera, poses: impl IntoIterator<Item = Pose>) -> Vec<Photo> {
    poses.into_iter().map(|pose| Photo::new(spots, camera, pose)).collect()
}

fn view_indices(model: &Model) -> Vec<usize> {
    model.reconstruction.views().keys().map(|id| id.0 as usize).collect()
}

fn camera_of(model: &Model, view: usize) -> &Camera {
    let scene = &model.reconstruction;
    &scene.cameras()[&scene.views()[&ViewId(view as u32)].camera]
}

/// Requires each view's turn from the first within `degrees` of the truth, and its centre within a hundredth of the
/// path's length.
#[track_caller]
fn assert_true_poses(model: &Model, photos: &[Photo], degrees: f64) {
    let found: Vec<Pose> =
        model.reconstruction.views().values().map(|view| view.camera_from_world.unwrap()).collect();
    let truth: Vec<Pose> = view_indices(model).into_iter().map(|view| photos[view].truth).collect();
    for (pose, true_pose) in found.iter().zip(&truth) {
        let error =
            ((*pose * found[0].inverse()) * (*true_pose * truth[0].inverse()).inverse()).angle().to_degrees();
        assert!(error < degrees, "a view is turned by {error} degrees");
    }
    let length = |poses: &[Pose]| {
        poses.iter().map(|pose| norm(sub(pose.centre(), poses[0].centre()))).fold(0.0, f64::max)
    };
    // Centres on a line fix no similarity, so a point before the first view and one beside it join them.
    let places = |poses: &[Pose]| {
        let marks = [[0.0, 0.0, 0.2], [0.2, 0.0, 0.0]]
            .map(|mark| poses[0].inverse().apply(mark.map(|at| at * length(poses))));
        poses.iter().map(Pose::centre).chain(marks).collect::<Vec<_>>()
    };
    let similarity = fit_similarity(&places(&found), &places(&truth)).unwrap();
    for (pose, true_pose) in found.iter().zip(&truth) {
        let error = norm(sub(similarity.apply(pose.centre()), true_pose.centre())) / length(&truth);
        assert!(error < 0.01, "a view is off by {error} of the path");
    }
}

/// Requires one model with all views in their true poses.
#[track_caller]
fn assert_whole<'a>(mapping: &'a Mapping, photos: &[Photo], degrees: f64) -> &'a Model {
    let sizes: Vec<usize> = mapping.models.iter().map(|model| model.reconstruction.views().len()).collect();
    assert_eq!(sizes, [photos.len()], "{:?}", mapping.left_out);
    assert_true_poses(&mapping.models[0], photos, degrees);
    assert!(mapping.models[0].reconstruction.mean_reprojection_error() < 0.4);
    &mapping.models[0]
}
