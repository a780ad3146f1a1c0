import random
import re
from pathlib import Path

import pytest
import yaml
from ftfy import badness
from kernel_cases import PROSE, engine_operator, every_character, random_texts

import djx_core
from djx_core.running.kernels import find_kernel, mappers, tables

PLANNED = yaml.safe_load(next(Path(djx_core.__file__).parent.rglob("safe_parameters.yaml")).read_text("utf-8"))
PLANNED_STEPS = [(name, PLANNED[name]["always"]) for name in ("clean_email_mapper", "clean_links_mapper")]
STEPS = [
    *PLANNED_STEPS,
    ("clean_email_mapper", {}),
    ("clean_email_mapper", {"repl": r"<\g<0>>"}),
    ("clean_email_mapper", {"pattern": r"r'\p{Han}+ .'", "repl": "x"}),
    ("clean_email_mapper", {"pattern": "", "repl": "-"}),
    ("clean_links_mapper", {}),
    ("clean_links_mapper", {"repl": r"[\1] "}),
    ("clean_ip_mapper", {}),
    ("whitespace_normalization_mapper", {}),
    ("punctuation_normalization_mapper", {}),
    ("fix_unicode_mapper", {}),
    ("fix_unicode_mapper", {"normalization": "nfkc"}),
    ("fix_unicode_mapper", {"normalization": "NFD"}),
]


def assert_same(name, params, texts):
    expected = engine_operator(name, params).process_batched({"text": list(texts)})["text"]
    given = list(texts)
    for text, ours, theirs in zip(texts, find_kernel(name, params).apply(given), expected, strict=True):
        assert ours == theirs, ascii(text)
    assert given == texts


@pytest.mark.parametrize(("name", "params"), STEPS)
def test_random_text_is_edited_as_the_engine_edits_it(name, params):
    for texts in (random_texts(1), every_character(), [], [""], [PROSE[:70_000], "a@b.cc"]):
        assert_same(name, params, texts)


def test_each_character_alone_is_repaired_as_ftfy_repairs_it():
    codes = [*range(0x3100), *range(0xFB00, 0x10000)]
    assert_same("fix_unicode_mapper", {}, [f"a{chr(code)} " for code in codes])


def test_every_sign_of_mojibake_is_noticed():
    rng = random.Random(2)
    groups = [*badness.MOJIBAKE_CATEGORIES.values(), "aZ ,\n"]
    alphabets = [[char for char in map(chr, range(0x2600)) if re.match(f"[{group}]", char)] for group in groups]
    alphabets.append([char for char in badness.BADNESS_RE.pattern if not char.isascii()])
    texts = ["".join(rng.choice(rng.choice(alphabets)) for _ in range(rng.randint(2, 4))) for _ in range(6000)]
    assert_same("fix_unicode_mapper", {}, texts)


@pytest.mark.parametrize(
    "text", ["&lt;b\n&amp;\n", "<p>\n&amp; Ã©", "&amp;\n<\n&amp;", "＆amp;", "\r\x00\n", "â\x00€™", "a\rÂ b", "вЂ™"]
)
def test_repairs_that_depend_on_each_other(text):
    assert_same("fix_unicode_mapper", {}, [text])


@pytest.mark.parametrize(("name", "params"), PLANNED_STEPS)
def test_the_planners_patterns_take_the_fast_path(name, params):
    assert params["pattern"] in mappers.CLUES


def test_tables_are_the_engines():
    assert engine_operator("punctuation_normalization_mapper", {}).punctuation_unicode == tables.PUNCTUATION
    assert engine_operator("clean_email_mapper", {}).pattern == tables.EMAIL_PATTERN
    assert engine_operator("clean_links_mapper", {}).pattern == tables.LINK_PATTERN
    assert engine_operator("clean_ip_mapper", {}).pattern == tables.IP_PATTERN
    from data_juicer.ops.common.special_characters import SPECIAL_CHARACTERS, VARIOUS_WHITESPACES

    assert {*tables.WHITESPACE, " "} == VARIOUS_WHITESPACES
    assert {entry for entry in SPECIAL_CHARACTERS if len(entry) == 1} == tables.SPECIAL_CHARACTERS
