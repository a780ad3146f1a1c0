"""Media paths are relative to the file that names them, so they change when a row is written elsewhere."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from djx_core.datasets.blocks import Block
from djx_core.datasets.column_names import MEDIA_SUFFIXES, media_kind, purpose_of
from djx_core.datasets.content import content_bytes
from djx_core.datasets.formats.scanning import positions
from djx_core.settings import state_path

MEDIA_COLUMNS = ("image", "images", "audio", "audios", "video", "videos")
_MEDIA_ENDING = re.compile(rf'\.(?i:{"|".join(MEDIA_SUFFIXES.values())})"'.encode())
# Looked for even where a batch's first row lacks them, since listing all its columns takes a pass over it.
_MAY_HOLD_MEDIA = (
    *(f"{kind}_{end}" for kind in ("image", "img", "audio", "video") for end in ("path", "paths", "file", "filepath")),
    *("img", "wav", "file_name", "filename", "file", "path", "file_path"),
    *("messages", "conversations", "conversation", "prompt", "chosen", "rejected"),
)


def media_folder(file: str) -> str:
    """Where a file's relative paths start. Rows from a pipe or a data frame wait in djx's own folder."""
    return os.getcwd() if file.startswith((f"{state_path()}/", f"{state_path().resolve()}/")) else os.path.dirname(file)


def relocated(block: Block, files: Sequence[str], columns: Sequence[str], export_file: str) -> Block:
    """`block` with paths that lead to the same files from the export. A value that names no file stays as it is.

    In `columns` any file counts. Elsewhere only media do, in fields that are named for them or for a path.
    """
    target, folders = media_folder(export_file), {file: media_folder(file) for file in set(files)}
    if set(folders.values()) <= {target}:
        return block
    named = (name for name in block.take([0]).names() if _holds_paths(name) and name != "url")
    for column in dict.fromkeys([*columns, *named, *_MAY_HOLD_MEDIA]):
        if not block.may_have([column]):
            continue
        is_any_file = column in columns
        if not (is_any_file or _names_media(block.as_written(column) or content_bytes(block.column(column)))):
            continue
        rows = enumerate(zip(block.column(column), map(folders.__getitem__, files), strict=True))
        is_path = is_any_file or _holds_paths(column)
        moved = (
            (row, old, _Move(folder, target, is_any_file).of(old, is_path))
            for row, (old, folder) in rows
            if old and folder != target
        )
        if changes := {row: new for row, old, new in moved if new != old}:
            block = block.with_values(column, changes)
    return block


def _names_media(encoded: bytes) -> bool:
    """Whether, in JSON, a string ends as a media file's name does."""
    import numpy as np

    quotes = positions(encoded, lambda codes: codes == ord('"'))
    dots = np.concatenate([quotes - len(".png"), quotes - len(".jpeg")]).clip(0)
    dots = dots[np.frombuffer(encoded, np.uint8)[dots] == ord(".")]
    return any(_MEDIA_ENDING.match(encoded, dot) for dot in dots.tolist())


def _holds_paths(name: str) -> bool:
    return purpose_of(name) in ("media", "link") and not name.lower().endswith(("_id", "_ids"))


@dataclass(frozen=True)
class _Move:
    folder: str
    target: str
    is_any_file: bool

    def of(self, value: Any, is_path: bool) -> Any:
        if isinstance(value, list):
            return [self.of(item, is_path) for item in value]
        if isinstance(value, dict):
            return {key: self.of(item, _holds_paths(key)) for key, item in value.items()}
        if not (is_path and isinstance(value, str) and value) or os.path.isabs(value):
            return value
        path = os.path.join(self.folder, value)
        if not ((self.is_any_file or media_kind(value.replace(" ", ""))) and os.path.exists(path)):
            return value
        source, name = os.path.split(path)
        return os.path.relpath(os.path.join(os.path.realpath(source), name), os.path.realpath(self.target))
