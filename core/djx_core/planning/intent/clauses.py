"""Split a request into clauses, share verbs among them, and put them in the order in which they are to happen."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import pairwise

from djx_core.planning.intent.rules import concepts
from djx_core.planning.intent.tokens import JOINS, MEDIA, NOUNS, VERBS, Token, concepts_of

_PIECES = concepts(
    "into by chunk scene keyframe segment sentence paragraph blank_line"
)  # without one, "cut" means drop
_LIMITS = {"ge", "le", "from", "until"}


@dataclass(eq=False)
class Clause:
    """Words between two joins."""

    tokens: list[Token]
    joins: set[str]  # what stands between this clause and the one before
    verbs: list[Token] = field(default_factory=list)  # its own, or those that it shares with a neighbour
    stance: str = ""  # keep, drop, spare, act, or nothing
    negated: bool = False  # "without X", "non-X"
    after_drop: bool = False  # it has no verb and follows "drop ...,", so it may name what goes or what stays
    medium: str = ""

    def has(self, names: str | frozenset[str]) -> bool:
        """Whether any of the clause's own words stands for one of these concepts."""
        return any(token.has(names) for token in self.tokens)

    @property
    def concepts(self) -> set[str]:
        """The concepts of its words, and the actions that it shares with a neighbour."""
        shared = {name for verb in self.verbs for name in verb.concepts if not verb.has("drop") and name[0] != "="}
        return concepts_of(self.tokens) | (shared | {self.stance}) - {""}

    @property
    def rejects(self) -> bool:
        """Whether what the clause describes is what has to go."""
        return (self.stance == "drop") != self.negated

    @property
    def listed(self) -> bool:
        """Whether it goes on a list that the clause before began."""
        return bool(self.joins & {"and", "or"}) and not self.joins & {"then", "stop"}

    @property
    def comparisons(self) -> set[str]:
        """How its numbers are compared."""
        return {token.value.comparison for token in self.tokens if token.has("quantity")}

    @property
    def hollow(self) -> bool:
        """Whether it names nothing beyond the data itself, as in "then delete them"."""
        return not any(token.strong or token.has("caption length") for token in self.tokens)

    @property
    def describes_rows(self) -> bool:
        """Whether it is a Chinese "those that ...", which ends in 的 but for its verb."""
        return [token.text for token in self.tokens if not token.has(VERBS) and token.text != "都"][-1:] == ["的"]

    @property
    def only_verb(self) -> bool:
        """Whether it leaves its subject to the clause before, as in "fix that"."""
        return self.hollow or (
            self.has("fix mask") and all(token.has(VERBS) or not token.strong for token in self.tokens)
        )


def split_clauses(tokens: list[Token], medium: str) -> list[Clause]:
    """The clauses of a request, in the order of their steps. `medium` holds until a clause names another."""
    clauses = _split(tokens)
    for clause in clauses:
        _read_verbs(clause)
        clause.medium = medium = _medium_of(clause, medium)
    for later, clause in pairwise(reversed(clauses)):
        if _looks_ahead(clause, later):
            clause.verbs, clause.stance = later.verbs, later.stance
            if later.hollow and later.negated:
                clause.stance = "drop"
    for earlier, clause in pairwise(clauses):
        if not clause.stance and _looks_back(clause, earlier):
            clause.verbs, clause.stance = earlier.verbs, earlier.stance
            if _shares_negation(clause, earlier):
                clause.negated = True
        clause.after_drop = (
            not clause.stance and earlier.rejects and not clause.has("must only neg") and "stop" not in clause.joins
        )
    for later, clause in pairwise(reversed(clauses)):
        if later.listed and not later.has(VERBS) and not clause.has("replacement") and clause.verbs is later.verbs:
            clause.tokens += [token for token in later.tokens if token.has("replacement")]
    return _in_order(clauses)


def _split(tokens: list[Token]) -> list[Clause]:
    clauses = [Clause([], {"stop"})]
    explaining = False
    for token in tokens:
        current = clauses[-1]
        if token.has(JOINS):
            explaining &= token.has("or")
            if current.tokens:
                clauses.append(current := Clause([], set()))
            current.joins |= token.concepts & JOINS
        elif token.has("because") or (explaining and not token.has("quantity drop")):
            explaining = True
        elif (token.has("except") and any(word.strong for word in current.tokens)) or _turns(current.tokens, token):
            cut = len(current.tokens) - (bool(current.tokens) and current.tokens[-1].has("neg only"))
            clauses.append(Clause([*current.tokens[cut:], token], {"comma"}))
            del current.tokens[cut:]
        else:
            current.tokens.append(token)
    return [clause for clause in clauses if clause.tokens]


def _turns(tokens: list[Token], token: Token) -> bool:
    """Whether a second verb starts a new clause with no join before it, as in 去掉链接保留邮箱."""
    if not token.has(VERBS) or not any(word.strong for word in tokens):
        return False
    verbs = [word for word in tokens if word.has(VERBS) and not word.has("filter")]
    if not verbs or (verbs[-1] is tokens[-1] and not verbs[-1].strong):
        return False
    return tokens[-1].has("neg") or token.has("keep spare") != verbs[-1].has("keep spare")


def _read_verbs(clause: Clause) -> None:
    words = [token for token in clause.tokens if not token.has("filler first must") or token.has("neg")]
    noun = clause.has(VERBS | concepts("must is")) or clause.tokens[0].text.lower() in ("the", "each", "a", "every")
    if words and words[0].has("verbal") and not words[0].text.endswith("s") and not noun and clause.comparisons <= {""}:
        words[0].concepts |= {"act", "generate"}
    if words and words[-1].has("neg") and words[-1].text in ("不要", "不需要", "不想要", "不能要"):
        words[-1].concepts = {"drop"}
    for word in words:
        if word.has("except") and clause.has("drop"):
            word.concepts = {"neg"}
        elif (
            word.has("spare")
            and clause.has("quantity")
            and word.text.lower().startswith(("stay", "remain", "leav", "保持"))
        ):
            word.concepts = {"keep"}
    if words and (
        words[0].has("dump")
        or (words[0].has("get") and any(token.text in ("out", "off", "out of") for token in clause.tokens))
    ):
        words[0].concepts = {"drop"}
    elif clause.tokens[-1].text == "out" and not clause.has(VERBS):
        clause.tokens[-1].concepts = {"drop"}
    if "" not in clause.comparisons and not clause.has(_PIECES):
        for word in (word for word in words if word.has("cut")):
            word.concepts = {"drop"}
    clause.verbs = [token for token in clause.tokens if token.has(VERBS)]
    negations = [token for token in words if token.has("neg")]
    if clause.verbs:
        named = concepts_of(clause.verbs)
        clause.stance = next(name for name in ("spare", "skip", "drop", "keep", "act") if name in named)
        before = (
            [word for word in words[: words.index(clause.verbs[0])] if not word.has("is only")]
            if clause.verbs[0] in words
            else []
        )
        if before and before[-1].has("neg") and not before[-1].strong:
            negations.remove(before[-1])
            clause.stance = "drop" if clause.stance == "keep" else "spare"
        if clause.stance == "skip":
            clause.stance = "spare" if len(clause.verbs) > 1 else "drop"
    elif clause.has("except"):
        clause.stance = "spare"
    clause.negated = len(negations) % 2 == 1


def _medium_of(clause: Clause, current: str) -> str:
    named = concepts_of(clause.tokens) & MEDIA
    if "video" in named or (current == "video" and named and not clause.has("n_bytes snr")):
        return "video"
    if named:
        return max(named)
    return "video" if clause.has("clip") and current in ("", "text") and not clause.has("n_chars n_tokens") else current


def _looks_ahead(clause: Clause, later: Clause) -> bool:
    """Chinese puts the verb after a list, and either language may say "if it is short, drop it"."""
    if (
        clause.stance
        or clause.hollow
        or not (later.stance or (later.negated and later.hollow))
        or ("then" in later.joins and not later.hollow)
    ):
        return False
    if later.only_verb:
        return not later.has("rest") and not clause.has("neg only")
    first = next(token for token in later.tokens if token.strong or token.has(VERBS))
    verb_last = (not first.has(VERBS) and not later.tokens[-1].text.isascii()) or not later.has(VERBS)
    open_ended = later.listed or (clause.tokens[-1].text == "的" and not clause.has("must only"))
    return verb_last and open_ended


def _looks_back(clause: Clause, earlier: Clause) -> bool:
    if "or" in clause.joins or ("aside" in clause.joins and clause.comparisons & {"gt", "lt"}):
        return True
    if clause.has("only must intro") or "stop" in clause.joins:
        return False
    if clause.comparisons & _LIMITS:
        return (
            clause.listed and earlier.has("quantity") and not earlier.has("duplicate random")
        ) or earlier.stance == "keep"
    if clause.comparisons - {""} and not clause.listed:
        # After "remove links," the words "texts under 50 characters" go on the list; "perplexity under 500" is a wish.
        return (
            clause.has(NOUNS | {"word", "line"})
            or earlier.has("high low")
            or bool(earlier.comparisons - {""})
            or earlier.stance == "keep"
        )
    return True


def _shares_negation(clause: Clause, earlier: Clause) -> bool:
    if not earlier.negated or clause.has("neg quantity having") or clause.stance == "drop":
        return False
    return "or" in clause.joins or (clause.listed and not clause.has(NOUNS | concepts("language")))


def _in_order(clauses: list[Clause]) -> list[Clause]:
    runs: list[list[Clause]] = []
    for clause in clauses:
        if runs and clause.listed and not clause.has("first"):
            runs[-1].append(clause)
        else:
            runs.append([clause])
    ordered: list[list[Clause]] = []
    postponed = False
    for run in runs:
        joins = run[0].joins
        if postponed or "before_that" in joins or ("after" in joins and not joins & {"stop", "comma", "then"}):
            ordered.insert(max(0, len(ordered) - 1), run)
        elif run[0].has("first") and "then" not in joins and not any(earlier[0].has("first") for earlier in ordered):
            ordered.insert(
                next((place for place, earlier in enumerate(ordered) if earlier[0].stance), len(ordered)), run
            )
        else:
            ordered.append(run)
        postponed = "before" in joins and bool(joins & {"stop", "then"})
    return [clause for run in ordered for clause in run]
