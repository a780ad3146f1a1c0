"""A new operator is found, planned, validated, previewed and run, as its user would."""

import json
import re

import pytest

MASK = "mask order ids like ORD-12345"
CALM = "drop texts with more than 3 exclamation marks"
SUMS = "generate an addition problem with 2 digit numbers"
LOGIC = {
    "mask_orders_mapper": (
        MASK,
        "see ORD-7=>see [ORDER]",
        "import re\ndef transform(text, row):\n    return re.sub(r'ORD-\\d+', '[ORDER]', text)",
    ),
    "calm_filter": (
        CALM,
        "no!!!!=>drop",
        "MIN_SCORE = None\nMAX_SCORE = 3\ndef score(text, row):\n    return text.count('!')",
    ),
    "sums_mapper": (
        SUMS,
        "kept=>kept",
        "import random\ndef transform(text, row):\n    return text or f'{random.randint(10, 99)} + 10'",
    ),
}
CUSTOM = ("--custom-operator-paths", "ops")


@pytest.fixture
def develop(djx, model, monkeypatch):
    def write(*names):
        for name in names:
            intent, example, code = LOGIC[name]
            model.script(code)
            words = ("--operator-name", name, "--output-dir", "ops", "--example", example, "--smoke-check", "--yes")
            done = djx("dev", intent, *words)
            assert done.returncode == 0, done.stderr
        monkeypatch.delenv("DJA_OPENAI_BASE_URL")

    return write


def exports(djx, call, jsonl):
    """The saved plan's texts from each engine."""
    assert call("plan_validate", plan_path="plan.yaml")["ok"]
    previewed = call("preview_plan", plan_path="plan.yaml", confirm=True)["rows_out"]
    for engine in ("auto", "dj-process"):
        done = djx("apply", "--plan", "plan.yaml", "--yes", "--engine", engine)
        assert done.returncode == 0, done.stderr
        rows = jsonl("out.jsonl")
        assert len(rows) == previewed
        yield [row["text"] for row in rows]


def test_a_mapper_and_a_filter_clean_a_dataset(develop, djx, call, jsonl):
    develop("mask_orders_mapper", "calm_filter")
    data = jsonl("in.jsonl", [{"text": text} for text in ("Where is ORD-1?", "Wow!!!!", "Thanks!!!")])

    for need, name in {"mask the order ids": "mask_orders_mapper", "too many exclamation marks": "calm_filter"}.items():
        assert json.loads(djx("retrieve", need, "--json", *CUSTOM).stdout)["candidate_names"][0] == name
    files = ("--dataset", data, "--export", "out.jsonl", "--output", "plan.yaml", *CUSTOM)
    assert "calm_filter(max_score=5)" in djx("plan", CALM.replace("3", "5"), *files).stdout
    assert djx("plan", f"do not {MASK}", *files).returncode == 2
    assert djx("plan", f"{MASK}, then {CALM}", *files).returncode == 0
    assert list(exports(djx, call, jsonl)) == [["Where is [ORDER]?", "Thanks!!!"]] * 2


def test_a_mapper_fills_an_empty_dataset(develop, djx, call, jsonl):
    develop("sums_mapper")
    source = json.dumps({"type": "EmptyFormatter", "length": 40, "feature_keys": ["text"]})

    files = ("--generated-dataset-config", source, "--export", "out.jsonl", "--output", "plan.yaml")
    assert djx("plan", SUMS, *files, *CUSTOM).returncode == 0
    for texts in exports(djx, call, jsonl):
        assert len(texts) == 40 and len(set(texts)) > 1
        assert all(re.fullmatch(r"\d\d \+ 10", text) for text in texts)
