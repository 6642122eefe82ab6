"""Times samesight beside every peer that is installed: OpenCV, pycolmap, FAISS, kornia-rs and PyTorch.

OpenCV and NumPy are needed. A peer that is missing is named and left out.
COLMAP's mappers are in mapping_peers.py, and Ceres in bundle_peers.py.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np

BINARY_FEATURES = 30_720
FRAMES = 10
OPENCV = f"OpenCV {cv2.__version__}, CPU"

Timing = tuple[str, str, float]
"""A row id of `samesight bench`, the peer's name and its seconds."""


@dataclass
class Work:
    """What every peer is given."""

    photo: Any
    descriptors: tuple[Any, Any]
    photos: Path | None
    cuda: bool

    @property
    def count(self) -> int:
        return len(self.descriptors[0])


def median_seconds(call: Callable[[], object]) -> float:
    """The median of at least three runs after one to warm up, or that one if it takes over five seconds."""
    start = time.perf_counter()
    call()
    if (first := time.perf_counter() - start) > 5:
        return first
    times: list[float] = []
    while len(times) < 3 or sum(times) < 0.4:
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def opencv(work: Work) -> Iterator[Timing]:
    sift = cv2.SIFT.create()
    seconds = median_seconds(lambda: sift.detectAndCompute(work.photo, None))
    yield "sift-host", OPENCV, seconds
    # No package of OpenCV has SURF.
    yield "surf-resident", f"{OPENCV}, its SIFT", seconds

    orb = cv2.ORB.create(BINARY_FEATURES)
    seconds = median_seconds(lambda: orb.detectAndCompute(work.photo, None))
    yield "orb-resident", OPENCV, seconds
    if contrib := getattr(cv2, "xfeatures2d", None):
        corners = orb.detect(work.photo, None)
        describer = contrib.LATCH_create(64)
        seconds = median_seconds(lambda: describer.compute(work.photo, corners))
        yield "latch-resident", f"{OPENCV}, corners given", seconds


def opencv_warps(work: Work) -> Iterator[Timing]:
    matrix = np.array([[0.9, 0.1, 20], [-0.08, 0.95, 150], [1e-5, -2e-5, 1]])
    size = (3840, 2160)
    for name, channels, flag in [("linear", n, cv2.INTER_LINEAR) for n in (1, 3, 4)] + [
        ("cubic", 3, cv2.INTER_CUBIC)
    ]:
        frame = cv2.merge([cv2.resize(work.photo, size)] * channels)
        calls = [
            partial(cv2.warpPerspective, frame.copy(), matrix, size, frame.copy(), flag)
            for _ in range(FRAMES)
        ]
        seconds = median_seconds(partial(call_all, calls)) / FRAMES
        yield f"warp-{name}-{channels}", OPENCV, seconds


def call_all(calls: Iterable[Callable[[], object]]) -> None:
    for call in calls:
        call()


def faiss(work: Work) -> Iterator[Timing]:
    import faiss

    seconds = median_seconds(lambda: faiss.knn(*work.descriptors, 2))
    yield f"two-nearest-{work.count}", f"FAISS {faiss.__version__}, CPU", seconds

    # Its time does not depend on the bits.
    query, train = np.random.default_rng(0).integers(0, 256, (2, work.count, 64), np.uint8)
    seconds = median_seconds(lambda: faiss.knn_hamming(query, train, 2))
    yield f"two-nearest-bits-{work.count}", f"FAISS {faiss.__version__}, CPU", seconds


def kornia(work: Work) -> Iterator[Timing]:
    import kornia_rs

    name = f"kornia-rs {kornia_rs.__version__}, {'CUDA' if work.cuda else 'CPU'}"
    sift = kornia_rs.imgproc.Sift(max_keypoints=1 << 17)
    image = work.photo.astype(np.float32)[..., None]
    if work.cuda:
        image = kornia_rs.image.Image.from_numpy(image).to_cuda()
    seconds = median_seconds(lambda: sift.detect_and_compute(image))
    yield "sift-resident" if work.cuda else "sift-host", name, seconds

    limited = kornia_rs.imgproc.Sift(n_features=work.count, max_keypoints=1 << 17)
    rows = limited.detect_and_compute(image)[1]
    yield f"cross-check-{work.count}", name, median_seconds(lambda: limited.match(rows, rows))


def pytorch(work: Work) -> Iterator[Timing]:
    import torch

    device = "cuda" if work.cuda else "cpu"
    kind = torch.float16 if work.cuda else torch.float32
    query, train = (torch.from_numpy(rows / 512).to(device, kind) for rows in work.descriptors)
    seconds = median_seconds(lambda: (query @ train.T).topk(2).indices.cpu())
    yield f"two-nearest-{work.count}", f"PyTorch {torch.__version__}, {device.upper()}", seconds


def colmap(work: Work) -> Iterator[Timing]:
    if work.photos is None:
        return
    import pycolmap

    pycolmap.logging.minloglevel = 2
    device = pycolmap.Device.cuda if work.cuda and pycolmap.has_cuda else pycolmap.Device.cpu
    with tempfile.TemporaryDirectory() as scratch:
        database = Path(scratch) / "peer.db"
        start = time.perf_counter()
        pycolmap.extract_features(database, work.photos, device=device)
        pycolmap.match_exhaustive(database, device=device)
        seconds = time.perf_counter() - start
    # COLMAP's default limit of 8,192 is soft, and keeps about 10,400 features of a 6 MP photo.
    yield "job-10400", f"COLMAP {pycolmap.__version__}, {device.name.upper()}, one run", seconds


def prepare(photo: Path, photos: Path | None, report: dict[str, Any]) -> Work:
    image = cv2.imread(str(photo), cv2.IMREAD_GRAYSCALE)
    if image is None:
        sys.exit(f"OpenCV cannot read {photo}")
    count = next(int(row["id"].split("-")[-1]) for row in report["rows"] if "nearest" in row["id"])
    sift = cv2.SIFT.create(count, contrastThreshold=0.01)
    first, second = (sift.detectAndCompute(view, None)[1][:count] for view in (image, image[::-1].copy()))
    return Work(image, (first, second), photos, report["device"].startswith("cuda"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photo", type=Path, help="the photo for SIFT and matching")
    parser.add_argument("--photos", type=Path, help="a folder for the main job")
    parser.add_argument("--device", default="auto")
    parser.add_argument("--samesight", default="target/release/samesight", help="the built command")
    arguments = parser.parse_args()

    command = [arguments.samesight, "bench", "--json", f"--photo={arguments.photo}"]
    command += [f"--device={arguments.device}"] + [f"--photos={arguments.photos}"] * bool(arguments.photos)
    bench = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if bench.returncode:
        sys.exit(bench.returncode)
    report = json.loads(bench.stdout)

    work = prepare(arguments.photo, arguments.photos, report)
    timings: list[Timing] = []
    for peer in (opencv, opencv_warps, faiss, kornia, pytorch, colmap):
        try:
            timings += peer(work)
        except ImportError as missing:
            print(f"left out: {missing.name} is not installed", file=sys.stderr)

    for row in report["rows"]:
        print(f"{row['work']}\n  {'samesight, ' + report['device']:38}{1e3 * row['seconds']:12.3f} ms")
        for _, name, seconds in (timing for timing in timings if timing[0] == row["id"]):
            print(f"  {name:38}{1e3 * seconds:12.3f} ms {seconds / row['seconds']:8.1f}x ours")


if __name__ == "__main__":
    main()
