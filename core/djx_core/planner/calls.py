"""An operator with its parameters and its words for the user, and the question that stands in for one."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

Params = dict[str, Any]


class Said(NamedTuple):
    """Words for the user, in both languages."""

    en: str
    zh: str

    def to(self, chinese: bool) -> str:
        return self.zh if chinese else self.en


@dataclass(frozen=True)
class Call:
    """One operator with its parameters. With no `says`, it is said from its parameters."""

    operator: str
    params: Params = field(default_factory=dict)
    says: Said | None = None
    rows: Said | None = None  # those that it is for, if not all
    is_checked: bool = False  # its parameters are the user's or a model's, and may be faulty

    def given(self, **params: Any) -> Call:
        return replace(self, params={**self.params, **params})

    def only_for(self, rows: Said) -> Call:
        return replace(self, rows=rows)


class Unclear(Exception):
    """A part of the request cannot be planned as it stands. The message is a question that the user can answer."""

    def __init__(self, en: str, zh: str) -> None:
        super().__init__(en)
        self.question = Said(en, zh)


def is_chinese(request: str) -> bool:
    """Either language may quote the other, or use its column names."""
    unquoted = re.sub(r'"[^"]*"|“[^”]*”|\w*_\w*', "", request, flags=re.ASCII)
    return len(re.findall("[一-鿿]", unquoted)) > len(re.findall("[A-Za-z]+", unquoted)) * 0.8
