"""Cut a text into the encoder's tokens.

Not by `tokenizers`: its 0.x and 1.x, which users both have, differ in interface, and the network's pointers need the
same places in training and in every installation.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

UNKNOWN = 3
_START = "▁"  # of a token that follows a space
_RUN = re.compile(r"\d+|[a-z]+|[^\W\d_a-z]+|\n\s*|\S")
_LONGEST = 16


class Token(NamedTuple):
    id: int
    start: int
    end: int


def folded(text: str) -> str:
    """In lower case and normal width, character for character."""
    return text.lower() if text.isascii() else "".join(map(_folded, text))


@lru_cache(maxsize=20_000)
def _folded(char: str) -> str:
    return unicodedata.normalize("NFKC", char).lower()[0]


class Vocabulary:
    def __init__(self, pieces: Iterable[tuple[str, float]]) -> None:
        """Each piece has its log probability."""
        self._pieces = {piece: (number, score) for number, (piece, score) in enumerate(pieces)}
        self._cut = lru_cache(maxsize=50_000)(self._likeliest)

    def tokens(self, text: str) -> Iterator[Token]:
        text = folded(text)
        for run in _RUN.finditer(text):
            start = run.start()
            is_spaced = not start or text[start - 1].isspace()
            for number, first, last in self._cut("¶" if run[0][0] == "\n" else run[0], is_spaced):
                yield Token(number, start + first, start + last)

    def _likeliest(self, word: str, is_spaced: bool) -> tuple[tuple[int, int, int], ...]:
        best: list[tuple[float, tuple[tuple[int, int, int], ...]]] = [(0.0, ())]
        for end in range(1, len(word) + 1):
            ways = [(best[-1][0] - 100, (*best[-1][1], (UNKNOWN, end - 1, end)))]
            for start in range(max(0, end - _LONGEST), end):
                # An English word that follows a quotation mark or a Chinese character is still a word's start.
                is_first = not start and (is_spaced or "a" <= word[0] <= "z")
                if piece := self._pieces.get(_START * is_first + word[start:end]) or self._pieces.get(word[start:end]):
                    ways.append((best[start][0] + piece[1], (*best[start][1], (piece[0], start, end))))
            best.append(max(ways))
        return best[-1][1]
