"""Between two passes: a whole-dataset step decides from the keys, and each batch is given its share of the verdict."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any

import numpy as np

from djx_core.datasets.records import RowData
from djx_core.executors.checkpoint import Checkpoint, file_name
from djx_core.executors.scratch import Scratch
from djx_core.running.batch import Batch
from djx_core.running.ledger import Position
from djx_core.running.outcome import Indices, Verdict
from djx_core.running.steps import WholeStep

_PARTITION_ROWS = 2_000_000
_TWIN_RUNS, _TWINS_IN_A_RUN, _BATCHES_OF_A_RUN = 3, 30, 4
_MOST_PARTITIONS = 64

Place = tuple[int, int]
"""A batch, and a row in it."""


@dataclass
class Share:
    """The rows of one batch of the next pass: positions in the same batch of the last, or (batch, start, end)."""

    batch: int
    kept: Indices | None = None
    """None is all of them."""
    dropped: Indices = field(default_factory=partial(np.arange, 0))
    twin_positions: tuple[Indices, Indices, Indices] | None = None
    """For each dropped row, its twin's origin (-1 if it has none), file and line."""
    files: dict[int, str] = field(default_factory=dict)
    edits: dict[int, RowData] = field(default_factory=dict)
    splits: Indices | None = None

    @property
    def is_scattered(self) -> bool:
        return self.dropped.ndim > 1

    def fetch(self, scratch: Scratch, stage: int) -> tuple[Batch, Batch]:
        """The rows that are kept, and those that are dropped."""
        if self.is_scattered and self.kept is not None:
            kept, dropped = (
                scratch.fetch([(file_name(stage, batch, "rows"), start, end) for batch, start, end in spans.tolist()])
                for spans in (self.kept, self.dropped)
            )
            return kept, dropped
        rows: Batch = scratch.load(file_name(stage, self.batch, "rows"))
        return rows if self.kept is None else rows.take(self.kept.tolist()), rows.take(self.dropped.tolist())

    def twins(self) -> list[Position | None]:
        columns = zip(*(column.tolist() for column in self.twin_positions or ()), strict=True)
        return [None if origin < 0 else (origin, self.files[file], line) for origin, file, line in columns]


class RowIndex:
    """Where each row that a pass stored came from, and can be found: a few numbers a row."""

    def __init__(self, checkpoints: Sequence[Checkpoint]) -> None:
        self.batches = np.array([each.batch for each in checkpoints], np.int64)
        self._stored = [each.positions for each in checkpoints if each.positions]
        self.bounds = np.cumsum([0, *(len(each.origins) for each in self._stored)])
        self.count = int(self.bounds[-1])

    def shares(self, verdict: Verdict, *, reorders: bool) -> Iterator[Share]:
        """If the step keeps the order, a share needs only the rows that the same batch stored."""
        dropped = verdict.dropped(self.count)
        twins = np.full(len(dropped), -1) if verdict.twins is None else verdict.twins[dropped]
        runs = [run for each in self._stored for run in each.files]
        positions = (
            np.where(twins < 0, -1, self._joined([each.origins for each in self._stored])[twins]),
            np.cumsum([rows for _, rows in runs]).searchsorted(twins, "right"),
            self._joined([each.lines for each in self._stored])[twins],
        )
        dropped_cuts = dropped.searchsorted(self.bounds).tolist()
        if reorders:
            kept_cuts = np.linspace(0, len(verdict.kept), len(self.bounds)).astype(np.int64).tolist()
            starts, ends = (self._joined([each.offsets[cut] for each in self._stored]) for cut in np.s_[:-1, 1:])
        else:
            kept_cuts = verdict.kept.searchsorted(self.bounds).tolist()

        def located(rows: Indices, start: int) -> Indices:
            if not reorders:
                return rows - start
            return np.column_stack(
                [self.batches[self.bounds.searchsorted(rows, "right") - 1], starts[rows], ends[rows]]
            )

        for at, (batch, start) in enumerate(zip(self.batches.tolist(), self.bounds.tolist(), strict=False)):
            kept, gone = slice(*kept_cuts[at : at + 2]), slice(*dropped_cuts[at : at + 2])
            edited = (row for row in range(kept.start, kept.stop) if row in verdict.edits) if verdict.edits else ()
            yield Share(
                batch,
                located(verdict.kept[kept], start),
                located(dropped[gone], start),
                (positions[0][gone], files := positions[1][gone], positions[2][gone]),
                {file: runs[file][0] for file in set(files.tolist())},
                {row - kept.start: verdict.edits[row] for row in edited},
                None if verdict.splits is None else verdict.splits[kept],
            )

    def some_twins(self, verdict: Verdict) -> list[list[Place]]:
        """Dropped rows with their twins, from across the dataset and from few of its batches."""
        if verdict.twins is None:
            return []
        dropped, pairs = verdict.dropped(self.count), []
        for run in np.array_split(dropped[verdict.twins[dropped] >= 0], _TWIN_RUNS):
            used = set[int]()
            for copy in run[:_TWINS_IN_A_RUN].tolist():
                pair = np.array([copy, verdict.twins[copy]])
                at = self.bounds.searchsorted(pair, "right") - 1
                pairs.append(list(zip(self.batches[at].tolist(), (pair - self.bounds[at]).tolist(), strict=True)))
                used.update(at.tolist())
                if len(used) > _BATCHES_OF_A_RUN:
                    break
        return pairs

    @staticmethod
    def _joined(arrays: Sequence[Any]) -> Indices:
        return np.frombuffer(b"".join(arrays), np.int64)


def partition_count(step: WholeStep, rows: int) -> int:
    return min(max(rows // _PARTITION_ROWS, 1), _MOST_PARTITIONS) if step.partitioned else 1


def decide(step: WholeStep, scratch: Scratch, names: list[str], count: int, partition: int) -> Verdict:
    """In a worker: the verdict on all `count` rows or, with its indices still counting them all, on a partition."""
    pieces = (keys for name in names for keys in scratch.load(name))
    if (partitions := partition_count(step, count)) == 1:
        return step.judge(list(pieces), count)
    own, masks = [], []
    for keys in pieces:
        lines, *rest = keys if isinstance(keys, tuple) else [keys]
        masks.append(lines[:, 0] % partitions == partition)
        own.append((lines[masks[-1]], *rest) if rest else lines[masks[-1]])
    rows = np.flatnonzero(np.concatenate(masks))
    verdict = step.judge(own, len(rows))
    dropped = verdict.dropped(len(rows))
    twins = np.full(len(dropped), -1) if verdict.twins is None else verdict.twins[dropped]
    return Verdict(np.arange(0), shared=(rows[dropped], np.where(twins < 0, -1, rows[twins])), notices=verdict.notices)


def remarks(step: WholeStep, scratch: Scratch, stage: int, twins: list[list[Place]]) -> list[str]:
    """In a worker, since it reads rows."""
    load = lru_cache(_BATCHES_OF_A_RUN + 2)(lambda batch: scratch.load(file_name(stage, batch, "rows")))
    rows = ([load(batch).take([row]).data()[0] for batch, row in pair] for pair in twins)
    return step.remarks((copy, kept) for copy, kept in rows)


def combined(verdicts: list[Verdict], count: int) -> Verdict:
    """Of what `decide` gave for each partition."""
    if len(verdicts) == 1:
        return verdicts[0]
    is_kept, all_twins = np.ones(count, np.bool_), np.full(count, -1)
    for dropped, twins in (verdict.shared for verdict in verdicts):
        is_kept[dropped], all_twins[dropped] = False, twins
    notices = list(dict.fromkeys(notice for verdict in verdicts for notice in verdict.notices))
    return Verdict(np.flatnonzero(is_kept), all_twins, notices=notices)
