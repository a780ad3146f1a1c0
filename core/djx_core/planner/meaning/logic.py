"""Tests of a row, joined by and, or and not; as SQL, and in plain words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from djx_core.planner.calls import Call, Said, Unclear


@dataclass(frozen=True)
class Test:
    """Something that is true or false of a row. It has an expression, or steps that decide it, or both."""

    says: Said
    sql: str = ""
    keeping: Call | None = None  # keeps the rows of which it is true
    dropping: Call | None = None  # drops them
    of_media: bool = False  # the expression reads what media_filter measures


@dataclass(frozen=True)
class Not:
    part: Condition


@dataclass(frozen=True)
class AllOf:
    parts: tuple[Condition, ...]


@dataclass(frozen=True)
class AnyOf:
    parts: tuple[Condition, ...]


Condition = Test | Not | AllOf | AnyOf


def all_of(parts: Iterable[Condition]) -> Condition:
    return _joined(AllOf, parts)


def any_of(parts: Iterable[Condition]) -> Condition:
    return _joined(AnyOf, parts)


def _joined(kind: type[AllOf | AnyOf], parts: Iterable[Condition]) -> Condition:
    flat: list[Condition] = []
    for part in parts:
        flat += [each for each in (part.parts if isinstance(part, kind) else [part]) if each not in flat]
    return flat[0] if len(flat) == 1 else kind(tuple(flat))


def negation(condition: Condition) -> Condition:
    return condition.part if isinstance(condition, Not) else Not(condition)


def tests_in(condition: Condition) -> Iterator[Test]:
    if isinstance(condition, Test):
        yield condition
    else:
        for part in [condition.part] if isinstance(condition, Not) else condition.parts:
            yield from tests_in(part)


def as_sql(condition: Condition, *, sees_media: bool = False) -> str:
    if isinstance(condition, Test):
        if not condition.sql or (condition.of_media and not sees_media):
            raise Unclear(
                f"No expression can say whether {condition.says.en}.", f"表达式无法判断是否{condition.says.zh}。"
            )
        return condition.sql
    if isinstance(condition, Not):
        inner = as_sql(condition.part, sees_media=sees_media)
        # A row with no value is not one of those that have it, so "not" must not leave it unknown.
        is_total = (
            isinstance(condition.part, Test)
            and inner.startswith(("is_blank(", "regexp_matches("))
            and inner.endswith(")")
        )
        return f"not {inner}" if is_total else f"({inner}) is not true"
    shapes = ["({})" if isinstance(part, AllOf | AnyOf) else "{}" for part in condition.parts]
    parts = map(str.format, shapes, (as_sql(part, sees_media=sees_media) for part in condition.parts))
    return (" and " if isinstance(condition, AllOf) else " or ").join(parts)


def in_words(condition: Condition) -> Said:
    if isinstance(condition, Test):
        return condition.says
    if isinstance(condition, Not):
        inner = in_words(condition.part)
        if isinstance(condition.part, Test):
            for plain, negated in _NEGATED:
                if plain.en in inner.en and plain.zh in inner.zh:
                    return Said(inner.en.replace(plain.en, negated.en, 1), inner.zh.replace(plain.zh, negated.zh, 1))
        return Said(f"it is not so that ({inner.en})", f"不满足（{inner.zh}）")
    parts = [(in_words(part), isinstance(part, AllOf | AnyOf)) for part in condition.parts]
    joint = Said(" and ", "，且") if isinstance(condition, AllOf) else Said(" or ", "，或")
    return Said(
        joint.en.join(f"({said.en})" if nested else said.en for said, nested in parts),
        joint.zh.join(f"（{said.zh}）" if nested else said.zh for said, nested in parts),
    )


_NEGATED = (
    (Said(" contains ", "包含"), Said(" does not contain ", "不包含")),
    (Said(" starts with ", "开头是"), Said(" does not start with ", "开头不是")),
    (Said(" ends with ", "结尾是"), Said(" does not end with ", "结尾不是")),
    (Said(" is empty", "为空"), Said(" is not empty", "不为空")),
    (Said(" is ", "是"), Said(" is not ", "不是")),
)
