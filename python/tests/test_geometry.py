import cv2
import numpy as np
import pytest

import room
import samesight
from samesight import Camera

SIDEWAYS = np.array([[0, 0, 0], [0, 0, -1], [0, 1, 0]]) / np.sqrt(2)


@pytest.fixture(scope="module")
def points(features):
    pairs = samesight.match(*features)
    return [found.points[indices] for found, indices in zip(features, pairs.T, strict=True)]


def test_a_step_sideways_is_verified(points):
    geometry = samesight.verify(*points, room.CAMERA, room.CAMERA, max_error=1)
    assert geometry.kind == "calibrated" and len(geometry.inliers) > 0.9 * len(points[0])
    essential = samesight.estimate_essential(*points, room.CAMERA, room.CAMERA, max_error=1).matrix
    for matrix in (geometry.essential, essential):
        assert abs((matrix * SIDEWAYS).sum()) / np.linalg.norm(matrix) > 0.999


def test_the_fundamental_matrix_leads_from_the_first_view_to_the_second(points):
    first, second = points[0], points[1] * 2 + [7, 30]
    found = samesight.estimate_fundamental(first, second, max_error=1)
    lines = np.c_[first, np.ones(len(first))] @ found.matrix.T
    errors = ((lines[:, :2] * second).sum(1) + lines[:, 2]) / np.linalg.norm(lines[:, :2], axis=1)
    assert np.median(abs(errors)) < 0.5 and found.trials >= 30


def test_a_homography_is_found_among_outliers():
    random, truth = np.random.default_rng(0), np.array([[1.1, 0.1, 5], [0, 0.9, -3], [1e-4, 0, 1]])
    first = random.uniform(0, 500, (100, 2))
    second = cv2.perspectiveTransform(first[None], truth)[0]
    second[70:] += random.uniform(20, 90, (30, 2))
    found = samesight.estimate_homography(first.tolist(), second)
    np.testing.assert_allclose(found.matrix / found.matrix[2, 2], truth, rtol=1e-4, atol=1e-6)
    assert found.inliers.tolist() == list(range(70))


def test_cameras_project_as_opencvs_do():
    distortion, rays = (-0.2, 0.05, 0.001, -0.002), np.array([[0.3, -0.2], [0, 0.1]])
    camera = Camera("opencv", 640, 480, (500, 510, 320, 240, *distortion))
    theirs = cv2.projectPoints(
        np.c_[rays, [1, 1]], np.zeros(3), np.zeros(3), camera.matrix, np.array(distortion)
    )[0][:, 0]
    np.testing.assert_allclose(camera.project(rays), theirs, atol=1e-9)
    np.testing.assert_allclose(camera.unproject(theirs), rays, atol=1e-9)
    np.testing.assert_allclose(camera.undistort(theirs), rays * [500, 510] + [320, 240], atol=1e-6)
    assert camera.model == "OPENCV"


def test_colmaps_principal_point_moves_by_half_a_pixel():
    assert Camera.from_colmap("PINHOLE", 320, 240, [260, 260, 160, 120]) == room.CAMERA
    assert Camera.from_matrix(320, 240, room.CAMERA.matrix) == room.CAMERA


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: samesight.estimate_homography(np.eye(2), np.eye(2)), samesight.NoResultError, "too few"),
        (lambda: samesight.estimate_homography(np.eye(2), np.ones((3, 2))), ValueError, "second has 3"),
        (lambda: samesight.estimate_homography(np.eye(3), np.eye(3)), ValueError, "N x 2"),
        (lambda: samesight.estimate_fundamental(np.eye(2), np.eye(2), max_error=0), ValueError, "max_error"),
        (lambda: samesight.verify(np.eye(2), np.eye(2), np.eye(3), np.eye(3)), TypeError, "samesight.Camera"),
        (lambda: Camera("PINHOLE", 4, 4, [1, 2]), ValueError, "4"),
        (lambda: Camera("ZOOM", 4, 4, [1, 2]), ValueError, "ZOOM"),
    ],
)
def test_errors_say_what_was_expected(call, error, words):
    with pytest.raises(error, match=words):
        call()
