"""Checks of arrays, whose errors say what was expected."""

from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

T = TypeVar("T")
Array = NDArray[Any]
Matrix = list[list[float]]
# A number is a size, and a word stands for any.
Shape = Sequence[int | str]


def _spelled(shape: Shape) -> str:
    return " x ".join(map(str, shape)) or "a single number"


def check_shape(name: str, shape: Sequence[int], *allowed: Shape) -> None:
    def fits(wanted: Shape) -> bool:
        sizes = zip(shape, wanted, strict=False)
        return len(shape) == len(wanted) and all(
            isinstance(want, str) or size == want for size, want in sizes
        )

    if not any(map(fits, allowed)):
        raise ValueError(f"{name} must be {' or '.join(map(_spelled, allowed))}, but is {_spelled(shape)}")


def check_dtype(name: str, dtype: str, *allowed: str) -> None:
    if dtype not in allowed:
        raise TypeError(f"{name} must be {' or '.join(allowed)}, but is {dtype}")


def instance(name: str, value: object, wanted: type[T]) -> T:
    if not isinstance(value, wanted):
        raise TypeError(f"{name} must be a samesight.{wanted.__name__}, but is {type(value).__name__}")
    return value


def from_fields(kind: type[T], fields: dict[str, Any], **nested: type) -> T:
    """A result of the native half. `nested` has the class of each field that is a dataclass, or a list."""
    for name, part in nested.items():
        value = fields[name]
        fields[name] = [part(**each) for each in value] if isinstance(value, list) else part(**value)
    return kind(**fields)


def on_host(name: str, value: object) -> Array:
    array = np.asarray(value)
    if array.dtype.kind not in "biufc":
        raise TypeError(f"{name} must be an array of numbers, but is {type(value).__name__}")
    return array


def exact(name: str, value: object, dtypes: Sequence[str], *shapes: Shape) -> Array:
    """A contiguous array of one of these dtypes. None is converted, since that would guess at a scale."""
    array = on_host(name, value)
    check_dtype(name, array.dtype.name, *dtypes)
    check_shape(name, array.shape, *shapes)
    return np.require(array, array.dtype.newbyteorder("="), ["C", "A"])


def numbers(name: str, value: ArrayLike, dtype: str, *shapes: Shape) -> Array:
    """A contiguous array, converted from any real numbers."""
    array = on_host(name, value)
    if array.dtype.kind not in "iuf":
        raise TypeError(f"{name} must be real numbers, but is {array.dtype}")
    check_shape(name, array.shape, *shapes)
    return np.require(array, dtype, ["C", "A"])


def integers(name: str, value: ArrayLike, dtype: str, *shapes: Shape) -> Array:
    """A contiguous array, converted from any integers that are not negative and fit."""
    array = on_host(name, value)
    if array.size and array.dtype.kind not in "iu":
        raise TypeError(f"{name} must be integers, but is {array.dtype}")
    check_shape(name, array.shape, *shapes)
    if array.size and not (int(array.min()) >= 0 and int(array.max()) <= np.iinfo(dtype).max):
        raise ValueError(f"{name} must be from 0 to {np.iinfo(dtype).max}")
    return np.require(array, dtype, ["C", "A"])


def as_bytes(array: Array) -> Array:
    """A contiguous array's bytes, which lengthen its last axis."""
    return array.view(np.uint8)


def as_mask(name: str, value: ArrayLike) -> Array:
    return as_bytes(exact(name, value, ["uint8", "bool"], ("rows", "columns")))


def as_grey_or_colour(name: str, value: ArrayLike) -> Array:
    return exact(name, value, ["uint8"], ("H", "W", 3), ("H", "W"))


def as_colour(name: str, value: ArrayLike) -> Array:
    image = as_grey_or_colour(name, value)
    return image if image.ndim == 3 else np.repeat(image[:, :, None], 3, axis=2)


def as_depth(name: str, value: ArrayLike) -> Array:
    return np.asarray(exact(name, value, ["float32", "float64"], ("H", "W")), np.float32)


def as_points(name: str, value: ArrayLike, dtype: str = "float64") -> Array:
    """The positions of points, also in OpenCV's N x 1 x 2, or of keypoints or features."""
    array = on_host(name, getattr(value, "keypoints", value))
    if array.shape == (0,) or array.shape[1:] == (1, 2):
        array = array.reshape(-1, 2)
    return np.ascontiguousarray(numbers(name, array, dtype, ("N", 2), ("N", 5))[:, :2])


def as_points3(name: str, value: ArrayLike) -> Array:
    """Points in space, also in OpenCV's N x 1 x 3."""
    array = on_host(name, value)
    if array.shape == (0,) or array.shape[1:] == (1, 3):
        array = array.reshape(-1, 3)
    return numbers(name, array, "float64", ("N", 3))


def as_matrix(name: str, value: ArrayLike, *shapes: Shape) -> Matrix:
    rows: Matrix = numbers(name, value, "float64", *shapes).tolist()
    return rows


def pose_rows(name: str, value: ArrayLike) -> Matrix:
    rows = as_matrix(name, value, (4, 4), (3, 4))
    if not np.allclose(rows[3:] or [0, 0, 0, 1], [0, 0, 0, 1], atol=1e-6):
        raise ValueError(f"the last row of {name} must be 0 0 0 1, but is {rows[3]}; is it transposed?")
    return rows[:3]


def poses_rows(name: str, value: ArrayLike) -> list[Matrix]:
    poses = numbers(name, value, "float64", ("N", 4, 4), ("N", 3, 4))
    if poses.shape[1] == 4 and not np.allclose(poses[:, 3], [0, 0, 0, 1], atol=1e-6):
        raise ValueError(f"the last row of each pose in {name} must be 0 0 0 1; are they transposed?")
    rows: list[Matrix] = poses[:, :3].tolist()
    return rows


def as_size(name: str, size: Sequence[int]) -> tuple[int, int]:
    sides = on_host(name, size)
    if sides.shape != (2,) or sides.dtype.kind not in "iu" or sides.min() < 1:
        raise ValueError(f"{name} must be (width, height) in whole pixels, but is {size!r}")
    return int(sides[0]), int(sides[1])
