"""Find what answers a question: written topics and operator guides first, unless a passage says it more exactly."""

from dataclasses import dataclass

from djx_core.catalog.docs.cards import Card, operator_card, passage_card, topic_card
from djx_core.catalog.docs.passages import Passage
from djx_core.catalog.docs.question import Question
from djx_core.catalog.docs.quotes import rank_quotes
from djx_core.catalog.docs.relevance import on_topic_odds
from djx_core.catalog.docs.shelves import added_shelf
from djx_core.catalog.docs.sources import added_folders
from djx_core.catalog.docs.subjects import Ranking, rank_subjects
from djx_core.catalog.docs.topics import load_topics
from djx_core.catalog.loading import load_catalog

_ON_TOPIC, _SURE = 0.0, 2.5
_MOST_SUBJECTS = 4
# The share of the best score that earns a mention. Whether an option or an operator is meant is the hardest call.
_RIVAL, _RIVAL_OF_OTHER_KIND = 0.55, 0.4


@dataclass(frozen=True, slots=True)
class Findings:
    chinese: bool
    cards: list[Card]
    """What an answer may say, best first. Empty when the question is off topic."""
    sure: bool
    """False when the first card is only the nearest thing."""
    passages: list[Passage]
    """Those of the cards, then further ones."""
    notes: list[str]


def find(text: str) -> Findings:
    question, added = Question.read(text), added_shelf(added_folders())
    ranking = rank_subjects(question)
    odds = on_topic_odds(question, ranking)
    subjects = _shortlist(ranking) if odds >= _ON_TOPIC else []
    quotes = rank_quotes(question, added, subjects[0] if subjects else None)
    quoted = [passage_card(quote.passage) for quote in quotes if quote.answers][:1]
    cards = quoted + [_card(name, question, ranking) for name in subjects]
    passages = [card.passage for card in cards] + [quote.passage for quote in quotes if cards]
    no_such_operator = ranking.known_gap and bool(subjects) and subjects[0] not in load_topics()
    sure = bool(quoted) or (odds >= _SURE and not no_such_operator)
    return Findings(question.chinese, cards, sure, list(dict.fromkeys(passages)), added.skipped)


def _shortlist(ranking: Ranking) -> list[str]:
    topics = load_topics()
    (first, best), *others = ranking.scores.items()
    rivals = [name for name, score in others if score >= _RIVAL * best]
    of_other_kind = [
        name for name, score in others if (name in topics) != (first in topics) and score >= _RIVAL_OF_OTHER_KIND * best
    ]
    return list(dict.fromkeys([first, *rivals[:1], *of_other_kind[:1], *rivals]))[:_MOST_SUBJECTS]


def _card(name: str, question: Question, ranking: Ranking) -> Card:
    if topic := load_topics().get(name):
        return topic_card(name, topic, chinese=question.chinese)
    return operator_card(load_catalog().operators[name], ranking.query, chinese=question.chinese)
