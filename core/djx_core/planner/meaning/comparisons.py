"""Conditions that compare: a number with a bound, a date with a period, a column with its values or with another."""

from __future__ import annotations

import re
from datetime import date, timedelta

from djx_core.parser.linking import stems
from djx_core.parser.mentions import numbers
from djx_core.parser.program import Name, Node, Term, Word
from djx_core.planner.calls import Said, Unclear
from djx_core.planner.data import Column
from djx_core.planner.meaning import sql
from djx_core.planner.meaning.amounts import amount, constant
from djx_core.planner.meaning.logic import Condition, Test, all_of, any_of, negation
from djx_core.planner.meaning.scope import Malformed, Scope, items, of_kind
from djx_core.planner.meaning.targets import plain_text

RELATIONS = ("==", "!=", "<", "<=", ">", ">=", "in", "not in")
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "=="}
_YEARS = range(1000, 2200)


def comparison(left: Term, relation: str, right: Term, scope: Scope) -> Condition:
    if relation in ("!=", "not in"):
        return negation(comparison(left, "==" if relation == "!=" else "in", right, scope))
    if relation == "in" and isinstance(right, Name):
        return comparison(right, "==", left, scope)
    if relation in ("==", "in") and isinstance(left, Name) and all(map(_is_a_value, items(right))):
        column = scope.column(left)
        if column.kind not in ("date", "chat"):
            return sql.one_of(column, [each for value in items(right) for each in _spellings(value, column)])
    if relation == "in":
        return any_of(comparison(left, "==", each, scope) for each in items(right))
    if constant(left) is not None and constant(right) is None:
        return comparison(right, _MIRRORED[relation], left, scope)
    if isinstance(left, Node) and left.head in ("short_side", "long_side") and relation != "==":
        # As a test of each side, the engine's filters can decide it.
        sides = [comparison(Node(side, left.args), relation, right, scope) for side in ("width", "height")]
        return all_of(sides) if (left.head == "short_side") == relation.startswith(">") else any_of(sides)
    subject = amount(left, scope)
    if period := _period(right, subject, left, scope):
        return _against_period(subject, relation, *period)
    if (number := constant(right)) is None:
        return sql.compare(subject, relation, amount(right, scope))
    if subject.kind in ("text", "chat", "list") and relation != "==" and _is_prose(left, scope):
        raise Malformed(left)
    if relation == "==" and isinstance(left, Node) and left.head == "aspect" and number != 1:
        return sql.between(subject, round(number * 0.99, 4), round(number * 1.01, 4))  # 1366 by 768 is 16:9.
    return sql.compare(subject, relation, number)


def between(term: Term, low: Term, high: Term, scope: Scope) -> Condition:
    ends = [number for number in (constant(low), constant(high)) if number is not None]
    is_a_side = isinstance(term, Node) and term.head in ("short_side", "long_side")
    if len(ends) == 2 and not is_a_side and (subject := amount(term, scope)).kind != "date":
        return sql.between(subject, *sorted(ends))
    return all_of([comparison(term, ">=", low, scope), comparison(term, "<=", high, scope)])


def _is_prose(term: Term, scope: Scope) -> bool:
    values = scope.column(term).values if isinstance(term, Name) else ()
    return bool(values) and not any(re.fullmatch(r"[-+\d.,\s]+", str(value)) for value in values)


def _is_a_value(term: Term) -> bool:
    return isinstance(term, str | int | float) or term in (Word("TRUE"), Word("FALSE"), Word("NOTHING"))


def _spellings(value: Term, column: Column) -> list[object]:
    """How the column writes a value that the request may have in another case or form."""
    if value in (Word("TRUE"), Word("FALSE")) or (column.kind == "flag" and value in (0, 1)):
        return column.flag(value in (Word("TRUE"), 1))
    text = str(value) if isinstance(value, int | float) else plain_text(value)
    if column.kind == "number" and (found := list(numbers(text))) and found[0][:2] == (0, len(text)):
        return [found[0].value]
    seen = {
        each
        for cell in column.values
        for each in (cell if isinstance(cell, list) else [cell])
        if isinstance(each, str | bool)
    }
    for same in (lambda each: str(each).strip().casefold(), lambda each: stems(str(each)[:200])):
        if found_values := sorted((each for each in seen if same(each) == same(text)), key=str):
            return list(found_values)
    if isinstance(value, int | float) and column.kind == "text" and seen:
        raise Malformed(value)
    return [value if isinstance(value, int | float) else text]


def _period(term: Term, subject: sql.Amount, left: Term, scope: Scope) -> tuple[date, date] | None:
    """Its first day, and the day after its last."""
    if isinstance(term, Node) and term.head == "date":
        parts = [of_kind(arg, int) for arg in term.args]
    elif subject.kind == "date" and isinstance(term, int | str):
        parts = [int(part) for part in re.findall(r"\d+", str(term))]
    else:
        return None
    if parts and parts[0] not in _YEARS:
        cells = scope.column(left).values if isinstance(left, Name) else ()
        years = {int(match[0]) for cell in cells if (match := re.search(r"\d{4}", str(cell)))}
        if len(years) != 1:
            raise Unclear("Of which year?", "是哪一年的？")
        parts.insert(0, years.pop())
    try:
        match parts:
            case [year]:
                return date(year, 1, 1), date(year + 1, 1, 1)
            case [year, month]:
                return date(year, month, 1), date(year + month // 12, month % 12 + 1, 1)
            case [year, month, day]:
                return date(year, month, day), date(year, month, day) + timedelta(days=1)
    except (ValueError, OverflowError):
        pass
    raise Malformed(term)


def _against_period(subject: sql.Amount, relation: str, first: date, after: date) -> Condition:
    if subject.kind == "number":  # A column of years
        return sql.compare(subject, relation, first.year)
    if subject.kind in ("flag", "list", "chat"):
        raise Unclear(f"{subject.says.en} holds no dates. Which column does?", f"{subject.says.zh}不是日期。哪一列是？")
    if relation == "==":
        last = after - timedelta(days=1)
        says = Said(f"{subject.says.en} is from {first} to {last}", f"{subject.says.zh}在 {first} 到 {last} 之间")
        return Test(says, f"({subject.sql} >= {sql.constant(first)} and {subject.sql} < {sql.constant(after)})")
    return sql.compare(subject, ">=" if relation.startswith(">") else "<", first if relation in ("<", ">=") else after)
