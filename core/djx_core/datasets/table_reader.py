"""Reads CSV and TSV. Every cell stays the string that was written."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from djx_core.datasets.datafile import DataFile, is_undecodable, shown
from djx_core.datasets.records import MAX_ROW_BYTES, BadRecord, Record

csv.field_size_limit(MAX_ROW_BYTES)

_ROWS_TO_JUDGE = 200
_SEPARATOR_HINT = re.compile(r'"?sep=(.)"?\s*$')


@dataclass(frozen=True)
class Layout:
    delimiter: str
    quoted: bool
    header_line: int
    columns: list[str]
    notices: list[str]


def find_layout(file: DataFile, head: str) -> Layout:
    """Find the delimiter and the header from the start of the file."""
    usual = "\t" if file.format == "tsv" else ","
    hint = _SEPARATOR_HINT.match(head.partition("\n")[0])
    stated = file.delimiter or (hint and hint.group(1))
    candidates = [stated] if stated else list(dict.fromkeys([usual, ",", ";", "\t", "|"]))
    tables = {delimiter: _Table(head, delimiter, bool(hint)) for delimiter in candidates}
    delimiter = max(candidates, key=lambda candidate: tables[candidate].fit)
    if not tables[delimiter].fit:
        delimiter = candidates[0]
    table = tables[delimiter]
    if not table.rows:
        return Layout(delimiter, True, 0, [], [])
    line, cells = table.rows[table.header]
    if is_undecodable("".join(cells)):
        raise file.wrong_encoding()
    columns = _column_names(file, line, cells)
    notices = [] if delimiter == usual else [f"{file.path}: cells are separated by {delimiter!r}."]
    if table.header:
        notices.append(f"{file.path}: the header is on line {line}; what stands above it is read as a title.")
    return Layout(delimiter, table.quoted, line, columns, notices)


class _Table:
    """The first rows as one delimiter would split them."""

    def __init__(self, head: str, delimiter: str, has_hint: bool) -> None:
        self.quoted = delimiter != "\t" or not _has_bare_quotes(head)
        reader = csv.reader(
            io.StringIO(head, newline=""),
            delimiter=delimiter,
            quoting=csv.QUOTE_MINIMAL if self.quoted else csv.QUOTE_NONE,
        )
        self.rows: list[tuple[int, list[str]]] = []
        line = 1
        for cells in islice(reader, _ROWS_TO_JUDGE):
            if any(cell.strip() for cell in cells) and not (has_hint and line == 1):
                self.rows.append((line, cells))
            line = reader.line_num + 1
        self.header = self._find_header()

    def _find_header(self) -> int:
        """The first row, unless that is a title: one cell, above a full row of names that the rest agrees with."""
        for index, (_, cells) in enumerate(self.rows[:10]):
            if sum(bool(cell.strip()) for cell in cells) > 1 and not cells[0].startswith("#"):
                below = [len(row) for _, row in self.rows[index + 1 :]]
                usual_width = Counter(below).most_common(1)[0][0] if below else 0
                return index if usual_width == len(cells) and all(map(_is_name, cells)) else 0
            if index == 0 and len(cells) == 2 and not cells[0].strip():
                break  # pandas writes its index under an empty name.
        return 0

    @property
    def fit(self) -> tuple[float, int] | tuple[()]:
        """How well the rows agree with a header of several columns; empty where there is no such header."""
        if not self.rows or (width := len(self.rows[self.header][1])) < 2:
            return ()
        body = self.rows[self.header :]
        return round(sum(len(cells) == width for _, cells in body) / len(body), 1), width


def _is_name(cell: str) -> bool:
    return len(cell) <= 60 and not re.search(r"^\s*[\d.,-]+\s*$|[.!?。！？]$", cell)


def _has_bare_quotes(head: str) -> bool:
    """Many TSV files quote nothing, so that a cell may start with a quotation mark that is part of its text."""
    try:
        for _ in csv.reader(io.StringIO(head, newline=""), delimiter="\t", strict=True):
            pass
    except csv.Error as error:
        return "expected after" in str(error)
    return False


def _column_names(file: DataFile, line: int, cells: list[str]) -> list[str]:
    names = [cell.strip() for cell in cells]
    while not names[-1]:
        names.pop()
    names = [name or (f"column_{index + 1}" if index else "") for index, name in enumerate(names)]
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        raise file.unreadable(f"has two columns named {repeated[0]!r} in its header, line {line}. Rename one.")
    return names


def table_rows(file: DataFile, next_line: Callable[[], str], layout: Layout) -> Iterator[tuple[Record | BadRecord, int]]:
    """Each row below the header, with its size."""
    columns = layout.columns
    for line, cells, written in _split(next_line, layout):
        if line <= layout.header_line:
            continue
        if isinstance(cells, str):
            cause = cells
        elif not any(cells) or written.isspace():
            continue
        elif not written.isascii() and is_undecodable(written):
            cause = file.undecodable_cause
        elif len(cells) < len(columns) or any(cell.strip() for cell in cells[len(columns) :]):
            cause = f"has {len(cells)} cells where the header has {len(columns)}"
        else:
            yield Record(dict(zip(columns, cells, strict=False)), file.path, line), len(written)
            continue
        yield BadRecord(file.path, line, cause, shown(written.rstrip("\r\n"))), len(written)


def _split(next_line: Callable[[], str], layout: Layout) -> Iterator[tuple[int, list[str] | str, str]]:
    """Each row's first line, its cells (or what is wrong with it) and its text."""
    taken: list[str] = []
    again: list[str] = []

    def lines() -> Iterator[str]:
        while line := again.pop() if again else next_line():
            taken.append(line)
            yield line

    quoting = csv.QUOTE_MINIMAL if layout.quoted else csv.QUOTE_NONE
    number = 1
    while True:
        try:
            for cells in csv.reader(lines(), delimiter=layout.delimiter, quoting=quoting, strict=True):
                yield number, cells, "".join(taken)
                number += len(taken)
                taken.clear()
        except csv.Error:
            # A quotation mark left open has swallowed the lines below it: they are read again as rows.
            yield number, "a quotation mark is not closed, or not doubled inside a quoted cell", taken[0]
            number += 1
            again.extend(reversed(taken[1:]))
            taken.clear()
        else:
            return
