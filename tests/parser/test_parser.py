"""The parts around the network: numbers, programs as text and as actions, and the examples that it learns from."""

import random
import re
from itertools import islice
from pathlib import Path

import pytest
from examples import EXAMPLES, read_file, spelt_out, without_marks
from grammar import Grammar
from variations import Variations

from djx_core.parser.actions import as_program
from djx_core.parser.encoding import MOST_TOKENS, Field, encode
from djx_core.parser.mentions import numbers
from djx_core.parser.program import Name, as_text, parse_program
from djx_core.parser.search import parse

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("2k to 1,300.5, or -3", [2000, 1300.5, -3]),
        ("2024-03-15 and 2024.3.5, 5-10", [2024, 3, 15, 2024, 3, 5, 5, 10]),
        ("twenty-five, two hundred and fifty, a dozen", [25, 250, 12]),
        ("a quarter, two thirds, half, 20%", [0.25, pytest.approx(2 / 3), 0.5, 20]),
        ("一万五，三百二十，1.2万，两成，四分之一，百分之五，１２", [15000, 320, 12000, 0.2, 0.25, 5, 12]),
        ("一半，一秒半，两个半，an hour and a half", [0.5, 1.5, 2.5, 1.5]),
        ("640x480, 8:1:1, 9007199254740993", [640, 480, 8, 1, 1, 9007199254740993]),
    ],
)
def test_numbers_in_any_spelling(text, values):
    assert [each.value for each in numbers(text)] == values


def test_a_program_is_never_run():
    for text in ["__import__('os').system('true')", "x = 1", "keep(lambda: 1)", "keep(" * 500]:
        with pytest.raises(ValueError):
            parse_program(text)


def test_a_column_that_the_request_names_is_read_however_wide_the_table():
    fields = [Field(f"measure_{number}_of_many", "number") for number in range(400)] + [Field("salary", "number")]
    encoded = encode("工资低于5000的不要", fields)
    assert len(encoded.ids) <= MOST_TOKENS and Name("salary") in encoded.items.values()


def test_varied_examples_come_back_from_their_actions_and_from_their_text():
    files = random.Random(0).sample(sorted(EXAMPLES.glob("*.txt")), 6)
    examples = [each for file in files for each in read_file(file) if not isinstance(each, str)]
    variations = Variations(examples, 0)
    samples = [variations.sample(each, 0.5) for each in random.Random(0).sample(examples, 300)]
    assert samples.count(None) < 10
    for sample in filter(None, samples):
        program, ends = as_program(sample.actions[:-1], sample.encoded)
        assert ends == [last for last, _, _ in sample.sources]
        assert len(parse_program(as_text(program))) == len(program)


def test_the_grammar_makes_examples_that_can_be_learned():
    written = [each for file in sorted(EXAMPLES.glob("*.txt"))[::7] for each in read_file(file)]
    made = list(islice(Grammar([each for each in written if not isinstance(each, str)], 0).examples(), 500))
    variations = Variations(made, 0)
    assert sum(variations.sample(each, 0.5) is None for each in made) < len(made) / 50


def test_every_request_of_the_manual_is_read_as_its_example_says():
    table = (ROOT / "docs/requests.md").read_text().partition("## What you can say")[2].partition("\n\nA request")[0]
    chance = random.Random(0)
    examples = {
        without_marks(spelt_out(each.wording, chance))[0]: each
        for each in read_file(EXAMPLES / "manual.txt")
        for _ in range(60)
    }
    for request in re.findall("`([^`]+)`", table):
        assert parse(request, examples[request].fields).parses[0].program in examples[request].readings, request
