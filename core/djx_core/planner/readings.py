"""The ways to read a request: each likely program with its steps, and its chance of being what was meant."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from djx_core.cache import load_knowledge
from djx_core.catalog import Declaration
from djx_core.parser.encoding import KINDS, Field
from djx_core.parser.search import Parse, parse
from djx_core.planner.clauses import Clauses
from djx_core.planner.data import Column, Data
from djx_core.planner.drafting import Drafter
from djx_core.planner.loose_ends import Accounts, LooseEnd
from djx_core.planner.meaning.scope import Malformed
from djx_core.planner.suggestion import Suggestion
from djx_core.planner.trial import Trial, Trials

WEIGHTS = "planner/signs.yaml"
_NEGLIGIBLE = 0.002

Signs = dict[str, float]


def weight_of(signs: Signs) -> float:
    weights = load_knowledge(WEIGHTS)
    return math.exp(sum(weights[name] * size for name, size in signs.items()))


@dataclass
class Reading:
    parse: Parse
    suggestion: Suggestion
    loose_ends: list[LooseEnd]
    trials: Trials
    rivals: int  # readings of the same program, with this one

    @cached_property
    def trial(self) -> Trial | None:
        return None if self.suggestion.unresolved else self.trials.of(self.suggestion.operators)

    @cached_property
    def signs(self) -> Signs:
        """People ask for steps that do something, and that leave something."""
        signs = _signs(self.parse, self.loose_ends) | {"rivals": math.log(self.rivals)}
        if self.trial is None and self.trials.of([]) and not self.suggestion.unresolved:
            signs["faulty_step"] = 1
        if self.trials.are_whole and self.trial:
            signs |= {"idle_step": bool(self.trial.idle), "nothing_left": not self.trial.after}
        return signs

    @cached_property
    def weight(self) -> float:
        return weight_of(self.signs)

    def gives_the_same_as(self, other: Reading) -> bool:
        """Steps that do nothing to a sample may still differ on the rest of the data."""
        ours, theirs = self.suggestion, other.suggestion
        if ours.unresolved or theirs.unresolved:
            return [each.reason for each in ours.unresolved] == [each.reason for each in theirs.unresolved]
        if ours.output_options != theirs.output_options or ours.operators == theirs.operators:
            return ours.output_options == theirs.output_options
        if self.trial is None or other.trial is None:
            return False
        return self.trial.is_like(other.trial) and (self.trials.are_whole or not (self.trial.idle or other.trial.idle))


@dataclass
class Readings:
    request: str
    alike: list[list[Reading]]  # those that give the same rows, the weightiest first
    signs_of_none: Signs  # that what was meant is none of them

    def share(self, group: list[Reading]) -> float:
        return _weight(group) / (sum(map(_weight, self.alike)) + weight_of(self.signs_of_none))


def _weight(group: list[Reading]) -> float:
    return sum(each.weight for each in group)


def _signs(parse: Parse, loose_ends: list[LooseEnd]) -> Signs:
    signs = defaultdict[str, float](float, log_probability=math.log(parse.probability), steps=len(parse.program))
    for each in loose_ends:
        signs[each.kind] += each.size
    return dict(signs)


def fields_of(data: Data) -> list[Field]:
    return [_field(column, data) for column in data.columns.values() if not column.is_role]


def read_request(request: str, data: Data, operators: Mapping[str, Declaration], paths: Sequence[str]) -> Readings:
    """Raises TooLong."""
    parsed = parse(request, fields := fields_of(data))
    clauses, trials = Clauses(parsed), Trials(data, request)
    drafter, accounts = Drafter(request, data, operators, paths), Accounts(parsed, fields, data)
    alike: list[list[Reading]] = []
    for each in parsed.parses:
        loose_ends = accounts.loose_ends(each)
        if alike and weight_of(_signs(each, loose_ends)) < _NEGLIGIBLE * max(map(_weight, alike)):
            continue
        with suppress(Malformed):
            steps = list(zip(each.program, map(clauses.quote, clauses.of_steps(each)), strict=True))
            for suggestion in (suggestions := drafter.drafts(steps)):
                suggestion.background = clauses.background(each)
                reading = Reading(each, suggestion, loose_ends, trials, len(suggestions))
                same = next((group for group in alike if group[0].gives_the_same_as(reading)), None)
                alike.append([reading]) if same is None else same.append(reading)
    for group in alike:
        group.sort(key=lambda reading: -reading.weight)
    unexplored = max(1 - sum(each.probability for each in parsed.parses), 1e-4)
    none = {"none": 1.0, "none_if_unexplored": math.log(unexplored), "none_if_long": math.log(len(parsed.background))}
    return Readings(request, sorted(alike, key=_weight, reverse=True), none)


def _field(column: Column, data: Data) -> Field:
    kind = column.medium or data.medium or "image" if column.kind == "media" else column.kind
    return Field(column.name, kind if kind in KINDS else "text", column.labels, column.is_category)
