"""Matching: a folder of photos to a COLMAP database."""

import json
import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from . import _native
from ._device import Device, DeviceLike, default_names, log, resolve
from ._files import Path
from ._generated import JobOptions
from ._options import Unpack, documented

Progress = Callable[[str, int, int], object]


@dataclass(frozen=True)
class Totals:
    """What a database holds. `pairs` counts all that were tried."""

    photos: int
    cameras: int
    features: int
    pairs: int
    matches: int
    verified_pairs: int
    inliers: int


@dataclass(frozen=True)
class Summary(Totals):
    """What a database holds and what one run did, with the names of `samesight match --json`."""

    video: dict[str, Any] | None
    positioned_photos: int
    added_photos: int
    redone_photos: int
    removed_photos: int
    reduced_photos: int
    skipped_photos: int
    unsupported_files: int
    added_pairs: int
    extracting_seconds: float
    matching_seconds: float
    devices: list[dict[str, Any]]
    warnings: list[dict[str, Any]]


@dataclass(frozen=True)
class Report:
    """The sizes of the connected groups, and the names of the weakly linked photos."""

    groups: list[int]
    weak_photos: list[str]


def device_opener(device: DeviceLike | Sequence[Device | str]) -> Callable[[], list[_native.Device]]:
    """A job calls it once it needs a device, so one with nothing to do opens none."""
    if isinstance(device, str | None):
        device = device.split(",") if device else default_names()
    chosen = device if isinstance(device, Sequence) else [device]
    return lambda: [resolve(each)._native for each in chosen]


@documented("job")
def match_folder(
    photos: Path,
    output: Path,
    *,
    device: DeviceLike | Sequence[Device | str] = None,
    progress: Progress | None = None,
    **options: "Unpack[JobOptions]",
) -> Summary:
    """Does what `samesight match` does, on one device or several.

    The options are the command's, with `_` for `-`: `features="orb"`, `max_features=4000`,
    `pairs="sequential:5"`, `single_camera=True`, `exclude=["*.png"]`, `shard=(1, 8)`, `cross_check=False`.
    The database remembers masks, positions, cameras and the options of features and matching. A later call
    keeps those that it does not name; `reset=["masks"]` forgets one, and `reset="all"` every one.

    `photos` may be a video file. `Summary.video` then names the frames that were kept, and their folder.

    `progress` is called with the phase (selecting, extracting, choosing or matching), the work done and the
    total. Warnings go to the logger "samesight". After Ctrl-C, the same call goes on from where it stopped.
    """
    summary = _native.match_folder(photos, output, options, device_opener(device), progress)
    return Summary(**json.loads(summary))


def merge_shards(shards: Iterable[Path], output: Path, *, force: bool = False) -> Totals:
    """Joins the databases of all shards into the one that a single run writes. `force` replaces `output`."""
    if isinstance(shards, str | os.PathLike):
        raise TypeError("shards must be a list of paths, but is a single path")
    return Totals(**_native.merge_shards(list(shards), output, force))


def write_report(database: Path, page: Path, *, photos: Path | None = None, force: bool = False) -> Report:
    """Writes an HTML page about a database. `photos` is by default the folder of its last run.

    Only with `force` does it replace anything but an unchanged report.
    """
    found = _native.write_report(database, photos, page, force)
    if unread := found.pop("unread"):
        log.warning("%d photo(s) have no thumbnail. The first: %s", len(unread), unread[0])
    return Report(**found)
