"""The live tracker."""

import os
import pickle
import signal

import numpy as np
import pytest

import room
import samesight
from helpers import assert_same

POSITIONS = np.linspace(0, 0.6, 21)
QUICK = {"device": "cpu", "steps": 16}


def pushed(images, camera=room.CAMERA, **options):
    dtam = samesight.Dtam(camera, **QUICK, **options)
    return dtam, [dtam.push(image) for image in images]


def metres_in_a_unit(poses, positions, tolerance=0.01):
    """Also holds the path to the true one."""
    centres = np.array([np.linalg.inv(pose.camera_from_world)[:3, 3] for pose in poses])
    travelled = np.linalg.norm(centres - centres[0], axis=1)
    metres = positions[-1] / travelled[-1]
    np.testing.assert_allclose(metres * travelled, positions, atol=tolerance)
    return metres


@pytest.fixture(scope="module")
def video():
    dtam, live = pushed(map(room.grey, POSITIONS))
    assert not live[0] and live[0].reason and live[-1].inliers > 30
    latest = dtam.latest_keyframe()
    assert latest.map.depth.shape == latest.image.shape[:2]
    calls = []
    finished = dtam.finish(progress=lambda *call: calls.append(call))
    assert {phase for phase, *_ in calls} == {"adjusting", "estimating"}
    return finished


def test_a_video_gives_its_path_and_depth(video):
    metres = metres_in_a_unit(video.poses, POSITIONS)
    assert video.camera == room.CAMERA and video.keyframes and video.other_models == video.loops == []
    for keyframe in video.keyframes:
        ratios = metres * keyframe.map.depth / room.depth(POSITIONS[keyframe.frame])
        assert np.mean(abs(ratios - 1) < 0.05) > 0.7
    assert_same(pickle.loads(pickle.dumps(video)).model, video.model)


def test_the_model_has_the_poses_and_points_that_fit_them(video, tmp_path):
    model = video.model
    assert_same(model.camera_from_world, np.array([pose.camera_from_world for pose in video.poses]))
    assert set(model.view_ids[model.observations[:, 1]] - 1) == set(video.pose_keyframes)
    assert len(model.points) > 100 and model.errors.mean() < 1.5
    samesight.write_model(tmp_path, model)
    assert_same(samesight.read_model(tmp_path).points, model.points)


def test_poses_alone_are_the_same_also_from_colour(video):
    dtam, _ = pushed((np.dstack([room.grey(x)] * 3)[..., ::-1] for x in POSITIONS), poses_only=True)
    assert dtam.latest_keyframe() is None
    posed = dtam.finish()
    assert posed.keyframes == []
    assert_same(posed.model, video.model)


def test_frames_are_reduced_for_the_work_and_a_blank_one_is_lost():
    images = [*map(room.grey, POSITIONS)]
    dtam, live = pushed([*images[:-1], 0 * images[0], images[-1]], max_size=240)
    reduced = dtam.finish()
    assert not live[-2] and not reduced.poses.pop(-2)
    metres_in_a_unit(reduced.poses, POSITIONS)
    assert reduced.camera == room.CAMERA and reduced.keyframes[0].map.depth.shape == (180, 240)


def test_distorted_frames_are_taken_as_they_are():
    lens = samesight.Camera("SIMPLE_RADIAL", room.WIDTH, room.HEIGHT, (room.FOCAL, 159.5, 119.5, 0.15))
    pixels = np.dstack(np.meshgrid(np.arange(room.WIDTH), np.arange(room.HEIGHT)))
    sources = lens.undistort(pixels.reshape(-1, 2)).reshape(pixels.shape).astype(np.float32)
    dtam, _ = pushed((samesight.remap(room.grey(x), sources) for x in POSITIONS), lens, poses_only=True)
    distorted = dtam.finish()
    metres_in_a_unit(distorted.poses, POSITIONS)
    assert distorted.camera == lens


def test_an_unknown_camera_that_never_turns_is_followed_with_a_warning(caplog):
    unknown = samesight.Camera.unknown(room.WIDTH, room.HEIGHT)
    assert not unknown.is_calibrated
    found = pushed(map(room.grey, POSITIONS), unknown, poses_only=True)[0].finish()
    metres_in_a_unit(found.poses, POSITIONS, tolerance=0.02)
    assert found.camera.model == "SIMPLE_RADIAL" and not found.camera.is_calibrated
    assert "focal length" in found.warnings[0] and found.warnings == caplog.messages


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signal")
def test_ctrl_c_stops_the_finish():
    dtam, _ = pushed(map(room.grey, POSITIONS))
    phases = []

    def interrupt(phase, *_):
        phases.append(phase)
        os.kill(os.getpid(), signal.SIGINT)

    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            dtam.finish(progress=interrupt)
    finally:
        signal.signal(signal.SIGINT, usual)
    assert phases == ["adjusting"]


def test_wrong_frames_do_not_count_and_a_finished_video_takes_none():
    dtam, _ = pushed([room.grey(0)])
    for image, error, words in [
        (room.grey(0)[1:], ValueError, "320x239"),
        (room.depth(0), TypeError, "uint8"),
        (np.dstack([room.grey(0)] * 4), ValueError, "H x W x 3 or H x W"),
    ]:
        with pytest.raises(error, match=words):
            dtam.push(image)
    still = dtam.finish()
    assert [*map(bool, still.poses)] == [False] and still.model.points.shape == (0, 3)
    for call in [dtam.finish, dtam.latest_keyframe, lambda: dtam.push(room.grey(0))]:
        with pytest.raises(ValueError, match="finished"):
            call()
