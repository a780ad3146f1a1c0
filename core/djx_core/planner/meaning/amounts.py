"""Terms that have a value: columns, sizes, dates, arithmetic, and what a filter measures."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from djx_core.parser.mentions import tidy
from djx_core.parser.program import Name, Node, Term, Word
from djx_core.planner.calls import Call, Said, Unclear
from djx_core.planner.meaning import prompts, sql
from djx_core.planner.meaning.scope import ROLES, TEXT, Arguments, Malformed, Scope, arguments, items, of_kind, table
from djx_core.planner.meaning.sql import Amount, Bounded
from djx_core.planner.meaning.targets import plain_text, target

_UNITS = {"kb": 1024, "mb": 1024**2, "gb": 1024**3, "minutes": 60, "hours": 3600}
_ARITHMETIC: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda one, other: one / other if other else 0,
}
# The expression, the kind of its value, and its name.
_FUNCTIONS = {
    "abs": ("abs({})", "number", Said("the size of {}", "{}的绝对值")),
    "lower": ("lower({})", "text", Said("{} in lower case", "{}的小写")),
    "upper": ("upper({})", "text", Said("{} in upper case", "{}的大写")),
    "number": ("({} + 0)", "number", Said("{}", "{}")),
    "items": ("coalesce(length({}), 0)", "number", Said("the number of items in {}", "{}的个数")),
    "year": ("year({})", "number", Said("the year of {}", "{}的年份")),
    "month": ("month({})", "number", Said("the month of {}", "{}的月份")),
    "weekday": ("isodow({})", "number", Said("the weekday of {} (Monday is 1)", "{}的星期（周一是 1）")),
    "hour": ("hour({})", "number", Said("the hour of {}", "{}的钟点")),
    "days": ("date_diff('day', {}, {})", "number", Said("the number of days from {} to {}", "从{}到{}的天数")),
    "days_ago": ("(current_date - to_days({}))", "date", Said("{} days ago", "{} 天前")),
}
_SPEAKERS = {
    "USER": Said("the user's", "用户"),
    "ASSISTANT": Said("the assistant's", "助手"),
    "SYSTEM": Said("system", "系统"),
    "TOOL": Said("tools'", "工具"),
    "OTHER": Said("other roles'", "其他角色"),
}
_USUAL_TOKENIZER = "gpt2"
_SIDES = {
    "short_side": ("least", Said("the short side", "短边")),
    "long_side": ("greatest", Said("the long side", "长边")),
}


def constant(term: Term) -> int | float | None:
    """The number that a term stands for, if it depends on no row."""
    if isinstance(term, Node) and (term.head in _UNITS or term.head in _ARITHMETIC):
        values = [value for arg in term.args if (value := constant(arg)) is not None]
        if len(values) == len(term.args) == (1 if term.head in _UNITS else 2):
            return tidy(values[0] * _UNITS[term.head] if term.head in _UNITS else _ARITHMETIC[term.head](*values))
    return term if isinstance(term, int | float) else None


def amount(term: Term, scope: Scope) -> Amount:
    if (number := constant(term)) is not None:
        return Amount(Said(f"{number}", f"{number}"), str(number), "number")
    match term:
        case Word("TRUE" | "FALSE" as truth):
            return Amount(Said(truth.lower(), truth.lower()), truth.lower(), "flag")
        case Word(word) if word in ROLES or term == TEXT:
            keys = scope.keys(term, whole=False)
            return Amount(sql.named(keys), sql.text_of(keys), "text")
        case str() | Word():
            text = plain_text(term)
            return Amount(Said(f'"{text}"', f"“{text}”"), sql.constant(text), "text")
        case Name():
            column = scope.column(term)
            value = sql.text_of(scope.keys(term, whole=False)) if column.kind == "chat" else sql.identifier(column.name)
            return Amount(sql.named([column.name]), value, column.kind)
        case Node(head) if head in _ARITHMETIC:
            return _arithmetic(head, *(amount(arg, scope) for arg in term.args))
        case Node():
            with arguments(term) as given:
                return _call(term.head, given, scope)
    raise Malformed(term)


def expression(term: Term, scope: Scope) -> str:
    """For a step that needs the value itself, which a filter of the engine's does not give."""
    found = amount(term, scope)
    if not found.sql or found.of_media:
        raise Unclear(
            f"Rows can be kept or dropped by {found.says.en}, but no column holds it. Does one?",
            f"可以按{found.says.zh}筛选，但没有哪一列记录它。是否有这样的列？",
        )
    return found.sql


def _combined(template: str, kind: str, says: Said, parts: list[Amount]) -> Amount:
    return Amount(
        Said(says.en.format(*(each.says.en for each in parts)), says.zh.format(*(each.says.zh for each in parts))),
        template.format(*(each.sql for each in parts)) if all(each.sql for each in parts) else "",
        kind,
        of_media=any(each.of_media for each in parts),
    )


def _arithmetic(sign: str, *parts: Amount) -> Amount:
    if sign == "-" and all(each.kind == "date" for each in parts):
        return _combined(*_FUNCTIONS["days"], list(reversed(parts)))
    if sign == "+" and all(each.kind == "text" for each in parts):
        return _combined("concat({}, {})", "text", Said("{} + {}", "{} + {}"), list(parts))
    return _combined(f"({{}} {sign} {{}})", "number", Said(f"{{}} {sign} {{}}", f"{{}} {sign} {{}}"), list(parts))


def _call(name: str, given: Arguments, scope: Scope) -> Amount:
    if name in _FUNCTIONS:
        parts = [amount(given.next(), scope) for _ in range(_FUNCTIONS[name][0].count("{}"))]
        is_a_year = name == "year" and parts[0].kind == "number"
        return parts[0] if is_a_year else _combined(*_FUNCTIONS[name], parts)
    if name in sql.COUNTED_UNITS:
        return _size(scope.keys(given.next(TEXT), whole=False), name, scope)
    if name in table("measures"):
        return _measure(name, given, scope)
    if name in _SIDES:
        sides = [amount(Node(side, given.node.args), scope) for side in ("width", "height")]
        given.rest()
        return _combined(f"{_SIDES[name][0]}({{}}, {{}})", "number", _SIDES[name][1], sides)
    match name:
        case "round":
            parts = [amount(given.next(), scope), amount(given.next(0), scope)]
            template = "cast(round({}, {}) as bigint)" if parts[1].sql == "0" else "round({}, {})"
            return _combined(template, "number", Said("{}, rounded", "{}（四舍五入）"), parts)
        case "join":
            parts = [amount(each, scope) for each in (*items(given.next()), *given.rest())]
            slots = " + ".join(["{}"] * len(parts))
            return _combined(f"concat({slots.replace(' +', ',')})", "text", Said(slots, slots), parts)
        case "count" | "share":
            keys, what = scope.keys(given.next(), whole=False), target(given.rest(), given, scope, cutting=False)
            return sql.matches_in(keys, what.pattern, what.says, as_share=name == "share")
        case "longest" | "shortest":
            with arguments(size := of_kind(given.next(), Node)) as inner:
                if size.head not in sql.COUNTED_UNITS:
                    raise Malformed(size)
                return sql.size_of_a_turn(scope.keys(inner.next(), whole=True), size.head, longest=name == "longest")
        case "turns":
            return _turns(given.words(_SPEAKERS))
        case "tokens":
            return _tokens(scope.keys(given.next(TEXT), whole=False), of_kind(given.next(""), str), scope)
        case "rate":
            return prompts.rating(given, scope)
    raise Malformed(given.node)


def _size(keys: list[str], unit: str, scope: Scope) -> Amount:
    size = sql.size_of(keys, unit)
    # Data-Juicer's filter sets a row with no text aside, where the expression counts it as empty.
    is_complete = all(key in scope.columns and scope.columns[key].complete for key in keys)
    if unit == "chars" and len(keys) <= 1 and (is_complete or not scope.data.rows):
        return replace(size, bounded=Bounded(Call("text_length_filter", sql.text_key(keys)), "min_len", "max_len"))
    return size


def _turns(speakers: list[str]) -> Amount:
    if not speakers:
        return Amount(Said("the number of turns", "消息数"), "turn_count()", "number")
    says, role = _SPEAKERS[speakers[0]], speakers[0].lower()
    test = "not in ('system', 'user', 'assistant')" if role == "other" else f"= '{role}'"
    counted = f"len(list_filter(roles(), lambda r: r {test}))"
    return Amount(Said(f"the number of {says.en} turns", f"{says.zh}消息数"), counted, "number")


def _tokens(keys: list[str], tokenizer: str, scope: Scope) -> Amount:
    if not tokenizer:
        scope.notes.append(
            Said(
                f"No tokenizer was named, so {_USUAL_TOKENIZER} counts the tokens.",
                f"没有指定分词器，按 {_USUAL_TOKENIZER} 计数。",
            )
        )
    call = Call("token_count_filter", {"tokenizer": tokenizer or _USUAL_TOKENIZER, **sql.text_key(keys)})
    subject = sql.named(keys)
    says = Said(f"the number of tokens in {subject.en}", f"{subject.zh}的 token 数")
    return Amount(says, "", "number", Bounded(call, "min_tokens", "max_tokens", open_ends=False))


def _measure(name: str, given: Arguments, scope: Scope) -> Amount:
    known = table("measures")[name]
    says, medium = Said(*known["say"]), scope.medium
    kind = next((each for each in ("text", medium, *["image", "video", "audio"] * (not medium)) if each in known), None)
    if kind is None:
        raise Unclear(
            f"No operator measures {says.en} of this kind of data. Does a column hold it?",
            f"没有算子能测量这类数据的{says.zh}。是否有某一列记录了它？",
        )
    params: dict[str, Any] = {"any_or_all": "all"} if given.has("EVERY") else {}
    params |= sql.text_key(scope.keys(given.next(TEXT), whole=False)) if kind == "text" else {}
    taken = [each for each in given.named if each in scope.operators[known[kind]].parameters]
    params |= {each: setting(given.named.pop(each)) for each in taken}
    bounded = Bounded(Call(known[kind], params), known.get("min", ""), known.get("max", ""), not known.get("closed"))
    if kind not in ("image", "audio") or "sql" not in known or params:
        return Amount(says, "", "number", bounded)
    # media_filter reads only headers and needs no engine, but it takes only files on this machine.
    return Amount(says, known["sql"], "number", None if scope.data.media_column else bounded, of_media=True)


def setting(term: Term) -> Any:
    """A parameter of an operator."""
    match term:
        case Word("TRUE" | "FALSE" as truth):
            return truth == "TRUE"
        case Word(text):
            return text.lower()
        case Node("[", args):
            return list(map(setting, args))
        case Name(text) | str(text):
            return text
    if (number := constant(term)) is None:
        raise Malformed(term)
    return number
