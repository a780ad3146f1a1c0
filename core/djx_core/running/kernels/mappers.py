"""Mappers that swap single characters, or cut out what a pattern matches."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, cast

import numpy as np
import regex

from djx_core.running.kernels import patterns, tables
from djx_core.running.kernels.base import Clues, MapperKernel, compile_pattern
from djx_core.running.kernels.codepoints import SPACE, Bytes, CodePoints, Indices, replace_characters, split_rows

if TYPE_CHECKING:
    from djx_core.running.kernels.unicode_repair import Form


class WhitespaceNormalization(MapperKernel):
    def apply(self, texts: list[str]) -> list[str]:
        return replace_characters([text.strip() for text in texts], tables.WHITESPACE)


class PunctuationNormalization(MapperKernel):
    def apply(self, texts: list[str]) -> list[str]:
        return replace_characters(texts, tables.PUNCTUATION)


class FixUnicode(MapperKernel):
    normalization: str | None = None

    def __post_init__(self) -> None:
        if self._form not in {"NFC", "NFD", "NFKC", "NFKD"}:
            raise ValueError("unknown normalization")

    @property
    def _form(self) -> "Form":
        return cast("Form", (self.normalization or "NFC").upper())

    def prepare(self) -> None:
        self.apply([""])

    def apply(self, texts: list[str]) -> list[str]:
        from djx_core.running.kernels.unicode_repair import fix_texts  # ftfy is slow to import.

        return fix_texts(texts, self._form)


def _around(codes: Bytes, places: Indices, *distances: int) -> Bytes:
    """For each distance, the bytes that stand so far from the places."""
    return codes.take(np.add.outer(distances, places), mode="clip")


def _inner_colons(codes: Bytes) -> Indices:
    colons = np.flatnonzero(codes == ord(":"))
    return colons.compress(_around(codes, colons, 1)[0] > SPACE)


def _link_clues(codes: Bytes) -> Indices:
    colons, slashes, w = _inner_colons(codes), np.flatnonzero(codes == ord("/")), (codes | 0x20) == ord("w")
    after_scheme = _around(codes, colons, -1)[0] >= ord("+")  # And not after a quote or a bracket.
    # A domain's ending has two to four letters, of which one beyond ASCII may take more than a byte.
    before = _around(codes, slashes, -1, -2, -3, -4, -5)
    after_domain = (before[2:] == ord(".")).any(axis=0) | (before[:4] > 127).any(axis=0)
    www = np.flatnonzero(w[:-2] & w[1:-1] & w[2:])
    return np.sort(np.concatenate([colons[after_scheme], slashes[after_domain], www]))


def _ip_clues(codes: Bytes) -> Indices:
    dots = np.flatnonzero(codes == ord("."))
    in_number = (_around(codes, dots, -1, 1) - ord("0") < len("0123456789")).all(axis=0)
    return np.sort(np.concatenate([_inner_colons(codes), dots[in_number]]))


def _at_signs(codes: Bytes) -> Indices:
    """In UTF-8."""
    first, *rest = "＠".encode()
    places = np.flatnonzero((codes == ord("@")) | (codes == first))
    is_wide = np.equal(_around(codes, places, 1, 2).T, rest).all(axis=1)
    return places.compress(is_wide | (codes[places] != first))


# Every match of these patterns holds a clue and no space, and they treat a space like the edge of the text.
# So only the space-delimited words with a clue need be searched.
CLUES: dict[str, Clues] = {
    tables.LINK_PATTERN: _link_clues,
    patterns.LINK: _link_clues,
    tables.IP_PATTERN: _ip_clues,
}
# The same holds for these and the @.
_EMAIL_PATTERNS = (tables.EMAIL_PATTERN, patterns.EMAIL)
# In ASCII, each finds what its partner does, for which `re` is much faster.
_IN_ASCII = {
    tables.EMAIL_PATTERN: tables.EMAIL_PATTERN,
    patterns.EMAIL: patterns.ASCII_EMAIL,
    patterns.LINK: patterns.LINK,
}
_REST_OF_WORD = re.compile(r"\S*")


class _PatternCleaner(MapperKernel):
    default_pattern: ClassVar[str]
    pattern: str | None = None
    repl: str = ""

    def __post_init__(self) -> None:
        _ = self._compiled  # A faulty pattern is left for the engine to report.

    def prepare(self) -> None:
        _ = self._clean_word

    @cached_property
    def _compiled(self) -> regex.Pattern[str]:
        pattern = self.default_pattern if self.pattern is None else self.pattern
        # The engine unwraps a pattern that is written like a Python raw string.
        if pattern[2:] and pattern[:2] + pattern[-1] in {"r''", 'r""'}:
            pattern = pattern[2:-1]
        return compile_pattern(pattern, regex.DOTALL)

    @cached_property
    def _clean_word(self) -> Callable[[str], str]:
        repl, slow, in_ascii = self.repl, self._compiled.sub, _IN_ASCII.get(self._compiled.pattern)
        # The two libraries read the escapes in a replacement differently.
        fast = re.compile(in_ascii).sub if in_ascii and "\\" not in repl else slow
        return lambda word: fast(repl, word) if word.isascii() else slow(repl, word)

    @property
    def clues(self) -> Clues | None:
        return CLUES.get(self._compiled.pattern)

    def apply(self, texts: list[str]) -> list[str]:
        find_clues = self.clues
        if find_clues is None:
            return [self._compiled.sub(self.repl, text) for text in texts]
        edited: list[str] = []
        for run in split_rows(texts):
            chunk, first_row = CodePoints.of(run), len(edited)
            clues = find_clues(chunk.narrowed())
            rows = chunk.rows_at(clues)
            places = (clues - chunk.offsets[rows]).tolist()
            bounds = clues.searchsorted(chunk.offsets).tolist()
            edited += run
            for row in set(rows.tolist()):
                edited[first_row + row] = self._clean_words(run[row], places[bounds[row] : bounds[row + 1]])
        return edited

    def _clean_words(self, text: str, clues: list[int]) -> str:
        parts: list[str] = []
        done = 0
        for clue in clues:
            if clue >= done:
                start, end = text.rfind(" ", 0, clue) + 1, text.find(" ", clue)
                end = len(text) if end < 0 else end
                parts += text[done:start], self._clean_word(text[start:end])
                done = end
        return "".join([*parts, text[done:]])


class CleanEmail(_PatternCleaner):
    default_pattern = patterns.EMAIL

    @property
    def clues(self) -> Clues | None:
        return _at_signs if self._compiled.pattern in _EMAIL_PATTERNS else super().clues

    def apply(self, texts: list[str]) -> list[str]:
        if self._compiled.pattern not in _EMAIL_PATTERNS:
            return super().apply(texts)

        def clean(text: str, signs: str) -> str:
            parts: list[str] = []
            done = 0
            while (sign := signs.find("@", done)) >= 0:
                start = text.rfind(" ", done, sign) + 1 or done
                end = _REST_OF_WORD.match(text, sign).end()  # type: ignore[union-attr]
                parts += text[done:start], self._clean_word(text[start:end])
                done = end
            return "".join([*parts, text[done:]])

        return [
            clean(text, text.replace("＠", "@")) if "＠" in text else clean(text, text) if "@" in text else text
            for text in texts
        ]


class CleanLinks(_PatternCleaner):
    default_pattern = patterns.LINK


class CleanIp(_PatternCleaner):
    default_pattern = tables.IP_PATTERN
