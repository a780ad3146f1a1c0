"""MD5 and SHA-1 of many short strings at once, one per SIMD lane (RFC 1321, RFC 3174).

The engine's near-duplicate hashes are defined by these digests of every shingle, and a call to hashlib for each is
most of their cost. They serve as fingerprints only, never for security.
"""

import hashlib
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from djx_core.running.kernels.codepoints import Hashes, Indices
from djx_core.running.kernels.memory import aligned_rows

Words = NDArray[np.uint32]

_BLOCK = 64
_LENGTH_BYTES = 8
_MOST_BLOCKS = 3
_LANES = 24000
_FEWEST_LANES = 1500  # With fewer, NumPy's cost per call outweighs hashlib's.
_INITIAL = np.array([[0x67452301], [0xEFCDAB89], [0x98BADCFE], [0x10325476], [0xC3D2E1F0]], np.uint32)

# NumPy takes an array operand faster than it takes a Python integer.
_SHIFTS = [np.array(bits, np.uint32) for bits in range(33)]
_MD5_CONSTANTS = [np.array(int(abs(math.sin(step + 1)) * 2**32), np.uint32) for step in range(64)]
_MD5_ROTATIONS = ((7, 12, 17, 22), (5, 9, 14, 20), (4, 11, 16, 23), (6, 10, 15, 21))
_MD5_WORD_ORDER = ((1, 0), (5, 1), (3, 5), (7, 0))
_SHA1_CONSTANTS = [np.array(int(math.sqrt(number) * 2**30), np.uint32) for number in (2, 3, 5, 10)]


def md5_heads(data: bytes, starts: Indices, ends: Indices) -> Hashes:
    """Give the first 8 bytes, read big-endian, of the MD5 digest of each `data[start:end]`."""
    return _heads(_MD5, data, starts, ends).view(">u8").ravel().astype(np.uint64)


def sha1_heads(data: bytes, starts: Indices, ends: Indices) -> Hashes:
    """Give the first 4 bytes, read little-endian, of the SHA-1 digest of each `data[start:end]`."""
    return _heads(_SHA1, data, starts, ends).view("<u4").ravel().astype(np.uint64)


@dataclass(frozen=True)
class _Algorithm:
    one_by_one: Callable[..., "hashlib._Hash"]
    compress: Callable[[list[Words], list[Words]], None]
    byte_order: Literal["<", ">"]
    head_words: int


def _heads(algorithm: _Algorithm, data: bytes, starts: Indices, ends: Indices) -> Words:
    heads = np.empty((len(starts), algorithm.head_words), f"{algorithm.byte_order}u4")
    padded = data + bytes(_BLOCK * _MOST_BLOCKS)
    block_counts = np.minimum((ends - starts + _LENGTH_BYTES) // _BLOCK + 1, _MOST_BLOCKS + 1)
    for blocks in np.flatnonzero(np.bincount(block_counts)).tolist():
        group = np.flatnonzero(block_counts == blocks)
        for lanes in np.array_split(group, math.ceil(len(group) / _LANES)):
            if blocks > _MOST_BLOCKS or len(lanes) < _FEWEST_LANES:
                heads[lanes] = _one_by_one(algorithm, data, starts[lanes], ends[lanes])
            else:
                heads[lanes] = _in_lanes(algorithm, padded, starts[lanes], ends[lanes], blocks)
    return heads


def _one_by_one(algorithm: _Algorithm, data: bytes, starts: Indices, ends: Indices) -> Words:
    digest, spans = algorithm.one_by_one, zip(starts.tolist(), ends.tolist(), strict=True)
    digests = b"".join([digest(data[start:end], usedforsecurity=False).digest() for start, end in spans])
    return np.frombuffer(digests, f"{algorithm.byte_order}u4").reshape(len(starts), -1)[:, : algorithm.head_words]


def _in_lanes(algorithm: _Algorithm, data: bytes, starts: Indices, ends: Indices, blocks: int) -> Words:
    width, lengths = blocks * _BLOCK, ends - starts
    from_every_byte: NDArray[np.void] = np.ndarray(len(data) - width + 1, f"V{width}", data, strides=(1,))
    messages = from_every_byte[starts].view(np.uint8).reshape(-1, width)
    masks, paddings = _padding(width, algorithm.byte_order)
    messages &= masks.take(lengths, axis=0)
    messages |= paddings.take(lengths, axis=0)

    # The registers are a copy of the state, and two rows to work in.
    state, registers, words = np.split(aligned_rows(5 + 7 + 16, len(starts), np.uint32), [5, 5 + 7])
    state[:] = _INITIAL
    for block in np.split(messages.view(f"{algorithm.byte_order}u4").T, blocks):
        words[:], registers[:5] = block, state
        algorithm.compress(list(registers), list(words))
        state += registers[:5]
    return state[: algorithm.head_words].T


@cache
def _padding(width: int, byte_order: str) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """For each message length: the bytes of its blocks that are message, and the padding that fills the others."""
    lengths = np.arange(width - _LENGTH_BYTES)
    masks = np.where(np.arange(width) < lengths[:, None], 0xFF, 0).astype(np.uint8)
    paddings = np.zeros_like(masks)
    paddings[lengths, lengths] = 0x80
    paddings.view(f"{byte_order}u8")[:, -1] = lengths * 8
    return masks, paddings


def _rotate(values: Words, bits: int, out: Words, spare: Words) -> None:
    np.right_shift(values, _SHIFTS[32 - bits], spare)
    np.left_shift(values, _SHIFTS[bits], out)
    out |= spare


def _choose(chooser: Words, if_set: Words, if_clear: Words, out: Words) -> None:
    np.bitwise_xor(if_set, if_clear, out)
    out &= chooser
    out ^= if_clear


def _md5(registers: list[Words], words: list[Words]) -> None:
    a, b, c, d, mixed, *_ = registers
    for step in range(64):
        stage = step // 16
        match stage:
            case 0:
                _choose(b, c, d, mixed)
            case 1:
                _choose(d, b, c, mixed)
            case 2:
                np.bitwise_xor(b, d, mixed)
                mixed ^= c
            case _:
                np.invert(d, mixed)
                mixed |= b
                mixed ^= c
        stride, first = _MD5_WORD_ORDER[stage]
        a += mixed
        a += words[(stride * step + first) % 16]
        a += _MD5_CONSTANTS[step]
        _rotate(a, _MD5_ROTATIONS[stage][step % 4], a, mixed)
        a += b
        a, b, c, d = d, a, b, c


def _sha1(registers: list[Words], words: list[Words]) -> None:
    a, b, c, d, e, mixed, spare = registers
    for step in range(80):
        stage, word = step // 20, words[step % 16]
        if step >= len(words):
            for back in (3, 8, 14):
                word ^= words[(step - back) % 16]
            _rotate(word, 1, word, spare)
        e += word
        e += _SHA1_CONSTANTS[stage]
        match stage:
            case 0:
                _choose(b, c, d, mixed)
            case 2:  # The majority: where c and d differ, b decides.
                np.bitwise_xor(c, d, spare)
                _choose(spare, b, c, mixed)
            case _:
                np.bitwise_xor(b, c, mixed)
                mixed ^= d
        e += mixed
        _rotate(a, 5, mixed, spare)
        e += mixed
        _rotate(b, 30, b, spare)
        a, b, c, d, e = e, a, b, c, d


_MD5 = _Algorithm(hashlib.md5, _md5, "<", head_words=2)
_SHA1 = _Algorithm(hashlib.sha1, _sha1, ">", head_words=1)
