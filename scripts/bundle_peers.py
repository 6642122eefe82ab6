"""Times the bundle adjustment of a BAL file by Ceres, through pycolmap, and by the samesight package.

Each solver is timed with its fastest settings, on the fewest steps that bring the sum of squares within
0.1% of a target. Both get the same observations and threads. NumPy and pycolmap are needed.
"""

import argparse
import bisect
import os
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pycolmap
from numpy.typing import NDArray

MARGIN = 1.001
MAX_STEPS = 64
RUNS = 5
# BAL states no image size, and its principal point is the origin.
IMAGE_SIDE = 4096


@dataclass
class Bundle:
    """Each view has a RADIAL camera of its own, `f cx cy k1 k2`, and a 3 x 4 `camera_from_world`."""

    cameras: NDArray[np.float64]
    poses: NDArray[np.float64]
    points: NDArray[np.float64]
    view_indices: NDArray[np.int64]
    point_indices: NDArray[np.int64]
    pixels: NDArray[np.float64]

    def in_cameras(self) -> NDArray[np.float64]:
        """Each observation's point, in its camera's frame."""
        poses = self.poses[self.view_indices]
        turned = np.einsum("nij,nj->ni", poses[:, :, :3], self.points[self.point_indices])
        return np.asarray(turned + poses[:, :, 3])

    def sum_of_squares(self) -> float:
        """Over every observation, so that a solver gains nothing by losing sight of a point."""
        points = self.in_cameras()
        normalised = points[:, :2] / points[:, 2:]
        squared = np.square(normalised).sum(axis=1)
        focal, _, _, k1, k2 = self.cameras[self.view_indices].T
        scale = focal * (1 + k1 * squared + k2 * squared**2)
        return float(np.square(scale[:, None] * normalised - self.pixels).sum())

    def usable(self) -> "Bundle":
        """Without the observations behind their views, which both solvers ignore, and the lone ones left."""
        kept = self.in_cameras()[:, 2] > 0
        counts = np.bincount(self.point_indices[kept], minlength=len(self.points))
        kept &= counts[self.point_indices] >= 2
        points, point_indices = np.unique(self.point_indices[kept], return_inverse=True)
        return replace(
            self,
            points=self.points[points],
            view_indices=self.view_indices[kept],
            point_indices=point_indices,
            pixels=self.pixels[kept],
        )


Solve = Callable[[int], tuple[float, Bundle]]
"""Takes at most so many steps from the start, and gives the seconds of the solve alone and its result."""


def read_bal(path: Path) -> Bundle:
    numbers = np.array(path.read_text(encoding="utf-8-sig").split(), np.float64)
    views, points, observations = map(int, numbers[:3])
    ends = np.cumsum([3, 4 * observations, 9 * views, 3 * points])
    if len(numbers) != ends[-1]:
        raise ValueError(f"its first line promises {ends[-1]} numbers, but it has {len(numbers)}")
    _, seen, blocks, positions = np.split(numbers, ends[:-1])
    seen = seen.reshape(-1, 4)
    blocks = blocks.reshape(-1, 9)
    if not ((seen[:, :2] >= 0) & (seen[:, :2] < [views, points])).all():
        raise ValueError("an observation names a view or a point that is not there")
    poses = [pycolmap.Rigid3d(pycolmap.Rotation3d(block[:3]), block[3:6]).matrix() for block in blocks]
    # BAL's cameras look down -z with y up. Half a turn about x makes them look down z with y down.
    return Bundle(
        cameras=np.insert(blocks[:, 6:], [1, 1], 0, axis=1),
        poses=np.diag([1.0, -1.0, -1.0]) @ np.array(poses),
        points=positions.reshape(-1, 3),
        view_indices=seen[:, 0].astype(np.int64),
        point_indices=seen[:, 1].astype(np.int64),
        pixels=seen[:, 2:] * [1, -1],
    )


def colmap_model(bundle: Bundle) -> pycolmap.Reconstruction:
    """Its ids are the indices plus one."""
    model = pycolmap.Reconstruction()
    tracks = [pycolmap.Track() for _ in bundle.points]
    for view, (parameters, pose) in enumerate(zip(bundle.cameras, bundle.poses, strict=True)):
        number = view + 1
        seen = bundle.view_indices == view
        camera = pycolmap.Camera(
            camera_id=number, model="RADIAL", width=IMAGE_SIDE, height=IMAGE_SIDE, params=parameters
        )
        image = pycolmap.Image(str(number), bundle.pixels[seen], camera_id=number, image_id=number)
        model.add_camera_with_trivial_rig(camera)
        model.add_image_with_trivial_frame(image, pycolmap.Rigid3d(pose))
        for keypoint, point in enumerate(bundle.point_indices[seen]):
            tracks[point].add_element(number, keypoint)
    for position, track in zip(bundle.points, tracks, strict=True):
        model.add_point3D(position, track)
    return model


def ceres_settings(bundle: Bundle, threads: int) -> dict[str, Solve]:
    start = colmap_model(bundle)

    def solve(linear_solver: str, gauge: str, steps: int) -> tuple[float, Bundle]:
        options = pycolmap.BundleAdjustmentOptions(print_summary=False)
        options.ceres.auto_select_solver_type = False
        options.ceres.min_num_residuals_for_cpu_multi_threading = 0
        solver = options.ceres.solver_options
        solver.linear_solver_type = type(solver.linear_solver_type)(linear_solver)
        solver.preconditioner_type = type(solver.preconditioner_type)("SCHUR_JACOBI")
        solver.num_threads = threads
        solver.max_num_iterations = steps
        config = pycolmap.BundleAdjustmentConfig()
        config.fix_gauge(pycolmap.BundleAdjustmentGauge(gauge))
        model = pycolmap.Reconstruction(start)
        numbers = range(1, len(bundle.poses) + 1)
        for number in numbers:
            config.add_image(number)
        adjuster = pycolmap.create_default_ceres_bundle_adjuster(options, config, model)

        began = time.perf_counter()
        adjuster.solve()
        seconds = time.perf_counter() - began
        return seconds, replace(
            bundle,
            cameras=np.array([model.camera(number).params for number in numbers]),
            poses=np.array([model.image(number).cam_from_world().matrix() for number in numbers]),
            points=np.array([model.point3D(index + 1).xyz for index in range(len(bundle.points))]),
        )

    return {
        f"{linear_solver}, gauge {gauge}": partial(solve, linear_solver, gauge)
        for linear_solver in ("DENSE_SCHUR", "SPARSE_SCHUR", "ITERATIVE_SCHUR")
        for gauge in ("UNSPECIFIED", "TWO_CAMS_FROM_WORLD")
    }


def our_settings(bundle: Bundle) -> dict[str, Solve]:
    import samesight

    cameras = [samesight.Camera("RADIAL", IMAGE_SIDE, IMAGE_SIDE, row.tolist()) for row in bundle.cameras]
    observations = np.column_stack([bundle.point_indices, bundle.view_indices])

    def solve(linear_solver: Any, steps: int) -> tuple[float, Bundle]:
        # Unlike Ceres's, this time includes checking the arguments and stating the problem.
        began = time.perf_counter()
        found = samesight.bundle_adjust(
            cameras,
            bundle.poses,
            bundle.points,
            observations,
            bundle.pixels,
            loss="squared",
            refine_focal_length=True,
            refine_distortion=True,
            max_iterations=steps,
            tolerance=0,
            linear_solver=linear_solver,
        )
        seconds = time.perf_counter() - began
        return seconds, replace(
            bundle,
            cameras=np.array([camera.parameters for camera in found.cameras]),
            poses=found.camera_from_world[:, :3],
            points=found.points,
        )

    return {name: partial(solve, name) for name in ("dense", "banded", "conjugate-gradient")}


def fewest_steps(solve: Solve, limit: float) -> int | None:
    """The fewest that bring the sum of squares down to `limit`, by doubling and then bisection."""

    def reaches(steps: int) -> bool:
        return solve(steps)[1].sum_of_squares() <= limit

    steps = 1
    while not reaches(steps):
        steps *= 2
        if steps > MAX_STEPS:
            return None
    return bisect.bisect_left(range(steps), True, lo=steps // 2 + 1, key=reaches)


def best_seconds(name: str, settings: dict[str, Solve], limit: float) -> float | None:
    """Prints each setting's median time, and gives the least."""
    print(name)
    medians = []
    for setting, solve in settings.items():
        steps = fewest_steps(solve, limit)
        if steps is None:
            print(f"  {setting:44} not there in {MAX_STEPS} steps")
            continue
        runs = [solve(steps) for _ in range(RUNS)]
        medians.append(statistics.median(seconds for seconds, _ in runs))
        reached = runs[-1][1].sum_of_squares()
        print(f"  {setting:44}{1e3 * medians[-1]:9.1f} ms, {steps:2} steps, to {reached:,.1f}")
    return min(medians, default=None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a problem of Bundle Adjustment in the Large, as text")
    parser.add_argument("--target", type=float, help="a sum of squares [default: the least that Ceres finds]")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    if arguments.threads < 1:
        parser.error("--threads must be at least 1")
    os.environ["RAYON_NUM_THREADS"] = str(arguments.threads)
    pycolmap.logging.minloglevel = 2

    try:
        whole = read_bal(arguments.file)
    except (OSError, ValueError) as cause:
        sys.exit(f"{arguments.file} cannot be read as a BAL file: {cause}")
    bundle = whole.usable()
    ceres = ceres_settings(bundle, arguments.threads)
    target = arguments.target or ceres["SPARSE_SCHUR, gauge UNSPECIFIED"](MAX_STEPS)[1].sum_of_squares()
    limit = MARGIN * target
    print(f"{len(bundle.pixels):,} of {len(whole.pixels):,} observations, {arguments.threads} threads")
    print(f"from a sum of squares of {bundle.sum_of_squares():,.1f} to at most {limit:,.1f}")

    theirs = best_seconds(f"Ceres {pycolmap.__ceres_version__}", ceres, limit)
    try:
        ours = best_seconds("samesight", our_settings(bundle), limit)
    except ImportError as missing:
        sys.exit(f"left out: {missing.name} is not installed")
    if theirs is None or ours is None:
        sys.exit("a solver did not reach the target")
    print(f"Ceres takes {1e3 * theirs:.1f} ms, {theirs / ours:.1f}x our {1e3 * ours:.1f} ms")


if __name__ == "__main__":
    main()
