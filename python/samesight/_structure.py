"""Triangulation and bundle adjustment."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import as_points, as_points3, check_shape, from_fields, integers, numbers, poses_rows
from ._camera import Camera, as_camera
from ._generated import BundleOptions, TriangulationOptions
from ._options import Unpack, documented
from ._waiting import interruptibly


@dataclass(frozen=True, eq=False)
class Triangulation:
    """A point in the world, and the indices of the views whose pixels fit it."""

    position: NDArray[np.float64]
    inliers: NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class AdjustedBundle:
    """The new cameras, poses and points, and what the solver did.

    errors: each observation's, in pixels. It is infinite for a point that is not in front of the view.
    initial_cost, final_cost: half the sum of the losses of the squared errors.
    has_converged: false if it stopped at `max_iterations`.
    """

    cameras: list[Camera]
    camera_from_world: NDArray[np.float64]
    points: NDArray[np.float64]
    errors: NDArray[np.float64]
    initial_cost: float
    final_cost: float
    iterations: int
    has_converged: bool


class _Views:
    """Checked cameras and poses, with each view's index among the cameras."""

    def __init__(
        self,
        cameras: Camera | Sequence[Camera],
        camera_from_world: ArrayLike,
        view_cameras: ArrayLike | None = None,
    ) -> None:
        self.poses = poses_rows("camera_from_world", camera_from_world)
        listed = cameras if isinstance(cameras, Sequence) else [cameras]
        self.cameras = [as_camera("each of cameras", camera) for camera in listed]
        count = len(self.poses)
        if view_cameras is None:
            if len(listed) not in (1, count):
                raise ValueError(
                    f"there must be one camera or one for each of the {count} views, not {len(listed)}"
                )
            view_cameras = np.arange(count) % len(listed)
        self.view_cameras = integers("view_cameras", view_cameras, "uint32", (count,)).tolist()


@documented("triangulation")
def triangulate(
    pixels: ArrayLike,
    cameras: Camera | Sequence[Camera],
    camera_from_world: ArrayLike,
    **options: "Unpack[TriangulationOptions]",
) -> Triangulation:
    """The point that most of V x 2 pixels show, or `NoResultError` with the reason.

    cameras: one for all views, or one for each.
    camera_from_world: V x 4 x 4.
    """
    views = _Views(cameras, camera_from_world)
    track = as_points("pixels", pixels)
    check_shape("pixels", track.shape, (len(views.poses), 2))
    return Triangulation(**_native.triangulate(track, views, options))


@documented("triangulation")
def triangulate_many(
    pixels: ArrayLike,
    cameras: Camera | Sequence[Camera],
    camera_from_world: ArrayLike,
    **options: "Unpack[TriangulationOptions]",
) -> NDArray[np.float64]:
    """The P x 3 points of V x P x 2 pixels, each as `triangulate` finds it, or NaN where that refuses.

    A pixel is NaN in a view that does not show the point. For two views, pass `[first, second]`.
    """
    views = _Views(cameras, camera_from_world)
    by_view = numbers("pixels", pixels, "float64", (len(views.poses), "P", 2))
    tracks = np.ascontiguousarray(by_view.swapaxes(0, 1))
    return interruptibly(
        lambda: _native.triangulate_many(tracks, views, options), is_long=tracks.size > 100_000
    )


@documented("bundle")
def bundle_adjust(
    cameras: Camera | Sequence[Camera],
    camera_from_world: ArrayLike,
    points: ArrayLike,
    observations: ArrayLike,
    pixels: ArrayLike,
    *,
    view_cameras: ArrayLike | None = None,
    **options: "Unpack[BundleOptions]",
) -> AdjustedBundle:
    """Minimises the reprojection errors of V x 4 x 4 poses and P x 3 points. The arguments stay as they are.

    observations, pixels: K x 2 indices of a point and a view, and K x 2 pixels, as a `SparseModel` has them.
    cameras: one for all views, or one for each, or any number with each view's index in `view_cameras`.

    It raises `NoResultError` if the observations leave a view undetermined.
    """
    views = _Views(cameras, camera_from_world, view_cameras)
    positions = as_points3("points", points)
    indices = np.ascontiguousarray(
        integers("observations", observations, "uint32", ("K", 2), ("K", 3))[:, :2]
    )
    seen = as_points("pixels", pixels)
    check_shape("pixels", seen.shape, (len(indices), 2))
    fields = interruptibly(lambda: _native.bundle_adjust(views, positions, indices, seen, options))
    return from_fields(AdjustedBundle, fields, cameras=Camera)
