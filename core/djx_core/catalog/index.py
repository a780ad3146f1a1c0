"""The search index over the engine's operators, built from their guides and cached on disk."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from djx_core.catalog.bm25 import Bm25, Terms
from djx_core.catalog.cache import KNOWLEDGE, cached
from djx_core.catalog.entries import Operator
from djx_core.catalog.guides import Guide, guide_files, guide_for
from djx_core.catalog.loading import catalog_sources, load_catalog
from djx_core.catalog.wording import features

# How many occurrences a word counts as, by where it stands. The engine's docstrings are wordy and sometimes wrong.
_NAME, _SUMMARY, _TERM, _ASKED, _DOCSTRING = 2.0, 2.0, 2.5, 0.7, 0.25
# An operator with no written guide says each thing once, where a guide would say it several times.
_UNGUIDED_EMPHASIS = 4.0
_CLOSEST_PHRASE = 0.25
_LONGEST_DOCSTRING = 2_000


@dataclass(frozen=True, slots=True)
class OperatorIndex:
    """Measures a match from 0 to 1: the share of the query that a guide covers, and its closest single phrase."""

    names: list[str]
    documents: Bm25
    """One document for each operator, in the order of `names`."""
    phrases: dict[str, list[tuple[int, float]]]
    """Feature -> each phrase that has it, with its part of that phrase's unit vector."""
    phrase_owners: list[int]

    @classmethod
    def build(cls, entries: Sequence[tuple[Operator, Guide]]) -> "OperatorIndex":
        documents = Bm25.build([_document(*entry) for entry in entries], k1=2.0, b=0.45)
        index = cls([operator.name for operator, _ in entries], documents, {}, [])
        for position, entry in enumerate(entries):
            for text, _ in _phrases(*entry):
                for feature, part in index._unit_vector(features(text)).items():
                    index.phrases.setdefault(feature, []).append((len(index.phrase_owners), part))
                index.phrase_owners.append(position)
        return index

    def matches(self, query: Terms) -> dict[str, float]:
        """The match of every operator that shares a feature with the query."""
        closest = self._closest_phrases(query)
        ceiling = self.documents.ceiling(query)
        return {
            self.names[position]: _blend(score / ceiling, closest[position])
            for position, score in self.documents.scores(query).items()
        }

    def match_outsider(self, query: Terms, operator: Operator) -> float:
        """The match of an operator that is not in the index."""
        guide, wanted = guide_for(operator), self._unit_vector(query)
        vectors = (self._unit_vector(features(text)) for text, _ in _phrases(operator, guide))
        closest = max(sum(part * wanted.get(feature, 0.0) for feature, part in vector.items()) for vector in vectors)
        score = self.documents.score_outsider(query, _document(operator, guide))
        return _blend(score / self.documents.ceiling(query), closest)

    def _closest_phrases(self, query: Terms) -> dict[int, float]:
        cosines: dict[int, float] = defaultdict(float)
        for feature, weight in self._unit_vector(query).items():
            for phrase, part in self.phrases.get(feature, ()):
                cosines[phrase] += weight * part
        best: dict[int, float] = defaultdict(float)
        for phrase, cosine in cosines.items():
            if cosine > best[owner := self.phrase_owners[phrase]]:
                best[owner] = cosine
        return best

    def _unit_vector(self, terms: Terms) -> dict[str, float]:
        vector = {term: weight * self.documents.rarity(term) for term, weight in terms.items()}
        length = math.hypot(*vector.values())
        return {term: weight / length for term, weight in vector.items()}


@cache
def operator_index() -> OperatorIndex:
    def build() -> OperatorIndex:
        return OperatorIndex.build([(operator, guide_for(operator)) for operator in load_catalog().operators.values()])

    sources = {*catalog_sources(), *guide_files(), KNOWLEDGE / "concepts.yaml", *Path(__file__).parent.glob("*.py")}
    return cached("index", OperatorIndex, sources, build)


def _blend(coverage: float, closest_phrase: float) -> float:
    return (coverage + _CLOSEST_PHRASE * closest_phrase) / (1 + _CLOSEST_PHRASE)


def _document(operator: Operator, guide: Guide) -> dict[str, float]:
    emphasis = 1.0 if guide.terms else _UNGUIDED_EMPHASIS
    docstring = (operator.description[:_LONGEST_DOCSTRING], _DOCSTRING * emphasis)
    counts: dict[str, float] = defaultdict(float)
    for text, weight in [*_phrases(operator, guide), docstring]:
        for feature in features(text):
            counts[feature] += weight * emphasis
    return counts


def _phrases(operator: Operator, guide: Guide) -> Iterator[tuple[str, float]]:
    yield operator.name.removesuffix("_mapper"), _NAME
    yield from ((text, _SUMMARY) for text in dict.fromkeys((guide.en, guide.zh)))
    yield from ((text, _TERM) for text in guide.terms)
    yield from ((text, _ASKED) for text in (*guide.asked_en, *guide.asked_zh))
