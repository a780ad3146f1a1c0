"""Reads CSV and TSV. Every cell stays the string that was written."""

import csv
import re
from collections.abc import Callable, Iterator

from djx_core.datasets.datafile import DataFile, is_undecodable, shown
from djx_core.datasets.records import BadRecord, Record
from djx_core.datasets.table_layout import Layout

_TOTAL_LABELS = frozenset({"Total", "TOTAL", "Totals", "Total:", "Grand Total", "Sum", "合计", "总计"})
_FIGURE = re.compile(r"[\d., %-]*")


def starts_inside_cell(data: bytes, layout: Layout) -> bool:
    """Whether `data`, which begins at a line's start, begins inside a quoted cell.

    The first quotation mark that can only open a cell, or only close one, settles it.
    """
    edge = re.escape(layout.delimiter.encode()) + rb"\r\n"
    telling = rb'(?P<opens>(?:^|[%b])"(?:"")*+[^%b"])|[^%b"](?:"")*+"[%b]' % ((edge,) * 4)
    if not (layout.quoted and b'"' in data and (found := re.search(telling, data))):
        return False
    return bool(found["opens"]) != bool(data.count(b'"', 0, found.end()) % 2)


def table_rows(
    file: DataFile, next_line: Callable[[], str], layout: Layout
) -> Iterator[tuple[Record | BadRecord, int]]:
    """Each row below the header, with its size."""
    columns = layout.columns
    for line, cells, written in _split(next_line, layout):
        if line <= layout.header_line:
            continue
        if isinstance(cells, str):
            cause = cells
        elif written.isspace() or (len(cells) > 1 and not any(cells)):
            continue
        elif not written.isascii() and is_undecodable(written):
            cause = file.undecodable_cause
        elif len(cells) < len(columns) or any(cell.strip() for cell in cells[len(columns) :]):
            cause = f"the header has {len(columns)} cells, and this row {len(cells)}"
            if len(cells) > len(columns):
                cause += f"; a cell that holds {layout.delimiter!r} needs double quotes around it"
        elif cells[-1] == columns[-1] and _is_header(cells, columns):
            cause = "the header again, as where files were joined"
        elif cells[0] in _TOTAL_LABELS and _are_sums(cells[1:]):
            cause = "a spreadsheet's line of totals, not a row of data"
        else:
            yield Record(dict(zip(columns, cells, strict=False)), file.path, line), len(written)
            continue
        yield BadRecord(file.path, line, cause, shown(written.rstrip("\r\n"))), len(written)


def _is_header(cells: list[str], columns: list[str]) -> bool:
    """With one column, or numbers for names, it could as well be a row."""
    same = [cells[0].removeprefix("\ufeff"), *cells[1:]] == columns
    return same and len(cells) > 1 and not all(map(str.isdigit, cells))


def _are_sums(cells: list[str]) -> bool:
    """Figures under some columns, and nothing under those that hold text."""
    return any(cells) and not all(cells) and all(map(_FIGURE.fullmatch, cells))


def _split(next_line: Callable[[], str], layout: Layout) -> Iterator[tuple[int, list[str] | str, str]]:
    """Each row's first line, its cells (or what is wrong with it) and its text."""
    taken: list[str] = []
    again: list[str] = []

    def lines() -> Iterator[str]:
        while line := again.pop() if again else next_line():
            taken.append(line)
            yield line

    number = 1
    while True:
        try:
            for cells in layout.split(lines()):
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
