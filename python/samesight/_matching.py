"""Exact matching."""

import operator
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import Array, as_bytes, as_mask, as_matrix, as_points, check_dtype, check_shape, exact
from ._cuda import Tensor, borrow, device_for, is_cuda
from ._device import Device, DeviceLike
from ._features import Descriptors, Features
from ._generated import MatchOptions
from ._geometry import MAX_ERROR
from ._options import Unpack, documented
from ._waiting import interruptibly

Rows = Features | Descriptors | ArrayLike | Tensor
Found = tuple[NDArray[np.int64], NDArray[np.float32]]
_Set = tuple[Array | _native.Tensor, str]

# Fewer pairs of rows take the CPU a fraction of a second.
_MANY_COMPARISONS = 200_000_000
_LONGEST_BIT_STRING = 64
_RAW_KINDS = {"uint8": "byte", "float32": "float"}


class AllowedPairs:
    """The pairs of a query row and a train row that may match. The ratio test ignores the others too."""

    def __init__(self, mask: ArrayLike) -> None:
        """From a mask with a row for each query and a column for each train row."""
        self._native = _native.AllowedPairs.from_mask(as_mask("mask", mask))

    @classmethod
    def near_homography(
        cls, homography: ArrayLike, query: ArrayLike, train: ArrayLike, max_error: float = MAX_ERROR
    ) -> "AllowedPairs":
        """Those whose train point is within `max_error` pixels of where the query point is taken."""
        return cls._near("homography", homography, query, train, max_error)

    @classmethod
    def near_epipolar_lines(
        cls, fundamental: ArrayLike, query: ArrayLike, train: ArrayLike, max_error: float = MAX_ERROR
    ) -> "AllowedPairs":
        """Those whose train point is within `max_error` pixels of the query point's epipolar line."""
        return cls._near("fundamental", fundamental, query, train, max_error)

    @classmethod
    def _near(
        cls, name: str, matrix: ArrayLike, query: ArrayLike, train: ArrayLike, max_error: float
    ) -> "AllowedPairs":
        query = as_points("query", query, "float32")
        train = as_points("train", train, "float32")
        rows = as_matrix(name, matrix, (3, 3))
        allowed = cls.__new__(cls)
        allowed._native = _native.AllowedPairs.near(rows, name == "homography", query, train, max_error)
        return allowed


def _native_allowed(allowed: AllowedPairs | ArrayLike | None) -> _native.AllowedPairs | None:
    if allowed is None:
        return None
    return (allowed if isinstance(allowed, AllowedPairs) else AllowedPairs(allowed))._native


def _values_and_kind(rows: Rows) -> tuple[object, str | None]:
    if isinstance(rows, Features):
        return rows.descriptors, rows.kind
    return (rows.values, rows.kind) if isinstance(rows, Descriptors) else (rows, None)


def _descriptor_set(values: object, kind: str | None, device: Device) -> _Set:
    name = "descriptors"
    rows = ("N", "length")
    array: Array | _native.Tensor
    if is_cuda(values):
        array = borrow(name, values, device, list(_RAW_KINDS), rows)
    else:
        array = exact(name, values, list(_RAW_KINDS), rows)
    if kind is None:
        if not 1 <= array.shape[1] <= 512:
            raise ValueError(f"a descriptor must have 1 to 512 values, but has {array.shape[1]}")
        if str(array.dtype) == "uint8" and (length := array.shape[1]) <= _LONGEST_BIT_STRING:
            raise TypeError(
                f"rows of {length} bytes may be bits or numbers; pass the Features themselves, "
                f'Descriptors(rows, "raw {8 * length}-bit") or Descriptors(rows, "raw {length}-byte")'
            )
        kind = f"raw {array.shape[1]}-{_RAW_KINDS[str(array.dtype)]}"
    dtype, length = _native.descriptor_layout(kind)
    check_dtype(f"{kind} {name}", str(array.dtype), dtype)
    check_shape(f"{kind} {name}", array.shape, ("N", length))
    return as_bytes(array) if isinstance(array, np.ndarray) else array, kind


class _Sets:
    """Sets of descriptors, checked and on one device."""

    def __init__(self, sets: Iterable[Rows], device: DeviceLike) -> None:
        parts = [_values_and_kind(rows) for rows in sets]
        chosen = device_for(device, *(values for values, _ in parts))
        self.device = chosen._native
        self.rows = [_descriptor_set(values, kind, chosen) for values, kind in parts]
        self.sizes = [array.shape[0] for array, _ in self.rows]


def _find(
    pairs: Sequence[tuple[Rows, Rows]],
    allowed: AllowedPairs | ArrayLike | None,
    device: DeviceLike,
    options: MatchOptions,
) -> list[Found]:
    distinct = {id(rows): rows for pair in pairs for rows in pair}
    index = {key: number for number, key in enumerate(distinct)}
    numbered = [(index[id(query)], index[id(train)]) for query, train in pairs]
    sets = _Sets(distinct.values(), device)
    among = _native_allowed(allowed)
    is_long = sum(sets.sizes[query] * sets.sizes[train] for query, train in numbered) > _MANY_COMPARISONS
    return interruptibly(
        lambda: _native.find_matches(sets.device, sets.rows, numbered, among, options), is_long=is_long
    )


@documented("match")
def match(
    query: Rows,
    train: Rows,
    *,
    allowed: AllowedPairs | ArrayLike | None = None,
    device: DeviceLike = None,
    **options: "Unpack[MatchOptions]",
) -> NDArray[np.int64]:
    """The N x 2 indices of the query and train rows that match, in the order of the queries.

    A bare array of float32 or uint8 is compared by Euclidean distance. Rows of up to 64 bytes could be bits,
    so they need a kind; see `Descriptors`.
    """
    return _find([(query, train)], allowed, device, options)[0][0]


@documented("match")
def match_with_distances(
    query: Rows,
    train: Rows,
    *,
    allowed: AllowedPairs | ArrayLike | None = None,
    device: DeviceLike = None,
    **options: "Unpack[MatchOptions]",
) -> Found:
    """What `match` gives, and each match's distance."""
    return _find([(query, train)], allowed, device, options)[0]


@documented("match")
def match_many(
    pairs: Iterable[tuple[Rows, Rows]], *, device: DeviceLike = None, **options: "Unpack[MatchOptions]"
) -> list[NDArray[np.int64]]:
    """`match` for each pair of sets. A GPU works through them without waiting for the host."""
    # Sets are told apart by identity, so those that unpacking makes must be kept.
    kept = [(query, train) for query, train in pairs]
    return [indices for indices, _ in _find(kept, None, device, options)]


def _neighbours(sets: _Sets, k: int, radius: float | None, allowed: AllowedPairs | ArrayLike | None) -> Found:
    among = _native_allowed(allowed)
    return interruptibly(lambda: _native.find_neighbours(sets.device, sets.rows, k, radius, among))


def k_nearest(
    query: Rows,
    train: Rows,
    k: int,
    *,
    allowed: AllowedPairs | ArrayLike | None = None,
    device: DeviceLike = None,
) -> Found:
    """The indices and distances of each query's nearest rows, N x k. A missing row is -1, at infinity."""
    if operator.index(k) < 1:
        raise ValueError(f"k is {k}, but must be at least 1")
    sets = _Sets([query, train], device)
    pairs, found = _neighbours(sets, k, None, allowed)
    queries, neighbours = pairs.T
    ranks = np.arange(len(queries)) - np.searchsorted(queries, queries)
    indices = np.full((sets.sizes[0], k), -1, np.int64)
    indices[queries, ranks] = neighbours
    distances = np.full(indices.shape, np.inf, np.float32)
    distances[queries, ranks] = found
    return indices, distances


def within_radius(
    query: Rows,
    train: Rows,
    radius: float,
    *,
    allowed: AllowedPairs | ArrayLike | None = None,
    device: DeviceLike = None,
) -> Found:
    """The N x 2 indices and the distances of all pairs within `radius`, by query and then nearest first."""
    return _neighbours(_Sets([query, train], device), 0, float(radius), allowed)
