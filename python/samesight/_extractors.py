"""SIFT, SURF, ORB, LATCH and learned descriptors."""

from dataclasses import dataclass, fields, replace
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import Array, as_mask, exact
from ._cuda import CudaArray, Tensor, borrow, device_for, is_cuda
from ._device import Device, DeviceLike, resolve
from ._features import Descriptors, Features, Keypoints, as_keypoints
from ._generated import LatchFields, LearnedFields, OrbFields, SiftFields, SurfFields
from ._options import with_fields
from ._waiting import interruptibly

# Fewer pixels take the CPU a fraction of a second.
_MANY_PIXELS = 8_000_000
_GREY = "the grey image"
# With a detector: the options that are handed on to it, and the only others that still have an effect.
_SHARED = ("max_features", "upright")
_OF_DESCRIPTION = (
    *("normalisation", "extended", "patch_scale", "first_octave", "layers", "scale_factor"),
    *("weights", "pattern", "bits", "max_size", "detector", "device"),
)


def _grey(image: object) -> Array:
    return exact(_GREY, image, ["uint8"], ("H", "W"))


def _mask(mask: ArrayLike | None) -> Array | None:
    return None if mask is None else as_mask("mask", mask)


@dataclass(frozen=True, kw_only=True)
class Extractor:
    """What all kinds of feature share. An extractor keeps its working memory, so reuse it.

    Threads may share one, and take turns. It keeps the best `max_features` and reduces images with a side
    longer than `max_size`; None lifts either limit. With a `detector`, it describes that one's keypoints,
    to which `max_features` and `upright` then apply.
    """

    _name: ClassVar[str]

    max_size: int | None = None
    detector: "Extractor | None" = None
    device: DeviceLike = None

    def __post_init__(self) -> None:
        if not isinstance(self.detector, Extractor | None):
            raise TypeError(f"detector must be an extractor such as Orb(), but is {self.detector!r}")
        own = {
            name: value for name, value in self.__getstate__().items() if name not in ("detector", "device")
        }
        options = _native.FeatureOptions({"features": self._name, **own})
        vars(self).update(_options=options, _detection=self._detector_options(), _engines={})

    def _changed(self, *names: str) -> dict[str, Any]:
        """Those of these options that are not at their defaults."""
        defaults = {field.name: field.default for field in fields(self) if field.name in names}
        return {name: getattr(self, name) for name in defaults if getattr(self, name) != defaults[name]}

    def _as_detector(self) -> _native.FeatureOptions:
        if idle := self._changed("max_size", "detector", "device"):
            raise ValueError(f"{' and '.join(idle)} would have no effect on an extractor that only detects")
        return self._parsed

    def _detector_options(self) -> _native.FeatureOptions | None:
        if self.detector is None:
            return None
        of_detection = (field.name for field in fields(self) if field.name not in _SHARED + _OF_DESCRIPTION)
        if idle := self._changed(*of_detection):
            raise ValueError(f"{' and '.join(idle)} must be given to the detector, which finds the keypoints")
        shared = self._changed(*_SHARED)
        for name, value in self.detector._changed(*shared).items():
            if value != shared[name]:
                raise ValueError(f"{name} is {shared[name]}, but the detector's is {value}")
        return replace(self.detector, **shared)._as_detector()

    def __getstate__(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.__post_init__()

    @property
    def _parsed(self) -> _native.FeatureOptions:
        options: _native.FeatureOptions = vars(self)["_options"]
        return options

    def _engine(self, device: Device) -> _native.Extractor:
        engines: dict[Device, _native.Extractor] = vars(self)["_engines"]
        if device not in engines:
            # These can do no more work, and would keep their memory.
            for earlier in list(engines):
                if earlier._native.has_dropped_work:
                    engines.pop(earlier, None)
            engines[device] = _native.Extractor(device._native, self._parsed, vars(self)["_detection"])
        return engines[device]

    @property
    def kind(self) -> str:
        """The kind of its descriptors."""
        return self._parsed.kind

    def extract(self, image: ArrayLike | Tensor, mask: ArrayLike | None = None) -> Features:
        """The features of an H x W image of uint8, but for those where `mask` is zero.

        The descriptors of an image on a CUDA device stay there.
        """
        device = device_for(self.device, image)
        allowed = _mask(mask)
        engine = self._engine(device)
        if is_cuda(image):
            tensor = borrow(_GREY, image, device, ["uint8"], ("H", "W"))
            found = engine.extract_cuda(tensor, allowed)
            dtype, length = _native.descriptor_layout(self.kind)
            shape = (len(found["keypoints"]), length)
            found["descriptors"] = CudaArray(found["descriptors"], device, shape, dtype)
            return Features(**found)
        grey = _grey(image)
        return Features(**interruptibly(lambda: engine.extract(grey, allowed), is_long=self._is_long(grey)))

    def detect(self, image: ArrayLike, mask: ArrayLike | None = None) -> NDArray[np.float32]:
        """The keypoints alone, N x 5."""
        engine = self._engine(resolve(self.device))
        grey = _grey(image)
        allowed = _mask(mask)
        return interruptibly(lambda: engine.detect(grey, allowed), is_long=self._is_long(grey))

    def describe(self, image: ArrayLike, keypoints: Keypoints) -> Descriptors:
        """A descriptor for each of N x 5 keypoints, or of OpenCV's, in their order."""
        engine = self._engine(resolve(self.device))
        grey = _grey(image)
        rows = as_keypoints(keypoints)
        return Descriptors(interruptibly(lambda: engine.describe(grey, rows)), self.kind)

    def _is_long(self, image: Array) -> bool:
        return image.size > _MANY_PIXELS or isinstance(self, Learned)


@dataclass(frozen=True, kw_only=True)
@with_fields("sift")
class Sift(Extractor, SiftFields):
    """SIFT, with 128 bytes to a descriptor."""

    _name = "sift"


@dataclass(frozen=True, kw_only=True)
@with_fields("learned")
class Learned(Extractor, LearnedFields):
    """A patch network such as TFeat or HardNet, on SIFT's keypoints. It needs `weights`."""

    _name = "learned"

    def __post_init__(self) -> None:
        if self.weights is None:
            raise TypeError("Learned needs weights, a safetensors file")
        super().__post_init__()


@dataclass(frozen=True, kw_only=True)
@with_fields("surf")
class Surf(Extractor, SurfFields):
    """SURF, with 64 bytes to a descriptor or 128."""

    _name = "surf"


@dataclass(frozen=True, kw_only=True)
@with_fields("orb")
class Orb(Extractor, OrbFields):
    """ORB, with 256 bits to a descriptor."""

    _name = "orb"


@dataclass(frozen=True, kw_only=True)
@with_fields("latch")
class Latch(Extractor, LatchFields):
    """LATCH on ORB's keypoints, with 512 bits to a descriptor or 256."""

    _name = "latch"
