//! Two cameras that move together.

use samesight_geometry::linear::distance;
use samesight_geometry::{
    CameraId, FrameId, FrameViews, Pose, Reconstruction, Rig, RigId, Sensor, View, ViewId,
};
use samesight_sfm::{MapWarning, ViewGraph, World};

use crate::simulation::{Photo, lens, tagged, view_graph};
use crate::{arc, assert_whole, corner, map_graph, photograph, pose_of};

const FRAMES: u32 = 7;
const SECOND: Sensor = Sensor::Camera(CameraId(2));

fn second_from_first() -> Pose {
    Pose::from_rotation_vector([0.02, 0.15, 0.0], [-0.6, 0.05, 0.0])
}

/// The views `2n` and `2n + 1` are the frame `n`. `change` may move the second camera's.
fn stereo(mount: Option<Pose>, change: impl Fn(usize, Pose) -> Pose) -> (Vec<Photo>, ViewGraph) {
    let poses = arc(FRAMES as usize)
        .enumerate()
        .flat_map(|(frame, pose)| [pose, change(frame, second_from_first() * pose)]);
    let photos = photograph(&corner(1), &lens(800.0, 0.0), poses);
    let mut graph = view_graph(&photos, &tagged(Some(800.0)));
    let mut scene = Reconstruction::default();
    for id in [1, 2] {
        scene.add_camera(CameraId(id), tagged(Some(800.0))).unwrap();
    }
    for (&id, view) in graph.scene.views() {
        scene.add_view(id, View::new(&view.name, CameraId(1 + id.0 % 2), view.keypoints.clone())).unwrap();
    }
    graph.scene = scene;
    graph
        .rigs
        .insert(RigId(4), Rig { reference: Sensor::Camera(CameraId(1)), others: [(SECOND, mount)].into() });
    let frame = |id: u32| {
        (FrameId(id), FrameViews { rig: RigId(4), views: vec![ViewId(2 * id), ViewId(2 * id + 1)] })
    };
    graph.frames = (0..FRAMES).map(frame).collect();
    (photos, graph)
}

#[test]
fn an_unknown_mount_is_found_and_is_the_same_in_every_frame() {
    let (photos, graph) = stereo(None, |_, pose| pose);
    let mapping = map_graph(&graph);
    let model = assert_whole(&mapping, &photos, 0.2);
    let scene = &model.reconstruction;
    let mount = scene.rigs()[&RigId(4)].others[&SECOND].unwrap();
    assert!((mount * second_from_first().inverse()).angle().to_degrees() < 0.2);
    assert!(
        (0..FRAMES as usize).all(|frame| pose_of(scene, 2 * frame + 1) == mount * pose_of(scene, 2 * frame))
    );
    assert_eq!((model.world, scene.frames().len(), mapping.warnings.len()), (World::Upright, 7, 0));
}

#[test]
fn a_known_mount_gives_the_scale_and_places_a_view_with_too_few_matches() {
    let (photos, mut graph) = stereo(Some(second_from_first()), |_, pose| pose);
    for pair in graph.pairs.iter_mut().filter(|pair| pair.views.contains(&ViewId(5))) {
        pair.inliers.truncate(2);
        pair.outliers.clear();
    }
    let mapping = map_graph(&graph);
    let model = assert_whole(&mapping, &photos, 0.2);
    let scene = &model.reconstruction;
    assert_eq!((model.world, scene.rigs()), (World::RigScale, &graph.rigs));
    let length = distance(pose_of(scene, 0).centre(), pose_of(scene, 12).centre());
    assert!((length / distance(photos[0].truth.centre(), photos[12].truth.centre()) - 1.0).abs() < 0.005);
}

#[test]
fn a_wrong_mount_and_a_view_that_is_off_its_rig_are_named() {
    let late = Pose::from_rotation_vector([0.0, 0.1, 0.0], [0.3, 0.0, 0.0]);
    let (photos, graph) =
        stereo(
            Some(second_from_first().inverse()),
            |frame, pose| if frame == 3 { late * pose } else { pose },
        );
    let mapping = map_graph(&graph);
    let model = assert_whole(&mapping, &photos, 0.2);
    assert!(
        matches!(
            mapping.warnings[..],
            [MapWarning::WrongMount { .. }, MapWarning::NotOnRig { count: 1, .. }]
        ),
        "{:?}",
        mapping.warnings
    );
    assert_eq!(model.world, World::Upright);
}

#[test]
fn a_rig_whose_reference_is_missing_is_named() {
    let (_, graph) = stereo(None, |_, pose| pose);
    let mut second_only = crate::part_of(&graph, |id| id % 2 == 1);
    second_only.rigs = graph.rigs;
    second_only.frames = graph.frames;
    assert!(matches!(map_graph(&second_only).warnings[..], [MapWarning::UnlinkedRig { count: 7, .. }]));
}
