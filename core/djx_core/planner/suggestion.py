"""What a planner hands back."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel, Field

from djx_core.datasets.options import OutputOptions

Mode = Literal["auto", "offline", "llm"]


class SuggestedStep(BaseModel):
    """One step, in the form that `build_process_spec` takes."""

    name: str
    params: dict[str, Any] = Field(default_factory=dict)


class StepInWords(BaseModel):
    """A step in plain words, and the part of the request that it answers."""

    name: str
    summary: str
    answers: str


class Choice(BaseModel):
    """One way to read an unclear part, and what it does to a sample."""

    number: int
    summary: str
    effect: str = ""


class Unresolved(BaseModel):
    """A part of the request that no step answers. `reason` is the question to put to the user."""

    text: str
    reason: str
    nearest_operators: list[str] = Field(default_factory=list)
    choices: list[Choice] = Field(default_factory=list)


class Steps(BaseModel):
    """Steps for a request. They are a whole plan only when `unresolved` is empty."""

    operators: list[SuggestedStep] = Field(default_factory=list)
    explanations: list[StepInWords] = Field(default_factory=list)
    unresolved: list[Unresolved] = Field(default_factory=list)
    background: list[str] = Field(default_factory=list, description="Parts of the request that add no step.")
    output_options: OutputOptions | None = Field(
        default=None, description="Splits and shards, for the plan's djx.output."
    )
    answer: str = Field(default="", description="Set when the request was a question about the data.")
    warnings: list[str] = Field(default_factory=list)
    text_keys: list[str] = Field(default_factory=list)
    source: Literal["offline", "llm"] = "offline"
    planner_model: str | None = None
    retrieval_source: str = "request_grammar"
    retrieval_candidate_count: int = 0


class Suggestion(Steps):
    """The steps, and what to tell the user when they are not a whole plan."""

    chinese: bool = Field(default=False, exclude=True)

    @property
    def in_words(self) -> list[str]:
        """Each step, and how the export is written."""
        written = self.output_options.model_dump(exclude_unset=True) if self.output_options else {}
        return [*(each.summary for each in self.explanations), *(f"{name}: {value}" for name, value in written.items())]

    @property
    def error_type(self) -> str:
        return "answered" if self.answer else "intent_unresolved"

    @property
    def problem(self) -> str:
        """Why this is not a whole plan, in one message."""
        lines = []
        for part in self.unresolved:
            lines.append(f"“{part.text}”：{part.reason}" if self.chinese else f'"{part.text}": {part.reason}')
            lines += [
                f"  {each.number}. {each.summary}" + f" ({each.effect})" * bool(each.effect) for each in part.choices
            ]
        return self.answer or "\n".join(lines)

    @property
    def next_actions(self) -> list[str]:
        """How to go on from the parts that were not understood."""
        if self.answer:
            return []
        actions = []
        if any(part.choices for part in self.unresolved):
            actions.append(
                "Ask the user, then repeat the call with `answers` "
                "(--answer N): one number for each question with choices."
            )
        if not all(part.choices for part in self.unresolved):
            actions.append("Reword that part as one action, with the names of its columns and its numbers.")
        if nearest := dict.fromkeys(name for part in self.unresolved for name in part.nearest_operators):
            actions.append(
                f"Or name an operator, as in 'text_length_filter min_len=50'. Nearest: {', '.join(nearest)}."
            )
        if self.source == "offline" and not all(part.choices for part in self.unresolved):
            actions.append("Or set DASHSCOPE_API_KEY or DJA_OPENAI_BASE_URL, so that a model plans.")
        return actions
