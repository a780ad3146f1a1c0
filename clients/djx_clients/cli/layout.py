"""Tables, and lines in colour that are cut to the terminal's width."""

import os
import shutil
import sys
import unicodedata
from collections.abc import Iterable, Sequence

from djx_clients.cli.output import printable, say

Piece = tuple[str, str]
"""A style, or "" for none, and its text."""
_STYLES = {"bold": "1", "dim": "2", "red": "31", "green": "32", "yellow": "33", "cyan": "36", "removed": "31;9"}
_WIDEST = 120


def in_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def line_width() -> int:
    return min(shutil.get_terminal_size((_WIDEST, 24)).columns, _WIDEST)


def width_of(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def on_one_line(text: str) -> str:
    return printable(text.replace("\n", "↵").replace("\t", "⇥").replace("\u2028", "↵").replace("\u2029", "↵"))


def cut(text: str, width: int) -> str:
    if width_of(text) <= width:
        return text
    text = text[: max(width - 1, 0)]
    while text and width_of(text) >= width:
        text = text[:-1]
    return f"{text}…"


def say_line(*pieces: Piece, whole: bool = False) -> None:
    """Print one line, whatever the texts hold. Unless `whole`, it ends at the terminal's edge."""
    room, colour, parts = sys.maxsize if whole else line_width(), in_colour(), []
    for style, given in pieces:
        shown = cut(text := on_one_line(given), room)
        parts.append(f"\x1b[{_STYLES[style]}m{shown}\x1b[0m" if colour and style and shown else shown)
        room -= width_of(shown)
        if shown != text or room <= 0:
            break
    print("".join(parts).rstrip())


def say_table(rows: Iterable[Sequence[str]], numbers: Sequence[int] = ()) -> None:
    """The columns in `numbers` are aligned to the right."""
    table = [[on_one_line(cell) for cell in row] for row in rows]
    widths = [max(map(width_of, column)) for column in zip(*table, strict=True)]
    for row in table:
        gaps = [" " * (width - width_of(cell)) for cell, width in zip(row, widths, strict=True)]
        say("  ".join(gaps[i] + cell if i in numbers else cell + gaps[i] for i, cell in enumerate(row)).rstrip())
