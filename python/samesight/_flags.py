"""Keyword options as the command's flags, so that both have one set of names, defaults and checks."""

import os
from collections.abc import Iterator, Mapping

import numpy as np

from . import _native

_TAKES_VALUE = {flag.replace("-", "_"): takes_value for flag, takes_value in _native.job_flags()}
# For these None lifts the limit, and for the others it leaves the default.
_LIMITS = ("max_features", "max_size", "max_ratio")


def _flags_of(name: str, value: object) -> Iterator[str]:
    flag = "--" + name.replace("_", "-")
    if name == "cross_check":
        yield from [] if value or value is None else ["--no-cross-check"]
    elif name not in _TAKES_VALUE:
        raise TypeError(f"there is no option {name}")
    elif not _TAKES_VALUE[name]:
        yield from [flag] if value else []
    elif value is None:
        yield from [f"{flag}=0"] if name in _LIMITS else []
    elif isinstance(value, list | tuple | np.ndarray):
        words = [str(item) for item in value]
        if name != "exclude":
            words = [("/" if name == "shard" else ",").join(words)]
        yield from (f"{flag}={word}" for word in words)
    else:
        yield f"{flag}={os.fsdecode(value) if isinstance(value, os.PathLike) else value}"


def flags(options: Mapping[str, object]) -> list[str]:
    return [flag for name, value in options.items() for flag in _flags_of(name, value)]
