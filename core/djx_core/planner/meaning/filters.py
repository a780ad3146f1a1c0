"""The steps that keep or drop the rows of a condition."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from djx_core.planner.calls import Call, Params, Said, Unclear
from djx_core.planner.meaning.logic import AllOf, AnyOf, Condition, Not, Test, as_sql, in_words, tests_in


def filter_calls(condition: Condition, *, keep: bool) -> list[Call]:
    return _merged(list(_filtering(condition, keep)))


def _filtering(condition: Condition, keep: bool) -> Iterator[Call]:
    """One expression if that can say it, else a step for each part where steps in a row mean the same."""
    tests = list(tests_in(condition))
    says = Said(*(f"{words}{said}" for words, said in zip(_KEEP if keep else _DROP, in_words(condition), strict=True)))
    inner, keeps_inner = (condition.part, not keep) if isinstance(condition, Not) else (condition, keep)
    if isinstance(inner, Test) and (call := inner.keeping if keeps_inner else inner.dropping):
        yield replace(call, says=says)
    elif isinstance(inner, AllOf if keeps_inner else AnyOf) and any(test.keeping or test.dropping for test in tests):
        for part in inner.parts:
            yield from _filtering(part, keeps_inner)
    elif all(test.sql for test in tests):
        operator = "media_filter" if any(test.of_media for test in tests) else "where_filter"
        params = {"condition": as_sql(condition, sees_media=True)} | ({} if keep else {"action": "drop"})
        yield Call(operator, params, says)
    else:
        raise _inexpressible(condition, keep)


def _inexpressible(condition: Condition, keep: bool) -> Unclear:
    stuck = next(test for test in tests_in(condition) if not test.sql)
    if isinstance(condition, Test | Not):
        return Unclear(
            f"No operator can {'keep' if keep else 'drop'} just the "
            f"rows where {in_words(condition).en}. Can you give a bound?",
            f"没有算子能只{'保留' if keep else '丢弃'}{in_words(condition).zh}的数据。能否给出具体界限？",
        )
    return Unclear(
        f'"{stuck.says.en}" is decided by an operator of its own, and '
        "cannot be part of a larger condition. Can it be a step by itself?",
        f"“{stuck.says.zh}”由单独的算子判断，不能和其他条件组合。能否单独作为一步？",
    )


_KEEP, _DROP = Said("Keep the rows where ", "只保留："), Said("Drop the rows where ", "丢弃：")


def _merged(calls: list[Call]) -> list[Call]:
    """A floor and a ceiling on one statistic are one step, which reads each file once."""
    merged: list[Call] = []
    for call in calls:
        last = merged[-1] if merged else None
        if last is not None and last.says and call.says and _are_two_bounds(last, call):
            says = Said(
                f"{last.says.en}; {call.says.en[0].lower()}{call.says.en[1:]}", f"{last.says.zh}；{call.says.zh}"
            )
            merged[-1] = Call(call.operator, last.params | call.params, says)
        else:
            merged.append(call)
    return merged


def _are_two_bounds(one: Call, other: Call) -> bool:
    def side(call: Call, prefix: str) -> Params:
        return {name: value for name, value in call.params.items() if name.startswith(prefix)}

    def settings(call: Call) -> Params:
        return {name: value for name, value in call.params.items() if not name.startswith(("min_", "max_"))}

    if (
        one.operator != other.operator
        or settings(one) != settings(other)
        or "reversed_range" in one.params
        or "action" in one.params
    ):
        return False
    for prefix in ("min_", "max_"):
        mine, theirs, flag = side(one, prefix), side(other, prefix), f"{prefix}closed_interval"
        if mine and theirs and (mine.get(flag) != theirs.get(flag) or (mine.keys() & theirs.keys()) - {flag}):
            return False
    return True
