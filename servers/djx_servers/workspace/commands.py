"""Run shell commands and Python code."""

import shutil
import sys
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from djx_core.errors import DjxError
from djx_core.results import Result
from djx_servers.toolkit import tool

Seconds = Annotated[int, Field(ge=1)]
_executes = tool(
    tags=["process", "execute"], effects="execute", confirmation="recommended", open_world=True, harness=False
)


class CommandResult(Result):
    returncode: int
    stdout: str
    stderr: str


@_executes
async def execute_shell_command(command: str, timeout: Seconds = 120) -> CommandResult:
    """Run a shell command and return its exit code and the end of its output."""
    _require("command", command)
    return await _run([shutil.which("bash") or "sh", "-c", command], timeout)


@_executes
async def execute_python_code(code: str, timeout: Seconds = 120) -> CommandResult:
    """Run Python code in a new process and return its exit code and the end of what it prints."""
    _require("code", code)
    return await _run([sys.executable, "-u", "-"], timeout, stdin=code)


def _require(name: str, text: str) -> None:
    if not text.strip():
        raise DjxError("missing_required", f"{name} is empty, so there is nothing to run.", requires=[name])


async def _run(command: Sequence[str], timeout: int, stdin: str = "") -> CommandResult:
    from djx_core.workspace.commands import run_command

    return CommandResult(message="The command succeeded.", **vars(await run_command(command, timeout, stdin)))
