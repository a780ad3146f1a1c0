"""Account for a request's words: what a program leaves unused, and what it has that the request does not."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from djx_core.parser.encoding import Field
from djx_core.parser.linking import Likeness, Link, Linker
from djx_core.parser.mentions import numbers, quotations
from djx_core.parser.program import Name, Node, Program, Term, arity, walk
from djx_core.parser.search import Parse, Parsed
from djx_core.planner.data import Data
from djx_core.planner.meaning.scope import TEXT

# A number may come back as a share, a duration or a year. A list's own numbers are none, nor "C4", nor "two columns".
_SCALES = (1, 100, 0.01, 1000, 1e6, 60, -1)
_LITERAL = re.compile(r"\[[A-Z_]+\]|<[A-Z_]+>|\b[\w-]+\.(?:jsonl?|csv|parquet|txt)\b", re.ASCII)
_NO_AMOUNT = re.compile(
    r"(?<![\d.:])\d(?=[.)、）](?!\d))|(?<=[A-Za-wyz])\d|\w+(?: \w+)? (?:columns|fields)|.(?:列|个字段|类)",
    re.IGNORECASE,
)
_CORRECTION = re.compile(r"(?i)make (?:that|it) \d|\d+ instead|改[成为到] ?\d")
# Where each one's phrases end among its arguments.
_SEARCHES = {"has": None, "starts": None, "ends": None, "equals": None, "remove": None, "replace": 2}


class LooseEnd(NamedTuple):
    kind: str
    words: str
    size: float  # from 0 to 1: words that seem to be background hardly count


class Accounts:
    def __init__(self, parsed: Parsed, fields: Sequence[Field], data: Data) -> None:
        self._data = data
        self._parsed, self._request = parsed, parsed.encoded.request
        linker = Linker(self._request)
        self._links: dict[Term, list[Link]] = {}
        self._owners: dict[Term, set[Term]] = {}
        for field in fields:
            self._links[Name(field.name)] = list(linker.links(field.name, "columns"))
        for place, column in parsed.encoded.owners.items():
            value = parsed.encoded.items[place]
            self._links[value] = list(linker.links(str(value), "values"))
            self._owners.setdefault(value, set()).add(Name(column))
        self._quotations = [each[:2] for each in quotations(self._request)]
        self._quotations += [each.span() for each in _LITERAL.finditer(self._request)]
        self._numbers = [
            each
            for each in numbers(self._request)
            if (self._request[each.end - 1].isdigit() or each.value not in (0.5, 1, 2))
            and not _NO_AMOUNT.match(self._request, each.start)
            and not _CORRECTION.search(self._request, each.end)
        ]

    def loose_ends(self, parse: Parse) -> list[LooseEnd]:
        terms: list[Term] = [term for term in walk(parse.program) if isinstance(term, Name | str | int | float)]
        # "Drop texts under 20 characters" and "images under 1 MB" speak of the rows, not of a column.
        implied = [column.name for column in self._data.of_kind("media")]
        implied += self._data.text_keys if TEXT in walk(parse.program) else []
        return [
            *self._unused([*terms, *map(Name, implied)]),
            *self._unfounded(terms),
            *self._absent_phrases(parse.program),
            *_repeats(parse.program),
        ]

    def _end(self, kind: str, start: int, end: int) -> LooseEnd:
        background = self._parsed.background[self._parsed.encoded.tokens_in(start, end)]
        return LooseEnd(kind, self._request[start:end], 1 - float(background.max(initial=0)))

    def _unused(self, terms: list[Term]) -> Iterator[LooseEnd]:
        taken = [(link.start, link.end) for term in terms for link in self._links.get(term, ())]
        for text in (term.text if isinstance(term, Name) else term for term in terms):
            if isinstance(text, str) and text.strip():
                taken += [each.span() for each in re.finditer(re.escape(text), self._request, re.IGNORECASE)]
        values = [term for term in terms if isinstance(term, int | float)]
        said = [("quotation", start, end) for start, end in self._quotations]
        said += [("number", each.start, each.end) for each in self._numbers if not _is_among(each.value, values)]
        said += [
            ("column" if isinstance(term, Name) else "value", link.start, link.end)
            for term, links in self._links.items()
            for link in links
            if link.likeness == Likeness.WHOLE
        ]
        for kind, start, end in said:
            if not any(first < end and start < last for first, last in taken):
                taken.append((start, end))
                yield self._end(f"unused_{kind}", start, end)

    def _unfounded(self, terms: list[Term]) -> Iterator[LooseEnd]:
        """A column needs no words of its own if one of its values has some."""
        implied = {column for term in terms for column in self._owners.get(term, ())}
        for term in dict.fromkeys(terms):
            if self._links.get(term) == [] and term not in implied:
                is_an_amount = isinstance(term, Name) and self._data.columns[term.text].kind == "number"
                yield LooseEnd(
                    f"unnamed_{'amount' if is_an_amount else 'column' if isinstance(term, Name) else 'value'}", "", 1
                )

    def _absent_phrases(self, program: Program) -> Iterator[LooseEnd]:
        """Without quotation marks, a phrase that the data lacks may start or end in the wrong place."""
        request, text = self._request.lower(), self._data.folded_text
        for node in (term for term in walk(program) if isinstance(term, Node) and term.head in _SEARCHES and text):
            for phrase in (each.lower() for each in node.args[1 : _SEARCHES[node.head]] if isinstance(each, str)):
                start = request.find(phrase)
                if phrase not in text and not any(first <= start < last for first, last in self._quotations):
                    yield LooseEnd("absent_phrase", "", 1)


def _repeats(program: Program) -> Iterator[LooseEnd]:
    """The network says a thing twice when it has lost its place."""
    lists = [term.args for term in walk(program) if isinstance(term, Node) and arity(term.head) is None]
    for terms in (program, *lists):
        named = [term for term in terms if not isinstance(term, int | float)]
        yield from [LooseEnd("repeat", "", 1)] * (len(named) - len(set(named)))


def _is_among(number: Term, values: Sequence[float]) -> bool:
    assert isinstance(number, int | float)
    spellings = [number + 2000, *(number * scale for scale in _SCALES)]
    return any(math.isclose(each, value, rel_tol=0.011) for each in spellings for value in values)
