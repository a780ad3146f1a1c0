"""The shortcut for damage that is the same all over, such as a printed Python dict or a JavaScript object.

One split parts the strings from the structure; each is then mended whole, by C code. Nothing here judges: the
caller keeps the result only if it is valid JSON, and then it is what the tolerant parser would have written.
"""

import re
from itertools import accumulate, compress, islice

from djx_core.jsonfix.outcome import LISTED_PER_KIND, Notes, Piece
from djx_core.jsonfix.strict import decode
from djx_core.jsonfix.strings import cut_body
from djx_core.jsonfix.syntax import NOT_STRING_TAIL, NUMBER, PLAIN_ESCAPE, WORD

_HOLE = "\0"  # stands for a string in the structure
_QUOTED_WORDS = r'"(?<=\w ")\w[\w ]*+(?<! )"(?= \w)'
_DOUBLE = rf'"[^"\\“”]*+(?:(?:{PLAIN_ESCAPE}|{_QUOTED_WORDS}|“[^"\\“”]*+”)[^"\\“”]*+)*+"'
_SINGLE = rf"'[^'\\‘’]*+(?:(?:{PLAIN_ESCAPE}|\\'|(?<=\w)’(?=\w))[^'\\‘’]*+)*+'"
_CURLY = r'“[^"\\“”]*+”'
_COMMENT = rf"/(?<=\s/)(?:/{NOT_STRING_TAIL}[^\n\r]*+|\*(?:[^*]++|\*(?!/))*+\*/)"
# The last branch takes the rest of the text after a quote that opens no plain string, so nothing is read twice.
_TOKEN = re.compile(rf"""({_DOUBLE}|{_SINGLE}|{_CURLY}|{_COMMENT}|".*+|'.*+|“.*+|/.*+)""", re.DOTALL)
_STRING = re.compile(f"{_DOUBLE}|{_SINGLE}")
_CLOSER_OF = {'"': '"', "'": "'", "“": "”"}
_JOINED_COMMENT = re.compile(r"\0/[^\0]*+")
_QUOTE_OR_ESCAPE = re.compile(r'\\.|"')
_REQUOTED = {'"': '\\"', "\\'": "'"}

_TRAILING_COMMA = re.compile(r",(?<![\[{,],)(?=\s*+[\]}])")
_EMPTY_WITH_COMMA = re.compile(r"\[\s++,")
_BARE_KEY = re.compile(r"(?<![\w$])([^\W\d][\w$]*+)(?=:)")
_BARE_VALUE = re.compile(
    r": (?![tT][rR][uU]|[fF][aA][lL]|[nN](?i:ul|one|an|il)|[iI](?i:nf)|[uU](?i:ndef))"
    r"([^\W\d]\w*+(?: \w++)*+)(?=[,}\r\n])"
)
_INNER_QUOTE = re.compile(r'"(?<=[\w ]")(?=\w| \w)')
_PYTHON_WORD = re.compile(r"(?:True|False|None)(?![\w$]*+:)")
_LOST_COMMA = re.compile(r"[ \t\r\n](?<=[\0\d\]}el][ \t\r\n])(?=\s*+[\0\[{])")
_FULLWIDTH = re.compile("[，：［］｛｝]")
_TO_ASCII = dict(zip("，：［］｛｝", ",:[]{}", strict=True))
_JSON_WORD = {"True": "true", "False": "false", "None": "null"}
_LAST_ROW_GAP = re.compile(r".*\}(?=,\s*+\{)", re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_TO_CLOSERS = str.maketrans("[{", "]}")
_ENDS_WITH_VALUE = re.compile(rf"(?:[\0,]|(?<![\n])[\]}}]|[:,\[]\s*+(?:{NUMBER}|{WORD}))\s*+\Z")
_LOOK_BACK = 60
_USUAL_DEPTH = 20
_RAW_CONTROLS = {"\n": "\\n", "\r": "\\r", "\t": "\\t"}
_RAW_CONTROL = re.compile(r"[\n\r\t]")


def rewrite(text: str, start: int, end: int, *, is_cut: bool = False) -> Piece | None:
    """Mend text[start:end] in bulk, closing what is still open if it `is_cut`. The result may not be JSON."""
    if text.find(_HOLE, start, end) >= 0:
        return None
    parts = _TOKEN.split(text[start:end])
    notes = Notes()
    if not parts[-1] and not (is_cut and _STRING.fullmatch(parts[-2])):
        if not (is_cut and end == len(text) and _has_earlier_member(parts) and (closed := _closed_string(parts[-2]))):
            return None
        notes["cut_string"] = [end - len(parts[-2])]
        parts[-2] = closed
    rewriter = _Rewriter(parts, start, notes)
    if is_cut:
        if not (closers := _closers_due(rewriter.structure)):
            return None
        rewriter.structure += closers
        notes["cut_off"] = [end]
    template = rewriter.mend_structure().replace("%", "%%").replace(_HOLE, "%s")
    return Piece(start, end, template % tuple(rewriter.mend_strings()), notes)


def rewrite_rows(text: str, start: int) -> Piece | None:
    """Mend an array's objects from `start` up to the last one, whose end may be missing. The result is sound."""
    last_gap = _LAST_ROW_GAP.match(text, start)
    rows = rewrite(text, start, last_gap.end()) if last_gap else None
    try:
        return rows if rows and decode(f"[{rows.json}]") else None
    except ValueError:
        return None


def _has_earlier_member(parts: list[str]) -> bool:
    return any(gap.strip() for gap in parts[2:-2:2]) or parts[0].strip() != "["


def _closed_string(cut: str) -> str:
    closed = cut[0] + cut_body(cut) + cut[0]
    return closed if len(closed) > 2 and _STRING.fullmatch(closed) else ""


def _closers_due(structure: str) -> str:
    """The closers that a cut-off structure lacks, or "" where it takes the parser to tell."""
    if not _ENDS_WITH_VALUE.search(structure[-_LOOK_BACK:]):
        return ""
    brackets = structure.encode().translate(None, _NOT_BRACKETS).decode()
    for _ in range(_USUAL_DEPTH):
        brackets = brackets.replace("[]", "").replace("{}", "")
        if not brackets.strip("[{"):
            closers = brackets[::-1].translate(_TO_CLOSERS)
            may_be_inner = closers == structure.rstrip()[-1]
            return "" if may_be_inner else closers
    return ""


class _Rewriter:
    def __init__(self, parts: list[str], start: int, notes: Notes) -> None:
        self.parts = parts
        self.start = start
        self.notes = notes
        self.strings = parts[1::2]
        self.joined = _HOLE + _HOLE.join(self.strings)
        has_comments = "/" in self.joined and _HOLE + "/" in self.joined
        self.structure = self._without_comments() if has_comments else _HOLE.join(parts[::2])

    def _without_comments(self) -> str:
        """Take the comments from the strings. Return the structure with spaces for them, which keeps every offset."""
        parts = self.parts
        stretches = _JOINED_COMMENT.split(self.joined)
        comments = list(accumulate([stretch.count(_HOLE) + 1 for stretch in stretches[:-1]], initial=-1))[1:]
        listed = comments[:LISTED_PER_KIND]
        offsets = list(accumulate(map(len, parts[: 2 * listed[-1] + 1]), initial=self.start))
        self.notes["comments"] = [offsets[2 * index + 1] for index in listed]
        fillers = [_HOLE] * len(self.strings)
        is_string = bytearray(b"\1") * len(fillers)
        for index in comments:
            fillers[index], is_string[index] = " " * len(self.strings[index]), False
        self.strings, self.joined = list(compress(self.strings, is_string)), "".join(stretches)
        parts[1::2] = fillers
        return "".join(parts)

    def mend_structure(self) -> str:
        structure = self.structure
        if not structure.isascii() and self._note("fullwidth", _FULLWIDTH):
            for wide, narrow in _TO_ASCII.items():
                structure = structure.replace(wide, narrow)
            self.structure = structure
        has_bare_keys = structure.count(":") > structure.count(_HOLE + ":")
        may_lack_commas = "," not in structure or _HOLE + " " in structure or structure.count("\n") > 2
        if self._note("trailing_commas", _TRAILING_COMMA) and not _EMPTY_WITH_COMMA.search(structure):
            structure = _TRAILING_COMMA.sub("", structure)
        if ("T" in structure or "F" in structure or "N" in structure) and self._note("python_literals", _PYTHON_WORD):
            structure = _PYTHON_WORD.sub(lambda word: _JSON_WORD[word[0]], structure)
        if self._note("unquoted_values", _BARE_VALUE):
            structure = _BARE_VALUE.sub(lambda value: f': "{value[1]}"', structure)
        if may_lack_commas and self._note("missing_commas", _LOST_COMMA):
            structure = _LOST_COMMA.sub(",", structure)
        if has_bare_keys and self._note("unquoted_keys", _BARE_KEY):
            structure = '"'.join(_BARE_KEY.split(structure))
        return structure

    def mend_strings(self) -> list[str]:
        joined = self.joined
        for opener, kind in (("'", "single_quotes"), ("“", "smart_quotes")):
            if _HOLE + opener in joined:
                self._note_strings(kind, opener)
                joined = self._requote(joined, opener)
        if joined.count('"') > 2 * len(self.strings) and self._note_within("inner_quotes", _INNER_QUOTE, '"'):
            joined = _INNER_QUOTE.sub(r'\\"', joined)
        if "\n" in joined or "\t" in joined:
            self._note_within("raw_newlines", _RAW_CONTROL)
            for raw, escaped in _RAW_CONTROLS.items():
                joined = joined.replace(raw, escaped)
        return self.strings if joined is self.joined else joined[1:].split(_HOLE)

    @staticmethod
    def _requote(joined: str, opener: str) -> str:
        needs_escapes = opener == "'" and ("\\'" in joined or joined.count('"') > 2 * joined.count(_HOLE + '"'))
        if needs_escapes:
            return _HOLE.join([_with_escapes(token) if token[:1] == "'" else token for token in joined.split(_HOLE)])
        ended = joined.replace(_HOLE + opener, _HOLE + '"') + _HOLE
        return ended.replace(_CLOSER_OF[opener] + _HOLE, '"' + _HOLE)[:-1]

    def _note(self, kind: str, pattern: re.Pattern[str]) -> bool:
        """Note where the pattern first occurs in the structure, and return whether it does."""
        offsets = []
        at = holes = 0
        offset = self.start
        for match in islice(pattern.finditer(self.structure), LISTED_PER_KIND):
            found = match.start(match.lastindex or 0)
            passed = self.structure.count(_HOLE, at, found)
            offset += found - at - passed + len("".join(self.strings[holes : holes + passed]))
            at, holes = found, holes + passed
            offsets.append(offset)
        if offsets:
            self.notes[kind] = offsets
        return bool(offsets)

    def _note_strings(self, kind: str, opener: str) -> None:
        indexes = (index for index, token in enumerate(self.strings) if token[0] == opener)
        self.notes[kind] = self._string_offsets(list(islice(indexes, LISTED_PER_KIND)))

    def _note_within(self, kind: str, pattern: re.Pattern[str], opener: str = "") -> bool:
        """Note the pattern's first place in each string with this opener, and return whether any has it."""
        matches = ((index, pattern.search(token)) for index, token in enumerate(self.strings))
        places = ((index, match.start()) for index, match in matches if match and match.string.startswith(opener))
        found = dict(islice(places, LISTED_PER_KIND))
        if found:
            starts = self._string_offsets(list(found))
            self.notes[kind] = [start + within for start, within in zip(starts, found.values(), strict=True)]
        return bool(found)

    def _string_offsets(self, indexes: list[int]) -> list[int]:
        count = indexes[-1] + 1
        gaps = list(accumulate(map(len, self.structure.split(_HOLE, count)[:count])))
        strings = list(accumulate(map(len, self.strings[:count]), initial=self.start))
        return [gaps[index] + strings[index] for index in indexes]


def _with_escapes(single_quoted: str) -> str:
    body = single_quoted[1:-1]
    if '"' in body or "\\'" in body:
        body = _QUOTE_OR_ESCAPE.sub(lambda mark: _REQUOTED.get(mark[0], mark[0]), body)
    return f'"{body}"'
