"""Amounts and tests, each as SQL, in plain words, and as a step of its own where one does it better."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction
from typing import Any

from djx_core.planner.calls import Call, Params, Said
from djx_core.planner.data import WHOLE_EXAMPLE, Column
from djx_core.planner.meaning.logic import Test

_OPPOSITE = {">": "<=", ">=": "<", "<": ">=", "<=": ">", "==": "!="}
_COMPARED = {
    ">": Said("is over", "大于"),
    ">=": Said("is at least", "不低于"),
    "<": Said("is under", "小于"),
    "<=": Said("is at most", "不超过"),
    "==": Said("is", "是"),
}
_PLACES = {
    "anywhere": Said("contains", "包含"),
    "start": Said("starts with", "开头是"),
    "end": Said("ends with", "结尾是"),
    "whole": Said("is just", "只是"),
}
_ROLES = {
    WHOLE_EXAMPLE: Said("the whole example", "整条样本"),
    "@user": Said("the user's turns", "用户发言"),
    "@assistant": Said("the answers", "助手回复"),
    "@system": Said("the system prompt", "系统提示词"),
    "@first_user": Said("the first user turn", "用户的第一条发言"),
    "@last_user": Said("the last user turn", "用户的最后一条发言"),
    "@all": Said("every column", "所有列"),
    "@first_assistant": Said("the first answer", "第一条回复"),
    "@last_assistant": Said("the last answer", "最后一条回复"),
    "@last": Said("the last turn", "最后一条消息"),
}
_COUNTS = {
    "chars": ("length({})", Said("characters", "字符数")),
    "words": ("word_count({})", Said("words", "词数")),
    "lines": ("line_count({})", Said("lines", "行数")),
    "sentences": (
        r"len(regexp_extract_all({}, '[^\s.!?。！？].*?(?:[.!?]+(?:\s|$)|[。！？]+|$)'))",
        Said("sentences", "句数"),
    ),
    "paragraphs": (r"len(regexp_extract_all({}, '\S.*(?:\n[ \t]*\S.*)*'))", Said("paragraphs", "段落数")),
}
COUNTED_UNITS = frozenset(_COUNTS)
_RESERVED = frozenset(
    """all and any array as asc both case cast check column default desc describe distinct do else end except false for
    from group having in into is lambda limit not null offset on only or order select show table then to true union
    unique using when where window with by at left right full like join position""".split()
)


@dataclass(frozen=True)
class Bounded:
    """A filter that bounds a statistic, and its parameters for the bounds."""

    call: Call
    low: str
    high: str
    open_ends: bool = True  # whether it takes min_closed_interval and its like

    def within(self, low: float | None, high: float | None) -> Call:
        bounds = ((self.low, low), (self.high, high))
        return self.call.given(**{name: self._written(value) for name, value in bounds if value is not None})

    def _written(self, value: float) -> float | str:
        if self.call.operator.endswith("_size_filter"):
            return f"{round(value) // 1024}KB" if round(value) % 1024 == 0 else f"{round(value)}B"
        if self.call.operator == "video_aspect_ratio_filter":
            return "{}/{}".format(*Fraction(value).limit_denominator(1000).as_integer_ratio())
        return value


@dataclass(frozen=True)
class Amount:
    """A value that each row has. It has an expression, or a filter that bounds it, or both."""

    says: Said
    sql: str
    kind: str
    bounded: Bounded | None = None
    of_media: bool = False


def identifier(name: str) -> str:
    plain = (re.fullmatch(r"[^\W\d]\w*", part) and part.lower() not in _RESERVED for part in name.split("."))
    quoted = ('"' + part.replace('"', '""') + '"' for part in name.split("."))
    return ".".join(
        bare if is_plain else safe for bare, is_plain, safe in zip(name.split("."), plain, quoted, strict=True)
    )


def constant(value: Any) -> str:
    if isinstance(value, date):
        return f"DATE '{value.isoformat()}'"
    if isinstance(value, str):
        return "'" + value.replace("'", "''") + "'"
    return str(value).lower()


def text_of(keys: Sequence[str]) -> str:
    return f"text_of({', '.join(map(constant, keys or [WHOLE_EXAMPLE]))})"


def named(keys: Sequence[str]) -> Said:
    names = [_ROLES.get(key, Said(*[key.removesuffix("@last_assistant")] * 2)) for key in keys] or [
        Said("the text", "文本")
    ]
    return Said(" and ".join(name.en for name in names), "、".join(name.zh for name in names))


def text_key(keys: Sequence[str]) -> Params:
    return {"text_key": keys[0] if len(keys) == 1 else list(keys)} if keys else {}


def size_of(keys: Sequence[str], unit: str) -> Amount:
    sql, noun = _COUNTS[unit]
    says = Said(f"the number of {noun.en} in {named(keys).en}", f"{named(keys).zh}的{noun.zh}")
    return Amount(says, sql.format(text_of(keys)), "number")


def size_of_a_turn(keys: Sequence[str], unit: str, *, longest: bool) -> Amount:
    (sql, noun), which = _COUNTS[unit], Said("longest", "最长") if longest else Said("shortest", "最短")
    says = Said(
        f"the number of {noun.en} in the {which.en} of {named(keys).en}", f"{named(keys).zh}中{which.zh}一条的{noun.zh}"
    )
    sizes = f"[{sql.format('t')} for t in {text_of(keys).replace('text_of', 'texts_of', 1)}]"
    return Amount(says, f"list_{'max' if longest else 'min'}({sizes})", "number")


def matches_in(keys: Sequence[str], pattern: str, what: Said, *, as_share: bool) -> Amount:
    text, subject = text_of(keys), named(keys)
    if as_share:
        sql = (
            f"length(array_to_string(regexp_extract_all({text}, "
            f"{constant(pattern)}), '')) / greatest(length({text}), 1)"
        )
        return Amount(Said(f"the share of {what.en} in {subject.en}", f"{subject.zh}中{what.zh}的占比"), sql, "number")
    sql = f"len(regexp_extract_all({text}, {constant(pattern)}))"
    return Amount(Said(f"the number of {what.en} in {subject.en}", f"{subject.zh}中{what.zh}的个数"), sql, "number")


def compare(amount: Amount, relation: str, other: Amount | date | float) -> Test:
    against = other if isinstance(other, Amount) else Amount(Said(str(other), str(other)), constant(other), "")
    verb = _COMPARED[relation]
    says = Said(f"{amount.says.en} {verb.en} {against.says.en}", f"{amount.says.zh}{verb.zh} {against.says.zh}")
    sql = f"{amount.sql} {relation.replace('==', '=')} {against.sql}" if amount.sql and against.sql else ""
    test = Test(says, sql, of_media=amount.of_media or against.of_media)
    if amount.bounded is None or not isinstance(other, int | float):
        return test
    keeping, dropping = (_bounding(amount.bounded, each, other) for each in (relation, _OPPOSITE[relation]))
    return replace(test, keeping=keeping, dropping=dropping)


def between(amount: Amount, low: float, high: float) -> Test:
    says = Said(f"{amount.says.en} is from {low} to {high}", f"{amount.says.zh}在 {low} 到 {high} 之间")
    test = Test(says, f"{amount.sql} between {low} and {high}" if amount.sql else "", of_media=amount.of_media)
    if (bounded := amount.bounded) is None or not (bounded.low and bounded.high):
        return test
    keeping = bounded.within(low, high)
    return replace(test, keeping=keeping, dropping=_outside(keeping) if bounded.open_ends else None)


def _bounding(bounded: Bounded, relation: str, value: float) -> Call | None:
    if relation in ("==", "!="):
        exactly = bounded.within(value, value)
        return None if not (bounded.low and bounded.high) else exactly if relation == "==" else _outside(exactly)
    is_floor = relation.startswith(">")
    if not (bounded.low if is_floor else bounded.high):
        return None
    if len(relation) == 1 and not bounded.open_ends and isinstance(value, int):
        value += 1 if is_floor else -1
    call = bounded.within(value, None) if is_floor else bounded.within(None, value)
    is_open = len(relation) == 1 and bounded.open_ends
    return call.given(**{f"{'min' if is_floor else 'max'}_closed_interval": False}) if is_open else call


def _outside(call: Call) -> Call:
    return call.given(reversed_range=True, min_closed_interval=False, max_closed_interval=False)


def one_of(column: Column, values: Sequence[Any]) -> Test:
    name, listed = identifier(column.name), ", ".join(map(constant, values))
    shown = [str(value) for value in values]
    if column.kind == "list":
        says = Said(f"{column.name} includes {' or '.join(shown)}", f"{column.name} 含有 {' 或 '.join(shown)}")
        return Test(says, f"list_has_any({name}, [{listed}])")
    says = Said(f"{column.name} is {' or '.join(shown)}", f"{column.name} 是 {' 或 '.join(shown)}")
    return Test(says, f"{name} = {listed}" if len(values) == 1 else f"{name} in ({listed})")


def holds_text(keys: Sequence[str], others: Sequence[str], position: str) -> Test:
    """One text within another, as an answer that repeats its question."""
    subject, other, verb = named(keys), named(others), _PLACES[position]
    outer, inner = (f"lower(trim({text_of(each)}))" for each in (keys, others))
    shape = {
        "anywhere": "contains({}, {})",
        "start": "starts_with({}, {})",
        "end": "ends_with({}, {})",
        "whole": "{} = {}",
    }
    says = Said(f"{subject.en} {verb.en} {other.en}", f"{subject.zh}{verb.zh}{other.zh}")
    return Test(says, f"({inner} != '' and {shape[position].format(outer, inner)})")


def holds_pattern(keys: Sequence[str], pattern: str, what: Said, position: str = "anywhere") -> Test:
    subject, verb = named(keys), _PLACES[position]
    before, after = r"^\s*" * (position in ("start", "whole")), r"\s*$" * (position in ("end", "whole"))
    placed = f"{before}(?:{pattern}){after}" if before or after else pattern
    says = Said(f"{subject.en} {verb.en} {what.en}", f"{subject.zh}{verb.zh}{what.zh}")
    return Test(says, f"regexp_matches({text_of(keys)}, {constant(placed)})")


def decided_by(test: Test, call: Call) -> Test:
    """For an operator of djx's own that takes `action`."""
    return replace(test, keeping=call.given(action="keep"), dropping=call.given(action="drop"))
