"""Endless variations of the examples, so that the network learns the wording and not the names and numbers."""

from __future__ import annotations

import random
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

from examples import Example, spelt_out, without_marks

from djx_core.parser.actions import END, Action, as_actions
from djx_core.parser.encoding import Encoded, Field, encode
from djx_core.parser.linking import Likeness, Linker, glossary, stems
from djx_core.parser.network import MOST_ACTIONS
from djx_core.parser.program import Name, Node, Program, Term, walk, with_leaves

HAN = re.compile("[一-鿿]")
# These change what a request means if the dataset has them.
TELLING_COLUMNS = re.compile(
    r"width|height|duration|lang|size|len|token|word|turn|^text$|宽|高|时长|语|字数", re.IGNORECASE
)
PLAIN_DATASETS = [[Field("text")], [Field("id", "number"), Field("text")], [Field("content"), Field("meta", "object")]]
MEDIA = {"video": "video|视频", "audio": "audio|音频|录音", "image": "image|photo|picture|图"}
ONLY_ALONE = {"how_many", "describe", "spare", "among=", "clean"}
JOINTS = {
    False: [
        ". ",
        ". ",
        ", ",
        ", ",
        "; ",
        ", then ",
        ". Then ",
        ". Also ",
        " and ",
        ", and ",
        ". After that, ",
        "\n",
        ". Next, ",
    ],
    True: ["。", "，", "，", "；", "，然后", "，再", "。另外", "，接着", "\n", "，还有，", "，并且", "。然后，"],
}
LIST_MARKS = ["- ", "* ", "{}. ", "{}) ", "({}) ", "{}、", "• ", "Step {}: "]
LIST_TITLES = {
    False: ["", "", "To do:", "A few things:", "Before training:", "Cleanup list:", "Please do the following:"],
    True: ["", "", "处理要求：", "帮我做几件事：", "清洗步骤如下：", "整理一下：", "需求："],
}


@dataclass(frozen=True)
class Part:
    """A wording with its program. A request has one or more."""

    wording: str
    program: Program


@dataclass
class Sample:
    encoded: Encoded
    actions: list[Action]
    background: list[bool]  # for each token of the request
    # For each step: its last action, its part's tokens, and whether it is the only step of that part.
    sources: list[tuple[int, range, bool]]


def _whole_word(text: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![A-Za-z0-9_.]){re.escape(text)}(?![A-Za-z0-9_]|[.,]\d)")


def _is_chinese(text: str) -> bool:
    return len(HAN.findall(text)) > text.count(" ")


def _is_a_clause(wording: str) -> bool:
    return len(wording) + 2 * len(HAN.findall(wording)) < 75


class Variations:
    def __init__(self, examples: list[Example], seed: int) -> None:
        self.chance = random.Random(seed)
        self.joinable: dict[tuple[object, bool], list[Example]] = defaultdict(list)
        self.remarks: dict[bool, list[str]] = defaultdict(list)
        phrases = set()
        for example in examples:
            terms = list(walk(example.readings[0]))
            is_chinese = _is_chinese(example.wording)
            if (
                len(example.readings) == 1
                and "\n" not in example.wording
                and not ONLY_ALONE & {term.head for term in terms if isinstance(term, Node)}
            ):
                self.joinable[example.fields, is_chinese].append(example)
                self.joinable[None, is_chinese].append(example)
            self.remarks[is_chinese] += re.findall(r"^\[\[([^\[\]{}]+[.!。！] ?)\]\]", example.wording)
            phrases |= {term for term in terms if isinstance(term, str) and term.strip()}
        self.fields = list(dict.fromkeys(field for example in examples for field in example.fields))
        self.names: dict[str, list[str]] = defaultdict(list)
        for field in self.fields:
            self.names[field.kind].append(field.name)
        self.values = sorted({value for field in self.fields for value in field.values if value})
        self.phrases: dict[object, list[str]] = defaultdict(list)
        for phrase in sorted(phrases):
            self.phrases[self._shape(phrase)].append(phrase)
        self.groups = {
            section: {stems(word): group for group in reversed(glossary(section)) for word in group}
            for section in ("columns", "values")
        }

    def sample(self, example: Example, lean_share: float) -> Sample | None:
        """A lean sample shows few of the columns that its request does not name, and so costs less to learn from."""
        for _ in range(4):
            with suppress(ValueError):  # A change took away something that the program names.
                return self._sample(example, self._often(lean_share))
        return None

    def _often(self, share: float) -> bool:
        return self.chance.random() < share

    def _sample(self, first: Example, is_lean: bool) -> Sample:
        parts, fields = self._parts(first)
        parts = [Part(self._reworded(part.wording), part.program) for part in parts]
        parts, fields = self._renamed(parts, fields)
        parts = self._renumbered(parts)
        request, stretches, background = self._joined(parts)
        fields = self._other_fields(fields, parts, request)
        encoded = encode(request, self._lean(fields, parts, request) if is_lean else fields)
        sample = Sample(encoded, [], [False] * len(encoded.spans), [])
        for part, stretch in zip(parts, stretches, strict=True):
            for step in part.program:
                sample.actions += as_actions(step, encoded, stretch)
                sample.sources.append((len(sample.actions) - 1, encoded.tokens_in(*stretch), len(part.program) == 1))
        sample.actions.append(END)
        if len(sample.actions) >= MOST_ACTIONS or len(encoded.ids) > 300:
            raise ValueError("too long")
        for place in (place for stretch in background for place in encoded.tokens_in(*stretch)):
            sample.background[place] = True
        return sample

    def _parts(self, first: Example) -> tuple[list[Part], list[Field]]:
        """One example, or several about one dataset or about datasets that are easily told apart."""
        chosen, fields = [first], list(first.fields)
        is_chinese = _is_chinese(first.wording)
        if (
            self._often(0.45 if _is_a_clause(first.wording) else 0.1)
            and first in self.joinable[first.fields, is_chinese]
        ):
            for _ in range(self.chance.choice([1, 1, 2, 2, 3, 3, 4])):
                other = self.chance.choice(self.joinable[first.fields if self._often(0.8) else None, is_chinese])
                used = {term.text for term in walk(other.readings[0]) if isinstance(term, Name)}
                new = [field for field in other.fields if field.name in used and field not in fields]
                is_apart = other.fields == first.fields or (
                    not {field.name for field in new} & {field.name for field in fields}
                    and not any(self._is_named(field, each.wording) for field in new for each in chosen)
                    and not any(self._is_named(field, other.wording) for field in fields if field.name not in used)
                    and self._layout(other.fields) <= self._layout(first.fields)
                )
                steps = [step for each in chosen for step in each.readings[0]]
                if is_apart and len(steps) + len(other.readings[0]) <= 6 and not set(steps) & set(other.readings[0]):
                    chosen.append(other)
                    fields += new
        return [
            Part(spelt_out(each.wording, self.chance), self.chance.choice(each.readings)) for each in chosen
        ], fields

    @staticmethod
    def _layout(fields: tuple[Field, ...]) -> set[str]:
        return {field.kind for field in fields} & {"chat", "image", "video", "audio"}

    @staticmethod
    def _is_named(field: Field, wording: str) -> bool:
        linker = Linker(wording)
        return bool(linker.likeness(field.name, "columns")) or any(
            linker.likeness(value, "values") for value in field.values
        )

    def _reworded(self, wording: str) -> str:
        if self._often(0.25):
            wording = re.sub(r"\[\[.*?\]\](?!\])", "", wording, flags=re.DOTALL).strip(" ,，")
        if self._often(0.08) and (words := list(re.finditer(r"\b[a-z]{6,}\b", wording))):
            place = self.chance.randrange(*(word := self.chance.choice(words)).span())
            slips = [wording[place + 1 : place + 2] + wording[place], wording[place + 1 : place + 2]]
            if word.start() < place < word.end() - 1:
                wording = wording[:place] + self.chance.choice(slips) + wording[place + 2 :]
        if self._often(0.15):
            wording = re.sub(r"[\"“”]", "", wording) if self._often(0.5) else wording.rstrip(".。")
        if self._often(0.15):
            wording = re.sub(r"(?<=[一-鿿])(?=[A-Za-z0-9])|(?<=[A-Za-z0-9])(?=[一-鿿])", " ", wording)
        return wording

    @staticmethod
    def _shape(phrase: str) -> object:
        return bool(HAN.search(phrase)), phrase[0].isalnum(), bool(re.search(r"\w[./]\w|\\", phrase)), len(phrase) > 24

    def _renamed(self, parts: list[Part], fields: list[Field]) -> tuple[list[Part], list[Field]]:
        """A name that the wording spells out may become any other. One that it does not may become a synonym."""
        terms = list(dict.fromkeys(term for part in parts for term in walk(part.program)))
        values = {value for field in fields for value in field.values}
        kinds = {field.name: field.kind for field in fields}
        for old in terms:
            if not isinstance(old, Name | str) or not self._often(0.3):
                continue
            text = old.text if isinstance(old, Name) else old
            said, wordings = _whole_word(text), "\n".join(part.wording for part in parts)
            section = "columns" if isinstance(old, Name) else "values"
            group = self.groups[section].get(stems(text), [])
            is_listed = text in (kinds if isinstance(old, Name) else values)
            is_said = bool(text.strip()) and all(
                said.search(part.wording) for part in parts if old in walk(part.program)
            )
            if is_said and (not is_listed or self._often(0.5)):
                pool = self.names[kinds.get(text, "number")] if isinstance(old, Name) else self.values
                new = self.chance.choice(
                    pool if is_listed or isinstance(old, Name) else self.phrases[self._shape(text)] or [text]
                )
                if new.lower() in wordings.lower() or (Name(text) in terms and text in terms):
                    continue
            elif is_listed and group and "_" not in text:
                new, said = self.chance.choice(group).replace(" ", "_" if isinstance(old, Name) else " "), None
                if any(stems(each) in map(stems, group) for each in {*kinds, *values} - {text}):
                    continue
            elif is_listed and isinstance(old, Name) and "." not in text and kinds[text] in ("number", "date", "flag"):
                new, said = self.chance.choice(["meta.", "info.", "stats.", "metadata."]) + text, None
            else:
                continue
            if new in kinds or new in values or any(name.startswith(f"{text}.") for name in kinds):
                continue
            swaps: dict[Term, Term] = {old: Name(new) if isinstance(old, Name) else new}
            parts = [self._swapped(part, swaps, said, new) for part in parts]
            fields = [
                field._replace(
                    name=new if Name(field.name) == old else field.name,
                    values=tuple(new if value == old else value for value in field.values),
                )
                for field in fields
            ]
        return parts, fields

    @staticmethod
    def _swapped(part: Part, swaps: dict[Term, Term], said: re.Pattern[str] | None, new: str) -> Part:
        program = tuple(with_leaves(step, lambda leaf: swaps.get(leaf, leaf)) for step in part.program)
        return Part(said.sub(lambda _: new, part.wording) if said else part.wording, program)

    def _renumbered(self, parts: list[Part]) -> list[Part]:
        """Counts and years move, and keep their order."""
        if self._often(0.5):
            return parts
        moved = []
        for part in parts:
            terms = list(walk(part.program))
            fixed = {
                arg
                for term in terms
                if isinstance(term, Node) and term.head in ("date", "split", "/", "rate")
                for arg in term.args
            }
            years, shift = self.chance.randint(1, 4), self.chance.choice([1, 2, 3, 5, 7, 10, 25, 60, 100, 450])
            for old in sorted({term for term in terms if isinstance(term, int) and term > 2}, reverse=True):
                is_year = 1900 < old < 2100
                new = old + (years if is_year else shift)
                if (
                    (is_year or old not in fixed)
                    and new not in terms
                    and (said := _whole_word(str(old))).search(part.wording)
                ):
                    part = self._swapped(part, {old: new}, said, str(new))
            moved.append(part)
        return moved

    def _joined(self, parts: list[Part]) -> tuple[str, list[tuple[int, int]], list[tuple[int, int]]]:
        """The request, where each part is in it, and where the background is."""
        is_chinese = _is_chinese(parts[0].wording)
        mark = self.chance.choice(LIST_MARKS) if len(parts) > 1 and self._often(0.25) else ""
        between = "\n" if not mark[:1].isalpha() and ("{" not in mark or self._often(0.7)) else " "
        request = self.chance.choice(LIST_TITLES[is_chinese]) if mark else ""
        if self._often(0.15) and self.remarks[is_chinese]:
            request = self.chance.choice(self.remarks[is_chinese]).strip() + " " * (not is_chinese) + request
        stretches, background, has_capitals = [], [(0, len(request))], self._often(0.5)
        for number, part in enumerate(parts, 1):
            text, own = without_marks(part.wording)
            if mark:
                request += between * bool(request) + mark.format(number)
            elif number > 1:
                joints = JOINTS[is_chinese]
                is_a_clause = all(_is_a_clause(each.wording) for each in parts)
                request = request.rstrip(".。 ") + self.chance.choice(
                    joints if is_a_clause else [joints[0], joints[0], joints[6]]
                )
            if has_capitals and request[-2:] in ("", ". "):
                text = text[:1].upper() + text[1:]
            stretches.append((len(request), len(request) + len(text.rstrip(".。 "))))
            background += [(start + len(request), end + len(request)) for start, end in own]
            request += text
        return request, stretches, background

    def _other_fields(self, fields: list[Field], parts: list[Part], request: str) -> list[Field]:
        """Columns and values that nothing names come and go. Now and then a needed column is missing, or all are."""
        used = {term.text for part in parts for term in walk(part.program) if isinstance(term, Name)}
        if not fields and not used and self._often(0.6):
            medium = [Field(f"{kind}s", kind) for kind, words in MEDIA.items() if re.search(words, request)]
            fields = [*self.chance.choice(PLAIN_DATASETS), *medium[:1]]
        if not fields or self._often(0.05):
            return []
        linker = Linker(request)
        if self._often(0.03) and used:
            lost = self.chance.choice(sorted(used))
            fields = [field for field in fields if field.name != lost]
        if self._often(0.3):
            fields = [field for field in fields if field.name in used or field.kind != "number" or self._often(0.6)]
        for field in self.chance.sample(self.fields, self.chance.choice([0, 0, 0, 1, 2, 3, 6])):
            is_plain = field.kind in ("number", "date", "flag") or field.values
            is_new = all(field.name != each.name for each in fields) and not TELLING_COLUMNS.search(field.name)
            if is_plain and is_new and linker.likeness(field.name, "columns") == Likeness.NONE:
                fields.insert(self.chance.randint(1, max(len(fields), 1)), field)
        if self._often(0.5):
            self.chance.shuffle(fields)
        return [self._other_values(field) for field in fields]

    def _lean(self, fields: list[Field], parts: list[Part], request: str) -> list[Field]:
        terms, linker = [term for part in parts for term in walk(part.program)], Linker(request)
        used = {term.text for term in terms if isinstance(term, Name)}
        kinds = {field.name: field.kind for field in fields}
        rival_kinds, lean = {kinds.get(name, "number") for name in used}, []
        for field in fields:
            is_needed = field.name in used or self._layout((field,)) or self._is_named(field, request)
            if is_needed or self._often(0.5 if field.kind in rival_kinds else 0.2):
                share = 0.5 if field.name in used else 0.3
                values = [v for v in field.values if v in terms or linker.likeness(v, "values") or self._often(share)]
                lean.append(field._replace(values=values))
        return lean or fields[:1]

    def _other_values(self, field: Field) -> Field:
        values = self.chance.sample(list(field.values), len(field.values))
        # A column of names or titles shows only the values that the request has.
        return field._replace(values=values, is_category=not self._often(0.08))
