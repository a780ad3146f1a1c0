"""The operator's safety handler, which sees each question before anything else does.

Handlers were written for AgentScope 1, where a message's blocks are dictionaries and its
content may be a string. Both habits are served here.
"""

import asyncio
import importlib
import importlib.util
import inspect
import logging
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from agentscope.message import Msg
from pydantic import BaseModel

from djx_core.errors import DjxError

logger = logging.getLogger(__name__)

_FUNCTION = "check_user_input_safety"
_TIMEOUT_SECONDS = 30


class _TextBlock(dict[str, str]):
    """Readable as `block["text"]` and as `block.text`."""

    type = "text"

    @property
    def text(self) -> str:
        return self["text"]


class SafetyHandler:
    def __init__(self, location: str) -> None:
        """Load a `.py` file or an importable module. A handler that is set must work."""
        # On the class itself, because a handler may import Msg at any time. What was valid stays as it was.
        Msg.__init__ = _lenient_init  # type: ignore[method-assign,assignment]
        try:
            check = getattr(_import(location), _FUNCTION, None)
        except (Exception, SystemExit) as error:
            raise _not_loaded(location, f"{type(error).__name__}: {error}") from error
        if not inspect.iscoroutinefunction(check):
            raise _not_loaded(location, f"it has no `async def {_FUNCTION}(message, user_id)`")
        try:
            inspect.signature(check).bind("message", "user_id")
        except TypeError:
            raise _not_loaded(location, f"{_FUNCTION} must take (message, user_id)") from None
        self._check: Callable[[Msg, str], Awaitable[tuple[bool, Any]]] = check

    async def refusal(self, question: str, user_id: str) -> str | None:
        """What to say in place of an answer, or None if the question may be answered."""
        blocks: list[Any] = [_TextBlock(type="text", text=question)]
        message = Msg.model_construct(name="user", role="user", content=blocks)
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                allowed, reply = await self._check(message, user_id)
            if allowed:
                return None
            text = reply.get_text_content() if isinstance(reply, Msg) else reply
            return str(text or "This question cannot be answered here.")
        except Exception as error:
            logger.exception("The safety handler failed")
            raise DjxError(
                "safety_check_failed",
                "The safety check failed, so the question was not answered.",
            ) from error


def _lenient_init(self: Msg, *positional: Any, **fields: Any) -> None:
    """Let handlers write `Msg("Juicer", "text", "assistant")`, which AgentScope 2 refuses."""
    fields.update(zip(("name", "content", "role"), positional, strict=False))
    if isinstance(fields.get("content"), str):
        fields["content"] = [{"type": "text", "text": fields["content"]}]
    if fields.get("metadata") is None:
        fields.pop("metadata", None)
    BaseModel.__init__(self, **fields)


def _import(location: str) -> ModuleType:
    if not location.endswith(".py"):
        sys.path.append(str(Path.cwd()))
        return importlib.import_module(location)
    path = Path(location).expanduser().resolve()
    spec = importlib.util.spec_from_file_location("djx_safety_handler", path)
    assert spec is not None and spec.loader is not None  # true of every .py path
    sys.path.append(str(path.parent))  # for modules that lie beside it
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _not_loaded(location: str, cause: str) -> DjxError:
    return DjxError(
        "invalid_setting",
        f"The safety handler {location} cannot be loaded: {cause}",
        next_actions=["Correct the handler or SAFE_CHECK_HANDLER_PATH."],
    )
