"""Find the passages that answer a question."""

from dataclasses import dataclass

from djx_core.catalog.docs.passages import Passage
from djx_core.catalog.docs.shelves import added_shelf, engine_shelf, manual_shelf
from djx_core.catalog.docs.sources import added_folders
from djx_core.catalog.guides import guide_for
from djx_core.catalog.query import checked_query
from djx_core.catalog.search import GAP_SCORE, search_operators
from djx_core.catalog.tokens import tokenize


@dataclass(frozen=True, slots=True)
class Findings:
    question: str
    passages: list[Passage]
    notes: list[str]


def find(question: str) -> Findings:
    question = checked_query(question)
    found = [
        Passage(hit.operator.source_path, hit.operator.name, f"`{hit.operator.name}`: {guide_for(hit.operator).en}")
        for hit in search_operators(question, top_k=3)
        if hit.score >= GAP_SCORE
    ]
    query, scored = dict.fromkeys(tokenize(question), 1.0), []
    added = added_shelf(added_folders())
    for shelf in (engine_shelf(), manual_shelf(), added):
        ceiling = shelf.index.ceiling(query)
        scored += [(score / ceiling, shelf.passages[at]) for at, score in shelf.index.scores(query).items()]
    found += [passage for share, passage in sorted(scored, key=lambda pair: -pair[0])[:20] if share > 0.35]
    return Findings(question, found, added.skipped)
