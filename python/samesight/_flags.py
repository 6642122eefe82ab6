"""Keyword options as the command's flags, so that both have one set of names, defaults and checks."""

import numbers
import os
from collections.abc import Iterable, Iterator, Mapping

import numpy as np

from . import _native

_TAKES_VALUE = {flag.replace("-", "_"): takes_value for flag, takes_value in _native.job_flags()}
# For these None lifts the limit, and for the others it leaves the default.
_LIMITS = ("max_features", "max_size", "max_ratio")
# The options that take several values, and what joins them; None repeats the flag.
_JOINERS = {"camera_params": ",", "shard": "/", "exclude": None}


def _word(name: str, value: object) -> str:
    if isinstance(value, str | bytes | os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, a name or a path, but is {type(value).__name__}")
    return str(value)


def _is_on(name: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise TypeError(f"{name} must be True or False, but is {value!r}")
    return bool(value)


def _flags_of(name: str, value: object) -> Iterator[str]:
    flag = "--" + name.replace("_", "-")
    if name not in _TAKES_VALUE and name != "cross_check":
        raise TypeError(f"there is no option {name}")
    if value is None:
        yield from [f"{flag}=0"] if name in _LIMITS else []
    elif name == "cross_check":
        yield from [] if _is_on(name, value) else ["--no-cross-check"]
    elif not _TAKES_VALUE[name]:
        yield from [flag] if _is_on(name, value) else []
    elif name in _JOINERS and isinstance(value, Iterable) and not isinstance(value, str | bytes):
        words, joiner = [_word(name, item) for item in value], _JOINERS[name]
        yield from (f"{flag}={word}" for word in (words if joiner is None else [joiner.join(words)]))
    else:
        yield f"{flag}={_word(name, value)}"


def flags(options: Mapping[str, object]) -> list[str]:
    return [flag for name, value in options.items() for flag in _flags_of(name, value)]
