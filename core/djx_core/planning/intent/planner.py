"""Choose the planner that answers a request."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from djx_core.planning.intent.suggestion import Mode, Suggestion, Unresolved


def suggest_operators(
    intent: str,
    *,
    modality: str | None = None,
    dataset_profile: Mapping[str, Any] | None = None,
    custom_operator_paths: Sequence[str] = (),
    mode: Mode = "auto",
) -> Suggestion:
    """Plan the steps that `intent` asks for. What is not understood is listed in `unresolved`, never skipped."""
    return Suggestion(unresolved=[Unresolved(text=intent, reason="No operator matches it.")])
