"""Checks a plan, asks for consent where a trial needs it, and has a worker try the plan on a sample."""

import os
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from djx_core.errors import DjxError
from djx_core.insight.report_file import ReportFile
from djx_core.insight.results import Preview
from djx_core.plan.plan import Plan
from djx_core.processes.worker import Call, run_in_worker, warm_ahead
from djx_core.settings import environment_without_secrets
from djx_core.validation import Report, validate_plan

_PAID_SAMPLE_SIZE = 10
_TRIAL = "djx_core.insight.trial"
_TRY_PLAN = f"{_TRIAL}:try_plan"


@dataclass(frozen=True)
class PreviewRequest:
    """With no `sample_size`, it follows from what the steps cost. With no `examples`, the reply is kept short."""

    plan: Plan
    sample_size: int | None = None
    seed: int = 0
    step: int | None = None
    examples: int | None = None
    report: ReportFile | None = None


def preview_plan(request: PreviewRequest, *, confirm: bool, timeout: float, cancelled: Callable[[], bool]) -> Preview:
    warm_ahead(_TRY_PLAN)
    checked = _checked(request.plan)
    check_step_number(request.step, len(request.plan.steps))
    if request.sample_size is None and any(risk.kind == "paid" for risk in checked.risks):
        request = replace(request, sample_size=_PAID_SAMPLE_SIZE)
    if checked.needs_consent and not confirm:
        raise _consent_needed(checked, request.sample_size)
    environment = dict(os.environ) if checked.needs_consent else environment_without_secrets()
    module = "djx_core.insight.report" if request.report else _TRIAL
    with tempfile.TemporaryDirectory(prefix="djx-preview-") as scratch:
        preview: Preview = run_in_worker(
            Call(_TRY_PLAN, request, checked, Path(scratch)),
            warm_up=Call(f"{module}:warm_up", request.plan),
            timeout=timeout,
            cancelled=cancelled,
            # Where media steps put their files, which is otherwise beside the originals.
            environment={**environment, "DJ_PRODUCED_DATA_DIR": scratch},
        )
    preview.risk_notes = checked.risk_notes
    if request.examples is None:
        preview.shorten()
    return preview


def check_step_number(step: int | None, steps: int) -> None:
    if step is not None and step > steps:
        raise DjxError("step_not_found", f"There is no step {step}: the plan has {steps}, counted from 1.")


def _checked(plan: Plan) -> Report:
    """A preview writes no export, so a fault in that is only a warning, and it may be left out."""
    report = validate_plan(plan)
    report.leave_out("no_export", "reading_notice", "unreadable_rows")  # The preview reads a sample of its own.
    report.tolerate("bad_export")
    report.require_runnable()
    return report


def _consent_needed(checked: Report, sample_size: int | None) -> DjxError:
    notes = [note for risk, note in zip(checked.risks, checked.risk_notes, strict=True) if risk.kind != "surprise"]
    sample = f"up to {sample_size:,} rows" if sample_size else "a sample"
    return DjxError(
        "confirmation_required",
        f"A preview runs the real steps on {sample}, and these run code, download or cost money.",
        next_actions=["Show the user the risk_notes, and once they agree call again with confirm: true."],
        requires=["confirm"],
        risk_notes=notes,
    )
