"""Matching and depth on a Ray cluster. It needs the extra: `pip install "samesight[ray]"`."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import ray

from . import _depth_jobs, _jobs, _native
from ._depth_jobs import DepthSummary
from ._device import Device, log
from ._jobs import Summary, Totals
from ._options import TABLES

__all__ = ["depth_folder", "match_folder"]

_DEPTH_OUTPUTS = ["cloud.ply", "maps.json", "depth", "confidence", "preview"]


def _worker_device() -> Device:
    """The GPU that Ray gave this task, or else the CPU. Any other GPU belongs to another task."""
    given = ray.get_runtime_context().get_accelerator_ids().get("GPU")
    if not given:
        return Device("cpu")
    try:
        # Ray hides the other GPUs from CUDA, but not from Vulkan.
        return Device("cuda:0")
    except _native.DeviceError as error:
        adapter = _native.adapter_of_card(int(given[0]) if given[0].isdigit() else None)
        if adapter is None:
            log.warning("no adapter is known to be Ray's GPU %s, and %s; using the CPU", given[0], error)
        return Device(adapter or "cpu")


def _run_shard(photos: Path, database: Path, start: Path | None, options: dict[str, Any]) -> Summary:
    """Run again after a worker's death, it goes on from the database that the worker left."""
    if start is not None and not database.exists():
        part = database.with_suffix(f".{os.getpid()}.part")
        shutil.copyfile(start, part)
        part.replace(database)
    return _jobs.match_folder(photos, database, device=_worker_device(), **options)


def _run_depth_shard(posed: Path, folder: Path, options: dict[str, Any]) -> str:
    """Gives the id of its device. Run again after a worker's death, it goes on in the same folder."""
    device = _worker_device()
    _depth_jobs.depth_folder(posed, folder, device=device, **options)
    return device.id


def _checked(options: dict[str, Any], shards: int | None) -> dict[str, Any]:
    """The options in a form that can be sent to several workers."""
    if "shard" in options:
        raise TypeError("there is no option shard; see shards")
    if shards is not None and shards < 1:
        raise ValueError(f"shards is {shards}, but must be at least 1")
    return {name: list(value) if isinstance(value, Iterator) else value for name, value in options.items()}


def _with_absolute_paths(options: dict[str, Any], group: str, *others: str) -> dict[str, Any]:
    """Workers have working directories of their own."""
    files = [option.name for option in TABLES[group] if option.kind == "path"] + [*others]
    return options | {name: Path(options[name]).absolute() for name in files if options.get(name)}


def _as_task(
    function: Callable[..., object], num_gpus: float | None, num_cpus: int | None, max_retries: int
) -> tuple[Any, int]:
    """The task, and how many of it the cluster can run at a time."""
    if not ray.is_initialized():
        ray.init()

    nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]  # type: ignore[no-untyped-call]
    if num_gpus is None:
        num_gpus = 1 if any(node.get("GPU") for node in nodes) else 0
    suited = [node for node in nodes if node.get("CPU") and node.get("GPU", 0) >= num_gpus]
    slots = [int(node["GPU"] / num_gpus) if num_gpus else 1 for node in suited]
    cores = [int(node["CPU"] / count) for node, count in zip(suited, slots, strict=True)]
    cpus = num_cpus or max(min(cores, default=1), 1)
    # A worker ends with its task, which frees the GPU's memory.
    remote: Any = ray.remote(num_gpus=num_gpus, num_cpus=cpus, max_retries=max_retries, max_calls=1)
    task = remote(function).options(runtime_env={"env_vars": {"RAYON_NUM_THREADS": str(cpus)}})
    return task, max(sum(slots), 1)


@contextmanager
def _shard_folder(work: str | os.PathLike[str] | None, output: Path) -> Iterator[Path]:
    if work is not None:
        Path(work).mkdir(parents=True, exist_ok=True)
        yield Path(work).absolute()
    else:
        with tempfile.TemporaryDirectory(".shards", f"{output.name}.", output.parent) as temporary:
            yield Path(temporary)


def _run_stage(task: Any, arguments: list[tuple[object, ...]]) -> list[Any]:
    running = [task.remote(*each) for each in arguments]
    try:
        results: list[Any] = ray.get(running)
    except BaseException:
        for each in running:
            ray.cancel(each)
        ray.wait(running, num_returns=len(running), timeout=30)
        raise
    return results


def match_folder(
    photos: str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    shards: int | None = None,
    work: str | os.PathLike[str] | None = None,
    num_gpus: float | None = None,
    num_cpus: int | None = None,
    max_retries: int = 3,
    force: bool = False,
    **options: Any,
) -> Totals:
    """Writes the database that `samesight.match_folder` would, row for row, with the cluster's workers.

    All paths are on a file system that the nodes share. The other options are `samesight.match_folder`'s.

    shards: tasks for the photos, and as many for the pairs; by default one for each GPU, or else each node.
    work: a folder for the shards, from which the same call can go on. By default it is temporary.
    num_gpus: of a task; by default 1 if the cluster has any, and else 0.
    num_cpus: of a task, which decode and verify; by default its part of the smallest node.
    max_retries: how often a task is run again after its worker has died.
    force: replace `output` if it exists. The options that it remembers are kept, as in a single run.
    """
    photos = Path(photos).absolute()
    output = Path(output).absolute()
    options = _checked(options, shards)
    pairs, kept = _native.check_job(output, options)
    if output.exists() and not force:
        raise FileExistsError(f"{output} exists; name a new file, or allow it with force")
    if kept:
        log.info("the project keeps %s from an earlier run; reset forgets an option", ", ".join(kept))
    # A keyword that is None and was kept all the same names nothing.
    options |= kept
    task, slots = _as_task(_run_shard, num_gpus, num_cpus, max_retries)
    count = shards or slots
    shared = _with_absolute_paths(options, "job", *["pairs"] * (pairs == "file"))

    def run(folder: Path, stage: str, start: Path | None, merged: Path, **own: object) -> Totals:
        parts = [folder / f"{stage}-{shard}-of-{count}.db" for shard in range(1, count + 1)]
        chosen = [{**shared, **own, "shard": (shard, count)} for shard in range(1, count + 1)]
        summaries = _run_stage(
            task, [(photos, part, start, each) for part, each in zip(parts, chosen, strict=True)]
        )
        for shard, summary in enumerate(summaries, 1):
            log.info(
                "%s of shard %d ran on %s", stage, shard, ", ".join(used["id"] for used in summary.devices)
            )
        return _jobs.merge_shards(parts, merged, force=force or merged != output)

    with _shard_folder(work, output) as folder:
        if pairs == "none":
            return run(folder, "features", None, output)
        run(folder, "features", None, folder / "features.db", pairs="none")
        return run(folder, "pairs", folder / "features.db", output)


def depth_folder(
    posed: str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    shards: int | None = None,
    work: str | os.PathLike[str] | None = None,
    num_gpus: float | None = None,
    num_cpus: int | None = None,
    max_retries: int = 3,
    force: bool = False,
    **options: Any,
) -> DepthSummary:
    """Writes the folder that `samesight.depth_folder` would, byte for byte, with the cluster's workers.

    They make the maps, and this process fuses them. `shards`, `work`, `num_gpus`, `num_cpus` and
    `max_retries` are as for `match_folder`, and the other options are `samesight.depth_folder`'s.
    """
    posed = Path(posed).absolute()
    output = Path(output).absolute()
    options = _checked(options, shards)
    _native.check_depth_job(options)
    if output.is_file():
        raise FileExistsError(f"{output} is a file, but the output is a folder")
    # The merge would refuse these too, but only after the work.
    taken = [output / name for name in _DEPTH_OUTPUTS if (output / name).exists()]
    if taken and not force and not (output / ".samesight-depth.json").exists():
        raise FileExistsError(
            f"another program wrote {taken[0]}; name another output, or allow it with force"
        )
    task, slots = _as_task(_run_depth_shard, num_gpus, num_cpus, max_retries)
    count = shards or slots
    shared = _with_absolute_paths(options, "stereo")
    output.parent.mkdir(parents=True, exist_ok=True)
    with _shard_folder(work, output) as folder:
        parts = {shard: folder / f"depth-{shard}-of-{count}" for shard in range(1, count + 1)}
        arguments: list[tuple[object, ...]] = [
            (posed, part, {**shared, "shard": (shard, count), "force": force})
            for shard, part in parts.items()
        ]
        for shard, device in zip(parts, _run_stage(task, arguments), strict=True):
            log.info("depth of shard %d ran on %s", shard, device)
        return _depth_jobs.merge_depth_shards(parts.values(), output, force=force)
