"""Similarities between sets of points."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import as_points3, from_fields, numbers, pose_rows, poses_rows
from ._generated import RansacOptions
from ._geometry import run_ransac
from ._options import Unpack, documented


@dataclass(frozen=True, eq=False, init=False)
class Similarity:
    """Takes a point x to `scale * rotation @ x + translation`."""

    scale: float
    rotation: NDArray[np.float64]
    translation: NDArray[np.float64]

    def __init__(self, scale: float, rotation: ArrayLike, translation: ArrayLike) -> None:
        matrix = numbers("rotation", rotation, "float64", (3, 3)).copy()
        shift = numbers("translation", translation, "float64", (3,)).copy()
        if not (0 < scale < np.inf and np.isfinite(shift).all()):
            raise ValueError(
                f"scale must be positive and translation finite, but they are {scale} and {shift}"
            )
        if not (np.allclose(matrix @ matrix.T, np.eye(3), atol=1e-4) and np.linalg.det(matrix) > 0):
            raise ValueError(f"rotation must be orthonormal and not mirror, but is {matrix.tolist()}")
        vars(self).update(scale=float(scale), rotation=matrix, translation=shift)

    @property
    def matrix(self) -> NDArray[np.float64]:
        """Its 4 x 4 matrix."""
        return np.vstack([np.column_stack([self.scale * self.rotation, self.translation]), [0, 0, 0, 1]])

    def inverse(self) -> "Similarity":
        """The way back."""
        return Similarity(**_native.invert_similarity(self))

    def apply(self, points: ArrayLike) -> NDArray[np.float64]:
        """Moves N x 3 points, or a single one."""
        array = numbers("points", points, "float64", ("N", 3), (3,))
        return _native.move_points(self, array).reshape(array.shape)

    def apply_to_camera(self, camera_from_world: ArrayLike) -> NDArray[np.float64]:
        """Moves a pose, or N x 4 x 4 of them, so that it shows each moved point at the same pixel."""
        name = "camera_from_world"
        is_single = np.ndim(camera_from_world) == 2
        poses = [pose_rows(name, camera_from_world)] if is_single else poses_rows(name, camera_from_world)
        moved = _native.move_cameras(self, poses)
        return moved.reshape(4, 4) if is_single else moved


@dataclass(frozen=True, eq=False)
class SimilarityEstimate:
    """A similarity, the indices of the points that fit it, and the number of samples drawn."""

    similarity: Similarity
    inliers: NDArray[np.int64]
    trials: int


def fit_similarity(source: ArrayLike, target: ArrayLike) -> Similarity:
    """The similarity that takes N x 3 points nearest to N others, by least squares.

    It never mirrors. Points along a line raise `NoResultError`.
    """
    return Similarity(**_native.fit_similarity(as_points3("source", source), as_points3("target", target)))


@documented("ransac")
def estimate_similarity(
    source: ArrayLike, target: ArrayLike, **options: "Unpack[RansacOptions]"
) -> SimilarityEstimate:
    """Like `fit_similarity`, for points with outliers.

    It works as `estimate_pose` does, but `max_error` is a distance in the target's units, and three points
    are enough.
    """
    source_points = as_points3("source", source)
    target_points = as_points3("target", target)
    found = run_ransac(
        lambda: _native.estimate_similarity(source_points, target_points, options), source_points, options
    )
    return from_fields(SimilarityEstimate, found, similarity=Similarity)
