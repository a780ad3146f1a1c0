"""Read one value that has no quotes: a number, a literal, or words that must be a string."""

import re
from json.encoder import encode_basestring

from djx_core.jsonfix.outcome import Notes, RefusalError
from djx_core.jsonfix.syntax import KEY_AHEAD, NUMBER, QUOTED_KEY, QUOTES, SEMICOLON_AS_COMMA, WORD, compiled

LITERALS = {"true": "true", "false": "false", "null": "null", "True": "true", "False": "false", "None": "null"}
_SHOUTED = {"TRUE": "true", "FALSE": "false", "NULL": "null", "Null": "null"}

_TOKEN = rf"(?:{NUMBER}|{WORD})"
_STOP = rf"[,，\]}}］｝)\n\r]|\Z|//|/\*|```|{SEMICOLON_AS_COMMA}"
_SCALAR = {
    "{": compiled(rf"{_TOKEN}(?=[^\S\n\r]*+(?:{_STOP}|{QUOTED_KEY})|\s++(?:\#|(?:\$|[^\W\d])\w*+\s*+[:：]))"),
    "[": compiled(rf"{_TOKEN}(?=[^\S\n\r]*+(?:{_STOP}|[\[{{])|\s++(?:[\#{QUOTES}]|{_TOKEN}(?:\s|{_STOP})))"),
}
_WORDS = compiled(
    rf"(?:[^\s\x00-\x1f,，\[\]{{}}［］｛｝(){QUOTES}]++|(?<=\w)['’](?=\w)"
    rf"|(?<=\s)\([^\n(),{QUOTES}]*+\)|[ \t\u3000]++(?!//|/\*|\#\s))++"
)
_AFTER_WORDS = compiled(rf"[^\S\n\r]*+(?:[,，\]}}］｝)\n\r]|//|/\*|\#|(?<=\s)(?={QUOTED_KEY}){KEY_AHEAD})")
_ENDS_TEXT = compiled(r"\s*+(?:\Z|```)")
_LEADING_ZERO = re.compile(r"-?0[0-9]+(?:\.[0-9]+)?")
_NO_WHOLE_PART = re.compile(r"(-?)(\.[0-9]+)")
_NO_VALUE = re.compile(r"[+-]?(?:nan|inf|infinity)|undefined|\.{2,}|…+|[-+.?]|<.*>|tru|fals?|nul", re.IGNORECASE)
# Each of these has a second reading: another notation for a number, a sum, a comment, two members run together.
_UNCLEAR = re.compile(
    r"\A(?:[+-]?0[xob][0-9a-f]+|\+[0-9]{1,6}|\+[0-9]+\.[0-9]+|-?[0-9]+(?:\.|L|n|e[+-]?|(?:_[0-9]{3})+)|[０-９．]+|nil|−[0-9.]+)\Z"
    r"|\A[0-9.]+ [-+*/] [0-9]|\A[:：=`「『«【]|[:：](?:\s|\Z)|\s[^\W\d]\w*+[:：](?!//)"
    r"|[^\W\d]：|[;；]|<!--|/\*|```|(?-i:\\[nu])",
    re.IGNORECASE,
)
_SEVERAL_NUMBERS = re.compile(r"[0-9]+(?:\s+[0-9]+)+")
_THOUSANDS = re.compile(r"(?<![0-9])[1-9][0-9]{0,2},\Z")


def read_bare(text: str, start: int, container: str, notes: Notes) -> tuple[str, int]:
    """Return the JSON for the unquoted value at `start`, and the offset after it."""
    if scalar := _SCALAR[container].match(text, start):
        token = scalar[0]
        if token[0] in "TFN":
            notes.add("python_literals", start)
        return LITERALS.get(token, token), scalar.end()
    match = _WORDS.match(text, start)
    if not match:
        raise RefusalError("invalid_json", "expected a value", start)
    words = match[0].rstrip()
    end = start + len(words)
    if _ENDS_TEXT.match(text, end):
        raise RefusalError("cut_off", "the text ends inside this value, so it may be incomplete", start)
    if _NO_VALUE.fullmatch(words):
        raise RefusalError("missing_value", f"{words[:30]} is not a value that JSON can hold", start)
    if not _AFTER_WORDS.match(text, end) or _is_unclear(words, text, start, container):
        raise RefusalError("ambiguous_json", "this unquoted value can be read in more than one way; quote it", start)
    kind, json = _meaning(words)
    notes.add(kind, start)
    return json, end


def _is_unclear(words: str, text: str, start: int, container: str) -> bool:
    if _UNCLEAR.search(words):
        return True
    if container == "{":
        return ":" in words and text[max(0, start - 200) : start].rstrip(" \t").endswith("\n")
    is_digit_group = len(words.partition(".")[0]) == 3 and _THOUSANDS.search(text[max(0, start - 5) : start])
    return bool("、" in words or _SEVERAL_NUMBERS.fullmatch(words) or (words[0] == "0" and is_digit_group))


def _meaning(words: str) -> tuple[str, str]:
    if words in _SHOUTED:
        return "python_literals", _SHOUTED[words]
    if fraction := _NO_WHOLE_PART.fullmatch(words):
        return "number_form", f"{fraction[1]}0{fraction[2]}"
    return "leading_zero" if _LEADING_ZERO.fullmatch(words) else "unquoted_values", encode_basestring(words)
