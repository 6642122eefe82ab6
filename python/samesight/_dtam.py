"""The live tracker."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import as_grey_or_colour
from ._camera import Camera, as_camera
from ._dense import DepthMap, Lost, Tracked, map_from_fields, outcome_from_fields
from ._device import DeviceLike, log, resolve
from ._generated import DtamOptions
from ._jobs import Progress
from ._model import SparseModel, model_from_fields
from ._options import Unpack, documented


@dataclass(frozen=True, eq=False)
class Keyframe:
    """The number of a frame that has a depth map, and its image as the map's pinhole camera sees it."""

    frame: int
    image: NDArray[np.uint8]
    map: DepthMap


@dataclass(frozen=True, eq=False)
class Reconstruction:
    """All that a video gave. Frames count from 0.

    `poses` has every frame's final pose, and `keyframes` the depth maps. `model` has the frames with a pose,
    frame n under the view id n + 1, and the sparse points; `other_models` are worlds that never met it.
    `pose_keyframes` are the frames that were adjusted with the points, and `loops` the pairs of frames that
    closed a loop. `had_weak_start` tells of a start from little parallax or a plane.
    """

    poses: list[Tracked | Lost]
    keyframes: list[Keyframe]
    had_weak_start: bool
    model: SparseModel
    other_models: list[SparseModel]
    pose_keyframes: list[int]
    loops: list[tuple[int, int]]
    warnings: list[str]

    @property
    def camera(self) -> Camera:
        """That of the frames as they were pushed: the given one, or the one that was found."""
        (camera,) = self.model.cameras.values()
        return camera


def _keyframe(fields: dict[str, Any]) -> Keyframe:
    return Keyframe(fields["frame"], fields["image"], map_from_fields(fields["map"]))


@documented("dtam")
class Dtam:
    """Follows one camera through a video, and maps what it sees.

    The camera may have distortion. If it is not calibrated, as `Camera.unknown(width, height)`, its focal
    length and distortion are found.
    """

    def __init__(
        self, camera: Camera, *, device: DeviceLike = None, **options: "Unpack[DtamOptions]"
    ) -> None:
        self._native = _native.Dtam(resolve(device)._native, as_camera("camera", camera), options)

    def push(self, image: ArrayLike) -> Tracked | Lost:
        """Takes the next frame, H x W x 3 or H x W of uint8, and gives its pose or why it has none.

        Frames before the first map are lost for now, and get their poses from `finish`.
        """
        return outcome_from_fields(self._native.push(as_grey_or_colour("image", image)))

    def latest_keyframe(self) -> Keyframe | None:
        """The newest frame that has a depth map so far."""
        fields = self._native.latest_keyframe()
        return None if fields is None else _keyframe(fields)

    def finish(self, *, progress: Progress | None = None) -> Reconstruction:
        """Ends the video: adjusts all poses, and then makes the final depth maps.

        `progress` is called with the phase (adjusting or estimating), the work done and the total. Warnings
        also go to the logger "samesight". Ctrl-C stops it, and the video then has no result.
        """
        video = self._native.finish(progress)
        for warning in video["warnings"]:
            log.warning("%s", warning)
        video.update(
            poses=[*map(outcome_from_fields, video["poses"])],
            keyframes=[*map(_keyframe, video["keyframes"])],
            model=model_from_fields(video["model"]),
            other_models=[*map(model_from_fields, video["other_models"])],
        )
        return Reconstruction(**video)
