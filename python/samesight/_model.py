"""Sparse models, and COLMAP's files of them."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arrays import exact, instance, integers, numbers, poses_rows
from ._camera import Camera, as_camera
from ._files import Path
from ._generated import FormatName
from ._options import default

_FORMAT = default("model", "format")


@dataclass(frozen=True, eq=False)
class SparseModel:
    """Cameras, V registered views and P points. The first pixel's centre is (0, 0), unlike in the files.

    `cameras` has each camera under its id. A view has a name, an id, a camera's id, a 4 x 4 pose and N x 2
    keypoints. A point has an id, a position, a colour and a mean reprojection error in pixels. Each row of
    `observations` holds a point's index, a view's index, and an index into that view's keypoints.
    """

    cameras: dict[int, Camera]
    names: list[str]
    view_ids: NDArray[np.uint32]
    camera_ids: NDArray[np.uint32]
    camera_from_world: NDArray[np.float64]
    keypoints: list[NDArray[np.float64]]
    point_ids: NDArray[np.uint64]
    points: NDArray[np.float64]
    colours: NDArray[np.uint8]
    errors: NDArray[np.float64]
    observations: NDArray[np.int64]

    @property
    def pixels(self) -> NDArray[np.float64]:
        """The keypoint of each observation."""
        starts = np.cumsum([0, *map(len, self.keypoints)])
        keypoints = np.concatenate([np.empty((0, 2)), *self.keypoints])
        pixels: NDArray[np.float64] = keypoints[starts[self.observations[:, 1]] + self.observations[:, 2]]
        return pixels


def model_from_fields(fields: dict[str, Any]) -> SparseModel:
    fields["cameras"] = {number: Camera(**camera) for number, camera in fields["cameras"].items()}
    return SparseModel(**fields)


def read_model(folder: Path) -> SparseModel:
    """COLMAP's binary or text model. Its rigs and frames give the poses, and are not kept."""
    return model_from_fields(_native.read_model(folder))


def write_model(
    folder: Path, model: SparseModel, *, format: FormatName = _FORMAT, force: bool = False
) -> None:
    """Writes COLMAP's model files, in place of those in `folder`. The errors are computed anew.

    Writing text removes the binary files, which would hide it. Writing binary leaves text files alone.
    Files that have a model's names but are no model are replaced only with `force`.
    """
    view_count = len(instance("model", model, SparseModel).names)
    points = numbers("points", model.points, "float64", ("P", 3))
    poses = numbers("camera_from_world", model.camera_from_world, "float64", (view_count, 4, 4))
    keypoints = [numbers("keypoints", each, "float64", ("N", 2)) for each in model.keypoints]
    if len(keypoints) != view_count:
        raise ValueError(f"there are {view_count} names, but {len(keypoints)} arrays of keypoints")
    observations = integers("observations", model.observations, "int64", ("K", 3))
    point, view, keypoint = observations.T
    counts = np.array([len(each) for each in keypoints], np.int64)
    if (point >= len(points)).any() or (view >= view_count).any() or (keypoint >= counts[view]).any():
        raise ValueError("observations must hold the indices of a point, a view and one of its keypoints")
    fields = {
        "cameras": {number: as_camera("a camera", camera) for number, camera in model.cameras.items()},
        "names": list(model.names),
        "view_ids": integers("view_ids", model.view_ids, "uint32", (view_count,)).tolist(),
        "camera_ids": integers("camera_ids", model.camera_ids, "uint32", (view_count,)).tolist(),
        "camera_from_world": poses_rows("camera_from_world", poses),
        "keypoints": keypoints,
        "point_ids": integers("point_ids", model.point_ids, "uint64", (len(points),)).tolist(),
        "points": points,
        "colours": exact("colours", model.colours, ["uint8"], (len(points), 3)),
        "observations": observations,
    }
    _native.write_model(folder, fields, format, force)
