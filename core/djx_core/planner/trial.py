"""Try steps on the sample, in this process, to tell readings apart and to say what each would do."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from djx_core.access import checked_path
from djx_core.datasets.records import RowData
from djx_core.errors import DjxError
from djx_core.operators.registry import build_operator, own_operators
from djx_core.plan.plan import DjxSection, Plan
from djx_core.planner.calls import Said
from djx_core.planner.data import Data
from djx_core.planner.suggestion import SuggestedStep

# They need no engine, model or download, and take time in proportion to the sample.
_QUICK = frozenset(
    """where_filter phrase_filter defect_filter pii_filter language_filter chat_filter text_length_filter columns_mapper
    sort_selector sample_selector key_deduplicator normalize_text_mapper html_text_mapper pii_mapper replace_mapper
    clean_links_mapper chat_format_mapper chat_turns_mapper""".split()
)
_MOST_CHARACTERS = 100_000
_FEWEST_ROWS = 20


@dataclass(frozen=True)
class Trial:
    before: Sequence[RowData]
    after: Sequence[RowData]
    idle: tuple[SuggestedStep, ...] = ()  # they changed no row
    untried: tuple[SuggestedStep, ...] = ()  # they were passed over

    def is_like(self, other: Trial) -> bool:
        return self.untried == other.untried and list(self.after) == list(other.after)

    @property
    def effect(self) -> Said:
        total, kept = len(self.before), len(self.after)
        if self.untried:
            return Said("", "")
        if kept != total:
            return Said(f"keeps {kept} of {total} sampled rows", f"样本 {total} 条中保留 {kept} 条")
        changed = sum(old != new for old, new in zip(self.before, self.after, strict=True))
        return Said(
            f"keeps all {total} sampled rows, and changes {changed}", f"样本 {total} 条全部保留，改动 {changed} 条"
        )


class Trials:
    """Readings mostly start alike, so each run of first steps is tried once."""

    def __init__(self, data: Data, request: str = "") -> None:
        self._data, self._request = data, request
        rows = data.rows[: max(_FEWEST_ROWS, len(data.rows) * _MOST_CHARACTERS // max(len(data.text), 1))]
        self.are_whole = data.is_whole and len(rows) == len(data.rows)
        self._known: dict[str, Trial | None] = {"[]": Trial(rows, rows) if rows else None}

    def of(self, steps: Sequence[SuggestedStep]) -> Trial | None:
        """None if there is no sample, or a step is faulty."""
        if (key := repr(list(steps))) not in self._known:
            earlier = self.of(steps[:-1])
            self._known[key] = earlier and self._continued(earlier, steps[-1])
        return self._known[key]

    def _continued(self, trial: Trial, step: SuggestedStep) -> Trial | None:
        from djx_core.executors.building import needs_engine

        # A user's own pattern could take for ever.
        is_safe = step.params.get("pattern", "\0") not in self._request
        if not (self._is_quick(step) and is_safe) or needs_engine(_plan(step, self._data)):
            return replace(trial, untried=(*trial.untried, step))
        try:
            if step.name in own_operators():
                build_operator(step.name, step.params)  # A run would log a traceback for faulty parameters.
            after = rows_after(step, trial.after, self._data)
        except (DjxError, ValueError):  # Validation names the fault.
            return None
        # People do ask for an order that the rows already have.
        only_sorts = step.name == "sort_selector" and step.params.keys() <= {"by", "descending"}
        is_idle = list(after) == list(trial.after) and not only_sorts
        return replace(trial, after=after, idle=(*trial.idle, *[step] * is_idle))

    def _is_quick(self, step: SuggestedStep) -> bool:
        if step.name == "overlap_filter" and step.params.get("method") != "near":
            return _is_small(step.params.get("reference"))
        return step.name in _QUICK or (step.name == "media_filter" and bool(self._data.file))


def _is_small(path: object) -> bool:
    try:
        return (found := checked_path(str(path))).is_file() and found.stat().st_size < _MOST_CHARACTERS
    except (DjxError, OSError, ValueError):
        return False


def _plan(step: SuggestedStep, data: Data) -> Plan:
    return Plan(recipe={"process": [{step.name: step.params}]}, djx=DjxSection(text_columns=data.text_keys))


def rows_after(step: SuggestedStep, rows: Sequence[RowData], data: Data) -> Sequence[RowData]:
    from djx_core.executors.building import build_steps
    from djx_core.running.batch import Batch
    from djx_core.running.ledger import Ledger
    from djx_core.running.steps import run_steps

    if not rows:
        return []
    return run_steps(build_steps(_plan(step, data)), Batch.from_data(rows, data.file), Ledger([step.name])).data()
