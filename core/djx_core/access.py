"""What the caller may touch. A local caller may do anything; one over TCP is held to a root folder and runs no code."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from djx_core.errors import OUTSIDE_ROOT, DjxError
from djx_core.settings import state_path


@dataclass(frozen=True)
class Access:
    root: Path | None = None
    allow_code: bool = True


TRUSTED = Access()
# These would be the server's own streams, never the caller's.
_STREAM = re.compile(r"/dev/(stdin|stdout|stderr|fd/\d+)|/proc/self/fd/\d+")
_current = ContextVar("access", default=TRUSTED)


def current_access() -> Access:
    return _current.get()


@contextmanager
def use_access(access: Access) -> Iterator[None]:
    token = _current.set(access)
    try:
        yield
    finally:
        _current.reset(token)


def checked_path(path: str | os.PathLike[str]) -> Path:
    """`path` as an absolute path with links resolved, refused if it leads out of the root."""
    if _STREAM.fullmatch(os.fspath(path)):
        raise DjxError("invalid_path", f"{os.fspath(path)} is a pipe or device. djx reads and writes files, by name.")
    try:
        resolved = Path(os.path.realpath(os.path.expanduser(path)))
    except ValueError as error:
        raise DjxError("invalid_path", f"{os.fspath(path)!r} is not a usable path: {error}.") from error
    root = current_access().root
    if root is not None and not resolved.is_relative_to(root.resolve()):
        raise DjxError(
            "path_outside_root",
            f"{os.fspath(path)} {OUTSIDE_ROOT}.",
            next_actions=["Use a path inside the server's --root folder."],
        )
    return resolved


def writable_path(path: str | os.PathLike[str]) -> Path:
    """Like `checked_path`. Programs trust what is in .git, .venv or .djx, so to write there is to run code."""
    resolved, root = checked_path(path), current_access().root
    if root is None or current_access().allow_code:
        return resolved
    is_hidden = any(part.startswith(".") for part in resolved.relative_to(root.resolve()).parts)
    if is_hidden or resolved.is_relative_to(state_path().resolve()):
        raise DjxError(
            "path_not_allowed",
            f"This server writes no hidden file, and none in a hidden folder or its own state: {os.fspath(path)}",
            next_actions=["Choose another path inside the server's --root folder."],
        )
    return resolved


def require_code_allowed(what: str) -> None:
    """Refuse `what`, which would run code that the caller supplied, unless the server allows that."""
    if not current_access().allow_code:
        raise DjxError(
            "code_not_allowed",
            f"This server runs no code from its callers: {what}",
            next_actions=["Leave that part out, or have the server started with --allow-code."],
        )
