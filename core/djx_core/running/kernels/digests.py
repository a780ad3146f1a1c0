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

Words = NDArray[np.uint32]

_BLOCK = 64
_LONGEST_IN_BLOCK = 55
_LANES = 16384
_FEWEST_LANES = 2000  # With fewer, NumPy's cost per call outweighs hashlib's.
_INITIAL = (0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0)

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
    in_lanes: Callable[[list[Words]], list[Words]]
    byte_order: Literal["<", ">"]
    head_words: int


def _heads(algorithm: _Algorithm, data: bytes, starts: Indices, ends: Indices) -> Words:
    word = np.dtype(f"{algorithm.byte_order}u4")
    heads = np.empty((len(starts), algorithm.head_words), word)
    lengths = ends - starts
    in_lanes = lengths <= _LONGEST_IN_BLOCK
    if np.count_nonzero(in_lanes) < _FEWEST_LANES:
        in_lanes[:] = False
    else:
        blocks = np.ndarray(len(data) + 1, f"V{_BLOCK}", data + bytes(_BLOCK), strides=(1,))
        masks, paddings = _padding(algorithm.byte_order)
        short = np.flatnonzero(in_lanes)
        for lanes in np.array_split(short, math.ceil(len(short) / _LANES)):
            messages = blocks[starts[lanes]].view(np.uint8).reshape(-1, _BLOCK)
            messages &= masks.take(lengths[lanes], axis=0)
            messages |= paddings.take(lengths[lanes], axis=0)
            words = list(np.ascontiguousarray(messages.view(word).T, np.uint32))
            for column, values in enumerate(algorithm.in_lanes(words)):
                heads[lanes, column] = values + _INITIAL[column]
    rest = np.flatnonzero(~in_lanes)
    digest, size = algorithm.one_by_one, heads.itemsize * algorithm.head_words
    for part in np.array_split(rest, len(rest) // _LANES + 1):
        spans = zip(starts[part].tolist(), ends[part].tolist(), strict=True)
        digests = b"".join([digest(data[start:end], usedforsecurity=False).digest()[:size] for start, end in spans])
        heads[part] = np.frombuffer(digests, word).reshape(-1, algorithm.head_words)
    return heads


@cache
def _padding(byte_order: str) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """For each message length: the bytes of a block that are message, and the padding that fills the others."""
    lengths = np.arange(_LONGEST_IN_BLOCK + 1)
    masks = np.where(np.arange(_BLOCK) < lengths[:, None], 0xFF, 0).astype(np.uint8)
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


def _md5(words: list[Words]) -> list[Words]:
    a, b, c, d, mixed = (np.full_like(words[0], value) for value in _INITIAL)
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
    return [a, b]


def _sha1(words: list[Words]) -> list[Words]:
    a, b, c, d, e = (np.full_like(words[0], value) for value in _INITIAL)
    mixed, spare = np.empty_like(a), np.empty_like(a)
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
    return [a]


_MD5 = _Algorithm(hashlib.md5, _md5, "<", head_words=2)
_SHA1 = _Algorithm(hashlib.sha1, _sha1, ">", head_words=1)
