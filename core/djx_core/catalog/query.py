"""Read a request: mend typos, name what its pasted examples stand for, and split it into its parts."""

import re
import string
from collections.abc import Container, Iterator
from dataclasses import dataclass

from djx_core.catalog.tokens import stem, tokenize
from djx_core.catalog.wording import CONCEPT, features, implied_wording
from djx_core.errors import DjxError

MAX_QUERY_CHARACTERS = 4_000
_IMPLIED_WEIGHT = 0.8
_MENDABLE_WORD = re.compile(r"(?<![A-Za-z])[a-z]{6,20}(?![A-Za-z])")
_CLAUSE_BREAK = re.compile(r"[,;.](?=\s)|[，；。、\n]|\b(?:and|then)\b|然后|并且|接着|最后|以及|和|再")
_MOST_CLAUSES = 12
_DATA_WORK = frozenset(
    "drop edit annotate remove mask split merge duplicate repeat too_many above below row text field dialog".split()
)
_LEAST_ON_TOPIC = 0.45


@dataclass(frozen=True, slots=True)
class Query:
    features: dict[str, float]
    concepts: frozenset[str]
    on_topic: float
    """1 for a query that speaks of working on data; otherwise lower, the more of its words no guide uses."""

    @classmethod
    def read(cls, text: str, vocabulary: Container[str]) -> "Query":
        implied = {
            f: weight * _IMPLIED_WEIGHT for words in implied_wording(text) for f, weight in features(words).items()
        }
        mended = _MENDABLE_WORD.sub(lambda word: _mended(word[0], vocabulary), text)
        found = implied | features(mended)
        concepts = frozenset(feature.removeprefix(CONCEPT) for feature in found if feature.startswith(CONCEPT))
        if implied or concepts & _DATA_WORK:
            return cls(found, concepts, 1.0)
        known = [term in vocabulary for term in tokenize(mended)]
        return cls(found, concepts, _LEAST_ON_TOPIC + (1 - _LEAST_ON_TOPIC) * (sum(known) / max(len(known), 1)) ** 2)


def checked_query(text: str) -> str:
    if not text.strip():
        raise DjxError(
            "missing_required", "The intent is empty. Say what should happen to the data.", requires=["intent"]
        )
    if len(text) > MAX_QUERY_CHARACTERS:
        raise DjxError(
            "too_large", f"The intent is over {MAX_QUERY_CHARACTERS:,} characters. Describe one need briefly."
        )
    return text.strip()


def clauses(text: str) -> list[str]:
    """The parts of a request that may each ask for a step of their own."""
    return [clause for clause in map(str.strip, _CLAUSE_BREAK.split(text)) if clause][:_MOST_CLAUSES]


def _mended(word: str, vocabulary: Container[str]) -> str:
    if stem(word) in vocabulary:
        return word
    return next((candidate for candidate in _slips(word) if stem(candidate) in vocabulary), word)


def _slips(word: str) -> Iterator[str]:
    """The words that give `word` through one slip. A changed letter is left out: it too often makes another word."""
    places = range(1, len(word) - 1)
    yield from (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in places)
    yield from (word[:at] + word[at + 1 :] for at in places if word[at] == word[at + 1])
    yield from (word[:at] + letter + word[at:] for at in places[1:] for letter in string.ascii_lowercase)
