"""Vectorised stand-ins for hot text operators. They give the engine's result without importing it."""

from collections.abc import Mapping
from typing import Any

import msgspec

from djx_core.running.kernels import filters
from djx_core.running.kernels.base import (
    Bounds,
    DeduplicatorKernel,
    FilterKernel,
    Kernel,
    MapperKernel,
)
from djx_core.running.kernels.batch import TextBatch

__all__ = [
    "KERNELS",
    "Bounds",
    "DeduplicatorKernel",
    "FilterKernel",
    "Kernel",
    "MapperKernel",
    "TextBatch",
    "find_kernel",
]

KERNELS: dict[str, type[Kernel]] = {
    "text_length_filter": filters.TextLength,
}

# These choose the column or schedule the work, which is the caller's business.
_CALLER_PARAMETERS = frozenset(
    {
        *("text_key", "image_key", "audio_key", "video_key", "image_bytes_key"),
        *(
            "batch_size",
            "num_proc",
            "turbo",
            "skip_op_error",
            "work_dir",
            "auto_op_parallelism",
            "adaptive_batching",
        ),
        *("cpu_required", "mem_required", "num_cpus", "memory"),
    }
)


def find_kernel(name: str, params: Mapping[str, Any] | None = None) -> Kernel | None:
    """Give the kernel for a step, or `None` when the engine's own operator has to run it."""
    if name not in KERNELS:
        return None
    own = {
        key: value
        for key, value in (params or {}).items()
        if key not in _CALLER_PARAMETERS
    }
    try:
        return msgspec.convert(own, KERNELS[name])
    except msgspec.ValidationError:
        return None
