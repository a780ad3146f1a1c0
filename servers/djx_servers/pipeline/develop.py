"""The tool that writes a custom operator."""

from typing import Annotated

from pydantic import Field

from djx_core.scaffold.results import Developed
from djx_servers.cancellation import is_cancelled
from djx_servers.toolkit import tool


@tool(tags=["dev", "operator"], effects="write", confirmation="recommended", open_world=True, harness=False)
def develop_operator(
    intent: str,
    operator_name: str = "",
    output_dir: str = "",
    operator_type: str = "",
    examples: list[str] | None = None,
    from_retrieve: str = "",
    smoke_check: bool = False,
    approval: str = "",
    force: bool = False,
    dry_run: bool = False,
    draft: str = "",
    timeout: Annotated[float, Field(gt=0, le=3600)] = 60,
) -> Developed:
    """Write a custom operator, its test and a summary. A model writes the logic; without one it is a scaffold.

    A smoke check first returns the code under `pending`, and runs it only when called again with its approval.
    Each repair is pending in turn.

    Args:
        operator_type: mapper (default) or filter.
        examples: Each `input=>output`, or for a filter `input=>keep` or `input=>drop`. They become the tests.
        from_retrieve: A file with a saved retrieval result.
        smoke_check: Run the operator and its examples in the engine.
        approval: pending.approval, once the user has read pending.code and agreed to run it.
        force: Replace edited files.
        dry_run: Write nothing, and return the code as `draft`.
        draft: A dry run's draft, to write exactly that.
        timeout: Seconds for one smoke check.
    """
    from djx_core.scaffold.development import Development
    from djx_core.scaffold.request import read_request

    request = read_request(intent, operator_name, operator_type, output_dir, examples or ())
    development = Development(request, timeout, cancelled=is_cancelled, dry_run=dry_run, draft=draft)
    return development.develop(from_retrieve, check=smoke_check, approval=approval, force=force)
