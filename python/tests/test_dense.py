import numpy as np
import pytest

import room
import samesight
from helpers import assert_same
from room import posed, shifted

POSITIONS = (0, 0.2, 0.4)


def true_fraction(map, x):
    return np.mean(abs(map.depth / room.depth(x) - 1) < 0.05)


@pytest.fixture(scope="module")
def maps():
    return [samesight.estimate_depth(map(posed, POSITIONS), view, device="cpu") for view in range(3)]


def test_depth_is_true_and_the_same_on_a_gpu(maps, gpu):
    assert true_fraction(maps[1], 0.2) > max(0.75, 0.95 * np.mean(maps[1].depth > 0))
    assert maps[1].camera == room.CAMERA
    filled = samesight.estimate_depth(map(posed, POSITIONS), 1, device="cpu", fill=True)
    assert true_fraction(filled, 0.2) > 0.85 and filled.depth.all()
    assert_same(samesight.estimate_depth(map(posed, POSITIONS), 1, device=gpu), maps[1])


def test_fused_points_lie_on_the_walls(maps):
    points, colours = samesight.fuse(map(room.grey, POSITIONS), maps)
    assert len(points) == len(colours) > 20_000
    assert np.quantile(abs(abs(points) - room.WALLS).min(1), 0.95) < 0.03


def test_a_cloud_has_normals_that_face_into_the_room(maps):
    cloud = samesight.fuse_cloud(map(room.grey, POSITIONS), maps)
    wall = abs(abs(cloud.points) - room.WALLS).argmin(1, keepdims=True)
    inwards = np.take_along_axis(-np.sign(cloud.points) * cloud.normals, wall, 1)
    assert len(cloud.colours) > 20_000 and np.median(inwards) > 0.9


def test_the_shards_of_a_folder_merge_into_one_run(tmp_path):
    room.write_posed(tmp_path / "posed")
    whole = samesight.depth_folder(tmp_path / "posed", tmp_path / "whole", device="cpu", max_size=100)
    parts = [tmp_path / f"part-{shard}" for shard in (1, 2)]
    for shard, part in enumerate(parts, 1):
        samesight.depth_folder(tmp_path / "posed", part, device="cpu", max_size=100, shard=(shard, 2))
    assert samesight.merge_depth_shards(parts, tmp_path / "joined") == whole and whole.maps == 3
    assert (tmp_path / "joined/cloud.ply").read_bytes() == (tmp_path / "whole/cloud.ply").read_bytes()


def test_a_volume_takes_frames_one_at_a_time():
    volume = samesight.CostVolume(posed(0.2), (1, 4), layers=96)
    volume.add(posed(0))
    volume.add(posed(0.4))
    assert true_fraction(volume.regularise(steps=24), 0.2) > 0.9


def test_a_narrow_range_is_warned_of():
    with pytest.warns(RuntimeWarning, match="wider depth range"):
        samesight.estimate_depth(map(posed, POSITIONS), 1, sources=[0], depth_range=(1, 2.8), steps=8)


def test_a_frame_is_tracked_and_a_blank_one_is_lost():
    tracker = samesight.Tracker(room.grey(0), samesight.DepthMap(room.depth(0), room.CAMERA, np.eye(4)))
    found = tracker.track(room.grey(0.05), np.eye(4))
    np.testing.assert_allclose(found.camera_from_world, shifted(-0.05), atol=0.002)
    lost = tracker.track(np.zeros_like(room.grey(0)), np.eye(4))
    assert found and not lost and lost.reason


@pytest.mark.parametrize(
    ("views", "options", "error", "words"),
    [
        ([posed(0), posed(0)], {}, samesight.NoResultError, "no baseline"),
        ([posed(0)], {"reference": 1}, IndexError, "there are 1 views"),
        ([posed(0), posed(0.2)], {"depth_range": (3, 1)}, ValueError, "range"),
        ([posed(0), posed(0.2)], {"cost": "cheap"}, ValueError, "windowed, per-pixel"),
        (
            [posed(0), samesight.PosedImage(room.grey(0)[1:], room.CAMERA, np.eye(4))],
            {},
            ValueError,
            "view 1",
        ),
        ([room.grey(0)], {}, TypeError, "must be a samesight.PosedImage"),
    ],
)
def test_errors_say_what_was_expected(views, options, error, words):
    with pytest.raises(error, match=words):
        samesight.estimate_depth(views, **options)
