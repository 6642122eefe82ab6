"""Cameras."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import as_matrix, as_points, as_size, instance, numbers


@dataclass(frozen=True)
class Camera:
    """One of COLMAP's 18 models, such as PINHOLE or OPENCV_FISHEYE, with its order of parameters.

    The first pixel's centre is (0, 0), as in OpenCV. `is_calibrated` is false if the focal length is a guess.
    """

    model: str
    width: int
    height: int
    parameters: Sequence[float]
    is_calibrated: bool = True

    def __post_init__(self) -> None:
        width, height = as_size("a camera's size", (self.width, self.height))
        parameters = tuple(numbers("parameters", self.parameters, "float64", ("N",)).tolist())
        vars(self).update(width=width, height=height, parameters=parameters)
        vars(self).update(model=_native.check_camera(self, False)[0]["model"])

    @classmethod
    def pinhole(cls, width: int, height: int, fx: float, fy: float, cx: float, cy: float) -> "Camera":
        """A camera without distortion."""
        return cls("PINHOLE", width, height, (fx, fy, cx, cy))

    @classmethod
    def unknown(cls, width: int, height: int) -> "Camera":
        """A guess at a camera of which only the size is known, for `Dtam` to refine."""
        return cls(**_native.unknown_camera(as_size("a camera's size", (width, height))))

    @classmethod
    def from_matrix(cls, width: int, height: int, matrix: ArrayLike) -> "Camera":
        """A pinhole from OpenCV's camera matrix."""
        (fx, skew, cx), (zero, fy, cy), last = as_matrix("matrix", matrix, (3, 3))
        if [skew, zero, *last] != [0, 0, 0, 0, 1]:
            raise ValueError("matrix must be [[fx, 0, cx], [0, fy, cy], [0, 0, 1]]")
        return cls.pinhole(width, height, fx, fy, cx, cy)

    @classmethod
    def from_colmap(cls, model: str, width: int, height: int, parameters: Sequence[float]) -> "Camera":
        """From COLMAP's own numbers, in which the first pixel's centre is (0.5, 0.5)."""
        return cls(**_native.check_camera(cls(model, width, height, parameters), True)[0])

    @property
    def matrix(self) -> NDArray[np.float64]:
        """The 3 x 3 matrix of its focal lengths and principal point."""
        fx, fy, cx, cy = _native.check_camera(self, False)[1]
        return np.array([[fx, 0, cx], [0, fy, cy], [0, 0, 1]], np.float64)

    def project(self, points: ArrayLike) -> NDArray[np.float64]:
        """The pixels of N x 2 normalised points, which are x / z and y / z."""
        return _native.map_points(self, "project", as_points("points", points))

    def unproject(self, pixels: ArrayLike) -> NDArray[np.float64]:
        """The normalised points of N x 2 pixels, or NaN where the lens shows nothing."""
        return _native.map_points(self, "unproject", as_points("pixels", pixels))

    def undistort(self, pixels: ArrayLike) -> NDArray[np.float64]:
        """Where a pinhole with the same `matrix` would show them, or NaN."""
        return _native.map_points(self, "undistort", as_points("pixels", pixels))


def as_camera(name: str, camera: object) -> Camera:
    return instance(name, camera, Camera)
