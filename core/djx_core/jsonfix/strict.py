"""JSON as RFC 8259 has it: decode, find the first fault, re-indent. C code reads the text."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import accumulate
from typing import Any, NoReturn

import jiter
import msgspec

from djx_core.errors import DjxError
from djx_core.jsonfix.outcome import RefusalError

MAX_CHARACTERS = 10_000_000
MAX_DEPTH = 200  # jiter's own limit
MAX_FORMATTED_CHARACTERS = 10 * MAX_CHARACTERS
TOO_DEEP = f"the nesting is deeper than the limit of {MAX_DEPTH} levels"

STRING = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"'
_STRUCTURE = re.compile(rf"({STRING})(\s*+:)?|[{{}}]")
_BEFORE_CONSTANT = re.compile(rf'(?:{STRING}|[^"NI-]++|-(?!I))*+')
_STRINGS = re.compile(STRING.encode())
_ESCAPED = re.compile(rb'\\[\\"]')
_NOT_LAYOUT = bytes(set(range(256)) - set(b'"[]{},'))
_DEPTH_STEP = [(byte in b"[{") - (byte in b"]}") for byte in range(256)]
# The RFC allows three things that jiter stops at: a repeated key, half a surrogate pair, thousands of digits.
_BEYOND_JITER = re.compile("Detected duplicate key|lone leading surrogate|unexpected end of hex|number out of range")
_LONGEST_INT = 4300  # Python's limit for turning digits into an int

_CAUSE_BY_TEXT = {
    "\ufeff": "a byte order mark is not allowed",
    "```": "a Markdown fence is not part of JSON",
    "'": "strings take double quotes, not single ones",
    "[“”‘’]": "strings take straight double quotes, not curly ones",
    "[，：［］｛｝\u3000]": "full-width punctuation is not JSON",
    "//|/\\*|#": "comments are not allowed",
    "(?:True|False|None)\\b": "JSON spells these true, false and null",
    "(?:NaN|-?Infinity|undefined)\\b": "JSON has no NaN, Infinity or undefined",
}
_CAUSE_BY_MESSAGE = {
    "Unterminated string": "this string is never closed",
    "Invalid control character": "a line break or control character in a string must be escaped",
    "Invalid \\": "this backslash starts no valid escape; write \\\\ for a backslash",
    "Expecting property name": "expected a key in double quotes",
    "Expecting ':'": "expected a colon after the key",
    "Expecting ','": "expected a comma or a closing bracket",
    "Extra data": "more text follows the end of the value",
    "Illegal trailing comma": "a trailing comma is not allowed",
}


def check_size(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise DjxError(
            "too_large",
            f"The text has {len(text):,} characters; the limit is {MAX_CHARACTERS:,}.",
            next_actions=["Split the text into smaller documents."],
        )


def decode(text: str) -> tuple[Any, bool]:
    """Return the value and whether a key may be repeated. Raise ValueError if the text is not JSON."""
    try:
        data = text.encode()
        return jiter.from_json(data, allow_inf_nan=False, catch_duplicate_keys=True, cache_mode="keys"), False
    except UnicodeEncodeError as error:
        raise DjxError("invalid_text", f"Character {error.start + 1} is not Unicode. Send the text as UTF-8.") from None
    except ValueError as error:
        if not _BEYOND_JITER.match(str(error)):
            raise
    try:
        value = json.loads(text, parse_int=_whole_number, parse_constant=_refuse_constant)
    except RecursionError:
        raise ValueError(TOO_DEEP) from None
    if nesting(data)[0] > MAX_DEPTH:
        raise ValueError(TOO_DEEP)
    return value, True


def _whole_number(digits: str) -> int | Decimal:
    return int(digits) if len(digits) <= _LONGEST_INT else Decimal(digits)


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)


def repeated_keys(valid_text: str) -> Iterator[int]:
    """Yield the offset of each key that its object already has."""
    objects: list[set[str]] = []
    for token in _STRUCTURE.finditer(valid_text):
        if token[2]:
            key = json.loads(token[1]) if "\\" in token[1] else token[1][1:-1]
            if key in objects[-1]:
                yield token.start()
            objects[-1].add(key)
        elif token[0] == "{":
            objects.append(set())
        elif token[0] == "}":
            objects.pop()


def require_valid(text: str) -> None:
    """Raise a DjxError with the line, column, excerpt and cause of the first fault, if there is one."""
    check_size(text)
    try:
        decode(text)
    except ValueError:
        raise _first_fault(text) from None


def _first_fault(text: str) -> DjxError:
    try:
        json.loads(text, parse_int=len, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        offset, message = error.pos, error.msg
    except ValueError:
        offset, message = len(_BEFORE_CONSTANT.findall(text)[0]), ""
    except RecursionError:
        return _too_deep()
    else:
        return _too_deep()
    refusal = RefusalError("invalid_json", _cause(text, offset, message), offset)
    return refusal.for_user(text, ["check_and_fix_json (djx json check) can repair most faults."])


def _too_deep() -> DjxError:
    return DjxError("too_deep", f"{TOO_DEEP.capitalize()}.")


def _cause(text: str, offset: int, message: str) -> str:
    before, after = text[:offset].rstrip(), text[offset : offset + 20]
    if not after:
        return "the text ends before the value is complete" if before else "the text is empty"
    if before.endswith(",") and after[0] in "]}":
        return "a trailing comma is not allowed"
    if after[0].isdigit() and re.search(r"(?<!\d)0\Z", text[max(0, offset - 2) : offset]):
        return "a number cannot have leading zeros"
    for pattern, cause in _CAUSE_BY_TEXT.items():
        if re.match(pattern, after):
            return cause
    return next((cause for start, cause in _CAUSE_BY_MESSAGE.items() if message.startswith(start)), "expected a value")


def nesting(valid_json: bytes) -> tuple[int, int]:
    """Return the greatest depth, and the sum of the depths of the lines that indenting would make."""
    marks = _ESCAPED.sub(b"", valid_json).translate(None, _NOT_LAYOUT).replace(b'""', b"")
    depths = list(accumulate(map(_DEPTH_STEP.__getitem__, _STRINGS.sub(b"", marks))))
    return max(depths, default=0), sum(depths)


def reindent(valid_text: str, indent: int = 2) -> str:
    """Change the whitespace between tokens and nothing else. An indent of 0 gives one compact line."""
    # msgspec stops at half a surrogate pair, so every \u escape passes through it in disguise.
    data = valid_text.replace("\\u", "\\u0000").encode()
    could_swell = len(data) * MAX_DEPTH * indent > MAX_FORMATTED_CHARACTERS
    if could_swell and nesting(data)[1] * indent > MAX_FORMATTED_CHARACTERS:
        raise DjxError(
            "too_large",
            f"Indented, the text would pass the limit of {MAX_FORMATTED_CHARACTERS:,} characters.",
            next_actions=["Format it with a smaller indent, or with 0 for one line."],
        )
    return msgspec.json.format(data, indent=indent or -1).decode().replace("\\u0000", "\\u")
