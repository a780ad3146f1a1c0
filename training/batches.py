"""Batches of samples of about one length. Examples that the network still gets wrong are drawn most often."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np
from examples import Example
from variations import Sample, Variations

from djx_core.parser.actions import CONSTANTS, END, MARKERS, Action
from djx_core.parser.encoding import MARKS, SLOTS, arrays
from djx_core.parser.program import Node, Word, arity, walk

PAD, IGNORED = MARKS.index("<pad>"), -100
TOKENS_OF_A_BATCH = 2160


def keywords_of(examples: list[Example]) -> list[str]:
    uses = Counter(
        term.text if isinstance(term, Word) else term.head + "(" * (not arity(term.head))
        for example in examples
        for term in walk(example.readings)
        if isinstance(term, Node | Word)
    )
    return list(dict.fromkeys([END, *MARKERS, *map(str, CONSTANTS), *sorted(word for word in uses if uses[word] > 2)]))


def rounded_up(count: int, step: int) -> int:
    """Few shapes, because the processor's matrix kernels are compiled for each."""
    return -(-count // step) * step


class Batches:
    def __init__(self, examples: list[Example], keywords: list[str], losses: np.ndarray, seed: int) -> None:
        """`losses` has each example's last loss, or -1 before its first."""
        self.examples, self.losses, self.lean_share = examples, losses, 0.9
        self.variations = Variations(examples, seed)
        self.numbers = {keyword: number for number, keyword in enumerate(keywords)}

    def __iter__(self) -> Iterator[tuple[list[int], dict[str, np.ndarray]]]:
        """Each batch, with the places of its examples."""
        waiting = defaultdict(list)
        while True:
            weights = np.where(self.losses < 0, 2.5, self.losses.clip(0, 1.5) + 0.12)
            for place in self.variations.chance.choices(range(len(weights)), weights.tolist(), k=300):
                sample = self.variations.sample(self.examples[place], self.lean_share)
                if sample is None or min(map(self._number, sample.actions)) < 0:
                    self.losses[place] = 0
                    continue
                tokens = rounded_up(len(sample.encoded.ids), 4 if len(sample.encoded.ids) <= 60 else 16)
                waiting[tokens].append((place, sample))
                if len(waiting[tokens]) >= TOKENS_OF_A_BATCH // tokens:
                    places, samples = zip(*waiting.pop(tokens), strict=True)
                    yield list(places), self._batch(samples, tokens)

    def _number(self, action: Action) -> int:
        return len(self.numbers) + action if isinstance(action, int) else self.numbers.get(action, -1)

    def _batch(self, samples: list[Sample], tokens: int) -> dict[str, np.ndarray]:
        inputs = arrays([each.encoded for each in samples], tokens)
        batch = dict(zip(("ids", "traits", "slots", "links"), inputs, strict=True))
        batch["slots"] = np.array([0, *self.variations.chance.sample(range(1, SLOTS), SLOTS - 1)])[batch["slots"]]
        batch["actions"] = np.full((len(samples), rounded_up(max(len(each.actions) for each in samples), 8)), IGNORED)
        batch["background"] = np.full((len(samples), tokens), -1, np.int8)
        batch["sources"] = np.full((*batch["actions"].shape, tokens), -1, np.int8)
        for row, sample in enumerate(samples):
            background = np.array(sample.background)
            batch["actions"][row, : len(sample.actions)] = [self._number(action) for action in sample.actions]
            batch["background"][row, : len(background)] = background
            for last, own, is_alone in sample.sources:
                sources = batch["sources"][row, last + 1, : len(background)]
                sources[:] = 0
                sources[own.start : own.stop] = 1 if is_alone else -1
                sources[background] = 0
        return batch
