"""Read a request clause by clause, with the grammar alone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from djx_core.catalog import Operator
from djx_core.planning.intent.binding import MisreadError
from djx_core.planning.intent.clauses import Clause, split_clauses
from djx_core.planning.intent.comparisons import tie_comparisons
from djx_core.planning.intent.custom import read_custom
from djx_core.planning.intent.data import Data
from djx_core.planning.intent.draft import Draft
from djx_core.planning.intent.literals import mark_literals
from djx_core.planning.intent.matching import candidates, read
from djx_core.planning.intent.rules import Concepts, concepts
from djx_core.planning.intent.stance import EXCEPTION
from djx_core.planning.intent.tokens import MEDIA, NOUNS, VERBS, concepts_of, tokenize

_LONGEST_GROUP = 4
_DESCRIBES_DATA = concepts("language code latex dialog traditional simplified qa field file to")


@dataclass
class Reading:
    """What the grammar made of a request."""

    drafts: list[Draft] = field(default_factory=list)
    unread: list[tuple[list[Clause], str]] = field(default_factory=list)  # each with the reason
    background: list[Clause] = field(default_factory=list)
    vague: list[Clause] = field(default_factory=list)  # "clean this", with nothing more said
    spared: set[str] = field(default_factory=set)  # operators that would touch what is to be left alone
    language: str = ""  # of the data, where the request says


def read_request(request: str, data: Data, custom: Sequence[Operator] = ()) -> Reading:
    """Read every clause as a step, a thing to leave alone or background, or else list it as unread."""
    tokens = mark_literals(request, tokenize(request), data.columns)
    present = concepts_of(tokens)
    medium = data.medium or next((name for token in tokens for name in token.concepts & MEDIA), "")
    clauses = split_clauses(tie_comparisons(tokens, medium), medium)
    languages = {
        token.value
        for clause in clauses
        if not clause.has("punctuation") and (_strong(clause) != {"language"} or not clause.rejects)
        for token in clause.tokens
        if token.has("language")
    }
    reading = Reading(language=languages.pop() if len(languages) == 1 else "")
    chinese = reading.language == "zh" or (not reading.language and data.chinese)
    setting = frozenset(({"chinese"} if chinese else set()) | ({"code"} & present if "latex" not in present else set()))
    _Grouper(reading, setting, custom).read_all(clauses)
    return reading


class _Grouper:
    """Reads clauses one by one, joining those that only make sense together."""

    def __init__(self, reading: Reading, setting: Concepts, custom: Sequence[Operator]) -> None:
        self.reading, self.setting, self.custom = reading, setting, custom
        self.groups: list[list[Draft]] = []
        self.spared: list[Clause] = []
        self.headings: list[Clause] = []  # "clean this: ...", vague only if no step follows

    def read_all(self, clauses: list[Clause]) -> None:
        index = 0
        while index < len(clauses):
            index += self._read_next(clauses[index:])
        self.reading.drafts = [draft for group in self.groups for draft in group]
        if not self.groups and not self.reading.unread:
            self.reading.vague += self.headings
        for clause in self.spared:
            self._spare(clause)

    def _attempt(self, group: list[Clause]) -> list[Draft]:
        try:
            return read(group, self.setting)
        except MisreadError:
            return []

    def _read_next(self, rest: list[Clause]) -> int:
        """Deal with the first clause, and say how many clauses that took."""
        clause = rest[0]
        if self._is_background(rest):
            self.reading.background.append(clause)
            return 1
        if (clause.hollow or (clause.has("rest") and _strong(clause) == {"language_word"})) and self._passes(rest):
            return 1
        alone = self._attempt([clause])
        if own := read_custom(clause, self.custom, by_name_only=bool(alone)):
            self.groups.append([own])
            return 1
        if not alone and self._is_spared(clause):
            self.spared.append(clause)
            return 1
        leans_on = len(rest) > 1 and rest[1].listed and not clause.listed and not rest[1].has(VERBS)
        for forward in (True, False) if leans_on and not alone else (False, True):
            if taken := self._join_next(rest, alone) if forward else self._join_previous(clause, alone):
                return taken
        if found := alone or self._with_borrowed_word(clause):
            self.groups.append(found)
            return 1
        try:
            read([clause], self.setting)
        except MisreadError as failure:
            self.reading.unread.append(([clause], str(failure)))
        return 1

    def _with_borrowed_word(self, clause: Clause) -> list[Draft]:
        """A clause may leave out what the one before said: "character repetition under 20%, word-level under 30%"."""
        if (
            not self.groups
            or not (_strong(clause) - {"quantity"} or clause.has("utmost"))
            or (clause.has("unknown drop keep") and not clause.has("quantity"))
        ):
            return []
        previous = self.groups[-1][-1]
        for token in (
            token
            for earlier in previous.clauses
            for token in earlier.tokens
            if token.strong and not token.has(VERBS | {"quantity"})
        ):
            found = self._attempt(
                [
                    replace(
                        clause,
                        tokens=[*clause.tokens, replace(token, start=clause.tokens[-1].end, end=clause.tokens[-1].end)],
                    )
                ]
            )
            if len(found) == 1 and found[0].rule.operator != previous.rule.operator:
                return found
        return []

    def _join_previous(self, clause: Clause, alone: list[Draft]) -> int:
        if not self.groups or (alone and "then" in clause.joins):
            return 0
        previous = self.groups[-1]
        joined = self._attempt([*previous[0].clauses, clause])
        if not joined or len(joined) > len(previous) or (alone and not _refines(clause, previous[-1], joined[-1])):
            return 0
        if _swallows(joined[-1], alone, previous) or (_swallows(joined[-1], previous[-1:], alone) and clause.listed):
            return 0
        if (
            not alone
            and clause.has("drop")
            and not clause.has("quantity original one_copy")
            and joined[-1].rule is previous[-1].rule
            and not joined[-1].rule.gathers
        ):
            return 0
        self.groups[-1] = joined
        return 1

    def _join_next(self, rest: list[Clause], alone: list[Draft]) -> int:
        for size in range(2, min(_LONGEST_GROUP, len(rest)) + 1):
            if alone and not rest[size - 1].listed:
                break
            joined = self._attempt(rest[:size])
            if joined and (not alone or (len(joined) == 1 and (joined[0].rule.gathers or _lacks_unit(rest[0])))):
                if _swallows(joined[0], alone, self._attempt(rest[1:size])):
                    break
                self.groups.append(joined)
                return size
        return 0

    def _is_background(self, rest: list[Clause]) -> bool:
        """ "This is a Chinese forum dump", "code data:", "the text is in the body column"."""
        clause = rest[0]
        if (
            (clause.stance not in ("", "act") and clause.has(VERBS))
            or clause.has("only neg impossible operator value")
            or clause.comparisons - {""}
            or (clause.listed and self.groups)
        ):
            return False
        strong = _strong(clause)
        if clause.has("field") and strong == {"field"} and clause.stance in ("", "act"):
            return (not (len(rest) > 1 and rest[1].hollow) and not self._attempt(rest[:2])) or (
                not clause.has("by") and clause.has("from is field_word act")
            )
        if strong == {"language"} and self.groups and self.groups[-1][-1].rule.language and not clause.has(VERBS):
            return "aside" in clause.joins or clause.has("from")
        if clause.stance or self.groups:
            return False
        heading = len(rest) > 1 and "colon" in rest[1].joins and clause.tokens[-1].has(NOUNS | _DESCRIBES_DATA)
        if clause.has("intro") or (heading and not clause.has("unknown")):
            return not (len(rest) > 1 and rest[1].listed and rest[1].stance and not rest[1].has(VERBS))
        return (
            strong <= _DESCRIBES_DATA
            and bool(strong)
            and len(rest) > 1
            and not rest[1].listed
            and (clause.has("dataset from") or "language" not in strong or clause.has("text is"))
        )

    def _passes(self, rest: list[Clause]) -> bool:
        """Whether a clause that names nothing can be left out: a greeting, "drop the rest", "then delete them"."""
        clause = rest[0]
        if clause.has("rest") or clause.stance == "spare":
            return bool(self.groups) or clause.stance == "spare"
        if clause.has("clean") and not clause.has("neg"):
            explained = any(draft.clauses[-1].verbs is clause.verbs for group in self.groups for draft in group)
            if not explained:
                heading = len(rest) > 1 and not rest[1].joins & {"and", "then"}
                (self.headings if heading else self.reading.vague).append(clause)
            return True
        if not clause.has(VERBS):
            return not (clause.has(NOUNS | {"genre"}) and (clause.stance or clause.negated))
        if clause.has(MEDIA | {"text", "genre"}) and not clause.has("act"):
            return False
        previous = self.groups[-1][0].clauses[-1] if self.groups else None
        return clause.stance == "act" or (
            previous is not None
            and (
                previous.verbs is clause.verbs
                or (
                    (previous.stance == clause.stance or (previous.stance == "act" and not clause.has(NOUNS)))
                    and not clause.has("dataset")
                )
            )
        )

    def _is_spared(self, clause: Clause) -> bool:
        """ "Leave the links", 邮箱别动, "no resizing": a thing or an action that no step may touch."""
        refused = clause.negated and not clause.has("keep drop") and clause.has("act")
        refused |= (clause.has("skip") and not clause.has("row")) or (
            clause.rejects and _strong(clause) == {"language"}
        )
        if not (
            clause.stance == "spare"
            or refused
            or (clause.stance == "keep" and not clause.negated and not clause.has("only high low"))
        ):
            return False
        if clause.has("quantity unknown quoted impossible symbol value"):
            return False
        found = candidates([replace(clause, stance="drop")], self.setting)
        if clause.has("having") or (clause.has("except") and clause.has("row")):
            return clause.stance == "spare" and any(
                draft.rule.media and not draft.rule.operator.endswith("_mapper") for draft in found
            )
        if clause.stance != "keep" or clause.has("original aspect"):
            return True
        if clause.has("field") or (clause.has("row") and not found):
            return False
        return not any(draft.rule.kind in ("measures", "picks") and draft.rule.good != "low" for draft in found)

    def _spare(self, clause: Clause) -> None:
        named = _strong(clause) - {"except"}
        if named == {"language"} and clause.rejects:
            self._exclude_language(clause)
            return
        self.reading.spared |= {
            draft.rule.operator for draft in candidates([replace(clause, stance="drop")], self.setting)
        }
        honoured = False
        for draft in self.reading.drafts:
            for name in named & draft.rule.kept.keys():
                draft.params |= draft.rule.kept[name]
                honoured = True
        clashes = any(named == draft.trigger - VERBS for draft in self.reading.drafts)
        if not honoured and (clashes or (clause.has("except") and self.reading.drafts)):
            self.reading.unread.append(([clause], EXCEPTION))

    def _exclude_language(self, clause: Clause) -> None:
        """ "No English" holds only if another clause keeps some other language."""
        kept = [
            token.value
            for draft in self.reading.drafts
            if "language" in draft.trigger
            for other in draft.clauses
            for token in other.tokens
        ]
        if not kept or any(token.value in kept for token in clause.tokens if token.has("language")):
            self.reading.unread.append(
                ([clause], "language_id_score_filter can only keep languages; name those that should stay.")
            )


def _strong(clause: Clause) -> set[str]:
    return {name for token in clause.tokens for name in token.strong}


def _lacks_unit(clause: Clause) -> bool:
    return any(token.has("quantity") and not token.value.unit for token in clause.tokens)


def _swallows(joined: Draft, step: list[Draft], other: list[Draft]) -> bool:
    """Whether joining would lose a step: its operator is gone, and it left no mark on the one that remains."""
    return bool(step and other) and step[0].rule.operator != joined.rule.operator and joined.params == other[-1].params


def _refines(clause: Clause, previous: Draft, joined: Draft) -> bool:
    """Whether a clause that could stand alone rather says more about the step before: "dedupe, with MinHash"."""
    if joined.rule.gathers and clause.stance == previous.clauses[-1].stance:
        return True
    if clause.has("drop keep") or any(token.strong & (previous.trigger - {"quantity"}) for token in clause.tokens):
        return False
    return not clause.listed or _lacks_unit(clause)
