"""The tool that turns a request into operators."""

from typing import Any

from djx_core.planning import intent as planner
from djx_core.planning.intent import Mode, Steps
from djx_core.results import Result
from djx_servers.toolkit import tool


class SuggestedOperators(Steps, Result):
    """`ok` only when nothing is unresolved."""


@tool(tags=["plan"], open_world=True)
def suggest_operators(
    intent: str,
    modality: str = "",
    dataset_profile: dict[str, Any] | None = None,
    custom_operator_paths: list[str] | None = None,
    mode: Mode = "auto",
) -> SuggestedOperators:
    """Turn a request in English or Chinese into operators with safe parameters, ready for build_process_spec.

    Needs no key. Fails if any part is not understood, and lists those parts in `unresolved`.

    Args:
        intent: The request, in the user's words.
        modality: text, image, audio or video; by default from the profile or the request.
        dataset_profile: The result of inspect_dataset or profile_dataset. Lets "clean this" be planned.
        custom_operator_paths: Files or folders with the user's operators; read, never run.
        mode: auto asks a model if one is configured, and falls back to offline.
    """
    suggestion = planner.suggest_operators(
        intent,
        modality=modality,
        dataset_profile=dataset_profile,
        custom_operator_paths=custom_operator_paths or (),
        mode=mode,
    )
    if suggestion.unresolved:
        return SuggestedOperators(
            **dict(suggestion),
            ok=False,
            error_type="intent_unresolved",
            message=suggestion.problem,
            next_actions=suggestion.next_actions,
        )
    return SuggestedOperators(
        **dict(suggestion), message=f"Planned {', '.join(step.name for step in suggestion.operators)}."
    )
