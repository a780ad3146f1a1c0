"""Counts exact and near duplicates. A small sample seldom holds both rows of a pair, so this looks at far more rows."""

import heapq
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from xxhash import xxh3_64_intdigest

from djx_core.datasets.dataset import Dataset
from djx_core.datasets.json_writer import json_line
from djx_core.datasets.sampling import Sample
from djx_core.datasets.text import TextView
from djx_core.running.kernels import DeduplicatorKernel, TextBatch

_WHOLE_BYTES = 160 << 20
_WHOLE_ROWS = 300_000
_WIDE_BYTES = 40 << 20
_WIDE_ROWS = 60_000
_NEAR_ROWS = 3000
_NEAR_CHARACTERS = 2 << 20
_OPENING = 24
_ROWS_PER_OPENING = 20
_NEIGHBOURS = 100


@dataclass(frozen=True)
class Copies:
    """`seen` is the share of copies among the rows looked at, and `likely` its projection to the whole dataset."""

    seen: float
    likely: float
    exact: bool

    def describe(self, what: str) -> str:
        if self.exact:
            return f"{percent(self.seen)} of rows are {what}"
        if not self.seen:
            return f"no {what} in the sample, which can miss them"
        if self.likely < self.seen * 1.2:
            return f"about {percent(self.seen)} of rows are {what}"
        return f"at least {percent(self.seen)} of rows are {what}, and about {percent(self.likely)} if they come in pairs"


def percent(share: float) -> str:
    return "under 0.1%" if 0 < share < 0.0005 else f"{share:.1%}"


def find_copies(dataset: Dataset, sample: Sample, view: TextView, near: DeduplicatorKernel) -> tuple[Copies, Copies]:
    """The exact copies, and the further rows that `near` would drop."""
    row_bytes = max(sum(len(record.raw or json_line(record)) for record in sample.records) // len(sample.records), 1)
    texts, coverage, whole = _wide_look(dataset, sample, view, row_bytes)
    room = max(min(_NEAR_ROWS, _NEAR_CHARACTERS // row_bytes), 2)
    first_seen: dict[int, int] = {}
    pairs: list[tuple[int, int]] = []
    # Near copies mostly open alike, so rows chosen by a hash of their opening are chosen together.
    chosen: list[tuple[int, int, str]] = []
    openings: Counter[int] = Counter()
    rows = 0
    for rows, text in enumerate(texts, 1):
        original = first_seen.setdefault(xxh3_64_intdigest(text.strip().encode()), rows)
        if original != rows:
            pairs.append((original, rows))
        elif len(chosen) < room:
            heapq.heappush(chosen, (_opening(text), rows, text))
        elif (opening := _opening(text)) >= chosen[0][0] and openings[opening] < _ROWS_PER_OPENING:
            openings[opening] += 1
            heapq.heapreplace(chosen, (opening, rows, text))
    chosen.sort(key=lambda entry: entry[1])
    originals = near.find_originals(near.fingerprint(TextBatch([text for _, _, text in chosen])))
    near_pairs = [(chosen[kept][1], chosen[row][1]) for row, kept in enumerate(originals) if kept != row]
    distinct = len(first_seen)
    return (
        _copies(pairs, rows, coverage, whole),
        _copies(near_pairs, len(chosen) * rows / distinct, coverage, whole and len(chosen) == distinct),
    )


def _opening(text: str) -> int:
    return xxh3_64_intdigest(text[:_OPENING].lower().encode())


def _wide_look(dataset: Dataset, sample: Sample, view: TextView, row_bytes: int) -> tuple[Iterable[str], float, bool]:
    """Many rows' texts, the share of the dataset that they are, and whether that is all of it."""
    if sample.whole:
        return view.texts(sample.rows), 1, True
    mixed = any(source.quota is not None for source in dataset.inputs)
    if sample.across and not mixed and sample.total_rows <= min(_WHOLE_ROWS, _WHOLE_BYTES // row_bytes):
        return view.texts(record.row for chunk in dataset.chunks() for record in chunk.read().records), 1, True
    wanted = min(_WIDE_ROWS, _WIDE_BYTES // row_bytes)
    if sample.across and wanted > sample.size:
        sample = dataset.sample(wanted, row_bytes=row_bytes)
    return view.texts(sample.rows), sample.size / sample.total_rows, False


def _copies(pairs: Sequence[tuple[int, int]], rows: float, coverage: float, exact: bool) -> Copies:
    """A far-apart pair shows only when both its rows are drawn, so each one seen stands for 1 / coverage of them."""
    copies_of = Counter(original for original, _ in pairs)
    apart = sum(copies_of[original] == 1 and copy - original > _NEIGHBOURS for original, copy in pairs)
    seen = len(pairs) / rows
    projected = (len(pairs) - apart + apart / coverage) / rows
    return Copies(seen, min(projected, max(seen, 0.5)), exact)
