"""Steps that hand a whole batch of texts to a kernel."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from djx_core.datasets.attachments import attachment_hash
from djx_core.datasets.column_names import purpose_of
from djx_core.datasets.records import RowData
from djx_core.datasets.text import TextView
from djx_core.running.batch import Batch
from djx_core.running.kernels import DeduplicatorKernel, FilterKernel, MapperKernel, kept_apart
from djx_core.running.ledger import Account
from djx_core.running.outcome import Outcome, Verdict
from djx_core.running.steps import RowStep, WholeStep


class KernelMapper(RowStep):
    def __init__(self, number: int, name: str, view: TextView, kernel: MapperKernel) -> None:
        super().__init__(number, name, view)
        self._kernel = kernel
        kernel.prepare()

    def work(self, batch: Batch) -> Outcome:
        return Outcome.of_edit(batch, self.view, self._kernel.apply, self._kernel.clues)


class KernelFilter(RowStep):
    def __init__(self, number: int, name: str, view: TextView, kernel: FilterKernel, keep_stats: bool) -> None:
        super().__init__(number, name, view)
        self._kernel = kernel
        kernel.prepare()
        self._keep_stats = keep_stats

    def work(self, batch: Batch) -> Outcome:
        outcome = Outcome()
        outcome.bound(self._kernel.statistic, self._kernel.measure(batch.text_batch(self.view)), self._kernel.bounds)
        return outcome

    def carry_out(self, outcome: Outcome, batch: Batch, account: Account) -> Batch:
        if self._keep_stats:
            batch = batch.with_stats(
                self._kernel.statistic, [each for part in outcome.measures for each in part.values]
            )
        return super().carry_out(outcome, batch, account)


class KernelDeduplicator(WholeStep):
    batch_cost = 1.0

    def __init__(self, number: int, name: str, view: TextView, kernel: DeduplicatorKernel) -> None:
        super().__init__(number, name, view)
        self._kernel = kernel
        kernel.prepare()
        self.partitioned = self.makes_remarks = name.endswith("document_deduplicator")
        if not self.partitioned:
            self.relation = "near duplicate of"

    def keys(self, batch: Batch) -> Any:
        fingerprints = self._kernel.fingerprint(batch.text_batch(self.view))
        if batch.plain_key(self.view) is None:
            return kept_apart(fingerprints, [attachment_hash(self.view, row) for row in batch.data()])
        return fingerprints

    def remarks(self, pairs: Iterable[tuple[RowData, RowData]]) -> list[str]:
        names: dict[str, None] = {}
        for copy, kept in pairs:
            others = (copy | kept).keys() - self.view.columns([copy])
            names |= {name: None for name in sorted(others) if copy.get(name) != kept.get(name)}
        listed = ", ".join(repr(name) for name in names if purpose_of(name) != "id")
        words = "some dropped duplicates differ from the kept row in columns that were not compared"
        return [f"{self.name}: {words}: {listed}."] if listed else []

    def decide(self, keys: list[Any]) -> Verdict:
        fingerprints = np.concatenate(keys)
        keys.clear()
        return Verdict.of_originals(self._kernel.find_originals(fingerprints))
