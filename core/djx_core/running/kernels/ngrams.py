"""Count the repeated n-grams of each row, by sorting their 64-bit hashes."""

from dataclasses import dataclass

import numpy as np
import xxhash

from djx_core.running.kernels.codepoints import Codes, Hashes, Indices


@dataclass(frozen=True)
class Repeats:
    totals: Indices
    """How many n-grams each row has."""
    rows: Indices
    """For each n-gram that occurs more than once in a row: that row, in ascending order."""
    counts: Indices
    """And how often it occurs there."""

    def sum_by_row(self, values: Indices) -> Indices:
        return np.bincount(self.rows, values, len(self.totals)).astype(np.int64)


def find_repeats(symbols: Codes | Hashes, starts: Indices, lengths: Indices, n: int) -> Repeats:
    """Row `i` is the `lengths[i]` symbols from `starts[i]`."""
    totals = np.maximum(lengths - n + 1, 0)
    ends = starts + totals
    hashes = _hash_windows(symbols, min(n, len(symbols)))
    several = totals > 1
    for start, end in zip(starts[several].tolist(), ends[several].tolist(), strict=True):
        hashes[start:end].sort()
    same_as_last = np.zeros(len(symbols) + 1, np.bool_)
    np.equal(hashes[1:], hashes[:-1], out=same_as_last[1 : len(hashes)])
    # Between one row's last n-gram and the next row's first lie windows that straddle the two.
    same_as_last[starts] = same_as_last[ends] = False
    edges = np.flatnonzero(same_as_last[1:] != same_as_last[:-1])
    firsts, lasts = edges[::2], edges[1::2]
    rows = starts.searchsorted(firsts, side="right") - 1
    inside = firsts < ends[rows]
    return Repeats(totals, rows[inside], (lasts - firsts + 1)[inside])


def _hash_windows(symbols: Codes | Hashes, n: int) -> Hashes:
    """Hash every window of n symbols, doubling the width at each pass."""
    hashes, width = symbols.astype(np.uint64), 1
    while width < n:
        step = min(width, n - width)
        wider = hashes[:-step] * np.uint64(xxhash.xxh3_64_intdigest(b"", seed=width) | 3)
        wider += hashes[step:]
        hashes, width = wider, width + step
    return hashes
