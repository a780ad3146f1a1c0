"""View and edit text files."""

from typing import Annotated

from pydantic import Field

from djx_core.results import Result
from djx_servers.toolkit import tool


class WrittenFile(Result):
    file_path: str
    line_range: list[int] | None


class ViewedFile(WrittenFile):
    line_count: int
    content: str


class InsertedText(Result):
    file_path: str
    line_number: int


@tool(tags=["file", "read"], harness=False)
def view_text_file(file_path: str, ranges: list[int] | str | None = None) -> ViewedFile:
    """Read a text file, each line as `N: text`.

    Args:
        ranges: [first, last], from 1, inclusive; negative counts from the end.
    """
    from djx_core.workspace import text_files

    view = text_files.view(file_path, ranges)
    rest = f"Cut at {text_files.MAX_VIEW_CHARACTERS:,} characters. Ask for ranges from line {view.last + 1}."
    return ViewedFile(
        message=f"Lines {view.first} to {view.last} of {view.line_count}." if view.line_count else "The file is empty.",
        next_actions=[rest] if view.cut else [],
        file_path=file_path,
        line_range=[view.first, view.last] if view.line_count else None,
        line_count=view.line_count,
        content=view.content,
    )


@tool(tags=["file", "write"], effects="write", confirmation="recommended", harness=False)
def write_text_file(file_path: str, content: str = "", ranges: list[int] | str | None = None) -> WrittenFile:
    """Create or replace a text file, or replace some of its lines.

    Args:
        ranges: [first, last] lines to replace; by default the whole file.
    """
    from djx_core.workspace import text_files

    span = text_files.write(file_path, content, ranges)
    return WrittenFile(message=f"Wrote {file_path}.", file_path=file_path, line_range=list(span) if span else None)


@tool(tags=["file", "write"], effects="write", confirmation="recommended", destructive=False, harness=False)
def insert_text_file(file_path: str, line_number: Annotated[int, Field(ge=1)], content: str = "") -> InsertedText:
    """Insert text before a line of a file; one past the last line appends."""
    from djx_core.workspace import text_files

    text_files.insert(file_path, content, line_number)
    return InsertedText(message=f"Inserted at line {line_number}.", file_path=file_path, line_number=line_number)
