"""djx's own runner. Workers read, process and write the rows; this process hands out the work and adds up counts."""

import contextlib
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from djx_core.datasets.dataset import Dataset
from djx_core.datasets.export_guard import check_export
from djx_core.datasets.format import format_named
from djx_core.datasets.json_writer import to_json
from djx_core.datasets.loops import load_loops
from djx_core.datasets.media_paths import MEDIA_COLUMNS
from djx_core.datasets.records import CHUNK_BYTES
from djx_core.datasets.spans import FEWEST_BYTES
from djx_core.executors import inputs, verdicts
from djx_core.executors.assembly import Assembly
from djx_core.executors.bookkeeper import Bookkeeper
from djx_core.executors.building import build_steps, open_input, process_count, start_calls
from djx_core.executors.checkpoint import CHUNK_BITS, Checkpoint, RowNumbers, file_name
from djx_core.executors.encoding import Encoder
from djx_core.executors.order import Order, RowsRejectedError, clear_scratch
from djx_core.executors.passes import Pass, PassWorker, ReadSplit, SplitEnd, split_into_passes
from djx_core.executors.records import Tally
from djx_core.executors.row_records import write_records
from djx_core.executors.scratch import Scratch
from djx_core.executors.splitting import with_splitter
from djx_core.executors.verdicts import RowIndex, Share
from djx_core.processes.pool import NO_PEERS, Pool
from djx_core.running.outcome import Verdict
from djx_core.running.steps import Step, WholeStep

_SMALL_INPUT = 1 << 20
_USUAL_COMPRESSION = 4
_LARGEST_CHUNK = 4 * CHUNK_BYTES


def run(order: Order) -> Tally:
    """The worker's entry point."""
    return Runner(order).run()


class Runner:
    def __init__(self, order: Order) -> None:
        self._order = order
        self._dataset = open_input(order.plan)
        self._export = replace(order.plan.export, path=order.export)
        steps = self._build_steps()
        self._inputs = inputs.input_paths(self._dataset, order.plan)
        check_export(order.export, {str(order.export)}.intersection(self._inputs), is_folder=self._export.is_folder)
        self.books = Bookkeeper(steps, order.max_set_aside)
        self.books.note([*self._dataset.notices, *(step.notice for step in steps if step.notice)])
        self._steps = with_splitter(steps, self._export.options)
        self._passes = split_into_passes(self._steps)
        self._chunk_bytes = _chunk_bytes(self._dataset, steps)
        self._scratch = Scratch(
            order.scratch, inputs.fingerprint(order, self._dataset, self._inputs, self._chunk_bytes)
        )
        self.books.tally.resumed = self._scratch.is_resumed
        start_calls(order.plan, steps, self._scratch.run_id)
        self._is_small = self._dataset.size_bytes + self._dataset.blank_rows < _SMALL_INPUT
        """Then a worker is forked only for steps, which may crash. All else takes less time than a fork."""
        if self._chunk_bytes >= FEWEST_BYTES:
            reads_json = any(file.format == "json" for file in self._dataset.files)
            load_loops(for_json=reads_json, for_csv=self._export.format.name in ("csv", "tsv"))
        self._writer = self._export.writer(self._dataset.files)
        self._done: list[dict[int, Checkpoint]] = []
        """For each pass that has begun, its finished batches."""
        self._split_sizes: dict[int, int] = {}

    def run(self) -> Tally:
        try:
            self._run_passes()
            self.books.check_result()
            self._publish()
        except BaseException as error:
            with contextlib.suppress(Exception):  # The first failure is the one to report.
                self._record_writer()()
            self.books.report(self.books.tally.progress, now=True)
            if isinstance(error, RowsRejectedError):
                clear_scratch(self._order.scratch)
            raise
        return self.books.report(1, now=True)

    def _build_steps(self) -> list[Step]:
        return build_steps(self._order.plan, self._order.folder.engine)

    def _run_passes(self) -> None:
        for stage in self._passes:
            self._advance(stage)

    def _advance(self, stage: Pass) -> None:
        if not stage.number:
            self._read(stage)
            return
        done = self._finished(stage.number - 1)
        if stage.opener is None:
            self._run_pass(stage, [Share(each.batch) for each in done], len(done))
            return
        index = RowIndex(done)
        verdict = self._verdict(stage.opener, stage.number - 1, index)
        self.books.count_made(stage.opener.number, verdict.rows_made(index.count))
        self.books.note(verdict.notices)
        self._run_pass(stage, index.shares(verdict, reorders=stage.opener.reorders), len(done), verdict.shared)
        for each in done:
            each.positions = None
            if stage.opener.reorders:
                self._scratch.discard(file_name(stage.number - 1, each.batch, "rows"))

    def _read(self, stage: Pass) -> None:
        splits = [ReadSplit(*numbered) for numbered in enumerate(self._dataset.splits(self._chunk_bytes))]
        groups = enumerate(inputs.in_groups(self._inputs))
        hashing = [partial(inputs.hashed, paths, self._scratch, f"{number}.hashes") for number, paths in groups]
        batches = max(self._dataset.size_bytes, self._dataset.blank_rows * 64) // self._chunk_bytes + 1
        hashes = {file.path: file for group in self._run_pass(stage, [*splits, *hashing], batches) for file in group}
        self.books.tally.inputs = [hashes.pop(path) for path in self._inputs if path in hashes] + [*hashes.values()]
        inputs.check_unchanged(self._dataset)

    def _run_pass(self, stage: Pass, tasks: Iterable[Any], batches: int, shared: Any = None) -> list[Any]:
        """Gives the results of the tasks that are plain calls."""
        done: dict[int, Checkpoint] = {}
        worker, others = self._worker(stage, shared), []
        self._done.append(done)
        with contextlib.closing(self._map(worker, tasks)) as results:
            for result in results:
                if isinstance(result, SplitEnd):
                    self._split_sizes[result.number] = result.batches
                elif not isinstance(result, Checkpoint):
                    others.append(result)
                elif done.setdefault(result.batch, result) is result:
                    self.books.add(result)
                    self.books.report(self._progress(stage, len(done) / max(batches, 1)))
        self.books.check_set_aside()
        return others

    def _map(self, worker: PassWorker, tasks: Iterable[Any]) -> Generator[Any, None, None]:
        if self._is_small and not worker.stage.working_steps:
            return (result for task in tasks for result in worker(task, NO_PEERS))
        return Pool(worker, process_count(self._order.plan, worker.stage.working_steps)).run(tasks)

    def _run_all(self, calls: list[Callable[[], Any]]) -> list[Any]:
        """The calls are inherited by the workers, so they need not pickle."""
        if self._is_small:
            return [call() for call in calls]
        pool = Pool(lambda number, _: [(number, calls[number]())], process_count(self._order.plan, []))
        results = dict(pool.run(range(len(calls))))
        return [results[number] for number in range(len(calls))]

    def _worker(self, stage: Pass, shared: Any = None) -> PassWorker:
        recipe, export = self._order.plan.recipe, self._export
        named = [recipe.get(f"{kind}_key") for kind in ("image", "audio", "video")]
        media = list(dict.fromkeys([*MEDIA_COLUMNS, *filter(None, named)]))
        beside = str(export.path / export.splits[0] if export.is_folder else export.path)
        encoder = Encoder(self._writer, self._scratch, beside, media, bool(recipe.get("keep_stats_in_res_ds")))
        names = [step.name for step in self._steps]
        return PassWorker(stage, names, self._scratch, encoder, self._chunk_bytes, self._row_numbers(), shared)

    def _verdict(self, step: WholeStep, stage: int, index: RowIndex) -> Verdict:
        """Decided once: a resumed run must go on with the same decision, even a random one."""
        if self._scratch.has(name := verdict_name(step)):
            saved: Verdict = self._scratch.load(name)
            return saved
        verdict = self._judge(step, [file_name(stage, batch, "keys") for batch in index.batches.tolist()], index.count)
        if step.makes_remarks and (twins := index.some_twins(verdict)):
            verdict.notices += self._run_all([partial(verdicts.remarks, step, self._scratch, stage, twins)])[0]
        self._scratch.save(name, verdict)
        return verdict

    def _judge(self, step: WholeStep, keys: list[str], count: int) -> Verdict:
        decide = partial(verdicts.decide, step, self._scratch, keys, count)
        partitions = range(verdicts.partition_count(step, count))
        return verdicts.combined(self._run_all([partial(decide, partition) for partition in partitions]), count)

    def _publish(self) -> None:
        assembly = Assembly(self._export, self._writer, self._scratch)
        writes, notices = assembly.prepare([part for each in self._finished(-1) for part in each.parts], self._run_all)
        *outputs, _ = self._run_all([*writes, self._record_writer()])
        self.books.note(notices)
        assembly.publish(outputs, self._order.overwrite)
        self.books.tally.outputs = outputs

    def _finished(self, stage: int) -> list[Checkpoint]:
        return [self._done[stage][batch] for batch in sorted(self._done[stage])]

    def _row_numbers(self) -> RowNumbers:
        return RowNumbers((each.batch, each.counts[0].get("rows_in", 0)) for each in self._read_without_a_gap())

    def _read_without_a_gap(self) -> Iterator[Checkpoint]:
        """All the input's batches, unless the run broke off while reading."""
        split = 0
        while self._done:
            for chunk in range(self._split_sizes.get(split, 1 << CHUNK_BITS)):
                if (batch := split << CHUNK_BITS | chunk) not in self._done[0]:
                    return
                yield self._done[0][batch]
            split += 1

    def _record_writer(self) -> Callable[[], None]:
        numbers = self._row_numbers()
        batches = ((stage, batch) for stage, done in enumerate(self._done) for batch in sorted(done))
        names = [file_name(stage, batch, "records") for stage, batch in batches if batch in numbers.firsts]
        return partial(write_records, self._order.folder, self._scratch, names, numbers)

    def _progress(self, stage: Pass, share: float) -> float:
        weights = [len(each.working_steps) + 0.2 for each in self._passes]
        return min(0.99, (sum(weights[: stage.number]) + weights[stage.number] * min(share, 1)) / sum(weights))


def verdict_name(step: Step) -> str:
    return f"step-{step.number}.verdict"


def _chunk_bytes(dataset: Dataset, steps: list[Step]) -> int:
    """Small enough to keep every core busy and to lose little in a crash. It must not depend on the machine."""
    size, costly = dataset.size_bytes, [step for step in steps if step.costly]
    if rows := max((step.batch_size for step in steps if step.waits), default=0):
        sizes = [len(each.raw or to_json(each.row)) for each in dataset.sample(50).records]
        return min(max(sum(sizes) * rows // max(len(sizes), 1), 1 << 16), 8 * _LARGEST_CHUNK)
    if costly and all(step.batch_size > 1 for step in costly):
        return min(max(size // 200, 1 << 14), CHUNK_BYTES // 4)
    if costly:
        return min(max(size // 2000, 1 << 10), 1 << 16)
    if not all(file.seekable and format_named(file.format).is_text for file in dataset.files):
        size *= _USUAL_COMPRESSION
    return min(max(size // 32, 1 << 16), _LARGEST_CHUNK)
