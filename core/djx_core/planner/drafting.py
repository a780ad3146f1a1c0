"""Turn a program, whichever planner wrote it, into checked steps and questions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from djx_core.catalog import Declaration
from djx_core.catalog.safe_defaults import safe_step
from djx_core.datasets.options import OutputOptions
from djx_core.parser.program import Node
from djx_core.planner.advice import Adviser
from djx_core.planner.calls import Call, Said, Unclear
from djx_core.planner.data import Data
from djx_core.planner.meaning.scope import Malformed, Scope
from djx_core.planner.meaning.steps import FROM_THE_PROFILE, Meaning, meanings
from djx_core.planner.steps import add_step, not_understood, step_faults
from djx_core.planner.suggestion import Suggestion, Unresolved

_ALREADY_CLEAN = Said(
    "The dataset's profile shows nothing to clean. Which changes do you want?",
    "数据画像没有发现需要清洗的地方。想做哪些处理？",
)


@dataclass
class Drafter:
    request: str
    data: Data
    operators: Mapping[str, Declaration]
    custom_operator_paths: Sequence[str]
    adviser: Adviser = field(default_factory=Adviser)

    def drafts(self, steps: Sequence[tuple[Node | Call, str]]) -> list[Suggestion]:
        """One, or one for each column that could be the main text. Raises Malformed."""
        first = Scope(self.request, self.data, self.operators)
        found = [self._draft(steps, first)]
        rivals = range(1, len(self.data.rival_text_keys) + 1) if first.reads_main_text else ()
        return found + [self._draft(steps, Scope(self.request, self.data, self.operators, rival)) for rival in rivals]

    def _draft(self, steps: Sequence[tuple[Node | Call, str]], scope: Scope) -> Suggestion:
        suggestion, found = Suggestion(chinese=scope.chinese), meanings(steps, scope)
        for meaning in found:
            try:
                self._add(meaning, found, suggestion, scope)
            except Unclear as problem:
                reason = problem.question.to(scope.chinese)
                suggestion.unresolved.append(not_understood(meaning.words, reason, self.custom_operator_paths))
        suggestion.warnings += [note.to(scope.chinese) for note in dict.fromkeys(scope.notes)]
        if not (suggestion.operators or suggestion.unresolved or suggestion.output_options):
            suggestion.unresolved.append(Unresolved(text=self.request[:200], reason=_ALREADY_CLEAN.to(scope.chinese)))
        suggestion.retrieval_candidate_count = len({step.name for step in suggestion.operators})
        return suggestion

    def _add(self, meaning: Meaning, everything: list[Meaning], suggestion: Suggestion, scope: Scope) -> None:
        if meaning.problem is not None:
            raise meaning.problem
        for call in meaning.calls:
            step = (call.operator, safe_step(call.operator, call.params)[0])
            if call.is_checked and (faults := " ".join(step_faults([step], self.custom_operator_paths))):
                raise Unclear(faults, faults)
            add_step(suggestion, self.operators, call, meaning.words, self.data)
        if meaning.output:
            earlier = suggestion.output_options.model_dump(exclude_unset=True) if suggestion.output_options else {}
            try:
                suggestion.output_options = OutputOptions(**earlier | meaning.output)
            except ValueError:
                raise Malformed(meaning.step) from None
        if meaning.calls or meaning.step.head not in FROM_THE_PROFILE:
            return
        suggestion.retrieval_source = "dataset_profile"
        if meaning.step.head == "clean":
            planned = {
                call.operator for each in everything for call in each.calls if each.step.head not in ("keep", "drop")
            }
            for call, evidence in self.adviser.cleaning_calls(meaning.step, planned, scope):
                add_step(suggestion, self.operators, call, meaning.words, self.data, evidence=evidence, verbatim=True)
        else:
            answer = self.adviser.answer(meaning.step, scope).to(scope.chinese)
            suggestion.answer = f"{suggestion.answer}\n{answer}".strip()
            suggestion.unresolved.append(Unresolved(text=meaning.words[:200], reason=answer))
