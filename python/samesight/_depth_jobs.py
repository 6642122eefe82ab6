"""Depth: a folder of posed images to their maps and a cloud."""

import json
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from . import _native
from ._device import Device, DeviceLike
from ._files import Path
from ._jobs import Progress, device_opener
from ._options import Unpack, documented

if TYPE_CHECKING:
    from ._generated import StereoOptions


@dataclass(frozen=True)
class DepthSummary:
    """The numbers of maps and of points, and what became of each view, as in `samesight depth --json`."""

    maps: int
    points: int | None
    views: list[dict[str, Any]]


@documented("stereo")
def depth_folder(
    posed: Path,
    output: Path,
    *,
    device: DeviceLike | Sequence[Device | str] = None,
    progress: Progress | None = None,
    **options: "Unpack[StereoOptions]",
) -> DepthSummary:
    """Does what `samesight depth` does with an output folder, on one device or several.

    `progress` is called with the phase (estimating, refining, saving or fusing), the work done and the
    total. After Ctrl-C, the same call goes on from where it stopped.
    """
    summary = _native.depth_folder(posed, output, options, device_opener(device), progress)
    return DepthSummary(**json.loads(summary))


def merge_depth_shards(shards: Iterable[Path], output: Path, *, force: bool = False) -> DepthSummary:
    """Joins the folders of all shards of `depth_folder` into the one that a single run writes."""
    if isinstance(shards, str | os.PathLike):
        raise TypeError("shards must be a list of paths, but is a single path")
    return DepthSummary(**json.loads(_native.merge_depth_shards(list(shards), output, force)))
