"""Devices."""

import logging
import os
import threading
from dataclasses import dataclass
from typing import Any

from . import _native
from ._generated import DeviceOptions
from ._options import Unpack, documented

log = logging.getLogger("samesight")


@dataclass(frozen=True)
class DeviceInfo:
    """A device that works. `software` marks an adapter that runs on the CPU."""

    id: str
    description: str
    software: bool


def devices() -> list[DeviceInfo]:
    """Opens and tests every device of this machine."""
    return [DeviceInfo(**found) for found in _native.survey()]


@documented("device")
class Device:
    """A GPU or the CPU, which threads may share. Wherever one is taken, its name will do.

    The name is auto, cpu, cuda[:N] or wgpu[:N], and by default that in SAMESIGHT_DEVICE or else auto.
    A pickle holds the name and the options, and opens the device anew.
    """

    def __init__(self, name: str | None = None, **options: "Unpack[DeviceOptions]") -> None:
        if not isinstance(name, str | None):
            raise TypeError(f'a device has a name such as "cuda:0", but this is {name!r}')
        self.__setstate__({"name": name, **options})

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._state = state
        options = dict(state)
        self._native = _native.Device(options.pop("name") or default_names()[0], options)
        for warning in self._native.warnings():
            log.warning("%s", warning)
        log.info("using %s (%s)", self.id, self.description)

    def __getstate__(self) -> dict[str, Any]:
        return self._state

    @property
    def id(self) -> str:
        """Which it is, such as cuda:0."""
        return self._native.id

    @property
    def description(self) -> str:
        """Its make and its driver or instructions."""
        return self._native.description

    def __repr__(self) -> str:
        return f"<samesight.Device {self.id}: {self.description}>"


DeviceLike = Device | str | None

_opened: dict[str, Device] = {}
_opening = threading.Lock()


def default_names() -> list[str]:
    return (os.environ.get("SAMESIGHT_DEVICE") or "auto").split(",")


def _is_open(name: str) -> bool:
    return name in _opened and not _opened[name]._native.has_dropped_work


def resolve(device: DeviceLike) -> Device:
    """A named device is opened once, and stays open unless its driver drops work."""
    _native.check_process()
    if isinstance(device, Device):
        return device
    if not isinstance(device, str | None):
        raise TypeError(f"device must be a samesight.Device or its name, but is {type(device).__name__}")
    name = device or default_names()[0]
    if not _is_open(name):
        with _opening:
            if not _is_open(name):
                fresh = Device(name)
                if not _is_open(fresh.id):
                    _opened[fresh.id] = fresh
                _opened[name] = _opened[fresh.id]
    return _opened[name]
