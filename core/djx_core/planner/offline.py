"""Plan with no key: take the reading of a request that is clearly the likeliest, or ask."""

from __future__ import annotations

from collections.abc import Sequence

from djx_core.catalog import load_catalog
from djx_core.errors import DjxError, clipped
from djx_core.parser.encoding import TooLong
from djx_core.planner.calls import Said, is_chinese
from djx_core.planner.data import Data
from djx_core.planner.doubts import doubt_about
from djx_core.planner.readings import Reading, Readings, read_request
from djx_core.planner.steps import not_understood
from djx_core.planner.suggestion import Choice, Suggestion, Unresolved

_MOST_CHOICES = 3
_WORTH_OFFERING = 0.03
_TOO_LONG = Said(
    "This is too long to read at once. Can it be two requests, or go without its background?",
    "请求太长，无法一次读完。能否分成两次，或去掉背景说明？",
)
_NOT_READ = Said("This was not understood. What should be done to the data?", "没能理解这段话。要对数据做什么？")
_WHICH = Said("Which of these is meant?", "指的是哪一种？")


def plan_offline(
    request: str, data: Data, custom_operator_paths: Sequence[str], answers: Sequence[int] = ()
) -> Suggestion:
    operators, chinese = load_catalog(custom_operator_paths).operators, is_chinese(request)
    try:
        readings = read_request(request, data, operators, custom_operator_paths)
    except TooLong:
        readings = None
    if readings is None or not readings.alike:
        reason = _TOO_LONG if readings is None else _NOT_READ
        return Suggestion(
            chinese=chinese, unresolved=[not_understood(request, reason.to(chinese), custom_operator_paths)]
        )
    best = readings.alike[0][0]
    names = [step.name for step in best.suggestion.operators]
    # A user's own operators are found word for word, however the words were read.
    is_own = bool(names) and all(operators[name].custom for name in names) and not best.suggestion.background
    if best.suggestion.unresolved or is_own or (doubt := doubt_about(readings)) is None:
        return best.suggestion
    offered = _offered(readings)
    if not answers:
        best.suggestion.unresolved.append(_question(offered, *doubt))
        return best.suggestion
    if not 1 <= answers[0] <= len(offered):
        raise DjxError("invalid_input", f"There is no choice {answers[0]}: the question has {len(offered)}.")
    return offered[answers[0] - 1].suggestion


def _offered(readings: Readings) -> list[Reading]:
    others = [group[0] for group in readings.alike[1:] if readings.share(group) >= _WORTH_OFFERING]
    return [readings.alike[0][0], *(each for each in others if not each.suggestion.unresolved)][:_MOST_CHOICES]


def _question(offered: list[Reading], words: str, reason: Said) -> Unresolved:
    """It is only about the steps in which the readings differ."""
    chinese = offered[0].suggestion.chinese
    said = [each.suggestion.in_words for each in offered]
    shared = set.intersection(*map(set, said)) if len(offered) > 1 else set()
    choices = [
        Choice(
            number=number,
            summary="; ".join([each for each in own if each not in shared] or own),
            effect=reading.trial.effect.to(chinese) if reading.trial else "",
        )
        for number, (reading, own) in enumerate(zip(offered, said, strict=True), 1)
    ]
    if len(offered) > 1:
        differing = (
            step.answers for each in offered for step in each.suggestion.explanations if step.summary not in shared
        )
        words, reason = next(differing, words), _WHICH
    return Unresolved(text=clipped(words, 200), reason=reason.to(chinese), choices=choices)
