"""Tool calls and their results, put briefly for people."""

import io
import json
import re
from collections.abc import Callable
from contextlib import redirect_stdout

from djx_clients.cli.output import printable, say
from djx_clients.cli.planning import show_notes, show_steps
from djx_clients.cli.previewing import show_preview, show_step_flow, show_warnings
from djx_clients.connection import Json

_LONGEST_ARGUMENT = 60
_BAR_WIDTH = 24


def printed(show: Callable[[], None]) -> str:
    """What one of the CLI's reports would print."""
    with redirect_stdout(io.StringIO()) as output:
        show()
    return output.getvalue().rstrip("\n")


def one_line(text: object) -> str:
    return printable(text).replace("\n", "\\n")


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def brief_arguments(arguments: Json) -> str:
    shown = {name: as_json(value) for name, value in arguments.items()}
    return ", ".join(
        f"{name}={text if len(text) <= _LONGEST_ARGUMENT else text[:_LONGEST_ARGUMENT] + '…'}"
        for name, text in shown.items()
    )


def summarise(tool: str, result: Json) -> str:
    """The tool's own account, so that the user need not take the model's word for what happened."""

    def show() -> None:
        shape = tool if result.get("ok") else "failure"
        if shape == "preview_plan":
            show_preview(result, in_detail=False)
            return
        say(result.get("message") or "Done.")
        if shape == "create_plan":
            show_steps(result["steps"], in_full=False)
            show_notes(result)
        elif shape == "apply_recipe" and not result["dry_run"]:
            show_step_flow(result["steps"], result["rows_in"])
            show_warnings(result["warnings"])

    return printed(show)


def progress_line(share: float, message: str) -> str:
    return f"{('█' * round(share * _BAR_WIDTH)).ljust(_BAR_WIDTH, '░')} {share:4.0%} {one_line(message)}"


def fenced(text: str) -> str:
    """Markdown that shows the text as it is."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{printable(text)}\n{fence}"
