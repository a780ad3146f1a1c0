"""The network's weights on disk. A matrix has a byte for each number and a scale for each row."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Weights = dict[str, NDArray[np.float32]]

_FILES = 4  # so that each stays near 10 MB


def load_weights(folder: Path) -> Weights:
    stored = {}
    for path in folder.glob("weights-*.npz"):
        with np.load(path) as arrays:
            stored.update(arrays)
    return {
        name: array * stored[f"{name}.scale"] if array.dtype == np.int8 else array
        for name, array in stored.items()
        if not name.endswith(".scale")
    }


def save_weights(weights: Mapping[str, NDArray[np.float32]], folder: Path) -> None:
    files: list[dict[str, NDArray[np.generic]]] = [{} for _ in range(_FILES)]
    for name, array in sorted(weights.items(), key=lambda each: -each[1].size):
        emptiest = min(files, key=lambda file: sum(each.nbytes for each in file.values()))
        if array.ndim == 2:
            scale = np.abs(array).max(1, keepdims=True).clip(1e-8) / 127
            emptiest |= {name: np.round(array / scale).astype(np.int8), f"{name}.scale": scale}
        else:
            emptiest[name] = array
    for number, file in enumerate(files, 1):
        np.savez(folder / f"weights-{number}.npz", allow_pickle=False, **file)
