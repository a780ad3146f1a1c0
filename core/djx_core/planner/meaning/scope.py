"""The columns that a step can name, given the steps before it, and the arguments of one call."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import yaml

from djx_core.catalog import Declaration
from djx_core.parser.linking import stems
from djx_core.parser.program import LIST, Name, Node, Term, Word, as_text
from djx_core.planner.calls import Call, Said, Unclear, is_chinese
from djx_core.planner.data import Column, Data

T = TypeVar("T")

ROLES = {
    "USER": "@user",
    "ASSISTANT": "@assistant",
    "SYSTEM": "@system",
    "TOOL": "@tool",
    "FIRST_USER": "@first_user",
    "LAST_USER": "@last_user",
    "FIRST_ASSISTANT": "@first_assistant",
    "LAST_ASSISTANT": "@last_assistant",
    "LAST_TURN": "@last",
}
TEXT = Word("TEXT")
_COLUMNS_SHOWN = 30
_BEFORE_THE_ROWS = r"\b(?:drop|remove|delete|keep|only|any) (?:the )?"
_MEDIA = {
    "video": r"video|footage|视频|影片|短片",
    "audio": r"audio|recording|speech|音频|录音|语音",
    "image": r"image|photo|picture|图",
}


class Malformed(ValueError):
    """The program is not in the language, so it is no reading of the request."""

    def __init__(self, term: Term) -> None:
        super().__init__(f"{as_text(term)} is not in the language, or is out of place")


@cache
def table(name: str) -> dict[str, dict[str, Any]]:
    return dict(yaml.load((Path(__file__).parent / f"{name}.yaml").read_text("utf-8"), yaml.CSafeLoader))


def items(term: Term) -> tuple[Term, ...]:
    return term.args if isinstance(term, Node) and term.head == LIST else (term,)


class Arguments:
    """Each is taken once. See `arguments`."""

    def __init__(self, node: Node) -> None:
        self.node = node
        named = [arg for arg in node.args if isinstance(arg, Node) and arg.head[0].isalpha() and arg.head[-1] == "="]
        self.named = {arg.head[:-1]: arg.args[0] for arg in named}
        self.left = [arg for arg in node.args if arg not in named]

    def next(self, default: Term | None = None) -> Term:
        if self.left:
            return self.left.pop(0)
        if default is None:
            raise Malformed(self.node)
        return default

    def rest(self) -> list[Term]:
        rest, self.left = [item for arg in self.left for item in items(arg)], []
        return rest

    def words(self, wanted: Container[str]) -> list[str]:
        found = [arg.text for arg in self.left if isinstance(arg, Word) and arg.text in wanted]
        self.left = [arg for arg in self.left if not (isinstance(arg, Word) and arg.text in wanted)]
        return found

    def has(self, word: str) -> bool:
        return bool(self.words([word]))

    def take(self, name: str) -> Term | None:
        return self.named.pop(name, None)

    def option(self, name: str, kind: type[T]) -> T | None:
        value = self.take(name)
        return None if value is None else of_kind(value, kind)


def of_kind(term: Term, kind: type[T]) -> T:
    if isinstance(term, kind):
        return term
    if kind is float and isinstance(term, int):
        return term  # type: ignore[return-value]
    raise Malformed(term)


@contextmanager
def arguments(node: Node) -> Iterator[Arguments]:
    """An argument that nothing takes is a fault: it would be a wish that is passed over."""
    given = Arguments(node)
    yield given
    if given.left or given.named:
        raise Malformed(node)


@dataclass
class Scope:
    request: str
    data: Data
    operators: Mapping[str, Declaration]
    rival: int = 0  # which of the columns that could be the main text it is
    words: str = ""  # of the request, for the step at hand
    columns: dict[str, Column] = field(default_factory=dict)  # by their old names too
    notes: list[Said] = field(default_factory=list)
    before: list[Call] = field(default_factory=list)  # steps that the step at hand needs first
    reads_main_text: bool = False

    def __post_init__(self) -> None:
        self.columns = dict(self.data.columns)

    @property
    def chinese(self) -> bool:
        return is_chinese(self.request)

    @property
    def medium(self) -> str:
        """The dataset's, or else the first that the request speaks of."""
        said = re.search("|".join(f"(?P<{name}>{words})" for name, words in _MEDIA.items()), self.request.lower())
        return self.data.medium or (said and said.lastgroup) or ""

    def aside(self) -> Scope:
        """For a look at a term that adds no step or note."""
        other = replace(self, notes=[], before=[])
        other.columns = dict(self.columns)
        return other

    def column(self, term: Term) -> Column:
        if isinstance(term, Word) and term.text in ROLES:
            return Column(ROLES[term.text], "text")
        name = term if isinstance(term, str) else of_kind(term, Name).text
        if len(named := self._named(name)) == 1:
            return self.columns[named[0]]
        if not self.data.columns:
            return Column(name)
        names = ", ".join(
            list(dict.fromkeys(each.name for each in self.columns.values() if not each.is_role))[:_COLUMNS_SHOWN]
        )
        raise Unclear(
            f"The dataset has no column {name}. Which is meant? It has: {names}.",
            f"数据集里没有 {name} 这一列。指的是哪一列？现有：{names}。",
        )

    def add(self, name: str, kind: str = "") -> None:
        self.columns[name] = Column(name, kind)

    def rename(self, old: str, new: str) -> None:
        for known, column in list(self.columns.items()):
            if column.name == old or column.name.startswith(f"{old}."):
                moved = replace(column, name=new + column.name.removeprefix(old))
                self.columns[known] = self.columns[moved.name] = moved

    def _is_the_rows(self, term: Term) -> bool:
        """As in "drop patents under 100 words", where there is no such column."""
        if not isinstance(term, Name) or not self.data.columns or self._named(term.text):
            return False
        return bool(re.search(rf"(?i){_BEFORE_THE_ROWS}{re.escape(term.text)}\b", self.words))

    def _named(self, name: str) -> list[str]:
        alike = [each for each in self.columns if stems(name) in (stems(each), stems(each.rpartition(".")[2]))]
        return [name] if name in self.columns else alike

    def keys(self, term: Term, *, whole: bool) -> list[str]:
        """Where the request names no column: the `whole` example, as a search takes it, or the main text."""
        if term == TEXT or self._is_the_rows(term):
            self.reads_main_text |= not whole
            rivals = [self.data.text_keys, *([key] for key in self.data.rival_text_keys)]
            keys = self.data.content_keys if whole else rivals[self.rival]
            return [self.columns[key].name if key in self.columns else key for key in keys]
        if term == Word("ALL"):
            return ["@all"]
        if len(parts := items(term)) != 1 or parts[0] is not term:
            return list(dict.fromkeys(key for part in parts for key in self.keys(part, whole=whole)))
        column = self.column(term)
        # A side of a pair may repeat the prompt, but "chosen" means the answer.
        is_side = column.kind == "chat" and any(side in column.name.lower() for side in ("chosen", "rejected"))
        return [column.name + "@last_assistant" * is_side]
