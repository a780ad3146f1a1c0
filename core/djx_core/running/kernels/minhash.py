"""MinHash signatures with the engine's permutations, and its choice of bands."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from djx_core.running.kernels.codepoints import Hashes, Indices
from djx_core.running.kernels.memory import aligned_rows

PRIME = (1 << 61) - 1
_SEED = 42
_TOKENS_PER_PASS = 40_000

# The engine integrates numerically, so it may rank closer errors than this either way.
_SMALLEST_CLEAR_LEAD = 1e-7


@cache
def permutations(count: int) -> Hashes:
    """Give the multiplier and the addend of each permutation, drawn in the engine's order."""
    random = np.random.RandomState(_SEED)
    return np.array([[random.randint(low, PRIME, dtype=np.uint64) for low in (1, 0)] for _ in range(count)], np.uint64)


def signatures(hashes: Hashes, offsets: Indices, count: int) -> NDArray[np.uint32]:
    """Give, for each permutation and row, the least permuted hash."""
    least = np.full((count, len(offsets) - 1), np.iinfo(np.uint32).max, np.uint32)
    size = len(hashes) // (len(hashes) // _TOKENS_PER_PASS + 1) + 1
    for start in range(0, len(hashes), size):
        tokens = hashes[start : start + size]
        bounds = np.clip(offsets - start, 0, len(tokens))
        rows = np.flatnonzero(np.diff(bounds))
        least[:, rows] = np.minimum(least[:, rows], _least_permuted(tokens, bounds[rows], count))
    return least


def _least_permuted(hashes: Hashes, starts: Indices, count: int) -> NDArray[np.uint32]:
    least = np.empty((count, len(starts)), np.uint32)
    tokens, values, carries = aligned_rows(3, len(hashes), np.uint64)
    tokens[:] = hashes
    low = carries.view(np.uint32)[: len(hashes)]
    prime_bits = np.uint64(PRIME.bit_length())
    for (multiplier, addend), out in zip(permutations(count), least, strict=True):
        np.multiply(tokens, multiplier, values)
        values += addend
        # Modulo 2**61 - 1, the top three bits count as ones. The sum could reach the prime itself, but a test
        # shows that no 32-bit token takes it there.
        values += np.right_shift(values, prime_bits, carries)
        low[:] = values
        np.minimum.reduceat(low, starts, out=out)
    return least


@cache
def choose_bands(threshold: float, count: int) -> tuple[int, int] | None:
    """Give the bands, and rows per band, with the fewest false matches and misses; `None` if too close to call."""
    errors = []
    for rows in range(1, count + 1):
        # The integrals of (1 - s**rows)**bands from 0 to the threshold and to 1, by parts.
        below, whole = threshold, 1.0
        for bands in range(1, count // rows + 1):
            degree = bands * rows
            below = (threshold * (1 - threshold**rows) ** bands + degree * below) / (degree + 1)
            whole = degree * whole / (degree + 1)
            false_matches, misses = threshold - below, whole - below
            errors.append((false_matches + misses, bands, rows))
    (error, bands, rows), *others = sorted(errors)
    return None if others and others[0][0] - error < _SMALLEST_CLEAR_LEAD else (bands, rows)
