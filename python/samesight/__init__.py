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
    Cloud,
    CostVolume,
    DepthMap,
    Lost,
    PosedImage,
    Tracked,
    Tracker,
    estimate_depth,
    fuse,
    fuse_cloud,
)
from ._depth_jobs import DepthSummary, depth_folder, merge_depth_shards
from ._device import Device, DeviceInfo, devices
from ._dtam import Dtam, Keyframe, Reconstruction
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
from ._mesh import Mesh, MeshSummary, mesh_folder
from ._model import SparseModel, read_model, write_model
from ._native import DeviceError, KindMismatchError, NoResultError
from ._poses import (
    HomographyPose,
    PlanePose,
    PoseEstimate,
    RelativePose,
    estimate_pose,
    estimate_pose_and_focal_length,
    homography_from_four_points,
    p3p,
    pose_from_essential,
    pose_from_homography,
    poses_from_essential,
    poses_from_homography,
)
from ._registration import Alignment, PairFit, Registration, RgbdView, align, register
from ._similarity import Similarity, SimilarityEstimate, estimate_similarity, fit_similarity
from ._structure import AdjustedBundle, Triangulation, bundle_adjust, triangulate, triangulate_many
from ._warps import Undistortion, pyramid_down, pyramid_up, remap, resize, rotate, undistort, warp

__version__ = _native.VERSION

__all__ = [
    "AdjustedBundle",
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
    "HomographyPose",
    "Keyframe",
    "KindMismatchError",
    "Latch",
    "Learned",
    "LeftOut",
    "Lost",
    "MapResult",
    "Mesh",
    "MeshSummary",
    "NoResultError",
    "Orb",
    "PairFit",
    "PlanePose",
    "PoseEstimate",
    "PosedImage",
    "Reconstruction",
    "Registration",
    "RelativePose",
    "Report",
    "RgbdView",
    "Sift",
    "Similarity",
    "SimilarityEstimate",
    "SparseModel",
    "Summary",
    "Surf",
    "Totals",
    "Tracked",
    "Tracker",
    "Triangulation",
    "TwoViewGeometry",
    "Undistortion",
    "align",
    "bundle_adjust",
    "devices",
    "estimate_depth",
    "estimate_essential",
    "estimate_fundamental",
    "estimate_homography",
    "estimate_pose",
    "estimate_pose_and_focal_length",
    "estimate_similarity",
    "fit_similarity",
    "from_cv2_keypoints",
    "fuse",
    "fuse_cloud",
    "Cloud",
    "DepthSummary",
    "depth_folder",
    "merge_depth_shards",
    "homography_from_four_points",
    "k_nearest",
    "map_database",
    "match",
    "match_folder",
    "match_many",
    "match_with_distances",
    "merge_shards",
    "mesh_folder",
    "p3p",
    "pose_from_essential",
    "pose_from_homography",
    "poses_from_essential",
    "poses_from_homography",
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
    "triangulate",
    "triangulate_many",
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
