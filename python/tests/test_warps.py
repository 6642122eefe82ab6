import cv2
import numpy as np
import pytest

import room
import samesight
from helpers import assert_same

IMAGE = room.grey(0)
MATRIX = np.array([[0.9, 0.2, 4], [-0.1, 1.1, -6], [1e-4, 0, 1]])
POSITIONS = np.dstack(np.meshgrid(np.arange(room.WIDTH), np.arange(room.HEIGHT))).astype(np.float32)


def assert_near(ours, theirs, levels=1):
    assert (ours.shape, ours.dtype) == (theirs.shape, theirs.dtype)
    assert np.quantile(abs(ours.astype(float) - theirs), 0.999) <= levels


@pytest.mark.parametrize("dtype", ["uint8", "uint16", "int16", "float32"])
@pytest.mark.parametrize("channels", [None, 1, 2, 3, 4])
def test_every_format_is_mirrored_exactly(dtype, channels):
    image = np.random.default_rng(0).uniform(0, 255, (9, 13, channels)[: 3 if channels else 2]).astype(dtype)
    assert_same(samesight.warp(image, [[-1, 0, 12], [0, 1, 0]]), image[:, ::-1])


def test_results_are_opencvs():
    size = (200, 150)
    assert_near(samesight.warp(IMAGE, MATRIX, size), cv2.warpPerspective(IMAGE, MATRIX, size), 2)
    theirs = cv2.warpAffine(
        IMAGE, MATRIX[:2], size, None, cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, cv2.BORDER_REFLECT_101
    )
    assert_near(samesight.warp(IMAGE, MATRIX[:2], size, inverse=True, border="reflect-101"), theirs, 2)
    assert_near(
        samesight.resize(IMAGE, size, interpolation="area"),
        cv2.resize(IMAGE, size, interpolation=cv2.INTER_AREA),
    )
    assert_near(samesight.pyramid_down(IMAGE), cv2.pyrDown(IMAGE))
    assert_near(samesight.pyramid_up(IMAGE), cv2.pyrUp(IMAGE))


def test_turns_and_maps_move_pixels_exactly():
    assert_same(samesight.rotate(IMAGE, 90), np.rot90(IMAGE))
    assert_same(samesight.remap(IMAGE, POSITIONS[::-1]), IMAGE[::-1])
    assert_same(
        samesight.remap(IMAGE, np.ones_like(POSITIONS), relative=True, border="wrap"),
        np.roll(IMAGE, -1, (0, 1)),
    )
    outside = samesight.warp(np.dstack([IMAGE] * 3), [[1, 0, 999], [0, 1, 0]], border_value=(1, 2, 3))
    assert (outside == [1, 2, 3]).all()


def test_undistortion_is_opencvs():
    distortion = np.array([[0.1, 0.02, 0.001, 0, 0]])
    lens = samesight.Undistortion(room.CAMERA, distortion)
    assert lens.view == room.CAMERA
    theirs = cv2.undistort(IMAGE, room.CAMERA.matrix, distortion)
    assert_near(samesight.undistort(IMAGE, lens)[20:-20, 20:-20], theirs[20:-20, 20:-20], 2)


def test_out_may_be_the_source_overlap_it_or_be_strided(gpu):
    expected = samesight.warp(IMAGE, MATRIX, device="cpu")
    for device in ("cpu", gpu):
        image = IMAGE.copy()
        assert samesight.warp(image, MATRIX, out=image, device=device) is image
        assert_same(image, expected)
        tall = np.vstack([IMAGE, IMAGE])
        assert_same(
            samesight.warp(tall[: room.HEIGHT], MATRIX, out=tall[9 : room.HEIGHT + 9], device=device),
            expected,
        )
        planes = np.dstack([IMAGE, IMAGE])
        samesight.warp(planes[..., 0], MATRIX, out=planes[..., 1], device=device)
        assert_same(planes, np.dstack([IMAGE, expected]))


def test_out_may_be_the_map():
    positions = POSITIONS[::-1].copy()
    assert_same(samesight.remap(POSITIONS * 2, positions, out=positions), POSITIONS[::-1] * 2)


def test_the_other_byte_order_is_understood():
    image = IMAGE.astype(np.uint16) * 200
    assert_same(samesight.warp(image.astype(">u2"), MATRIX), samesight.warp(image, MATRIX))


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: samesight.warp(IMAGE / 2, MATRIX), TypeError, "int16 or float32, but is float64"),
        (
            lambda: samesight.warp(np.zeros((3, 8, 8), np.uint8), MATRIX),
            ValueError,
            "H x W x 4, but is 3 x 8 x 8",
        ),
        (lambda: samesight.warp(IMAGE, np.eye(4)), ValueError, "2 x 3 or 3 x 3"),
        (lambda: samesight.warp(IMAGE, np.zeros((3, 3))), ValueError, "inver"),
        (lambda: samesight.warp(IMAGE, MATRIX, (0, 5)), ValueError, "width, height"),
        (lambda: samesight.warp(IMAGE, MATRIX, out=IMAGE), TypeError, "can be written"),
        (lambda: samesight.warp(IMAGE, MATRIX, out=np.zeros((4, 4))), TypeError, "out must be uint8"),
        (lambda: samesight.warp(IMAGE, MATRIX, (5, 5), out=IMAGE.copy()), ValueError, "out must be 5 x 5"),
        (lambda: samesight.warp(IMAGE, MATRIX, border="mirror"), ValueError, "one of constant"),
        (lambda: samesight.warp(IMAGE, MATRIX, stream=0), TypeError, "CUDA"),
        (lambda: samesight.resize(IMAGE), TypeError, "size or out"),
        (lambda: samesight.resize(IMAGE, (9, 9), border="wrap"), TypeError, "no option border"),
        (lambda: samesight.remap(IMAGE, POSITIONS.astype(float)), TypeError, "map must be float32"),
        (
            lambda: samesight.undistort(IMAGE[1:], samesight.Undistortion(room.CAMERA)),
            ValueError,
            "240 x 320",
        ),
    ],
)
def test_errors_say_what_was_expected(call, error, words):
    with pytest.raises(error, match=words):
        call()
