"""Whether the likeliest reading is likely enough to plan, and if not, what to ask."""

from __future__ import annotations

from djx_core.planner.calls import Said
from djx_core.planner.readings import Readings, weight_of

SURE = 0.8  # With this, under 2% of the requests in benchmarks/evals/requests get a wrong plan.
_TELLING = 0.5  # A loose end is named if it at least halves the reading's weight.
_NOTHING_LEFT = Said("No row would be left. Is that what you meant?", "这样一条数据都不会剩下。确定是这个意思吗？")
_UNUSED = Said("No step uses this. Is the plan right without it?", "没有步骤用到这部分。这样的方案对吗？")
_UNSURE = Said("This may have been misread. Is this what you meant?", "这里可能理解有误。是这个意思吗？")


def doubt_about(readings: Readings) -> tuple[str, Said] | None:
    """The words in doubt, and the question."""
    best, request = readings.alike[0][0], readings.request
    if best.trials.are_whole and best.trial is not None and not best.trial.after:
        return request, _NOTHING_LEFT
    if readings.share(readings.alike[0]) >= SURE:
        return None
    weights = {each.words: weight_of({each.kind: each.size}) for each in best.loose_ends if each.words}
    loosest = min(weights, key=weights.__getitem__, default="")
    return (loosest, _UNUSED) if weights.get(loosest, 1) < _TELLING else (request, _UNSURE)
