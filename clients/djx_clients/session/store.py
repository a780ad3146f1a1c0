"""Conversations on disk, in the private state folder. One process at a time holds each."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from agentscope.message import DataBlock, Msg, TextBlock
from filelock import FileLock, Timeout
from pydantic import BaseModel, Field, ValidationError
from pydantic_core import from_json

from djx_clients.session.options import LATEST, Options
from djx_core.errors import DjxError
from djx_core.settings import private_folder, state_dir, state_path

FORMAT_VERSION = 1
_FOLDER = "conversations"
_MOST_LISTED = 10


class Record(BaseModel):
    """What was said. Consent is never part of it, so a resumed conversation asks again."""

    format_version: int = FORMAT_VERSION
    id: str
    dataset: str = ""
    export: str = ""
    summary: str | list[TextBlock | DataBlock] = Field(
        default="", description="Stands for messages that no longer fit the model."
    )
    messages: list[Msg] = Field(default_factory=list)

    @property
    def path(self) -> Path:
        return state_path() / _FOLDER / f"{self.id}.json"

    def save(self) -> None:
        staged = self.path.with_suffix(".tmp")
        staged.touch(mode=0o600)
        staged.write_text(self.model_dump_json(), encoding="utf-8")
        staged.replace(self.path)


@contextmanager
def open_record(options: Options) -> Iterator[Record]:
    """A new conversation, or the one to resume, locked for as long as the block lasts."""
    name = _find(options.resume) if options.resume else f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"
    try:
        folder = private_folder(state_dir() / _FOLDER)
        lock = FileLock(folder / f"{name}.lock").acquire(blocking=False)
    except Timeout:
        message = f"The conversation {name} is open in another dj-agents."
        raise DjxError("conversation_in_use", message, next_actions=["End that one, or start a new one."]) from None
    except OSError as error:
        advice = ["Start in a folder that you can write to, or set DJX_WORKING_DIR to one."]
        raise DjxError(
            "file_error", f"Cannot write to {state_path()}: {error.strerror}.", next_actions=advice
        ) from None
    with lock:
        record = _load(folder / f"{name}.json") if options.resume else Record(id=name)
        record.dataset = options.dataset or record.dataset
        record.export = options.export or record.export
        yield record


def _find(wanted: str) -> str:
    files = sorted((state_path() / _FOLDER).glob("*.json"), key=lambda file: file.stat().st_mtime_ns, reverse=True)
    names = [file.stem for file in files]
    if wanted in names:
        return wanted
    if not names:
        advice = ["Resume in the folder where the conversation began, or start a new one without --resume."]
        raise DjxError("conversation_not_found", f"No conversation is saved in {state_path()}.", next_actions=advice)
    if wanted != LATEST:
        advice = [f"The latest are: {', '.join(names[:_MOST_LISTED])}."]
        raise DjxError("conversation_not_found", f"There is no conversation {wanted}.", next_actions=advice)
    return names[0]


def _load(path: Path) -> Record:
    try:
        saved: dict[str, Any] = from_json(path.read_bytes())
        if saved["format_version"] > FORMAT_VERSION:
            message = f"{path} has format {saved['format_version']}, which this djx cannot read."
            raise DjxError("conversation_unreadable", message, next_actions=["Upgrade djx."])
        return Record.model_validate({**saved, "id": path.stem})
    except (OSError, ValidationError, ValueError, KeyError, TypeError):
        advice = ["Resume another conversation, or start a new one without --resume."]
        raise DjxError("conversation_unreadable", f"{path} is damaged or unreadable.", next_actions=advice) from None
