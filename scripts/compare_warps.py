"""Holds every mode of `samesight warp` to OpenCV 5 on noise, within the tolerances of docs/warps.md."""

import argparse
import itertools
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

WIDTH = 203
HEIGHT = 151
SIZE = (231, 140)
FILTERS = {"nearest": cv2.INTER_NEAREST, "linear": cv2.INTER_LINEAR, "cubic": cv2.INTER_CUBIC}
RESIZE_FILTERS = FILTERS | {"area": cv2.INTER_AREA, "lanczos": cv2.INTER_LANCZOS4}
BORDERS = {
    "constant": cv2.BORDER_CONSTANT,
    "replicate": cv2.BORDER_REPLICATE,
    "reflect": cv2.BORDER_REFLECT,
    "reflect-101": cv2.BORDER_REFLECT_101,
    "wrap": cv2.BORDER_WRAP,
}
TOLERANCES = {"linear": 1, "cubic": 1.5, "lanczos": 1.5, "area": 0.05, "pyramid": 1e-4, "coarse linear": 8}
"""In 255ths of the range of the noise. Integers may differ by one level more, except in a pyramid."""
NEAREST_MISSES = 2e-3


@dataclass
class Case:
    """A mode, the command's options for it, and OpenCV's result."""

    mode: str
    options: list[str]
    expected: Array


def listed(numbers: Array) -> str:
    return ",".join(map(repr, np.ravel(numbers).tolist()))


def sampled(image: Array, scratch: Path) -> Iterator[Case]:
    matrix = np.array([[0.93, 0.21, 11.3], [-0.17, 1.04, 23.7], [7e-4, -4e-4, 1]])
    offsets = np.random.default_rng(1).uniform(-30, 30, (SIZE[1], SIZE[0], 2)).astype(np.float32)
    absolute = offsets + np.dstack(np.meshgrid(range(SIZE[0]), range(SIZE[1]))).astype(np.float32)
    np.save(scratch / "offsets.npy", offsets)
    np.save(scratch / "map.npy", absolute)
    size = f"--size={SIZE[0]}x{SIZE[1]}"
    # OpenCV rounds these positions to 1/32 of a pixel.
    coarse = image.dtype == np.int16 or image.shape[2] == 2
    for (name, flag), (border, kind) in itertools.product(FILTERS.items(), BORDERS.items()):
        mode = "coarse linear" if coarse and name == "linear" else name
        shared = [f"--interpolation={name}", f"--border={border}", "--border-value=90"]
        edge: dict[str, Any] = {"borderMode": kind, "borderValue": (90,) * 4}
        affine = cv2.warpAffine(image, matrix[:2], SIZE, flags=flag, **edge)
        yield Case(mode, [*shared, size, "--matrix", listed(matrix[:2])], affine)
        perspective = cv2.warpPerspective(image, matrix, SIZE, flags=flag | cv2.WARP_INVERSE_MAP, **edge)
        yield Case(mode, [*shared, size, "--inverse", "--matrix", listed(matrix)], perspective)
        mapped = cv2.remap(image, absolute, None, flag, **edge)
        yield Case(mode, [*shared, f"--map={scratch / 'map.npy'}"], mapped)
        yield Case(mode, [*shared, f"--map={scratch / 'offsets.npy'}", "--relative"], mapped)

    linear = "coarse linear" if coarse else "linear"
    rotation = cv2.getRotationMatrix2D(((WIDTH - 1) / 2, (HEIGHT - 1) / 2), 33, 1)
    yield Case(
        linear, ["--rotate=33", f"--size={WIDTH}x{HEIGHT}"], cv2.warpAffine(image, rotation, (WIDTH, HEIGHT))
    )
    camera = np.array([[180, 0, 99], [0, 170, 77], [0, 0, 1.0]])
    lens = np.array([0.2, -0.05, 1e-3, -2e-3, 0.01, 0.02, -0.01, 3e-3, 4e-3, -1e-3, 2e-3, 3e-3, 0.02, -0.03])
    for module, count in [(cv2, n) for n in (4, 5, 8, 12, 14)] + [(cv2.fisheye, 4)]:
        maps = module.initUndistortRectifyMap(
            camera, lens[:count], np.eye(3), camera, (WIDTH, HEIGHT), cv2.CV_32FC1
        )
        options = ["--intrinsics=180,170,99,77", "--distortion", listed(lens[:count])]
        options += ["--fisheye"] * (module is not cv2)
        yield Case(linear, options, cv2.remap(image, maps[0], maps[1], cv2.INTER_LINEAR))


def scaled(image: Array) -> Iterator[Case]:
    for (name, flag), size in itertools.product(RESIZE_FILTERS.items(), [(87, 60), (29, 151), (406, 333)]):
        options = [f"--interpolation={name}", f"--size={size[0]}x{size[1]}"]
        yield Case(name, options, cv2.resize(image, size, interpolation=flag))
    yield Case("pyramid", ["--pyramid=down"], cv2.pyrDown(image))
    yield Case("pyramid", ["--pyramid=up"], cv2.pyrUp(image))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--samesight", default="target/release/samesight", help="the built command")
    arguments = parser.parse_args()

    worst: dict[tuple[str, str], float] = defaultdict(float)
    failures = 0
    cases = 0
    ranges = {np.uint8: (0, 255), np.uint16: (0, 65535), np.int16: (-32768, 32767), np.float32: (0, 255)}
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        command = [
            arguments.samesight,
            "warp",
            scratch / "in.npy",
            scratch / "out.npy",
            "--device",
            arguments.device,
        ]
        for (kind, (low, high)), channels in itertools.product(ranges.items(), range(1, 5)):
            image = np.random.default_rng(0).uniform(low, high, (HEIGHT, WIDTH, channels)).astype(kind)
            np.save(scratch / "in.npy", image)
            for case in itertools.chain(sampled(image, scratch), scaled(image)):
                subprocess.run(command + case.options, check=True, capture_output=True)
                difference = np.abs(np.load(scratch / "out.npy").astype(float) - case.expected)
                if case.mode == "nearest":
                    error = (difference > 0).mean()
                    allowed = NEAREST_MISSES
                else:
                    error = difference.max()
                    rounding = kind is not np.float32 and case.mode != "pyramid"
                    allowed = TOLERANCES[case.mode] * (high - low) / 255 + rounding
                key = case.mode, kind.__name__
                worst[key] = max(worst[key], error)
                cases += 1
                if error > allowed:
                    failures += 1
                    print(
                        f"{channels} x {kind.__name__} {' '.join(case.options)}: {error:.4g} > {allowed:.4g}"
                    )
    for (mode, name), error in sorted(worst.items()):
        print(f"{mode:14} {name:8} {error:.4g}")
    print(f"{cases - failures} of {cases} cases are within tolerance of OpenCV {cv2.__version__}")
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
