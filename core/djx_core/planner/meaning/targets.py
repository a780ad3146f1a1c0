"""What is looked for in a text, as a pattern."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from djx_core.parser.program import Node, Term, Word
from djx_core.planner.calls import Said, Unclear
from djx_core.planner.meaning.scope import Arguments, Malformed, Scope, table

_PLACEHOLDER = r"某某某?|某人|[xX]{2,}|\.{3}|…+|<\w+>|\{\w+\}|\bN\b"


class Target(NamedTuple):
    pattern: str
    says: Said


def thing(term: Term) -> dict[str, Any]:
    """Its entry in things.yaml, which is empty for a phrase or a pattern."""
    if isinstance(term, Word) and term.text not in table("things"):
        raise Malformed(term)
    return table("things")[term.text] if isinstance(term, Word) else {}


def plain_text(term: Term) -> str:
    if isinstance(term, str):
        return term.replace("\\n", "\n").replace("\\t", "\t") if re.search(r"\\[nt](?![a-z])", term) else term
    if "text" not in thing(term):
        raise Malformed(term)
    return str(thing(term)["text"])


def escaped(phrase: str) -> str:
    """As re.escape, but readable, and in the syntax that RE2 shares."""
    return re.sub(r"[\\.^$*+?()\[\]{}|]", r"\\\g<0>", phrase).replace("\n", r"\n")


def target(terms: Sequence[Term], given: Arguments, scope: Scope, *, cutting: bool) -> Target:
    """Any of the terms, for RE2, or for Python's regex if it is for `cutting` them out."""
    words = {term.text for term in terms if term in (Word("CASE"), Word("WORD")) and isinstance(term, Word)}
    found = [_one(term, words, scope, cutting=cutting) for term in terms if term not in (Word("CASE"), Word("WORD"))]
    if not found:
        raise Malformed(given.node)
    joint = Said(" and ", "、") if cutting else Said(" or ", "或")
    says = Said(joint.en.join(each.says.en for each in found), joint.zh.join(each.says.zh for each in found))
    # The longest first, so that a phrase is not cut short by another that it starts with.
    patterns = sorted((each.pattern for each in found), key=len, reverse=True)
    return Target(patterns[0] if len(found) == 1 else "|".join(patterns), says)


def _one(term: Term, words: set[str], scope: Scope, *, cutting: bool) -> Target:
    match term:
        case str() if term:
            return Target(_phrase(plain_text(term), words, scope, cutting=cutting), Said(f'"{term}"', f"“{term}”"))
        case Node("regex", (str(pattern),)):
            return Target(pattern, Said(f"what matches {pattern}", f"匹配 {pattern} 的内容"))
        case Node("block", (str(opener), str(closer))):
            pattern = f"(?s:{escaped(opener)}.*?{escaped(closer)})" + r"\s*" * (cutting and len(closer) > 2)
            return Target(pattern, Said(f"{opener}…{closer}", f"{opener}…{closer}"))
        case Word():
            known = thing(term)
            says = Said(*known["say"])
            if "find" not in known:
                raise Unclear(
                    f"No step can do that with {says.en}. Should the rows that have any be dropped?",
                    f"没有步骤能对{says.zh}这样处理。是否丢弃含有它的数据？",
                )
            return Target(known.get("cut", known["find"]) if cutting else known["find"], says)
    raise Malformed(term)


def ignores_case(phrases: Sequence[str], scope: Scope) -> bool:
    """Capitals, as in "AI" or "US", are meant as capitals, unless the request says otherwise."""
    is_told = re.search(r"(?i)case|capital|大小写", scope.request)
    return bool(is_told) or not all(phrase.isupper() and len(phrase) < 5 for phrase in phrases)


def _phrase(phrase: str, words: set[str], scope: Scope, *, cutting: bool) -> str:
    pattern, data = escaped(phrase), scope.data
    if re.search(_PLACEHOLDER, phrase) and data.rows and phrase.lower() not in data.folded_text:
        *pieces, last = map(escaped, re.split(_PLACEHOLDER, phrase))
        if pieces[0]:  # "（责任编辑：某某）" stands for any name.
            pattern = r"[^\n]*?".join(pieces) + (rf"[^\n]*?{last}" if last else r"[^\n]*")
    if "WORD" in words and phrase.isascii():
        pattern = rf"\b{pattern}\b"
    # An edit keeps to a phrase's capitals, if the data has them.
    is_exact = cutting and not phrase.islower() and (phrase in data.text or not data.rows)
    is_exact = is_exact and not re.search(r"(?i)case|capital|大小写", scope.request)
    is_folded = "CASE" not in words and not is_exact and ignores_case([phrase], scope)
    return f"(?i:{pattern})" if is_folded and phrase.lower() != phrase.upper() else pattern
