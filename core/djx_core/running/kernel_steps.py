"""Steps that hand a whole batch of texts to a kernel."""

from collections.abc import Callable
from itertools import chain, compress, islice
from typing import Any, ClassVar

import numpy as np

from djx_core.datasets.attachments import attachment_hash
from djx_core.datasets.text import TextView
from djx_core.running.causes import out_of_bounds
from djx_core.running.kernels import DeduplicatorKernel, FilterKernel, MapperKernel, TextBatch, kept_apart
from djx_core.running.ledger import Account, Row
from djx_core.running.steps import RowStep, Step, Verdict, WholeStep


class _KernelStep(Step):
    _latest: ClassVar[tuple[list[Row], TextView, TextBatch] | None] = None
    """The rows that the last filter kept, with their batch: it holds work that the next filter can use again."""

    def column(self, rows: list[Row]) -> list[str] | None:
        """The texts, in the common case that every row has its text in one plain column."""
        key, *others = self.view.keys
        texts: list[Any] = [row.data.get(key) for row in rows]
        return None if others or set(map(type, texts)) != {str} else texts

    def batch(self, rows: list[Row], account: Account) -> tuple[list[Row], list[str], TextBatch]:
        texts = self.column(rows)
        if texts is None:
            found = list(self.each(rows, account, lambda row: self.view.joined(row.data)))
            texts = [text for _, text in found]
            if len(found) < len(rows):
                rows = [row for row, _ in found]
        latest, _KernelStep._latest = self._latest, None
        if latest and latest[0] is rows and latest[1] == self.view:
            return rows, texts, latest[2]
        return rows, texts, TextBatch(texts)

    def compute(
        self, rows: list[Row], account: Account, work: Callable[[TextBatch], Any]
    ) -> tuple[list[Row], list[str], TextBatch, Any]:
        """Give the rows on which `work` succeeds, their texts and batch, and the array of its results."""
        rows, texts, batch = self.batch(rows, account)
        values = self.at_once(texts, lambda: work(batch)) if rows else None
        if values is None:
            done = list(self.each(rows, account, lambda row: work(TextBatch([self.view.joined(row.data)]))))
            rows = [row for row, _ in done]
            texts = [self.view.joined(row.data) for row in rows]
            batch = TextBatch(texts)
            values = np.concatenate([value for _, value in done]) if done else np.empty(0)
        return rows, texts, batch, values


class KernelMapper(_KernelStep, RowStep):
    def __init__(self, number: int, name: str, view: TextView, kernel: MapperKernel) -> None:
        super().__init__(number, name, view)
        self._kernel = kernel

    def run(self, rows: list[Row], account: Account) -> list[Row]:
        texts = self.column(rows)
        if texts is None or (edited := self.at_once(texts, lambda: self._kernel.apply(texts))) is None:
            return self._run_on_parts(rows, account, try_at_once=texts is None)
        key = self.view.keys[0]
        return [
            row if new == old else self.change(row, {**row.data, key: new}, account)
            for row, old, new in zip(rows, texts, edited, strict=True)
        ]

    def _run_on_parts(self, rows: list[Row], account: Account, try_at_once: bool) -> list[Row]:
        found = list(self.each(rows, account, lambda row: self.view.parts(row.data)))
        texts = list(chain.from_iterable(parts for _, parts in found))
        edited = self.at_once(texts, lambda: self._kernel.apply(texts)) if try_at_once and texts else None
        if edited is None:
            rows = [row for row, _ in found]
            results = list(self.each(rows, account, lambda row: self._kernel.apply(self.view.parts(row.data))))
        else:
            stream = iter(edited)
            results = [(row, list(islice(stream, len(parts)))) for row, parts in found]
        old = {id(row): parts for row, parts in found}
        return [
            row if new == old[id(row)] else self.change(row, self.view.replace(row.data, new), account)
            for row, new in results
        ]


class KernelFilter(_KernelStep, RowStep):
    def __init__(self, number: int, name: str, view: TextView, kernel: FilterKernel, keep_stats: bool) -> None:
        super().__init__(number, name, view)
        self._kernel = kernel
        self._keep_stats = keep_stats

    def run(self, rows: list[Row], account: Account) -> list[Row]:
        rows, texts, batch, measured = self.compute(rows, account, self._kernel.measure)
        statistic, bounds, values = (self._kernel.statistic, self._kernel.bounds, measured.tolist())
        account.measure(statistic, bounds, values)
        if self._keep_stats:
            for row, value in zip(rows, values, strict=True):
                row.stats = {**(row.stats or {}), statistic: value}
        keep = self._kernel.keep(measured)
        if not keep.all():
            for index in np.flatnonzero(~keep).tolist():
                account.drop(rows[index], out_of_bounds(statistic, values[index], bounds), texts[index])
            rows, batch = list(compress(rows, keep.tolist())), batch.select(keep)
        _KernelStep._latest = rows, self.view, batch
        return rows


class KernelDeduplicator(_KernelStep, WholeStep):
    batch_cost = 1.0

    def __init__(self, number: int, name: str, view: TextView, kernel: DeduplicatorKernel) -> None:
        super().__init__(number, name, view)
        self._kernel = kernel
        if not name.endswith("document_deduplicator"):
            self.relation = "near duplicate of"

    def keys(self, rows: list[Row], account: Account) -> tuple[list[Row], Any]:
        rows, _, _, fingerprints = self.compute(rows, account, self._kernel.fingerprint)
        if rows and self.column(rows) is None:
            fingerprints = kept_apart(fingerprints, [attachment_hash(self.view, row.data) for row in rows])
        return rows, fingerprints

    def decide(self, keys: list[Any]) -> Verdict:
        fingerprints = np.concatenate(keys)
        keys.clear()
        originals = self._kernel.find_originals(fingerprints)
        return Verdict(np.flatnonzero(originals == np.arange(len(originals))), originals)
