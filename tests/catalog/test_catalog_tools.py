import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.scripted_model import Reply

from djx_core.catalog import load_catalog
from djx_core.catalog.search import search_operators
from djx_core.operators.registry import own_operators

EVALS = Path(__file__).parents[2] / "benchmarks" / "evals"


def names(query, **options):
    return [hit.operator.name for hit in search_operators(query, **options)]


def answers(gold):
    """The labelled operators, and those of djx's own that replace them."""
    return {name for name, each in load_catalog().operators.items() if {name, *each.guide.replaces} & {*gold}}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_ranking_holds_on_the_samples(language):
    cases = map(json.loads, (EVALS / "retrieval.jsonl").read_text(encoding="utf-8").splitlines())
    found = [(names(case["query"], top_k=5), answers(case["gold"])) for case in cases if case["lang"] == language]
    assert sum(bool(gold.intersection(ranked[:1])) for ranked, gold in found) >= 0.85 * len(found)
    assert sum(bool(gold.intersection(ranked)) for ranked, gold in found) >= 0.95 * len(found)


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("remove duplicates", "key_deduplicator"),
        ("remove duplicates on a Ray cluster", "ray_document_deduplicator"),
        ("dedupliate vidoes", "video_deduplicator"),
        ("刪除電子郵件地址", "clean_email_mapper"),
        ("it says Ã¨ and â€œ", "normalize_text_mapper"),
        ("normalise to NFKC", "fix_unicode_mapper"),
        ("minhash deduplication", "document_minhash_deduplicator"),
        ("近似去重", "near_deduplicator"),
        ("mask phone numbers", "pii_mapper"),
        ("带手机号的整条丢掉", "pii_filter"),
        ("decontaminate against a benchmark", "overlap_filter"),
        ("discard clips that carry a watermark, video only", "video_watermark_filter"),
        ("erase the video's watermark", "video_remove_watermark_mapper"),
        ("what does ray_video_deduplicator do", "ray_video_deduplicator"),
    ],
)
def test_kinds_of_wording(query, first):
    assert names(query)[0] == first


def test_every_operator_is_first_for_its_own_name():
    assert all(names(name, top_k=1) == [name] for name in load_catalog().operators)


def test_each_step_of_a_long_request_is_found():
    wanted = {"clean_links_mapper", "clean_email_mapper", "text_length_filter", "key_deduplicator"}
    assert set(names("去掉链接和邮箱，过滤太短的文本，然后去重", top_k=4)) == wanted


@settings(max_examples=60)
@given(st.text(min_size=1).filter(str.strip))
def test_any_text_gives_ordered_scores(query):
    scores = [hit.score for hit in search_operators(query)]
    assert scores == sorted(scores, reverse=True) and all(0 < score <= 100 for score in scores)


def test_retrieval_result(call):
    result = call("retrieve_operators", intent="过滤太短的文本", top_k=3, op_type="Filter", tags=["text"])
    first = result["candidates"][0]
    assert (result["retrieval_source"], result["candidate_count"], result["gap_detected"]) == ("bm25", 3, False)
    assert result["retrieval_trace"] == [{"backend": "bm25", "status": "success"}]
    assert (first["rank"], first["operator_name"], first["score_source"]) == (1, "text_length_filter", "bm25_rank")
    assert "字符" in first["description"] and "太短" in first["key_match"]
    assert first["arguments_preview"][0] == "min_len: int = 10"
    assert {candidate["operator_type"] for candidate in result["candidates"]} == {"filter"}


@pytest.mark.parametrize("intent", ["will it snow in Oslo", "周末去哪儿钓鱼", "???", "resize the images to 224 pixels"])
def test_what_no_operator_does_is_a_gap(call, intent):
    result = call("retrieve_operators", intent=intent)
    assert result["ok"] and result["gap_detected"] and "No operator" in result["notes"][0]


def test_a_run_together_name_is_found_by_spelling(call):
    result = call("retrieve_operators", intent="cleanlinx")
    assert (result["retrieval_source"], result["candidate_names"][0]) == ("lexical", "clean_links_mapper")


def test_a_dataset_leaves_out_other_media(call, jsonl):
    result = call("retrieve_operators", intent="nsfw", dataset_path=jsonl("a.jsonl", [{"text": "Some words here."}]))
    assert result["inferred_tags"] == ["text"]
    assert result["candidate_names"][0] == "flagged_words_filter"


@pytest.mark.parametrize(
    ("arguments", "error_type", "cause"),
    [
        ({"intent": " "}, "missing_required", "empty"),
        ({"intent": "a" * 5000}, "too_large", "4,000"),
        ({"intent": "a", "op_type": "filtre"}, "invalid_filter", "Did you mean filter"),
        ({"intent": "a", "tags": ["vidoe"]}, "invalid_filter", "Did you mean video"),
        ({"intent": "*dedup(", "mode": "regex"}, "invalid_regex", "not a regular expression"),
        ({"intent": r"(.|..|.?)*\1{2}(?<=!!)", "mode": "regex"}, "invalid_regex", "too long"),
        ({"intent": "((a{999}){999}){999}", "mode": "regex"}, "invalid_regex", "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input(call, arguments, error_type, cause):
    result = call("retrieve_operators", **arguments)
    assert result["error_type"] == error_type and cause in result["message"]


def test_regex_matches_names_then_descriptions_and_never_falls_back(call):
    def found(pattern):
        return call("retrieve_operators", intent=pattern, mode="regex")

    assert set(found("^clean_(ip|html)")["candidate_names"]) == {"clean_ip_mapper", "clean_html_mapper"}
    assert "document_simhash_deduplicator" in found("hamming")["candidate_names"]
    nothing = found("remove all the duplicates please")
    assert (nothing["retrieval_source"], nothing["gap_detected"]) == ("", True)
    assert nothing["retrieval_trace"] == [{"backend": "regex", "status": "empty"}]


def test_the_model_needs_to_be_configured(call):
    assert call("retrieve_operators_api", intent="dedup")["error_type"] == "missing_api_key"


def test_the_model_sees_the_whole_catalog_and_its_names_are_checked(call, model, monkeypatch):
    monkeypatch.setenv("DJA_RETRIEVAL_MODEL", "small")
    reply = '{"operators": [{"name": "%s", "score": 90}]}'
    model.script(reply % "clean_link_mapper", reply % "clean_links_mapper")
    result = call("retrieve_operators_api", intent="no clickable things")
    first, second = model.requests
    assert first["model"] == "small"
    assert all(f"\n{name}: " in first["messages"][0]["content"] for name in load_catalog().operators)
    assert "Did you mean clean_links_mapper" in second["messages"][-1]["content"]
    assert (result["retrieval_source"], result["candidate_names"]) == ("llm", ["clean_links_mapper"])


def test_a_failing_model_gives_way_only_in_auto(call, model):
    model.script(Reply(status=401, text="no"))
    result = call("retrieve_operators_api", intent="remove links")
    assert [(step["backend"], step["status"]) for step in result["retrieval_trace"]] == [
        ("llm", "failed"),
        ("bm25", "success"),
    ]
    assert result["candidate_names"][0] == "clean_links_mapper"
    assert call("retrieve_operators_api", intent="remove links", mode="llm")["error_type"] == "model_failed"


def test_operator_info(call):
    info = call("get_operator_info", operator_name="WordsNumFilter")
    assert (info["resolved_name"], info["exact_match"], info["effect"]) == ("words_num_filter", False, "drops")
    assert {p["name"]: p["default_repr"] for p in info["parameters"]}["min_num"] == "10"
    assert any("Chinese" in trap for trap in info["traps"])
    assert (info["needs"][0]["name"], info["needs"][0]["when"]) == ("sentencepiece", "tokenization: true")
    assert list(info["example"]) == ["words_num_filter"]


def test_a_misspelt_operator_gets_near_names(call):
    result = call("get_operator_info", operator_name="text_lenght_filter")
    assert (result["error_type"], result["near_names"][0]) == ("operator_not_found", "text_length_filter")


def test_listing_operators(call):
    assert call("list_operator_catalog")["returned_count"] == 228 + len(own_operators())
    listing = call("list_operator_catalog", op_type="filter", tags=["audio"], limit=2, include_parameters=True)
    assert (listing["total_count"], listing["returned_count"]) == (4, 2)
    assert listing["operators"][0]["parameters"][0]["name"] == "min_duration"


def test_listing_options(call):
    config = call("list_system_config", filter_prefix="checkpoint.", include_descriptions=False)["config"]
    assert config["checkpoint.n_ops"] == {"default": 5, "type": "PositiveInt"}
    assert "text_keys" not in call("list_system_config")["config"]
    kept = call("list_system_config", filter_prefix="keep_")["config"]
    assert kept.keys() == {"keep_stats_in_res_ds", "keep_hashes_in_res_ds"}
    assert call("list_system_config", filter_prefix="nope")["warnings"]
    assert call("list_dataset_fields")["fields"]["image_special_token"]["default"] == "<__dj__image>"


def test_listing_sources(call):
    formatters = {entry["name"]: entry for entry in call("list_dataset_formatters", include_ray=False)["formatters"]}
    assert "RayEmptyFormatter" not in formatters
    assert formatters["EmptyFormatter"]["parameters"][0]["required"]
    sources = {entry["source"] for entry in call("list_dataset_load_strategies")["strategies"]}
    assert sources == {"*", "huggingface", "s3", "hdfs"}
    assert call("list_dataset_load_strategies", executor_type="spark")["error_type"] == "invalid_filter"
