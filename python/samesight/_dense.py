"""Dense depth and dense tracking."""

import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import as_colour, as_depth, exact, from_fields, instance, pose_rows
from ._camera import Camera, as_camera
from ._device import DeviceLike, resolve
from ._generated import DepthOptions, FusionOptions, RegulariserOptions, VolumeOptions
from ._options import Unpack, documented
from ._waiting import interruptibly


@dataclass(frozen=True, eq=False)
class PosedImage:
    """An H x W x 3 or H x W image of uint8, from a pinhole camera whose pose is known."""

    image: ArrayLike
    camera: Camera
    camera_from_world: ArrayLike


@dataclass(frozen=True, eq=False)
class DepthMap:
    """H x W depth in the units of the poses, or 0 where it is unknown, with a confidence from 0 to 255."""

    depth: NDArray[np.float32]
    camera: Camera
    camera_from_world: NDArray[np.float64]
    confidence: NDArray[np.uint8] | None = None


@dataclass(frozen=True, eq=False)
class Cloud:
    """N x 3 points, their unit normals on the side of the cameras, and their colours."""

    points: NDArray[np.float64]
    normals: NDArray[np.float32]
    colours: NDArray[np.uint8]


@dataclass(frozen=True, eq=False)
class Tracked:
    """A frame's pose, and how it fits the keyframe.

    `overlap` is the fraction of the keyframe that it sees, and `gain` its contrast over the keyframe's.
    `inliers` counts the features that fit the pose, and `misfit` is their mean residual in pixels. A pose
    from dense alignment has none, and its `misfit` is the shift that would cause the differences in grey.
    From `Dtam.push`, `map` numbers the world that the pose is in.
    """

    camera_from_world: NDArray[np.float64]
    overlap: float
    correlation: float
    misfit: float
    gain: float
    inliers: int = 0
    map: int = 0

    def __bool__(self) -> Literal[True]:
        return True


@dataclass(frozen=True)
class Lost:
    """Why a frame has no pose. It is false, as a `Tracked` is true.

    If a finished video has the frame in another world, that is `other_models[map - 1]`.
    """

    reason: str
    map: int | None = None

    def __bool__(self) -> Literal[False]:
        return False


def _posed_fields(view: PosedImage | DepthMap) -> dict[str, object]:
    return {
        "camera": as_camera("camera", view.camera),
        "camera_from_world": pose_rows("camera_from_world", view.camera_from_world),
    }


def _view_fields(view: PosedImage) -> dict[str, object]:
    return _posed_fields(instance("a view", view, PosedImage)) | {"image": as_colour("image", view.image)}


def _map_fields(map: DepthMap) -> dict[str, object]:
    depth = as_depth("depth", instance("a map", map, DepthMap).depth)
    confidence = (
        None if map.confidence is None else exact("confidence", map.confidence, ["uint8"], depth.shape)
    )
    return _posed_fields(map) | {"depth": depth, "confidence": confidence}


def map_from_fields(fields: dict[str, Any]) -> DepthMap:
    return from_fields(DepthMap, fields, camera=Camera)


def outcome_from_fields(fields: dict[str, Any]) -> Tracked | Lost:
    return Lost(**fields) if "reason" in fields else Tracked(**fields)


@documented("depth")
def estimate_depth(
    views: Iterable[PosedImage],
    reference: int = 0,
    *,
    sources: Iterable[int] = (),
    device: DeviceLike = None,
    **options: "Unpack[DepthOptions]",
) -> DepthMap:
    """The depth of `views[reference]`, from the views that `sources` numbers or else from the most useful.

    It warns of a doubtful map, and raises `NoResultError` if there can be none.
    """
    native = resolve(device)._native
    posed = [*map(_view_fields, views)]
    chosen = [reference, *sources]
    if not all(0 <= view < len(posed) for view in chosen):
        raise IndexError(f"the reference and sources are {chosen}, but there are {len(posed)} views")
    fields, doubts = interruptibly(
        lambda: _native.estimate_depth(native, posed, reference, chosen[1:], options)
    )
    for doubt in doubts:
        warnings.warn(f"view {reference}: {doubt}", RuntimeWarning, stacklevel=2)
    return map_from_fields(fields)


@documented("fusion")
def fuse(
    images: Iterable[ArrayLike],
    maps: Iterable[DepthMap],
    *,
    reach: int = 8,
    **options: "Unpack[FusionOptions]",
) -> tuple[NDArray[np.float64], NDArray[np.uint8]]:
    """The N x 3 points that enough maps agree on, each surface once, and their colours.

    A map meets those up to `reach` positions before and after it.
    """
    colours, depths = _fusion_inputs(images, maps)
    return interruptibly(lambda: _native.fuse(colours, depths, reach, options))


@documented("fusion")
def fuse_cloud(
    images: Iterable[ArrayLike], maps: Iterable[DepthMap], **options: "Unpack[FusionOptions]"
) -> Cloud:
    """As `fuse`, but with normals, and for maps in any order: each meets those that overlap it."""
    colours, depths = _fusion_inputs(images, maps)
    return Cloud(**interruptibly(lambda: _native.fuse_cloud(colours, depths, options)))


def _fusion_inputs(
    images: Iterable[ArrayLike], maps: Iterable[DepthMap]
) -> tuple[list[Any], list[dict[str, object]]]:
    colours = [as_colour("image", image) for image in images]
    depths = [*map(_map_fields, maps)]
    if len(colours) != len(depths):
        raise ValueError(f"there are {len(colours)} images, but {len(depths)} maps")
    return colours, depths


@documented("volume")
class CostVolume:
    """The evidence for one view's depth within (near, far), gathered one frame at a time."""

    def __init__(
        self,
        view: PosedImage,
        depth_range: Sequence[float],
        *,
        device: DeviceLike = None,
        **options: "Unpack[VolumeOptions]",
    ) -> None:
        self._native = _native.CostVolume(resolve(device)._native, _view_fields(view), depth_range, options)

    def add(self, view: PosedImage) -> None:
        """Takes another frame. Their order does not matter."""
        self._native.add(_view_fields(view))

    @documented("regulariser")
    def regularise(self, **options: "Unpack[RegulariserOptions]") -> DepthMap:
        """The depth that the frames so far give."""
        return map_from_fields(interruptibly(lambda: self._native.regularise(options)))


class Tracker:
    """Finds frames' poses against a keyframe's image and depth."""

    def __init__(self, image: ArrayLike, map: DepthMap, *, device: DeviceLike = None) -> None:
        self._native = _native.Tracker(resolve(device)._native, as_colour("image", image), _map_fields(map))
        self._camera = map.camera

    def track(self, image: ArrayLike, guess: ArrayLike, camera: Camera | None = None) -> Tracked | Lost:
        """Aligns a frame, by default of the keyframe's camera, from a `guess` at its `camera_from_world`."""
        return outcome_from_fields(
            self._native.track(_view_fields(PosedImage(image, camera or self._camera, guess)))
        )
