"""Terms that are true or false of a row."""

from __future__ import annotations

import re
from dataclasses import replace

from djx_core.datasets.source import DatasetSource
from djx_core.parser.program import Name, Node, Term, Word
from djx_core.planner.calls import Call, Params, Said, Unclear
from djx_core.planner.data import WHOLE_EXAMPLE, columns_of, sample_of
from djx_core.planner.meaning import prompts, sql
from djx_core.planner.meaning.amounts import amount
from djx_core.planner.meaning.comparisons import RELATIONS, between, comparison
from djx_core.planner.meaning.logic import Condition, Test, all_of, any_of, negation
from djx_core.planner.meaning.scope import ROLES, TEXT, Arguments, Malformed, Scope, arguments, items, of_kind, table
from djx_core.planner.meaning.targets import ignores_case, plain_text, target, thing

IGNORING = {"NOCASE": "ignore_case", "NOSPACE": "ignore_spacing", "NOPUNCT": "ignore_punctuation"}
_POSITIONS = {"has": "anywhere", "starts": "start", "ends": "end", "equals": "whole"}
_SPOKEN = "list_filter(roles(), lambda r: r != 'system')"
_ALTERNATES = Test(
    Said("user and assistant take turns", "用户与助手交替发言"),
    f"not regexp_matches(array_to_string({_SPOKEN}, ' '), 'user user|assistant assistant')",
)
_SPEAKERS = {
    "USER": Said("the user", "用户"),
    "ASSISTANT": Said("the assistant", "助手"),
    "SYSTEM": Said("the system", "系统"),
    "TOOL": Said("a tool", "工具"),
}


def condition(term: Term, scope: Scope) -> Condition:
    match term:
        case Node("and" | "or" as joint, parts) if parts:
            return (all_of if joint == "and" else any_of)(condition(part, scope) for part in parts)
        case Node("not", (part,)):
            return negation(condition(part, scope))
        case Node(relation, (left, right)) if relation in RELATIONS:
            return comparison(left, relation, right, scope)
        case Node("between", (subject, low, high)):
            return between(subject, low, high, scope)
        case Node("faces"):
            return comparison(term, ">=", 1, scope)
        case Node(name) if name in table("measures"):
            return _is_high(term, scope)
        case Node(name):
            with arguments(term) as given:
                return _call(name, given, scope)
        case Name():
            column = scope.column(term)
            if column.kind == "number":
                return comparison(term, ">", 0, scope)
            return (
                sql.one_of(column, column.flag(True)) if column.kind in ("flag", "") else negation(_empty(term, scope))
            )
    raise Malformed(term)


def _call(name: str, given: Arguments, scope: Scope) -> Condition:
    match name:
        case "has" | "starts" | "ends" | "equals":
            return _holding(_POSITIONS[name], given, scope)
        case "empty":
            return any_of(_empty(each, scope) for each in given.rest() or [TEXT])
        case "lang":
            return _language(
                scope.keys(given.next(), whole=True), [of_kind(each, Word).text.lower() for each in given.rest()]
            )
        case "first_role" | "last_role":
            return any_of(_speaks(each, first=name == "first_role") for each in given.words(_SPEAKERS) or ["USER"])
        case "alternates":
            return _ALTERNATES
        case "empty_turn":
            roles = [role.lower() for role in given.words(("USER", "ASSISTANT", "SYSTEM"))]
            whose = Said(*(f" ({', '.join(roles)})" * bool(roles),) * 2)
            says = Said(f"a turn{whose.en} is empty", f"某条消息{whose.zh}为空")
            return Test(says, f"has_empty_turn({', '.join(map(sql.constant, roles))})")
        case "overlaps":
            return _overlap(given, scope)
        case "judge":
            return prompts.verdict(given, scope)
    raise Malformed(given.node)


def _is_high(term: Node, scope: Scope) -> Test:
    """The operator's own threshold decides."""
    measured, good = amount(term, scope), table("measures")[term.head].get("good")
    if measured.bounded is None or good is None:
        raise Unclear(f"What bound should {measured.says.en} have?", f"{measured.says.zh}的界限是多少？")
    says, call = Said(f"{measured.says.en} is high", f"{measured.says.zh}高"), measured.bounded.call
    return Test(says, keeping=call) if good == "high" else Test(says, dropping=call)


def _empty(term: Term, scope: Scope) -> Test:
    is_text = not isinstance(term, Name) or scope.column(term).kind == "chat"
    keys = scope.keys(term, whole=False)
    subject = sql.named(keys)
    value = sql.text_of(keys) if is_text else sql.identifier(keys[0])
    return Test(Said(f"{subject.en} is empty", f"{subject.zh}为空"), f"is_blank({value})")


def _speaks(role: str, *, first: bool) -> Test:
    who, turns = _SPEAKERS[role], "roles()" if role == "SYSTEM" else _SPOKEN
    says = Said(
        f"{who.en} speaks {'first' if first else 'last'}", f"{'第一条' if first else '最后一条'}消息来自{who.zh}"
    )
    return Test(says, f"{turns}[{1 if first else -1}] = '{role.lower()}'")


def _language(keys: list[str], codes: list[str]) -> Test:
    if not codes or any(len(code) != 2 for code in codes):
        raise Unclear("Which language?", "是哪种语言？")
    subject = sql.named(keys)
    says = Said(f"the language of {subject.en} is {' or '.join(codes)}", f"{subject.zh}的语言是 {' 或 '.join(codes)}")
    test = Test(says, f"language_of({sql.text_of(keys)}) in ({', '.join(map(sql.constant, codes))})")
    return sql.decided_by(test, Call("language_filter", {"languages": codes, **sql.text_key(keys)}))


def _holding(position: str, given: Arguments, scope: Scope) -> Condition:
    options = [Word(word) for word in given.words(("CASE", "WORD"))]
    subject, wanted = given.next(), given.rest()
    if not wanted:
        raise Malformed(given.node)
    if len(items(subject)) > 1 and position != "anywhere":
        return any_of(condition(Node(given.node.head, (each, *wanted, *options)), scope) for each in items(subject))
    if (
        isinstance(subject, Name)
        and scope.column(subject).kind == "list"
        and all(isinstance(each, str) for each in wanted)
    ):
        return comparison(subject, "in", Node("[", tuple(wanted)), scope)
    keys = scope.keys(subject, whole=position == "anywhere")
    others = [each for each in wanted if isinstance(each, Name) or (isinstance(each, Word) and each.text in ROLES)]
    wanted = [Word("END_MARK") if position == "end" and each == Word("PUNCTUATION") else each for each in wanted]
    things = {each: thing(each) for each in wanted if each not in others}
    detected = [
        each for each, known in things.items() if "defect" in known or ("pii" in known and position == "anywhere")
    ]
    tests = [sql.holds_text(keys, scope.keys(each, whole=False), position) for each in others]
    tests += [_detected(keys, things[each]) for each in detected]
    if rest := [each for each in things if each not in detected]:
        what = target([*rest, *options], given, scope, cutting=False)
        is_run = position == "whole" and all(isinstance(each, Word) for each in rest)
        test = sql.holds_pattern(keys, _run_of(what.pattern, rest) if is_run else what.pattern, what.says, position)
        phrases = [plain_text(each) for each in rest if isinstance(each, str)]
        if len(phrases) == len(rest) and r"[^\n]*" not in what.pattern:
            params: Params = {"phrases": phrases} | ({} if position == "anywhere" else {"position": position})
            params |= {"whole_words": True} if Word("WORD") in options else {}
            params |= {} if Word("CASE") not in options and ignores_case(phrases, scope) else {"ignore_case": False}
            test = sql.decided_by(test, Call("phrase_filter", params | sql.text_key(keys)))
        tests.append(test)
    return any_of(tests)


def _run_of(pattern: str, things: list[Term]) -> str:
    """A text is all capitals if it has no small letter, whatever else it has."""
    other = {"UPPERCASE": r"\p{Ll}", "LOWERCASE": r"\p{Lu}"}.get(of_kind(things[0], Word).text)
    return f"[^{other}]*{pattern}[^{other}]*" if other else rf"(?:(?:{pattern})\s*)+"


def _detected(keys: list[str], known: Params) -> Test:
    name, kinds = ("pii", known["pii"]) if "pii" in known else ("defect", [known["defect"]])
    is_about_answers = kinds in (["refusal"], ["cut_off"]) and keys == [WHOLE_EXAMPLE]
    text = sql.text_of(["@assistant"] if is_about_answers else keys)
    test = replace(
        sql.holds_pattern(keys, "", Said(*known["say"])),
        sql=f"has_{name}({text}, {', '.join(map(sql.constant, kinds))})",
    )
    return sql.decided_by(test, Call(f"{name}_filter", {"kinds": kinds, **sql.text_key(keys)}))


def _overlap(given: Arguments, scope: Scope) -> Test:
    ways, ignored = given.words(("EXACT", "CONTAINS", "NEAR")), given.words(IGNORING)
    keys, paths = (
        scope.keys(given.next(), whole=True),
        [_whole_path(of_kind(each, str), scope) for each in given.rest()],
    )
    if not paths:
        raise Malformed(given.node)
    theirs = columns_of(sample_of(DatasetSource(path=paths[0])).rows)
    texts = [column.name for column in theirs.values() if column.kind == "text" and not column.is_label]
    named = given.take("field")
    field = named.text if isinstance(named, Name) else None if named is None else of_kind(named, str)
    if field and keys == [WHOLE_EXAMPLE] and field in scope.columns:
        keys = [field]
    params: Params = {"reference": paths[0] if len(paths) == 1 else paths}
    if ways == ["NEAR"]:
        params["method"] = "near"
    elif ways == ["EXACT"] or ignored:
        params |= {"method": "exact", **{IGNORING[word]: True for word in ignored}}
    if field or (len(keys) == 1 and keys != [WHOLE_EXAMPLE] and (keys[0] in theirs or texts)):
        params["reference_key"] = field or (keys[0] if keys[0] in theirs else texts[0])
    params |= {name: value for name in ("ngram", "threshold") if (value := given.option(name, float)) is not None}
    subject, listed = sql.named(keys or [WHOLE_EXAMPLE]), ", ".join(paths)
    says = Said(f"{subject.en} is also in {listed}", f"{subject.zh}也出现在 {listed} 中")
    return sql.decided_by(Test(says), Call("overlap_filter", params | sql.text_key(keys)))


def _whole_path(text: str, scope: Scope) -> str:
    paths = re.findall(r"[A-Za-z0-9_./~-]*[A-Za-z0-9/]", scope.request)
    return str(next((path for path in paths if text in path and re.search(r"[./]", path)), text))
