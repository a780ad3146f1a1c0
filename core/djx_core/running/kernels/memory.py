"""Two habits that make NumPy's short loops markedly faster."""

import math
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Number = TypeVar("Number", bound=np.generic)

_CACHE_LINE = 64


def aligned_rows(rows: int, length: int, dtype: type[Number]) -> NDArray[Number]:
    """Give an empty array whose rows each start on a cache line, so that no vector load straddles two."""
    size = length * np.dtype(dtype).itemsize
    stride = math.ceil(size / _CACHE_LINE) * _CACHE_LINE
    buffer = np.empty(rows * stride + _CACHE_LINE, np.uint8)
    start = -buffer.ctypes.data % _CACHE_LINE
    return buffer[start : start + rows * stride].reshape(rows, stride)[:, :size].view(dtype)


def keep_freed_memory() -> None:
    """Stop glibc from handing each temporary array back to the system, only to fault it in again.

    Once it has freed a block of up to 32 MiB, it keeps blocks of that size on its heap (mallopt(3), M_MMAP_THRESHOLD).
    """
    np.empty(30 << 20, np.uint8)
