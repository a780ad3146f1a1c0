"""Find the one JSON document in a reply, among reasoning, fences, comments and prose.

The text is walked once. Whatever is inside a document is passed over with it, so a fence or a <think> tag in a
string is just text. Each find is ranked by how clearly it is offered as the answer, and a tie is refused.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum

from djx_core.jsonfix.outcome import Notes, Piece, RefusalError
from djx_core.jsonfix.parser import Parser
from djx_core.jsonfix.syntax import BLANK, COMMENT, KEY_AHEAD, NUMBER, QUOTES, STRING_START, WORD, compiled

_TAG = r"(?i:think|thinking|thoughts?|reasoning|reflection|analysis|scratchpad)"
_CLOSING_TAG = rf"</{_TAG}>|\[/THINK\]|◁/think▷|<\|end_of_thought\|>"
_LANDMARK = compiled(
    rf"(?P<thought>{_CLOSING_TAG})"
    rf"|(?P<open>[\[{{［｛]|\((?<!.\()(?=['\"\d]))|(?P<fence>```++|~~~++)[ \t]*+(?P<language>[A-Za-z][\w+-]*+)?+"
    rf"|<(?P<think>{_TAG})>|(?P<comment>/(?<!\S/)(?:/[^\n]*+|\*(?![./]).*?(?:\*/|\Z))"
    r"|\#(?<![^\n]\#)[^\n`]*+(?=\n))"
)
_END_OF_THOUGHT = compiled(rf"(?:{_CLOSING_TAG})(?=[ \t\r]*+(?:\n|[\[{{]|```\w*+[ \t\r]*+[\n\[{{]))")
_END_OF_PROSE = compiled(rf"{_END_OF_THOUGHT.pattern}|\n```")
_JSON_LIKE = compiled(
    rf"(?:[\[［]\s*+){{0,9}}+(?:[{{｛]\s*+(?:{STRING_START}|{KEY_AHEAD}|/[/*])|(?<=[\[［\s])(?:{STRING_START}|{NUMBER}\s*+,))"
)
_BETWEEN_LINES = compiled(rf"(?:{BLANK}++|{COMMENT})*+,?+(?:{BLANK}++|{COMMENT})*+")
# Only a brace: an extra ] could as well be a lost [.
_EXTRA_CLOSERS = compiled(r"(?<=\})(?:\s*+\})++(?=\s*+(?:\Z|```))")
_FRAGMENT_BEFORE = compiled(rf"(?:[{QUOTES}]\s*+[:：]|[\[{{]|(?:[{QUOTES}\d\]}}]|true|false|null),)\s*+\Z")
_FRAGMENT_AFTER = compiled(
    rf"[\s;,，]*+[\]}}］｝]|\s*+[,，]\s*+(?:[{QUOTES}\[{{]|(?:{NUMBER}|{WORD})\s*+(?:[,\]]|\Z)|\w++:\s)|\s*+[:：]"
    rf"|\s*+\"[^\"\n]*+\"\s*+:|[^\n\[{{]*?[{QUOTES}]\s*+[\]}}]|\s*+,?\s*+(?:\.\.\.|…)"
)
_LINE_ENDS = compiled(r"[ \t\r;,.。*`]*+(?:\n|\Z|</|//|/\*|\#)")
_ASSIGNMENT = compiled(r"(?:(?:const|let|var)\s++)?+\w++\s*+=")
_SETTING = re.compile(r"^[ \t-]*+[a-z_][\w.-]*+[ \t]*+[:=]", re.MULTILINE)
_CITATION = compiled(r"\[(?:\d{1,4}+|\"[^\"]*+\")?+\]|\{\}")
_SUBSCRIPTED = compiled(r"[A-Za-z0-9_\])]")
_ONLY_BLANK = compiled(f"{BLANK}*+")
_JSON_LANGUAGES = {"json", "jsonc", "json5", "jsonl", "ndjson", "jsonlines", "geojson"}
_LOOK_BACK = 200
# Both read a stretch of text a second time, so they are counted to keep the time linear.
_SHORTCUT_TRIES = 2
_RETURNS = 8
_MOST_STRAY_BRACKETS = 1000

Shortcut = Callable[[int], Piece | None]


class Rank(IntEnum):
    MENTIONED = 0
    IN_SENTENCE = 1
    SET_APART = 2
    FENCED = 3
    FENCED_AS_JSON = 4


@dataclass(slots=True)
class _Find:
    """A document, several on consecutive lines, or something that was meant as one and cannot be read."""

    start: int
    end: int
    language: str | None  # of the fence around it
    prefix: str  # what stands before it on its line
    pieces: list[Piece] = field(default_factory=list)
    refusal: RefusalError | None = None


class Locator:
    """Walks one text. `shortcut` may read a whole document at an offset faster than the parser does."""

    def __init__(self, text: str, parser: Parser, shortcut: Shortcut | None) -> None:
        self.text = text
        self.parser = parser
        self.shortcut = shortcut
        self.shortcut_tries = _SHORTCUT_TRIES
        self.returns_left = _RETURNS
        self.stray_brackets = 0
        self.notes = Notes()
        self.finds: list[_Find] = []
        self.language: str | None = None
        self.answer_start = 0  # where the text begins once the reasoning is over
        self.prose_start = 0  # the end of the last landmark
        self.prose_at: int | None = None
        self.is_settings_file: bool | None = None

    def document(self) -> Piece | None:
        """Return the document with all the repairs on the way to it, or None if no object or array is on offer."""
        text, at = self.text, 0
        while landmark := _LANDMARK.search(text, at):
            self._note_prose(landmark.start())
            at = self._visit(landmark)
            if landmark["open"] is None or (self.finds and self.finds[-1].end == at):
                self.prose_start = at
        self._note_prose(len(text))
        return self._choose()

    def _note_prose(self, end: int) -> None:
        if self.prose_at is None and self.prose_start < end:
            blank_end = _ONLY_BLANK.match(self.text, self.prose_start, end).end()  # type: ignore[union-attr]
            if blank_end < end:
                self.prose_at = blank_end
            elif not self.text[self.prose_start : end].isascii():
                self.notes.add(
                    "odd_whitespace" if self.prose_start or self.text[0] != "\ufeff" else "bom", self.prose_start
                )

    def _visit(self, landmark: re.Match[str]) -> int:
        start, end = landmark.span()
        if landmark["open"]:
            return self._read(start)
        if landmark["fence"]:
            if self.language is None:
                self.notes.add("fence", start)
                self.language = (landmark["language"] or "").lower()
                return end
            self.language = None
            return landmark.end("fence")
        if landmark["think"]:
            return self._skip_thought(landmark)
        if landmark["thought"]:
            self._forget(end)
            self.notes.add("think_block", start)
        else:
            self.notes.add("comments", start)
        return end

    def _skip_thought(self, opening: re.Match[str]) -> int:
        if self._prefix(opening.start()) and self.finds:
            self.prose_at = opening.start() if self.prose_at is None else self.prose_at
            return opening.end()
        closing = self.text.find(f"</{opening['think']}>", opening.end())
        if closing < 0:
            raise RefusalError("cut_off", "the text ends inside this reasoning, before any answer", opening.start())
        end = closing + len(opening[0]) + 1
        self.notes.add("think_block", opening.start())
        if not self.finds:
            self.answer_start = end
        return end

    def _forget(self, end: int) -> None:
        """A closing tag with no opening one: all that came before was reasoning."""
        self.finds.clear()
        self.notes.clear()
        self.language = self.prose_at = None
        self.answer_start = end

    def _read(self, start: int) -> int:
        find = _Find(start, start + 1, self.language, self._prefix(start))
        try:
            piece = self._try_shortcut(find) or self.parser.read(start)
        except RefusalError as refusal:
            return self._give_up(find, refusal)
        if "inner_quotes" in piece.notes and (resume := self._overrun(find, piece.end)):
            return self._give_up(find, RefusalError("ambiguous_json", "cannot tell where this ends", resume))
        if self._continues_last(start):
            find = self.finds[-1]
        else:
            self._count_stray(start)
            self.finds.append(find)
        find.pieces.append(piece)
        find.end = piece.end
        return piece.end

    def _count_stray(self, at: int) -> None:
        self.stray_brackets += 1
        if self.stray_brackets > _MOST_STRAY_BRACKETS:
            cause = f"over {_MOST_STRAY_BRACKETS} brackets belong to no single JSON document"
            raise next((find.refusal for find in self.finds if find.refusal), RefusalError("ambiguous_json", cause, at))

    def _try_shortcut(self, find: _Find) -> Piece | None:
        if (
            not self.shortcut
            or not self.shortcut_tries
            or (find.prefix and not _JSON_LIKE.match(self.text, find.start))
        ):
            return None
        self.shortcut_tries -= 1
        return self.shortcut(find.start)

    def _give_up(self, find: _Find, refusal: RefusalError) -> int:
        text = self.text
        if refusal.error_type == "too_deep":
            raise refusal
        self._count_stray(find.start)
        reached = max(self.parser.position, self.parser.strings.reached, refusal.offset, find.start + 1)
        is_attempt = _JSON_LIKE.match(text, find.start) or (not find.prefix and text[find.start] == "{")
        if is_attempt or find.language in _JSON_LANGUAGES:
            find.refusal = refusal
            self.finds.append(find)
        resume = self._overrun(find, reached)
        find.end = resume or reached
        return find.end

    def _overrun(self, find: _Find, reached: int) -> int | None:
        """Where a stray quote in the reasoning or the prose made the reading run on into the answer, if it did."""
        pattern = _END_OF_PROSE if find.prefix and find.language is None else _END_OF_THOUGHT
        overrun = pattern.search(self.text, find.start, reached + _LOOK_BACK)
        if not overrun or overrun.start() >= reached or not self.returns_left:
            return None
        self.returns_left -= 1
        return overrun.start()

    def _continues_last(self, start: int) -> bool:
        if not self.finds or self.finds[-1].refusal:
            return False
        last = self.finds[-1]
        between = self.text[last.end : start]
        is_footnote = self.text[start] == "[" and "\n" not in between
        return not is_footnote and bool(_BETWEEN_LINES.fullmatch(between))

    def _prefix(self, at: int) -> str:
        before = self.text[max(self.prose_start, at - _LOOK_BACK) : at]
        follows_find = self.finds and at - self.finds[-1].end == len(before) and "\n" not in before
        return (
            "]"
            if follows_find and not before.strip()
            else before.rpartition("\n")[2].strip(" \t\r\ufeff\u200b\u3000*`")
        )

    def _rank(self, find: _Find) -> Rank:
        ends_line = find.refusal or _LINE_ENDS.match(self.text, find.end)
        if find.language is not None:
            if find.language in _JSON_LANGUAGES:
                return Rank.FENCED_AS_JSON
            is_whole = not find.prefix or _ASSIGNMENT.fullmatch(find.prefix)
            return Rank.FENCED if is_whole and ends_line and not self._is_phrase(find) else Rank.MENTIONED
        if self._is_phrase(find):
            return Rank.MENTIONED
        if not find.prefix and ends_line:
            return Rank.SET_APART
        if find.pieces and _CITATION.fullmatch(find.pieces[0].json) and not self._is_offered_string(find):
            return Rank.MENTIONED
        if find.prefix.endswith((":", "：", ">")) and ends_line:
            return Rank.MENTIONED if self._is_setting(find) else Rank.SET_APART
        return Rank.IN_SENTENCE if self._is_data(find) and not self._is_setting(find) else Rank.MENTIONED

    def _is_data(self, find: _Find) -> bool:
        """Whether brackets within a sentence hold data, rather than an index, a range or a placeholder."""
        source = self.text[find.start : find.end]
        if source[0] == "(" or _SUBSCRIPTED.fullmatch(self.text[max(0, find.start - 1) : find.start]):
            return False
        if any(quote in source for quote in QUOTES):
            return True
        if find.refusal:
            return not find.prefix
        is_offered = find.prefix.endswith((":", "：")) or (source[0] == "{" and ("," in source or not find.prefix))
        return is_offered and "unquoted_values" not in find.pieces[0].notes

    def _is_offered_string(self, find: _Find) -> bool:
        return '"' in find.pieces[0].json and find.prefix.endswith((":", "："))

    def _is_phrase(self, find: _Find) -> bool:
        """Whether this is words in brackets, such as [citation needed] or a [section] heading."""
        if not find.pieces or "unquoted_values" not in (first := find.pieces[0]).notes or first.json[0] != "[":
            return False
        return "," not in first.json and "{" not in first.json

    def _is_setting(self, find: _Find) -> bool:
        """Whether this is one line of a YAML or TOML file, which holds more than this value."""
        if not _SETTING.fullmatch(find.prefix):
            return False
        if self.is_settings_file is None:
            after = _SETTING.search(self.text, find.end)
            self.is_settings_file = bool(after or len(_SETTING.findall(self.text, 0, find.start)) > 1)
        return self.is_settings_file

    def _choose(self) -> Piece | None:
        ranked = [(self._rank(find), find) for find in self.finds]
        best = max([rank for rank, _ in ranked], default=Rank.MENTIONED)
        if best == Rank.MENTIONED:
            return None
        first_best = next(find.start for rank, find in ranked if rank == best)
        rivals = [find for rank, find in ranked if rank == best or _rivals(rank, find, best, first_best)]
        for find in rivals:
            if find.refusal:
                raise find.refusal
        document = self._joined(rivals[0])
        for other in rivals[1:]:
            if "".join(self._joined(other).json.split()) != "".join(document.json.split()):
                cause = "the text holds a second, different JSON document; send only the one that is meant"
                raise RefusalError("ambiguous_json", cause, other.start)
        self._check_whole(rivals[0], document)
        return document

    def _joined(self, find: _Find) -> Piece:
        if len(find.pieces) == 1:
            return find.pieces[0]
        notes = Notes(json_lines=[find.pieces[1].start])
        for piece in find.pieces:
            notes.absorb(piece.notes)
        return Piece(find.start, find.end, f"[{','.join([piece.json for piece in find.pieces])}]", notes)

    def _check_whole(self, find: _Find, document: Piece) -> None:
        """Refuse a find that is only a part of a larger, broken document. Note what stood around a whole one."""
        text, notes = self.text, document.notes
        notes.absorb(self.notes)
        if self.prose_at is None:
            return
        is_untouched = not notes.keys() & {"missing_close", "json_lines", "inner_quotes"}
        if is_untouched and (extra := _EXTRA_CLOSERS.match(text, find.end)) and self.prose_at in range(*extra.span()):
            notes.add("extra_close", self.prose_at)
        else:
            before = text[max(self.answer_start, find.start - _LOOK_BACK) : find.start]
            if _FRAGMENT_AFTER.match(text, find.end) or _FRAGMENT_BEFORE.search(before):
                cause = "this looks like part of a larger document whose brackets or quotes do not pair up"
                raise RefusalError("ambiguous_json", cause, find.start)
            notes.add("prose", self.prose_at)


def _rivals(rank: Rank, find: _Find, best: Rank, best_start: int) -> bool:
    """Whether a find of lower rank still has a claim to be the answer."""
    if best == Rank.SET_APART:
        return rank == Rank.IN_SENTENCE and find.start > best_start  # A later sentence may correct the answer.
    return rank == Rank.SET_APART
