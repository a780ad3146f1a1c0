"""Fit planner/signs.yaml on the requests in evals/requests, after the parser was trained or a sign added.

Every reading of every request is run and judged. The weights are those that make the right readings likeliest.
"""

import warnings
from contextlib import chdir
from functools import reduce
from pathlib import Path

import numpy as np
from cases import EVALS, read_cases
from scipy.optimize import minimize
from score_planning import meets

from djx_core.cache import PACKAGE, parse_knowledge
from djx_core.catalog import load_catalog
from djx_core.datasets.source import DatasetSource
from djx_core.errors import DjxError
from djx_core.files import dump_yaml
from djx_core.planner.creation import inspected
from djx_core.planner.data import describe_data
from djx_core.planner.readings import WEIGHTS, read_request
from djx_core.planner.trial import rows_after

HEADER = "# How much each sign counts for a reading. benchmarks/fit_planning.py writes this file.\n"
# Every step of a case does something, which users' steps need not, so the cases would overrate some signs.
# They seldom name a column that is not there, and would underrate that.
BOUNDS = {
    "idle_step": (-2.3, 0),
    "nothing_left": (-4, 0),
    "faulty_step": (-6, -6),
    "rivals": (-1, -1),
    "absent_phrase": (-1, 0),
    "unnamed_amount": (-9, -1.5),
}
# The engine's other operators fetch models.
LIGHT = ("image_shape", "image_size", "image_aspect", "chinese_convert", "text_length")


def is_right(reading, case, data):
    suggestion, operators = reading.suggestion, load_catalog().operators
    if suggestion.unresolved or case.get("refuse") is True:
        return bool(suggestion.unresolved and case.get("refuse"))
    if reading.trial and not reading.trial.untried:
        return meets(case, list(reading.trial.after))
    for name in (step.name for step in suggestion.operators):
        if name in ("prompt_mapper", "token_count_filter") or not (operators[name].own or name.startswith(LIGHT)):
            return False
    try:
        rows = reduce(lambda rows, step: rows_after(step, rows, data), suggestion.operators, data.rows)
    except (DjxError, ValueError):
        return False
    return meets(case, list(rows))


def judged(case, data):
    """The signs of each reading, and whether it is right. The last stands for none of them."""
    readings = read_request(case["intent"], data, load_catalog().operators, [])
    found = [(each.signs, is_right(each, case, data)) for group in readings.alike for each in group]
    return [*found, (readings.signs_of_none, not any(right for _, right in found))]


def fit(requests, names):
    tables = [np.array([[signs.get(name, 0) for name in names] for signs, _ in each], float) for each in requests]
    rights = [np.array([right for _, right in each]) for each in requests]

    def loss(weights):
        total, slope = 0.25 * weights @ weights, 0.5 * weights
        for table, right in zip(tables, rights, strict=True):
            chances = np.exp(table @ weights) + 1e-300
            total += np.log(chances.sum()) - np.log(chances[right].sum())
            slope += (chances / chances.sum() - chances * right / chances[right].sum()) @ table
        return total, slope

    bounds = [BOUNDS.get(name, (None, None)) for name in names]
    found = minimize(loss, np.zeros(len(names)), jac=True, bounds=bounds)
    return {name: round(float(weight), 2) for name, weight in zip(names, found.x, strict=True)}


def main():
    warnings.simplefilter("ignore")
    requests = []
    for batch in sorted((EVALS / "requests").iterdir()):
        with chdir(batch):
            for case in read_cases(Path("cases.jsonl")):
                data = describe_data(None, inspected(DatasetSource(path=case["dataset"]), None))
                requests.append(judged(case, data))
    path = PACKAGE / WEIGHTS
    path.write_text(HEADER + dump_yaml(fit(requests, sorted(parse_knowledge(path)))))


if __name__ == "__main__":
    main()
