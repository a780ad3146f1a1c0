"""A batch of texts, with the arrays that kernels derive from it and share."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray


class TextBatch:
    def __init__(self, texts: Sequence[str]) -> None:
        self.texts = texts

    def __len__(self) -> int:
        return len(self.texts)

    def select(self, keep: NDArray[np.bool_]) -> "TextBatch":
        """Give the rows that a filter kept, without losing what was derived so far."""
        return TextBatch([self.texts[row] for row in np.flatnonzero(keep).tolist()])
