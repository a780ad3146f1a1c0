"""Questions with choices, amendments, questions about the data, and splits, through the tools."""

from pathlib import Path

import pytest
import yaml

ROWS = [
    {"id": 1, "text": "See https://example.com/a for the long version."},
    {"id": 2, "text": "No link in this one, and it is long enough."},
    {"id": 3, "text": "Short"},
    {"id": 4, "text": "Short"},
]


@pytest.fixture
def create(call, jsonl):
    source = {"path": jsonl("in.jsonl", ROWS)}
    return lambda intent, **inputs: call(
        "create_plan", intent=intent, **{"dataset_source": source, "export_path": "out.jsonl", **inputs}
    )


def test_two_readings_are_offered_with_their_effects_and_answered_in_one_call(create):
    intent = "Some rows have links. Remove them."
    [question] = create(intent)["unresolved"]
    assert {
        choice["effect"]: create(intent, answers=[choice["number"]])["operator_names"] for choice in question["choices"]
    } == {
        "keeps all 4 sampled rows, and changes 1": ["clean_links_mapper"],
        "keeps 3 of 4 sampled rows": ["where_filter"],
    }
    assert create(intent, answers=[3])["error_type"] == "invalid_input"


def test_a_plan_is_amended_in_words(call, create):
    plan = create("remove links, drop texts under 20 characters, then dedupe")
    amended = call("create_plan", intent="make that 45 characters, and keep the links", amend=plan["plan_path"])
    assert amended["plan_path"] == plan["plan_path"]
    assert [(step["name"], step["params"]) for step in amended["steps"]] == [
        ("text_length_filter", {"min_len": 45}),
        ("key_deduplicator", {}),
    ]
    again = call("create_plan", intent="不用去重，再打乱", amend=plan["plan_path"])
    assert again["operator_names"] == ["text_length_filter", "sort_selector"]


def test_a_plan_that_was_edited_is_not_overwritten_by_an_amendment(call, create):
    path = Path(create("drop texts under 20 characters")["plan_path"])
    path.write_text(path.read_text().replace("min_len: 20", "min_len: 33"))
    assert call("create_plan", intent="also dedupe", amend=str(path))["error_type"] == "plan_invalid"
    assert "min_len: 33" in path.read_text()


def test_nor_is_an_edited_plan_that_was_confirmed(call, create):
    intent = "drop texts under 200 characters"
    assert create(intent)["error_type"] == "intent_unresolved"
    path = Path(create(intent, answers=[1])["plan_path"])
    path.write_text(path.read_text().replace("min_len: 200", "min_len: 33"))
    assert call("create_plan", intent="also dedupe", amend=str(path))["error_type"] == "plan_invalid"


def test_a_question_about_the_data_is_answered(create):
    assert create("how many rows contain links?")["message"].startswith("In 1 of 4 rows")
    duplicates = create("how many duplicates are there?")
    assert duplicates["error_type"] == "answered" and "25" in duplicates["message"]
    assert not Path("plans").exists()


def test_a_split_makes_the_export_a_folder(create):
    plan = create("shuffle and split 75/25 into train and validation, seed 3")
    saved = yaml.safe_load(Path(plan["plan_path"]).read_text())
    assert saved["djx"]["output"]["splits"] == {"train": 0.75, "validation": 0.25}
    assert (saved["recipe"]["export_path"], saved["djx"]["output"]["seed"]) == ("out", 3)


def test_all_pii_says_what_is_not_covered(create):
    assert any("Names and street addresses are not covered" in each for each in create("mask all PII")["warnings"])


@pytest.mark.parametrize(
    ("intent", "text", "expected"),
    [
        (r'replace "a.b" with "c\q" and "x" with "y"', "a.b axb", r"c\q ayb"),
        ("remove <think>...</think> blocks and emojis", "<think>a\nb</think> ok 👍🏽 # ©", "ok  # ©"),
        ("分句", "重2.5公斤。“真的？！”是的。", "重2.5公斤。\n“真的？！”\n是的。"),
    ],
)
def test_patterns_do_what_was_said(call, create, jsonl, intent, text, expected):
    plan = create(intent, dataset_source={"path": jsonl("one.jsonl", [{"text": text}])})
    assert call("apply_recipe", plan_path=plan["plan_path"], confirm=True)["ok"]
    assert jsonl("out.jsonl") == [{"text": expected}]


def test_near_duplicates_go_within_the_data_and_against_an_earlier_crawl(call, create, jsonl):
    def page(topic, ending):
        return {"text": " ".join(f"{topic}{number}" for number in range(80)) + ending}

    Path("last_month").mkdir()
    jsonl("last_month/a.jsonl", [page("river", " then")])
    pages = [page("lake", " one"), page("lake", " two"), page("river", " now"), page("sea", "")]
    source = {"path": jsonl("pages.jsonl", pages)}
    plan = create("remove near duplicates, also against last_month/", dataset_source=source)
    assert call("apply_recipe", plan_path=plan["plan_path"], confirm=True)["ok"]
    assert jsonl("out.jsonl") == [pages[0], pages[3]]
