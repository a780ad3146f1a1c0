"""A program as the network writes it: keywords, and pointers at tokens of the input, each head before its arguments."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator, Sequence

from djx_core.parser.encoding import Encoded
from djx_core.parser.mentions import tidy
from djx_core.parser.program import LIST, Name, Node, Program, Term, Word, arity

Action = str | int

END, CLOSE = "<end>", ")"
SPAN = "<span>"  # then its first and last token, each after an optional <cut N> characters from its outer edge
AS_COLUMN = "<column>"  # the string that follows names a column that the dataset does not have (yet)
CONSTANTS = (*range(13), 16, 24, 30, 31, 60, 100, 365, 0.5, 720, 1080, 2160)
_SCALES: dict[str, Callable[[float], float]] = {
    "<percent>": lambda number: number / 100,
    "<to percent>": lambda number: number * 100,
    "<thousands>": lambda number: number * 1000,
    "<millions>": lambda number: number * 1e6,
    "<year>": lambda number: number + 2000,
    "<minutes>": lambda number: number * 60,
    "<negative>": lambda number: -number,
}
MARKERS = (CLOSE, SPAN, AS_COLUMN, *_SCALES, *(f"<cut {count}>" for count in range(1, 5)), "NOTHING")
_ABOUT_VALUES = ("==", "!=", "in", "not in", "replace", "set", "fill")


def as_actions(step: Term, encoded: Encoded, within: tuple[int, int], about: str = "") -> Iterator[Action]:
    """Raises ValueError if the input lacks something that the step names.

    Mentions `within` that stretch of the request come first. `about` is the column whose value a string may be.
    """
    match step:
        case Node(head, args):
            yield head if arity(head) else f"{head}("
            if head != LIST:
                about = args[0].text if head in _ABOUT_VALUES and args and isinstance(args[0], Name) else ""
            for arg in args:
                yield from as_actions(arg, encoded, within, about)
            yield from [CLOSE] * (arity(head) is None)
        case Word(text) if Name(text) not in encoded.items.values():
            yield text
        case Name(text) | Word(text):
            places: list[Action] = [place for place, item in encoded.items.items() if item == Name(text)]
            yield from places[:1] or [AS_COLUMN, *_string(text, encoded, within, "")]
        case str():
            yield from _string(step, encoded, within, about)
        case _:
            yield from _number(step, encoded, within)


def _number(number: float, encoded: Encoded, within: tuple[int, int]) -> list[Action]:
    mentions = [
        (place, item)
        for place in encoded.tokens_in(*within)
        if isinstance(item := encoded.items.get(place), int | float)
    ]
    # Digits are surely a number, and the 一 of 一样 is not.
    mentions.sort(key=lambda each: not encoded.request[encoded.spans[each[0]][1] - 1].isdigit())
    exact = [place for place, item in mentions if math.isclose(item, number, rel_tol=0.011 * (0 < number < 1))]
    if exact and (number != 1 or encoded.request[slice(*encoded.spans[exact[0]])] == "1"):
        return [exact[0]]
    for name, scale in list(_SCALES.items())[: 1 if number in CONSTANTS else None]:
        for place, item in mentions:
            if number and math.isclose(scale(item), number):
                return [name, place]
    if number in CONSTANTS:
        return [str(tidy(number))]
    raise ValueError(f"the wording does not have the number {number}")


def _string(text: str, encoded: Encoded, within: tuple[int, int], about: str) -> list[Action]:
    places = [place for place, item in encoded.items.items() if item == text]
    values = [place for place in places if place in encoded.owners]
    own = [place for place in values if encoded.owners[place] == about]
    if pointers := own or [place for place in places if place in encoded.tokens_in(*within)]:
        return [pointers[0]]
    for flags in (re.NOFLAG, re.IGNORECASE):
        for edge in (r"(?<![A-Za-z]){}(?![A-Za-z])", "{}"):
            if text.strip() and (
                match := re.compile(edge.format(re.escape(text.strip())), flags).search(encoded.request, *within)
            ):
                tokens = encoded.tokens_in(*match.span())
                before, after = match.start() - encoded.spans[tokens[0]][0], encoded.spans[tokens[-1]][1] - match.end()
                return [
                    SPAN,
                    *[f"<cut {before}>"] * (before > 0),
                    tokens[0],
                    *[f"<cut {after}>"] * (after > 0),
                    tokens[-1],
                ]
    if values:
        return [values[0]]
    if text in ("", " "):
        return ["NOTHING" if text == "" else "SPACE"]
    raise ValueError(f'the wording does not have "{text}", and it is no listed value')


def as_program(actions: Sequence[Action], encoded: Encoded) -> tuple[Program, list[int]]:
    """The steps, and the place of each one's last action. Raises ValueError if the actions are ill-formed."""
    reader = _Reader(actions, encoded)
    steps, ends = [], []
    while reader.place < len(actions):
        if not isinstance(step := reader.term(), Node):
            raise ValueError("a step is a call")
        steps.append(step)
        ends.append(reader.place - 1)
    return tuple(steps), ends


def _whole_words(request: str, start: int, end: int) -> str:
    """A token may be a piece of an English word, which nobody means alone."""
    for word in re.finditer("[A-Za-z]+", request):
        start = word.start() if word.start() < start < word.end() else start
        end = word.end() if word.start() < end < word.end() else end
    return request[start:end]


class _Reader:
    def __init__(self, actions: Sequence[Action], encoded: Encoded) -> None:
        self.actions, self.encoded, self.place = actions, encoded, 0

    def _peek(self) -> Action:
        if self.place == len(self.actions):
            raise ValueError("the program is cut off")
        return self.actions[self.place]

    def _next(self) -> Action:
        action = self._peek()
        self.place += 1
        return action

    def term(self) -> Term:
        action = self._next()
        if isinstance(action, str):
            return self._keyword(action)
        if action not in self.encoded.items:
            raise ValueError("the token is no column, value, number or quotation")
        return self.encoded.items[action]

    def _keyword(self, action: str) -> Term:
        if action == SPAN:
            (start, _), before = self._edge()
            (_, end), after = self._edge()
            if (start := start + before) < (end := end - after):
                return _whole_words(self.encoded.request, start, end)
        elif action == AS_COLUMN:
            if isinstance(name := self.term(), str):
                return Name(name)
        elif action in _SCALES:
            if isinstance(number := self.term(), int | float):
                return tidy(_SCALES[action](number))
        elif count := arity(action):
            return Node(action, tuple(self.term() for _ in range(count)))
        elif action.endswith("("):
            args = []
            while self._peek() != CLOSE:
                args.append(self.term())
            self._next()
            return Node(action[:-1], tuple(args))
        elif action[0].isalnum():
            return tidy(float(action)) if action[0].isdigit() else Word(action)
        raise ValueError(f"{action} is out of place")

    def _edge(self) -> tuple[tuple[int, int], int]:
        action: Action = self._next()
        cut = 0
        if isinstance(action, str) and action.startswith("<cut "):
            cut, action = int(action[5:-1]), self._next()
        if not isinstance(action, int) or action >= len(self.encoded.spans):
            raise ValueError("a span lies in the request")
        return self.encoded.spans[action], cut
