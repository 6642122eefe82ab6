"""Two-view geometry."""

import sys
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import Array, points_of
from ._camera import Camera, camera_of
from ._waiting import interruptibly

if sys.version_info >= (3, 11):
    from typing import Unpack
elif TYPE_CHECKING:
    from typing_extensions import Unpack


class RansacOptions(TypedDict, total=False):
    max_error: float
    confidence: float
    min_trials: int
    max_trials: int
    min_inlier_ratio: float
    min_inliers: int
    seed: int


@dataclass(frozen=True, eq=False)
class Estimate:
    """A 3 x 3 model, the indices of the points that fit it, and the number of samples drawn."""

    matrix: NDArray[np.float64]
    inliers: NDArray[np.int64]
    trials: int


@dataclass(frozen=True, eq=False)
class TwoViewGeometry:
    """A pair's class as in COLMAP, its inliers' indices, and the models found on the undistorted points."""

    kind: Literal["calibrated", "uncalibrated", "planar_or_panoramic", "watermark"]
    inliers: NDArray[np.int64]
    fundamental: NDArray[np.float64] | None
    essential: NDArray[np.float64] | None
    homography: NDArray[np.float64] | None


def correspondences_of(first: ArrayLike, second: ArrayLike) -> Array:
    points = points_of("first", first), points_of("second", second)
    if len(points[0]) != len(points[1]):
        raise ValueError(f"first has {len(points[0])} points, but second has {len(points[1])}")
    return np.hstack(points)


def is_long_search(points: Array, options: RansacOptions) -> bool:
    return len(points) > 100_000 or "max_trials" in options or "min_trials" in options


def cameras_of(first: Camera, second: Camera) -> tuple[Camera, Camera]:
    return camera_of("first_camera", first), camera_of("second_camera", second)


def _estimate(
    points: Array, is_homography: bool, cameras: tuple[Camera, Camera] | None, options: RansacOptions
) -> Estimate:
    matrix, inliers, trials = interruptibly(
        lambda: _native.estimate(points, is_homography, cameras, options),
        is_long=is_long_search(points, options),
    )
    return Estimate(np.array(matrix), np.array(inliers, np.int64), trials)


def verify(
    first: ArrayLike,
    second: ArrayLike,
    first_camera: Camera,
    second_camera: Camera,
    **options: "Unpack[RansacOptions]",
) -> TwoViewGeometry:
    """Fits all three models to N x 2 pixels of each view, or raises `NoResultError` with the reason.

    max_error: an inlier's largest error in pixels (4).
    confidence: the search ends at this probability of having drawn a sample of inliers (0.999).
    min_trials, max_trials: bounds on the samples for each model (30 and 10,000).
    min_inlier_ratio: the weakest model that the search is sized for (0.25).
    min_inliers: the fewest inliers of a model (15).
    seed: fixes the samples (0).
    """
    points, cameras = correspondences_of(first, second), cameras_of(first_camera, second_camera)
    kind, inliers, models = interruptibly(
        lambda: _native.verify(points, *cameras, options), is_long=is_long_search(points, options)
    )
    matrices = [None if model is None else np.array(model) for model in models]
    return TwoViewGeometry(kind, np.array(inliers, np.int64), *matrices)


def estimate_homography(first: ArrayLike, second: ArrayLike, **options: "Unpack[RansacOptions]") -> Estimate:
    """H with `second ~ H first`. The options and errors are those of `verify`."""
    return _estimate(correspondences_of(first, second), True, None, options)


def estimate_fundamental(first: ArrayLike, second: ArrayLike, **options: "Unpack[RansacOptions]") -> Estimate:
    """F with `second' F first = 0`. The options and errors are those of `verify`."""
    return _estimate(correspondences_of(first, second), False, None, options)


def estimate_essential(
    first: ArrayLike,
    second: ArrayLike,
    first_camera: Camera,
    second_camera: Camera,
    **options: "Unpack[RansacOptions]",
) -> Estimate:
    """E, for the pixels' normalised coordinates. The options and errors are those of `verify`."""
    return _estimate(
        correspondences_of(first, second), False, cameras_of(first_camera, second_camera), options
    )
