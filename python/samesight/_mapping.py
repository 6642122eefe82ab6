"""The main job: photos to cameras, poses and points."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from . import _native
from ._device import Device, DeviceLike, default_names, log, resolve
from ._files import Path
from ._generated import ModelOptions, ReconstructOptions
from ._jobs import Progress, device_opener
from ._model import SparseModel, model_from_fields
from ._options import Unpack, documented


@dataclass(frozen=True)
class LeftOut:
    """A photo that is in no model. `kind` is a word for programs, such as "unmatched" or "skipped"."""

    name: str
    kind: str
    reason: str
    remedy: str


@dataclass(frozen=True, eq=False)
class MapResult:
    """The models, the largest first, and the photos that are in none.

    `summary` is what the command prints with `--json`, such as each model's folder, `world` and `survey`.
    """

    models: list[SparseModel]
    left_out: list[LeftOut]
    summary: dict[str, Any]


def _map_result(text: str, models: list[dict[str, Any]]) -> MapResult:
    summary = json.loads(text)
    left_out = [LeftOut(**view) for view in summary["left_out"]]
    # Those with a name are from matching, which has logged them.
    for warning in summary["warnings"]:
        if warning["name"] is None:
            log.warning("%s", warning["message"])
    if summary["failure"] is not None:
        raise _native.NoResultError(summary["failure"])
    for view in left_out:
        log.warning("%s is left out: %s. %s", view.name, view.reason, view.remedy)
    return MapResult([model_from_fields(fields) for fields in models], left_out, summary)


def _is_named(device: DeviceLike | Sequence[Device | str]) -> bool:
    """A named device gets all the mapper's work that it can do, and "auto" only where it is faster."""
    return (device or ",".join(default_names())) not in ("auto", ["auto"], ("auto",))


def _cuda_if_any() -> list[_native.Device]:
    """The mapper can use only CUDA, so "auto" tries no other device."""
    try:
        return [resolve("cuda:0")._native]
    except _native.DeviceError:
        return []


@documented("reconstruct")
def reconstruct(
    photos: Path,
    output: Path,
    *,
    device: DeviceLike | Sequence[Device | str] = None,
    progress: Progress | None = None,
    **options: "Unpack[ReconstructOptions]",
) -> MapResult:
    """Does what `samesight reconstruct` does: writes `database.db`, `sparse/0` and `report.html` in `output`.

    `photos` may be a video file. Its frames go to `images` in `output`, in a first phase called selecting.

    `dense=True` goes on to the depth maps and the cloud in `dense`, and `mesh=True` to those and `mesh.glb`.

    `progress` is called with the phase (extracting, choosing, matching, mapping, colouring, reporting, and
    those of `depth_folder` and `mesh_folder`), the work done and the total. Warnings and left-out photos go
    to the logger "samesight". The same call again redoes only what has changed, and adds new photos to the
    earlier models. With no model, it raises `NoResultError` and keeps the database.
    """
    opener = device_opener(device)
    return _map_result(*_native.reconstruct(photos, output, options, opener, _is_named(device), progress))


@documented("model")
def map_database(
    database: Path,
    output: Path,
    *,
    images: Path | None = None,
    device: DeviceLike = None,
    progress: Progress | None = None,
    **options: "Unpack[ModelOptions]",
) -> MapResult:
    """Does what `samesight map` does: writes the models of our database or COLMAP's to `output/0` and up.

    `images` is the folder of photos, by default the one that `match_folder` read. The rest is as for
    `reconstruct`.
    """
    is_named = _is_named(device)
    opener: Callable[[], list[_native.Device]] = device_opener(device) if is_named else _cuda_if_any
    return _map_result(*_native.map_database(database, images, output, options, opener, is_named, progress))
