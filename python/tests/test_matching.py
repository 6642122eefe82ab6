import numpy as np
import pytest

import room
import samesight
from helpers import assert_same
from samesight import AllowedPairs, Descriptors

RANDOM = np.random.default_rng(0)
QUERY = RANDOM.integers(0, 256, (60, 72), np.uint8)
TRAIN = np.vstack([RANDOM.integers(0, 256, (70, 72), np.uint8), QUERY[:30] ^ 1])
EUCLIDEAN = np.linalg.norm(QUERY[:, None].astype(float) - TRAIN, axis=2)
HAMMING = np.unpackbits(QUERY[:, None, :32] ^ TRAIN[:, :32], axis=2).sum(2)
TWINS = np.stack([np.arange(30), np.arange(70, 100)], 1)
SETS = {
    "bytes": (QUERY, TRAIN, EUCLIDEAN),
    "floats": (QUERY.astype(np.float32), np.asfortranarray(TRAIN, np.float32), EUCLIDEAN),
    "bits": (Descriptors(QUERY[:, :32], "raw 256-bit"), Descriptors(TRAIN[:, :32], "raw 256-bit"), HAMMING),
}


@pytest.mark.parametrize("kind", SETS)
def test_searches_equal_brute_force(kind):
    query, train, distances = SETS[kind]
    pairs, found = samesight.match_with_distances(query, train, max_ratio=0.5)
    assert_same(pairs, TWINS)
    np.testing.assert_allclose(found, distances[tuple(pairs.T)], rtol=1e-6)
    for k in (1, 2, 5):
        indices, found = samesight.k_nearest(query, train, k)
        assert_same(indices, np.argsort(distances, axis=1, kind="stable")[:, :k])
        np.testing.assert_allclose(found, np.sort(distances, axis=1)[:, :k], rtol=1e-6)
    radius = np.quantile(distances, 0.1) + 0.01
    pairs, _ = samesight.within_radius(query, train, radius)
    assert sorted(pairs.tolist()) == np.argwhere(distances <= radius).tolist()


def test_missing_neighbours_are_marked():
    indices, distances = samesight.k_nearest(QUERY, TRAIN[:1], 3)
    assert (indices == [0, -1, -1]).all() and np.isinf(distances[:, 1:]).all()


def test_without_tests_every_query_has_its_nearest():
    pairs = samesight.match(QUERY, TRAIN, max_ratio=None, cross_check=False, max_distance=np.inf)
    assert_same(pairs[:, 1].copy(), EUCLIDEAN.argmin(1))


def test_a_maximum_distance_of_zero_is_no_limit():
    rows = [Descriptors(np.full((1, 128), level, np.uint8), "RootSIFT") for level in (0, 255)]
    assert [len(samesight.match(*rows, max_distance=limit)) for limit in (None, 9, 0, np.inf)] == [0, 0, 1, 1]


def test_only_allowed_pairs_match(features):
    mask = np.ones(EUCLIDEAN.shape, bool)
    mask[:, 70:80] = False
    assert_same(samesight.match(QUERY, TRAIN, allowed=mask, max_ratio=0.5), TWINS[10:])
    a, b = features
    rows = AllowedPairs.near_epipolar_lines([[0, 0, 0], [0, 0, -1], [0, 1, 0]], a.points, b.keypoints, 1)
    pairs = samesight.match(a, b, allowed=rows)
    assert len(pairs) > 300 and abs(a.points[pairs[:, 0], 1] - b.points[pairs[:, 1], 1]).max() <= 1
    pairs = samesight.match(
        a, b, allowed=AllowedPairs.near_homography(room.shifted(0)[:3, :3], a.points, b.points, 40)
    )
    assert (
        len(pairs) > 100 and np.linalg.norm(a.points[pairs[:, 0]] - b.points[pairs[:, 1]], axis=1).max() <= 40
    )


def test_many_pairs_on_a_gpu_equal_single_ones_on_the_cpu(features, gpu):
    a, b = features
    pairs = [(a, b), (b, a), (a, a)]
    assert_same(
        samesight.match_many(pairs, device=gpu), [samesight.match(*pair, device="cpu") for pair in pairs]
    )
    assert samesight.match_many([], device=gpu) == []


def test_pairs_may_be_stacked_arrays():
    stack = np.stack([[QUERY, QUERY[::-1]]] * 2)
    assert_same(samesight.match_many(stack), [samesight.match(QUERY, QUERY[::-1])] * 2)


def test_unlike_kinds_do_not_match(features):
    with pytest.raises(samesight.KindMismatchError, match=r"RootSIFT.*ORB"):
        samesight.match(features[0], samesight.Orb().extract(room.grey(0)))


@pytest.mark.parametrize(
    ("train", "options", "error", "words"),
    [
        (TRAIN.astype(float), {}, TypeError, "uint8 or float32, but is float64"),
        (TRAIN[0], {}, ValueError, "N x length, but is 72"),
        (TRAIN[:, :70], {}, samesight.KindMismatchError, "72-byte"),
        (TRAIN[:, :32], {}, TypeError, "raw 256-bit"),
        (Descriptors(TRAIN, "RootSIFT"), {}, ValueError, "N x 128, but is 100 x 72"),
        (TRAIN, {"ratio": 0.7}, TypeError, "no option ratio"),
        (TRAIN, {"max_ratio": 7}, ValueError, "max_ratio is 7"),
        (TRAIN, {"max_ratio": "high"}, TypeError, "max_ratio cannot be 'high'"),
        (TRAIN, {"min_margin": -1}, ValueError, "min_margin"),
        (TRAIN, {"allowed": np.ones((2, 2), bool)}, ValueError, "60"),
    ],
)
def test_errors_say_what_was_expected(train, options, error, words):
    with pytest.raises(error, match=words):
        samesight.match(QUERY, train, **options)
