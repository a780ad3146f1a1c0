from pathlib import Path

import pytest

from djx_core.catalog import load_catalog
from djx_core.catalog.needs import missing_needs, operator_needs


def needs(name, **params):
    return {need.name: need for need in operator_needs(load_catalog().operators[name], params)}


def missing(name, **params):
    return [need.name for need in missing_needs(load_catalog().operators[name], params)]


@pytest.fixture
def nothing_optional(monkeypatch):
    """An install without the heavy packages, whatever this machine has."""
    monkeypatch.setattr("djx_core.catalog.needs.find_spec", lambda _name: None)


def test_needs_follow_the_parameters(nothing_optional):
    assert needs("words_num_filter") == {}
    assert missing("words_num_filter", tokenization=True) == ["sentencepiece"]
    assert "sentencepiece" not in missing("document_minhash_deduplicator", tokenization="character")
    assert missing("video_duration_filter", video_backend="av") == ["av"]
    assert "torch" not in missing("llm_quality_score_filter")
    assert missing("llm_quality_score_filter", is_hf_model=True) == ["torch", "transformers"]


def test_a_missing_package_comes_with_its_command(nothing_optional):
    remedy = needs("language_id_score_filter")["fasttext-predict"].remedy
    assert " pip install " in remedy and remedy.endswith(" fasttext-predict")


def test_an_api_key_is_found_where_the_engine_looks(monkeypatch):
    monkeypatch.delenv("SK", raising=False)
    assert missing("extract_keyword_mapper") == ["an API key for gpt-4o"]
    assert missing("extract_keyword_mapper", model_params={"api_key": "k"}) == []
    monkeypatch.setenv("DASHSCOPE_API_KEY", "k")
    assert missing("extract_keyword_mapper") == []


def test_a_download_does_not_block_and_is_met_by_local_files(monkeypatch):
    monkeypatch.setenv("DATA_JUICER_ASSETS_CACHE", "assets")
    assert missing("stopwords_filter") == []
    assert not needs("stopwords_filter")["the stop-word lists"].met
    Path("lists").mkdir()
    Path("lists/stopwords.json").write_text("{}")
    assert needs("stopwords_filter", stopwords_dir="lists")["the stop-word lists"].met


def test_the_model_that_a_step_names_is_reported(monkeypatch):
    monkeypatch.setenv("HF_HUB_CACHE", "hub")
    assert not needs("token_num_filter", hf_tokenizer="org/name")["org/name"].met
    Path("hub/models--org--name/snapshots").mkdir(parents=True)
    assert needs("token_num_filter", hf_tokenizer="org/name")["org/name"].met


@pytest.mark.parametrize("value", [None, 3, ["en"], "../*", "\0", "x" * 5000, {}])
def test_a_wrong_parameter_is_left_for_validation(value):
    for name, operator in load_catalog().operators.items():
        if name in {"perplexity_filter", "stopwords_filter", "token_num_filter", "llm_condition_filter"}:
            assert operator_needs(operator, dict.fromkeys(operator.parameters, value))
