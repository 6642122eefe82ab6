"""Warps, maps, resizing and undistortion."""

import math
from collections.abc import Sequence
from typing import Any, TypedDict
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import (
    Array,
    Shape,
    as_bytes,
    as_matrix,
    as_size,
    check_dtype,
    check_shape,
    exact,
    instance,
    numbers,
)
from ._camera import Camera, as_camera
from ._cuda import CudaArray, Tensor, borrow, device_for, is_cuda
from ._device import Device, DeviceLike
from ._generated import InterpolationName, UndistortOptions, WarpOptions
from ._options import Unpack, default, documented

Image = ArrayLike | Tensor
Size = tuple[int, int]

_INTERPOLATION = default("warp", "interpolation")
_DTYPES = ["uint8", "uint16", "int16", "float32"]
_SHAPES: list[Shape] = [("H", "W"), *(("H", "W", channels) for channels in (1, 2, 3, 4))]


class Placement(TypedDict, total=False):
    out: Any
    device: DeviceLike
    stream: int | None


class WarpKeywords(Placement, WarpOptions):
    pass


class _Call:
    """A call's arrays, checked and on its device. What is left of its options is in `sampling`."""

    def __init__(self, image: Image, options: Placement, table: Image | None = None) -> None:
        self.sampling: dict[str, Any] = dict(options)
        self.out = self.sampling.pop("out", None)
        self.stream = self.sampling.pop("stream", None)
        self.device: Device = device_for(self.sampling.pop("device", None), image, table, self.out)
        if not is_cuda(image) and (is_cuda(table) or is_cuda(self.out) or self.stream is not None):
            raise TypeError("a stream, or a map or out on a CUDA device, needs the image there too")
        self.source = self._take("image", image, _DTYPES, *_SHAPES)
        self.table = None if table is None else self._take("map", table, ["float32"], ("H", "W", 2))
        # Where the table lies on devices, if it is from host memory.
        self.uploads: dict[Device, _native.ResidentMap] = {}
        self.size = self.source.shape[1], self.source.shape[0]
        channels = math.prod(self.source.shape[2:])
        self.format = {"dtype": str(self.source.dtype), "channels": channels}
        if "border_value" in self.sampling:
            value = numbers("border_value", self.sampling["border_value"], "float64", (), (channels,))
            self.sampling["border_value"] = np.resize(value, 4).tolist()

    def _take(self, name: str, value: Image, dtypes: list[str], *shapes: Shape) -> Array | _native.Tensor:
        if is_cuda(value):
            return borrow(name, value, self.device, dtypes, *shapes)
        return exact(name, value, dtypes, *shapes)

    def size_or(self, size: Sequence[int] | None, usual: Size | None) -> Size:
        """The size that was asked for, or else that of `out`, or else the usual one."""
        if size is not None:
            return as_size("size", size)
        shape: Sequence[int] = getattr(self.out, "shape", ())
        if len(shape) >= 2:
            return shape[1], shape[0]
        if usual is None:
            raise TypeError("size or out is needed")
        return usual

    def run(self, operation: _native.Operation, size: Size) -> Any:
        shape = (size[1], size[0], *self.source.shape[2:])
        if isinstance(self.source, np.ndarray):
            return self._on_host(operation, self.source, shape)
        return self._on_cuda(operation, self.source, shape)

    def _on_host(self, operation: _native.Operation, source: Array, shape: tuple[int, ...]) -> Array:
        out = np.empty(shape, source.dtype) if self.out is None else self.out
        table = self.table
        if not isinstance(out, np.ndarray) or not out.flags.writeable:
            raise TypeError("out must be a NumPy array that can be written")
        check_dtype("out", out.dtype.name, source.dtype.name)
        check_shape("out", out.shape, shape)
        assert not isinstance(table, _native.Tensor)
        is_shared = np.may_share_memory(out, source) or (
            table is not None and np.may_share_memory(out, table)
        )
        is_direct = out.flags.c_contiguous and out.flags.aligned and out.dtype.isnative and not is_shared
        target = out if is_direct else np.empty(shape, source.dtype)
        given, written = (as_bytes(np.atleast_3d(np.asarray(array))) for array in (source, target))
        operation.on_host(self.device._native, self.format, given, table, written)
        if not is_direct:
            out[...] = target
        return out

    def _on_cuda(
        self, operation: _native.Operation, source: _native.Tensor, shape: tuple[int, ...]
    ) -> object:
        if self.out is not None and not is_cuda(self.out):
            raise TypeError("out must be on the image's CUDA device")
        out = None if self.out is None else borrow("out", self.out, self.device, [source.dtype], shape)
        queue = self.device._native
        if isinstance(self.table, np.ndarray) and self.device not in self.uploads:
            self.uploads[self.device] = _native.ResidentMap(queue, self.table)
        table = self.uploads[self.device] if isinstance(self.table, np.ndarray) else self.table
        if self.stream is not None:
            queue.follow(self.stream)
        try:
            memory = operation.on_cuda(queue, self.format, source, table, (shape[1], shape[0]), out)
        finally:
            # The caller's library may reuse the arrays' memory as soon as they are let go.
            if self.stream is None:
                queue.wait()
            else:
                queue.lead(self.stream)
        return self.out if memory is None else CudaArray(memory, self.device, shape, source.dtype)


@documented("warp")
def warp(
    image: Image,
    matrix: ArrayLike,
    size: Sequence[int] | None = None,
    *,
    inverse: bool = False,
    **options: "Unpack[WarpKeywords]",
) -> Any:
    """Warps by a 2 x 3 or 3 x 3 matrix, which leads from the image to the result unless `inverse`.

    The image is uint8, uint16, int16 or float32, with up to four channels. The result has its size by
    default, and is a NumPy array or, for an image on a CUDA device, a `CudaArray`.

    out: the array to write and return. It may be the image itself.
    device: a `Device` or its name.
    stream: a CUDA stream's handle. The work then takes its turn in that stream. If no array needs a copy,
        the host does not wait.
    """
    call = _Call(image, options)
    rows = as_matrix("matrix", matrix, (2, 3), (3, 3))
    operation = _native.Operation.warp([*rows, [0.0, 0.0, 1.0]][:3], len(rows) == 2, inverse, call.sampling)
    return call.run(operation, call.size_or(size, call.size))


@documented("warp")
def rotate(
    image: Image, degrees: float, size: Sequence[int] | None = None, **options: "Unpack[WarpKeywords]"
) -> Any:
    """Turns anticlockwise about the middle, by default into a size that holds all of it.

    The rest is as in `warp`.
    """
    call = _Call(image, options)
    width, height = call.size
    if not math.isfinite(degrees):
        raise ValueError(f"degrees is {degrees}, but must be finite")
    # Rounded, so that quarter turns are exact.
    cos, sin = (round(abs(ratio(math.radians(degrees % 360))), 12) for ratio in (math.cos, math.sin))
    result = call.size_or(
        size, (math.ceil(cos * width + sin * height), math.ceil(cos * height + sin * width))
    )
    centres = [[(side - 1) / 2 for side in sides] for sides in (call.size, result)]
    return call.run(_native.Operation.rotate(degrees, centres[0], centres[1], call.sampling), result)


@documented("warp")
def remap(image: Image, map: Image, *, relative: bool = False, **options: "Unpack[WarpKeywords]") -> Any:
    """Samples at an H x W x 2 float32 map of positions, or of offsets if `relative`.

    The rest is as in `warp`.
    """
    call = _Call(image, options, map)
    if call.table is None:
        raise TypeError("map must be an array, but is None")
    return call.run(
        _native.Operation.remap(relative, call.sampling), (call.table.shape[1], call.table.shape[0])
    )


def resize(
    image: Image,
    size: Sequence[int] | None = None,
    *,
    interpolation: InterpolationName = _INTERPOLATION,
    **options: "Unpack[Placement]",
) -> Any:
    """Scales to `size` or to that of `out`. `out`, `device` and `stream` are as in `warp`."""
    call = _without_sampling(image, options)
    return call.run(_native.Operation.resize({"interpolation": interpolation}), call.size_or(size, None))


def pyramid_down(image: Image, **options: "Unpack[Placement]") -> Any:
    """Blurs and halves, as OpenCV's pyrDown. `out`, `device` and `stream` are as in `warp`."""
    call = _without_sampling(image, options)
    return call.run(_native.Operation.pyramid(True), call.size_or(None, _scaled(call.size, 0.5)))


def pyramid_up(image: Image, **options: "Unpack[Placement]") -> Any:
    """Doubles and blurs, as OpenCV's pyrUp. `out`, `device` and `stream` are as in `warp`."""
    call = _without_sampling(image, options)
    return call.run(_native.Operation.pyramid(False), call.size_or(None, _scaled(call.size, 2)))


def _without_sampling(image: Image, options: Placement) -> _Call:
    call = _Call(image, options)
    if call.sampling:
        raise TypeError(f"there is no option {next(iter(call.sampling))}")
    return call


def _scaled(size: Size, factor: float) -> Size:
    return math.ceil(factor * size[0]), math.ceil(factor * size[1])


@documented("undistort")
class Undistortion:
    """The map from a lens's images to a pinhole's, worked out once for `undistort`.

    The lens is `camera`, or else that pinhole with OpenCV's 4, 5, 8, 12 or 14 coefficients of `distortion`.
    `view` is the pinhole to see through, by default with the lens's focal lengths.
    `rotation` is `view_from_camera`, as for rectifying a stereo pair. `offsets` is the relative map.
    """

    camera: Camera
    view: Camera
    offsets: NDArray[np.float32]

    def __init__(
        self,
        camera: Camera,
        distortion: ArrayLike | None = None,
        *,
        view: Camera | None = None,
        rotation: ArrayLike | None = None,
        **options: "Unpack[UndistortOptions]",
    ) -> None:
        self.camera = as_camera("camera", camera)
        coefficients = None
        if distortion is not None:
            coefficients = (
                numbers("distortion", distortion, "float64", ("N",), (1, "N"), ("N", 1)).ravel().tolist()
            )
        view_from_camera = None if rotation is None else as_matrix("rotation", rotation, (3, 3))
        wanted = None if view is None else as_camera("view", view)
        pinhole, self.offsets = _native.undistortion(camera, coefficients, wanted, view_from_camera, options)
        self.view = Camera(**pinhole)
        self.offsets.flags.writeable = False


_uploads: WeakKeyDictionary[Undistortion, dict[Device, _native.ResidentMap]] = WeakKeyDictionary()


@documented("warp")
def undistort(image: Image, undistortion: Undistortion, **options: "Unpack[WarpKeywords]") -> Any:
    """The image as `undistortion.view` sees it. The rest is as in `warp`."""
    instance("undistortion", undistortion, Undistortion)
    call = _Call(image, options, undistortion.offsets)
    camera = undistortion.camera
    view = undistortion.view
    check_shape("the camera's image", call.source.shape[:2], (camera.height, camera.width))
    call.uploads = _uploads.setdefault(undistortion, {})
    return call.run(_native.Operation.remap(True, call.sampling), (view.width, view.height))
