"""Filters on a text's length, characters, lines and words."""

import sys

import numpy as np

from djx_core.running.kernels.base import Bound, FilterKernel, Values
from djx_core.running.kernels.batch import TextBatch


class TextLength(FilterKernel):
    statistic = "text_len"
    min_len: Bound = 10
    max_len: Bound = sys.maxsize

    @property
    def limits(self) -> tuple[Bound, Bound]:
        return self.min_len, self.max_len

    def measure(self, batch: TextBatch) -> Values:
        return np.array([len(text) for text in batch.texts], dtype=np.int64)
