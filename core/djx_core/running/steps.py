"""The two shapes of a step: one that works on a batch at a time, and one that must see the whole dataset."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np

from djx_core.causes import Cause, RowError
from djx_core.datasets.records import RowData
from djx_core.datasets.text import NoTextError, TextView
from djx_core.errors import DjxError, StopRunError
from djx_core.processes.host import as_djx_error, describe, is_disk_full
from djx_core.processes.watchdog import WHOLE_BATCH, TooSlow, watchdog
from djx_core.running.batch import Batch, Row
from djx_core.running.ledger import Account, Ledger, Position
from djx_core.running.outcome import Outcome, Verdict

T = TypeVar("T")

MAX_SLOW_ROWS = 3
_QUICK_SHARE = 0.1
_LONG_ROW_CHARACTERS = 10_000
_PIECES, _NOTED_AT_ONCE = 8, 32
TOO_SLOW = Cause("too_slow", "took too long on this row; a regular expression may be backtracking without end")
CRASHED = Cause("crashed", "the process crashed on this row")


class Step:
    patience = 1.0
    """How many times the usual processor time the step may spend on a row."""
    backtracks = False
    """Whether it has a regular expression of the user's that might never end, and is given up on sooner."""
    batch_cost = 0.25
    """What a character of a batch counts for in its time limit. Past that limit, the rows are tried alone."""
    costly = False
    """Whether it loads a model, calls an API or opens media, so that few rows make a batch."""
    batch_size = 1
    """How many rows a model takes at a time."""
    waits = False
    """Whether it waits for a server, and so wants `batch_size` rows at a time and no core."""
    max_processes: int | None = None
    notice: str | None = None

    def __init__(self, number: int, name: str, view: TextView) -> None:
        self.number = number
        self.name = name
        self.view = view

    def __str__(self) -> str:
        return f"Step {self.number} ({self.name})"

    def text(self, data: RowData) -> str:
        """A row as the records show it."""
        try:
            return self.view.joined(data)
        except NoTextError:
            return str(data)

    def shown(self, batch: Batch) -> list[str]:
        texts = batch.plain_texts(self.view)
        return list(map(self.text, batch.data())) if texts is None else texts

    def note_change(self, position: Position, old: RowData, new: RowData, account: Account) -> None:
        before, after = self.text(old), self.text(new)
        if before == after:
            before, after = _differing(old, new), _differing(new, old)
        account.note_edit(position, before, after)

    def change(self, row: Row, data: RowData, account: Account) -> Row:
        account.changed.append(row.origin)
        if account.wants_edits:
            self.note_change(row.position, row.data, data, account)
        return row.with_data(data)

    def carry_out(self, outcome: Outcome, batch: Batch, account: Account) -> Batch:
        """Enter an outcome in the account, and give the rows that go on."""
        for measure in outcome.measures:
            account.measure(*measure)
        account.totals.update(outcome.totals)
        for index in sorted(outcome.set_aside):
            account.put_aside(batch.position(index), outcome.set_aside[index], str(batch.take([index]).data()[0]))
        dropped = sorted(outcome.dropped.keys() - outcome.set_aside.keys())
        if dropped:
            account.drop_all(
                going := batch.take(dropped), [outcome.dropped[index] for index in dropped], self.shown(going)
            )
        gone = [*dropped, *outcome.set_aside]
        edited = batch.with_rows(outcome.rows)
        for name, values in outcome.values.items():
            edited = edited.with_values(name, values)
        changed = sorted(set(outcome.rows).union(*outcome.values.values()).difference(gone))
        account.changed += [batch.origins[index] for index in changed]
        self._note_changes(batch, edited, changed, account)
        return edited.without(gone)

    def _note_changes(self, batch: Batch, edited: Batch, changed: list[int], account: Account) -> None:
        # A few at a time, since the budget may end long before the changes do.
        for start in range(0, len(changed), _NOTED_AT_ONCE):
            if not account.wants_edits:
                return
            olds, news = (each.take(changed[start : start + _NOTED_AT_ONCE]) for each in (batch, edited))
            befores, afters = self.shown(olds), self.shown(news)
            for row, (before, after) in enumerate(zip(befores, afters, strict=True)):
                if before == after:
                    self.note_change(olds.position(row), olds.data()[row], news.data()[row], account)
                else:
                    account.note_edit(olds.position(row), before, after)
                if not account.wants_edits:
                    return

    def in_pieces(self, batch: Batch, account: Account, work: Callable[[Batch], T]) -> list[tuple[Sequence[int], T]]:
        """Do `work` on as few pieces of the batch as it will take, and set aside the rows on which it fails.

        Gives each piece's positions and result.
        """
        done: list[tuple[Sequence[int], T]] = []
        pending: list[Sequence[int]] = [range(len(batch))]
        while pending:
            positions = pending.pop()
            piece = batch if len(positions) == len(batch) else batch.take(positions)
            if len(positions) == 1:
                done += [(positions, result) for _, result in self.each(piece.rows(), account, _on(piece, work))]
            elif whole := self.at_once(piece.block.size, lambda piece=piece: [work(piece)]):  # type: ignore[misc]
                done.append((positions, whole[0]))
            else:
                # After a timeout, each further try at several rows might cost another.
                width = 1 if watchdog.timed_out else -(-len(positions) // _PIECES)
                pending += reversed([positions[start : start + width] for start in range(0, len(positions), width)])
        return done

    def each(self, rows: list[Row], account: Account, work: Callable[[Row], T]) -> Iterator[tuple[Row, T]]:
        """Do `work` on one row at a time, and set aside the rows on which it fails."""
        for row in rows:
            try:
                if watchdog.fatal_rows and (self.number, row.origin) in watchdog.fatal_rows:
                    raise RowError(CRASHED)
                size = len(row.raw) if row.raw else len(self.text(row.data))
                watchdog.enter(self.number, row.origin, size, _patience_for(size) if self.backtracks else self.patience)
                try:
                    result = work(row)
                finally:
                    watchdog.leave()
            except (Exception, TooSlow, SystemExit) as error:
                account.put_aside(row.position, self._cause_of(error, row), str(row.data))
            else:
                yield row, result

    def at_once(self, characters: int, work: Callable[[], T]) -> T | None:
        """Do `work` on several rows. None means that some row spoils it."""
        if watchdog.row_by_row or (self.backtracks and watchdog.strikes):
            return None
        patience = _QUICK_SHARE if self.backtracks else self.patience
        try:
            watchdog.enter(self.number, WHOLE_BATCH, int(characters * self.batch_cost), patience)
            try:
                return work()
            finally:
                watchdog.leave()
        except StopRunError:
            raise
        except (Exception, TooSlow):
            return None

    def _cause_of(self, error: BaseException, row: Row) -> Cause:
        """Word a row's failure, or raise if it is not the row's fault."""
        if isinstance(error, ImportError) or is_disk_full(error):
            failure = as_djx_error(error)
            raise DjxError(failure.error_type, f"{self}: {failure.message}", next_actions=failure.next_actions)
        if isinstance(error, StopRunError) or (isinstance(error, DjxError) and error.error_type == "missing_package"):
            raise error
        if isinstance(error, TooSlow):
            watchdog.strikes += 1
            if watchdog.strikes >= MAX_SLOW_ROWS:
                raise self.too_slow(row.file, row.line)
            return TOO_SLOW
        if isinstance(error, RowError):
            return error.cause
        if isinstance(error, NoTextError):
            return Cause("no_text", "{problem}", problem=error)
        if isinstance(error, DjxError):
            return Cause(error.error_type, "{problem}", problem=error)
        return Cause("failed", "{error}", error=describe(error))

    def too_slow(self, file: str, line: int) -> DjxError:
        place = f"at {file} line {line}" if line else f"in {file}"  # A sample does not know its lines.
        return DjxError(
            "step_too_slow",
            f"{self} did not finish on several rows, the last {place}.",
            next_actions=[
                "If the step has a pattern, remove nested repeats such as (a+)+ from it.",
                "If it is just slow, raise DJX_ROW_SECONDS (0 is no limit).",
            ],
        )


def _on(piece: Batch, work: Callable[[Batch], T]) -> Callable[[Row], T]:
    return lambda _: work(piece)


def _patience_for(characters: int) -> float:
    """A sound pattern may take time by the square of a row's length, so only short rows get less than usual."""
    return min(1, _QUICK_SHARE + (characters / _LONG_ROW_CHARACTERS) ** 2)


class RowStep(Step):
    """What it does to a row does not depend on the other rows."""

    def work(self, batch: Batch) -> Outcome:
        """If it raises, it is tried again on fewer rows, until those at fault are found and set aside."""
        raise NotImplementedError

    def run(self, batch: Batch, account: Account) -> Batch:
        pieces = self.in_pieces(batch, account, self.work)
        if len(pieces) == 1 and len(pieces[0][0]) == len(batch):
            return self.carry_out(pieces[0][1], batch, account)
        outcome, count = Outcome(), 0
        for positions, part in pieces:
            outcome.absorb(part, range(count, count := count + len(positions)))
        return self.carry_out(outcome, _rows_of(pieces, batch), account)


class WholeStep(Step):
    """Takes a key from each row in parallel, decides from the keys alone, then lets the rows go on."""

    only_drops = True
    reorders = False
    """Whether the rows that it keeps may change their order."""
    partitioned = False
    """Whether its keys are arrays of uint64, a line for each row, of which only those with the same first number
    bear on each other. It then decides about a share of the rows at a time. Such an array may open a tuple."""
    makes_remarks = False
    relation = "duplicate of"

    def keys(self, batch: Batch) -> Any:
        """The keys of all rows, in one picklable value. Like `RowStep.work`, it may raise."""
        raise NotImplementedError

    def decide(self, keys: list[Any]) -> Verdict:
        """Decide from what `keys` gave, in the order of the rows."""
        raise NotImplementedError

    def finish(self, batch: Batch, shared: Any) -> Outcome:
        """Further changes to the rows that were kept."""
        return Outcome()

    def causes(self, batch: Batch) -> list[Cause]:
        """Why these rows, which have no twin, were dropped."""
        return [Cause("not_selected", "not selected")] * len(batch)

    def remarks(self, pairs: Iterable[tuple[RowData, RowData]]) -> list[str]:
        """For the summary, from some of the rows that it dropped, each with its twin."""
        return []

    def collect(self, batch: Batch, account: Account) -> tuple[Batch, list[Any]]:
        """Give the rows that have a key, and their keys."""
        account.rows_in += len(batch)
        pieces = self.in_pieces(batch, account, self.keys) if batch else []
        return _rows_of(pieces, batch), [keys for _, keys in pieces]

    def judge(self, keys: list[Any], count: int) -> Verdict:
        try:
            return self.decide(keys) if count else Verdict(np.arange(0))
        except Exception as error:
            failure = as_djx_error(error)
            error_type = "step_failed" if failure.error_type == "command_failed" else failure.error_type
            raise DjxError(error_type, f"{self} failed: {failure.message}", next_actions=failure.next_actions) from None

    def drop(self, batch: Batch, twins: Sequence[Position | None], account: Account) -> None:
        """Enter the rows that a verdict dropped, each with the position of its twin."""
        unpaired = [index for index, twin in enumerate(twins) if twin is None]
        causes = iter(self.causes(batch.take(unpaired)) if unpaired else ())
        pairs = zip(twins, batch.files, strict=True)
        reasons = [self._twin_cause(twin, file) if twin else next(causes) for twin, file in pairs]
        account.drop_all(batch, reasons, self.shown(batch), [twin[0] if twin else None for twin in twins])

    def keep(self, batch: Batch, edits: Mapping[int, RowData], shared: Any, account: Account) -> Batch:
        """Give the rows that a verdict kept, as they go on."""
        if edits:
            batch = self.carry_out(Outcome(rows=dict(edits)), batch, account)
        if not self.only_drops:
            batch = self.carry_out(self.finish(batch, shared), batch, account)
        account.rows_out += len(batch)
        return batch

    def _twin_cause(self, twin: Position, own_file: str) -> Cause:
        _, file, line = twin
        label = self.relation.removesuffix(" of").replace(" ", "_")
        if not line:  # A sample does not know its lines.
            return Cause(label, f"{self.relation} another row")
        if file == own_file:
            return Cause(label, f"{self.relation} line {{line}}", line=line)
        return Cause(label, f"{self.relation} {{file}} line {{line}}", file=file, line=line)


def run_steps(steps: Sequence[Step], batch: Batch, ledger: Ledger) -> Batch:
    """Take rows through steps in this process. A whole-dataset step takes them for the whole dataset."""
    for step in steps:
        account = ledger.accounts[step.number]
        if not batch:
            break
        if isinstance(step, WholeStep):
            batch = _run_whole(step, batch, ledger)
        elif isinstance(step, RowStep):
            account.rows_in += len(batch)
            batch = step.run(batch, account)
            account.rows_out += len(batch)
    return batch


def _run_whole(step: WholeStep, batch: Batch, ledger: Ledger) -> Batch:
    account = ledger.accounts[step.number]
    batch, keys = step.collect(batch, account)
    verdict = step.judge(keys, len(batch))
    ledger.notices += verdict.notices
    account.rows_made += verdict.rows_made(len(batch))
    dropped = verdict.dropped(len(batch)).tolist()
    twins = [None if (twin := verdict.twin(index)) is None else batch.position(twin) for index in dropped]
    pairs = ([index, twin] for index in dropped if (twin := verdict.twin(index)) is not None)
    ledger.notices += step.remarks((first, second) for first, second in (batch.take(pair).data() for pair in pairs))
    step.drop(batch.take(dropped), twins, account)
    return step.keep(batch.take(verdict.kept.tolist()), verdict.edits, verdict.shared, account)


def _rows_of(pieces: Sequence[tuple[Sequence[int], Any]], batch: Batch) -> Batch:
    positions = [position for piece, _ in pieces for position in piece]
    return batch if len(positions) == len(batch) else batch.take(positions)


def _differing(data: RowData, other: RowData) -> str:
    return str({key: value for key, value in data.items() if key not in other or other[key] != value})
