"""The session log: one file of JSON lines for each request."""

import json
import logging
from datetime import datetime, timedelta, timezone
from pathlib import Path

from djx_clients.copilot.names import log_folder_name
from djx_clients.copilot.records import ConversationId

logger = logging.getLogger(__name__)

# Existing log readers expect this zone, wherever the service runs.
_ZONE = timezone(timedelta(hours=8))


class SessionLog:
    def __init__(self, folder: Path | None, conversation: ConversationId) -> None:
        """With no folder, nothing is written."""
        self._conversation = conversation
        now = datetime.now(_ZONE)
        session = log_folder_name(conversation.session_id)
        self._path = folder and folder / f"{now:%Y%m%d}" / session / f"{now:%H%M%S_%f}.log"

    def write(self, kind: str, **fields: object) -> None:
        if self._path is None:
            return
        timestamp = datetime.now(_ZONE).isoformat(timespec="milliseconds")
        line = {
            "type": kind,
            "timestamp": timestamp,
            **self._conversation._asdict(),
            **fields,
        }
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with self._path.open("a", encoding="utf-8") as file:
                file.write(json.dumps(line, ensure_ascii=False) + "\n")
        except OSError as error:
            logger.error("The session log cannot be written, and the request goes on: %s", error)
            self._path = None
