"""Poses, similarities, triangulation and bundle adjustment, on scenes whose truth is known."""

import pickle

import cv2
import numpy as np
import pytest
from numpy.testing import assert_allclose

import samesight
from helpers import assert_same
from samesight import Camera, NoResultError, Similarity

CAMERA = Camera("SIMPLE_RADIAL", 640, 480, (500, 320, 240, -0.05))
UTM = np.array([512_345.678, 5_412_345.678, 431.5])


def pose(turn, shift):
    return np.vstack([np.c_[cv2.Rodrigues(np.array(turn, float))[0], shift], [0, 0, 0, 1]])


POSES = np.array([np.eye(4), pose([0, 0.1, 0.02], [-1, 0, 0]), pose([0.2, 0.2, 0], [-1.5, 1, 0.3])])


def cloud(relief=2.0):
    return np.random.default_rng(0).uniform([-2, -1.5, 5 - relief], [2, 1.5, 5 + relief], (60, 3))


def seen(points, camera_from_world):
    return points @ camera_from_world[:3, :3].T + camera_from_world[:3, 3]


def project(points, camera_from_world):
    local = seen(points, camera_from_world)
    return CAMERA.project(local[:, :2] / local[:, 2:])


def count_near(poses, truth, tolerance):
    return sum(abs(found - truth).max() < tolerance for found in poses)


def tracks():
    """The observations of every point in every view, and their pixels."""
    observations = np.array([(point, view) for view in range(3) for point in range(60)])
    return observations, np.vstack([project(cloud(), view) for view in POSES])


def test_an_essential_matrix_gives_the_motion():
    first = project(cloud(), POSES[0])
    second = project(cloud(), POSES[1])
    second[:10, 1] += 40
    essential = samesight.verify(first, second, CAMERA, CAMERA).essential
    found = samesight.pose_from_essential(essential, first, second, CAMERA, CAMERA)
    assert_allclose(found.second_from_first, POSES[1], atol=1e-4)
    assert found.inliers.tolist() == list(range(10, 60))
    assert count_near(samesight.poses_from_essential(essential), POSES[1], 1e-4) == 1
    with pytest.raises(NoResultError, match="parallax"):
        samesight.pose_from_essential([[0, 0, 0], [0, 0, -1], [0, 1, 0]], first, first, CAMERA, CAMERA)


@pytest.mark.parametrize(
    ("shift", "kind"), [([-1, 0, 0], "unique"), ([-0.5, 0, -1.5], "ambiguous"), ([0, 0, 0], "rotation")]
)
def test_a_homography_says_how_many_motions_it_has(shift, kind):
    truth = pose([0, 0.1, 0.02], shift)
    first = project(cloud(0), np.eye(4))
    second = project(cloud(0), truth)
    homography = samesight.verify(first, second, CAMERA, CAMERA).homography
    found = samesight.pose_from_homography(homography, first, second, CAMERA, CAMERA, max_error=1)
    assert (found.kind, len(found.poses), len(found.inliers)) == (kind, 1 + (kind == "ambiguous"), 60)
    truth[:3, 3] /= 5
    assert count_near([plane.second_from_first for plane in found.poses], truth, 1e-4) == 1


def test_a_homography_has_the_motions_that_opencv_finds():
    homography = POSES[2, :3, :3] + np.outer([0.2, -0.1, 0.05], [0.6, 0, 0.8])
    ours = samesight.poses_from_homography(-3 * homography)
    _, rotations, shifts, normals = cv2.decomposeHomographyMat(homography, np.eye(3))
    flattened = [np.c_[plane.second_from_first[:3], plane.normal] for plane in ours]
    for theirs in zip(rotations, shifts, normals, strict=True):
        assert count_near(flattened, np.hstack(theirs), 1e-6) == 1


def test_four_points_give_opencvs_homography():
    source = np.float32([[0, 0], [640, 0], [640, 480], [0, 480]])
    target = np.float32([[30, 20], [600, 55], [570, 470], [10, 400]])
    ours = samesight.homography_from_four_points(source[:, None], target.tolist())
    assert_allclose(ours, cv2.getPerspectiveTransform(source, target), rtol=1e-6)
    with pytest.raises(ValueError, match="source must be 4 x 2"):
        samesight.homography_from_four_points(source[:3], target)
    with pytest.raises(NoResultError, match="collinear"):
        samesight.homography_from_four_points(source, [[0, 0], [1, 1], [2, 2], [0, 5]])


def test_three_points_give_the_pose_among_others():
    points = cloud()[:3]
    assert count_near(samesight.p3p(seen(points, POSES[2]), points), POSES[2], 1e-9) == 1
    with pytest.raises(ValueError, match="ray 0 has no direction"):
        samesight.p3p(np.zeros((3, 3)), points)


def test_points_in_utm_give_the_pose_and_the_focal_length():
    pixels = project(cloud(), POSES[2])
    pixels[40:] = pixels[:20]
    guess = Camera("SIMPLE_RADIAL", 640, 480, (4000, 320, 240, -0.05), is_calibrated=False)
    for found in (
        samesight.estimate_pose(pixels, cloud() + UTM, CAMERA),
        samesight.estimate_pose_and_focal_length(pixels[:, None], (cloud() + UTM)[:, None], guess, seed=3),
    ):
        assert found.inliers.tolist() == list(range(40)) and found.camera.is_calibrated
        assert_allclose(found.camera.parameters, CAMERA.parameters, rtol=1e-7)
        assert_allclose(seen(cloud() + UTM, found.camera_from_world), seen(cloud(), POSES[2]), atol=1e-6)
    assert len(samesight.estimate_pose(pixels[:6], cloud()[:6], CAMERA).inliers) == 6


def test_points_that_give_no_pose_say_why():
    pinhole = Camera.pinhole(640, 480, 500, 500, 320, 240)
    pixels = pinhole.project(cloud(0)[:, :2] / 5)
    with pytest.raises(NoResultError, match="focal length undetermined"):
        samesight.estimate_pose_and_focal_length(pixels, cloud(0), pinhole)
    with pytest.raises(NoResultError, match="too few"):
        samesight.estimate_pose([], [], pinhole)
    with pytest.raises(ValueError, match="60 entries, but the other has 59"):
        samesight.estimate_pose(pixels, cloud(0)[1:], pinhole)
    with pytest.raises(ValueError, match="pixels must be"):
        samesight.estimate_pose(cloud(0), pixels, pinhole)
    with pytest.raises(TypeError, match="no option threshold"):
        samesight.estimate_pose(pixels, cloud(0), pinhole, threshold=2)


def test_a_similarity_is_fitted_and_moves_points_and_cameras():
    truth = Similarity(30, POSES[2, :3, :3], UTM)
    target = truth.apply(cloud())
    assert_allclose(target, seen(cloud(), truth.matrix), rtol=1e-14)
    assert_allclose(truth.inverse().apply(target[0]), cloud()[0], atol=1e-9)
    assert_allclose(project(target, truth.apply_to_camera(POSES[1])), project(cloud(), POSES[1]), atol=1e-6)
    assert_same(truth.apply_to_camera(POSES)[1], truth.apply_to_camera(POSES[1]))
    assert_allclose(samesight.fit_similarity(cloud(), target).matrix, truth.matrix, atol=1e-7)

    target[40:] = target[:20]
    found = samesight.estimate_similarity(cloud(), target, max_error=0.01)
    assert found.inliers.tolist() == list(range(40))
    assert_allclose(found.similarity.matrix, truth.matrix, atol=1e-7)
    with pytest.raises(NoResultError, match="collinear"):
        samesight.fit_similarity(np.outer(range(60), [1, 2, 3]), target)
    with pytest.raises(ValueError, match="not mirror"):
        Similarity(1, -np.eye(3), [0, 0, 0])


def test_points_are_triangulated_alone_or_together():
    pixels = np.array([project(cloud(), view) for view in POSES])
    pixels[1, 0, 1] += 50
    found = samesight.triangulate(pixels[:, 0], [CAMERA] * 3, POSES)
    assert_allclose(found.position, cloud()[0], atol=1e-7)
    assert found.inliers.tolist() == [0, 2]

    pixels[0, 1:3] = pixels[1, 2] = np.nan
    expected = cloud()
    expected[2] = np.nan
    assert_allclose(samesight.triangulate_many(pixels, CAMERA, POSES[:, :3]), expected, atol=1e-7)
    with pytest.raises(NoResultError, match="parallax"):
        samesight.triangulate(pixels[:, 5], CAMERA, POSES, min_angle=80)
    with pytest.raises(ValueError, match="pixels must be 3 x 2"):
        samesight.triangulate(pixels[:2, 5], CAMERA, POSES)
    with pytest.raises(ValueError, match="one for each of the 3 views"):
        samesight.triangulate(pixels[:, 5], [CAMERA] * 2, POSES)
    with pytest.raises(ValueError, match="max_error"):
        samesight.triangulate_many(pixels, CAMERA, POSES, max_error=-1)


def test_bundle_adjustment_recovers_the_scene_and_leaves_its_arguments():
    observations, pixels = tracks()
    start = cloud() + np.random.default_rng(1).normal(0, 0.02, (60, 3))
    poses = POSES.copy()
    poses[2] = pose([0.01, 0, 0], [0, 0.03, 0]) @ poses[2]
    arguments = [Camera("SIMPLE_RADIAL", 640, 480, (520, 320, 240, 0)), poses, start, observations, pixels]
    before = pickle.loads(pickle.dumps(arguments))
    found = samesight.bundle_adjust(
        *arguments,
        constant_views=np.arange(2),
        refine_focal_length=True,
        refine_distortion=True,
        loss="huber",
    )
    assert_same(arguments, before)
    assert found.has_converged and found.final_cost < 1e-9 < found.initial_cost and found.errors.max() < 1e-5
    assert_allclose(found.cameras[0].parameters, CAMERA.parameters, rtol=1e-6)
    assert_allclose(found.camera_from_world, POSES, atol=1e-6)
    assert_allclose(found.points, cloud(), atol=1e-6)

    stopped = samesight.bundle_adjust(*arguments, loss="squared", max_iterations=1)
    assert (stopped.has_converged, stopped.iterations) == (False, 1)
    assert stopped.final_cost == pytest.approx((stopped.errors**2).sum() / 2)


def test_bundle_adjustment_names_what_is_wrong():
    observations, pixels = tracks()
    good = {"cameras": CAMERA, "camera_from_world": POSES, "points": cloud()}
    good |= {"observations": observations, "pixels": pixels}
    for change, error, words in [
        ({"observations": observations[:122], "pixels": pixels[:122]}, NoResultError, "view 2 has 2"),
        ({"observations": observations + 1}, ValueError, "60"),
        ({"observations": observations - 1}, ValueError, "observations must be from 0"),
        ({"pixels": pixels[1:]}, ValueError, "pixels must be 180 x 2"),
        ({"view_cameras": [0, 0, 1]}, ValueError, "no camera 1"),
        ({"constant_views": [3]}, ValueError, "no view 3"),
        ({"constant_views": [True, False, False]}, TypeError, "constant_views .* is bool"),
        ({"camera_from_world": POSES.swapaxes(1, 2)}, ValueError, "transposed"),
        ({"loss": "tukey"}, ValueError, "one of cauchy"),
        ({"loss_scale": 0}, ValueError, "loss"),
    ]:
        with pytest.raises(error, match=words):
            samesight.bundle_adjust(**good | change)


def test_results_pickle():
    first, second, _ = (project(cloud(0), view) for view in POSES)
    geometry = samesight.verify(first, second, CAMERA, CAMERA)
    results = [
        samesight.pose_from_homography(geometry.homography, first, second, CAMERA, CAMERA),
        samesight.estimate_pose(second, cloud(0), CAMERA),
        samesight.estimate_similarity(cloud(), 100 * cloud()),
        samesight.triangulate([first[0], second[0]], CAMERA, POSES[:2]),
        samesight.bundle_adjust(CAMERA, POSES, cloud(), *tracks()),
    ]
    stored = pickle.dumps(results)
    assert_same(pickle.loads(stored), results)
    assert b"samesight._" not in stored
