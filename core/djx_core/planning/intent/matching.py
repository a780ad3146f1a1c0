"""Find the fewest rules that account for every word of some clauses."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

import yaml

from djx_core.planning.intent.binding import MisreadError, bind_literals, bind_number, slots_for
from djx_core.planning.intent.clauses import Clause
from djx_core.planning.intent.draft import Draft
from djx_core.planning.intent.rules import Concepts, Rule, concepts, load_rules
from djx_core.planning.intent.stance import check_stance, check_together
from djx_core.planning.intent.tokens import NOUNS, VERBS, Token, concepts_of

_MOST_CANDIDATES = 10
_MOST_STEPS_IN_A_CLAUSE = 4
_DEGREES = concepts("high low bulk")


def candidates(group: Sequence[Clause], setting: Concepts) -> list[Draft]:
    """The rules that these clauses call for, best first. `setting` holds what is true of the whole request."""
    tokens = [token for clause in group for token in clause.tokens]
    if named := next((token for token in tokens if token.has("operator")), None):
        return _named(named, group)
    present = set[str]().union(*(clause.concepts for clause in group))
    medium = group[-1].medium
    drafts = []
    for rule in load_rules():
        triggers = [trigger for trigger in rule.triggers if trigger <= present]
        if triggers and rule.not_with not in setting | present - {"code"}:
            drafts.append(Draft(rule, max(triggers, key=len), list(group)))
    about_text = medium != "text" and "caption" in present and not present & {"image", "video", "audio", "generate"}
    suited = [
        draft
        for draft in drafts
        if not draft.rule.media or ("text" if about_text else medium or "text") in draft.rule.media
    ]
    if not medium or about_text:
        suited += [draft for draft in drafts if draft not in suited and (not medium or medium in draft.rule.media)]
        return sorted(
            suited, key=lambda draft: (bool(draft.rule.media) and "text" not in draft.rule.media, -len(draft.trigger))
        )[:_MOST_CANDIDATES]
    return sorted(suited, key=lambda draft: -len(draft.trigger))[:_MOST_CANDIDATES]


def _named(token: Token, group: Sequence[Clause]) -> list[Draft]:
    """An operator called by its name, with parameters as name=value or in the words that its rules know."""
    name, settings = token.value
    try:
        params = {key: yaml.safe_load(value) for key, value in settings.items()}
    except yaml.YAMLError:
        raise MisreadError("A parameter's value cannot be read; put it in quotes.") from None
    rules = [replace(rule, absorbs=f"{rule.absorbs} operator") for rule in load_rules() if rule.operator == name]
    plain = Rule(name, "does", absorbs="operator drop", params=params)
    worded = [replace(rule, params={**rule.params, **params}) for rule in rules]
    return [Draft(rule, concepts("operator"), list(group)) for rule in [plain, *worded]]


def read(group: Sequence[Clause], setting: Concepts) -> list[Draft]:
    """The steps that these clauses ask for, in the order of their words."""
    found = candidates(group, setting)
    failures = []
    for size in range(1, _MOST_STEPS_IN_A_CLAUSE + 1):
        for chosen in combinations(found, size):
            if not leftovers(chosen, group) and _all_needed(chosen, group):
                try:
                    return _build([replace(draft, params={}) for draft in chosen], group)
                except MisreadError as failure:
                    failures.append(failure)
    if failures:
        raise failures[0]
    if not found:
        raise MisreadError("No operator is known to do this.")
    unread = _as_words(leftovers(found, group))
    raise MisreadError(
        f"These words were not understood: {unread}." if unread else "It can be read in more than one way."
    )


def _as_words(tokens: Sequence[Token]) -> str:
    return "".join(
        token.text if index and tokens[index - 1].end == token.start else f", {token.text}"
        for index, token in enumerate(tokens)
    )[2:]


def _known(draft: Draft, present: set[str]) -> Concepts:
    rule = draft.rule
    known = rule.vocabulary.union(*(names for names in rule.switches if names <= present))
    return known | _DEGREES if rule.kind == "measures" else known


def leftovers(drafts: Sequence[Draft], group: Sequence[Clause]) -> list[Token]:
    """The words that none of these steps accounts for."""
    present = set[str]().union(*(clause.concepts for clause in group))
    known = frozenset[str]().union(*(_known(draft, present) for draft in drafts))
    unread = []
    for clause in group:
        # "Drop short English texts" only describes the data; "keep English texts" asks for a filter.
        describes = (
            not clause.negated
            and not clause.has("only")
            and (
                clause.stance in ("drop", "act") or (not clause.stance and any(draft.rule.language for draft in drafts))
            )
        )
        passed = {"to", "code", "latex", "dialog", "sample", "chunk", "segment", "traditional", "simplified"} | (
            {"language"} if describes and not _only_language(clause) else set()
        )
        if not clause.has(VERBS | {"length", "bulk"}):
            passed.add("high")  # "it is full of links, remove them"
        for token in clause.tokens:
            if token.has("quantity"):
                understood = _is_article(token) or any(slots_for(draft.rule, token, clause, group) for draft in drafts)
            else:
                tolerated = any(name[0] == "~" for name in token.concepts & known)
                understood = (
                    tolerated or token.strong - passed <= known or (token.has("field") and _names_text(token, clause))
                )
            if not understood:
                unread.append(token)
        if (
            len(group) > 1
            and not clause.has("utmost")
            and (
                clause.hollow
                or (concepts_of(clause.tokens) & passed and not any(token.strong - passed for token in clause.tokens))
            )
        ):
            nouns = [token for token in clause.tokens if token.has(NOUNS | {"genre"}) or token.strong]
            unread += [token for token in nouns if not token.has(known)]
    return unread


def _only_language(clause: Clause) -> bool:
    return all(token.strong <= {"language"} for token in clause.tokens)


def _is_article(token: Token) -> bool:
    return token.text in ("一", "one") and not token.value.comparison


def _names_text(token: Token, clause: Clause) -> bool:
    return not clause.has("value") and (
        clause.has("from by field_word having") or clause.has("quantity") or token.start > clause.tokens[0].start
    )


def _all_needed(drafts: Sequence[Draft], group: Sequence[Clause]) -> bool:
    return len(drafts) == 1 or all(
        leftovers([other for other in drafts if other is not draft], group) for draft in drafts
    )


def _build(drafts: list[Draft], group: Sequence[Clause]) -> list[Draft]:
    tokens = [token for clause in group for token in clause.tokens]
    present = set[str]().union(*(clause.concepts for clause in group))
    filled: dict[Rule, list[Any]] = {draft.rule: [] for draft in drafts}
    for clause in group:
        for token in (token for token in clause.tokens if token.has("quantity")):
            takers = [draft for draft in drafts if slots_for(draft.rule, token, clause, group)]
            if takers:
                taker = min(
                    takers,
                    key=lambda draft: min(abs(place - tokens.index(token)) for place in draft.places(tokens, drafts)),
                )
                for slot in slots_for(taker.rule, token, clause, group):
                    bind_number(
                        taker.params, taker.rule, slot, _with_unit(token, tokens, slot.type), _stance_in(group, clause)
                    )
                    filled[taker.rule].append(slot)
    for draft in drafts:
        rule = draft.rule
        for slot in (slot for slot in rule.slots if slot.takes):
            bind_literals(draft.params, slot, tokens)
        switched = {
            key: value for names, params in rule.switches.items() if names <= present for key, value in params.items()
        }
        draft.params = {**rule.params, **switched, **draft.params}
        if not any("field" in concepts(slot.takes) for slot in rule.slots):
            draft.columns = [token.value for token in tokens if token.has("field")]
        _check_complete(draft, present)
        check_stance(draft, bounded=any(not slot.param for slot in filled[rule]))
    check_together(drafts, group)
    return sorted(drafts, key=lambda draft: draft.places(tokens, drafts)[0])


def _stance_in(group: Sequence[Clause], clause: Clause) -> Clause:
    """In "drop repetitive texts, over 25%" the number describes what is dropped."""
    explains = not clause.stance and not clause.has("must only neg") and not clause.comparisons & {"ge", "le", "from"}
    return replace(clause, stance="drop") if explains and group[0].rejects else clause


def _with_unit(token: Token, tokens: Sequence[Token], kind: str) -> Token:
    """In "under 2 or over 10 minutes" both numbers are minutes."""
    unit = {"seconds": "n_seconds", "size": "n_bytes"}.get(kind, "")
    lender = next((other.value for other in tokens if other.has(unit)), None)
    if token.value.unit or lender is None:
        return token
    return replace(token, value=replace(token.value, value=token.value.value * lender.scale, unit=unit))


def _check_complete(draft: Draft, present: set[str]) -> None:
    rule = draft.rule
    wanted = [concepts(names) for concept, names in rule.insists.items() if concept in present]
    for literal in (True, False):
        wanted.append(
            frozenset(
                name for slot in rule.slots if slot.required and bool(slot.takes) == literal for name in slot.names
            )
        )
    for names in wanted:
        if names and names.isdisjoint(draft.params):
            raise MisreadError(f"{rule.operator} needs a value for {' or '.join(sorted(names)[:4])}.")
