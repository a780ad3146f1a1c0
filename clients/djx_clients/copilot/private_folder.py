"""Folders that hold visitors' words."""

import os
from pathlib import Path

from djx_core.errors import DjxError
from djx_core.settings import private_folder


def make_private_folder(folder: Path, variable: str) -> None:
    """Find out at the start, not in a visitor's turn, that the folder which `variable` names is unusable."""
    try:
        if not folder.is_dir():
            private_folder(folder)
        problem = None if os.access(folder, os.W_OK) else "Permission denied"
    except OSError as error:
        problem = error.strerror
    if problem:
        raise DjxError(
            "invalid_setting",
            f"Cannot write to the folder {folder}: {problem}.",
            next_actions=[f"Set {variable} to a folder that this user can write to."],
        )
