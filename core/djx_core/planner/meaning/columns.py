"""Steps that change the columns, or the turns of a chat."""

from __future__ import annotations

from djx_core.parser.program import Name, Node, Term, Word
from djx_core.planner.calls import Call, Said, Unclear
from djx_core.planner.meaning import sql
from djx_core.planner.meaning.amounts import amount, expression
from djx_core.planner.meaning.conditions import condition
from djx_core.planner.meaning.logic import as_sql, in_words
from djx_core.planner.meaning.scope import Arguments, Malformed, Scope, of_kind
from djx_core.planner.meaning.targets import plain_text

_LAYOUTS = {
    "MESSAGES": ["messages"],
    "SHAREGPT": ["conversations"],
    "ALPACA": ["instruction", "input", "output"],
}
_TURNS = {"SYSTEM": "remove_system", "EMPTY": "remove_empty_turns", "UNANSWERED": "remove_unanswered"}


def _name(term: Term) -> str:
    return term.text if isinstance(term, Name) else of_kind(term, str)


def _columns(given: Arguments, scope: Scope) -> list[str]:
    names = list(dict.fromkeys(scope.column(each).name for each in given.rest()))
    if not names or any("@" in name for name in names):
        raise Malformed(given.node)
    return names


def renaming(given: Arguments, scope: Scope) -> list[Call]:
    old, new = scope.column(given.next()).name, _name(given.next())
    if old == new or "@" in old:
        raise Malformed(given.node)
    scope.rename(old, new)
    return [Call("columns_mapper", {"rename": {old: new}})]


def keeping(given: Arguments, scope: Scope) -> list[Call]:
    return [Call("columns_mapper", {"keep": _columns(given, scope)})]


def deleting(given: Arguments, scope: Scope) -> list[Call]:
    return [Call("columns_mapper", {"drop": _columns(given, scope)})]


def lifting(given: Arguments, scope: Scope) -> list[Call]:
    names = _columns(given, scope)
    for name in names:
        inner = [column.name for column in scope.columns.values() if column.name.rpartition(".")[0] == name]
        for field in inner or [name]:
            scope.rename(field, field.rpartition(".")[2])
    return [Call("columns_mapper", {"lift": names})]


def _value(term: Term, scope: Scope) -> str:
    if isinstance(term, Node) and term.head == "when" and len(term.args) == 3:
        rows, then, otherwise = term.args
        return (
            f"case when {as_sql(condition(rows, scope))} then {_value(then, scope)} else {_value(otherwise, scope)} end"
        )
    if isinstance(term, Name):  # A copy of a chat is a chat, and not its text.
        return sql.identifier(scope.column(term).name)
    try:
        return expression(term, scope)
    except Malformed:
        return f"({as_sql(condition(term, scope))}) is true"


def setting(given: Arguments, scope: Scope) -> list[Call]:
    subject, term = given.next(), given.next()
    name = scope.column(subject).name if isinstance(subject, Name) and subject.text in scope.columns else _name(subject)
    value, kind = _value(term, scope), ""
    if not (isinstance(term, Node) and term.head == "when"):
        try:
            kind = amount(term, scope.aside()).kind
        except Malformed:
            kind = "flag"
    if (where := given.take("where")) is not None:
        otherwise = sql.identifier(name) if name in scope.columns else "null"
        value = f"case when {as_sql(condition(where, scope))} then {value} else {otherwise} end"
    if scope.before and value == scope.before[-1].params.get("output"):  # A model's score needs no second column.
        scope.before.append(scope.before.pop().given(output=name))
        scope.add(name, kind)
        return []
    scope.add(name, kind)
    return [Call("columns_mapper", {"set": {name: value}})]


def filling(given: Arguments, scope: Scope) -> list[Call]:
    subject = given.next()
    name, value, rows = (
        scope.column(subject).name,
        _value(given.next(), scope),
        condition(Node("empty", (subject,)), scope),
    )
    call = Call(
        "columns_mapper",
        {"set": {name: f"case when {as_sql(rows)} then {value} else {sql.identifier(name)} end"}},
        Said(f"Set {name} to {value}", f"把 {name} 设为 {value}"),
    )
    return [call.only_for(in_words(rows))]


def converting(given: Arguments, scope: Scope) -> list[Call]:
    layout = of_kind(given.next(), Word).text
    if layout not in _LAYOUTS:
        raise Malformed(given.node)
    chats = [column.name for column in scope.data.of_kind("chat") if column.name in ("messages", "conversations")]
    for name in _LAYOUTS[layout]:
        scope.add(name, "text" if layout == "ALPACA" else "chat")
    if layout != "ALPACA":
        scope.columns |= dict.fromkeys(chats, scope.columns[_LAYOUTS[layout][0]])
    return [Call("chat_format_mapper", {"to": layout.lower()})]


def setting_system(given: Arguments, scope: Scope) -> list[Call]:
    words = given.words(("IF_MISSING", "IF_PRESENT"))
    modes = {"system_mode": words[0].lower()} if len(words) == 1 else {}
    if not given.left:
        raise Unclear(
            "What should the system prompt be? Put it in quotation marks.", "系统提示词的内容是什么？请加上引号。"
        )
    return [Call("chat_turns_mapper", {"system": plain_text(given.next()), **modes})]


def removing_turns(given: Arguments, scope: Scope) -> list[Call]:
    if not (words := given.words(_TURNS)):
        raise Malformed(given.node)
    return [Call("chat_turns_mapper", {_TURNS[word]: True for word in words})]
