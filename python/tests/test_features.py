import dataclasses
import json

import cv2
import numpy as np
import pytest

import room
import samesight
from helpers import assert_same, command
from samesight import Latch, Learned, Orb, Sift, Surf

KINDS = [Sift, Surf, Orb, Latch]


@pytest.fixture(scope="module")
def weights(tmp_path_factory):
    """A TFeat with random weights."""
    shapes = {"features.1": (32, 1, 7, 7), "features.4": (64, 32, 6, 6), "descr.0": (128, 4096)}
    random, header, data = np.random.default_rng(1), {}, b""
    for layer, shape in shapes.items():
        for name, sides in [(f"{layer}.weight", shape), (f"{layer}.bias", shape[:1])]:
            values = random.normal(0, np.prod(shape[1:]) ** -0.5, sides).astype("<f4").tobytes()
            header[name] = {
                "dtype": "F32",
                "shape": sides,
                "data_offsets": [len(data), len(data) + len(values)],
            }
            data += values
    text, path = json.dumps(header).encode(), tmp_path_factory.mktemp("weights") / "random.safetensors"
    path.write_bytes(len(text).to_bytes(8, "little") + text + data)
    return path


def test_the_first_example_gives_true_pairs_of_indices():
    a, b = room.grey(0), room.grey(0.4)
    pairs = samesight.match(samesight.Sift().extract(a), samesight.Sift().extract(b))
    assert pairs.shape[1:] == (2,) and len(pairs) > 300 and pairs.dtype == np.int64
    first, second = Sift().extract(a).points[pairs[:, 0]], Sift().extract(b).points[pairs[:, 1]]
    assert room.true_fraction(first, second, 0.4) > 0.95


@pytest.mark.parametrize(
    ("extractor", "flags"),
    [
        *((kind(), ["--features", kind.__name__]) for kind in KINDS),
        (Sift(first_octave=0, normalisation="plain"), ["--first-octave=0", "--normalisation=plain"]),
        (
            Sift(max_size=200, max_features=None, upright=True),
            ["--max-size=200", "--max-features=0", "--upright"],
        ),
        (Surf(extended=True, threshold=30), ["--features=surf", "--extended", "--threshold=30"]),
        (Latch(bits=256, detector=Sift()), ["--features=latch", "--bits=256", "--detector=sift"]),
        (
            Surf(max_features=99, upright=True, detector=Orb(threshold=9)),
            ["--features=surf", "--max-features=99", "--upright", "--detector=orb", "--threshold=9"],
        ),
    ],
)
def test_options_and_defaults_are_the_commands(extractor, flags, photos, tmp_path):
    command("detect", photos / "0.pgm", "-o", tmp_path / "0.npz", *flags)
    found = extractor.extract(samesight.read_grey(photos / "0.pgm"))
    assert len(found) > 20 and found.kind == extractor.kind
    assert_same(found, samesight.read_features(tmp_path / "0.npz"))


def test_learned_descriptors_match(weights, photos, tmp_path):
    a, b = (Learned(weights=weights, max_features=200).extract(room.grey(x)) for x in (0, 0.1))
    pairs = samesight.match(a, b)
    assert len(pairs) > 50 and room.true_fraction(a.points[pairs[:, 0]], b.points[pairs[:, 1]], 0.1) > 0.9
    flags = ["--features=learned", "--weights", weights, "--max-features=200"]
    command("detect", photos / "0.pgm", "-o", tmp_path / "0.npz", *flags)
    assert_same(a, samesight.read_features(tmp_path / "0.npz"))


@pytest.mark.parametrize("kind", KINDS)
def test_a_gpu_gives_the_cpus_bits(kind, gpu):
    assert_same(kind(device=gpu).extract(room.grey(0)), kind(device="cpu").extract(room.grey(0)))


@pytest.mark.parametrize("extractor", [Sift(), Orb(), Latch(detector=Sift()), Surf()])
def test_detect_and_describe_are_the_halves_of_extract(extractor):
    whole = extractor.extract(room.grey(0))
    assert_same(extractor.detect(room.grey(0)), whole.keypoints)
    assert_same(extractor.describe(room.grey(0), whole).values, whole.descriptors)


@pytest.mark.parametrize(
    "take",
    [np.asfortranarray, np.flipud, np.transpose, lambda a: a[::2, 5:-5], lambda a: np.dstack([a, a])[..., 1]],
)
def test_strided_images_give_their_copies_features(take):
    image = take(room.grey(0))
    assert_same(Sift().extract(image), Sift().extract(image.copy()))


def test_a_mask_keeps_features_out():
    mask = np.zeros((room.HEIGHT, room.WIDTH), bool)
    mask[:, :100] = True
    found = Sift().extract(room.grey(0), mask)
    assert len(found) > 50 and found.points[:, 0].max() < 100


@pytest.mark.parametrize("shape", [(0, 0), (1, 1), (0, 9), (40, 40)])
def test_a_blank_image_has_no_features_and_no_matches(shape, features):
    found = Sift().extract(np.zeros(shape, np.uint8))
    assert (found.keypoints.shape, found.descriptors.shape) == ((0, 5), (0, 128))
    assert samesight.match(found, features[0]).shape == samesight.match(features[0], found).shape == (0, 2)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Sift().extract(room.depth(0)), TypeError, "must be uint8, but is float32"),
        (
            lambda: Sift().extract(np.zeros((4, 5, 3), np.uint8)),
            ValueError,
            "must be H x W, but is 4 x 5 x 3",
        ),
        (lambda: Sift().extract(None), TypeError, "must be an array of numbers, but is NoneType"),
        (lambda: Sift().extract("a.jpg"), TypeError, "but is str"),
        (lambda: Sift().extract(room.grey(0), np.ones((3, 3), bool)), ValueError, "3x3"),
        (lambda: Sift().describe(room.grey(0), np.ones((3, 2))), ValueError, "N x 5"),
        (lambda: Sift(layers=0), ValueError, "layers is 0"),
        (lambda: Sift(max_features=-1), ValueError, "max_features"),
        (lambda: Sift(normalisation="L7"), ValueError, "normalisation"),
        (lambda: Sift(upright="no"), TypeError, "upright must be True or False"),
        (lambda: Orb(threshold=5, detector=Sift()), ValueError, "threshold must be given to the detector"),
        (lambda: Orb(detector=Sift(max_size=99)), ValueError, "max_size would have no effect"),
        (lambda: Orb(max_features=5, detector=Sift(max_features=6)), ValueError, "detector's is 6"),
        (lambda: samesight.Device(0), TypeError, "cuda:0"),
        (lambda: Sift(bits=256), TypeError, "bits"),
        (lambda: Orb(threshold=2.5), ValueError, "threshold is 2.5"),
        (lambda: Learned(weights="absent.safetensors"), FileNotFoundError, "absent.safetensors"),
        (lambda: Sift(device="abacus").extract(room.grey(0)), ValueError, "abacus"),
        (lambda: samesight.Device("cuda:99"), samesight.DeviceError, "cuda"),
        (lambda: samesight.read_grey("absent.jpg"), FileNotFoundError, "absent.jpg"),
    ],
)
def test_errors_say_what_was_expected(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_replacing_an_option_gives_a_new_extractor():
    assert len(dataclasses.replace(Sift(), max_features=7).extract(room.grey(0))) == 7


def test_indexing_selects_features(features):
    found = features[0]
    assert_same(found[:3], found[[0, 1, 2]])
    assert_same(found[found.points[:, 0] < 50].descriptors, found.descriptors[found.points[:, 0] < 50])
    assert len(found[[]]) == 0
    assert_same(np.asarray(samesight.Descriptors(found.descriptors, found.kind)[5:9]), found[5:9].descriptors)
    with pytest.raises(ValueError, match="indices must be N, but is 2 x 2"):
        found[np.eye(2, dtype=int)]
    with pytest.raises(IndexError, match="only rows"):
        found[:, :2]


def test_points_come_in_opencvs_shape_or_as_features(features):
    truth = room.CAMERA.unproject(features[0].points)
    for points in (features[0], features[0].points[:, None]):
        assert_same(room.CAMERA.unproject(points), truth)
    assert room.CAMERA.unproject([]).shape == (0, 2)


def test_keypoints_go_to_opencv_and_back(features):
    keypoints = samesight.to_cv2_keypoints(features[0])
    assert (
        keypoints[0].pt == tuple(features[0].points[0]) and keypoints[0].size == features[0].keypoints[0, 2]
    )
    assert_same(samesight.from_cv2_keypoints(keypoints), features[0].keypoints)
    assert samesight.from_cv2_keypoints([]).shape == (0, 5)


def test_opencvs_keypoints_get_descriptors_like_its_own():
    keypoints, theirs = cv2.SIFT_create(enable_precise_upscale=True).detectAndCompute(room.grey(0), None)
    ours = Sift(normalisation="plain").describe(room.grey(0), keypoints).values
    cosines = (
        (ours * theirs).sum(1) / np.linalg.norm(ours.astype(float), axis=1) / np.linalg.norm(theirs, axis=1)
    )
    assert np.median(cosines) > 0.97


def test_archives_keep_features(tmp_path):
    found = Surf().extract(room.grey(0))
    samesight.write_features(tmp_path / "surf.npz", found)
    assert_same(samesight.read_features(tmp_path / "surf.npz"), found)


def test_images_are_read_with_their_own_samples_and_red_first(tmp_path):
    image = np.random.default_rng(0).integers(0, 1 << 16, (5, 7, 3), np.uint16)
    cv2.imwrite(str(tmp_path / "deep.png"), image[..., ::-1])
    assert_same(samesight.read_image(tmp_path / "deep.png"), image)
