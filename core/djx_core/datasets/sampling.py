"""Draws a seeded sample across files without reading them whole."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from itertools import chain, islice, pairwise
from random import Random
from statistics import fmean
from typing import IO

from djx_core.datasets.datafile import DataFile
from djx_core.datasets.format import format_named, is_document
from djx_core.datasets.formats import json_reader, table_reader
from djx_core.datasets.formats.json_reader import LineBlock, rest_of_line
from djx_core.datasets.formats.table_layout import Layout, find_layout
from djx_core.datasets.formats.table_reader import starts_inside_cell, table_rows
from djx_core.datasets.json_writer import to_json
from djx_core.datasets.reading import add_partitions, chunks_of, file_chunks, has_line_ranges
from djx_core.datasets.records import BadRecord, Chunk, Record, Records, RowData

_MIN_BUDGET = 2 << 20
_MAX_BUDGET = 128 << 20
_WINDOWS = 256
_PIECE_BYTES = 32 << 10
_MAX_FILES = 64
# A file that cannot be entered in the middle is skimmed for this many times the bytes that get parsed.
_SKIM = 8
_NUMBERED_BYTES = 64 << 20
"""In a larger file, counting the lines before each window would take too long."""
_LOOK_AHEAD = 32 << 10


@dataclass
class Sample:
    """Rows in dataset order.

    `total_rows` counts unreadable rows too, and is an estimate unless `exact`. `across` is false where only the
    start of a file could be reached, as in a large compressed one.
    """

    records: list[Record] = field(default_factory=list)
    bad: list[BadRecord] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    total_rows: int = 0
    exact: bool = True
    across: bool = True

    @property
    def rows(self) -> list[RowData]:
        return [record.row for record in self.records]

    @property
    def size(self) -> int:
        return len(self.records) + len(self.bad)

    @property
    def whole(self) -> bool:
        """Whether the sample is the entire dataset."""
        return self.exact and self.size == self.total_rows

    def describe(self) -> str:
        if self.whole:
            return f"all {self.total_rows:,} rows"
        total = f"{self.total_rows:,}" if self.exact else f"about {self.total_rows:,}"
        where = "across the data" if self.across else "from the first part of each file (its format allows no seeking)"
        return f"{self.size:,} of {total} rows, drawn {where}"

    def thinned(self, size: int, random: Random) -> "Sample":
        if self.size <= size:
            return self
        chosen, good = sorted(random.sample(range(self.size), size)), len(self.records)
        records = [self.records[index] for index in chosen if index < good]
        return replace(self, records=records, bad=[self.bad[index - good] for index in chosen if index >= good])


_draws = ContextVar[dict[tuple[DataFile, int, int], Sample] | None]("draws", default=None)


@contextmanager
def drawing_once() -> Iterator[None]:
    """Within the block, samples of several sizes share what was read for the first."""
    token = _draws.set({})
    try:
        yield
    finally:
        _draws.reset(token)


def sample_of(chunks: Iterable[Chunk]) -> Sample:
    batch = Records()
    for chunk in chunks:
        batch.extend(chunk.read())
    return Sample(batch.records, batch.bad, batch.notices, batch.size)


def merged(samples: Sequence[Sample], size: int, random: Random) -> Sample:
    """One sample in which each of `samples` stands in proportion to its rows."""
    total = sum(sample.total_rows for sample in samples)
    result = Sample(total_rows=total, exact=all(s.exact for s in samples), across=all(s.across for s in samples))
    passed, offset = 0, random.randrange(max(total, 1))
    for sample in samples:
        before, passed = passed, passed + sample.total_rows
        share = (passed * size + offset) // total - (before * size + offset) // total if total > size else size
        part = sample.thinned(share, random)
        result.records += part.records
        result.bad += part.bad
        result.notices += [notice for notice in part.notices if notice not in result.notices]
    return result


def sample_files(files: Sequence[DataFile], size: int, seed: int, row_bytes: int) -> Sample:
    documents = [file for file in files if is_document(file)]
    others = [file for file in files if not is_document(file)]
    random = Random(seed)
    budget = min(max(_MIN_BUDGET, size * row_bytes), _MAX_BUDGET)
    while True:
        parts = [_draw_from_files(others, size, budget, random), _draw_documents(documents, size, random)]
        sample = merged(parts, size, random)
        if sample.whole or sample.size >= size * (1 if sample.total_rows < 2 * size else 0.9) or budget >= _MAX_BUDGET:
            break
        budget = min(budget * 4, _MAX_BUDGET)
    order = {file.path: index for index, file in enumerate(files)}
    sample.records.sort(key=lambda record: order[record.file])
    return sample


def _spread(count: int, wanted: int, random: Random) -> list[int]:
    """One index from each of `wanted` equal stretches of range(count)."""
    if count <= wanted:
        return list(range(count))
    return [random.randrange(*stretch) for stretch in pairwise(count * step // wanted for step in range(wanted + 1))]


def _draw_documents(files: Sequence[DataFile], size: int, random: Random) -> Sample:
    chosen = [files[index] for index in _spread(len(files), size, random)]
    return replace(sample_of(chunks_of(chosen, _PIECE_BYTES)), total_rows=len(files))


def _draw_from_files(files: Sequence[DataFile], size: int, budget: int, random: Random) -> Sample:
    stored = sum(file.size for file in files)
    limit = _MAX_FILES if stored > budget else max(size, _MAX_FILES)
    chosen = [files[index] for index in _spread(len(files), limit, random)]
    chosen_bytes = max(sum(file.size for file in chosen), 1)
    draws = [_draw(file, max(budget * file.size // chosen_bytes, _PIECE_BYTES), random) for file in chosen]
    sample = merged(draws, size, random)
    if len(chosen) < len(files):
        return replace(sample, total_rows=round(sample.total_rows * stored / chosen_bytes), exact=False)
    return sample


def _draw(file: DataFile, budget: int, random: Random) -> Sample:
    known, seed = _draws.get(), random.getrandbits(32)
    draws = {} if known is None else known
    if (key := (file, budget, seed)) not in draws:
        draws[key] = _draw_rows(file, budget, Random(seed))
        add_partitions(draws[key].records, file)
    return draws[key]


def _draw_rows(file: DataFile, budget: int, random: Random) -> Sample:
    if file.format not in ("json", "csv", "tsv", "parquet"):
        return _draw_from_start(file, budget, random)
    if file.format == "parquet":
        return _draw_parquet(file, budget, random)
    if file.size > budget and has_line_ranges(file):
        return _draw_windows(file, budget, None, random)
    if file.size > budget * _SKIM and file.seekable and file.format != "json":
        layout = find_layout(file, file.head())
        if len(layout.columns) > 1:  # With one column, a line inside a quoted cell looks like a row.
            return replace(_draw_windows(file, budget, layout, random), notices=layout.notices)
    with file.open_text() as text:
        chunks = (json_reader if file.format == "json" else table_reader).text_chunks(text, _PIECE_BYTES)
        sample = _skim(chunks, budget, random)
        if next(chunks, None) is None:
            return sample
        return replace(sample, total_rows=round(sample.total_rows / text.share_read), exact=False, across=False)


def _draw_from_start(file: DataFile, budget: int, random: Random) -> Sample:
    """For any format that offers no quicker way."""
    chunks = file_chunks(file, _PIECE_BYTES)
    sample = _skim(chunks, budget, random)
    if (following := next(chunks, None)) is None:
        return sample
    if (counted := format_named(file.format).row_count(file)) is not None:
        return replace(sample, total_rows=counted, exact=True, across=False)
    if not file.seekable or not format_named(file.format).is_text:
        rest = sum(chunk.read().size for chunk in chain([following], chunks))
        return replace(sample, total_rows=sample.total_rows + rest, across=False)
    row_bytes = fmean([len(to_json(row)) for row in sample.rows] or [1])
    return replace(sample, total_rows=max(round(file.size / row_bytes), sample.size + 1), exact=False, across=False)


def _skim(chunks: Iterator[Chunk], budget: int, random: Random) -> Sample:
    """Parse a random few of the next chunks."""
    wanted = math.ceil(budget / _PIECE_BYTES) + 1
    seen = list(islice(chunks, wanted * _SKIM))
    if all(isinstance(chunk, Records) for chunk in seen):
        return sample_of(seen)
    chosen = _spread(len(seen), wanted, random)
    sample = sample_of(seen[index] for index in chosen)
    return replace(sample, total_rows=round(sample.size * len(seen) / len(chosen)), exact=len(chosen) == len(seen))


def _draw_parquet(file: DataFile, budget: int, random: Random) -> Sample:
    from djx_core.datasets.formats.parquet_reader import first_rows, group_chunks, open_parquet

    with open_parquet(file) as parquet:
        groups = _spread(parquet.num_row_groups, max(budget // _PIECE_BYTES, 1), random)
        starts, draws = first_rows(parquet), []
        for group in groups:
            chunks = group_chunks(file, parquet, [group], starts[group], _PIECE_BYTES)
            draw = _skim(chunks, budget // len(groups), random)
            rows = parquet.metadata.row_group(group).num_rows
            draws.append(replace(draw, total_rows=rows, across=next(chunks, None) is None))
        # A group of long rows yields fewer for its budget, and must not count for less.
        share = min((draw.size / draw.total_rows for draw in draws if draw.total_rows), default=0)
        sample = merged(draws, round(share * sum(draw.total_rows for draw in draws)), random)
        return replace(sample, total_rows=parquet.metadata.num_rows, exact=True)


def _draw_windows(file: DataFile, budget: int, layout: Layout | None, random: Random) -> Sample:
    """Take every row that starts inside one of many short windows, so that long and short rows are equally likely."""
    width = max(budget // _WINDOWS, 4096)
    slots = math.ceil(file.size / width)
    windows = _spread(slots, max(budget // width, 1), random)
    with file.open_bytes() as stored:
        batches = [_window(file, stored, slot * width, width, layout) for slot in windows]
        counted = lines = 0
        for slot, batch in zip(windows, batches, strict=True):
            if numbered := file.size <= _NUMBERED_BYTES and layout is None:
                stored.seek(counted)
                lines += stored.read(max(slot * width - 1, 0) - counted).count(b"\n")
                counted = stored.tell()
            items: list[Record | BadRecord] = [*batch.records, *batch.bad]
            for item in items:
                item.line = item.line + lines + 1 + bool(slot) if numbered else 0
    sample = sample_of(batches)
    return replace(sample, total_rows=max(round(sample.size * slots / len(windows)), 1), exact=False)


def _window(file: DataFile, stored: IO[bytes], start: int, width: int, layout: Layout | None) -> Records:
    stored.seek(max(start - 1, 0))
    if start and not stored.readline(width).endswith(b"\n"):
        return Records()
    if layout is None:
        data = stored.read(start + width - stored.tell())
        return LineBlock(file, data if data.endswith(b"\n") else data + rest_of_line(file, stored), 0).read()
    opening = stored.tell()
    quoted = starts_inside_cell(stored.read(_LOOK_AHEAD), layout)
    stored.seek(opening)
    while quoted and stored.tell() < start + width and (line := rest_of_line(file, stored)):
        quoted = line.count(b'"') % 2 == 0
    batch, layout = Records(), replace(layout, header_line=0) if start else layout
    rows = table_rows(file, lambda: rest_of_line(file, stored).decode(errors="surrogateescape"), layout)
    while stored.tell() < start + width and (row := next(rows, None)):
        batch.add(row[0])
    # Inside a cell longer than the look-ahead, nothing parses as a row.
    return batch if len(batch.bad) <= len(batch.records) else Records()
