"""suggest_operators through an MCP client: with data, with a user's operators, and with a model."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.scripted_model import Reply

from djx_core.planner import suggest_operators

SHOUTING = '''
from data_juicer.ops.base_op import OPERATORS, Filter

raise SystemExit("planning must not run this file")


@OPERATORS.register_module("shouting_filter")
class ShoutingFilter(Filter):
    """Drop rows that are mostly capitals."""

    def __init__(self, max_ratio: float = 0.5, *args, **kwargs):
        super().__init__(*args, **kwargs)
'''
DEDUPE = json.dumps({"operators": [{"name": "document_deduplicator", "params": {}}]})


def names(result):
    return [step["name"] for step in result["operators"]]


@pytest.fixture
def inspected(call, jsonl):
    return lambda rows: call("inspect_dataset", dataset_source={"path": jsonl("in.jsonl", rows)})


def test_each_step_names_the_words_that_it_answers(call):
    result = call("suggest_operators", intent="strip html, then drop texts under 50 characters")
    assert result["ok"] and result["source"] == "offline"
    assert [part["answers"] for part in result["explanations"]] == ["strip html", "drop texts under 50 characters"]
    assert "under 50" in result["explanations"][1]["summary"]


def test_a_part_that_is_not_understood_fails_the_request(call):
    result = call("suggest_operators", intent="dedupe, then remove Belgian links")
    assert not result["ok"] and result["error_type"] == "intent_unresolved"
    [part] = result["unresolved"]
    assert part["text"] == "remove Belgian links" and result["next_actions"]


@pytest.mark.parametrize(
    ("arguments", "error_type"),
    [
        ({"intent": " "}, "missing_required"),
        ({"intent": "dedupe, " * 600}, "too_large"),
        ({"intent": "dedupe", "mode": "llm"}, "missing_api_key"),
        ({"intent": "dedupe", "dataset_profile": {"keys": 3}}, "invalid_input"),
    ],
)
def test_bad_input_is_named(call, arguments, error_type):
    assert call("suggest_operators", **arguments)["error_type"] == error_type


@pytest.mark.parametrize("intent", ["clean this for pre-training", "清洗一下"])
def test_a_vague_request_is_planned_from_the_profile(call, inspected, intent):
    rows = [
        {"text": f"Write to user{number % 20}@example.com about the long report on rivers."} for number in range(60)
    ]
    assert "key_deduplicator" in names(call("suggest_operators", intent=intent, dataset_profile=inspected(rows)))
    assert not call("suggest_operators", intent=intent)["ok"]
    spared = call("suggest_operators", intent=f"{intent}, but don't dedupe", dataset_profile=inspected(rows))
    assert "key_deduplicator" not in names(spared)


@pytest.mark.parametrize(
    ("intent", "params"),
    [
        ("shouting_filter max_ratio=0.2", {"max_ratio": 0.2}),
        ("drop shouting rows", {}),
        ("drop rows with more than 30% capitals", {"max_ratio": 0.3}),
    ],
)
def test_a_custom_operator_is_planned_without_running_it(call, intent, params):
    Path("mine.py").write_text(SHOUTING)
    result = call("suggest_operators", intent=intent, custom_operator_paths=["mine.py"])
    assert result["operators"] == [{"name": "shouting_filter", "params": params}]


def test_the_model_sees_columns_but_no_rows(call, model, inspected):
    model.script(f"```json\n{DEDUPE[:-1]},}}\n```")
    profile = inspected([{"text": "the launch code is swordfish", "origin": "moon base"}])
    result = call("suggest_operators", intent="no two rows alike", dataset_profile=profile)
    assert result["source"] == "llm" and result["planner_model"] and result["retrieval_candidate_count"]
    sent = json.dumps(model.requests)
    assert "origin" in sent and "swordfish" not in sent and "moon base" not in sent


def test_the_models_steps_are_made_safe(call, model):
    steps = [
        {"name": "text_length_filter", "params": {"min_len": 10, "max_len": 500}},
        {"name": "clean_links_mapper", "params": {"pattern": None}},
        {"name": "alphanumeric_filter", "params": {"min_ratio": 0.7}},
    ]
    model.script(json.dumps({"operators": steps}))
    result = call("suggest_operators", intent="at most 500 characters, no links, mostly letters")
    assert result["operators"][0]["params"] == {"max_len": 500, "min_len": 0}
    assert result["operators"][1]["params"] == {}
    assert any("the model chose min_ratio=0.7" in warning for warning in result["warnings"])


def test_a_faulty_reply_is_sent_back_with_its_faults(call, model):
    model.script(DEDUPE.replace("deduplicator", "deduper"), DEDUPE)
    assert names(call("suggest_operators", intent="dedupe", mode="llm")) == ["document_deduplicator"]
    assert "document_deduper" in model.requests[1]["messages"][-1]["content"]


def test_a_cut_off_reply_is_asked_for_again(call, model):
    model.script('{"operators": [{"name": "clean_html_mapper", "params": {}}', DEDUPE)
    assert names(call("suggest_operators", intent="dedupe", mode="llm")) == ["document_deduplicator"]
    assert model.requests[0] == model.requests[1]


def test_the_model_can_refuse(call, model):
    model.script(json.dumps({"operators": [], "unresolved": [{"text": "sing", "reason": "Off topic."}]}))
    assert call("suggest_operators", intent="sing")["unresolved"][0]["reason"] == "Off topic."


@pytest.mark.parametrize(("reply", "requests"), [("no idea", 3), (Reply(status=401, text="bad key"), 1)])
def test_auto_falls_back_and_says_so(call, model, reply, requests):
    model.script(reply)
    result = call("suggest_operators", intent="dedupe")
    assert result["ok"] and result["source"] == "offline" and "instead of the model" in result["warnings"][0]
    assert len(model.requests) == requests
    assert call("suggest_operators", intent="dedupe", mode="llm")["error_type"] == "model_failed"


WORDS = """
    drop keep not only and or , . ( ) " ' : links html 50 0 -3 0.5 2k % 三百 两成 一半 under
    over between to by with chars words s MB 640x480
    16:9 top meta.x is field replace [X] 不要 的 去重 把 换成 video image
    faces split half after before clean except random text_length_filter min_len=1
    tagged middle 分 半 English llm about - \\d+""".split()


@settings(max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=12).map(" ".join) | st.text(min_size=1).filter(str.strip))
def test_any_words_give_steps_or_a_reason(intent):
    suggestion = suggest_operators(intent, mode="offline")
    assert suggestion.operators or suggestion.unresolved or suggestion.output_options
    assert len(suggestion.operators) == len(suggestion.explanations)
