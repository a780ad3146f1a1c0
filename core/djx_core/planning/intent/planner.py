"""Choose the planner that answers a request."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from djx_core.errors import DjxError
from djx_core.planning.intent.suggestion import Mode, Suggestion

LONGEST_REQUEST = 4000


def suggest_operators(
    intent: str,
    *,
    modality: str | None = None,
    dataset_profile: Mapping[str, Any] | None = None,
    custom_operator_paths: Sequence[str] = (),
    mode: Mode = "auto",
) -> Suggestion:
    """Plan the steps that `intent` asks for. What is not understood is listed in `unresolved`, never skipped."""
    # The grammar is imported here so that a server starts without it.
    from djx_core.planning.intent.data import describe_data
    from djx_core.planning.intent.offline_plan import plan_offline

    if not intent.strip():
        raise DjxError("missing_required", "The request is empty. Say what to do, such as 'remove duplicates'.")
    if len(intent) > LONGEST_REQUEST:
        raise DjxError("too_large", f"The request has {len(intent):,} characters; the limit is {LONGEST_REQUEST:,}.")
    data = describe_data(modality, dataset_profile)
    return plan_offline(intent, data, custom_operator_paths)
