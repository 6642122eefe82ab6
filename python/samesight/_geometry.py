"""Two-view geometry."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import Array, T, as_points
from ._camera import Camera, as_camera
from ._generated import RansacOptions
from ._options import Unpack, default, documented
from ._waiting import interruptibly

MAX_ERROR: float = default("ransac", "max_error")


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


def as_correspondences(first: ArrayLike, second: ArrayLike) -> Array:
    first_points = as_points("first", first)
    second_points = as_points("second", second)
    if len(first_points) != len(second_points):
        raise ValueError(f"first has {len(first_points)} points, but second has {len(second_points)}")
    return np.hstack([first_points, second_points])


def run_ransac(search: Callable[[], T], points: Array, options: RansacOptions) -> T:
    is_long = len(points) > 100_000 or "max_trials" in options or "min_trials" in options
    return interruptibly(search, is_long=is_long)


def as_cameras(first: Camera, second: Camera) -> tuple[Camera, Camera]:
    return as_camera("first_camera", first), as_camera("second_camera", second)


def _estimate(
    points: Array, is_homography: bool, cameras: tuple[Camera, Camera] | None, options: RansacOptions
) -> Estimate:
    return Estimate(
        **run_ransac(lambda: _native.estimate(points, is_homography, cameras, options), points, options)
    )


@documented("ransac")
def verify(
    first: ArrayLike,
    second: ArrayLike,
    first_camera: Camera,
    second_camera: Camera,
    **options: "Unpack[RansacOptions]",
) -> TwoViewGeometry:
    """Fits all three models to N x 2 pixels of each view, or raises `NoResultError` with the reason."""
    points = as_correspondences(first, second)
    cameras = as_cameras(first_camera, second_camera)
    return TwoViewGeometry(**run_ransac(lambda: _native.verify(points, *cameras, options), points, options))


@documented("ransac")
def estimate_homography(first: ArrayLike, second: ArrayLike, **options: "Unpack[RansacOptions]") -> Estimate:
    """H with `second ~ H first`. It raises as `verify` does."""
    return _estimate(as_correspondences(first, second), True, None, options)


@documented("ransac")
def estimate_fundamental(first: ArrayLike, second: ArrayLike, **options: "Unpack[RansacOptions]") -> Estimate:
    """F with `second' F first = 0`. It raises as `verify` does."""
    return _estimate(as_correspondences(first, second), False, None, options)


@documented("ransac")
def estimate_essential(
    first: ArrayLike,
    second: ArrayLike,
    first_camera: Camera,
    second_camera: Camera,
    **options: "Unpack[RansacOptions]",
) -> Estimate:
    """E, for the pixels' normalised coordinates. It raises as `verify` does."""
    return _estimate(
        as_correspondences(first, second), False, as_cameras(first_camera, second_camera), options
    )
