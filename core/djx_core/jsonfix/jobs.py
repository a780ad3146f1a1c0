"""Whole jobs, from text to text, so that a server can hand one to another process at little cost."""

import json
import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from djx_core.jsonfix.outcome import Repair
from djx_core.jsonfix.repair import repair_json
from djx_core.jsonfix.strict import MAX_DEPTH, decode, nesting, reindent, require_valid

Schema = dict[str, Any] | bool

_MAY_LOSE_DIGITS = re.compile(r"[0-9.]{17}|[eE][+-]?[0-9]{3}")
_ENVELOPE_DEPTH = 10  # what a reply wraps around the value; its readers stop at MAX_DEPTH too


class Checked(NamedTuple):
    text: str
    was_valid: bool
    repairs: Sequence[Repair]
    violations: list[dict[str, str]]


def check(content: str, schema: Schema | None) -> Checked:
    if schema is None:
        repaired, violations = repair_json(content), []
    else:
        from djx_core.jsonfix.schema import find_violations, validator_for_schema

        validator = validator_for_schema(schema)
        repaired = repair_json(content)
        violations = find_violations(repaired.value, validator)
    return Checked(reindent(repaired.text), repaired.was_valid, repaired.repairs, violations)


def format_valid(content: str, indent: int) -> str:
    require_valid(content)
    return reindent(content, indent)


class Portable(NamedTuple):
    value: Any
    rounded: bool


def portable_value(valid_text: str) -> Portable | None:
    """The value as doubles, integers and Unicode hold it, or None if they would make it a different one."""
    rounded = False

    def double(digits: str) -> float:
        nonlocal rounded
        number = float(digits)
        if Decimal(repr(number)) != Decimal(digits):
            if number == 0 or abs(number) == float("inf"):
                raise OverflowError
            rounded = True
        return number

    value, is_unusual = decode(valid_text)
    try:
        if is_unusual or _MAY_LOSE_DIGITS.search(valid_text):
            value = json.loads(valid_text, parse_float=double)
        if is_unusual:
            json.dumps(value, ensure_ascii=False).encode()
    except (ArithmeticError, ValueError):
        return None
    return Portable(value, rounded) if nesting(valid_text.encode())[0] <= MAX_DEPTH - _ENVELOPE_DEPTH else None
