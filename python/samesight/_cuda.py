"""Arrays on CUDA devices, through DLPack."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeGuard

import numpy as np
from numpy.typing import DTypeLike

from . import _native
from ._arrays import Array, Shape, check_dtype, check_shape
from ._device import Device, DeviceLike, resolve

_CUDA = 2
_NUMBER_KINDS = {"i": 0, "u": 1, "f": 2}
_DEFAULT_STREAM = 1
_NO_STREAM = -1


class Tensor(Protocol):
    """An array of PyTorch, CuPy, JAX or the like."""

    def __dlpack__(self, *, stream: Any = None) -> object: ...

    def __dlpack_device__(self) -> tuple[int, int]: ...


def is_cuda(value: object) -> TypeGuard[Tensor]:
    return hasattr(value, "__dlpack_device__") and value.__dlpack_device__()[0] == _CUDA


def device_for(device: DeviceLike, *values: object) -> Device:
    """The GPU that holds any of the values, or else the device that was asked for."""
    gpus = sorted({f"cuda:{value.__dlpack_device__()[1]}" for value in values if is_cuda(value)})
    chosen = resolve(gpus[0] if gpus and device is None else device)
    if any(gpu != chosen.id for gpu in gpus):
        raise ValueError(f"the arrays are on {' and '.join(gpus)}, but the device is {chosen.id}")
    return chosen


def borrow(name: str, value: Tensor, device: Device, dtypes: Sequence[str], *shapes: Shape) -> _native.Tensor:
    """The value's memory. Its library puts the device's queue after its own current stream."""
    tensor = _native.Tensor(value.__dlpack__(stream=device._native.cuda_stream()))
    check_dtype(name, tensor.dtype, *dtypes)
    check_shape(name, tensor.shape, *shapes)
    return tensor


class CudaArray:
    """A result on a CUDA device. `torch.from_dlpack` and the like share its memory.

    Its rows may be padded. It pickles as a NumPy array.
    """

    shape: tuple[int, ...]
    dtype: np.dtype[Any]
    device: Device

    def __init__(self, memory: _native.CudaMemory, device: Device, shape: Sequence[int], dtype: str) -> None:
        self._memory = memory
        self.device = device
        self.shape = tuple(shape)
        self.dtype = np.dtype(dtype)

    def numpy(self) -> Array:
        """A copy in host memory."""
        return self._memory.download().view(self.dtype).reshape(self.shape)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Array:
        if copy is False:
            raise ValueError("an array on a CUDA device must be copied to the host")
        return np.asarray(self.numpy(), dtype)

    def __dlpack_device__(self) -> tuple[int, int]:
        return _CUDA, int(self.device.id.partition(":")[2])

    def __dlpack__(
        self,
        *,
        stream: int | None = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> object:
        if copy or dl_device not in (None, self.__dlpack_device__()):
            raise BufferError("a CudaArray is only shared in place; numpy() copies it to the host")
        if stream != _NO_STREAM:
            self.device._native.lead(stream or _DEFAULT_STREAM)
        _, index = self.__dlpack_device__()
        return self._memory.capsule(
            index, _NUMBER_KINDS[self.dtype.kind], 8 * self.dtype.itemsize, self.shape
        )

    def __len__(self) -> int:
        return self.shape[0]

    def __reduce__(self) -> tuple[object, tuple[Array]]:
        return np.asarray, (self.numpy(),)

    def __repr__(self) -> str:
        return f"<samesight.CudaArray {self.shape} of {self.dtype} on {self.device.id}>"
