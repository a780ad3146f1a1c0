"""A whole program. This is the one place that knows which function gives each step its meaning."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from djx_core.parser.program import Name, Node, Term, Word, walk
from djx_core.planner.calls import Call, Params, Said, Unclear
from djx_core.planner.meaning import columns, named, prompts, rows
from djx_core.planner.meaning.conditions import condition
from djx_core.planner.meaning.edits import edit_calls
from djx_core.planner.meaning.filters import filter_calls
from djx_core.planner.meaning.scope import Arguments, Malformed, Scope, arguments

# The dataset's profile gives these their meaning.
FROM_THE_PROFILE = ("clean", "how_many", "describe")
_VAGUE = Said(
    "What exactly should be done here? Give the column, and the number or the words to go by.",
    "这部分具体要怎么处理？请给出列名，以及作为依据的数字或文字。",
)
_UNABLE = Said("No operator can do this. Should the plan go without it?", "没有算子能做到这一点。是否去掉这部分？")


@dataclass
class Meaning:
    """Of one step."""

    step: Node
    words: str  # of the request
    calls: list[Call] = field(default_factory=list)
    output: Params = field(default_factory=dict)  # fields of OutputOptions
    problem: Unclear | None = None


def _filtering(given: Arguments, scope: Scope) -> list[Call]:
    return filter_calls(condition(given.next(), scope), keep=given.node.head == "keep")


def _asking(question: Said, given: Arguments, scope: Scope) -> list[Call]:
    raise Unclear(*question)


_CALLS: dict[str, Callable[[Arguments, Scope], list[Call]]] = {
    "keep": _filtering,
    "drop": _filtering,
    "dedupe": rows.deduplicating,
    "sort": rows.sorting,
    "shuffle": rows.shuffling,
    "take": rows.taking,
    "skip": rows.taking,
    "sample": rows.sampling,
    **{verb: partial(edit_calls, verb) for verb in ("remove", "replace", "mask", "fix", "truncate")},
    "llm": prompts.task_calls,
    "rename": columns.renaming,
    "columns": columns.keeping,
    "delete": columns.deleting,
    "lift": columns.lifting,
    "set": columns.setting,
    "fill": columns.filling,
    "convert": columns.converting,
    "system": columns.setting_system,
    "remove_turns": columns.removing_turns,
    "operator": named.spelt_out,
    "ask": partial(_asking, _VAGUE),
    "unable": partial(_asking, _UNABLE),
}
_OUTPUTS = {"split": rows.splitting, "shards": rows.sharding, "save": rows.saving}


def meanings(steps: Sequence[tuple[Node | Call, str]], scope: Scope) -> list[Meaning]:
    """Each step comes with the words that it answers. Raises Malformed."""
    found = [
        Meaning(Node(step.operator), words, [step]) if isinstance(step, Call) else Meaning(step, words)
        for step, words in steps
    ]
    found = _in_running_order(_with_exceptions(found))
    for meaning in (each for each in found if not each.calls):
        scope.words, scope.before, head = meaning.words, [], meaning.step.head
        if own := named.users_own(meaning.step, scope):
            # Its words may have been read as several steps.
            meaning.calls = [own] * all(each.calls != [own] for each in found)
        elif head not in FROM_THE_PROFILE:
            try:
                with arguments(meaning.step) as given:
                    if head in _OUTPUTS:
                        meaning.output = _OUTPUTS[head](given, scope)
                    else:
                        calls = _CALLS.get(head, named.called)(given, scope)
                        meaning.calls = [*scope.before, *calls]
            except Unclear as problem:
                meaning.problem = problem
    return found


def _joined(joint: str, terms: Sequence[Term]) -> Term:
    return terms[0] if len(terms) == 1 else Node(joint, tuple(terms))


def _with_exceptions(found: list[Meaning]) -> list[Meaning]:
    """Work `unless`, `among` and `spare` into each filter's one condition."""
    spared = [each.step.args[0] for each in found if each.step.head == "spare" and len(each.step.args) == 1]
    filters = [each for each in found if each.step.head in ("keep", "drop")]
    if spared and not filters:
        raise Malformed(Node("spare", tuple(spared)))
    covered: list[Term] = []
    for meaning in filters:
        with arguments(meaning.step) as given:
            rule, unless, among = given.next(), given.take("unless"), given.take("among")
        if among == Word("REST"):
            among = Node("not", (_joined("or", covered or spared),)) if covered or spared else None
        elif among is not None:
            covered.append(among)
        rule = rule if unless is None else Node("and", (rule, Node("not", (unless,))))
        if meaning.step.head == "keep":
            staying = [rule, *([] if among is None else [Node("not", (among,))]), *spared]
            meaning.step = Node("keep", (_joined("or", staying),))
        else:
            going = [*([] if among is None else [among]), rule, *(Node("not", (each,)) for each in spared)]
            meaning.step = Node("drop", (_joined("and", going),))
    return [each for each in found if each.step.head != "spare" or len(each.step.args) != 1]


def _in_running_order(found: list[Meaning]) -> list[Meaning]:
    """The order of the request, but a column goes only after the last step that reads it."""
    ordered = list(found)
    for meaning in reversed(found):
        if meaning.step.head in ("columns", "delete"):
            listed = {term.text for term in walk(meaning.step) if isinstance(term, Name)}
            place = ordered.index(meaning)
            made = {
                each.step.args[:2][-(each.step.head == "rename")]
                for each in ordered[place:]
                if each.step.head in ("set", "rename") and each.step.args
            }
            readers = [
                later
                for later in range(place + 1, len(ordered))
                for term in walk(ordered[later].step)
                if isinstance(term, Name)
                and term.text not in made
                and bool({term.text, term.text.partition(".")[0]} & listed) == (meaning.step.head == "delete")
            ]
            ordered.insert(max(readers, default=place), ordered.pop(place))
    return ordered
