"""Steps that change a text."""

from __future__ import annotations

from djx_core.operators.registry import own_operators
from djx_core.parser.program import Name, Node, Term, Word
from djx_core.planner.calls import Call, Params, Said, Unclear
from djx_core.planner.meaning import sql
from djx_core.planner.meaning.conditions import condition
from djx_core.planner.meaning.logic import as_sql, in_words
from djx_core.planner.meaning.scope import TEXT, Arguments, Malformed, Scope, items, of_kind
from djx_core.planner.meaning.targets import plain_text, target, thing

_IN_A_SENTENCE = r"(?:[^.!?。！？\n]|\.(?=\w))"
# The pattern around the target, and how to say so.
_EXTENTS = {
    "START": (r"\A\s*(?:{})\s*", Said("{} at the start", "开头的{}")),
    "END": (r"\s*(?:{})\s*\Z", Said("{} at the end", "结尾的{}")),
    "LINE": (r"(?m)^[^\n]*?(?:{})[^\n]*(?:\n|\Z)", Said("the lines that have {}", "含有{}的行")),
    "LINE START": (r"(?m)^[ \t]*(?:{})[^\n]*(?:\n|\Z)", Said("the lines that start with {}", "以{}开头的行")),
    "END LINE": (r"(?m)^[^\n]*?(?:{})[ \t]*(?:\n|\Z)", Said("the lines that end with {}", "以{}结尾的行")),
    "SENTENCE": (
        rf"(?:(?<=[.!?。！？\n])(?!\w*\.\w)|\A){_IN_A_SENTENCE}*?(?:{{}})(?:(?<![.!?。！？]){_IN_A_SENTENCE}*[.!?。！？]*)?",
        Said("the sentences that have {}", "含有{}的句子"),
    ),
    "ONWARD": (r"(?s)\s*(?:{}).*", Said("{} and all that comes after it", "{}及其后的内容")),
    "UPTO": (r"(?s)\A.*?(?:{})\s*", Said("{} and all that comes before it", "{}及其前的内容")),
    "": ("{}", Said("{}", "{}")),
}
_FIRST = {
    "chars": (r"(?s)\A(.{{{}}}).+", Said("characters", "个字符")),
    "words": (r"(?s)\A((?:\s*+(?:\p{{Han}}|[^\s\p{{Han}}]++)){{{}}}).+", Said("words", "个词")),
    "sentences": (r"(?s)\A((?>.+?(?:[.!?]+(?=\s)|[。！？]+)){{{}}}).+", Said("sentences", "句")),
    "lines": (r"(?s)\A((?:\n?[^\n]*+){{{}}})\n.*", Said("lines", "行")),
}
_MASKS = {"LINK": "[URL]"}


def edit_calls(verb: str, given: Arguments, scope: Scope) -> list[Call]:
    subject, where = given.next(), given.take("where")
    if verb == "replace" and (relabelled := _relabelled(subject, where, given, scope)):
        return [relabelled]
    calls = (
        _mendings(given)
        if verb == "fix"
        else [_truncating(given)]
        if verb == "truncate"
        else _replacing(verb, given, scope)
    )
    if where is not None:
        calls = [_only_where(call, where, scope) for call in calls]
    placed = []
    for call in calls:
        keys = scope.keys(subject, whole=verb != "truncate")
        is_masking = call.operator == "pii_mapper" and subject == TEXT and not scope.data.text_keys_given
        if is_masking and scope.data.rows and scope.data.texts("@all") != scope.data.texts(scope.data.text_keys):
            keys = ["@all"]  # Personal data hides in metadata too.
        groups = [keys] if call.operator in own_operators() or not keys else [[key] for key in keys]
        placed += [call.given(**sql.text_key(group)) for group in groups]
    return placed


def _only_where(call: Call, where: Term, scope: Scope) -> Call:
    if "where" not in scope.operators[call.operator].parameters:
        raise Unclear(
            f"{call.operator} changes every row, and cannot be limited to some. Should it change them all?",
            f"{call.operator} 会处理每一条数据，不能只处理一部分。是否全部处理？",
        )
    return call.given(where=as_sql(rows := condition(where, scope))).only_for(in_words(rows))


def _relabelled(subject: Term, where: Term | None, given: Arguments, scope: Scope) -> Call | None:
    """A label is replaced whole: "new" must not change "renewed"."""
    if not isinstance(subject, Name) or len(given.left) != 2:
        return None
    column, (old, new) = scope.column(subject), given.left
    values = {str(value).casefold() for value in column.values}
    is_label = column.is_label and all(isinstance(each, str) and each.casefold() in values for each in items(old))
    if not (is_label or column.kind in ("number", "flag")) or not all(
        isinstance(each, str | int | float) for each in (*items(old), new)
    ):
        return None
    given.rest()
    which: Term = Node("in", (subject, old))
    rows, name = condition(which if where is None else Node("and", (which, where)), scope), sql.identifier(column.name)
    says = Said(f"Set {column.name} to {new}", f"把 {column.name} 改成 {new}")
    value = f"case when {as_sql(rows)} then {sql.constant(new)} else {name} end"
    return Call("columns_mapper", {"set": {column.name: value}}, says).only_for(in_words(rows))


def _steps(entry: Params | list[Params], says: Said) -> list[Call]:
    """The steps that things.yaml gives. A bare pattern does not explain itself."""
    steps = [step for each in (entry if isinstance(entry, list) else [entry]) for step in each.items()]
    return [Call(name, dict(params), says if name == "replace_mapper" else None) for name, params in steps]


def _mendings(given: Arguments) -> list[Call]:
    words = given.rest()
    if {Word("FULL_WIDTH"), Word("PUNCTUATION")} <= set(words):
        return [Call("normalize_text_mapper", {"width": "all"})]
    calls: list[Call] = []
    for word in words:
        known = thing(of_kind(word, Word))
        says = Said(f"Tidy the {known['say'][0]}", f"整理{known['say'][1]}")
        if "fix" not in known and "find" not in known:
            raise Unclear(
                f"No step mends {known['say'][0]}. Should those rows be dropped?",
                f"没有步骤能修复{known['say'][1]}。是否丢弃这些数据？",
            )
        runs = (
            {"pattern": known["cut"]}
            if word == Word("HAN_SPACE")
            else {"pattern": rf"({known.get('find')})\1+", "repl": r"\1"}
        )
        for call in _steps(known.get("fix", {"replace_mapper": runs}), says):
            if calls and call.operator == calls[-1].operator == "normalize_text_mapper":
                call = calls.pop().given(**call.params)
            calls.append(call)
    if not calls:
        raise Malformed(given.node)
    return calls


def _truncating(given: Arguments) -> Call:
    for unit, (pattern, noun) in _FIRST.items():
        if count := given.option(unit, int):
            says = Said(f"Cut after {count} {noun.en}", f"只留前 {count} {noun.zh}")
            return Call("replace_mapper", {"pattern": pattern.format(count), "repl": r"\1"}, says)
    raise Unclear("After how many characters, words, sentences or lines?", "截断到多少个字符、词、句或行？")


def _replacing(verb: str, given: Arguments, scope: Scope) -> list[Call]:
    """`remove` writes nothing in the target's place, and `mask` a placeholder."""
    extent = " ".join(sorted(given.words([each for each in _EXTENTS if " " not in each])))
    is_partial, options = given.has("PARTIAL"), [Word(word) for word in given.words(("CASE", "WORD"))]
    new = "" if verb == "remove" else None
    if given.left and (
        verb == "replace"
        or (
            verb == "mask"
            and len(given.left) > 1
            and isinstance(given.left[-1], str)
            and isinstance(given.left[0], Word)
        )
    ):
        new = str(last) if isinstance(last := given.left.pop(), int | float) else plain_text(last)
    terms = given.rest() or [Word("PII")] * (verb == "mask")
    if extent not in _EXTENTS or not terms:
        raise Malformed(given.node)
    calls = []
    if personal := [term for term in terms if "pii" in thing(term) and not extent]:
        how = (
            {"mode": "partial"}
            if is_partial
            else {}
            if new is None
            else {"placeholder": new}
            if new
            else {"mode": "remove"}
        )
        kinds = list(dict.fromkeys(kind for term in personal for kind in thing(term)["pii"]))
        calls.append(Call("pii_mapper", {"kinds": kinds, **how}))
    patterns: dict[str, list[Term]] = {}
    for term in (term for term in terms if term not in personal):
        known = thing(term)
        text = _MASKS.get(getattr(term, "text", ""), "[REDACTED]") if new is None else new
        if "remove" in known and not extent and (not text or term == Word("LINK")):
            says = Said(f"Remove {known['say'][0]}", f"删除{known['say'][1]}")
            calls += [call.given(**{"repl": _template(text)} if text else {}) for call in _steps(known["remove"], says)]
        else:
            patterns.setdefault(text, []).append(term)
    for text, own in patterns.items():
        what, (around, said) = target([*own, *options], given, scope, cutting=True), _EXTENTS[extent]
        is_run = extent in ("START", "END") and all(isinstance(term, Word) for term in own)
        around = around.replace(r")\s*", ")", 1) if text and extent == "START" else around
        pattern = around.replace("{}", f"(?:{what.pattern})+" if is_run else what.pattern)
        place = Said(said.en.format(what.says.en), said.zh.format(what.says.zh))
        says = (
            Said(f"Replace {place.en} with {text!r}", f"把{place.zh}换成 {text!r}")
            if text
            else Said(f"Remove {place.en}", f"删除{place.zh}")
        )
        calls.append(Call("replace_mapper", {"pattern": pattern} | ({"repl": _template(text)} if text else {}), says))
    return calls


def _template(text: str) -> str:
    return text.replace("\\", "\\\\")
