"""What the network reads: the request's tokens, then each column's kind, name and values."""

from __future__ import annotations

import json
import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from djx_core.parser.linking import Likeness, Link, Linker
from djx_core.parser.mentions import numbers, quotations
from djx_core.parser.program import Name, Term
from djx_core.parser.tokens import Vocabulary

MODEL = Path(__file__).parent / "model"
KINDS = ("text", "number", "date", "flag", "list", "chat", "object", "image", "video", "audio")
MARKS = ("<s>", "<pad>", "</s>", "<unk>", "<value>", *(f"<{kind}>" for kind in KINDS))  # the first token ids
MOST_TOKENS = 512
MOST_REQUEST_TOKENS = 320
SLOTS, SLOTS_OF_A_TOKEN = 32, 3
# A token has one trait of each kind: where it stands, how well it matches a column, and how well a value.
REQUEST, NUMBER, IN_NUMBER, QUOTATION, IN_QUOTATION, COLUMN, VALUE = range(7)
COLUMN_LIKENESS, VALUE_LIKENESS, TRAITS = 7, 11, 15
_MOST_VALUES = 14
_TOKENS_OF_A_NAME = 8
_STRENGTHS = {Likeness.SYNONYM: 0.5, Likeness.PART: 0.35, Likeness.WHOLE: 1.0}
_THROUGH_A_VALUE, _INSIDE_A_NAME, _UNNAMED = 0.5, 0.15, 0.2


class Field(NamedTuple):
    """A column. All `values` of a category are shown; those of other columns only where the request has them."""

    name: str
    kind: str = "text"
    values: Sequence[str] = ()
    is_category: bool = True


@dataclass
class Encoded:
    request: str
    spans: list[tuple[int, int]]  # in the request, of the tokens that come first
    ids: list[int] = field(default_factory=list)
    traits: list[list[int]] = field(default_factory=list)
    slots: list[list[int]] = field(default_factory=list)  # a name and the words that match it share a slot
    items: dict[int, Term] = field(default_factory=dict)  # what pointing at a token means
    owners: dict[int, str] = field(default_factory=dict)  # the column of each value among the items
    links: dict[tuple[int, int], float] = field(default_factory=dict)  # how surely an item is named by a token

    def __post_init__(self) -> None:
        self._ends = [end for _, end in self.spans]

    def tokens_in(self, start: int, end: int) -> range:
        first = last = bisect_right(self._ends, start)
        while last < len(self.spans) and self.spans[last][0] < end:
            last += 1
        return range(first, last)

    def add(self, ids: Sequence[int], place: int) -> range:
        self.ids += ids
        self.traits += [[place, COLUMN_LIKENESS, VALUE_LIKENESS] for _ in ids]
        self.slots += [[] for _ in ids]
        return range(len(self.ids) - len(ids), len(self.ids))


class TooLong(ValueError):
    """The request has more tokens than the network reads at once."""


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary(json.loads((MODEL / "tokens.json").read_bytes()).items())


@lru_cache(maxsize=50_000)
def _name_ids(name: str) -> list[int]:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name[:100])
    return [token.id for token in vocabulary().tokens(words)][:_TOKENS_OF_A_NAME]


def encode(request: str, fields: Sequence[Field]) -> Encoded:
    tokens = list(vocabulary().tokens(request))
    if len(tokens) > MOST_REQUEST_TOKENS:
        raise TooLong
    encoded = Encoded(request, [(0, 0), *((token.start, token.end) for token in tokens)])
    encoded.add([MARKS.index("<s>"), *(token.id for token in tokens), MARKS.index("</s>")], REQUEST)
    for first, mentions in ((QUOTATION, quotations(request)), (NUMBER, numbers(request))):
        for mention in mentions:
            places = encoded.tokens_in(mention.start, mention.end)
            if places and places[0] not in encoded.items:
                encoded.items[places[0]] = mention.value
                for place in places:
                    encoded.traits[place][0] = first + (place != places[0])
    _add_fields(encoded, fields)
    return encoded


def arrays(inputs: Sequence[Encoded], length: int) -> tuple[NDArray[Any], ...]:
    """The ids, traits, slots and links of a batch, padded to one length."""
    shape = len(inputs), length
    ids = np.full(shape, MARKS.index("<pad>"), np.int64)
    traits, slots = np.zeros((*shape, 3), np.int64), np.zeros((*shape, SLOTS_OF_A_TOKEN), np.int64)
    links = np.zeros((*shape, length), np.float32)
    for row, each in enumerate(inputs):
        for (item, token), strength in each.links.items():
            links[row, item, token] = strength
        ids[row, : len(each.ids)], traits[row, : len(each.ids)] = each.ids, each.traits
        for place, own in enumerate(each.slots):
            if own:
                slots[row, place, : len(own)] = own[:SLOTS_OF_A_TOKEN]
    return ids, traits, slots, links


def _add_fields(encoded: Encoded, fields: Sequence[Field]) -> None:
    linker, slot, found = Linker(encoded.request), 0, {}
    for column, value in _entries(linker, fields, MOST_TOKENS - len(encoded.ids)):
        name, section = (column.name, "columns") if value is None else (value, "values")
        trait, none = (1, COLUMN_LIKENESS) if value is None else (2, VALUE_LIKENESS)
        mark = MARKS.index(f"<{column.kind}>" if value is None else "<value>")
        own = encoded.add([mark, *_name_ids(name)], COLUMN if value is None else VALUE)
        encoded.items[own[0]] = Name(name) if value is None else value
        if value is not None:
            encoded.owners[own[0]] = column.name
        links = found[own[0]] = list(linker.links(name, section))
        slot = slot % (SLOTS - 1) + 1 if links else slot
        for link in links:
            for place in (*own, *encoded.tokens_in(link.start, link.end)):
                encoded.traits[place][trait] = max(encoded.traits[place][trait], none + link.likeness)
                if slot not in encoded.slots[place]:
                    encoded.slots[place].insert(0 if link.likeness == Likeness.WHOLE else SLOTS, slot)
    _add_links(encoded, found)


def _add_links(encoded: Encoded, found: dict[int, list[Link]]) -> None:
    """The first token stands for no words. "chosen" inside "chosen score" hardly names the column `chosen`."""
    names = {link[:2] for links in found.values() for link in links if link.likeness == Likeness.WHOLE}
    places = {encoded.items[item]: item for item in found}
    for item, links in found.items():
        encoded.links[item, 0] = _UNNAMED
        column = places.get(Name(encoded.owners.get(item, "")), item)
        for link in links:
            is_inside = any(start <= link.start and link.end <= end for start, end in names - {link[:2]})
            strength = _STRENGTHS[link.likeness] * (_INSIDE_A_NAME if is_inside else 1)
            for token in encoded.tokens_in(link.start, link.end):
                for named, share in ((item, 1), (column, _THROUGH_A_VALUE)):
                    encoded.links[named, token] = max(encoded.links.get((named, token), 0), strength * share)


def _entries(linker: Linker, fields: Sequence[Field], room: int) -> list[tuple[Field, str | None]]:
    """The columns and values that fit, in their order. Those that the request seems to name go in first."""
    ranked: list[tuple[int, Field, str | None]] = []
    for column in fields:
        values = [(linker.likeness(value, "values"), value) for value in column.values]
        if not column.is_category or len(values) > _MOST_VALUES:
            least = Likeness.SYNONYM if column.is_category else Likeness.WHOLE
            values = sorted((each for each in values if each[0] >= least), reverse=True)[:_MOST_VALUES]
        best = max([linker.likeness(column.name, "columns"), *(likeness for likeness, _ in values)])
        ranked.append((2 * best + 1, column, None))
        ranked += [(2 * likeness, column, value) for likeness, value in values]
    fitting = []
    for place, (_, column, value) in sorted(enumerate(ranked), key=lambda each: -each[1][0]):
        if (room := room - 1 - len(_name_ids(column.name if value is None else value))) < 0:
            break
        fitting.append((place, column, value))
    return [(column, value) for _, column, value in sorted(fitting)]
