"""A BM25 index over documents given as weighted terms. A plain record, so that it can be cached on disk."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

Terms = Mapping[str, float]
"""Term -> how often it occurs; count an occurrence in an important field as several."""


@dataclass(frozen=True, slots=True)
class Bm25:
    size: int
    mean_length: float
    k1: float
    b: float
    postings: dict[str, dict[int, float]]
    """Term -> position of each document that has it -> its saturated frequency there, 0 to 1."""

    @classmethod
    def build(cls, documents: Sequence[Terms], *, k1: float = 1.2, b: float = 0.75) -> "Bm25":
        mean_length = sum(sum(document.values()) for document in documents) / max(len(documents), 1)
        index = cls(len(documents), mean_length or 1.0, k1, b, {})
        for position, document in enumerate(documents):
            for term, weight in index._saturated(document).items():
                index.postings.setdefault(term, {})[position] = weight
        return index

    def rarity(self, term: str) -> float:
        """The inverse document frequency; highest for a term that no document has."""
        holders = len(self.postings.get(term, ()))
        return math.log(1 + (self.size - holders + 0.5) / (holders + 0.5))

    def scores(self, query: Terms) -> dict[int, float]:
        """Position -> score, for every document that has a term of the query."""
        totals: dict[int, float] = defaultdict(float)
        for term, weight in query.items():
            worth = weight * self.rarity(term)
            for position, frequency in self.postings.get(term, {}).items():
                totals[position] += worth * frequency
        return totals

    def score_outsider(self, query: Terms, document: Terms) -> float:
        """The score of a document that is not in the index, on the same scale."""
        frequencies = self._saturated(document)
        return sum(weight * self.rarity(term) * frequencies.get(term, 0.0) for term, weight in query.items())

    def ceiling(self, query: Terms) -> float:
        """The score that a document full of every term of the query would approach."""
        return sum(weight * self.rarity(term) for term, weight in query.items())

    def _saturated(self, document: Terms) -> dict[str, float]:
        damping = self.k1 * (1 - self.b + self.b * sum(document.values()) / self.mean_length)
        return {term: count / (count + damping) for term, count in document.items()}
