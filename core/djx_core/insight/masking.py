"""Keeps what a plan's redacting steps remove off a page. Use it inside a worker only.

A row that was dropped early, or an earlier step's diff, still holds what a later step removes. So the redacting steps
are run again on every row that is shown, with a mark as their replacement. They get whole texts, which are cut only
afterwards: no pattern finds what has lost its end.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from difflib import SequenceMatcher
from typing import Any

from msgspec.structs import replace

from djx_core.catalog import Catalog
from djx_core.datasets.records import RowData
from djx_core.executors.building import build_steps
from djx_core.insight.diffs import MASK
from djx_core.insight.passages import EVERY_STRING
from djx_core.insight.replay import is_repeatable, only_steps
from djx_core.insight.trace import catalog_of
from djx_core.operators.knowledge import MARK
from djx_core.plan.plan import Plan, PlanStep
from djx_core.running.batch import Batch
from djx_core.running.events import Removal
from djx_core.running.ledger import Ledger
from djx_core.running.steps import Step, run_steps
from djx_core.validation.step import CheckedStep, as_list

# Characters that a link may hold, so that a link is still found whole once an address in it has been marked.
_MARK = "~~_~~"
# A pattern that can match nothing but spaces and punctuation.
_ONLY_LAYOUT = re.compile(r"(?:\\[snrtfv\W]|\{\d*,?\d*\}|[^\w.^\\{-])*")
# What a pattern may have around a plain word: flags, word boundaries and looks to either side.
_AROUND_WORD = re.compile(r"\(\?[a-z]+[):]|\)$|\\b|\(\?<?[!=][^()]*\)|\\(?=[ '-])")
_WORDS = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*")
_STAND_IN = re.compile(
    r"\b(?:x+|some(?:one|body)|anon\w*|redact\w*|mask\w*|hidden|removed|name|person|user|company)\b|某|脱敏|隐藏", re.I
)
_RESPELLING = 0.7
_NAMES = ("statistic", "file")
"""The values of a cause that name things, and come from no row."""
_WORD = re.compile(r"\w+")
_TELLING_LENGTH = 3


class Masker:
    def __init__(self, plan: Plan, *, unmasked: bool) -> None:
        catalog, self._steps = catalog_of(plan), dict(enumerate(plan.steps, 1))
        redacting = [] if unmasked else [number for number, step in self._steps.items() if _redacts(step, catalog)]
        self.masking_steps = [number for number in redacting if not _only_media(self._steps[number], catalog)]
        markers = {number: _marking(self._steps[number], catalog) for number in self.masking_steps}
        self.repeated = [number for number, marker in markers.items() if marker]
        self.opaque = [number for number in self.masking_steps if number not in self.repeated]
        """Steps that cannot be run again. No text from before the last of them is shown."""
        self.hides_pictures = bool(self.opaque) or redacting != self.masking_steps
        self._cleaners: dict[int, Step] = {}
        self._results: defaultdict[int, dict[str, str]] = defaultdict(dict)
        for number in range(1, max(self.repeated, default=0) + 1):
            step = self._steps[number]
            if marker := markers.get(number):
                self._cleaners[number] = _built(plan, marker)
            elif is_repeatable(step) and catalog.operators[step.name].traits.cleans:
                self._cleaners[number] = _built(plan, step)

    def may_show(self, after_step: int) -> bool:
        """Whether a row may be shown at all, as it is after that step."""
        return after_step >= max(self.opaque, default=0)

    def text(self, text: str) -> str:
        """For a whole text that is no row's."""
        return self._through(self.repeated, [text])[0].replace(_MARK, MASK)

    def prepare(self, rows: Iterable[tuple[int, RowData]], notes: Iterable[str]) -> None:
        """Take many rows, each as it is after a step, through the steps at once: much faster than one by one."""
        if not self.repeated:
            return
        self._through(self.repeated, list(notes))
        by_step = defaultdict[int, list[str]](list)
        for step, row in rows:
            by_step[step] += EVERY_STRING.parts(row)
        for step, texts in by_step.items():
            self.texts(texts, step)

    def row(self, data: RowData, after_step: int) -> RowData:
        if not self.repeated:
            return data
        return EVERY_STRING.replace(data, self.texts(EVERY_STRING.parts(data), after_step))

    def texts(self, texts: list[str], after_step: int) -> list[str]:
        """A text is masked whole if the steps still to come would bring more to light, as by decoding `&#64;`."""
        marked = self._through(self.repeated, texts)
        later = [number for number in self._cleaners if number > after_step or number in self.repeated]
        if others := [number for number in later if number not in self.repeated]:
            ways = zip(marked, self._through(later, texts), self._through(others, marked), strict=True)
            marked = [text if by_plan == by_page else _MARK for text, by_plan, by_page in ways]
        return [text.replace(_MARK, MASK) for text in marked]

    def removal(self, removal: Removal, row: tuple[RowData, RowData] | None) -> Removal:
        """Mask the values in its cause, which may be any piece of the row, cut anywhere.

        `row` is the row at that point, as it was and masked. Without it, only what the plan itself says is safe.
        """
        if not self.masking_steps:
            return removal
        quoted = [text for name, text in removal.values.items() if isinstance(text, str) and name not in _NAMES]
        if removal.label == "unreadable":  # A reader says where a row breaks, and does not quote it.
            hidden = []
        elif row:
            secrets = _words(row[0]) - _words(row[1]) if quoted or not removal.label else Counter[str]()
            hidden = [text for text in (quoted if removal.label else [removal.cause]) if _shares_a_word(text, secrets)]
        else:
            step = None if removal.step in self.masking_steps else self._steps.get(removal.step)
            planned = json.dumps(step.params, ensure_ascii=False, default=str) if step else ""
            hidden = [text for text in (quoted if removal.label else [removal.cause]) if text not in planned]
        cause = removal.cause
        for text in sorted(hidden, key=len, reverse=True):
            cause = cause.replace(repr(text), MASK).replace(text, MASK)
        is_blank = removal.label and cause == MASK
        return replace(removal, cause=f"{removal.label.replace('_', ' ')}: {MASK}" if is_blank else self.text(cause))

    def _through(self, numbers: Sequence[int], texts: list[str]) -> list[str]:
        for number in numbers:
            known = self._results[number]
            if new := [text for text in dict.fromkeys(texts) if text not in known]:
                batch = Batch.from_data([{"text": text} for text in new])
                batch = run_steps([self._cleaners[number]], batch, Ledger([""], edit_budget=0))
                known |= dict.fromkeys(new, _MARK)  # What the step fails on stays hidden.
                known |= {new[row - 1]: text for row, text in zip(batch.origins, batch.column("text"), strict=True)}
            texts = [known[text] for text in texts]
        return texts


def _words(data: RowData) -> Counter[str]:
    return Counter(word for text in EVERY_STRING.parts(data) for word in _WORD.findall(text.lower()))


def _shares_a_word(text: str, words: Collection[str]) -> bool:
    """Part of a word counts too, since the text may be cut, or have escapes that run into its words."""
    text, telling = text.lower(), [word for word in words if len(word) >= _TELLING_LENGTH]
    own, joined = set(_WORD.findall(text)), " ".join(telling)
    has_part = any(len(word) >= _TELLING_LENGTH and word in joined for word in own)
    return has_part or not own.isdisjoint(words) or any(word in text for word in telling)


def _redacts(step: PlanStep, catalog: Catalog) -> bool:
    """What a user's own mapper removes cannot be known, so it counts as redacting."""
    operator = catalog.operators.get(step.name)
    if operator is None or not (operator.has_entry or operator.own):
        return operator is None or operator.type == "mapper"
    checked = CheckedStep("", operator, step.params, set())
    if inner := list(checked.inner_steps()):
        return any(_redacts(PlanStep.from_recipe(entry), catalog) for entry in inner)
    if operator.traits.redacts is not None and (checked.rule("pattern").required or step.name == "replace_mapper"):
        patterns, replacements = as_list(checked.value("pattern")), checked.value("repl")
        replacements = replacements if isinstance(replacements, list) else [replacements] * len(patterns)
        return not all(map(_is_harmless, patterns, replacements))
    return operator.traits.redacts is not None


def _is_harmless(pattern: str, replacement: str) -> bool:
    """Whether it changes the layout, respells a word, or puts one ordinary word in the place of another."""
    if _ONLY_LAYOUT.fullmatch(pattern):
        return True
    word = _AROUND_WORD.sub("", pattern)
    if not (_WORDS.fullmatch(word) and _WORDS.fullmatch(replacement)) or _STAND_IN.search(replacement):
        return False
    likeness = SequenceMatcher(None, word.lower(), replacement.lower()).ratio()
    return likeness >= _RESPELLING or (word.islower() and replacement.islower())


def _only_media(step: PlanStep, catalog: Catalog) -> bool:
    operator = catalog.operators.get(step.name)
    return operator is not None and bool(operator.columns.reads) and "text" not in operator.columns.reads


def _marking(step: PlanStep, catalog: Catalog) -> PlanStep | None:
    """The step, made to write the mark in place of what it finds. None if it cannot be run again."""
    operator = catalog.operators.get(step.name)
    if operator and operator.type == "filter" and (mapper := catalog.operators.get(operator.guide.variant_of)):
        # It drops the rows in which that mapper would find something.
        shared = {name: value for name, value in step.params.items() if name in mapper.parameters}
        return _marking(PlanStep(name=mapper.name, params=shared), catalog)
    if operator is None or not operator.traits.redacts:
        return None
    params: dict[str, Any] = step.params | {
        name: _MARK if value == MARK else value for name, value in operator.traits.redacts.items()
    }
    for name, rule in operator.rules.params.items():
        if rule.format == "pattern_pairs" and params.get(name):
            params[name] = [(pattern, _MARK) for pattern, _ in params[name]]
    return PlanStep(name=step.name, params=params)


def _built(plan: Plan, step: PlanStep) -> Step:
    on_text = PlanStep(name=step.name, params={**step.params, "text_key": "text"})
    return build_steps(only_steps(plan, [on_text]))[0]
