"""Poses from matrices and from points."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import as_matrix, as_points, as_points3, from_fields
from ._camera import Camera, as_camera
from ._generated import RansacOptions
from ._geometry import MAX_ERROR, as_cameras, as_correspondences, run_ransac
from ._options import Unpack, documented


@dataclass(frozen=True, eq=False)
class RelativePose:
    """A motion with a translation of length one, and the indices of the matches that support it."""

    second_from_first: NDArray[np.float64]
    inliers: NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class PlanePose:
    """A motion, in units of a plane's distance from the first camera.

    In that camera's frame, the plane's points have `normal @ x == 1`. A rotation has a normal of zero.
    """

    second_from_first: NDArray[np.float64]
    normal: NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class HomographyPose:
    """The motions that a plane allows, and the indices of the matches that fit its homography.

    unique: there is one pose.
    ambiguous: there are two, which only a third view or a point off the plane can tell apart.
    rotation: there is no parallax, and one pose with no translation.
    """

    kind: Literal["unique", "ambiguous", "rotation"]
    poses: list[PlanePose]
    inliers: NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class PoseEstimate:
    """A camera's pose, the camera, the indices of the points that fit, and the number of samples drawn."""

    camera_from_world: NDArray[np.float64]
    camera: Camera
    inliers: NDArray[np.int64]
    trials: int


def poses_from_essential(essential: ArrayLike) -> NDArray[np.float64]:
    """The four motions `second_from_first` of an essential matrix, as 4 x 4 x 4."""
    return _native.poses_from_essential(as_matrix("essential", essential, (3, 3)))


def poses_from_homography(homography: ArrayLike) -> list[PlanePose]:
    """The motions, up to four, of a homography between normalised coordinates."""
    poses = _native.poses_from_homography(as_matrix("homography", homography, (3, 3)))
    return [PlanePose(**pose) for pose in poses]


def pose_from_essential(
    essential: ArrayLike,
    first: ArrayLike,
    second: ArrayLike,
    first_camera: Camera,
    second_camera: Camera,
    *,
    max_error: float = MAX_ERROR,
) -> RelativePose:
    """The motion that puts the matches, N x 2 pixels of each view, in front of both cameras.

    Matches more than `max_error` pixels off are ignored. With no parallax it raises `NoResultError`.
    """
    matrix = as_matrix("essential", essential, (3, 3))
    cameras = as_cameras(first_camera, second_camera)
    matches = as_correspondences(first, second)
    return RelativePose(**_native.pose_from_essential(matrix, matches, *cameras, max_error))


def pose_from_homography(
    homography: ArrayLike,
    first: ArrayLike,
    second: ArrayLike,
    first_camera: Camera,
    second_camera: Camera,
    *,
    max_error: float = MAX_ERROR,
) -> HomographyPose:
    """The motions that put the matches, N x 2 pixels of each view, in front of both cameras.

    The homography is between undistorted pixels, as `verify`'s is. Matches more than `max_error` pixels off
    are ignored.
    """
    matrix = as_matrix("homography", homography, (3, 3))
    cameras = as_cameras(first_camera, second_camera)
    matches = as_correspondences(first, second)
    found = _native.pose_from_homography(matrix, matches, *cameras, max_error)
    return from_fields(HomographyPose, found, poses=PlanePose)


def homography_from_four_points(source: ArrayLike, target: ArrayLike) -> NDArray[np.float64]:
    """The homography that takes 4 x 2 points exactly to four others, like `cv2.getPerspectiveTransform`."""
    source_rows = as_matrix("source", as_points("source", source), (4, 2))
    target_rows = as_matrix("target", as_points("target", target), (4, 2))
    return _native.homography_from_four_points(source_rows, target_rows)


def p3p(rays: ArrayLike, points: ArrayLike) -> NDArray[np.float64]:
    """The poses `camera_from_world`, from one to four, in which three points lie along three rays.

    Both are 3 x 3, with one to a row. Rays are in the camera's frame, such as (x / z, y / z, 1).
    """
    return _native.p3p(as_matrix("rays", rays, (3, 3)), as_matrix("points", points, (3, 3)))


def _estimate_pose(
    pixels: ArrayLike, points: ArrayLike, camera: Camera, with_focal_length: bool, options: RansacOptions
) -> PoseEstimate:
    image = as_points("pixels", pixels)
    world = as_points3("points", points)
    camera = as_camera("camera", camera)
    found = run_ransac(
        lambda: _native.estimate_pose(image, world, camera, with_focal_length, options), image, options
    )
    return from_fields(PoseEstimate, found, camera=Camera)


@documented("ransac")
def estimate_pose(
    pixels: ArrayLike, points: ArrayLike, camera: Camera, **options: "Unpack[RansacOptions]"
) -> PoseEstimate:
    """The pose in which `camera` shows N x 3 world points at N x 2 pixels (PnP), refined on the inliers.

    It raises as `verify` does, but four points are enough: `min_inliers`, if left at its default, gives
    way to more than half of the points.
    """
    return _estimate_pose(pixels, points, camera, False, options)


@documented("ransac")
def estimate_pose_and_focal_length(
    pixels: ArrayLike, points: ArrayLike, camera: Camera, **options: "Unpack[RansacOptions]"
) -> PoseEstimate:
    """Like `estimate_pose`, and the result's camera has the focal length that fits.

    That of `camera` may be wrong by a factor of ten. A plane that faces the camera raises `NoResultError`.
    """
    return _estimate_pose(pixels, points, camera, True, options)
