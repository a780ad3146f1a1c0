"""Where a request seems to name a column or a value. These are hints: the network decides what the words mean."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import yaml

Stems = tuple[str, ...]

_UNIT = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W_]|[,;，；。]")
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ies|ing|ed|es|[esy])$")
_UNTELLING = frozenset("is has of at on in to by the a for".split())


class Likeness(IntEnum):
    NONE = 0
    SYNONYM = 1
    PART = 2
    WHOLE = 3


class Link(NamedTuple):
    start: int
    end: int
    likeness: Likeness


@lru_cache(maxsize=50_000)
def stems(text: str) -> Stems:
    """Of each word, and of each Chinese character. `viewCount`, `view_count` and "view counts" have the same."""
    return tuple(_ENDING.sub("", unit.lower()) for unit in _UNIT.findall(text))


@cache
def glossary(section: str) -> list[list[str]]:
    """Groups of words for the same thing, among `columns` or `values`."""
    groups = yaml.load((Path(__file__).parent / "glossary.yaml").read_text("utf-8"), yaml.CSafeLoader)[section]
    return [group.split(", ") for group in groups]


@cache
def _synonyms(section: str) -> dict[Stems, set[Stems]]:
    synonyms: dict[Stems, set[Stems]] = defaultdict(set)
    for group in glossary(section):
        for word in group:
            synonyms[stems(word)].update(map(stems, group))
    return dict(synonyms)


@lru_cache(maxsize=50_000)
def _spellings(name: str, section: str) -> dict[Stems, Likeness]:
    whole = stems(name)
    words: list[Stems] = [(stem,) for stem in whole if stem.isascii() and stem not in _UNTELLING]
    words += [pair for pair in pairwise(whole) if not "".join(pair).isascii()]
    found = {each: Likeness.SYNONYM for word in [whole, *words] for each in _synonyms(section).get(word, ())}
    found |= dict.fromkeys(words, Likeness.PART) | {whole: Likeness.WHOLE}
    if section == "columns":
        found |= {(f"un{word[0]}",): Likeness.PART for word in words}  # "unverified"
        found[stems(name.rpartition(".")[2])] = Likeness.WHOLE
    return {spelling: likeness for spelling, likeness in found.items() if spelling}


class Linker:
    def __init__(self, request: str) -> None:
        self._request = request
        self._spans = [match.span() for match in _UNIT.finditer(request)]
        self._stems = stems.__wrapped__(request)
        self._places: dict[str, list[int]] = defaultdict(list)
        for place, stem in enumerate(self._stems):
            self._places[stem].append(place)

    def links(self, name: str, section: str) -> Iterator[Link]:
        for spelling, likeness in _spellings(name, section).items():
            for place in self._places.get(spelling[0], ()):
                if self._stems[place : place + len(spelling)] == spelling:
                    link = Link(self._spans[place][0], self._spans[place + len(spelling) - 1][1], likeness)
                    is_a_character = likeness == Likeness.SYNONYM and link.end - link.start == 1
                    if not is_a_character or link[:2] in self._words:
                        yield link

    @cached_property
    def _words(self) -> set[tuple[int, int]]:
        """The 中 of 中文 does not mean "medium"."""
        import rjieba

        return {(start, end) for _, start, end in rjieba.tokenize(self._request)}

    def likeness(self, name: str, section: str) -> Likeness:
        return max((link.likeness for link in self.links(name, section)), default=Likeness.NONE)
