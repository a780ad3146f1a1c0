"""Find where a lost closing bracket belongs.

The parser misses a closer only when the outermost of several like containers fails to close. If the last member of
that one is a container of the same type, as in {"a": {"x": 1, "y": 2}, the closer could have stood at any comma in it.
"""

import re
from collections.abc import Iterator
from itertools import islice
from math import inf
from typing import Any, NamedTuple

from djx_core.jsonfix.outcome import RefusalError
from djx_core.jsonfix.strict import STRING, decode

Shape = tuple[object, ...]

_COMMA = re.compile(rf"{STRING}|(,)")
_LINE_START = re.compile(r"\n([ \t]*+)(?:,\s*+)?+(?=(\S))")
_MOST_PLACES = 100
_LONGEST_MEMBER = 50_000
_ITEMS_SAMPLED = 20
# A reading that saves one shape may do so by chance. A row and its part that both match their siblings save two.
_CLEAR_LEAD = 2


class Doubt(NamedTuple):
    """A container whose closer was supplied at `offset` in the text. The rest index the parser's output."""

    opener: int
    last_member: int
    closer: int
    offset: int


def unplaced(offset: int) -> RefusalError:
    return RefusalError(
        "ambiguous_json", "a closing bracket is missing, and it could go in more than one place", offset
    )


def first_outdent(text: str, start: int, end: int) -> int | None:
    """The offset of the first member that is indented less than the line before it, with no closer between."""
    previous = 0
    for line in _LINE_START.finditer(text, start, end):
        if len(line[1]) < previous and line[2] not in "]}":
            return line.end()
        previous = len(line[1])
    return None


def place_closer(out: list[str], doubt: Doubt, *, ends_document: bool) -> bool:
    """Move the closer to where no key repeats and the document is most regular. Return whether that is certain.

    With no evidence either way, a closer that ends the document stays, for that is the one that writers drop.
    """
    member, closer = "".join(out[doubt.last_member : doubt.closer]), out[doubt.closer]
    costs, last = _cost_by_place(out, doubt, member), len(member)
    best = min(costs, key=lambda place: (costs[place], -place), default=last)
    runner_up = min([cost for place, cost in costs.items() if place != best], default=inf)
    is_unique = bool(costs) and runner_up > costs[best]
    if best == last and is_unique:
        return len(costs) == 1 or costs[last] == 0
    if best == last and ends_document:
        return False
    if not is_unique or costs.get(last, runner_up) - costs[best] < _CLEAR_LEAD:
        raise unplaced(doubt.offset)
    out[doubt.last_member : doubt.closer + 1] = [member[:best], closer, member[best:]]
    return True


def _cost_by_place(out: list[str], doubt: Doubt, member: str) -> dict[int, int]:
    """For each offset in the member where the closer can go, how many new shapes the document then has."""
    commas = (mark.start() for mark in _COMMA.finditer(member) if mark[1])
    if len(member) > _LONGEST_MEMBER or len(places := list(islice(commas, _MOST_PLACES))) == _MOST_PLACES:
        return {}
    opener, closer = out[doubt.opener], out[doubt.closer]
    earlier, _ = decode("".join(out[doubt.opener : doubt.last_member]).rstrip(", \t\r\n") + closer)
    around, _ = decode("".join([*out[: doubt.opener], "null", *out[doubt.closer + 1 :]]))
    known = {*_shapes_within([around]), *_shapes_within(earlier)}
    costs = {}
    for place in [*places, len(member)]:
        try:
            rest, repeats_key = decode(f"{opener}{member[:place]}{closer}{member[place:]}")
        except ValueError:
            continue
        whole = earlier + rest if opener == "[" else earlier | rest
        if not repeats_key and len(whole) == len(earlier) + len(rest):
            new = {_shape(whole), *_shapes_within(rest)} - known
            costs[place] = len(new) + sum(list in shape and len(set(shape)) > 1 for shape in new)
    return costs


def _shape(container: dict[str, Any] | list[Any]) -> Shape:
    """An object's keys, or the types of an array's items. How many rows an array has tells nothing."""
    if isinstance(container, dict):
        return tuple(sorted(container))
    types = tuple(map(type, container))
    return types[:1] if set(types) in ({list}, {dict}) else types


def _shapes_within(container: dict[str, Any] | list[Any]) -> Iterator[Shape]:
    for item in container.values() if isinstance(container, dict) else container[-_ITEMS_SAMPLED:]:
        if isinstance(item, dict | list):
            yield _shape(item)
            yield from _shapes_within(item)
