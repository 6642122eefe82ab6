"""Keypoints and descriptors."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ._arrays import Array, check_shape, numbers

if TYPE_CHECKING:
    import cv2


def _chosen(count: int, rows: slice | ArrayLike) -> Array:
    if isinstance(rows, tuple):
        raise IndexError("only rows can be selected; index the arrays for their columns")
    chosen = np.atleast_1d(np.arange(count)[rows if isinstance(rows, slice | list) else np.asarray(rows)])
    check_shape("the indices", chosen.shape, ("N",))
    return chosen


@dataclass(frozen=True, eq=False)
class Descriptors:
    """Rows with their kind, which chooses the distance and keeps unlike rows apart.

    `values` has a row for each descriptor, in NumPy or on a CUDA device; bits are packed into uint8. `kind`
    is an extractor's, or for rows from elsewhere "raw N-bit", "raw N-byte" or "raw N-float".
    """

    values: Any
    kind: str

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, rows: slice | ArrayLike) -> "Descriptors":
        return Descriptors(np.asarray(self.values)[_chosen(len(self), rows)], self.kind)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Array:
        return np.array(self.values, dtype) if copy else np.asarray(self.values, dtype)


@dataclass(frozen=True, eq=False)
class Features:
    """An image's features, best first. Indexing with a slice, a mask or indices selects some, in host memory.

    `keypoints` is N x 5: x, y, size, angle and response, in OpenCV's units. `descriptors` and `kind` are as
    in `Descriptors`. SURF also has `laplacian_signs`.
    """

    keypoints: NDArray[np.float32]
    descriptors: Any
    kind: str
    laplacian_signs: NDArray[np.int8] | None = None

    @property
    def points(self) -> NDArray[np.float32]:
        """The keypoints' positions, N x 2."""
        return self.keypoints[:, :2]

    def __len__(self) -> int:
        return len(self.keypoints)

    def __getitem__(self, rows: slice | ArrayLike) -> "Features":
        chosen = _chosen(len(self), rows)
        signs = None if self.laplacian_signs is None else self.laplacian_signs[chosen]
        return Features(self.keypoints[chosen], np.asarray(self.descriptors)[chosen], self.kind, signs)

    def __repr__(self) -> str:
        return f"<samesight.Features: {len(self)} of {self.kind}>"


Keypoints = Features | ArrayLike | Sequence[Any]


def as_keypoints(keypoints: Keypoints) -> NDArray[np.float32]:
    if isinstance(keypoints, list | tuple) and all(hasattr(key, "pt") for key in keypoints):
        return from_cv2_keypoints(keypoints)
    values = keypoints.keypoints if isinstance(keypoints, Features) else keypoints
    return numbers("keypoints", values, "float32", ("N", 5))


def to_cv2_keypoints(keypoints: Features | ArrayLike) -> "list[cv2.KeyPoint]":
    """For OpenCV's drawing and geometry. Their `octave` is 0."""
    import cv2

    return [cv2.KeyPoint(*row) for row in as_keypoints(keypoints).tolist()]


def from_cv2_keypoints(keypoints: "Iterable[cv2.KeyPoint]") -> NDArray[np.float32]:
    """An N x 5 array. OpenCV's angle of -1, for none, becomes 0."""
    rows = [(*key.pt, key.size, max(key.angle, 0), key.response) for key in keypoints]
    return np.array(rows, np.float32).reshape(-1, 5)
