"""Rank topics and operators against each other, in one index, so that their scores compare."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from djx_core.catalog.bm25 import Bm25
from djx_core.catalog.cache import KNOWLEDGE, cached
from djx_core.catalog.docs.question import Question
from djx_core.catalog.docs.topics import Topic, load_topics, topic_files
from djx_core.catalog.entries import Catalog, Operator
from djx_core.catalog.guides import guide_files, guide_for
from djx_core.catalog.loading import catalog_sources, load_catalog
from djx_core.catalog.query import Query
from djx_core.catalog.search import search_operators
from djx_core.catalog.wording import features

SPELT = "`"
"""Marks a feature as a whole name, such as trace_num."""
# How many occurrences a word counts as, by where it stands.
_TERM, _SUMMARY, _ASKED, _ENGINE_HELP = 2.5, 1.5, 1.0, 0.4
_SPELT_NAME = 3.0
_LONGEST_HELP = 1_500
_TOPIC_CONCEPTS = "topics/wording/concepts.yaml"
_KIND_ASKED_FOR = 1.2
_OPERATOR_SEARCH_SHARE = 0.6
_OPERATORS_CONSIDERED = 8

_Fields = Iterable[tuple[float, Iterable[str]]]


@dataclass(frozen=True, slots=True)
class SubjectIndex:
    names: list[str]
    """Topics' titles and operators' names, in the order of the documents."""
    documents: Bm25


@dataclass(frozen=True, slots=True)
class Ranking:
    scores: dict[str, float]
    """By title or operator name, best first."""
    query: dict[str, float]
    data_talk: float
    """How much its words are those of working on data, as operator search measures it."""
    known_gap: bool
    """Whether it asks for something that no operator does."""


def rank_subjects(question: Question) -> Ranking:
    index, topics = subject_index(), load_topics()
    read = Query.read(question.gist, index.documents.postings)
    query = read.features | features(question.gist, _TOPIC_CONCEPTS)
    query |= {SPELT + name: _SPELT_NAME for name in question.names if SPELT + name in index.documents.postings}
    scores = {index.names[position]: score for position, score in index.documents.scores(query).items()}
    of_topics = {title: score for title, score in scores.items() if title in topics}
    of_operators = _with_operator_search(question, {name: scores[name] for name in scores if name not in topics})
    scores = {
        name: score * (_KIND_ASKED_FOR if asked_for else 1.0)
        for kind, asked_for in ((of_topics, question.wants_setting), (of_operators, question.wants_operator))
        for name, score in kind.items()
    }
    return Ranking(
        dict(sorted(scores.items(), key=lambda entry: -entry[1])), query, read.on_topic, bool(read.known_gap)
    )


@cache
def subject_index() -> SubjectIndex:
    def build() -> SubjectIndex:
        catalog = load_catalog()
        documents = {title: _topic_document(title, topic, catalog) for title, topic in load_topics().items()}
        documents |= {name: _operator_document(operator) for name, operator in catalog.operators.items()}
        return SubjectIndex(list(documents), Bm25.build(list(documents.values()), k1=1.2, b=0.5))

    code = [Path(__file__), *Path(__file__).parents[1].glob("*.py")]
    concepts = [KNOWLEDGE / "concepts.yaml", KNOWLEDGE / _TOPIC_CONCEPTS]
    sources = {*catalog_sources(), *guide_files(), *topic_files(), *concepts, *code}
    return cached("subjects", SubjectIndex, sources, build)


def _with_operator_search(question: Question, scores: dict[str, float]) -> dict[str, float]:
    """Operator search knows variants, media and requests for several steps; this index knows parameters."""
    hits = search_operators(question.gist, top_k=_OPERATORS_CONSIDERED)
    best = max(scores.values(), default=0.0)
    searched = {hit.operator.name: best * math.sqrt(hit.score / hits[0].score) for hit in hits}
    return {
        name: score + _OPERATOR_SEARCH_SHARE * (searched.get(name, score / 2) - score) for name, score in scores.items()
    }


def _topic_document(title: str, topic: Topic, catalog: Catalog) -> dict[str, float]:
    options = [option for name, option in catalog.options.items() if name.rpartition(".")[2] in topic.names]
    fields = [
        (_TERM, [title, *topic.terms]),
        (_SUMMARY, [topic.en, topic.zh]),
        (_ASKED, topic.asked),
        (_ENGINE_HELP, [option.description for option in options]),
    ]
    # The topic that opens with a name is the one that explains it.
    return _counted(fields) | {SPELT + name.lower(): 1 + 6 / place for place, name in enumerate(topic.names, 1)}


def _operator_document(operator: Operator) -> dict[str, float]:
    guide, parameters = guide_for(operator), operator.own_parameters
    fields = [
        (_TERM, [operator.name.removesuffix("_mapper"), *guide.terms]),
        (_SUMMARY, [guide.en, guide.zh]),
        (_ASKED, guide.asked_en + guide.asked_zh),
        (_ENGINE_HELP, [operator.description[:_LONGEST_HELP]]),
        (_ENGINE_HELP, [" ".join(f"{each.name} {each.description}" for each in parameters)[:_LONGEST_HELP]]),
    ]
    own_names = dict.fromkeys((SPELT + operator.name, SPELT + operator.class_name.lower()), 50.0)
    return _counted(fields) | {SPELT + each.name.lower(): 1.0 for each in parameters} | own_names


def _counted(fields: _Fields) -> dict[str, float]:
    counts: dict[str, float] = defaultdict(float)
    for weight, texts in fields:
        for text in texts:
            for feature in features(text) | features(text, _TOPIC_CONCEPTS):
                counts[feature] += weight
    return counts
