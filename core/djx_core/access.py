"""What the caller may touch. A local caller may do anything; one over TCP is held to a root folder and runs no code."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from djx_core.errors import DjxError


@dataclass(frozen=True)
class Access:
    root: Path | None = None
    allow_code: bool = True


TRUSTED = Access()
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
    try:
        resolved = Path(os.path.realpath(os.path.expanduser(path)))
    except ValueError as error:
        raise DjxError("invalid_path", f"{os.fspath(path)!r} is not a usable path: {error}.") from error
    root = current_access().root
    if root is not None and not resolved.is_relative_to(root.resolve()):
        raise DjxError(
            "path_outside_root",
            f"{os.fspath(path)} leads outside the folder that this server serves.",
            next_actions=["Use a path inside the server's --root folder."],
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
