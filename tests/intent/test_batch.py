"""A batch of requests as people word them, which the parser was not trained on."""

import json
from collections import Counter
from pathlib import Path

from score_planning import meets

from djx_core.datasets.source import DatasetSource
from djx_core.planner import suggest_operators
from djx_core.planner.creation import inspected
from djx_core.planner.data import describe_data
from djx_core.planner.trial import Trials

BATCH = Path(__file__).parents[2] / "benchmarks/evals/requests/23"


def test_most_everyday_requests_are_planned_and_hardly_any_wrongly(monkeypatch):
    monkeypatch.chdir(BATCH)
    cases = [json.loads(line) for line in Path("cases.jsonl").read_text().splitlines()]
    verdicts = Counter()
    for case in (each for each in cases if each["level"] == "everyday" and not each.get("refuse")):
        profile = inspected(DatasetSource(path=case["dataset"]), None)
        suggestion = suggest_operators(case["intent"], dataset_profile=profile, mode="offline")
        if suggestion.unresolved:
            verdicts["asked"] += 1
        else:
            rows = Trials(describe_data(None, profile)).of(suggestion.operators).after
            verdicts["right" if meets(case, list(rows)) else "wrong"] += 1
    assert verdicts["right"] >= 0.8 * verdicts.total() and verdicts["wrong"] <= 1, verdicts
