"""Mark the words that are data rather than vocabulary: column names, their values, replacements and conditions."""

from __future__ import annotations

import re
from collections.abc import Collection
from itertools import takewhile
from typing import Any

from djx_core.planning.intent.rules import concepts
from djx_core.planning.intent.tokens import COMPARISONS, JOINS, NOUNS, VERBS, Token, concepts_of

_GRAMMAR = JOINS | VERBS | COMPARISONS | concepts("neg is between bracket only must where by from field_word having")
_HTML = re.compile(r"</?(?:p|br|div|span|a|b|i|li|ul|td|tr|img|script|h\d)/?>|&\w+;")
_REPLACEMENT_MARKERS = {"with", "by", "to", "into", "as", "using", "for", "成", "为", "用", "->", "→"}


def mark_literals(request: str, tokens: list[Token], columns: Collection[str]) -> list[Token]:
    """The tokens with `field`, `value`, `replacement` and `condition` marked. `columns` are those of the data."""
    tokens = list(tokens)
    for index, token in enumerate(tokens):
        if _is_field(tokens, index, columns):
            token.concepts = {"field", "tag"} if token.text.lower().endswith(("tags", "tag")) else {"field"}
            token.value = token.text if token.text[0].isalnum() or token.value is None else token.value
    index = 0
    while index < len(tokens):
        _read_in_context(tokens, index)
        if tokens[index].has("these"):
            _pass_description(tokens, index)
        elif tokens[index].has("field") or _lists_values(tokens, index):
            _mark_values(request, tokens, index)
        elif tokens[index].has("whether") or tokens[index].text in ("about", "关于"):
            _mark_condition(request, tokens, index)
        elif tokens[index].has("quoted") and any(word.has("satisfy") for word in tokens[:index][-3:]):
            tokens[index].concepts = {"condition"}
        elif tokens[index].text.lower() in _REPLACEMENT_MARKERS:
            _mark_replacement(request, tokens, index)
        index += 1
    return tokens


def _at(tokens: list[Token], index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else Token(-1, -1, "", {"stop"})


def _fuse(request: str, tokens: list[Token], first: int, stop: int, concept: str) -> Token:
    start, end = tokens[first].start, tokens[stop - 1].end
    quoted = stop == first + 1 and tokens[first].has("quoted")
    fused = Token(start, end, request[start:end], {concept}, tokens[first].value if quoted else request[start:end])
    tokens[first:stop] = [fused]
    return fused


def _is_field(tokens: list[Token], index: int, columns: Collection[str]) -> bool:
    token, following = tokens[index], _at(tokens, index + 1 + (_at(tokens, index + 1).text in ("数", "值", "的")))
    name = token.value if token.has("quoted") else token.text
    if token.has("field") or (token.text[0] == "`" and name in columns):
        return True
    if token.has(_GRAMMAR | {"quantity"}) or not (
        name in columns or token.has("quoted") or re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII)
    ):
        return False
    if name.lower() in ("the", "a", "an", "this", "that", "each", "every", "its", "their", "both"):
        return False
    if following.has("field_word") or (
        _at(tokens, index - 1).has("field_word") and not _at(tokens, index - 2).has("field")
    ):
        return True
    if (
        following.has("and")
        and _at(tokens, index + 3).has("field_word")
        and (name in columns or not token.strong - {"unknown", "question", "answer", "prompt"})
    ):
        return True
    earlier = [
        word for word in takewhile(lambda word: not word.has(JOINS), reversed(tokens[:index])) if not word.has("filler")
    ]
    previous = _at(earlier, 0)
    compared = (
        following.has(COMPARISONS | concepts("is neg between top bottom frequent rare")) or following.text == "in"
    )
    placed = (
        compared or previous.has("by top bottom frequent rare") or following.has("quantity") or following.text == "of"
    )
    if name in columns:
        return (
            placed
            and not token.has("text image video audio")
            and not previous.strong - {"top", "bottom", "frequent", "rare", "sorted", "quantity"}
        ) or ((previous.has("from") or following.has("from")) and not token.has("image video audio"))
    if any(
        word.strong - concepts("top bottom frequent rare sorted quantity n_percent duplicate group") for word in earlier
    ):
        return False
    among_chinese = not "".join(word.text for word in tokens[max(0, index - 2) : index + 3]).isascii()
    if token.has("column"):
        if any(
            word.has("field field_word") for word in takewhile(lambda word: not word.has(JOINS), tokens[index + 1 :])
        ):
            return False
        return placed and (bool(earlier) or among_chinese or not token.has("score") or index == 0)
    ranked = "by" in concepts_of(earlier[:1]) and any(word.has("top bottom frequent rare") for word in tokens)
    return token.has("unknown quoted") and (
        ranked
        or (
            placed
            and (among_chinese or previous.has("where") or following.text[:1] in tuple("<>=!") or token.text[0] == "`")
        )
    )


def _read_in_context(tokens: list[Token], index: int) -> None:
    token = tokens[index]
    if token.has("genre") and _at(tokens, index + 1).strong & concepts("link email ip phone"):
        token.concepts = {"unknown"}  # "GitHub links" are only some of the links
    elif _HTML.fullmatch(token.text) and not any(word.has("replace mask") for word in tokens):
        token.concepts = {"html"}
    elif token.has("such_as") and any(word.strong for word in tokens[max(0, index - 2) : index]):
        for example in takewhile(lambda word: not word.has(JOINS), tokens[index:]):
            example.concepts = {"filler"} if example.has("unknown") else example.concepts


def _pass_description(tokens: list[Token], start: int) -> None:
    """In "these server logs" and 这批医疗数据, unknown words only say what the data is about."""
    words = list(
        takewhile(
            lambda word: not word.has(NOUNS) and word.strong <= {"unknown"} and not word.has(_GRAMMAR),
            tokens[start + 1 : start + 7],
        )
    )
    if _at(tokens, start + 1 + len(words)).has(NOUNS):
        for word in words:
            word.concepts = {"filler"}


def _lists_values(tokens: list[Token], index: int) -> bool:
    """ "Tagged cat or dog", "words containing http or www"."""
    token, following = tokens[index], _at(tokens, index + 1)
    if (
        (token.has("contain") or (token.text in ("have", "with") and following.has("quoted suffix")))
        and following.text.isascii()
        and not following.has("filler odd string quantity")
    ):
        before = [word for word in tokens[max(0, index - 2) : index] if not word.has("filler")]
        return _at(before, len(before) - 1).has("word token") or any(
            word.text in ("词", "单词", "词语") for word in tokens[index:][:9]
        )
    return token.text in ("tagged", "labeled", "labelled") or (
        token.text in ("标签", "tag", "tags") and following.has("is contain")
    )


def _run_end(tokens: list[Token], first: int) -> int:
    """Where a bare word ends: Chinese words and hyphenated ones arrive in pieces."""
    stop = first + 1
    while not tokens[first].has("quoted") and 0 <= (following := _at(tokens, stop)).start - tokens[stop - 1].end <= 1:
        joined = following.start == tokens[stop - 1].end and following.text.isascii() == tokens[first].text.isascii()
        if not joined or following.has(JOINS | concepts("keep drop bracket")) or following.text in ("的", "就", "都"):
            break
        stop += 1
    return stop


def _plain_value(token: Token) -> Any:
    if token.text != token.value:
        return token.value
    if re.fullmatch(r"-?(0|[1-9]\d*)(\.\d+)?", token.text):
        return float(token.text) if "." in token.text else int(token.text)
    return {"true": True, "false": False}.get(token.text.lower(), token.text)


def _mark_values(request: str, tokens: list[Token], field: int) -> None:
    index, equates = field + 1, not tokens[field].has("field")
    while (
        (word := _at(tokens, index)).has("field_word is eq neg must bracket only")
        or word.text in ("in", "as", "either", "在", "值", "的", "value")
        or word.text in ("with", "include", "includes")
        or (word.has("having") and tokens[field].has("tag"))
    ):
        equates |= word.has("is eq having only") or word.text in ("in", "在", "include", "includes")
        index += 1
    if not equates or (_at(tokens, index + 1).has("trailing to") and _at(tokens, index).has("quantity")):
        return
    if _at(tokens, index).has(
        JOINS | COMPARISONS | concepts("between top bottom high low empty n_percent keep drop")
    ) or _at(tokens, index).text in ("the", "a"):
        return
    for word in tokens[field + 1 : index]:
        word.concepts = word.concepts & {"neg", "keep"} or {"is"}
    while True:
        value = _fuse(request, tokens, index, _run_end(tokens, index), "value")
        value.value = _plain_value(value)
        following = index + 1 + len(list(takewhile(lambda word: word.has("and or comma"), tokens[index + 1 :])))
        if following == index + 1 or not _continues_list(tokens, following):
            return
        del tokens[index + 1 : following]
        index += 1


def _continues_list(tokens: list[Token], index: int) -> bool:
    word = _at(tokens, index)
    if word.has(_GRAMMAR | {"field"}):
        return False
    following = _at(tokens, _run_end(tokens, index))
    ends = following.has(JOINS | {"bracket", "from"}) or following.text in ("的", "就", "都")
    return ends and (
        tokens[index - 1].has("or")
        or word.strong <= concepts("unknown quoted language quantity code suffix subject untouchable")
    )


def _mark_replacement(request: str, tokens: list[Token], marker: int) -> None:
    sentence = list(takewhile(lambda word: not word.has("stop then"), reversed(tokens[: marker + 3])))
    if not any(word.has("replace mask convert") for word in [*sentence, *tokens[max(0, marker - 4) : marker]]):
        return
    index = marker + 1
    while _at(tokens, index).text.lower() in (
        "a",
        "an",
        "the",
        "single",
        "string",
        "token",
        "placeholder",
        "一",
        "个",
        "单个",
        "占位符",
    ):
        index += 1
    word = _at(tokens, index)
    about_spaces = any(earlier.has("whitespace") for earlier in tokens[max(0, marker - 4) : marker])
    if word.has("whitespace") and not about_spaces:
        _fuse(request, tokens, index, index + 1, "replacement").value = " "
    elif word.has("empty") or word.text == "nothing":
        _fuse(request, tokens, index, index + 1 + _at(tokens, index + 1).has("string"), "replacement").value = ""
    elif word.has("quoted symbol") or (
        (
            (word.text.isupper() and not word.has("normal_form ascii qa llm"))
            or word.text.isdigit()
            or word.has("field")
            or (set(word.text) <= {"x"} and word.text)
        )
        and _at(tokens, index + 1).has(JOINS | {"replace"})
    ):
        _fuse(request, tokens, index, index + 1, "replacement")
    else:
        return
    for word in tokens[marker:index]:
        word.concepts = {"into"}
    old = marker - 1 - _at(tokens, marker - 1).has("replace")
    if _at(tokens, old).has("unknown") and tokens[old].text.isupper():
        _fuse(request, tokens, old, old + 1, "quoted")


def _mark_condition(request: str, tokens: list[Token], marker: int) -> None:
    if not any(word.has("llm model_name") for word in tokens):
        return
    words = list(takewhile(lambda word: not word.has("comma then stop"), tokens[marker + 1 :]))
    if words and not words[0].has("quantity"):
        condition = _fuse(request, tokens, marker, marker + 1 + len(words), "condition")
        condition.value = condition.text.removeprefix("whether ")
