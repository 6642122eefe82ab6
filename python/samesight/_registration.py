"""RGB-D registration."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import as_colour, as_depth, from_fields, instance, pose_rows
from ._camera import Camera, as_camera
from ._device import DeviceLike, resolve
from ._extractors import Sift
from ._generated import RegistrationOptions
from ._options import Unpack, documented
from ._waiting import interruptibly


@dataclass(frozen=True, eq=False)
class RgbdView:
    """H x W x 3 colour of uint8, with H x W depth as floats in metres, from a pinhole camera.

    A depth outside 0.25 to 100 is unknown. For a view to be registered, `world_from_camera` is odometry.
    """

    colour: ArrayLike
    depth: ArrayLike
    camera: Camera
    world_from_camera: ArrayLike | None = None


@dataclass(frozen=True)
class PairFit:
    """How well two views agree. Residuals are in metres or grey levels, and None if nothing gave them."""

    views: tuple[int, int]
    matches: int
    inliers: int
    residual: float | None
    overlap: float | None = None
    depth_residual: float | None = None
    intensity_residual: float | None = None


@dataclass(frozen=True, eq=False)
class Registration:
    """Each view's `world_from_camera`, or None with its reason in `unplaced`.

    `pairs` are the edges between the views. `points` and `colours` are the features that several views share.
    """

    poses: list[NDArray[np.float64] | None]
    unplaced: dict[int, str]
    pairs: list[PairFit]
    points: NDArray[np.float64]
    colours: NDArray[np.uint8]


@dataclass(frozen=True, eq=False)
class Alignment:
    """The transform between two visits, its 6 x 6 covariance, and the matches and pairs that support it."""

    target_from_source: NDArray[np.float64]
    covariance: NDArray[np.float64]
    inliers: int
    pairs: list[PairFit]


def _detector(features: Sift | None) -> _native.FeatureOptions | None:
    return None if features is None else instance("features", features, Sift)._as_detector()


def _view_fields(view: RgbdView) -> dict[str, object]:
    instance("a view", view, RgbdView)
    pose = view.world_from_camera
    return {
        "colour": as_colour("colour", view.colour),
        "depth": as_depth("depth in metres", view.depth),
        "camera": as_camera("camera", view.camera),
        "world_from_camera": None if pose is None else pose_rows("world_from_camera", pose),
    }


@documented("registration")
def register(
    views: Iterable[RgbdView],
    *,
    observation: Iterable[RgbdView] = (),
    features: Sift | None = None,
    device: DeviceLike = None,
    **options: "Unpack[RegistrationOptions]",
) -> Registration:
    """Registers views relative to each other, or in the world of an `observation` whose poses are fixed.

    Without one, the first view of the largest group is fixed, at its odometry or else at the origin. In the
    result's pairs, the observation's views are numbered after the others.

    features: a `Sift` whose options take the place of the defaults for detection below.
    """
    native = resolve(device)._native
    new = [*map(_view_fields, views)]
    fixed = [*map(_view_fields, observation)]
    sift = _detector(features)
    found = interruptibly(lambda: _native.register(native, new, fixed, sift, options))
    return from_fields(Registration, found, pairs=PairFit)


@documented("registration")
def align(
    source: Iterable[RgbdView],
    target: Iterable[RgbdView],
    *,
    features: Sift | None = None,
    device: DeviceLike = None,
    **options: "Unpack[RegistrationOptions]",
) -> Alignment:
    """The one transform between two visits to a place, each with the poses of its own world.

    It raises `NoResultError` if they do not fit. `features` is as in `register`.
    """
    native = resolve(device)._native
    moved = [*map(_view_fields, source)]
    fixed = [*map(_view_fields, target)]
    sift = _detector(features)
    found = interruptibly(lambda: _native.align(native, moved, fixed, sift, options))
    return from_fields(Alignment, found, pairs=PairFit)
