"""Read the examples. As a script, list the lines of the given files that cannot be used."""

from __future__ import annotations

import random
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from djx_core.parser.actions import as_actions
from djx_core.parser.encoding import KINDS, Field, encode
from djx_core.parser.program import Node, Program, Word, arity, language, parse_program, walk

EXAMPLES = Path(__file__).parent / "examples"
_ALTERNATIVES = re.compile(r"\{([^{}]*\|[^{}]*)\}")
_OPERATOR = re.compile(r"\w+_(mapper|filter|deduplicator|selector)")


@dataclass(frozen=True)
class Example:
    wording: str
    readings: tuple[Program, ...]
    fields: tuple[Field, ...]


def spelt_out(wording: str, chance: random.Random) -> str:
    """With one of each set of alternatives."""
    count = 1
    while count:
        wording, count = _ALTERNATIVES.subn(lambda match: chance.choice(match[1].split("|")), wording)
    return wording


def without_marks(wording: str) -> tuple[str, list[tuple[int, int]]]:
    """The request, and where its background is."""
    request, background = "", []
    for place, piece in enumerate(re.split(r"\[\[(.*?)\]\](?!\])", wording, flags=re.DOTALL)):
        background += [(len(request), len(request) + len(piece))] * (place % 2)
        request += piece
    return request, background


def _field(text: str) -> Field:
    described, _, values = text.strip().partition("=")
    name, _, kind = described.strip().partition(":")
    if (kind := kind or "text") not in KINDS:
        raise ValueError(f"{kind} is no kind of column")
    return Field(name.strip("`"), kind, tuple(values.split("|")) if values and kind in ("text", "list") else ())


@cache
def _known_words() -> set[str]:
    return set(re.findall(r"\w+", language()))


def _check_words(program: Program, fields: tuple[Field, ...]) -> None:
    known = _known_words() | {"TRUE", "FALSE", *(field.name for field in fields)}
    for term in (term for step in program if not _OPERATOR.fullmatch(step.head) for term in walk(step)):
        is_call = isinstance(term, Node) and term.head.isidentifier() and not arity(term.head)
        name = term.text if isinstance(term, Word) else term.head if is_call else "and"
        if name not in known:
            raise ValueError(f"{name} is not in the language")


def read_file(path: Path) -> Iterator[Example | str]:
    """Each example, or what is wrong with its line."""
    fields, readings = None, ()
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        try:
            if line == "@" or line.startswith("@ "):
                fields = None
                fields = tuple(_field(each) for each in line[1:].split(";") if each.strip())
            elif line.startswith("> ") and fields is not None:
                readings = ()
                programs = tuple(map(parse_program, line[1:].split(" || ")))
                for program in programs:
                    _check_words(program, fields)
                readings = programs
            elif line.strip() and readings and fields is not None:
                example = Example(line.replace("\\n", "\n"), readings, fields)
                request, _ = without_marks(spelt_out(example.wording, random.Random(0)))
                encoded = encode(request, fields)
                for step in readings[0]:
                    list(as_actions(step, encoded, (0, len(request))))
                yield example
        except ValueError as error:
            yield f"{path.name}:{number}: {error}: {line[:70]}"


if __name__ == "__main__":
    lines = [line for path in sys.argv[1:] for line in read_file(Path(path))]
    faults = [line for line in lines if isinstance(line, str)]
    print(*faults, f"{len(lines) - len(faults)} examples, {len(faults)} faults", sep="\n")
