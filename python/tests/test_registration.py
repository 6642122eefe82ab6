import numpy as np
import pytest

import room
import samesight
from helpers import assert_same
from room import rgbd, shifted
from samesight import RgbdView


def test_views_are_placed_and_a_blank_one_is_named():
    blank = RgbdView(room.grey(0), np.zeros_like(room.depth(0)), room.CAMERA)
    found = samesight.register([rgbd(0), blank, rgbd(0.2), rgbd(0.4)])
    assert found.poses[1] is None and found.unplaced == {1: "it has almost no depth"}
    np.testing.assert_allclose(found.poses[2:], [shifted(0.2), shifted(0.4)], atol=0.005)
    assert {pair.views for pair in found.pairs} == {(0, 2), (0, 3), (2, 3)}
    assert len(found.points) == len(found.colours) > 100
    assert np.median(abs(abs(found.points) - room.WALLS).min(1)) < 0.01


def test_views_join_an_observation_with_the_same_bits_on_a_gpu(gpu):
    options = {"observation": [rgbd(0, shifted(10))], "features": samesight.Sift(max_features=300)}
    found = samesight.register([rgbd(0.4)], device=gpu, **options)
    np.testing.assert_allclose(found.poses[0], shifted(10.4), atol=0.005)
    assert_same(found, samesight.register([rgbd(0.4)], device="cpu", **options))


def test_depths_beyond_max_depth_are_ignored():
    views = [rgbd(0), rgbd(0.2)]
    found = samesight.register(views, max_depth=2.9, dense=False)
    assert not found.unplaced and found.points[:, 2].max() < 2.95
    assert samesight.register(views, dense=False).points[:, 2].max() > 2.95


def test_two_visits_are_aligned():
    found = samesight.align([rgbd(0.4, np.eye(4))], [rgbd(0, shifted(10)[:3])], dense=False)
    np.testing.assert_allclose(found.target_from_source, shifted(10.4), atol=0.01)
    assert found.covariance.shape == (6, 6) and found.inliers > 100


@pytest.mark.parametrize(
    ("view", "error", "words"),
    [
        (RgbdView(room.grey(0), room.grey(0), room.CAMERA), TypeError, "depth in metres must be float32"),
        (RgbdView(room.grey(0), room.depth(0)[1:], room.CAMERA), ValueError, "320x239"),
        (rgbd(0, shifted(1).T), ValueError, "transposed"),
        (rgbd(0), ValueError, "view 0 of the source has no world_from_camera"),
        ((room.grey(0), room.depth(0)), TypeError, "must be a samesight.RgbdView"),
    ],
)
def test_errors_say_what_was_expected(view, error, words):
    with pytest.raises(error, match=words):
        samesight.align([view], [rgbd(0, np.eye(4))])
