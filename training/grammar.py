"""Examples made from grammar.txt. They drill the small words that turn a step round, such as "not" and 及以上."""

from __future__ import annotations

import calendar
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from examples import Example, spelt_out
from variations import HAN

from djx_core.parser.encoding import Field
from djx_core.parser.linking import Linker
from djx_core.parser.program import Node, parse_program, walk

EXAMPLES_OF_A_DATASET = 12
_NAME = re.compile(r"\$([A-Za-z]+)(\d?)")
# A request means such a column where the grammar would measure.
_TELLING = re.compile(r"width|height|duration|lang|size|宽|高度|时长|语", re.IGNORECASE)
_COLUMNS = {"nm": "number", "tu": "text", "d": "date", "f": "flag"}
_OWN_STEPS = {"chat": "CHAT_STEP", "image": "IMAGE_STEP", "audio": "AUDIO_STEP"}
_WEIGHTS = {"$STEP": 25, "$R": 4, "$TURNS": 8, "$SHAPE": 8, "$LASTING": 4, "$absent $SIGN $one": 3}
_WORDS = ["think", "quote", "reasoning", "spoiler", "code", "note", "ad", "scratchpad", "sig"]
_RANGES = [(0.1, 1, 0.05), (1, 10, 0.5), (2, 20, 1), (2, 20, 1), (10, 200, 10), (100, 5000, 100)]


def read_rules() -> dict[str, list[tuple[str, dict[str, list[str]]]]]:
    """For each rule, its programs with their wordings by language."""
    rules: dict[str, list[tuple[str, dict[str, list[str]]]]] = {}
    for line in Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines():
        mark, _, text = line.partition(" ")
        if mark == "=":
            rule = rules[text] = []
        elif mark == ">" or (mark in ("en", "zh") and not rule):
            rule.append((text * (mark == ">"), defaultdict(list)))
        if mark in ("en", "zh"):
            rule[-1][1][mark].append(text)
    return rules


class Grammar:
    def __init__(self, written: list[Example], seed: int) -> None:
        self.chance, self.rules = random.Random(seed), read_rules()
        self.datasets = [
            fields
            for fields in dict.fromkeys(each.fields for each in written)
            if len(fields) > 2 and not any(_TELLING.search(field.name) for field in fields)
        ]
        strings = defaultdict(set)
        for node in (term for each in written for term in walk(each.readings[0]) if isinstance(term, Node)):
            for place, text in enumerate(node.args):
                if isinstance(text, str) and re.fullmatch(r"\S[^{|}\"'\\$\n`]{0,22}\S", text):
                    strings[node.head, min(place, 2)].add(text)
        phrases = sorted(strings["has", 1] | strings["remove", 1])
        self.phrases = {"zh": phrases, "en": [each for each in phrases if each.isascii()]}
        self.names = sorted(each for each in strings["rename", 1] | strings["set", 0] if each.isidentifier())
        self.constants = sorted(strings["set", 1] | strings["fill", 1])
        self.tags = sorted(each for each in strings["replace", 2] if each[0] in "[<*")
        self.files = sorted(strings["overlaps", 1])
        self.adjectives = [each for each in sorted(strings["judge", 1]) if " " not in each]
        self.amounts = sorted({each.name for fields in self.datasets for each in fields if each.kind == "number"})

    def examples(self) -> Iterator[Example]:
        for fields in self.datasets:
            is_chinese = HAN.search(str(fields)) or self.chance.random() < 0.3
            own = [_OWN_STEPS[field.kind] for field in fields if field.kind in _OWN_STEPS]
            made = 0
            while made < EXAMPLES_OF_A_DATASET:
                with suppress(KeyError, ValueError):  # The dataset has no such column, or a name is a keyword.
                    rule = self.chance.choice(["STEP", *own[:1]])
                    program, wording = self._drawn(rule, fields, "zh" if is_chinese else "en")
                    if wording.count("[[") < 2:
                        yield Example(wording, (parse_program(program),), fields)
                        made += 1

    def _drawn(self, rule: str, fields: tuple[Field, ...], language: str) -> tuple[str, str]:
        """A program and its wording."""
        # A program that has a condition inside stands for many.
        weights = [_WEIGHTS.get(re.sub(r"keep|drop|[()]", "", each), 1) for each, _ in self.rules[rule]]
        program, wordings = self.chance.choices(self.rules[rule], weights)[0]
        bound = self._bindings(fields, language)

        def filled(match: re.Match[str]) -> tuple[str, str]:
            name, key = match[1], match[0][1:]
            if name in self.rules and not self.rules[name][0][0]:
                return "", said(self.chance.choice(self.rules[name][0][1][language]))
            while name in self.rules and key not in bound:
                inner, wording = self._drawn(name, fields, language)
                drawn = inner if name in ("SIGN", "STEP") else f"({inner})"
                if all(drawn != other for other, _ in bound.values()):
                    bound[key] = drawn, wording
            return bound[key]

        def said(template: str) -> str:
            text = _NAME.sub(lambda match: f"\0{filled(match)[1]}\0", spelt_out(template, self.chance))
            return re.sub(r"(?<=[A-Za-z\d])\0\0+(?=[A-Za-z\d])", " ", text).replace("\0", "")

        if re.search(r"\bid\b", program) and all(field.name != "id" for field in fields):
            raise KeyError("id")
        return _NAME.sub(lambda match: filled(match)[0], program), said(self.chance.choice(wordings[language]))

    def _bindings(self, fields: tuple[Field, ...], language: str) -> dict[str, tuple[str, str]]:
        """Each small name, as a program and as a wording have it."""
        chance, columns = self.chance, {}
        fields = [each for each in chance.sample(fields, len(fields)) if each.name != "id"]
        for names, kind in _COLUMNS.items():
            columns |= zip(names, (each for each in fields if each.kind == kind and not each.values), strict=False)
        columns |= zip("abe", (each for each in fields if each.kind != "flag"), strict=False)
        columns |= {each.kind: each for each in fields if each.kind in ("image", "audio")}
        plain: dict[str, object] = {}
        for each in fields:
            if each.kind == "text" and len(values := [v for v in each.values if re.fullmatch(r'[^"\\]+', v)]) > 1:
                columns["c"] = each
                plain = dict(zip("vwx", chance.sample(values, len(values)), strict=False))
        low, high, step = chance.choice(_RANGES)
        steps = sorted(chance.sample(range(round((high - low) / step)), 2))
        plain |= zip(("one", "two"), (f"{round(low + step * each, 2):g}" for each in steps), strict=True)
        plain |= zip("pqr", chance.sample(self.phrases[language], 3), strict=True)
        plain |= zip(("tag", "mark"), chance.sample(self.tags, 2), strict=True)
        names = [each for each in chance.sample(self.names, 6) if each.isascii() or language == "zh"]
        plain |= zip(("new", "other"), (each for each in names if all(each != f.name for f in fields)), strict=False)
        year, month, day = chance.randint(2015, 2026), chance.randint(1, 12), chance.randint(1, 28)
        seconds = chance.choice([0.5, 1, 1.5, 2, 2.5, 3, 5, 10, 15, 30])
        plain |= {
            "year": year, "later": year + 1, "month": month, "day": day, "mm": f"{month:02}", "dd": f"{day:02}",
            "name": chance.choice([calendar.month_name, calendar.month_abbr])[month],
            "few": chance.randint(2, 12), "seconds": seconds, "more": round(seconds * chance.choice([2, 4, 6])),
            "pixels": chance.choice([64, 100, 128, 200, 224, 256, 300, 400, 512, 600, 768, 1024]),
            "constant": chance.choice(self.constants), "file": chance.choice(self.files), "word": chance.choice(_WORDS),
        }  # fmt: skip
        is_chinese = language == "zh"
        plain["adjective"] = chance.choice([each for each in self.adjectives if each.isascii() != is_chinese])
        plain["many"] = chance.randint(13, 20)
        lacking = chance.choice(self.amounts).rpartition(".")[2]
        while is_chinese and lacking.isascii() and chance.random() < 0.9:
            lacking = chance.choice(self.amounts).rpartition(".")[2]
        if (is_chinese or lacking.isascii()) and not any(Linker(lacking).likeness(f.name, "columns") for f in fields):
            plain |= {"absent": f"`{lacking}`", "lacking": lacking}
        if len(dates := [each for each in fields if each.kind == "date"]) == 1:
            plain["when"] = f"`{dates[0].name}`"
        bound = {name: (str(value), str(value)) for name, value in plain.items()}
        return bound | {name: (f"`{field.name}`", self._called(field)) for name, field in columns.items()}

    def _called(self, field: Field) -> str:
        name = field.name.rpartition(".")[2] if self.chance.random() < 0.5 else field.name
        return name.replace("_", " ") if self.chance.random() < 0.15 else name
