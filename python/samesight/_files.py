"""Photos and archives of features."""

import os

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arrays import Array, as_bytes, exact, instance
from ._features import Features, as_keypoints

Path = str | os.PathLike[str]


def read_grey(path: Path) -> NDArray[np.uint8]:
    """A photo as the commands read it: H x W, as it is stored, and with the same bits on every machine."""
    return _native.read_grey(path)


def read_image(path: Path) -> Array:
    """An image with its own depth and channels: H x W, or H x W x C with red first."""
    pixels, dtype = _native.read_image(path)
    image = pixels.view(dtype)
    return image[:, :, 0] if image.shape[2] == 1 else image


def read_features(path: Path) -> Features:
    """An archive that `write_features` or `samesight detect` wrote."""
    fields = _native.read_features(path)
    dtype, _ = _native.descriptor_layout(fields["kind"])
    fields["descriptors"] = fields["descriptors"].view(dtype)
    return Features(**fields)


def write_features(path: Path, features: Features, *, force: bool = False) -> None:
    """Writes a NumPy archive, whole or not at all. To replace any other kind of file takes `force`."""
    dtype, length = _native.descriptor_layout(instance("features", features, Features).kind)
    rows = exact("descriptors", features.descriptors, [dtype], (len(features), length))
    signs = None if features.laplacian_signs is None else features.laplacian_signs.tolist()
    _native.write_features(path, as_keypoints(features), as_bytes(rows), features.kind, signs, force)
