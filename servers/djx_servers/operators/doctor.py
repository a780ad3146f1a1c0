"""The tool that says what this installation can do."""

from djx_core.doctor.results import Diagnosis
from djx_servers.toolkit import tool


@tool(tags=["context"])
def check_installation(full: bool = False) -> Diagnosis:
    """Say what is installed and configured, how many operators can run here, and the command that fixes each lack.

    Args:
        full: List every lack and operator, not only the commonest.
    """
    from djx_core.doctor.diagnosis import diagnose

    return diagnose(full=full)
