"""Decide what the backslashes in a string mean.

A writer either escapes backslashes or does not. One that starts no escape shows the second kind, and then the
\\n of C:\\new or the \\t of \\times is no control character either. Where the string leaves that open, it is refused.
"""

import re
from collections.abc import Callable

from djx_core.jsonfix.outcome import RefusalError
from djx_core.jsonfix.syntax import LATEX_NRT, compiled

_ESCAPE = compiled(r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|U[0-9a-fA-F]{8}|\r\n|.|\Z)")
_CONTROLS = {"n": "\n", "r": "\r", "t": "\t", "b": "\b", "f": "\f"}
_ONLY_ESCAPES = compiled(r"(?:[^\\]++|\\(?:[\"'\\/bfnrt]|u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|U000[0-9a-fA-F]{5}))*+")
_ROOT = r"(?:[A-Za-z]:|\.{1,2}|~|%\w++%|HK[A-Z_]++)\\|\\\\[\w.$?-]++\\(?!\\)"
_PATH = compiled(rf"(?<![\w\\])(?:{_ROOT})\S*+")
_DRIVE_PATH = compiled(r"[C-Hc-h]:\\(?:[bfnrt][a-z_0-9](?:\S*+\Z|[\w ]*+\\[a-z]{2})|\Z)")
_LATEX = compiled(LATEX_NRT)
_LOOKS_UNESCAPED = compiled(rf"(?<!\\)\\(?:[bf]|{LATEX_NRT})")
_SURELY_LATEX = compiled(r"(?<!\\)\\(?:frac|begin|boxed|binom|bar|text[a-z]{0,2})\{")
_NEW_LINE = compiled(r"[A-Z0-9\u2e80-\uffff]|[-*] |\\[nt]")
_CODE_RANGE = compiled(r"-\\[ux][0-9a-fA-F]{2}")
_NAME_WITH_ESCAPE = compiled(r'"[\w.-]++(?:\\[nrt][a-z][\w.-]++)++"')
_ENDS_CLAUSE = frozenset(".:;!?。：；！？")
_SPACE = compiled(r"\s")
_SENTENCE = compiled(r"\s|[\u2e80-\uffff]")


def has_lone_backslash(text: str) -> bool:
    return not _ONLY_ESCAPES.fullmatch(text)


def check_consistent(source: str, repaired: str, offset: int) -> None:
    """Refuse CORP\\nancy or src\\tests from a writer who left other backslashes undoubled."""
    if _NAME_WITH_ESCAPE.search(repaired) and has_lone_backslash(source):
        cause = "backslashes are not doubled here, so a \\n, \\r or \\t in another string is unclear; double them"
        raise RefusalError("ambiguous_json", cause, offset)


def is_path(body: str) -> bool:
    """Whether the string is a Windows path whose backslashes were not doubled."""
    path = _PATH.match(body)
    return bool(path and (_DRIVE_PATH.match(body) or has_lone_backslash(path[0])))


def unescape(body: str, offset: int, writer_is_careless: Callable[[], bool]) -> tuple[str, bool]:
    """Return the string's value, and whether any backslash was kept as a character."""
    if is_path(body):
        if "\\\\" in body[2:]:
            return body[:2] + body[2:].replace("\\\\", "\\"), True
        if not re.search(r"\\n[A-Z\\]", body) or not _SPACE.search(body):
            return body, True
    careless = has_lone_backslash(body) or _SURELY_LATEX.search(body)
    if careless or (_LOOKS_UNESCAPED.search(body) and writer_is_careless()):
        return _keep_backslashes(body, offset), True
    if "-\\x" in body and "[" in body:
        raise _unclear(offset + body.index("-\\x") + 1)
    return _ESCAPE.sub(_meaning, body), False


def _meaning(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if len(code) > 2 else _CONTROLS.get(code, code)


def _keep_backslashes(body: str, offset: int) -> str:
    in_path = bytearray(len(body))
    for path in _PATH.finditer(body):
        if is_path(path[0]):
            in_path[path.start() : path.end()] = b"\1" * len(path[0])
    is_sentence = bool(_SENTENCE.search(body))
    has_code_range = bool(_CODE_RANGE.search(body))

    def read(escape: re.Match[str]) -> str:
        code, start, end = escape[1], escape.start(), escape.end()
        if code in ("n", "r", "t"):
            if is_sentence and not in_path[start] and (_NEW_LINE.match(body, end) or body[end - 4 : end] == "\\n\\n"):
                return _CONTROLS[code]
            as_written = in_path[start] or not is_sentence
            if _LATEX.match(body, start + 1) or (as_written and not _NEW_LINE.match(body, end)):
                return escape[0]
            if code == "n" and is_sentence and not in_path[start] and body[start - 1 : start] in _ENDS_CLAUSE:
                return "\n"
        elif code in ('"', "'"):
            return code
        elif in_path[start] or code[:1] in ("x", "U"):
            return escape[0]
        elif code == "\\":
            if body[end : end + 1].isalpha():
                return code
        elif len(code) > 2:
            if not has_code_range:
                return _meaning(escape)
        elif not code.startswith(("\n", "\r")):
            return escape[0]
        raise _unclear(offset + start)

    return _ESCAPE.sub(read, body)


def _unclear(offset: int) -> RefusalError:
    cause = "this backslash may start an escape or stand for itself; double each one that stands for itself"
    return RefusalError("ambiguous_json", cause, offset)
