"""Computer vision for 3D reconstruction that runs on any GPU or none, with the same bits everywhere.

    sift = samesight.Sift()
    pairs = samesight.match(sift.extract(left), sift.extract(right))

Pixel centres are at integers, with x to the right and y down. Sizes are (width, height), colours are red,
green and blue, and a pose is a 4 x 4 matrix whose name tells its direction.
"""

from . import _native
from ._camera import Camera
from ._cuda import CudaArray
from ._dense import (
    CostVolume,
    DepthMap,
    Dtam,
    Keyframe,
    Lost,
    PosedImage,
    Reconstruction,
    Tracked,
    Tracker,
    estimate_depth,
    fuse,
)
from ._device import Device, DeviceInfo, devices
from ._extractors import Extractor, Latch, Learned, Orb, Sift, Surf
from ._features import Descriptors, Features, from_cv2_keypoints, to_cv2_keypoints
from ._files import read_features, read_grey, read_image, write_features
from ._geometry import (
    Estimate,
    TwoViewGeometry,
    estimate_essential,
    estimate_fundamental,
    estimate_homography,
    verify,
)
from ._jobs import Report, Summary, Totals, match_folder, merge_shards, write_report
from ._mapping import LeftOut, MapResult, map_database, reconstruct
from ._matching import AllowedPairs, k_nearest, match, match_many, match_with_distances, within_radius
from ._model import SparseModel, read_model, write_model
from ._native import DeviceError, KindMismatchError, NoResultError
from ._registration import Alignment, PairFit, Registration, RgbdView, align, register
from ._warps import Undistortion, pyramid_down, pyramid_up, remap, resize, rotate, undistort, warp

__version__ = _native.VERSION

__all__ = [
    "Alignment",
    "AllowedPairs",
    "Camera",
    "CostVolume",
    "CudaArray",
    "DepthMap",
    "Descriptors",
    "Device",
    "DeviceError",
    "DeviceInfo",
    "Dtam",
    "Estimate",
    "Extractor",
    "Features",
    "Keyframe",
    "KindMismatchError",
    "Latch",
    "Learned",
    "LeftOut",
    "Lost",
    "MapResult",
    "NoResultError",
    "Orb",
    "PairFit",
    "PosedImage",
    "Reconstruction",
    "Registration",
    "Report",
    "RgbdView",
    "Sift",
    "SparseModel",
    "Summary",
    "Surf",
    "Totals",
    "Tracked",
    "Tracker",
    "TwoViewGeometry",
    "Undistortion",
    "align",
    "devices",
    "estimate_depth",
    "estimate_essential",
    "estimate_fundamental",
    "estimate_homography",
    "from_cv2_keypoints",
    "fuse",
    "k_nearest",
    "map_database",
    "match",
    "match_folder",
    "match_many",
    "match_with_distances",
    "merge_shards",
    "pyramid_down",
    "pyramid_up",
    "read_features",
    "read_grey",
    "read_image",
    "read_model",
    "reconstruct",
    "register",
    "remap",
    "resize",
    "rotate",
    "to_cv2_keypoints",
    "undistort",
    "verify",
    "warp",
    "within_radius",
    "write_features",
    "write_model",
    "write_report",
]

# A pickle names a class by its module, so that must be the one which never moves.
for _name in __all__:
    globals()[_name].__module__ = __name__
