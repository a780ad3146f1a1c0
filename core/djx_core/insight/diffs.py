"""An edit as a short word-level diff."""

import re
import unicodedata
from collections import deque
from difflib import SequenceMatcher

from djx_core.errors import clipped
from djx_core.insight.results import Diff
from djx_core.running.ledger import first_difference

MASK = "\ufdd0"
"""Stands for something that a page must not show. Unicode keeps this code point for a program's own use."""

# Chinese and Japanese have no spaces, so each of their characters counts as a word.
_TOKEN = re.compile(r"[^\W\u2e80-\u9fff]+|.", re.DOTALL)
# Spaces as items of their own would match each other everywhere, which is slow.
_SPACED_TOKEN = re.compile(f"(?:{_TOKEN.pattern}) ?", re.DOTALL)
_BROKEN_WORD = re.compile(r"\A[!-~]{0,15} (?=.)")
_WINDOW = 1500
_LEAD = 80
_SURE_MATCH = 12
_VISIBLE = {" ": "·", "\n": "↵", "\t": "⇥"}

_Block = tuple[str, str]
"""A stretch before and after the edit. Equal strings are text that stayed."""


def word_diff(before: str, after: str, room: int, *, cut_start: bool = False, cut_end: bool = False) -> Diff:
    """The first changes, in about `room` characters. The flags say that both texts are excerpts."""
    start = max(0, first_difference(before, after) - _LEAD)
    before, after = before[start:], after[start:]
    ending = max(0, first_difference(before[::-1], after[::-1]) - _LEAD)
    ending = 0 if cut_end else min(ending, max(0, min(len(before), len(after)) - _LEAD))
    before, after = before[: len(before) - ending], after[: len(after) - ending]
    blocks = _blocks(before[:_WINDOW], after[:_WINDOW])
    if overruns := cut_end or max(len(before), len(after)) > _WINDOW:
        blocks = _without_false_ending(blocks)
    return _fitted(blocks, room, cut_start or start > 0, overruns or ending > 0)


def _blocks(before: str, after: str) -> list[_Block]:
    old, new = _SPACED_TOKEN.findall(before), _SPACED_TOKEN.findall(after)
    changes: list[tuple[int, int, int, int]] = []
    for kind, a, b, c, d in SequenceMatcher(None, old, new).get_opcodes():
        if kind != "equal":
            # A lone mark that two changes happen to share would only chop them up.
            if changes and changes[-1][1] == a - 1 and not old[a - 1][0].isalnum():
                a, _, c, _ = changes.pop()
            changes.append((a, b, c, d))
    blocks, kept, done = [], "", 0
    for a, b, c, d in changes:
        head, change, tail = _narrowed("".join(old[a:b]), "".join(new[c:d]))
        kept += "".join(old[done:a]) + head
        blocks += [(kept, kept), change]
        kept, done = tail, b
    kept += "".join(old[done:])
    return [block for block in [*blocks, (kept, kept)] if any(block)]


def _narrowed(removed: str, added: str) -> tuple[str, _Block, str]:
    """A change, apart from the words and spaces that both sides begin and end with."""
    old, new = deque(_TOKEN.findall(removed)), deque(_TOKEN.findall(added))
    head = tail = ""
    while old and new and old[0] == new[0]:
        head, _ = head + old.popleft(), new.popleft()
    while old and new and old[-1] == new[-1]:
        tail, _ = old.pop() + tail, new.pop()
    return head, ("".join(old), "".join(new)), tail


def _without_false_ending(blocks: list[_Block]) -> list[_Block]:
    """Two excerpts of equal length stop at different words, which is no change."""
    for index in range(len(blocks) - 1, 0, -1):
        if blocks[index][0] == blocks[index][1] and len(blocks[index][0]) >= _SURE_MATCH:
            return blocks[: index + 1]
    return blocks


def _fitted(blocks: list[_Block], room: int, cut_start: bool, cut_end: bool) -> Diff:
    context, left = min(room // 4, _LEAD), room
    diff: Diff = []
    for index, (old, new) in enumerate(blocks):
        if left <= 0:
            cut_end = True
            break
        pieces: Diff
        if old != new:
            pieces = [("-", clipped(_visible(old), room // 2)), ("+", clipped(_visible(new), room // 2))]
        elif index == 0:
            cut_start |= len(old) > context
            pieces = [("=", _BROKEN_WORD.sub("", old[-context:]) if cut_start else old)]
        elif index == len(blocks) - 1 or left <= 2 * context < len(old):
            pieces, left = [("=", clipped(old, context))], 0
        else:
            pieces = [("=", old if len(old) <= 2 * context else f"{old[:context]} … {old[-context:]}")]
        diff += [piece for piece in pieces if piece[1]]
        left -= sum(len(text) + 4 for _, text in pieces)
    if cut_start:
        diff = [("=", f"…{diff[0][1]}"), *diff[1:]] if diff and diff[0][0] == "=" else [("=", "…"), *diff]
    if cut_end and diff and not diff[-1][1].endswith("…"):
        diff = [*diff[:-1], ("=", f"{diff[-1][1]}…")] if diff[-1][0] == "=" else [*diff, ("=", "…")]
    return diff


def _visible(text: str) -> str:
    """Spell out a change that consists of characters that cannot be seen."""
    if MASK in text or not all(unicodedata.category(character)[0] in "ZC" for character in text):
        return text
    return "".join(_VISIBLE.get(character) or f"<U+{ord(character):04X}>" for character in text)
