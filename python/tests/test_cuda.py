"""PyTorch's tensors on a CUDA device."""

import pickle

import numpy as np
import pytest

import room
import samesight
from helpers import assert_same

torch = pytest.importorskip("torch", reason="cuda: PyTorch is not installed")
pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="cuda: PyTorch has no device")

MATRIX = [[0.9, 0.2, 4], [-0.1, 1.1, -6], [1e-4, 0, 1]]
# About a tenth of a second, in which a reader that did not wait would have finished.
DELAY_CYCLES = 200_000_000


def on_gpu(array):
    return torch.from_numpy(array.copy()).cuda()


def on_host(array):
    return torch.from_dlpack(array).cpu().numpy()


def expected(image):
    return samesight.warp(image, MATRIX, device="cpu")


def copies(call):
    """Those that a second call makes."""
    call()
    with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CUDA]) as profile:
        call()
        torch.cuda.synchronize()
    names = [event.name for event in profile.events() if event.device_type == torch.autograd.DeviceType.CUDA]
    assert names
    return [name for name in names if "Memcpy" in name]


@pytest.mark.parametrize("width", [320, 317])
@pytest.mark.parametrize(
    ("dtype", "channels"), [("uint8", ()), ("uint8", (3,)), ("int16", (2,)), ("float32", (4,))]
)
def test_warps_give_the_cpus_bits(width, dtype, channels):
    image = np.random.default_rng(0).uniform(0, 255, (240, width, *channels)).astype(dtype)
    tensor = on_gpu(image)
    assert_same(on_host(samesight.warp(tensor, MATRIX)), expected(image))
    assert samesight.warp(tensor, MATRIX, out=tensor) is tensor
    assert_same(on_host(tensor), expected(image))


def test_parts_of_tensors_are_read_and_written_alone():
    canvas = torch.full((300, 400), 7, dtype=torch.uint8, device="cuda")
    part = room.grey(0)[3:203, 5:306]
    samesight.warp(on_gpu(room.grey(0))[3:203, 5:306], MATRIX, out=canvas[50:250, 9:310])
    whole = np.full((300, 400), 7, np.uint8)
    whole[50:250, 9:310] = expected(part)
    assert_same(on_host(canvas), whole)


def test_maps_may_be_on_either_side():
    offsets = np.random.default_rng(0).uniform(-3, 3, (240, 320, 2)).astype(np.float32)
    truth = samesight.remap(room.grey(0), offsets, relative=True, device="cpu")
    for table in (offsets, on_gpu(offsets)):
        assert_same(samesight.remap(on_gpu(room.grey(0)), table, relative=True).numpy(), truth)


def test_an_undistortion_stays_on_the_gpu():
    lens, image = samesight.Undistortion(room.CAMERA, [0.1, 0, 0, 0]), on_gpu(room.grey(0))
    out = torch.empty_like(image)
    assert copies(lambda: samesight.undistort(image, lens, out=out)) == []
    assert_same(
        on_host(out), samesight.undistort(room.grey(0), pickle.loads(pickle.dumps(lens)), device="cpu")
    )


def test_a_result_is_shared_and_outlives_its_array():
    result = samesight.warp(on_gpu(room.grey(0)), MATRIX)
    first, second = torch.from_dlpack(result), torch.from_dlpack(result)
    assert first.data_ptr() == second.data_ptr()
    first[0, 0] = 99
    torch.cuda.synchronize()
    assert pickle.loads(pickle.dumps(result))[0, 0] == 99
    del result, second
    samesight.warp(on_gpu(room.grey(0.4)), MATRIX)
    assert_same(on_host(first)[1:], expected(room.grey(0))[1:])


def test_nothing_is_copied():
    source = on_gpu(room.grey(0))
    out, rows = torch.empty_like(source), torch.from_dlpack(samesight.Sift().extract(source).descriptors)

    assert copies(lambda: samesight.warp(source, MATRIX, out=out)) == []
    assert copies(lambda: torch.from_dlpack(samesight.warp(source, MATRIX))) == []
    assert not any("DtoD" in name for name in copies(lambda: samesight.match(rows, rows)))
    assert len(copies(lambda: samesight.warp(source[:, 1:], MATRIX))) == 1


@pytest.mark.parametrize("is_default", [True, False])
def test_work_takes_its_turn_in_the_callers_stream(is_default):
    stream = torch.cuda.default_stream() if is_default else torch.cuda.Stream()
    image, sift = on_gpu(room.grey(0)), samesight.Sift()
    truth = samesight.Sift(device="cpu").extract(room.grey(0))
    # Loading a kernel waits for the whole GPU.
    samesight.warp(image, MATRIX), sift.extract(image), image.clone()

    def late_image():
        late = torch.zeros_like(image)
        torch.cuda._sleep(DELAY_CYCLES)
        return late.copy_(image)

    with torch.cuda.stream(stream):
        out = torch.zeros_like(image)
        samesight.warp(late_image(), MATRIX, out=out, stream=stream.cuda_stream)
        assert not stream.query(), "the host waited"
        assert_same(out.clone().cpu().numpy(), expected(room.grey(0)))
        assert_same(
            on_host(samesight.warp(late_image(), MATRIX, stream=stream.cuda_stream)), expected(room.grey(0))
        )
        assert_same(on_host(samesight.warp(late_image(), MATRIX)), expected(room.grey(0)))
        assert_same(on_host(sift.extract(late_image()).descriptors), truth.descriptors)


@pytest.mark.parametrize("kind", [samesight.Sift, samesight.Surf, samesight.Orb, samesight.Latch])
def test_descriptors_stay_on_the_gpu_and_match_there(kind):
    images = room.grey(0), room.grey(0.4)[:, 3:], np.zeros((40, 40), np.uint8)
    ours, cpus = (
        [kind().extract(on_gpu(image)) for image in images],
        [kind(device="cpu").extract(image) for image in images],
    )
    for found, truth in zip(ours, cpus, strict=True):
        assert isinstance(found.descriptors, samesight.CudaArray)
        assert_same([found.keypoints, on_host(found.descriptors)], [truth.keypoints, truth.descriptors])
    pairs = samesight.match(cpus[0], cpus[1], device="cpu")
    assert_same(samesight.match(ours[0], ours[1]), pairs)
    assert_same(samesight.match(ours[0], cpus[1]), pairs)
    assert len(samesight.match(ours[0], ours[2])) == 0


@pytest.mark.parametrize(("dtype", "length"), [("uint8", 128), ("uint8", 70), ("float32", 96)])
def test_bare_tensors_match(dtype, length):
    rows = np.random.default_rng(0).uniform(0, 255, (1001, length)).astype(dtype)
    tensor = on_gpu(rows)
    found = samesight.k_nearest(tensor[1:333], tensor[::2], 2)
    assert_same(found, samesight.k_nearest(rows[1:333], rows[::2], 2, device="cpu"))
    assert_same(
        samesight.match(tensor[:333], tensor[:777]), samesight.match(rows[:333], rows[:777], device="cpu")
    )


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda image: samesight.warp(image.T, MATRIX), ValueError, "contiguous rows"),
        (lambda image: samesight.warp(image.double(), MATRIX), TypeError, "but is float64"),
        (
            lambda image: samesight.warp(image, MATRIX, device="cpu"),
            ValueError,
            "cuda:0, but the device is cpu",
        ),
        (
            lambda image: samesight.warp(image, MATRIX, out=np.zeros((9, 9), np.uint8)),
            TypeError,
            "out must be on",
        ),
        (lambda image: samesight.Sift().extract(image[None]), ValueError, "H x W, but is 1 x 240 x 320"),
    ],
)
def test_errors_say_what_was_expected(call, error, words):
    with pytest.raises(error, match=words):
        call(on_gpu(room.grey(0)))


def test_a_tensor_in_host_memory_is_an_array(features):
    assert_same(samesight.Sift().extract(torch.from_numpy(room.grey(0).copy())), features[0])
